//! Above the field: an exercise's brief and hints, its tests, and why one fails.

use egui::{Button, RichText, ScrollArea, Stroke, Ui};
use popwizz_arcade::studio::ExerciseSession;
use popwizz_arcade::{Arcade, Next};
use popwizz_course::{Effort, Unusable};
use popwizz_text::{Language, course, m, t};

use super::{Exit, StudioScreen};
use crate::{form, theme, widgets};

enum Wish {
    Test(usize),
    Leave(Exit),
}

/// On a phone. It never changes, so that nothing moves under a finger when a verdict comes.
pub(super) const RESULTS_HEIGHT: f32 = 106.0;

impl StudioScreen {
    pub(super) fn exercise(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let height = ui.ctx().content_rect().height() * 0.46;
        let page = ScrollArea::vertical().id_salt("exercise").max_height(height);
        page.min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
            self.exercise_brief(ui, language);
            self.results(ui, arcade, language);
        });
    }

    pub(super) fn exercise_brief(&mut self, ui: &mut Ui, language: Language) {
        if self.studio.attempt().is_some_and(|attempt| brief(ui, attempt, language)) {
            self.studio.hint();
        }
    }

    pub(super) fn results_in_hand(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        ui.set_height(RESULTS_HEIGHT);
        ScrollArea::vertical()
            .id_salt("results")
            .auto_shrink(false)
            .show(ui, |ui| self.results(ui, arcade, language));
    }

    /// The tests, and why one fails.
    fn results(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let Some(document) = self.studio.attempt().map(|attempt| attempt.document) else { return };
        let (is_sound, mut wish) = (arcade.documents[document].fault().is_none(), None);
        ui.horizontal_wrapped(|ui| {
            if let Some(attempt) = self.studio.attempt() {
                tests(ui, attempt, is_sound, &mut wish, language);
            }
            self.hint_button(ui, arcade, language);
        });
        self.hint_steps(ui, arcade, language);
        let Some(attempt) = self.studio.attempt() else { return };
        match attempt.answer() {
            _ if !is_sound => _ = ui.colored_label(theme::DIM, t!(language, "trial-no-verdict")),
            Err(Unusable::NoSuchAutomaton(_, name, _)) => {
                ui.colored_label(theme::WARNING, t!(language, "exercise-wants-name", name = name));
            }
            Err(why) => _ = ui.colored_label(theme::WARNING, course::unusable(why, language)),
            Ok(_) => outcome(ui, attempt, arcade, &mut wish, language),
        }
        if self.studio.best_answer(arcade).is_some()
            && ui.button(t!(language, "exercise-best")).clicked()
        {
            self.studio.take_best_answer(arcade);
        }
        match wish {
            Some(Wish::Test(test)) => self.studio.show_test(test, arcade),
            Some(Wish::Leave(exit)) => self.exit = Some(exit),
            None => {}
        }
    }
}

/// Gives whether a hint is asked for.
fn brief(ui: &mut Ui, attempt: &ExerciseSession, language: Language) -> bool {
    let (exercise, lesson) = (&attempt.assignment.exercise, attempt.assignment.lesson);
    let heading = ui.horizontal_wrapped(|ui| {
        let title = course::words(&exercise.title, language);
        let title = match attempt.assignment.drill {
            Some(drill) => t!(language, "drill-title", level = drill.level(), title = title),
            None => title,
        };
        widgets::heading(
            ui,
            lesson.map_or(title, |it| course::lesson_title(it, language)),
            theme::CYAN,
        );
        let left = exercise.hints.len().saturating_sub(attempt.hints);
        left > 0 && ui.button(t!(language, "exercise-hint", count = left)).clicked()
    });
    widgets::prose(ui, &course::words(&exercise.brief, language), theme::TEXT);
    if let Some(forbidden) = course::forbidden(exercise, language) {
        widgets::prose(ui, &forbidden, theme::DIM);
    }
    for required in course::required(exercise, language) {
        widgets::prose(ui, &required, theme::DIM);
    }
    for hint in exercise.hints.iter().take(attempt.hints) {
        widgets::prose(ui, &course::words(hint, language), theme::MAGIC);
    }
    if heading.inner {
        ui.scroll_to_cursor(Some(egui::Align::Center));
    }
    heading.inner
}

