//! The worksheet to upload, which holds only the rows that change.

use csv::Writer;

use super::marker::{said, signed, vouches};
use super::{
    COMMENTS, GRADE, IDENTIFIER, MAXIMUM, MAY_CHANGE, MODIFIED, ONLINE_TEXT, Worksheet, number,
};
use crate::class::student::Student;
use crate::marking::hundredths;

/// What to write for a student.
pub struct Grade<'a> {
    /// Who.
    pub student: &'a Student,
    /// Of the maximum, from 0 to 1, unless it is withheld.
    pub share: Option<f64>,
    /// Plain text.
    pub comment: String,
}

/// What the file needs besides the grades.
pub struct Upload<'a> {
    /// When the worksheet was downloaded, in ISO 8601. Moodle skips a row that was marked since.
    pub downloaded: Option<&'a str>,
    /// The heading of one more column, which is empty and which Moodle does not read.
    pub seal: &'a str,
    /// Makes a text one that no spreadsheet takes for a formula.
    pub inert: fn(&str) -> String,
}

/// What becomes of a row. A number is the mark that Popwizz gives, on the row's own scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    /// It is sent, with its first mark.
    Marked(f64),
    /// It is sent, in the place of what Popwizz sent before.
    Changed(f64),
    /// Moodle has all of it already.
    Same,
    /// It has a mark or a comment that is somebody else's.
    Kept(f64),
    /// Moodle would not change it.
    Locked(f64),
    /// Its work has no mark.
    Withheld,
    /// No work is for it.
    Absent,
}

/// A row of the downloaded worksheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The participant's name and number.
    pub name: String,
    /// Its grade as it was, which may be empty.
    pub grade: String,
    /// What becomes of it.
    pub fate: Fate,
}

/// A worksheet to upload.
#[derive(Debug)]
pub struct Filled {
    /// Its file.
    pub text: String,
    /// One for each row of the download.
    pub lines: Vec<Line>,
}

impl Filled {
    /// Whether each of their rows keeps a mark that is not Popwizz's.
    pub fn overrules(&self, student: &Student) -> bool {
        let is_kept =
            |&row: &usize| matches!(self.lines[row].fate, Fate::Kept(_) | Fate::Locked(_));
        student.has_a_row() && student.rows.iter().all(is_kept)
    }
}

impl Worksheet {
    /// A row is sent only if it has neither mark nor comment, or has both as Popwizz last sent them.
    pub fn fill(&self, grades: &[Grade], upload: &Upload) -> Filled {
        let mut owners = vec![None; self.rows.len()];
        for grade in grades {
            for &row in &grade.student.rows {
                owners[row] = owners[row].filter(|it: &&Grade| it.share.is_some()).or(Some(grade));
            }
        }
        let mut writer = Writer::from_writer(Vec::from("\u{feff}"));
        let mut write =
            |row: Vec<String>| writer.write_record(row).expect("it is written to memory");
        write(self.new_headings(upload));
        let mut lines = Vec::new();
        for (row, owner) in owners.into_iter().enumerate() {
            let (fate, comment) = match owner.map(|grade| (grade.share, &grade.comment)) {
                None => (Fate::Absent, String::new()),
                Some((None, _)) => (Fate::Withheld, String::new()),
                Some((Some(share), comment)) => {
                    let mark = hundredths(share * self.maximum(row));
                    let comment = signed(self.id(row), mark, comment.lines().map(upload.inert));
                    (self.fate(row, mark, &comment), comment)
                }
            };
            if let Fate::Marked(mark) | Fate::Changed(mark) = fate {
                write(self.new_row(row, mark, comment, upload));
            }
            let name = format!("{} ({})", self.name(row), self.id(row));
            lines.push(Line { name, grade: self.grade(row).to_owned(), fate });
        }
        let bytes = writer.into_inner().expect("it is written to memory");
        Filled { text: String::from_utf8(bytes).expect("it is made of strings"), lines }
    }

    fn grade(&self, row: usize) -> &str {
        self.cell(row, GRADE).unwrap_or("").trim()
    }

    fn fate(&self, row: usize, mark: f64, comment: &str) -> Fate {
        let (old_mark, old_comment) = (number(self.grade(row)), self.cell(row, COMMENTS));
        let is_blank =
            self.grade(row).is_empty() && old_comment.is_none_or(|it| it.trim().is_empty());
        let is_ours =
            old_mark.zip(old_comment).is_some_and(|(mark, it)| vouches(it, self.id(row), mark));
        match old_comment {
            Some(old) if is_ours && said(old) == said(comment) => Fate::Same,
            _ if matches!(self.cell(row, MAY_CHANGE), Some("No" | "Non")) => Fate::Locked(mark),
            _ if is_blank => Fate::Marked(mark),
            _ if is_ours => Fate::Changed(mark),
            _ => Fate::Kept(mark),
        }
    }

    /// The columns that tell the teacher whose a row is. Moodle reads none of them.
    fn telling_columns(&self) -> impl Iterator<Item = usize> {
        let others =
            [IDENTIFIER, MAXIMUM, ONLINE_TEXT, MODIFIED, COMMENTS].map(|it| self.column(it));
        (0..self.column(GRADE).unwrap_or(0)).filter(move |&column| !others.contains(&Some(column)))
    }

    /// Moodle's CSV reader takes a backslash for an escape, and then refuses the whole file.
    fn copied(&self, cells: &csv::StringRecord, upload: &Upload) -> Vec<String> {
        self.telling_columns().map(|it| (upload.inert)(&cells[it].replace('\\', "/"))).collect()
    }

    fn new_headings(&self, upload: &Upload) -> Vec<String> {
        let language = usize::from(self.columns.contains_key(&IDENTIFIER[1].to_lowercase()));
        let comments = self.column(COMMENTS).map(|_| COMMENTS);
        let read = [GRADE, MAXIMUM, MODIFIED].into_iter().chain(comments);
        let mut headings = vec![IDENTIFIER[language].to_owned()];
        headings.extend(self.copied(&self.headings, upload));
        headings
            .extend(read.map(|heading| heading[language]).chain([upload.seal]).map(str::to_owned));
        headings
    }

    fn new_row(&self, row: usize, mark: f64, comment: String, upload: &Upload) -> Vec<String> {
        // Moodle cuts off as many bytes as its own prefix has, so the cell stays as it is.
        let mut cells = vec![self.cell(row, IDENTIFIER).unwrap_or("").trim().to_owned()];
        cells.extend(self.copied(&self.rows[row], upload));
        // A point is read in both languages. With no date, every row that has a record is skipped.
        cells.extend([mark, self.maximum(row)].map(|number| format!("{number:.2}")));
        cells.push(upload.downloaded.unwrap_or("-").to_owned());
        cells.extend(self.column(COMMENTS).map(|_| comment));
        cells.push(String::new());
        cells
    }
}
