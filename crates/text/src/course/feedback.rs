//! What a student gets back.

use maud::{Markup, html};
use popwizz_course::class::{Marked, Transcript};
use popwizz_course::{Answer, Course, Exercise, Failure, Hint, Reason, Trace, Verdict};

use super::picture::picture;
use super::remarks::for_the_student;
use super::{
    diff_lines, headline, hint_steps, mark, number, out_of, test_label, test_name, trouble, why,
    words,
};
use crate::fault::list;
use crate::html::{document, prose};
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

/// Each step past the line is folded, until it is asked for.
fn hint(hint: &Hint, exercise: &Exercise, language: Language) -> Markup {
    let [line, part, repair] = hint_steps(hint, exercise, language);
    html! {
        h3 { (t!(language, "advice-heading")) }
        p { (line) }
        @if popwizz_course::gives_repairs(exercise) {
            details {
                summary { (t!(language, "advice-ask", step = 2)) }
                p { (prose(&part)) }
                details {
                    summary { (t!(language, "advice-ask", step = 3)) }
                    p { (repair) }
                    pre.source { (diff_lines(hint).join("\n")) }
                }
            }
        }
    }
}

/// Why the test at that place fails, if it does. A game that an earlier test has shown is not shown again.
fn failure(
    index: usize,
    (verdicts, answer): (&[Verdict], &Answer),
    exercise: &Exercise,
    language: Language,
) -> Markup {
    let (test, Err(own)) = (&exercise.tests[index], &verdicts[index]) else { return html! {} };
    let trace = |failure: &Failure, test| Trace::of(failure, test, exercise.role, answer);
    let (why, picture_of_own) = (why(own, answer, language), trace(own, test));
    let same = exercise.tests.iter().zip(&verdicts[..index]).find(|&(earlier, verdict)| {
        let other =
            verdict.as_ref().err().filter(|it| it.story == own.story && it.game == own.game);
        !earlier.is_hidden
            && picture_of_own.is_some()
            && other.is_some_and(|it| trace(it, earlier) == picture_of_own)
    });
    html! {
        @if let Reason::Differs(..) = own.reason {
            pre { (prose(&why)) }
        } @else if let Some((earlier, _)) = same {
            p {
                (prose(why.lines().next().unwrap_or(""))) " "
                (t!(language, "story-same-game", test = test_name(earlier, language)))
            }
        } @else {
            @for line in why.lines() { p { (prose(line)) } }
            @if let Some(trace) = picture_of_own { (picture(&trace, language)) }
        }
    }
}

/// The student's page, unless the mark is withheld.
pub fn feedback(marked: &Marked, exercise: &Exercise, language: Language) -> Option<String> {
    let body = html! {
        h2 { (marked.student.name) " · " (mark(marked.mark(exercise)?, exercise, language)) }
        (explanation(marked, exercise, language))
    };
    Some(document(&words(&exercise.title, language), body, language))
}

/// For each exercise that has a mark: a line with its title, that mark and its weight.
fn course_lines<'a>(
    transcript: &'a Transcript,
    course: &'a Course,
    language: Language,
) -> impl Iterator<Item = (String, &'a Marked, &'a Exercise)> {
    course.entries.iter().zip(&transcript.marks).filter_map(move |(entry, marked)| {
        let (exercise, weight) = (&*entry.exercise, number(entry.weight, language));
        let title = words(&exercise.title, language).replace('\n', " ");
        let mark = mark(marked.mark(exercise)?, exercise, language);
        let line = t!(language, "feedback-entry", title = title, mark = mark, weight = weight);
        Some((line, marked, exercise))
    })
}

/// A line of plain text for each exercise, for Moodle's worksheet.
pub fn course_comment(transcript: &Transcript, course: &Course, language: Language) -> String {
    Vec::from_iter(course_lines(transcript, course, language).map(|it| it.0)).join("\n")
}

/// The student's page, with each exercise folded, unless the mark is withheld.
pub fn course_feedback(
    transcript: &Transcript,
    course: &Course,
    language: Language,
) -> Option<String> {
    let body = html! {
        h2 {
            (transcript.student.name) " · " (out_of(transcript.mark(course)?, course.out_of, language))
        }
        @if !transcript.unclaimed.is_empty() {
            p { (t!(language, "remark-unclaimed", names = list(&transcript.unclaimed))) }
        }
        @for (line, marked, exercise) in course_lines(transcript, course, language) {
            details.entry {
                summary { (sign(marked.share.as_ref().is_ok_and(|&it| it >= 1.0))) " " (line) }
                (explanation(marked, exercise, language))
            }
        }
    };
    Some(document(&words(&course.title, language), body, language))
}

fn sign(is_passed: bool) -> Markup {
    html! { @if is_passed { span.passed { "✔" } } @else { span.failed { "✘" } } }
}

/// Of a hidden test it gives only the name, and whether it passed.
fn explanation(marked: &Marked, exercise: &Exercise, language: Language) -> Markup {
    let Marked { answer, file, verdicts, .. } = marked;
    let earns = marked.share.as_ref().is_ok_and(|&share| share > 0.0);
    let shown = answer.as_ref().ok().filter(|_| marked.refusal().is_none());
    let failed = exercise.tests.iter().zip(verdicts).filter(|it| it.1.is_err());
    let fails_unseen = failed.map(|it| it.0.is_hidden).min() == Some(true);
    html! {
        @if let Some((path, _)) = file { p { (t!(language, "feedback-file", path = path)) } }
        @for remark in for_the_student(marked, exercise, language) { p { (remark) } }
        @if let Some(trouble) = trouble(marked, language) { pre { (trouble) } }
        @if fails_unseen && shown.is_some() { p { (t!(language, "feedback-only-hidden")) } }
        @if let Some(own) = marked.hint() { (hint(own, exercise, language)) }
        @for (index, test) in exercise.tests.iter().enumerate().filter(|_| file.is_some()) {
            @let won = if earns && marked.passes(index) { test.points } else { 0.0 };
            h3 {
                (sign(marked.passes(index))) " " (test_label(test, language))
                " · " (number(won, language)) "/" (number(test.points, language))
            }
            @if let (Some(answer), false) = (shown, test.is_hidden) {
                (failure(index, (verdicts, answer), exercise, language))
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
                @for (number, line) in (1..).zip(text.replace("\r\n", "\n").split_terminator(['\n', '\r']).take(MOST_LINES)) {
                    @let line = format!("{number:>3}  {line}\n");
                    @if marked.hint().is_some_and(|it| it.line() == number) { mark { (line) } } @else { (line) }
                }
            }
        }
    }
}
