//! Internal to Popwizz: the window's screens, native and in the browser.
//!
//! They turn input into calls to the arcade, and draw its state.

mod app;
mod cup;
mod demo;
mod draw;
mod editor;
mod form;
mod gamepad;
mod guard;
mod ladder_match;
mod lobby;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod notices;
mod play;
mod quest;
mod screen;
mod studio;
mod theme;
mod tournament;
mod widgets;

pub use app::{App, Locale};
pub use gamepad::Pad;
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
