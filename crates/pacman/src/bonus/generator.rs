//! The endless world. Each district comes from the seed and its own place alone.

use super::terrain::{DISTRICT, District, Ground, Soil};
use crate::actor::dice::{Dice, LevelSeed, Stream};
use crate::pos::Pos;
use crate::setup::rules::Rules;

/// A disc rich in pacgums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its middle cell.
    pub centre: Pos,
    /// Its radius, in cells.
    pub radius: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Generator {
    pub seed: LevelSeed,
    pub rules: Rules,
}

impl Generator {
    pub fn field(&self, place: Pos) -> Option<Field> {
        self.draw_field(place, &mut self.seed.dice(Stream::District(place)))
    }

    fn draw_field(&self, place: Pos, dice: &mut Dice) -> Option<Field> {
        if dice.below(100) >= self.rules.field_chance {
            return None;
        }
        let radius =
            (self.rules.field_radius + dice.below(self.rules.field_extra_radius + 1)) as i32;
        let mut within = || dice.between(radius + 1, DISTRICT - radius - 1);
        let centre = Pos::new(place.x * DISTRICT + within(), place.y * DISTRICT + within());
        Some(Field { centre, radius })
    }

    pub fn district(&self, place: Pos) -> District {
        let mut dice = self.seed.dice(Stream::District(place));
        let field = self.draw_field(place, &mut dice);
        let mut soil = Soil::default();
        if let Some(field) = field {
            sow(&mut soil, field);
        }
        let any_cell = |dice: &mut Dice| {
            let cell = dice.below((DISTRICT * DISTRICT) as u32) as i32;
            Pos::new(cell % DISTRICT, cell / DISTRICT)
        };
        for _ in 0..self.rules.stray_pacgums {
            soil.set(any_cell(&mut dice), Some(Ground::Pacgum));
        }
        for _ in 0..self.rules.obstacles {
            let (start, shape) = (any_cell(&mut dice), dice.below(6) as i32);
            for along in 0..=shape / 2 {
                let offset = if shape % 2 == 0 { (along, 0) } else { (0, along) };
                put_off_road(&mut soil, start.shifted(offset), Ground::Obstacle);
            }
        }
        for _ in 0..self.rules.holes {
            put_off_road(&mut soil, any_cell(&mut dice), Ground::Hole);
        }
        if place == Pos::default() {
            soil.set(Pos::default(), None);
        }
        let mut unborn = field.map_or(Vec::new(), |field| self.birth_cells(field, &mut dice));
        unborn.sort_unstable();
        unborn.dedup();
        unborn.iter().for_each(|&cell| soil.set(cell, None));
        District { place, soil, unborn, sleepers: Vec::new() }
    }

    fn birth_cells(&self, Field { centre, radius }: Field, dice: &mut Dice) -> Vec<Pos> {
        let mut within = || dice.between(-radius * 2 / 3, radius * 2 / 3);
        (0..self.rules.field_ghosts).map(|_| centre.shifted((within(), within()))).collect()
    }
}

fn sow(soil: &mut Soil, Field { centre, radius }: Field) {
    for dy in -radius..=radius {
        let half = (radius * radius + radius - dy * dy).isqrt();
        let cells = ((1u32 << (2 * half + 1)) - 1) << ((centre.x & 31) - half);
        soil.fill(centre.y + dy, cells, Some(Ground::Pacgum));
    }
}

/// A district's first row and column stay clear. They join into endless roads, on which PacMan
/// starts, so he is never walled in.
fn put_off_road(soil: &mut Soil, cell: Pos, ground: Ground) {
    if (1..DISTRICT).contains(&cell.x) && (1..DISTRICT).contains(&cell.y) {
        soil.set(cell, Some(ground));
    }
}
