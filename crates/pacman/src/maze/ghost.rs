//! What a ghost of the maze is, apart from where its automaton takes it.

use super::Tile;
use crate::actor::Actor;
use crate::pos::Pos;
use crate::setup::rules::Rules;
use crate::time::Tick;

/// Which of the five ghosts it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Colour {
    Red,
    Green,
    Pink,
    Yellow,
    Blue,
}

impl Colour {
    /// The colours, in the order in which a maze's ghosts get them.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Pink, Self::Yellow, Self::Blue];
}

/// What governs a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Its automaton, or the game while it is walked out of the pen.
    Active,
    /// Stopped dead, and harmless.
    Paralysed,
    /// Eaten, and on its way to its start.
    Returning,
    /// Eaten, and waiting at its start.
    Reviving,
}

/// A ghost of the maze.
#[derive(Clone, Debug)]
pub struct Ghost {
    /// Its cell, automaton and action.
    pub actor: Actor,
    /// Which ghost it is, or is a copy of.
    pub colour: Colour,
    /// What governs it.
    pub condition: Condition,
    /// Whether PacMan can eat it.
    pub vulnerable: bool,
    /// Whether it came from an egg.
    pub hatched: bool,
    pub(crate) start: Pos,
    pub(crate) pen: PenStatus,
    /// Hundredths of a tick owed by earlier steps, so that levels can speed ghosts up finely.
    pub(crate) lag: u32,
}

/// Outside the pen, being walked out of it, or else in it until a tick at least. One number, since
/// every turn tests it. The earlier a ghost came in, the lower it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PenStatus(i32);

impl PenStatus {
    pub const OUTSIDE: Self = Self(i32::MAX);
    pub const LEAVING: Self = Self(-1);

    /// The status of a ghost that has just come to the tile.
    pub fn on(tile: Tile, now: Tick, rules: &Rules) -> Self {
        if tile.is(Tile::PEN) { Self((now + rules.pen_time) as i32) } else { Self::OUTSIDE }
    }

    pub fn is_waiting(self) -> bool {
        self != Self::OUTSIDE && self != Self::LEAVING
    }

    /// Whether the ghost is being walked out, or may be, given when the pen next opens.
    #[inline(always)]
    pub fn is_over(self, now: Tick, pen_opens: Tick) -> bool {
        (self.0 <= now as i32) & (pen_opens <= now) | (self == Self::LEAVING)
    }
}

impl Ghost {
    /// Whether it can be seen and touched.
    #[inline]
    pub fn is_present(&self) -> bool {
        matches!(self.condition, Condition::Active | Condition::Paralysed)
    }

    /// Whether its touch takes a life.
    #[inline]
    pub fn is_harmful(&self) -> bool {
        self.condition == Condition::Active && !self.vulnerable
    }
}
