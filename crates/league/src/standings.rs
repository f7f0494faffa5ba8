//! From sums to a ranking: means, intervals and ties.

use std::cmp::Reverse;

use crate::{Extreme, Figure, Figures, Rating, Tally};

/// A mean, and how far chance may have moved it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean over the games.
    pub mean: f64,
    /// Half the width of its 95% interval. One game gives none.
    pub margin: Option<f64>,
}

impl Estimate {
    fn new(games: u64, total: i128, squares: i128) -> Self {
        let spread = (i128::from(games) * squares - total * total).max(0) as f64;
        let count = games as f64;
        let margin = || student(games - 1) * (spread / (count - 1.0)).sqrt() / count;
        Self { mean: total as f64 / count, margin: (games > 1).then(margin) }
    }

    /// That of some games' measures, or of their differences from another entry's.
    pub fn of(values: impl IntoIterator<Item = i64>) -> Self {
        Self::of_counts(values.into_iter().map(|value| (value, 1)))
    }

    /// The same, from each value and the games that had it.
    pub fn of_counts(values: impl IntoIterator<Item = (i64, u64)>) -> Self {
        let add = |(games, total, squares), (value, count): (i64, u64)| {
            let sum = i128::from(value) * i128::from(count);
            (games + count, total + sum, squares + sum * i128::from(value))
        };
        let (games, total, squares) = values.into_iter().fold((0, 0, 0), add);
        Self::new(games, total, squares)
    }

    fn shared_by(self, games: f64) -> Self {
        Self { mean: self.mean / games, margin: self.margin.map(|margin| margin / games) }
    }

    /// The ends of its 95% interval.
    pub fn interval(self) -> Option<(f64, f64)> {
        self.margin.map(|margin| (self.mean - margin, self.mean + margin))
    }

    /// Whether its interval holds zero.
    pub fn is_noise(self) -> bool {
        self.margin.is_none_or(|margin| self.mean.abs() <= margin)
    }
}

/// The 97.5th percentile of Student's t, to three decimals. Past the table it is Fisher's series,
/// whose plain arithmetic gives the same bits on every machine.
fn student(freedom: u64) -> f64 {
    const SMALL: [f64; 5] = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];
    const SERIES: [f64; 5] = [1.959_964, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    match freedom {
        1..=5 => SMALL[freedom as usize - 1],
        _ => SERIES.iter().rev().fold(0.0, |sum, term| sum / freedom as f64 + term),
    }
}

/// A line of the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    /// The entry's name.
    pub name: &'a str,
    /// Its place among the league's entries.
    pub entry: usize,
    /// From 1. Entries within noise of the first of their rank share it.
    pub rank: usize,
    /// Whether it shares its rank.
    pub tied: bool,
    /// Its measure.
    pub measure: Estimate,
    /// Its rating, if teams have all met and are ranked by their wins.
    pub rating: Option<Rating>,
    /// By how much it beats the next line, seed for seed.
    pub lead: Option<Estimate>,
    /// Its best game, if it plays one on each seed.
    pub best: Extreme,
    /// Its worst, likewise.
    pub worst: Extreme,
    /// The games that were stopped because it had used up its allowance of work.
    pub cut_short: u64,
    /// The mean of each figure, unless some games come from a part of the first release.
    pub figures: Option<Figures<f64>>,
    /// Whether it played several seeds, and each gave the same game.
    pub is_always_same: bool,
}

impl Tally {
    fn difference(&self, a: usize, b: usize) -> Estimate {
        let total = i128::from(self.sums[a].total) - i128::from(self.sums[b].total);
        let squares = self.product(a, a) + self.product(b, b) - 2 * self.product(a, b);
        Estimate::new(self.games, total, squares)
    }

