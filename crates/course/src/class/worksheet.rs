//! Moodle's offline grading worksheet.

use std::collections::BTreeSet;

use csv::{ReaderBuilder, StringRecord, WriterBuilder};
use popwizz_gal::canonical;

use super::moodle::letters;
use super::{Student, hundredths};

/// What starts a comment of ours, which a later run may replace. It is a tag, so that no spreadsheet
/// takes the cell for a formula.
const OPENING: &str = "<p class='popwizz'>";

/// The headings that are read, in English and in French.
const IDENTIFIER: [&str; 2] = ["identifier", "identifiant"];
const FULL_NAME: [&str; 2] = ["full name", "nom complet"];
const GROUP: [&str; 2] = ["group", "groupe"];
const GRADE: [&str; 2] = ["grade", "note"];
const MAXIMUM: [&str; 2] = ["maximum grade", "note maximale"];
const SCALE: [&str; 2] = ["scale", "barème"];
const COMMENTS: [&str; 2] = ["feedback comments", "feedback par commentaires"];

/// Why a worksheet cannot be filled. Numbers are lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum WorksheetError {
    /// It lacks the column of the identifiers, or that of the grades.
    NotOne,
    /// Its grades are words.
    Scale,
    Ragged(u64),
    BadMaximum(u64),
}

/// A worksheet as it was downloaded.
pub struct Worksheet {
    headings: StringRecord,
    rows: Vec<StringRecord>,
}

/// What to write for a student.
pub struct Grade<'a> {
    /// Who.
    pub student: &'a Student,
    /// Of the maximum, from 0 to 1.
    pub share: f64,
    /// Plain text.
    pub comment: String,
}

/// A worksheet to upload.
#[derive(Debug)]
pub struct Filled {
    /// Its file.
    pub text: String,
    /// How many rows got a grade.
    pub graded: usize,
    /// The students whose row had another, each with it.
    pub replaced: Vec<String>,
    /// Those whose row keeps its grade, where they would get 0.
    pub kept: Vec<String>,
    /// The students who have no row.
    pub strangers: Vec<String>,
    /// The rows that no submission is for, by name if they have one.
    pub absent: Vec<String>,
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").replace(char::is_whitespace, "").parse().ok()
}

/// Moodle stores a comment as HTML, and its CSV reader takes a backslash for an escape.
fn html(comment: &str) -> String {
    let text = html_escape::encode_quoted_attribute(comment);
    format!("{OPENING}{}</p>", text.replace('\\', "&#92;").replace('\n', "<br>"))
}

impl Worksheet {
    /// Reads one with commas, or as a spreadsheet has saved it again.
    pub fn read(text: &str) -> Result<Self, WorksheetError> {
        let with = |delimiter| {
            let mut reader = ReaderBuilder::new();
            let reader = reader.delimiter(delimiter).has_headers(false).flexible(true);
            let mut rows = reader.from_reader(text.as_bytes()).into_records().flatten();
            let sheet = Self { headings: rows.next()?, rows: rows.collect() };
            sheet.column(IDENTIFIER).and(sheet.column(GRADE)).map(|_| sheet)
        };
        let mut sheet = b",;\t".iter().copied().find_map(with).ok_or(WorksheetError::NotOne)?;
        if sheet.column(SCALE).is_some() {
            return Err(WorksheetError::Scale);
        }
        sheet.rows.retain(|row| row.iter().any(|cell| !cell.trim().is_empty()));
        for row in &sheet.rows {
            let line = row.position().map_or(0, csv::Position::line);
            if row.len() != sheet.headings.len() {
                return Err(WorksheetError::Ragged(line));
            }
            let is_bad = |cell| !number(cell).is_some_and(|it| it > 0.0 && it.is_finite());
            if sheet.cell(row, MAXIMUM).is_some_and(is_bad) {
                return Err(WorksheetError::BadMaximum(line));
            }
        }
        Ok(sheet)
    }

    fn column(&self, names: [&str; 2]) -> Option<usize> {
        self.headings.iter().position(|it| names.contains(&&*canonical(it.trim()).to_lowercase()))
    }

