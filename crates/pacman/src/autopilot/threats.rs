//! How soon a ghost could hurt PacMan on each cell of the maze, a short way into the future.

use crate::maze::{Condition, Ghost, Maze, Tile};
use crate::time::Tick;

/// How far it looks ahead, in ghosts' steps. That bounds its cost, whatever the maze's size.
const FORESIGHT: u32 = 7;

#[derive(Debug, Default)]
pub(super) struct Threats {
    /// The ticks that it looks ahead.
    pub horizon: u32,
    /// For each cell, the ticks before a harmful ghost could be there, if within the horizon.
    arrivals: Vec<u32>,
    /// The cells that have an arrival, each with the ticks before a ghost could be on the next.
    reached: Vec<(usize, u32)>,
}

impl Threats {
    pub fn foresee(&mut self, maze: &Maze, now: Tick) {
        let Self { horizon, arrivals, reached } = self;
        reached.drain(..).for_each(|(cell, _)| arrivals[cell] = u32::MAX);
        arrivals.resize(maze.squares.len(), u32::MAX);
        let step = maze.ghost_pace() / 100;
        *horizon = FORESIGHT * step;
        for ghost in &maze.ghosts {
            let is_near = maze.board.distance(ghost.actor.pos, maze.pacman.pos) <= 2 * FORESIGHT;
            let harmless = harmless_for(ghost, maze, now);
            if is_near && harmless <= *horizon {
                // A ghost's cell changes halfway through a step.
                let pause = if ghost.actor.is_about_to_cross() { 0 } else { step / 2 };
                let crosses = pause + ghost.actor.wake.saturating_sub(now).min(step / 2);
                let cell = ghost.actor.place();
                arrivals[cell] = arrivals[cell].min(harmless);
                reached.push((cell, harmless + crosses));
            }
        }
        // Soonest first, so that few cells are reached twice.
        reached.sort_unstable_by_key(|&(_, onward)| onward);
        let mut done = 0;
        while let Some(&(cell, onward)) = reached.get(done) {
            done += 1;
            if onward > *horizon {
                continue;
            }
            let square = &maze.squares[cell];
            // Ghosts are let out of the pen one by one.
            let onward = onward + if square.tile.is(Tile::INSIDE) { step } else { 0 };
            for next in square.towards(square.sides.open()) {
                if onward < arrivals[next] {
                    arrivals[next] = onward;
                    reached.push((next, onward + step));
                }
            }
        }
    }

    /// Whether no ghost is near enough to matter.
    pub fn is_calm(&self) -> bool {
        self.reached.is_empty()
    }

    /// The ticks before a ghost could hurt him there: `u32::MAX` if none is foreseen.
    #[inline]
    pub fn at(&self, cell: usize) -> u32 {
        self.arrivals[cell]
    }
}

/// The ticks before a ghost counts as a danger.
fn harmless_for(ghost: &Ghost, maze: &Maze, now: Tick) -> u32 {
    let frozen = match ghost.condition {
        Condition::Active => 0,
        Condition::Paralysed | Condition::Reviving => ghost.actor.wake.saturating_sub(now),
        Condition::Returning => u32::MAX,
    };
    // A vulnerable ghost moves in the meantime, so it counts early.
    frozen.max(if ghost.vulnerable { maze.vulnerable_for(now) / 2 } else { 0 })
}
