//! Holes, which join their neighbours into pits and channels.

use egui::{Color32, CornerRadius, Painter, Pos2, Rect, Vec2, vec2};
use popwizz_pacman::Land;

/// The lip, the lit far wall and the floor: how far down each starts, in cells, and its light.
pub const LAYERS: [(f32, f32); 4] = [(-0.04, 0.9), (0.0, 0.55), (0.17, 0.3), (0.32, 0.0)];

/// A hole in the plains, with no neighbour.
pub fn lone(painter: &Painter, centre: Pos2, cell: f32) {
    for layer in LAYERS {
        draw(painter, centre, cell * 0.9, Land::Plains, layer, &|_, _| false);
    }
}

/// One layer of a hole, to be drawn for all of them before the next. `joins` tells whether there
/// is another at an offset.
pub fn draw(
    painter: &Painter,
    centre: Pos2,
    cell: f32,
    land: Land,
    (depth, light): (f32, f32),
    joins: &dyn Fn(i32, i32) -> bool,
) {
    let (floor, wall) = match land {
        Land::Plains | Land::Quarry => (Color32::BLACK, Color32::from_rgb(140, 92, 54)),
        Land::Marsh => (Color32::from_rgb(2, 12, 34), Color32::from_rgb(62, 124, 136)),
        Land::Outbreak => (Color32::from_rgb(6, 0, 10), Color32::from_rgb(140, 70, 150)),
    };
    let colour = floor.lerp_to_gamma(wall, light);
    let mut rect = Rect::from_center_size(centre, Vec2::splat(cell + 1.0));
    match depth < 0.0 {
        true => rect = rect.expand(-depth * cell),
        false if joins(0, -1) => {}
        false => rect.min.y += depth * cell,
    }
    let round = |dx, dy| if joins(dx, 0) || joins(0, dy) { 0 } else { (cell * 0.32) as u8 };
    let corners =
        CornerRadius { nw: round(-1, -1), ne: round(1, -1), sw: round(-1, 1), se: round(1, 1) };
    painter.rect_filled(rect, corners, colour);
    // A round moat has holes that touch only by a corner.
    for dx in [-1, 1].into_iter().filter(|&dx| joins(dx, 1) && !joins(dx, 0) && !joins(0, 1)) {
        let from = centre + Vec2::Y * depth * cell / 2.0;
        let width = cell * (0.6 - 0.7 * depth - depth.min(0.0));
        painter.line_segment([from, from + vec2(dx as f32, 1.0) * cell], (width, colour));
    }
}
