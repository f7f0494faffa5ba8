//! The tokens that stand for genes.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::theme;

/// Each is one or two convex shapes, as `x, y` in tenths of the radius.
const SHAPES: [&[&[i8]]; 8] = [
    &[&[0, -9, 8, 5, -8, 5]],
    &[&[-6, -6, 6, -6, 6, 6, -6, 6]],
    &[&[-8, -2, 8, -2, 8, 2, -8, 2], &[-2, -8, 2, -8, 2, 8, -2, 8]],
    &[&[0, -9, 7, 0, 0, 9, -7, 0]],
    &[&[-8, -3, 8, -3, 8, 3, -8, 3]],
    &[&[0, 9, 8, -5, -8, -5]],
    &[&[-7, -4, -4, -7, 7, 4, 4, 7], &[7, -4, 4, -7, -7, 4, -4, 7]],
    &[&[-3, -8, 3, -8, 3, 8, -3, 8]],
];
/// Five, so that no two of a genome's 64 genes are alike.
const COLOURS: [Color32; 5] = [theme::YELLOW, theme::CYAN, theme::BAD, theme::TEXT, theme::GOOD];

/// The token of the gene at that place in the genome. The first sixteen differ even with no
/// colour: eight shapes light on dark, then dark on light.
pub fn mark(painter: &Painter, centre: Pos2, radius: f32, gene: usize) {
    let colour = COLOURS[gene % COLOURS.len()];
    let is_light = (gene / SHAPES.len()).is_multiple_of(2);
    let (ink, paper) = if is_light { (colour, theme::NIGHT) } else { (theme::NIGHT, colour) };
    painter.circle_filled(centre, radius, paper);
    let unit = radius * if is_light { 0.11 } else { 0.09 };
    for corners in SHAPES[gene % SHAPES.len()] {
        let points = corners.chunks(2).map(|it| centre + vec2(it[0].into(), it[1].into()) * unit);
        painter.add(Shape::convex_polygon(points.collect(), ink, Stroke::NONE));
    }
}

/// Tokens that sway round a ghost of that radius, from below, which leaves room for a crown.
pub fn carried(painter: &Painter, centre: Pos2, radius: f32, genes: &[usize], seconds: f32) {
    let size = (radius * 0.34).max(4.0);
    let orbit = radius + size * 0.6;
    let middle = FRAC_PI_2 + (seconds * 2.0).sin() * 0.15;
    for (index, &gene) in genes.iter().enumerate() {
        let place = (genes.len() - 1) as f32 / 2.0 - index as f32;
        let angle = middle + place * 2.1 * size / orbit;
        mark(painter, centre + Vec2::angled(angle) * orbit, size, gene);
    }
}
