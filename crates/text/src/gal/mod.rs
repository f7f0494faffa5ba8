//! GAL in words: its diagnostics, and what its vocabulary means in PacMan.

mod meanings;
mod render;
mod sentence;
mod wording;

pub use meanings::meaning;
pub use render::render;
pub use sentence::{place, sentence, thing, way};
pub use wording::{edit_error, fix_title, hint, message, note};
