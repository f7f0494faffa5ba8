//! What an answer's verdicts earn.

use std::sync::Arc;

use popwizz_gal::Job;

use super::{Marking, Verdict};
use crate::answer::Answer;
use crate::exercise::Exercise;

/// What an answer earns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    /// Of the points, from 0 to 1.
    pub share: f64,
    /// Why that is 0 although it passes some tests.
    pub void: Option<Void>,
}

/// Why the tests that an answer passes earn nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Void {
    /// It does no harm, and nothing else: no test of progress is passed.
    NoProgress,
    /// It is what was handed out.
    Starter,
}

/// A mark as it is given.
pub fn hundredths(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}

impl Marking {
    /// What it earns, once it is over. It may have to mark the starter too.
    pub fn score(&self) -> Score {
        let tests = || self.exercise.tests.iter().zip(&self.verdicts);
        let points = |only_won: bool| {
            tests().filter(|it| !only_won || it.1.is_ok()).map(|it| it.0.points).sum::<f64>()
        };
        let progress = tests().filter(|(test, _)| test.is_of_progress());
        let void = match progress.map(|(_, verdict)| verdict.is_ok()).max() {
            _ if self.passed() == 0 => return Score::default(),
            Some(false) => Some(Void::NoProgress),
            _ => self.is_the_starter().then_some(Void::Starter),
        };
        Score { share: if void.is_some() { 0.0 } else { points(true) / points(false) }, void }
    }

    /// An answer that always does what the starter does is the starter, unless it passes a test that
    /// the starter fails: making it smaller may be the whole task. A handout lacks some of the tests.
    fn is_the_starter(&self) -> bool {
        let (exercise, starters) = (&self.exercise, self.exercise.starters());
        let adds_nothing = |starter: usize| {
            let all = || starters.iter().map(|it| passes(exercise, it)).collect();
            let passed = &exercise.starter_passes.get_or_init(all)[starter];
            self.verdicts.iter().zip(passed).all(|(own, &passed)| own.is_err() || passed)
        };
        starters.iter().enumerate().any(|(place, starter)| {
            self.answer.wording() == starter.wording()
                || exercise.hidden_tests == 0
                    && self.answer.is_same_as(starter)
                    && adds_nothing(place)
        })
    }
}

fn passes(exercise: &Arc<Exercise>, answer: &Answer) -> Vec<bool> {
    let marking = Marking::new(Arc::clone(exercise), answer.clone()).finished();
    marking.verdicts().iter().map(Verdict::is_ok).collect()
}
