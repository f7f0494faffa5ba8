//! Above the field: what is being tried, and how it ends.

use egui::{ComboBox, Label, RichText, TextEdit, Ui};
use popwizz_arcade::Arcade;
use popwizz_arcade::studio::{Place, Trial};
use popwizz_pacman::{MAX_OFFERED, Role};
use popwizz_text::{Language, pacman, t};

use super::StudioScreen;
use crate::{theme, widgets};

impl StudioScreen {
    pub(super) fn brief(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        if self.studio.attempt().is_some() {
            self.exercise(ui, arcade, language);
        }
        let Some(trial) = self.studio.trial().cloned() else { return };
        let mut wanted = trial.clone();
        ui.horizontal(|ui| subject(ui, &mut wanted, arcade, language));
        ui.horizontal(|ui| self.setting(ui, &mut wanted, arcade, language));
        let (text, colour) = match self.studio.verdict(arcade) {
            Some((verdict, before)) => {
                let is_lost = verdict.rival_score.is_some_and(|rival| verdict.score < rival.into());
                (
                    pacman::verdict(&trial, verdict, before, language),
                    if is_lost { theme::WARNING } else { theme::GOOD },
                )
            }
            None => (t!(language, "trial-no-verdict"), theme::DIM),
        };
        ui.add(Label::new(RichText::new(text).color(colour)).truncate());
        self.claims(ui, &trial, arcade, language);
        self.ways_to_improve(ui, &trial, arcade, language);
        if wanted != trial {
            self.improving.forget_news();
            self.studio.try_out(wanted, arcade);
        }
    }

    fn setting(&mut self, ui: &mut Ui, trial: &mut Trial, arcade: &mut Arcade, language: Language) {
        ui.label(t!(language, "trial-in"));
        let list =
            ComboBox::from_id_salt("place").selected_text(pacman::place(&trial.place, language));
        widgets::list(
            ui,
            list,
            (ui.available_width() - 240.0).max(90.0),
            t!(language, "trial-place"),
            |ui| {
                for place in Place::all(trial.role, arcade.lineup()) {
                    let name = pacman::place(&place, language);
                    ui.selectable_value(&mut trial.place, place, name);
                }
            },
        );
        ui.label(t!(language, "trial-seed"));
        let mut typed = self.seed.take().unwrap_or_else(|| trial.seed.to_string());
        let field = ui.add(TextEdit::singleline(&mut typed).desired_width(98.0).char_limit(20));
        widgets::name_field(ui, field.id, t!(language, "trial-seed"));
        typed.retain(|sign| sign.is_ascii_digit());
        trial.seed = typed.parse().unwrap_or(trial.seed);
        self.seed = field.has_focus().then_some(typed);
        if ui.button(t!(language, "trial-other-seed")).clicked() {
            trial.seed = arcade.host.fresh_seed();
        }
    }
}

fn subject(ui: &mut Ui, trial: &mut Trial, arcade: &Arcade, language: Language) {
    let (document, tried) = (&arcade.documents[trial.document], trial.script(arcade));
    let whole = t!(language, "trial-all-ghosts");
    let name = match &tried {
        Some(script) => script.name(),
        None if trial.takes_whole_file(arcade) => &whole,
        None => document.title(),
    };
    ui.label(t!(language, "trial-try"));
    let list = ComboBox::from_id_salt("automaton").selected_text(name);
    widgets::list(
        ui,
        list,
        (ui.available_width() - 200.0).max(90.0),
        t!(language, "trial-automaton"),
        |ui| {
            if trial.takes_whole_file(arcade)
                && ui.selectable_label(tried.is_none(), &whole).clicked()
            {
                *trial = trial.clone().with(None);
            }
            for script in
                document.source().into_iter().flat_map(|source| source.scripts()).take(MAX_OFFERED)
            {
                if ui.selectable_label(tried.as_ref() == Some(&script), script.name()).clicked() {
                    *trial = trial.clone().with(Some(&script));
                }
            }
        },
    );
    ui.label(t!(language, "trial-as"));
    let list = ComboBox::from_id_salt("role").selected_text(pacman::role(trial.role, language));
    widgets::list(ui, list, 120.0, t!(language, "trial-role"), |ui| {
        for role in Role::ALL {
            ui.selectable_value(&mut trial.role, role, pacman::role(role, language));
        }
    });
}
