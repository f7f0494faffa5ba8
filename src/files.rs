//! Reading and writing users' files, with faults that name the path and the cause.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use popwizz_arcade::load::MAX_MEBIBYTES;
use popwizz_arcade::{Cause, Fault, decode};
use popwizz_pacman::MAX_REPLAY_MEBIBYTES;

/// A file's bytes. No more than `mebibytes` is ever read, so an endless file is refused too.
pub fn read(path: &Path, mebibytes: u64) -> Result<Vec<u8>, Fault> {
    read_from(File::open(path).map_err(|error| unreadable(path, &error))?, path, mebibytes)
}

/// The same, unless there is no such file.
pub fn read_if_there(path: &Path, mebibytes: u64) -> Result<Option<Vec<u8>>, Fault> {
    match path.try_exists() {
        Ok(false) => Ok(None),
        _ => read(path, mebibytes).map(Some),
    }
}

/// The text of one of a game's files.
pub fn read_text(path: &Path) -> Result<String, Fault> {
    Ok(decode(&read(path, MAX_MEBIBYTES)?).text)
}

/// The limit on a file that may be a replay or a text, in mebibytes.
pub fn limit_for(path: &Path) -> u64 {
    let is_replay = path.extension().is_some_and(|extension| extension == "replay");
    if is_replay { MAX_REPLAY_MEBIBYTES } else { MAX_MEBIBYTES }
}

/// As [`read`], from something already open, which messages call `path`.
pub fn read_from(source: impl Read, path: &Path, mebibytes: u64) -> Result<Vec<u8>, Fault> {
    let limit = mebibytes << 20;
    let mut bytes = Vec::new();
    let read = source.take(limit + 1).read_to_end(&mut bytes);
    if read.map_err(|error| unreadable(path, &error))? as u64 > limit {
        return Err(Cause::TooLarge(mebibytes).at(path.display().to_string()));
    }
    Ok(bytes)
}

/// Replaces a file, or creates it and its folder. A reader sees all of the old or all of the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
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
    write().map_err(|error| unwritable(path, &error))
}

/// Waits for the lock on a side file, which is never deleted. Dropping the file releases it.
pub fn lock(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::options().create(true).append(true).open(path)?;
    file.lock().map(|()| file)
}

/// The fault of a path that cannot be read.
pub fn unreadable(path: &Path, error: &io::Error) -> Fault {
    Cause::Unreadable(error.into()).at(path.display().to_string())
}

/// The fault of a path that cannot be written.
pub fn unwritable(path: &Path, error: &io::Error) -> Fault {
    Cause::Unwritable(error.into()).at(path.display().to_string())
}
