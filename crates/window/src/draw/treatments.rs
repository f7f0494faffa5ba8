//! A picture for each treatment.

use egui::{Painter, Pos2};
use popwizz_pacman::Treatment;

use super::sketch::{self, Part, Part::*};
use crate::theme::{BAD, CYAN, DIM, GOOD, MAGIC, NIGHT, PACGUM, TEXT, WARNING, YELLOW};

pub fn icon(painter: &Painter, centre: Pos2, radius: f32, treatment: Treatment) {
    let parts: &[Part] = match treatment {
        Treatment::Mask => &[
            Line(2, &[-12, -7, -19, -7, -19, 4, 19, 4, 19, -7, 12, -7], TEXT),
            Fill(&[-13, -8, 0, -12, 13, -8, 13, 7, 0, 13, -13, 7], CYAN),
            Line(2, &[-9, -3, 9, -3], TEXT),
            Line(2, &[-9, 3, 9, 3], TEXT),
        ],
        Treatment::Life => &[
            Disc(-8, -6, 10, BAD),
            Disc(8, -6, 10, BAD),
            Fill(&[-15, 1, 0, -6, 15, 1, 0, 17], BAD),
        ],
        Treatment::Vaccine => &[
            Line(2, &[-19, 19, 14, -14], DIM),
            Line(10, &[-9, 9, 8, -8], TEXT),
            Line(6, &[-8, 8, 2, -2], GOOD),
            Line(3, &[10, -18, 18, -10], TEXT),
        ],
        Treatment::Booster => &[
            Disc(0, 10, 9, PACGUM),
            Line(4, &[-11, 0, 0, -8, 11, 0], CYAN),
            Line(4, &[-11, -9, 0, -17, 11, -9], CYAN),
        ],
        Treatment::Vitamins => &[
            Disc(-8, 8, 8, WARNING),
            Disc(8, -8, 8, TEXT),
            Line(16, &[-8, 8, 0, 0], WARNING),
            Line(16, &[0, 0, 8, -8], TEXT),
        ],
        Treatment::Sedative => &[
            Line(3, &[-17, -1, -2, -1, -17, 15, -1, 15], MAGIC),
            Line(3, &[4, -16, 16, -16, 4, -4, 17, -4], MAGIC),
        ],
        Treatment::Soap => &[
            Fill(&[-18, 4, -14, 0, 14, 0, 18, 4, 18, 13, 14, 17, -14, 17, -18, 13], MAGIC),
            Disc(-8, -4, 6, TEXT),
            Disc(2, -6, 7, TEXT),
            Disc(13, -15, 4, CYAN),
        ],
        Treatment::Antiviral => &[
            Fill(&[-15, -13, 0, -19, 15, -13, 13, 7, 0, 19, -13, 7], GOOD),
            Line(5, &[-9, -2, 9, -2], NIGHT),
            Line(5, &[0, -11, 0, 8], NIGHT),
        ],
        Treatment::Quarantine => &[
            Disc(0, 2, 11, BAD),
            Line(3, &[-17, -16, 16, -16, 16, 16, -16, 16, -16, -16], TEXT),
            Line(2, &[-6, -16, -6, 16, 6, 16, 6, -16], TEXT),
        ],
        Treatment::Lockdown => &[
            Line(4, &[-8, 0, -8, -11, -4, -16, 4, -16, 8, -11, 8, 0], DIM),
            Line(21, &[-14, 7, 14, 7], YELLOW),
            Disc(0, 4, 4, NIGHT),
            Line(3, &[0, 4, 0, 13], NIGHT),
        ],
        Treatment::Bot => {
            return super::sprites::bot(
                painter,
                centre,
                radius * 0.85,
                1,
                popwizz_gal::Heading::South,
            );
        }
        Treatment::Battery => &[
            Line(8, &[0, -19, 0, -14], DIM),
            Line(22, &[0, -15, 0, 18], GOOD),
            Fill(&[3, -11, 1, 4, -7, 4], NIGHT),
            Fill(&[-3, 15, -1, 0, 7, 0], NIGHT),
        ],
    };
    sketch::draw(painter, centre, radius, parts);
}
