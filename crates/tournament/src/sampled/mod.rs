//! Odds estimated by playing many tournaments.
//!
//! Runs are played in batches. A batch's size depends only on the roster, and its dice only on the
//! seed and its number, so threads may take batches in any order. Every batch is played in packs
//! of eight fights ([`lanes`]), whatever the width of the processor's vectors.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod in_order;
mod lanes;
mod portable;
mod shuffled;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use self::lanes::{Lanes, WIDTH};
use self::portable::Portable;
use crate::{EndlessFight, Fighter, MAX_ROUNDS, Roster};

/// A number of tournaments to play.
///
/// The counts depend on the roster, the runs, the seed and the shuffling, and never on the machine
/// or the threads. The work is spread over the current `rayon` pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    runs: u64,
    seed: u64,
    shuffled: bool,
}

/// How often each fighter won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    runs: u64,
    wins: Vec<u64>,
}

impl Tally {
    /// The number of tournaments played.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// Each fighter's wins, in roster order.
    pub fn wins(&self) -> &[u64] {
        &self.wins
    }

    /// The share of the runs that a fighter won. Panics if the roster has no such index.
    pub fn chance(&self, fighter: usize) -> f64 {
        self.wins[fighter] as f64 / self.runs.max(1) as f64
    }

    /// The ends of Wilson's 95% interval for a fighter's chance. With no win, the high end is
    /// still above zero. Panics if the roster has no such index.
    pub fn interval(&self, fighter: usize) -> (f64, f64) {
        const Z: f64 = 1.959_963_984_540_054;
        let (wins, runs) = (self.wins[fighter], self.runs);
        let spread = Z * (wins as f64 * (1.0 - self.chance(fighter)) + Z * Z / 4.0).sqrt();
        let end = |offset: f64| (wins as f64 + Z * Z / 2.0 + offset) / (runs as f64 + Z * Z);
        (if wins == 0 { 0.0 } else { end(-spread) }, if wins == runs { 1.0 } else { end(spread) })
    }
}

impl Sampling {
    /// This many runs, with the fighters in roster order.
    pub fn new(runs: u64, seed: u64) -> Self {
        Self { runs, seed, shuffled: false }
    }

    /// Whether to draw the order afresh for each run, so that nobody gains from a late place.
    #[must_use]
    pub fn shuffled(self, shuffled: bool) -> Self {
        Self { shuffled, ..self }
    }

    /// Plays the runs. `progress` is told, from any thread, how many more have just been played.
    pub fn run(
        &self,
        roster: &Roster,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Tally, EndlessFight> {
        self.run_on(Engine::best(roster.fighters()), roster.fighters(), &progress)
    }

    fn run_on(
        &self,
        engine: Engine,
        fighters: &[Fighter],
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Tally, EndlessFight> {
        let size = batch_size(fighters);
        let next = AtomicU64::new(0);
        let end = AtomicU64::new(self.runs.div_ceil(size));
        let work = |_| {
            let mut wins = vec![0; fighters.len()];
            let mut room = Room::default();
            loop {
                let number = next.fetch_add(1, Relaxed);
                if number >= end.load(Relaxed) {
                    return Ok(wins);
                }
                let runs = size.min(self.runs - number * size);
                let dice = batch_dice(self.seed, number);
                let batch = Batch { fighters, runs: runs as usize, shuffled: self.shuffled, dice };
                if let Err(fight) = engine.play(batch, &mut room, &mut wins) {
                    end.store(0, Relaxed);
                    return Err((number, fight));
                }
                progress(runs);
            }
        };
        let workers = rayon::current_num_threads().min(end.load(Relaxed).max(1) as usize);
        let shares: Vec<_> = (0..workers.max(1)).into_par_iter().map(work).collect();
        // Batches are taken in order, so the earliest failure is the same for any threads.
        let failures = shares.iter().filter_map(|share| share.as_ref().err());
        if let Some(&(_, fight)) = failures.min_by_key(|(number, _)| number) {
            return Err(fight);
        }
        let wins_of = |fighter: usize| shares.iter().flatten().map(|wins| wins[fighter]).sum();
        Ok(Tally { runs: self.runs, wins: (0..fighters.len()).map(wins_of).collect() })
    }
}

/// As many runs as fit in the processor's cache, or fewer where that would take too long to
/// share out or to show progress.
fn batch_size(fighters: &[Fighter]) -> u64 {
    let rounds = |pair: &[Fighter]| 1.0 + likely_rounds(&pair[0], pair[0].hp, &pair[1]);
    let work: f64 = fighters.windows(2).map(rounds).sum();
    ((2e8 / work) as u64).clamp(64, 8192) / WIDTH as u64 * WIDTH as u64
}

/// Roughly how long a fight lasts, when `first` enters it with `hp`.
fn likely_rounds(first: &Fighter, hp: f64, second: &Fighter) -> f64 {
    let rounds = (hp / second.mean_damage(first)).min(second.hp / first.mean_damage(second));
    rounds.min(f64::from(MAX_ROUNDS))
}

fn batch_dice(seed: u64, number: u64) -> Xoshiro256PlusPlus {
    // Mixing the seed first keeps neighbouring seeds from sharing batches.
    let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
    Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(number))
}

struct Batch<'a> {
    fighters: &'a [Fighter],
    runs: usize,
    shuffled: bool,
    dice: Xoshiro256PlusPlus,
}

/// The buffers that a thread keeps from one batch to the next.
#[derive(Default)]
struct Room {
    single: in_order::Buffers<f32>,
    double: in_order::Buffers<f64>,
}

/// The precision, which depends on the roster, and the instructions, which change no result.
#[derive(Clone, Copy, Debug)]
struct Engine {
    single_precision: bool,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<pulp::x86::V3>,
}

impl Engine {
    fn best(fighters: &[Fighter]) -> Self {
        Self {
            single_precision: fits_single_precision(fighters),
            #[cfg(target_arch = "x86_64")]
            avx2: pulp::x86::V3::try_new(),
        }
    }

    fn play(self, batch: Batch, room: &mut Room, wins: &mut [u64]) -> Result<(), EndlessFight> {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = self.avx2 {
            return match self.single_precision {
                true => batch.play(avx2::Single(simd), &mut room.single, wins),
                false => batch.play(avx2::Double(simd), &mut room.double, wins),
            };
        }
        match self.single_precision {
            true => batch.play(Portable::<f32>::default(), &mut room.single, wins),
            false => batch.play(Portable::<f64>::default(), &mut room.double, wins),
        }
    }
}

impl Batch<'_> {
    fn play<L: Lanes>(
        self,
        lanes: L,
        buffers: &mut in_order::Buffers<L::Real>,
        wins: &mut [u64],
    ) -> Result<(), EndlessFight> {
        match self.shuffled {
            true => shuffled::play(lanes, self, wins),
            false => in_order::play(lanes, self, buffers, wins),
        }
    }
}

/// Whether `f32` rounds no blow away: the weakest force must be large beside any hit points and
/// any defence, and no number may be near the ends of its range.
fn fits_single_precision(fighters: &[Fighter]) -> bool {
    let forces = fighters.iter().map(|fighter| fighter.force).filter(|&force| force > 0.0);
    let weakest = forces.fold(f64::INFINITY, f64::min);
    let moderate = |value: f64| value == 0.0 || (1e-12..1e12).contains(&value);
    fighters.iter().all(|&Fighter { hp, force, defence, .. }| {
        hp <= 1024.0 * weakest
            && defence <= 32.0 * weakest
            && [hp, force, defence].into_iter().all(moderate)
    })
}

#[cfg(test)]
mod tests;
