//! The message and the hint of each diagnostic.

use popwizz_gal::edit::EditError;
use popwizz_gal::{
    Dead, Diagnostic, Expected, Limit, Looseness, Mixup, Place, Problem, Slip, Wanted,
};

use crate::{Language, Message, m, t};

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
        problem => t!(language, topic(problem).0, subject = subject),
    }
}

/// What to do about it, in one line.
pub fn hint(diagnostic: &Diagnostic, language: Language) -> String {
    let fix = quotable_fix(diagnostic);
    let hint = match (diagnostic.problem, fix) {
        (Problem::Syntax { expected: Expected::Sign(')'), .. }, _) if diagnostic.subject == "|" => {
            m!("gal-bracket-or-bar-hint")
        }
        (Problem::Syntax { .. }, Some(_)) if inserts(diagnostic) => m!("gal-insert-hint"),
        (Problem::Syntax { .. } | Problem::Slip(Slip::BareTarget), Some(_)) => {
            m!("gal-portable-hint")
        }
        (Problem::Slip(Slip::NoTarget), Some(_)) => m!("gal-no-target-stay-hint"),
        (Problem::UnboundVariable, Some(_)) => m!("gal-unfound-d-hint"),
        (Problem::ForgottenDirection, Some(_)) => m!("gal-forgotten-d-fix-hint"),
        (Problem::Syntax { expected, .. }, None) => syntax_topic(expected, &diagnostic.subject),
        (
            Problem::UnknownWord(_) | Problem::UndefinedState | Problem::WrongArgument(_),
            Some(_),
        ) => m!("gal-misspelt-hint"),
        (Problem::AmbiguousNot | Problem::AmbiguousAnd, Some(_)) => m!("gal-parentheses-hint"),
        (Problem::AmbiguousNot | Problem::AmbiguousAnd, None) => m!("gal-ambiguous-hint"),
        (Problem::NotPortable(Looseness::Comment), _) => m!("gal-loose-comment-hint"),
        (Problem::NotPortable(_), Some(_)) => m!("gal-portable-hint"),
        (Problem::UnreachableState, _) if diagnostic.earlier.is_some() => m!("gal-dead-path-hint"),
        (Problem::Percentages { total: ..100 }, _) => m!("gal-percentages-under-hint"),
        (Problem::Percentages { total: 100 }, _) => m!("gal-percentages-full-hint"),
        (Problem::Percentages { .. }, _) => m!("gal-percentages-over-hint"),
        (Problem::MissingArgument(wanted) | Problem::WrongArgument(wanted), _) => match wanted {
            Wanted::Sight => m!("gal-wants-sight-hint"),
            Wanted::Direction => m!("gal-wants-direction-hint"),
            Wanted::Key => m!("gal-unknown-key-hint"),
            Wanted::Possession => m!("gal-wants-possession-hint"),
            _ => m!("gal-wants-action-hint"),
        },
        (problem, _) => topic(problem).1.unwrap_or(m!("gal-ambiguous-hint")),
    };
    let (subject, fix) = (diagnostic.subject.as_str(), fix.unwrap_or_default());
    t!(language, hint, subject = subject, fix = fix)
}

/// What [`Diagnostic::earlier`] points at, given its line.
pub fn note(diagnostic: &Diagnostic, line: usize, language: Language) -> String {
    match diagnostic.problem {
        Problem::DeadTransition(_) => t!(language, "gal-shadowed-note", line = line),
        Problem::UnreachableState => t!(language, "gal-dead-path-note", line = line),
        _ => t!(language, "gal-duplicate-note", line = line),
    }
}

/// The name of its fix in an editor's menu.
pub fn fix_title(diagnostic: &Diagnostic, language: Language) -> String {
    match (diagnostic.problem, quotable_fix(diagnostic)) {
        (Problem::DeadTransition(_), _) => t!(language, "gal-fix-move-up"),
        (Problem::Slip(Slip::AboveBlock | Slip::AfterBrace), _) => t!(language, "gal-fix-move-in"),
        (Problem::Slip(Slip::EarlyBrace), _) => t!(language, "gal-fix-brace"),
        (Problem::Slip(Slip::Keyword), _) => t!(language, "gal-fix-keywords"),
        (Problem::Slip(Slip::ActionAsTarget) | Problem::ActionAsState, _) => {
            t!(language, "gal-fix-action")
        }
        (Problem::AmbiguousNot | Problem::AmbiguousAnd, _) => t!(language, "gal-fix-parentheses"),
        (_, Some(fix)) if inserts(diagnostic) => t!(language, "gal-fix-insert", fix = fix),
        (_, Some(fix)) => t!(language, "gal-fix-replace", fix = fix),
        (Problem::NotPortable(Looseness::Space), None) => t!(language, "gal-fix-space"),
        (Problem::NotPortable(Looseness::AnyComment), None) => t!(language, "gal-fix-remove"),
        (Problem::NotPortable(_), None) => t!(language, "gal-fix-portable"),
        (_, None) => t!(language, "gal-fix-transition"),
    }
}

