//! Exercises: their mistakes, why a test fails, and the pages for a teacher and for a student.

mod copies;
mod error;
mod feedback;
mod gradebook;
mod hint;
mod picture;
mod reading;
mod remarks;
mod report;
mod spread;
mod story;
mod upload;
mod verdict;
pub mod vpl;

pub use copies::copies_lines;
pub(crate) use error::error;
use error::quoted;
pub use error::{class_warning, defect, flaw, roll_error, unusable, worksheet_error};
pub use feedback::{comment, course_comment, course_feedback, feedback};
pub use gradebook::{course_remarks, course_report, course_rows, course_trouble};
pub use hint::{diff_lines, hint_steps, no_hint, slip, slips};
use popwizz_course::{Effort, Exercise, Lesson, Test, Text};
pub use reading::expression_error;
pub(crate) use remarks::doubt;
pub use remarks::{headline, remarks, trouble, void};
pub use report::{Teacher, report, rows, summary};
pub use upload::upload;
pub use verdict::why;

use crate::printable::harmless_message;
use crate::{Language, t};

/// An author's words, with nothing that would drive a terminal.
pub fn words(text: &Text, language: Language) -> String {
    harmless_message(text.get(language.code()))
}

/// What a test is called.
pub fn test_name(test: &Test, language: Language) -> String {
    match words(&test.name, language).replace('\n', " ") {
        name if name.parse::<u32>().is_ok() => t!(language, "test-numbered", number = name),
        name => name,
    }
}

/// A test's name, which says if it is hidden.
fn test_label(test: &Test, language: Language) -> String {
    let name = test_name(test, language);
    if test.is_hidden { format!("{name} {}", t!(language, "feedback-hidden")) } else { name }
}

/// A lesson's number and name.
pub fn lesson_title(lesson: Lesson, language: Language) -> String {
    format!("{}. {}", lesson.number(), words(&lesson.exercise().title, language))
}

/// To the hundredth, with no needless zero.
pub fn number(value: f64, language: Language) -> String {
    let text = popwizz_course::hundredths(value).to_string();
    if language == Language::French { text.replace('.', ",") } else { text }
}

/// Such as `12.5/20`.
pub fn mark(mark: f64, exercise: &Exercise, language: Language) -> String {
    out_of(mark, exercise.out_of, language)
}

fn out_of(mark: f64, most: f64, language: Language) -> String {
    format!("{}/{}", number(mark, language), number(most, language))
}

/// For transitions and for ticks: what an answer takes, and its par if there is one.
pub fn effort(effort: Effort, par: Effort, language: Language) -> [Option<String>; 2] {
    let transitions =
        effort.transitions.map(|count| t!(language, "effort-transitions", count = count));
    let ticks = effort.ticks.map(|count| t!(language, "effort-ticks", count = count));
    let medals = effort.medals(par);
    let goals = [(transitions, par.transitions, medals[0]), (ticks, par.ticks, medals[1])];
    goals.map(|(taken, par, medal)| match par {
        Some(_) if medal == Some(true) => Some(t!(language, "effort-medal", taken = taken?)),
        Some(par) => Some(t!(language, "effort-par", taken = taken?, par = par)),
        None => taken,
    })
}

/// What an answer may not use, if anything.
pub fn forbidden(exercise: &Exercise, language: Language) -> Option<String> {
    let words = quoted(&exercise.forbid);
    (!words.is_empty()).then(|| t!(language, "exercise-forbids", words = words))
}

/// What each visible test requires, if it requires any word.
pub fn required(exercise: &Exercise, language: Language) -> impl Iterator<Item = String> {
    exercise.tests.iter().filter(|test| !test.is_hidden).filter_map(move |test| {
        let (name, words) = (test_name(test, language), quoted(test.required_words()));
        (!words.is_empty()).then(|| t!(language, "exercise-requires", name = name, words = words))
    })
}
