//! The automaton as a graph to build by hand, with its state and its last decision lit.

mod arrows;
mod controls;
mod graph;
mod pad;
mod picker;

use egui::{Id, Key, Modifiers, Ui, Vec2};
pub use picker::Half;
use popwizz_arcade::Arcade;
use popwizz_arcade::studio::{Builder, Focus, Tool, Wish};
use popwizz_pacman::Role;
use popwizz_text::{Language, m, t};

use super::StudioScreen;
use crate::draw::{sketch, words};
use crate::{form, widgets};

#[derive(Default)]
pub struct Building {
    pub builder: Builder,
    graph: graph::Graph,
    is_in_words: bool,
    /// Whether the pad has the points of the compass, if the user has said.
    has_compass: Option<bool>,
    /// What was open on the last frame.
    shown: Option<Focus>,
    /// What is to have the keyboard once it is drawn.
    hand: Option<Id>,
    wishes: Vec<Wish>,
}

/// What the graph and the pickers draw from, and where they leave what is asked of them.
struct Bench<'a> {
    builder: &'a Builder,
    role: Role,
    language: Language,
    wishes: &'a mut Vec<Wish>,
}

/// The thing in the graph that opens a part.
fn opener(focus: Focus) -> Id {
    Id::unique(("opener", focus.arrow().ok_or(focus)))
}

impl Building {
    /// Whether something is open to be changed.
    pub fn is_picking(&self) -> bool {
        self.builder.focus().is_some()
    }

    /// Whether a transition or an arrow is being dragged.
    pub fn is_dragging(&self, ui: &Ui) -> bool {
        self.graph.has_something_in_hand() && ui.dragged_id().is_some()
    }
}

impl StudioScreen {
    /// Undo is the document's, so the editor's own must never see its keys.
    pub(super) fn building_keys(&mut self, ui: &Ui) {
        let source = super::editor::field(self.studio.document());
        if !ui.ctx().text_edit_focused() || ui.memory(|it| it.has_focus(source)) {
            let keys = [
                (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, false),
                (Modifiers::COMMAND, Key::Y, false),
                (Modifiers::COMMAND, Key::Z, true),
            ];
            for (modifiers, key, is_back) in keys {
                let presses = ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
                self.building.wishes.extend(vec![Wish::Undo(is_back); presses]);
            }
        }
        if self.building.is_picking() && widgets::pressed(ui, Key::Escape) {
            self.building.wishes.push(Wish::Cancel);
        }
        // The source, which F2 asks for, is behind the picker.
        if ui.input(|input| input.key_pressed(Key::F2)) && self.building.is_picking() {
            self.building.wishes.push(Wish::Open(None));
            self.building.hand = Some(source);
        }
        if widgets::pressed(ui, Key::F3) {
            let first =
                self.building.builder.diagram().map(|it| {
                    if it.arrows.is_empty() { Focus::State(0) } else { Focus::Target(0) }
                });
            (self.building.hand, self.tab, self.shows_words) =
                (first.map(opener), super::Tab::Graph, false);
            self.building.wishes.push(Wish::Open(None));
        }
    }

    /// Grants what this frame has asked for, once nothing is being drawn from the old text.
    pub(super) fn build(&mut self, ui: &Ui, arcade: &mut Arcade) {
        let Building { builder, wishes, shown, hand, has_compass, .. } = &mut self.building;
        if let Some(id) = hand.take() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        for wish in wishes.drain(..) {
            builder.grant(wish, &mut self.studio, arcade);
            ui.ctx().request_repaint();
        }
        let (before, now) = (std::mem::replace(shown, builder.focus()), builder.focus());
        if before != now {
            *has_compass = None;
            // A keyboard follows what it opens and closes. A mouse leaves Space to Run.
            let is_keyed =
                ui.input(|input| !input.keys_down.is_empty() && !input.modifiers.command);
            let is_typing =
                ui.memory(|it| it.has_focus(super::editor::field(self.studio.document())));
            let next =
                now.map(picker::chip_id).or(before.and_then(|it| builder.nearest(it)).map(opener));
            // A finger may not want the phone's keyboard over the graph.
            let is_naming = matches!(now, Some(Focus::State(_))) && !form::has_buttons(ui);
            *hand = next.filter(|_| is_naming || is_keyed && !is_typing);
        }
    }

