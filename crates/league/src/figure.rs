//! What can be measured of an entry's game.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::LeagueRole;

/// Something that explains a rank, or that entries can be ranked by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    /// What its [`LeagueRole`] rewards.
    #[default]
    Score,
    /// 100 if PacMan clears the maze, so that a mean is a percentage.
    Cleared,
    /// The lives that PacMan has left.
    Lives,
    /// The times that its bots fall in a hole.
    Falls,
    /// The per cent of the time that its actors are idle.
    Idle,
    /// The warnings about its GAL.
    Warnings,
}

impl Figure {
    /// Every figure.
    pub const ALL: [Self; 6] =
        [Self::Score, Self::Cleared, Self::Lives, Self::Falls, Self::Idle, Self::Warnings];

    /// What `--rank-by` and JSON call it.
    pub fn name(self) -> &'static str {
        ["score", "cleared", "lives", "falls", "idle", "warnings"][self as usize]
    }

    pub(crate) fn is_score(&self) -> bool {
        *self == Self::Score
    }

    /// Whether it is the per cent of its duels that a team wins.
    pub fn is_a_share_of_wins(self, contest: LeagueRole) -> bool {
        (contest, self) == (LeagueRole::Team, Self::Score)
    }

    /// Whether it is a per cent.
    pub fn is_a_share(self, contest: LeagueRole) -> bool {
        matches!(self, Self::Cleared | Self::Idle) || self.is_a_share_of_wins(contest)
    }

    /// Whether the entry with the least of it is the best.
    pub fn is_a_cost(self, contest: LeagueRole) -> bool {
        match self {
            Self::Score => false,
            Self::Cleared | Self::Lives => contest == LeagueRole::Ghosts,
            Self::Falls | Self::Idle | Self::Warnings => true,
        }
    }
}

impl LeagueRole {
    /// The figures that its games have.
    pub fn figures(self) -> &'static [Figure] {
        use Figure::{Cleared, Falls, Idle, Lives, Score, Warnings};
        match self {
            Self::Bot => &[Score, Falls, Idle, Warnings],
            Self::Player | Self::Ghosts => &[Score, Cleared, Lives, Idle, Warnings],
            Self::Team => &[Score, Idle, Warnings],
        }
    }
}

/// A number for each figure. Parts hold them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures<T>(pub(crate) [T; Figure::ALL.len()]);

impl<T> Index<Figure> for Figures<T> {
    type Output = T;
    fn index(&self, figure: Figure) -> &T {
        &self.0[figure as usize]
    }
}

impl<T> IndexMut<Figure> for Figures<T> {
    fn index_mut(&mut self, figure: Figure) -> &mut T {
        &mut self.0[figure as usize]
    }
}

/// What is kept of one game, or of all an entry's games on one seed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Played {
    pub figures: Figures<u32>,
    /// A checksum of how it ended, by which games are told apart.
    pub fingerprint: u32,
    /// The games in which it used up its allowance of work.
    pub cut_short: u32,
    /// The pacgums by which it won a duel.
    pub lead: i32,
}

impl Played {
    pub fn absorb(&mut self, game: &Self) {
        let figures = self.figures.0.iter_mut().zip(game.figures.0);
        figures.for_each(|(sum, more)| *sum = sum.saturating_add(more));
        self.fingerprint = self.fingerprint.wrapping_add(game.fingerprint);
        self.cut_short += game.cut_short;
    }
}
