//! Whether two automata are the same, and the smallest that is the same as one.
//!
//! At each decision, an automaton reads the answers to its conditions and the way that it faces,
//! and gives a choice of action sequences, with their chances. Two are equivalent if they give the
//! same after every history. Nothing is assumed of the answers but what [`World`](crate::World)
//! says of them, so the result holds in any game.
//!
//! ```
//! use popwizz_gal::equiv::{Comparison, compare, minimize};
//!
//! let source = "
//!     Pacer(Out){ * (Out): Cell(F, V) ? Move :(Out) | True ? Turn(B) :(Back)
//!                 * (Back): Cell(F, V) ? Move :(Back) | True ? Turn(B) :(Out) }
//!     Plain(Go){ * (Go): !Cell(F, V) ? Turn(B) :(Go) | True ? Move :(Go) }";
//! let automata = popwizz_gal::compile(source).expect("no error");
//! assert_eq!(compare((&automata[0], source), (&automata[1], source)), Comparison::Equivalent);
//! assert_eq!(minimize(&automata[0], source).expect("it is small").merged, [["Out", "Back"]]);
//! ```

mod actions;
mod classes;
mod conditions;
mod fingerprint;
mod machine;
mod minimize;
mod search;
mod story;

pub use fingerprint::fingerprint;
use machine::{Excerpt, Machine, Written};
pub use minimize::{Minimal, minimize, minimizing};

use crate::{Automaton, Direction, Span, Task};

/// The steps of reasoning that one question may take. They are counted, so that the answer is the
/// same on every machine.
pub const BUDGET: usize = 5_000_000;

/// Whether two automata are the same.
#[derive(Clone, Debug, PartialEq)]
pub enum Comparison {
    /// They are.
    Equivalent,
    /// A shortest run of decisions in which they agree at all but the last.
    Different(Vec<Moment>),
    /// It could not be told.
    Unknown(Doubt),
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// It is past the [`BUDGET`].
    TooCostly,
    /// Their chances do not match state for state, yet no difference showed within the budget.
    Chance,
}

/// One decision of a story.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// The way that the actor faces, unless it makes no difference.
    pub facing: Option<Direction>,
    /// Calls, in GAL, and their answers. The others make no difference.
    pub answers: Vec<(String, bool)>,
    /// What each automaton does.
    pub reactions: [Reaction; 2],
    /// The actions that both take, if the story goes on: one of their [`Reaction::choices`].
    pub taken: Option<String>,
}

/// What an automaton does at one decision.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reaction {
    /// Its state, and the transition that it takes if a condition is true. There are several if
    /// chance has chosen the state unseen, and none once it has ended.
    pub paths: Vec<(String, Option<Span>)>,
    /// Each sequence of actions that it may start, in GAL, with its chance from 0 to 1. Doing
    /// nothing is the empty text, and having ended is `()`.
    pub choices: Vec<(String, f64)>,
}

/// Compares two automata, each given with the source that it was compiled from.
///
/// # Panics
/// It may, if an automaton comes from another source.
pub fn compare(first: (&Automaton, &str), second: (&Automaton, &str)) -> Comparison {
    comparing(first, second).into_result()
}

/// [`compare`], as a job.
pub fn comparing(first: (&Automaton, &str), second: (&Automaton, &str)) -> Task<Comparison> {
    let excerpts = [first, second].map(|(automaton, source)| Excerpt::new(automaton, source));
    Task::new(async move {
        let written = excerpts.each_ref().map(Written::new);
        let Some(mut machine) = Machine::new(&written).await else {
            return Comparison::Unknown(Doubt::TooCostly);
        };
        match search::difference(&mut machine).await {
            Ok(None) => Comparison::Equivalent,
            Ok(Some(steps)) => Comparison::Different(story::tell(&mut machine, &steps).await),
            Err(doubt) => Comparison::Unknown(doubt),
        }
    })
}
