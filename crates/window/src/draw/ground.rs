//! Each land's ground and scenery. Scenery is thin, dim and still, so as to pass for nothing else.

use egui::{Color32, Mesh, Painter, Vec2};
use popwizz_pacman::{Land, Pos};

use super::View;
use super::sketch;
use super::sketch::Part::{self, Line};

const GRASS: Color32 = Color32::from_rgb(42, 88, 56);
const CRACK: Color32 = Color32::from_rgb(32, 24, 20);
const BONE: Color32 = Color32::from_rgb(92, 76, 58);
const REED: Color32 = Color32::from_rgb(54, 102, 88);
const VEIN: Color32 = Color32::from_rgb(92, 42, 80);

fn hash(pos: Pos) -> u32 {
    let mixed = (pos.x as u32).wrapping_mul(0x9E37_79B1) ^ (pos.y as u32).wrapping_mul(0x85EB_CA6B);
    (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 16
}

/// Adds a cell to the ground's mesh. Its corners are mottled, and a chequer helps to count cells.
pub fn add_cell(mesh: &mut Mesh, view: &View, pos: Pos, land: Land) {
    let ([red, green, blue], chequer, mottling) = match land {
        Land::Plains => ([19, 44, 32], 3, 5),
        Land::Quarry => ([52, 40, 30], 1, 9),
        Land::Marsh => ([22, 52, 54], 0, 12),
        Land::Outbreak => ([46, 22, 44], 4, 7),
    };
    let first = mesh.vertices.len() as u32;
    for (dx, dy) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let corner = pos.shifted((dx, dy));
        let light = (hash(corner) % mottling) as u8 + chequer * ((pos.x ^ pos.y) & 1) as u8;
        let colour = Color32::from_rgb(red + light, green + light, blue + light);
        mesh.colored_vertex(view.at(corner) - Vec2::splat(view.cell / 2.0), colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first + 1, first + 2, first + 3);
}

/// What a bare cell has on it, if anything.
pub fn scenery(painter: &Painter, view: &View, pos: Pos, land: Land) {
    let hash = hash(pos);
    let parts: &[Part] = match (land, hash % 11) {
        (Land::Plains, 0) => {
            &[Line(2, &[-8, -2, -3, 8, 0, -7], GRASS), Line(2, &[2, 8, 8, -3], GRASS)]
        }
        (Land::Plains, 1) => &[Line(2, &[3, 6, 7, 13, 11, 4], GRASS)],
        (Land::Quarry, 0) => &[
            Line(2, &[-16, -8, -6, -3, -3, 5, 9, 8, 15, 15], CRACK),
            Line(2, &[-6, -3, 5, -9], CRACK),
        ],
        (Land::Quarry, 1) => &[Line(2, &[-12, 4, 4, 2], BONE), Line(2, &[-4, 10, 12, 8], BONE)],
        (Land::Marsh, 0) => &[
            Line(1, &[-8, -4, -3, 14, 0, -12], REED),
            Line(4, &[-1, -5, 0, -14], REED),
            Line(1, &[2, 14, 9, -2], REED),
        ],
        (Land::Marsh, 1) => &[Line(2, &[-13, 4, -7, 1, 0, 4, 7, 1, 13, 4], REED)],
        (Land::Outbreak, 0) => &[
            Line(2, &[-15, 13, -6, 7, -2, -3, 6, -7, 9, -16], VEIN),
            Line(2, &[-2, -3, -10, -10], VEIN),
        ],
        (Land::Outbreak, 1) => &[Line(2, &[-10, 2, -3, 8, 4, 4, 12, 9], VEIN)],
        _ => return,
    };
    let (half, side) = (view.cell / 2.0, if hash & 256 == 0 { 1.0 } else { -1.0 });
    sketch::along(painter, view.at(pos), [Vec2::X * half * side, Vec2::Y * half], parts);
}
