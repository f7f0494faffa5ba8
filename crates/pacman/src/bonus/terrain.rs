//! The endless ground, kept as districts of 32 × 32 cells with a bit for each cell.

use std::borrow::Cow;

use popwizz_gal::{Heading, Headings};
use rustc_hash::FxHashMap;

use super::Roamer;
use super::generator::Generator;
use crate::pos::{Route, headings_where};
use crate::{Actor, Pos};

/// Cells along a district's side.
pub const DISTRICT: i32 = 32;

/// What a cell of the bonus world holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Ground {
    Obstacle,
    Hole,
    Pacgum,
}

/// The ground of one district.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Soil([[u32; DISTRICT as usize]; 3]);

impl Soil {
    /// Whether the cell, which is taken to be in this district, holds that.
    #[inline]
    pub fn has(&self, pos: Pos, ground: Ground) -> bool {
        self.row(pos.y, ground) >> (pos.x & 31) & 1 != 0
    }

    /// The cells of a row that hold that, the westmost in the lowest bit.
    #[inline]
    pub fn row(&self, y: i32, ground: Ground) -> u32 {
        self.0[ground as usize][(y & 31) as usize]
    }

    /// Makes the `cells` of a row hold that and nothing else.
    #[inline]
    pub(super) fn fill(&mut self, y: i32, cells: u32, ground: Option<Ground>) {
        self.0.iter_mut().for_each(|rows| rows[(y & 31) as usize] &= !cells);
        if let Some(ground) = ground {
            self.0[ground as usize][(y & 31) as usize] |= cells;
        }
    }

