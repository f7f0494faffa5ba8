//! Exact sums of the measures, which can be added in any order.

use std::cmp::{Reverse, max_by_key, min_by_key};

use serde::{Deserialize, Serialize};

use crate::figure::{Figures, Played};
use crate::fixtures::Format;

/// An entry's best or worst game. Of equal games it is the one with the lowest seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Extreme {
    pub seed: u64,
    pub measure: u32,
}

/// One entry's share of a tally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sums {
    pub total: u64,
    pub best: Extreme,
    pub worst: Extreme,
    /// The sums of its measure times that of each entry before it, then times its own. They give
    /// the variance of any paired difference.
    products: Vec<u128>,
    /// The games in which it used up its allowance of work.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub cut_short: u64,
    /// None in the first release's parts, which kept only the measure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<Details>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Details {
    pub totals: Figures<u64>,
    /// The least and the greatest of its games'.
    pub fingerprints: (u32, u32),
}

impl Details {
    fn with(mut self, more: Self) -> Self {
        self.totals.0.iter_mut().zip(more.totals.0).for_each(|(sum, more)| *sum += more);
        let (ours, theirs) = (self.fingerprints, more.fingerprints);
        Self { fingerprints: (ours.0.min(theirs.0), ours.1.max(theirs.1)), ..self }
    }
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

impl Sums {
    /// Adds all of a game but its measure.
    pub fn note(&mut self, game: &Played) {
        let totals = Figures(game.figures.0.map(u64::from));
        let more = Details { totals, fingerprints: (game.fingerprint, game.fingerprint) };
        self.details = self.details.map(|details| details.with(more));
        self.cut_short += u64::from(game.cut_short);
    }

    /// Whether whole numbers between its extremes could have both this total and these squares.
    fn agrees_with_its_squares(&self, games: u128) -> bool {
        let [low, high] = [self.worst, self.best].map(|game| u128::from(game.measure));
        let (total, squares) = (u128::from(self.total), self.products[self.products.len() - 1]);
        total % 2 == squares % 2
            && total * total <= games * squares
            && squares + games * low * high <= (low + high) * total
    }

    fn consider(&mut self, best: Extreme, worst: Extreme) {
        self.best = max_by_key(self.best, best, |game| (game.measure, Reverse(game.seed)));
        self.worst = min_by_key(self.worst, worst, |game| (game.measure, game.seed));
    }
}

/// All that a ranking needs to know of any number of games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub(crate) games: u64,
    pub(crate) sums: Vec<Sums>,
    /// Where entries meet anybody, each one's total against each rival.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cross: Vec<Vec<u64>>,
    /// For each rival that is no entry, the games in which it used up its allowance of work.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) rivals_cut_short: Vec<u64>,
}

impl Tally {
    pub(crate) fn new(entries: usize, format: Format) -> Self {
        let sums = |index| Sums {
            total: 0,
            best: Extreme { seed: u64::MAX, measure: 0 },
            worst: Extreme { seed: u64::MAX, measure: u32::MAX },
            products: vec![0; index + 1],
            cut_short: 0,
            details: Some(Details { totals: Figures::default(), fingerprints: (u32::MAX, 0) }),
        };
        let rows = if format == Format::Alone { 0 } else { entries };
        let rivals = if let Format::Against(rivals, _) = format { rivals } else { 0 };
        Self {
            games: 0,
            sums: (0..entries).map(sums).collect(),
            cross: vec![vec![0; format.columns()]; rows],
            rivals_cut_short: vec![0; rivals],
        }
    }

    /// The seeds that have been played.
    pub fn games(&self) -> u64 {
        self.games
    }

    pub(crate) fn add(&mut self, seed: u64, measures: &[u32]) {
        self.games += 1;
        for (sums, &measure) in self.sums.iter_mut().zip(measures) {
            sums.total += u64::from(measure);
            sums.consider(Extreme { seed, measure }, Extreme { seed, measure });
            for (product, &other) in sums.products.iter_mut().zip(measures) {
                *product += u128::from(measure) * u128::from(other);
            }
        }
    }

    /// Adds the games of the same entries on other seeds.
    pub fn absorb(&mut self, other: &Self) {
        self.games += other.games;
        let ours = self.cross.iter_mut().flatten().chain(&mut self.rivals_cut_short);
        let theirs = other.cross.iter().flatten().chain(&other.rivals_cut_short);
        ours.zip(theirs).for_each(|(sum, more)| *sum += more);
        for (sums, more) in self.sums.iter_mut().zip(&other.sums) {
            sums.total += more.total;
            sums.cut_short += more.cut_short;
            sums.details = sums.details.zip(more.details).map(|(ours, theirs)| ours.with(theirs));
            sums.consider(more.best, more.worst);
            sums.products.iter_mut().zip(&more.products).for_each(|(sum, more)| *sum += more);
        }
    }

    pub(crate) fn product(&self, a: usize, b: usize) -> i128 {
        self.sums[a.max(b)].products[a.min(b)] as i128
    }

    /// Whether sums that were read from a file are within what their extremes allow.
    pub(crate) fn is_sound(&self, format: Format) -> bool {
        let (games, blank) = (u128::from(self.games), Self::new(self.sums.len(), format));
        let most = self.games * (format.games_each() * self.sums.len()) as u64;
        let is_in_range =
            |line: &Vec<u64>| line.iter().all(|&total| total <= self.games * u64::from(u32::MAX));
        let has_shape = self.cross.iter().map(Vec::len).eq(blank.cross.iter().map(Vec::len))
            && self.cross.iter().all(is_in_range)
            && self.rivals_cut_short.len() == blank.rivals_cut_short.len()
            && self.rivals_cut_short.iter().all(|&count| count <= most);
        let bounds = |sums: &Sums| [sums.worst, sums.best].map(|game| u128::from(game.measure));
        has_shape
            && self.sums.iter().enumerate().all(|(index, sums)| {
                let [low, high] = bounds(sums);
                let mut totals = sums.details.iter().flat_map(|details| details.totals.0);
                let fits = |(product, other): (&u128, &Sums)| {
                    let [other_low, other_high] = bounds(other);
                    (games * low * other_low..=games * high * other_high).contains(product)
                };
                (games * low..=games * high).contains(&sums.total.into())
                    && sums.products.len() == index + 1
                    && sums.products.iter().zip(&self.sums).all(fits)
                    && sums.cut_short <= self.games * format.games_each() as u64
                    && totals.all(|total| total <= self.games * u64::from(u32::MAX))
                    && sums.agrees_with_its_squares(games)
            })
    }
}
