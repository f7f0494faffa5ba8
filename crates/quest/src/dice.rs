//! The game's only source of chance. Saves hold its state, so its formulas never change.

use std::ops::RangeInclusive;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// What SplitMix64 adds to its state at each draw.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// A SplitMix64 generator: every state is valid, so no save can jam it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub state: u64,
}

impl Dice {
    /// A whole number in `range`, each as likely.
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        let bits = SplitMix64::from_seed(self.state.to_le_bytes()).next_u64();
        self.state = self.state.wrapping_add(STRIDE);
        let faces = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(bits) * faces) >> 64) as u32
    }

    /// The sum of `count` rolls.
    pub fn total(&mut self, count: u32, range: &RangeInclusive<u32>) -> u32 {
        (0..count).map(|_| self.roll(range.clone())).sum()
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as u32 - 1) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_are_the_high_bits_of_splitmix64() {
        let (mut dice, mut reference) =
            (Dice { state: 7 }, SplitMix64::from_seed(7u64.to_le_bytes()));
        for _ in 0..100 {
            assert_eq!(u64::from(dice.roll(10..=265)), 10 + (reference.next_u64() >> 56));
        }
    }
}
