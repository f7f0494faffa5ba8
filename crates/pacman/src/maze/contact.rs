//! What happens when PacMan meets a pacgum or a ghost.

use popwizz_gal::Heading;

use super::{Condition, Ghost, Maze, PenStatus, Tile};
use crate::moment::{Ending, Moment};
use crate::{Activity, ActorId, EventKind, PACGUM_POINTS};

const BIG_PACGUM_POINTS: u32 = 50;
const GHOST_POINTS: [u32; 4] = [200, 400, 800, 1600];

impl Maze {
    #[inline]
    pub(super) fn eat(&mut self, moment: &mut Moment) {
        let (at, square) = (self.pacman.pos, &mut self.squares[self.pacman.place()]);
        let tile = std::mem::replace(&mut square.tile, Tile::FLOOR);
        if !tile.is(Tile::PACGUM) {
            return;
        }
        for (next, heading) in square.neighbours().into_iter().zip(Heading::ALL) {
            self.squares[next].sides.lose_pacgum(heading.opposite());
        }
        self.paths.lose_pacgum(&self.board, self.pacman.place());
        self.pacgums_left -= 1;
        self.pacman.pacgums += 1;
        if tile.is(Tile::SMALL_PACGUM) {
            return moment.award(EventKind::Pacgum, ActorId::PACMAN, at, PACGUM_POINTS);
        }
        moment.award(EventKind::BigPacgum, ActorId::PACMAN, at, BIG_PACGUM_POINTS);
        self.bots_earned += 1;
        self.feast = 0;
        moment.upset = true;
        self.vulnerable_until = Some(moment.now + self.difficulty.vulnerable_time);
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.is_present() && !ghost.vulnerable)
        {
            ghost.vulnerable = true;
            ghost.actor.run(moment.setup.cast.panic_ghost, moment.setup);
        }
    }

    pub(super) fn end_vulnerability(&mut self, moment: &Moment) {
        self.vulnerable_until = None;
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.vulnerable) {
            ghost.vulnerable = false;
            ghost.actor.run(moment.setup.cast.ghosts[ghost.colour as usize], moment.setup);
        }
    }

    /// Settles PacMan's cell.
    #[inline(always)]
    pub(super) fn touch(&mut self, moment: &mut Moment) {
        let is_there = |ghost: &Ghost| ghost.actor.place() == self.pacman.place();
        if self.pacgums_left == 0 || self.ghosts.iter().any(is_there) {
            self.meet(moment);
        }
    }

    /// Every edible ghost goes first, so their order changes nothing.
    #[cold]
    fn meet(&mut self, moment: &mut Moment) {
        if self.pacman.activity == Activity::Hiding {
            return;
        }
        let at = self.pacman.pos;
        let mut caught = false;
        for index in 0..self.ghosts.len() {
            let ghost = &self.ghosts[index];
            if ghost.actor.pos == at {
                caught |= ghost.is_harmful();
                if ghost.vulnerable {
                    self.send_home(index, moment);
                }
            }
        }
        if self.pacgums_left == 0 {
            moment.end(Ending::Cleared, at);
        } else if caught {
            moment.end(Ending::Caught, at);
        }
    }

    /// A ghost is eaten, or ends itself.
    pub(super) fn send_home(&mut self, index: usize, moment: &mut Moment) {
        let ghost = &mut self.ghosts[index];
        let mut points = 0;
        if ghost.vulnerable {
            points = GHOST_POINTS[self.feast.min(3) as usize];
            self.feast += 1;
            self.ghosts_eaten += 1;
        }
        moment.award(EventKind::GhostEaten, ghost.actor.id, ghost.actor.pos, points);
        ghost.vulnerable = false;
        ghost.condition = Condition::Returning;
        ghost.pen = PenStatus::OUTSIDE;
        ghost.actor.run(moment.setup.cast.ghosts[ghost.colour as usize], moment.setup);
        ghost.actor.stay(Activity::Standing, moment.now, 1);
        moment.upset = true;
    }

    /// PacMan's `Pop` finds its ghost.
    pub(super) fn paralyse(&mut self, index: usize, moment: &mut Moment) {
        let ghost = &mut self.ghosts[index];
        ghost.condition = Condition::Paralysed;
        ghost.actor.stay(Activity::Standing, moment.now, moment.rules.paralysis_time);
        ghost.actor.achieve(ghost.actor.wake);
        moment.emit(EventKind::Paralysed, ghost.actor.id, ghost.actor.pos);
        moment.upset = true;
        self.pacman.activity = Activity::Working;
        self.pacman.spend_power(moment.rules.paralysis_recharge);
        self.pacman.achieve(moment.now);
    }
}
