//! Internal to Popwizz: what players read, in English and French.
//!
//! Messages live in `locales/`, one Fluent file a topic, and are looked up with [`t!`]. Each rule
//! crate has a module here that words its typed data, so every front end says the same thing.

pub mod breed;
pub mod course;
pub mod duel;
mod fault;
pub mod gal;
mod html;
mod language;
pub mod league;
mod messages;
mod notice;
pub mod pacman;
mod printable;
pub mod proofs;
pub mod quest;
pub mod tournament;

pub use fault::{fault, map_fault, system_error};
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
pub use language::Language;
pub use messages::Message;
pub use notice::notice;
pub use printable::{harmless, harmless_source, printable};
