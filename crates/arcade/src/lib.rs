//! Internal to Popwizz: what a person does, with no screen.
//!
//! One [`Arcade`] owns what outlasts a screen: the user's [`Documents`], the [`Lineup`] of the next
//! game, the scores and the [`Notices`]. A [`Play`] is a game being played, and a [`Studio`] one
//! being studied. Files, dialogs and sound are behind [`Host`]. Nothing here is worded: front ends
//! turn input into calls and [`Intent`]s, and draw the state.

mod arcade;
mod assignments;
mod documents;
mod fault;
mod host;
pub mod ladder;
mod lineup;
mod link;
pub mod load;
mod notices;
mod odds;
pub mod play;
pub mod quest;
mod show;
mod sound;
mod storage;
pub mod studio;
mod teams;
pub mod workshop;

pub use arcade::{Arcade, Arrival, Opening, Options};
pub use assignments::{Assignment, Progress};
pub use documents::{Document, DocumentId, Documents, file_name};
pub use fault::{Cause, Fault, SystemError};
pub use host::{File, Host, MemoryHost, News, Purpose};
pub use lineup::Lineup;
pub use link::{LINK_KIBIBYTES, LONGEST_LINK, Link};
pub use load::{Decoded, decode};
pub use notices::{Notice, Notices, Tone};
pub use odds::Odds;
pub use play::{Beat, Hint, Intent, Keyboard, Leg, Pace, Play, Rank, Stroke};
pub use show::{Act, Show};
pub use sound::{SAMPLE_RATE, Sound};
pub use storage::{Lock, Score, Scores, Settings, Shelf, Storage};
pub use studio::Studio;
pub use teams::{Teams, builtin_teams};
