//! Where the studio's parts go: side by side on a desktop, and under tabs on a phone.

use egui::{Panel, ScrollArea, Ui};
use popwizz_arcade::Arcade;
use popwizz_arcade::studio::Tool;
use popwizz_text::{Language, Message, m, t};

use super::building::Half;
use super::{Exit, StudioScreen, Tab};
use crate::{form, theme, widgets};

impl StudioScreen {
    pub(super) fn lay_out(
        &mut self,
        ui: &mut Ui,
        back: Message,
        arcade: &mut Arcade,
        language: Language,
    ) {
        let frame = widgets::bar_frame();
        Panel::top("studio-top")
            .frame(frame)
            .show(ui, |ui| self.top_bar(ui, back, arcade, language));
        match (form::is_compact(ui), self.studio.attempt(), self.tab) {
            (true, Some(_), _) => self.exercise_in_hand(ui, arcade, language),
            (true, None, Tab::Graph | Tab::Text) => {
                frame.show(ui, |ui| self.tab_of_automaton(ui, arcade, language)).inner
            }
            _ => self.workbench(ui, arcade, language),
        }
    }

    fn top_bar(&mut self, ui: &mut Ui, back: Message, arcade: &mut Arcade, language: Language) {
        let (is_compact, is_exercise) = (form::is_compact(ui), self.studio.attempt().is_some());
        if is_compact {
            ui.spacing_mut().item_spacing.x = 4.0;
        }
        widgets::toolbar(ui, |ui| {
            if ui.button(t!(language, back)).clicked() {
                self.exit = Some(Exit::Back);
            }
            let first = if is_exercise { m!("tab-lesson") } else { m!("tab-game") };
            let tabs =
                [(Tab::Game, first), (Tab::Graph, m!("tab-graph")), (Tab::Text, m!("tab-text"))];
            if is_compact {
                widgets::tabs(ui, &mut self.tab, &tabs, language);
            } else if !is_exercise {
                widgets::heading(ui, t!(language, "menu-studio"), theme::YELLOW);
            }
            if !is_exercise {
                self.library(ui, arcade, language);
            }
            match is_compact && is_exercise {
                true => self.run_button(ui, language),
                false => widgets::at_end(ui, |ui| self.ways_out(ui, arcade, language)),
            }
        });
    }

    fn ways_out(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        if !self.studio.tools().is_whole() && ui.button(t!(language, "lesson-all-tools")).clicked()
        {
            self.studio.show_all_tools();
        }
        if !self.studio.tools().has(Tool::Files) {
            return;
        }
        if ui.button(t!(language, "menu-save-replay")).clicked() {
            arcade.export_replay(self.studio.timeline().recording());
        }
        let play = if self.studio.trial().is_some() {
            m!("studio-play-trial")
        } else {
            m!("studio-play-on")
        };
        if self.studio.can_be_played() && ui.button(t!(language, play)).clicked() {
            self.exit = Some(Exit::Play);
        }
    }

    /// The game with what moves it and, where there is room, the inspector beside it.
    fn workbench(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let (frame, width) = (widgets::bar_frame(), ui.available_width());
        let transport = |this: &mut Self, ui: &mut Ui| {
            Panel::bottom("studio-transport")
                .frame(frame)
                .show(ui, |ui| this.transport_bar(ui, language));
        };
        // A lesson's few buttons fit under its field.
        let is_short = !self.studio.tools().has(Tool::Breakpoints);
        if !is_short {
            transport(self, ui);
        }
        if !form::is_compact(ui) {
            let (name, share) =
                if is_short { ("lesson-inspector", 0.45) } else { ("studio-inspector", 0.54) };
            let side = Panel::right(name).frame(frame).resizable(true);
            let side = side.default_size(width * share).size_range(width * 0.4..=width * 0.7);
            side.show(ui, |ui| self.inspector(ui, arcade, language));
        }
        if is_short {
            transport(self, ui);
        }
        if self.minimizing.is_some() {
            return frame.show(ui, |ui| self.minimal(ui, arcade, language)).inner;
        }
        if self.improving.has_offer() {
            return frame.show(ui, |ui| self.offer(ui, arcade, language)).inner;
        }
        if self.studio.attempt().is_some() || self.studio.trial().is_some() {
            let is_low = form::is_compact(ui) && width > ui.available_height() * 2.0;
            let brief = match is_low {
                true => Panel::left("studio-aside")
                    .resizable(false)
                    .exact_size((width / 2.0).max(420.0)),
                false => Panel::top("studio-brief"),
            };
            brief.frame(frame).show(ui, |ui| match is_low {
                true => _ = ScrollArea::vertical().show(ui, |ui| self.brief(ui, arcade, language)),
                false => self.brief(ui, arcade, language),
            });
        }
        self.field(ui, arcade, language);
    }

    /// An exercise on a phone. Its tests are in sight under every tab.
    fn exercise_in_hand(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let (frame, room) = (widgets::bar_frame(), ui.available_size());
        let (is_upright, tab) = (room.y > room.x, self.tab);
        // On its side, the picker takes the field's place too.
        let is_split = !is_upright && self.is_picking_in_sight();
        let mut part = |this: &mut Self, ui: &mut Ui| match tab {
            _ if is_split => this.picker(ui, Half::Pictures, arcade, language),
            Tab::Game => {
                ScrollArea::vertical().id_salt("brief").auto_shrink([false, is_upright]).show(
                    ui,
                    |ui| {
                        this.exercise_brief(ui, language);
                        ui.horizontal_wrapped(|ui| {
                            let edit = egui::Button::new(t!(language, "lesson-edit"));
                            if ui.add(edit.selected(true)).clicked() {
                                this.tab = Tab::Graph;
                            }
                            this.ways_out(ui, arcade, language)
                        });
                    },
                );
            }
            _ => this.tab_of_automaton(ui, arcade, language),
        };
        if !is_upright {
            let side = Panel::right("exercise-side").frame(frame).resizable(false);
            side.exact_size((room.x * 0.56).round()).show(ui, |ui| {
                if tab == Tab::Game {
                    self.transport_in_hand(ui, language);
                }
                part(self, ui);
            });
        } else {
            let height = match tab {
                Tab::Game => 0.42 * room.y,
                Tab::Graph if !self.building.is_picking() => 0.55 * room.y,
                _ => room.y - super::exercise::RESULTS_HEIGHT - frame.total_margin().sum().y,
            };
            if tab == Tab::Game {
                self.transport_in_hand(ui, language);
            }
            let panel = if tab == Tab::Game {
                Panel::top("exercise-brief")
            } else {
                Panel::bottom("exercise-part")
            };
            panel
                .frame(frame)
                .resizable(false)
                .exact_size(height.round())
                .show(ui, |ui| part(self, ui));
        }
        Panel::top("exercise-results")
            .frame(frame)
            .show(ui, |ui| self.results_in_hand(ui, arcade, language));
        if is_split {
            frame.show(ui, |ui| self.picker(ui, Half::Transition, arcade, language));
        } else if ui.available_height() > 40.0 {
            self.field(ui, arcade, language);
        }
    }

    fn transport_in_hand(&mut self, ui: &mut Ui, language: Language) {
        if self.studio.tools().has(Tool::Speed) {
            Panel::bottom("studio-transport")
                .frame(widgets::bar_frame().inner_margin(4))
                .show(ui, |ui| self.short_transport(ui, language));
        }
    }
}
