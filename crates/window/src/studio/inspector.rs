//! The right half: the selected actor, its graph or its role's words, the source and its problems.

use egui::{
    Align, ComboBox, CursorIcon, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2,
};
use popwizz_arcade::Arcade;
use popwizz_arcade::studio::Tool;
use popwizz_pacman::ActorId;
use popwizz_text::{Language, pacman, t};

use super::building::Half;
use super::{StudioScreen, Tab, assist};
use crate::{form, theme, widgets};

const PROBLEMS_HEIGHT: f32 = 72.0;
const PICKER_HEIGHT: f32 = 370.0;

/// Each part has its own rectangle, so that what comes and goes in one never moves another.
fn within<R>(ui: &mut Ui, name: &str, rect: Rect, show: impl FnOnce(&mut Ui) -> R) -> R {
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    part.shrink_clip_rect(rect.expand(2.0));
    show(&mut part)
}

impl StudioScreen {
    pub(super) fn inspector(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        self.upper_bars(ui, arcade, language);
        let (room, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let most = if self.building.is_picking() {
            (1.0 - PICKER_HEIGHT / room.height()).max(0.2)
        } else {
            1.0
        };
        let (upper, lower) = room.split_top_bottom_at_fraction(self.split.min(most));
        let handle =
            Rect::from_center_size(upper.center_bottom() + vec2(0.0, 3.0), vec2(room.width(), 7.0));
        let handle = ui.interact(handle, ui.scope_id().with("split"), Sense::DRAG);
        if let Some(pointer) =
            handle.on_hover_cursor(CursorIcon::ResizeVertical).interact_pointer_pos()
        {
            self.split = ((pointer.y - room.top()) / room.height()).clamp(0.1, 0.7);
        }
        within(ui, "upper", upper, |ui| match self.shows_words {
            true => self.words(ui, arcade, language),
            false => self.graph(ui, arcade, language),
        });
        within(ui, "lower", lower.with_min_y(lower.top() + 6.0), |ui| {
            match self.building.is_picking() {
                true => self.picker(ui, Half::Both, arcade, language),
                false => self.text(ui, arcade, language),
            }
        });
    }

    /// On a phone: the graph, or the part of it that is open, or the text.
    pub(super) fn tab_of_automaton(
        &mut self,
        ui: &mut Ui,
        arcade: &mut Arcade,
        language: Language,
    ) {
        let (room, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        match self.tab {
            Tab::Text => {
                let (upper, lower) = room.split_top_bottom_at_fraction(if self.shows_words {
                    self.split
                } else {
                    0.0
                });
                if self.shows_words {
                    within(ui, "upper", upper, |ui| self.words(ui, arcade, language));
                }
                within(ui, "lower", lower, |ui| self.text(ui, arcade, language));
            }
            _ if self.building.is_picking() => {
                within(ui, "picker", room, |ui| self.picker(ui, Half::Both, arcade, language))
            }
            _ => within(ui, "graph", room, |ui| {
                self.upper_bars(ui, arcade, language);
                within(ui, "upper", ui.available_rect_before_wrap(), |ui| {
                    self.graph(ui, arcade, language)
                });
            }),
        }
    }

    fn upper_bars(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let is_cramped = form::is_compact(ui) && self.studio.attempt().is_some();
        if self.studio.tools().has(Tool::Files) && !is_cramped {
            let (bar, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), ui.spacing().interact_size.y.max(26.0)),
                Sense::hover(),
            );
            within(ui, "actor", bar, |ui| self.actor_bar(ui, arcade, language));
        }
        ui.horizontal_wrapped(|ui| self.building_bar(ui, arcade, language));
    }

    fn words(&mut self, ui: &mut Ui, arcade: &Arcade, language: Language) {
        ui.painter().rect_filled(ui.max_rect(), 6.0, theme::NIGHT);
        self.editor.insertion = assist::reference(ui, self.studio.role(arcade), language);
    }

    /// The file's buttons, its source and its problems.
    fn text(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        self.file_bar(ui, arcade, language);
        let room = ui.available_rect_before_wrap();
        let (source, problems) =
            room.split_top_bottom_at_y(room.bottom() - PROBLEMS_HEIGHT.min(room.height() * 0.3));
        let (id, role, insight) =
            (self.studio.document(), self.studio.role(arcade), self.studio.insight());
        self.editor.has_counts = self.studio.tools().has(Tool::Breakpoints);
        let toggled = within(ui, "source", source, |ui| {
            self.editor.show(ui, (id, &mut arcade.documents[id]), insight.as_ref(), role, language)
        });
        if let Some(spot) = toggled {
            self.studio.toggle_breakpoint(spot);
        }
        within(ui, "problems", problems.with_min_y(problems.top() + 4.0), |ui| {
            self.problems(ui, arcade, language)
        });
    }

    pub(super) fn words_button(&mut self, ui: &mut Ui, language: Language) {
        ui.toggle_value(&mut self.shows_words, t!(language, "studio-words")).on_hover_text("F1");
    }

    fn actor_bar(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !form::is_compact(ui) {
                self.words_button(ui, language);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                self.actor(ui, arcade, language)
            });
        });
    }

    fn actor(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let (game, selected, mut chosen) = (self.studio.game(), self.studio.selected(), None);
        let label = |id: ActorId| {
            let running = game
                .actor(id)
                .map(|actor| format!(" · {}", game.setup().script(actor.script).name()));
            pacman::actor_name(id, language) + &running.unwrap_or_default()
        };
        let list = ComboBox::from_id_salt("actor").selected_text(label(selected));
        let list = widgets::list(ui, list, 190.0, t!(language, "studio-actor"), |ui| {
            for actor in game.actors() {
                chosen = chosen.or(ui
                    .selectable_label(actor.id == selected, label(actor.id))
                    .clicked()
                    .then_some(actor.id));
            }
        });
        list.on_hover_text(t!(language, "studio-actor"));
        let elsewhere =
            self.studio.document_run_by(selected).filter(|&id| id != self.studio.document());
        if let Some(other) = elsewhere.and_then(|id| arcade.documents.get(id))
            && ui.small_button(t!(language, "studio-show-file", name = other.title())).clicked()
        {
            chosen = Some(selected);
        }
        let actor = game.actor(selected);
        let idleness = actor
            .filter(|actor| game.is_programmed(actor))
            .and_then(|actor| actor.idleness(game.now()));
        let (text, colour) = match (self.studio.thought(), idleness) {
            _ if actor.is_none() => (t!(language, "studio-absent"), theme::DIM),
            (_, Some((reason, _))) => (
                t!(language, "bar-idle", reason = pacman::idleness(reason, language)),
                theme::WARNING,
            ),
            (Some(thought), _) => (pacman::decision(thought, language), theme::TEXT),
            (None, _) => (t!(language, "studio-undecided"), theme::DIM),
        };
        ui.add(Label::new(RichText::new(text).color(colour)).truncate());
        if let Some(id) = chosen {
            self.studio.select(id, arcade);
        }
    }
}
