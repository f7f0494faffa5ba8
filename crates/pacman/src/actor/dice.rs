//! Chance. Recordings depend on every bit drawn here.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro128StarStar};

use crate::pos::Pos;

/// Who draws. Each has a stream of its own, so changing one automaton changes nobody else's dice.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    MazePacMan,
    MazeGhost(u32),
    BonusPacMan,
    Bot(u32),
    BonusGhost { born: Pos },
    District(Pos),
    Land(Pos),
    Walls,
    Arena,
    Turns,
    Hunt,
    Mutation,
    Offers,
    Pilot,
}

/// The seed of one level, from which its streams come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelSeed(u64);

impl LevelSeed {
    pub fn new(seed: u64, level: u32) -> Self {
        Self(mix(mix(seed) ^ u64::from(level)))
    }

    pub fn dice(self, stream: Stream) -> Dice {
        let pack = |pos: Pos| u64::from(pos.x as u32) << 32 | u64::from(pos.y as u32);
        let (kind, which) = match stream {
            Stream::MazePacMan => (1, 0),
            Stream::MazeGhost(number) => (2, u64::from(number)),
            Stream::BonusPacMan => (3, 0),
            Stream::Bot(number) => (4, u64::from(number)),
            Stream::BonusGhost { born } => (5, pack(born)),
            Stream::District(district) => (6, pack(district)),
            Stream::Land(district) => (7, pack(district)),
            Stream::Walls => (8, 0),
            Stream::Arena => (9, 0),
            Stream::Turns => (10, 0),
            Stream::Hunt => (11, 0),
            Stream::Mutation => (12, 0),
            Stream::Offers => (13, 0),
            Stream::Pilot => (14, 0),
        };
        Dice(Xoshiro128StarStar::seed_from_u64(mix(self.0 ^ kind) ^ mix(which)))
    }
}

fn mix(value: u64) -> u64 {
    SplitMix64::seed_from_u64(value).next_u64()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dice(Xoshiro128StarStar);

impl Dice {
    /// A number in `0..bound`. Its bias, under `bound / 2^32`, is far too small to see.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as u32) as i32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{LevelSeed, Stream};

    #[test]
    fn the_draws_never_change() {
        let mut dice = LevelSeed::new(7, 1).dice(Stream::MazeGhost(2));
        assert_eq!([(); 6].map(|()| dice.below(1000)), [204, 309, 693, 452, 189, 403]);
    }
}
