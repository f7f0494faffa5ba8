//! The bonus world, sliding under the actor that has the keys.

use std::collections::BTreeMap;

use popwizz_pacman::{Bonus, Game, Ground, Land, Pos, Side, Soil, district_of};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::sprites::{self, Sprite};
use super::view::{View, spot, spot_of};
use super::{Targets, theme};
use crate::app::Traces;

pub fn draw(
    game: &Game,
    bonus: &Bonus,
    traces: &Traces,
    area: Rect,
    buffer: &mut Buffer,
) -> Targets {
    let (now, controlled) = (game.now(), bonus.controlled());
    let (column, row) = spot_of(controlled, now);
    let corner = (column - i32::from(area.width / 2), row - i32::from(area.height / 2));
    let mut view = View { buffer, area, corner };
    // A district where nobody has been is generated each time that it is asked for.
    let mut soils = BTreeMap::new();
    for pos in view.cells() {
        let place = district_of(pos);
        let known = soils.entry((place.x, place.y));
        let (soil, land) = known.or_insert_with(|| (bonus.soil(place), bonus.land(place)));
        if let Some(sprite) = scenery(soil, *land, pos) {
            view.put(spot(pos), sprite);
        }
    }
    view.traces(traces);
    let mut targets = Targets::new();
    let has_keys = bonus.roamers().iter().filter(|roamer| roamer.actor.id == controlled.id);
    for roamer in bonus.sleepers().chain(bonus.roamers().iter().rev()).chain(has_keys) {
        let actor = &roamer.actor;
        let sprite = match actor.id.side {
            Side::PacMan => sprites::pacman(actor, now),
            Side::Bot => sprites::bot(actor.id.number).doing(actor),
            Side::Ghost if roamer.bewitched => sprites::BEWITCHED.doing(actor),
            Side::Ghost => sprites::GRAZER.doing(actor),
        };
        let covered = view.put(spot_of(actor, now), sprite);
        targets.extend((actor.id.side != Side::Ghost).then_some((covered, actor.id)));
    }
    for flight in &bonus.flights {
        view.put(spot(flight.pos), sprites::SPELL);
    }
    targets
}

fn scenery(soil: &Soil, land: Land, pos: Pos) -> Option<Sprite> {
    let looks = [
        (Ground::Obstacle, sprites::OBSTACLE),
        (Ground::Hole, sprites::HOLE),
        (Ground::Pacgum, sprites::CROP),
    ];
    let found = looks.into_iter().find(|&(ground, _)| soil.has(pos, ground));
    // Without a few marks, bare ground would not seem to slide.
    let mark = (pos.x % 4 == 0 && pos.y % 4 == 0).then_some(sprites::dot('.', theme::FAINT));
    let tinted = |(ground, sprite)| match (ground, land) {
        (Ground::Pacgum, _) | (_, Land::Plains) => sprite,
        _ => Sprite { colour: sprites::field(land).colour, ..sprite },
    };
    found.map(tinted).or(mark)
}
