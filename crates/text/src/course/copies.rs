//! The answers that may be copies.

use std::collections::BTreeMap;

use maud::{Markup, html};
use popwizz_course::Exercise;
use popwizz_course::class::{Groups, Likeness, Marked};

use super::mark;
use crate::{Language, printable, t};

/// Who plays like each built-in automaton.
fn borrowers(class: &[&Marked], likeness: &Likeness, language: Language) -> Vec<String> {
    let mut names = BTreeMap::<_, Vec<_>>::new();
    for (marked, built_in) in class.iter().zip(&likeness.built_in) {
        if let Some(built_in) = built_in {
            names.entry(built_in).or_default().push(printable(&marked.student.name));
        }
    }
    let line = |(name, students): (&String, Vec<String>)| {
        t!(language, "report-built-in", name = name, names = students.join(", "))
    };
    names.into_iter().map(line).collect()
}

/// What a terminal says of them, if there is anything to say.
pub fn copies_lines(class: &[&Marked], likeness: &Likeness, language: Language) -> Vec<String> {
    let groups = &likeness.alike.all;
    let students = groups.iter().map(Vec::len).sum::<usize>();
    let alike = (!groups.is_empty())
        .then(|| t!(language, "grade-alike", count = groups.len(), students = students));
    alike.into_iter().chain(borrowers(class, likeness, language)).collect()
}

/// Each group, folded over its different texts.
fn groups(
    groups: &[&Vec<usize>],
    (class, twins): (&[&Marked], &Groups),
    exercise: &Exercise,
    language: Language,
) -> Markup {
    const TEXTS_SHOWN: usize = 3;
    let group = |rows: &Vec<usize>| {
        let members = Vec::from_iter(rows.iter().map(|&row| class[row]));
        let names = Vec::from_iter(members.iter().map(|it| &*it.student.name)).join(", ");
        let mut texts = Vec::<(&str, &str)>::new();
        for (marked, answer) in members.iter().filter_map(|it| Some((it, it.answer.as_ref().ok()?)))
        {
            if texts.len() < TEXTS_SHOWN && texts.iter().all(|it| it.1 != answer.text()) {
                texts.push((&marked.student.name, answer.text()));
            }
        }
        let size = members[0].answer.as_ref().map_or(0, |answer| answer.size().1);
        let earned =
            members[0].mark(exercise).map_or("–".into(), |it| mark(it, exercise, language));
        let count = rows.len();
        html! {
            details {
                summary {
                    (t!(language, "report-group", count = count, transitions = size, mark = earned, names = names))
                }
                @if twins.has(rows) { p { (t!(language, "report-all-equivalent")) } }
                @for (name, text) in texts { p { (name) } pre.source { (text) } }
            }
        }
    };
    html! { @for rows in groups { (group(rows)) } }
}

pub fn copies(
    class: &[&Marked],
    likeness: &Likeness,
    exercise: &Exercise,
    language: Language,
) -> Markup {
    let Likeness { twins, alike, .. } = likeness;
    let others = Vec::from_iter(twins.all.iter().filter(|group| !alike.has(group)));
    html! {
        h3 { (t!(language, "report-alike", count = alike.all.len())) }
        (groups(&Vec::from_iter(&alike.all), (class, twins), exercise, language))
        @for line in borrowers(class, likeness, language) { p { (line) } }
        @if !others.is_empty() {
            h3 { (t!(language, "report-twins", count = others.len())) }
            (groups(&others, (class, twins), exercise, language))
        }
    }
}
