//! Internal to Popwizz: PacMan in a terminal.
//!
//! It turns input into the arcade's intents, and draws state and events. Only the `tty` module
//! touches the real terminal.

mod app;
mod draw;
mod keys;
mod menu;
#[cfg(test)]
mod tests;
mod tty;

use popwizz_arcade::{Challenge, Fault};
use popwizz_pacman::Recording;
pub use tty::{Signal, run};

/// What is left when the player has gone.
pub struct Farewell {
    /// The last game played.
    pub last_game: Option<Recording>,
    /// The last run that ended, for a friend to beat.
    pub dare: Option<Challenge>,
    /// The errors still on show. The screen may have closed before the player saw them.
    pub failures: Vec<Fault>,
    /// The signal that ended the run.
    pub signal: Option<Signal>,
}
