//! The quest's units and enemies, drawn with shapes.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use popwizz_quest::{EnemyKind, Unit};

use crate::theme;

fn polygon(painter: &Painter, centre: Pos2, radius: f32, corners: &[(f32, f32)], colour: Color32) {
    let corners = corners.iter().map(|&(x, y)| centre + vec2(x, y) * radius).collect();
    painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
}

/// A shield, a bow or a hat.
pub fn unit(painter: &Painter, centre: Pos2, radius: f32, unit: Unit) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    match unit {
        Unit::Warrior => {
            polygon(
                painter,
                centre,
                radius,
                &[(-0.8, -0.9), (0.8, -0.9), (0.8, 0.2), (0.0, 1.0), (-0.8, 0.2)],
                theme::CYAN,
            );
            painter.line_segment([at(0.0, -0.6), at(0.0, 0.6)], (radius * 0.2, theme::NIGHT));
            painter.line_segment([at(-0.45, -0.2), at(0.45, -0.2)], (radius * 0.2, theme::NIGHT));
        }
        Unit::Hunter => {
            let limb = (-5..=5).map(|step| step as f32 / 5.0).map(|y| at(0.3 - 0.7 * y * y, y));
            painter.line(limb.collect(), Stroke::new(radius * 0.2, theme::GOOD));
            painter.line(
                vec![at(-0.4, -1.0), at(-0.8, 0.0), at(-0.4, 1.0)],
                Stroke::new(1.0, theme::TEXT),
            );
            painter.line_segment([at(-0.8, 0.0), at(0.7, 0.0)], (radius * 0.12, theme::TEXT));
            polygon(
                painter,
                centre,
                radius,
                &[(0.6, -0.25), (1.05, 0.0), (0.6, 0.25)],
                theme::TEXT,
            );
        }
        _ => {
            polygon(
                painter,
                centre,
                radius,
                &[(0.15, -1.05), (0.6, 0.7), (-0.6, 0.7)],
                theme::MAGIC,
            );
            painter.line_segment([at(-1.0, 0.75), at(1.0, 0.75)], (radius * 0.25, theme::MAGIC));
            painter.circle_filled(at(0.0, 0.2), radius * 0.17, theme::YELLOW);
        }
    }
}

/// A face: blank, long-eared or tusked.
pub fn enemy(painter: &Painter, centre: Pos2, radius: f32, kind: EnemyKind) {
    let skin = match kind {
        EnemyKind::Zombie => Color32::from_rgb(150, 170, 160),
        EnemyKind::Goblin => Color32::from_rgb(130, 210, 70),
        _ => Color32::from_rgb(70, 150, 90),
    };
    painter.circle_filled(centre, radius * 0.8, skin);
    painter.line_segment(
        [centre + vec2(-0.4, 0.4) * radius, centre + vec2(0.4, 0.4) * radius],
        (radius * 0.1, theme::NIGHT),
    );
    for side in [-1.0, 1.0] {
        painter.circle_filled(
            centre + vec2(side * 0.3, -0.15) * radius,
            radius * 0.15,
            Color32::from_rgb(150, 10, 20),
        );
        match kind {
            EnemyKind::Goblin => polygon(
                painter,
                centre,
                radius,
                &[(side * 0.65, -0.35), (side * 1.3, -0.6), (side * 0.7, 0.2)],
                skin,
            ),
            EnemyKind::Orc => polygon(
                painter,
                centre,
                radius,
                &[(side * 0.2, 0.45), (side * 0.38, 0.0), (side * 0.46, 0.45)],
                theme::TEXT,
            ),
            _ => {}
        }
    }
}
