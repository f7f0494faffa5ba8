//! What a newcomer is told, once, at the moment when it is first of use.

use popwizz_gal::{Heading, Key};
use popwizz_pacman::{Bonus, Game, Maze, Pos, Side, Stage, TICKS_PER_SECOND, Tick, Tile};

/// A ghost this many steps away is worth acting on.
const NEAR: u32 = 3;
/// A player who has found no field by then is told about bots anyway.
const PATIENCE: Tick = 15 * TICKS_PER_SECOND;

/// Something to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Hint {
    Pop,
    Wizz,
    Drop,
}

impl Hint {
    /// In the order of teaching.
    pub(crate) const ALL: [Self; 3] = [Self::Pop, Self::Wizz, Self::Drop];

    /// What the settings call it.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Pop => "pop",
            Self::Wizz => "wizz",
            Self::Drop => "drop",
        }
    }

    /// The key that it teaches.
    pub fn key(self) -> Key {
        match self {
            Self::Pop => Key::Space,
            Self::Wizz => Key::Letter('x'),
            Self::Drop => Key::Letter('e'),
        }
    }

    pub(crate) fn is_useful(self, game: &Game) -> bool {
        match (self, game.stage()) {
            (Self::Pop | Self::Wizz, Stage::Maze(maze)) => {
                maze.pacman.has_power(game.now()) && is_threatened(maze, maze.pacman.pos, NEAR)
            }
            (Self::Drop, Stage::Bonus(bonus)) => should_drop(game, bonus),
            _ => false,
        }
    }
}

fn is_threatened(maze: &Maze, pos: Pos, steps: u32) -> bool {
    let is_open = |&next: &Pos| !maze.tile(next).is(Tile::WALL) && !maze.tile(next).is(Tile::PEN);
    let mut around = Heading::ALL.into_iter().map(|way| maze.board.next(pos, way)).filter(is_open);
    maze.ghosts.iter().any(|ghost| ghost.is_harmful() && ghost.actor.pos == pos)
        || steps > 0 && around.any(|next| is_threatened(maze, next, steps - 1))
}

fn should_drop(game: &Game, bonus: &Bonus) -> bool {
    let (actor, left) = (bonus.controlled(), bonus.ends.saturating_sub(game.now()));
    let is_at_field = || bonus.fields(actor.pos, 32).iter().any(|field| field.covers(actor.pos, 1));
    actor.id.side == Side::PacMan
        && bonus.bots_dropped == 0
        && !bonus.hand.is_empty()
        && (left + PATIENCE <= game.setup().rules.bonus_time || is_at_field())
}
