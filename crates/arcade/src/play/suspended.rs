//! The games to continue, as they are stored.

use popwizz_pacman::Tick;
use serde::{Deserialize, Serialize};

use super::Score;
use crate::core::challenge::Challenge;
use crate::core::fault::Fault;
use crate::core::id::Id;
use crate::core::storage::{self, Shelf, Storage, Stored};

const MOST_KEPT: usize = 5;

/// A game's ticks, then its commands: a briefing and a laboratory move it on in no time.
pub(super) type Progress = (Tick, usize);

/// What a game's recording does not say.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Suspended {
    pub reached: Score,
    #[serde(default)]
    pub ticks: Tick,
    #[serde(default)]
    pub commands: usize,
    /// Whether the player asked to keep it, rather than being interrupted.
    #[serde(default = "yes")]
    pub is_left: bool,
    pub ranked: bool,
    /// What it had entered among the scores before games had ids.
    pub entered: Option<Score>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    /// For each of its scripts, the document that holds it.
    pub documents: Vec<Option<Id>>,
}

fn yes() -> bool {
    true
}

impl Suspended {
    pub fn id(&self) -> Id {
        self.reached.game.unwrap_or_default()
    }

    pub fn progress(&self) -> Progress {
        (self.ticks, self.commands)
    }
}

/// The games to continue, the latest first.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct InPlay {
    games: Vec<Suspended>,
    /// The one game of version 1.
    #[serde(skip_serializing)]
    game: Option<Suspended>,
}

impl Stored for InPlay {
    const SHELF: Shelf = Shelf::GameInPlayNotes;
    const VERSION: u32 = 3;
}

impl InPlay {
    pub fn into_games(mut self) -> Vec<Suspended> {
        self.games.extend(self.game);
        self.games
    }

    /// Lists a game with its recording or, with none, takes it off the list. A game that another
    /// window has played further stays as it is. Gives the list.
    pub fn store(
        new: &Suspended,
        recording: Option<&[u8]>,
        storage: &dyn Storage,
    ) -> Result<Vec<Suspended>, Fault> {
        let mut dropped = Vec::new();
        let games = storage::update(storage, |stored: &mut Self| {
            stored.games.extend(stored.game.take());
            let games = &mut stored.games;
            let old = games.iter().find(|old| old.id() == new.id());
            let is_left = new.is_left || old.is_some_and(|old| old.is_left);
            if old.is_none_or(|old| old.progress() <= new.progress()) {
                if let Some(recording) = recording {
                    storage.write(Shelf::GameInPlay(new.id()), recording)?;
                }
                games.retain(|old| old.id() != new.id());
                match recording {
                    Some(_) => games.insert(0, Suspended { is_left, ..new.clone() }),
                    None => dropped.push(new.id()),
                }
            }
            // A game with no score is kept only alone. An interruption never takes the place of a
            // game that was left on purpose.
            while let Some(idle) =
                games.iter().rposition(|it| it.reached.score == 0).filter(|_| games.len() > 1)
            {
                dropped.push(games.remove(idle).id());
            }
            let worth = |&at: &usize| (games[at].is_left, at == 0, games[at].reached.score);
            let least = (0..games.len()).filter(|_| games.len() > MOST_KEPT).min_by_key(worth);
            dropped.extend(least.map(|at| games.remove(at).id()));
            Ok(games.clone())
        });
        let games = games.flatten()?;
        dropped.into_iter().for_each(|id| storage.remove(Shelf::GameInPlay(id)));
        Ok(games)
    }
}
