//! What the user is told, over any screen.

use std::mem::discriminant;
use std::sync::Arc;

use popwizz_course::class::{Entrants, SavedWork};
use popwizz_gal::Diagnostic;
use popwizz_pacman::{Shared, Source};

use crate::core::fault::{Cause, Fault};
use crate::core::file::Purpose;

/// A link that the user has asked for.
#[derive(Clone, Debug)]
pub struct Handed {
    /// The name of the file that it holds, unless it is a challenge.
    pub name: Option<String>,
    /// The link itself.
    pub address: String,
    /// Whether it has reached the clipboard.
    pub is_copied: bool,
}

impl Handed {
    /// Whether it starts with a site's address.
    pub fn has_site(&self) -> bool {
        !self.address.starts_with('#')
    }
}

/// How long good news stays.
const NEWS_SECONDS: f32 = 4.0;
/// Files that arrive within this many seconds were dropped together.
const TOGETHER_SECONDS: f32 = 0.5;

/// Something to tell. The first string is the file that it is about.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Notice {
    Failed(Fault),
    Warnings(Arc<Source>, Vec<Diagnostic>),
    /// With the ghosts that the built-in ones stand in for.
    GhostsFilledIn(String, Vec<&'static str>),
    /// It has more automata than a picker takes.
    TooMany(String),
    /// Its team throws, and has no spell.
    NoSpell(String),
    /// A file may not be meant as it is read: with these as the team and its spell.
    TeamRead(String, [String; 2]),
    ReplayDiffers(String),
    /// It is a roster, which only the tournament takes.
    RosterElsewhere(String),
    /// It is a replay to give away, which holds these automata of the user's.
    Holds(String, Vec<String>),
    /// Another document has its name, so it is open under this one.
    Namesake(String, String),
    /// It answers an exercise that has not been opened here.
    UnknownExercise(String),
    /// A dropped team is in the cup already.
    TeamKnown(String),
    /// A dropped team and the one of this name were saved from one document.
    TeamTwice(String, String),
    /// A team's text has errors. With whether an earlier text plays in its place.
    TeamBroken(String, bool),
    /// A zip has another team for each of these students, which takes the earlier one's place.
    TeamsReplaced(String, Vec<String>),
    /// A zip has brought a class's teams.
    Class(String, Arc<Entrants>),
    Loaded(String, Purpose),
    /// It has errors, and waits in the studio.
    ToMend(String),
    Reloaded(String),
    Saved(String),
    Link(Handed),
    ChangedOutside(String),
    /// It has changes from an earlier visit that its file lacks.
    DraftRestored(String),
    /// Its unsaved text is now the document of that name.
    SetAside(String, String),
    /// It is saved work, which has brought so many files. Where both sides had changed a text,
    /// one version is now the document of one of these names.
    WorkOpened(String, usize, Vec<String>),
    /// So many files are only in a browser, which may forget them.
    MuchToLose(usize),
    /// A quest that could not be read was moved there.
    QuestSetAside(String),
    /// The command has worded it already.
    Worded(String),
}

/// How much a notice matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// It stays until it is closed, or mended.
    Error,
    /// It stays too.
    Warning,
    /// It stays, since it has something to take.
    Gift,
    /// It goes by itself.
    News,
}

impl Notice {
    /// What the sender of a replay is told, unless it has no automaton of theirs.
    pub fn of_shared(path: &str, shared: Shared) -> Option<Self> {
        (!shared.automata.is_empty()).then(|| Self::Holds(path.to_owned(), shared.automata))
    }

    /// How much it matters.
    pub fn tone(&self) -> Tone {
        match self {
            Self::Failed(_) => Tone::Error,
            Self::Loaded(..) | Self::Reloaded(_) | Self::Saved(_) | Self::TeamKnown(_) => {
                Tone::News
            }
            Self::WorkOpened(_, _, copies) if copies.is_empty() => Tone::News,
            Self::MuchToLose(_) => Tone::Gift,
            Self::Link(link) if link.is_copied => Tone::Gift,
            Self::Class(_, class) if class.absent.is_empty() && class.warnings.is_empty() => {
                Tone::News
            }
            _ => Tone::Warning,
        }
    }

