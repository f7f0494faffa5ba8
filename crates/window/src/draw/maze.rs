//! The maze on screen.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};
use popwizz_arcade::play::blinks;
use popwizz_gal::Heading;
use popwizz_pacman::{Activity, Actor, Carrier, Condition, Ending, Game, Ghost, Maze, Pos, Tile};

use super::sprites::{self, Mood, Strain};
use super::{GameView, Instant, View, genes, outfits};
use crate::theme;

const WALL_COLOURS: [Color32; 3] = [
    Color32::from_rgb(70, 124, 255),
    Color32::from_rgb(30, 206, 170),
    Color32::from_rgb(196, 100, 255),
];
const SOURCE_COLOUR: Color32 = Color32::from_rgb(255, 96, 40);
/// How long the walls of a cleared maze flash.
const FLASHING_SECONDS: f32 = 2.4;
/// An actor's radius, in cells.
const RADIUS: f32 = 0.58;

pub(super) fn draw(
    painter: &Painter,
    game: &Game,
    maze: &Maze,
    instant: Instant,
    scene: &mut GameView,
) -> View {
    let board = &maze.board;
    let shake = if instant.is_calm { Vec2::ZERO } else { scene.drama.shake() };
    let view = View::fitting(
        painter.clip_rect().shrink(6.0).translate(shake),
        (board.width, board.height),
    );
    let last = Pos::new(board.width - 1, board.height - 1);
    let bounds = view.square(Pos::default(), 1.0).union(view.square(last, 1.0));
    let painter = &painter.with_clip_rect(bounds);
    let since_ending = scene.seconds_since_ending;
    let flashes = game.ending() == Some(Ending::Cleared)
        && !instant.is_calm
        && since_ending < FLASHING_SECONDS
        && (since_ending * 2.5).fract() < 0.5;
    let colour = match game.is_at_source() {
        true => SOURCE_COLOUR,
        false => WALL_COLOURS[(game.level() - 1) as usize % WALL_COLOURS.len()],
    };
    scene.walls.draw(painter, maze, &view, if flashes { Color32::WHITE } else { colour });
    board.cells().for_each(|pos| draw_cell(painter, maze, pos, &view, instant));

    let dying = (game.ending() == Some(Ending::Caught))
        .then_some(since_ending - 0.45)
        .filter(|&time| time > 0.0);
    for centre in copies(&maze.pacman, instant, &view, bounds) {
        match dying {
            Some(seconds) => draw_death(painter, centre, view.cell * RADIUS, seconds),
            None => draw_pacman(painter, &maze.pacman, centre, view.cell * RADIUS, instant),
        }
        if maze.wave().is_some_and(|wave| wave.masks > 0)
            && maze.pacman.activity != Activity::Hiding
        {
            outfits::mask(painter, centre, view.cell * RADIUS, maze.pacman.facing);
        }
    }
    // Patient zero is the first, and must not be hidden.
    for ghost in maze.ghosts.iter().rev().filter(|_| dying.is_none()) {
        for centre in copies(&ghost.actor, instant, &view, bounds) {
            if maze.rival().is_some_and(|rival| rival.actor.id == ghost.actor.id) {
                // The ring is bright when its power is ready.
                let colour = theme::TEXT.gamma_multiply(if ghost.actor.has_power(game.now()) {
                    1.0
                } else {
                    0.4
                });
                painter.circle_stroke(centre, view.cell * 0.85, (view.cell * 0.1, colour));
            }
            draw_ghost(painter, ghost, (game, maze), centre, view.cell, instant);
        }
    }
    view
}

/// Where an actor is drawn: twice while it crosses an edge.
fn copies(
    actor: &Actor,
    instant: Instant,
    view: &View,
    bounds: Rect,
) -> impl Iterator<Item = Pos2> {
    let (centre, reach) = (instant.on_screen(actor, view), bounds.expand(view.cell * 0.45));
    let shifts = [Vec2::ZERO, Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y];
    shifts
        .into_iter()
        .map(move |shift| centre + shift * bounds.size())
        .filter(move |&at| reach.contains(at))
}

