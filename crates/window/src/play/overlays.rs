//! What is written over the field: "Ready!", a hint, the end of a phase.

use egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};
use popwizz_arcade::{Beat, LiveGame};
use popwizz_pacman::Stage;
use popwizz_text::pacman::play as words;
use popwizz_text::{Language, t};

use crate::widgets::{self, Stack};
use crate::{form, theme};

pub fn show(ui: &Ui, field: Rect, play: &LiveGame, language: Language) {
    let has_buttons = form::has_buttons(ui);
    let banner = |down: f32, title: Option<String>, line: Option<String>, colour| {
        let size = if form::is_compact(ui) { 22.0 } else { 32.0 };
        let title = title.map(|title| (title, theme::mono(size), colour));
        let line = line.map(|line| (line, theme::text(17.0), theme::TEXT));
        let stack = Stack(title.into_iter().chain(line).collect());
        framed(ui, field.lerp_inside([0.5, down]), field.width() - 60.0, &stack, colour);
    };
    let is_maze = play.bonus().is_none();
    if let Beat::Ready(_) = play.beat() {
        let steering = has_buttons.then(|| t!(language, "touch-steer"));
        let line = match (words::ready_line(play, language), steering) {
            (Some(line), Some(steering)) if play.game().now() == 0 && play.leg().is_none() => {
                Some(format!("{line}\n{steering}"))
            }
            (line, steering) => line.or(steering),
        };
        // Above the pen, which is worth seeing.
        banner(
            if line.is_none() && is_maze { 0.36 } else { 0.22 },
            Some(t!(language, "play-ready")),
            line,
            theme::YELLOW,
        );
    } else if let Beat::Hint(hint, _) = play.beat() {
        let is_pacman_high = match play.game().stage() {
            Stage::Maze(maze) => maze.pacman.pos.y < maze.board.height / 2,
            Stage::Bonus(_) | Stage::Duel(_) => false,
        };
        let (title, line) = words::hint(hint, has_buttons, language);
        banner(if is_pacman_high { 0.82 } else { 0.18 }, Some(title), Some(line), theme::YELLOW);
    } else if let Some((title, line)) = words::interlude(play, language) {
        banner(if is_maze { 0.5 } else { 0.25 }, Some(title), Some(line), theme::GOOD);
    } else if let Some(advice) = words::advice(play, language) {
        let advice = if has_buttons { t!(language, "touch-walled-in") } else { advice };
        banner(0.25, None, Some(advice), theme::WARNING);
    }
}

fn framed(ui: &Ui, centre: Pos2, width: f32, stack: &Stack, colour: Color32) {
    let size = stack.size(ui, width);
    widgets::panel(ui.painter(), Rect::from_center_size(centre, size + vec2(44.0, 20.0)), colour);
    stack.show(ui, centre - Vec2::Y * size.y / 2.0, width);
}
