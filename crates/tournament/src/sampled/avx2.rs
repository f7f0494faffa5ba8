//! Packs in AVX2 registers. There is no fused multiply-add: it would round differently.

use std::arch::x86_64::{__m256, __m256d, __m256i};

use pulp::cast;
use pulp::x86::V3;

use super::lanes::{Generators, LATTICE, Lanes, WIDTH};

/// Eight `f32` in one register.
#[derive(Clone, Copy)]
pub struct Single(pub V3);

/// Eight `f64` in two registers.
#[derive(Clone, Copy)]
pub struct Double(pub V3);

/// For each choice of values, the order of 32-bit words that brings them to the front.
const fn front_orders<const CHOICES: usize>() -> [[u32; 8]; CHOICES] {
    let words_per_value = 8 / CHOICES.ilog2();
    let mut orders = [[0; 8]; CHOICES];
    let mut chosen = 0;
    while chosen < CHOICES {
        let (mut word, mut length) = (0, 0);
        while word < 8 {
            orders[chosen][length] = word;
            length += chosen >> (word / words_per_value) & 1;
            word += 1;
        }
        chosen += 1;
    }
    orders
}

#[repr(align(32))]
struct Aligned<T>(T);

static SINGLE_ORDERS: Aligned<[[u32; 8]; 256]> = Aligned(front_orders());
static DOUBLE_ORDERS: Aligned<[[u32; 8]; 16]> = Aligned(front_orders());

/// One step of each of four xoshiro256+ generators.
#[inline(always)]
fn next_words(V3 { avx2, .. }: V3, [a, b, c, d]: &mut [__m256i; 4]) -> __m256i {
    let words = avx2._mm256_add_epi64(*a, *d);
    let shifted = avx2._mm256_slli_epi64::<17>(*b);
    *c = avx2._mm256_xor_si256(*c, *a);
    *d = avx2._mm256_xor_si256(*d, *b);
    *b = avx2._mm256_xor_si256(*b, *c);
    *a = avx2._mm256_xor_si256(*a, *d);
    *c = avx2._mm256_xor_si256(*c, shifted);
    *d = avx2._mm256_or_si256(avx2._mm256_slli_epi64::<45>(*d), avx2._mm256_srli_epi64::<19>(*d));
    words
}

/// What both precisions do alike.
macro_rules! conversions {
    () => {
        type Dice = [__m256i; 4];

        #[inline(always)]
        fn enter<T>(self, work: impl FnOnce() -> T) -> T {
            self.0.vectorize(work)
        }

        #[inline(always)]
        fn dice(self, generators: Generators) -> Self::Dice {
            cast(generators)
        }

        #[inline(always)]
        fn pack(self, values: [Self::Real; WIDTH]) -> Self::Pack {
            cast(values)
        }

        #[inline(always)]
        fn unpack(self, pack: Self::Pack) -> [Self::Real; WIDTH] {
            cast(pack)
        }
    };
}

impl Lanes for Single {
    type Real = f32;
    type Pack = __m256;
    conversions!();

    #[inline(always)]
    fn strike(
        self,
        dice: &mut Self::Dice,
        &[force, defence, shift]: &[__m256; 3],
        attackers: __m256,
        targets: __m256,
    ) -> __m256 {
        let V3 { avx, avx2, .. } = self.0;
        let bits = next_words(self.0, dice);
        let attack = avx._mm256_mul_ps(avx._mm256_cvtepi32_ps(bits), force);
        let bits = avx2._mm256_mullo_epi32(bits, avx._mm256_set1_epi32(LATTICE));
        let parry = avx._mm256_mul_ps(avx._mm256_cvtepi32_ps(bits), defence);
        let blow = avx._mm256_add_ps(avx._mm256_sub_ps(attack, parry), shift);
        let wounded = avx._mm256_sub_ps(targets, avx._mm256_max_ps(blow, avx._mm256_setzero_ps()));
        avx._mm256_blendv_ps(wounded, targets, attackers)
    }

    #[inline(always)]
    fn fallen(self, hp: __m256) -> u8 {
        self.0.avx._mm256_movemask_ps(hp) as u8
    }

    #[inline(always)]
    fn compress(self, pack: __m256, chosen: u8, to: &mut [f32]) {
        let order = cast(SINGLE_ORDERS.0[usize::from(chosen)]);
        to[..WIDTH]
            .copy_from_slice(&self.unpack(self.0.avx2._mm256_permutevar8x32_ps(pack, order)));
    }
}

impl Double {
    #[inline(always)]
    fn draw(self, dice: &mut [__m256i; 4], up_to: __m256d) -> __m256d {
        let V3 { avx, avx2, .. } = self.0;
        let one = avx._mm256_set1_pd(1.0);
        let fraction = avx2._mm256_srli_epi64::<12>(next_words(self.0, dice));
        avx._mm256_mul_pd(avx._mm256_sub_pd(avx._mm256_or_pd(cast(fraction), one), one), up_to)
    }
}

impl Lanes for Double {
    type Real = f64;
    type Pack = [__m256d; 2];
    conversions!();

    #[inline(always)]
    fn strike(
        self,
        dice: &mut Self::Dice,
        [force, defence, _]: &[Self::Pack; 3],
        attackers: Self::Pack,
        mut targets: Self::Pack,
    ) -> Self::Pack {
        let avx = self.0.avx;
        for half in 0..2 {
            let blow =
                avx._mm256_sub_pd(self.draw(dice, force[half]), self.draw(dice, defence[half]));
            let damage = avx._mm256_max_pd(blow, avx._mm256_setzero_pd());
            let wounded = avx._mm256_sub_pd(targets[half], damage);
            targets[half] = avx._mm256_blendv_pd(wounded, targets[half], attackers[half]);
        }
        targets
    }

    #[inline(always)]
    fn fallen(self, [low, high]: Self::Pack) -> u8 {
        (self.0.avx._mm256_movemask_pd(low) | self.0.avx._mm256_movemask_pd(high) << 4) as u8
    }

    #[inline(always)]
    fn compress(self, pack: Self::Pack, chosen: u8, to: &mut [f64]) {
        let mut start = 0;
        for (half, chosen) in pack.into_iter().zip([chosen & 15, chosen >> 4]) {
            let order = cast(DOUBLE_ORDERS.0[usize::from(chosen)]);
            let values: [f64; 4] = cast(self.0.avx2._mm256_permutevar8x32_ps(cast(half), order));
            to[start..start + 4].copy_from_slice(&values);
            start += chosen.count_ones() as usize;
        }
    }
}
