//! The game in the studio, with what the selected actor last looked at.

use egui::{Align2, Painter, Pos2, Sense, Shape, Stroke, StrokeKind, Ui, Vec2};
use popwizz_arcade::Arcade;
use popwizz_course::Corridor;
use popwizz_pacman::{ActorId, Stage};
use popwizz_text::{Language, m, t};

use super::StudioScreen;
use crate::draw::{self, Camera, Instant, View};
use crate::{theme, widgets};

/// A word's letters above their cells, and the signs of the two ways out.
fn letters(painter: &Painter, corridor: &Corridor, view: &View) {
    let write = |at: Pos2, sign: char, colour| {
        painter.circle_filled(at, view.cell * 0.3, theme::NIGHT);
        painter.text(
            at,
            Align2::CENTER_CENTER,
            sign,
            theme::mono((view.cell * 0.5).round().max(1.0)),
            colour,
        );
    };
    for (cell, letter) in corridor.letters() {
        write(view.at(cell) + Vec2::new(-0.2, -0.55) * view.cell, letter, theme::TEXT);
    }
    for (cell, accepts) in corridor.exits().into_iter().zip([true, false]) {
        let (sign, colour) = widgets::test_sign(Some(accepts));
        write(view.at(cell) + Vec2::X * view.cell, sign, colour);
    }
}

impl StudioScreen {
    /// The figures of the game. An exercise has only those that count in it.
    fn status(&self, language: Language) -> String {
        let (game, attempt) = (self.studio.game(), self.studio.attempt());
        let (score, seed) = (game.score().to_string(), game.seed().to_string());
        let Some(attempt) = attempt else {
            let status = if game.duel().is_some() { m!("duel-seed") } else { m!("studio-status") };
            return t!(
                language,
                status,
                score = score,
                level = game.level(),
                lives = game.lives(),
                seed = seed
            );
        };
        let is_in_maze = matches!(game.stage(), Stage::Maze(_));
        let figures = [
            (attempt.counts_score() && !is_in_maze)
                .then(|| t!(language, "status-score", score = score)),
            is_in_maze.then(|| t!(language, "status-lives", lives = game.lives())),
            attempt.depends_on_seed().then(|| t!(language, "duel-seed", seed = seed)),
        ];
        Vec::from_iter(figures.into_iter().flatten()).join(" · ")
    }

    pub(super) fn field(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let (room, game) = (ui.available_rect_before_wrap(), self.studio.game());
        let status = self.status(language);
        let (rect, foot) =
            room.split_top_bottom_at_y(room.bottom() - if status.is_empty() { 0.0 } else { 22.0 });
        if !status.is_empty() {
            widgets::excerpt(
                ui,
                foot.min + Vec2::new(8.0, 3.0),
                &status,
                theme::text(14.0),
                theme::DIM,
                foot.width(),
                1,
            );
        }
        let (painter, instant) =
            (ui.painter_at(rect), Instant::of(game, self.studio.playback().fraction()));
        let (hero, attempt) = (self.studio.selected(), self.studio.attempt());
        let hides_pacman = attempt.is_some_and(|it| it.leaves_pacman_out());
        let camera =
            attempt.map_or(Camera::Inspecting(hero), |_| Camera::Puzzle { hero, hides_pacman });
        let view = self.view.draw(&painter, game, instant, camera, language);
        if let Some(corridor) = attempt.and_then(|it| it.corridor()) {
            letters(&painter, corridor, &view);
        }
        let point =
            draw::pressed_point(&ui.interact(rect, ui.scope_id().with("field"), Sense::CLICK));
        if let Some(clicked) = point.and_then(|point| {
            draw::actor_at(game, instant, &view, point, |id| !hides_pacman || id != ActorId::PACMAN)
        }) {
            self.studio.select(clicked, arcade);
        }
        let game = self.studio.game();
        let Some(actor) = game.actor(self.studio.selected()) else { return };
        // One that has strayed out of sight is marked on the edge.
        let centre = rect.clamp(instant.on_screen(actor, &view));
        painter.circle_stroke(centre, (view.cell * 0.85).max(8.0), Stroke::new(2.0, theme::TEXT));
        let Some(thought) = self.studio.thought() else { return };
        // Those that had what was sought go on top.
        for wanted in [false, true] {
            let colour = if wanted { theme::GOOD } else { theme::BAD.gamma_multiply(0.7) };
            for &(cell, _) in thought.looked_at.iter().filter(|(_, found)| *found == wanted) {
                let square = view.square(cell, 0.9);
                painter.rect(
                    square,
                    3.0,
                    colour.gamma_multiply(0.18),
                    Stroke::new(1.5, colour),
                    StrokeKind::Inside,
                );
            }
        }
        for &target in &thought.targets {
            let (at, pen, radius) =
                (view.at(target), Stroke::new(2.0, theme::CYAN), (view.cell * 0.55).max(6.0));
            painter.extend(Shape::dashed_line(
                &[centre, at],
                Stroke::new(1.2, theme::CYAN),
                5.0,
                5.0 + centre.distance(at) / 200.0,
            ));
            painter.circle_stroke(at, radius, pen);
            for arm in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                painter.line_segment([at + arm * radius * 0.6, at + arm * radius * 1.45], pen);
            }
        }
    }
}
