//! Under the source: what is wrong with it, with the fixes that a click makes.

use egui::{Color32, RichText, ScrollArea, Ui};
use popwizz_arcade::studio::Tool;
use popwizz_arcade::{Arcade, Cause, load};
use popwizz_gal::{Lines, Severity};
use popwizz_pacman::Role;
use popwizz_text::{Language, fault, gal, m, t};

use super::{StudioScreen, colours};
use crate::{form, theme};

/// The most diagnostics listed.
const LISTED: usize = 20;

fn line(ui: &mut Ui, text: String, colour: Color32) {
    ui.label(RichText::new(text).small().color(colour));
}

impl StudioScreen {
    pub(super) fn problems(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.questions(ui, arcade, language);
            let document = &arcade.documents[self.studio.document()];
            let other = document.fault().filter(|fault| !matches!(*fault.cause, Cause::Gal(..)));
            let other = other.or(self.studio.refusal());
            if let Some(other) = other {
                line(ui, fault(other, language, false), theme::BAD);
            }
            let team = self.studio.trial().filter(|trial| {
                trial.role == Role::Team && trial.document == self.studio.document()
            });
            if let Some(misfit) = team.and_then(|trial| load::misfit(&trial.script(arcade)?)) {
                line(ui, popwizz_text::notice(&misfit, language, false), theme::WARNING);
            }
            let (text, mut fixed) = (document.text(), None);
            let diagnostics = self.editor.diagnostics(text, self.studio.role(arcade));
            let lines = Lines::new(text);
            for diagnostic in diagnostics.iter().take(LISTED) {
                let (message, hint) =
                    (gal::message(diagnostic, language), gal::hint(diagnostic, language));
                let number = lines.position(diagnostic.span.start).0;
                ui.horizontal_wrapped(|ui| {
                    let title = RichText::new(gal::fix_title(diagnostic, language)).small();
                    if diagnostic.fix.is_some()
                        && ui.small_button(title).on_hover_text("F4").clicked()
                    {
                        fixed = diagnostic.fix.clone();
                    }
                    let text = t!(
                        language,
                        "studio-problem",
                        line = number,
                        message = message,
                        hint = hint
                    );
                    line(ui, text, colours::of_severity(diagnostic.severity()));
                });
            }
            let is_broken =
                diagnostics.first().is_some_and(|first| first.severity() == Severity::Error);
            let has_legend = self.studio.tools().has(Tool::Breakpoints) && !form::is_compact(ui);
            if is_broken || has_legend && diagnostics.is_empty() && other.is_none() {
                let broken = if document.source().is_some() {
                    m!("studio-old-runs-on")
                } else {
                    m!("studio-never-sound")
                };
                line(
                    ui,
                    t!(language, if is_broken { broken } else { m!("studio-legend") }),
                    theme::DIM,
                );
            }
            self.editor.fix = fixed;
        });
    }

    fn questions(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let id = self.studio.document();
        if arcade.documents[id].is_in_conflict() {
            ui.horizontal_wrapped(|ui| {
                let name = arcade.documents[id].title();
                ui.colored_label(
                    theme::WARNING,
                    t!(language, "studio-changed-outside", name = name),
                );
                for (takes_theirs, label) in
                    [(true, m!("studio-take-theirs")), (false, m!("studio-keep-mine"))]
                {
                    if ui.small_button(t!(language, label)).clicked() {
                        arcade.resolve(id, takes_theirs);
                    }
                }
            });
        }
        if self.studio.runs_other_version(arcade) {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(theme::WARNING, t!(language, "studio-earlier-version"));
                if ui.small_button(t!(language, "studio-apply-here")).clicked() {
                    self.studio.take_edit(id, arcade);
                }
            });
        }
    }
}
