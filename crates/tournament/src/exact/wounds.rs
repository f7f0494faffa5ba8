//! The distribution of the damage that a fighter has taken.
//!
//! It is kept as its Laplace transform, sampled along a vertical line. Convolving with a hit is
//! then a product, and no lattice has to fit both a giant's hit points and a gnat's blows. Damage
//! only grows, so the cases where the fighter has fallen need not be cut out: they lie beyond its
//! hit points, and the chance of standing is the mass up to there.

use std::f64::consts::TAU;
use std::rc::Rc;

use num_complex::Complex64;

use super::hit::Hit;
use super::{Budget, NEGLIGIBLE, OddsError};
use crate::MAX_ROUNDS;

/// Sampling the transform wraps damage round with this period, in units of the hit points.
const PERIOD: f64 = 4.0;
/// The real part of the line. What wraps round is damped by `exp(-PERIOD * DAMPING)`, or 1e-13.
const DAMPING: f64 = 7.5;
/// The square of a term too small to matter.
const FADED: f64 = 1e-34;

fn point(term: usize) -> Complex64 {
    Complex64::new(DAMPING, TAU / PERIOD * term as f64)
}

/// The damage of one fighter, jointly with the event that it has won its fights so far.
pub struct Wounds {
    /// The chance of that event.
    pub standing: f64,
    /// The part of it with no damage at all.
    unhurt: f64,
    /// The transform at each [`point`], without the terms at the end that have faded away.
    transform: Vec<Complex64>,
    /// What turns a transform into a chance of standing.
    inversion: Rc<[Weight]>,
}

/// One term of the Fourier series for the mass up to the hit points. Cutting the series short
/// would ring, so it is faded out: over all its terms, and over half of them to judge the error.
struct Weight {
    factor: Complex64,
    fine: f64,
    coarse: f64,
}

impl Wounds {
    /// A fresh fighter, to be followed with this many terms.
    pub fn unhurt(terms: usize, budget: &mut Budget) -> Result<Self, OddsError> {
        budget.spend(terms * 60)?;
        let fade = |at: f64| if at < 1.0 { (-36.0 * at.powi(8)).exp() } else { 0.0 };
        let quarter_turns = [Complex64::ONE, Complex64::I, -Complex64::ONE, -Complex64::I];
        let weight = |term: usize| {
            let both_signs = if term == 0 { 1.0 } else { 2.0 };
            let scale = both_signs * DAMPING.exp() / PERIOD;
            let at = term as f64 / terms as f64;
            let factor = quarter_turns[term % 4] * scale / point(term);
            Weight { factor, fine: fade(at), coarse: fade(2.0 * at) }
        };
        let inversion = (0..terms).map(weight).collect();
        Ok(Self { standing: 1.0, unhurt: 1.0, transform: vec![Complex64::ONE; terms], inversion })
    }

    /// This fighter, with no chance of being there.
    pub fn never(&self) -> Self {
        Self {
            standing: 0.0,
            unhurt: 0.0,
            transform: Vec::new(),
            inversion: self.inversion.clone(),
        }
    }

    /// Adds another way for the same fighter to be there.
    pub fn add(&mut self, other: &Self) {
        self.standing += other.standing;
        self.unhurt += other.unhurt;
        self.add_transform(&other.transform, 1.0);
    }

    fn add_transform(&mut self, transform: &[Complex64], weight: f64) {
        self.transform.resize(self.transform.len().max(transform.len()), Complex64::ZERO);
        self.transform.iter_mut().zip(transform).for_each(|(sum, term)| *sum += term * weight);
    }

    /// The mass of `transform` up to the hit points, and an estimate of its error.
    fn invert(&self, transform: &[Complex64]) -> (f64, f64) {
        let (mut fine, mut coarse) = (0.0, 0.0);
        for (term, weight) in transform.iter().zip(&*self.inversion) {
            let value = (term * weight.factor).re;
            fine += value * weight.fine;
            coarse += value * weight.coarse;
        }
        (fine, (fine - coarse).abs())
    }
}

/// A fighter under one opponent's hits: its chance of standing after any number of them.
pub struct Endurance<'a> {
    wounds: &'a Wounds,
    hit: Hit,
    hit_transform: Vec<Complex64>,
    /// Up to this many hits change nothing to the chance of standing.
    pub harmless: usize,
    /// The chance of standing after `harmless` hits, after one more, and so on, as far as needed.
    table: Vec<f64>,
    /// The transform after the last number of hits in the table.
    latest: Vec<Complex64>,
    /// The largest estimated error in the table.
    pub error: f64,
}

