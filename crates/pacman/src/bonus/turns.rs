//! Whose turn it is in the bonus world, and what happens between ticks.

use popwizz_gal::tree::Aim;
use popwizz_gal::{Category, Direction};

use super::{Bonus, Fate, Sight, Watch};
use crate::actor::{Activity, ActorId, Side};
use crate::mind::{self, senses::Senses};
use crate::setup::rules::Rules;
use crate::time::Tick;
use crate::turn::agenda::Agenda;
use crate::turn::context::{Context, Ending};

impl Bonus {
    pub(crate) fn sees(
        &mut self,
        who: ActorId,
        question: (Aim, Category),
        rules: &Rules,
    ) -> Option<bool> {
        let index = self.position(who)?;
        Some(Sight::of(self, index, rules).sees(question))
    }

    /// Plays until tick `until`, or until the clock runs out.
    #[inline(never)]
    pub(crate) fn run(&mut self, context: &mut Context, until: Tick) {
        let index = self.position(self.controlled().id).unwrap_or(0);
        let actor = &mut self.roamers[index].actor;
        if context.keypad.turns_back(actor.facing) && actor.can_turn_back(context.now) {
            actor.turn_back(context.now);
        }
        let until = until.min(self.ends);
        let mut agenda = Agenda::new(context.now, 0, self.wakes());
        while context.now < until {
            self.follow_agenda(&mut agenda, context, until);
            if !self.flights.is_empty() {
                self.fly_spells(context);
            }
            if self.needs_sweep {
                self.sweep();
                agenda = Agenda::new(context.now + 1, 0, self.wakes());
            }
            if context.now + 1 == self.ends {
                context.end(Ending::TimeUp, self.pacman().pos);
            }
            context.now += 1;
        }
    }

    fn wakes(&self) -> impl Iterator<Item = Tick> {
        self.roamers.iter().map(|roamer| roamer.actor.wake)
    }

    /// Plays every turn up to the end of a tick: the last before `until`, or the first that leaves
    /// spells to fly or roamers to sweep.
    #[inline(always)]
    fn follow_agenda(&mut self, agenda: &mut Agenda, context: &mut Context, mut until: Tick) {
        let (mut now, mut crowd) = (context.now, self.roamers.len());
        loop {
            if !self.flights.is_empty() | self.needs_sweep {
                until = now + 1;
            }
            now = agenda.next_tick(now);
            if now >= until {
                context.now = until - 1;
                return;
            }
            context.now = now;
            let turn = agenda.call(now);
            agenda.book(turn, self.play(turn.actor, context), now);
            // Bots are dropped and ghosts woken further along the list, so they play in this tick.
            if self.roamers.len() != crowd {
                (*agenda, crowd) =
                    (Agenda::new(now, turn.actor + 1, self.wakes()), self.roamers.len());
            }
            debug_assert!(agenda.misses_nobody(now, turn.actor + 1, self.wakes()));
        }
    }

    /// Gives when the actor next wakes.
    #[inline(always)]
    fn play(&mut self, index: usize, context: &mut Context) -> Tick {
        let actor = &self.roamers[index].actor;
        if actor.wake > context.now {
            return actor.wake;
        }
        if actor.is_about_to_cross() {
            return self.arrive(index, context);
        }
        let has_keys =
            self.takeover.as_ref().map_or(index == 0, |takeover| takeover.bot == actor.id);
        if index == 0 && !has_keys {
            self.roamers[0].actor.work(Activity::Standing, Direction::Here, context.now, 1);
        } else if index >= self.friends && !self.has_company(index, context.rules) {
            self.dismiss(index, Fate::Sleeps);
        } else {
            let rules = context.rules;
            return mind::decide(|| Sight::of(self, index, rules), has_keys, context);
        }
        self.roamers[index].actor.wake
    }

    pub(super) fn end(&mut self, index: usize, context: &Context) {
        match index {
            0 => {
                self.roamers[0].actor.stay(Activity::Standing, context.now, self.ends - context.now)
            }
            _ => self.dismiss(index, Fate::Vanishes),
        }
    }

    pub(super) fn dismiss(&mut self, index: usize, fate: Fate) {
        self.roamers[index].fate = fate;
        self.roamers[index].actor.wake = Tick::MAX;
        self.needs_sweep = true;
    }

    fn sweep(&mut self) {
        self.needs_sweep = false;
        for roamer in self.roamers.extract_if(.., |roamer| roamer.fate != Fate::Stays) {
            if roamer.fate == Fate::Sleeps {
                self.terrain.districts[roamer.actor.place()].sleepers.push(roamer);
            } else if roamer.actor.id.side == Side::Bot {
                self.friends -= 1;
                self.takeover.take_if(|takeover| takeover.bot == roamer.actor.id);
                self.retired.push(roamer.actor);
            }
        }
        self.roamers[..self.friends].iter_mut().for_each(|friend| friend.watch = Watch::default());
    }
}
