//! A search from its start to its result, as a value that advances by steps.

use std::rc::Rc;

use popwizz_gal::tree::{State, Tree};
use popwizz_gal::{Job, Task};
use popwizz_league::{League, LeagueRole};

use crate::bred::Bred;
use crate::candidate::Candidate;
use crate::dice::Dice;
use crate::evaluator::{Allows, Board, Evaluator, Progress, Stage};
use crate::evolve::Evolution;
use crate::options::{Limits, Refusal, SearchOptions};
use crate::original::Original;
use crate::team::{self, Frame};
use crate::{names, prune};

/// A search under way.
pub struct Search {
    task: Task<Bred>,
    board: Rc<Board>,
}

fn printed(tree: &Tree) -> String {
    tree.print().expect("it has been printed before")
}

/// An evolution's champion, pruned in about so many games.
async fn improve(mut evolution: Evolution, pruning: u64, evaluator: &mut Evaluator) -> Candidate {
    evaluator.report(|progress| progress.stage = Stage::Searching);
    evolution.run(evaluator).await;
    evaluator.report(|progress| progress.stage = Stage::Pruning);
    prune::prune(evolution.into_best(), pruning, evaluator).await
}

impl Search {
    /// A search in a league's game. Each step plays up to `stride` games, on rayon's threads.
    pub fn new(league: League, options: SearchOptions, stride: usize) -> Result<Self, Refusal> {
        Self::among(league, options, stride, Rc::new(|_| true))
    }

    /// A search in which a child plays only if its text is allowed.
    pub fn among(
        league: League,
        options: SearchOptions,
        stride: usize,
        allows: Allows,
    ) -> Result<Self, Refusal> {
        let league = league.with_someone_to_meet();
        let contest = league.contest();
        let original =
            options.from.as_ref().map(|from| Original::new(from, contest.role())).transpose()?;
        let blank = || Tree::new("Bred", State::Any, Vec::new());
        let tree = original.as_ref().map_or_else(blank, |original| original.tree.clone());
        let own_spell = team::own_spell(options.from.as_ref(), contest);
        let seeks_spell = contest == LeagueRole::Team && own_spell.is_none();
        let plain_spell = seeks_spell.then(|| printed(&team::plain_spell()));
        let frame = Frame {
            before: String::new(),
            after: own_spell.clone().or(plain_spell).unwrap_or_default(),
        };
        let founder = Candidate::new(tree, &league, &frame).ok_or(Refusal::TooLarge)?;
        let (limits, mut dice) = (options.limits(&founder.tree)?, Dice::new(options.seed));
        let (board, tenth) = (Rc::new(Board::default()), options.games / 10);
        let mut evaluator =
            Evaluator::new(league.clone(), frame, stride, Rc::clone(&board), &mut dice);
        evaluator.allows = allows;
        let work = async move {
            let games = 0..options.games - tenth * (1 + u64::from(seeks_spell));
            let evolution = Evolution::new(&founder, games, dice, limits);
            let champion = improve(evolution, tenth, &mut evaluator).await;
            let mut was_stopped = evaluator.is_stopped();
            let tree =
                names::christen(&champion, &options, original.as_ref(), &mut evaluator).await;
            let mut new_spell = String::new();
            if seeks_spell && champion.script.casts() {
                evaluator.frame = Frame { before: printed(&tree), after: String::new() };
                let founder = evaluator.prepare(vec![team::plain_spell()]).await.remove(0);
                let games = evaluator.played()..evaluator.played() + tenth * 9 / 10;
                let limits = Limits { transitions: limits.transitions.max(3), ..limits };
                let evolution = Evolution::new(&founder, games, Dice::new(!options.seed), limits);
                let spell = improve(evolution, tenth / 10, &mut evaluator).await;
                was_stopped = evaluator.is_stopped();
                new_spell = format!(
                    "\n{}",
                    printed(&names::christen(&spell, &options, None, &mut evaluator).await)
                );
            }
            evaluator.league = league;
            evaluator.report(|progress| progress.stage = Stage::Measuring);
            let spells = [new_spell, own_spell.unwrap_or_default()];
            Bred::measure(&tree, spells, original, was_stopped, &mut evaluator).await
        };
        Ok(Self { task: Task::new(work), board })
    }

    /// What it has found, once it is over.
    pub fn result(&self) -> Option<&Bred> {
        self.task.result()
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        let progress = self.board.progress.get();
        // A race takes a moment to notice that it is stopped.
        let is_ending = progress.stage == Stage::Searching && self.board.is_stopped.get();
        if is_ending { Progress { stage: Stage::Pruning, ..progress } } else { progress }
    }

    /// Has it settle for the best so far, which still takes a short pruning and the measure.
    pub fn stop(&self) {
        self.board.is_stopped.set(true);
    }
}

impl Job for Search {
    fn advance(&mut self) -> bool {
        self.task.advance()
    }
}
