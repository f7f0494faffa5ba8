//! The characters, drawn with shapes so that they scale.

use std::f32::consts::{PI, TAU};

use egui::epaint::EllipseShape;
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use popwizz_gal::Heading;
use popwizz_pacman::Colour;

use super::towards;
use crate::theme;

/// A soft light round a point.
pub fn glow(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    const SIDES: u32 = 20;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for side in 0..SIDES {
        let rim = centre + Vec2::angled(TAU * side as f32 / SIDES as f32) * radius;
        mesh.colored_vertex(rim, Color32::TRANSPARENT);
        mesh.add_triangle(0, side + 1, (side + 1) % SIDES + 1);
    }
    painter.add(mesh);
}

/// Half the angle of PacMan's mouth, `bites` into his chomping.
pub fn chomp(bites: f32) -> f32 {
    0.08 + 0.75 * (bites * PI).sin().abs()
}

/// `mouth` is half its angle: at π nothing is left of him.
pub fn pacman(painter: &Painter, centre: Pos2, radius: f32, facing: Heading, mouth: f32) {
    let ahead = towards(facing).angle();
    // Two halves that overlap at the back, since only convex shapes can be filled.
    let back = (PI + 0.15).min(PI + mouth).min(TAU - mouth);
    for side in [-1.0, 1.0] {
        let rim = (0..=16).map(|step| ahead + side * (mouth + (back - mouth) * step as f32 / 16.0));
        let mut points: Vec<_> = rim.map(|angle| centre + Vec2::angled(angle) * radius).collect();
        points.push(centre);
        if side < 0.0 {
            points.reverse();
        }
        painter.add(Shape::convex_polygon(points, theme::YELLOW, Stroke::NONE));
    }
    if mouth < 1.0 {
        let up = if facing == Heading::West { 1.0 } else { -1.0 };
        let eye = centre + Vec2::angled(ahead + up * (1.2 + mouth * 0.4)) * radius * 0.58;
        painter.circle_filled(eye, radius * 0.13, theme::NIGHT);
    }
}

/// PacMan in the ground.
pub fn mound(painter: &Painter, centre: Pos2, radius: f32) {
    let base = centre + Vec2::Y * radius * 0.6;
    let dome =
        (0..=14).map(|step| base + Vec2::angled(PI + PI * step as f32 / 14.0) * radius * 1.1);
    painter.add(Shape::convex_polygon(
        dome.collect(),
        Color32::from_rgb(150, 98, 52),
        Stroke::NONE,
    ));
    for (dx, dy) in [(-0.7, -0.2), (0.1, -0.8), (0.7, -0.25)] {
        painter.circle_filled(
            base + vec2(dx, dy) * radius,
            radius * 0.12,
            Color32::from_rgb(104, 64, 34),
        );
    }
    for side in [-1.0, 1.0] {
        painter.circle_filled(
            base + vec2(side * 0.25, -0.4) * radius,
            radius * 0.13,
            theme::YELLOW,
        );
    }
}

/// What a virus's spikes look like.
#[derive(Clone, Copy)]
enum Spike {
    Thorn,
    Club,
    Ray,
    Tooth,
    Hair,
}

/// A ghost's looks.
#[derive(Clone, Copy)]
pub struct Strain {
    pub colour: Color32,
    spike: Spike,
    spikes: u8,
}

impl Strain {
    pub const BONUS: Self = Self::new([168, 120, 255], Spike::Club, 6);

    const fn new([red, green, blue]: [u8; 3], spike: Spike, spikes: u8) -> Self {
        Self { colour: Color32::from_rgb(red, green, blue), spike, spikes }
    }

    pub fn of(colour: Colour) -> Self {
        match colour {
            Colour::Red => Self::new([255, 66, 72], Spike::Thorn, 10),
            Colour::Green => Self::new([70, 220, 104], Spike::Club, 8),
            Colour::Pink => Self::new([255, 128, 208], Spike::Ray, 5),
            Colour::Yellow => Self::new([244, 182, 26], Spike::Tooth, 7),
            Colour::Blue => Self::new([64, 190, 255], Spike::Hair, 16),
        }
    }
}

/// How a ghost feels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Fierce,
    Scared,
    /// The white of the blinking.
    Recovering,
    Dazed,
}

