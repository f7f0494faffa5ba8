//! The message and the hint of each diagnostic.

use popwizz_gal::{Diagnostic, Expected, Limit, Place, Problem};

use crate::{Language, t};

/// What is wrong, in one line.
pub fn message(diagnostic: &Diagnostic, language: Language) -> String {
    match diagnostic.problem {
        Problem::Syntax { expected: Expected::Sign(sign), .. } => {
            t!(language, "gal-expected-sign", sign = sign.to_string())
        }
        Problem::Syntax { expected, .. } => t!(
            language,
            match expected {
                Expected::Automaton => "gal-expected-automaton",
                Expected::State => "gal-expected-state",
                Expected::Block => "gal-expected-block",
                Expected::Condition => "gal-expected-condition",
                Expected::Action => "gal-expected-action",
                Expected::CommaOrClose => "gal-expected-comma",
                _ => "gal-expected-argument",
            }
        ),
        Problem::UnclosedComment => t!(language, "gal-unclosed-comment"),
        Problem::Limit(limit) => t!(
            language,
            match limit {
                Limit::Size => "gal-limit-size",
                Limit::Nesting => "gal-limit-nesting",
                Limit::States => "gal-limit-states",
                _ => "gal-limit-errors",
            }
        ),
        Problem::UnknownWord(Place::Condition) | Problem::MisplacedWord(Place::Condition) => {
            t!(language, "gal-unknown-condition")
        }
        Problem::UnknownWord(Place::Action) | Problem::MisplacedWord(Place::Action) => {
            t!(language, "gal-unknown-action")
        }
        _ => t!(language, "gal-unknown-argument"),
    }
}

/// What to do about it, in one line.
pub fn hint(diagnostic: &Diagnostic, _source: &str, language: Language) -> String {
    match &diagnostic.fix {
        Some(fix) => t!(language, "gal-hint-fix", text = fix.replacement.trim()),
        None => t!(language, "gal-hint-transition"),
    }
}
