//! The menus, and the choice in one.

use popwizz_arcade::play::step;
use popwizz_text::{Message, m};
use ratatui::crossterm::event::KeyCode;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Continue,
    NewGame,
    Resume,
    HowTo,
    Scores,
    Home,
    Quit,
}

/// Each choice, with its message.
pub type Entries = &'static [(Choice, Message)];

/// The first is offered only if there is a game to continue.
pub const HOME: Entries = &[
    (Choice::Continue, m!("menu-continue")),
    (Choice::NewGame, m!("menu-play")),
    (Choice::HowTo, m!("menu-how-to")),
    (Choice::Scores, m!("menu-scores")),
    (Choice::Quit, m!("menu-quit")),
];
pub const PAUSE: Entries = &[
    (Choice::Resume, m!("menu-resume")),
    (Choice::HowTo, m!("menu-how-to")),
    (Choice::NewGame, m!("menu-restart")),
    (Choice::Home, m!("menu-later")),
    (Choice::Quit, m!("menu-quit")),
];
pub const OVER: Entries = &[
    (Choice::NewGame, m!("menu-again")),
    (Choice::Scores, m!("menu-scores")),
    (Choice::Home, m!("menu-home")),
    (Choice::Quit, m!("menu-quit")),
];

pub struct Menu {
    pub entries: Entries,
    pub selected: usize,
}

impl Menu {
    /// Moves the selection, or gives the choice that the key makes.
    pub fn press(&mut self, key: KeyCode) -> Option<Choice> {
        match key {
            KeyCode::Up => self.selected = step(self.selected, -1, self.entries.len()),
            KeyCode::Down | KeyCode::Tab => {
                self.selected = step(self.selected, 1, self.entries.len());
            }
            KeyCode::Enter => return Some(self.entries[self.selected].0),
            // Q steers, so it only quits where no game could be lost by it.
            KeyCode::Char('q') if self.entries != PAUSE => return Some(Choice::Quit),
            _ => {}
        }
        None
    }
}
