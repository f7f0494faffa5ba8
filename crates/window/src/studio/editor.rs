//! The source: coloured, marked with the last decision, and with a gutter of counts and breakpoints.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, Frame, Galley, Key, Pos2, Rect, ScrollArea, Stroke, TextBuffer,
    TextEdit, TextFormat, Ui, pos2, vec2,
};
use popwizz_gal::{Class, Lines, Severity, Span, highlight};
use popwizz_pacman::Role;
use popwizz_text::{Language, t};

use super::breakpoints::Breakpoint;
use super::document::Document;
use super::inspector::Insight;
use crate::theme;
use crate::widgets::{hotspot, name_field, pressed};

const FONT_SIZE: f32 = 12.5;
const GUTTER: f32 = 84.0;
/// Laying out more than this, on every frame, would make the window crawl.
const LARGEST_TEXT: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq, Default)]
struct Style {
    colour: Color32,
    background: Color32,
    underline: Color32,
}

fn colour(class: Class) -> Color32 {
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
fn styled(
    text: &str,
    backgrounds: &[(Span, Color32)],
    underlines: &[(Span, Color32)],
) -> LayoutJob {
    let mut styles = vec![Style { colour: theme::TEXT, ..Style::default() }; text.len()];
    let within = |span: Span| {
        (span.start as usize).min(text.len())
            ..(span.end.max(span.start + 1) as usize).min(text.len())
    };
    for (span, class) in highlight(text) {
        styles[within(span)].iter_mut().for_each(|style| style.colour = colour(class));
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
    let mut job =
        LayoutJob::simple(String::new(), theme::mono(FONT_SIZE), theme::TEXT, f32::INFINITY);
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
            TextFormat {
                background,
                underline,
                ..TextFormat::simple(theme::mono(FONT_SIZE), colour)
            },
        );
    }
    job
}

/// The marks of the last decision: true and false conditions, the action taken, and the state.
fn decision_marks(insight: &Insight) -> Vec<(Span, Color32)> {
    let (yes, no) = (Color32::from_rgb(20, 104, 56), Color32::from_rgb(112, 30, 44));
    let automaton = insight.automaton();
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

pub fn show(
    ui: &mut Ui,
    document: &mut Document,
    mut insight: Insight,
    role: Role,
    language: Language,
) {
    let room = ui.available_rect_before_wrap();
    ui.painter().rect_filled(room, 6.0, theme::NIGHT);
    if document.text.len() > LARGEST_TEXT {
        ui.weak(t!(language, "studio-too-large", kibibytes = LARGEST_TEXT >> 10));
        return ui.take_available_space();
    }
    let running = &insight.script.source().text;
    let backgrounds = decision_marks(&insight);
    let underline =
        |severity| if severity == Severity::Error { theme::BAD } else { theme::WARNING };
    let underlines: Vec<_> = document
        .diagnostics(role)
        .iter()
        .map(|found| (found.span, underline(found.severity())))
        .collect();
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        let backgrounds = if text.as_str() == running { &backgrounds[..] } else { &[] };
        ui.painter().layout_job(styled(text.as_str(), backgrounds, &underlines))
    };
    ScrollArea::both().id_salt(&document.name).auto_shrink(false).show(ui, |ui| {
        let editor = TextEdit::multiline(&mut document.text)
            .code_editor()
            .id_salt(&document.name)
            .layouter(&mut layouter);
        let margin = egui::Margin { left: GUTTER as i8, ..egui::Margin::same(6) };
        let output = editor
            .frame(Frame::new().inner_margin(margin))
            .desired_width(f32::INFINITY)
            .min_size(room.size() - vec2(4.0, 4.0))
            .show(ui);
        name_field(ui, output.response.id, t!(language, "studio-source"));
        if output.response.changed() {
            document.typed();
        }
        if pressed(ui, Key::F2) {
            output.response.request_focus();
        }
        let gutter = Gutter {
            ui,
            galley: &output.galley,
            origin: output.galley_pos,
            lines: Lines::new(&document.text),
        };
        gutter.numbers();
        if document.text == *running {
            let cursor_line = output
                .cursor_range
                .filter(|_| pressed(ui, Key::F9))
                .map(|range| output.galley.layout_from_cursor(range.primary).row + 1);
            gutter.marks(&mut insight, cursor_line, language);
            gutter.follow(&insight, output.response.has_focus());
        }
    });
}

