//! Two players at one keyboard. Each is PacMan once, on the same seed, against the other's ghost.

use std::cmp::Ordering;

use super::{Beat, LiveGame};

/// Where a game for two stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    /// Player 1 is PacMan.
    First,
    /// Player 2 is, with that score to beat.
    Second(u64),
    /// Both have played, and made these scores.
    Decided([u64; 2]),
}

impl Leg {
    /// The number of the player who has won, unless it is a draw or too soon to say.
    pub fn winner(self) -> Option<u32> {
        let Self::Decided([first, second]) = self else { return None };
        match first.cmp(&second) {
            Ordering::Greater => Some(1),
            Ordering::Less => Some(2),
            Ordering::Equal => None,
        }
    }
}

impl LiveGame {
    /// Where it stands, if the game is for two.
    pub fn leg(&self) -> Option<Leg> {
        self.game().setup().rival().map(|_| match self.to_beat {
            None => Leg::First,
            Some(first) if self.beat == Beat::Over => Leg::Decided([first, self.game().score()]),
            Some(first) => Leg::Second(first),
        })
    }
}
