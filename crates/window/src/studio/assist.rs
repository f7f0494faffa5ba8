//! Help with the words: completion, what the pointer is on, and the list of a role's.

use std::ops::Range;

use egui::text_edit::TextEditOutput;
use egui::{Area, Button, Frame, Id, Key, Modifiers, Order, RichText, ScrollArea, Ui, vec2};
use popwizz_arcade::play::step;
use popwizz_arcade::studio::{complete, snippet, words};
use popwizz_gal::{Class, Diagnostic, Place, Word, word_at};
use popwizz_pacman::Role;
use popwizz_text::{Language, gal, m, t};

use super::{colours, editor};
use crate::theme;
use crate::widgets::hotspot;

/// The most completions on show at once.
const SHOWN: usize = 7;

fn meaning(word: Word, language: Language) -> String {
    gal::meaning(word, language).replace('`', "")
}

/// The list under the cursor. Enter takes its entry only once an arrow has chosen one, so that it
/// never gets in the way of typing.
#[derive(Default)]
pub struct Completer {
    /// What has been typed of the word.
    typed: Range<usize>,
    offered: Vec<(String, Option<Word>)>,
    selected: Option<usize>,
    is_asked: bool,
    is_clicked: bool,
}

impl Completer {
    pub fn is_open(&self) -> bool {
        !self.offered.is_empty()
    }

    /// Takes its keys before the editor sees them. Gives what was chosen, and what it replaces.
    pub fn take(&mut self, ui: &Ui) -> Option<(Range<usize>, String)> {
        let key = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        self.is_asked = key(Modifiers::CTRL, Key::Space);
        if self.is_asked {
            ui.input_mut(|input| {
                input.events.retain(|event| *event != egui::Event::Text(" ".into()))
            });
        }
        let key = |wanted| !self.offered.is_empty() && key(Modifiers::NONE, wanted);
        let by = isize::from(key(Key::ArrowDown)) - isize::from(key(Key::ArrowUp));
        let chooses =
            self.is_clicked || key(Key::Tab) || self.selected.is_some() && key(Key::Enter);
        let closes = chooses || key(Key::Escape);
        if by != 0 {
            self.selected = Some(step(self.selected.unwrap_or(0), by, self.offered.len()));
        }
        let Self { typed, mut offered, selected, .. } = closes.then(|| std::mem::take(self))?;
        chooses.then(|| (typed, offered.swap_remove(selected.unwrap_or(0)).0))
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        field: &TextEditOutput,
        text: &str,
        role: Role,
        language: Language,
    ) {
        let cursor = field.state.cursor.char_range().and_then(|range| range.single());
        let cursor = cursor.map(|cursor| editor::offset(text, cursor));
        let has_typed = ui
            .input(|input| input.events.iter().any(|event| matches!(event, egui::Event::Text(_))));
        let is_wanted = self.is_asked || field.response.changed() && (has_typed || self.is_open());
        // A click on the list takes the focus from the editor before it lands.
        let is_left = !field.response.has_focus()
            && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        match cursor {
            Some(cursor) if is_wanted => {
                let (typed, offered) = complete(text, cursor, role, self.is_asked);
                let offered =
                    offered.into_iter().map(|entry| (entry.text.to_owned(), entry.word)).collect();
                *self = Self {
                    typed,
                    offered,
                    selected: self.is_asked.then_some(0),
                    ..Self::default()
                };
            }
            _ if cursor != Some(self.typed.end) || is_left => *self = Self::default(),
            _ => {}
        }
        if self.is_open() {
            let start = field.galley.pos_from_cursor(editor::cursor(text, self.typed.start));
            let area = Area::new(Id::unique("completions")).order(Order::Foreground);
            let area =
                area.fixed_pos(field.galley_pos + start.left_bottom().to_vec2() + vec2(-8.0, 2.0));
            area.show(ui.ctx(), |ui| {
                Frame::popup(ui.style()).show(ui, |ui| self.list(ui, language))
            });
        }
    }

