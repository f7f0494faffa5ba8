//! Packs as plain arrays, for any processor. This is the definition that the others must match.

use std::array::from_fn;
use std::marker::PhantomData;

use super::lanes::{Generators, LATTICE, Lanes, Real, WIDTH};
use crate::dice;

#[derive(Clone, Copy, Default)]
pub struct Portable<R>(PhantomData<R>);

/// One step of each of four xoshiro256+ generators.
#[inline(always)]
pub fn next_words([a, b, c, d]: &mut Generators) -> [u64; 4] {
    let mut words = [0; 4];
    for i in 0..4 {
        words[i] = a[i].wrapping_add(d[i]);
        let shifted = b[i] << 17;
        c[i] ^= a[i];
        d[i] ^= b[i];
        b[i] ^= c[i];
        a[i] ^= d[i];
        c[i] ^= shifted;
        d[i] = d[i].rotate_left(45);
    }
    words
}

/// A precision's way to roll a pack of blows, which are negative when parried.
pub trait Blows: Real + std::ops::Sub<Output = Self> + PartialOrd {
    fn blows(generators: &mut Generators, scales: &[[Self; WIDTH]; 3]) -> [Self; WIDTH];
}

impl Blows for f32 {
    #[inline(always)]
    fn blows(
        generators: &mut Generators,
        [force, defence, shift]: &[[f32; WIDTH]; 3],
    ) -> [f32; WIDTH] {
        let words = next_words(generators);
        from_fn(|i| {
            let bits = (words[i / 2] >> (i % 2 * 32)) as i32;
            bits as f32 * force[i] - bits.wrapping_mul(LATTICE) as f32 * defence[i] + shift[i]
        })
    }
}

impl Blows for f64 {
    #[inline(always)]
    fn blows(generators: &mut Generators, [force, defence, _]: &[[f64; WIDTH]; 3]) -> [f64; WIDTH] {
        let words: [_; 4] = from_fn(|_| next_words(generators));
        let draw = |i: usize, which: usize| dice::unit(words[i / 4 * 2 + which][i % 4]);
        from_fn(|i| draw(i, 0) * force[i] - draw(i, 1) * defence[i])
    }
}

impl<R: Blows> Lanes for Portable<R> {
    type Real = R;
    type Pack = [R; WIDTH];
    type Dice = Generators;

    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn dice(self, generators: Generators) -> Generators {
        generators
    }

    fn pack(self, values: [R; WIDTH]) -> Self::Pack {
        values
    }

    fn unpack(self, pack: Self::Pack) -> [R; WIDTH] {
        pack
    }

    #[inline(always)]
    fn strike(
        self,
        dice: &mut Generators,
        scales: &[Self::Pack; 3],
        attackers: Self::Pack,
        targets: Self::Pack,
    ) -> Self::Pack {
        let (blows, zero) = (R::blows(dice, scales), R::default());
        let lands = |i: usize| (attackers[i] >= zero) & (blows[i] > zero);
        from_fn(|i| targets[i] - if lands(i) { blows[i] } else { zero })
    }

    #[inline(always)]
    fn fallen(self, hp: Self::Pack) -> u8 {
        (0..WIDTH).fold(0, |bits, i| bits | u8::from(hp[i] < R::default()) << i)
    }

    #[inline(always)]
    fn compress(self, pack: Self::Pack, chosen: u8, to: &mut [R]) {
        let (to, mut length) = (&mut to[..WIDTH], 0);
        for (i, value) in pack.into_iter().enumerate() {
            to[length % WIDTH] = value;
            length += usize::from(chosen >> i & 1);
        }
    }
}
