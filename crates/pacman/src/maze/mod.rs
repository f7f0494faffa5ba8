//! Phase 1: the maze.

mod actions;
mod atlas;
mod board;
mod contact;
mod escort;
mod generator;
mod ghost;
mod paths;
mod rival;
mod sight;
mod square;
mod survey;
mod trail;
mod turns;
mod wave;

use std::sync::Arc;

pub use board::{Board, Tile};
pub(crate) use ghost::PenStatus;
pub use ghost::{Colour, Condition, Ghost};
use paths::Paths;
pub(crate) use paths::Walker;
use popwizz_gal::{Cursor, Headings};
use sight::Sight;
use square::Square;
use trail::Trail;
pub use wave::Wave;

use crate::actor::dice::{LevelSeed, Stream};
use crate::actor::keys::Keypad;
use crate::actor::{Actor, ActorId};
use crate::mind::role::Feature;
use crate::mind::senses::Senses;
use crate::pos::Pos;
use crate::setup::Setup;
use crate::setup::revision::Revision;
use crate::setup::script::ScriptId;
use crate::time::Tick;

/// A maze being played.
#[derive(Clone, Debug)]
pub struct Maze {
    /// Its shape.
    pub board: Arc<Board>,
    /// PacMan.
    pub pacman: Actor,
    /// The ghosts, by number.
    pub ghosts: Vec<Ghost>,
    /// The pacgums not yet eaten, big and small.
    pub pacgums_left: u32,
    /// The big pacgums eaten.
    pub bots_earned: u32,
    /// The ghosts eaten.
    pub ghosts_eaten: u32,
    /// The walls broken.
    pub walls_broken: u32,
    /// When ghosts stop being vulnerable, if they are.
    pub vulnerable_until: Option<Tick>,
    pub(crate) squares: Vec<Square>,
    paths: Paths,
    trail: Trail,
    revision: Revision,
    seed: LevelSeed,
    level: u32,
    tempo: Tempo,
    wave: Option<Box<Wave>>,
    /// The ghosts eaten since the last big pacgum.
    feast: u32,
    ghosts_born: u32,
    /// When the pen may next let a ghost out.
    pen_opens: Tick,
    rival_keypad: Option<Keypad>,
}

/// What the level changes.
#[derive(Clone, Copy, Debug)]
struct Tempo {
    /// A ghost's step, in hundredths of a tick.
    ghost_step: u32,
    vulnerable_time: u32,
}

impl Tempo {
    fn new(setup: &Setup, level: u32, wave: Option<&Wave>) -> Self {
        let (rules, speed) = (&setup.rules, wave.map_or(100, |wave| wave.speed.max(1)));
        let waves = setup.epidemic().map_or(1, |it| it.terms.waves_per_level.get().into());
        let gained = |per_level: u32| per_level.saturating_mul(level - 1) / waves;
        let speedup = gained(rules.level_speedup).min(rules.max_speedup);
        let lost = gained(rules.level_vulnerable_loss);
        let floor = rules.min_vulnerable_time.min(rules.vulnerable_time);
        Self {
            ghost_step: (rules.ghost_step * 10_000 / (speed + speedup)).max(200),
            vulnerable_time: rules.vulnerable_time.saturating_sub(lost).max(floor),
        }
    }
}

