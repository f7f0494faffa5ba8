//! Diagnostics laid out for a terminal, with the line and a caret.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use popwizz_gal::{Diagnostic, Limit, Lines, Problem, Severity};

use super::{hint, message, note};
use crate::{Language, harmless, t};

/// The most diagnostics shown for one file.
const MOST_SHOWN: usize = 200;
/// The bytes of a long line that are kept on each side of the caret's start.
const CONTEXT: usize = 100;

/// Each diagnostic with its place, its line, a caret and a hint. Errors are never crowded out by
/// warnings, and the output stays small however long the file or its lines.
pub fn render(
    diagnostics: &[Diagnostic],
    path: &str,
    source: &str,
    language: Language,
    colour: bool,
) -> String {
    let mut shown: Vec<_> = diagnostics.iter().collect();
    shown.sort_by_key(|diagnostic| diagnostic.severity());
    shown.truncate(MOST_SHOWN);
    shown.sort_by_key(|diagnostic| diagnostic.span.start);

    let path = &harmless(path).collect::<String>();
    let lines = Lines::new(source);
    let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
    let renderer = renderer.term_width(8 * CONTEXT);
    let one = |diagnostic| renderer.render(&[group(diagnostic, path, source, &lines, language)]);
    let mut reports: Vec<_> = shown.into_iter().map(one).collect();
    if diagnostics.len() > MOST_SHOWN {
        reports.push(t!(language, "gal-more", count = diagnostics.len() - MOST_SHOWN));
    }
    reports.join("\n\n")
}

fn group<'a>(
    diagnostic: &Diagnostic,
    path: &'a str,
    source: &str,
    lines: &Lines,
    language: Language,
) -> Group<'a> {
    let level = match diagnostic.severity() {
        Severity::Error => Level::ERROR.with_name(t!(language, "gal-error")),
        _ => Level::WARNING.with_name(t!(language, "gal-warning")),
    };
    let title =
        level.primary_title(printable(&message(diagnostic, language))).id(diagnostic.code());
    let (line, column) = lines.position(diagnostic.span.start);
    let whole = lines.line(line).unwrap_or_default().range();
    let starts_whole = diagnostic.span.range().start <= whole.start + CONTEXT;
    let (text, caret) = excerpt(source, whole, diagnostic.span.range());
    let snippet =
        Snippet::source(text).line_start(line).annotation(AnnotationKind::Primary.span(caret));
    let origin = Origin::path(path).line(line).char_column(column);
    let group = match diagnostic.problem {
        Problem::Limit(Limit::Size) => title.element(Origin::path(path)),
        _ if starts_whole => title.element(snippet.path(path)),
        // The snippet would count its column from the start of the excerpt.
        _ => title.element(origin).element(snippet),
    };
    let help = Level::HELP.with_name(t!(language, "gal-help"));
    let group = group.element(help.message(printable(&hint(diagnostic, language))));
    group.elements(diagnostic.earlier.map(|earlier| {
        let note = note(diagnostic, lines.position(earlier.start).0, language);
        Level::NOTE.with_name(t!(language, "gal-note")).message(note)
    }))
}

/// The part of a line around a span, and where the span lies in it.
fn excerpt(source: &str, line: Range<usize>, span: Range<usize>) -> (String, Range<usize>) {
    let start = span.start.clamp(line.start, line.end);
    let from = source.floor_char_boundary(start.saturating_sub(CONTEXT)).max(line.start);
    let to = source.floor_char_boundary(start + CONTEXT).min(line.end);
    let end = span.end.clamp(start, to);
    let mut text = String::from(if from > line.start { "…" } else { "" });
    text += &printable(&source[from..start]);
    let caret = text.len();
    text += &printable(&source[start..end]);
    let caret = caret..text.len();
    text += &printable(&source[end..to]);
    text += if to < line.end { "…" } else { "" };
    (text, caret)
}

/// The text, with nothing that a terminal would obey.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}