struct Gutter<'a> {
    ui: &'a Ui,
    galley: &'a Galley,
    origin: Pos2,
    lines: Lines<'a>,
}

impl Gutter<'_> {
    /// The gutter beside a line, numbered from 1.
    fn beside(&self, line: usize) -> Rect {
        let rows = self
            .galley
            .rows
            .get(line - 1)
            .map_or(Rect::NOTHING, |row| row.rect())
            .translate(self.origin.to_vec2());
        Rect::from_x_y_ranges(self.origin.x - GUTTER..=self.origin.x - 4.0, rows.y_range())
    }

    fn line_of(&self, span: Span) -> usize {
        self.lines.position(span.start).0
    }

    fn write(&self, line: usize, from_left: f32, text: String, colour: Color32) {
        let rect = self.beside(line);
        self.ui.painter().text(
            pos2(rect.left() + from_left, rect.center().y),
            Align2::RIGHT_CENTER,
            text,
            theme::mono(11.0),
            colour,
        );
    }

    fn numbers(&self) {
        for line in
            (1..=self.galley.rows.len()).filter(|&line| self.ui.is_rect_visible(self.beside(line)))
        {
            self.write(line, 38.0, line.to_string(), theme::DIM.gamma_multiply(0.6));
        }
    }

    /// The first state or transition of each line has the line's gutter.
    fn marks(&self, insight: &mut Insight, toggled_line: Option<usize>, language: Language) {
        let automaton = insight.script.automaton();
        let transitions = automaton
            .transitions()
            .iter()
            .map(|transition| (self.line_of(transition.span), Ok(transition.id)));
        let states = automaton
            .states()
            .iter()
            .filter(|state| state.defined)
            .map(|state| (self.line_of(state.span), Err(state.id)));
        let mut owners: Vec<_> = transitions.chain(states).collect();
        owners.sort_by_key(|&(line, _)| line);
        owners.dedup_by_key(|&mut (line, _)| line);
        for (line, owner) in
            owners.into_iter().filter(|&(line, _)| self.ui.is_rect_visible(self.beside(line)))
        {
            let breakpoint: Breakpoint = owner
                .map_or_else(|state| insight.at_state(state), |taken| insight.at_transition(taken));
            let mut label = t!(language, "studio-break-at", line = line);
            if let Ok(transition) = owner {
                let count = insight.count(transition);
                let text =
                    if count < 100_000 { count.to_string() } else { format!("{}k", count / 1000) };
                self.write(
                    line,
                    GUTTER - 8.0,
                    text,
                    if count == 0 { theme::WARNING } else { theme::GOOD },
                );
                label = format!("{} {label}", t!(language, "studio-fired", count = count));
            }
            let response = hotspot(self.ui, self.beside(line), &label).on_hover_text(label);
            if response.clicked() || toggled_line == Some(line) {
                insight.breakpoints.toggle(breakpoint.clone());
            }
            let is_set = insight.breakpoints.has(|| breakpoint);
            if is_set || response.hovered() {
                let colour = theme::BAD.gamma_multiply(if is_set { 1.0 } else { 0.4 });
                self.ui.painter().circle_filled(
                    self.beside(line).left_center() + vec2(9.0, 0.0),
                    4.5,
                    colour,
                );
            }
        }
    }

    /// Scrolls to the automaton when it changes, and to each new transition unless the user is typing.
    fn follow(&self, insight: &Insight, is_typing: bool) {
        let taken = insight.thought.and_then(|thought| thought.taken());
        let id = self.ui.scope_id().with("followed");
        let before = self.ui.data_mut(|data| {
            data.get_temp::<(popwizz_pacman::ScriptId, Option<popwizz_gal::TransitionId>)>(id)
        });
        self.ui.data_mut(|data| data.insert_temp(id, (insight.id, taken)));
        match (before, taken) {
            _ if is_typing => {}
            (Some((script, known)), Some(transition)) if script == insight.id && known != taken => {
                let line = self.line_of(insight.automaton().transitions()[transition.index()].span);
                self.ui.scroll_to_rect(self.beside(line), None);
            }
            (Some((script, _)), _) if script == insight.id => {}
            _ => self.ui.scroll_to_rect(
                self.beside(self.line_of(insight.automaton().span())),
                Some(Align::TOP),
            ),
        }
    }
}
