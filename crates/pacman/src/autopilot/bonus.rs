//! The autopilot in the bonus world: a bot in each of the nearest fields, then pacgums.

use popwizz_gal::{Heading, Key};

use super::{arrow, letter};
use crate::actor::Side;
use crate::actor::keys::Keys;
use crate::bonus::{Bonus, DISTRICT, Field, Ground, district_of};
use crate::pos::Pos;
use crate::setup::Setup;

pub(super) fn keys(bonus: &Bonus, setup: &Setup) -> Keys {
    let pacman = bonus.pacman();
    if pacman.in_hole {
        return Keys::of(Key::Space);
    }
    if bonus.spells_left > 0 && bonus.flights.is_empty() && has_clear_shot(bonus, setup) {
        return letter('f');
    }
    let ahead = pacman.facing;
    let preferred = [ahead, ahead.left(), ahead.right(), ahead.opposite()];
    let way = if bonus.hand.is_empty() {
        let adjacent =
            preferred.into_iter().find(|&way| has(bonus, pacman.pos.next(way), Ground::Pacgum));
        adjacent.or_else(|| {
            let patch = Patch::around(bonus, pacman.pos);
            patch.way(pacman.pos, patch.pacgums, preferred)
        })
    } else {
        let field = next_field(bonus, setup);
        let Some(field) =
            field.filter(|field| pacman.pos.distance(field.centre) >= field.radius as u32)
        else {
            return letter('e');
        };
        let patch = Patch::around(bonus, pacman.pos);
        patch.way(pacman.pos, patch.heart_of(field), preferred)
    };
    // With nothing in reach he stops, which is Space outside a hole.
    way.map_or(Keys::of(Key::Space), arrow)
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

const SIDE: i32 = 4 * DISTRICT;
/// A bit for each cell of a patch, with an empty row above and below.
type Cells = [u128; SIDE as usize + 2];

/// The 4 × 4 districts around PacMan.
struct Patch {
    corner: Pos,
    open: Cells,
    pacgums: Cells,
}

impl Patch {
    fn around(bonus: &Bonus, centre: Pos) -> Self {
        let first = district_of(centre.shifted((-3 * DISTRICT / 2, -3 * DISTRICT / 2)));
        let corner = Pos::new(first.x * DISTRICT, first.y * DISTRICT);
        let mut patch = Self { corner, open: [0; _], pacgums: [0; _] };
        for (across, down) in (0..4).flat_map(|across| (0..4).map(move |down| (across, down))) {
            let soil = bonus.soil(first.shifted((across, down)));
            for y in 0..DISTRICT {
                let (row, shift) = ((down * DISTRICT + y + 1) as usize, across * DISTRICT);
                let open = !(soil.row(y, Ground::Obstacle) | soil.row(y, Ground::Hole));
                patch.open[row] |= u128::from(open) << shift;
                patch.pacgums[row] |= u128::from(soil.row(y, Ground::Pacgum)) << shift;
            }
        }
        patch
    }

    /// The open cells round the field's centre or, if that is off the patch, nearest to it.
    fn heart_of(&self, field: Field) -> Cells {
        let x = (field.centre.x - self.corner.x).clamp(2, SIDE - 3);
        let y = (field.centre.y - self.corner.y).clamp(2, SIDE - 3) as usize + 1;
        let mut cells = [0; _];
        (y - 2..=y + 2).for_each(|row| cells[row] = self.open[row] & 0b11111 << (x - 2));
        cells
    }

    /// Spreads from the goals until a cell next to `from` is reached.
    fn way(&self, from: Pos, mut reached: Cells, preferred: [Heading; 4]) -> Option<Heading> {
        let holds = |cells: &Cells, cell: Pos| {
            cells[(cell.y - self.corner.y + 1) as usize] >> (cell.x - self.corner.x) & 1 != 0
        };
        for _ in 0..2 * SIDE {
            if let Some(way) = preferred.into_iter().find(|&way| holds(&reached, from.next(way))) {
                return Some(way);
            }
            let mut above = 0;
            for row in 1..=SIDE as usize {
                let cells = reached[row];
                reached[row] =
                    (above | cells | cells << 1 | cells >> 1 | reached[row + 1]) & self.open[row];
                above = cells;
            }
        }
        None
    }
}