fn tests(
    ui: &mut Ui,
    attempt: &ExerciseSession,
    is_sound: bool,
    wish: &mut Option<Wish>,
    language: Language,
) {
    let exercise = &attempt.assignment.exercise;
    for (index, test) in exercise.tests.iter().enumerate() {
        let (sign, colour) =
            widgets::test_sign(attempt.verdict(index).filter(|_| is_sound).map(Result::is_ok));
        let name = format!("{sign} {}", course::test_name(test, language));
        let label =
            if form::is_compact(ui) { format!("{sign} {}", index + 1) } else { name.clone() };
        let label = RichText::new(label).color(colour);
        let outline = if index == attempt.test() { colour } else { theme::RAISED };
        let button = Button::new(label).stroke(Stroke::new(1.5, outline));
        let (mut button, rules) =
            (ui.add(button.min_size(ui.spacing().interact_size)), test.own_rules());
        widgets::name_field(ui, button.id, name);
        if !rules.is_empty() {
            button = button.on_hover_text(t!(language, "exercise-rules", rules = rules.join(", ")));
        }
        if button.clicked() {
            *wish = Some(Wish::Test(index));
        }
    }
    if exercise.hidden_tests > 0 {
        ui.colored_label(
            theme::DIM,
            t!(language, "exercise-hidden", count = exercise.hidden_tests),
        );
    }
}

fn outcome(
    ui: &mut Ui,
    attempt: &ExerciseSession,
    arcade: &Arcade,
    wish: &mut Option<Wish>,
    language: Language,
) {
    let exercise = &attempt.assignment.exercise;
    if let (Some((test, failure)), Ok(answer)) = (attempt.failure(), attempt.answer()) {
        let (name, why) = (
            course::test_name(&exercise.tests[test], language),
            course::why(failure, answer, language),
        );
        let text = if test == attempt.test() {
            why
        } else {
            t!(language, "check-heading", name = name, mark = why)
        };
        let (goal, story) = text.split_once('\n').unwrap_or((&text, ""));
        ui.horizontal_wrapped(|ui| {
            widgets::prose(ui, goal, theme::WARNING);
            if failure.game.is_some()
                && !form::is_compact(ui)
                && ui.small_button(t!(language, "claim-show")).clicked()
            {
                *wish = Some(Wish::Test(test));
            }
        });
        if !story.is_empty() {
            widgets::prose(ui, story.trim_start_matches('\n'), theme::TEXT);
        }
    } else if let Some(effort) = attempt.effort().filter(|_| !exercise.tests.is_empty()) {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(theme::GOOD, t!(language, "exercise-solved"));
            // A phone has the medals' figures out of sight, under this line.
            let won = effort.medals(exercise.par).iter().filter(|&&it| it == Some(true)).count();
            if form::is_compact(ui) && won > 0 {
                ui.label(RichText::new("◆".repeat(won)).monospace().color(theme::YELLOW));
            }
            let label = |next| match next {
                Next::Lesson(_) => m!("lesson-next"),
                Next::Drill(_) => m!("drill-next"),
                Next::Entry(_) => m!("course-next"),
            };
            if let Some(next) = arcade.exercises.after(&attempt.assignment)
                && ui.button(t!(language, label(next))).clicked()
            {
                *wish = Some(Wish::Leave(Exit::Next(next)));
            }
            medals(ui, effort, exercise.par, language);
        });
    }
}

fn medals(ui: &mut Ui, effort: Effort, par: Effort, language: Language) {
    for (text, medal) in course::effort(effort, par, language).into_iter().zip(effort.medals(par)) {
        let (sign, colour) =
            if medal == Some(true) { ("◆ ", theme::YELLOW) } else { ("", theme::DIM) };
        if let Some(text) = text {
            ui.add(
                egui::Label::new(
                    RichText::new(format!("{sign}{text}")).font(theme::mono(14.0)).color(colour),
                )
                .extend(),
            );
        }
    }
}
