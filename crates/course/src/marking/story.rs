//! What an answer did in a game that it fails.

use popwizz_pacman::{ActorId, Pos, Tick};

use super::replay::Moment;

/// What an answer did in a game that it fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// The actor that it follows.
    pub who: ActorId,
    /// Whether other actors run the answer too.
    pub has_others: bool,
    /// The ticks that it covers.
    pub end: Tick,
    /// The cell where it goes wrong, if that is one cell.
    pub mark: Option<Pos>,
    /// The states that it enters, each with the line that leads there. `None` stands for many.
    pub states: Vec<Option<(String, Option<usize>)>>,
    /// The first time that it goes by a pacgum that is never taken, with its place in `around`.
    pub missed: Option<(Moment, usize)>,
    /// If it ends in a dead end, the fork that led there, with the place in `around` of its choice.
    pub fork: Option<(Moment, usize)>,
    /// Where it goes wrong, and how.
    pub crux: Option<(Moment, Mischance)>,
    /// What all the answer's actors do most, each with its per cent of their time.
    pub habits: Vec<(Habit, u32)>,
    /// The lines of the transitions that none of them takes.
    pub unfired: Vec<usize>,
}

/// What happens from a moment on. A list has the lines that fire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mischance {
    /// It stays there, since no condition is true.
    NoTrueCondition,
    /// It stays there, since the actions of that line fail.
    Fails(String),
    /// It stays there, and only waits or turns.
    Stands(Vec<usize>),
    /// It steps in a hole, and if `true`, never leaves it.
    Falls(bool),
    /// It reaches `()`.
    Ends,
    /// It disappears, by those actions.
    Explodes(String),
    /// It goes round the same cells.
    Circles(Vec<usize>),
    /// It walks away from the world, in a straight line.
    Strays(Vec<usize>),
    /// It takes no more pacgums, with no loop.
    Wanders(Vec<usize>),
    /// It is still taking pacgums when time is up.
    Slow,
    /// A ghost catches it.
    Caught,
}

/// A way to spend time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Habit {
    /// The actions of that line.
    Acts(usize, String),
    /// The same, when they fail.
    Fails(usize, String),
    /// In that state.
    NoTrueCondition(String),
    /// In the hole that that line has led to.
    InHole(usize),
    /// After the `()` of that line.
    Ended(usize),
}