impl Maze {
    pub(crate) fn new(setup: &Setup, seed: u64, level: u32, now: Tick, wave: Option<Wave>) -> Self {
        let is_source = wave.as_ref().is_some_and(|wave| wave.bites_left.is_some());
        let board = match setup.generated_from {
            _ if is_source && let Some(epidemic) = setup.epidemic() => Arc::clone(&epidemic.source),
            Some(first) if level >= first => Arc::new(Board::generated(seed, level)),
            _ => Arc::clone(&setup.mazes[(level - 1) as usize % setup.mazes.len()]),
        };
        let seed = LevelSeed::new(seed, level);
        let dice = seed.dice(Stream::MazePacMan);
        let trail_length =
            setup.rules.trail_length * wave.as_ref().map_or(100, |it| it.trail) / 100;
        let mut maze = Self {
            pacman: Actor::new(
                ActorId::PACMAN,
                board.locate(board.pacman),
                setup.cast.maze_player,
                dice,
                setup,
                now,
            ),
            ghosts: Vec::new(),
            pacgums_left: board.pacgums,
            bots_earned: 0,
            ghosts_eaten: 0,
            walls_broken: 0,
            vulnerable_until: None,
            squares: board.squares.clone(),
            paths: Paths::new(&board),
            trail: Trail::new(board.squares.len(), trail_length),
            revision: setup.revision,
            seed,
            level,
            tempo: Tempo::new(setup, level, wave.as_ref()),
            wave: wave.map(Box::new),
            feast: 0,
            ghosts_born: 0,
            pen_opens: now,
            rival_keypad: setup.cast.rival.map(|_| Keypad::default()),
            board,
        };
        for index in 0..maze.board.ghosts.len() {
            let (colour, start) = (setup.ghost_colour(index), maze.board.ghosts[index]);
            maze.add_ghost(colour, start, setup, now).recast(setup);
        }
        maze.trail.extend(maze.pacman.place());
        maze
    }

    fn add_ghost(&mut self, colour: Colour, start: Pos, setup: &Setup, now: Tick) -> &mut Ghost {
        self.ghosts_born += 1;
        let id = ActorId::ghost(self.ghosts_born);
        let dice = self.seed.dice(Stream::MazeGhost(self.ghosts_born));
        let script = setup.cast.ghosts[colour as usize];
        let pen = PenStatus::on(self.tile(start), now, &setup.rules);
        self.ghosts.push_mut(Ghost {
            actor: Actor::new(id, self.board.locate(start), script, dice, setup, now),
            colour,
            condition: Condition::Active,
            vulnerable: false,
            hatched: false,
            start,
            pen,
            lag: 0,
        })
    }

    /// Sends everybody back to their start, for a new life.
    pub(crate) fn restart(&mut self, setup: &Setup, now: Tick) {
        let start = self.board.locate(self.board.pacman);
        self.pacman.restart(start, setup.cast.maze_player, setup, now);
        self.ghosts.retain(|ghost| !ghost.hatched);
        (0..self.ghosts.len()).for_each(|index| self.revive(index, setup, now));
        self.vulnerable_until = None;
        self.pen_opens = now;
        self.rival_keypad = self.rival_keypad.take().map(|_| Keypad::default());
        if let Some(wave) = &mut self.wave {
            wave.break_chain();
        }
        self.trail.clear();
        self.trail.extend(self.pacman.place());
    }

    /// What a cell is and holds now.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.squares[self.board.index(pos)].tile
    }

    /// Whether a cell is one of the last that PacMan stood on.
    pub fn is_on_trail(&self, pos: Pos) -> bool {
        self.trail.covers(self.board.index(pos))
    }

    /// The ticks for which ghosts stay vulnerable.
    pub(crate) fn vulnerable_for(&self, now: Tick) -> u32 {
        self.vulnerable_until.map_or(0, |end| end.saturating_sub(now))
    }

    /// PacMan's first steps to the nearest pacgums, as `Closest` gives them.
    pub(crate) fn ways_to_pacgum(&mut self) -> Headings {
        Sight::of_pacman(self).nearest(Feature::Pacgum).steps()
    }

    /// A ghost's step on this level, in hundredths of a tick.
    pub(crate) fn ghost_pace(&self) -> u32 {
        self.tempo.ghost_step
    }

    /// Every place in an automaton that the phase remembers.
    pub(crate) fn cursors_mut(&mut self) -> impl Iterator<Item = (ScriptId, &mut Cursor)> {
        let ghosts = self.ghosts.iter_mut().map(|ghost| &mut ghost.actor);
        ghosts.chain([&mut self.pacman]).map(|actor| (actor.script, &mut actor.cursor))
    }
}

/// The tiles that an actor standing on `here` cannot step on. The door is shut from within.
#[inline]
fn barred(walker: Walker, here: Tile) -> Tile {
    if here.is(Tile::INSIDE) { Tile::WALL.with(Tile::DOOR) } else { walker.barred() }
}
