//! Mazes drawn from a seed. Recordings depend on every wall.
//!
//! It starts from a full grid of corridors round the pen, and closes them in mirrored pairs for as
//! long as the maze stays a good one.

use popwizz_gal::Heading;

use super::Board;
use crate::actor::dice::{Dice, LevelSeed, Stream};
use crate::pos::Pos;
use crate::setup::builtin::PREFIX;

const WIDTH: i32 = 27;
const HEIGHT: i32 = 19;
/// The pen and the way round it, which has no pacgum.
const PEN: [&str; 5] =
    ["             ", " #####-##### ", " #G G G G G# ", " ########### ", "             "];
const PEN_CORNER: Pos = Pos::new(7, 7);
/// The most cells in a wall that stands free.
const LARGEST_WALL: usize = 9;
/// The most cells in a corridor with no way out, where two ghosts could trap PacMan.
const LONGEST_CORRIDOR: usize = 11;
/// The most walls that stick out of the border.
const SPURS: usize = 8;

struct Sketch([[u8; WIDTH as usize]; HEIGHT as usize]);

impl Board {
    /// The maze of that seed and level.
    pub fn generated(seed: u64, level: u32) -> Self {
        let mut dice = LevelSeed::new(seed, level).dice(Stream::Walls);
        let mut sketch = Sketch::grid(&mut dice);
        sketch.build_walls(&mut dice);
        let lines = sketch.0.iter().flat_map(|row| row.iter().chain(b"\n"));
        let text: String = lines.copied().map(char::from).collect();
        // Reading a maze checks that PacMan can reach every pacgum.
        Self::read(&format!("{PREFIX}generated"), &text).expect("no wall shuts a corridor off")
    }
}

fn cells() -> impl Iterator<Item = Pos> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Pos::new(x, y)))
}

fn is_border(pos: Pos) -> bool {
    pos.x % (WIDTH - 1) == 0 || pos.y % (HEIGHT - 1) == 0
}

fn neighbours(pos: Pos) -> [Pos; 4] {
    let wrapped = |pos: Pos| Pos::new(pos.x.rem_euclid(WIDTH), pos.y.rem_euclid(HEIGHT));
    Heading::ALL.map(|heading| wrapped(pos.next(heading)))
}

/// The cells that are joined to `start` through those that `fit`.
fn region(start: Pos, fits: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut seen = [[false; WIDTH as usize]; HEIGHT as usize];
    let (mut found, mut pending) = (Vec::new(), vec![start]);
    while let Some(pos) = pending.pop() {
        if !std::mem::replace(&mut seen[pos.y as usize][pos.x as usize], true) && fits(pos) {
            found.push(pos);
            pending.extend(neighbours(pos));
        }
    }
    found
}

impl Sketch {
    /// Every corridor open, with the pen, the tunnels, the big pacgums and PacMan.
    fn grid(dice: &mut Dice) -> Self {
        let mut sketch = Self([[b'.'; _]; _]);
        let is_wall = |&pos: &Pos| is_border(pos) || pos.x % 2 == 0 && pos.y % 2 == 0;
        cells().filter(is_wall).for_each(|pos| sketch.set(pos, b'#'));
        for (row, dy) in PEN.iter().zip(0..) {
            row.bytes()
                .zip(0..)
                .for_each(|(mark, dx)| sketch.set(PEN_CORNER.shifted((dx, dy)), mark));
        }
        let mut lane = |first: i32, last: i32| 2 * dice.between(first, last) + 1;
        let (shaft, tunnel) = (lane(1, 4), lane(2, 4));
        let mouths = [(shaft, 0), (shaft, HEIGHT - 1), (0, tunnel), (0, HEIGHT - 1 - tunnel)];
        mouths.into_iter().for_each(|(x, y)| sketch.set(Pos::new(x, y), b' '));
        sketch.set(Pos::new(lane(0, 2), lane(0, 1)), b'o');
        sketch.set(Pos::new(lane(0, 2), lane(7, 8)), b'o');
        sketch.set(Pos::new(WIDTH / 2, lane(6, 7)), b'P');
        sketch
    }

    fn at(&self, pos: Pos) -> u8 {
        self.0[pos.y as usize][pos.x as usize]
    }

    /// Marks a cell and its mirror image.
    fn set(&mut self, pos: Pos, mark: u8) {
        for x in [pos.x, WIDTH - 1 - pos.x] {
            self.0[pos.y as usize][x as usize] = mark;
        }
    }

    fn is_wall(&self, pos: Pos) -> bool {
        matches!(self.at(pos), b'#' | b'-')
    }

    fn ways(&self, pos: Pos) -> usize {
        neighbours(pos).into_iter().filter(|&next| !self.is_wall(next)).count()
    }

    /// Lone posts go first, since a maze that keeps many looks unfinished.
    fn build_walls(&mut self, dice: &mut Dice) {
        let is_gap = |&pos: &Pos| {
            let is_beside_pacman = || self.at(pos.next(Heading::East)) == b'P';
            pos.x <= WIDTH / 2 && (pos.x + pos.y) % 2 == 1 && !is_beside_pacman()
        };
        let mut gaps: Vec<Pos> = cells().filter(is_gap).collect();
        dice.shuffle(&mut gaps);
        for posts in [2, 1, 0] {
            for &gap in &gaps {
                let is_post = |&next: &Pos| self.is_wall(next) && self.ways(next) == 4;
                if self.at(gap) == b'.'
                    && neighbours(gap).into_iter().filter(is_post).count() >= posts
                {
                    self.set(gap, b'#');
                    if !self.is_good_after(gap) {
                        self.set(gap, b'.');
                    }
                }
            }
        }
    }

    fn is_good_after(&self, closed: Pos) -> bool {
        let mut ends = neighbours(closed).into_iter().filter(|&end| !self.is_wall(end));
        let corridor = |end| region(end, |pos| !self.is_wall(pos) && self.ways(pos) == 2).len();
        if !ends.all(|end| self.ways(end) > 1 && corridor(end) <= LONGEST_CORRIDOR) {
            return false;
        }
        let is_inner_wall = |pos| self.is_wall(pos) && !is_border(pos);
        let wall = region(closed, is_inner_wall);
        let footings = wall.iter().filter(|&&pos| neighbours(pos).into_iter().any(is_border));
        let is_outside = |pos| !self.is_wall(pos);
        let pacgums = |cells: &mut dyn Iterator<Item = Pos>| {
            cells.filter(|&pos| matches!(self.at(pos), b'.' | b'o')).count()
        };
        let fits = match footings.count() {
            0 => wall.len() <= LARGEST_WALL,
            1 => wall.len() <= LARGEST_WALL / 2 && self.spurs() <= SPURS,
            _ => false,
        };
        fits && pacgums(&mut region(PEN_CORNER, is_outside).into_iter()) == pacgums(&mut cells())
    }

    fn spurs(&self) -> usize {
        let is_footing = |&pos: &Pos| !is_border(pos) && neighbours(pos).into_iter().any(is_border);
        cells().filter(|&pos| self.is_wall(pos)).filter(is_footing).count()
    }
}
