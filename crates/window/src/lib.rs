//! Internal to Popwizz: the window's screens, native and in the browser.
//!
//! They hold no rule: they turn input into keys and commands, and draw state and events. Files,
//! storage, dialogs and sound are behind [`Host`].

mod app;
mod arcade;
mod draw;
mod host;
mod import;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod notices;
mod play;
mod quest;
mod screens;
mod sound;
mod stored;
mod studio;
mod theme;
mod tournament;
mod widgets;

pub use app::{App, Opening, Options};
pub use host::{Change, File, Host, News, Purpose, Shelf, Unwritten};
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
pub use sound::{SAMPLE_RATE, Sound};