/// Why a change to an automaton is refused.
pub fn edit_error(error: &EditError, language: Language) -> String {
    match error {
        EditError::Missing => t!(language, "gal-edit-missing"),
        EditError::Broken => t!(language, "gal-edit-broken"),
        EditError::Name(name) => t!(language, "gal-edit-name", name = name.as_str()),
        EditError::Taken(name) => t!(language, "gal-edit-taken", name = name.as_str()),
        _ => t!(language, "gal-edit-unsound"),
    }
}

fn inserts(diagnostic: &Diagnostic) -> bool {
    diagnostic.fix.as_ref().is_some_and(|fix| fix.span.range().is_empty())
}

fn quotable_fix(diagnostic: &Diagnostic) -> Option<&str> {
    let fix = diagnostic.fix.as_ref()?.replacement.trim();
    (!fix.is_empty() && fix.len() <= LONGEST_QUOTE && !fix.contains(['\n', '\r'])).then_some(fix)
}

fn expectation(expected: Expected, language: Language) -> String {
    let what = match expected {
        Expected::Sign(sign) => return format!("`{sign}`"),
        Expected::Automaton => m!("gal-expected-automaton"),
        Expected::State => m!("gal-expected-state"),
        Expected::Block => m!("gal-expected-block"),
        Expected::Condition => m!("gal-expected-condition"),
        Expected::Action => m!("gal-expected-action"),
        Expected::Number => m!("gal-expected-number"),
        Expected::CommaOrClose => m!("gal-expected-comma"),
        _ => m!("gal-expected-argument"),
    };
    t!(language, what)
}

/// What was found often tells which habit from another language is at work.
fn syntax_topic(expected: Expected, found: &str) -> Message {
    match (expected, found) {
        (Expected::Automaton | Expected::Block | Expected::Condition, "#") => m!("gal-hash-hint"),
        (Expected::Automaton | Expected::Sign('{' | '}'), _) => m!("gal-automaton-hint"),
        (Expected::Block, _) => m!("gal-block-hint"),
        (Expected::State, _) => m!("gal-state-hint"),
        (Expected::Sign('?' | ')'), "|" | "," | ";" | "and" | "or" | "et" | "ou")
        | (Expected::Condition, "&") => m!("gal-operators-hint"),
        (Expected::Sign('%'), _) => m!("gal-percent-hint"),
        (Expected::Action, _) | (Expected::Sign(':'), "," | "+") => m!("gal-actions-hint"),
        (Expected::Sign('(' | ')'), _) => m!("gal-brackets-hint"),
        (
            Expected::Sign(',') | Expected::Argument | Expected::CommaOrClose | Expected::Number,
            _,
        ) => {
            m!("gal-arguments-hint")
        }
        _ => m!("gal-transition-hint"),
    }
}

