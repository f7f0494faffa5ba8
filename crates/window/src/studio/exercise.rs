//! Above the field: an exercise's brief and hints, its tests, and why one fails.

use egui::{Button, RichText, ScrollArea, Stroke, Ui};
use popwizz_arcade::Arcade;
use popwizz_arcade::studio::ExerciseSession;
use popwizz_course::{Effort, Lesson, Unusable};
use popwizz_text::{Language, course, t};

use super::{Exit, StudioScreen};
use crate::{theme, widgets};

enum Wish {
    Hint,
    Test(usize),
    Lesson(Lesson),
}

impl StudioScreen {
    pub(super) fn exercise(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let Some(attempt) = self.studio.attempt() else { return };
        let is_sound = arcade.documents[attempt.document].fault().is_none();
        let (height, mut wish) = (ui.ctx().content_rect().height() * 0.46, None);
        ScrollArea::vertical()
            .id_salt("exercise")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                brief(ui, attempt, &mut wish, language);
                ui.horizontal_wrapped(|ui| tests(ui, attempt, is_sound, &mut wish, language));
                match attempt.answer() {
                    _ if !is_sound => {
                        _ = ui.colored_label(theme::DIM, t!(language, "trial-no-verdict"))
                    }
                    Err(Unusable::NoSuchAutomaton(_, name, _)) => {
                        let text = t!(language, "exercise-wants-name", name = name);
                        ui.colored_label(theme::WARNING, text);
                    }
                    Err(why) => {
                        _ = ui.colored_label(theme::WARNING, course::unusable(why, language))
                    }
                    Ok(_) => outcome(ui, attempt, &mut wish, language),
                }
            });
        match wish {
            Some(Wish::Hint) => self.studio.hint(),
            Some(Wish::Test(test)) => self.studio.show_test(test, arcade),
            Some(Wish::Lesson(lesson)) => self.exit = Some(Exit::Lesson(lesson)),
            None => {}
        }
    }
}

fn brief(ui: &mut Ui, attempt: &ExerciseSession, wish: &mut Option<Wish>, language: Language) {
    let (exercise, lesson) = (&attempt.assignment.exercise, attempt.assignment.lesson);
    ui.horizontal_wrapped(|ui| {
        let title = course::words(&exercise.title, language);
        widgets::heading(
            ui,
            lesson.map_or(title, |it| course::lesson_title(it, language)),
            theme::CYAN,
        );
        let left = exercise.hints.len().saturating_sub(attempt.hints);
        if left > 0 && ui.small_button(t!(language, "exercise-hint", count = left)).clicked() {
            *wish = Some(Wish::Hint);
        }
    });
    widgets::prose(ui, &course::words(&exercise.brief, language), theme::TEXT);
    if let Some(forbidden) = course::forbidden(exercise, language) {
        widgets::prose(ui, &forbidden, theme::DIM);
    }
    for hint in exercise.hints.iter().take(attempt.hints) {
        widgets::prose(ui, &course::words(hint, language), theme::MAGIC);
    }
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
        let label =
            RichText::new(format!("{sign} {}", course::test_name(test, language))).color(colour);
        let outline = if index == attempt.test() { colour } else { theme::RAISED };
        let (mut button, rules) =
            (ui.add(Button::new(label).stroke(Stroke::new(1.5, outline))), test.own_rules());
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

fn outcome(ui: &mut Ui, attempt: &ExerciseSession, wish: &mut Option<Wish>, language: Language) {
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
        widgets::prose(ui, &text, theme::WARNING);
        if failure.game.is_some() && ui.small_button(t!(language, "claim-show")).clicked() {
            *wish = Some(Wish::Test(test));
        }
    } else if let Some(effort) = attempt.effort().filter(|_| !exercise.tests.is_empty()) {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(theme::GOOD, t!(language, "exercise-solved"));
            medals(ui, effort, exercise.par, language);
            let next =
                attempt.assignment.lesson.and_then(|lesson| Lesson::all().nth(lesson.number()));
            if next.is_some() && ui.button(t!(language, "lesson-next")).clicked() {
                *wish = next.map(Wish::Lesson);
            }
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
