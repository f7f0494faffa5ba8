//! A person's faults: ghosts are seen late, the look ahead is short, and turns are missed.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::threats::Sighting;
use crate::actor::dice::{Dice, LevelSeed, Stream};
use crate::maze::Maze;
use crate::time::Tick;

/// How well the autopilot plays. Recordings store these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pilot {
    /// As a newcomer.
    Novice,
    /// As somebody who has played ten games.
    Regular,
    /// With no fault.
    #[default]
    Autopilot,
}

impl Pilot {
    /// Each, by the name that users give it.
    pub const NAMED: [(&str, Self); 3] =
        [("novice", Self::Novice), ("regular", Self::Regular), ("autopilot", Self::Autopilot)];

    /// What users call it.
    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub(super) fn faults(self) -> Option<Faults> {
        match self {
            Self::Novice => Some(Faults { delay: 18, foresight: 3, missed_turns: 22 }),
            Self::Regular => Some(Faults { delay: 12, foresight: 6, missed_turns: 3 }),
            Self::Autopilot => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Faults {
    /// In ticks.
    delay: Tick,
    /// In ghosts' steps.
    pub foresight: u32,
    /// Per cent.
    missed_turns: u32,
}

/// What a person has seen in this life, and their dice.
#[derive(Clone, Debug)]
pub(super) struct Person {
    /// The ghosts at each of the latest choices, the oldest first.
    glances: VecDeque<(Tick, Vec<Sighting>)>,
    dice: Dice,
    /// Some freeze the ghost that corners them, and others hide from it.
    pub likes_to_freeze: bool,
}

impl Person {
    pub fn new(seed: u64, now: Tick) -> Self {
        Self {
            glances: VecDeque::new(),
            dice: LevelSeed::new(seed, now).dice(Stream::Pilot),
            likes_to_freeze: LevelSeed::new(seed, Tick::MAX).dice(Stream::Pilot).below(2) == 0,
        }
    }

    /// Where the ghosts seem to be: where they were a moment ago, had they kept going.
    pub fn see(&mut self, maze: &Maze, now: Tick, faults: Faults) -> Vec<Sighting> {
        self.glances.push_back((now, Sighting::all(maze, now).collect()));
        // Glances are a step apart, so the delay is right on average.
        let delay = faults.delay - 4 + self.dice.below(8);
        while self.glances.get(1).is_some_and(|next| next.0 + delay <= now + 4) {
            self.glances.pop_front();
        }
        let (then, ghosts) = &self.glances[0];
        ghosts.iter().map(|ghost| ghost.after(now - then, maze)).collect()
    }

    pub fn misses_turn(&mut self, faults: Faults) -> bool {
        self.dice.below(100) < faults.missed_turns
    }
}
