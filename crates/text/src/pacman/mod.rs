//! PacMan's games, reports and events, in words.

pub mod epidemic;
pub mod play;
mod report;
mod studio;

pub use report::{actor_name, clock, event, idleness, report};
pub use studio::{decision, letters, place, role, verdict};
