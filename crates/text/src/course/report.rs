//! What the teacher sees of a class.

use html_escape::encode_text as escape;
use popwizz_course::Exercise;
use popwizz_course::class::Marked;

use super::{headline, mark, number, remarks, test_label, words};
use crate::html::{document, element, table};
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

fn spread(class: &[Marked], exercise: &Exercise, language: Language) -> String {
    let mut counts = [0; BARS];
    for share in class.iter().filter_map(|marked| marked.share.as_ref().ok()) {
        counts[((share * BARS as f64 + 1e-9) as usize).min(BARS - 1)] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or(0).max(1);
    let bar = |(index, count): (usize, usize)| {
        let (x, height) = (20 + 60 * index, 150 * count / tallest);
        let (top, middle, above) = (170 - height, x + 30, 165 - height);
        format!(
            r#"<rect x="{}" y="{top}" width="56" height="{height}"/><text x="{middle}" y="{above}">{count}</text>"#,
            x + 2
        )
    };
    let tick = |index: usize| {
        let value = number(exercise.out_of * index as f64 / BARS as f64, language);
        format!(r#"<text x="{}" y="188">{value}</text>"#, 20 + 60 * index)
    };
    let shapes: String =
        counts.into_iter().enumerate().map(bar).chain((0..=BARS).map(tick)).collect();
    format!(r#"<svg class="spread" viewBox="0 0 640 195">{shapes}</svg>"#)
}

fn failures(class: &[Marked], exercise: &Exercise, language: Language) -> String {
    let tried =
        Vec::from_iter(class.iter().filter(|it| it.answer.is_ok() && it.refusal().is_none()));
    let failed = |index: usize| tried.iter().filter(|marked| !marked.passes(index)).count();
    let mut tests = Vec::from_iter(exercise.tests.iter().enumerate());
    tests.sort_by_key(|&(index, _)| std::cmp::Reverse(failed(index)));
    let lines = tests.into_iter().map(|(index, test)| {
        let name = test_label(test, language);
        [
            (index + 1).to_string(),
            name,
            number(test.points, language),
            format!("{}/{}", failed(index), tried.len()),
        ]
    });
    let headings = [m!("grade-number"), m!("grade-test"), m!("grade-points"), m!("grade-failed")];
    table(&headings.map(|it| t!(language, it)), lines)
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
    let (title, rows) = (words(&exercise.title, language), rows(class, exercise, language));
    let heading = |message| element("h2", &t!(language, message));
    let mut body = vec![element("h1", &title), element("p", &summary(class, exercise, language))];
    if !upload.is_empty() {
        body.push(heading(m!("report-upload")));
        body.push(format!("<pre class=\"source\">{}</pre>", escape(&upload.join("\n"))));
    }
    body.extend([
        heading(m!("report-spread")),
        spread(class, exercise, language),
        heading(m!("report-failures")),
        failures(class, exercise, language),
        heading(m!("report-twins")),
        element("p", &t!(language, "report-twins-note", count = twins.len())),
    ]);
    for group in twins {
        let Ok(answer) = &class[group[0]].answer else { continue };
        let names =
            Vec::from_iter(group.iter().map(|&index| &*class[index].student.name)).join(", ");
        let label = t!(
            language,
            "report-group",
            count = group.len(),
            transitions = answer.size().1,
            names = names
        );
        body.push(format!(
            "<details>{}<pre class=\"source\">{}</pre></details>",
            element("summary", &label),
            escape(answer.text())
        ));
    }
    let students = format!("<div class=\"students\">{}</div>", table(&rows[0], rows[1..].iter()));
    body.extend([heading(m!("report-students")), students]);
    document(&title, &body, language)
}
