//! The message and the hint of each diagnostic.

use popwizz_gal::{Dead, Diagnostic, Expected, Limit, Looseness, Place, Problem, Wanted};

use crate::{Language, t};

/// A suggestion longer than this is left to the editor's quick fix.
const LONGEST_QUOTE: usize = 100;

/// What is wrong, in one line.
pub fn message(diagnostic: &Diagnostic, language: Language) -> String {
    let subject = diagnostic.subject.as_str();
    match diagnostic.problem {
        Problem::Syntax { expected, .. } => {
            let expected = expectation(expected, language);
            match subject.chars().next() {
                None => t!(language, "gal-syntax-at-end", expected = expected),
                Some(c) if c.is_control() || c == '\u{fffd}' => {
                    let code = format!("U+{:04X}", u32::from(c));
                    t!(language, "gal-syntax", expected = expected, subject = code)
                }
                Some(_) => t!(language, "gal-syntax", expected = expected, subject = subject),
            }
        }
        Problem::Percentages { total } => t!(language, "gal-percentages", total = total),
        problem => t!(language, &format!("gal-{}", topic(problem)), subject = subject),
    }
}

/// What to do about it, in one line.
pub fn hint(diagnostic: &Diagnostic, language: Language) -> String {
    let fix = quotable_fix(diagnostic);
    let topic = match (diagnostic.problem, fix) {
        (Problem::Syntax { .. }, Some(fix)) => return t!(language, "gal-insert-hint", fix = fix),
        (Problem::Syntax { expected, .. }, None) => syntax_topic(expected, &diagnostic.subject),
        (
            Problem::UnknownWord(_) | Problem::UndefinedState | Problem::WrongArgument(_),
            Some(_),
        ) => "misspelt",
        (Problem::AmbiguousNot | Problem::AmbiguousAnd, Some(_)) => "parentheses",
        (Problem::AmbiguousNot | Problem::AmbiguousAnd, None) => "ambiguous",
        (Problem::NotPortable(Looseness::Comment), _) => "loose-comment",
        (Problem::NotPortable(_), Some(_)) => "portable",
        (Problem::Percentages { total: ..100 }, _) => "percentages-under",
        (Problem::Percentages { total: 100 }, _) => "percentages-full",
        (Problem::Percentages { .. }, _) => "percentages-over",
        (Problem::MissingArgument(wanted) | Problem::WrongArgument(wanted), _) => match wanted {
            Wanted::Sight => "wants-sight",
            Wanted::Direction => "wants-direction",
            Wanted::Key => "unknown-key",
            Wanted::Possession => "wants-possession",
            _ => "wants-action",
        },
        (problem, _) => topic(problem),
    };
    let (subject, fix) = (diagnostic.subject.as_str(), fix.unwrap_or_default());
    t!(language, &format!("gal-{topic}-hint"), subject = subject, fix = fix)
}

/// What [`Diagnostic::earlier`] points at, given its line.
pub fn note(diagnostic: &Diagnostic, line: usize, language: Language) -> String {
    match diagnostic.problem {
        Problem::DeadTransition(_) => t!(language, "gal-shadowed-note", line = line),
        _ => t!(language, "gal-duplicate-note", line = line),
    }
}

/// The name of its fix in an editor's menu.
pub fn fix_title(diagnostic: &Diagnostic, language: Language) -> String {
    match (diagnostic.problem, quotable_fix(diagnostic)) {
        (Problem::AmbiguousNot | Problem::AmbiguousAnd, _) => t!(language, "gal-fix-parentheses"),
        (Problem::Syntax { .. }, Some(fix)) => t!(language, "gal-fix-insert", fix = fix),
        (_, Some(fix)) => t!(language, "gal-fix-replace", fix = fix),
        (_, None) => t!(language, "gal-fix-space"),
    }
}

