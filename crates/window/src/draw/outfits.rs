//! What actors wear in a run.

use egui::{Painter, Pos2, Vec2, vec2};
use popwizz_gal::Heading;

use super::sketch::{self, Part::*};
use super::towards;
use crate::theme::{BAD, CYAN, NIGHT, TEXT, YELLOW};

/// Over PacMan's mouth.
pub fn mask(painter: &Painter, centre: Pos2, radius: f32, facing: Heading) {
    let ahead = towards(facing) * radius;
    let down = ahead.rot90() * if facing == Heading::West { 1.0 } else { -1.0 };
    let parts = &[
        Line(2, &[0, -3, -19, -5], TEXT),
        Line(2, &[0, 12, -17, 9], TEXT),
        Fill(&[-2, -4, 15, -15, 21, -6, 22, 4, 16, 15, 7, 19, -2, 13], CYAN),
        Line(2, &[3, 0, 18, -3], TEXT),
        Line(2, &[3, 8, 17, 7], TEXT),
    ];
    sketch::along(painter, centre, [ahead, down], parts);
}

/// Patient zero's, under a pip for each bite that it has left.
pub fn crown(painter: &Painter, centre: Pos2, radius: f32, bites: u32) {
    let parts = &[
        Fill(&[-10, -12, -14, -27, 5, -12], YELLOW),
        Fill(&[10, -12, 14, -27, -5, -12], YELLOW),
        Fill(&[-8, -12, 0, -29, 8, -12], YELLOW),
    ];
    sketch::draw(painter, centre, radius, parts);
    for pip in 0..bites {
        let place: Vec2 = vec2((pip as f32 - (bites - 1) as f32 / 2.0) * 0.5, -1.65);
        painter.circle(centre + place * radius, radius * 0.19, BAD, (1.0, NIGHT));
    }
}
