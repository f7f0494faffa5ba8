//! A search from its start to its result, as a value that advances by steps.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use popwizz_gal::tree::{State, Tree};
use popwizz_league::League;

use crate::bred::Bred;
use crate::candidate::Candidate;
use crate::dice::Dice;
use crate::evolve::Evolution;
use crate::field::{Board, Field, Progress, Stage};
use crate::original::Original;
use crate::plan::{Plan, Refusal};
use crate::{names, prune};

/// A search under way.
pub struct Search {
    /// The compiler turns the stages' loops into a state machine, which each poll moves one step.
    job: Pin<Box<dyn Future<Output = Bred>>>,
    board: Rc<Board>,
}

impl Search {
    /// A search in a league's game. Each step plays up to `stride` games, on rayon's threads.
    pub fn new(league: League, plan: Plan, stride: usize) -> Result<Self, Refusal> {
        let role = league.contest().role();
        let original = plan.from.as_ref().map(|from| Original::new(from, role)).transpose()?;
        let blank = || Tree::new("Bred", State::Any, Vec::new());
        let tree = original.as_ref().map_or_else(blank, |original| original.tree.clone());
        let founder = Candidate::new(tree, &league).ok_or(Refusal::TooLarge)?;
        let (limits, mut dice) = (plan.limits(&founder.tree)?, Dice::new(plan.seed));
        let (board, pruning) = (Rc::new(Board::default()), plan.games / 10);
        let mut field = Field::new(league, stride, Rc::clone(&board), &mut dice);
        let job = async move {
            let mut evolution = Evolution::new(&founder, plan.games - pruning, dice, limits);
            evolution.run(&mut field).await;
            field.report(|progress| progress.stage = Stage::Pruning);
            let champion = prune::prune(evolution.into_best(), pruning, &mut field).await;
            field.report(|progress| progress.stage = Stage::Measuring);
            let was_stopped = field.is_stopped();
            let tree = names::christen(&champion, &plan, original.as_ref(), &mut field).await;
            Bred::measure(&tree, original, was_stopped, &mut field).await
        };
        Ok(Self { job: Box::pin(job), board })
    }

    /// Takes one step. The last gives the result, and the search must then be dropped.
    pub fn advance(&mut self) -> Option<Bred> {
        match self.job.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(bred) => Some(bred),
            Poll::Pending => None,
        }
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
