//! Whose turn it is in the bonus world, and what happens between ticks.

use popwizz_gal::Direction;

use super::{Bonus, Fate, Sight, Watch};
use crate::agenda::Agenda;
use crate::moment::{Ending, Moment};
use crate::{Activity, Side, Tick, mind};

impl Bonus {
    /// Plays until tick `until`, or until the clock runs out.
    #[inline(never)]
    pub(crate) fn run(&mut self, moment: &mut Moment, until: Tick) {
        let index = self.position(self.controlled().id).unwrap_or(0);
        let actor = &mut self.roamers[index].actor;
        if moment.keypad.turns_back(actor.facing) && actor.can_turn_back(moment.now) {
            actor.turn_back(moment.now);
        }
        let until = until.min(self.ends);
        let mut agenda = self.agenda(moment.now, 0);
        while moment.now < until {
            self.follow_agenda(&mut agenda, moment, until);
            if !self.flights.is_empty() {
                self.fly_spells(moment);
            }
            if self.needs_sweep {
                self.sweep();
                agenda = self.agenda(moment.now + 1, 0);
            }
            if moment.now + 1 == self.ends {
                moment.end(Ending::TimeUp, self.pacman().pos);
            }
            moment.now += 1;
        }
    }

    fn agenda(&self, now: Tick, played: usize) -> Agenda {
        Agenda::new(now, played, self.roamers.iter().map(|roamer| roamer.actor.wake))
    }

    /// Plays every turn up to the end of a tick: the last before `until`, or the first that leaves
    /// spells to fly or roamers to sweep.
    #[inline(always)]
    fn follow_agenda(&mut self, agenda: &mut Agenda, moment: &mut Moment, mut until: Tick) {
        let (mut now, mut crowd) = (moment.now, self.roamers.len());
        loop {
            if !self.flights.is_empty() | self.needs_sweep {
                until = now + 1;
            }
            now = agenda.next_tick(now);
            if now >= until {
                moment.now = until - 1;
                return;
            }
            moment.now = now;
            let turn = agenda.call(now);
            agenda.book(turn, self.play(turn.actor, moment), now);
            // Bots are dropped and ghosts woken further along the list, so they play in this tick.
            if self.roamers.len() != crowd {
                (*agenda, crowd) = (self.agenda(now, turn.actor + 1), self.roamers.len());
            }
        }
    }

    /// Gives when the actor next wakes.
    #[inline(always)]
    fn play(&mut self, index: usize, moment: &mut Moment) -> Tick {
        let actor = &self.roamers[index].actor;
        if actor.wake > moment.now {
            return actor.wake;
        }
        if actor.is_about_to_cross() {
            return self.arrive(index, moment);
        }
        let has_keys =
            self.takeover.as_ref().map_or(index == 0, |takeover| takeover.bot == actor.id);
        if index == 0 && !has_keys {
            self.roamers[0].actor.work(Activity::Standing, Direction::Here, moment.now, 1);
        } else if index >= self.friends && !self.has_company(index, moment.rules) {
            self.dismiss(index, Fate::Sleeps);
        } else {
            let rules = moment.rules;
            return mind::decide(|| Sight::of(self, index, rules), has_keys, moment);
        }
        self.roamers[index].actor.wake
    }

    pub(super) fn end(&mut self, index: usize, moment: &Moment) {
        match index {
            0 => self.roamers[0].actor.stay(Activity::Standing, moment.now, self.ends - moment.now),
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
