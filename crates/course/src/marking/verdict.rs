//! How a test ends.

use popwizz_gal::equiv::Comparison;
use popwizz_pacman::prove::{Claim, Finding};
use popwizz_pacman::{Idleness, Pos, Script, Tick};

use super::TestCase;

/// A pass has the ticks of its slowest game, if every pacgum was to be taken.
pub type Verdict = Result<Option<Tick>, Failure>;

/// Why a test fails, and where to see it.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The first goal that is missed.
    pub reason: Reason,
    /// The game that shows it, and the tick at which to look.
    pub game: Option<(TestCase, Tick)>,
}

impl From<Reason> for Failure {
    fn from(reason: Reason) -> Self {
        Self { reason, game: None }
    }
}

/// A goal that is missed.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Reason {
    /// What is written there, and the word of `forbid` that it means.
    Forbidden {
        word: String,
        listed: String,
        line: usize,
    },
    Fell {
        at: Pos,
        tick: Tick,
        line: usize,
    },
    /// So many pacgums are left of so many, on that last tick. If the actor has come to a stop:
    /// where, in which state, and why.
    Left {
        count: u32,
        of: u32,
        end: Tick,
        stop: Option<(Pos, String, Idleness)>,
    },
    /// Ghosts have taken so many pacgums of so many.
    Robbed {
        count: u32,
        of: u32,
    },
    /// PacMan has no life left, and so many pacgums are.
    Caught {
        left: u32,
        tick: Tick,
    },
    Late {
        took: Tick,
        most: Tick,
    },
    LowScore {
        mean: f64,
        least: f64,
    },
    Loses {
        won: u64,
        of: u64,
        rival: String,
    },
    /// It has used up a league's allowance of work.
    TooCostly,
    Unproved(Claim, Finding),
    /// The first automaton from the second, unless it cannot be told.
    Differs([Script; 2], Comparison),
    /// It must be equivalent to a team that has one.
    NoSpell,
    States {
        count: usize,
        most: usize,
    },
    Transitions {
        count: usize,
        most: usize,
    },
}
