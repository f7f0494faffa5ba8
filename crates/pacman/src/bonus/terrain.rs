//! The endless ground, kept as districts of 32 × 32 cells with a bit for each cell.

use std::array::from_fn;
use std::borrow::Cow;

use popwizz_gal::{Heading, Headings};
use rustc_hash::FxHashMap;

use super::generator::Generator;
use super::land::Land;
use super::{Roamer, district_span};
use crate::actor::Actor;
use crate::pos::{Pos, Route, headings_where};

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
pub struct Soil([Strip; DISTRICT as usize]);

/// A row of a district: for each ground, its cells. A spare fourth word makes it one vector.
type Strip = [u32; 4];

/// For each ground, the adjacent cells that hold it.
#[derive(Clone, Copy)]
pub(super) struct Surroundings([u32; 4]);

impl Surroundings {
    #[inline(always)]
    pub fn with(&self, ground: Ground) -> Headings {
        Headings::from_bits(self.0[ground as usize] as u8)
    }
}

impl Soil {
    /// Whether the cell, which is taken to be in this district, holds that.
    #[inline]
    pub fn has(&self, pos: Pos, ground: Ground) -> bool {
        self.row(pos.y, ground) >> (pos.x & 31) & 1 != 0
    }

    /// The cells of a row that hold that, the westmost in the lowest bit.
    #[inline]
    pub fn row(&self, y: i32, ground: Ground) -> u32 {
        self.strip(y)[ground as usize]
    }

    #[inline(always)]
    fn strip(&self, y: i32) -> &Strip {
        &self.0[(y & 31) as usize]
    }

    /// Makes the `cells` of a row hold that and nothing else.
    #[inline]
    pub(super) fn fill(&mut self, y: i32, cells: u32, ground: Option<Ground>) {
        let strip = &mut self.0[(y & 31) as usize];
        let added =
            |kind| if ground.map(|ground| ground as usize) == Some(kind) { cells } else { 0 };
        *strip = from_fn(|kind| strip[kind] & !cells | added(kind));
    }

    #[inline]
    pub(super) fn set(&mut self, pos: Pos, ground: Option<Ground>) {
        self.fill(pos.y, 1 << (pos.x & 31), ground);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct District {
    pub place: Pos,
    pub land: Land,
    pub soil: Soil,
    pub pacgum_points: u32,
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
    /// What a pacgum is worth where there is no generator.
    pacgum_points: u32,
    /// In the order of their first visit.
    pub districts: Vec<District>,
    indexes: FxHashMap<Pos, u32>,
    /// The last place found, and its index, for each place modulo 8 both ways.
    recent: [(Pos, u32); 64],
}

impl Terrain {
    pub fn new(generator: Option<Generator>, pacgum_points: u32) -> Self {
        let recent = [(Pos::new(i32::MAX, i32::MAX), 0); _];
        Self {
            generator,
            pacgum_points,
            districts: Vec::new(),
            indexes: FxHashMap::default(),
            recent,
        }
    }

    /// A district's place in `districts`, where it is put if it is new.
    #[inline]
    pub fn index(&mut self, place: Pos) -> usize {
        let slot = ((place.y & 7) << 3 | place.x & 7) as usize;
        if self.recent[slot].0 != place {
            self.recent[slot] = (place, self.find_or_generate(place));
        }
        self.recent[slot].1 as usize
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
            None => District { place, pacgum_points: self.pacgum_points, ..District::default() },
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

    /// What lies next to `pos`, which is in the district of that index.
    #[inline(always)]
    pub fn around(&mut self, district: usize, pos: Pos) -> Surroundings {
        let (soil, x) = (&self.districts[district].soil, pos.x & 31);
        let (above, level, below) =
            (soil.strip(pos.y - 1), soil.strip(pos.y), soil.strip(pos.y + 1));
        let mut sides = [0; 4];
        for (kind, sides) in sides.iter_mut().enumerate() {
            let (north, east) = (above[kind] >> x & 1, level[kind] >> x & 2);
            let (south, west) = (below[kind] >> x & 1, level[kind] << 1 >> x & 1);
            *sides = north | east | south << 2 | west << 3;
        }
        let is_inland = |coordinate: i32| (1..DISTRICT - 1).contains(&(coordinate & 31));
        if !is_inland(pos.x) {
            self.look_abroad(&mut sides, pos, if x == 0 { Heading::West } else { Heading::East });
        }
        if !is_inland(pos.y) {
            let heading = if pos.y & 31 == 0 { Heading::North } else { Heading::South };
            self.look_abroad(&mut sides, pos, heading);
        }
        Surroundings(sides)
    }

    /// Corrects the side of `pos` that is in another district.
    #[inline(never)]
    fn look_abroad(&mut self, sides: &mut [u32; 4], pos: Pos, heading: Heading) {
        let (cell, side) = (pos.next(heading), heading as u32);
        let strip = self.soil(cell).strip(cell.y);
        *sides =
            from_fn(|kind| sides[kind] & !(1 << side) | (strip[kind] >> (cell.x & 31) & 1) << side);
    }

    /// The way to the nearest other cell that holds `ground`, within a `radius` of 1 to 15.
    ///
    /// Each round takes in one more row on either side, and moves all that was taken in one column
    /// towards `from`. So a cell reaches that column in the round that is its distance.
    #[inline(always)]
    pub fn nearest(&mut self, from: Pos, ground: Ground, radius: i32) -> Route {
        // A word holds a row of 31 cells in each half: northern rows low, southern rows high.
        const HALVES: u64 = 1 | 1 << 32;
        const CENTRE: u64 = HALVES << 15;
        const WEST: u64 = CENTRE - HALVES;
        const EAST: u64 = WEST << 16;
        let close_in = |cells: u64| (cells & WEST) << 1 | (cells & EAST) >> 1;

        let (low, high) = district_span(from, radius);
        // Rows are found by the parity of their district's, which takes no comparison.
        let (even, odd) = if low.y & 1 == 0 { (low.y, high.y) } else { (high.y, low.y) };
        let mut index = |x, y| self.index(Pos::new(x, y));
        let (even_west, even_east) = (index(low.x, even), index(high.x, even));
        let (odd_west, odd_east) = (index(low.x, odd), index(high.x, odd));
        let soil = |index: usize| &self.districts[index].soil;
        let soils = [[soil(even_west), soil(even_east)], [soil(odd_west), soil(odd_east)]];
        // What a turn brings round, like what a lone district repeats, is beyond the radius.
        let turn = (from.x - low.x * DISTRICT - 15) as u32;
        let row = |y: i32| {
            let [west, east] = soils[(y >> 5 & 1) as usize];
            let both = u64::from(west.row(y, ground)) | u64::from(east.row(y, ground)) << 32;
            both.rotate_right(turn) & u64::from(u32::MAX)
        };

        let (mut level, mut others) = (row(from.y), 0);
        for distance in 1..radius + 1 {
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
