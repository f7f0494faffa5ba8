//! An exercise's tests on one answer, as a value that advances by a game at a time.

mod case;
mod games;
mod score;
mod trace;
mod verdict;

use std::fmt;
use std::sync::Arc;

pub use case::TestCase;
use games::Games;
use popwizz_gal::equiv::{Comparison, comparing};
use popwizz_gal::{Job, Task};
use popwizz_league::Estimate;
use popwizz_pacman::prove::{Finding, Proof};
use popwizz_pacman::{Script, Tick};
pub use score::{Score, Void, hundredths};
pub use trace::Trace;
pub use verdict::{Failure, Reason, Verdict};

use crate::answer::Answer;
use crate::exercise::{Effort, Exercise, Test};
use crate::words::first_use;

/// What is left to do for the test under way. Its games come first, since they show the most.
enum Work {
    Playing(Games),
    /// With the ticks that its games took.
    Proving(Box<Proof>, Option<Tick>),
    /// With the place of the automata that are being compared, and those ticks.
    Comparing(usize, Task<Comparison>, Option<Tick>),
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
        let verdicts = refusal.map(|it| vec![Err(it.into()); exercise.tests.len()]);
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
        let now = under_way.get_or_insert_with(|| Work::Playing(Games::new(test, answer)));
        let verdict = match now {
            Work::Playing(games) => {
                let verdict = games.advance(test, exercise.role, answer);
                scores.extend(
                    verdict.as_ref().and(games.mean_score(test)).map(|it| (verdicts.len(), it)),
                );
                match (verdict, &test.claim) {
                    (Some(Ok(ticks)), Some(claim)) => {
                        let proof = Proof::new(answer.script().clone(), claim.clone());
                        *now = Work::Proving(Box::new(proof), ticks);
                        None
                    }
                    (verdict, _) => verdict,
                }
            }
            Work::Proving(proof, ticks) => {
                proof.advance();
                proof.finding().map(|finding| judge(proof, finding).map(|()| *ticks))
            }
            Work::Comparing(place, task, ticks) => {
                task.advance();
                task.result().zip(pair(test, answer, *place)).map(|found| match found {
                    (Comparison::Equivalent, _) => Ok(*ticks),
                    (other, scripts) => {
                        Err(Reason::Differs(scripts.map(Script::clone), other.clone()).into())
                    }
                })
            }
        };
        let next = if let Work::Comparing(place, ..) = now { *place + 1 } else { 0 };
        match (verdict, pair(test, answer, next)) {
            (Some(Ok(ticks)), Some(scripts)) => {
                let [own, other] = scripts.map(|it| (it.automaton(), &*it.source().text));
                *now = Work::Comparing(next, comparing(own, other), ticks);
            }
            (Some(verdict), _) => {
                verdicts.push(verdict.and_then(|ticks| inspect(test, answer).map(|()| ticks)));
                *under_way = None;
            }
            (None, _) => {}
        }
        !self.is_over()
    }
}

/// The answer's automaton at that place, and the one that it must be equivalent to. A reference
/// with no spell leaves the spell free.
fn pair<'a>(test: &'a Test, answer: &'a Answer, place: usize) -> Option<[&'a Script; 2]> {
    Some([answer.scripts.get(place)?, test.equivalent_to.as_ref()?.scripts.get(place)?])
}

fn judge(proof: &Proof, finding: &Finding) -> Result<(), Failure> {
    let game = match finding {
        Finding::Proved => return Ok(()),
        Finding::Unknown(_) => None,
        Finding::Refuted(it) => {
            let case =
                TestCase { seed: it.seed, world: Some(it.world.clone()), ..TestCase::default() };
            Some((case, it.breach.tick + 1))
        }
    };
    Err(Failure { reason: Reason::Unproved(proof.claim().clone(), finding.clone()), game })
}

/// The goals that the text alone settles.
fn inspect(test: &Test, answer: &Answer) -> Result<(), Failure> {
    if test.equivalent_to.as_ref().is_some_and(|it| answer.scripts.len() < it.scripts.len()) {
        return Err(Reason::NoSpell.into());
    }
    let (states, transitions) = answer.size();
    match (test.max_states, test.max_transitions) {
        (Some(most), _) if states > most => Err(Reason::States { count: states, most }.into()),
        (_, Some(most)) if transitions > most => {
            Err(Reason::Transitions { count: transitions, most }.into())
        }
        _ => Ok(()),
    }
}
