//! What can be wrong with a file, as data for `text` to word.

use std::io;
use std::sync::Arc;

use popwizz_course::ExerciseError;
use popwizz_course::class::{RollError, WorkError};
use popwizz_gal::Diagnostic;
use popwizz_pacman::{GeneError, MapError, Refusal, ReplayError, RulesError};
use popwizz_quest::SaveError;
use popwizz_tournament::RosterError;

/// A file, and what is wrong with it.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The file, as the user knows it.
    pub path: String,
    /// What is wrong.
    pub cause: Box<Cause>,
}

/// What is wrong with a file.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Cause {
    Unreadable(SystemError),
    Unwritable(SystemError),
    /// It is over this many mebibytes.
    TooLarge(u64),
    /// There is no folder to keep it in.
    NoHome,
    /// The system shows no dialog to choose it in.
    NoDialog,
    /// It is a folder or a device, where a save should be.
    NotAFile,
    /// An output that is also an input, or another output.
    UsedTwice,
    /// An output that would replace a file that Popwizz did not write, or that was edited since.
    NotOurs,
    /// An output that is named as only a source should be.
    NamedAsGal,
    /// It is a folder with no GAL file.
    NoGalFile,
    /// It is a picture, an archive or the like.
    NotText,
    /// It is text, but of no format that the arcade reads.
    UnknownKind,
    /// It is one of the arcade's own, and cannot be read from this line on.
    Damaged(usize),
    /// A later release wrote it.
    Newer,
    /// With the place of its last good copy, if there is one.
    Quest(SaveError, Option<String>),
    /// With the file's text.
    Gal(Vec<Diagnostic>, String),
    NoAutomaton,
    /// With the name that was asked for, and those that it holds.
    NoSuchAutomaton(String, Vec<String>),
    /// With the names that it holds.
    NoGhost(Vec<String>),
    /// It no longer holds this automaton, which a game uses.
    Lacks(String),
    /// With the file's text.
    Map(MapError, String),
    Rules(RulesError),
    Genes(GeneError),
    Exercise(ExerciseError),
    /// It is a zip whose students cannot be told apart.
    Class(Arc<RollError>),
    /// It is a zip that is not opened as saved work.
    Work(WorkError),
    /// It was cut short or altered on its way.
    BrokenLink,
    /// It holds more than a link may.
    LongLink,
    /// It is of a kind that no link holds.
    NotForLinks,
    Replay(ReplayError),
    Roster(RosterError),
    /// It is a roster too long to edit.
    LongRoster,
}

impl Cause {
    /// The fault of that file.
    pub fn at(self, path: impl Into<String>) -> Fault {
        Fault { path: path.into(), cause: Box::new(self) }
    }

    /// Why a game did not take a file's new text. Only sound texts are offered to a game.
    pub(crate) fn of_refusal(refusal: Refusal) -> Option<Self> {
        match refusal {
            Refusal::Lacks(name) => Some(Self::Lacks(name)),
            Refusal::Broken(_) | Refusal::NotNow => None,
        }
    }
}

/// An error of the system, or of the browser.
#[derive(Clone, Debug)]
pub struct SystemError {
    /// Its kind, by which the common ones are worded.
    pub kind: io::ErrorKind,
    /// Its number, if it has one.
    pub code: Option<i32>,
    /// The system's own words, which are English.
    pub detail: String,
}

impl From<&io::Error> for SystemError {
    fn from(error: &io::Error) -> Self {
        Self { kind: error.kind(), code: error.raw_os_error(), detail: error.to_string() }
    }
}
