//! What the arcade needs of the world outside it. No call waits for the user.

mod memory;

use std::path::Path;

pub use memory::MemoryHost;
use popwizz_pacman::Role;

use crate::documents::DocumentId;
use crate::fault::{Cause, Fault};
use crate::link::Link;
use crate::sound::Sound;
use crate::storage::Storage;

/// What a file is opened as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Purpose {
    /// It was dropped on the window: its name and its content say what it is.
    Any,
    /// Automata for the next games.
    Cast(Role),
    /// Automata to work on, whatever their role.
    Edit,
    /// Teams for a duel or a cup. Several can be picked at once.
    Teams,
    Maze,
    World,
    Rules,
    Exercise,
    Replay,
    Roster,
}

impl Purpose {
    /// The extensions that such a file usually has.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Any => &["gal", "txt", "lay", "toml", "replay"],
            Self::Cast(_) | Self::Edit | Self::Teams => &["gal"],
            Self::Maze | Self::World => &["txt", "lay"],
            Self::Rules | Self::Exercise => &["toml"],
            Self::Replay => &["replay"],
            Self::Roster => &["txt", "csv", "tsv"],
        }
    }
}

/// A file that the host has read.
#[derive(Clone, Debug)]
pub struct File {
    /// Its path, or its name where there are no paths.
    pub path: String,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// An answer from the host.
#[derive(Clone, Debug)]
pub enum News {
    /// The user picked or dropped this file.
    Opened(Purpose, File),
    /// A watched file has new content.
    Changed(File),
    /// [`Host::export`] wrote this file, for that document.
    Exported(File, Option<DocumentId>),
    /// The user followed or pasted this link.
    Linked(Link),
    /// One of those went wrong.
    Failed(Fault),
}

/// Storage, files, dialogs and sound.
pub trait Host {
    /// Where things are kept between runs.
    fn storage(&self) -> &dyn Storage;
    /// A seed for a new game.
    fn fresh_seed(&mut self) -> u64;
    /// Asks the user for a file.
    fn pick(&mut self, purpose: Purpose);
    /// Asks the user where to put a new file, which may be a document's text.
    fn export(&mut self, file: File, document: Option<DocumentId>);
    /// Plays a sound, if it can.
    fn play(&mut self, sound: Sound);
    /// The next answer, if one has come.
    fn poll(&mut self) -> Option<News>;

    /// The address that links start with, if it knows one.
    fn site(&self) -> String {
        String::new()
    }

    /// Reads a file that was dropped on the window. This and the rest need a host that has paths.
    fn open(&mut self, _path: &Path) {}

    /// Reports a file's changes from now on, under the path that it gives back, which holds from
    /// any folder.
    fn watch(&mut self, _path: &str) -> Option<String> {
        None
    }

    /// A watched file's content, unless it is gone.
    fn read(&mut self, _path: &str) -> Result<Option<Vec<u8>>, Fault> {
        Ok(None)
    }

    /// Replaces a watched file.
    fn write(&mut self, path: &str, _bytes: &[u8]) -> Result<(), Fault> {
        Err(Cause::NotAFile.at(path))
    }
}
