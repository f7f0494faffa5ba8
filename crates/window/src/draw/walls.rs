//! Walls as joined, rounded, glowing outlines.
//!
//! Each quarter of a wall cell gets a ribbon, straight or curved by its neighbours, that runs from
//! the wall's middle line to its side and is brightest along the outline.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use egui::{Color32, Mesh, Painter, Pos2, Vec2, vec2};
use popwizz_pacman::{Board, Maze, Pos, Tile};

use super::View;

/// Across a ribbon: the distance from the wall's middle line, in cells, and the brightness there.
const PROFILE: [(f32, f32); 7] =
    [(0.0, 0.13), (0.15, 0.2), (0.185, 1.0), (0.245, 1.0), (0.28, 0.3), (0.37, 0.09), (0.5, 0.0)];
const ARC_STEPS: usize = 6;
/// Cells smaller than this are plain squares.
const SMALLEST_OUTLINED: f32 = 9.0;

/// The walls' mesh, kept until a wall falls or the view changes.
#[derive(Default)]
pub struct Walls(Option<(Arc<Board>, Key, Arc<Mesh>)>);

#[derive(PartialEq)]
struct Key {
    walls: Vec<bool>,
    origin: Pos2,
    cell: f32,
    colour: Color32,
}

impl Walls {
    pub fn draw(&mut self, painter: &Painter, maze: &Maze, view: &View, colour: Color32) {
        let walls = maze.board.cells().map(|pos| maze.tile(pos).is(Tile::WALL)).collect();
        let key = Key { walls, origin: view.at(Pos::default()), cell: view.cell, colour };
        self.0.take_if(|(board, known, _)| !Arc::ptr_eq(board, &maze.board) || *known != key);
        let build = || (Arc::clone(&maze.board), key, Arc::new(mesh(maze, view, colour)));
        painter.add(Arc::clone(&self.0.get_or_insert_with(build).2));
    }
}

fn mesh(maze: &Maze, view: &View, colour: Color32) -> Mesh {
    let (width, height) = (maze.board.width, maze.board.height);
    let is_wall = |pos: Pos| {
        (0..width).contains(&pos.x) && (0..height).contains(&pos.y) && maze.tile(pos).is(Tile::WALL)
    };
    let mut mesh = Mesh::default();
    for pos in maze.board.cells().filter(|&pos| is_wall(pos)) {
        if view.cell < SMALLEST_OUTLINED {
            mesh.add_colored_rect(view.square(pos, 1.0), colour.gamma_multiply(0.6));
            continue;
        }
        for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            let joined = [(dx, 0), (0, dy), (dx, dy)].map(|offset| is_wall(pos.shifted(offset)));
            let quarter = vec2(dx as f32, dy as f32) * view.cell;
            add_quarter(&mut mesh, joined, colour, |local| view.at(pos) + local * quarter);
        }
    }
    mesh
}

/// `place` takes a point of the quarter, from the cell's centre (0, 0) to its corner (0.5, 0.5).
fn add_quarter(mesh: &mut Mesh, joined: [bool; 3], colour: Color32, place: impl Fn(Vec2) -> Pos2) {
    let turn = |along: f32| Vec2::angled(along * FRAC_PI_2);
    let (steps, point): (usize, &dyn Fn(f32, f32) -> Vec2) = match joined {
        [false, false, _] => (ARC_STEPS, &|along, across| turn(along) * across),
        [true, false, _] => (1, &|along, across| vec2(along / 2.0, across)),
        [false, true, _] => (1, &|along, across| vec2(across, along / 2.0)),
        [true, true, false] => {
            (ARC_STEPS, &|along, across| Vec2::splat(0.5) - turn(along) * (0.5 - across))
        }
        [true, true, true] => (0, &|_, _| Vec2::ZERO),
    };
    let rungs = PROFILE.len() as u32;
    let first = mesh.vertices.len() as u32;
    for step in (0..=steps).filter(|_| steps > 0) {
        for (across, brightness) in PROFILE {
            mesh.colored_vertex(
                place(point(step as f32 / steps as f32, across)),
                colour.gamma_multiply(brightness),
            );
        }
    }
    for corner in (0..steps as u32)
        .flat_map(|step| (0..rungs - 1).map(move |rung| first + step * rungs + rung))
    {
        mesh.add_triangle(corner, corner + 1, corner + rungs);
        mesh.add_triangle(corner + 1, corner + rungs + 1, corner + rungs);
    }
    if let [true, true, solid] = joined {
        // The wall's body: all of the quarter, or the part that a hollow corner leaves.
        let rim: Vec<_> = match solid {
            true => vec![vec2(0.5, 0.0), vec2(0.5, 0.5), vec2(0.0, 0.5)],
            false => (0..=steps).map(|step| point(step as f32 / steps as f32, 0.0)).collect(),
        };
        let centre = mesh.vertices.len() as u32;
        for &local in [Vec2::ZERO].iter().chain(&rim) {
            mesh.colored_vertex(place(local), colour.gamma_multiply(PROFILE[0].1));
        }
        (1..rim.len() as u32)
            .for_each(|index| mesh.add_triangle(centre, centre + index, centre + index + 1));
    }
}
