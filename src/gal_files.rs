//! Finding the GAL files of a folder.

use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use popwizz_arcade::{Cause, Fault};
use popwizz_text::{Language, printable, t};
use walkdir::{DirEntry, WalkDir};

use crate::{files, output};

/// The skipped files that a notice names.
const LISTED: usize = 8;

pub fn is_gal(path: &Path) -> bool {
    files::has_extension(path, "gal")
}

/// A folder's GAL files, by name, and what could not be read; a notice names the other files. Folders
/// within it count too, since course platforms give each student one.
pub fn within(folder: &Path, language: Language) -> Vec<Result<PathBuf, Fault>> {
    let is_visible = |item: &DirEntry| {
        item.depth() == 0 || !item.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let (mut found, mut skipped) = (Vec::new(), Vec::new());
    for item in walk.into_iter().filter_entry(is_visible) {
        match item {
            Ok(item) if item.file_type().is_dir() => {}
            Ok(item) if item.file_type().is_file() && is_gal(item.path()) => {
                found.push(Ok(item.into_path()));
            }
            Ok(item) => skipped.push(printable(&label(item.path()))),
            Err(error) => {
                let path = label(error.path().unwrap_or(folder));
                // A link to a folder above has no such error, and leads to nothing new.
                let fault = |error: &io::Error| Err(files::unreadable(path.as_ref(), error));
                found.extend(error.io_error().map(fault));
            }
        }
    }
    if skipped.len() > LISTED {
        skipped.splice(LISTED.., ["…".to_owned()]);
    }
    if !skipped.is_empty() {
        output::notice(&t!(language, "folder-skipped", names = skipped.join(", ")));
    }
    if !found.iter().any(Result::is_ok) {
        found.push(Err(Cause::NoGalFile.at(label(folder))));
    }
    found
}

/// A path as it is shown: the same on every system, and with or without `./`.
pub fn label(path: &Path) -> String {
    let short = path.strip_prefix(".").ok().filter(|rest| !rest.as_os_str().is_empty());
    let short = short.unwrap_or(path);
    // Names that are not Unicode are escaped, so that two of them never become one.
    let text = short.to_str().map_or_else(|| format!("{short:?}"), str::to_owned);
    text.replace(MAIN_SEPARATOR, "/")
}