    /// Undo and redo.
    pub(super) fn history_buttons(&mut self, ui: &mut Ui, arcade: &Arcade, language: Language) {
        for (is_back, label, keys) in
            [(true, m!("build-undo"), "Ctrl+Z"), (false, m!("build-redo"), "Ctrl+Y")]
        {
            let (label, side) = (t!(language, label), if is_back { 9.0 } else { -9.0 });
            let can = arcade.documents[self.studio.document()].can_undo(is_back);
            let button = ui.add_enabled_ui(can, |ui| {
                let button =
                    controls::key(ui, ("history", is_back), controls::square(ui), &label, None);
                sketch::along(
                    ui.painter(),
                    button.rect.center(),
                    [Vec2::X * side, Vec2::Y * 9.0],
                    words::UNDO,
                );
                button
            });
            if button.inner.on_hover_text(format!("{label} ({keys})")).clicked() {
                self.building.wishes.push(Wish::Undo(is_back));
            }
        }
    }

    /// The buttons above the graph.
    pub(super) fn building_bar(&mut self, ui: &mut Ui, arcade: &Arcade, language: Language) {
        self.history_buttons(ui, arcade, language);
        let Building { builder, is_in_words, wishes, .. } = &mut self.building;
        ui.add(egui::Button::new(t!(language, "build-in-words")).selected(*is_in_words))
            .clicked()
            .then(|| *is_in_words ^= true);
        if builder.tools().has(Tool::Transitions) {
            let is_there =
                builder.is_editable() && self.studio.insight().is_some_and(|it| it.state.is_some());
            let button = ui.add_enabled(is_there, egui::Button::new(t!(language, "build-here")));
            wishes.extend(
                button
                    .on_hover_text(t!(language, "build-here-tip"))
                    .clicked()
                    .then_some(Wish::AddForHere),
            );
        }
    }

    pub(super) fn graph(&mut self, ui: &mut Ui, arcade: &Arcade, language: Language) {
        let (studio, Building { builder, graph, wishes, is_in_words, .. }) =
            (&self.studio, &mut self.building);
        let lesson = studio
            .attempt()
            .and_then(|it| it.assignment.lesson)
            .filter(|_| !studio.tools().has(Tool::Sequence));
        let tip = lesson.map(|lesson| match Tool::new_in(lesson).next() {
            Some(Tool::Transitions | Tool::Speed) => m!("build-tip-transitions"),
            Some(Tool::Order) => m!("build-tip-order"),
            _ if studio.tools().has(Tool::States) => m!("build-tip-states"),
            _ => m!("build-tip"),
        });
        let is_broken = arcade.documents[studio.document()].fault().is_some();
        let mut bench = Bench { builder, role: studio.role(arcade), language, wishes };
        let notes = graph::Notes { is_in_words: *is_in_words, is_broken, tip };
        if let Some(spot) = graph.show(ui, &mut bench, studio.insight().as_ref(), notes) {
            self.studio.toggle_breakpoint(spot);
        }
    }

    pub(super) fn picker(&mut self, ui: &mut Ui, half: Half, arcade: &Arcade, language: Language) {
        let Building { builder, wishes, has_compass, .. } = &mut self.building;
        let mut name = std::mem::take(&mut builder.name);
        picker::show(
            ui,
            &mut Bench { builder, role: self.studio.role(arcade), language, wishes },
            half,
            &mut name,
            has_compass,
        );
        builder.name = name;
    }
}
