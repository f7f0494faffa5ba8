//! Each fighter's chance of winning, computed.
//!
//! After each fight, the state is the set of possible survivors, each with the distribution of
//! the damage that it has taken ([`wounds`]). A [`duel`] carries that state past one more fighter.
//! Every figure comes with an estimate of its error, and the whole gauntlet is run again with
//! finer distributions until the errors together are well below the promised accuracy.

mod binomial;
mod duel;
mod hit;
mod wounds;

use std::fmt;

use self::wounds::Wounds;
use crate::{EndlessFight, Fighter, MAX_BLOWS, Roster};

/// The most that estimated errors may add up to. The estimates are themselves too high.
const TOLERANCE: f64 = 2e-7;
/// A chance too small to follow.
const NEGLIGIBLE: f64 = 1e-11;
const FEWEST_TERMS: usize = 512;
const MOST_TERMS: usize = 1 << 20;

/// How much work [`exact_odds`] may do before it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Patience {
    /// About a twentieth of a second, for odds that follow a user's edits.
    Brief,
    /// A few seconds.
    Long,
}

/// Why there are no exact odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OddsError {
    /// A fight may never end.
    Endless(EndlessFight),
    /// The accuracy cannot be reached with that [`Patience`]. [`Sampling`](crate::Sampling) still works.
    TooCostly,
}

impl fmt::Display for OddsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Endless(fight) => fight.fmt(f),
            Self::TooCostly => write!(f, "exact odds would take too long"),
        }
    }
}

impl std::error::Error for OddsError {}

/// Each fighter's chance of winning, in roster order, to within 1e-6.
pub fn exact_odds(roster: &Roster, patience: Patience) -> Result<Vec<f64>, OddsError> {
    let fighters = roster.fighters();
    let mut budget = Budget(match patience {
        Patience::Brief => 50_000_000,
        Patience::Long => 4_000_000_000,
    });
    // Paying for every fighter's first fight now refuses a huge roster at once.
    budget.spend(fighters.len().saturating_mul(FEWEST_TERMS * 200))?;
    let mut terms = first_guess(fighters);
    loop {
        let pass = gauntlet(fighters, &terms, &mut budget)?;
        let total: f64 = pass.odds.iter().sum();
        if pass.errors.iter().sum::<f64>() + (total - 1.0).abs() <= TOLERANCE {
            return Ok(pass.odds.iter().map(|&chance| without_noise(chance)).collect());
        }
        refine(&mut terms, &pass.errors)?;
    }
}

/// Enough terms to tell one hit from the next, where it takes many to fell a fighter.
fn first_guess(fighters: &[Fighter]) -> Vec<usize> {
    let terms = |(index, fighter): (usize, &Fighter)| {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|index| fighters.get(index));
        let hits = neighbours.iter().flatten().map(|other| 3.0 * fighter.hp / other.force);
        let most = hits.filter(|&hits| hits < f64::from(MAX_BLOWS)).fold(0.0, f64::max);
        FEWEST_TERMS.max((60.0 * most.sqrt()) as usize)
    };
    fighters.iter().enumerate().map(terms).collect()
}

fn without_noise(chance: f64) -> f64 {
    (chance.clamp(0.0, 1.0) * 1e9).round().abs() / 1e9
}

/// Gives more terms to the fighters with more than their share of the error.
fn refine(terms: &mut [usize], errors: &[f64]) -> Result<(), OddsError> {
    let share = TOLERANCE / 2.0 / terms.len() as f64;
    let before: usize = terms.iter().sum();
    for (terms, &error) in terms.iter_mut().zip(errors).filter(|&(_, &error)| error > share) {
        *terms = (*terms * if error > 30.0 * share { 4 } else { 2 }).min(MOST_TERMS);
    }
    if terms.iter().sum::<usize>() > before { Ok(()) } else { Err(OddsError::TooCostly) }
}

/// The work that is left, in units of about one multiplication of complex numbers.
struct Budget(u64);

impl Budget {
    fn spend(&mut self, work: usize) -> Result<(), OddsError> {
        self.0 = self.0.checked_sub(work as u64).ok_or(OddsError::TooCostly)?;
        Ok(())
    }
}

/// For each fighter, its chance and the error that its distribution brought to everyone's.
struct Pass {
    odds: Vec<f64>,
    errors: Vec<f64>,
}

fn gauntlet(fighters: &[Fighter], terms: &[usize], budget: &mut Budget) -> Result<Pass, OddsError> {
    let mut errors = vec![0.0; fighters.len()];
    let mut survivors = vec![(0, Wounds::unhurt(terms[0], budget)?)];
    let allowed = budget.0;
    for second in 1..fighters.len() {
        // At the pace so far, a long roster may be seen to be out of reach well before its end.
        if second > 100
            && (allowed - budget.0) / second as u64 > allowed / fighters.len() as u64 * 2
        {
            return Err(OddsError::TooCostly);
        }
        let fresh = Wounds::unhurt(terms[second], budget)?;
        let mut newcomer = fresh.never();
        for (first, wounds) in &mut survivors {
            let pair = [&fighters[*first], &fighters[second]];
            let duel = duel::fight(pair, [wounds, &fresh], budget)?;
            errors[*first] += duel.errors[0];
            errors[second] += duel.errors[1];
            if duel.unfinished > TOLERANCE / 4.0 {
                return Err(OddsError::Endless(EndlessFight { first: *first, second }));
            }
            let [kept, crowned] = duel.winners;
            *wounds = kept;
            newcomer.add(&crowned);
        }
        survivors.push((second, newcomer));
        survivors.retain(|(_, wounds)| wounds.standing > NEGLIGIBLE);
    }
    let mut odds = vec![0.0; fighters.len()];
    for (index, wounds) in survivors {
        odds[index] = wounds.standing;
    }
    Ok(Pass { odds, errors })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Hit points at or near a multiple of the force, with little defence, are the hardest case:
    /// the densities have corners just there.
    fn awkward_fighter() -> impl Strategy<Value = Fighter> {
        let nudge = prop::sample::select(vec![0.0, 0.0, 1e-6, -1e-4, 1e-3, -1e-2]);
        let defence = prop::sample::select(vec![0.0, 0.0, 1e-4, 0.02, 1.0, 2.0]);
        (1..5u32, nudge, 1..3u32, defence).prop_map(|(hp, nudge, force, defence)| {
            Fighter::new("A", f64::from(hp) + nudge, f64::from(force), defence).unwrap()
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 40, failure_persistence: None, ..Default::default() })]

        #[test]
        fn many_more_terms_change_nothing(fighters in prop::collection::vec(awkward_fighter(), 3)) {
            let finest = gauntlet(&fighters, &[1 << 16; 3], &mut Budget(u64::MAX)).unwrap().odds;
            let odds = exact_odds(&Roster::new(fighters).unwrap(), Patience::Long).unwrap();
            for (chance, finest) in odds.iter().zip(finest) {
                prop_assert!((chance - finest).abs() < TOLERANCE, "{chance} against {finest}");
            }
        }
    }
}
