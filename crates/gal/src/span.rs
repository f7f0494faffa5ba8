//! Places in a source.

use std::ops::Range;

/// A stretch of source, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}

impl Span {
    /// The span as an index into the source.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The text that it covers.
    ///
    /// # Panics
    /// If the span comes from another source and does not fit this one.
    pub fn text(self, source: &str) -> &str {
        &source[self.range()]
    }

    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub(crate) fn at(offset: u32) -> Self {
        Self { start: offset, end: offset }
    }
}

/// Turns byte offsets into lines and columns. A line ends with LF, CRLF or CR.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    source: &'a str,
    starts: Vec<usize>,
    /// How many characters come before each multiple of `STRIDE` bytes, so that a column costs
    /// the same on a huge line.
    characters: Vec<usize>,
}

const STRIDE: usize = 256;

fn count_characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count()
}

impl<'a> Lines<'a> {
    /// Indexes a source.
    pub fn new(source: &'a str) -> Self {
        let bytes = source.as_bytes();
        let mut starts = vec![if source.starts_with('\u{feff}') { 3 } else { 0 }];
        for (at, &byte) in bytes.iter().enumerate() {
            if byte == b'\n' || byte == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
                starts.push(at + 1);
            }
        }
        let mut characters = vec![0];
        for (index, chunk) in bytes.chunks(STRIDE).enumerate() {
            characters.push(characters[index] + count_characters(chunk));
        }
        Self { source, starts, characters }
    }

    /// The line and the column of an offset. Both start at 1, and columns count characters.
    pub fn position(&self, offset: u32) -> (usize, usize) {
        let offset = (offset as usize).clamp(self.starts[0], self.source.len());
        let line = self.starts.partition_point(|&start| start <= offset);
        (line, self.characters_before(offset) - self.characters_before(self.starts[line - 1]) + 1)
    }

    /// The line of that number, counted from 1, without its line end.
    pub fn line(&self, number: usize) -> Option<Span> {
        let start = *self.starts.get(number.checked_sub(1)?)?;
        let end = self.starts.get(number).copied().unwrap_or(self.source.len());
        let text = self.source[start..end].trim_end_matches(['\r', '\n']);
        Some(Span::new(start, start + text.len()))
    }

    fn characters_before(&self, offset: usize) -> usize {
        let chunk = offset / STRIDE;
        self.characters[chunk] + count_characters(&self.source.as_bytes()[chunk * STRIDE..offset])
    }
}

#[cfg(test)]
mod tests {
    use super::Lines;

    #[test]
    fn every_line_end_counts_once_and_columns_count_characters() {
        let source = format!("\u{feff}a\r\nb\rc\n{}d", "é".repeat(300));
        let lines = Lines::new(&source);
        let found = ['a', 'b', 'c', 'd'].map(|c| lines.position(source.find(c).unwrap() as u32));
        assert_eq!(found, [(1, 1), (2, 1), (3, 1), (4, 301)]);
        assert_eq!(lines.line(1).unwrap().text(&source), "a");
        assert_eq!((lines.line(0), lines.line(5)), (None, None));
    }
}
