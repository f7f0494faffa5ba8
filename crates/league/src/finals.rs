//! Finals: a large field of teams can afford few seeds, so its leaders play more among themselves.
//!
//! Each final is a league of its own, on new seeds. The luck that took a team there is thus no
//! part of its figures, and sums of different games are never mixed.

use std::ops::Range;

use crate::standings::share_ranks;
use crate::{Figure, League, LeagueRole, Part, Standing};

/// A field of more teams than this has finals.
const LARGE_FIELD: usize = 32;
/// With the games of each, this bounds their cost.
const MOST_FINALS: usize = 3;
/// More could afford too few seeds to be told apart.
const MOST_FINALISTS: usize = 64;

/// A league's results, and those of its finals if it has any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    /// The whole field's, then each final's.
    rounds: Vec<Part>,
}

/// A final, once it is played.
pub struct Final<'a> {
    /// From 1.
    pub number: usize,
    /// Its games.
    pub part: &'a Part,
    /// Its own table.
    pub standings: Vec<Standing<'a>>,
}

impl<'a> Final<'a> {
    /// The line of that entry, if it has played here.
    pub fn line(&self, name: &str) -> Option<&Standing<'a>> {
        self.standings.iter().find(|line| line.name == name)
    }
}

impl Results {
    /// Those of the whole field, with no final yet.
    pub fn new(field: Part) -> Self {
        Self { rounds: vec![field] }
    }

    /// The games of the whole field.
    pub fn field(&self) -> &Part {
        &self.rounds[0]
    }

    /// The next final of `league`, and the seeds that make it about `games`. There is none once
    /// first place is settled, or if it could play no more seeds than the last round.
    pub fn next_final(&self, league: &League, games: u64) -> Option<(League, Range<u64>)> {
        let (field, last) = (self.field(), self.rounds.last()?);
        let is_of_wins = (field.role, field.measure) == (LeagueRole::Team, Figure::Score);
        if !is_of_wins || field.entries.len() <= LARGE_FIELD || self.rounds.len() > MOST_FINALS {
            return None;
        }
        let leaders = leaders(last);
        let next = league.among(|name| leaders.contains(&name));
        let (start, count) = (last.seeds.last()?.end, next.usual_seeds(games).end);
        (leaders.len() > 1 && count > last.tally.games).then_some((next, start..start + count))
    }

    /// Adds the games of the [next final](Self::next_final).
    pub fn add_final(&mut self, played: Part) {
        self.rounds.push(played);
    }

    /// The finals, in the order of play.
    pub fn finals(&self) -> Vec<Final<'_>> {
        let played =
            |number| Final { number, part: &self.rounds[number], standings: self.table(number) };
        (1..self.rounds.len()).map(played).collect()
    }

    /// Every entry, best first. Its rank comes from the last round that it played, and all its
    /// figures from the games of the whole field.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        if self.rounds.len() == 1 {
            return self.field().standings();
        }
        let mut standings = self.table(0);
        for round in self.finals() {
            for (place, line) in round.standings.iter().enumerate() {
                let found = standings.iter().position(|it| it.name == line.name);
                standings.swap(place, found.expect("a finalist is of the field"));
                (standings[place].rank, standings[place].tied) = (line.rank, line.tied);
            }
        }
        for place in 0..standings.len() {
            let (entry, next) = (standings[place].entry, standings.get(place + 1));
            standings[place].lead = next.map(|next| self.field().lead(entry, next.entry));
        }
        standings
    }

    /// A round's table, in which those who went no further share no rank with those who did.
    fn table(&self, round: usize) -> Vec<Standing<'_>> {
        let (part, mut standings) = (&self.rounds[round], self.rounds[round].standings());
        let through = self.rounds.get(round + 1).map_or(0, |next| next.entries.len());
        let (finalists, others) = standings.split_at_mut(through);
        // Few seeds often give equal means, and a third team must not come between two copies.
        let joins = |rank: &[Standing], line: &Standing| {
            rank.iter().any(|above| above.measure.mean == line.measure.mean)
                || part.lead(rank[0].entry, line.entry).is_noise()
        };
        share_ranks(finalists, 1, joins);
        share_ranks(others, through + 1, joins);
        standings
    }
}

/// The best of a round: as many as are within noise of the first. On a few seeds its rank alone
/// would not do, since one steady gap ends a rank by luck. Equal means are never parted.
fn leaders(round: &Part) -> Vec<&str> {
    let standings = round.standings();
    let is_close = |line: &&Standing| round.lead(standings[0].entry, line.entry).is_noise();
    let count = standings.iter().filter(is_close).count().clamp(1, MOST_FINALISTS);
    let least = standings[count - 1].measure.mean;
    standings.iter().take_while(|line| line.measure.mean >= least).map(|line| line.name).collect()
}
