//! Under an exercise's tests: the hint from the user's own answer.

use egui::{Align, RichText, Ui};
use popwizz_arcade::Arcade;
use popwizz_course::Advice;
use popwizz_text::{Language, course, t};

use super::StudioScreen;
use crate::{theme, widgets};

impl StudioScreen {
    /// The button that asks for its next step.
    pub(super) fn hint_button(&mut self, ui: &mut Ui, arcade: &Arcade, language: Language) {
        let Some(step) = self.studio.next_hint_step(arcade) else { return };
        let button = ui.button(t!(language, "advice-ask", step = step));
        if button.clicked() {
            self.studio.ask_for_hint(arcade);
            // A long brief would leave the answer out of sight.
            button.scroll_to_me(Some(Align::TOP));
        }
    }

    /// The steps that have been asked for, the latest first so that a phone has it in sight.
    pub(super) fn hint_steps(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let Some(attempt) = self.studio.attempt() else { return };
        let Some(coaching) = attempt.coaching() else { return };
        let hint = match coaching.advice() {
            None => return widgets::prose(ui, &t!(language, "advice-searching"), theme::DIM),
            Some(Advice::Passes) if arcade.documents[attempt.document].fault().is_none() => return,
            Some(Advice::Passes) => {
                return widgets::prose(ui, &t!(language, "advice-errors-elsewhere"), theme::MAGIC);
            }
            Some(Advice::Hint(hint)) => hint,
            Some(other) => {
                return widgets::prose(
                    ui,
                    &course::no_hint(other, language).unwrap_or_default(),
                    theme::MAGIC,
                );
            }
        };
        let [line, part, repair] = course::hint_steps(hint, &attempt.assignment.exercise, language);
        let (mut repairs, mut watches) = (false, false);
        if coaching.steps() >= 3 {
            widgets::prose(ui, &repair, theme::MAGIC);
            for line in course::diff_lines(hint) {
                let colour = match line.as_bytes()[0] {
                    b'+' => theme::GOOD,
                    b'-' => theme::BAD,
                    _ => theme::DIM,
                };
                ui.label(RichText::new(line).monospace().color(colour));
            }
            repairs = ui.button(t!(language, "advice-apply")).clicked();
        }
        let said = if coaching.steps() >= 2 { format!("{line} {part}") } else { line };
        widgets::prose(ui, &said, theme::MAGIC);
        if coaching.steps() >= 2 && hint.moment.is_some() {
            watches = ui.small_button(t!(language, "advice-watch")).clicked();
        }
        if repairs {
            self.studio.make_repair(arcade);
        } else if watches {
            self.studio.show_hinted_moment(arcade);
        }
    }
}
