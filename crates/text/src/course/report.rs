//! What the teacher sees of a class.

use maud::{Markup, html};
use popwizz_course::Exercise;
use popwizz_course::class::Marked;

use super::{headline, mark, number, remarks, slips, test_label, words};
use crate::html::{document, table};
use crate::{Language, m, printable, t};

const BARS: usize = 10;

/// The headings, and a line for each student. The second column has their names.
pub fn rows(class: &[Marked], exercise: &Exercise, language: Language) -> Vec<Vec<String>> {
    let headings = [
        m!("grade-id"),
        m!("grade-student"),
        m!("grade-mark"),
        m!("grade-tests"),
        m!("grade-remark"),
    ];
    let row = |marked: &Marked| {
        let signs = marked.verdicts.iter().map(|verdict| if verdict.is_ok() { '+' } else { '·' });
        let said =
            headline(marked, language).into_iter().chain(remarks(marked, exercise, language));
        vec![
            marked.student.id.clone().unwrap_or_default(),
            printable(&marked.student.name),
            marked.mark(exercise).map_or("–".to_owned(), |it| mark(it, exercise, language)),
            signs.collect(),
            Vec::from_iter(said).join(" ").replace(['\n', '\t'], " "),
        ]
    };
    [headings.map(|it| t!(language, it)).to_vec()]
        .into_iter()
        .chain(class.iter().map(row))
        .collect()
}

/// How many there are, and the mean and the median of those that have a mark.
pub fn summary(class: &[Marked], exercise: &Exercise, language: Language) -> String {
    let mut marks = Vec::from_iter(class.iter().filter_map(|marked| marked.mark(exercise)));
    marks.sort_by(f64::total_cmp);
    let (count, shown) = (marks.len(), |value| mark(value, exercise, language));
    let mut said =
        vec![t!(language, "grade-count", count = class.len(), withheld = class.len() - count)];
    if count > 0 {
        let mean = shown(marks.iter().sum::<f64>() / count as f64);
        let median = shown((marks[(count - 1) / 2] + marks[count / 2]) / 2.0);
        said.push(t!(language, "grade-summary", mean = mean, median = median));
    }
    said.join(" ")
}

fn spread(class: &[Marked], exercise: &Exercise, language: Language) -> Markup {
    let mut counts = [0; BARS];
    for share in class.iter().filter_map(|marked| marked.share.as_ref().ok()) {
        counts[((share * BARS as f64 + 1e-9) as usize).min(BARS - 1)] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or(0).max(1);
    html! {
        svg.spread viewBox="0 0 640 195" {
            @for (index, count) in counts.into_iter().enumerate() {
                @let (x, height) = (20 + 60 * index, 150 * count / tallest);
                rect x=(x + 2) y=(170 - height) width="56" height=(height) {}
                text x=(x + 30) y=(165 - height) { (count) }
            }
            @for index in 0..=BARS {
                @let value = exercise.out_of * index as f64 / BARS as f64;
                text x=(20 + 60 * index) y="188" { (number(value, language)) }
            }
        }
    }
}

fn failures(class: &[Marked], exercise: &Exercise, language: Language) -> Markup {
    let tried =
        Vec::from_iter(class.iter().filter(|it| it.answer.is_ok() && it.refusal().is_none()));
    let failed = |index: usize| tried.iter().filter(|marked| !marked.passes(index)).count();
    let mut tests = Vec::from_iter(exercise.tests.iter().enumerate());
    tests.sort_by_key(|&(index, _)| std::cmp::Reverse(failed(index)));
    let lines = tests.into_iter().map(|(index, test)| {
        let name = test_label(test, language);
        vec![
            (index + 1).to_string(),
            name,
            number(test.points, language),
            format!("{}/{}", failed(index), tried.len()),
        ]
    });
    let headings = [m!("grade-number"), m!("grade-test"), m!("grade-points"), m!("grade-failed")];
    table([headings.map(|it| t!(language, it)).to_vec()].into_iter().chain(lines))
}

/// The teacher's page. `twins` are the groups of equivalent answers, by their places in `class`, and
/// `upload` is what becomes of the worksheet.
pub fn report(
    class: &[Marked],
    twins: &[Vec<usize>],
    upload: &[String],
    exercise: &Exercise,
    language: Language,
) -> String {
    let body = html! {
        p { (summary(class, exercise, language)) }
        @if !upload.is_empty() {
            h2 { (t!(language, "report-upload")) }
            pre.source { (upload.join("\n")) }
        }
        h2 { (t!(language, "report-spread")) }
        (spread(class, exercise, language))
        h2 { (t!(language, "report-failures")) }
        (failures(class, exercise, language))
        @if let Some((found, rows)) = slips(class, language) {
            h2 { (t!(language, "slips-heading")) }
            p { (found) }
            div.students { (table(rows)) }
        }
        h2 { (t!(language, "report-twins")) }
        p { (t!(language, "report-twins-note", count = twins.len())) }
        @for group in twins {
            @if let Ok(answer) = &class[group[0]].answer {
                @let names = Vec::from_iter(group.iter().map(|&it| &*class[it].student.name)).join(", ");
                @let (count, size) = (group.len(), answer.size().1);
                details {
                    summary { (t!(language, "report-group", count = count, transitions = size, names = names)) }
                    pre.source { (answer.text()) }
                }
            }
        }
        h2 { (t!(language, "report-students")) }
        div.students { (table(rows(class, exercise, language))) }
    };
    document(&words(&exercise.title, language), body, language)
}
