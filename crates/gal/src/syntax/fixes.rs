//! Fixes that change more than one place, as a single replacement.

use super::lexer::{Kind, Lexer};
use super::{StateKind, StateRef};
use crate::{Fix, Span};

/// A move repeats all the text that it crosses, so moves are few and short.
const MOST_MOVES: usize = 100;
const LONGEST_MOVE: usize = 16 << 10;
/// A longer name is not copied into fixes.
const LONGEST_NAME: usize = 100;

const BLANKS: [char; 2] = [' ', '\t'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// One replacement that makes all those, which are in order and do not overlap.
pub(crate) fn merged(source: &str, edits: &[Fix]) -> Option<Fix> {
    let mut whole = Fix::new(Span::at(edits.first()?.span.start), "");
    for edit in edits {
        whole.replacement += source.get(whole.span.end as usize..edit.span.start as usize)?;
        whole.replacement += &edit.replacement;
        whole.span.end = edit.span.end;
    }
    Some(whole)
}

/// The name of a state, if a fix may repeat it.
pub(crate) fn short_name(source: &str, state: StateRef) -> Option<&str> {
    let name = state.span.text(source);
    (state.kind == StateKind::Named && name.len() <= LONGEST_NAME).then_some(name)
}

/// The edit that makes a transition do `action` too. Its `actions` come after `condition`.
pub(crate) fn with_action(
    source: &str,
    condition: Span,
    actions: Option<Span>,
    action: &str,
) -> Option<Fix> {
    let Some(actions) = actions else {
        let next = Lexer::within(source, condition.end).significant();
        return Some(match next.kind {
            Kind::Question => Fix::new(Span::at(next.span.end), format!(" {action}")),
            _ => Fix::new(Span::at(condition.end), format!(" ? {action}")),
        });
    };
    match actions.text(source) {
        // `Wait` is what a first automaton has in the action's place.
        "Wait" => Some(Fix::new(actions, action)),
        written if written.split('(').next() == Some(action) => Some(Fix::new(actions, written)),
        // After a choice, it would be part of the last option only.
        written if written.contains(['/', '%']) => None,
        _ => Some(Fix::new(Span::at(actions.end), format!(" ; {action}"))),
    }
}

/// Makes the fixes that move transitions, within a ration for the source.
#[derive(Default)]
pub(crate) struct Mover {
    made: usize,
}

impl Mover {
    /// Puts `moved` just before the token at `token`. Whole lines go with their comments.
    pub fn before(&mut self, source: &str, moved: Span, token: u32) -> Option<Fix> {
        if self.made == MOST_MOVES {
            return None;
        }
        self.made += 1;
        let (moved, to, gap) = match (own_lines(source, moved), line_end_above(source, token)) {
            (Some(lines), Some(to)) => (lines, to, ""),
            _ => (moved, token, " "),
        };
        let mut edits =
            [Fix::new(moved, ""), Fix::new(Span::at(to), [moved.text(source), gap].concat())];
        edits.sort_by_key(|edit| edit.span);
        merged(source, &edits).filter(|fix| fix.replacement.len() <= LONGEST_MOVE)
    }
}

/// From the line end above a span to the end of its last line, if no other token is there.
fn own_lines(source: &str, span: Span) -> Option<Span> {
    let line = source[span.end as usize..].split(LINE_ENDS).next()?;
    let rest = line.trim_start_matches(BLANKS);
    let is_alone = rest.is_empty() || ["//", "--", "#"].iter().any(|it| rest.starts_with(it));
    let start = line_end_above(source, span.start)?;
    is_alone.then_some(Span { start, end: span.end + line.len() as u32 })
}

/// Where the line ends that is above a token and its comments, if the token starts a line.
fn line_end_above(source: &str, token: u32) -> Option<u32> {
    fn without_line_end(text: &str) -> Option<&str> {
        text.strip_suffix("\r\n").or_else(|| text.strip_suffix(LINE_ENDS))
    }
    let mut above = without_line_end(source[..token as usize].trim_end_matches(BLANKS))?;
    loop {
        let (before, line) = above.split_at(above.rfind(LINE_ENDS).map_or(0, |end| end + 1));
        let is_comment = line.trim_start().starts_with("//") && !line.contains("*/");
        match without_line_end(before) {
            Some(before) if is_comment => above = before,
            _ => return Some(above.len() as u32),
        }
    }
}
