//! What each action does in the maze. `who` is a ghost's index, or `None` for PacMan.

use popwizz_gal::{Direction, Heading, Verb};

use super::sight::Sight;
use super::square::Sides;
use super::{Condition, Maze, Tile, Walker};
use crate::mind;
use crate::moment::{Ending, Moment};
use crate::role::{Effect, Feature, MazePower, maze_effect};
use crate::senses::Senses;
use crate::{Activity, Actor, ActorId, EventKind, Idleness, Rules};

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
        let owed = ghost.lag + self.difficulty.ghost_step;
        ghost.lag = owed % 100;
        (&mut ghost.actor, owed / 100)
    }

    #[inline(never)]
    pub(super) fn act(
        &mut self,
        who: Option<usize>,
        verb: Verb,
        direction: Direction,
        moment: &mut Moment,
    ) {
        let effect = maze_effect(self.actor_mut(who).id.side, verb);
        let succeeded = match (effect, direction) {
            (Effect::Step, Direction::Towards(heading)) => {
                self.step(who, Activity::Walking, heading, moment)
            }
            (Effect::Hit, Direction::Towards(heading)) => {
                let adversaries = match who {
                    Some(index) => Sight::of_ghost(self, index).around(Feature::Adversary),
                    None => Sight::of_pacman(self).around(Feature::Adversary),
                };
                adversaries.contains(heading) && self.step(who, Activity::Walking, heading, moment)
            }
            (Effect::Hit | Effect::Refused, _) => false,
            (Effect::Special(power), _) => {
                self.actor_mut(who).has_power(moment.now)
                    && self.use_power(who, power, direction, moment)
            }
            (Effect::End, _) => return self.end(who, moment),
            _ => {
                let (actor, step) = self.pace(who, moment.rules);
                return mind::stand(actor, &effect, direction, step, moment.now);
            }
        };
        if !succeeded {
            self.actor_mut(who).falter(Idleness::Failing(verb), moment.now);
        }
    }

    pub(super) fn end(&mut self, who: Option<usize>, moment: &mut Moment) {
        match who {
            Some(index) => self.send_home(index, moment),
            None => moment.end(Ending::Caught, self.pacman.pos),
        }
    }

    fn step(
        &mut self,
        who: Option<usize>,
        activity: Activity,
        heading: Heading,
        moment: &Moment,
    ) -> bool {
        let from = self.actor_mut(who).place();
        if !self.squares[from].sides.free(Walker::of(who)).contains(heading) {
            return false;
        }
        let (actor, step) = self.pace(who, moment.rules);
        let ticks = if activity == Activity::Dashing { (step / 2).max(2) } else { step };
        actor.set_off(activity, heading, moment.now, ticks);
        true
    }

    fn use_power(
        &mut self,
        who: Option<usize>,
        power: MazePower,
        direction: Direction,
        moment: &mut Moment,
    ) -> bool {
        match (power, who, direction) {
            (MazePower::Paralyse, ..) => self.guard(direction, moment),
            (MazePower::Hide, ..) => self.hide(direction, moment),
            (MazePower::Dash, _, Direction::Towards(heading)) => {
                if !self.step(who, Activity::Dashing, heading, moment) {
                    return false;
                }
                self.actor_mut(who).spend_power(moment.rules.dash_recharge);
            }
            (MazePower::BreakWall, Some(index), Direction::Towards(heading)) => {
                return self.break_wall(index, heading, moment);
            }
            (MazePower::Lay, Some(index), _) => return self.lay(index, direction, moment),
            _ => return false,
        }
        true
    }

    fn guard(&mut self, direction: Direction, moment: &mut Moment) {
        self.pacman.face(direction);
        self.pacman.stay(Activity::Guarding, moment.now, moment.rules.pacman_step);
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
            self.paralyse(index, moment);
        }
    }

    fn hide(&mut self, direction: Direction, moment: &mut Moment) {
        self.pacman.work(Activity::Hiding, direction, moment.now, moment.rules.hiding_time);
        self.pacman.spend_power(moment.rules.hiding_recharge);
        moment.emit(EventKind::Hidden, ActorId::PACMAN, self.pacman.pos);
    }

    fn break_wall(&mut self, index: usize, heading: Heading, moment: &mut Moment) -> bool {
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
        let (actor, step) = self.pace(Some(index), moment.rules);
        actor.work(Activity::Working, Direction::Towards(heading), moment.now, step);
        actor.spend_power(moment.rules.wall_recharge);
        moment.emit(EventKind::WallBroken, actor.id, wall);
        true
    }

    fn lay(&mut self, index: usize, direction: Direction, moment: &mut Moment) -> bool {
        let parent = &self.ghosts[index];
        let (nest, colour, vulnerable) = (parent.actor.pos, parent.colour, parent.vulnerable);
        if parent.hatched || !self.tile(nest).is(Tile::PEN) {
            return false;
        }
        let (actor, step) = self.pace(Some(index), moment.rules);
        actor.work(Activity::Working, direction, moment.now, step);
        actor.spend_power(moment.rules.egg_recharge);
        let script = actor.script;
        let alive = self.ghosts.iter().filter(|ghost| ghost.hatched).count() as u32;
        if alive < moment.rules.hatchlings {
            let copy = self.add_ghost(colour, nest, moment.setup, moment.now);
            (copy.hatched, copy.vulnerable) = (true, vulnerable);
            copy.actor.run(script, moment.setup);
            copy.actor.stay(Activity::Standing, moment.now, step);
            moment.emit(EventKind::Hatched, copy.actor.id, nest);
            moment.upset = true;
        }
        true
    }
}
