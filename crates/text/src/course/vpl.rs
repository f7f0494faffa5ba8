//! What a student reads in Moodle's VPL, which takes its orders from the start of each line.

use popwizz_course::class::Marked;
use popwizz_course::{Answer, Exercise, Failure, Reason};
use popwizz_pacman::prove::{Claim, Finding};

use super::remarks::for_the_student;
use super::{mark, number, test_label, trouble, why, words};
use crate::{Language, gal, harmless, proofs, t};

const COMMENT: &str = "Comment :=>>";
const GRADE: &str = "Grade :=>>";
/// Each of VPL's tags has one of these, which a space breaks. They are broken in the middle of a
/// line too, since a server may cut a long output anywhere.
const TAGS: [(&str, &str); 3] = [(":=>>", ":=> >"), ("<|--", "<| --"), ("--|>", "-- |>")];
const TITLE: &str = "-";
const PREFORMATTED: &str = ">";

/// Every line is a comment by itself, so there is no block for a text to close.
fn line(style: &str, text: &str) -> String {
    let text = String::from_iter(harmless(&text.replace('\t', " ")));
    let text = TAGS.iter().fold(text, |text, (tag, broken)| text.replace(tag, broken));
    format!("{COMMENT}{style}{}\n", text.trim_end())
}

fn title(text: &str) -> String {
    line(TITLE, text)
}

fn preformatted(text: &str) -> String {
    text.lines().map(|text| line(PREFORMATTED, text)).collect()
}

/// Plain sentences as VPL's comments. None becomes a title, whatever it starts with.
pub fn comments(text: &str) -> String {
    let has_a_style = |text: &str| [TITLE, PREFORMATTED].iter().any(|it| text.starts_with(it));
    let style = |text: &str| if has_a_style(text.trim_start()) { PREFORMATTED } else { "" };
    text.lines().map(|text| line(style(text), text)).collect()
}

fn failure(failure: &Failure, answer: &Answer, language: Language) -> String {
    let why = why(failure, answer, language);
    match &failure.reason {
        Reason::Differs(..) => preformatted(&why),
        Reason::Unproved(Claim::NeverFalls | Claim::NeverStuck, Finding::Refuted(refutation)) => {
            comments(&why) + &preformatted(&proofs::world(refutation, language))
        }
        _ => comments(&why),
    }
}

/// Of a hidden test, only the name and whether it passed.
fn tests(marked: &Marked, answer: &Answer, exercise: &Exercise, language: Language) -> String {
    let earns = marked.share.as_ref().is_ok_and(|&share| share > 0.0);
    let tests = || exercise.tests.iter().zip(&marked.verdicts);
    let mut text = String::new();
    if tests().filter(|it| it.1.is_err()).map(|it| it.0.is_hidden).min() == Some(true) {
        text += &comments(&t!(language, "feedback-only-hidden"));
    }
    for (test, verdict) in tests() {
        let (sign, label) = (if verdict.is_ok() { '✔' } else { '✘' }, test_label(test, language));
        let won = if earns && verdict.is_ok() { test.points } else { 0.0 };
        let [won, points] = [won, test.points].map(|points| number(points, language));
        text += &title(&format!("{sign} {label} · {won}/{points}"));
        if let (Err(own), false) = (verdict, test.is_hidden) {
            text += &failure(own, answer, language);
        }
    }
    text
}

/// The comments, then the grade unless it is withheld.
pub fn report(marked: &Marked, exercise: &Exercise, language: Language) -> String {
    // VPL takes no grade above its maximum, which rounding could pass.
    let grade = marked.mark(exercise).map(|grade| grade.min(exercise.out_of));
    let shown = grade.map(|grade| format!(" · {}", mark(grade, exercise, language)));
    let mut text = title(&(words(&exercise.title, language) + &shown.unwrap_or_default()));
    if let (Some((path, _)), Some(_)) = (&marked.file, grade) {
        text += &comments(&t!(language, "feedback-file", path = path));
    }
    if let Some(trouble) = trouble(marked, language) {
        let (headline, errors) = trouble.split_once('\n').unwrap_or((&trouble, ""));
        text += &(comments(headline) + &preformatted(errors));
    }
    text += &comments(&for_the_student(marked, exercise, language).join("\n"));
    let Some(grade) = grade else { return text + &comments(&t!(language, "vpl-submit-again")) };
    if let (Ok(answer), Some((path, source))) = (&marked.answer, &marked.file) {
        if marked.refusal().is_none() {
            text += &tests(marked, answer, exercise, language);
        }
        let reports = exercise.role.role().check(source);
        if !reports.is_empty() {
            text += &title(&t!(language, "feedback-reports"));
            text += &preformatted(&gal::render(&reports, path, source, language, false));
        }
    }
    format!("{text}{GRADE}{grade}\n")
}
