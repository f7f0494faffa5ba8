//! What a student gets back.

use html_escape::encode_text as escape;
use popwizz_course::class::Marked;
use popwizz_course::{Exercise, Trace};

use super::picture::picture;
use super::remarks::for_the_student;
use super::{headline, mark, number, test_label, test_name, trouble, why, words};
use crate::html::{document, element};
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
    let mut body =
        vec![element("h1", &title), element("h2", &format!("{} · {mark}", student.name))];
    body.extend(
        file.iter().map(|(path, _)| element("p", &t!(language, "feedback-file", path = path))),
    );
    body.extend(for_the_student(marked, exercise, language).iter().map(|it| element("p", it)));
    body.extend(trouble(marked, language).map(|it| element("pre", &it)));
    let mut has_picture = false;
    for (index, test) in exercise.tests.iter().enumerate() {
        let (class, sign) =
            if marked.passes(index) { ("passed", '✔') } else { ("failed", '✘') };
        let is_won = marked.passes(index) && marked.share.as_ref().is_ok_and(|&share| share > 0.0);
        let won = number(if is_won { test.points } else { 0.0 }, language);
        let (name, points) = (test_label(test, language), number(test.points, language));
        let heading = format!("{name} · {won}/{points}");
        body.push(format!("<h3><span class=\"{class}\">{sign}</span> {}</h3>", escape(&heading)));
        if let (Some(Err(failure)), Ok(answer)) = (verdicts.get(index), answer)
            && !test.is_hidden
            && marked.refusal().is_none()
        {
            let why = why(failure, answer, language);
            body.push(element(if why.contains('\n') { "pre" } else { "p" }, &why));
            let trace = Trace::of(failure, test, exercise.role, answer);
            body.extend(trace.as_ref().map(picture));
            if trace.is_some() && !std::mem::replace(&mut has_picture, true) {
                body.push(element("p", &t!(language, "feedback-legend")));
            }
        }
    }
    if let Some((path, text)) = file {
        let reports = exercise.role.role().check(text);
        if answer.is_ok() && !reports.is_empty() {
            body.push(element("h2", &t!(language, "feedback-reports")));
            body.push(element("pre", &gal::render(&reports, path, text, language, false)));
        }
        let lines = (1..).zip(text.lines().take(MOST_LINES));
        let lines: String = lines.map(|(number, line)| format!("{number:>3}  {line}\n")).collect();
        body.extend([
            element("h2", path),
            format!("<pre class=\"source\">{}</pre>", escape(&lines)),
        ]);
    }
    Some(document(&title, &body, language))
}
