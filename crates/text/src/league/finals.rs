//! The finals of a large field, each with its own table.

use popwizz_league::{Final, Results};

use super::{games, ranking};
use crate::{Language, t};

/// Where the ranks come from, if there were finals.
pub fn finals_summary(results: &Results, language: Language) -> Option<String> {
    let count = results.finals().first()?.standings.len();
    Some(t!(language, "league-finals", count = count))
}

/// The caption and the table of each final. The last comes first, since it has the winner.
pub fn finals(results: &Results, language: Language) -> Vec<(String, Vec<Vec<String>>)> {
    let worded = |Final { number, part, standings }: Final| {
        let (count, games) = (standings.len(), games(part, language));
        let caption = t!(language, "league-final", number = number, count = count, games = games);
        (caption, ranking(part, &standings, language))
    };
    results.finals().into_iter().rev().map(worded).collect()
}

/// The caption of the whole field's table, if there were finals.
pub fn field_caption(results: &Results, language: Language) -> Option<String> {
    let games = games(results.field(), language);
    (!results.finals().is_empty()).then(|| t!(language, "league-field", games = games))
}
