//! From sums to a ranking: means, intervals and ties.

use std::cmp::Reverse;

use crate::{Extreme, Figure, Figures, Rating, Tally};

/// The 97.5th percentile of the normal law.
const NORMAL: f64 = 1.959_964;

/// A mean, and how far chance may have moved it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean over the games.
    pub mean: f64,
    /// Half the width of its 95% interval. One game gives none.
    pub margin: Option<f64>,
    /// The ends of that interval if it is a share, which are not both as far from the mean.
    pub ends: Option<(f64, f64)>,
    count: u64,
}

impl Estimate {
    fn new(games: u64, total: i128, squares: i128) -> Self {
        let spread = (i128::from(games) * squares - total * total).max(0) as f64;
        let count = games as f64;
        let margin = || student(games - 1) * (spread / (count - 1.0)).sqrt() / count;
        Self {
            mean: total as f64 / count,
            margin: (games > 1).then(margin),
            ends: None,
            count: games,
        }
    }

    /// The mean of some games' measures, or of their differences from another entry's.
    pub fn of(values: impl IntoIterator<Item = i64>) -> Self {
        Self::of_counts(values.into_iter().map(|value| (value, 1)))
    }

    /// The mean, from each value and the games that had it.
    pub fn of_counts(values: impl IntoIterator<Item = (i64, u64)>) -> Self {
        let add = |(games, total, squares), (value, count): (i64, u64)| {
            let sum = i128::from(value) * i128::from(count);
            (games + count, total + sum, squares + sum * i128::from(value))
        };
        let (games, total, squares) = values.into_iter().fold((0, 0, 0), add);
        Self::new(games, total, squares)
    }

    /// The estimate for one game, if each value was the sum of so many.
    #[must_use]
    pub fn shared_by(self, games: f64) -> Self {
        Self { mean: self.mean / games, margin: self.margin.map(|margin| margin / games), ..self }
    }

    /// The estimate as a per cent, each of whose values came from so many games. It has Wilson's
    /// interval, for the number of tosses of a coin that would vary as much. Values may vary little
    /// by luck, so it also leaves room for the share of games that could be unlike all those seen.
    #[must_use]
    pub fn as_share(self, games_each: usize) -> Self {
        let share = self.mean / 100.0;
        let variance = share * (1.0 - share);
        let unseen = NORMAL * NORMAL / (self.count as f64 * games_each as f64 + NORMAL * NORMAL);
        let ends = self.margin.map(|margin| {
            // The square of the percentile, over the tosses.
            let doubt = if variance > 0.0 { margin * margin / 1e4 / variance } else { 0.0 };
            let (middle, reach) = (share + doubt / 2.0, (doubt * (variance + doubt / 4.0)).sqrt());
            let low = ((middle - reach) / (1.0 + doubt)).min(share * (1.0 - unseen));
            let high = ((middle + reach) / (1.0 + doubt)).max(1.0 - (1.0 - share) * (1.0 - unseen));
            (100.0 * low.max(0.0), 100.0 * high.min(1.0))
        });
        Self { ends, ..self }
    }

    /// If this is the difference of two per cents, the first's share of their sum when that is 100.
    #[must_use]
    pub fn as_share_of_first(self, games_each: usize) -> Self {
        let half = self.shared_by(2.0);
        Self { mean: 50.0 + half.mean, ..half }.as_share(games_each)
    }

    /// The estimate as the difference of two per cents. Its margin is that on the side of zero.
    fn as_gap_of_shares(self, games_each: usize) -> Self {
        let share = self.as_share_of_first(games_each);
        let margin =
            |(low, high)| if self.mean < 0.0 { high - share.mean } else { share.mean - low };
        Self { margin: share.ends.map(|ends| 2.0 * margin(ends)), ..self }
    }

