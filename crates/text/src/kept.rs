//! The small JSON files that front ends keep, such as the scores. Each carries a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Language, decode, t};

/// The name of the file of best scores.
pub const SCORES: &str = "scores.json";
/// The name of the last game's recording, which is kept beside it.
pub const LAST_GAME: &str = "last-game.replay";

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// A file's content, or the default if there is no file.
pub fn read<T: Default + DeserializeOwned>(
    bytes: Option<Vec<u8>>,
    path: &str,
    language: Language,
) -> Result<T, String> {
    let Some(bytes) = bytes else { return Ok(T::default()) };
    let text = decode(&bytes).text;
    let damaged = |error: serde_json::Error| {
        t!(language, "stored-damaged", path = path, cause = error.to_string())
    };
    if serde_json::from_str::<Versioned<()>>(&text).map_err(damaged)?.version > VERSION {
        return Err(format!("{path}: {}", t!(language, "file-from-later-release")));
    }
    Ok(serde_json::from_str::<Versioned<T>>(&text).map_err(damaged)?.content)
}

/// The file for a struct.
pub fn write(content: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string_pretty(&Versioned { version: VERSION, content });
    (json.expect("a struct of plain data") + "\n").into_bytes()
}
