//! Distances along the corridors.
//!
//! A small maze has a table of the walks between any two cells, filled on demand and shared by
//! all its games. A fallen wall does not touch the table: a shortest walk either uses no fallen
//! wall, or has a latest one, and was then a shortest walk to and from that wall when it fell. So
//! one more row for each wall mends it.

use std::sync::{Arc, OnceLock};

use popwizz_gal::{Heading, Headings};

use super::board::{Board, Tile};
use super::square::Square;
use crate::pos::Route;

/// Mazes with more cells have no table, which would pass 50 MB.
const SMALL_MAZE: usize = 2048;
/// With more fallen walls than this, searching beats going through their rows.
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

/// The shortest walks between a row's origin and one cell. It is the route from the cell, with the
/// first steps from the origin in four bits that a route leaves free.
#[derive(Clone, Copy, Debug)]
struct Link(u32);

impl Link {
    const OUTWARD: u32 = 4;
    const NONE: Self = Self(Route::NONE.bits());
    const ORIGIN: Self = Self(0);

    #[inline(always)]
    fn home(self) -> Route {
        Route::from_bits(self.0 & !(15 << Self::OUTWARD))
    }

    #[inline(always)]
    fn distance(self) -> u32 {
        self.home().distance()
    }

    /// The walk from this cell to the origin, then on to the cell of `onward`. If there is none it
    /// is no shorter than `Route::NONE`, and adds no step to it.
    #[inline(always)]
    fn then(self, onward: Self) -> Route {
        let outward = Headings::from_bits((onward.0 >> Self::OUTWARD) as u8);
        let steps = if self.distance() == 0 { outward } else { self.home().steps() };
        Route::new(self.distance() + onward.distance(), steps)
    }
}

/// The shortest walks from one origin.
#[derive(Clone, Debug)]
struct Row {
    /// By cell.
    links: Arc<[Link]>,
    /// The cells that can be walked through, nearest first.
    order: Arc<[u16]>,
    /// For each distance, where it starts in `order`.
    rings: Arc<[u16]>,
}

impl Row {
    /// Where the cells at that distance or further start in `order`.
    #[inline(always)]
    fn ring(&self, distance: u32) -> usize {
        self.rings.get(distance as usize).map_or(self.order.len(), |&start| start.into())
    }

    /// The shorter of `best` and the walks that begin with `approach`, which ends at the origin,
    /// and go on to a `wanted` cell. None of them is shorter than `at_least`.
    #[inline(always)]
    fn improve(
        &self,
        best: Route,
        approach: Link,
        at_least: u32,
        wanted: impl Fn(usize) -> bool,
    ) -> Route {
        let Some(reach) = best.distance().checked_sub(approach.distance()) else { return best };
        let start = self.ring(at_least.saturating_sub(approach.distance()));
        let cells = self.order.get(start..self.ring(reach + 1)).unwrap_or_default();
        let Some(first) = cells.iter().position(|&cell| wanted(cell.into())) else { return best };
        let distance = self.links[usize::from(cells[first])].distance();
        let found = self.order[start + first..self.ring(distance + 1)].iter();
        let found = found.map(|&cell| usize::from(cell)).filter(|&cell| wanted(cell));
        found.fold(best, |best, cell| best.or(approach.then(self.links[cell])))
    }
}

/// A cell that bars the walker, but is no wall, can be walked to and not through.
fn survey(squares: &[Square], walker: Walker, origin: usize) -> Row {
    let mut shared: Arc<[Link]> = std::iter::repeat_n(Link::NONE, squares.len()).collect();
    let links = Arc::make_mut(&mut shared);
    links[origin] = Link::ORIGIN;
    let mut queue = Vec::with_capacity(squares.len());
    queue.push(origin as u16);
    let (mut done, mut rings) = (0, Vec::with_capacity(64));
    while let Some(&cell) = queue.get(done) {
        let (here, square) = (links[usize::from(cell)], &squares[usize::from(cell)]);
        if here.distance() as usize == rings.len() {
            rings.push(done as u16);
        }
        done += 1;
        let barred = if walker == Walker::PacMan { square.sides.pen() } else { Headings::NONE };
        let distance = here.distance() + 1;
        let further = here.0 & 15 << Link::OUTWARD | Route::new(distance, Headings::NONE).bits();
        let first_steps = if done == 1 { 1 << Link::OUTWARD } else { 0 };
        let mut onward = (square.sides.open() & !here.home().steps()).bits();
        while onward != 0 {
            let heading = Heading::ALL[onward.trailing_zeros() as usize % 4];
            onward &= onward - 1;
            let link = &mut links[square.next(heading)];
            let walk = further | first_steps << heading as u32 | 1 << heading.opposite() as u32;
            if !link.home().exists() {
                *link = Link(walk);
                if !barred.contains(heading) {
                    queue.push(square.next(heading) as u16);
                }
            } else if link.distance() == distance {
                link.0 |= walk;
            }
        }
    }
    Row { links: shared, order: queue.into(), rings: rings.into() }
}

/// The table of an unbroken maze: for each cell, a row for each walker.
#[derive(Debug, Default)]
pub(crate) struct Atlas {
    rows: Vec<[OnceLock<Row>; 2]>,
    /// No walk can cross the pen, so PacMan uses the ghosts' rows, and half as many are needed.
    pen_is_dead_end: bool,
}

impl Atlas {
    pub fn new(board: &Board) -> Self {
        let rows = if board.squares.len() <= SMALL_MAZE { board.squares.len() } else { 0 };
        let ways_out =
            |&door: &usize| board.squares[door].sides.open() & !board.squares[door].sides.pen();
        let ways_out: u32 = board.doors.iter().map(|door| ways_out(door).bits().count_ones()).sum();
        Self {
            rows: (0..rows).map(|_| Default::default()).collect(),
            pen_is_dead_end: ways_out <= 1,
        }
    }