/// The message and the hint of a problem. The hint is `None` if it always depends on more.
fn topic(problem: Problem) -> (Message, Option<Message>) {
    macro_rules! topic {
        ($name:literal) => {
            (m!(concat!("gal-", $name)), Some(m!(concat!("gal-", $name, "-hint"))))
        };
    }
    match problem {
        Problem::Slip(Slip::HashComment) => topic!("hash"),
        Problem::Slip(Slip::Bar) => topic!("false-bar"),
        Problem::Slip(Slip::Keyword) => topic!("keyword"),
        Problem::Slip(Slip::And) => topic!("foreign-and"),
        Problem::Slip(Slip::Or) => topic!("foreign-or"),
        Problem::Slip(Slip::Arrow) => topic!("arrow"),
        Problem::Slip(Slip::TwoActions) => (m!("gal-two-actions"), Some(m!("gal-actions-hint"))),
        Problem::Slip(Slip::NoTarget) => (m!("gal-no-target"), Some(m!("gal-transition-hint"))),
        Problem::Slip(Slip::BareTarget) => (m!("gal-bare-target"), Some(m!("gal-state-hint"))),
        Problem::Slip(Slip::ActionAsTarget) | Problem::ActionAsState => topic!("action-as-target"),
        Problem::Slip(Slip::AboveBlock) => topic!("above-block"),
        Problem::Slip(Slip::AfterBrace) => topic!("after-brace"),
        Problem::Slip(_) => topic!("early-brace"),
        Problem::Mixup(Mixup::Zero) => topic!("zero-for-o"),
        Problem::Mixup(Mixup::Droite) => topic!("droite"),
        Problem::Mixup(Mixup::Gauche) => topic!("gauche"),
        Problem::Mixup(_) => topic!("capital-d"),
        Problem::ForgottenDirection => topic!("forgotten-d"),
        Problem::UnclosedComment => topic!("unclosed-comment"),
        Problem::UnknownWord(Place::Condition) => topic!("unknown-condition"),
        Problem::UnknownWord(Place::Action) => topic!("unknown-action"),
        Problem::UnknownWord(Place::Key) => topic!("unknown-key"),
        Problem::UnknownWord(_) => topic!("unknown-argument"),
        Problem::MisplacedWord(Place::Condition) => topic!("not-a-condition"),
        Problem::MisplacedWord(_) => topic!("not-an-action"),
        Problem::Limit(Limit::Size) => topic!("limit-size"),
        Problem::Limit(Limit::Nesting) => topic!("limit-nesting"),
        Problem::Limit(Limit::States) => topic!("limit-states"),
        Problem::Limit(_) => topic!("limit-errors"),
        Problem::UndefinedState => topic!("undefined-state"),
        Problem::UnreachableState => topic!("unreachable-state"),
        Problem::IdleLoop => topic!("idle-loop"),
        Problem::DeadTransition(Dead::NeverTrue) => topic!("never-true"),
        Problem::DeadTransition(Dead::AfterEnd) => topic!("after-end"),
        Problem::DeadTransition(Dead::NeverNeeded) => topic!("never-needed"),
        Problem::DeadTransition(Dead::PickableIsVoid) => topic!("pickable-is-void"),
        Problem::DeadTransition(_) => topic!("shadowed"),
        Problem::DuplicateAutomaton => topic!("duplicate-automaton"),
        Problem::DuplicateBlock => topic!("duplicate-block"),
        Problem::AmbiguousNot => (m!("gal-ambiguous-not"), None),
        Problem::AmbiguousAnd => (m!("gal-ambiguous-and"), None),
        Problem::MixedOperators => topic!("mixed-operators"),
        Problem::MissingArgument(_) => (m!("gal-missing-argument"), None),
        Problem::SurplusArgument => topic!("surplus-argument"),
        Problem::WrongArgument(_) => (m!("gal-wrong-argument"), None),
        Problem::EmptyRange => topic!("empty-range"),
        Problem::UnboundVariable => topic!("unbound-variable"),
        Problem::UnboundSelection => topic!("unbound-selection"),
        Problem::NotPortable(Looseness::Word) => (m!("gal-loose-word"), None),
        Problem::NotPortable(Looseness::Ampersand) => (m!("gal-loose-ampersand"), None),
        Problem::NotPortable(Looseness::Parentheses) => topic!("loose-parentheses"),
        Problem::NotPortable(Looseness::AnyComment) => topic!("any-comment"),
        Problem::NotPortable(Looseness::Space) => topic!("loose-space"),
        Problem::NotPortable(Looseness::Name) => topic!("loose-name"),
        Problem::NotPortable(Looseness::Case) => (m!("gal-loose-case"), None),
        Problem::NotPortable(Looseness::Comment) => topic!("loose-comment"),
        Problem::NotPortable(Looseness::NotCall) => (m!("gal-loose-not"), None),
        Problem::NotPortable(_) => (m!("gal-loose-transition"), None),
        Problem::NoEffect(Place::Condition) => topic!("no-effect-condition"),
        Problem::NoEffect(Place::Action) => topic!("no-effect-action"),
        _ => topic!("no-effect-argument"),
    }
}
