//! What the arcade needs of the world outside it. No call waits for the user.

mod memory;

use std::path::Path;

pub use memory::MemoryHost;

use super::fault::{Cause, Fault};
use super::file::{File, Purpose};
use super::id::Id;
use super::link::Link;
use super::music::Tune;
use super::sound::Sound;
use super::storage::Storage;

/// An answer from the host.
#[derive(Clone, Debug)]
pub enum News {
    /// The user picked or dropped this file.
    Opened(Purpose, File),
    /// A watched file has new content.
    Changed(File),
    /// [`Host::export`] wrote this file, for that document.
    Exported(File, Option<Id>),
    /// The user followed or pasted this link.
    Linked(Link),
    /// A dialog, a file or a link has failed.
    Failed(Fault),
}

impl News {
    /// This news, with a purpose for a file that came with none.
    #[must_use]
    pub fn dropped_for(self, purpose: Purpose) -> Self {
        if let Self::Opened(Purpose::Any, file) = self { Self::Opened(purpose, file) } else { self }
    }
}

/// Storage, files, dialogs and sound.
pub trait Host {
    /// Where things are kept between runs.
    fn storage(&self) -> &dyn Storage;
    /// A seed for a new game.
    fn fresh_seed(&mut self) -> u64;
    /// The date at Greenwich, as 20270131, so that it is the same for everybody.
    fn today(&self) -> u64;
    /// Random bits, from which a run makes its ids.
    fn entropy(&mut self) -> u64;
    /// Asks the user for a file.
    fn pick(&mut self, purpose: Purpose);
    /// Asks the user where to put a new file, which may be a document's text.
    fn export(&mut self, file: File, document: Option<Id>);
    /// Plays a sound, if it can.
    fn play(&mut self, sound: Sound);
    /// Loops a tune in place of the last one, if it can, or stops the music.
    fn loop_tune(&mut self, tune: Option<Tune>);
    /// The next answer, if one has come.
    fn poll(&mut self) -> Option<News>;

    /// Whether the system asks for reduced motion.
    fn prefers_calm(&self) -> bool {
        false
    }

    /// Whether it is a page in a browser, which may be reloaded, and whose storage may be cleared.
    fn is_a_page(&self) -> bool {
        false
    }

    /// Asks the browser not to clear its storage by itself.
    fn ask_to_last(&mut self) {}

    /// Hears of a text that the window is copying. False if it will not reach the clipboard.
    fn copy(&mut self, _text: &str) -> bool {
        true
    }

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
