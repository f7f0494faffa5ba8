//! The game in the studio, with what the selected actor last looked at.

use egui::{Sense, Shape, Stroke, StrokeKind, Ui, Vec2};
use popwizz_text::Language;

use super::Studio;
use crate::draw::{self, Camera, Instant};
use crate::theme;

impl Studio {
    pub(super) fn field(&mut self, ui: &mut Ui, language: Language) {
        let (rect, game) = (ui.available_rect_before_wrap(), self.timeline.game());
        let (painter, instant) =
            (ui.painter_at(rect), Instant::of(game, self.transport.pace.fraction()));
        let view =
            self.scene.draw(&painter, game, instant, Camera::Inspecting(self.selected), language);
        let response = ui.interact(rect, ui.scope_id().with("field"), Sense::CLICK);
        if let Some(point) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            self.selected =
                draw::actor_at(game, instant, &view, point, |_| true).unwrap_or(self.selected);
            ui.ctx().request_repaint();
        }
        let Some(actor) = game.actor(self.selected) else { return };
        let centre = instant.on_screen(actor, &view);
        painter.circle_stroke(centre, (view.cell * 0.85).max(8.0), Stroke::new(2.0, theme::TEXT));
        let Some(thought) = self.timeline.thought(actor.id) else { return };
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
