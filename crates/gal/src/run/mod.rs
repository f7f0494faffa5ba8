//! Compiling a tree to flat tables, and running them.

mod automaton;
mod chart;
mod compile;
mod conditions;
mod decide;
mod sieve;
mod tables;
mod world;

pub use automaton::{Automaton, Cursor, State, StateId, Target, Transition, TransitionId};
pub use compile::{Reading, compile, compile_uncharted, compile_with};
pub use world::{Action, Decision, Observer, World};
