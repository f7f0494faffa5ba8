//! GAL, the Game Automata Language. This crate knows no game: it asks a [`World`] what an actor
//! sees, and answers with an [`Action`].

#![expect(dead_code, reason = "the tree also serves the checks and the formatter")]

mod diagnostic;
mod direction;
mod meaning;
mod run;
mod span;
mod states;
mod suggest;
mod syntax;
mod words;

pub use diagnostic::{Diagnostic, Expected, Fix, Limit, Place, Problem, Severity};
pub use direction::{Direction, Heading, Headings};
pub use run::{
    Action, Automaton, Cursor, Decision, Observer, State, StateId, Target, Transition,
    TransitionId, World, compile,
};
pub use span::{Lines, Span};
pub use words::{Category, Condition, Key, Mouse, Verb};

/// The longest source that is read, in bytes.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;
/// The deepest nesting of parentheses and negations.
pub const MAX_NESTING: usize = 256;
/// The most states in one automaton.
pub const MAX_STATES: usize = 65_535;
/// The most errors reported for one source; reading stops there.
pub const MAX_ERRORS: usize = 10_000;
