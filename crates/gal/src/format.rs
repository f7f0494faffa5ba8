//! The formatter. It moves white space only, so the meaning and the dialect cannot change.

use crate::syntax::lexer::{Kind, Token, tokens};
use crate::syntax::{Tree, line_ends, parse};
use crate::{Diagnostic, Limit, MAX_SOURCE_BYTES, Problem, Span};

/// A cell wider than this does not push its column out for the other transitions.
const WIDEST_CELL: usize = 64;
/// A transition wider than this keeps the line breaks that its author gave it.
const WIDEST_LINE: usize = 100;

/// The source with one transition a line, in aligned columns. Comments, line ends and a byte-order
/// mark are kept, and nothing but white space changes.
///
/// ```
/// let tidy = popwizz_gal::format("Bot(Go){*(Go):|Cell(F,V)?Move:(Go)|True?Turn(L):(Go)}").unwrap();
/// assert_eq!(tidy, "\
/// Bot(Go){
/// * (Go):
/// | Cell(F, V) ? Move    :(Go)
/// | True       ? Turn(L) :(Go)
/// }
/// ");
/// ```
///
/// # Errors
/// The source's errors, or the size limit if the result would be past it.
pub fn format(source: &str) -> Result<String, Vec<Diagnostic>> {
    let tree = parse(source);
    if !tree.errors.is_empty() {
        return Err(tree.errors);
    }
    let mut page = Page { source, line_end: usual_line_end(source), lines: Vec::new() };
    let all: Vec<_> = tokens(source).filter(|token| token.kind != Kind::OddSpace).collect();
    let mut rest = &all[..];
    let mut previous_end = None;
    let mut units = units(&tree).peekable();
    while let Some(first) = rest.first() {
        let breaks = previous_end.map(|end| line_ends(&source[end..first.span.start as usize]));
        let length = match units.next_if(|&(start, _)| start == first.span.start) {
            Some((_, unit)) => {
                let next = units.peek().map_or(u32::MAX, |&(start, _)| start);
                let mut own = rest.iter().take_while(|token| token.span.start < next).count();
                while rest[own - 1].kind == Kind::Comment {
                    own -= 1;
                }
                page.code(unit, &rest[..own], breaks);
                own
            }
            None => {
                page.comment(first.span, breaks);
                1
            }
        };
        previous_end = Some(rest[length - 1].span.end as usize);
        rest = &rest[length..];
    }
    let formatted = page.print();
    if formatted.len() > MAX_SOURCE_BYTES {
        return Err(vec![Diagnostic::new(source, Span::default(), Problem::Limit(Limit::Size))]);
    }
    Ok(formatted)
}

/// A condition or some actions on one line, without comments.
pub(crate) fn one_line(text: &str) -> String {
    let mut line = String::new();
    let mut previous = None;
    for token in tokens(text).filter(|token| !token.kind.is_trivia()) {
        if previous.replace(token).is_some_and(|before| spaced(before, token, Unit::Rule, text)) {
            line.push(' ');
        }
        line += token.span.text(text);
    }
    line
}

/// What starts a line.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Header,
    Block,
    Rule,
    Close,
    Comment,
}

/// Where each unit of code starts, in order.
fn units<'a>(tree: &'a Tree) -> impl Iterator<Item = (u32, Unit)> + 'a {
    tree.automata.iter().flat_map(|automaton| {
        let blocks = tree.blocks_of(automaton).iter().flat_map(|block| {
            let rules = tree.rules_of(block).iter().map(|rule| (rule.span.start, Unit::Rule));
            [(block.span.start, Unit::Block)].into_iter().chain(rules)
        });
        let (header, close) = (automaton.span.start, automaton.span.end - 1);
        [(header, Unit::Header)].into_iter().chain(blocks).chain([(close, Unit::Close)])
    })
}

/// The line end that a text has most of: LF, CRLF or CR.
pub fn usual_line_end(source: &str) -> &'static str {
    let [lf, crlf, cr] = ["\n", "\r\n", "\r"].map(|end| source.matches(end).count());
    let counts = [(cr - crlf, "\r"), (crlf, "\r\n"), (lf - crlf, "\n")];
    counts.into_iter().max_by_key(|&(count, _)| count).map_or("\n", |(_, end)| end)
}

pub(crate) fn is_line_comment(token: Token, source: &str) -> bool {
    token.kind == Kind::Comment && !token.span.text(source).starts_with("/*")
}

