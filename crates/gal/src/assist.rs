//! What an editor offers at its cursor.

use std::collections::BTreeMap;

use crate::{Class, Place, Span, Word, canonical, highlight, outline, vocabulary};

/// What could be written at a cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion<'a> {
    /// Its text.
    pub text: &'a str,
    /// Its meaning, or `None` for the name of a state.
    pub word: Option<Word>,
}

fn place(class: Class) -> Option<Place> {
    match class {
        Class::Condition => Some(Place::Condition),
        Class::Action => Some(Place::Action),
        Class::Key => Some(Place::Key),
        Class::Direction | Class::Category | Class::Variable | Class::Unknown => {
            Some(Place::Argument)
        }
        _ => None,
    }
}

fn touches(span: Span, offset: u32) -> bool {
    (span.start..=span.end).contains(&offset)
}

/// The word that a cursor is on, or just after.
///
/// ```
/// use popwizz_gal::{Verb, Word, word_at};
/// let (span, word) = word_at("A(S){ * (S): True ? move :(S) }", 22).unwrap();
/// assert_eq!((span.range(), word), (20..24, Word::Verb(Verb::Move)));
/// ```
pub fn word_at(source: &str, offset: u32) -> Option<(Span, Word)> {
    let mut under = highlight(source).into_iter().filter(|&(span, _)| touches(span, offset));
    let (span, place) = under.find_map(|(span, class)| Some((span, place(class)?)))?;
    Some((span, meaning(span.text(source), place)?))
}

/// Every word of a source, in order. Comments and names hold none.
pub fn words(source: &str) -> impl Iterator<Item = (Span, Word)> {
    let word = |(span, class): (Span, _)| Some((span, meaning(span.text(source), place(class)?)?));
    highlight(source).into_iter().filter_map(word)
}

fn meaning(text: &str, place: Place) -> Option<Word> {
    let words = vocabulary(place);
    let exact = words.iter().find(|(spelling, _)| *spelling == text);
    exact.or(words.iter().find(|entry| entry.0.eq_ignore_ascii_case(text))).map(|entry| entry.1)
}

/// Every word or state that can stand at a cursor, whatever has been typed of it. There is none
/// at an offset that is not between two characters of the source.
///
/// ```
/// let source = "A(Go){ * (Go): True ? Move :(";
/// let offered = popwizz_gal::completions(source, source.len() as u32);
/// assert_eq!(offered.iter().map(|state| state.text).collect::<Vec<_>>(), ["Go"]);
/// ```
pub fn completions(source: &str, offset: u32) -> Vec<Completion<'_>> {
    // What one more letter would be part of tells what is wanted here.
    let typed = source.get(..offset as usize).map(|before| format!("{before}x"));
    let Some((_, class)) = typed.and_then(|typed| highlight(&typed).pop()) else {
        return Vec::new();
    };
    if class != Class::State {
        let words = place(class).into_iter().flat_map(vocabulary);
        return words.map(|(text, word)| Completion { text, word: Some(word) }).collect();
    }
    let around = outline(source).into_iter().rfind(|automaton| automaton.span.start <= offset);
    let mentions = around.into_iter().flat_map(|automaton| automaton.mentions);
    let elsewhere = mentions.filter(|&span| !touches(span, offset));
    let names: BTreeMap<_, _> =
        elsewhere.map(|span| (canonical(span.text(source)), span.text(source))).collect();
    names.into_values().map(|text| Completion { text, word: None }).collect()
}
