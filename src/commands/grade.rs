//! `popwizz grade`: one row and one mark for each student.

use std::io::Write;
use std::path::{Path, PathBuf};

use popwizz_arcade::load;
use popwizz_course::Exercise;
use popwizz_course::class::{Grade, Marked, Twins, Worksheet, feedback_zip};
use popwizz_text::{Language, course as words, m, t};
use rayon::prelude::*;
use serde_json::json;

use super::exercise::Named;
use crate::destination::{self, Kind};
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::tables::{aligned, for_excel, inert};
use crate::{files, output, submissions, threads};

const OUTPUTS: [(&str, Kind); 3] = [
    ("report.html", Kind::Page),
    ("feedback.zip", Kind::Feedback),
    ("worksheet.csv", Kind::Worksheet),
];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    named: Named,
    /// Moodle's zip, a class's folder, or a folder or a file for each student
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    /// Print one JSON object for each student
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print the table as the CSV that Excel opens, in the language of messages
    #[arg(long, conflicts_with = "json")]
    excel: bool,
    /// Moodle's grading worksheet, of which a filled copy goes in --out
    #[arg(long, value_name = "FILE", requires = "out")]
    worksheet: Option<PathBuf>,
    /// Write report.html and feedback.zip in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The number of threads (default: one for each core)
    #[arg(long, value_name = "N", value_parser = threads::count())]
    threads: Option<u16>,
}

/// A class, once it is marked.
struct Class<'a> {
    exercise: &'a Exercise,
    rows: Vec<Marked>,
    /// The groups of equivalent answers.
    twins: Vec<Vec<usize>>,
}

impl Args {
    pub fn run(&self, language: Language) -> Outcome {
        let exercise = &self.named.read(language)?;
        if exercise.hidden_tests > 0 {
            return Err(Failure::Refused(t!(language, "grade-handout", path = self.named.path())));
        }
        let stray = self.submissions.iter().find(|path| files::has_extension(path, "csv"));
        if let Some(path) = stray.map(output::name) {
            return Err(Failure::Refused(t!(language, "grade-stray-worksheet", path = path)));
        }
        let worksheet =
            self.worksheet.as_deref().map(|it| read_worksheet(it, language)).transpose()?;
        let names = &OUTPUTS[..2 + usize::from(worksheet.is_some())];
        let paths =
            Vec::from_iter(names.iter().map(|(name, _)| Some(self.out.as_ref()?.join(name))));
        let outputs = Vec::from_iter(paths.iter().zip(names.iter().map(|it| it.1)));
        let inputs = self.worksheet.iter().chain([&self.named.exercise]);
        destination::check(&outputs, inputs.clone().chain(&self.submissions))?;
        let ours = Vec::from_iter(inputs.chain(&self.out).chain(paths.iter().flatten()));
        let students = submissions::gather(&Vec::from_iter(&self.submissions), &ours, language)?;

        let bar = Progress::new(2 * students.len() as u64);
        let mark = |student| {
            let marked = Marked::new(student, exercise, load::text);
            let page = self.out.as_ref().map(|_| words::feedback(&marked, exercise, language));
            bar.add(1);
            (marked, page.unwrap_or_default())
        };
        let pool = threads::pool(self.threads, language)?;
        let (rows, pages): (Vec<_>, Vec<_>) =
            pool.install(|| students.into_par_iter().with_max_len(1).map(mark).unzip());
        let mut twins = Twins::default();
        for (number, marked) in rows.iter().enumerate() {
            marked.submission.answer.iter().for_each(|answer| twins.add(number, answer));
            bar.add(1);
        }
        drop(bar);

        let class = Class { exercise, twins: twins.groups(), rows };
        let printed = self.print(&class, language);
        let Some(folder) = &self.out else { return printed };
        let report = words::report(&class.rows, &class.twins, exercise, language).into_bytes();
        let feedback = feedback_zip(class.rows.iter().map(|it| &it.student).zip(pages));
        let filled = worksheet.map(|worksheet| class.fill(&worksheet, language).into_bytes());
        for (path, bytes) in
            paths.iter().flatten().zip([report, feedback].into_iter().chain(filled))
        {
            files::replace(path, &bytes)?;
        }
        let names = Vec::from_iter(names.iter().map(|it| it.0)).join(", ");
        output::notice(&t!(language, "grade-written", path = output::name(folder), names = names));
        printed
    }

