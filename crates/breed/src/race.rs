//! A race: a parent and its children play the same seeds, and the hopeless drop out early.

use popwizz_league::{League, Matchup};

use crate::candidate::Candidate;
use crate::evaluator::Evaluator;

/// The games of a race's first round. Each round doubles them, and halves the runners.
const FIRST_ROUND: usize = 4;
/// With fewer games than this, a standard error is not to be trusted.
pub const FEW_GAMES: usize = 16;
/// The share of the measure that each block, transition, test and action must earn.
const RENT: f64 = 0.0005;

/// A candidate, and the worth of each of its games so far.
pub struct Runner {
    pub candidate: Candidate,
    worths: Vec<f64>,
}

/// How far one runner is ahead of another, game for game, once both have paid their rent.
#[derive(Clone, Copy)]
pub struct Lead {
    pub mean: f64,
    /// The standard error of that mean.
    error: f64,
}

pub struct Finish {
    pub winner: Option<Candidate>,
    /// The other children that were ahead of their parent when they left, the best first.
    pub hopefuls: Vec<Candidate>,
    pub parent: Runner,
}

impl Lead {
    /// Whether it is ahead by over that many standard errors, which may be negative.
    pub fn is_over(self, errors: f64) -> bool {
        self.mean > errors * self.error
    }
}

impl Runner {
    pub fn new(candidate: Candidate) -> Self {
        Self { candidate, worths: Vec::new() }
    }

    pub fn games(&self) -> usize {
        self.worths.len()
    }

    pub fn mean(&self) -> f64 {
        self.worths.iter().sum::<f64>() / self.games() as f64
    }

    pub fn lead_on(&self, other: &Self) -> Lead {
        let gaps = || self.worths.iter().zip(&other.worths).map(|(ours, theirs)| ours - theirs);
        let count = self.games().min(other.games()) as f64;
        let mean = gaps().sum::<f64>() / count;
        let squares: f64 = gaps().map(|gap| (gap - mean) * (gap - mean)).sum();
        let growth = self.candidate.size as f64 - other.candidate.size as f64;
        let rent = RENT * other.mean().abs() * growth;
        Lead { mean: mean - rent, error: (squares / (count * (count - 1.0))).sqrt() }
    }
}

impl Evaluator {
    /// Has runners that are level play on, to that many games from the seed `first`.
    pub async fn run(&mut self, runners: &mut [Runner], first: u64, games: usize) {
        let worth = |league: &League, entry: &Matchup, seed| league.spar(entry, seed).1;
        let done = runners.first().map_or(games, |runner| runner.games().min(games));
        let entries: Vec<_> = runners.iter().map(|runner| &runner.candidate.entry).collect();
        let results = self.play(&entries, first + done as u64..first + games as u64, worth).await;
        runners.iter_mut().zip(results).for_each(|(runner, more)| runner.worths.extend(more));
    }

    /// Whether a race's winner beats its parent again, on seeds that it was not picked for.
    pub async fn confirm(&mut self, winner: &Candidate, parent: &Candidate, games: usize) -> bool {
        let (mut pair, first) =
            ([winner, parent].map(|it| Runner::new(it.clone())), self.fresh_seeds());
        self.run(&mut pair, first, games).await;
        pair[0].lead_on(&pair[1]).is_over(1.0)
    }

    /// Races children against their parent for at most `length` games each. There is no finish if
    /// the search is stopped, or would play past `budget` games.
    pub async fn race(
        &mut self,
        parent: &Candidate,
        children: Vec<Candidate>,
        length: usize,
        budget: u64,
    ) -> Option<Finish> {
        let mut runners: Vec<_> =
            [parent.clone()].into_iter().chain(children).map(Runner::new).collect();
        let (first, mut games, mut room) = (self.fresh_seeds(), FIRST_ROUND, runners.len());
        let mut hopefuls = Vec::new();
        loop {
            let cost = runners.len() * (games - runners[0].games());
            if self.is_stopped() || self.played() + cost as u64 > budget {
                return None;
            }
            self.run(&mut runners, first, games).await;
            let (parent, is_trusted) = (runners.remove(0), games >= FEW_GAMES);
            let mut order: Vec<_> =
                runners.into_iter().map(|child| (child.lead_on(&parent), child)).collect();
            order.sort_by(|a, b| b.0.mean.total_cmp(&a.0.mean));
            order.dedup_by(|a, b| a.1.worths == b.1.worths);
            order.retain(|(lead, _)| lead.is_over(if is_trusted { -0.5 } else { -1.5 }));
            let ahead = |order: Vec<(Lead, Runner)>, errors| {
                order.into_iter().filter(move |it| it.0.is_over(errors)).map(|it| it.1.candidate)
            };
            room = room.div_ceil(2);
            let out = order.split_off(order.len().min(room));
            hopefuls.splice(..0, ahead(out, 1.0).filter(|_| is_trusted));
            let best = order.first().map(|it| it.0);
            if games >= length || best.is_none_or(|best| is_trusted && best.is_over(3.0)) {
                hopefuls.splice(..0, ahead(order, 0.0));
                let winner = best.filter(|best| best.is_over(1.0)).map(|_| hopefuls.remove(0));
                return Some(Finish { winner, hopefuls, parent });
            }
            runners = [parent].into_iter().chain(order.into_iter().map(|it| it.1)).collect();
            games *= 2;
        }
    }
}
