//! Internal to Popwizz: what a person does, with no screen.
//!
//! The [`Core`] owns what every feature needs: the user's [`Documents`], the [`Lineup`] of the next
//! game, the settings and the [`Notices`]. Each other folder is a feature, which knows the core and
//! not its neighbours, and the [`Arcade`] holds them together. Files, dialogs and sound are behind
//! [`Host`]. Nothing here is worded: front ends turn input into calls and [`Intent`]s, and draw the state.

mod arcade;
mod arrivals;
mod core;
pub mod cup;
pub mod editor;
pub mod ladder;
mod lessons;
pub mod play;
pub mod quest;
pub mod studio;
pub mod tournament;
mod visit;
mod work;

pub use arcade::{Arcade, Opening, Options};
pub use arrivals::Arrival;
pub use lessons::{Exercises, Next};
pub use play::{Beat, Games, Hint, Intent, Keyboard, Leg, LiveGame, Rank, Score, Scores, Stroke};
pub use studio::Studio;

pub use self::core::assignment::Assignment;
pub use self::core::challenge::Challenge;
pub use self::core::documents::{Document, DocumentId, Documents};
pub use self::core::fault::{Cause, Fault, SystemError};
pub use self::core::file::{File, Purpose, file_name};
pub use self::core::guard::Guard;
pub use self::core::host::{Host, MemoryHost, News};
pub use self::core::id::Id;
pub use self::core::lineup::Lineup;
pub use self::core::link::{LINK_KIBIBYTES, LONGEST_LINK, Link};
pub use self::core::load::{Decoded, decode};
pub use self::core::music::Tune;
pub use self::core::notices::{Handed, Notice, Notices, Tone};
pub use self::core::playback::{Pace, Playback};
pub use self::core::sound::{SAMPLE_RATE, Sound};
pub use self::core::storage::{Lock, Progress, Settings, Shelf, Storage};
pub use self::core::{Core, load};
