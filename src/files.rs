//! Reading and writing users' files, with faults that name the path and the cause.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use popwizz_arcade::load::{self, MAX_MEBIBYTES};
use popwizz_arcade::{Cause, Fault, decode};
use popwizz_course::Course;
use tempfile::NamedTempFile;

const TEMPORARY_PREFIX: &str = ".popwizz-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// No write takes this long, so an older temporary file was left by a process that was killed.
const STALE_AFTER: Duration = Duration::from_secs(600);

/// What this command reads or will write. It is noted here, so that no command can forget an input.
static IN_USE: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Keeps every later output off that file.
pub fn note_use(path: &Path) {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
}

/// Whether it has been read or noted, under any name.
pub fn is_in_use(path: &Path) -> bool {
    let target = resolved(path);
    // Comparing opens both, which would wait for ever on a pipe.
    let is_same = |other: &PathBuf| match other.is_file() {
        true => same_file::is_same_file(path, other).unwrap_or(false),
        false => resolved(other) == target,
    };
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner).iter().any(is_same)
}

/// An input's bytes. No more than `mebibytes` is ever read, so an endless file is refused too.
pub fn read(path: &Path, mebibytes: u64) -> Result<Vec<u8>, Fault> {
    note_use(path);
    peek(path, mebibytes)
}

/// [Reads](read) a file without noting it as an input.
pub fn peek(path: &Path, mebibytes: u64) -> Result<Vec<u8>, Fault> {
    read_from(File::open(path).map_err(|error| unreadable(path, &error))?, path, mebibytes)
}

/// A file's bytes, or `None` if there is no such file.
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

/// A course, with the exercises that its text names.
pub fn course(path: &Path, text: &str) -> Result<Course, Fault> {
    load::course(&path.display().to_string(), text, |it| read_if_there(it.as_ref(), MAX_MEBIBYTES))
}

/// In any case, since Windows users have `BOT.GAL` too.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// The limit on a file that may be a replay or a text, in mebibytes.
pub fn limit_for(path: &Path) -> u64 {
    load::limit_for(&path.to_string_lossy())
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
/// A pipe or a device is written to instead.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let written = match fs::metadata(path) {
        Ok(found) if !found.is_file() => fs::write(path, bytes),
        found => swap_in(&resolved(path), bytes, found.ok()),
    };
    written.map_err(|error| unwritable(path, &error))
}

/// As [`replace`], for a new version of a user's own file: its other hard links get it too.
pub fn revise(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    if path.is_file() && hard_links(path).is_ok_and(|count| count > 1) {
        let overwrite = || {
            let mut file = File::options().write(true).open(path)?;
            file.write_all(bytes)?;
            file.set_len(bytes.len() as u64)?;
            file.sync_all()
        };
        return overwrite().map_err(|error| unwritable(path, &error));
    }
    replace(path, bytes)
}

#[cfg(unix)]
fn hard_links(path: &Path) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::nlink(&fs::metadata(path)?))
}

#[cfg(windows)]
fn hard_links(path: &Path) -> io::Result<u64> {
    Ok(winapi_util::file::information(File::open(path)?)?.number_of_links())
}

/// Fails if [`replace`] could not create a file there. It leaves nothing behind.
pub fn probe(path: &Path) -> Result<(), Fault> {
    let target = resolved(path);
    let folder = target.ancestors().skip(1).find(|folder| folder.exists());
    temporary_in(folder.unwrap_or(&target)).map(drop).map_err(|error| unwritable(path, &error))
}

/// The absolute path of a file that may not exist yet, with its symbolic links followed.
pub fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let through = |known: &Path| {
        let mut real = fs::canonicalize(known).ok()?;
        real.extend(path.strip_prefix(known).ok()?);
        Some(real)
    };
    path.ancestors().find_map(through).unwrap_or_else(|| path.clone())
}

fn swap_in(target: &Path, bytes: &[u8], old: Option<fs::Metadata>) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder)?;
    clear_stale_temporaries(folder);
    let (mut file, mut temporary) = temporary_in(folder)?.into_parts();
    // Not every user, nor every file system, can keep an owner and permissions.
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(&file, None, Some(old.gid())));
        }
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    // On Windows, `persist` fails while anybody reads the target, and this does not.
    fs::rename(&temporary, target)?;
    temporary.disable_cleanup(true);
    // It makes the new name durable, on systems that open folders.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// With the permissions of any new file, where `tempfile` would give it to its owner alone.
fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
    builder.make_in(folder, |path| File::create_new(path))
}

fn clear_stale_temporaries(folder: &Path) {
    let is_ours =
        |name: &str| name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX);
    let age = |item: &fs::DirEntry| item.metadata().ok()?.modified().ok()?.elapsed().ok();
    for item in fs::read_dir(folder).into_iter().flatten().flatten() {
        if item.file_name().to_str().is_some_and(is_ours) && age(&item) > Some(STALE_AFTER) {
            let _ = fs::remove_file(item.path());
        }
    }
}

/// Waits for the lock on a side file, which is never deleted. Dropping the file releases it.
pub fn lock(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    // Windows refuses to lock a file that is open only to append.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // Any other error means a file system with no locks, as NFS may be. Saves are still atomic.
    while file.lock().is_err_and(|error| error.kind() == ErrorKind::Interrupted) {}
    Ok(file)
}

/// The fault of a path that cannot be read.
pub fn unreadable(path: &Path, error: &io::Error) -> Fault {
    Cause::Unreadable(error.into()).at(path.display().to_string())
}

/// The fault of a path that cannot be written.
pub fn unwritable(path: &Path, error: &io::Error) -> Fault {
    Cause::Unwritable(error.into()).at(path.display().to_string())
}
