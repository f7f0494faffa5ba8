//! The list of documents, and the bar of the one on show.

use egui::{Align, ComboBox, Label, Layout, RichText, Ui};
use popwizz_arcade::studio::Tool;
use popwizz_arcade::{Arcade, DocumentId, Purpose};
use popwizz_pacman::Role;
use popwizz_text::{Language, m, pacman, t};

use super::StudioScreen;
use crate::{form, theme, widgets};

/// What would lose typed text, and waits for a yes.
#[derive(Clone, Copy)]
pub enum Doubt {
    Revert,
    Close,
}

fn starred(id: DocumentId, arcade: &Arcade) -> String {
    let star = if arcade.documents[id].is_unsaved() { " *" } else { "" };
    format!("{}{star}", arcade.documents.distinct_title(id))
}

impl StudioScreen {
    pub(super) fn library(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let (shown, mut chosen) = (self.studio.document(), None);
        let list = ComboBox::from_id_salt("documents").selected_text(starred(shown, arcade));
        let list = widgets::list(ui, list, 220.0, t!(language, "studio-documents"), |ui| {
            let (own, builtin) =
                (arcade.documents.own().collect(), arcade.documents.builtin().collect());
            let groups: [(_, Vec<_>); 2] =
                [(m!("studio-own-files"), own), (m!("studio-builtin-files"), builtin)];
            for (heading, documents) in groups.into_iter().filter(|(_, group)| !group.is_empty()) {
                ui.label(RichText::new(t!(language, heading)).small().color(theme::DIM));
                for (id, document) in documents {
                    let entry = ui.selectable_label(id == shown, starred(id, arcade));
                    let entry = entry.on_hover_text(document.path().unwrap_or(document.title()));
                    chosen = chosen.or(entry.clicked().then_some(id));
                }
            }
        });
        list.on_hover_text(t!(language, "studio-documents"));
        if let Some(id) = chosen {
            self.studio.open_document(id, arcade);
        }
        ui.menu_button(t!(language, "studio-new"), |ui| {
            for role in Role::ALL {
                if ui.button(pacman::role(role, language)).clicked() {
                    self.studio.create(role, arcade);
                }
            }
        });
        if ui.button(t!(language, "ring-open")).clicked() {
            arcade.host.pick(Purpose::Edit);
        }
    }

    pub(super) fn file_bar(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let id = self.studio.document();
        let (is_lesson, is_compact) = (self.studio.attempt().is_some(), form::is_compact(ui));
        let bar = |ui: &mut Ui| {
            if is_compact {
                self.history_buttons(ui, arcade, language);
            }
            let document = &arcade.documents[id];
            let title = if is_lesson { document.title().to_owned() } else { starred(id, arcade) };
            if is_lesson {
                if ui.button(t!(language, "lesson-reset")).clicked() && document.is_altered() {
                    self.doubt = Some(Doubt::Revert);
                }
                if !self.studio.tools().has(Tool::Files) {
                    return;
                }
                if ui.button(t!(language, "ring-open")).clicked() {
                    arcade.host.pick(Purpose::Answer(id));
                }
            } else {
                ui.menu_button(t!(language, "studio-more"), |ui| self.more(ui, arcade, language));
                self.minimize_button(ui, arcade, language);
            }
            let document = &mut arcade.documents[id];
            if ui.button(t!(language, "studio-format")).clicked()
                && let Ok(formatted) = popwizz_gal::format(document.text())
            {
                document.replace(&formatted);
            }
            let save =
                if document.path().is_some() { m!("studio-save") } else { m!("studio-save-as") };
            if ui.button(t!(language, save)).on_hover_text("Ctrl+S").clicked() {
                arcade.save(id);
            }
            let document = &arcade.documents[id];
            let mut is_in_use = arcade.lineup().uses(id, None);
            if document.original().is_none() && document.role() != Role::Team {
                let tick = ui
                    .checkbox(&mut is_in_use, RichText::new(t!(language, "studio-in-use")).small());
                if tick.on_hover_text(t!(language, "studio-in-use-tip")).changed() {
                    arcade.set_in_use(id, is_in_use);
                }
            }
            if is_compact {
                return self.words_button(ui, language);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(title).monospace().color(theme::CYAN)).truncate());
            });
        };
        // On a phone's side, a second row would leave no room for the text.
        match is_compact && is_lesson && ui.available_height() > 280.0 {
            true => _ = ui.horizontal_wrapped(bar),
            false => widgets::toolbar(ui, |ui| widgets::at_end(ui, bar)),
        }
    }

    fn more(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let id = self.studio.document();
        if ui.button(t!(language, "studio-save-as")).clicked() {
            arcade.save_as(id);
        }
        if ui.button(t!(language, "link-to-file")).clicked() {
            widgets::copy_link(ui, &arcade.link_to(id), arcade);
        }
        if ui.button(t!(language, "link-to-game")).clicked() {
            widgets::copy_link(ui, &arcade.replay_file(self.studio.timeline().recording()), arcade);
        }
        let is_on_trial = self.studio.trial().is_some_and(|trial| trial.document == id);
        if !is_on_trial && ui.button(t!(language, "studio-try-this")).clicked() {
            self.studio.try_document(arcade);
        }
        let document = &arcade.documents[self.studio.document()];
        let revert = if document.is_builtin() { m!("studio-reset") } else { m!("studio-revert") };
        if ui.add_enabled(document.can_go_back(), egui::Button::new(t!(language, revert))).clicked()
        {
            self.doubt = Some(Doubt::Revert);
        }
        if document.original().is_none() && ui.button(t!(language, "studio-close")).clicked() {
            self.doubt = Some(Doubt::Close);
        }
    }

    pub(super) fn settle_doubt(&mut self, ui: &Ui, arcade: &mut Arcade, language: Language) {
        let (Some(doubt), id) = (self.doubt, self.studio.document()) else { return };
        let document = &arcade.documents[id];
        let question = t!(language, "studio-lose-question", name = document.title());
        let answers = [(false, m!("studio-lose-no")), (true, m!("studio-lose-yes"))];
        let answer = match doubt {
            Doubt::Close if !document.is_unsaved() => Some(true),
            _ => widgets::ask(ui, question, &answers, false, language),
        };
        match (answer, doubt) {
            (None, _) => return,
            (Some(false), _) => {}
            (Some(true), Doubt::Revert) => arcade.documents.go_back(id),
            (Some(true), Doubt::Close) => self.studio.close_document(arcade),
        }
        self.doubt = None;
        ui.ctx().request_repaint();
    }
}
