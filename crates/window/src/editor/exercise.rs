//! The form that makes an exercise of the drawings.

use egui::{Button, Color32, ComboBox, DragValue, Response, RichText, ScrollArea, TextEdit, Ui};
use popwizz_arcade::editor::{MapEditor, Project};
use popwizz_arcade::{Arcade, Arrival, Core, DocumentId, Documents, News, Studio};
use popwizz_course::{Flaw, TestFile, Text};
use popwizz_league::LeagueRole;
use popwizz_pacman::Role;
use popwizz_text::{Language, Message, course, m, t};

use super::EditorScreen;
use crate::{studio, theme, widgets};

pub fn title(project: &Project, language: Language) -> String {
    let title = project.file.title.get(language.code());
    if title.is_empty() { t!(language, "form-untitled") } else { title.replace('\n', " ") }
}

fn field(ui: &mut Ui, text: &mut String, rows: usize, label: String) -> Response {
    let label = ui.colored_label(theme::DIM, label);
    let edit = if rows == 1 { TextEdit::singleline(text) } else { TextEdit::multiline(text) };
    ui.add(edit.desired_rows(rows).desired_width(f32::INFINITY)).labelled_by(label.id)
}

/// A goal that has a figure, which starts as `usual`.
fn bound<T: egui::emath::Numeric>(
    ui: &mut Ui,
    goal: &mut Option<T>,
    (usual, most): (T, u32),
    label: Message,
    language: Language,
) {
    ui.horizontal(|ui| {
        let mut is_asked = goal.is_some();
        widgets::checkbox(ui, &mut is_asked, t!(language, label));
        *goal = is_asked.then(|| goal.unwrap_or(usual));
        if let Some(figure) = goal {
            ui.add(DragValue::new(figure).range(1..=most).clamp_existing_to_range(false));
        }
    });
}

/// One of the user's files of the studio, or none. One that was closed is used as it last stood.
/// Gives whether none is chosen.
fn automaton(
    ui: &mut Ui,
    (id, has_text): (&mut Option<DocumentId>, bool),
    documents: &Documents,
    [label, none]: [Message; 2],
    language: Language,
) -> bool {
    let chosen = match id.and_then(|id| documents.get(id)) {
        Some(document) => document.title().to_owned(),
        None => t!(language, if has_text { m!("form-closed") } else { none }),
    };
    let (list, mut is_dropped) =
        (ComboBox::from_id_salt(t!(language, label)).selected_text(chosen), false);
    ui.horizontal(|ui| {
        ui.colored_label(theme::DIM, t!(language, label));
        widgets::list(ui, list, ui.available_width() - 8.0, t!(language, label), |ui| {
            is_dropped = ui.selectable_value(id, None, t!(language, none)).clicked();
            for (own, document) in documents.own().filter(|it| it.1.role() != Role::Spell) {
                ui.selectable_value(id, Some(own), document.title());
            }
        });
    });
    is_dropped
}

fn parts(ui: &mut Ui, project: &mut Project, documents: &Documents, language: Language) {
    let solution = (&mut project.solution, project.file.solution.is_some());
    if automaton(ui, solution, documents, [m!("form-solution"), m!("form-no-solution")], language) {
        project.drop_solution();
    }
    let starter = (&mut project.starter, project.file.starter.is_some());
    if automaton(ui, starter, documents, [m!("form-starter"), m!("form-no-starter")], language) {
        project.file.starter = None;
    }
}

/// The hints, the forbidden words and the medals.
fn extras(ui: &mut Ui, project: &mut Project, language: Language) {
    let (file, code) = (&mut project.file, language.code());
    // The last field is blank, for one more.
    file.hints.push(Text::default());
    for (number, hint) in (1..).zip(&mut file.hints) {
        field(ui, hint.get_mut(code), 2, t!(language, "form-hint", number = number));
    }
    file.hints.pop_if(|hint| hint.is_empty());
    widgets::checkbox(ui, &mut file.repairs, t!(language, "form-repairs"));
    let mut forbid = file.forbid.join(" ");
    field(ui, &mut forbid, 1, t!(language, "form-forbid"));
    if forbid != file.forbid.join(" ") {
        file.forbid = vec![forbid];
    }
    let mut has_medals = project.has_medals || file.par_transitions.or(file.par_ticks).is_some();
    if widgets::checkbox(ui, &mut has_medals, t!(language, "form-medals")).changed() {
        (project.has_medals, file.par_transitions, file.par_ticks) = (has_medals, None, None);
    }
}

