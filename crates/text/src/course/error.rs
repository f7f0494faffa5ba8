//! What is wrong with an exercise, a submission or a worksheet.

use std::fmt::Display;

use popwizz_course::class::{ClassWarning, LIMITS, MOST_CANDIDATES, RollError, WorksheetError};
use popwizz_course::{Defect, Exercise, ExerciseError, Flaw, Shape, Unusable};
use popwizz_pacman::RulesFault;

use crate::fault::{list, plan_error, rules_fault};
use crate::{Language, gal, t};

pub(super) fn quoted(keys: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(keys.into_iter().map(|key| format!("`{key}`"))).join(", ")
}

fn shape(shape: &Shape, language: Language) -> String {
    match shape {
        Shape::String => t!(language, "shape-string"),
        Shape::Id => t!(language, "shape-id"),
        Shape::Text => t!(language, "shape-text"),
        Shape::List => t!(language, "shape-list"),
        Shape::Boolean => t!(language, "shape-boolean"),
        Shape::Whole(range) => t!(language, "shape-whole", min = range.start(), max = range.end()),
        Shape::Positive(most) => t!(language, "shape-positive", max = most),
        Shape::Seeds => t!(language, "shape-seeds"),
        Shape::OneOf(names) => t!(language, "shape-one-of", names = quoted(names)),
        Shape::Opponent(names) => t!(language, "shape-opponent", names = quoted(names)),
        Shape::Rules => t!(language, "shape-rules"),
        Shape::Exercises => t!(language, "shape-exercises"),
        Shape::Weight => t!(language, "shape-weight"),
        Shape::Tests => t!(language, "shape-tests"),
    }
}

pub fn error(error: &ExerciseError, path: &str, language: Language, colour: bool) -> String {
    let summary = format!("{path}:{}: {}", error.line, flaw(&error.flaw, language));
    match &*error.flaw {
        Flaw::Map(plan, text) if plan.line == error.line => plan_error(plan, path, text, language),
        Flaw::Gal(_, Unusable::Gal(_, text, errors)) => {
            format!("{summary}\n{}", gal::render(errors, path, text, language, colour))
        }
        _ => summary,
    }
}

/// What is wrong with an exercise, without its place.
pub fn flaw(flaw: &Flaw, language: Language) -> String {
    match flaw {
        Flaw::Map(plan, _) => crate::map_fault(plan.cause, language),
        Flaw::Gal(key, Unusable::Gal(..)) => t!(language, "flaw-gal", key = *key),
        Flaw::Gal(_, why) => unusable(why, language),
        Flaw::Syntax(detail) if language == Language::English => {
            format!("{} ({})", t!(language, "flaw-syntax"), crate::printable(detail))
        }
        Flaw::Syntax(_) => t!(language, "flaw-syntax"),
        Flaw::Newer => rules_fault(&RulesFault::Newer, language),
        Flaw::Rules(cause) => rules_fault(cause, language),
        Flaw::Expression(error) => {
            t!(language, "flaw-expression", cause = super::expression_error(*error, language))
        }
        Flaw::MisspeltKey(key, nearest) => {
            t!(language, "flaw-misspelt", key = key, nearest = *nearest)
        }
        Flaw::UnknownKey(key, keys) => t!(language, "flaw-unknown", key = key, keys = quoted(keys)),
        Flaw::BelowATest(key) => t!(language, "flaw-below-a-test", key = key),
        Flaw::OutsideTests(key) => t!(language, "flaw-outside-tests", key = key),
        Flaw::Missing(key) => t!(language, "flaw-missing", key = *key),
        Flaw::BadValue(key, wanted) => {
            t!(language, "flaw-bad-value", key = *key, shape = shape(wanted, language))
        }
        Flaw::UnknownWord(word) => t!(language, "flaw-unknown-word", word = word),
        Flaw::RequiredAndForbidden => t!(language, "flaw-required-and-forbidden"),
        Flaw::Needs(key, others) => {
            t!(language, "flaw-needs", key = *key, count = others.len(), others = quoted(*others))
        }
        Flaw::Clash(key, other) => t!(language, "flaw-clash", key = *key, other = *other),
        Flaw::NotForRole(key, role) => t!(language, "flaw-role", key = *key, role = role.name()),
        Flaw::NoGoal => t!(language, "flaw-no-goal"),
        Flaw::WorldLacks(key, '.') => t!(language, "flaw-no-pacgum", key = *key),
        Flaw::WorldLacks(key, _) => t!(language, "flaw-no-bot", key = *key),
        Flaw::TooManyTests(limit) => t!(language, "flaw-tests", limit = limit),
        Flaw::TooManyExercises(limit) => t!(language, "flaw-exercises", limit = limit),
        Flaw::NoSuchExercise(name) => t!(language, "flaw-no-exercise", name = name),
        Flaw::SameExercise(name, other) => {
            t!(language, "flaw-same-exercise", name = name, other = other)
        }
        Flaw::TooManyGames(limit) => t!(language, "flaw-games", limit = limit),
    }
}

