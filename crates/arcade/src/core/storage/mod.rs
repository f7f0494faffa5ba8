//! What is kept between runs, and where.

mod best;
mod json;
mod settings;

use std::any::Any;

pub(crate) use best::{Best, Earner};
pub(crate) use json::{Stored, from_json, load, to_json, update};
pub use settings::{Progress, Settings};

use super::fault::Fault;
use super::id::Id;

/// A place where one thing is kept: a file on a desktop, a key in a browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Shelf {
    Scores,
    Settings,
    Drafts,
    /// The exercises and the courses that the user has opened.
    Exercises,
    /// What a page has in use. It outlasts a reload, and not its tab.
    Visit,
    /// What is being drawn in the editor.
    Drawings,
    LastGame,
    /// The recording of that game to continue. The one from before ids has the default id.
    GameInPlay(Id),
    /// The list of those games, with what their recordings do not say.
    GameInPlayNotes,
    Quest,
    /// A copy of the quest as it was last written, to go back to if the save is spoilt.
    LastGoodQuest,
    /// A save that could not be read, numbered from 1.
    UnreadableQuest(u32),
}

impl Shelf {
    /// The name that it is kept under.
    pub fn file_name(self) -> String {
        let stem = match self {
            Self::Scores => "scores.json",
            Self::Settings => "settings.json",
            Self::Drafts => "drafts.json",
            Self::Exercises => "exercises.json",
            Self::Visit => "visit.json",
            Self::Drawings => "drawings.json",
            Self::LastGame => "last-game.replay",
            Self::GameInPlay(id) if id == Id::default() => "game-in-play.replay",
            Self::GameInPlay(id) => return format!("game-in-play-{id}.replay"),
            Self::GameInPlayNotes => "game-in-play.json",
            Self::Quest | Self::LastGoodQuest | Self::UnreadableQuest(_) => "quest.json",
        };
        stem.to_owned() + &self.quest_suffix().unwrap_or_default()
    }

    /// For the quest and the files beside it, what follows the name of the save.
    pub fn quest_suffix(self) -> Option<String> {
        match self {
            Self::Quest => Some(String::new()),
            Self::LastGoodQuest => Some(".last-good".to_owned()),
            Self::UnreadableQuest(number) => Some(format!(".unreadable-{number}")),
            _ => None,
        }
    }
}

/// Keeps other runs off a shelf until it is dropped.
pub type Lock = Box<dyn Any>;

/// The shelves.
pub trait Storage {
    /// Where a shelf is, for messages.
    fn location(&self, shelf: Shelf) -> String;
    /// A shelf's content, if it has any.
    fn read(&self, shelf: Shelf) -> Result<Option<Vec<u8>>, Fault>;
    /// Replaces a shelf's content. A reader sees all of the old or all of the new.
    fn write(&self, shelf: Shelf, bytes: &[u8]) -> Result<(), Fault>;
    /// Empties a shelf, if it can.
    fn remove(&self, shelf: Shelf);
    /// Waits until no other run is changing a shelf. One lock is held at a time.
    fn lock(&self, shelf: Shelf) -> Result<Lock, Fault>;

    /// Moves a shelf's content to another.
    fn rename(&self, from: Shelf, to: Shelf) -> Result<(), Fault> {
        self.write(to, &self.read(from)?.unwrap_or_default())?;
        self.remove(from);
        Ok(())
    }

    /// Makes a spare copy, if it can: the original is safe, so this is not worth an error.
    fn back_up(&self, from: Shelf, to: Shelf) {
        if let Ok(Some(bytes)) = self.read(from) {
            let _ = self.write(to, &bytes);
        }
    }
}
