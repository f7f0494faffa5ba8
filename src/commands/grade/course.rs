//! A class over a course.

use popwizz_arcade::load;
use popwizz_course::class::{Grade, Groups, Likeness, Student, Transcript};
use popwizz_course::{Course, Entry};
use popwizz_text::course::Teacher;
use popwizz_text::{Language, course as words, t};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::exercise::answer_json;
use super::{Args, Class, Pages};
use crate::tables::aligned;

pub struct Gradebook<'a> {
    course: &'a Course,
    rows: Vec<Transcript>,
    /// One for each exercise.
    likenesses: Vec<Likeness>,
    /// Those who play alike in all.
    alike: Groups,
}

impl<'a> Gradebook<'a> {
    pub fn of(
        students: Vec<Student>,
        course: &'a Course,
        args: &Args,
        language: Language,
    ) -> (Self, Pages) {
        let finish = |marked, entry: &Entry| args.advise(marked, &entry.exercise);
        let mark = |student| Transcript::new(student, course, load::text, finish);
        let (rows, pages) =
            args.mark_each(students, mark, |it| words::course_feedback(it, course, language));
        let likenesses = course.entries.par_iter().enumerate().map(|(place, entry)| {
            Likeness::of(&Vec::from_iter(rows.iter().map(|it| &it.marks[place])), &entry.exercise)
        });
        let likenesses: Vec<_> = likenesses.collect();
        (Self { course, alike: Groups::throughout(&rows, &likenesses), likenesses, rows }, pages)
    }

    fn name(&self, row: usize) -> &str {
        &self.rows[row].student.name
    }

    fn plays_like(&self, row: usize) -> Vec<&str> {
        self.alike.others(row).map(|other| self.name(other)).collect()
    }
}

impl Class for Gradebook<'_> {
    fn students(&self) -> Vec<&Student> {
        self.rows.iter().map(|transcript| &transcript.student).collect()
    }

    fn table(&self, language: Language) -> String {
        let table = aligned(words::course_rows(&self.rows, self.course, language), &[1, 3, 4]);
        let marks = Vec::from_iter(self.rows.iter().map(|it| it.mark(self.course)));
        let summary = words::summary(&marks, self.course.out_of, language);
        format!("{table}\n\n{}\n{summary}", t!(language, "grade-signs"))
    }

    fn json(&self, row: usize) -> Value {
        let (transcript, course, language) = (&self.rows[row], self.course, Language::English);
        let entries = course.entries.iter().zip(&transcript.marks).zip(&self.likenesses);
        let exercises = entries.map(|((entry, marked), likeness)| {
            let mut json =
                answer_json((row, marked), (&entry.exercise, likeness), |it| self.name(it));
            (json["name"], json["weight"]) = (json!(entry.name), json!(entry.weight));
            json
        });
        json!({
            "student": transcript.student.name,
            "id": transcript.student.id,
            "mark": transcript.mark(course),
            "out_of": course.out_of,
            "error": words::course_trouble(transcript, course, language),
            "remarks": words::course_remarks(transcript, course, language),
            "plays_like": self.plays_like(row),
            "exercises": Vec::from_iter(exercises),
        })
    }

    fn csv(&self, language: Language) -> Vec<Vec<String>> {
        let (course, shown) =
            (self.course, |it: Option<f64>| it.map(|it| it.to_string()).unwrap_or_default());
        let first = ["student", "id", "mark", "out_of", "error"].map(str::to_owned);
        let names = course.entries.iter().map(|entry| entry.name.clone());
        let line = |(row, transcript): (usize, &Transcript)| {
            let first = [
                transcript.student.name.clone(),
                transcript.student.id.clone().unwrap_or_default(),
                shown(transcript.mark(course)),
                course.out_of.to_string(),
                words::course_trouble(transcript, course, language).unwrap_or_default(),
            ];
            let marks = transcript.marks.iter().zip(&course.entries);
            let marks = marks.map(|(marked, entry)| shown(marked.mark(&entry.exercise)));
            let remarks = words::course_remarks(transcript, course, language).join(" ");
            first
                .into_iter()
                .chain(marks)
                .chain([remarks, self.plays_like(row).join(" | ")])
                .collect()
        };
        let headings =
            first.into_iter().chain(names).chain(["remarks".into(), "plays_like".into()]);
        [headings.collect()].into_iter().chain(self.rows.iter().enumerate().map(line)).collect()
    }

    fn grade(&self, row: usize, language: Language) -> Grade<'_> {
        let transcript = &self.rows[row];
        Grade {
            student: &transcript.student,
            share: transcript.share(self.course),
            comment: words::course_comment(transcript, self.course, language),
        }
    }

    fn report(&self, teacher: Teacher) -> String {
        words::course_report(&self.rows, (&self.likenesses, &self.alike), self.course, teacher)
    }
}
