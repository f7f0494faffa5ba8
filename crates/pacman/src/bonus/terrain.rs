//! The endless ground, kept as districts of 32 × 32 cells with a bit for each cell.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Roamer;
use super::generator::Generator;
use crate::Pos;
use crate::pos::Route;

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

    #[inline]
    fn index(&mut self, place: Pos) -> usize {
        let slot = ((place.y & 7) << 3 | place.x & 7) as usize;
        let guess = self.recent[slot] as usize;
        if self.districts.get(guess).is_some_and(|district| district.place == place) {
            return guess;
        }
        self.recent[slot] = self.find_or_generate(place);
        self.recent[slot] as usize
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

    /// The way to the nearest other cell that holds `ground`, within a `radius` of 1 to 15.
    #[inline]
    pub fn nearest(&mut self, from: Pos, ground: Ground, radius: i32) -> Route {
        let low = district_of(from.shifted((-radius, -radius)));
        let high = district_of(from.shifted((radius, radius)));
        let quadrants =
            [low.y, high.y].map(|y| [low.x, high.x].map(|x| self.index(Pos::new(x, y))));
        let column = from.x - low.x * DISTRICT;
        let along_row = |dy: i32| {
            let y = from.y + dy;
            let [west, east] = quadrants[usize::from(y >> 5 != low.y)]
                .map(|index| u64::from(self.districts[index].soil.row(y, ground)));
            let row = (west | east << 32) & !(u64::from(dy == 0) << column);
            let eastward = (row >> column).trailing_zeros() as i32;
            let westward = (row << (64 - column)).leading_zeros() as i32 + 1;
            Route::straight(eastward, dy).or(Route::straight(-westward, dy))
        };
        let mut best = along_row(0);
        for dy in 1..=radius {
            if best.distance() < dy as u32 {
                break;
            }
            best = best.or(along_row(dy)).or(along_row(-dy));
        }
        if best.distance() <= radius as u32 { best } else { Route::NONE }
    }
}