    fn cell<'a>(&self, row: &'a StringRecord, names: [&str; 2]) -> Option<&'a str> {
        row.get(self.column(names)?)
    }

    /// For each row, the grade that is its own. A group's number is not a participant's, so a
    /// submission that is named for a group goes to that group's rows, and to no other.
    fn owners(&self, grades: &[Grade]) -> Vec<Option<usize>> {
        let column = |names| {
            let place = self.column(names);
            Vec::from_iter(
                self.rows.iter().map(|row| letters(place.map_or("", |place| &row[place]))),
            )
        };
        let (ids, names, groups) = (column(IDENTIFIER), column(FULL_NAME), column(GROUP));
        let ids = Vec::from_iter(ids.iter().map(|id| id.trim_start_matches(char::is_alphabetic)));
        let mut owners = vec![None; self.rows.len()];
        for (index, Grade { student, .. }) in grades.iter().enumerate() {
            let name = letters(&student.plain_name);
            let rows = |is_it: &dyn Fn(usize) -> bool| {
                Vec::from_iter((0..ids.len()).filter(|&it| is_it(it)))
            };
            let rows = match &student.id {
                _ if !name.is_empty() && groups.contains(&name) => rows(&|row| groups[row] == name),
                Some(id) => rows(&|row| ids[row] == id),
                None if student.name != student.plain_name || name.is_empty() => Vec::new(),
                None => Some(rows(&|row| names[row] == name))
                    .filter(|it| it.len() == 1)
                    .unwrap_or_default(),
            };
            rows.into_iter().for_each(|row| owners[row] = Some(index));
        }
        owners
    }

    /// Grades are scaled to each row's maximum, or else to `out_of`. A teacher's own comment stays,
    /// and so does a grade that 0 would replace: it may be for work that only a person can read.
    pub fn fill(&self, grades: &[Grade], out_of: f64) -> Filled {
        let mut writer = WriterBuilder::new().from_writer(Vec::from("\u{feff}"));
        let mut write =
            |row: Vec<String>| writer.write_record(row).expect("it is written to memory");
        let cells = |row: &StringRecord| Vec::from_iter(row.iter().map(str::to_owned));
        write(cells(&self.headings));
        let (owners, [mut replaced, mut kept, mut absent]) =
            (self.owners(grades), [const { Vec::new() }; 3]);
        for (row, owner) in self.rows.iter().zip(&owners) {
            let mut new = cells(row);
            if let (Some(grade), Some(column)) = (owner.map(|it| &grades[it]), self.column(GRADE)) {
                let maximum = self.cell(row, MAXIMUM).and_then(number).unwrap_or(out_of);
                let mark = hundredths(grade.share * maximum);
                if number(&row[column]).is_some_and(|old| old != mark) {
                    let name = self.cell(row, FULL_NAME).unwrap_or(&grade.student.name);
                    let former = format!("{name} ({})", row[column].trim());
                    if mark == 0.0 {
                        kept.push(former);
                        write(new);
                        continue;
                    }
                    replaced.push(former);
                }
                // A point is read in both languages.
                new[column] = format!("{mark:.2}");
                let is_ours =
                    |&it: &usize| row[it].trim().is_empty() || row[it].starts_with(OPENING);
                self.column(COMMENTS)
                    .filter(is_ours)
                    .into_iter()
                    .for_each(|it| new[it] = html(&grade.comment));
            } else {
                absent.extend(
                    self.cell(row, FULL_NAME).or(self.cell(row, IDENTIFIER)).map(str::to_owned),
                );
            }
            write(new);
        }
        let placed = BTreeSet::from_iter(owners.iter().flatten());
        let strangers = grades.iter().enumerate().filter(|(index, _)| !placed.contains(index));
        let bytes = writer.into_inner().expect("it is written to memory");
        Filled {
            text: String::from_utf8(bytes).expect("it is made of strings"),
            graded: owners.iter().flatten().count() - kept.len(),
            replaced,
            kept,
            strangers: strangers.map(|(_, grade)| grade.student.name.clone()).collect(),
            absent,
        }
    }
}
