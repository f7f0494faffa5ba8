//! The source, with a margin of counts and breakpoints.

use std::ops::Range;
use std::rc::Rc;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{
    Align, Event, EventFilter, Frame, Id, Key, Margin, ScrollArea, TextBuffer, TextEdit, Ui, vec2,
};
use popwizz_arcade::studio::{Insight, Spot};
use popwizz_arcade::{Document, DocumentId};
use popwizz_gal::{Diagnostic, Fix, Lines, Severity, Span, TransitionId};
use popwizz_pacman::Role;
use popwizz_text::{Language, t};

use super::{assist, colours};
use crate::widgets::{Gutter, hotspot, name_field, pressed};
use crate::{form, theme};

/// Laying out more than this, on every frame, would make the window crawl.
const LARGEST_TEXT: usize = 256 << 10;

#[derive(Default)]
pub struct Editor {
    /// What to put in at the cursor.
    pub insertion: Option<String>,
    /// A quick fix to make.
    pub fix: Option<Fix>,
    /// Whether the margin has counts and breakpoints.
    pub has_counts: bool,
    completer: assist::Completer,
    /// Whether the user has done more here than pass through with Tab, which then indents.
    is_entered: bool,
    checked: Option<(String, Role, Rc<[Diagnostic]>)>,
    /// The text as the last frame left it.
    shown: Option<(DocumentId, String)>,
    /// The automaton and the transition that were last scrolled to.
    followed: Option<((DocumentId, usize), Option<TransitionId>)>,
}

/// A place between two characters, in bytes.
pub fn offset(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.0).map_or(text.len(), |(offset, _)| offset)
}

pub fn cursor(text: &str, offset: usize) -> CCursor {
    CCursor::new(text[..offset].chars().count())
}

impl Editor {
    /// The errors, then the warnings, of a text.
    pub fn diagnostics(&mut self, text: &str, role: Role) -> Rc<[Diagnostic]> {
        self.checked.take_if(|(checked, checked_as, _)| checked != text || *checked_as != role);
        let check = || {
            let mut found = role.check(text);
            found.sort_by_key(Diagnostic::severity);
            (text.to_owned(), role, found.into())
        };
        Rc::clone(&self.checked.get_or_insert_with(check).2)
    }

