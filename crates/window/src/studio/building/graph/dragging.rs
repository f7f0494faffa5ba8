//! A transition, or its arrow, on its way to another place.

use egui::{Stroke, StrokeKind, Ui, Vec2};
use popwizz_arcade::studio::Wish;
use popwizz_gal::edit::Diagram;

use super::{Bench, GAP, Graph, arrows};
use crate::theme;

/// What is in hand: the transition of that number, or its arrow.
#[derive(Clone, Copy)]
pub(super) enum Held {
    Row(usize),
    Arrow(usize),
}

impl Graph {
    pub(super) fn hold(&mut self, zone: &egui::Response, held: Held) {
        if let Some(pointer) = zone.interact_pointer_pos().filter(|_| zone.dragged()) {
            self.held = Some((held, pointer));
        }
    }

    /// Shows where what is in hand would land, and asks for that once it is let go over the graph.
    pub(super) fn carry(&mut self, ui: &Ui, bench: &mut Bench, diagram: &Diagram) {
        let Some((held, last)) = self.held.take() else { return };
        let (pointer, is_down) = ui.input(|input| {
            (input.pointer.interact_pos().unwrap_or(last), input.pointer.any_down())
        });
        let (view, painter, pen) = (ui.clip_rect(), ui.painter(), Stroke::new(2.5, theme::YELLOW));
        let index =
            self.titles.partition_point(|it| it.top() - GAP / 2.0 <= pointer.y).saturating_sub(1);
        let (Held::Row(number) | Held::Arrow(number)) = held;
        let (Some(card), Some(&row)) = (diagram.cards.get(index), self.rows.get(number)) else {
            return;
        };
        let frame = card
            .arrows
            .last()
            .map_or(self.titles[index], |&last| self.titles[index].union(self.rows[last]));
        let lands = view.expand(8.0).contains(pointer) && pointer.y < frame.bottom() + 40.0;
        let wish = match held {
            Held::Row(_) => {
                let place = card.arrows.partition_point(|&it| self.rows[it].center().y < pointer.y);
                let y = card.arrows.get(place).map_or(frame.bottom(), |&it| self.rows[it].top());
                painter.rect_filled(row, 4.0, theme::YELLOW.gamma_multiply(0.15));
                lands.then(|| {
                    painter.hline(frame.x_range(), y, pen);
                    Wish::Move(number, index, place)
                })
            }
            Held::Arrow(_) => {
                arrows::in_hand(painter, row.right_center(), pointer);
                // A finger that rests on an arrow and lifts has chosen nothing.
                (lands && card.id.is_some() && !row.contains(pointer)).then(|| {
                    painter.rect_stroke(frame, 6.0, pen, StrokeKind::Outside);
                    Wish::Lead(number, card.state.clone())
                })
            }
        };
        if !is_down {
            return bench.wishes.extend(wish);
        }
        self.held = Some((held, pointer));
        let beyond = pointer.y
            - pointer.y.clamp(view.top() + 16.0, (view.bottom() - 16.0).max(view.top() + 16.0));
        let pixels = -beyond.clamp(-40.0, 40.0) * 15.0 * ui.input(|input| input.stable_dt).min(0.1);
        ui.scroll_with_delta(Vec2::Y * pixels);
        ui.ctx().request_repaint();
    }
}
