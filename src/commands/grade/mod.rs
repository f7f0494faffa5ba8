//! `popwizz grade`: one row for each student, with a mark or the reason that there is none.

mod course;
mod exercise;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use popwizz_course::Exercise;
use popwizz_course::class::{ClassList, Grade, Lab, Marked, Roll, Student, feedback_zip};
use popwizz_text::course::Teacher;
use popwizz_text::{Language, course as words, printable, t};
use rayon::prelude::*;

use self::course::Gradebook;
use self::exercise::Results;
use super::exercise::{Named, Subject};
use crate::destination::{Overwrite, write_together};
use crate::failure::{Failure, Outcome};
use crate::progress::QuietBar;
use crate::submissions::{Context, Layout, RESULTS};
use crate::tables::{Format, FormatFlags, for_excel, inert};
use crate::worksheet::Downloaded;
use crate::{files, output, seal, threads};

#[derive(clap::Args)]
#[command(mut_arg("json", |arg| arg.help("Print one JSON object for each student")))]
pub struct Args {
    #[command(flatten)]
    named: Named,
    /// Moodle's zip, a class's folder, or a folder or a file for each student
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    format: FormatFlags,
    /// Look for a repair of each answer that fails, for its page and for a list of the commonest slips
    #[arg(long)]
    hints: bool,
    /// Moodle's grading worksheet, of which the rows to upload go in --out
    #[arg(long, value_name = "FILE", requires = "out")]
    worksheet: Option<PathBuf>,
    /// A CSV list of the class, with names and lab groups
    #[arg(long, value_name = "FILE")]
    groups: Option<PathBuf>,
    /// Write report.html and feedback.zip in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The number of threads (default: one for each core)
    #[arg(long, value_name = "N", value_parser = threads::count())]
    threads: Option<u16>,
}

/// A class, once it is marked on an exercise or on a course. A row is a student's place.
trait Class {
    fn students(&self) -> Vec<&Student>;
    /// What a terminal shows.
    fn table(&self, language: Language) -> String;
    fn json(&self, row: usize) -> serde_json::Value;
    /// The headings, then each row.
    fn csv(&self, language: Language) -> Vec<Vec<String>>;
    fn grade(&self, row: usize, language: Language) -> Grade<'_>;
    fn report(&self, teacher: Teacher) -> String;
}

/// Each student's page, unless it is not wanted or their mark is withheld.
type Pages = Vec<Option<String>>;

impl Args {
    /// With a repair, if that is wanted.
    fn advise(&self, marked: Marked, exercise: &Arc<Exercise>) -> Marked {
        if self.hints { marked.advised(exercise) } else { marked }
    }

    /// Marks each student, on every thread.
    fn mark_each<T: Send>(
        &self,
        students: Vec<Student>,
        mark: impl Fn(Student) -> T + Sync,
        page: impl Fn(&T) -> Option<String> + Sync,
    ) -> (Vec<T>, Pages) {
        let bar = QuietBar::new(students.len() as u64);
        let one = |student| {
            let marked = mark(student);
            let page = self.out.as_ref().and_then(|_| page(&marked));
            bar.add(1);
            (marked, page)
        };
        students.into_par_iter().with_max_len(1).map(one).unzip()
    }

