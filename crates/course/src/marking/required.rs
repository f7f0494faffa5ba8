//! The words that a test requires.

use popwizz_gal::Span;
use popwizz_league::LeagueRole;

use super::games::{Games, Pace, cleared_on};
use super::{Reason, Replay};
use crate::answer::Answer;
use crate::exercise::{LONGEST_GAME, Test};
use crate::words::places;

/// Why the first required word does not count, if one does not. In a test that plays, it must be in
/// a transition that fires: a line that is only there for show would pass otherwise.
pub async fn missing(test: Test, role: LeagueRole, answer: Answer) -> Option<Reason> {
    let spans = places(test.required.iter().map(|it| &it.1), answer.text());
    let mut left = Vec::from_iter(test.required_words().zip(spans));
    if let Some((word, _)) = left.iter().find(|it| it.1.is_empty()) {
        return Some(Reason::Lacks((*word).to_owned()));
    }
    let (games, start) =
        (Games::new(&test, &answer, Pace::Thorough), answer.script().automaton().span().start);
    for case in (0..games.count()).map(|number| games.case(&test, number)) {
        let matchup = case.matchup(&test, role, &answer);
        let end = cleared_on(&matchup, &case, &test).unwrap_or(LONGEST_GAME);
        for decision in Replay::of(&matchup, case.seed, end, &answer).await.decisions {
            let Some(transition) = decision.transition else { continue };
            let fired =
                answer.scripts[decision.script].automaton().transitions()[transition.index()].span;
            let is_in = |span: &Span| (fired.start..fired.end).contains(&(start + span.start));
            left.retain(|(_, spans)| !spans.iter().any(is_in));
        }
        left.first()?;
    }
    let (word, spans) = left.first().filter(|_| games.count() > 0)?;
    Some(Reason::Unused { word: (*word).to_owned(), line: answer.line(spans[0]) })
}
