//! The claims about the bot on trial, and "Minimize".

use egui::{Button, RichText, ScrollArea, Ui};
use popwizz_arcade::Arcade;
use popwizz_arcade::studio::{Minimizing, Place, Trial};
use popwizz_pacman::prove::Finding;
use popwizz_text::{Language, m, proofs, t};

use super::StudioScreen;
use crate::{theme, widgets};

impl StudioScreen {
    pub(super) fn claims(
        &mut self,
        ui: &mut Ui,
        trial: &Trial,
        arcade: &mut Arcade,
        language: Language,
    ) {
        if self.claims.proofs().is_empty() {
            return;
        }
        let (is_sound, mut asked, mut told) =
            (arcade.documents[trial.document].is_sound(), None, None);
        ui.horizontal_wrapped(|ui| {
            for proof in self.claims.proofs() {
                let (claim, finding) = (proof.claim(), proof.finding());
                let holds = finding.filter(|it| is_sound && !matches!(it, Finding::Unknown(_)));
                let (sign, colour) = widgets::test_sign(holds.map(|it| matches!(it, Finding::Proved)));
                let verdict = format!("{sign} {}", proofs::verdict(claim, finding, language));
                // "Show me" stays beside its claim.
                let room = if colour == theme::WARNING { 300.0 } else { 190.0 };
                if ui.cursor().left() > ui.max_rect().left() && ui.available_size_before_wrap().x < room {
                    ui.end_row();
                }
                let verdict = RichText::new(verdict).color(colour);
                let label = ui.add(egui::Label::new(verdict).extend());
                let Some(finding) = finding else { continue };
                let explanation = || proofs::explanation(proof.script(), claim, finding, language);
                label.on_hover_ui(|ui| _ = ui.label(explanation()));
                if let Finding::Refuted(refutation) = finding {
                    if ui.add_enabled(is_sound, Button::new(t!(language, "claim-show")).small()).clicked() {
                        asked = Some(refutation.clone());
                    }
                    if matches!(&trial.place, Place::Counterexample(world) if *world == refutation.world) {
                        told.get_or_insert_with(explanation);
                    }
                }
            }
        });
        if let Some(told) = told {
            ui.label(told);
        }
        if let Some(refutation) = asked {
            self.studio.show_refutation(&refutation, arcade);
        }
    }

    pub(super) fn minimize_button(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let is_sound = arcade.documents[self.studio.document()].fault().is_none();
        let button = ui.add_enabled(is_sound, Button::new(t!(language, "minimal-start")));
        if button.on_hover_text(t!(language, "minimal-start-tip")).clicked() {
            self.minimizing = Minimizing::of(&self.studio, arcade);
            self.tab = if self.minimizing.is_some() { super::Tab::Game } else { self.tab };
        }
    }

    /// In the place of the field, so that the source stays beside it.
    pub(super) fn minimal(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let Some(minimizing) = &self.minimizing else { return };
        let (original, result) = (&minimizing.original, minimizing.result());
        let offer =
            result.and_then(|it| it.as_ref().ok()).filter(|minimal| !minimal.is_unchanged());
        let page = ScrollArea::vertical().id_salt("minimal").auto_shrink(false).show(ui, |ui| {
            widgets::heading(
                ui,
                t!(language, "minimal-action", name = original.name()),
                theme::CYAN,
            );
            ui.label(match result {
                None => t!(language, "minimal-working"),
                Some(Ok(minimal)) => proofs::minimal(original, minimal, language).join("\n"),
                Some(&Err(doubt)) => proofs::doubt(doubt, language),
            });
            let answers = ui.horizontal_wrapped(|ui| {
                let refuse =
                    if offer.is_some() { m!("improve-refuse") } else { m!("minimal-close") };
                let is_taken =
                    offer.is_some() && ui.button(t!(language, "improve-accept")).clicked();
                [is_taken, ui.button(t!(language, refuse)).clicked()]
            });
            if let Some(minimal) = offer {
                ui.monospace(&minimal.text);
            }
            answers.inner
        });
        let [is_taken, is_refused] = page.inner;
        if let Some(minimizing) = self.minimizing.take_if(|_| is_taken || is_refused)
            && is_taken
        {
            minimizing.accept(arcade);
        }
    }
}
