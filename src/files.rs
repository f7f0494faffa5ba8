//! Reading and writing users' files, with errors that name the path and the cause.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use popwizz_text::{Language, t};

use crate::failure::{Failure, Outcome, cause};

/// The folder for saves, scores and settings. It may not exist yet.
pub fn home(language: Language) -> Outcome<PathBuf> {
    if let Some(folder) = std::env::var_os("POPWIZZ_HOME").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let folders = etcetera::choose_base_strategy()
        .map_err(|_| Failure::Refused(t!(language, "no-home-folder")))?;
    Ok(folders.data_dir().join("popwizz"))
}

/// A file's bytes. No more than `mebibytes` is ever read, so an endless file is refused too.
pub fn read(path: &Path, mebibytes: u64, language: Language) -> Outcome<Vec<u8>> {
    let file = File::open(path).map_err(|error| unreadable(path, &error, language))?;
    read_from(file, path, mebibytes, language)
}

/// As [`read`], from something already open, which messages call `path`.
pub fn read_from(
    source: impl Read,
    path: &Path,
    mebibytes: u64,
    language: Language,
) -> Outcome<Vec<u8>> {
    let limit = mebibytes << 20;
    let mut bytes = Vec::new();
    let read = source.take(limit + 1).read_to_end(&mut bytes);
    if read.map_err(|error| unreadable(path, &error, language))? as u64 > limit {
        let path = path.display().to_string();
        let message = t!(language, "file-too-large", path = path, mebibytes = mebibytes);
        return Err(Failure::Refused(message));
    }
    Ok(bytes)
}

/// Replaces a file, or creates it and its folder. A reader sees all of the old or all of the new.
pub fn replace(path: &Path, bytes: &[u8], language: Language) -> Outcome {
    let write = || {
        // Renaming over a symbolic link would replace the link instead of its target.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if let Some(folder) = target.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| unwritable(path, &error, language))
}

/// Waits for the lock on a side file, which is never deleted. Dropping the file releases it.
pub fn lock(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::options().create(true).append(true).open(path)?;
    file.lock().map(|()| file)
}

/// The failure for a path that cannot be read.
pub fn unreadable(path: &Path, error: &io::Error, language: Language) -> Failure {
    path_failure("file-unreadable", path, error, language)
}

/// The failure for a path that cannot be written.
pub fn unwritable(path: &Path, error: &io::Error, language: Language) -> Failure {
    path_failure("file-unwritable", path, error, language)
}

fn path_failure(id: &str, path: &Path, error: &io::Error, language: Language) -> Failure {
    let path = path.display().to_string();
    Failure::Refused(t!(language, id, path = path, cause = cause(error, language)))
}