    /// Whose rows serve for a walker.
    #[inline(always)]
    fn stand_in(&self, walker: Walker) -> Walker {
        if walker == Walker::Ghost || self.pen_is_dead_end { Walker::Ghost } else { walker }
    }

    #[inline(always)]
    fn row(board: &Board, walker: Walker, origin: usize) -> &Row {
        match board.atlas.rows[origin][walker as usize].get() {
            Some(row) => row,
            None => Self::fill(board, walker, origin),
        }
    }

    #[cold]
    fn fill(board: &Board, walker: Walker, origin: usize) -> &Row {
        let row = &board.atlas.rows[origin][walker as usize];
        row.get_or_init(|| survey(&board.squares, walker, origin))
    }
}

/// One game's view of the distances. All of it can be worked out again from the tiles.
#[derive(Clone, Debug)]
pub(crate) struct Paths {
    has_table: bool,
    fallen_walls: Vec<[Row; 2]>,
    /// With no table, the row of the last cell sought: most often PacMan's, by every ghost.
    last_row: Option<(Walker, usize, Row)>,
    /// Where PacMan last sought a pacgum, and how far it was.
    last_meal: (usize, u32),
    seen: Vec<Route>,
    queue: Vec<u16>,
}

impl Paths {
    pub fn new(board: &Board) -> Self {
        Self {
            has_table: !board.atlas.rows.is_empty(),
            fallen_walls: Vec::new(),
            last_row: None,
            last_meal: (0, 0),
            seen: vec![Route::NONE; board.squares.len()],
            queue: Vec::new(),
        }
    }

    /// Whether distances can be looked up.
    #[inline]
    pub fn has_table(&self) -> bool {
        self.has_table
    }

    /// Call it once `squares` has lost the wall.
    pub fn mend(&mut self, board: &Board, squares: &[Square], wall: usize) {
        (self.last_row, self.last_meal) = (None, (0, 0));
        self.has_table &= self.fallen_walls.len() < MENDED_WALLS;
        if self.has_table {
            // The first wall's rows are those of the unbroken maze.
            let row = |walker| match self.fallen_walls.is_empty() {
                true => Atlas::row(board, walker, wall).clone(),
                false => survey(squares, walker, wall),
            };
            let ghosts = row(Walker::Ghost);
            let pacman =
                if board.atlas.pen_is_dead_end { ghosts.clone() } else { row(Walker::PacMan) };
            self.fallen_walls.push([pacman, ghosts]);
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
            return self.without_table(squares, walker, to).links[from].home();
        }
        self.look_up(board, walker, (from, to))
    }

    /// `between`, when there is a table.
    #[inline(always)]
    pub fn look_up(&self, board: &Board, walker: Walker, (from, to): (usize, usize)) -> Route {
        if walker == Walker::PacMan && board.squares[to].tile.is(Tile::INSIDE) {
            return Route::NONE;
        }
        let mut best = Atlas::row(board, board.atlas.stand_in(walker), to).links[from].home();
        for rows in &self.fallen_walls {
            let links = &rows[walker as usize].links;
            let (first, second) = (links[from], links[to]);
            if first.distance() + second.distance() <= best.distance() {
                best = best.or(first.then(second));
            }
        }
        best
    }

    /// The way to the nearest `wanted` cells other than `from`, none of which is barred, or nearer
    /// than `at_least`, which is not 0. It needs the table.
    #[inline(always)]
    pub fn nearest(
        &self,
        board: &Board,
        walker: Walker,
        (from, at_least): (usize, u32),
        wanted: impl Fn(usize) -> bool,
    ) -> Route {
        let own = Atlas::row(board, board.atlas.stand_in(walker), from);
        let unbroken = own.improve(Route::NONE, Link::ORIGIN, at_least, &wanted);
        self.fallen_walls.iter().fold(unbroken, |best, rows| {
            let row = &rows[walker as usize];
            row.improve(best, row.links[from], at_least, |cell| wanted(cell) && cell != from)
        })
    }

    /// `nearest`, for PacMan and pacgums. None is ever added or under him, so from the next cell
    /// the nearest is at most one step nearer than it was.
    #[inline(always)]
    pub fn nearest_meal(
        &mut self,
        board: &Board,
        from: usize,
        is_pacgum: impl Fn(usize) -> bool,
    ) -> Route {
        let (cell, distance) = self.last_meal;
        let is_next = cell == from || board.squares[from].neighbours().contains(&cell);
        let at_least = if is_next { distance.max(2) - 1 } else { 1 };
        let route = self.nearest(board, Walker::PacMan, (from, at_least), is_pacgum);
        self.last_meal = (from, route.distance());
        route
    }

    #[cold]
    fn without_table(&mut self, squares: &[Square], walker: Walker, to: usize) -> &Row {
        self.last_row.take_if(|last| (last.0, last.1) != (walker, to));
        &self.last_row.get_or_insert_with(|| (walker, to, survey(squares, walker, to))).2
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
            if best.exists() || cell != from && squares[cell].tile.is(barred) {
                continue;
            }
            for heading in Heading::ALL {
                let next = squares[cell].next(heading);
                let steps = if cell == from { Headings::NONE.with(heading) } else { here.steps() };
                let seen = &mut self.seen[next];
                if !seen.exists() {
                    self.queue.push(next as u16);
                }
                *seen = seen.or(Route::new(here.distance() + 1, steps));
            }
        }
        self.queue.drain(..).for_each(|cell| self.seen[usize::from(cell)] = Route::NONE);
        (best, found)
    }
}
