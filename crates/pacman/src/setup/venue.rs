//! Where a game is played: its mazes, its world and its lands.

use std::sync::Arc;

use super::{Phase, Setup};
use crate::bonus::{Land, Lands, Practice};
use crate::maze::Board;

/// A place that stands in for a built-in one.
#[derive(Clone, Debug)]
pub enum Venue {
    /// This maze on every level.
    Maze(Arc<Board>),
    /// A new maze for each seed and level.
    GeneratedMazes,
    /// This practice world.
    World(Arc<Practice>),
}

impl Setup {
    /// Plays there.
    pub fn move_to(&mut self, venue: Venue) {
        match venue {
            Venue::Maze(board) => (self.mazes, self.generated_from) = (vec![board], None),
            Venue::GeneratedMazes => self.generated_from = Some(1),
            Venue::World(world) => self.world = Some(world),
        }
    }

    /// Plays this maze on every level.
    pub fn set_maze(&mut self, board: Board) {
        self.move_to(Venue::Maze(Arc::new(board)));
    }

    /// The mazes that are not generated, in the order of the levels.
    pub fn mazes(&self) -> &[Arc<Board>] {
        &self.mazes
    }

    /// What its endless world is made of.
    pub fn lands_played(&self) -> Lands {
        let is_whole_game = self.phase == Phase::Game;
        self.lands.unwrap_or(if is_whole_game { Lands::Mixed } else { Lands::Only(Land::Plains) })
    }

    /// The first level whose maze is generated, if its games can get there.
    pub(crate) fn generated_played(&self) -> Option<u32> {
        self.generated_from.filter(|&first| self.phase == Phase::Game || first == 1)
    }
}