    fn subject(&self) -> &str {
        match self {
            Self::Failed(fault) => &fault.path,
            Self::Warnings(source, _) => &source.name,
            Self::Link(_) => "",
            Self::MuchToLose(_) => SavedWork::NAME,
            Self::GhostsFilledIn(path, _)
            | Self::TooMany(path)
            | Self::NoSpell(path)
            | Self::TeamRead(path, _)
            | Self::ReplayDiffers(path)
            | Self::RosterElsewhere(path)
            | Self::Holds(path, _)
            | Self::Namesake(path, _)
            | Self::UnknownExercise(path)
            | Self::TeamKnown(path)
            | Self::TeamTwice(path, _)
            | Self::TeamBroken(path, _)
            | Self::TeamsReplaced(path, _)
            | Self::Class(path, ..)
            | Self::Loaded(path, _)
            | Self::ToMend(path)
            | Self::Reloaded(path)
            | Self::Saved(path)
            | Self::ChangedOutside(path)
            | Self::DraftRestored(path)
            | Self::SetAside(_, path)
            | Self::WorkOpened(path, ..)
            | Self::QuestSetAside(path)
            | Self::Worded(path) => path,
        }
    }

    /// Whether it says that something was not kept, which no other file puts right.
    fn tells_of_loss(&self) -> bool {
        let Self::Failed(fault) = self else { return false };
        matches!(*fault.cause, Cause::Unwritable(_) | Cause::Damaged(_) | Cause::Newer)
    }
}

/// The notices on show, the oldest first, each with its age in seconds.
#[derive(Debug, Default)]
pub struct Notices(Vec<(Notice, f32)>);

impl Notices {
    /// Shows a notice, in the place of one of the same kind about the same file.
    pub fn add(&mut self, notice: Notice) {
        self.0.retain(|(old, _)| {
            discriminant(old) != discriminant(&notice) || old.subject() != notice.subject()
        });
        self.0.push((notice, 0.0));
    }

    /// The value, or nothing and an error on show.
    pub fn unless_failed<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.add(Notice::Failed(fault))).ok()
    }

    /// The notices on show, the oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Notice> {
        self.0.iter().map(|(notice, _)| notice)
    }

    /// The one that most needs an answer: the oldest error, or else the oldest warning.
    pub fn first_waiting(&self) -> Option<&Notice> {
        self.first_waiting_place().map(|place| &self.0[place].0)
    }

    fn first_waiting_place(&self) -> Option<usize> {
        let tones = self.iter().map(Notice::tone).zip(0..);
        tones.filter(|&(tone, _)| tone != Tone::News).min().map(|(_, place)| place)
    }

    /// Closes the [first that waits](Self::first_waiting).
    pub fn close_first(&mut self) {
        if let Some(place) = self.first_waiting_place() {
            self.0.remove(place);
        }
    }

    /// Closes them all.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Closes those about a file, which has changed.
    pub(crate) fn withdraw(&mut self, path: &str) {
        self.0.retain(|(notice, _)| notice.subject() != path);
    }

    /// Closes those about the files that were tried before this one.
    pub(crate) fn move_on_to(&mut self, path: &str) {
        self.withdraw(path);
        self.0.retain(|(notice, age)| *age < TOGETHER_SECONDS || notice.tells_of_loss());
    }

    pub(crate) fn age(&mut self, seconds: f32) {
        self.0.retain_mut(|(notice, age)| {
            *age += seconds;
            notice.tone() != Tone::News || *age < NEWS_SECONDS
        });
    }
}

impl Extend<Notice> for Notices {
    fn extend<T: IntoIterator<Item = Notice>>(&mut self, notices: T) {
        notices.into_iter().for_each(|notice| self.add(notice));
    }
}
