//! An open file, and the protocol's way of counting in it.

use lsp_types::{Position, Range, TextEdit};
use popwizz_gal::edit::Edit;
use popwizz_gal::{Diagnostic, Dialect, Span, check_for};
use popwizz_pacman::Role;

pub struct Document {
    pub text: String,
    pub diagnostics: Vec<Diagnostic>,
    /// Known places, in order: each line's start, and enough others that none is far from one.
    marks: Vec<(usize, Position)>,
}

const MARK_EVERY: usize = 256;

/// Each character boundary from a known place on, with its position in UTF-16 units.
fn places(text: &str, start: (usize, Position)) -> impl Iterator<Item = (usize, Position)> {
    std::iter::successors(Some(start), |&(offset, Position { line, character })| {
        let c = text[offset..].chars().next()?;
        let next = offset + c.len_utf8();
        Some(if c == '\n' || c == '\r' && !text[next..].starts_with('\n') {
            (next, Position::new(line + 1, 0))
        } else {
            (next, Position::new(line, character + c.len_utf16() as u32))
        })
    })
}

impl Document {
    pub fn new(text: String, role: Option<Role>, dialect: Option<Dialect>) -> Self {
        let marks = places(&text, (0, Position::default()))
            .enumerate()
            .filter(|(index, place)| place.1.character == 0 || index % MARK_EVERY == 0)
            .map(|(_, place)| place)
            .collect();
        let diagnostics = check_for(&text, role.as_ref().map(|role| role as _), dialect);
        Self { diagnostics, marks, text }
    }

    fn position(&self, offset: u32) -> Position {
        let offset = offset as usize;
        let mark = self.marks[self.marks.partition_point(|mark| mark.0 <= offset) - 1];
        places(&self.text, mark).take_while(|place| place.0 <= offset).last().unwrap_or(mark).1
    }

    /// A position past the end of its line means the end of that line.
    pub fn offset(&self, position: Position) -> u32 {
        let mark = self.marks[self.marks.partition_point(|mark| mark.1 <= position) - 1];
        places(&self.text, mark).take_while(|place| place.1 <= position).last().unwrap_or(mark).0
            as u32
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    fn edit(&self, span: Span, text: &str) -> TextEdit {
        TextEdit::new(self.range(span), text.to_owned())
    }

    pub fn edits(&self, edit: &Edit) -> Vec<TextEdit> {
        edit.fixes().iter().map(|fix| self.edit(fix.span, &fix.replacement)).collect()
    }

    /// The one edit that formats it, as narrow as can be so that the cursor stays put.
    pub fn formatting(&self) -> Option<Vec<TextEdit>> {
        let formatted = popwizz_gal::format(&self.text).ok()?;
        let [old, new] = [&self.text, &formatted].map(|text| text.split_inclusive('\n'));
        let same = |(old, new): (&str, &str)| (old == new).then_some(old.len());
        let start: usize = old.zip(new).map_while(same).sum();
        let [old, new] = [&self.text, &formatted].map(|text| text[start..].split_inclusive('\n'));
        let kept: usize = old.rev().zip(new.rev()).map_while(same).sum();
        let span = Span { start: start as u32, end: (self.text.len() - kept) as u32 };
        let edit = self.edit(span, &formatted[start..formatted.len() - kept]);
        Some(if formatted == self.text { Vec::new() } else { vec![edit] })
    }
}

/// Whether a cursor is on a span, or just after it.
pub fn touches(span: Span, offset: u32) -> bool {
    (span.start..=span.end).contains(&offset)
}
