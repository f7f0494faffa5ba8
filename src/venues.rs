//! From `--maze` and `--world` to the files that the seeds go round.

use std::path::{Path, PathBuf};

use popwizz_arcade::Purpose;
use popwizz_text::{Language, t};

use crate::failure::{Failure, Outcome};
use crate::{files, output};

/// Each is held in memory, with its tables of distances.
const MAX_VENUES: usize = 200;

/// The paths in order, with each folder replaced by its drawings.
pub fn expand(paths: &[PathBuf], language: Language) -> Outcome<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in paths {
        all.extend(if path.is_dir() { within(path, language)? } else { vec![path.clone()] });
    }
    if all.len() > MAX_VENUES {
        return Err(Failure::Refused(t!(language, "league-too-many-venues", limit = MAX_VENUES)));
    }
    Ok(all)
}

/// By name, so that every machine has the same order.
fn within(folder: &Path, language: Language) -> Outcome<Vec<PathBuf>> {
    let is_drawing = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default();
        let fits = |known: &&str| files::has_extension(path, known);
        !name.as_encoded_bytes().starts_with(b".") && Purpose::Maze.extensions().iter().any(fits)
    };
    let listed = folder.read_dir().and_then(|items| items.map(|item| Ok(item?.path())).collect());
    let mut found: Vec<PathBuf> = listed.map_err(|error| files::unreadable(folder, &error))?;
    found.retain(is_drawing);
    found.sort();
    match found.is_empty() {
        true => Err(Failure::Refused(t!(language, "league-no-venue", path = output::name(folder)))),
        false => Ok(found),
    }
}
