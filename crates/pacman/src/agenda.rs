//! Who plays on which of the coming ticks, so that a phase goes from one turn straight to the next.

use crate::Tick;

/// The ticks that can be booked ahead. A longer wait is booked again when this one ends.
const HORIZON: Tick = u32::BITS;
/// Actors from this index on share a bit.
const CROWD: usize = u64::BITS as usize - 1;

/// A wheel of ticks. It may call an actor that is not due, but never misses one.
pub(crate) struct Agenda {
    /// For each tick, a bit for each actor.
    ticks: [u64; HORIZON as usize],
    /// A bit for each tick with a booking.
    busy: u32,
}

impl Agenda {
    /// Books actors, in their order of play, for when they wake.
    pub fn new(now: Tick, wakes: impl Iterator<Item = Tick>) -> Self {
        let mut agenda = Self { ticks: [0; HORIZON as usize], busy: 0 };
        wakes.enumerate().for_each(|(actor, wake)| agenda.book(actor, wake, now));
        agenda
    }

    /// Books an actor for when it wakes, and no sooner than `earliest`.
    #[inline(always)]
    pub fn book(&mut self, actor: usize, wake: Tick, earliest: Tick) {
        let mut tick = wake;
        if wake.wrapping_sub(earliest) >= HORIZON - 1 {
            std::hint::cold_path();
            tick = wake.clamp(earliest, earliest + HORIZON - 2);
        }
        let slot = tick % HORIZON;
        self.ticks[slot as usize] |= 1 << actor.min(CROWD);
        self.busy |= 1 << slot;
    }

    /// The first tick with a booking, from `earliest` on.
    #[inline(always)]
    pub fn next_tick(&self, earliest: Tick) -> Tick {
        earliest + self.busy.rotate_right(earliest).trailing_zeros()
    }

    /// Takes out the actors booked for a tick, of those that number `actors`.
    #[inline(always)]
    pub fn call(&mut self, now: Tick, actors: usize) -> Turns {
        self.busy &= !(1 << (now % HORIZON));
        let booked = std::mem::take(&mut self.ticks[(now % HORIZON) as usize]);
        Turns { booked, crowd: CROWD..actors }
    }
}

/// The indexes of the actors that are called on one tick, in order.
pub(crate) struct Turns {
    booked: u64,
    crowd: std::ops::Range<usize>,
}

impl Iterator for Turns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let actor = self.booked.trailing_zeros() as usize;
        if actor < CROWD {
            self.booked &= self.booked - 1;
            return Some(actor);
        }
        if self.booked == 0 { None } else { self.crowd.next() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_actor_plays_on_time_and_in_order_whatever_the_crowd_and_the_wait() {
        let periods: Vec<Tick> = (0..90).map(|actor| 2 + actor * 7 % 80).collect();
        let (mut wakes, mut played) = (vec![0; periods.len()], Vec::new());
        let (mut agenda, mut now) = (Agenda::new(0, wakes.iter().copied()), 0);
        while now < 500 {
            for actor in agenda.call(now, wakes.len()) {
                if wakes[actor] <= now {
                    played.push((now, actor));
                    wakes[actor] = now + periods[actor];
                }
                agenda.book(actor, wakes[actor], now + 1);
            }
            now = agenda.next_tick(now + 1);
        }
        let all = (0..500).flat_map(|tick| (0..periods.len()).map(move |actor| (tick, actor)));
        assert!(all.filter(|&(tick, actor)| tick % periods[actor] == 0).eq(played));
    }
}
