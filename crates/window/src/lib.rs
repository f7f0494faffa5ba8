//! Internal to Popwizz: the window's screens, native and in the browser.
//!
//! They turn input into calls to the arcade, and draw its state.

mod app;
mod bout;
mod cup;
mod draw;
mod editor;
mod form;
mod gamepad;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod notices;
mod play;
mod quest;
mod screens;
mod studio;
mod theme;
mod tournament;
mod widgets;

pub use app::{App, Locale};
pub use gamepad::Pad;
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;
