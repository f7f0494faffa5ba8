//! Internal to Popwizz: PacMan in a terminal.
//!
//! It holds no rule: it turns input into keys and commands, and draws state and events. Files are
//! behind [`Host`], and only the `tty` module touches the real terminal.

mod app;
mod draw;
mod keys;
mod menu;
mod play;
#[cfg(test)]
mod tests;
mod tty;

use popwizz_arcade::Scores;
use popwizz_pacman::{Game, Recording, Setup};
use popwizz_text::Language;

pub use tty::{Signal, run};

/// What to play.
#[derive(Clone, Default)]
pub struct Options {
    /// Whether a game starts at once, with no home screen.
    pub starts_game: bool,
    /// What each game is made from.
    pub setup: Setup,
    /// The seed of every game, if one was given.
    pub seed: Option<u64>,
    /// Whether the player is expected to be editing the game's files.
    pub watch: bool,
    /// The language of every screen.
    pub language: Language,
    /// Whether to draw in colour. Shapes alone tell everything apart.
    pub colour: bool,
    /// What to tell the player first.
    pub warnings: Vec<String>,
}

/// What is left when the player has gone.
#[derive(Default)]
pub struct Farewell {
    /// The last game played, and its recording.
    pub last_game: Option<(Game, Recording)>,
    /// What could not be kept of that game. The screen may have closed before showing it.
    pub failures: Vec<String>,
    /// The signal that ended the run.
    pub signal: Option<Signal>,
}

/// A watched file's new text.
pub struct Edit {
    /// The file, as the setup names it.
    pub path: String,
    /// Its text, or why it cannot be read.
    pub text: Result<String, String>,
}

/// The world outside the terminal. Errors are messages for the player.
pub trait Host {
    /// A seed for a new game.
    fn fresh_seed(&mut self) -> u64;
    /// The best scores.
    fn scores(&mut self) -> Result<Scores, String>;
    /// Changes the best scores, atomically even if another game does so too.
    fn update_scores(&mut self, change: &mut dyn FnMut(&mut Scores)) -> Result<(), String>;
    /// Keeps a game as the last one.
    fn keep(&mut self, recording: &Recording) -> Result<(), String>;
    /// The watched files that have changed since the last call.
    fn edits(&mut self) -> Vec<Edit>;
}
