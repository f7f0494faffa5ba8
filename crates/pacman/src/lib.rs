//! Internal to Popwizz: the rules of PacMan against COVID-19.
//!
//! A [`Setup`] and a seed make a [`Game`], a value that [`Game::tick`] changes and that touches no
//! file, clock or screen. Every actor runs a GAL automaton.

mod actor;
mod agenda;
mod autopilot;
mod bonus;
pub mod builtin;
mod command;
mod dice;
mod event;
mod game;
mod keys;
mod lesson;
mod lint;
mod maze;
mod mind;
mod moment;
mod plan;
mod pos;
mod replay;
mod report;
mod role;
mod rules;
mod script;
mod senses;
#[cfg(test)]
mod senses_test;
mod setup;
mod thought;

pub use actor::{Activity, Actor, ActorId, Idleness, Side};
pub use bonus::{
    Bonus, DISTRICT, Field, Flight, Ground, Practice, Roamer, Soil, district_of, districts_near,
};
pub use command::{Command, Refusal};
pub use event::{Event, EventKind, Log};
pub use game::{Game, Outcome, Stage};
pub use keys::Keys;
pub use lesson::Lesson;
pub use maze::{Board, Colour, Condition, Ghost, Maze, Tile};
pub use moment::Ending;
pub use plan::{MAX_CROWD, MAX_SIDE, PlanError, PlanFault};
pub use pos::Pos;
pub use replay::{MAX_REPLAY_MEBIBYTES, Recording, ReplayError, Session, Timeline};
pub use report::{ActorReport, Idle, Report};
pub use role::Role;
pub use rules::{Rules, RulesError, RulesFault};
pub use script::{Script, ScriptId, Source};
pub use setup::{Driver, GHOST_NAMES, MAX_OFFERED, Phase, Setup};
pub use thought::Thought;

/// A moment of game time, counted from the start of the game.
pub type Tick = u32;

/// Ticks in a second of game time.
pub const TICKS_PER_SECOND: u32 = 60;
/// The longest game, in ticks: over six months.
pub const MAX_TICKS: Tick = 1_000_000_000;
/// Points for a small pacgum, in either phase.
pub const PACGUM_POINTS: u32 = 10;
