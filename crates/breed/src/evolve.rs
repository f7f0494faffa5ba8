//! The search proper: several lines climb apart and lend each other transitions, and after each
//! stage the weaker half is dropped.

use std::ops::Range;

use popwizz_gal::tree::{Transition, Tree};

use crate::candidate::Candidate;
use crate::dice::Dice;
use crate::evaluator::Evaluator;
use crate::mutate::{Mutator, combine};
use crate::options::Limits;
use crate::race::Runner;
use crate::shape::transitions;
use crate::team;
use crate::words::Words;

/// There is a line for each of these, rounded down to a power of two.
const GAMES_PER_LINE: u64 = 100_000;
const MOST_LINES: u64 = 64;
const MOST_CHILDREN: usize = 100;
/// The champions of its own that a team has for rivals, by the end.
const CHAMPIONS: u64 = 4;
const MOST_RETRIES: usize = 8;
/// The games that tell which lines go on.
const SORTING_GAMES: usize = 2000;

#[derive(Clone)]
struct Line {
    champion: Candidate,
    /// Children for the next race, which add to the champion what nearly won the last.
    retries: Vec<Tree>,
    /// A running mean of its champions' games as parents. As children they were picked for their luck.
    worth: Option<f64>,
    played: u64,
}

pub struct Evolution {
    lines: Vec<Line>,
    /// Its share of the search, by the count of games played.
    games: Range<u64>,
    dice: Dice,
    limits: Limits,
}

impl Evolution {
    pub fn new(founder: &Candidate, games: Range<u64>, dice: Dice, limits: Limits) -> Self {
        let count = 1 << ((games.end - games.start) / GAMES_PER_LINE).clamp(1, MOST_LINES).ilog2();
        let line = Line { champion: founder.clone(), retries: Vec::new(), worth: None, played: 0 };
        Self { lines: vec![line; count], games, dice, limits }
    }

    fn best(&self) -> &Line {
        let worth = |line: &Line| line.worth.unwrap_or(f64::MIN);
        self.lines
            .iter()
            .rev()
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .expect("a line is left")
    }

    pub fn into_best(self) -> Candidate {
        self.best().champion.clone()
    }

    /// It goes on until it is stopped, or its games run out.
    pub async fn run(&mut self, evaluator: &mut Evaluator) -> Option<()> {
        // The last line has two stages to itself.
        let stages = u64::from(self.lines.len().ilog2()) + 2;
        let (start, budget, mut champions) =
            (self.games.start, self.games.end - self.games.start, 0);
        for stage in 1..=stages {
            // Gains get smaller, and take longer races to be seen.
            let length = 64 << (stage + 2 * u64::from(evaluator.is_chaotic())).min(4);
            while evaluator.played() < start + budget * stage / stages {
                let index = (0..self.lines.len()).min_by_key(|&index| self.lines[index].played)?;
                self.climb(index, length, evaluator).await?;
                let best = self.best().worth.map(f64::abs);
                evaluator.report(|progress| progress.best = best);
                if evaluator.frame.before.is_empty()
                    && evaluator.played() - start > budget * (champions + 1) / (CHAMPIONS + 1)
                {
                    team::enshrine(&self.best().champion, &mut evaluator.league);
                    champions += 1;
                }
            }
            if self.lines.len() > 1 {
                self.halve(evaluator).await;
            }
        }
        Some(())
    }

    async fn brood(&mut self, index: usize, evaluator: &Evaluator) -> Vec<Candidate> {
        let champions = self.lines.iter().map(|line| &line.champion.tree);
        let rivals = team::rival_trees(&evaluator.league);
        let gifts: Vec<Transition> =
            champions.chain(&rivals).flat_map(transitions).cloned().collect();
        let Line { champion: parent, retries, .. } = &mut self.lines[index];
        let mut mutator = Mutator {
            words: Words::of(evaluator.league.contest()),
            dice: &mut self.dice,
            gifts: &gifts,
            may_add_state: parent.tree.blocks.len() < self.limits.states,
        };
        let mut trees = std::mem::take(retries);
        for _ in 0..MOST_CHILDREN.min(16 + 4 * parent.size) {
            let mut child = parent.tree.clone();
            mutator.mutate(&mut child);
            trees.push(child);
        }
        let mut children: Vec<Candidate> = Vec::new();
        for child in evaluator.prepare(trees).await {
            let is_known =
                children.iter().chain([&*parent]).any(|it| it.script.text() == child.script.text());
            // A league could cut such an automaton's games short.
            let is_costly = child.script.is_heavy() && !parent.script.is_heavy();
            let is_allowed =
                self.limits.admit(&child.tree) && (evaluator.allows)(child.script.text());
            if !is_known && !is_costly && is_allowed {
                children.push(child);
            }
        }
        children
    }

    async fn climb(
        &mut self,
        index: usize,
        length: usize,
        evaluator: &mut Evaluator,
    ) -> Option<()> {
        let (children, before) = (self.brood(index, evaluator).await, evaluator.played());
        let line = &mut self.lines[index];
        let finish = evaluator.race(&line.champion, children, length, self.games.end).await?;
        let (parent, news) = (&finish.parent, finish.parent.games() as f64);
        let memory = (line.played as f64 / 100.0).min(length as f64);
        let blend = |old| (old * memory + parent.mean() * news) / (memory + news);
        line.worth = Some(line.worth.map_or(parent.mean(), blend));
        if let Some(winner) = finish.winner
            && (!evaluator.is_chaotic() || evaluator.confirm(&winner, &line.champion, length).await)
        {
            line.champion = winner;
        }
        line.played += evaluator.played() - before;
        let retry = |it: &Candidate| combine(&parent.candidate.tree, &line.champion.tree, &it.tree);
        line.retries = finish.hopefuls.iter().take(MOST_RETRIES).map(retry).collect();
        Some(())
    }

    async fn halve(&mut self, evaluator: &mut Evaluator) {
        let mut runners: Vec<_> =
            self.lines.iter().map(|line| Runner::new(line.champion.clone())).collect();
        let (first, games) = (evaluator.fresh_seeds(), SORTING_GAMES / runners.len());
        evaluator.run(&mut runners, first, games).await;
        let mut ranked: Vec<_> =
            runners.iter().map(Runner::mean).zip(self.lines.drain(..)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.truncate(ranked.len() / 2);
        self.lines
            .extend(ranked.into_iter().map(|(worth, line)| Line { worth: Some(worth), ..line }));
    }
}