    /// Gives the breakpoint that the user sets or clears.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        (id, document): (DocumentId, &mut Document),
        insight: Option<&Insight>,
        role: Role,
        language: Language,
    ) -> Option<Spot> {
        let (room, field) = (ui.max_rect(), field(id));
        let (width, size) = (
            if !self.has_counts {
                50
            } else if form::is_compact(ui) {
                92
            } else {
                84
            },
            if form::is_compact(ui) || !self.has_counts { 14.0 } else { 12.5 },
        );
        ui.painter().rect_filled(room, 6.0, theme::NIGHT);
        if document.text().len() > LARGEST_TEXT {
            ui.weak(t!(language, "studio-too-large", kibibytes = LARGEST_TEXT >> 10));
            return None;
        }
        if let Some((_, old)) = self.shown.take().filter(|it| it.0 == id && it.1 != document.text())
        {
            move_to_change(ui, field, &old, document.text());
        }
        let is_assisted = self.take_help(ui, field, document, role);
        let (before, mut text) = (document.text().to_owned(), document.text().to_owned());
        let insight =
            insight.filter(|insight| insight.script.source().text.lines().eq(before.lines()));
        let marks = insight.map(|insight| {
            colours::without_returns(
                colours::decision_marks(insight),
                &insight.script.source().text,
            )
        });
        let diagnostics = self.diagnostics(&before, role);
        let underlines: Vec<_> = diagnostics
            .iter()
            .rev()
            .map(|found| (found.span, colours::of_severity(found.severity())))
            .collect();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            let marks = marks.as_deref().filter(|_| text.as_str() == before).unwrap_or_default();
            ui.painter().layout_job(colours::styled(text.as_str(), marks, &underlines, size))
        };
        // A scroll that is asked for while another is animated overshoots.
        let area = ScrollArea::both().id_salt(id).animated(false).auto_shrink(false);
        let page = area.show(ui, |ui| {
            let editor =
                TextEdit::multiline(&mut text).code_editor().id(field).event_filter(self.keys());
            let editor =
                editor.frame(Frame::new().inner_margin(Margin { left: width, ..Margin::same(6) }));
            let editor = editor.layouter(&mut layouter).desired_width(f32::INFINITY);
            let output = editor.min_size(room.size() - vec2(4.0, 4.0)).show(ui);
            name_field(ui, field, t!(language, "studio-source"));
            if output.response.changed() {
                document.edit(&text);
            }
            let is_called = pressed(ui, Key::F2) || is_assisted;
            if is_called {
                output.response.request_focus();
            }
            self.is_entered = ui.memory(|memory| memory.has_focus(field))
                && (self.is_entered || is_called || ui.input(has_more_than_tab));
            if let Some(range) = output.state.cursor.char_range().filter(|_| is_assisted) {
                let caret = output.galley.pos_from_cursor(range.primary);
                ui.scroll_to_rect(caret.translate(output.galley_pos.to_vec2()), None);
            }
            self.completer.show(ui, &output, &text, role, language);
            ui.memory_mut(|memory| memory.set_focus_lock_filter(field, self.keys()));
            if text == before && !self.completer.is_open() {
                assist::hover(&output, &text, &diagnostics, language);
            }
            let (gutter, lines) =
                (Gutter { ui, editor: &output, width: width.into() }, Lines::new(&before));
            let errors = diagnostics.iter().filter(|found| found.severity() == Severity::Error);
            let faulty: Vec<_> = errors.map(|error| lines.position(error.span.start).0).collect();
            gutter.numbers(|line| faulty.contains(&line));
            let insight = insight.filter(|_| text == before)?;
            let lines = Lines::new(&insight.script.source().text);
            self.follow(&gutter, id, insight, |span| lines.position(span.start).0);
            self.has_counts
                .then(|| margin(&gutter, insight, |span| lines.position(span.start).0, language))?
        });
        self.shown = Some((id, document.text().to_owned()));
        page.inner
    }

    /// The keys that stay in the editor. Escape leaves it, unless it has a list to close.
    fn keys(&self) -> EventFilter {
        let (tab, escape) = (self.is_entered, self.completer.is_open());
        EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, escape }
    }

    /// Puts in a completion, a word of the reference or a quick fix. Gives whether there was one.
    fn take_help(&mut self, ui: &Ui, field: Id, document: &mut Document, role: Role) -> bool {
        let (text, mut state) =
            (document.text(), TextEdit::load_state(ui.ctx(), field).unwrap_or_default());
        let selection = state
            .cursor
            .char_range()
            .map(|range| range.sorted_cursors().map(|end| offset(text, end)));
        let [start, end] = selection.unwrap_or([text.len(); 2]);
        if pressed(ui, Key::F4) {
            let fixes = self.diagnostics(text, role);
            let fixes = fixes.iter().filter_map(|found| found.fix.clone());
            self.fix = fixes.min_by_key(|fix| fix.span.start.abs_diff(start as u32));
        }
        let inserted = self.insertion.take().map(|word| {
            let gap = |beside: Option<char>| {
                if beside.is_some_and(char::is_alphanumeric) { " " } else { "" }
            };
            (
                start..end,
                format!(
                    "{}{word}{}",
                    gap(text[..start].chars().last()),
                    gap(text[end..].chars().next())
                ),
            )
        });
        let fixed = self.fix.take().map(|fix| (fix.span.range(), fix.replacement));
        let change: Option<(Range<usize>, String)> = self.completer.take(ui).or(inserted).or(fixed);
        let Some((range, new)) = change.filter(|(range, _)| text.get(range.clone()).is_some())
        else {
            return false;
        };
        let mut text = text.to_owned();
        text.replace_range(range.clone(), &new);
        state
            .cursor
            .set_char_range(Some(CCursorRange::one(cursor(&text, range.start + new.len()))));
        state.store(ui.ctx(), field);
        document.edit(&text);
        true
    }

    /// Scrolls to the automaton when it changes, and to each new transition, unless the user is typing.
    fn follow(
        &mut self,
        gutter: &Gutter,
        id: DocumentId,
        insight: &Insight,
        line_of: impl Fn(Span) -> usize,
    ) {
        let (automaton, taken) =
            (insight.script.automaton(), insight.thought.and_then(|thought| thought.taken()));
        let script = (id, insight.script.index());
        let (line, align) = match (self.followed.replace((script, taken)), taken) {
            _ if gutter.editor.response.has_focus() || gutter.ui.ui_contains_pointer() => return,
            (Some((known, before)), Some(transition)) if known == script && before != taken => {
                (line_of(automaton.transitions()[transition.index()].span), None)
            }
            (Some((known, _)), _) if known == script => return,
            _ if script.1 == 0 => (1, Some(Align::TOP)),
            _ => (line_of(automaton.span()), Some(Align::TOP)),
        };
        gutter.ui.scroll_to_rect(gutter.beside(line), align);
    }
}

