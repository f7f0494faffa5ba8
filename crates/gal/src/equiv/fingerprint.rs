//! A number that equivalent automata share, so that a crowd of them need not be compared in pairs.
//!
//! The automaton is asked in a fixed sample of worlds. Each world and each sequence of actions has
//! a weight, and the number is the weighted chance of every short history, modulo a prime.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::machine::{Excerpt, Machine, Written};
use crate::{Automaton, Task};

const PRIME: u128 = (1 << 61) - 1;
/// The decisions that a history has at most.
const DEPTH: usize = 64;

fn weight(of: impl Hash) -> u128 {
    u128::from(BuildHasherDefault::<DefaultHasher>::new().hash_one(of)) % PRIME
}

/// By Fermat's little theorem.
fn inverse(number: u128) -> u128 {
    (0..61).rev().fold(1, |power, bit| {
        let square = power * power % PRIME;
        if (PRIME - 2) >> bit & 1 == 1 { square * (number % PRIME) % PRIME } else { square }
    })
}

/// A number that is the same for two automata that [`compare`](super::compare) finds equivalent, and seldom
/// for others. Its cost is in proportion to the automaton, and there is none past the
/// [`BUDGET`](super::BUDGET). It may change from one release to the next.
///
/// # Panics
/// It may, if the automaton comes from another source.
pub fn fingerprint(automaton: &Automaton, source: &str) -> Option<u64> {
    Task::new(number(Excerpt::new(automaton, source))).into_result()
}

async fn number(excerpt: Excerpt) -> Option<u64> {
    let written = [Written::new(&excerpt)];
    let mut machine = Machine::sampled(&written).await?;
    let worlds = Vec::from_iter((0..4 * u64::BITS).map(weight));
    let sequences = Vec::from_iter(machine.sequences.iter().map(weight));
    // For each outcome, the states that it leads to, each with its weighted chance.
    let mut outcomes = Vec::new();
    for outcome in 0..machine.outcomes.len() {
        let cases = machine.spread(outcome, |state| state).await?.into_iter();
        outcomes.push(Vec::from_iter(cases.map(|((sequence, state), chance)| {
            let share = if *chance.denom() == 1 { 1 } else { inverse(*chance.denom()) };
            (state, chance.numer() % PRIME * share % PRIME * sequences[sequence] % PRIME)
        })));
    }
    // For each state, its outcomes, each with the weight of the worlds that lead to it.
    let rows = machine.branches.iter().map(|by_facing| {
        let facings = by_facing.iter().zip(worlds.chunks(u64::BITS as usize));
        Vec::from_iter(facings.flat_map(|(branches, worlds)| {
            branches.iter().map(|branch| {
                let taken = branch.guard.worlds().map(|world| worlds[world]);
                (branch.outcome, taken.sum::<u128>() % PRIME)
            })
        }))
    });
    let rows = Vec::from_iter(rows);
    let sum = |terms: &Vec<(usize, u128)>, values: &[u128], start: u128| {
        terms.iter().fold(start, |sum, &(at, factor)| (sum + factor * values[at]) % PRIME)
    };
    let mut values = vec![1; rows.len()];
    for start in (0..DEPTH).map(|depth| weight((depth, "start"))) {
        let after = Vec::from_iter(outcomes.iter().map(|cases| sum(cases, &values, 0)));
        values = rows.iter().map(|row| sum(row, &after, start)).collect();
    }
    Some(values[machine.initial(0)] as u64)
}
