//! GAL's diagnostics in words.

mod render;
mod wording;

pub use render::render;
pub use wording::{hint, message};
