//! Trying a changed text on the tests, in haste.

use std::collections::BTreeSet;

use popwizz_gal::{Diagnostic, Transition};

use super::Scope;
use crate::answer::Answer;
use crate::exercise::{Exercise, LONGEST_GAME, Test};
use crate::marking::{Failure, Pace, Reason, Replay, TestRun, Verdict};
use crate::regular::Reader;

/// The work after which a search gives up.
const BUDGET: u64 = 40_000_000;

/// How a text fares.
#[derive(Clone)]
pub struct Standing {
    /// The mean of how near it comes to each test, from 0 to 1.
    pub progress: f32,
    /// The first test that it fails, by its place among those that are tried.
    pub failure: Option<(usize, Failure)>,
    /// Texts that play alike have the same.
    pub signature: u64,
}

/// The transitions of each of an answer's automata that play a part in a failure.
pub struct Suspects(Option<Vec<Vec<Involvement>>>);

/// What a transition did in a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Involvement {
    /// Its state was never entered.
    None,
    /// An earlier one always fired.
    Preceded,
    /// Its condition was false each time.
    Tried,
    /// It was taken.
    Fired,
}

impl Suspects {
    pub fn of(&self, script: usize, transition: usize) -> Involvement {
        self.0.as_ref().map_or(Involvement::Fired, |all| all[script][transition])
    }
}

/// The tests that a repair must pass, and the [work](TestRun::work) that trying them has cost.
/// Making and reading a text cost about as much for each byte.
pub struct Trial<'a> {
    pub exercise: &'a Exercise,
    tests: Vec<&'a Test>,
    work: u64,
}

impl<'a> Trial<'a> {
    pub fn new(exercise: &'a Exercise, scope: Scope) -> Self {
        let tests = exercise.tests.iter().filter(|test| scope == Scope::All || !test.is_hidden);
        Self { exercise, tests: tests.collect(), work: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.work > BUDGET
    }

    /// Counts the making of a text, which may turn out to be refused or to have been tried.
    pub fn count_edit(&mut self, text: &str) {
        self.work += text.len() as u64 / 2;
    }

    pub fn read(&mut self, text: &str) -> Option<Answer> {
        self.work += text.len() as u64 / 2;
        self.exercise.answer("", text).ok()
    }

    /// What `gal check` reports, but for the forms that the course's parser would refuse.
    pub fn check(&mut self, text: &str) -> Vec<Diagnostic> {
        self.work += 2 * text.len() as u64;
        let mut found = self.exercise.role.role().check(text);
        found.retain(|it| it.code() != "not-portable");
        found
    }

    /// The verdict, how near it comes, and the work that it took.
    async fn run(&mut self, test: &Test, answer: &Answer, pace: Pace) -> (Verdict, f32, u64) {
        let mut run = TestRun::new(test, answer, pace);
        let verdict = run.finish(test, self.exercise.role, answer).await;
        self.work += run.work();
        let progress = match (verdict.as_ref().map_err(|it| &it.reason), &test.accepts) {
            (Ok(_), _) => 1.0,
            (Err(Reason::Misreads(_)), Some(language)) => {
                Reader(answer.script().automaton()).accuracy(language)
            }
            (Err(&Reason::States { count, most } | &Reason::Transitions { count, most }), _) => {
                0.99 * most as f32 / count as f32
            }
            _ => run.games.progress,
        };
        (verdict, progress, run.games.work)
    }

    /// Starts with the test at `first`, and goes no further than a failure that comes no nearer to
    /// it than `to_beat` does.
    pub async fn standing(
        &mut self,
        answer: &Answer,
        first: usize,
        to_beat: f32,
    ) -> (Standing, f32) {
        let (mut standing, mut nearest) =
            (Standing { progress: 0.0, failure: None, signature: 0 }, 0.0);
        for place in (first..self.tests.len()).chain(0..first) {
            let (verdict, progress, work) = self.run(self.tests[place], answer, Pace::Hasty).await;
            standing.progress += progress / self.tests.len() as f32;
            standing.signature = (standing.signature.rotate_left(20) ^ work).wrapping_mul(31)
                ^ u64::from(progress.to_bits());
            if let (Err(failure), None) = (verdict, &standing.failure) {
                (standing.failure, nearest) = (Some((place, *failure)), progress);
            }
            if place == first && progress <= to_beat && standing.failure.is_some() {
                break;
            }
        }
        (standing, nearest)
    }

    /// Whether it passes every test, as marking would say.
    pub async fn passes(&mut self, answer: &Answer) -> bool {
        for place in 0..self.tests.len() {
            if self.run(self.tests[place], answer, Pace::Thorough).await.0.is_err() {
                return false;
            }
        }
        !self.exercise.forbids(answer.text())
    }

    /// Any change that mends a game touches a transition that plays a part in it. A mean has no
    /// one game to blame, so then they all do.
    pub async fn suspects(&mut self, answer: &Answer, standing: &Standing) -> Suspects {
        let Some((test, Failure { reason, game: Some((case, _)), .. })) = &standing.failure else {
            return Suspects(None);
        };
        if matches!(reason, Reason::LowScore { .. } | Reason::Loses { .. } | Reason::TooCostly) {
            return Suspects(None);
        }
        let matchup = case.matchup(self.tests[*test], self.exercise.role, answer);
        let replay = Replay::of(&matchup, case.seed, LONGEST_GAME, answer).await;
        self.work += 10 * replay.decisions.len() as u64;
        let taken = replay.decisions.iter().map(|it| (it.script, it.before.state(), it.transition));
        let taken = BTreeSet::from_iter(taken);
        let involvements = answer.scripts.iter().enumerate().map(|(place, script)| {
            let involvement = |own: &Transition| {
                let here = taken
                    .iter()
                    .filter(|it| it.0 == place && (own.source.is_none() || it.1 == own.source));
                let each = here.map(|it| match it.2 {
                    Some(id) if id == own.id => Involvement::Fired,
                    Some(id)
                        if id < own.id
                            && script.automaton().transitions()[id.index()].source
                                == own.source =>
                    {
                        Involvement::Preceded
                    }
                    _ => Involvement::Tried,
                });
                each.max().unwrap_or(Involvement::None)
            };
            script.automaton().transitions().iter().map(involvement).collect()
        });
        Suspects(Some(involvements.collect()))
    }
}
