//! The times when the game moves a ghost, and not its automaton: home, and out of the pen.

use super::{Condition, Maze, PenStatus, Tile, Walker};
use crate::moment::Moment;
use crate::{Activity, Pos, Setup, Tick};

impl Maze {
    /// Takes the ghost's turn if the game governs it. False leaves the turn to its automaton.
    #[inline(never)]
    pub(super) fn escort(&mut self, index: usize, moment: &mut Moment) -> bool {
        match self.ghosts[index].condition {
            Condition::Active => {}
            Condition::Paralysed => {
                self.ghosts[index].condition = Condition::Active;
                self.touch(moment);
            }
            Condition::Returning => {
                self.walk_home(index, moment);
                return true;
            }
            Condition::Reviving => {
                if self.board.distance(self.ghosts[index].start, self.pacman.pos) <= 1 {
                    return true;
                }
                self.revive(index, moment.setup, moment.now);
            }
        }
        moment.ending.is_some() || self.walk_out(index, moment)
    }

    fn walk_home(&mut self, index: usize, moment: &Moment) {
        let ghost = &mut self.ghosts[index];
        let (from, home) = (self.board.index(ghost.actor.pos), self.board.index(ghost.start));
        let route = self.paths.between(&self.board, &self.sides, Walker::Ghost, (from, home));
        if let Some(heading) = route.first_step() {
            ghost.actor.set_off(Activity::Walking, heading, moment.now, moment.rules.eaten_step);
        } else {
            ghost.condition = Condition::Reviving;
            ghost.actor.stay(Activity::Standing, moment.now, moment.rules.revival_time);
        }
    }

    pub(super) fn revive(&mut self, index: usize, setup: &Setup, now: Tick) {
        let pen = self.pen_status_at(self.ghosts[index].start, now);
        let ghost = &mut self.ghosts[index];
        ghost.actor.restart(ghost.start, setup.cast.ghosts[ghost.colour as usize], setup, now);
        ghost.condition = Condition::Active;
        ghost.vulnerable = false;
        ghost.pen = pen;
    }

    pub(super) fn pen_status_at(&self, pos: Pos, now: Tick) -> PenStatus {
        if self.tile(pos).is(Tile::PEN) {
            PenStatus::Waiting { since: now }
        } else {
            PenStatus::Outside
        }
    }

    fn walk_out(&mut self, index: usize, moment: &Moment) -> bool {
        if let PenStatus::Waiting { since } = self.ghosts[index].pen
            && moment.now >= self.pen_opens.max(since + moment.rules.pen_time)
            && self.next_to_leave() == Some(index)
        {
            self.ghosts[index].pen = PenStatus::Leaving;
            self.pen_opens = moment.now + moment.rules.pen_gap;
        }
        let ghost = &self.ghosts[index];
        if ghost.pen == PenStatus::Leaving
            && let Some(heading) = self.board.exits[self.board.index(ghost.actor.pos)].first_step()
        {
            let ticks = self.step_time(Some(index), moment.rules);
            self.ghosts[index].actor.set_off(Activity::Walking, heading, moment.now, ticks);
            return true;
        }
        false
    }

    /// The ghost that has waited longest, of those whose pen has a way out.
    fn next_to_leave(&self) -> Option<usize> {
        let waiting = self.ghosts.iter().enumerate().filter_map(|(index, ghost)| {
            let PenStatus::Waiting { since } = ghost.pen else { return None };
            self.board.exits[self.board.index(ghost.actor.pos)].exists().then_some((since, index))
        });
        waiting.min().map(|(_, index)| index)
    }
}
