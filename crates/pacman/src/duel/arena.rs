//! The arena: a grid that a half turn leaves unchanged, drawn from the seed.

use crate::actor::TeamSide;
use crate::actor::dice::Dice;
use crate::pos::Pos;

/// The arena's columns and rows.
pub const ARENA: (i32, i32) = (41, 27);
/// How far a bot sees. As many cells of wall lie round the arena, so no look leaves the grid.
pub(super) const SIGHT: i32 = 4;
pub(super) const STRIDE: i32 = ARENA.0 + 2 * SIGHT;
const CELLS: usize = (STRIDE * (ARENA.1 + 2 * SIGHT)) as usize;
/// The middle of the arena, and of its first field.
pub const CENTRE: Pos = Pos::new(ARENA.0 / 2, ARENA.1 / 2);

const WALL_PAIRS: usize = 14;
const FIELD_PAIRS: usize = 4;

/// What a cell can hold, one bit for each.
pub(super) mod holds {
    use crate::actor::TeamSide;

    pub const WALL: u8 = 1;
    pub const PACGUM: u8 = 2;
    pub const ANY_BOT: u8 = 0b1111_0000;
    pub const SOLID: u8 = !PACGUM;

    pub const fn pacman(team: TeamSide) -> u8 {
        4 << team as u8
    }

    pub const fn bot(team: TeamSide) -> u8 {
        16 << team as u8
    }

    pub const fn laden_bot(team: TeamSide) -> u8 {
        64 << team as u8
    }
}

/// The walls, the pacgums, and where everybody stands.
#[derive(Clone, Debug)]
pub struct Arena {
    pub(super) cells: [u8; CELLS],
    pub(super) homes: [Pos; 2],
}

/// A cell after a half turn.
pub(super) fn image(pos: Pos) -> Pos {
    Pos::new(ARENA.0 - 1 - pos.x, ARENA.1 - 1 - pos.y)
}

#[inline]
pub(super) fn index(pos: Pos) -> usize {
    ((pos.y + SIGHT) * STRIDE + pos.x + SIGHT) as usize
}

fn square(centre: Pos, reach: i32) -> impl Iterator<Item = Pos> {
    (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| centre.shifted((dx, dy))))
}

/// The cells of a field.
pub(super) fn field(centre: Pos) -> impl Iterator<Item = Pos> {
    square(centre, 3).filter(move |pos| (pos.x - centre.x).pow(2) + (pos.y - centre.y).pow(2) <= 13)
}

impl Arena {
    pub(super) fn bare(home: Pos) -> Self {
        let mut arena = Self { cells: [holds::WALL; CELLS], homes: [home, image(home)] };
        for y in 0..ARENA.1 {
            arena.cells[index(Pos::new(0, y))..][..ARENA.0 as usize].fill(0);
        }
        for team in TeamSide::BOTH {
            arena.cells[index(arena.home(team))] = holds::pacman(team);
        }
        arena
    }

    pub(super) fn generate(dice: &mut Dice) -> Self {
        let mut arena = Self::bare(Pos::new(13, dice.between(7, 19)));
        for _ in 0..WALL_PAIRS {
            while !arena.try_wall(dice) {}
        }
        let centres = std::iter::repeat_with(|| arena.try_fields(dice)).flatten().next();
        for pos in centres.into_iter().flatten().flat_map(field) {
            arena.sow(pos);
        }
        arena
    }

    fn is_far_from_homes(&self, pos: Pos, distance: u32) -> bool {
        self.homes.iter().all(|home| home.distance(pos) > distance)
    }

    /// Walls touch nothing, even by a corner, so they never shut a cell in.
    fn try_wall(&mut self, dice: &mut Dice) -> bool {
        let start = Pos::new(dice.between(1, ARENA.0 - 2), dice.between(1, ARENA.1 - 2));
        let (length, down) = (dice.between(1, 3), dice.between(0, 1));
        let wall = || (0..length).map(|step| start.shifted((step * (1 - down), step * down)));
        let is_clear = |near: Pos| !self.is_wall(near) && wall().all(|own| image(own) != near);
        let fits = wall().all(|pos| self.is_far_from_homes(pos, 4) && square(pos, 1).all(is_clear));
        for pos in wall().filter(|_| fits).flat_map(|pos| [pos, image(pos)]) {
            self.cells[index(pos)] = holds::WALL;
        }
        fits
    }

    /// The first fields may leave no room for the last.
    fn try_fields(&self, dice: &mut Dice) -> Option<Vec<Pos>> {
        let mut centres = vec![CENTRE];
        for _ in 0..200 {
            let new = Pos::new(dice.between(3, ARENA.0 - 4), dice.between(3, ARENA.1 - 4));
            if self.is_far_from_homes(new, 8) && centres.iter().all(|old| old.distance(new) >= 8) {
                centres.extend([new, image(new)]);
            }
            if centres.len() > 2 * FIELD_PAIRS {
                return Some(centres);
            }
        }
        None
    }

    pub(super) fn sow(&mut self, pos: Pos) {
        if !self.is_wall(pos) {
            self.cells[index(pos)] |= holds::PACGUM;
        }
    }

    /// Its cells, in reading order.
    pub fn cells() -> impl Iterator<Item = Pos> {
        (0..ARENA.1).flat_map(|y| (0..ARENA.0).map(move |x| Pos::new(x, y)))
    }

    /// Where a team's PacMan stands.
    #[inline]
    pub fn home(&self, team: TeamSide) -> Pos {
        self.homes[team as usize]
    }

    /// Whether one of its cells is a wall.
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.cells[index(pos)] & holds::WALL != 0
    }

    /// Whether one of its cells has a pacgum.
    pub fn has_pacgum(&self, pos: Pos) -> bool {
        self.cells[index(pos)] & holds::PACGUM != 0
    }
}
