//! The white space and the comments round a change.

use std::ops::Range;

use super::{EditError, Editor, Part};
use crate::format::is_line_comment;
use crate::syntax::lexer::{Kind, Token, tokens};
use crate::syntax::line_ends;
use crate::{Fix, Span};

fn ends_with_line_comment(text: &str) -> bool {
    tokens(text).last().is_some_and(|it| is_line_comment(it, text))
}

impl<'a> Editor<'a> {
    /// Where a part is, with the comments on the lines above it and those that end its last line.
    ///
    /// # Errors
    /// If there is no such part.
    pub fn span_with_comments(&self, part: Part) -> Result<Span, EditError> {
        let span = self.span(part)?;
        let above = self.index(self.past_comments(self.code_before(span.start).end));
        let start = self.tokens[above].span.start.min(span.start);
        Ok(Span { start, end: self.past_comments(span.end) })
    }

    /// The number of the first token from an offset on.
    fn index(&self, offset: u32) -> usize {
        self.tokens.partition_point(|token| token.span.start < offset)
    }

    fn indices(&self, span: Span) -> Range<usize> {
        self.index(span.start)..self.index(span.end)
    }

    /// The white space before a token, or after the last.
    fn gap(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).map_or(0, |it| self.tokens[it].span.end as usize);
        let end = self.tokens.get(index).map_or(self.tree.source.len(), |it| it.span.start as _);
        &self.tree.source[start..end]
    }

    fn starts_line(&self, index: usize) -> bool {
        self.gap(index).contains(['\n', '\r'])
    }

    pub(super) fn code_from(&self, offset: u32) -> Token {
        let mut later = self.tokens[self.index(offset)..].iter();
        *later.find(|it| it.kind != Kind::Comment).expect("a brace ends the automaton")
    }

    pub(super) fn code_before(&self, offset: u32) -> Span {
        let mut earlier = self.tokens[..self.index(offset)].iter();
        earlier.rfind(|it| it.kind != Kind::Comment).map_or(Span::at(0), |it| it.span)
    }

    /// Where the comments end that follow an offset on its line.
    pub(super) fn past_comments(&self, offset: u32) -> u32 {
        let later = (self.index(offset)..self.tokens.len()).filter(|_| offset > 0);
        let own =
            later.take_while(|&it| self.tokens[it].kind == Kind::Comment && !self.starts_line(it));
        own.last().map_or(offset, |it| self.tokens[it].span.end)
    }

    /// The line end that is nearest to an offset, then the indentation of its line.
    pub(super) fn new_line(&self, offset: u32) -> String {
        let (before, after) = self.tree.source.split_at(offset as usize);
        let start = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let next = after.find(['\n', '\r']).map_or("\n", |at| &after[at..]);
        let is_it = |end: &&str| match start {
            0 => next.starts_with(end),
            _ => before[..start].ends_with(end),
        };
        let line = &before[start..];
        let indentation = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
        ["\r\n", "\r"].into_iter().find(is_it).unwrap_or("\n").to_owned() + indentation
    }

    /// New text, with its later lines started as the line of an offset is.
    pub(super) fn indented(&self, text: &str, like: u32) -> String {
        if line_ends(text) == 0 {
            return text.to_owned();
        }
        text.replace("\r\n", "\n").replace(['\n', '\r'], &self.new_line(like))
    }

    /// Replaces a span, and puts the comments that it held after the new text.
    pub(super) fn overwrite(&mut self, span: Span, mut text: String, keeps_comments: bool) {
        let indices = self.indices(span);
        let mut is_open = ends_with_line_comment(&text);
        let held = self.tokens[indices.clone()].iter().filter(|it| it.kind == Kind::Comment);
        for &comment in held.filter(|_| keeps_comments) {
            text += &if is_open { self.new_line(comment.span.start) } else { " ".into() };
            text += self.tree.text(comment.span);
            is_open = is_line_comment(comment, self.tree.source);
        }
        if is_open && !self.starts_line(indices.end) {
            text += &self.new_line(span.end);
        }
        self.put(span, text);
    }

    /// Adds a block or a transition, on a line of its own if one of its neighbours has one.
    pub(super) fn add_lines(&mut self, at: u32, text: &str, neighbours: &[Span]) {
        let model = neighbours.iter().find(|it| self.starts_line(self.index(it.start)));
        let previous = self.tokens[self.index(at) - 1];
        let needs_line = line_ends(text) > 0 || is_line_comment(previous, self.tree.source);
        let lead = match model.map(|it| it.start).or(needs_line.then_some(at)) {
            Some(like) => self.new_line(like),
            None => " ".to_owned(),
        };
        let is_airy = model.is_some_and(|it| {
            let above = self.index(self.past_comments(self.code_before(it.start).end));
            self.tree.text(*it).starts_with('*') && line_ends(self.gap(above)) > 1
        });
        let blank = if is_airy { lead.trim_end_matches([' ', '\t']) } else { "" };
        self.overwrite(Span::at(at), [blank, &lead, text].concat(), false);
    }

    /// Has the code of a span go, and its comments too if that is said.
    pub(super) fn cut(&mut self, span: Span, with_comments: bool) {
        for index in self.indices(span) {
            self.gone[index] |= with_comments || self.tokens[index].kind != Kind::Comment;
        }
    }

    /// Each run of tokens that go takes the white space on one side, and so its whole lines.
    pub(super) fn cuts(&self) -> Vec<Fix> {
        let (mut cuts, mut next) = (Vec::new(), 0);
        for run in self.gone.chunk_by(|a, b| a == b) {
            let first = next;
            next += run.len();
            if !run[0] {
                continue;
            }
            let (before, after) = (self.tokens[first - 1], self.tokens[next]);
            let opens = self.starts_line(first) || before.kind == Kind::Open;
            let (start, end) = match opens && !self.starts_line(next) {
                true => (self.tokens[first].span.start, after.span.start),
                false => (before.span.end, self.tokens[next - 1].span.end),
            };
            // A `/` and a `/*` would make a `//`.
            let would_join = (before.kind, after.kind) == (Kind::Slash, Kind::Comment)
                && (start, end) == (before.span.end, after.span.start);
            cuts.push(Fix {
                span: Span { start, end },
                replacement: " ".repeat(would_join.into()),
            });
        }
        cuts
    }
}
