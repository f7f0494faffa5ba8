//! A class on one exercise.

use std::sync::Arc;

use popwizz_arcade::load;
use popwizz_course::Exercise;
use popwizz_course::class::{Grade, Groups, Likeness, Marked, Student};
use popwizz_text::course::Teacher;
use popwizz_text::{Language, course as words};
use serde_json::{Value, json};

use super::{Args, Class, Pages};
use crate::commands::exercise::tests_json;
use crate::tables::aligned;

pub struct Results<'a> {
    exercise: &'a Exercise,
    rows: Vec<Marked>,
    likeness: Likeness,
}

/// What is said of one answer, be it one of a course's. `name` gives the student of a row.
pub fn answer_json<'a>(
    (row, marked): (usize, &Marked),
    (exercise, likeness): (&Exercise, &Likeness),
    name: impl Fn(usize) -> &'a str,
) -> Value {
    let (language, others) =
        (Language::English, |it: &Groups| Vec::from_iter(it.others(row).map(&name)));
    let hint = marked.hint().map(|hint| {
        let slips = hint.slips.iter().map(|slip| words::slip(slip, language));
        json!({ "line": hint.line(), "slips": Vec::from_iter(slips) })
    });
    json!({
        "mark": marked.mark(exercise),
        "out_of": exercise.out_of,
        "tests": tests_json(exercise, marked.answer.as_ref().ok(), &marked.verdicts),
        "file": marked.file.as_ref().map(|file| &file.0),
        "error": words::trouble(marked, language),
        "remarks": words::remarks(marked, exercise, language),
        "same_as": others(&likeness.twins),
        "plays_like": others(&likeness.alike),
        "built_in": likeness.built_in[row],
        "transitions": marked.effort.and_then(|effort| effort.transitions),
        "ticks": marked.effort.and_then(|effort| effort.ticks),
        "hint": hint,
    })
}

impl<'a> Results<'a> {
    pub fn of(
        students: Vec<Student>,
        exercise: &'a Arc<Exercise>,
        args: &Args,
        language: Language,
    ) -> (Self, Pages) {
        let stem = args.named.exercise.file_stem().unwrap_or_default().to_string_lossy();
        let mark = |it| args.advise(Marked::new(it, exercise, &stem, load::text), exercise);
        let (rows, pages) =
            args.mark_each(students, mark, |it| words::feedback(it, exercise, language));
        let likeness = Likeness::of(&Vec::from_iter(&rows), exercise);
        (Self { exercise, rows, likeness }, pages)
    }

    fn name(&self, row: usize) -> &str {
        &self.rows[row].student.name
    }
}

impl Class for Results<'_> {
    fn students(&self) -> Vec<&Student> {
        self.rows.iter().map(|marked| &marked.student).collect()
    }

    fn table(&self, language: Language) -> String {
        let (rows, exercise) = (&Vec::from_iter(&self.rows), self.exercise);
        let marks = Vec::from_iter(rows.iter().map(|marked| marked.mark(exercise)));
        let mut lines = vec![
            aligned(words::rows(rows, exercise, language), &[1, 3, 4]) + "\n",
            words::summary(&marks, exercise.out_of, language),
        ];
        lines.extend(words::copies_lines(rows, &self.likeness, language));
        if let Some((found, slips)) = words::slips(rows, language) {
            lines.push(format!("\n{found}\n\n{}", aligned(slips, &[1, 2])));
        }
        lines.join("\n")
    }

    fn json(&self, row: usize) -> Value {
        let marked = &self.rows[row];
        let mut json =
            answer_json((row, marked), (self.exercise, &self.likeness), |it| self.name(it));
        (json["student"], json["id"]) = (json!(marked.student.name), json!(marked.student.id));
        json
    }

    fn csv(&self, language: Language) -> Vec<Vec<String>> {
        let (exercise, tests) = (self.exercise, &self.exercise.tests);
        let first = ["student", "id", "mark", "out_of", "error", "same_as"].map(str::to_owned);
        let names = tests.iter().map(|test| words::test_name(test, language));
        let last = ["remarks", "plays_like", "built_in"].map(str::to_owned);
        let line = |(row, marked): (usize, &Marked)| {
            let others =
                |it: &Groups| Vec::from_iter(it.others(row).map(|it| self.name(it))).join(" | ");
            let first = [
                marked.student.name.clone(),
                marked.student.id.clone().unwrap_or_default(),
                marked.mark(exercise).map(|mark| mark.to_string()).unwrap_or_default(),
                exercise.out_of.to_string(),
                words::headline(marked, language).unwrap_or_default(),
                others(&self.likeness.twins),
            ];
            let passes = (0..tests.len()).map(|it| u8::from(marked.passes(it)).to_string());
            let last = [
                words::remarks(marked, exercise, language).join(" "),
                others(&self.likeness.alike),
                self.likeness.built_in[row].clone().unwrap_or_default(),
            ];
            first.into_iter().chain(passes).chain(last).collect()
        };
        let headings = first.into_iter().chain(names).chain(last).collect();
        [headings].into_iter().chain(self.rows.iter().enumerate().map(line)).collect()
    }

    fn grade(&self, row: usize, language: Language) -> Grade<'_> {
        let marked = &self.rows[row];
        Grade {
            student: &marked.student,
            share: marked.share.as_ref().ok().copied(),
            comment: words::comment(marked, self.exercise, language),
        }
    }

    fn report(&self, teacher: Teacher) -> String {
        words::report(&Vec::from_iter(&self.rows), &self.likeness, self.exercise, teacher)
    }
}
