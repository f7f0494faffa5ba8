//! `popwizz grade`: one row for each student, with a mark or the reason that there is none.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use popwizz_arcade::load;
use popwizz_course::Exercise;
use popwizz_course::class::{Grade, Marked, Roll, Upload, Worksheet, feedback_zip, twins};
use popwizz_text::{Language, course as words, t};
use rayon::prelude::*;
use serde_json::json;

use super::exercise::{Named, tests_json};
use crate::destination::{Overwrite, write_together};
use crate::failure::{Failure, Outcome};
use crate::progress::QuietBar;
use crate::submissions::{Context, Layout, RESULTS};
use crate::tables::{aligned, for_excel, inert};
use crate::{files, output, seal, threads};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    named: Named,
    /// Moodle's zip, a class's folder, or a folder or a file for each student
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    #[command(flatten)]
    layout: Layout,
    /// Print one JSON object for each student
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print the table as the CSV that Excel opens, in the language of messages
    #[arg(long, conflicts_with = "json")]
    excel: bool,
    /// Look for a repair of each answer that fails, for its page and for a list of the commonest slips
    #[arg(long)]
    hints: bool,
    /// Moodle's grading worksheet, of which the rows to upload go in --out
    #[arg(long, value_name = "FILE", requires = "out")]
    worksheet: Option<PathBuf>,
    /// Write report.html and feedback.zip in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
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
        // A file that is replaced in between then has too early a date, which is the safe side.
        let downloaded = self.worksheet.as_deref().and_then(downloaded);
        let worksheet =
            self.worksheet.as_deref().map(|it| read_worksheet(it, language)).transpose()?;
        let in_folder = |folder: &PathBuf| RESULTS.map(|(name, kind)| (folder.join(name), kind));
        let context = Context {
            layout: self.layout,
            worksheet: worksheet.as_ref(),
            own: self.worksheet.iter().chain([&self.named.exercise]).collect(),
            outputs: self.out.iter().flat_map(in_folder).collect(),
        };
        let Roll { students, warning } = context.roll(&self.submissions, language)?;
        if let Some(warning) = warning {
            output::notice(&words::class_warning(&warning, language));
        }
        let count = 2 + usize::from(worksheet.is_some());
        let outputs = context.outputs.iter().take(count);
        let outputs = outputs.map(|(path, kind)| self.overwrite.claim(path, *kind));
        let outputs = outputs.collect::<Result<Vec<_>, _>>()?;

        let bar = QuietBar::new(students.len() as u64);
        let stem = self.named.exercise.file_stem().unwrap_or_default().to_string_lossy();
        let mark = |student| {
            let marked = Marked::new(student, exercise, &stem, load::text);
            let marked = if self.hints { marked.advised(exercise) } else { marked };
            let page = self.out.as_ref().and_then(|_| words::feedback(&marked, exercise, language));
            bar.add(1);
            (marked, page)
        };
        let pool = threads::pool(self.threads, language)?;
        let (rows, pages): (Vec<_>, Vec<_>) =
            pool.install(|| students.into_par_iter().with_max_len(1).map(mark).unzip());
        let answers =
            (0..).zip(&rows).filter_map(|(row, it)| Some((row, it.answer.as_ref().ok()?)));
        let class = Class { exercise, twins: twins(answers), rows };
        drop(bar);

        let printed = self.print(&class, language);
        let Some(folder) = &self.out else { return printed };
        let upload = Upload { downloaded: downloaded.as_deref(), seal: seal::BLANK, inert };
        let filled =
            worksheet.as_ref().map(|worksheet| worksheet.fill(&class.grades(language), &upload));
        // A page must not contradict the mark that a teacher has given.
        let pages =
            class.rows.iter().map(|it| &it.student).zip(pages).filter_map(|(student, page)| {
                Some((student, page?))
                    .filter(|_| !filled.as_ref().is_some_and(|it| it.overrules(student)))
            });
        let pages = Vec::from_iter(pages);
        let mut news = Vec::new();
        if let Some(filled) = &filled {
            news = words::upload(filled, &class.rows, pages.iter().map(|it| it.0), language);
        }
        let report = words::report(&class.rows, &class.twins, &news, exercise, language);
        let contents = [report.into_bytes(), feedback_zip(pages, seal::BLANK)];
        let contents = contents.into_iter().chain(filled.map(|it| it.text.into_bytes()));
        write_together(folder, &Vec::from_iter(outputs.iter().zip(contents)))?;
        news.iter().for_each(|line| output::notice(line));
        for (path, _) in context.outputs[count..].iter().filter(|(path, _)| path.exists()) {
            output::notice(&t!(language, "grade-stale-worksheet", path = output::name(path)));
        }
        let names = Vec::from_iter(RESULTS[..count].iter().map(|it| it.0)).join(", ");
        output::notice(&t!(language, "grade-written", path = output::name(folder), names = names));
        printed
    }

    fn print(&self, class: &Class, language: Language) -> Outcome {
        let out = &mut output::stdout();
        if self.json {
            let mut rows = class.rows.iter().zip(class.same_as());
            rows.try_for_each(|(marked, same)| output::json_line(out, &class.json(marked, same)))?;
        } else if self.excel {
            out.write_all(&for_excel(&class.csv(language), language))?;
        } else if self.csv {
            out.write_all(&class.csv(Language::English))?;
        } else {
            let table = aligned(words::rows(&class.rows, class.exercise, language), &[1, 3, 4]);
            writeln!(out, "{table}\n\n{}", words::summary(&class.rows, class.exercise, language))?;
            if let Some((found, rows)) = words::slips(&class.rows, language) {
                writeln!(out, "\n{found}\n\n{}", aligned(rows, &[1, 2]))?;
            }
        }
        Ok(out.flush()?)
    }
}

