//! What earns a medal.

use popwizz_pacman::Tick;
use serde::{Deserialize, Serialize};

/// What an answer takes, or may take for a medal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// As `gal check` counts them.
    pub transitions: Option<u32>,
    /// Over the visible tests that ask for every pacgum, the sum of each one's slowest game.
    pub ticks: Option<Tick>,
}

impl Effort {
    /// The least of each.
    #[must_use]
    pub fn best(self, other: Self) -> Self {
        let least = |a: Option<u32>, b| a.into_iter().chain(b).min();
        Self {
            transitions: least(self.transitions, other.transitions),
            ticks: least(self.ticks, other.ticks),
        }
    }

    /// For transitions and for ticks: whether it is within the par, if there is one.
    pub fn medals(self, par: Self) -> [Option<bool>; 2] {
        [(self.transitions, par.transitions), (self.ticks, par.ticks)]
            .map(|(taken, par)| par.map(|par| taken.is_some_and(|taken| taken <= par)))
    }
}
