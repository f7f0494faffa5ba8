//! A batch of runs in roster order.
//!
//! All runs play their first fight, then their second, and so on. Runs with the same survivor
//! play the same pairing, so a fight is just two hit point values. Every few rounds, finished
//! fights are sorted out and the rest are packed together, which keeps the lanes busy.

use super::lanes::{Lanes, Real, Ring, WIDTH, generators};
use super::{Batch, likely_rounds};
use crate::{EndlessFight, Fighter, MAX_ROUNDS};

/// After this many rounds packs are finished one by one, so that an endless fight is met early.
const SORTED_ROUNDS: u32 = 4096;

/// A list of hit points, with room to write a whole pack after its end.
#[derive(Default)]
struct List<R> {
    values: Vec<R>,
    length: usize,
}

impl<R: Real> List<R> {
    fn reset(&mut self, runs: usize) {
        self.values.resize(runs + WIDTH, R::default());
        self.length = 0;
    }

    fn extend(&mut self, values: &[R]) {
        self.values[self.length..][..values.len()].copy_from_slice(values);
        self.length += values.len();
    }
}

#[derive(Default)]
pub struct Buffers<R> {
    /// The survivor of each run, grouped by who it is.
    survivors: List<R>,
    /// The two sides of the fights in progress.
    fighting: [List<R>; 2],
    /// The winners, on each side.
    winners: [List<R>; 2],
}

pub fn play<L: Lanes>(
    lanes: L,
    Batch { fighters, runs, mut dice, .. }: Batch,
    Buffers { survivors, fighting, winners }: &mut Buffers<L::Real>,
    wins: &mut [u64],
) -> Result<(), EndlessFight> {
    let mut dice = lanes.dice(generators(&mut dice));
    survivors.reset(runs);
    survivors.values.fill(Real::of(fighters[0].hp));
    // Each possible survivor, and in how many runs it is.
    let mut groups = vec![(0, runs)];
    for second in 1..fighters.len() {
        winners.iter_mut().for_each(|list| list.reset(runs));
        let mut start = 0;
        for (first, count) in &mut groups {
            fighting.iter_mut().for_each(|list| list.reset(runs));
            fighting[0].extend(&survivors.values[start..][..*count]);
            fighting[1].values[..*count].fill(Real::of(fighters[second].hp));
            start += *count;
            let before = winners[0].length;
            let is_last = second + 1 == fighters.len();
            let pairing = Pairing { lanes, dice: &mut dice, fighting, winners, is_last };
            if !pairing.play(&fighters[*first], &fighters[second]) {
                return Err(EndlessFight { first: *first, second });
            }
            *count = winners[0].length - before;
        }
        let [kept, crowned] = winners;
        kept.extend(&crowned.values[..crowned.length]);
        std::mem::swap(survivors, kept);
        groups.push((second, crowned.length));
        groups.retain(|&(_, count)| count > 0);
    }
    for (winner, count) in groups {
        wins[winner] += count as u64;
    }
    Ok(())
}

/// The fights between one survivor and the next fighter.
struct Pairing<'a, L: Lanes> {
    lanes: L,
    dice: &'a mut L::Dice,
    fighting: &'a mut [List<L::Real>; 2],
    winners: &'a mut [List<L::Real>; 2],
    /// After the last fight, winners are only counted.
    is_last: bool,
}

impl<L: Lanes> Pairing<'_, L> {
    /// Plays them all. Gives `false` if one is endless.
    fn play(mut self, first: &Fighter, second: &Fighter) -> bool {
        let scales = [Real::scales(first, second), Real::scales(second, first)];
        let sample = &self.fighting[0].values[..self.fighting[0].length.min(16)];
        let hp = sample.iter().map(|&hp| hp.into()).sum::<f64>() / sample.len() as f64;
        let likely = likely_rounds(first, hp, second);
        // Sorting costs about one round, so it waits until a good share of the fights are over.
        let mut rounds = (likely * 0.85 + 1.5) as u32;
        let mut played = 0;
        while self.fighting[0].length > WIDTH && played + rounds <= SORTED_ROUNDS {
            self.pass::<false>(&scales, rounds);
            played += rounds;
            rounds = (likely.sqrt() * 0.55 + 1.5) as u32;
        }
        self.pass::<true>(&scales, MAX_ROUNDS - played)
    }

    /// Plays `rounds` of every fight, or with `FINISH` up to that many, and sorts out the winners.
    fn pass<const FINISH: bool>(&mut self, scales: &[[L::Real; 3]; 2], rounds: u32) -> bool {
        let (lanes, is_last) = (self.lanes, self.is_last);
        let count = self.fighting[0].length;
        let padded = count.next_multiple_of(WIDTH);
        // With both sides fallen, a spare lane neither fights nor wins.
        self.fighting.iter_mut().for_each(|list| list.values[count..padded].fill(Real::of(-1.0)));
        lanes.enter(
            #[inline(always)]
            || {
                let mut dice = *self.dice;
                let scales = scales.map(|side| side.map(|scale| lanes.pack([scale; WIDTH])));
                let [firsts, seconds] =
                    self.fighting.each_mut().map(|list| &mut list.values[..padded]);
                let [kept, crowned] = &mut *self.winners;
                let (mut going, mut kept_end, mut crowned_end) = (0, kept.length, crowned.length);
                let (kept_values, crowned_values) = (&mut kept.values[..], &mut crowned.values[..]);
                for start in (0..padded).step_by(WIDTH) {
                    let load = |values: &[L::Real]| *values[start..].first_chunk().expect("padded");
                    let hp = [lanes.pack(load(firsts)), lanes.pack(load(seconds))];
                    let mut ring = Ring::<L> { hp, scales };
                    if !FINISH {
                        for _ in 0..rounds {
                            ring.round(lanes, &mut dice);
                        }
                    } else if ring.finish(lanes, &mut dice, rounds).is_err() {
                        return false;
                    }
                    let [first, second] = ring.hp;
                    let (first_fell, second_fell) = (lanes.fallen(first), lanes.fallen(second));
                    let both_stand = !(first_fell | second_fell);
                    lanes.compress(first, both_stand, &mut firsts[going..]);
                    lanes.compress(second, both_stand, &mut seconds[going..]);
                    going += both_stand.count_ones() as usize;
                    let (first_won, second_won) =
                        (second_fell & !first_fell, first_fell & !second_fell);
                    if !is_last {
                        lanes.compress(first, first_won, &mut kept_values[kept_end..]);
                        lanes.compress(second, second_won, &mut crowned_values[crowned_end..]);
                    }
                    kept_end += first_won.count_ones() as usize;
                    crowned_end += second_won.count_ones() as usize;
                }
                (self.fighting[0].length, kept.length, crowned.length) =
                    (going, kept_end, crowned_end);
                *self.dice = dice;
                true
            },
        )
    }
}
