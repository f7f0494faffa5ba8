//! What happens when PacMan meets a pacgum or a ghost.

use popwizz_gal::Heading;

use super::{Condition, Ghost, Maze, PenStatus, Tile};
use crate::actor::{Activity, ActorId};
use crate::epidemic::Habit;
use crate::turn::context::{Context, Ending};
use crate::turn::event::EventKind;

impl Maze {
    #[inline]
    pub(super) fn eat(&mut self, context: &mut Context) {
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
        let (kind, mut points) = match tile.is(Tile::SMALL_PACGUM) {
            true => (EventKind::Pacgum, context.rules.pacgum_points),
            false => (EventKind::BigPacgum, context.rules.big_pacgum_points),
        };
        if self.wave.is_some() {
            points = self.chain_pacgum(tile, points, context);
        }
        context.award(kind, ActorId::PACMAN, at, points);
        if kind == EventKind::Pacgum {
            return;
        }
        self.bots_earned += 1;
        self.feast = 0;
        context.agenda_is_stale = true;
        self.vulnerable_until = Some(context.now + self.tempo.vulnerable_time);
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.is_present() && !ghost.vulnerable)
        {
            ghost.vulnerable = true;
            ghost.recast(context.setup);
        }
    }

    pub(super) fn end_vulnerability(&mut self, context: &Context) {
        self.vulnerable_until = None;
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.vulnerable) {
            ghost.vulnerable = false;
            ghost.recast(context.setup);
        }
    }

    /// Settles PacMan's cell.
    #[inline(always)]
    pub(super) fn touch(&mut self, context: &mut Context) {
        let is_there = |ghost: &Ghost| ghost.actor.place() == self.pacman.place();
        if self.pacgums_left == 0 || self.ghosts.iter().any(is_there) {
            self.meet(context);
        }
    }

    /// Every edible ghost goes first, so their order changes nothing.
    #[cold]
    fn meet(&mut self, context: &mut Context) {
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
                    self.send_home(index, context);
                }
            }
        }
        if self.is_won() {
            context.end(Ending::Cleared, at);
        } else if caught {
            self.catch(context);
        }
    }

    /// A ghost is eaten, or ends itself.
    pub(super) fn send_home(&mut self, index: usize, context: &mut Context) {
        let mut points = 0;
        if self.ghosts[index].vulnerable {
            points =
                self.chain_ghost(index, context.rules.ghost_points << self.feast.min(3), context);
            self.feast += 1;
            self.ghosts_eaten += 1;
        }
        let ghost = &mut self.ghosts[index];
        context.award(EventKind::GhostEaten, ghost.actor.id, ghost.actor.pos, points);
        ghost.vulnerable = false;
        ghost.condition = Condition::Returning;
        ghost.pen = PenStatus::OUTSIDE;
        ghost.recast(context.setup);
        ghost.actor.stay(Activity::Standing, context.now, 1);
        context.agenda_is_stale = true;
    }

    /// PacMan's `Pop` finds its ghost.
    pub(super) fn paralyse(&mut self, index: usize, context: &mut Context) {
        self.ghosts[index].freeze(context);
        if let Some(wave) = &mut self.wave {
            wave.note(Habit::Freezing);
        }
        self.pacman.activity = Activity::Working;
        self.pacman.spend_power(context.rules.paralysis_recharge);
        self.pacman.achieve(context.now);
    }
}

impl Ghost {
    pub(super) fn freeze(&mut self, context: &mut Context) {
        self.condition = Condition::Paralysed;
        self.actor.stay(Activity::Standing, context.now, context.rules.paralysis_time);
        self.actor.achieve(self.actor.wake);
        context.emit(EventKind::Paralysed, self.actor.id, self.actor.pos);
        context.agenda_is_stale = true;
    }
}
