//! How many of a fighter's blows have hit.

use std::ops::Range;

/// A chance that is dropped from the ends of the distribution.
const TAIL: f64 = 1e-18;

/// The distribution of the number of hits, without its far tails.
pub struct Binomial {
    hit_chance: f64,
    fewest: usize,
    /// The chance of `fewest` hits, of one more, and so on.
    pub chances: Vec<f64>,
}

impl Binomial {
    /// After `blows` blows.
    pub fn new(blows: u32, hit_chance: f64) -> Self {
        let (n, p, q) = (f64::from(blows), hit_chance, 1.0 - hit_chance);
        let mode = ((n + 1.0) * p).floor().min(n);
        let mut chances = vec![1.0];
        let (mut hits, mut chance) = (mode, 1.0);
        while hits > 0.0 && chance > TAIL {
            chance *= hits * q / ((n - hits + 1.0) * p);
            hits -= 1.0;
            chances.push(chance);
        }
        chances.reverse();
        let fewest = hits as usize;
        (hits, chance) = (mode, 1.0);
        while hits < n && chance > TAIL {
            chance *= (n - hits) * p / ((hits + 1.0) * q);
            hits += 1.0;
            chances.push(chance);
        }
        let total: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        Self { hit_chance, fewest, chances }
    }

    /// The numbers of hits that `chances` covers.
    pub fn hits(&self) -> Range<usize> {
        self.fewest..self.fewest + self.chances.len()
    }

    /// Counts one more blow.
    pub fn advance(&mut self) {
        let (p, q) = (self.hit_chance, 1.0 - self.hit_chance);
        let mut before = 0.0;
        for chance in &mut self.chances {
            (*chance, before) = (*chance * q + before * p, *chance);
        }
        if before * p > TAIL * p.min(1e-3) {
            self.chances.push(before * p);
        }
        if self.chances[0] < TAIL {
            self.chances.remove(0);
            self.fewest += 1;
        }
    }
}

/// A number of blows that almost surely brings no more than `hits` hits.
pub fn blows_within(hits: usize, hit_chance: f64) -> f64 {
    // By Bernstein's inequality, a count exceeds mean + 8 sqrt(mean) + 22 with a chance under 1e-13.
    let root = ((hits as f64 - 6.0).max(16.0).sqrt() - 4.0).max(0.0);
    if hit_chance == 0.0 { f64::INFINITY } else { (root * root / hit_chance).floor() }
}
