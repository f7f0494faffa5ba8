//! All that one action may come to. It restates `mind/effects.rs` and `bonus/actions.rs`.

use popwizz_gal::{Category, Direction, Heading, Verb};

use super::knowledge::{Fact, HERE, Knowledge, Thing};
use crate::actor::Side;
use crate::mind::role::{BonusSkill, Effect, Feature, bonus_effect};
use crate::pos::Pos;

/// A bot, and what is sure round it.
#[derive(Clone, Debug)]
pub(super) struct Situation {
    pub facing: Heading,
    pub in_hole: bool,
    pub known: Knowledge,
}

impl Situation {
    fn given(&self, thing: Thing, cell: Pos, value: bool) -> Option<Self> {
        Some(Self { known: self.known.given(Fact::At(thing, cell), value)?, ..*self })
    }

    fn facing(&self, direction: Direction) -> Self {
        let facing =
            if let Direction::Towards(heading) = direction { heading } else { self.facing };
        Self { facing, ..self.clone() }
    }

    /// How the action may end, before more time passes. `others_push` while it is under way.
    pub fn attempt(
        &self,
        verb: Verb,
        direction: Direction,
        category: Option<Category>,
        others_push: bool,
    ) -> Vec<Self> {
        let cell = HERE.shifted(direction.offset());
        let Some(category) = category else { return self.act(verb, direction, others_push) };
        let seen = match Feature::in_bonus(category) {
            Some(Feature::Free) => self
                .given(Thing::Hole, cell, false)
                .and_then(|it| it.given(Thing::Obstacle, cell, false)),
            Some(Feature::Pacgum) => self.given(Thing::Pacgum, cell, true),
            Some(Feature::Obstacle) => self.given(Thing::Obstacle, cell, true),
            Some(Feature::Danger) => self.given(Thing::Hole, cell, true),
            feature => feature.map(|_| self.clone()),
        };
        let done = seen.iter().flat_map(|it| it.act(verb, direction, others_push));
        done.chain([self.clone()]).collect()
    }

    fn act(&self, verb: Verb, direction: Direction, others_push: bool) -> Vec<Self> {
        if matches!(direction, Direction::Diagonal(..)) {
            return vec![self.clone()];
        }
        let (next, failed) = (HERE.shifted(direction.offset()), self.clone());
        let step = |from: &Self, to| from.facing(direction).set_off(to, others_push);
        let or_blocked = |mut ends: Vec<Self>| {
            ends.extend(self.given(Thing::Obstacle, next, true));
            ends
        };
        let or_failed = |ends: Vec<Self>| [ends, vec![failed.clone()]].concat();
        // No arm takes just any effect, so that a new one cannot pass for a failure, which would
        // allow false proofs.
        let (is_free, is_aimed) = (!self.in_hole, direction != Direction::Here);
        match bonus_effect(Side::Bot, verb) {
            Effect::Special(BonusSkill::DropBot | BonusSkill::Cast | BonusSkill::NextSpell) => {
                unreachable!("only PacMan has that skill")
            }
            Effect::Turn | Effect::Wait => vec![self.facing(direction)],
            Effect::End if is_free => Vec::new(),
            Effect::Recharge if is_free => vec![self.facing(direction)],
            Effect::Special(BonusSkill::Climb) if self.in_hole && is_aimed => {
                or_blocked(step(self, next))
            }
            Effect::Step if is_free && is_aimed => or_blocked(step(self, next)),
            Effect::Hit if is_free && is_aimed => or_failed(step(self, next)),
            Effect::Special(BonusSkill::Jump) if is_free && is_aimed => {
                let ready = self.given(Thing::Hole, next, true).and_then(|mut ready| {
                    ready.known = ready.known.given(Fact::HasPower, true)?;
                    ready.known.set(Fact::HasPower, false);
                    Some(ready)
                });
                let landing = next.shifted(direction.offset());
                or_failed(ready.iter().flat_map(|ready| step(ready, landing)).collect())
            }
            Effect::Special(BonusSkill::Push) if is_free && is_aimed => {
                let mut pushed =
                    self.given(Thing::Obstacle, next, true).map(|it| it.facing(direction));
                if let Some(pushed) = &mut pushed {
                    pushed.known.age(true);
                }
                or_failed(Vec::from_iter(pushed))
            }
            Effect::Special(BonusSkill::Pick) if is_free && is_aimed => {
                let mut picked =
                    self.given(Thing::Pacgum, next, true).map(|it| it.facing(direction));
                if let Some(picked) = &mut picked {
                    picked.known.set(Fact::At(Thing::Pacgum, next), false);
                }
                picked.into_iter().chain(self.given(Thing::Pacgum, next, false)).collect()
            }
            Effect::Special(
                BonusSkill::Climb | BonusSkill::Jump | BonusSkill::Push | BonusSkill::Pick,
            )
            | Effect::Step
            | Effect::Hit
            | Effect::End
            | Effect::Recharge
            | Effect::Refused
            | Effect::Nothing => vec![failed],
        }
    }

    /// The cell changes halfway through a move, unless an obstacle has come there meanwhile.
    fn set_off(&self, to: Pos, others_push: bool) -> Vec<Self> {
        let Some(mut halfway) = self.given(Thing::Obstacle, to, false) else { return Vec::new() };
        halfway.known.age(others_push);
        let arrivals = [false, true].into_iter().filter_map(|in_hole| {
            let mut there = halfway.given(Thing::Hole, to, in_hole)?;
            there.known.move_to(to);
            Some(Self { in_hole, ..there })
        });
        arrivals.chain(halfway.given(Thing::Obstacle, to, true)).collect()
    }
}
