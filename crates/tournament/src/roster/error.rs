//! Why a roster is refused.

use std::fmt;

use crate::{Field, MAX_FIGHTERS};

/// A fault in a roster's text, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RosterError {
    /// The line, counted from 1.
    pub line: usize,
    /// The cause.
    pub fault: Fault,
}

/// What is wrong with a roster or a fighter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// There is no fighter at all.
    NoFighter,
    /// There are more than [`MAX_FIGHTERS`].
    TooManyFighters,
    /// The count above the fighters disagrees with the rows.
    WrongCount {
        /// The count, as written.
        announced: u64,
        /// The number of rows.
        found: usize,
    },
    /// A field is absent or empty.
    Missing(Field),
    /// A row has one field too many: this one.
    Extra(String),
    /// A field holds this text instead of a number.
    NotANumber(Field, String),
    /// A field holds this text, such as `1,500`, whose separator may mark decimals or thousands.
    Ambiguous(Field, String),
    /// A number is below zero.
    Negative(Field),
    /// A number is NaN or infinite.
    NotFinite(Field),
    /// The row of column names does not say where a field is.
    NoColumn(Field),
    /// The row of column names has a field twice.
    RepeatedColumn(Field),
    /// The last row is a spreadsheet's totals, which would enter as the strongest fighter.
    Totals,
    /// A quotation mark is not closed on its line.
    UnclosedQuote,
    /// The text holds NUL characters, as a workbook or another binary file does.
    NotText,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> RosterError {
        RosterError { line, fault: self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoFighter => write!(f, "no fighter"),
            Self::TooManyFighters => write!(f, "more than {MAX_FIGHTERS} fighters"),
            Self::WrongCount { announced, found } => {
                write!(f, "{announced} fighters announced, {found} found")
            }
            Self::Missing(field) => write!(f, "{field:?} is missing"),
            Self::Extra(text) => write!(f, "extra field {text:?}"),
            Self::NotANumber(field, text) => write!(f, "{field:?} is not a number: {text:?}"),
            Self::Ambiguous(field, text) => write!(f, "{field:?} is ambiguous: {text:?}"),
            Self::Negative(field) => write!(f, "{field:?} is negative"),
            Self::NotFinite(field) => write!(f, "{field:?} is not finite"),
            Self::NoColumn(field) => write!(f, "no column for {field:?}"),
            Self::RepeatedColumn(field) => write!(f, "two columns for {field:?}"),
            Self::Totals => write!(f, "a row of totals"),
            Self::UnclosedQuote => write!(f, "unclosed quotation mark"),
            Self::NotText => write!(f, "not a text file"),
        }
    }
}

impl fmt::Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault)
    }
}

impl std::error::Error for Fault {}
impl std::error::Error for RosterError {}
