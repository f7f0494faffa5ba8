//! A picture for each category and each action of GAL, and for the signs of the graph.

use egui::{Painter, Pos2};
use popwizz_gal::{Category, Heading, Verb};
use popwizz_pacman::{Land, Role};

use super::sketch::{self, Part, Part::*};
use super::sprites::{self, Mood, Strain};
use super::{obstacles, pits};
use crate::theme::{BAD, CYAN, DIM, GOOD, LINE, MAGIC, NIGHT, PACGUM, TEXT, WARNING, YELLOW};

/// An arrow that points up.
pub const ARROW: &[Part] =
    &[Line(5, &[0, 16, 0, -4], TEXT), Fill(&[0, -18, 12, -2, -12, -2], TEXT)];
/// An arrow that curls back to the left.
pub const UNDO: &[Part] = &[
    Line(4, &[-8, -6, 8, -6, 15, -1, 15, 7, 8, 12, -4, 12], TEXT),
    Fill(&[-19, -6, -6, -16, -6, 4], TEXT),
];
pub const GRIP: &[Part] = &[
    Disc(-6, -12, 3, DIM),
    Disc(6, -12, 3, DIM),
    Disc(-6, 0, 3, DIM),
    Disc(6, 0, 3, DIM),
    Disc(-6, 12, 3, DIM),
    Disc(6, 12, 3, DIM),
];
const SPELL: &[Part] =
    &[Line(4, &[-17, 12, 4, -3], MAGIC), Disc(7, -5, 9, MAGIC), Disc(7, -5, 4, PACGUM)];

/// Somebody who plays that role, facing up.
pub fn actor(painter: &Painter, centre: Pos2, radius: f32, role: Role) {
    match role {
        Role::Bot | Role::Team => sprites::bot(painter, centre, radius, 1, Heading::North),
        Role::Player => sprites::pacman(painter, centre, radius, Heading::North, 0.7),
        Role::Ghost | Role::Spell => sprites::virus(
            painter,
            centre,
            radius,
            Strain::BONUS,
            Heading::North,
            Mood::Fierce,
            0.0,
        ),
    }
}

/// As somebody who plays that role sees it.
pub fn thing(painter: &Painter, centre: Pos2, radius: f32, category: Category, role: Role) {
    let is_a_ghost = matches!(role, Role::Ghost | Role::Spell);
    let rival = if is_a_ghost {
        Role::Player
    } else if role == Role::Team {
        role
    } else {
        Role::Ghost
    };
    let parts: &[Part] = match category {
        Category::Obstacle => return obstacles::draw(painter, centre, radius * 2.0, Land::Plains),
        Category::Jumpable => return pits::lone(painter, centre, radius * 2.0),
        Category::Team => {
            return actor(painter, centre, radius, if is_a_ghost { role } else { Role::Bot });
        }
        Category::Player => return actor(painter, centre, radius, Role::Player),
        Category::Adversary | Category::Killable | Category::Opponent => {
            actor(
                painter,
                centre,
                radius * 0.9,
                if category == Category::Opponent { Role::Player } else { rival },
            );
            match category {
                Category::Killable => &[
                    Line(3, &[-20, 0, -8, 0], BAD),
                    Line(3, &[8, 0, 20, 0], BAD),
                    Line(3, &[0, -20, 0, -8], BAD),
                    Line(3, &[0, 8, 0, 20], BAD),
                ],
                _ => &[Line(3, &[-18, 20, 18, 20], BAD)],
            }
        }
        Category::Void => &[Line(2, &[-15, -15, 15, -15, 15, 15, -15, 15, -15, -15], GOOD)],
        Category::Pickable => &[Disc(0, 0, 7, PACGUM)],
        Category::Util => &[Disc(0, 0, 14, PACGUM)],
        Category::Clue => &[Disc(-12, 12, 3, DIM), Disc(-2, 4, 4, DIM), Disc(10, -8, 6, DIM)],
        Category::Danger => &[
            Fill(&[0, -18, 19, 16, -19, 16], WARNING),
            Line(4, &[0, -6, 0, 6], NIGHT),
            Disc(0, 11, 2, NIGHT),
        ],
        Category::Gate => &[
            Line(4, &[-7, -13, -17, -13, -17, 14, 17, 14, 17, -13, 7, -13], CYAN),
            Line(2, &[-7, -13, 7, -13], MAGIC),
        ],
        Category::Moveable => SPELL,
        Category::Xics => &[
            Line(10, &[-18, 0, 18, 0], LINE),
            Line(10, &[0, -18, 0, 18], LINE),
            Disc(0, 0, 4, YELLOW),
        ],
        Category::Ygre => &[Line(4, &[-15, 17, -15, -6, -7, -15, 7, -15, 15, -6, 15, 17], CYAN)],
        _ => &[Disc(-12, 0, 4, TEXT), Disc(0, 0, 4, TEXT), Disc(12, 0, 4, TEXT)],
    };
    sketch::draw(painter, centre, radius, parts);
}

