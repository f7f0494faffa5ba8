//! Who meets whom on a seed, and how their games are added up.

use std::ops::Range;

use popwizz_pacman::TeamSide;

use crate::figure::Played;
use crate::{Figure, League, LeagueRole, Tally};

/// The seeds of a league in which entries meet nobody.
const USUAL_SEEDS: u64 = 1000;
/// The games that any other plays by default, which keeps a class's league under a minute.
pub const USUAL_GAMES: u64 = 32_000;

/// Who an entry plays on each seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// The built-in game.
    Alone,
    /// So many rivals, from so many sides each.
    Against(usize, usize),
    /// Each of so many other teams, from both sides.
    RoundRobin(usize),
}

impl Format {
    pub fn new(contest: LeagueRole, entries: usize, rivals: usize) -> Self {
        match (contest == LeagueRole::Team, rivals) {
            (false, 0) => Self::Alone,
            (true, 0) => Self::RoundRobin(entries.saturating_sub(1)),
            (is_duel, _) => Self::Against(rivals, 1 + usize::from(is_duel)),
        }
    }

    /// The columns of its cross table.
    pub fn columns(self) -> usize {
        match self {
            Self::Alone => 0,
            Self::Against(rivals, _) => rivals,
            Self::RoundRobin(others) => others + 1,
        }
    }

    /// An entry's games against one rival, on one seed.
    pub fn legs(self) -> usize {
        match self {
            Self::Alone => 1,
            Self::Against(_, sides) => sides,
            Self::RoundRobin(_) => 2,
        }
    }

    /// An entry's games on one seed.
    pub fn games_each(self) -> usize {
        match self {
            Self::Alone => 1,
            Self::Against(rivals, _) | Self::RoundRobin(rivals) => rivals * self.legs(),
        }
    }
}

/// One game of a seed, once it is played.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    row: usize,
    column: usize,
    /// The results of the row's entry, and of its rival.
    played: [Played; 2],
}

impl League {
    pub(crate) fn format(&self) -> Format {
        Format::new(self.contest(), self.entries().len(), self.rivals().len())
    }

    /// The games of one seed.
    pub fn fixtures(&self) -> usize {
        let shared = if let Format::RoundRobin(_) = self.format() { 2 } else { 1 };
        self.entries().len() * self.format().games_each() / shared
    }

    /// The seeds that it plays unless it is told: where entries meet, those that make about `games`.
    pub fn usual_seeds(&self, games: u64) -> Range<u64> {
        match self.format() {
            Format::Alone => 0..USUAL_SEEDS,
            _ => 0..(games / self.fixtures().max(1) as u64).clamp(2, USUAL_SEEDS),
        }
    }

    /// Plays one of a seed's [games](Self::fixtures).
    pub fn fixture(&self, seed: u64, index: usize) -> Fixture {
        let each = self.fixtures() / self.entries().len();
        let (row, place) = (index / each, index % each);
        let entry = &self.entries()[row];
        let (column, matchup) = match self.format() {
            Format::Alone => (0, entry.clone()),
            Format::Against(rivals, _) if place < rivals => {
                (place, entry.facing(&self.rivals()[place]))
            }
            Format::Against(rivals, _) => (
                place - rivals,
                entry.facing(&self.rivals()[place - rivals]).on_side(TeamSide::Second),
            ),
            Format::RoundRobin(_) => {
                let column = place + usize::from(place >= row);
                (column, entry.facing(&self.entries()[column]))
            }
        };
        Fixture { row, column, played: matchup.measure(seed, true) }
    }

    /// Adds all the games of a seed, in any order.
    pub fn add(&self, seed: u64, fixtures: &[Fixture], tally: &mut Tally) {
        let mut sums = vec![Played::default(); self.entries().len()];
        let mut credit =
            |row: usize, column: usize, mut played: Played, cross: &mut Vec<Vec<u64>>| {
                played.figures[Figure::Warnings] = self.warnings.get(row).copied().unwrap_or(0);
                sums[row].absorb(&played);
                if let Some(line) = cross.get_mut(row) {
                    line[column] += u64::from(played.figures[self.measure()]);
                }
            };
        for &Fixture { row, column, played: [ours, theirs] } in fixtures {
            credit(row, column, ours, &mut tally.cross);
            match self.format() {
                Format::Alone => {}
                Format::Against(..) => {
                    tally.rivals_cut_short[column] += u64::from(theirs.cut_short)
                }
                Format::RoundRobin(_) => credit(column, row, theirs, &mut tally.cross),
            }
        }
        tally.sums.iter_mut().zip(&sums).for_each(|(sums, played)| sums.note(played));
        tally.add(seed, &Vec::from_iter(sums.iter().map(|played| played.figures[self.measure()])));
    }

    /// Plays all the games of a seed, and adds them.
    pub fn play(&self, seed: u64, tally: &mut Tally) {
        let fixtures = Vec::from_iter((0..self.fixtures()).map(|index| self.fixture(seed, index)));
        self.add(seed, &fixtures, tally);
    }
}
