//! The player's choices.

use std::collections::{BTreeMap, BTreeSet};

use popwizz_course::Effort;
use popwizz_pacman::Difficulty;
use serde::{Deserialize, Serialize};

use super::{Best, Shelf, Stored};
use crate::core::id::Id;

/// The best that the user has done in an exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The most tests that one answer has passed.
    pub passed: usize,
    /// The least that any answer took that passed them all.
    #[serde(flatten)]
    pub effort: Effort,
}

impl Progress {
    /// The best of both.
    #[must_use]
    pub(crate) fn with(self, other: Self) -> Self {
        Self { passed: self.passed.max(other.passed), effort: self.effort.best(other.effort) }
    }
}

/// The player's choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The code of the language. `None` follows the system.
    pub language: Option<String>,
    /// Whether the sound is off.
    pub muted: bool,
    /// Whether the music is off.
    pub no_music: bool,
    /// Whether motion is reduced. `None` follows the system.
    pub calm: Option<bool>,
    /// That of the next run.
    pub difficulty: Difficulty,
    /// The best score in each of five lessons, from before they had tests.
    pub(crate) lessons: BTreeMap<String, u64>,
    /// In each lesson and exercise.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) progress: BTreeMap<String, Progress>,
    /// The answers that have earned the most in each lesson and exercise.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) best: BTreeMap<String, Best>,
    /// The checksums of the texts and the drawings that are in a saved zip.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) saved: BTreeSet<String>,
    /// The steps by which the window is enlarged, or shrunk if negative.
    pub zoom: i8,
    /// The document that the studio opens on. Version 1 had its name.
    pub(crate) document: Option<Id>,
    /// The hints that the player has had.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) hints: BTreeSet<String>,
    /// The ladder's rivals that the player has beaten.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) beaten: BTreeSet<String>,
}

impl Stored for Settings {
    const SHELF: Shelf = Shelf::Settings;
    const VERSION: u32 = 3;
}
