//! The menus, and the choice in one.

use ratatui::crossterm::event::KeyCode;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    NewGame,
    Resume,
    HowTo,
    Scores,
    Home,
    Quit,
}

/// Each choice, with the name of its message.
pub type Entries = &'static [(Choice, &'static str)];

pub const HOME: Entries = &[
    (Choice::NewGame, "menu-play"),
    (Choice::HowTo, "menu-how-to"),
    (Choice::Scores, "menu-scores"),
    (Choice::Quit, "menu-quit"),
];
pub const PAUSE: Entries = &[
    (Choice::Resume, "menu-resume"),
    (Choice::HowTo, "menu-how-to"),
    (Choice::NewGame, "menu-restart"),
    (Choice::Quit, "menu-quit"),
];
pub const OVER: Entries = &[
    (Choice::NewGame, "menu-again"),
    (Choice::Scores, "menu-scores"),
    (Choice::Home, "menu-home"),
    (Choice::Quit, "menu-quit"),
];

pub struct Menu {
    pub entries: Entries,
    pub selected: usize,
}

impl Menu {
    pub fn new(entries: Entries) -> Self {
        Self { entries, selected: 0 }
    }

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

/// The place `by` further in a list of `count`, round again at its ends.
pub fn step(place: usize, by: isize, count: usize) -> usize {
    (place as isize + by).rem_euclid(count as isize) as usize
}
