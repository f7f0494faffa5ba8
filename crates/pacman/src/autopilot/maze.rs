//! The autopilot in the maze: of the ways that leave room to escape, the one to the nearest prize.

use std::ops::ControlFlow;

use popwizz_gal::{Heading, Headings};

use super::person::{Faults, Person};
use super::threats::{Sighting, Threats};
use super::{arrow, letter, preferred, space};
use crate::actor::keys::Keys;
use crate::maze::{Maze, PenStatus, Tile, Walker};
use crate::pos::headings_where;
use crate::setup::rules::Rules;
use crate::time::Tick;

/// How far it looks ahead, in ghosts' steps. That bounds its cost, whatever the maze's size.
const FORESIGHT: u32 = 7;
/// He goes this many steps out of his way for a vulnerable ghost.
const CHASE: u32 = 6;
/// With less than this many steps to live, he hides.
const CORNERED: u32 = 3;

#[derive(Debug, Default)]
pub(super) struct Scratch {
    threats: Threats,
    seen: Vec<bool>,
    queue: Vec<Visit>,
}

/// A cell that PacMan can reach before any ghost.
#[derive(Clone, Copy, Debug)]
struct Visit {
    cell: usize,
    steps: u32,
    first: Heading,
}

pub(super) fn keys(maze: &mut Maze, rules: &Rules, now: Tick, scratch: &mut Scratch) -> Keys {
    scratch.threats.foresee(maze, FORESIGHT, Sighting::all(maze, now));
    choose(maze, rules, now, scratch)
}

pub(super) fn fallible_keys(
    maze: &mut Maze,
    rules: &Rules,
    now: Tick,
    (person, faults): (&mut Person, Faults),
    scratch: &mut Scratch,
) -> Keys {
    scratch.threats.foresee(maze, faults.foresight, person.see(maze, now, faults).into_iter());
    match choose(maze, rules, now, scratch) {
        keys if keys == letter('x') && person.likes_to_freeze => space(),
        _ if person.misses_turn(faults) => arrow(maze.pacman.facing),
        keys => keys,
    }
}

fn choose(maze: &mut Maze, rules: &Rules, now: Tick, scratch: &mut Scratch) -> Keys {
    let is_hunting = maze.vulnerable_until.is_some() || maze.patient_zero().is_some();
    if scratch.threats.is_calm() && !is_hunting {
        return best_of(maze.ways_to_pacgum(), maze).map_or(space(), arrow);
    }
    let horizon = scratch.threats.horizon;
    let direct = scratch.way_to_prize(maze, rules, now, Headings::ALL);
    if let Some(way) = direct.filter(|&way| scratch.room(maze, rules, way) == horizon) {
        return arrow(way);
    }
    let room = Heading::ALL.map(|first| scratch.room(maze, rules, first));
    let most = room.into_iter().fold(0, u32::max);
    if most < horizon.min(CORNERED * rules.pacman_step) && maze.pacman.has_power(now) {
        return letter('x');
    }
    let roomiest = headings_where(|first| most > 0 && room[first as usize] == most);
    let has_choice = direct.is_some() && roomiest.bits().count_ones() > 1;
    let way = has_choice.then(|| scratch.way_to_prize(maze, rules, now, roomiest)).flatten();
    // With no way at all, Space stands guard.
    way.or_else(|| best_of(roomiest, maze)).map_or(space(), arrow)
}

fn best_of(ways: Headings, maze: &Maze) -> Option<Heading> {
    preferred(maze.pacman.facing).into_iter().find(|&way| ways.contains(way))
}

impl Scratch {
    /// The ticks that he is sure to live if he takes that step, up to the horizon. He may come
    /// back, so a dead end is as good as any way while there is time to leave it.
    fn room(&mut self, maze: &Maze, rules: &Rules, first: Heading) -> u32 {
        let (horizon, mut room) = (self.threats.horizon, 0);
        self.explore(maze, rules, Headings::NONE.with(first), |visit, threat| {
            let tile = maze.squares[visit.cell].tile;
            let saves =
                tile.is(Tile::BIG_PACGUM) || tile.is(Tile::PACGUM) && maze.pacgums_left == 1;
            room = room.max(if saves { horizon } else { threat.min(horizon) });
            if room == horizon { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        room
    }

    /// Which of the `ways` leads soonest to a ghost that he can eat or, failing that, to a pacgum.
    fn way_to_prize(
        &mut self,
        maze: &Maze,
        rules: &Rules,
        now: Tick,
        ways: Headings,
    ) -> Option<Heading> {
        let chase = CHASE.min(maze.vulnerable_for(now) / (3 * rules.pacman_step));
        // At the source he goes any distance, for patient zero or else for a big pacgum.
        let is_quarry = |cell: usize| match maze.patient_zero() {
            Some(ghost) if ghost.vulnerable => ghost.actor.place() == cell,
            Some(ghost) => {
                ghost.is_harmful()
                    && ghost.pen == PenStatus::OUTSIDE
                    && maze.squares[cell].tile.is(Tile::BIG_PACGUM)
            }
            None => false,
        };
        let (mut way, has_quarry) = (None, maze.patient_zero().is_some());
        self.explore(maze, rules, ways, |Visit { cell, steps, first }, _| {
            let mut prey = maze.ghosts.iter().filter(|ghost| ghost.vulnerable);
            let has_prey = match has_quarry {
                true => is_quarry(cell),
                false => steps <= chase && prey.any(|ghost| ghost.actor.place() == cell),
            };
            if has_prey || way.is_none() && maze.squares[cell].tile.is(Tile::PACGUM) {
                way = Some(first);
            }
            let is_settled = has_prey || way.is_some() && steps > chase && !has_quarry;
            if is_settled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        way
    }

    /// Visits the safe cells down the `ways`, nearest first, each with its threat.
    #[inline(always)]
    fn explore(
        &mut self,
        maze: &Maze,
        rules: &Rules,
        ways: Headings,
        mut visit: impl FnMut(Visit, u32) -> ControlFlow<()>,
    ) {
        let Self { threats, seen, queue } = self;
        seen.resize(maze.squares.len(), false);
        let start = &maze.squares[maze.pacman.place()];
        let ways = ways & start.sides.free(Walker::PacMan);
        for first in preferred(maze.pacman.facing).into_iter().filter(|&way| ways.contains(way)) {
            seen[start.next(first)] = true;
            queue.push(Visit { cell: start.next(first), steps: 1, first });
        }
        let mut done = 0;
        while let Some(&here @ Visit { cell, steps, first }) = queue.get(done) {
            done += 1;
            // He leaves a cell halfway through the step after the one that brought him there.
            if threats.at(cell) <= steps * rules.pacman_step + rules.pacman_step / 2 {
                continue;
            }
            if visit(here, threats.at(cell)).is_break() {
                break;
            }
            let square = &maze.squares[cell];
            for cell in square.towards(square.sides.free(Walker::PacMan)) {
                if !std::mem::replace(&mut seen[cell], true) {
                    queue.push(Visit { cell, steps: steps + 1, first });
                }
            }
        }
        queue.drain(..).for_each(|visit| seen[visit.cell] = false);
    }
}
