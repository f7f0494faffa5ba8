//! The rows of a table that a spreadsheet has saved.

use csv::{ReaderBuilder, StringRecord};

/// What `headed` makes of the first row that it takes for headings, and the rows below that one.
/// The separator is the one that gives such a row.
pub(super) fn under_headings<T>(
    text: &str,
    headed: impl Fn(StringRecord) -> Option<T>,
) -> Option<(T, impl Iterator<Item = StringRecord>)> {
    b",;\t".iter().find_map(|&delimiter| {
        let mut reader = ReaderBuilder::new();
        let reader = reader.delimiter(delimiter).has_headers(false).flexible(true);
        let mut rows = reader.from_reader(text.as_bytes()).into_records().flatten();
        Some((rows.find_map(&headed)?, rows))
    })
}
