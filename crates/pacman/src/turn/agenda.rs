//! Who plays on which of the coming ticks, so that a phase goes from one turn straight to the next.

use crate::time::Tick;

/// The ticks that can be booked ahead. A longer wait is booked again when this one ends.
const HORIZON: Tick = u32::BITS;
/// Actors from this index on share a bit.
const CROWD: usize = u64::BITS as usize - 1;

/// A wheel of ticks. It may call an actor that is not due, but never misses one.
///
/// Turns come in one stream, with no loop for each tick: a processor cannot guess when it ends.
pub(crate) struct Agenda {
    /// For each tick, a bit for each actor.
    ticks: [u64; HORIZON as usize],
    /// A bit for each tick with a booking.
    busy: u32,
    actors: usize,
    next_in_crowd: usize,
}

/// An actor's call.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub actor: usize,
    bit: u64,
}

impl Agenda {
    /// Books actors, in their order of play, for when they wake. The first `played` of them have
    /// had their turn on tick `now`.
    #[inline(never)]
    pub fn new(now: Tick, played: usize, wakes: impl Iterator<Item = Tick>) -> Self {
        let mut agenda = Self { ticks: [0; _], busy: 0, actors: 0, next_in_crowd: CROWD };
        for (actor, wake) in wakes.enumerate() {
            let earliest = now + Tick::from(actor < played);
            agenda.mark(1 << actor.min(CROWD), wake.clamp(earliest, now + HORIZON - 1));
            agenda.actors += 1;
        }
        if agenda.ticks[(now % HORIZON) as usize] >> CROWD != 0 {
            agenda.next_in_crowd = played.max(CROWD);
        }
        agenda
    }

    /// Books an actor that has been called on tick `now` for when it wakes, on a later tick.
    #[inline(always)]
    pub fn book(&mut self, turn: Turn, mut wake: Tick, now: Tick) {
        if wake.wrapping_sub(now + 1) >= HORIZON - 1 {
            std::hint::cold_path();
            wake = wake.clamp(now + 1, now + HORIZON - 1);
        }
        self.mark(turn.bit, wake);
    }

    #[inline(always)]
    fn mark(&mut self, bit: u64, tick: Tick) {
        self.ticks[(tick % HORIZON) as usize] |= bit;
        self.busy |= 1 << (tick % HORIZON);
    }

    /// Whether every actor will be called by the time that it wakes. It takes what `new` takes.
    pub fn misses_nobody(
        &self,
        now: Tick,
        played: usize,
        wakes: impl Iterator<Item = Tick>,
    ) -> bool {
        wakes.enumerate().all(|(actor, wake)| {
            let latest = wake.clamp(now + Tick::from(actor < played), now + HORIZON - 1);
            let is_booked =
                |tick| self.ticks[(tick % HORIZON) as usize] >> actor.min(CROWD) & 1 != 0;
            (now..=latest).rev().any(is_booked)
        })
    }

    /// The first tick with a booking, from `now` on.
    #[inline(always)]
    pub fn next_tick(&self, now: Tick) -> Tick {
        now + self.busy.rotate_right(now).trailing_zeros()
    }

    /// Takes out the first actor booked for a tick, which must have one.
    #[inline(always)]
    pub fn call(&mut self, now: Tick) -> Turn {
        let booked = &mut self.ticks[(now % HORIZON) as usize];
        let mut turn =
            Turn { actor: booked.trailing_zeros() as usize, bit: *booked & booked.wrapping_neg() };
        if turn.actor >= CROWD {
            std::hint::cold_path();
            turn.actor = self.next_in_crowd;
            self.next_in_crowd += 1;
            if self.next_in_crowd < self.actors {
                return turn;
            }
            self.next_in_crowd = CROWD;
        }
        *booked ^= turn.bit;
        self.busy ^= u32::from(*booked == 0) << (now % HORIZON);
        turn
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_actor_that_wakes_before_its_booking_is_noticed() {
        let agenda = Agenda::new(10, 0, [12, 20].into_iter());
        let is_sound = |wakes: &[Tick]| agenda.misses_nobody(10, 0, wakes.iter().copied());
        assert!(is_sound(&[12, 20]) && is_sound(&[12, 500]));
        assert!(!is_sound(&[12, 19]) && !is_sound(&[12, 20, 30]));
    }

    #[test]
    fn every_actor_plays_on_time_and_in_order_whatever_the_crowd_and_the_wait() {
        let periods: Vec<Tick> = (0..90).map(|actor| 2 + actor * 7 % 80).collect();
        let (mut wakes, mut played) = (vec![0; periods.len()], Vec::new());
        let (mut agenda, mut now) = (Agenda::new(0, 0, wakes.iter().copied()), 0);
        while now < 500 {
            let turn @ Turn { actor, .. } = agenda.call(now);
            if wakes[actor] <= now {
                played.push((now, actor));
                wakes[actor] = now + periods[actor];
            }
            agenda.book(turn, wakes[actor], now);
            if played.len() % 97 == 0 {
                agenda = Agenda::new(now, actor + 1, wakes.iter().copied());
            }
            now = agenda.next_tick(now);
        }
        let all = (0..500).flat_map(|tick| (0..periods.len()).map(move |actor| (tick, actor)));
        assert!(all.filter(|&(tick, actor)| tick % periods[actor] == 0).eq(played));
    }
}
