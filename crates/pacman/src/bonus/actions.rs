//! The bonus world's own actions, and the middle of a move.

use popwizz_gal::{Direction, Heading};

use super::terrain::District;
use super::{Bonus, Fate, Ground, district_of};
use crate::actor::{Activity, Actor, ActorId, Side};
use crate::mind::role::BonusSkill;
use crate::pos::Pos;
use crate::setup::rules::Rules;
use crate::time::Tick;
use crate::turn::context::Context;
use crate::turn::event::EventKind;

impl Bonus {
    /// The actor, and the ticks of its step.
    #[inline(always)]
    pub(super) fn pace(&mut self, index: usize, rules: &Rules) -> (&mut Actor, u32) {
        let actor = &mut self.roamers[index].actor;
        let steps = [rules.pacman_step, rules.bot_step, rules.ghost_step];
        let step = steps[actor.id.side as usize];
        (actor, step)
    }

    /// PacMan's cell, if it is shut to that roamer: he blocks a ghost that is not already there.
    #[inline(always)]
    pub(super) fn barred_by_pacman(&self, index: usize) -> Option<Pos> {
        let pacman = self.pacman().pos;
        (index >= self.friends && self.roamers[index].actor.pos != pacman).then_some(pacman)
    }

    /// The cell and its district, if the actor can enter it.
    #[inline(always)]
    fn admit(&mut self, index: usize, cell: Pos) -> Option<(Pos, usize)> {
        let to @ (_, district) = self.terrain.locate_near(&self.roamers[index].actor, cell);
        let is_obstacle = self.terrain.districts[district].soil.has(cell, Ground::Obstacle);
        (!is_obstacle && self.barred_by_pacman(index) != Some(cell)).then_some(to)
    }

    fn set_off(
        &mut self,
        index: usize,
        activity: Activity,
        heading: Heading,
        ticks: u32,
        context: &Context,
    ) -> bool {
        let to = destination(self.roamers[index].actor.pos, activity, heading);
        let open = self.admit(index, to).is_some();
        if open {
            self.roamers[index].actor.set_off(activity, heading, context.now, ticks);
        }
        open
    }

    /// The middle of a step, a jump or a climb. Gives when the actor next wakes.
    #[inline]
    pub(super) fn arrive(&mut self, index: usize, context: &mut Context) -> Tick {
        let actor = &self.roamers[index].actor;
        let (id, from, activity) = (actor.id, actor.pos, actor.activity);
        let to = destination(from, activity, actor.facing);
        let Some((_, district)) = self.admit(index, to) else {
            self.roamers[index].actor.bounce();
            return self.roamers[index].actor.wake;
        };
        let soil = &self.terrain.districts[district].soil;
        let (is_hole, is_pacgum) = (soil.has(to, Ground::Hole), soil.has(to, Ground::Pacgum));
        let roamer = &mut self.roamers[index];
        roamer.trail.extend(from, context.rules.trail_length);
        roamer.actor.cross((to, district), context.now);
        roamer.actor.in_hole = is_hole;
        let wake = roamer.actor.wake;
        context.emit(EventKind::Step, id, to);
        if activity == Activity::Climbing {
            context.emit(EventKind::Climbed, id, to);
        }
        if roamer.actor.in_hole {
            context.tally.falls += u32::from(id.side != Side::Ghost);
            context.emit(EventKind::Fell, id, to);
        }
        if is_pacgum {
            self.take_pacgum(index, (to, district), context);
        }
        if id.side == Side::Ghost {
            self.meet_spell(index, context);
        } else if self.roamers[index].watch.is_due(to) {
            self.wake_ghosts(index, context.setup, context.now);
        }
        wake
    }

    #[inline(always)]
    fn take_pacgum(&mut self, index: usize, (cell, district): (Pos, usize), context: &mut Context) {
        let District { soil, pacgum_points, .. } = &mut self.terrain.districts[district];
        soil.set(cell, None);
        let actor = &mut self.roamers[index].actor;
        let points = if actor.id.side == Side::Ghost { 0 } else { *pacgum_points };
        actor.pacgums += 1;
        context.award(EventKind::Pacgum, actor.id, actor.pos, points);
        self.credit(index, district, points);
    }