fn goals(ui: &mut Ui, goals: &mut TestFile, role: LeagueRole, language: Language) {
    field(ui, goals.name.get_mut(language.code()), 1, t!(language, "form-test-name"));
    if role != LeagueRole::Ghosts {
        widgets::checkbox(ui, &mut goals.all_pacgums, t!(language, "goal-all-pacgums"));
    }
    if role == LeagueRole::Bot {
        widgets::checkbox(ui, &mut goals.every_start, t!(language, "goal-every-start"));
        widgets::checkbox(ui, &mut goals.no_falls, t!(language, "goal-no-falls"));
    }
    bound(ui, &mut goals.within, (600, 36_000), m!("goal-within"), language);
    bound(ui, &mut goals.score, (100.0, 1_000_000), m!("goal-score"), language);
    bound(ui, &mut goals.max_states, (2, 1000), m!("goal-states"), language);
    bound(ui, &mut goals.max_transitions, (6, 1000), m!("goal-transitions"), language);
    ui.horizontal(|ui| {
        ui.label(t!(language, "grade-points"));
        let mut points = goals.points.unwrap_or(1.0);
        let field = DragValue::new(&mut points).range(1..=100).clamp_existing_to_range(false);
        if ui.add(field.min_decimals(0).max_decimals(2)).changed() {
            goals.points = Some(points);
        }
        widgets::checkbox(ui, &mut goals.hidden, t!(language, "goal-hidden"));
    });
}

/// Says what is wrong with the test of the drawing at that place, with a way to it.
fn blame(
    ui: &mut Ui,
    (place, why, colour): (Option<usize>, String, Color32),
    editor: &mut MapEditor,
    language: Language,
) {
    let Some(place) = place else { return widgets::prose(ui, &why, colour) };
    let name = t!(language, "editor-drawing", name = editor.name(place, language.code()));
    widgets::prose(ui, &t!(language, "check-heading", name = name, mark = why), colour);
    if place != editor.shown() && ui.button(t!(language, "form-show-drawing")).clicked() {
        editor.show(place);
    }
}