pub fn verb(painter: &Painter, centre: Pos2, radius: f32, verb: Verb) {
    let parts: &[Part] = match verb {
        Verb::Move => ARROW,
        Verb::Turn => {
            &[Line(5, &[-10, 17, -10, 0, -4, -7, 6, -7], TEXT), Fill(&[19, -7, 5, 4, 5, -18], TEXT)]
        }
        Verb::Wait => {
            &[Fill(&[-11, -16, 11, -16, 0, 1], DIM), Fill(&[0, -1, 11, 16, -11, 16], PACGUM)]
        }
        Verb::Jump => &[
            Line(6, &[-6, 15, 6, 15], LINE),
            Line(4, &[-17, 14, -12, -6, 0, -15, 11, -6, 14, 4], TEXT),
            Fill(&[16, 16, 6, 4, 20, 1], TEXT),
        ],
        Verb::Hit => &[
            Fill(&[0, -19, 6, 0, 0, 19, -6, 0], BAD),
            Fill(&[-19, 0, 0, -6, 19, 0, 0, 6], BAD),
            Disc(0, 0, 5, YELLOW),
        ],
        Verb::Pick => &[
            Disc(0, -6, 7, PACGUM),
            Line(4, &[-14, -8, -11, 6, 0, 10, 11, 6, 14, -8], TEXT),
            Line(4, &[0, 10, 0, 19], TEXT),
        ],
        Verb::Pop => &[
            Line(4, &[-18, 4, -12, 17, 12, 17, 18, 4], DIM),
            Line(5, &[0, 11, 0, -6], CYAN),
            Fill(&[0, -19, 11, -5, -11, -5], CYAN),
        ],
        Verb::Wizz => &[
            Fill(&[3, -11, 19, -11, 19, 11, 3, 11], WARNING),
            Line(5, &[-19, 0, -8, 0], TEXT),
            Fill(&[1, 0, -10, 9, -10, -9], TEXT),
        ],
        Verb::Throw => SPELL,
        Verb::Get => &[Disc(-9, 0, 8, MAGIC), Fill(&[18, 0, 4, 10, 4, -10], TEXT)],
        Verb::Egg => &[Disc(0, 5, 12, PACGUM), Disc(0, -6, 9, PACGUM)],
        Verb::Protect => &[Fill(&[0, -18, 15, -12, 13, 7, 0, 19, -13, 7, -15, -12], CYAN)],
        Verb::Power => {
            &[Fill(&[6, -19, 2, 3, -12, 3], YELLOW), Fill(&[-6, 19, -2, -3, 12, -3], YELLOW)]
        }
        _ => &[
            Fill(&[0, -19, 17, 11, -17, 11], WARNING),
            Fill(&[0, 19, -17, -11, 17, -11], WARNING),
            Disc(0, 0, 7, BAD),
        ],
    };
    sketch::draw(painter, centre, radius, parts);
}
