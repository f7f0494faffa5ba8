//! What the teacher sees of a class.

use maud::{Markup, html};
use popwizz_course::Exercise;
use popwizz_course::class::{Lab, Likeness, Marked};

use super::copies::copies;
use super::{headline, mark, number, out_of, remarks, slips, spread, test_label, words};
use crate::html::{document, table};
use crate::{Language, m, printable, t};

/// What every report is made with.
#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    /// Everybody, by lab group.
    pub labs: &'a [Lab],
    /// What becomes of the worksheet.
    pub upload: &'a [String],
    /// The language of the page.
    pub language: Language,
}

/// The headings, and a line for each student. The second column has their names.
pub fn rows(class: &[&Marked], exercise: &Exercise, language: Language) -> Vec<Vec<String>> {
    let headings = [
        m!("grade-id"),
        m!("grade-student"),
        m!("grade-mark"),
        m!("grade-tests"),
        m!("grade-remark"),
    ];
    let row = |marked: &&Marked| {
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

/// How many there are, and the mean and the median of the marks that are not withheld.
pub fn summary(marks: &[Option<f64>], most: f64, language: Language) -> String {
    let (all, mut marks) = (marks.len(), Vec::from_iter(marks.iter().flatten().copied()));
    marks.sort_by(f64::total_cmp);
    let (count, shown) = (marks.len(), |value| out_of(value, most, language));
    let mut said = vec![t!(language, "grade-count", count = all, withheld = all - count)];
    if count > 0 {
        let mean = shown(marks.iter().sum::<f64>() / count as f64);
        let median = shown((marks[(count - 1) / 2] + marks[count / 2]) / 2.0);
        said.push(t!(language, "grade-summary", mean = mean, median = median));
    }
    said.join(" ")
}

fn failures(class: &[&Marked], exercise: &Exercise, language: Language) -> Markup {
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

/// What the answers to one exercise have failed, have taken, and have in common.
pub(super) fn findings(
    class: &[&Marked],
    likeness: &Likeness,
    exercise: &Exercise,
    language: Language,
) -> Markup {
    html! {
        h3 { (t!(language, "report-failures")) }
        (failures(class, exercise, language))
        @if let Some((found, rows)) = slips(class, language) {
            h3 { (t!(language, "slips-heading")) }
            p { (found) }
            div.students { (table(rows)) }
        }
        @if class.iter().any(|it| it.effort.is_some()) {
            h3 { (t!(language, "report-efforts")) }
            (spread::of_efforts(class, exercise, language))
        }
        (copies(class, likeness, exercise, language))
    }
}

impl Teacher<'_> {
    /// The summary, the worksheet and the spread of marks.
    pub(super) fn opening(self, marks: &[Option<f64>], most: f64) -> Markup {
        let (language, absent) = (self.language, self.labs.iter().map(|lab| lab.absent.len()));
        html! {
            p {
                (summary(marks, most, language))
                @if let count @ 1.. = absent.sum::<usize>() { " " (t!(language, "grade-absent", count = count)) }
            }
            @if !self.upload.is_empty() {
                h2 { (t!(language, "report-upload")) }
                pre.source { (self.upload.join("\n")) }
            }
            h2 { (t!(language, "report-spread")) }
            (spread::of_marks(&Vec::from_iter(marks.iter().flatten().copied()), most, language))
        }
    }

    /// Each lab group, with the `table` of those students.
    pub(super) fn labs(
        self,
        (marks, most): (&[Option<f64>], f64),
        table: impl Fn(&[usize]) -> Markup,
    ) -> Markup {
        let language = self.language;
        html! {
            @for Lab { name, students, absent } in self.labs {
                @if self.labs.len() > 1 {
                    h3 { @if name.is_empty() { (t!(language, "report-no-group")) } @else { (name) } }
                    p { (summary(&Vec::from_iter(students.iter().map(|&it| marks[it])), most, language)) }
                }
                @if !students.is_empty() { (table(students)) }
                @if !absent.is_empty() {
                    p.failed { (t!(language, "report-absent", count = absent.len(), names = absent.join(", "))) }
                }
            }
        }
    }
}

/// The teacher's page on one exercise.
pub fn report(
    class: &[&Marked],
    likeness: &Likeness,
    exercise: &Exercise,
    teacher: Teacher,
) -> String {
    let (language, marks) =
        (teacher.language, Vec::from_iter(class.iter().map(|it| it.mark(exercise))));
    let of_a_lab = |students: &[usize]| {
        let lab = Vec::from_iter(students.iter().map(|&student| class[student]));
        html! { div.students { (table(rows(&lab, exercise, language))) } }
    };
    let body = html! {
        (teacher.opening(&marks, exercise.out_of))
        h2 { (t!(language, "report-answers")) }
        p { (t!(language, "report-copies-note")) }
        (findings(class, likeness, exercise, language))
        h2 { (t!(language, "report-students")) }
        (teacher.labs((&marks, exercise.out_of), of_a_lab))
    };
    document(&words(&exercise.title, language), body, language)
}