pub fn field(document: DocumentId) -> Id {
    Id::unique(("source", document))
}

/// Puts the cursor at the end of what an undo, a gesture or another program has changed.
fn move_to_change(ui: &Ui, field: Id, old: &str, new: &str) {
    let same_start = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
    let room = old.chars().count().min(new.chars().count()) - same_start;
    let ends = old.chars().rev().zip(new.chars().rev()).take(room);
    let end = new.chars().count() - ends.take_while(|(old, new)| old == new).count();
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(end))));
    state.store(ui.ctx(), field);
}

fn has_more_than_tab(input: &egui::InputState) -> bool {
    input.events.iter().any(|event| match event {
        Event::Key { key: Key::Tab | Key::ShiftLeft | Key::ShiftRight, .. } => false,
        _ => matches!(event, Event::Key { .. } | Event::Text(_) | Event::PointerButton { .. }),
    })
}

fn cursor_line(editor: &TextEditOutput) -> Option<usize> {
    editor.cursor_range.map(|range| editor.galley.layout_from_cursor(range.primary).row + 1)
}

/// The first state or transition of each line has the line's margin.
fn margin(
    gutter: &Gutter,
    insight: &Insight,
    line_of: impl Fn(Span) -> usize,
    language: Language,
) -> Option<Spot> {
    let (ui, automaton) = (gutter.ui, insight.script.automaton());
    let transitions =
        automaton.transitions().iter().map(|way| (line_of(way.span), Spot::Transition(way.id)));
    let states = automaton.states().iter().filter(|state| state.defined);
    let mut owners: Vec<_> = transitions
        .chain(states.map(|state| (line_of(state.span), Spot::State(state.id))))
        .collect();
    owners.sort_by_key(|&(line, _)| line);
    owners.dedup_by_key(|&mut (line, _)| line);
    let (keyed_line, mut toggled) =
        (cursor_line(gutter.editor).filter(|_| pressed(ui, Key::F9)), None);
    for (line, spot) in
        owners.into_iter().filter(|&(line, _)| ui.is_rect_visible(gutter.beside(line)))
    {
        let is_set = insight.breakpoints.contains(&spot);
        let mut label = match is_set {
            true => t!(language, "studio-breaks-at", line = line),
            false => t!(language, "studio-break-at", line = line),
        };
        if let Spot::Transition(transition) = spot {
            let count = insight.count(transition);
            let text =
                if count < 100_000 { count.to_string() } else { format!("{}k", count / 1000) };
            gutter.write(
                line,
                gutter.width - 8.0,
                text,
                if count == 0 { theme::WARNING } else { theme::GOOD },
            );
            label = format!("{} {label}", t!(language, "studio-fired", count = count));
        }
        let response = hotspot(ui, gutter.beside(line), line, &label).on_hover_text(label);
        toggled = toggled.or((response.clicked() || keyed_line == Some(line)).then_some(spot));
        if is_set || response.hovered() {
            let colour = theme::BAD.gamma_multiply(if is_set { 1.0 } else { 0.4 });
            ui.painter().circle_filled(
                gutter.beside(line).left_center() + vec2(9.0, 0.0),
                4.5,
                colour,
            );
        }
    }
    toggled
}
