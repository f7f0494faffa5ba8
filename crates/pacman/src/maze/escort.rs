//! The times when the game moves a ghost, and not its automaton: home, and out of the pen.

use super::{Condition, Ghost, Maze, PenStatus, Walker};
use crate::actor::Activity;
use crate::setup::Setup;
use crate::time::Tick;
use crate::turn::context::Context;

impl Maze {
    /// Takes the ghost's turn if the game governs it. False leaves the turn to its automaton.
    #[inline(never)]
    pub(super) fn escort(&mut self, index: usize, context: &mut Context) -> bool {
        match self.ghosts[index].condition {
            Condition::Active => {}
            Condition::Paralysed => {
                self.ghosts[index].condition = Condition::Active;
                self.touch(context);
            }
            Condition::Returning => {
                self.walk_home(index, context);
                return true;
            }
            Condition::Reviving => {
                if self.board.distance(self.ghosts[index].start, self.pacman.pos) <= 1 {
                    return true;
                }
                self.revive(index, context.setup, context.now);
            }
        }
        context.ending.is_some() || self.walk_out(index, context)
    }

    fn walk_home(&mut self, index: usize, context: &Context) {
        let ghost = &mut self.ghosts[index];
        let (from, home) = (ghost.actor.place(), self.board.index(ghost.start));
        let route = self.paths.between(&self.board, &self.squares, Walker::Ghost, (from, home));
        if let Some(heading) = route.first_step() {
            ghost.actor.set_off(Activity::Walking, heading, context.now, context.rules.eaten_step);
        } else {
            ghost.condition = Condition::Reviving;
            ghost.actor.stay(Activity::Standing, context.now, context.rules.revival_time);
        }
    }

    pub(super) fn revive(&mut self, index: usize, setup: &Setup, now: Tick) {
        let pen = PenStatus::on(self.tile(self.ghosts[index].start), now, &setup.rules);
        let ghost = &mut self.ghosts[index];
        ghost.vulnerable = false;
        let script = ghost.due_script(setup);
        ghost.actor.restart(self.board.locate(ghost.start), script, setup, now);
        ghost.condition = Condition::Active;
        ghost.pen = pen;
    }

    fn walk_out(&mut self, index: usize, context: &Context) -> bool {
        let pen = self.ghosts[index].pen;
        if pen.is_waiting()
            && pen.is_over(context.now, self.pen_opens)
            && self.next_to_leave() == Some(index)
        {
            self.ghosts[index].pen = PenStatus::LEAVING;
            self.pen_opens = context.now + context.rules.pen_gap;
        }
        let ghost = &self.ghosts[index];
        if ghost.pen == PenStatus::LEAVING
            && let Some(heading) = self.board.exits[ghost.actor.place()].first_step()
        {
            let (actor, ticks) = self.pace(Some(index), context.rules);
            actor.set_off(Activity::Walking, heading, context.now, ticks);
            return true;
        }
        false
    }

    /// The ghost that has waited longest, of those whose pen has a way out.
    fn next_to_leave(&self) -> Option<usize> {
        let can_leave = |ghost: &Ghost| {
            ghost.pen.is_waiting() && self.board.exits[ghost.actor.place()].exists()
        };
        let waiting = self.ghosts.iter().enumerate().filter(|(_, ghost)| can_leave(ghost));
        waiting.min_by_key(|(_, ghost)| ghost.pen).map(|(index, _)| index)
    }
}