impl EditorScreen {
    pub(super) fn exercise(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        egui::Panel::bottom("editor-review").frame(egui::Frame::new()).show(ui, |ui| {
            ui.add_space(6.0);
            self.verdicts(ui, &mut arcade.editor, language);
            self.contents(ui, language);
            ui.horizontal_wrapped(|ui| self.ways_out(ui, arcade, language));
        });
        let Arcade { editor, core, .. } = arcade;
        self.projects(ui, editor, language);
        self.new_language(ui, editor, core, language);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let (project, code) = (editor.project_mut(), language.code());
            field(ui, project.file.title.get_mut(code), 1, t!(language, "form-title"));
            field(ui, project.file.brief.get_mut(code), 2, t!(language, "form-brief"));
            parts(ui, project, &core.documents, language);
            ui.separator();
            if let count @ 1.. = project.undrawn_tests() {
                ui.colored_label(theme::DIM, t!(language, "form-undrawn", count = count));
            }
            if !editor.is_a_test() {
                ui.colored_label(theme::WARNING, t!(language, "form-no-test"));
            }
            let role = editor.role();
            goals(ui, &mut editor.drawing_mut().test, role, language);
            ui.separator();
            extras(ui, editor.project_mut(), language);
        });
    }

    /// The list of the exercises, with the ways to start and remove one.
    fn projects(&mut self, ui: &mut Ui, editor: &mut MapEditor, language: Language) {
        let list =
            ComboBox::from_id_salt("projects").selected_text(title(editor.project(), language));
        widgets::list(ui, list, ui.available_width() - 8.0, t!(language, "form-projects"), |ui| {
            let (projects, open) = editor.projects();
            let entries = projects.iter().enumerate();
            let chosen = entries
                .filter(|&(at, it)| ui.selectable_label(at == open, title(it, language)).clicked());
            if let Some(place) = chosen.map(|(at, _)| at).max() {
                editor.switch(place);
            }
            ui.separator();
            for (is_copy, label) in [(false, m!("form-new")), (true, m!("form-copy"))] {
                if ui.button(t!(language, label)).clicked() {
                    editor.start_project(is_copy);
                }
            }
            if ui.button(t!(language, "form-new-language")).clicked() {
                self.expression = Some(Default::default());
            }
            self.is_removing |= ui.button(t!(language, "form-remove")).clicked();
        });
    }

    /// Asks for the expression of an exercise on a language.
    fn new_language(
        &mut self,
        ui: &mut Ui,
        editor: &mut MapEditor,
        core: &mut Core,
        language: Language,
    ) {
        let Some((expression, refusal)) = &mut self.expression else { return };
        let typed = field(ui, expression, 1, t!(language, "form-expression"));
        if expression.is_empty() && !ui.ctx().text_edit_focused() {
            typed.request_focus();
        }
        refusal.take_if(|_| typed.changed());
        let is_entered = typed.lost_focus() && ui.input(|it| it.key_pressed(egui::Key::Enter));
        let buttons = ui.horizontal_wrapped(|ui| {
            [m!("form-make-language"), m!("improve-cancel")]
                .map(|it| ui.button(t!(language, it)).clicked())
        });
        let [makes, cancels] = buttons.inner;
        if makes || is_entered {
            *refusal = editor.start_language(expression, core).err();
        }
        match *refusal {
            _ if cancels => self.expression = None,
            Some(error) => {
                widgets::prose(ui, &course::expression_error(error, language), theme::BAD)
            }
            None if makes || is_entered => self.expression = None,
            None => {}
        }
        ui.separator();
    }

    /// What students get.
    fn contents(&self, ui: &mut Ui, language: Language) {
        let Some(Ok(exercise)) = &self.review.exercise else { return };
        let shown = exercise.tests.iter().filter(|it| !it.is_hidden).count();
        let hidden = exercise.tests.len() - shown;
        let text = t!(language, "form-contents", shown = shown, hidden = hidden);
        ui.label(RichText::new(text).small().color(theme::DIM));
    }

    fn verdicts(&self, ui: &mut Ui, editor: &mut MapEditor, language: Language) {
        let exercise = match &self.review.exercise {
            Some(Ok(exercise)) => exercise,
            Some(Err(error)) => {
                let text = match &*error.flaw {
                    Flaw::Missing("title") => t!(language, "form-needs-title"),
                    Flaw::Missing(_) => t!(language, "form-needs-goal"),
                    flaw => course::flaw(flaw, language),
                };
                let place = self.review.test_at_fault.and_then(|it| editor.drawing_of(it));
                return blame(ui, (place, text, theme::BAD), editor, language);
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
        let mut verdicts = solution.verdicts().iter().enumerate();
        if let Some((test, Err(failure))) = verdicts.find(|it| it.1.is_err()) {
            let mut why = course::why(failure, solution.answer(), language);
            let place = editor.drawing_of(test);
            if place.is_none() {
                let name = course::test_name(&exercise.tests[test], language);
                why = t!(language, "check-heading", name = name, mark = why);
            }
            blame(ui, (place, why, theme::WARNING), editor, language);
        }
        if self.review.is_given_away() {
            ui.colored_label(theme::WARNING, t!(language, "check-starter-passes"));
        }
    }

    fn ways_out(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let mut file = |label: Message, is_handout| {
            let is_ready =
                if is_handout { self.review.can_hand_out() } else { self.review.is_ready() };
            let is_clicked = ui.add_enabled(is_ready, Button::new(t!(language, label))).clicked();
            is_clicked.then(|| self.review.file(is_handout, &arcade.editor)).flatten()
        };
        let saved = file(m!("form-save"), false).or(file(m!("form-save-handout"), true));
        let (shared, tried) = (file(m!("form-link"), true), file(m!("form-try"), true));
        if let Some(link) = saved {
            arcade.host.export(link.file, None);
        }
        if let Some(link) = shared {
            widgets::copy_link(ui, &link, arcade);
        }
        if let Some(Arrival::Exercise(it)) = tried.and_then(|link| arcade.hear(News::Linked(link)))
        {
            self.go = Some(studio::open(|core| Studio::teaching(it, core)));
        }
    }
}
