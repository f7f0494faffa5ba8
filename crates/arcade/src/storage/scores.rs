//! The table of best scores.

use popwizz_pacman::Game;
use serde::{Deserialize, Serialize};

use super::{Shelf, Stored};

/// The scores that are kept.
const PLACES: usize = 10;

/// One game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Score {
    pub score: u64,
    pub level: u32,
    pub seed: u64,
}

impl Score {
    pub(crate) fn of(game: &Game) -> Self {
        Self { score: game.score(), level: game.level(), seed: game.seed() }
    }
}

impl Stored for Scores {
    const SHELF: Shelf = Shelf::Scores;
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

    /// Enters a score in the place of the one that its game had reached `earlier`. Gives its rank.
    pub(crate) fn enter(&mut self, entry: Score, earlier: Option<Score>) -> Option<usize> {
        if let Some(place) = self.scores.iter().rposition(|&other| Some(other) == earlier) {
            self.scores.remove(place);
        }
        let ahead = self.scores.iter().filter(|other| other.score >= entry.score).count();
        if ahead >= PLACES || entry.score == 0 {
            return None;
        }
        self.scores.push(entry);
        self.scores.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        self.scores.truncate(PLACES);
        Some(ahead + 1)
    }
}
