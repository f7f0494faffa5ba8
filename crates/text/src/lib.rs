//! Internal to Popwizz: what players read, in English and French.
//!
//! Messages live in `locales/`, one Fluent file a topic, and are looked up with [`t!`]. Each rule
//! crate has a module here that words its typed data, so every front end says the same thing.

mod decode;
pub mod gal;
pub mod kept;
mod language;
pub mod league;
mod messages;
pub mod pacman;
mod printable;
pub mod quest;
pub mod tournament;

pub use decode::{Decoded, decode};
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
pub use language::Language;
pub use printable::{harmless, printable};
