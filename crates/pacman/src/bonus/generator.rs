//! The endless world. Each district comes from the seed and its own place alone.

use super::land::{self, Land, Lands};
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
    /// The land of its district.
    pub land: Land,
}

impl Field {
    /// Whether a cell is in it, if it were `margin` cells wider all round.
    pub fn covers(self, cell: Pos, margin: i32) -> bool {
        let [dx, dy, radius] =
            [cell.x - self.centre.x, cell.y - self.centre.y, self.radius + margin].map(i64::from);
        dx * dx + dy * dy <= radius * radius + radius
    }
}

#[derive(Clone, Debug)]
pub(super) struct Generator {
    pub seed: LevelSeed,
    pub level: u32,
    pub lands: Lands,
    pub rules: Rules,
}

impl Generator {
    pub fn land(&self, place: Pos) -> Land {
        self.lands.at(place, self.seed, self.level).0
    }

    pub fn field(&self, place: Pos) -> Option<Field> {
        self.draw_field(place, &mut self.seed.dice(Stream::District(place)))
    }

    fn draw_field(&self, place: Pos, dice: &mut Dice) -> Option<Field> {
        let (land, is_sure) = self.lands.at(place, self.seed, self.level);
        if dice.below(100) >= self.rules.field_chance && !is_sure {
            return None;
        }
        let radius =
            (self.rules.field_radius + dice.below(self.rules.field_extra_radius + 1)) as i32;
        let radius = land.radius().unwrap_or(radius);
        let mut within = || dice.between(radius + 1, DISTRICT - radius - 1);
        let centre = Pos::new(place.x * DISTRICT + within(), place.y * DISTRICT + within());
        Some(Field { centre, radius, land })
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
        let mut unborn = match field {
            Some(field) if field.land == Land::Plains => self.birth_cells(field, &mut dice),
            Some(field) => land::lay_out(field, self.level, &mut soil, &mut dice),
            None => Vec::new(),
        };
        unborn.sort_unstable();
        unborn.dedup();
        unborn.iter().for_each(|&cell| soil.set(cell, None));
        let land = field.map_or(Land::Plains, |field| field.land);
        let pacgum_points = land.pacgum_points(self.level, &self.rules);
        District { place, land, soil, pacgum_points, unborn, sleepers: Vec::new() }
    }

    fn birth_cells(&self, Field { centre, radius, .. }: Field, dice: &mut Dice) -> Vec<Pos> {
        let mut within = || dice.between(-radius * 2 / 3, radius * 2 / 3);
        (0..self.rules.field_ghosts).map(|_| centre.shifted((within(), within()))).collect()
    }
}

fn sow(soil: &mut Soil, Field { centre, radius, .. }: Field) {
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
