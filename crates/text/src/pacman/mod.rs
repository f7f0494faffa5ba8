//! PacMan's files, reports and events, in words.

mod lesson;
mod load;
mod report;

pub use lesson::{lesson_brief, lesson_title};
pub use load::{Loader, refusal, replay_error};
pub use report::{actor_name, clock, event, idleness, report};
