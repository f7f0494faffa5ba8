//! PacMan's files, reports and events, in words.

mod load;
mod report;

pub use load::{Loader, refusal, replay_error};
pub use report::{actor_name, clock, event, idleness, report};
