//! What was guessed in reading a roster.

use crate::Field;

/// A guess that the roster's author should know of. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// A line was taken for a title, though it could be a mistyped fighter.
    Skipped {
        /// The line.
        line: usize,
        /// Its words.
        text: String,
    },
    /// A column with an unknown name was taken for the one number that had none.
    GuessedColumn {
        /// The line of the column names.
        line: usize,
        /// The column's name.
        name: String,
        /// What it was read as.
        field: Field,
    },
}