fn read_worksheet(path: &Path, language: Language) -> Outcome<Worksheet> {
    Worksheet::read(&files::read_text(path)?).map_err(|error| {
        Failure::Refused(words::worksheet_error(&error, &output::name(path), language))
    })
}

/// The earliest date that a file has, in ISO 8601. Saving it again changes only one of them.
fn downloaded(path: &Path) -> Option<String> {
    let found = path.metadata().ok().filter(|it| it.is_file())?;
    let date = found.created().into_iter().fold(found.modified().ok()?, Ord::min);
    Some(humantime::format_rfc3339_seconds(date.min(SystemTime::now()).max(UNIX_EPOCH)).to_string())
}

impl Class<'_> {
    /// For each row, the others whose answers are equivalent.
    fn same_as(&self) -> impl Iterator<Item = Vec<&str>> {
        let mut groups = vec![&[][..]; self.rows.len()];
        for group in &self.twins {
            group.iter().for_each(|&row| groups[row] = group);
        }
        groups.into_iter().enumerate().map(|(row, group)| {
            let others = group.iter().filter(|&&other| other != row);
            others.map(|&other| &*self.rows[other].student.name).collect()
        })
    }

    fn json(&self, marked: &Marked, same_as: Vec<&str>) -> serde_json::Value {
        let (exercise, language) = (self.exercise, Language::English);
        let hint = marked.hint().map(|hint| {
            let slips = hint.slips.iter().map(|slip| words::slip(slip, language));
            json!({ "line": hint.line(), "slips": Vec::from_iter(slips) })
        });
        json!({
            "student": marked.student.name,
            "id": marked.student.id,
            "mark": marked.mark(exercise),
            "out_of": exercise.out_of,
            "tests": tests_json(exercise, marked.answer.as_ref().ok(), &marked.verdicts),
            "file": marked.file.as_ref().map(|file| &file.0),
            "error": words::trouble(marked, language),
            "remarks": words::remarks(marked, exercise, language),
            "same_as": same_as,
            "hint": hint,
        })
    }

    fn csv(&self, language: Language) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write = |fixed: [String; 6], tests: Vec<String>, remarks: String| {
            let cells = fixed.iter().chain(&tests).chain([&remarks]).map(|cell| inert(cell));
            writer.write_record(cells).expect("plain data is written to memory");
        };
        let (exercise, tests) = (self.exercise, &self.exercise.tests);
        let headings = ["student", "id", "mark", "out_of", "error", "same_as"].map(str::to_owned);
        let names = tests.iter().map(|test| words::test_name(test, language));
        write(headings, names.collect(), "remarks".to_owned());
        for (marked, same_as) in self.rows.iter().zip(self.same_as()) {
            let fixed = [
                marked.student.name.clone(),
                marked.student.id.clone().unwrap_or_default(),
                marked.mark(exercise).map(|mark| mark.to_string()).unwrap_or_default(),
                exercise.out_of.to_string(),
                words::headline(marked, language).unwrap_or_default(),
                same_as.join(" | "),
            ];
            let passes = (0..tests.len()).map(|it| u8::from(marked.passes(it)).to_string());
            write(fixed, passes.collect(), words::remarks(marked, exercise, language).join(" "));
        }
        writer.into_inner().expect("plain data is written to memory")
    }

    fn grades(&self, language: Language) -> Vec<Grade<'_>> {
        let grades = self.rows.iter().map(|marked| Grade {
            student: &marked.student,
            share: marked.share.as_ref().ok().copied(),
            comment: words::comment(marked, self.exercise, language),
        });
        grades.collect()
    }
}
