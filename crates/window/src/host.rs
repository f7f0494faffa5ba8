//! What the window needs of the world outside it. No call waits for the user.

use egui::DroppedFileHandle;
use popwizz_quest::Game as Quest;
use popwizz_text::quest::save_error;
use popwizz_text::{Language, decode};

use crate::Sound;

/// What the window keeps between runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Shelf {
    Scores,
    Settings,
    /// The studio's text, for the lessons and the built-in files.
    Drafts,
    LastGame,
    Quest,
    UnreadableQuest,
}

impl Shelf {
    /// The name that it is kept under.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Scores => popwizz_text::kept::SCORES,
            Self::Settings => "settings.json",
            Self::Drafts => "drafts.json",
            Self::LastGame => popwizz_text::kept::LAST_GAME,
            Self::Quest => "quest.json",
            Self::UnreadableQuest => "quest.json.unreadable",
        }
    }
}

/// What a file is opened as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Purpose {
    /// It was dropped on the window: its name and its content say what it is.
    Any,
    Ghosts,
    Bots,
    Spells,
    Player,
    Maze,
    World,
    Rules,
    Replay,
    Roster,
}

impl Purpose {
    /// The extensions that such a file usually has.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Any => &["gal", "txt", "lay", "toml", "replay"],
            Self::Ghosts | Self::Bots | Self::Spells | Self::Player => &["gal"],
            Self::Maze | Self::World => &["txt", "lay"],
            Self::Rules => &["toml"],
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
    /// [`Host::export`] wrote this file.
    Exported(File),
    /// Something went wrong, in the user's language.
    Failed(String),
}

/// Why a file was not overwritten.
#[derive(Clone, Debug)]
pub enum Unwritten {
    /// It no longer holds what was expected, but this.
    Changed(String),
    /// Something went wrong, in the user's language.
    Failed(String),
}

/// Turns a shelf's content, if it has any, into its new content.
pub type Change<'a> = &'a mut dyn FnMut(Option<Vec<u8>>) -> Result<Vec<u8>, String>;

/// Files, storage, dialogs and sound. Errors are messages in the language last set.
pub trait Host {
    /// Sets the language of errors.
    fn set_language(&mut self, language: Language);
    /// A seed for a new game.
    fn fresh_seed(&mut self) -> u64;
    /// Where a shelf is, for messages.
    fn location(&self, shelf: Shelf) -> String;
    /// A shelf's content, if it has any.
    fn load(&mut self, shelf: Shelf) -> Result<Option<Vec<u8>>, String>;
    /// Changes a shelf, atomically even if another window does so too.
    fn update(&mut self, shelf: Shelf, change: Change) -> Result<(), String>;
    /// Loads the quest, runs a command on it and saves it, as one step. Gives it afterwards.
    fn quest(
        &mut self,
        command: &mut dyn FnMut(&mut Quest),
        language: Language,
    ) -> Result<Quest, String> {
        let (path, mut game) = (self.location(Shelf::Quest), Quest::new(self.fresh_seed()));
        self.update(Shelf::Quest, &mut |saved| {
            if let Some(bytes) = saved {
                game = Quest::from_save(&decode(&bytes).text)
                    .map_err(|error| save_error(&path, &error, language))?;
            }
            command(&mut game);
            Ok(game.to_save().into_bytes())
        })?;
        Ok(game)
    }
    /// Starts a new quest. A save that cannot be read is put aside first, at the place given back.
    fn start_quest(&mut self, language: Language) -> Result<(Quest, Option<String>), String> {
        let seed = self.fresh_seed();
        if let Ok(game) = self.quest(&mut |game| game.start(seed), language) {
            return Ok((game, None));
        }
        let (game, old) = (Quest::new(seed), self.load(Shelf::Quest)?.unwrap_or_default());
        self.update(Shelf::UnreadableQuest, &mut |_| Ok(old.clone()))?;
        self.update(Shelf::Quest, &mut |_| Ok(game.to_save().into_bytes()))?;
        Ok((game, Some(self.location(Shelf::UnreadableQuest))))
    }
    /// Asks the user for a file.
    fn pick(&mut self, purpose: Purpose);
    /// Reads a file that was dropped on the window.
    fn open_dropped(&mut self, file: DroppedFileHandle);
    /// Asks the user where to put a new file.
    fn export(&mut self, name: &str, bytes: Vec<u8>);
    /// Reports this file's changes from now on. False if the host cannot reach files by path.
    fn watch(&mut self, path: &str) -> bool;
    /// Replaces a watched file's text, unless it no longer holds `expected`.
    fn overwrite(&mut self, path: &str, expected: &str, text: &str) -> Result<(), Unwritten>;
    /// Plays a sound, if it can.
    fn play(&mut self, sound: Sound);
    /// The next answer, if one has come.
    fn poll(&mut self) -> Option<News>;
}
