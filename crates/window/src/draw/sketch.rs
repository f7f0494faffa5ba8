//! Small pictures as tables, which take less of the download than code.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

/// Lengths are in twentieths of the radius, and points are `x, y` from the centre.
pub enum Part {
    /// Its width, and its points.
    Line(i8, &'static [i8], Color32),
    /// The corners of a convex shape.
    Fill(&'static [i8], Color32),
    /// Its centre and its radius.
    Disc(i8, i8, i8, Color32),
}

pub fn draw(painter: &Painter, centre: Pos2, radius: f32, parts: &[Part]) {
    along(painter, centre, [Vec2::X * radius, Vec2::Y * radius], parts);
}

/// With other axes, to turn it or mirror it.
pub fn along(painter: &Painter, centre: Pos2, [right, down]: [Vec2; 2], parts: &[Part]) {
    let at = |x: i8, y: i8| centre + (right * f32::from(x) + down * f32::from(y)) / 20.0;
    let points = |list: &[i8]| list.chunks(2).map(|it| at(it[0], it[1])).collect();
    let length = |size: i8| f32::from(size) * right.length() / 20.0;
    for part in parts {
        painter.add(match *part {
            Part::Line(width, list, colour) => Shape::line(points(list), (length(width), colour)),
            Part::Fill(list, colour) => Shape::convex_polygon(points(list), colour, Stroke::NONE),
            Part::Disc(x, y, size, colour) => Shape::circle_filled(at(x, y), length(size), colour),
        });
    }
}
