//! The shelves that hold a JSON object with a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Shelf, Storage};
use crate::core::fault::{Cause, Fault};
use crate::core::load::decode;

/// What is kept on such a shelf.
pub trait Stored: Default + Serialize + DeserializeOwned {
    const SHELF: Shelf;
    /// The version that is written. The type must read every earlier one too.
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// Reads an object of that version, or of an earlier one.
pub fn from_json<T: DeserializeOwned>(path: &str, bytes: &[u8], latest: u32) -> Result<T, Fault> {
    let text = decode(bytes).text;
    let damaged = |error: serde_json::Error| Cause::Damaged(error.line()).at(path);
    if serde_json::from_str::<Versioned<()>>(&text).map_err(damaged)?.version > latest {
        return Err(Cause::Newer.at(path));
    }
    serde_json::from_str(&text).map_err(damaged)
}

/// An object, with its version.
pub fn to_json(content: impl Serialize, version: u32) -> Vec<u8> {
    let json = serde_json::to_string_pretty(&Versioned { version, content });
    (json.expect("a struct of plain data") + "\n").into_bytes()
}

/// What a shelf holds, or the default if it is empty.
pub fn load<T: Stored>(storage: &dyn Storage) -> Result<T, Fault> {
    let Some(bytes) = storage.read(T::SHELF)? else { return Ok(T::default()) };
    from_json(&storage.location(T::SHELF), &bytes, T::VERSION)
}

/// Changes what a shelf holds, even if another run does so too. One that cannot be read is left
/// as it is.
pub fn update<T: Stored, R>(
    storage: &dyn Storage,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R, Fault> {
    let _lock = storage.lock(T::SHELF)?;
    let mut content = load(storage)?;
    let answer = change(&mut content);
    storage.write(T::SHELF, &to_json(content, T::VERSION))?;
    Ok(answer)
}
