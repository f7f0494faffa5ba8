//! The podium.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use popwizz_gal::Heading;
use popwizz_league::Cup;
use popwizz_text::{Language, t};

use super::Board;
use crate::draw::sprites;
use crate::theme;

/// For each place: its step's position from the middle, its share of the height, and its metal.
const STEPS: [(f32, f32, Color32); 3] = [
    (0.0, 0.58, theme::YELLOW),
    (-1.0, 0.42, Color32::from_rgb(200, 208, 226)),
    (1.0, 0.28, Color32::from_rgb(214, 140, 78)),
];
const CONFETTI: u32 = 70;

pub(super) fn draw(ui: &Ui, board: Board, cup: &Cup, language: Language) {
    let (painter, seconds, podium) =
        (ui.painter(), crate::form::animation_seconds(ui.ctx()), cup.podium());
    for piece in 0..CONFETTI {
        let (across, pace) =
            ((piece as f32 * 0.618).fract(), 0.08 + 0.1 * (piece as f32 * 0.377).fract());
        let at = board.room.lerp_inside([across, (piece as f32 * 0.271 + seconds * pace).fract()]);
        sprites::sparkle(
            painter,
            at,
            board.unit * 0.3,
            sprites::bot_colour(piece).gamma_multiply(0.6),
        );
    }
    let title = t!(language, "cup-won", team = &cup.team(podium[0]).name);
    let room = board.head(ui, vec![(title, 2.0, theme::YELLOW)]).room;
    for (place, (team, (aside, share, metal))) in (1..).zip(podium.into_iter().zip(STEPS)) {
        let size = room.size() * vec2(0.3, share);
        let step = Align2::CENTER_BOTTOM
            .anchor_size(room.center_bottom() + Vec2::X * aside * size.x * 1.03, size);
        painter.rect_filled(step, board.unit * 0.4, metal);
        painter.text(step.center(), Align2::CENTER_CENTER, place, board.font(3.5), theme::NIGHT);
        let label = Rect::from_center_size(
            step.center_top() - Vec2::Y * board.unit * 1.2,
            vec2(size.x, 0.0),
        );
        super::name(ui, label, &cup.team(team).name, board.unit * 1.7, metal);
        let hop = (seconds * 3.0 + aside).sin().abs() * 0.6;
        let above = label.center() - Vec2::Y * board.unit * (2.5 + hop);
        sprites::pacman(
            painter,
            above,
            board.unit * 1.3,
            if aside > 0.0 { Heading::West } else { Heading::East },
            sprites::chomp(seconds * 2.0),
        );
    }
}
