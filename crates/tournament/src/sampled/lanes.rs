//! Eight fights at a time.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::Rng;

use crate::Fighter;

/// The number of fights in a pack.
pub const WIDTH: usize = 8;

/// The state of four xoshiro256+ generators: the first word of each, then the second, and so on.
pub type Generators = [[u64; 4]; 4];

pub fn generators(source: &mut Xoshiro256PlusPlus) -> Generators {
    [(); 4].map(|()| [(); 4].map(|()| source.next_u64()))
}

/// In single precision, 32 random bits are a blow's attack, and their product with this number is
/// its parry. The pairs form a lattice of 2³² points that covers the square evenly, since the
/// number is near 2³² divided by the golden ratio.
pub const LATTICE: i32 = 0x9e37_79b9_u32 as i32;

/// The type of hit points.
pub trait Real: Copy + Default + Into<f64> {
    fn of(value: f64) -> Self;

    /// What turns two raw draws into a blow: `attack * [0] - parry * [1] + [2]`.
    fn scales(attacker: &Fighter, target: &Fighter) -> [Self; 3];
}

impl Real for f32 {
    fn of(value: f64) -> Self {
        value as f32
    }

    /// The draws are signed 32-bit numbers, the only kind that converts in one instruction.
    fn scales(attacker: &Fighter, target: &Fighter) -> [Self; 3] {
        let (force, defence) = (attacker.force as f32, target.defence as f32);
        let step = 1.0 / 4_294_967_296.0;
        [force * step, defence * step, (force - defence) / 2.0]
    }
}

impl Real for f64 {
    fn of(value: f64) -> Self {
        value
    }

    fn scales(attacker: &Fighter, target: &Fighter) -> [Self; 3] {
        [attacker.force, target.defence, 0.0]
    }
}

/// Operations on packs. For one `Real`, every implementation gives the same bits.
pub trait Lanes: Copy {
    type Real: Real;
    type Pack: Copy;
    type Dice: Copy;

    /// Runs `work`, which must be inlined, with this implementation's instructions enabled.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;

    fn dice(self, generators: Generators) -> Self::Dice;

    fn pack(self, values: [Self::Real; WIDTH]) -> Self::Pack;

    fn unpack(self, pack: Self::Pack) -> [Self::Real; WIDTH];

    /// The targets' hit points after a blow from each attacker that still stands.
    fn strike(
        self,
        dice: &mut Self::Dice,
        scales: &[Self::Pack; 3],
        attackers: Self::Pack,
        targets: Self::Pack,
    ) -> Self::Pack;

    /// A bit for each lane below zero.
    fn fallen(self, hp: Self::Pack) -> u8;

    /// Writes the lanes whose bit is set to the start of `to`, and anything after them.
    fn compress(self, pack: Self::Pack, chosen: u8, to: &mut [Self::Real]);
}

/// A pack of fights. Arrays have the fighters who strike first at index 0.
pub struct Ring<L: Lanes> {
    pub hp: [L::Pack; 2],
    pub scales: [[L::Pack; 3]; 2],
}

impl<L: Lanes> Ring<L> {
    /// A blow from each side. Fights that are over stay as they are.
    #[inline(always)]
    pub fn round(&mut self, lanes: L, dice: &mut L::Dice) {
        self.hp[1] = lanes.strike(dice, &self.scales[0], self.hp[0], self.hp[1]);
        self.hp[0] = lanes.strike(dice, &self.scales[1], self.hp[1], self.hp[0]);
    }

    /// Plays until every fight is over. After `rounds`, gives the lane of one that is not.
    #[inline(always)]
    pub fn finish(&mut self, lanes: L, dice: &mut L::Dice, rounds: u32) -> Result<(), usize> {
        let mut over = 0;
        for _ in 0..rounds {
            self.round(lanes, dice);
            over = lanes.fallen(self.hp[0]) | lanes.fallen(self.hp[1]);
            if over == u8::MAX {
                return Ok(());
            }
        }
        Err(over.trailing_ones() as usize)
    }
}
