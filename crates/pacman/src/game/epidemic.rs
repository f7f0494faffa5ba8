//! What a game says of the run that it is.

use super::{Game, Stage};
use crate::epidemic::{LAST_WAVE, Run};

impl Game {
    /// Where the run stands, if the game is one.
    pub fn epidemic(&self) -> Option<&Run> {
        self.run.as_deref()
    }

    /// Whether it is a run that has come to its last wave.
    pub fn is_at_source(&self) -> bool {
        self.run.is_some() && self.level == LAST_WAVE
    }

    /// The points made in mazes, if the game is a run.
    pub fn maze_score(&self) -> Option<u64> {
        let hauling = if let Stage::Bonus(_) = self.stage { self.round_score() } else { 0 };
        self.run.as_ref().map(|run| self.score() - run.hauled - hauling)
    }

    /// The doses that the haul has made so far, in the bonus world of a run.
    pub fn doses_hauled(&self) -> Option<u32> {
        let run = self.run.as_ref().filter(|_| matches!(self.stage, Stage::Bonus(_)))?;
        Some(run.doses_for(self.round_score(), &self.setup.epidemic()?.terms))
    }

    /// What a victory now would give for the lives that are left.
    pub fn victory_points(&self) -> u32 {
        self.setup.epidemic().map_or(0, |it| self.lives.saturating_mul(it.terms.life_points.into()))
    }
}