fn quotable_fix(diagnostic: &Diagnostic) -> Option<&str> {
    let fix = diagnostic.fix.as_ref()?.replacement.trim();
    (!fix.is_empty() && fix.len() <= LONGEST_QUOTE && !fix.contains(['\n', '\r'])).then_some(fix)
}

fn expectation(expected: Expected, language: Language) -> String {
    let what = match expected {
        Expected::Sign(sign) => return format!("`{sign}`"),
        Expected::Automaton => "automaton",
        Expected::State => "state",
        Expected::Block => "block",
        Expected::Condition => "condition",
        Expected::Action => "action",
        Expected::Number => "number",
        Expected::CommaOrClose => "comma",
        _ => "argument",
    };
    t!(language, &format!("gal-expected-{what}"))
}

/// What was found often tells which habit from another language is at work.
fn syntax_topic(expected: Expected, found: &str) -> &'static str {
    match (expected, found) {
        (Expected::Automaton | Expected::Block | Expected::Condition, "#") => "hash",
        (Expected::Automaton | Expected::Sign('{' | '}'), _) => "automaton",
        (Expected::Block, _) => "block",
        (Expected::State, _) => "state",
        (Expected::Sign('?' | ')'), "|" | "," | ";" | "and" | "or" | "et" | "ou")
        | (Expected::Condition, "&") => "operators",
        (Expected::Sign('%'), _) => "percent",
        (Expected::Action, _) | (Expected::Sign(':'), "," | "+") => "actions",
        (Expected::Sign('(' | ')'), _) => "brackets",
        (Expected::Argument | Expected::CommaOrClose | Expected::Number, _) => "arguments",
        _ => "transition",
    }
}

/// Names the messages `gal-TOPIC` and `gal-TOPIC-hint`.
fn topic(problem: Problem) -> &'static str {
    match problem {
        Problem::UnclosedComment => "unclosed-comment",
        Problem::UnknownWord(Place::Condition) => "unknown-condition",
        Problem::UnknownWord(Place::Action) => "unknown-action",
        Problem::UnknownWord(Place::Key) => "unknown-key",
        Problem::UnknownWord(_) => "unknown-argument",
        Problem::MisplacedWord(Place::Condition) => "not-a-condition",
        Problem::MisplacedWord(_) => "not-an-action",
        Problem::Limit(Limit::Size) => "limit-size",
        Problem::Limit(Limit::Nesting) => "limit-nesting",
        Problem::Limit(Limit::States) => "limit-states",
        Problem::Limit(_) => "limit-errors",
        Problem::UndefinedState => "undefined-state",
        Problem::UnreachableState => "unreachable-state",
        Problem::DeadTransition(Dead::NeverTrue) => "never-true",
        Problem::DeadTransition(Dead::AfterEnd) => "after-end",
        Problem::DeadTransition(Dead::NeverNeeded) => "never-needed",
        Problem::DeadTransition(_) => "shadowed",
        Problem::DuplicateAutomaton => "duplicate-automaton",
        Problem::DuplicateBlock => "duplicate-block",
        Problem::AmbiguousNot => "ambiguous-not",
        Problem::AmbiguousAnd => "ambiguous-and",
        Problem::MissingArgument(_) => "missing-argument",
        Problem::SurplusArgument => "surplus-argument",
        Problem::WrongArgument(_) => "wrong-argument",
        Problem::EmptyRange => "empty-range",
        Problem::UnboundVariable => "unbound-variable",
        Problem::NotPortable(Looseness::Space) => "loose-space",
        Problem::NotPortable(Looseness::Name) => "loose-name",
        Problem::NotPortable(Looseness::Case) => "loose-case",
        Problem::NotPortable(Looseness::Comment) => "loose-comment",
        Problem::NotPortable(Looseness::NotCall) => "loose-not",
        Problem::NotPortable(_) => "loose-transition",
        Problem::NoEffect(Place::Condition) => "no-effect-condition",
        Problem::NoEffect(Place::Action) => "no-effect-action",
        _ => "no-effect-argument",
    }
}