    fn print(&self, class: &Class, language: Language) -> Outcome {
        let out = &mut output::stdout();
        if self.json {
            (0..class.rows.len()).try_for_each(|row| output::json_line(out, &class.json(row)))?;
        } else if self.excel {
            out.write_all(&for_excel(&class.csv(language), language))?;
        } else if self.csv {
            out.write_all(&class.csv(Language::English))?;
        } else {
            let table = aligned(words::rows(&class.rows, class.exercise, language), &[1, 3, 4]);
            writeln!(out, "{table}\n\n{}", words::summary(&class.rows, class.exercise, language))?;
        }
        Ok(out.flush()?)
    }
}

fn read_worksheet(path: &Path, language: Language) -> Outcome<Worksheet> {
    Worksheet::read(&files::read_text(path)?).map_err(|error| {
        Failure::Refused(words::worksheet_error(&error, &output::name(path), language))
    })
}

impl Class<'_> {
    fn same_as(&self, row: usize) -> Vec<&str> {
        let group = self.twins.iter().find(|group| group.contains(&row)).into_iter().flatten();
        group.filter(|&&other| other != row).map(|&other| &*self.rows[other].student.name).collect()
    }

    fn json(&self, row: usize) -> serde_json::Value {
        let (marked, language) = (&self.rows[row], Language::English);
        let tests = self.exercise.tests.iter().enumerate().map(|(index, test)| {
            let failure = marked.verdicts.get(index).and_then(|verdict| verdict.as_ref().err());
            let why = failure.zip(marked.submission.answer.as_ref().ok());
            json!({
                "name": words::test_name(test, language),
                "passed": marked.passes(index),
                "reason": why.map(|(failure, answer)| words::why(failure, answer, language)),
            })
        });
        let errors =
            marked.submission.answer.as_ref().err().map(|it| words::unusable(it, language));
        json!({
            "student": marked.student.name,
            "id": marked.student.id,
            "mark": marked.mark,
            "out_of": self.exercise.out_of,
            "tests": Vec::from_iter(tests),
            "file": marked.submission.file.as_ref().map(|file| &file.0),
            "error": errors.or_else(|| words::remark(marked, language)),
            "same_as": self.same_as(row),
        })
    }

    fn csv(&self, language: Language) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write = |fixed: [String; 6], tests: Vec<String>| {
            let cells = fixed.iter().chain(&tests).map(|cell| inert(cell));
            writer.write_record(cells).expect("plain data is written to memory");
        };
        let tests = &self.exercise.tests;
        let headings = ["student", "id", "mark", "out_of", "error", "same_as"].map(str::to_owned);
        write(headings, tests.iter().map(|test| words::test_name(test, language)).collect());
        for (row, marked) in self.rows.iter().enumerate() {
            let fixed = [
                marked.student.name.clone(),
                marked.student.id.clone().unwrap_or_default(),
                marked.mark.to_string(),
                self.exercise.out_of.to_string(),
                words::remark(marked, language).unwrap_or_default(),
                self.same_as(row).join(" | "),
            ];
            write(
                fixed,
                (0..tests.len()).map(|it| u8::from(marked.passes(it)).to_string()).collect(),
            );
        }
        writer.into_inner().expect("plain data is written to memory")
    }

    /// The worksheet to upload. It tells who is on one side only.
    fn fill(&self, worksheet: &Worksheet, language: Language) -> String {
        let grades = self.rows.iter().map(|marked| Grade {
            student: &marked.student,
            share: marked.share,
            comment: words::comment(marked, self.exercise, language),
        });
        let filled = worksheet.fill(&Vec::from_iter(grades), self.exercise.out_of);
        output::notice(&t!(language, "worksheet-filled", count = filled.graded));
        for (message, names) in [
            (m!("worksheet-replaced"), &filled.replaced),
            (m!("worksheet-kept"), &filled.kept),
            (m!("worksheet-absent"), &filled.absent),
            (m!("worksheet-strangers"), &filled.strangers),
        ] {
            if !names.is_empty() {
                output::notice(&t!(
                    language,
                    message,
                    count = names.len(),
                    names = names.join(", ")
                ));
            }
        }
        filled.text
    }
}
