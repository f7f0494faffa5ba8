//! A maze as its file gives it: what never changes during a level.

use popwizz_gal::{Heading, Headings};

use super::Walker;
use super::atlas::Atlas;
use super::square::{Sides, Square};
use crate::pos::{Pos, Route, headings_where};
use crate::setup::map::{MapError, MapFault, MapFile, Mark};

/// What a cell of the maze is and holds, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    pub(crate) const FLOOR: Self = Self(0);
    /// A wall.
    pub const WALL: Self = Self(1);
    /// The pen's door.
    pub const DOOR: Self = Self(2);
    /// The floor behind the door.
    pub const INSIDE: Self = Self(4);
    /// A small pacgum.
    pub const SMALL_PACGUM: Self = Self(8);
    /// A big pacgum.
    pub const BIG_PACGUM: Self = Self(16);
    /// A wall that borders the pen, and cannot be broken.
    pub const SEALED: Self = Self(32);
    /// The door or the floor behind it.
    pub const PEN: Self = Self::DOOR.with(Self::INSIDE);
    /// A pacgum of either size.
    pub const PACGUM: Self = Self::SMALL_PACGUM.with(Self::BIG_PACGUM);

    /// Whether it has any bit of `kind`.
    #[inline]
    pub const fn is(self, kind: Self) -> bool {
        self.0 & kind.0 != 0
    }

    #[inline]
    pub(crate) const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A maze file, checked.
#[derive(Debug)]
pub struct Board {
    /// The file's name.
    pub name: String,
    /// The file's text.
    pub text: String,
    /// Its columns.
    pub width: i32,
    /// Its rows.
    pub height: i32,
    pub(crate) squares: Vec<Square>,
    pub(crate) pacman: Pos,
    pub(crate) ghosts: Vec<Pos>,
    pub(crate) pacgums: u32,
    pub(crate) big_pacgums: Vec<usize>,
    pub(crate) doors: Vec<usize>,
    /// For each cell of the pen, the shortest way out.
    pub(crate) exits: Vec<Route>,
    pub(crate) atlas: Atlas,
    /// For each offset at which a danger can be, the adjacent cells that it is on or beside.
    threats: Vec<Headings>,
}

impl Board {
    /// Reads a maze file.
    pub fn read(name: &str, text: &str) -> Result<Self, MapError> {
        let map = MapFile::read(text, false)?;
        let tile = |mark| match mark {
            Mark::Wall => Tile::WALL,
            Mark::Door => Tile::DOOR,
            Mark::Pacgum => Tile::SMALL_PACGUM,
            Mark::BigPacgum => Tile::BIG_PACGUM,
            Mark::Floor | Mark::Hole => Tile::FLOOR,
        };
        let tiles: Vec<Tile> = map.marks.iter().copied().map(tile).collect();
        let cells_of = |kind| (0..tiles.len()).filter(|&cell| tiles[cell].is(kind)).collect();
        let mut board = Self {
            name: name.to_owned(),
            text: text.to_owned(),
            width: map.width as i32,
            height: map.height as i32,
            squares: Vec::new(),
            pacman: map.pacman,
            ghosts: map.ghosts,
            pacgums: tiles.iter().filter(|tile| tile.is(Tile::PACGUM)).count() as u32,
            big_pacgums: cells_of(Tile::BIG_PACGUM),
            doors: cells_of(Tile::DOOR),
            exits: Vec::new(),
            atlas: Atlas::default(),
            threats: Vec::new(),
        };
        let around = |pos| Heading::ALL.map(|heading| board.index(board.next(pos, heading)));
        let square = |(pos, tile)| Square::new(tile, pos, around(pos));
        board.squares = board.cells().zip(tiles).map(square).collect();
        let start = board.index(board.pacman);
        let outside =
            board.flood(vec![start], |cell| !board.squares[cell].tile.is(Walker::PacMan.barred()));
        board.check_pacgums(&outside)?;
        board.mark_pen(&outside);
        for cell in 0..board.squares.len() {
            board.squares[cell].sides = Sides::of(&board.squares, cell);
        }
        board.threats = board.chart_threats();
        board.atlas = Atlas::new(&board.squares, &board.doors);
        Ok(board)
    }

    fn check_pacgums(&self, outside: &[Route]) -> Result<(), MapError> {
        if self.pacgums == 0 {
            return Err(MapFault::NoPacgum.at(Pos::default()));
        }
        let lost =
            |&cell: &usize| self.squares[cell].tile.is(Tile::PACGUM) && !outside[cell].exists();
        match (0..self.squares.len()).find(lost) {
            Some(cell) => Err(MapFault::UnreachablePacgum.at(self.pos(cell))),
            None => Ok(()),
        }
    }