    /// Best first. Equal means go by the score, and then keep the order of the entries.
    pub(crate) fn standings<'a>(
        &self,
        is_cost: bool,
        games_each: usize,
        name: impl Fn(usize) -> &'a str,
    ) -> Vec<Standing<'a>> {
        let mut order: Vec<usize> = (0..self.sums.len()).collect();
        order.sort_by_key(|&entry| {
            let (total, details) = (i128::from(self.sums[entry].total), self.sums[entry].details);
            let score = details.map(|details| details.totals[Figure::Score]);
            (if is_cost { total } else { -total }, Reverse(score))
        });
        let each = games_each as f64;
        let lead = |a, b| {
            if is_cost { self.difference(b, a) } else { self.difference(a, b) }.shared_by(each)
        };
        let mut standings: Vec<Standing> = Vec::new();
        // Comparing with the first of the rank, not with the line above, keeps a long slope of
        // small gaps from making one tie.
        let mut first = 0;
        for (place, &entry) in order.iter().enumerate() {
            let tied = place > 0 && self.difference(order[first], entry).is_noise();
            match tied {
                true => standings[first].tied = true,
                false => first = place,
            }
            let sums = &self.sums[entry];
            standings.push(Standing {
                name: name(entry),
                entry,
                rating: None,
                rank: first + 1,
                tied,
                measure: Estimate::new(self.games, sums.total.into(), self.product(entry, entry))
                    .shared_by(each),
                lead: order.get(place + 1).map(|&next| lead(entry, next)),
                best: if is_cost { sums.worst } else { sums.best },
                worst: if is_cost { sums.best } else { sums.worst },
                cut_short: sums.cut_short,
                figures: sums.details.map(|details| {
                    Figures(details.totals.0.map(|total| total as f64 / self.games as f64 / each))
                }),
                is_always_same: sums.details.is_some_and(|details| {
                    self.games > 1 && details.fingerprints.0 == details.fingerprints.1
                }),
            });
        }
        standings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::Format;

    /// Each row is a seed, from 0, and each column an entry.
    fn rank<const N: usize>(games: &[[u32; N]]) -> Vec<Standing<'static>> {
        let mut tally = Tally::new(N, Format::Alone);
        (0..).zip(games).for_each(|(seed, measures)| tally.add(seed, measures));
        tally.standings(false, 1, |entry| ["a", "b", "c"][entry])
    }

    fn ranks<const N: usize>(games: &[[u32; N]]) -> Vec<(&'static str, usize, bool)> {
        rank(games).iter().map(|line| (line.name, line.rank, line.tied)).collect()
    }

    #[test]
    fn students_t_matches_the_tables() {
        for (freedom, value) in [(1, 12.706), (6, 2.447), (10, 2.228), (30, 2.042), (999, 1.962)] {
            assert!((student(freedom) - value).abs() < 6e-4, "{freedom}");
        }
    }

    #[test]
    fn an_interval_is_the_textbook_one() {
        let line = &rank(&[[2], [4], [4], [4], [5], [5], [9], [7]])[0];
        let (low, high) = line.measure.interval().unwrap();
        assert!((low - 3.2125).abs() < 1e-3 && (high - 6.7875).abs() < 1e-3, "{low} {high}");
        assert_eq!((line.best.seed, line.worst.seed), (6, 0));
    }

    #[test]
    fn a_small_steady_lead_is_no_tie_though_the_intervals_overlap() {
        let games = [[100, 101], [900, 902], [500, 501], [300, 302]];
        assert_eq!(ranks(&games), [("b", 1, false), ("a", 2, false)]);
    }

    #[test]
    fn ties_do_not_chain() {
        let games = [[20, 29, 10], [20, 1, 10], [20, 25, 10], [20, 5, 10]];
        assert_eq!(ranks(&games), [("a", 1, true), ("b", 1, true), ("c", 3, false)]);
        assert!(rank(&games)[1].lead.unwrap().is_noise());
    }

    #[test]
    fn one_game_settles_nothing() {
        assert_eq!(ranks(&[[1, 900]]), [("b", 1, true), ("a", 1, true)]);
        assert_eq!(rank(&[[1]])[0].measure.interval(), None);
    }

    #[test]
    fn the_largest_league_does_not_overflow() {
        let mut tally = Tally::new(2, Format::Alone);
        tally.add(0, &[u32::MAX, 0]);
        tally.add(1, &[0, u32::MAX]);
        while tally.games < crate::MAX_SEEDS {
            tally.absorb(&tally.clone());
        }
        let line = &tally.standings(false, 1, |_| "")[0];
        assert_eq!((line.measure.mean, line.tied), (f64::from(u32::MAX) / 2.0, true));
    }
}
