//! The arcade's shelves on a desktop: files in Popwizz's folder.

use std::fs;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use popwizz_arcade::{Cause, Fault, Lock, Shelf, Storage};

use crate::files;

const QUEST_MEBIBYTES: u64 = 1;

/// Popwizz's folder, which may not exist yet.
pub struct Folder {
    home: Option<PathBuf>,
    /// The quest's save, if it is somewhere else.
    quest: Option<PathBuf>,
}

impl Folder {
    pub fn new(quest: Option<PathBuf>) -> Self {
        let named = std::env::var_os("POPWIZZ_HOME").filter(|folder| !folder.is_empty());
        let usual = || Some(etcetera::choose_base_strategy().ok()?.data_dir().join("popwizz"));
        Self { home: named.map(PathBuf::from).or_else(usual), quest }
    }

    fn in_home(&self, name: &str) -> Result<PathBuf, Fault> {
        Ok(self.home.as_ref().ok_or_else(|| Cause::NoHome.at(name))?.join(name))
    }

    fn path(&self, shelf: Shelf) -> Result<PathBuf, Fault> {
        match (shelf, shelf.quest_suffix(), &self.quest) {
            (Shelf::Quest, _, Some(path)) => Ok(path.clone()),
            (Shelf::Quest, ..) | (_, None, _) => self.in_home(&shelf.file_name()),
            (_, Some(suffix), _) => self.beside_quest(&suffix),
        }
    }

    /// A file next to the save. Every link to one save gives the same.
    fn beside_quest(&self, suffix: &str) -> Result<PathBuf, Fault> {
        let save = self.path(Shelf::Quest)?;
        let target = save.is_symlink().then(|| save.canonicalize().ok()).flatten();
        let mut path = target.unwrap_or(save).into_os_string();
        path.push(suffix);
        Ok(path.into())
    }
}

impl Storage for Folder {
    fn location(&self, shelf: Shelf) -> String {
        self.path(shelf).map_or_else(|fault| fault.path, |path| path.display().to_string())
    }

    fn read(&self, shelf: Shelf) -> Result<Option<Vec<u8>>, Fault> {
        let path = self.path(shelf)?;
        let limit = shelf.quest_suffix().map_or(files::limit_for(&path), |_| QUEST_MEBIBYTES);
        files::read_if_there(&path, limit)
    }

    fn write(&self, shelf: Shelf, bytes: &[u8]) -> Result<(), Fault> {
        files::replace(&self.path(shelf)?, bytes)
    }

    fn remove(&self, shelf: Shelf) {
        let _ = self.path(shelf).map(fs::remove_file);
    }

    /// Locking a shelf itself would protect nothing, since it is replaced. A side file never is.
    fn lock(&self, shelf: Shelf) -> Result<Lock, Fault> {
        let path = self.path(shelf)?;
        if path.exists() && !path.is_file() {
            return Err(Cause::NotAFile.at(self.location(shelf)));
        }
        let side = match shelf {
            Shelf::Quest => self.beside_quest(".lock")?,
            _ => self.in_home("window.lock")?,
        };
        Ok(Box::new(files::lock(&side).map_err(|error| files::unwritable(&path, &error))?))
    }

    fn rename(&self, from: Shelf, to: Shelf) -> Result<(), Fault> {
        let to = self.path(to)?;
        fs::rename(self.path(from)?, &to).map_err(|error| files::unwritable(&to, &error))
    }

    /// It is not worth a flush either, which overwriting would force on some file systems.
    fn back_up(&self, from: Shelf, to: Shelf) {
        self.remove(to);
        if let (Ok(from), Ok(to)) = (self.path(from), self.path(to)) {
            let _ = fs::copy(from, to);
        }
    }
}
