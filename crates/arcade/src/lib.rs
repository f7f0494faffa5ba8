//! Internal to Popwizz: what a person does, with no screen.

mod keyboard;
mod pace;
mod scores;

pub use keyboard::Keyboard;
pub use pace::Pace;
pub use scores::{Score, Scores};