/// A ghost. Its spikes turn with `seconds`.
pub fn virus(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    strain: Strain,
    facing: Heading,
    mood: Mood,
    seconds: f32,
) {
    let (body, face) = match mood {
        Mood::Scared => (Color32::from_rgb(62, 70, 226), Color32::WHITE),
        Mood::Recovering => (Color32::from_rgb(236, 238, 255), theme::BAD),
        Mood::Fierce | Mood::Dazed => (strain.colour, theme::NIGHT),
    };
    glow(painter, centre, radius * 1.9, body.gamma_multiply(0.35));
    let tip = body.lerp_to_gamma(Color32::WHITE, 0.25);
    for index in 0..strain.spikes {
        let out = Vec2::angled(seconds * 0.9 + TAU * f32::from(index) / f32::from(strain.spikes))
            * radius;
        let at = |along: f32, across: f32| centre + out * along + out.rot90() * across;
        let pulse = 1.0 + 0.05 * (seconds * 9.0 + f32::from(index) * 2.0).sin();
        let point = |length: f32, width: f32| {
            let corners = vec![at(0.55, width), at(length * pulse, 0.0), at(0.55, -width)];
            Shape::convex_polygon(corners, tip, Stroke::NONE)
        };
        let stalk = |length: f32, width: f32| {
            Shape::line_segment([at(0.6, 0.0), at(length * pulse, 0.0)], (radius * width, tip))
        };
        painter.add(match strain.spike {
            Spike::Thorn => point(1.12, 0.22),
            Spike::Ray => point(1.3, 0.4),
            Spike::Tooth => stalk(1.02, 0.36),
            Spike::Hair => stalk(1.05, 0.08),
            Spike::Club => {
                painter.circle_filled(at(pulse, 0.0), radius * 0.16, tip);
                stalk(1.0, 0.12)
            }
        });
    }
    painter.circle_filled(centre, radius * 0.76, body);
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    let pen = Stroke::new(radius * 0.09, face);
    for side in [-1.0, 1.0] {
        match mood {
            Mood::Fierce => {
                eye(painter, at(side * 0.3, -0.04), radius, facing);
                painter.line_segment([at(side * 0.54, -0.42), at(side * 0.1, -0.25)], pen);
            }
            Mood::Dazed => {
                _ = painter.line_segment([at(side * 0.48, -0.05), at(side * 0.14, -0.05)], pen)
            }
            _ => _ = painter.circle_filled(at(side * 0.26, -0.2), radius * 0.12, face),
        }
    }
    if matches!(mood, Mood::Scared | Mood::Recovering) {
        let wobble = (0..7)
            .map(|step| at(-0.42 + 0.14 * step as f32, if step % 2 == 0 { 0.32 } else { 0.18 }));
        painter.line(wobble.collect(), pen);
    }
}

fn eye(painter: &Painter, centre: Pos2, radius: f32, facing: Heading) {
    painter.add(EllipseShape::filled(centre, vec2(0.24, 0.29) * radius, Color32::WHITE));
    painter.circle_filled(centre + towards(facing) * radius * 0.11, radius * 0.14, theme::NIGHT);
}

/// An eaten ghost.
pub fn eyes(painter: &Painter, centre: Pos2, radius: f32, facing: Heading) {
    for side in [-1.0, 1.0] {
        eye(painter, centre + Vec2::X * side * 0.3 * radius, radius, facing);
    }
}

/// The block round a paralysed ghost.
pub fn ice(painter: &Painter, centre: Pos2, radius: f32) {
    let block = Rect::from_center_size(centre, Vec2::splat(radius * 2.2));
    let (fill, edge) =
        (Color32::from_rgba_unmultiplied(170, 230, 255, 140), Color32::from_rgb(225, 247, 255));
    painter.rect(block, radius * 0.25, fill, Stroke::new(radius * 0.1, edge), StrokeKind::Inside);
    let glint = [block.lerp_inside([0.15, 0.42]), block.lerp_inside([0.42, 0.15])];
    painter.line_segment(glint, (radius * 0.12, Color32::WHITE));
}

/// A four-pointed star.
pub fn sparkle(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    for long in [Vec2::X * radius, Vec2::Y * radius] {
        let short = -long.rot90() * 0.3;
        let corners = vec![centre + long, centre + short, centre - long, centre - short];
        painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}

pub fn bot_colour(number: u32) -> Color32 {
    const COLOURS: [[u8; 3]; 6] = [
        [72, 226, 210],
        [255, 150, 70],
        [150, 226, 80],
        [255, 130, 180],
        [120, 170, 255],
        [226, 226, 240],
    ];
    let [red, green, blue] = COLOURS[number.saturating_sub(1) as usize % COLOURS.len()];
    Color32::from_rgb(red, green, blue)
}

/// A bot, with its number on its chest where there is room for it.
pub fn bot(painter: &Painter, centre: Pos2, radius: f32, number: u32, facing: Heading) {
    let colour = bot_colour(number);
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    painter.line_segment([at(0.0, -0.7), at(0.0, -1.05)], (radius * 0.12, colour));
    painter.circle_filled(at(0.0, -1.1), radius * 0.16, Color32::WHITE);
    painter.rect_filled(
        Rect::from_min_max(at(-1.02, 0.1), at(1.02, 0.95)),
        radius * 0.25,
        theme::LINE,
    );
    painter.rect_filled(Rect::from_min_max(at(-0.78, -0.78), at(0.78, 0.85)), radius * 0.3, colour);
    painter.rect_filled(
        Rect::from_min_max(at(-0.6, -0.6), at(0.6, -0.02)),
        radius * 0.25,
        theme::NIGHT,
    );
    for side in [-1.0, 1.0] {
        let eye = at(side * 0.26, -0.31) + towards(facing) * radius * 0.12;
        painter.circle_filled(eye, radius * 0.13, Color32::WHITE);
    }
    if radius >= 11.0 {
        painter.text(
            at(0.0, 0.42),
            Align2::CENTER_CENTER,
            number,
            theme::mono((radius * 0.8).round()),
            theme::NIGHT,
        );
    }
}

/// A maze's wall, on its own.
pub fn wall(painter: &Painter, centre: Pos2, cell: f32) {
    let (block, edge) =
        (Rect::from_center_size(centre, Vec2::splat(cell * 0.9)), Color32::from_rgb(92, 128, 255));
    painter.rect(
        block,
        cell * 0.2,
        theme::NIGHT.lerp_to_gamma(edge, 0.25),
        Stroke::new(cell * 0.06, edge),
        StrokeKind::Inside,
    );
}

pub fn big_pacgum(painter: &Painter, centre: Pos2, cell: f32, seconds: f32) {
    let pulse = 1.0 + 0.18 * (seconds * 6.0).sin();
    glow(painter, centre, cell * 0.9 * pulse, theme::PACGUM.gamma_multiply(0.55));
    painter.circle_filled(centre, cell * 0.28 * pulse, Color32::from_rgb(255, 240, 220));
}
