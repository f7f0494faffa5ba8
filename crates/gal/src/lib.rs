//! GAL, the Game Automata Language. This crate knows no game: it asks a [`World`] what an actor
//! sees, and answers with an [`Action`].
//!
//! # Running automata in your game
//!
//! [`compile`] a source once, give each actor a [`Cursor`], and call [`Automaton::decide`]
//! whenever the actor is free. Here a guard paces a corridor of three cells:
//!
//! ```
//! use popwizz_gal::{Category, Decision, Direction, Heading, Headings, Verb, World, compile};
//!
//! struct Guard {
//!     x: i32,
//!     facing: Heading,
//! }
//!
//! impl World for Guard {
//!     fn facing(&self) -> Heading {
//!         self.facing
//!     }
//!     fn cell(&mut self, direction: Direction, category: Category, _range: u32) -> bool {
//!         let (dx, dy) = direction.offset();
//!         category == Category::Void && dy == 0 && (0..3).contains(&(self.x + dx))
//!     }
//!     fn closest(&mut self, _category: Category, _within: Option<u32>) -> Headings {
//!         Headings::NONE // There is nothing to chase.
//!     }
//!     fn draw(&mut self, _below: u32) -> u32 {
//!         0 // A real game asks its seeded generator.
//!     }
//! }
//!
//! let automata = compile("Pace(Go){ * (Go): Cell(d, V) ? Move(d) :(Go) }").expect("no error");
//! let mut cursor = automata[0].start();
//! let mut guard = Guard { x: 0, facing: Heading::East };
//! let mut path = Vec::new();
//! for _ in 0..5 {
//!     if let Decision::Act(action) = automata[0].decide(&mut cursor, &mut guard)
//!         && let (Verb::Move, Direction::Towards(heading)) = (action.verb, action.direction)
//!     {
//!         guard = Guard { x: guard.x + heading.offset().0, facing: heading };
//!         path.push(guard.x);
//!     }
//! }
//! assert_eq!(path, [1, 2, 1, 0, 1]);
//! ```
//!
//! # Tools
//!
//! | To | Call |
//! |---|---|
//! | find mistakes, and what means nothing in your game | [`check()`], with a [`Role`] |
//! | find what one of the course's parsers would refuse | [`check_for`], with a [`Dialect`] |
//! | list the words that a source means | [`uses()`] |
//! | load automata that may never run | [`compile_uncharted`], then [`Automaton::charted`] |
//! | lay a source out | [`format()`] |
//! | change a source, and leave the rest of it as it is | [`edit`] |
//! | build, change and print an automaton | [`tree`] |
//! | compare two automata, or find the smallest | [`equiv`] |
//! | draw an automaton | [`graph`] |
//! | show why an actor did something | [`Automaton::decide_observed`] |
//! | build an editor | [`highlight()`], [`outline()`], [`vocabulary`], [`words()`], [`word_at`], [`completions`] |
//!
//! A [`Diagnostic`] is data, for you to word; [`Lines`] gives its line and column.

mod assist;
mod check;
mod diagnostic;
mod direction;
pub mod edit;
pub mod equiv;
mod format;
pub mod graph;
mod highlight;
mod job;
mod logic;
mod meaning;
mod names;
mod outline;
mod run;
mod span;
mod states;
mod suggest;
mod syntax;
pub mod tree;
mod uses;
mod words;

pub use assist::{Completion, completions, word_at, words};
pub use check::{Dialect, Role, check, check_for};
pub use diagnostic::{
    Dead, Diagnostic, Expected, Fix, Limit, Looseness, Mixup, Place, Problem, Severity, Slip,
    Wanted,
};
pub use direction::{Direction, Heading, Headings};
pub use format::{format, usual_line_end};
pub use highlight::{Class, highlight};
pub use job::{Job, Task, pause};
pub use names::{Names, canonical};
pub use outline::{BlockOutline, Outline, is_name, outline};
pub use run::{
    Action, Automaton, Cursor, Decision, Observer, Reading, State, StateId, Target, Transition,
    TransitionId, World, compile, compile_uncharted, compile_with,
};
pub use span::{Lines, Span};
pub use uses::uses;
pub use words::{Category, Condition, Key, Mouse, Verb, Word, vocabulary};

/// The longest source that is read, in bytes.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;
/// The deepest nesting of parentheses and negations.
pub const MAX_NESTING: usize = 256;
/// The most states in one automaton.
pub const MAX_STATES: usize = 65_535;
/// The most errors reported for one source; reading stops there.
pub const MAX_ERRORS: usize = 10_000;
