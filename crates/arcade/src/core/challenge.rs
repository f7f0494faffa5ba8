//! A run that is the same for whoever plays it.

use popwizz_pacman::Difficulty;
use serde::{Deserialize, Serialize};

use super::fault::{Cause, Fault};
use super::file::Purpose;
use super::link::{self, Link};

/// The built-in run on one seed. Links and games in play store these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Challenge {
    pub seed: u64,
    pub difficulty: Difficulty,
    /// A friend's score. The daily run has none.
    pub to_beat: Option<u64>,
}

impl Challenge {
    /// The run of a date, as [`Host::today`](crate::Host::today) gives it.
    pub fn daily(date: u64) -> Self {
        Self { seed: date, difficulty: Difficulty::Normal, to_beat: None }
    }

    /// What to send to a friend.
    pub fn link(self) -> Link {
        Link::new(Purpose::Challenge, "", serde_json::to_vec(&self).expect("it is plain data"))
    }

    /// What a link of that kind holds.
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        serde_json::from_slice(bytes).map_err(|_| Cause::BrokenLink.at(link::PATH))
    }
}
