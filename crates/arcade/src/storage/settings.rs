//! The player's choices.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Shelf, Stored};
use crate::assignments::Progress;

/// The player's choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The code of the language. `None` follows the system.
    pub language: Option<String>,
    /// Whether the sound is off.
    pub muted: bool,
    /// The best score in each of five lessons, from before they had tests.
    pub(crate) lessons: BTreeMap<String, u64>,
    /// In each lesson and exercise.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) progress: BTreeMap<String, Progress>,
    /// The steps by which the window is enlarged, or shrunk if negative.
    pub zoom: i8,
    /// The draft that the studio opens on.
    pub(crate) document: Option<String>,
    /// The hints that the player has had.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) hints: BTreeSet<String>,
    /// The ladder's rivals that the player has beaten.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) beaten: BTreeSet<String>,
}

impl Stored for Settings {
    const SHELF: Shelf = Shelf::Settings;
}
