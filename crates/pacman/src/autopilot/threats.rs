//! How soon a ghost could hurt PacMan on each cell of the maze, a short way into the future.

use popwizz_gal::Heading;

use crate::actor::Activity;
use crate::maze::{Condition, Ghost, Maze, Tile, Walker};
use crate::time::Tick;

/// A ghost, as far as it matters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    cell: usize,
    /// The way that it is going, unless it stands.
    way: Option<Heading>,
    /// The ticks before it counts as a danger.
    harmless: u32,
    /// The ticks before it could be on the next cell.
    crosses: u32,
}

impl Sighting {
    #[inline]
    pub fn all(maze: &Maze, now: Tick) -> impl Iterator<Item = Self> {
        let step = maze.ghost_pace() / 100;
        maze.ghosts.iter().map(move |ghost @ Ghost { actor, .. }| {
            // A ghost's cell changes halfway through a step.
            let pause = if actor.is_about_to_cross() { 0 } else { step / 2 };
            Self {
                cell: actor.place(),
                way: (actor.activity != Activity::Standing).then_some(actor.facing),
                harmless: harmless_for(ghost, maze, now),
                crosses: pause + actor.wake.saturating_sub(now).min(step / 2),
            }
        })
    }

    /// Where it would be so many ticks later, if it went straight on and round the bends.
    pub fn after(mut self, mut ticks: u32, maze: &Maze) -> Self {
        self.harmless = self.harmless.saturating_sub(ticks);
        while let Some(way) = self.way.filter(|_| ticks > self.crosses) {
            let square = &maze.squares[self.cell];
            let is_free = |&way: &Heading| square.sides.free(Walker::Ghost).contains(way);
            self.way = [way, way.left(), way.right()].into_iter().find(is_free);
            self.cell = self.way.map_or(self.cell, |way| square.next(way));
            (ticks, self.crosses) = (ticks - self.crosses, maze.ghost_pace() / 100);
        }
        Self { crosses: self.crosses.saturating_sub(ticks), ..self }
    }
}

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
    /// Looks ahead for so many of the ghosts' steps.
    pub fn foresee(&mut self, maze: &Maze, foresight: u32, ghosts: impl Iterator<Item = Sighting>) {
        let Self { horizon, arrivals, reached } = self;
        reached.drain(..).for_each(|(cell, _)| arrivals[cell] = u32::MAX);
        arrivals.resize(maze.squares.len(), u32::MAX);
        let step = maze.ghost_pace() / 100;
        *horizon = foresight * step;
        for Sighting { cell, harmless, crosses, .. } in ghosts {
            let is_near =
                maze.board.distance(maze.squares[cell].pos(), maze.pacman.pos) <= 2 * foresight;
            if is_near && harmless <= *horizon {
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
