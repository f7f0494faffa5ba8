//! What each action does in the bonus world.

use popwizz_gal::{Direction, Heading, Verb};

use super::{Bonus, Fate, Ground, Sight, district_of};
use crate::mind;
use crate::moment::Moment;
use crate::role::{BonusSkill, Effect, Feature, bonus_effect};
use crate::senses::Senses;
use crate::{Activity, Actor, ActorId, EventKind, Idleness, PACGUM_POINTS, Pos, Rules, Side, Tick};

const CRUSH_POINTS: u32 = 200;

impl Bonus {
    /// The actor, and the ticks of its step.
    #[inline(always)]
    pub(super) fn pace(&mut self, index: usize, rules: &Rules) -> (&mut Actor, u32) {
        let actor = &mut self.roamers[index].actor;
        let steps = [rules.pacman_step, rules.bot_step, rules.ghost_step];
        let step = steps[actor.id.side as usize];
        (actor, step)
    }

    #[inline(never)]
    pub(super) fn act(
        &mut self,
        index: usize,
        verb: Verb,
        direction: Direction,
        moment: &mut Moment,
    ) {
        let (actor, step) = self.pace(index, moment.rules);
        let effect = match (bonus_effect(actor.id.side, verb), direction) {
            (Effect::Step, Direction::Here) => Effect::Wait,
            (effect, _) => effect,
        };
        let succeeded = match (effect, direction) {
            (Effect::Special(BonusSkill::Climb), Direction::Towards(heading)) if actor.in_hole => {
                self.set_off(index, Activity::Climbing, heading, moment.rules.climb_time, moment)
            }
            _ if actor.in_hole && !matches!(effect, Effect::Turn | Effect::Wait) => false,
            (Effect::Step, Direction::Towards(heading)) => {
                self.set_off(index, Activity::Walking, heading, step, moment)
            }
            (Effect::Hit, Direction::Towards(heading)) => {
                Sight::of(self, index, moment.rules).around(Feature::Adversary).contains(heading)
                    && self.set_off(index, Activity::Walking, heading, step, moment)
            }
            (Effect::Hit | Effect::Refused, _) => false,
            (Effect::Special(skill), _) => self.use_skill(index, skill, direction, step, moment),
            (Effect::End, _) => return self.end(index, moment),
            _ => return mind::stand(actor, &effect, direction, step, moment.now),
        };
        if !succeeded {
            self.roamers[index].actor.falter(Idleness::Failing(verb), moment.now);
        }
    }

    /// The cell and its district, if the actor can enter it.
    #[inline(always)]
    fn admit(&mut self, index: usize, cell: Pos) -> Option<(Pos, usize)> {
        let to @ (_, district) = self.terrain.locate_near(&self.roamers[index].actor, cell);
        let blocked_by_pacman = (index >= self.friends) & (cell == self.pacman().pos);
        let blocked = self.terrain.districts[district].soil.has(cell, Ground::Obstacle);
        (!blocked && !blocked_by_pacman).then_some(to)
    }

    #[inline(always)]
    fn set_off(
        &mut self,
        index: usize,
        activity: Activity,
        heading: Heading,
        ticks: u32,
        moment: &Moment,
    ) -> bool {
        let to = destination(self.roamers[index].actor.pos, activity, heading);
        let open = self.admit(index, to).is_some();
        if open {
            self.roamers[index].actor.set_off(activity, heading, moment.now, ticks);
        }
        open
    }

    /// The middle of a step, a jump or a climb. Gives when the actor next wakes.
    #[inline]
    pub(super) fn arrive(&mut self, index: usize, moment: &mut Moment) -> Tick {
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
        roamer.trail.extend(from, moment.rules.trail_length);
        roamer.actor.cross((to, district), moment.now);
        roamer.actor.in_hole = is_hole;
        let wake = roamer.actor.wake;
        moment.emit(EventKind::Step, id, to);
        if activity == Activity::Climbing {
            moment.emit(EventKind::Climbed, id, to);
        }
        if roamer.actor.in_hole {
            moment.emit(EventKind::Fell, id, to);
        }
        if is_pacgum {
            self.take_pacgum(index, (to, district), moment);
        }
        if id.side == Side::Ghost {
            self.meet_spell(index, moment);
        } else if self.roamers[index].watch.is_due(to) {
            self.wake_ghosts(index, moment.setup, moment.now);
        }
        wake
    }