    pub(super) fn use_skill(
        &mut self,
        index: usize,
        skill: BonusSkill,
        direction: Direction,
        context: &mut Context,
    ) -> bool {
        let (&mut Actor { pos, in_hole, .. }, step) = self.pace(index, context.rules);
        let done = match (skill, direction) {
            (BonusSkill::Climb, Direction::Towards(heading)) if in_hole => {
                let ticks = context.rules.climb_time;
                return self.set_off(index, Activity::Climbing, heading, ticks, context);
            }
            (BonusSkill::Jump, Direction::Towards(heading)) => {
                return self.jump(index, heading, step, context);
            }
            (BonusSkill::Push, Direction::Towards(heading)) => self.push(index, heading, context),
            (BonusSkill::Cast, Direction::Towards(heading)) => self.cast(heading, context),
            (BonusSkill::Pick, _) => {
                let cell = self.terrain.locate(pos.shifted(direction.offset()));
                let is_there = self.terrain.has(cell.0, Ground::Pacgum);
                if is_there {
                    self.take_pacgum(index, cell, context);
                }
                is_there
            }
            (BonusSkill::DropBot, _) if !self.hand.is_empty() => {
                self.place_bot(pos, context.setup, context.now);
                context.emit(EventKind::BotDropped, ActorId::bot(self.bots_dropped), pos);
                true
            }
            (BonusSkill::NextSpell, _) => {
                self.spell = (self.spell + 1) % context.setup.cast.spells.len();
                true
            }
            _ => false,
        };
        if done {
            self.roamers[index].actor.work(Activity::Working, direction, context.now, step);
        }
        done
    }

    fn jump(&mut self, index: usize, heading: Heading, step: u32, context: &Context) -> bool {
        let actor = &self.roamers[index].actor;
        let leaps = actor.has_power(context.now)
            && self.terrain.has(actor.pos.next(heading), Ground::Hole)
            && self.set_off(index, Activity::Jumping, heading, 2 * step, context);
        if leaps {
            self.roamers[index].actor.spend_power(context.rules.jump_recharge);
        }
        leaps
    }

    fn push(&mut self, index: usize, heading: Heading, context: &mut Context) -> bool {
        let pusher = self.roamers[index].actor.id;
        let from = self.roamers[index].actor.pos.next(heading);
        let to = from.next(heading);
        let mut friends = self.roamers[..self.friends].iter();
        if friends.any(|friend| friend.exists() && friend.actor.pos == to)
            || !self.terrain.has(from, Ground::Obstacle)
            || self.terrain.has(to, Ground::Obstacle)
        {
            return false;
        }
        let fills = self.terrain.has(to, Ground::Hole);
        self.terrain.set(from, None);
        self.terrain.set(to, (!fills).then_some(Ground::Obstacle));
        context.emit(EventKind::Pushed, pusher, to);
        let score = context.tally.score;
        self.crush(
            to,
            if pusher.side == Side::Ghost { 0 } else { context.rules.crush_points },
            context,
        );
        self.credit(index, self.roamers[index].actor.place(), (context.tally.score - score) as u32);
        if fills {
            context.emit(EventKind::HoleFilled, pusher, to);
        }
        true
    }

    fn crush(&mut self, cell: Pos, points: u32, context: &mut Context) {
        for index in self.friends..self.roamers.len() {
            let ghost = &self.roamers[index];
            if ghost.actor.pos == cell && ghost.exists() {
                context.award(EventKind::Crushed, ghost.actor.id, cell, points);
                self.dismiss(index, Fate::Vanishes);
            }
        }
        let sleepers = &mut self.terrain.district(district_of(cell)).sleepers;
        for ghost in sleepers.extract_if(.., |ghost| ghost.actor.pos == cell) {
            context.award(EventKind::Crushed, ghost.actor.id, cell, points);
        }
    }
}

#[inline]
fn destination(from: Pos, activity: Activity, heading: Heading) -> Pos {
    let next = from.next(heading);
    if activity == Activity::Jumping { next.next(heading) } else { next }
}
