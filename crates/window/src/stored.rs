//! What the window keeps on its shelves.

use std::collections::BTreeMap;

use popwizz_arcade::Scores;
use popwizz_text::{Language, kept};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Host, Shelf};

/// What is kept on a shelf.
pub trait Stored: Default + Serialize + DeserializeOwned {
    /// Which shelf.
    const SHELF: Shelf;
}

impl Stored for Scores {
    const SHELF: Shelf = Shelf::Scores;
}

/// The player's choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Whether the sound is off.
    pub muted: bool,
    /// The best score in each lesson.
    pub lessons: BTreeMap<String, u64>,
}

impl Stored for Settings {
    const SHELF: Shelf = Shelf::Settings;
}

/// The studio's text for what has no file of its own, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts {
    pub drafts: BTreeMap<String, String>,
}

impl Stored for Drafts {
    const SHELF: Shelf = Shelf::Drafts;
}

/// What a shelf holds, or the default if it is empty.
pub fn load<T: Stored>(host: &mut dyn Host, language: Language) -> Result<T, String> {
    kept::read(host.load(T::SHELF)?, &host.location(T::SHELF), language)
}

/// Changes what a shelf holds. One that cannot be read is left as it is.
pub fn update<T: Stored>(
    host: &mut dyn Host,
    language: Language,
    mut change: impl FnMut(&mut T),
) -> Result<(), String> {
    let path = host.location(T::SHELF);
    host.update(T::SHELF, &mut |bytes| {
        let mut content = kept::read(bytes, &path, language)?;
        change(&mut content);
        Ok(kept::write(&content))
    })
}