    #[inline(always)]
    fn take_pacgum(&mut self, index: usize, (cell, district): (Pos, usize), moment: &mut Moment) {
        self.terrain.districts[district].soil.set(cell, None);
        let actor = &mut self.roamers[index].actor;
        actor.pacgums += 1;
        let points = if actor.id.side == Side::Ghost { 0 } else { PACGUM_POINTS };
        moment.award(EventKind::Pacgum, actor.id, actor.pos, points);
    }

    fn use_skill(
        &mut self,
        index: usize,
        skill: BonusSkill,
        direction: Direction,
        step: u32,
        moment: &mut Moment,
    ) -> bool {
        let pos = self.roamers[index].actor.pos;
        let done = match (skill, direction) {
            (BonusSkill::Jump, Direction::Towards(heading)) => {
                return self.jump(index, heading, step, moment);
            }
            (BonusSkill::Push, Direction::Towards(heading)) => self.push(index, heading, moment),
            (BonusSkill::Cast, Direction::Towards(heading)) => self.cast(heading, moment),
            (BonusSkill::Pick, _) => {
                let cell = self.terrain.locate(pos.shifted(direction.offset()));
                let is_there = self.terrain.has(cell.0, Ground::Pacgum);
                if is_there {
                    self.take_pacgum(index, cell, moment);
                }
                is_there
            }
            (BonusSkill::DropBot, _) if !self.hand.is_empty() => {
                self.place_bot(pos, moment.setup, moment.now);
                moment.emit(EventKind::BotDropped, ActorId::bot(self.bots_dropped), pos);
                true
            }
            (BonusSkill::NextSpell, _) => {
                self.spell = (self.spell + 1) % moment.setup.cast.spells.len();
                true
            }
            _ => false,
        };
        if done {
            self.roamers[index].actor.work(Activity::Working, direction, moment.now, step);
        }
        done
    }

    fn jump(&mut self, index: usize, heading: Heading, step: u32, moment: &Moment) -> bool {
        let actor = &self.roamers[index].actor;
        let leaps = actor.has_power(moment.now)
            && self.terrain.has(actor.pos.next(heading), Ground::Hole)
            && self.set_off(index, Activity::Jumping, heading, 2 * step, moment);
        if leaps {
            self.roamers[index].actor.spend_power(moment.rules.jump_recharge);
        }
        leaps
    }

    fn push(&mut self, index: usize, heading: Heading, moment: &mut Moment) -> bool {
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
        moment.emit(EventKind::Pushed, pusher, to);
        self.crush(to, if pusher.side == Side::Ghost { 0 } else { CRUSH_POINTS }, moment);
        if fills {
            moment.emit(EventKind::HoleFilled, pusher, to);
        }
        true
    }

    fn crush(&mut self, cell: Pos, points: u32, moment: &mut Moment) {
        for index in self.friends..self.roamers.len() {
            let ghost = &self.roamers[index];
            if ghost.actor.pos == cell && ghost.exists() {
                moment.award(EventKind::Crushed, ghost.actor.id, cell, points);
                self.dismiss(index, Fate::Vanishes);
            }
        }
        let sleepers = &mut self.terrain.district(district_of(cell)).sleepers;
        for ghost in sleepers.extract_if(.., |ghost| ghost.actor.pos == cell) {
            moment.award(EventKind::Crushed, ghost.actor.id, cell, points);
        }
    }
}

#[inline]
fn destination(from: Pos, activity: Activity, heading: Heading) -> Pos {
    let next = from.next(heading);
    if activity == Activity::Jumping { next.next(heading) } else { next }
}
