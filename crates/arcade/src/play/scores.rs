//! The tables of best scores, and the genes that the player has met.

use std::collections::BTreeSet;

use popwizz_pacman::{Difficulty, Game, Gene, Outcome};
use serde::{Deserialize, Serialize};

use crate::core::challenge::Challenge;
use crate::core::id::Id;
use crate::core::storage::{Shelf, Stored};

/// The scores that are kept in each table.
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
    /// The endless game has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_won: bool,
}

impl Score {
    pub(crate) fn of(game: &Game, id: Id) -> Self {
        Self {
            score: game.score(),
            level: game.level(),
            seed: game.seed(),
            game: Some(id),
            difficulty: game.setup().epidemic().map(|epidemic| epidemic.difficulty),
            is_won: game.outcome() == Some(Outcome::Won),
        }
    }

    fn is_of(&self, challenge: Challenge) -> bool {
        (self.seed, self.difficulty) == (challenge.seed, Some(challenge.difficulty))
    }
}

impl Stored for Scores {
    const SHELF: Shelf = Shelf::Scores;
    const VERSION: u32 = 3;
}

/// What the player has achieved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// Those of every table, the highest first.
    pub scores: Vec<Score>,
    /// The best of the latest daily run that was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Score>,
    /// The names of the built-in genes that were met.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) genes: BTreeSet<String>,
}

impl Scores {
    /// The tables: a run's difficulties, then the endless game.
    pub const TABLES: [Option<Difficulty>; 4] =
        [Some(Difficulty::Easy), Some(Difficulty::Normal), Some(Difficulty::Hard), None];

    /// The highest score of all, or 0.
    pub fn best(&self) -> u64 {
        self.scores.iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// One table, the highest first.
    pub fn table(&self, difficulty: Option<Difficulty>) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(move |entry| entry.difficulty == difficulty)
    }

    /// The highest score of one table.
    pub fn best_of(&self, difficulty: Option<Difficulty>) -> Option<u64> {
        self.table(difficulty).map(|entry| entry.score).max()
    }

    /// The best score of the daily run of that date.
    pub fn best_on(&self, date: u64) -> Option<u64> {
        self.daily.filter(|best| best.is_of(Challenge::daily(date))).map(|best| best.score)
    }

    /// Whether the player has met a built-in gene.
    pub fn has_met(&self, gene: &Gene) -> bool {
        self.genes.contains(gene.script.name())
    }

    /// Enters a score, unless its game is listed with a higher one. A game that version 1 listed
    /// is known by what it had reached `earlier`.
    pub(crate) fn enter(&mut self, mut entry: Score, earlier: Option<Score>, today: u64) {
        let is_its = |&other: &Score| other.game == entry.game || Some(other) == earlier;
        if let Some(place) = self.scores.iter().rposition(is_its) {
            let listed = Score { game: entry.game, ..self.scores.remove(place) };
            entry = if listed.score > entry.score { listed } else { entry };
        }
        if entry.is_of(Challenge::daily(today)) && self.best_on(today) < Some(entry.score) {
            self.daily = Some(entry);
        }
        self.scores.extend((entry.score > 0).then_some(entry));
        self.scores.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        let mut places = 0;
        self.scores.retain(|other| {
            places += usize::from(other.difficulty == entry.difficulty);
            other.difficulty != entry.difficulty || places <= PLACES
        });
    }

    /// A game's place in its table, from 1.
    pub(crate) fn place(&self, of: Score) -> Option<usize> {
        self.table(of.difficulty).position(|entry| entry.game == of.game).map(|index| index + 1)
    }
}
