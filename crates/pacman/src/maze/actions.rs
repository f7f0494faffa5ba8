//! The maze's own actions. `who` is a ghost's index, or `None` for PacMan.

use popwizz_gal::{Direction, Heading};

use super::square::Sides;
use super::{Condition, Maze, Tile, Walker};
use crate::actor::{Activity, Actor, ActorId};
use crate::mind::role::MazePower;
use crate::setup::rules::Rules;
use crate::turn::context::{Context, Ending};
use crate::turn::event::EventKind;

impl Maze {
    #[inline(always)]
    pub(super) fn actor_mut(&mut self, who: Option<usize>) -> &mut Actor {
        match who {
            Some(index) => &mut self.ghosts[index].actor,
            None => &mut self.pacman,
        }
    }

    /// The actor, and the ticks of the step that it starts now.
    #[inline(always)]
    pub(super) fn pace(&mut self, who: Option<usize>, rules: &Rules) -> (&mut Actor, u32) {
        let Some(index) = who else { return (&mut self.pacman, rules.pacman_step) };
        let ghost = &mut self.ghosts[index];
        if ghost.vulnerable {
            return (&mut ghost.actor, rules.vulnerable_step);
        }
        let owed = ghost.lag + self.tempo.ghost_step;
        ghost.lag = owed % 100;
        (&mut ghost.actor, owed / 100)
    }

    pub(super) fn end(&mut self, who: Option<usize>, context: &mut Context) {
        match who {
            Some(index) => {
                self.send_home(index, context);
                if self.is_won() {
                    context.end(Ending::Cleared, self.pacman.pos);
                }
            }
            None => context.end(Ending::Caught, self.pacman.pos),
        }
    }

    pub(super) fn use_power(
        &mut self,
        who: Option<usize>,
        power: MazePower,
        direction: Direction,
        context: &mut Context,
    ) -> bool {
        match (power, who, direction) {
            _ if !self.actor_mut(who).has_power(context.now) => return false,
            (MazePower::Paralyse, ..) => self.guard(direction, context),
            (MazePower::Hide, ..) => self.hide(direction, context),
            (MazePower::Dash, _, Direction::Towards(heading)) => {
                return self.dash(who, heading, context);
            }
            (MazePower::BreakWall, Some(index), Direction::Towards(heading)) => {
                return self.break_wall(index, heading, context);
            }
            (MazePower::Lay, Some(index), _) => return self.lay(index, direction, context),
            _ => return false,
        }
        true
    }

    fn dash(&mut self, who: Option<usize>, heading: Heading, context: &Context) -> bool {
        let from = self.actor_mut(who).place();
        if !self.squares[from].sides.free(Walker::of(who)).contains(heading) {
            return false;
        }
        let (actor, step) = self.pace(who, context.rules);
        actor.set_off(Activity::Dashing, heading, context.now, (step / 2).max(2));
        actor.spend_power(context.rules.dash_recharge);
        true
    }

    fn guard(&mut self, direction: Direction, context: &mut Context) {
        self.pacman.face(direction);
        self.pacman.stay(Activity::Guarding, context.now, context.rules.pacman_step);
        let ahead = self.pacman.facing;
        let victim =
            [ahead, ahead.left(), ahead.right(), ahead.opposite()].iter().find_map(|&side| {
                let cell = self.board.next(self.pacman.pos, side);
                let there = self.ghosts.iter().enumerate().filter(|(_, ghost)| {
                    ghost.actor.pos == cell && ghost.condition == Condition::Active
                });
                there.min_by_key(|(_, ghost)| ghost.vulnerable).map(|(index, _)| index)
            });
        if let Some(index) = victim {
            self.paralyse(index, context);
        }
    }

    fn hide(&mut self, direction: Direction, context: &mut Context) {
        self.pacman.work(Activity::Hiding, direction, context.now, context.rules.hiding_time);
        self.pacman.spend_power(context.rules.hiding_recharge);
        context.emit(EventKind::Hidden, ActorId::PACMAN, self.pacman.pos);
        if let Some(wave) = &mut self.wave {
            wave.note_hiding(context.rules.hiding_time);
        }
    }

    fn break_wall(&mut self, index: usize, heading: Heading, context: &mut Context) -> bool {
        let wall = self.board.next(self.ghosts[index].actor.pos, heading);
        let cell = self.board.index(wall);
        if self.squares[cell].tile != Tile::WALL {
            return false;
        }
        self.squares[cell].tile = Tile::FLOOR;
        for next in self.squares[cell].neighbours() {
            self.squares[next].sides = Sides::of(&self.squares, next);
        }
        self.walls_broken += 1;
        self.paths.mend(&self.board, &self.squares, cell);
        let (actor, step) = self.pace(Some(index), context.rules);
        actor.work(Activity::Working, Direction::Towards(heading), context.now, step);
        actor.spend_power(context.rules.wall_recharge);
        context.emit(EventKind::WallBroken, actor.id, wall);
        true
    }

    fn lay(&mut self, index: usize, direction: Direction, context: &mut Context) -> bool {
        let parent = &self.ghosts[index];
        let (nest, colour, vulnerable) = (parent.actor.pos, parent.colour, parent.vulnerable);
        if parent.hatched || !self.tile(nest).is(Tile::PEN) {
            return false;
        }
        let (actor, step) = self.pace(Some(index), context.rules);
        actor.work(Activity::Working, direction, context.now, step);
        actor.spend_power(context.rules.egg_recharge);
        let alive = self.ghosts.iter().filter(|ghost| ghost.hatched).count() as u32;
        if alive < context.rules.hatchlings {
            let copy = self.add_ghost(colour, nest, context.setup, context.now);
            (copy.hatched, copy.vulnerable) = (true, vulnerable);
            copy.recast(context.setup);
            copy.actor.stay(Activity::Standing, context.now, step);
            context.emit(EventKind::Hatched, copy.actor.id, nest);
            context.agenda_is_stale = true;
        }
        true
    }
}
