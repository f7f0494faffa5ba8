//! The decision at which an answer and its repair first part.

use crate::exercise::{Exercise, LONGEST_GAME};
use crate::marking::{Decision, Moment, Pace, Replay, TestCase, TestRun};

/// In a visible test that the answer fails. One that concerns that line is preferred: a repair
/// may change others too.
pub async fn first_shown(
    exercise: &Exercise,
    text: &str,
    repair: &str,
    line: usize,
) -> Option<(usize, TestCase, Moment)> {
    let (answer, mended) = (exercise.answer("", text).ok()?, exercise.answer("", repair).ok()?);
    let mut found = None;
    for (place, test) in exercise.tests.iter().enumerate().filter(|it| !it.1.is_hidden) {
        let mut run = TestRun::new(test, &answer, Pace::Thorough);
        let verdict = run.finish(test, exercise.role, &answer).await;
        let Some((case, _)) = verdict.err().and_then(|failure| failure.game) else { continue };
        let matchups = [&answer, &mended].map(|it| case.matchup(test, exercise.role, it));
        let own = Replay::of(&matchups[0], case.seed, LONGEST_GAME, &answer).await;
        let other = Replay::of(&matchups[1], case.seed, LONGEST_GAME, &mended).await;
        let mut pairs = own.decisions.iter().zip(&other.decisions);
        let Some((parting, _)) = pairs.find(|(a, b)| deed(&own, a) != deed(&other, b)) else {
            continue;
        };
        let moment = own.firing(parting);
        if moment.line == Some(line) {
            return Some((place, case, moment));
        }
        found = found.or(Some((place, case, moment)));
    }
    found
}

fn deed<'a>(replay: &Replay<'a>, it: &Decision) -> impl PartialEq + use<'a> {
    let states = [it.before, it.after];
    let states = states.map(|cursor| replay.state_name(it.script, cursor.state()));
    (it.action, it.after.in_sequence(), states)
}