    #[inline]
    pub(super) fn set(&mut self, pos: Pos, ground: Option<Ground>) {
        self.fill(pos.y, 1 << (pos.x & 31), ground);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct District {
    pub place: Pos,
    pub soil: Soil,
    pub unborn: Vec<Pos>,
    /// Ghosts with nobody near. They cost nothing until somebody comes.
    pub sleepers: Vec<Roamer>,
}

/// The district that a cell is in.
#[inline]
pub fn district_of(pos: Pos) -> Pos {
    Pos::new(pos.x >> 5, pos.y >> 5)
}

#[derive(Clone, Debug)]
pub(super) struct Terrain {
    /// None in a practice world, which is empty beyond its file.
    pub generator: Option<Generator>,
    /// In the order of their first visit.
    pub districts: Vec<District>,
    indexes: FxHashMap<Pos, u32>,
    /// The last index found for each place, modulo 8 both ways.
    recent: [u32; 64],
}

impl Terrain {
    pub fn new(generator: Option<Generator>) -> Self {
        Self { generator, districts: Vec::new(), indexes: FxHashMap::default(), recent: [0; 64] }
    }

    /// A district's place in `districts`, where it is put if it is new.
    #[inline]
    pub fn index(&mut self, place: Pos) -> usize {
        let slot = ((place.y & 7) << 3 | place.x & 7) as usize;
        let guess = self.recent[slot] as usize;
        if self.districts.get(guess).is_some_and(|district| district.place == place) {
            return guess;
        }
        self.recent[slot] = self.find_or_generate(place);
        self.recent[slot] as usize
    }

    /// A cell and the index of its district, as an actor keeps them.
    #[inline]
    pub fn locate(&mut self, pos: Pos) -> (Pos, usize) {
        (pos, self.index(district_of(pos)))
    }

    /// `locate`, for a cell that is most likely in the actor's own district.
    #[inline(always)]
    pub fn locate_near(&mut self, actor: &Actor, pos: Pos) -> (Pos, usize) {
        if (pos.x ^ actor.pos.x | pos.y ^ actor.pos.y) as u32 >= DISTRICT as u32 {
            std::hint::cold_path();
            return self.locate(pos);
        }
        (pos, actor.place())
    }

    #[cold]
    fn find_or_generate(&mut self, place: Pos) -> u32 {
        if let Some(&index) = self.indexes.get(&place) {
            return index;
        }
        let index = self.districts.len() as u32;
        self.districts.push(self.generate(place));
        self.indexes.insert(place, index);
        index
    }

    fn generate(&self, place: Pos) -> District {
        match &self.generator {
            Some(generator) => generator.district(place),
            None => District { place, ..District::default() },
        }
    }

    #[inline]
    pub fn district(&mut self, place: Pos) -> &mut District {
        let index = self.index(place);
        &mut self.districts[index]
    }

    /// A district's ground, without counting as a visit.
    pub fn peek(&self, place: Pos) -> Cow<'_, Soil> {
        match self.indexes.get(&place) {
            Some(&index) => Cow::Borrowed(&self.districts[index as usize].soil),
            None => Cow::Owned(self.generate(place).soil),
        }
    }

    #[inline]
    pub fn soil(&mut self, pos: Pos) -> &mut Soil {
        &mut self.district(district_of(pos)).soil
    }

    #[inline]
    pub fn has(&mut self, pos: Pos, ground: Ground) -> bool {
        self.soil(pos).has(pos, ground)
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, ground: Option<Ground>) {
        self.soil(pos).set(pos, ground);
    }

    /// The adjacent cells that hold one of `grounds`. `pos` is in the district of that index.
    #[inline(always)]
    pub fn around<const N: usize>(
        &mut self,
        district: usize,
        pos: Pos,
        grounds: [Ground; N],
    ) -> Headings {
        let is_inland = |coordinate: i32| (1..DISTRICT - 1).contains(&(coordinate & 31));
        if !(is_inland(pos.x) & is_inland(pos.y)) {
            return self.around_border(pos, &grounds);
        }
        let soil = &self.districts[district].soil;
        // Bits 0, 1 and 2 are the columns to the west, of `pos`, and to the east.
        let row = |y| {
            grounds.iter().fold(0, |row, &ground| row | soil.row(y, ground)) >> ((pos.x - 1) & 31)
        };
        let (above, level, below) = (row(pos.y - 1), row(pos.y), row(pos.y + 1));
        Headings::from_bits(
            ((above & 2 | level & 4) >> 1 | (below & 2) << 1 | (level & 1) << 3) as u8,
        )
    }

    #[inline(never)]
    fn around_border(&mut self, pos: Pos, grounds: &[Ground]) -> Headings {
        headings_where(|heading| {
            let (cell, soil) = (pos.next(heading), self.soil(pos.next(heading)));
            grounds.iter().fold(false, |holds, &ground| holds | soil.has(cell, ground))
        })
    }

    /// The way to the nearest other cell that holds `ground`, within a `radius` of 1 to 15.
    ///
    /// Each round takes in one more row on either side, and moves all that was taken in one column
    /// towards `from`. So a cell reaches that column in the round that is its distance.
    pub fn nearest(&mut self, from: Pos, ground: Ground, radius: i32) -> Route {
        // A word holds a row of 31 cells in each half: northern rows low, southern rows high.
        const HALVES: u64 = 1 | 1 << 32;
        const CENTRE: u64 = HALVES << 15;
        const WEST: u64 = CENTRE - HALVES;
        const EAST: u64 = WEST << 16;
        let close_in = |cells: u64| (cells & WEST) << 1 | (cells & EAST) >> 1;

        let low = district_of(from.shifted((-radius, -radius)));
        let high = district_of(from.shifted((radius, radius)));
        let mut index = |x, y| self.index(Pos::new(x, y));
        let (north_west, north_east) = (index(low.x, low.y), index(high.x, low.y));
        let (south_west, south_east) = (index(low.x, high.y), index(high.x, high.y));
        let rows = |index: usize| &self.districts[index].soil.0[ground as usize];
        let quadrants =
            [[rows(north_west), rows(north_east)], [rows(south_west), rows(south_east)]];
        // What a turn brings round, like what a lone district repeats, is beyond the radius.
        let turn = (from.x - low.x * DISTRICT - 15) as u32;
        let row = |y: i32| {
            let [west, east] = quadrants[usize::from(y >> 5 != low.y)];
            let both = u64::from(west[y as usize & 31]) | u64::from(east[y as usize & 31]) << 32;
            both.rotate_right(turn) & u64::from(u32::MAX)
        };

        let (mut level, mut others) = (row(from.y), 0);
        for distance in 1..=radius {
            let before = level | others;
            level = close_in(level);
            others = close_in(others) | row(from.y - distance) | row(from.y + distance) << 32;
            if (level | others) & CENTRE != 0 {
                let steps = headings_where(|heading| match heading {
                    Heading::North => others & CENTRE & u64::from(u32::MAX) != 0,
                    Heading::East => before & CENTRE << 1 != 0,
                    Heading::South => (others & CENTRE) >> 32 != 0,
                    Heading::West => before & CENTRE >> 1 != 0,
                });
                return Route::new(distance as u32, steps);
            }
        }
        Route::NONE
    }
}
