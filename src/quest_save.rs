//! The quest's save on disk, shared by every front end: load, run and save, under one lock.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use popwizz_quest::Game;
use popwizz_text::quest::save_error;
use popwizz_text::{Language, decode, t};

use crate::failure::{Failure, Outcome};
use crate::{files, seed};

const MAX_MEBIBYTES: u64 = 1;
/// Locking the save itself would protect nothing, since it is replaced. This file never is.
const LOCK: &str = ".lock";
/// A copy of what was last written, to go back to if the save is spoilt.
const LAST_GOOD: &str = ".last-good";

/// Where a game is kept, and the language of the errors about it.
pub struct QuestSave {
    path: PathBuf,
    language: Language,
}

impl QuestSave {
    /// The save at `path`, or the usual one.
    pub fn at(path: Option<PathBuf>, language: Language) -> Outcome<Self> {
        let path = match path {
            Some(path) => path,
            None => files::home(language)?.join("quest.json"),
        };
        Ok(Self { path, language })
    }

    /// The game, or `None` if none was ever saved. Reading needs no lock.
    pub fn load(&self) -> Outcome<Option<Game>> {
        if self.path.try_exists().is_ok_and(|exists| !exists) {
            return Ok(None);
        }
        self.read(&self.path).map(Some)
    }

    /// Runs `command` on the saved game, or on a new one, and saves the game if it changed.
    /// Gives the game afterwards, and what `command` answered.
    pub fn update<T>(&self, command: impl FnOnce(&mut Game) -> T) -> Outcome<(Game, T)> {
        let _lock = self.lock()?;
        let before = self.load()?.unwrap_or_else(|| Game::new(seed::fresh()));
        let mut game = before.clone();
        let answer = command(&mut game);
        if game != before {
            self.write(&game)?;
        }
        Ok((game, answer))
    }

    /// Starts a new game. A save that cannot be read is moved aside, to the path given back.
    pub fn start(&self, seed: u64) -> Outcome<(Game, Option<PathBuf>)> {
        let _lock = self.lock()?;
        let (earlier, aside) = match self.load() {
            Ok(game) => (game, None),
            // The copy still has the name and the best score.
            Err(_) if self.path.is_file() => (self.last_good(), Some(self.move_aside()?)),
            Err(failure) => return Err(failure),
        };
        let mut game = earlier.unwrap_or_else(|| Game::new(seed));
        game.start(seed);
        self.write(&game).inspect_err(|_| {
            // Should this fail too, the old save is still whole under its other name.
            let _ = aside.as_ref().map(|aside| fs::rename(aside, &self.path));
        })?;
        Ok((game, aside))
    }

    fn read(&self, path: &Path) -> Outcome<Game> {
        let language = self.language;
        let bytes = files::read(path, MAX_MEBIBYTES, language)?;
        Game::from_save(&decode(&bytes).text).map_err(|error| {
            let mut lines = vec![save_error(&path.display().to_string(), &error, language)];
            lines.push(t!(language, "quest-save-left"));
            if path == self.path && self.last_good().is_some() {
                let copy = self.beside(LAST_GOOD).display().to_string();
                lines.push(t!(language, "quest-save-copy", file = copy));
            }
            Failure::Refused(lines.join("\n"))
        })
    }

    fn last_good(&self) -> Option<Game> {
        self.read(&self.beside(LAST_GOOD)).ok()
    }

    fn write(&self, game: &Game) -> Outcome {
        files::replace(&self.path, game.to_save().as_bytes(), self.language)?;
        // The game is saved, so the copy is not worth an error or a flush, which overwriting
        // would force on some file systems.
        let copy = self.beside(LAST_GOOD);
        let _ = fs::remove_file(&copy);
        let _ = fs::copy(&self.path, &copy);
        Ok(())
    }

    fn move_aside(&self) -> Outcome<PathBuf> {
        let mut names = (1..).map(|number| self.beside(&format!(".unreadable-{number}")));
        let aside = names.find(|name| name.symlink_metadata().is_err()).expect("numbers go on");
        fs::rename(&self.path, &aside)
            .map_err(|error| files::unwritable(&aside, &error, self.language))?;
        Ok(aside)
    }

    /// Waits for other commands to finish. Dropping the file lets the next one in.
    fn lock(&self) -> Outcome<File> {
        let lock = || {
            if self.path.exists() && !self.path.is_file() {
                return Err(std::io::Error::other(t!(self.language, "quest-save-not-a-file")));
            }
            files::lock(&self.beside(LOCK))
        };
        lock().map_err(|error| files::unwritable(&self.path, &error, self.language))
    }

    /// A file next to the save. Every link to one save gives the same.
    fn beside(&self, suffix: &str) -> PathBuf {
        let target = self.path.is_symlink().then(|| self.path.canonicalize().ok()).flatten();
        let mut path = target.unwrap_or_else(|| self.path.clone()).into_os_string();
        path.push(suffix);
        path.into()
    }
}
