//! From the folders, zips and files on the command line to students.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use popwizz_course::class::{Item, Pile, Student, students, unpack};
use popwizz_text::{Language, t};
use walkdir::{DirEntry, WalkDir};

use crate::failure::{Failure, Outcome};
use crate::{files, output};

/// A class's zip is held in memory, packed.
const MAX_ZIP_MEBIBYTES: u64 = 2048;

pub fn is_zip(path: &Path) -> bool {
    path.is_file() && files::has_extension(path, "zip")
}

fn item(path: PathBuf, name: &Path) -> Item {
    let modified = path.metadata().and_then(|found| found.modified()).ok();
    let seconds = modified.and_then(|it| it.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    Item::new(&name.to_string_lossy(), seconds.as_secs(), move |most| {
        let mut bytes = Vec::new();
        File::open(&path)?.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
    })
}

fn walk(folder: &Path, ours: &[PathBuf]) -> Vec<Item> {
    let is_theirs = |entry: &DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        entry.depth() == 0 || !is_hidden && !ours.contains(&files::resolved(entry.path()))
    };
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let found = entries.into_iter().filter_entry(is_theirs).filter_map(|entry| {
        let path = match entry {
            Ok(entry) if entry.file_type().is_file() => entry.into_path(),
            Ok(entry) if entry.depth() == 1 && entry.file_type().is_dir() => {
                return Some(Item::folder(&entry.file_name().to_string_lossy()));
            }
            Ok(_) => return None,
            Err(error) => error.io_error().and(error.path())?.to_owned(),
        };
        Some(item(path.clone(), path.strip_prefix(folder).ok()?))
    });
    found.collect()
}

/// Everybody who has handed something in. `ours` are the teacher's own files and folders, which may
/// lie among theirs.
pub fn gather(paths: &[&PathBuf], ours: &[&PathBuf], language: Language) -> Outcome<Vec<Student>> {
    let ours = Vec::from_iter(ours.iter().map(|path| files::resolved(path)));
    let pile = |&path: &&PathBuf| -> Outcome<Pile> {
        let found = path.metadata().map_err(|error| files::unreadable(path, &error))?;
        let name = PathBuf::from(files::resolved(path).file_name().unwrap_or_default());
        let held = match is_zip(path) {
            true => unpack(files::read(path, MAX_ZIP_MEBIBYTES)?),
            false => found.is_dir().then(|| walk(path, &ours)),
        };
        // Among several, it may be one student's, which spoils only that row.
        if is_zip(path) && held.is_none() && paths.len() == 1 {
            return Err(Failure::Refused(t!(
                language,
                "class-not-a-zip",
                path = output::name(path)
            )));
        }
        let (holds_files, items) =
            (held.is_some(), held.unwrap_or_else(|| vec![item(path.clone(), &name)]));
        Ok(Pile { name: name.to_string_lossy().into_owned(), items, holds_files })
    };
    let students = students(paths.iter().map(pile).collect::<Outcome<_>>()?);
    if students.is_empty() {
        Err(Failure::Refused(t!(language, "class-empty")))
    } else {
        Ok(students)
    }
}
