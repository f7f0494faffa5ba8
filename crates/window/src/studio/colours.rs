//! The source's colours: its syntax, its problems and the last decision.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, Stroke, TextFormat};
use popwizz_arcade::studio::Insight;
use popwizz_gal::{Class, Severity, Span, highlight};

use crate::theme;

pub fn of_severity(severity: Severity) -> Color32 {
    if severity == Severity::Error { theme::BAD } else { theme::WARNING }
}

#[derive(Clone, Copy, PartialEq, Default)]
struct Style {
    colour: Color32,
    background: Color32,
    underline: Color32,
}

pub fn of_class(class: Class) -> Color32 {
    match class {
        Class::Comment => Color32::from_rgb(128, 140, 176),
        Class::Automaton | Class::State => theme::YELLOW,
        Class::Condition => theme::CYAN,
        Class::Action => Color32::from_rgb(255, 150, 205),
        Class::Direction | Class::Variable => Color32::from_rgb(170, 236, 150),
        Class::Category | Class::Key | Class::Number => Color32::from_rgb(255, 190, 120),
        Class::Unknown => theme::BAD,
        _ => theme::TEXT,
    }
}

/// Spans past the end of the text, as between a key press and the next check, are cut to it.
pub fn styled(
    text: &str,
    backgrounds: &[(Span, Color32)],
    underlines: &[(Span, Color32)],
    size: f32,
) -> LayoutJob {
    let mut styles = vec![Style { colour: theme::TEXT, ..Style::default() }; text.len()];
    let within = |span: Span| {
        (span.start as usize).min(text.len())
            ..(span.end.max(span.start + 1) as usize).min(text.len())
    };
    for (span, class) in highlight(text) {
        styles[within(span)].iter_mut().for_each(|style| style.colour = of_class(class));
    }
    for &(span, colour) in backgrounds {
        styles[within(span)].iter_mut().for_each(|style| style.background = colour);
    }
    for &(span, colour) in underlines {
        styles[within(span)].iter_mut().for_each(|style| style.underline = colour);
    }
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, character) in text.char_indices() {
        match runs.last_mut().filter(|run| styles[run.start] == styles[at]) {
            Some(run) => run.end = at + character.len_utf8(),
            None => runs.push(at..at + character.len_utf8()),
        }
    }
    let mut job = LayoutJob::simple(String::new(), theme::mono(size), theme::TEXT, f32::INFINITY);
    for run in runs {
        let Style { colour, background, underline } = styles[run.start];
        let underline = if underline == Color32::TRANSPARENT {
            Stroke::NONE
        } else {
            Stroke::new(1.5, underline)
        };
        job.append(
            &text[run],
            0.0,
            TextFormat { background, underline, ..TextFormat::simple(theme::mono(size), colour) },
        );
    }
    job
}

/// `condition ? actions`, out of its automaton.
pub fn transition(code: &str) -> LayoutJob {
    const HEAD: &str = "A(A){*(A):";
    let (source, mut job, mut end) =
        (format!("{HEAD}{code}:(A)}}"), LayoutJob::default(), HEAD.len());
    let own = HEAD.len()..HEAD.len() + code.len();
    for (span, class) in
        highlight(&source).into_iter().filter(|it| own.contains(&it.0.range().start))
    {
        let text = &source[std::mem::replace(&mut end, span.range().end)..end];
        job.append(text, 0.0, TextFormat::simple(theme::mono(14.0), of_class(class)));
    }
    job
}

/// The marks of the last decision: true and false conditions, the action taken, and the state.
pub fn decision_marks(insight: &Insight) -> Vec<(Span, Color32)> {
    let (yes, no) = (Color32::from_rgb(20, 104, 56), Color32::from_rgb(112, 30, 44));
    let automaton = insight.script.automaton();
    let state = insight
        .state
        .map(|state| (automaton.states()[state.index()].span, Color32::from_rgb(92, 92, 16)));
    let Some(thought) = insight.thought else { return state.into_iter().collect() };
    let taken = thought.taken().map(|taken| automaton.transitions()[taken.index()].condition);
    let tested = thought.tested.iter().map(|&(span, held)| {
        let mut words = span
            .text(&insight.script.source().text)
            .split(|letter: char| !letter.is_alphanumeric());
        let is_undecided = words.next().is_some_and(|call| !call.eq_ignore_ascii_case("key"))
            && words.any(|word| word == "d")
            && !taken.is_some_and(|taken| taken.range().contains(&(span.start as usize)));
        (
            span,
            if !held {
                no
            } else if is_undecided {
                Color32::from_rgb(122, 78, 12)
            } else {
                yes
            },
        )
    });
    let action = thought.taken().and_then(|taken| automaton.transitions()[taken.index()].actions);
    tested.chain(state).chain(action.map(|span| (span, yes))).collect()
}

/// Spans of a text, in the same text without its carriage returns, which a replay may hold.
pub fn without_returns(mut marks: Vec<(Span, Color32)>, text: &str) -> Vec<(Span, Color32)> {
    let returns: Vec<_> = text.match_indices("\r\n").map(|(at, _)| at as u32).collect();
    let shifted = |offset: u32| offset - returns.partition_point(|&at| at < offset) as u32;
    for (span, _) in &mut marks {
        *span = Span { start: shifted(span.start), end: shifted(span.end) };
    }
    marks
}