    pub fn run(&self, language: Language) -> Outcome {
        let subject = self.named.subject(language)?;
        if let Some((path, _)) = self.named.exercises(&subject).find(|it| it.1.hidden_tests > 0) {
            return Err(Failure::Refused(t!(language, "grade-handout", path = path)));
        }
        let list = self.groups.as_deref().map(|it| read_list(it, language)).transpose()?;
        let downloaded = self.worksheet.as_deref().map(|it| Downloaded::read(it, language));
        let downloaded = downloaded.transpose()?;
        let worksheet = downloaded.as_ref().map(|it| &it.worksheet);
        let in_folder = |folder: &PathBuf| RESULTS.map(|(name, kind)| (folder.join(name), kind));
        let context = Context {
            layout: self.layout,
            worksheet,
            own: self.worksheet.iter().chain(&self.groups).chain([&self.named.exercise]).collect(),
            outputs: self.out.iter().flat_map(in_folder).collect(),
        };
        let Roll { students, warning } = match subject {
            Subject::Exercise(_) => context.roll(&self.submissions, language)?,
            Subject::Course(_) => context.roll_of_a_term(&self.submissions, language)?,
        };
        if let Some(warning) = warning {
            output::notice(&words::class_warning(&warning, language));
        }
        let count = 2 + usize::from(worksheet.is_some());
        let outputs = context.outputs.iter().take(count);
        let outputs = outputs.map(|(path, kind)| self.overwrite.claim(path, *kind));
        let outputs = outputs.collect::<Result<Vec<_>, _>>()?;

        let pool = threads::pool(self.threads, language)?;
        let (class, pages): (Box<dyn Class>, _) = match &subject {
            Subject::Exercise(exercise) => {
                let (class, pages) =
                    pool.install(|| Results::of(students, exercise, self, language));
                (Box::new(class), pages)
            }
            Subject::Course(course) => {
                let (class, pages) =
                    pool.install(|| Gradebook::of(students, course, self, language));
                (Box::new(class), pages)
            }
        };
        let students = class.students();
        let absent = worksheet.map(|worksheet| worksheet.absent(&students));
        let labs = Lab::all(&students, absent.as_deref(), list.as_ref());

        let ungrouped = labs.iter().filter(|lab| list.is_some() && lab.name.is_empty());
        let names =
            ungrouped.flat_map(|lab| &lab.students).map(|&row| printable(&students[row].name));
        if let names @ [_, ..] = &Vec::from_iter(names)[..] {
            output::notice(&t!(language, "grade-ungrouped", names = names.join(", ")));
        }
        let printed = self.print(&*class, &labs, language);
        let Some(folder) = &self.out else { return printed };
        let grades = || Vec::from_iter((0..students.len()).map(|row| class.grade(row, language)));
        let filled = downloaded.as_ref().map(|downloaded| downloaded.fill(&grades()));
        // A page must not contradict the mark that a teacher has given.
        let pages = students.iter().zip(pages).filter_map(|(&student, page)| {
            Some((student, page?))
                .filter(|_| !filled.as_ref().is_some_and(|it| it.overrules(student)))
        });
        let pages = Vec::from_iter(pages);
        let mut news = Vec::new();
        if let Some(filled) = &filled {
            news = words::upload(filled, &students, pages.iter().map(|it| it.0), language);
        }
        let report = class.report(Teacher { labs: &labs, upload: &news, language });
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

    fn print(&self, class: &dyn Class, labs: &[Lab], language: Language) -> Outcome {
        let (out, mut groups) = (&mut output::stdout(), vec![""; class.students().len()]);
        for lab in labs {
            lab.students.iter().for_each(|&row| groups[row] = &lab.name);
        }
        let csv = |language| {
            let mut writer = csv::Writer::from_writer(Vec::new());
            for (cells, group) in class.csv(language).iter().zip(["group"].iter().chain(&groups)) {
                let cells = cells.iter().map(String::as_str).chain([*group]).map(inert);
                writer.write_record(cells).expect("plain data is written to memory");
            }
            writer.into_inner().expect("plain data is written to memory")
        };
        match self.format.chosen() {
            Format::Json => {
                for (row, group) in groups.iter().enumerate() {
                    let mut json = class.json(row);
                    json["group"] = Some(*group).filter(|group| !group.is_empty()).into();
                    output::json_line(out, &json)?;
                }
            }
            Format::Excel => out.write_all(&for_excel(&csv(language), language))?,
            Format::Csv => out.write_all(&csv(Language::English))?,
            Format::Table => {
                writeln!(out, "{}", class.table(language))?;
                let names =
                    Vec::from_iter(labs.iter().flat_map(|lab| &lab.absent).map(String::as_str));
                if let (count @ 1.., None) = (names.len(), &self.worksheet) {
                    writeln!(
                        out,
                        "{}",
                        t!(language, "report-absent", count = count, names = names.join(", "))
                    )?;
                }
            }
        }
        Ok(out.flush()?)
    }
}

fn read_list(path: &Path, language: Language) -> Outcome<ClassList> {
    ClassList::read(&files::read_text(path)?).ok_or_else(|| {
        Failure::Refused(t!(language, "grade-not-a-list", path = output::name(path)))
    })
}
