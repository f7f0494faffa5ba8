//! Where the team has been, and how dangerous the land is.

use std::collections::HashSet;

use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use popwizz_quest::{Game, Position, Status, Unit};
use popwizz_text::{Language, t};

use super::figures;
use crate::draw::sprites;
use crate::widgets::paragraph;
use crate::{form, theme};

/// The cells from the middle of the map to its nearest side: at least, and at most.
const REACH: (f32, f32) = (5.5, 24.0);
/// The land is as red as it gets this far from the camp.
const REDDEST: f32 = 30.0;

pub fn show(ui: &Ui, game: &Game, status: &Status, language: Language) {
    let foot = if form::is_compact(ui) { 0.0 } else { 40.0 };
    let room = ui.available_rect_before_wrap();
    let (rect, legend) = room.split_top_bottom_at_y(room.bottom() - foot);
    let painter = ui.painter_at(rect);
    let team = vec2(status.position.x as f32, -(status.position.y as f32));
    // Midway to the camp while both fit, and then on the team.
    let reach = (team.abs().max_elem() / 2.0 + 3.0).clamp(REACH.0, REACH.1);
    let focus = team - (team / 2.0).clamp(Vec2::splat(3.0 - reach), Vec2::splat(reach - 3.0));
    let cell = rect.size().min_elem() / (2.0 * reach);
    let at = |x: i32, y: i32| rect.center() + (vec2(x as f32, -(y as f32)) - focus) * cell;
    let visited: HashSet<_> = game.visited().map(|position| (position.x, position.y)).collect();
    let (middle, span) =
        ((focus.x as i32, -focus.y as i32), (rect.size().max_elem() / cell / 2.0) as i32 + 2);
    for (x, y) in
        (-span..=span).flat_map(|dy| (-span..=span).map(move |dx| (middle.0 + dx, middle.1 + dy)))
    {
        let danger = ((x.unsigned_abs() + y.unsigned_abs()) as f32 / REDDEST).min(1.0).sqrt();
        let land =
            Color32::from_rgb(40, 150, 110).lerp_to_gamma(Color32::from_rgb(200, 50, 60), danger);
        let square = Rect::from_center_size(at(x, y), Vec2::splat(cell * 0.92));
        match visited.contains(&(x, y)) {
            true => painter.rect(
                square,
                cell * 0.15,
                land.gamma_multiply(0.6),
                Stroke::new(1.5, land),
                StrokeKind::Inside,
            ),
            false => painter.rect_filled(square, cell * 0.15, land.gamma_multiply(0.17)),
        };
    }
    let (camp, size) = (at(Position::CAMP.x, Position::CAMP.y), cell.max(22.0));
    let tent = |width: f32, top: f32| {
        vec![
            camp + vec2(0.0, top) * size,
            camp + vec2(width, 0.3) * size,
            camp + vec2(-width, 0.3) * size,
        ]
    };
    painter.add(Shape::convex_polygon(tent(0.42, -0.38), theme::PACGUM, Stroke::NONE));
    painter.add(Shape::convex_polygon(tent(0.12, -0.02), theme::NIGHT, Stroke::NONE));
    painter.text(
        camp + Vec2::Y * size * 0.5,
        Align2::CENTER_TOP,
        t!(language, "camp-camp"),
        theme::text(14.0),
        theme::TEXT,
    );
    let here = at(status.position.x, status.position.y);
    painter.rect_stroke(
        Rect::from_center_size(here, Vec2::splat(size)),
        size * 0.18,
        Stroke::new(3.0, theme::YELLOW),
        StrokeKind::Middle,
    );
    let leader = Unit::ALL
        .iter()
        .copied()
        .filter(|&unit| status.team.count(unit) > 0)
        .max_by_key(|&unit| status.team.count(unit));
    if let Some(leader) = leader {
        let corner = if status.position == Position::CAMP { vec2(-0.3, -0.3) } else { Vec2::ZERO };
        figures::unit(&painter, here + corner * size, size * 0.3, leader);
    }
    if let Some(encounter) = &status.encounter {
        let lair = here + vec2(0.55, -0.55) * size;
        sprites::glow(&painter, lair, size * 0.9, theme::BAD);
        figures::enemy(&painter, lair, size * 0.42, encounter.enemy.kind);
    }
    if foot > 0.0 {
        let (text, font) = (t!(language, "camp-legend"), theme::text(14.0));
        paragraph(
            ui,
            legend.center(),
            Align2::CENTER_CENTER,
            &text,
            font,
            theme::DIM,
            legend.width(),
        );
    }
}
