//! The name, in neon tubes, with PacMan for its O.

use std::f32::consts::PI;

use egui::{Color32, Painter, Pos2, Vec2, vec2};
use popwizz_gal::Heading;

use super::sprites;
use crate::{form, theme};

/// Draws it centred on a point.
pub fn draw(painter: &Painter, centre: Pos2, height: f32, seconds: f32) {
    let bowl =
        (0..=12).map(|step| vec2(0.3, 0.3) + Vec2::angled(PI * (step as f32 / 12.0 - 0.5)) * 0.3);
    let p: Vec<Vec2> =
        [vec2(0.0, 1.0), Vec2::ZERO].into_iter().chain(bowl).chain([vec2(0.0, 0.6)]).collect();
    let w = [vec2(0.0, 0.0), vec2(0.22, 1.0), vec2(0.5, 0.35), vec2(0.78, 1.0), vec2(1.0, 0.0)];
    let i = [vec2(0.0, 0.0), vec2(0.0, 1.0)];
    let z = [vec2(0.0, 0.0), vec2(0.62, 0.0), vec2(0.0, 1.0), vec2(0.62, 1.0)];
    let pink = Color32::from_rgb(255, 110, 200);
    let letters: [(f32, &[Vec2], Color32); 6] = [
        (0.0, &p, theme::CYAN),
        (2.1, &p, theme::CYAN),
        (2.95, &w, pink),
        (4.25, &i, pink),
        (4.58, &z, pink),
        (5.5, &z, pink),
    ];
    let origin = centre - vec2(6.12, 1.0) * height / 2.0;
    // Opaque layers, widest first, so that joints do not show where strokes overlap.
    for (width, light) in [(0.3, 0.1), (0.22, 0.28), (0.14, 1.0), (0.05, 1.6)] {
        for (left, points, colour) in letters {
            let colour = match light > 1.0 {
                true => colour.lerp_to_gamma(Color32::WHITE, light - 1.0),
                false => theme::NIGHT.lerp_to_gamma(colour, light),
            };
            let points: Vec<_> =
                points.iter().map(|&point| origin + (point + Vec2::X * left) * height).collect();
            points.windows(2).for_each(|ends| {
                _ = painter.line_segment([ends[0], ends[1]], (width * height, colour))
            });
            points
                .iter()
                .for_each(|&joint| _ = painter.circle_filled(joint, width * height / 2.0, colour));
        }
    }
    let o = origin + vec2(1.33, 0.5) * height;
    sprites::glow(painter, o, height, theme::YELLOW.gamma_multiply(0.4));
    let mouth = if form::is_calm(painter.ctx()) { 0.6 } else { sprites::chomp(seconds * 1.2) };
    sprites::pacman(painter, o, height * 0.56, Heading::East, mouth);
}
