//! How a test ends.

use popwizz_gal::equiv::Comparison;
use popwizz_pacman::prove::{Claim, Finding};
use popwizz_pacman::{ActorId, Pos, Script, Tick};

use super::{Story, TestCase};
use crate::regular::Misreading;

/// A pass has the ticks of its slowest game, if every pacgum was to be taken.
pub type Verdict = Result<Option<Tick>, Box<Failure>>;

/// Why a test fails, and where to see it.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The first goal that is missed.
    pub reason: Reason,
    /// The game that shows it, and the tick at which to look.
    pub game: Option<(TestCase, Tick)>,
    /// What the answer did in that game.
    pub story: Option<Story>,
}

impl Reason {
    /// As a failure in that game, with no story yet.
    pub(super) fn failure(self, game: Option<(TestCase, Tick)>) -> Box<Failure> {
        Box::new(Failure { reason: self, game, story: None })
    }
}

impl Failure {
    /// The first word that the answer gets wrong, in a test of a language.
    pub fn word(&self) -> Option<&str> {
        if let Reason::Misreads(wrong) = &self.reason { Some(&wrong.word) } else { None }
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
    /// A word of `require` that it does not have.
    Lacks(String),
    /// A word of `require` that is first on that line, and in no transition that fires.
    Unused {
        word: String,
        line: usize,
    },
    Fell {
        who: ActorId,
        at: Pos,
        tick: Tick,
    },
    /// So many pacgums are left of so many.
    Left {
        count: u32,
        of: u32,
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
    Misreads(Misreading),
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