    fn list(&mut self, ui: &mut Ui, language: Language) {
        ui.set_width(280.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        let selected = self.selected.unwrap_or(0);
        let shown =
            self.offered.iter().enumerate().skip(selected.saturating_sub(SHOWN - 1)).take(SHOWN);
        for (index, (text, _)) in shown {
            let (row, _) = ui.allocate_exact_size(vec2(280.0, 17.0), egui::Sense::hover());
            let response = hotspot(ui, row, index, &t!(language, "studio-complete", word = text));
            if index == selected || response.hovered() {
                ui.painter().rect_filled(row, 3.0, ui.visuals().selection.bg_fill);
            }
            let start = row.left_center() + vec2(2.0, 0.0);
            ui.painter_at(row).text(
                start,
                egui::Align2::LEFT_CENTER,
                text,
                theme::mono(12.5),
                theme::TEXT,
            );
            if response.clicked() {
                (self.selected, self.is_clicked) = (Some(index), true);
            }
        }
        let about = self.offered[selected].1.map(|word| meaning(word, language));
        for note in about.into_iter().chain([t!(language, "studio-complete-keys")]) {
            ui.label(RichText::new(note).small().color(theme::DIM));
        }
    }
}

/// Says what is wrong with the text under the pointer, and what it means.
pub fn hover(field: &TextEditOutput, text: &str, diagnostics: &[Diagnostic], language: Language) {
    let Some(pointer) = field.response.hover_pos().map(|pointer| pointer - field.galley_pos) else {
        return;
    };
    let cursor = field.galley.cursor_from_pos(pointer);
    if field.galley.pos_from_cursor(cursor).distance_to_pos(pointer.to_pos2()) > 6.0 {
        return;
    }
    let offset = editor::offset(text, cursor) as u32;
    let problem =
        diagnostics.iter().find(|found| (found.span.start..=found.span.end).contains(&offset));
    let problem = problem
        .map(|found| format!("{} — {}", gal::message(found, language), gal::hint(found, language)));
    let lines: Vec<_> = problem
        .into_iter()
        .chain(word_at(text, offset).map(|(_, word)| meaning(word, language)))
        .collect();
    if !lines.is_empty() {
        egui::Response::clone(&field.response).on_hover_text_at_pointer(lines.join("\n"));
    }
}

/// The words that mean something for a role. Gives the text of the one that was clicked.
pub fn reference(ui: &mut Ui, role: Role, language: Language) -> Option<String> {
    let is_category = |&(_, word): &(&str, Word)| matches!(word, Word::Category(_));
    let (categories, directions) = words(role, Place::Argument).into_iter().partition(is_category);
    let groups = [
        (m!("words-conditions"), Class::Condition, words(role, Place::Condition)),
        (m!("words-actions"), Class::Action, words(role, Place::Action)),
        (m!("words-directions"), Class::Direction, directions),
        (m!("words-categories"), Class::Category, categories),
        (m!("words-keys"), Class::Key, words(role, Place::Key)),
    ];
    let (mut chosen, mut about) = (None, None);
    let list = ScrollArea::vertical().auto_shrink(false);
    list.show(ui, |ui| {
        Frame::new().inner_margin(6).show(ui, |ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
                (vec2(4.0, 3.0), vec2(6.0, 2.0));
            for (heading, class, words) in
                groups.into_iter().filter(|(.., words)| !words.is_empty())
            {
                ui.horizontal_wrapped(|ui| {
                    ui.label(RichText::new(t!(language, heading)).small().color(theme::DIM));
                    for (spelling, word) in words {
                        let button = ui.add(Button::new(
                            RichText::new(spelling).monospace().color(colours::of_class(class)),
                        ));
                        about = about.or((button.hovered() || button.has_focus()).then_some(word));
                        if button.clicked() {
                            chosen = Some(snippet(spelling, word));
                        }
                    }
                });
            }
            let about =
                about.map_or_else(|| t!(language, "words-advice"), |word| meaning(word, language));
            ui.label(RichText::new(about).small());
        })
    });
    chosen
}