/// Why there is no answer. Errors in GAL come in full, under a first line that sums them up.
pub fn unusable(why: &Unusable, language: Language) -> String {
    match why {
        Unusable::Gal(path, text, errors) => {
            let summary = t!(language, "unusable-gal", path = path, count = errors.len());
            format!("{summary}\n{}", gal::render(errors, path, text, language, false))
        }
        Unusable::NoSuchAutomaton(path, name, names) => {
            t!(language, "load-no-such-automaton", path = path, name = name, names = list(names))
        }
        Unusable::NoAutomaton(names) if names.is_empty() => t!(language, "unusable-nothing"),
        Unusable::NoAutomaton(names) => t!(language, "unusable-no-automaton", names = list(names)),
        Unusable::Unanswered => t!(language, "unusable-unanswered"),
        Unusable::Unreadable(path) => t!(language, "unusable-unreadable", path = path),
        Unusable::NotRead(names) => t!(language, "unusable-not-read", names = list(names)),
        Unusable::TooMany(count) => {
            t!(language, "unusable-too-many", count = count, limit = MOST_CANDIDATES)
        }
        Unusable::PastLimits(path) => t!(
            language,
            "unusable-limits",
            path = path,
            text = LIMITS.text_mebibytes,
            total = LIMITS.total_mebibytes,
            zips = LIMITS.zips_mebibytes,
            files = LIMITS.files,
            depth = LIMITS.depth
        ),
    }
}

/// What makes an exercise unsound.
pub fn defect(defect: Defect, exercise: &Exercise, language: Language) -> String {
    match defect {
        Defect::ParMissed(key) => t!(language, "check-par-missed", key = key),
        Defect::SolutionFails => t!(language, "check-solution-fails"),
        Defect::StarterPasses => t!(language, "check-starter-passes"),
        Defect::GivesAway(test) => {
            t!(
                language,
                "check-gives-away",
                name = super::test_name(&exercise.tests[test], language)
            )
        }
    }
}

/// Why it is not known who has handed something in.
pub fn roll_error(error: &RollError, language: Language) -> String {
    match error {
        RollError::NotAZip(path) => t!(language, "class-not-a-zip", path = path),
        RollError::Nobody(left_out) if left_out.is_empty() => t!(language, "class-empty"),
        RollError::Nobody(left_out) => {
            let warning = class_warning(&ClassWarning::LeftOut(left_out.clone()), language);
            format!("{} {warning}", t!(language, "class-empty"))
        }
        RollError::StudentOrClass(path, names) => {
            t!(language, "class-or-student", path = path, names = list(names))
        }
        RollError::StudentOrLabGroup(path) => t!(language, "class-or-lab-group", path = path),
        RollError::TwoOwners(path, name) => {
            t!(language, "class-two-owners", path = path, name = name)
        }
        RollError::TheTeachers(path) if path.to_lowercase().ends_with(".csv") => {
            t!(language, "grade-stray-worksheet", path = path)
        }
        RollError::TheTeachers(path) => t!(language, "grade-stray-exercise", path = path),
    }
}

/// What was passed over in a class's files.
pub fn class_warning(warning: &ClassWarning, language: Language) -> String {
    match warning {
        ClassWarning::LeftOut(names) => t!(language, "class-left-out", names = names.join(", ")),
        ClassWarning::Choice { student, count, path, line } => {
            let path = format!("{path}:{line}");
            t!(language, "class-choice", student = student, count = count, path = path)
        }
    }
}

/// Why a worksheet cannot be filled.
pub fn worksheet_error(error: &WorksheetError, path: &str, language: Language) -> String {
    match *error {
        WorksheetError::NotOne => t!(language, "worksheet-not-one", path = path),
        WorksheetError::NotInPoints => t!(language, "worksheet-scale", path = path),
        WorksheetError::Ragged(line) => t!(language, "worksheet-ragged", path = path, line = line),
        WorksheetError::BadIdentifier(line) => {
            t!(language, "worksheet-identifier", path = path, line = line)
        }
        WorksheetError::Repeated(line) => {
            t!(language, "worksheet-repeated", path = path, line = line)
        }
        WorksheetError::BadMaximum(line) => {
            t!(language, "worksheet-maximum", path = path, line = line)
        }
    }
}