fn draw_cell(painter: &Painter, maze: &Maze, pos: Pos, view: &View, instant: Instant) {
    let (tile, centre) = (maze.tile(pos), view.at(pos));
    if tile.is(Tile::SMALL_PACGUM) {
        painter.circle_filled(centre, (view.cell * 0.11).max(0.7), theme::PACGUM);
    } else if tile.is(Tile::BIG_PACGUM) {
        sprites::big_pacgum(painter, centre, view.cell, instant.seconds());
    } else if tile.is(Tile::DOOR) {
        let lies_flat = maze.tile(maze.board.next(pos, Heading::East)).is(Tile::WALL)
            || maze.tile(maze.board.next(pos, Heading::West)).is(Tile::WALL);
        let half = if lies_flat { Vec2::X } else { Vec2::Y } * view.cell * 0.72;
        painter.line_segment(
            [centre - half, centre + half],
            (view.cell * 0.1, Color32::from_rgb(255, 170, 220)),
        );
    } else if maze.is_on_trail(pos) {
        painter.circle_stroke(
            centre,
            view.cell * 0.08,
            (view.cell * 0.04, theme::YELLOW.gamma_multiply(0.25)),
        );
    }
}

/// PacMan, in either phase.
pub(super) fn draw_pacman(
    painter: &Painter,
    pacman: &Actor,
    centre: Pos2,
    radius: f32,
    instant: Instant,
) {
    let progress = instant.progress(pacman);
    let mouth = match pacman.activity {
        Activity::Hiding => return sprites::mound(painter, centre, radius),
        Activity::Walking => sprites::chomp(progress),
        _ => 0.55,
    };
    if pacman.activity == Activity::Guarding {
        let ring = (radius * 0.2, theme::CYAN.gamma_multiply(1.0 - progress));
        painter.circle_stroke(centre, radius * (1.1 + 1.4 * progress), ring);
    }
    sprites::glow(painter, centre, radius * 2.0, theme::YELLOW.gamma_multiply(0.3));
    sprites::pacman(painter, centre, radius, pacman.facing, mouth);
}

fn draw_death(painter: &Painter, centre: Pos2, radius: f32, seconds: f32) {
    const FOLDING: f32 = 0.8;
    if seconds < FOLDING {
        return sprites::pacman(
            painter,
            centre,
            radius,
            Heading::North,
            0.5 + (PI - 0.6) * seconds / FOLDING,
        );
    }
    let burst = ((seconds - FOLDING) / 0.4).min(1.0);
    for ray in 0..10 {
        let out = Vec2::angled(TAU * ray as f32 / 10.0) * radius;
        let ends = [centre + out * burst * 1.2, centre + out * (0.4 + burst * 1.3)];
        painter.line_segment(ends, (radius * 0.14, theme::YELLOW.gamma_multiply(1.0 - burst)));
    }
}

fn mood(ghost: &Ghost, maze: &Maze, game: &Game) -> Mood {
    match ghost.vulnerable {
        true if blinks(game, maze) => Mood::Recovering,
        true => Mood::Scared,
        false if ghost.condition == Condition::Paralysed => Mood::Dazed,
        false => Mood::Fierce,
    }
}

fn draw_ghost(
    painter: &Painter,
    ghost: &Ghost,
    (game, maze): (&Game, &Maze),
    centre: Pos2,
    cell: f32,
    instant: Instant,
) {
    let (actor, strain) = (&ghost.actor, Strain::of(ghost.colour));
    let is_patient_zero = maze.patient_zero().is_some_and(|it| it.actor.id == actor.id);
    let bites = maze.wave().and_then(|wave| wave.bites_left).filter(|_| is_patient_zero);
    let size = if ghost.hatched { 0.8 } else { 1.05 };
    let radius = cell * RADIUS * if is_patient_zero { 1.4 } else { size };
    if !ghost.is_present() {
        return sprites::eyes(painter, centre, radius, actor.facing);
    }
    let is_iced = ghost.condition == Condition::Paralysed;
    let seconds = if is_iced { 0.0 } else { instant.seconds() };
    let bob = vec2(0.0, (seconds * 7.0 + actor.id.number as f32).sin() * cell * 0.025);
    sprites::virus(
        painter,
        centre + bob,
        radius,
        strain,
        actor.facing,
        mood(ghost, maze, game),
        seconds,
    );
    if let Some(bites) = bites {
        outfits::crown(painter, centre + bob, radius, bites);
    }
    if let Some(run) = game.epidemic() {
        let carrier = if ghost.vulnerable { Carrier::Panic } else { Carrier::Ghost(ghost.colour) };
        genes::carried(painter, centre, radius, run.genes_of(carrier), seconds);
    }
    if is_iced {
        sprites::ice(painter, centre, radius);
    }
}
