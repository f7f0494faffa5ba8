//! The words that mean something for a role: to complete what is typed, and to pick from.

use std::ops::Range;

use popwizz_gal::{
    Category, Completion, Condition, Place, Role as Meanings, Word, completions, vocabulary,
};
use popwizz_pacman::Role;

fn suits(word: Word, role: Role) -> bool {
    match word {
        Word::Verb(verb) => role.uses_verb(verb),
        Word::Condition(condition) => Meanings::answers(&role, condition),
        Word::Category(category) => role.sees(category),
        Word::Key(key) => role.has_keys() && Meanings::reads(&role, key),
        _ => true,
    }
}

/// A role's words that can stand at a place, each in its usual spelling.
pub fn words(role: Role, place: Place) -> Vec<(&'static str, Word)> {
    let mut words = vocabulary(place);
    let mut seen = Vec::new();
    words.retain(|&(_, word)| {
        let is_first = !seen.contains(&word);
        seen.push(word);
        is_first && suits(word, role) && word != Word::CategoryVariable
    });
    words
}

/// What to insert for a word, so that the text stays sound.
pub fn snippet(spelling: &str, word: Word) -> String {
    let arguments = match word {
        Word::Condition(Condition::Cell) => "(d, P)",
        Word::Condition(Condition::Closest) => "(P, d)",
        Word::Condition(Condition::MyDir) => "(N)",
        Word::Condition(Condition::Key) => "(SPACE)",
        Word::Condition(Condition::Got) => "(Power)",
        Word::Opposite => "(d)",
        _ => "",
    };
    format!("{spelling}{arguments}")
}

/// The name that is being typed before a cursor, and what it could become. There is nothing to
/// offer once it is whole, unless the user has asked.
pub fn complete(
    text: &str,
    cursor: usize,
    role: Role,
    is_asked: bool,
) -> (Range<usize>, Vec<Completion<'_>>) {
    let start = text[..cursor].trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
    let typed = &text[start..cursor];
    let mut offered = completions(text, cursor as u32);
    let is_whole = typed.is_empty() || offered.iter().any(|completion| completion.text == typed);
    let is_wanted = |word| {
        suits(word, role) || matches!(word, Word::Category(Category::Power | Category::Stuff))
    };
    offered.retain(|completion| {
        (is_asked || !is_whole)
            && completion.text.to_lowercase().starts_with(&typed.to_lowercase())
            && completion.word.is_none_or(is_wanted)
    });
    offered.dedup_by(|later, first| later.word.is_some() && later.word == first.word);
    (start..cursor, offered)
}
