//! The form that makes an exercise of the drawings.

use egui::{Button, ComboBox, DragValue, ScrollArea, TextEdit, Ui};
use popwizz_arcade::workshop::Drawing;
use popwizz_arcade::{Arcade, Documents, News};
use popwizz_course::{Flaw, Marking};
use popwizz_league::Contest;
use popwizz_pacman::Role;
use popwizz_text::{Language, Message, course, m, t};

use super::EditorScreen;
use crate::app::Go;
use crate::{theme, widgets};

fn field(ui: &mut Ui, text: &mut String, rows: usize, label: Message, language: Language) {
    let label = ui.colored_label(theme::DIM, t!(language, label));
    let edit = if rows == 1 { TextEdit::singleline(text) } else { TextEdit::multiline(text) };
    ui.add(edit.desired_rows(rows).desired_width(f32::INFINITY).char_limit(4000))
        .labelled_by(label.id);
}

/// A goal that has a figure, which starts as `usual`.
fn bound(
    ui: &mut Ui,
    goal: &mut Option<u32>,
    (usual, most): (u32, u32),
    label: Message,
    language: Language,
) {
    ui.horizontal(|ui| {
        let mut is_asked = goal.is_some();
        ui.checkbox(&mut is_asked, t!(language, label));
        *goal = is_asked.then(|| goal.unwrap_or(usual));
        goal.iter_mut().for_each(|figure| _ = ui.add(DragValue::new(figure).range(1..=most)));
    });
}

/// One of the user's files of the studio, or none.
fn automaton(
    ui: &mut Ui,
    key: &mut Option<String>,
    documents: &Documents,
    [label, none]: [Message; 2],
    language: Language,
) {
    let chosen = key.as_ref().and_then(|key| documents.kept_under(key));
    let list = ComboBox::from_id_salt(t!(language, label));
    let list = list
        .selected_text(chosen.map_or(t!(language, none), |id| documents[id].title().to_owned()));
    ui.horizontal(|ui| {
        ui.colored_label(theme::DIM, t!(language, label));
        widgets::list(ui, list, ui.available_width() - 8.0, t!(language, label), |ui| {
            ui.selectable_value(key, None, t!(language, none));
            for (_, document) in
                documents.own().filter(|it| !matches!(it.1.role(), Role::Spell | Role::Team))
            {
                ui.selectable_value(key, Some(document.key().to_owned()), document.title());
            }
        });
    });
}

fn goals(
    ui: &mut Ui,
    Drawing { name, goals, .. }: &mut Drawing,
    role: Contest,
    language: Language,
) {
    field(ui, name, 1, m!("form-test-name"), language);
    if role != Contest::Ghosts {
        ui.checkbox(&mut goals.all_pacgums, t!(language, "goal-all-pacgums"));
    }
    if role == Contest::Bot {
        ui.checkbox(&mut goals.every_start, t!(language, "goal-every-start"));
        ui.checkbox(&mut goals.no_falls, t!(language, "goal-no-falls"));
    }
    bound(ui, &mut goals.within, (600, 36_000), m!("goal-within"), language);
    bound(ui, &mut goals.score, (100, 1_000_000), m!("goal-score"), language);
    bound(ui, &mut goals.max_states, (2, 1000), m!("goal-states"), language);
    bound(ui, &mut goals.max_transitions, (6, 1000), m!("goal-transitions"), language);
    ui.horizontal(|ui| {
        ui.label(t!(language, "grade-points"));
        ui.add(DragValue::new(&mut goals.points).range(1..=100));
        ui.checkbox(&mut goals.hidden, t!(language, "goal-hidden"));
    });
}

impl EditorScreen {
    pub(super) fn exercise(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        egui::Panel::bottom("editor-review").frame(egui::Frame::new()).show(ui, |ui| {
            ui.add_space(6.0);
            self.verdicts(ui, language);
            ui.horizontal_wrapped(|ui| self.ways_out(ui, arcade, language));
        });
        let Arcade { workshop, documents, .. } = arcade;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let form = workshop.form_mut();
            field(ui, &mut form.title, 1, m!("form-title"), language);
            field(ui, &mut form.brief, 2, m!("form-brief"), language);
            automaton(
                ui,
                &mut form.solution,
                documents,
                [m!("form-solution"), m!("form-no-solution")],
                language,
            );
            automaton(
                ui,
                &mut form.starter,
                documents,
                [m!("form-starter"), m!("form-no-starter")],
                language,
            );
            ui.separator();
            let role = workshop.role(documents);
            if workshop.tests(role).all(|test| test != workshop.shown()) {
                ui.colored_label(theme::WARNING, t!(language, "form-no-test"));
            }
            goals(ui, workshop.drawing_mut(), role, language);
            ui.separator();
            let form = workshop.form_mut();
            field(ui, &mut form.hints, 2, m!("form-hints"), language);
            field(ui, &mut form.forbid, 1, m!("form-forbid"), language);
            ui.checkbox(&mut form.has_medals, t!(language, "form-medals"));
        });
    }

    fn verdicts(&self, ui: &mut Ui, language: Language) {
        let exercise = match &self.review.exercise {
            Some(Ok(exercise)) => exercise,
            Some(Err(error)) => {
                let text = match &*error.flaw {
                    Flaw::Missing("title") => t!(language, "form-needs-title"),
                    Flaw::Missing(_) => t!(language, "form-needs-goal"),
                    flaw => course::flaw(flaw, language),
                };
                return widgets::prose(ui, &text, theme::BAD);
            }
            None => return,
        };
        let Some(solution) = &self.review.solution else {
            return widgets::prose(ui, &t!(language, "form-unchecked"), theme::DIM);
        };
        let (count, total) = (solution.passed(), exercise.tests.len());
        let (sign, colour) = widgets::test_sign(solution.is_over().then_some(count == total));
        ui.colored_label(
            colour,
            format!(
                "{sign} {}",
                t!(language, "form-solution-passes", count = count, total = total)
            ),
        );
        let failures = exercise.tests.iter().zip(solution.verdicts());
        if let Some((test, Err(failure))) = failures.into_iter().find(|it| it.1.is_err()) {
            let (name, why) = (
                course::test_name(test, language),
                course::why(failure, solution.answer(), language),
            );
            widgets::prose(
                ui,
                &t!(language, "check-heading", name = name, mark = why),
                theme::WARNING,
            );
        }
        if self.review.starter.as_ref().and_then(Marking::effort).is_some() {
            ui.colored_label(theme::WARNING, t!(language, "check-starter-passes"));
        }
    }

    fn ways_out(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let is_ready = self.review.is_ready();
        let mut file = |label: Message, is_handout| {
            let is_clicked = ui.add_enabled(is_ready, Button::new(t!(language, label))).clicked();
            is_clicked.then(|| self.review.file(is_handout, arcade)).flatten()
        };
        let saved = file(m!("form-save"), false).or(file(m!("form-save-handout"), true));
        let (shared, tried) = (file(m!("form-link"), true), file(m!("form-try"), true));
        saved.into_iter().for_each(|link| arcade.host.export(link.file, None));
        shared.iter().for_each(|link| widgets::copy_link(ui, link, arcade));
        if let Some(arrival) = tried.and_then(|link| arcade.hear(News::Linked(link))) {
            self.go = Go::to(arrival, arcade);
        }
    }
}