/// Whether a space goes between two tokens of one unit.
fn spaced(before: Token, after: Token, unit: Unit, source: &str) -> bool {
    use Kind::*;
    match (before.kind, after.kind) {
        (Comment, _) | (_, Comment) => true,
        (_, Colon) => unit == Unit::Rule,
        (Open | Bang | Colon | Plus | Minus, _) => false,
        (_, Close | Comma | Percent | Degree | OpenBrace) => false,
        (Word, Open)
            if unit == Unit::Rule && before.span.text(source).eq_ignore_ascii_case("not") =>
        {
            before.span.end < after.span.start
        }
        (Word | Digits, Open) => false,
        _ => true,
    }
}

fn width(text: &str) -> usize {
    text.chars().count()
}

struct Line {
    unit: Unit,
    blank_before: bool,
    /// For a transition on one line: condition, actions and target. Otherwise only the first.
    cells: [String; 3],
    comment: String,
}

struct Page<'a> {
    source: &'a str,
    line_end: &'static str,
    lines: Vec<Line>,
}

impl Page<'_> {
    /// `breaks` counts the line ends since the last token, if there is one.
    fn push(&mut self, unit: Unit, cells: [String; 3], breaks: Option<usize>) {
        let blank_before = match self.lines.last().map(|line| line.unit) {
            Some(Unit::Close) => true,
            _ => unit != Unit::Close && breaks.is_some_and(|breaks| breaks > 1),
        };
        self.lines.push(Line { unit, blank_before, cells, comment: String::new() });
    }

    fn text(&self, span: Span) -> &str {
        span.text(self.source).trim_end_matches([' ', '\t'])
    }

    fn comment(&mut self, span: Span, breaks: Option<usize>) {
        let text = self.text(span).to_owned();
        match self.lines.last_mut() {
            Some(line) if breaks == Some(0) => {
                line.comment += if line.comment.is_empty() { "" } else { " " };
                line.comment += &text;
            }
            _ => self.push(Unit::Comment, [text, String::new(), String::new()], breaks),
        }
    }

    fn code(&mut self, unit: Unit, tokens: &[Token], breaks: Option<usize>) {
        let mut cells = self.cells(unit, tokens, false);
        let too_wide = cells.iter().map(|cell| width(cell) + 1).sum::<usize>() > WIDEST_LINE;
        let breaks_between = |pair: &[Token]| line_ends(self.gap(pair[0], pair[1])) > 0;
        if tokens.iter().any(|&token| is_line_comment(token, self.source))
            || too_wide && tokens.windows(2).any(breaks_between)
        {
            cells = self.cells(unit, tokens, true);
        }
        self.push(unit, cells, breaks);
    }

    fn gap(&self, before: Token, after: Token) -> &str {
        Span { start: before.span.end, end: after.span.start }.text(self.source)
    }

    fn cells(&self, unit: Unit, tokens: &[Token], keep_breaks: bool) -> [String; 3] {
        let mut cells = <[String; 3]>::default();
        let mut column = 0;
        if unit == Unit::Rule && tokens[0].kind != Kind::Bar {
            cells[0] += "  ";
        }
        cells[0] += self.text(tokens[0].span);
        for pair in tokens.windows(2) {
            let (before, token) = (pair[0], pair[1]);
            match token.kind {
                Kind::Question if !keep_breaks => column = 1,
                Kind::Colon if unit == Unit::Rule && !keep_breaks => column = 2,
                _ if keep_breaks && line_ends(self.gap(before, token)) > 0 => {
                    cells[column].extend([self.line_end, "    "]);
                }
                _ if spaced(before, token, unit, self.source) => cells[column].push(' '),
                _ => {}
            }
            cells[column] += self.text(token.span);
        }
        cells
    }

    fn print(&self) -> String {
        let mut out =
            String::from(if self.source.starts_with('\u{feff}') { "\u{feff}" } else { "" });
        // Columns line up within a block.
        for block in self.lines.chunk_by(|_, next| matches!(next.unit, Unit::Rule | Unit::Comment))
        {
            let rules = || block.iter().filter(|line| !line.cells[2].is_empty());
            let widths = [0, 1, 2].map(|column| {
                let widths = rules().map(|line| width(&line.cells[column]));
                widths.filter(|&width| width <= WIDEST_CELL).max().unwrap_or(0)
            });
            for line in block {
                if line.blank_before {
                    out += self.line_end;
                }
                let widths = if line.cells[2].is_empty() { [0; 3] } else { widths };
                for (cell, column_width) in line.cells.iter().zip(widths) {
                    out += cell;
                    if column_width > 0 || !cell.is_empty() {
                        out.extend(std::iter::repeat_n(
                            ' ',
                            column_width.saturating_sub(width(cell)) + 1,
                        ));
                    }
                }
                out += &line.comment;
                out.truncate(out.trim_end_matches(' ').len());
                out += self.line_end;
            }
        }
        out
    }
}