    /// The ends of its 95% interval.
    pub fn interval(self) -> Option<(f64, f64)> {
        self.ends.or(self.margin.map(|margin| (self.mean - margin, self.mean + margin)))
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
    const SERIES: [f64; 5] = [NORMAL, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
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
    /// The mean of each figure, unless the part is of the first release.
    pub figures: Option<Figures<f64>>,
    /// Whether it played several seeds, and each gave the same game.
    pub is_always_same: bool,
}

/// Ranks lines that are in order, from the rank `top`. `joins` is given the lines of the rank above
/// a line, and tells whether it shares that rank.
pub(crate) fn share_ranks(
    lines: &mut [Standing],
    top: usize,
    joins: impl Fn(&[Standing], &Standing) -> bool,
) {
    let mut first = 0;
    for place in 0..lines.len() {
        let tied = place > 0 && joins(&lines[first..place], &lines[place]);
        match tied {
            true => lines[first].tied = true,
            false => first = place,
        }
        (lines[place].rank, lines[place].tied) = (top + first, tied);
    }
}

impl Tally {
    fn difference(&self, a: usize, b: usize) -> Estimate {
        let total = i128::from(self.sums[a].total) - i128::from(self.sums[b].total);
        let squares = self.product(a, a) + self.product(b, b) - 2 * self.product(a, b);
        Estimate::new(self.games, total, squares)
    }

    /// By how much the first entry beats the second, seed for seed.
    pub(crate) fn lead(
        &self,
        [a, b]: [usize; 2],
        is_cost: bool,
        is_share: bool,
        games_each: usize,
    ) -> Estimate {
        let lead = if is_cost { self.difference(b, a) } else { self.difference(a, b) };
        let lead = lead.shared_by(games_each as f64);
        if is_share { lead.as_gap_of_shares(games_each) } else { lead }
    }

    /// Best first. Equal means go by the score, and then keep the order of the entries.
    pub(crate) fn standings<'a>(
        &self,
        is_cost: bool,
        is_share: bool,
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
        let lead = |a, b| self.lead([a, b], is_cost, is_share, games_each);
        let mut standings: Vec<Standing> = Vec::new();
        for (place, &entry) in order.iter().enumerate() {
            let sums = &self.sums[entry];
            let measure = Estimate::new(self.games, sums.total.into(), self.product(entry, entry));
            let measure = measure.shared_by(each);
            standings.push(Standing {
                name: name(entry),
                entry,
                rating: None,
                rank: place + 1,
                tied: false,
                measure: if is_share { measure.as_share(games_each) } else { measure },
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
        // Comparing with the first of the rank, not with the line above, keeps a long slope of
        // small gaps from making one tie.
        share_ranks(&mut standings, 1, |rank, line| lead(rank[0].entry, line.entry).is_noise());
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
        tally.standings(false, false, 1, |entry| ["a", "b", "c"][entry])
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

    fn share(wins: u64, games: u64) -> (f64, f64) {
        Estimate::of_counts([(100, wins), (0, games - wins)]).as_share(1).interval().unwrap()
    }

    #[test]
    fn ten_wins_of_ten_have_wilsons_interval() {
        let (all, none) = (share(10, 10), share(0, 10));
        assert!((all.0 - 72.25).abs() < 0.01 && (none.1 - 27.75).abs() < 0.01, "{all:?} {none:?}");
        assert_eq!((all.1, none.0), (100.0, 0.0));
    }

    #[test]
    fn a_shares_interval_holds_the_truth_at_the_edges_too() {
        for games in [10, 40, 200] {
            for truth in [0.5, 0.8, 0.9, 0.97, 0.99f64] {
                let (mut chance, mut held) = (truth.powi(games as i32), 0.0);
                for wins in (0..=games).rev() {
                    let (low, high) = share(wins, games);
                    held += if (low..=high).contains(&(100.0 * truth)) { chance } else { 0.0 };
                    chance *= wins as f64 / (games - wins + 1) as f64 * (1.0 - truth) / truth;
                }
                assert!(held > 0.9, "{games} games of {truth}: {held}");
            }
        }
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
        let line = &tally.standings(false, false, 1, |_| "")[0];
        assert_eq!((line.measure.mean, line.tied), (f64::from(u32::MAX) / 2.0, true));
    }
}