impl<'a> Endurance<'a> {
    pub fn new(wounds: &'a Wounds, hit: Hit, budget: &mut Budget) -> Result<Self, OddsError> {
        let terms = wounds.transform.len();
        budget.spend(terms * 50)?;
        let mut endurance = Self {
            wounds,
            hit,
            hit_transform: (0..terms).map(|term| hit.transform(point(term))).collect(),
            harmless: 0,
            table: vec![wounds.standing],
            latest: wounds.transform.clone(),
            error: 0.0,
        };
        if hit.reach == 0.0 {
            endurance.harmless = MAX_ROUNDS as usize;
        } else if hit.reach < 0.01 {
            endurance.skip_harmless_hits(budget)?;
        }
        Ok(endurance)
    }

    /// Finds by bisection how many hits need not be followed one by one.
    fn skip_harmless_hits(&mut self, budget: &mut Budget) -> Result<(), OddsError> {
        let mut stride = 1 << MAX_ROUNDS.ilog2();
        while stride >= 16 {
            let hits = self.harmless + stride;
            stride /= 2;
            // A hit takes a third of the reach or more, on average.
            if hits as f64 * self.hit.reach > 3.0 {
                continue;
            }
            let transform = self.transform_after(hits, budget)?;
            let change = (self.wounds.invert(&transform).0 - self.wounds.standing).abs();
            if change < 10.0 * NEGLIGIBLE {
                (self.harmless, self.latest) = (hits, transform);
                self.error = change;
            }
        }
        Ok(())
    }

    fn transform_after(
        &self,
        hits: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Complex64>, OddsError> {
        let mut transform = self.wounds.transform.clone();
        if hits == 0 {
            return Ok(transform);
        }
        budget.spend(transform.len() * 5)?;
        for (index, (term, hit)) in transform.iter_mut().zip(&self.hit_transform).enumerate() {
            if (1.0 - hit.norm_sqr()) * hits as f64 > 80.0 {
                *term = Complex64::ZERO;
            } else {
                budget.spend(100)?;
                *term *= (self.hit.log_transform(point(index)) * hits as f64).exp();
            }
        }
        drop_faded(&mut transform);
        Ok(transform)
    }

    /// Extends the table to `hits`, unless the fighter has surely fallen before.
    pub fn prepare(&mut self, hits: usize, budget: &mut Budget) -> Result<(), OddsError> {
        while self.harmless + self.table.len() <= hits && self.table[self.table.len() - 1] > 0.0 {
            budget.spend(3 * self.latest.len() + 10)?;
            convolve(&mut self.latest, &self.hit_transform);
            let (standing, error) = if self.harmless + self.table.len() == 1 {
                self.after_first_hit()
            } else {
                self.wounds.invert(&self.latest)
            };
            self.error = self.error.max(error);
            self.table.push(if standing > NEGLIGIBLE / 10.0 { standing } else { 0.0 });
        }
        Ok(())
    }

    /// The density of a single hit has jumps, which a series follows badly, and a closed form.
    fn after_first_hit(&self) -> (f64, f64) {
        let Wounds { unhurt, transform, .. } = self.wounds;
        let terms = transform.iter().zip(&self.hit_transform);
        let hurt: Vec<_> = terms.map(|(term, hit)| (term - unhurt) * hit).collect();
        let (standing, error) = self.wounds.invert(&hurt);
        (standing + unhurt * self.hit.spares(), error)
    }

    /// The chance of standing after a number of hits that is `fewest` with chance `chances[0]`,
    /// and so on. The table must have been prepared that far.
    pub fn standing(&self, fewest: usize, chances: &[f64]) -> f64 {
        let (safe, rest) =
            chances.split_at(self.harmless.saturating_sub(fewest).min(chances.len()));
        let table = self.table.iter().skip(fewest.saturating_sub(self.harmless));
        let hurt: f64 = rest.iter().zip(table).map(|(chance, standing)| chance * standing).sum();
        safe.iter().sum::<f64>() * self.table[0] + hurt
    }

    /// The wounds after such a number of hits.
    pub fn wounds_after(
        &self,
        fewest: usize,
        chances: &[f64],
        budget: &mut Budget,
    ) -> Result<Wounds, OddsError> {
        let mut wounds = self.wounds.never();
        wounds.standing = self.standing(fewest, chances);
        if fewest == 0 {
            wounds.unhurt = self.wounds.unhurt * chances.first().unwrap_or(&0.0);
        }
        let mut transform = self.transform_after(fewest, budget)?;
        for &chance in
            chances.iter().take((self.harmless + self.table.len()).saturating_sub(fewest))
        {
            budget.spend(2 * transform.len() + 10)?;
            wounds.add_transform(&transform, chance);
            convolve(&mut transform, &self.hit_transform);
        }
        drop_faded(&mut wounds.transform);
        Ok(wounds)
    }
}

fn convolve(transform: &mut Vec<Complex64>, hit: &[Complex64]) {
    transform.iter_mut().zip(hit).for_each(|(term, hit)| *term *= hit);
    drop_faded(transform);
}

fn drop_faded(transform: &mut Vec<Complex64>) {
    let kept = transform.iter().rposition(|term| term.norm_sqr() > FADED);
    transform.truncate(kept.map_or(0, |last| last + 1));
}
