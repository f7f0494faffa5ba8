//! The files that the window and the terminal both keep in Popwizz's folder.

use std::path::Path;

use popwizz_pacman::MAX_REPLAY_MEBIBYTES;
use popwizz_text::Language;

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::game_options::MAX_MEBIBYTES;

/// A file's bytes, within the limit for its kind.
pub fn read_file(path: &Path, language: Language) -> Outcome<Vec<u8>> {
    let is_replay = path.extension().is_some_and(|extension| extension == "replay");
    files::read(path, if is_replay { MAX_REPLAY_MEBIBYTES } else { MAX_MEBIBYTES }, language)
}

/// Where the shelf of that name is, for messages.
pub fn location(name: &str, language: Language) -> String {
    files::home(language).unwrap_or_default().join(name).display().to_string()
}

/// A shelf's content, if it has any.
pub fn read(name: &str, language: Language) -> Outcome<Option<Vec<u8>>> {
    let path = files::home(language)?.join(name);
    match path.try_exists() {
        Ok(false) => Ok(None),
        _ => read_file(&path, language).map(Some),
    }
}

/// Changes a shelf, atomically even if another game does so too.
pub fn update(
    name: &str,
    change: impl FnOnce(Option<Vec<u8>>) -> Result<Vec<u8>, String>,
    language: Language,
) -> Outcome {
    let path = files::home(language)?.join(name);
    let _lock = files::lock(&path.with_file_name("window.lock"))
        .map_err(|error| files::unwritable(&path, &error, language))?;
    files::replace(&path, &change(read(name, language)?).map_err(Failure::Refused)?, language)
}
