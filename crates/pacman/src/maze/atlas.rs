//! The routes between all the cells of a small, unbroken maze, shared by all its games.
//!
//! Look-ups wait on memory, so a table is one block, with two bytes to a route and no walls.

use std::sync::OnceLock;

use popwizz_gal::Headings;

use super::square::Square;
use super::survey::{Link, survey};
use super::{Tile, Walker};
use crate::pos::Route;

/// Mazes with more cells have no atlas, which would pass 16 MB and be slow to make.
const SMALL_MAZE: usize = 2048;

/// A route in a small maze. Signed, since every x86 processor compares eight of those at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ShortRoute(i16);

impl ShortRoute {
    const STEPS: i16 = 15;
    pub const NONE: Self = Self(i16::MAX & !Self::STEPS);
    pub const ZERO: Self = Self(0);

    fn new(route: Route) -> Self {
        let packed = (route.distance() as i16) << 4 | i16::from(route.steps().bits());
        if route.exists() { Self(packed) } else { Self::NONE }
    }

    #[inline(always)]
    fn route(self) -> Route {
        let route = Route::new((self.0 >> 4) as u32, Headings::from_bits(self.0 as u8));
        if self == Self::NONE { Route::NONE } else { route }
    }

    /// The way to the nearest cells of a row whose `mask` is `ZERO` and not `NONE`, if it is no
    /// longer than `within`.
    pub fn nearest(row: &[Self], mask: &[Self], within: u32) -> Route {
        let routes = || row.iter().zip(mask).map(|(route, mask)| route.0.max(mask.0));
        let limit = routes().fold(Self::NONE.0, i16::min) | Self::STEPS;
        let both = |all, route| all | if route <= limit { route } else { 0 };
        match limit > Self::NONE.0 || (limit >> 4) as u32 > within {
            true => Route::NONE,
            false => Self(routes().fold(0, both)).route(),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Atlas {
    /// The cells that are not walls, which have a row and a column each.
    cells: Vec<u16>,
    /// For each cell, its row and column. Walls share the last, which has no route.
    ranks: Vec<u16>,
    /// The length of a row.
    stride: usize,
    /// By walker, made when first needed.
    tables: [OnceLock<Box<[ShortRoute]>>; 2],
    /// No walk can cross the pen, so PacMan uses the ghosts' routes.
    pen_is_dead_end: bool,
}

impl Atlas {
    /// It is empty for a large maze.
    pub fn new(squares: &[Square], doors: &[usize]) -> Self {
        if squares.len() > SMALL_MAZE {
            return Self::default();
        }
        let is_open = |&cell: &u16| !squares[usize::from(cell)].tile.is(Tile::WALL);
        let cells: Vec<u16> = (0..squares.len() as u16).filter(is_open).collect();
        // Whole rounds of vector instructions.
        let stride = (cells.len() + 1).next_multiple_of(16);
        let mut ranks = vec![cells.len() as u16; squares.len()];
        (0..).zip(&cells).for_each(|(rank, &cell)| ranks[usize::from(cell)] = rank);
        let ways_out = |&door: &usize| squares[door].sides.open() & !squares[door].sides.pen();
        let ways_out: u32 = doors.iter().map(|door| ways_out(door).bits().count_ones()).sum();
        Self { cells, ranks, stride, tables: Default::default(), pen_is_dead_end: ways_out <= 1 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whose routes serve for a walker.
    #[inline(always)]
    pub(super) fn stand_in(&self, walker: Walker) -> Walker {
        if walker == Walker::PacMan && !self.pen_is_dead_end { walker } else { Walker::Ghost }
    }

    #[inline(always)]
    pub(super) fn rank(&self, cell: usize) -> usize {
        self.ranks[cell].into()
    }

    /// A row, made from what each cell gives.
    pub(super) fn row_of(&self, route: impl Fn(usize) -> ShortRoute) -> Vec<ShortRoute> {
        let mut row = Vec::with_capacity(self.stride);
        row.extend(self.cells.iter().map(|&cell| route(cell.into())));
        row.resize(self.stride, ShortRoute::NONE);
        row
    }

    /// The routes from a survey's origin.
    pub(super) fn row_from(&self, links: &[Link]) -> Vec<ShortRoute> {
        self.row_of(|cell| ShortRoute::new(links[cell].away()))
    }

    /// `unbroken` is the maze that the atlas was made for.
    #[inline(always)]
    fn table(&self, unbroken: &[Square], walker: Walker) -> &[ShortRoute] {
        let walker = self.stand_in(walker);
        match self.tables[walker as usize].get() {
            Some(table) => table,
            None => self.fill(unbroken, walker),
        }
    }

    #[cold]
    fn fill(&self, unbroken: &[Square], walker: Walker) -> &[ShortRoute] {
        self.tables[walker as usize].get_or_init(|| {
            let row = |&cell: &u16| self.row_from(&survey(unbroken, walker, cell.into()));
            let mut rows: Vec<_> = self.cells.iter().map(row).collect();
            rows.push(self.row_of(|_| ShortRoute::NONE));
            rows.concat().into()
        })
    }

    #[inline(always)]
    pub(super) fn route(
        &self,
        unbroken: &[Square],
        walker: Walker,
        (from, to): (usize, usize),
    ) -> Route {
        self.table(unbroken, walker)[self.rank(from) * self.stride + self.rank(to)].route()
    }

    #[inline(always)]
    pub(super) fn row(&self, unbroken: &[Square], walker: Walker, from: usize) -> &[ShortRoute] {
        &self.table(unbroken, walker)[self.rank(from) * self.stride..][..self.stride]
    }
}
