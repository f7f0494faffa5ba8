//! The passage from one life or phase to the next.

use std::sync::Arc;

use super::{Game, Stage};
use crate::actor::keys::Keypad;
use crate::bonus::Bonus;
use crate::epidemic::{Run, Treatment};
use crate::maze::Maze;
use crate::setup::Setup;
use crate::setup::map::MAX_CROWD;
use crate::time::Tick;
use crate::turn::context::Ending;

/// The maze of a level, or of a run's wave.
pub(super) fn maze(
    setup: &Setup,
    run: Option<&Run>,
    (seed, level): (u64, u32),
    now: Tick,
) -> Stage {
    let wave = run.zip(setup.epidemic()).map(|(run, epidemic)| run.wave(epidemic, level));
    Stage::Maze(Box::new(Maze::new(setup, seed, level, now, wave)))
}

impl Game {
    /// Sets the scene for the next life or phase, if one has just ended. The next tick does so by
    /// itself; until then the game shows the moment of the ending.
    pub fn proceed(&mut self) {
        let Some(ending) = self.ending.take_if(|_| self.outcome.is_none()) else { return };
        let (setup, points) = (&*self.setup, self.round_score());
        (self.round_started, self.score_before_round) = (self.now, self.tally.score);
        self.keypad = Keypad::default();
        self.autopilot.forget();
        match (&mut self.stage, ending) {
            (Stage::Maze(maze), Ending::Caught) => maze.restart(setup, self.now),
            (Stage::Maze(maze), _) => {
                self.last_maze = (maze.pacgums_left, maze.bots_earned);
                let mut held = maze.bots_earned;
                if let (Some(run), Some(wave), Some(epidemic)) =
                    (&mut self.run, maze.wave(), setup.epidemic())
                {
                    run.leave_maze(wave);
                    held += run.effect(Treatment::Bot, &epidemic.terms);
                }
                let chosen = |index| self.choices.get(index).copied().flatten();
                let choices = |index| chosen(index).unwrap_or_else(|| setup.assigned_bot(index));
                let (seed, held) = ((self.seed, self.level), MAX_CROWD.min(held as usize));
                let bonus = Bonus::new(setup, seed, self.now, held, maze.ghosts_eaten, choices);
                self.stage = Stage::Bonus(Box::new(bonus));
            }
            (Stage::Duel(_), _) => {}
            (Stage::Bonus(_), _) => {
                self.level += 1;
                if let Some(run) = &mut self.run {
                    let setup = Arc::make_mut(&mut self.setup);
                    run.open_laboratory(points, (self.seed, self.level), setup);
                }
                self.lay_out_maze();
            }
        }
    }

    fn lay_out_maze(&mut self) {
        self.stage = maze(&self.setup, self.run.as_deref(), (self.seed, self.level), self.now);
    }

    /// Buys an offer of the laboratory. The maze, which has not begun, is laid out afresh for it.
    pub(super) fn buy(&mut self, place: usize) -> Option<()> {
        let run = self.run.as_mut().filter(|run| run.affordable(place).is_some())?;
        self.lives += run.buy(place, self.level, Arc::make_mut(&mut self.setup))?;
        self.lay_out_maze();
        Some(())
    }
}