    fn mark_pen(&mut self, outside: &[Route]) {
        let behind =
            |cell: usize| !self.squares[cell].tile.is(Tile::WALL) && !outside[cell].exists();
        let pen = self.flood(self.doors.clone(), behind);
        let pen: Vec<usize> = (0..pen.len()).filter(|&cell| pen[cell].exists()).collect();
        for cell in pen {
            if !self.squares[cell].tile.is(Tile::DOOR) {
                self.squares[cell].tile = Tile::INSIDE;
            }
            for offset in (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy))) {
                let beside = self.index(self.shifted(self.pos(cell), offset));
                if self.squares[beside].tile.is(Tile::WALL) {
                    self.squares[beside].tile = Tile::WALL.with(Tile::SEALED);
                }
            }
        }
        let corridors = (0..outside.len()).filter(|&cell| outside[cell].exists()).collect();
        self.exits = self.flood(corridors, |cell| self.squares[cell].tile.is(Tile::PEN));
    }

    fn chart_threats(&self) -> Vec<Headings> {
        let (width, height) = (self.width, self.height);
        let offsets = (-height..height).flat_map(|dy| (-width..width).map(move |dx| (dx, dy)));
        let threatened = |(dx, dy): (i32, i32)| {
            let danger = Pos::new(dx.rem_euclid(width), dy.rem_euclid(height));
            headings_where(|side| self.distance(danger, self.next(Pos::default(), side)) <= 1)
        };
        offsets.map(threatened).collect()
    }

    /// The cells next to `pos` that a danger is on or beside, walls included.
    #[inline(always)]
    pub(crate) fn threatened(&self, pos: Pos, danger: Pos) -> Headings {
        let key = |cell: Pos| 2 * self.width * cell.y + cell.x;
        let origin = key(Pos::new(self.width, self.height)) - key(pos);
        self.threats[(origin + key(danger)) as u32 as usize]
    }

    /// For each cell that `open` cells join to one of `sources`, the way back.
    pub(crate) fn flood(
        &self,
        mut sources: Vec<usize>,
        open: impl Fn(usize) -> bool,
    ) -> Vec<Route> {
        let mut routes = vec![Route::NONE; self.squares.len()];
        sources.iter().for_each(|&cell| routes[cell] = Route::new(0, Headings::NONE));
        let mut done = 0;
        while let Some(&cell) = sources.get(done) {
            done += 1;
            for heading in Heading::ALL {
                let next = self.squares[cell].next(heading);
                if open(next) && !routes[next].exists() {
                    let back = Headings::NONE.with(heading.opposite());
                    routes[next] = Route::new(routes[cell].distance() + 1, back);
                    sources.push(next);
                }
            }
        }
        routes
    }

    #[inline]
    pub(crate) fn index(&self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    /// A cell and its index, as an actor keeps them.
    pub(crate) fn locate(&self, pos: Pos) -> (Pos, usize) {
        (pos, self.index(pos))
    }

    pub(crate) fn pos(&self, index: usize) -> Pos {
        self.squares[index].pos()
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// The cell at an offset of at most one each way, round the torus.
    #[inline]
    pub fn shifted(&self, pos: Pos, offset: (i32, i32)) -> Pos {
        let pos = pos.shifted(offset);
        if (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32 {
            return pos;
        }
        std::hint::cold_path();
        Pos::new(pos.x.rem_euclid(self.width), pos.y.rem_euclid(self.height))
    }

    pub(crate) fn is_on_edge(&self, pos: Pos) -> bool {
        [0, self.width - 1].contains(&pos.x) || [0, self.height - 1].contains(&pos.y)
    }

    /// The next cell, round the torus.
    #[inline]
    pub fn next(&self, pos: Pos, heading: Heading) -> Pos {
        self.shifted(pos, heading.offset())
    }

    /// The Manhattan distance, the short way round.
    #[inline]
    pub(crate) fn distance(&self, a: Pos, b: Pos) -> u32 {
        let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        dx.min(self.width as u32 - dx) + dy.min(self.height as u32 - dy)
    }

    /// The way through walls, the short way round.
    #[inline]
    pub(crate) fn beeline(&self, from: Pos, to: Pos) -> Route {
        let ahead = |gap: i32, size: i32| if gap < 0 { gap + size } else { gap };
        let (east, south) = (ahead(to.x - from.x, self.width), ahead(to.y - from.y, self.height));
        let steps = headings_where(|heading| match heading {
            Heading::North => 2 * south >= self.height,
            Heading::East => east > 0 && 2 * east <= self.width,
            Heading::South => south > 0 && 2 * south <= self.height,
            Heading::West => 2 * east >= self.width,
        });
        Route::new(self.distance(from, to), steps)
    }
}
