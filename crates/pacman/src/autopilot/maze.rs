//! The autopilot in the maze: of the ways that leave room to escape, the one to the nearest prize.

use std::cmp::Reverse;

use popwizz_gal::{Heading, Key};

use super::{arrow, letter};
use crate::actor::keys::Keys;
use crate::maze::{Condition, Ghost, Maze, Tile, Walker};
use crate::setup::rules::Rules;
use crate::time::Tick;

/// A way on which PacMan can go this many cells before any ghost is safe.
const ENOUGH_ROOM: u32 = 10;
/// A big pacgum is worth this many cells of room.
const BIG_PACGUM_ROOM: u32 = 8;

/// What lies down one way, as far as PacMan gets there before any ghost.
struct Prospect {
    heading: Heading,
    room: u32,
    prize: u32,
}

pub(super) fn keys(maze: &Maze, rules: &Rules, now: Tick) -> Keys {
    let threats = threats(maze, rules, now);
    let mut seen = vec![false; threats.len()];
    let prospects =
        Heading::ALL.map(|heading| explore(maze, rules, now, &threats, heading, &mut seen));
    let turns_back = |heading: Heading| heading == maze.pacman.facing.opposite();
    let best = prospects
        .iter()
        .flatten()
        .min_by_key(|way| (Reverse(way.room.min(ENOUGH_ROOM)), way.prize, turns_back(way.heading)));
    let here = maze.pacman.place();
    let cornered = best.is_none_or(|way| way.room <= 1) && threats[here] <= 3 * rules.pacman_step;
    match best {
        _ if cornered && maze.pacman.has_power(now) => letter('x'),
        Some(way) => arrow(way.heading),
        None => Keys::of(Key::Space),
    }
}

/// For each cell, the ticks before a harmful ghost could be there.
fn threats(maze: &Maze, rules: &Rules, now: Tick) -> Vec<u32> {
    let squares = &maze.squares;
    let step = maze.ghost_pace() / 100;
    let mut threats = vec![u32::MAX; squares.len()];
    let mut queue = Vec::new();
    for ghost in &maze.ghosts {
        let Some(harmless_for) = harmless_for(ghost, maze, now) else { continue };
        // A ghost's cell changes halfway through a step.
        let first_step = if ghost.actor.is_about_to_cross() { 0 } else { step / 2 };
        let head_start = if ghost.vulnerable { harmless_for / 2 } else { harmless_for };
        let start = ghost.actor.place();
        threats[start] = threats[start].min(harmless_for);
        queue.push((
            start,
            head_start + first_step + ghost.actor.wake.saturating_sub(now).min(step / 2),
        ));
        let mut done = queue.len() - 1;
        while let Some(&(cell, arrival)) = queue.get(done) {
            done += 1;
            let arrival =
                arrival + if squares[cell].tile.is(Tile::INSIDE) { rules.pacman_step } else { 0 };
            for next in squares[cell].neighbours() {
                if !squares[next].tile.is(Tile::WALL) && arrival.max(harmless_for) < threats[next] {
                    threats[next] = arrival.max(harmless_for);
                    queue.push((next, arrival + step));
                }
            }
        }
    }
    threats
}

/// The ticks before a ghost's touch can hurt, or `None` if that is too far off to matter.
fn harmless_for(ghost: &Ghost, maze: &Maze, now: Tick) -> Option<u32> {
    let frozen = match ghost.condition {
        Condition::Active => 0,
        Condition::Paralysed | Condition::Reviving => ghost.actor.wake.saturating_sub(now),
        Condition::Returning => return None,
    };
    let scared =
        maze.vulnerable_until.filter(|_| ghost.vulnerable).map_or(0, |end| end.saturating_sub(now));
    Some(frozen.max(scared))
}

fn explore(
    maze: &Maze,
    rules: &Rules,
    now: Tick,
    threats: &[u32],
    heading: Heading,
    seen: &mut [bool],
) -> Option<Prospect> {
    let squares = &maze.squares;
    let time_to_feast = maze.vulnerable_until.map_or(0, |end| end.saturating_sub(now));
    let has_prey = |cell: usize, depth: u32| {
        let mut ghosts = maze.ghosts.iter();
        depth <= 6
            && 3 * depth * rules.pacman_step < time_to_feast
            && ghosts.any(|ghost| ghost.vulnerable && ghost.actor.place() == cell)
    };
    let here = maze.pacman.place();
    seen.fill(false);
    seen[here] = true;
    let mut prospect = Prospect { heading, room: 0, prize: u32::MAX };
    let mut queue = vec![(squares[here].next(heading), 1)];
    let mut done = 0;
    while let Some(&(cell, depth)) = queue.get(done) {
        done += 1;
        // He leaves a cell halfway through the step after the one that brought him there.
        let leaves = depth * rules.pacman_step + rules.pacman_step / 2;
        let is_safe = depth > 2 * ENOUGH_ROOM || leaves < threats[cell];
        if seen[cell] || squares[cell].tile.is(Walker::PacMan.barred()) || !is_safe {
            continue;
        }
        seen[cell] = true;
        let respite = if squares[cell].tile.is(Tile::BIG_PACGUM) { BIG_PACGUM_ROOM } else { 0 };
        prospect.room = prospect.room.max(depth + respite);
        if has_prey(cell, depth) {
            prospect.prize = prospect.prize.min(depth);
        } else if squares[cell].tile.is(Tile::PACGUM) {
            prospect.prize = prospect.prize.min(depth + 6);
        }
        if prospect.room >= ENOUGH_ROOM && prospect.prize != u32::MAX {
            break;
        }
        queue.extend(squares[cell].neighbours().map(|next| (next, depth + 1)));
    }
    (prospect.room > 0).then_some(prospect)
}
