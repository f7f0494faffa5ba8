//! Where candidates play: it counts the games, and pauses after each stride of them.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use popwizz_gal::pause;
use popwizz_gal::tree::Tree;
use popwizz_league::{League, LeagueRole, Matchup};
use rayon::prelude::*;

use crate::candidate::Candidate;
use crate::dice::Dice;
use crate::team::Frame;

/// Compiling a candidate is counted as this many games, in the length of a step.
const COMPILING: usize = 2;

/// What a search is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Stage {
    #[default]
    Searching,
    Pruning,
    Measuring,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// The games that it has played.
    pub games: u64,
    /// A rough measure of the best automaton so far, from its last races.
    pub best: Option<f64>,
}

/// What a search and its owner both see.
#[derive(Default)]
pub struct Board {
    pub progress: Cell<Progress>,
    pub is_stopped: Cell<bool>,
}

/// Whether an automaton's text may be bred.
pub type Allows = Rc<dyn Fn(&str) -> bool>;

pub struct Evaluator {
    pub allows: Allows,
    pub league: League,
    pub frame: Frame,
    /// The games of one step.
    stride: usize,
    board: Rc<Board>,
    last_seed: u64,
}

impl Evaluator {
    pub fn new(
        league: League,
        frame: Frame,
        stride: usize,
        board: Rc<Board>,
        dice: &mut Dice,
    ) -> Self {
        // Far above any seed that a person measures with.
        let last_seed = 1 << 62 | (dice.below(1 << 30) as u64) << 32;
        Self { allows: Rc::new(|_| true), league, frame, stride, board, last_seed }
    }

    pub fn report(&self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.board.progress.get();
        change(&mut progress);
        self.board.progress.set(progress);
    }

    pub fn played(&self) -> u64 {
        self.board.progress.get().games
    }

    pub fn is_stopped(&self) -> bool {
        self.board.is_stopped.get()
    }

    /// 1 if more of the league's measure is better, and otherwise -1.
    pub fn sign(&self) -> i32 {
        if self.league.measure().is_a_cost(self.league.contest()) { -1 } else { 1 }
    }

    /// Whether the least change makes each game another, so that shared seeds cancel no luck. A
    /// search must then ask for more proof, or it drifts downhill.
    pub fn is_chaotic(&self) -> bool {
        self.league.contest() == LeagueRole::Team
    }

    /// The first of as many seeds as any race could want.
    pub fn fresh_seeds(&mut self) -> u64 {
        // It is prime, so that races start on each of a league's venues in turn.
        self.last_seed += 100_003;
        self.last_seed
    }

    pub async fn prepare(&self, trees: Vec<Tree>) -> Vec<Candidate> {
        let (league, frame, mut candidates) = (&self.league, &self.frame, Vec::new());
        for step in trees.chunks(self.stride.div_ceil(COMPILING)) {
            let trees = step.par_iter().with_max_len(1);
            candidates
                .par_extend(trees.filter_map(|tree| Candidate::new(tree.clone(), league, frame)));
            pause().await;
        }
        candidates
    }

    /// For each entry, what `read` makes of its game on each seed.
    pub async fn play<T: Send>(
        &mut self,
        entries: &[&Matchup],
        seeds: Range<u64>,
        read: impl Fn(&League, &Matchup, u64) -> T + Sync,
    ) -> Vec<Vec<T>> {
        let each = (seeds.end - seeds.start) as usize;
        let game = |index: usize| {
            read(&self.league, entries[index / each], seeds.start + (index % each) as u64)
        };
        let (count, mut results) = (entries.len() * each, Vec::new());
        while results.len() < count {
            let step = results.len()..count.min(results.len() + self.stride);
            self.report(|progress| progress.games += step.len() as u64);
            results.par_extend(step.into_par_iter().with_max_len(1).map(game));
            pause().await;
        }
        let mut results = results.into_iter();
        entries.iter().map(|_| results.by_ref().take(each).collect()).collect()
    }
}
