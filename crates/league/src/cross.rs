//! The cross table of a league in which entries meet, and the ratings that it gives teams.

use crate::fixtures::Format;
use crate::{Part, Standing};

/// The mean rating.
const PAR: f64 = 1500.0;
/// A lead of this many points is odds of ten to one.
const TENFOLD: f64 = 400.0;

/// Who did what against whom.
#[derive(Clone, Debug, PartialEq)]
pub struct Cross<'a> {
    /// The rivals: the entries in the order of the table, or others with the toughest first.
    pub columns: Vec<Column<'a>>,
    /// Whether the columns are the entries themselves.
    pub is_square: bool,
    /// For each line of the table, its mean against each column. It has none against itself.
    pub rows: Vec<Vec<Option<f64>>>,
}

/// A rival.
#[derive(Clone, Debug, PartialEq)]
pub struct Column<'a> {
    /// Its name.
    pub name: &'a str,
    /// The entries' mean against it.
    pub mean: f64,
    /// The games that were stopped because it had used up its allowance of work, if it is no entry.
    pub cut_short: u64,
}

/// A team's strength, on Elo's scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// A whole number.
    pub points: f64,
    /// The ends of its 95% interval.
    pub interval: Option<(f64, f64)>,
}

impl Part {
    /// The cross table for its [standings](Self::standings), if its entries have met anybody.
    pub fn cross(&self, standings: &[Standing]) -> Option<Cross<'_>> {
        let (format, cross) = (self.format(), &self.tally.cross);
        let is_square = matches!(format, Format::RoundRobin(_));
        let games = (self.tally.games * format.legs() as u64) as f64;
        let total = |column: usize| cross.iter().map(|line| u128::from(line[column])).sum::<u128>();
        let mut order: Vec<usize> = match format {
            Format::Alone => return None,
            Format::RoundRobin(_) => standings.iter().map(|line| line.entry).collect(),
            Format::Against(rivals, _) => (0..rivals).collect(),
        };
        if !is_square {
            let sign = if self.measure.is_a_cost(self.role) { -1 } else { 1 };
            order.sort_by_cached_key(|&column| sign * total(column) as i128);
        }
        let column = |&column: &usize| Column {
            name: &(if is_square { &self.entries } else { &self.rivals })[column].name,
            mean: total(column) as f64 / games / (cross.len() - usize::from(is_square)) as f64,
            cut_short: self.tally.rivals_cut_short.get(column).copied().unwrap_or(0),
        };
        let cell = |row: usize, column: usize| {
            (!is_square || row != column).then(|| cross[row][column] as f64 / games)
        };
        let row = |line: &Standing| order.iter().map(|&column| cell(line.entry, column)).collect();
        Some(Cross {
            columns: order.iter().map(column).collect(),
            is_square,
            rows: standings.iter().map(row).collect(),
        })
    }

    /// Bradley and Terry's model, fitted to the whole table at once, so the order of the games
    /// changes nothing. Each team also has one imaginary draw, which keeps a perfect record finite.
    pub(crate) fn rate(&self, standings: &mut [Standing]) {
        let (cross, count) = (&self.tally.cross, self.entries.len());
        let (games, draw) = (2.0 * self.tally.games as f64, 1.0 / (count - 1) as f64);
        let softened = |percent: f64| {
            (percent.clamp(0.0, 100.0) / 100.0 * games + draw / 2.0) / (games + draw)
        };
        let share = |ours: usize, theirs: usize| softened(cross[ours][theirs] as f64 / games);
        let others = |team: usize| (0..count).filter(move |&other| other != team);
        let mut strengths = vec![1.0; count];
        // Newman's iteration, which settles in a few dozen rounds.
        for team in (0..count).cycle().take(200 * count) {
            let (won, lost) = others(team).fold((0.0, 0.0), |(won, lost), other| {
                let both = strengths[team] + strengths[other];
                (
                    won + share(team, other) * strengths[other] / both,
                    lost + share(other, team) / both,
                )
            });
            strengths[team] = won / lost;
        }
        let middle = strengths.iter().map(|strength| strength.log10()).sum::<f64>() / count as f64;
        let points = |strength: f64| (PAR + TENFOLD * (strength.log10() - middle)).round();
        for line in standings {
            // The strength that would win that share against the others as they are.
            let needed = |percent: f64| {
                let own = strengths[line.entry];
                let (low, _) =
                    (0..40).fold((own / 1e9, own * 1e9), |(low, high): (f64, f64), _| {
                        let tried = (low * high).sqrt();
                        let won: f64 = others(line.entry)
                            .map(|other| tried / (tried + strengths[other]))
                            .sum();
                        if won * draw < softened(percent) { (tried, high) } else { (low, tried) }
                    });
                points(low)
            };
            // A team that wins every game, or none, could be any distance from the others.
            let interval = line
                .measure
                .interval()
                .filter(|_| 0.0 < line.measure.mean && line.measure.mean < 100.0)
                .map(|(low, high)| (needed(low), needed(high)));
            line.rating = Some(Rating { points: points(strengths[line.entry]), interval });
        }
    }
}
