//! An exercise's tests on one answer, as a value that advances by a game at a time.

mod case;
mod games;
mod replay;
mod required;
mod run;
mod score;
mod story;
mod telling;
mod trace;
mod verdict;

use std::fmt;
use std::sync::Arc;

pub use case::TestCase;
pub(crate) use games::{Games, Pace};
use popwizz_gal::{Job, Task};
use popwizz_league::Estimate;
pub use replay::Moment;
pub(crate) use replay::{Decision, Replay};
pub(crate) use run::TestRun;
pub use score::{Score, Void, hundredths};
pub use story::{Habit, Mischance, Story};
pub use trace::Trace;
pub use verdict::{Failure, Reason, Verdict};

use crate::answer::Answer;
use crate::exercise::{Effort, Exercise};
use crate::words::first_use;

/// What is being done for the next test.
enum Work {
    Running(Box<TestRun>),
    /// It has failed.
    Telling(Task<Box<Failure>>),
}

/// The tests of an exercise, under way or over.
pub struct Marking {
    exercise: Arc<Exercise>,
    answer: Answer,
    verdicts: Vec<Verdict>,
    /// For each test with a `score` whose games were all played, its place and what they came to.
    scores: Vec<(usize, Estimate)>,
    under_way: Option<Work>,
}

impl fmt::Debug for Marking {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(&self.verdicts).finish()
    }
}

impl Marking {
    /// It has played no game yet.
    pub fn new(exercise: Arc<Exercise>, answer: Answer) -> Self {
        let refusal =
            first_use(&exercise.taboos, answer.text()).map(|(span, taboo)| Reason::Forbidden {
                word: span.text(answer.text()).to_owned(),
                listed: exercise.forbid[taboo].clone(),
                line: answer.line(span),
            });
        let verdicts = refusal.map(|it| vec![Err(it.failure(None)); exercise.tests.len()]);
        Self {
            exercise,
            answer,
            verdicts: verdicts.unwrap_or_default(),
            scores: Vec::new(),
            under_way: None,
        }
    }

    /// Whether every test has its verdict.
    pub fn is_over(&self) -> bool {
        self.verdicts.len() == self.exercise.tests.len()
    }

    /// What is being marked.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    /// The verdicts of the first tests, as far as it has come.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// Its score in the test at that place, if that asks for one.
    pub(crate) fn mean_score(&self, test: usize) -> Option<Estimate> {
        self.scores.iter().find(|score| score.0 == test).map(|score| score.1)
    }

    /// How many tests it has passed.
    pub fn passed(&self) -> usize {
        self.verdicts.iter().flatten().count()
    }

    /// What it took, once it has passed every test. Students do not get the hidden ones, so their
    /// ticks do not count.
    pub fn effort(&self) -> Option<Effort> {
        let seen = self.exercise.tests.iter().zip(&self.verdicts).filter(|it| !it.0.is_hidden);
        let ticks = seen.filter_map(|(_, verdict)| *verdict.as_ref().ok()?).reduce(|a, b| a + b);
        (self.passed() == self.exercise.tests.len())
            .then(|| Effort { transitions: Some(self.answer.size().1 as u32), ticks })
    }
}

impl Job for Marking {
    fn advance(&mut self) -> bool {
        let Self { exercise, answer, verdicts, scores, under_way } = self;
        let Some(test) = exercise.tests.get(verdicts.len()) else { return false };
        let start = || Work::Running(Box::new(TestRun::new(test, answer, Pace::Thorough)));
        let verdict = match under_way.get_or_insert_with(start) {
            Work::Running(run) => {
                let Some(verdict) = run.advance(test, exercise.role, answer) else { return true };
                scores.extend(run.games.mean_score(test).map(|it| (verdicts.len(), it)));
                if let Err(failure) = verdict {
                    let story = telling::told(failure, test.clone(), exercise.role, answer.clone());
                    *under_way = Some(Work::Telling(Task::new(story)));
                    return true;
                }
                verdict
            }
            Work::Telling(task) => {
                task.advance();
                let Some(failure) = task.result() else { return true };
                Err(failure.clone())
            }
        };
        verdicts.push(verdict);
        *under_way = None;
        !self.is_over()
    }
}
