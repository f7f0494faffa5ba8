//! What a student gets back.

use maud::html;
use popwizz_course::class::Marked;
use popwizz_course::{Exercise, Trace};

use super::picture::picture;
use super::remarks::for_the_student;
use super::{headline, mark, number, test_label, test_name, trouble, why, words};
use crate::html::document;
use crate::{Language, gal, t};

/// The lines of a file that are shown.
const MOST_LINES: usize = 1000;

/// A few lines of plain text, for Moodle's worksheet.
pub fn comment(marked: &Marked, exercise: &Exercise, language: Language) -> String {
    let failed = exercise.tests.iter().enumerate().filter(|&(index, _)| !marked.passes(index));
    let failed = Vec::from_iter(failed.map(|(_, test)| test_name(test, language)));
    let (total, names) = (exercise.tests.len(), failed.join(", "));
    let tally = t!(language, "tests-passed", count = total - failed.len(), total = total);
    let failures = (!failed.is_empty()).then(|| t!(language, "feedback-failed", names = names));
    let more = headline(marked, language).or(failures);
    let lines = [tally].into_iter().chain(more).chain(for_the_student(marked, exercise, language));
    Vec::from_iter(lines).join("\n")
}

/// The student's page, unless the mark is withheld. Of a hidden test it gives only the name, and whether it passed.
pub fn feedback(marked: &Marked, exercise: &Exercise, language: Language) -> Option<String> {
    let Marked { student, answer, file, verdicts, .. } = marked;
    let (title, mark) =
        (words(&exercise.title, language), mark(marked.mark(exercise)?, exercise, language));
    let earns = marked.share.as_ref().is_ok_and(|&share| share > 0.0);
    let shown = answer.as_ref().ok().filter(|_| marked.refusal().is_none());
    let mut legend = Some(t!(language, "feedback-legend"));
    let body = html! {
        h2 { (student.name) " · " (mark) }
        @if let Some((path, _)) = file { p { (t!(language, "feedback-file", path = path)) } }
        @for remark in for_the_student(marked, exercise, language) { p { (remark) } }
        @if let Some(trouble) = trouble(marked, language) { pre { (trouble) } }
        @for (index, test) in exercise.tests.iter().enumerate() {
            @let won = if earns && marked.passes(index) { test.points } else { 0.0 };
            h3 {
                @if marked.passes(index) { span.passed { "✔" } } @else { span.failed { "✘" } }
                " " (test_label(test, language))
                " · " (number(won, language)) "/" (number(test.points, language))
            }
            @if let (Some(Err(failure)), Some(answer), false) = (verdicts.get(index), shown, test.is_hidden) {
                @let why = why(failure, answer, language);
                @if why.contains('\n') { pre { (why) } } @else { p { (why) } }
                @if let Some(trace) = Trace::of(failure, test, exercise.role, answer) {
                    (picture(&trace))
                    @if let Some(legend) = legend.take() { p { (legend) } }
                }
            }
        }
        @if let Some((path, text)) = file {
            @let reports = exercise.role.role().check(text);
            @if answer.is_ok() && !reports.is_empty() {
                h2 { (t!(language, "feedback-reports")) }
                pre { (gal::render(&reports, path, text, language, false)) }
            }
            h2 { (path) }
            pre.source {
                @for (number, line) in (1..).zip(text.lines().take(MOST_LINES)) {
                    (format!("{number:>3}  {line}\n"))
                }
            }
        }
    };
    Some(document(&title, body, language))
}
