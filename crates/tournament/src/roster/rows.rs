//! Cutting a roster's text into rows and fields.

use super::number;
use crate::{Fault, RosterError};

/// What stands between fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Semicolon,
    Tab,
    Comma,
    /// Any run of spaces, no-break spaces and tabs.
    Blanks,
}

/// A row with at least one field that is not empty.
pub struct Row {
    pub line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub fields: Vec<String>,
}

impl Row {
    /// The fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(String::as_str).filter(|field| !field.is_empty())
    }

    /// How many fields are numbers.
    pub fn numbers(&self) -> usize {
        self.filled().filter_map(number::parse).count()
    }
}

/// More than a spreadsheet has columns. Fields beyond are not looked at: the row is wrong anyway.
const MAX_FIELDS: usize = 20_000;

impl Separator {
    /// Where two fit equally well, the earlier one is taken.
    pub const ALL: [Self; 4] = [Self::Semicolon, Self::Tab, Self::Comma, Self::Blanks];

    /// The separator that makes the first rows look most like fighters.
    pub fn of(text: &str) -> Self {
        let start = &text.trim_start()[..text.trim_start().floor_char_boundary(1 << 16)];
        let fit = |separator: &Self| {
            let (mut whole, mut numbers) = (0, 0);
            for row in separator.rows(start).take(200).flatten() {
                let found = row.numbers();
                whole += usize::from(found >= 3);
                numbers += found.min(3);
            }
            (whole, numbers)
        };
        Self::ALL.into_iter().rev().max_by_key(fit).unwrap_or(Self::Blanks)
    }

    fn byte(self) -> u8 {
        match self {
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            Self::Comma => b',',
            Self::Blanks => b' ',
        }
    }

    /// The rows of `text`, whose lines end with `\n`.
    pub fn rows(self, text: &str) -> impl Iterator<Item = Result<Row, RosterError>> + use<> {
        let blank = |c: char| c.is_whitespace() && c != '\n';
        let mut text = if self == Self::Blanks { text.replace(blank, " ") } else { text.into() };
        text.push('\n');
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.byte())
            .has_headers(false)
            .flexible(true)
            .from_reader(std::io::Cursor::new(text));
        let mut record = csv::StringRecord::new();
        std::iter::from_fn(move || {
            loop {
                // Reading text from memory, with any number of fields, cannot fail.
                reader.read_record(&mut record).ok().filter(|&more| more)?;
                // The reader dates a record from before the empty lines that it skipped.
                let start = record.position()?;
                let rest = &reader.get_ref().get_ref().as_bytes()[start.byte() as usize..];
                let skipped = rest.iter().take_while(|&&byte| byte == b'\n').count();
                let row = self.row(&record, start.line() as usize + skipped);
                if !row.as_ref().is_ok_and(|row| row.fields.is_empty()) {
                    return Some(row);
                }
            }
        })
    }

    fn row(self, record: &csv::StringRecord, line: usize) -> Result<Row, RosterError> {
        let mut fields = Vec::with_capacity(4);
        let present = record.iter().filter(|field| self != Self::Blanks || !field.is_empty());
        for field in present.take(MAX_FIELDS) {
            // A cell may hold a line break, but one that holds whole rows has swallowed them.
            if field.contains('\n') && field.matches(char::from(self.byte())).count() >= 3 {
                return Err(Fault::UnclosedQuote.at(line));
            }
            fields.push(unquoted(field.trim()).replace('\n', " "));
        }
        while fields.last().is_some_and(String::is_empty) {
            fields.pop();
        }
        Ok(Row { line, fields })
    }
}

/// CSV keeps the quotation marks of a field that follows a space.
fn unquoted(field: &str) -> &str {
    let inner = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(field)
}
