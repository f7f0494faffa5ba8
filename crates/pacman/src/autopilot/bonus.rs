//! The autopilot in the bonus world: a bot in each of the nearest fields, then pacgums.

use popwizz_gal::Heading;

use super::reach::{MAX_STEPS, Reach};
use super::{arrow, letter, preferred, space};
use crate::actor::Side;
use crate::actor::keys::Keys;
use crate::bonus::{Bonus, DISTRICT, Field, Ground, Land, Lands, district_of};
use crate::pos::Pos;
use crate::setup::Setup;

/// The steps that it looks ahead in the endless world.
const FORESIGHT: i32 = 15;

pub(super) fn keys(bonus: &Bonus, setup: &Setup) -> Keys {
    if bonus.pacman().in_hole {
        return space();
    }
    if bonus.spells_left > 0 && bonus.flights.is_empty() && has_clear_shot(bonus, setup) {
        return letter('f');
    }
    if bonus.hand.is_empty() {
        // Outside a hole, Space stops him.
        way_to_pacgums(bonus, setup).map_or(space(), arrow)
    } else {
        way_to_field(bonus, setup).map_or(letter('e'), arrow)
    }
}

fn way_to_pacgums(bonus: &Bonus, setup: &Setup) -> Option<Heading> {
    let (pos, ways) = (bonus.pacman().pos, preferred(bonus.pacman().facing));
    if let Some(way) = ways.into_iter().find(|&way| has(bonus, pos.next(way), Ground::Pacgum)) {
        return Some(way);
    }
    if setup.world.is_some() {
        return Reach::new(bonus, MAX_STEPS).way_to_pacgum();
    }
    // With none near, the nearest road to the east always leads to new land.
    let road = district_of(pos.shifted((0, DISTRICT / 2))).y * DISTRICT;
    let mut reach = Reach::new(bonus, FORESIGHT);
    reach.way_to_pacgum().or_else(|| reach.way_towards(Pos::new(pos.x + DISTRICT, road)))
}

/// There is none once he is in the next bot's field, or as near to it as he can get.
fn way_to_field(bonus: &Bonus, setup: &Setup) -> Option<Heading> {
    let pos = bonus.pacman().pos;
    let is_ahead = |field: &Field| match field.land {
        Land::Plains => pos.distance(field.centre) >= field.radius as u32,
        _ => !field.covers(pos, 1),
    };
    let field = next_field(bonus, setup).filter(is_ahead)?;
    // The fields of other lands have to be walked round.
    let is_open = setup.lands_played() == Lands::Only(Land::Plains);
    Reach::new(bonus, if is_open { FORESIGHT } else { 3 * FORESIGHT }).way_towards(field.centre)
}

fn has(bonus: &Bonus, cell: Pos, ground: Ground) -> bool {
    bonus.soil(district_of(cell)).has(cell, ground)
}

fn has_clear_shot(bonus: &Bonus, setup: &Setup) -> bool {
    let pacman = bonus.pacman();
    let line = std::iter::successors(Some(pacman.pos), |cell| Some(cell.next(pacman.facing)));
    let near = line.skip(1).take(setup.rules.spell_range as usize / 3);
    near.take_while(|&cell| !has(bonus, cell, Ground::Obstacle)).any(|cell| {
        let mut there = bonus.roamers().iter().filter(|roamer| roamer.actor.pos == cell);
        there.any(|roamer| roamer.actor.id.side == Side::Ghost && !roamer.bewitched)
    })
}

/// The field for the next bot: the nearest ones are toured, each from the one before.
fn next_field(bonus: &Bonus, setup: &Setup) -> Option<Field> {
    let mut fields = bonus.fields(Pos::default(), setup.rules.map_range);
    fields.truncate(bonus.bots_dropped as usize + bonus.hand.len());
    let mut stop: Option<Field> = None;
    for _ in 0..=bonus.bots_dropped {
        let from = stop.map_or(Pos::default(), |field| field.centre);
        let nearest = (0..fields.len()).min_by_key(|&index| fields[index].centre.distance(from))?;
        stop = Some(fields.remove(nearest));
    }
    stop
}
