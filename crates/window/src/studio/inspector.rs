//! The right half: the selected actor, its graph or its role's words, the source and its problems.

use egui::{
    Align, ComboBox, CursorIcon, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2,
};
use popwizz_arcade::Arcade;
use popwizz_pacman::ActorId;
use popwizz_text::{Language, pacman, t};

use super::{StudioScreen, assist};
use crate::{form, theme, widgets};

const PROBLEMS_HEIGHT: f32 = 72.0;

/// Each part has its own rectangle, so that what comes and goes in one never moves another.
fn within<R>(ui: &mut Ui, name: &str, rect: Rect, show: impl FnOnce(&mut Ui) -> R) -> R {
    let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    part.shrink_clip_rect(rect.expand(2.0));
    show(&mut part)
}

impl StudioScreen {
    pub(super) fn inspector(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let (room, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let bar = ui.spacing().interact_size.y.max(26.0) + 4.0;
        let (actor, rest) = room.split_top_bottom_at_y(room.top() + bar);
        // A phone on its side has no room for the graph.
        let is_low = form::is_compact(ui) && room.width() > room.height();
        let (upper, lower) = rest.split_top_bottom_at_fraction(if is_low && !self.shows_words {
            0.0
        } else {
            self.split
        });
        let (file, lower) = lower.split_top_bottom_at_y(lower.top() + bar + 6.0);
        let (source, problems) = lower.split_top_bottom_at_y(lower.bottom() - PROBLEMS_HEIGHT);
        let handle =
            Rect::from_center_size(upper.center_bottom() + vec2(0.0, 3.0), vec2(room.width(), 7.0));
        let handle = ui.interact(handle, ui.scope_id().with("split"), Sense::DRAG);
        if let Some(pointer) =
            handle.on_hover_cursor(CursorIcon::ResizeVertical).interact_pointer_pos()
        {
            self.split = ((pointer.y - rest.top()) / rest.height()).clamp(0.1, 0.6);
        }

        within(ui, "actor", actor.with_max_y(actor.bottom() - 4.0), |ui| {
            self.actor_bar(ui, arcade, language)
        });
        within(ui, "file", file.with_min_y(file.top() + 6.0), |ui| {
            self.file_bar(ui, arcade, language)
        });
        let (id, role, insight) =
            (self.studio.document(), self.studio.role(arcade), self.studio.insight());
        let document = &mut arcade.documents[id];
        let mut toggled = None;
        within(ui, "upper", upper, |ui| {
            ui.painter().rect_filled(upper, 6.0, theme::NIGHT);
            match &insight {
                Some(insight) if !self.shows_words => {
                    toggled = self.graph.show(ui, insight, language)
                }
                _ => self.editor.insertion = assist::reference(ui, role, language),
            }
        });
        let in_margin = within(ui, "source", source, |ui| {
            self.editor.show(ui, (id, document), insight.as_ref(), role, language)
        });
        if let Some(spot) = toggled.or(in_margin) {
            self.studio.toggle_breakpoint(spot);
        }
        within(ui, "problems", problems.with_min_y(problems.top() + 4.0), |ui| {
            self.problems(ui, arcade, language)
        });
    }

    fn actor_bar(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.toggle_value(&mut self.shows_words, t!(language, "studio-words"))
                .on_hover_text("F1");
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
