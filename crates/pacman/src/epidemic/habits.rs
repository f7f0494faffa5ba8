//! How a maze was played, as the virus sees it.

use serde::{Deserialize, Serialize};

/// Something that a player does, which a gene answers. Each says what is counted of it in a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// The times that he hid.
    Hiding,
    /// The ghosts that he paralysed.
    Freezing,
    /// The big pacgums that he ate with half of the maze done.
    Saving,
    /// The ghosts that he ate.
    Chasing,
    /// The times that he crossed an edge.
    Tunnels,
    /// The forks at which he went straight on.
    Straights,
    /// The times that he turned back.
    UTurns,
    /// His steps with nothing to eat, for the last tenth of the pacgums.
    Leftovers,
    /// The pacgums that he took beside a ghost.
    Daring,
    /// His steps on his own trail.
    Retracing,
    /// The seconds that he stood still, in sight.
    Waiting,
    /// The most pacgums that he ate in a row.
    Greed,
}

impl Habit {
    /// Each habit, by the name that a genes file gives it.
    pub const NAMED: [(&str, Self); 12] = [
        ("hiding", Self::Hiding),
        ("freezing", Self::Freezing),
        ("saving", Self::Saving),
        ("chasing", Self::Chasing),
        ("tunnels", Self::Tunnels),
        ("straights", Self::Straights),
        ("u-turns", Self::UTurns),
        ("leftovers", Self::Leftovers),
        ("daring", Self::Daring),
        ("retracing", Self::Retracing),
        ("waiting", Self::Waiting),
        ("greed", Self::Greed),
    ];
}

/// The count of each habit in one maze.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Habits([u32; Habit::NAMED.len()]);

impl std::ops::Index<Habit> for Habits {
    type Output = u32;
    fn index(&self, habit: Habit) -> &u32 {
        &self.0[habit as usize]
    }
}

impl std::ops::IndexMut<Habit> for Habits {
    fn index_mut(&mut self, habit: Habit) -> &mut u32 {
        &mut self.0[habit as usize]
    }
}
