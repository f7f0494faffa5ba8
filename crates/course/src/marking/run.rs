//! One test on one answer.

use popwizz_gal::equiv::{Comparison, comparing};
use popwizz_gal::{Job, Task, pause};
use popwizz_league::LeagueRole;
use popwizz_pacman::prove::{Finding, Proof};
use popwizz_pacman::{Script, Tick};

use super::games::{Games, Pace};
use super::required::missing;
use super::{Failure, Reason, TestCase, Verdict};
use crate::answer::Answer;
use crate::exercise::Test;
use crate::regular::{Corridor, Reader};

/// The [work](TestRun::work) of one step of a proof or of a comparison.
const WORK_OF_A_STEP: u64 = 250;

/// What is left to do once the games are played. They come first, since they show the most.
enum Stage {
    Playing,
    /// With the ticks that its games took.
    Proving(Box<Proof>, Option<Tick>),
    /// With the place of the automata that are being compared, and those ticks.
    Comparing(usize, Task<Comparison>, Option<Tick>),
    /// Looking for the required words, with those ticks.
    Seeking(Task<Option<Reason>>, Option<Tick>),
}

/// A test under way.
pub struct TestRun {
    pub games: Games,
    stage: Stage,
    steps: u64,
}

impl TestRun {
    pub fn new(test: &Test, answer: &Answer, pace: Pace) -> Self {
        Self { games: Games::new(test, answer, pace), stage: Stage::Playing, steps: 0 }
    }

    /// What it has cost, in about the time of an actor's step. It is the same on any machine.
    pub fn work(&self) -> u64 {
        self.games.work + self.steps * WORK_OF_A_STEP
    }

    /// Runs to the verdict, with a pause before each step.
    pub async fn finish(&mut self, test: &Test, role: LeagueRole, answer: &Answer) -> Verdict {
        loop {
            pause().await;
            if let Some(verdict) = self.advance(test, role, answer) {
                return verdict;
            }
        }
    }

    /// Plays a game, or takes a step of a proof. Gives the verdict once there is one, with no story.
    pub fn advance(&mut self, test: &Test, role: LeagueRole, answer: &Answer) -> Option<Verdict> {
        self.steps += u64::from(!matches!(self.stage, Stage::Playing));
        let (verdict, next) = match &mut self.stage {
            Stage::Playing => match (self.games.advance(test, role, answer)?, &test.claim) {
                (Ok(ticks), Some(claim)) => {
                    let proof = Proof::new(answer.script().clone(), claim.clone());
                    self.stage = Stage::Proving(Box::new(proof), ticks);
                    return None;
                }
                (verdict, _) => (verdict, 0),
            },
            Stage::Proving(proof, ticks) => {
                proof.advance();
                (judge(proof, proof.finding()?).map(|()| *ticks), 0)
            }
            Stage::Comparing(place, task, ticks) => {
                task.advance();
                let verdict = match task.result().zip(pair(test, answer, *place))? {
                    (Comparison::Equivalent, _) => Ok(*ticks),
                    (other, scripts) => {
                        Err(Reason::Differs(scripts.map(Script::clone), other.clone())
                            .failure(None))
                    }
                };
                (verdict, *place + 1)
            }
            Stage::Seeking(task, ticks) => {
                task.advance();
                return Some(task.result()?.clone().map_or(Ok(*ticks), |it| Err(it.failure(None))));
            }
        };
        if let (&Ok(ticks), Some(scripts)) = (&verdict, pair(test, answer, next)) {
            let [own, other] = scripts.map(|it| (it.automaton(), &*it.source().text));
            self.stage = Stage::Comparing(next, comparing(own, other), ticks);
            return None;
        }
        match verdict.and_then(|ticks| inspect(test, answer).map(|()| ticks)) {
            Ok(ticks) if !test.required.is_empty() => {
                let task = Task::new(missing(test.clone(), role, answer.clone()));
                self.stage = Stage::Seeking(task, ticks);
                None
            }
            verdict => Some(verdict),
        }
    }
}

/// The answer's automaton at that place, and the one that it must be equivalent to. A reference
/// with no spell leaves the spell free.
fn pair<'a>(test: &'a Test, answer: &'a Answer, place: usize) -> Option<[&'a Script; 2]> {
    Some([answer.scripts.get(place)?, test.equivalent_to.as_ref()?.scripts.get(place)?])
}

fn judge(proof: &Proof, finding: &Finding) -> Result<(), Box<Failure>> {
    let game = match finding {
        Finding::Proved => return Ok(()),
        Finding::Unknown(_) => None,
        Finding::Refuted(it) => {
            let case =
                TestCase { seed: it.seed, world: Some(it.world.clone()), ..TestCase::default() };
            Some((case, it.breach.tick + 1))
        }
    };
    Err(Reason::Unproved(proof.claim().clone(), finding.clone()).failure(game))
}

/// The goals that the text alone settles.
fn inspect(test: &Test, answer: &Answer) -> Result<(), Box<Failure>> {
    let reader = Reader(answer.script().automaton());
    if let Some(wrong) = test.accepts.as_ref().and_then(|language| reader.misreading(language)) {
        let game = Corridor::of(&wrong.word).map(|it| (TestCase::reading(it), 0));
        return Err(Reason::Misreads(wrong).failure(game));
    }
    if test.equivalent_to.as_ref().is_some_and(|it| answer.scripts.len() < it.scripts.len()) {
        return Err(Reason::NoSpell.failure(None));
    }
    if test.max_states.or(test.max_transitions).is_none() {
        return Ok(());
    }
    let (states, transitions) = answer.size();
    match (test.max_states, test.max_transitions) {
        (Some(most), _) if states > most => {
            Err(Reason::States { count: states, most }.failure(None))
        }
        (_, Some(most)) if transitions > most => {
            Err(Reason::Transitions { count: transitions, most }.failure(None))
        }
        _ => Ok(()),
    }
}
