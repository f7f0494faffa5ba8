//! Each land's obstacle. All are square and lit, unlike any scenery.

use egui::{Color32, Painter, Pos2, Rect, Vec2};
use popwizz_pacman::Land;

use super::sketch;
use super::sketch::Part::{self, Line};

const GROOVE: Color32 = Color32::from_black_alpha(110);

pub fn draw(painter: &Painter, centre: Pos2, cell: f32, land: Land) {
    let ([red, green, blue], grooves): (_, &[Part]) = match land {
        // A crate, a cut stone, a raft of logs and a striped barrier.
        Land::Plains => (
            [176, 126, 70],
            &[
                Line(2, &[-12, 8, -12, -14, 12, -14, 12, 8, -12, 8], GROOVE),
                Line(2, &[-12, 8, 12, -14], GROOVE),
            ],
        ),
        Land::Quarry => (
            [160, 152, 142],
            &[Line(2, &[6, -18, 3, -9, 8, -4], GROOVE), Line(2, &[-18, 2, -9, 1, -6, 6], GROOVE)],
        ),
        Land::Marsh => (
            [146, 140, 76],
            &[
                Line(2, &[-6, -18, -6, 12], GROOVE),
                Line(2, &[6, -18, 6, 12], GROOVE),
                Line(3, &[-18, -3, 18, -3], GROOVE),
            ],
        ),
        Land::Outbreak => (
            [214, 104, 128],
            &[Line(6, &[-14, 0, 0, -15], GROOVE), Line(6, &[-2, 9, 14, -8], GROOVE)],
        ),
    };
    let (block, top) = (
        Rect::from_center_size(centre, Vec2::splat(cell * 0.92)),
        Color32::from_rgb(red, green, blue),
    );
    painter.rect_filled(block, cell * 0.1, top.lerp_to_gamma(Color32::BLACK, 0.45));
    painter.rect_filled(block.with_max_y(centre.y + cell * 0.3), cell * 0.1, top);
    sketch::draw(painter, centre, cell / 2.0, grooves);
}
