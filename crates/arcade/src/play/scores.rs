//! The table of best scores.

use popwizz_pacman::Game;
use serde::{Deserialize, Serialize};

use crate::core::id::Id;
use crate::core::storage::{Shelf, Stored};

/// The scores that are kept.
const PLACES: usize = 10;

/// One game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Score {
    pub score: u64,
    pub level: u32,
    pub seed: u64,
    /// Version 1 did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Id>,
}

impl Score {
    pub(crate) fn of(game: &Game, id: Id) -> Self {
        Self { score: game.score(), level: game.level(), seed: game.seed(), game: Some(id) }
    }
}

impl Stored for Scores {
    const SHELF: Shelf = Shelf::Scores;
    const VERSION: u32 = 2;
}

/// The best scores, the highest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// The table.
    pub scores: Vec<Score>,
}

impl Scores {
    /// The highest score, or 0.
    pub fn best(&self) -> u64 {
        self.scores.iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// Enters a score, unless its game is listed with a higher one. A game that version 1 listed
    /// is known by what it had reached `earlier`.
    pub(crate) fn enter(&mut self, mut entry: Score, earlier: Option<Score>) {
        let is_its = |&other: &Score| other.game == entry.game || Some(other) == earlier;
        if let Some(place) = self.scores.iter().rposition(is_its) {
            let listed = Score { game: entry.game, ..self.scores.remove(place) };
            entry = if listed.score > entry.score { listed } else { entry };
        }
        self.scores.extend((entry.score > 0).then_some(entry));
        self.scores.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        self.scores.truncate(PLACES);
    }

    /// A game's place, from 1.
    pub(crate) fn place(&self, game: Id) -> Option<usize> {
        self.scores.iter().position(|entry| entry.game == Some(game)).map(|index| index + 1)
    }
}
