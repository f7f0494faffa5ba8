//! Distances along the corridors.
//!
//! A small maze has a table of the walks between any two cells, filled on demand and shared by
//! all its games. A fallen wall does not touch the table: a shortest walk either uses no fallen
//! wall, or has a latest one, and was then a shortest walk to and from that wall when it fell. So
//! one more row for each wall mends it.

use std::sync::{Arc, OnceLock};

use popwizz_gal::{Heading, Headings};

use super::board::{Board, Tile};
use crate::pos::Route;

/// Mazes with more cells have no table, which would pass 50 MB.
const SMALL_MAZE: usize = 2500;
/// With more fallen walls than this, searching beats going through their rows.
const MENDED_WALLS: usize = 24;

/// Whose walk it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walker {
    PacMan,
    Ghost,
}

impl Walker {
    #[inline]
    pub fn barred(self) -> Tile {
        match self {
            Self::PacMan => Tile::WALL.with(Tile::PEN),
            Self::Ghost => Tile::WALL,
        }
    }
}

/// The shortest walks between a row's origin and one cell.
#[derive(Clone, Copy, Debug)]
struct Link {
    distance: u16,
    /// First steps from the cell.
    inward: u8,
    /// First steps from the origin.
    outward: u8,
}

impl Link {
    const NONE: Self = Self { distance: u16::MAX, inward: 0, outward: 0 };

    /// The walk from this cell to the origin, then on to the cell of `onward`.
    #[inline]
    fn then(self, onward: Self) -> Route {
        if self.distance == u16::MAX || onward.distance == u16::MAX {
            return Route::NONE;
        }
        let steps = if self.distance == 0 { onward.outward } else { self.inward };
        Route::new(
            u32::from(self.distance) + u32::from(onward.distance),
            Headings::from_bits(steps),
        )
    }

    #[inline]
    fn home(self) -> Route {
        self.then(Self { distance: 0, inward: 0, outward: 0 })
    }
}

type Row = Arc<[Link]>;

/// A cell that bars the walker, but is no wall, can be walked to and not through.
fn survey(board: &Board, tiles: &[Tile], walker: Walker, origin: usize) -> Row {
    let mut links = vec![Link::NONE; tiles.len()];
    if tiles[origin].is(Tile::WALL) {
        return links.into();
    }
    links[origin].distance = 0;
    let mut queue = Vec::with_capacity(tiles.len());
    queue.push(origin as u16);
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        done += 1;
        let here = links[usize::from(cell)];
        for (heading, &next) in board.neighbours[usize::from(cell)].iter().enumerate() {
            let (tile, link) = (tiles[usize::from(next)], &mut links[usize::from(next)]);
            if tile.is(Tile::WALL) || link.distance <= here.distance {
                continue;
            }
            if link.distance == u16::MAX && !tile.is(walker.barred()) {
                queue.push(next);
            }
            link.distance = here.distance + 1;
            link.inward |= 1 << (heading ^ 2);
            link.outward |= if here.distance == 0 { 1 << heading } else { here.outward };
        }
    }
    links.into()
}

/// The table of an unbroken maze: for each cell, a row for each walker.
#[derive(Debug)]
pub(crate) struct Atlas(Vec<[OnceLock<Row>; 2]>);

impl Atlas {
    pub fn new(cells: usize) -> Self {
        let rows = if cells <= SMALL_MAZE { cells } else { 0 };
        Self((0..rows).map(|_| Default::default()).collect())
    }
}

/// One game's view of the distances. All of it can be worked out again from the tiles.
#[derive(Clone, Debug)]
pub(crate) struct Paths {
    has_table: bool,
    fallen_walls: Vec<[Row; 2]>,
    /// With no table, the row of the last cell sought: most often PacMan's, by every ghost.
    last_row: Option<(Walker, usize, Row)>,
    seen: Vec<Route>,
    queue: Vec<u16>,
}

impl Paths {
    pub fn new(board: &Board) -> Self {
        Self {
            has_table: !board.atlas.0.is_empty(),
            fallen_walls: Vec::new(),
            last_row: None,
            seen: vec![Route::NONE; board.tiles.len()],
            queue: Vec::new(),
        }
    }

    /// Whether `between` is a look-up, whatever the cell sought.
    #[inline]
    pub fn has_table(&self) -> bool {
        self.has_table
    }

    /// Call it once `tiles` has lost the wall.
    pub fn mend(&mut self, board: &Board, tiles: &[Tile], wall: usize) {
        self.last_row = None;
        self.has_table &= self.fallen_walls.len() < MENDED_WALLS;
        if self.has_table {
            let rows =
                [Walker::PacMan, Walker::Ghost].map(|walker| survey(board, tiles, walker, wall));
            self.fallen_walls.push(rows);
        }
    }

    #[inline]
    pub fn between(
        &mut self,
        board: &Board,
        tiles: &[Tile],
        walker: Walker,
        (from, to): (usize, usize),
    ) -> Route {
        if !self.has_table {
            return self.without_table(board, tiles, walker, to)[from].home();
        }
        let row = board.atlas.0[to][walker as usize]
            .get_or_init(|| survey(board, &board.tiles, walker, to));
        self.fallen_walls.iter().fold(row[from].home(), |best, rows| {
            let row = &rows[walker as usize];
            best.or(row[from].then(row[to]))
        })
    }

    #[cold]
    fn without_table(&mut self, board: &Board, tiles: &[Tile], walker: Walker, to: usize) -> &Row {
        self.last_row.take_if(|last| (last.0, last.1) != (walker, to));
        &self.last_row.get_or_insert_with(|| (walker, to, survey(board, tiles, walker, to))).2
    }

    /// The way to the nearest `wanted` cells other than `from`, and one of them. They may be barred.
    pub fn search(
        &mut self,
        board: &Board,
        tiles: &[Tile],
        barred: Tile,
        from: usize,
        wanted: impl Fn(usize) -> bool,
    ) -> (Route, usize) {
        let (mut best, mut found) = (Route::NONE, from);
        self.seen[from] = Route::new(0, Headings::NONE);
        self.queue.push(from as u16);
        let mut done = 0;
        while let Some(&cell) = self.queue.get(done) {
            done += 1;
            let cell = usize::from(cell);
            let here = self.seen[cell];
            if here.distance() > best.distance() {
                break;
            }
            if cell != from && wanted(cell) {
                (best, found) = (best.or(here), cell);
            }
            if best.exists() || cell != from && tiles[cell].is(barred) {
                continue;
            }
            for heading in Heading::ALL {
                let next = board.neighbours[cell][heading as usize];
                let steps = if cell == from { Headings::NONE.with(heading) } else { here.steps() };
                let seen = &mut self.seen[usize::from(next)];
                if !seen.exists() {
                    self.queue.push(next);
                }
                *seen = seen.or(Route::new(here.distance() + 1, steps));
            }
        }
        self.queue.drain(..).for_each(|cell| self.seen[usize::from(cell)] = Route::NONE);
        (best, found)
    }
}
