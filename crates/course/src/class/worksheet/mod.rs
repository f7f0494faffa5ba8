//! Moodle's offline grading worksheet, as it was downloaded.

mod fill;
mod marker;
mod seats;

use std::collections::{BTreeMap, HashMap};

use csv::StringRecord;
pub use fill::{Fate, Filled, Grade, Line, Upload};
use popwizz_gal::canonical;

use super::names::cleaned;
use super::rows::under_headings;

/// A heading in English and in French, as Moodle spells it.
type Heading = [&'static str; 2];

const IDENTIFIER: Heading = ["Identifier", "Identifiant"];
const FULL_NAME: Heading = ["Full name", "Nom complet"];
const STATUS: Heading = ["Status", "Statut"];
const GROUP: Heading = ["Group", "Groupe"];
const GRADE: Heading = ["Grade", "Note"];
const MAXIMUM: Heading = ["Maximum grade", "Note maximale"];
const SCALE: Heading = ["Scale", "Barème"];
const MAY_CHANGE: Heading = ["Grade can be changed", "La note peut être modifiée"];
const ONLINE_TEXT: Heading = ["Online text", "Texte en ligne"];
const MODIFIED: Heading = ["Last modified (grade)", "Dernière modification (note)"];
const COMMENTS: Heading = ["Feedback comments", "Feedback par commentaires"];

/// Why a worksheet cannot be filled. Numbers are lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum WorksheetError {
    /// It lacks the column of the identifiers, or that of the grades.
    NotOne,
    /// Its grades are words, or it has none.
    NotInPoints,
    Ragged(u64),
    BadMaximum(u64),
    BadIdentifier(u64),
    /// Its participant has an earlier row too.
    Repeated(u64),
}

/// A worksheet as it was downloaded.
pub struct Worksheet {
    headings: StringRecord,
    /// The place of each heading, in small letters.
    columns: HashMap<String, usize>,
    rows: Vec<StringRecord>,
    by_id: HashMap<String, usize>,
    /// The rows of each group.
    groups: BTreeMap<String, Vec<usize>>,
    /// The groups that may go by a name in Moodle's zip.
    by_zip_name: HashMap<String, Vec<String>>,
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").replace(char::is_whitespace, "").parse().ok()
}

impl Worksheet {
    /// Reads one with commas, or as a spreadsheet has saved it again.
    pub fn read(text: &str) -> Result<Self, WorksheetError> {
        let mut sheet = Self::parse(text).ok_or(WorksheetError::NotOne)?;
        if sheet.column(SCALE).is_some() || sheet.column(MAXIMUM).is_none() {
            return Err(WorksheetError::NotInPoints);
        }
        for row in 0..sheet.rows.len() {
            let line = sheet.rows[row].position().map_or(0, csv::Position::line);
            if sheet.rows[row].len() != sheet.headings.len() {
                return Err(WorksheetError::Ragged(line));
            }
            let id = sheet.id(row).to_owned();
            if id.is_empty() || !id.bytes().all(|it| it.is_ascii_digit()) {
                return Err(WorksheetError::BadIdentifier(line));
            }
            if !(sheet.maximum(row) > 0.0 && sheet.maximum(row).is_finite()) {
                return Err(WorksheetError::BadMaximum(line));
            }
            if sheet.by_id.insert(id, row).is_some() {
                return Err(WorksheetError::Repeated(line));
            }
            if let Some(group) = sheet.cell(row, GROUP).filter(|group| !group.is_empty()) {
                sheet.groups.entry(canonical(group).into_owned()).or_default().push(row);
            }
        }
        for group in sheet.groups.keys() {
            let mut names = cleaned(group).to_vec();
            names.dedup();
            for name in names {
                sheet.by_zip_name.entry(name).or_default().push(group.clone());
            }
        }
        Ok(sheet)
    }

    /// Whether a text has a worksheet's headings.
    pub(super) fn could_be(text: &str) -> bool {
        Self::parse(text).is_some()
    }

    fn parse(text: &str) -> Option<Self> {
        let headed = |headings: StringRecord| {
            let names = headings.iter().map(|it| canonical(it.trim()).to_lowercase());
            let columns = names.zip(0..).collect();
            let (rows, by_id, groups, by_zip_name) = Default::default();
            let sheet = Self { headings, columns, rows, by_id, groups, by_zip_name };
            sheet.column(IDENTIFIER).and(sheet.column(GRADE)).map(|_| sheet)
        };
        let (sheet, rows) = under_headings(text, headed)?;
        let rows = rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty()));
        Some(Self { rows: rows.collect(), ..sheet })
    }

    fn column(&self, heading: Heading) -> Option<usize> {
        heading.iter().find_map(|name| self.columns.get(&name.to_lowercase())).copied()
    }

    fn cell(&self, row: usize, heading: Heading) -> Option<&str> {
        self.rows[row].get(self.column(heading)?)
    }

    /// The participant's number.
    fn id(&self, row: usize) -> &str {
        let cell = self.cell(row, IDENTIFIER).unwrap_or("").trim();
        cell.trim_start_matches(char::is_alphabetic).trim_start()
    }

    fn maximum(&self, row: usize) -> f64 {
        self.cell(row, MAXIMUM).and_then(number).unwrap_or(0.0)
    }
}
