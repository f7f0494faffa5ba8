//! Distances along the corridors of one game.
//!
//! A fallen wall does not touch the atlas: a shortest walk either uses no fallen wall, or has a
//! latest one, and was then a shortest walk to and from that wall when it fell. So one survey for
//! each wall mends it.

use std::sync::Arc;

use popwizz_gal::{Heading, Headings};

use super::atlas::ShortRoute;
use super::board::{Board, Tile};
use super::square::Square;
use super::survey::{Link, survey};
use crate::pos::Route;

/// With more fallen walls than this, searching beats going through their surveys.
const MENDED_WALLS: usize = 24;

/// Whose walk it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walker {
    PacMan,
    Ghost,
}

impl Walker {
    /// The walk of the ghost at that index, or PacMan's.
    #[inline(always)]
    pub fn of(who: Option<usize>) -> Self {
        if who.is_some() { Self::Ghost } else { Self::PacMan }
    }

    #[inline]
    pub fn barred(self) -> Tile {
        match self {
            Self::PacMan => Tile::WALL.with(Tile::PEN),
            Self::Ghost => Tile::WALL,
        }
    }
}

/// The walks to and from a wall, when it fell.
#[derive(Debug)]
struct Breach {
    links: Vec<Link>,
    /// The links, as a row of the atlas.
    row: Vec<ShortRoute>,
}

/// One game's view of the distances. All of it can be worked out again from the tiles.
#[derive(Clone, Debug)]
pub(crate) struct Paths {
    has_table: bool,
    /// For each fallen wall, by walker.
    breaches: Vec<[Arc<Breach>; 2]>,
    /// The cells with a pacgum, as a mask for the rows of the atlas.
    pacgums: Vec<ShortRoute>,
    scratch: Scratch,
}

/// What searches reuse. A copy of a game starts with none, which keeps snapshots small.
#[derive(Debug, Default)]
struct Scratch {
    /// With no table, the survey of the last cell sought: most often PacMan's, by every ghost.
    last_survey: Option<(Walker, usize, Vec<Link>)>,
    seen: Vec<Route>,
    queue: Vec<u16>,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Paths {
    pub fn new(board: &Board) -> Self {
        Self {
            has_table: !board.atlas.is_empty(),
            breaches: Vec::new(),
            pacgums: board.atlas.row_of(|cell| match board.squares[cell].tile.is(Tile::PACGUM) {
                true => ShortRoute::ZERO,
                false => ShortRoute::NONE,
            }),
            scratch: Scratch::default(),
        }
    }

    /// Whether distances can be looked up.
    #[inline]
    pub fn has_table(&self) -> bool {
        self.has_table
    }

    /// Call it once `squares` has lost the wall.
    pub fn mend(&mut self, board: &Board, squares: &[Square], wall: usize) {
        self.scratch.last_survey = None;
        self.has_table &= self.breaches.len() < MENDED_WALLS;
        if self.has_table {
            let breach = |walker| {
                let links = survey(squares, walker, wall);
                Arc::new(Breach { row: board.atlas.row_from(&links), links })
            };
            let ghosts = breach(Walker::Ghost);
            let pacman = match board.atlas.stand_in(Walker::PacMan) {
                Walker::Ghost => Arc::clone(&ghosts),
                Walker::PacMan => breach(Walker::PacMan),
            };
            self.breaches.push([pacman, ghosts]);
        }
    }

    #[inline(always)]
    pub fn between(
        &mut self,
        board: &Board,
        squares: &[Square],
        walker: Walker,
        (from, to): (usize, usize),
    ) -> Route {
        if !self.has_table {
            return self.without_table(squares, walker, to)[from].home();
        }
        self.look_up(board, walker, (from, to))
    }

    /// `between`, when there is a table.
    #[inline(always)]
    pub fn look_up(&self, board: &Board, walker: Walker, (from, to): (usize, usize)) -> Route {
        if walker == Walker::PacMan && board.squares[to].tile.is(Tile::INSIDE) {
            return Route::NONE;
        }
        let mut best = board.atlas.route(&board.squares, walker, (from, to));
        for breach in &self.breaches {
            let links = &breach[walker as usize].links;
            let (first, second) = (links[from], links[to]);
            if first.distance() + second.distance() <= best.distance() {
                best = best.or(first.then(second.away()));
            }
        }
        best
    }

    /// The way to the nearest pacgums other than that of `from`. It needs the table.
    pub fn nearest_pacgum(&mut self, board: &Board, walker: Walker, from: usize) -> Route {
        let rank = board.atlas.rank(from);
        let own = std::mem::replace(&mut self.pacgums[rank], ShortRoute::NONE);
        let nearest = |row, within| ShortRoute::nearest(row, &self.pacgums, within);
        let mut best = nearest(board.atlas.row(&board.squares, walker, from), u32::MAX);
        for breach in &self.breaches {
            let Breach { links, row } = &*breach[walker as usize];
            if links[from].distance() < best.distance() {
                let onward = nearest(row, best.distance() - links[from].distance());
                best = best.or(links[from].then(onward));
            }
        }
        self.pacgums[rank] = own;
        best
    }

    #[inline]
    pub fn lose_pacgum(&mut self, board: &Board, cell: usize) {
        if self.has_table {
            self.pacgums[board.atlas.rank(cell)] = ShortRoute::NONE;
        }
    }

    pub fn gain_pacgum(&mut self, board: &Board, cell: usize) {
        if self.has_table {
            self.pacgums[board.atlas.rank(cell)] = ShortRoute::ZERO;
        }
    }

    #[cold]
    fn without_table(&mut self, squares: &[Square], walker: Walker, to: usize) -> &[Link] {
        let last_survey = &mut self.scratch.last_survey;
        last_survey.take_if(|last| (last.0, last.1) != (walker, to));
        &last_survey.get_or_insert_with(|| (walker, to, survey(squares, walker, to))).2
    }

    /// The way to the nearest `wanted` cells other than `from`, and one of them. They may be barred.
    pub fn search(
        &mut self,
        squares: &[Square],
        barred: Tile,
        from: usize,
        wanted: impl Fn(usize) -> bool,
    ) -> (Route, usize) {
        let (mut best, mut found) = (Route::NONE, from);
        let Scratch { seen, queue, .. } = &mut self.scratch;
        seen.resize(squares.len(), Route::NONE);
        seen[from] = Route::new(0, Headings::NONE);
        queue.push(from as u16);
        let mut done = 0;
        while let Some(&cell) = queue.get(done) {
            done += 1;
            let cell = usize::from(cell);
            let here = seen[cell];
            if here.distance() > best.distance() {
                break;
            }
            if cell != from && wanted(cell) {
                (best, found) = (best.or(here), cell);
            }
            if best.exists() || cell != from && squares[cell].tile.is(barred) {
                continue;
            }
            for heading in Heading::ALL {
                let next = squares[cell].next(heading);
                let steps = if cell == from { Headings::NONE.with(heading) } else { here.steps() };
                if !seen[next].exists() {
                    queue.push(next as u16);
                }
                seen[next] = seen[next].or(Route::new(here.distance() + 1, steps));
            }
        }
        queue.drain(..).for_each(|cell| seen[usize::from(cell)] = Route::NONE);
        (best, found)
    }
}
