//! PacMan's lessons, games, reports and events, in words.

mod lesson;
pub mod play;
mod report;
mod studio;

pub use lesson::{lesson_brief, lesson_title};
pub use report::{actor_name, clock, event, idleness, report};
pub use studio::{decision, letters, place, role, verdict};
