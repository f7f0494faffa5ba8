//! Phase 1: the maze.

mod actions;
mod board;
mod contact;
mod escort;
mod ghost;
mod paths;
mod sides;
mod sight;

use std::sync::Arc;

pub use board::{Board, Tile};
use ghost::PenStatus;
pub use ghost::{Colour, Condition, Ghost};
use paths::Paths;
pub(crate) use paths::Walker;
use popwizz_gal::Cursor;
use sides::Sides;
use sight::Sight;

use crate::agenda::Agenda;
use crate::dice::{LevelSeed, Stream};
use crate::mind;
use crate::moment::Moment;
use crate::{Activity, Actor, ActorId, EventKind, Pos, Rules, ScriptId, Setup, Tick};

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
    tiles: Vec<Tile>,
    sides: Vec<Sides>,
    paths: Paths,
    trail: Trail,
    seed: LevelSeed,
    difficulty: Difficulty,
    /// The ghosts eaten since the last big pacgum.
    feast: u32,
    ghosts_born: u32,
    /// When the pen may next let a ghost out.
    pen_opens: Tick,
    /// Whether a ghost has been born, or given a new time to wake out of its turn.
    agenda_is_stale: bool,
}

/// What the level changes.
#[derive(Clone, Copy, Debug)]
struct Difficulty {
    /// A ghost's step, in hundredths of a tick.
    ghost_step: u32,
    vulnerable_time: u32,
}

impl Difficulty {
    fn new(rules: &Rules, level: u32) -> Self {
        let speedup = rules.level_speedup.saturating_mul(level - 1).min(rules.max_speedup);
        let lost = rules.level_vulnerable_loss.saturating_mul(level - 1);
        let floor = rules.min_vulnerable_time.min(rules.vulnerable_time);
        Self {
            ghost_step: (rules.ghost_step * 10_000 / (100 + speedup)).max(200),
            vulnerable_time: rules.vulnerable_time.saturating_sub(lost).max(floor),
        }
    }
}

/// The last cells that PacMan stood on.
#[derive(Clone, Debug)]
struct Trail {
    /// For each cell, the value of `steps` from which it is off the trail.
    fades_at: Vec<u32>,
    steps: u32,
    length: u32,
}

impl Trail {
    #[inline]
    fn extend(&mut self, cell: usize) {
        self.steps += 1;
        self.fades_at[cell] = self.steps + self.length;
    }

    fn clear(&mut self) {
        self.steps += self.length;
    }

    #[inline]
    fn covers(&self, cell: usize) -> bool {
        self.fades_at[cell] > self.steps
    }
}

impl Maze {
    pub(crate) fn new(setup: &Setup, seed: u64, level: u32, now: Tick) -> Self {
        let board = Arc::clone(&setup.mazes[(level - 1) as usize % setup.mazes.len()]);
        let seed = LevelSeed::new(seed, level);
        let dice = seed.dice(Stream::MazePacMan);
        let fades_at = vec![0; board.tiles.len()];
        let mut maze = Self {
            pacman: Actor::new(
                ActorId::PACMAN,
                board.pacman,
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
            tiles: board.tiles.clone(),
            sides: board.sides.clone(),
            paths: Paths::new(&board),
            trail: Trail { fades_at, steps: 0, length: setup.rules.trail_length },
            seed,
            difficulty: Difficulty::new(&setup.rules, level),
            feast: 0,
            ghosts_born: 0,
            pen_opens: now,
            agenda_is_stale: false,
            board,
        };
        for (index, &colour) in (0..maze.board.ghosts.len()).zip(Colour::ALL.iter().cycle()) {
            maze.add_ghost(colour, maze.board.ghosts[index], setup, now);
        }
        maze.trail.extend(maze.board.index(maze.board.pacman));
        maze
    }

    fn add_ghost(&mut self, colour: Colour, start: Pos, setup: &Setup, now: Tick) -> &mut Ghost {
        self.ghosts_born += 1;
        self.agenda_is_stale = true;
        let dice = self.seed.dice(Stream::MazeGhost(self.ghosts_born));
        let script = setup.cast.ghosts[colour as usize];
        let pen = self.pen_status_at(start, now);
        self.ghosts.push_mut(Ghost {
            actor: Actor::new(ActorId::ghost(self.ghosts_born), start, script, dice, setup, now),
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
        self.pacman.restart(self.board.pacman, setup.cast.maze_player, setup, now);
        self.ghosts.retain(|ghost| !ghost.hatched);
        (0..self.ghosts.len()).for_each(|index| self.revive(index, setup, now));
        self.vulnerable_until = None;
        self.pen_opens = now;
        self.trail.clear();
        self.trail.extend(self.board.index(self.board.pacman));
    }

    /// What a cell is and holds now.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Tile {
        self.tiles[self.board.index(pos)]
    }

    /// Whether a cell is one of the last that PacMan stood on.
    pub fn is_on_trail(&self, pos: Pos) -> bool {
        self.trail.covers(self.board.index(pos))
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// A ghost's step on this level, in hundredths of a tick.
    pub(crate) fn ghost_pace(&self) -> u32 {
        self.difficulty.ghost_step
    }

    /// Plays until tick `until`, or to the end of the tick that ends the life or the maze.
    #[inline(never)]
    pub(crate) fn run(&mut self, moment: &mut Moment, until: Tick) {
        if moment.keypad.turns_back(self.pacman.facing) && self.pacman.can_turn_back(moment.now) {
            self.pacman.turn_back(moment.now);
        }
        let mut agenda = self.agenda(moment.now);
        while moment.now < until {
            self.tick(&mut agenda, moment);
            moment.now += 1;
            if moment.ending.is_some() {
                return;
            }
            if self.agenda_is_stale {
                agenda = self.agenda(moment.now);
            }
            let calm_until = self.vulnerable_until.unwrap_or(until).min(until);
            moment.now = agenda.next_tick(moment.now).min(calm_until);
        }
    }

    /// PacMan is first in it, then the ghosts.
    fn agenda(&mut self, now: Tick) -> Agenda {
        self.agenda_is_stale = false;
        let ghosts = self.ghosts.iter().map(|ghost| ghost.actor.wake);
        Agenda::new(now, [self.pacman.wake].into_iter().chain(ghosts))
    }

    #[inline(always)]
    fn tick(&mut self, agenda: &mut Agenda, moment: &mut Moment) {
        let now = moment.now;
        if self.vulnerable_until == Some(now) {
            self.end_vulnerability(moment);
        }
        for turn in agenda.call(now, 1 + self.ghosts.len()) {
            let wake = if let Some(index) = turn.checked_sub(1) {
                if self.ghosts[index].actor.wake <= now {
                    self.play_ghost(index, moment);
                }
                self.ghosts[index].actor.wake
            } else {
                if self.pacman.wake <= now {
                    self.play_pacman(moment);
                }
                self.pacman.wake
            };
            if moment.ending.is_some() {
                return;
            }
            agenda.book(turn, wake, now + 1);
        }
    }

    #[inline(never)]
    fn play_pacman(&mut self, moment: &mut Moment) {
        if self.pacman.is_about_to_cross() {
            let to = self.board.next(self.pacman.pos, self.pacman.facing);
            self.pacman.cross(to, moment.now);
            self.trail.extend(self.board.index(to));
            moment.emit(EventKind::Step, ActorId::PACMAN, to);
            self.eat(moment);
            return self.touch(moment);
        }
        if self.pacman.activity == Activity::Hiding {
            self.pacman.activity = Activity::Standing;
            self.touch(moment);
        }
        if moment.ending.is_none() {
            mind::decide(|| Sight::of_pacman(self), true, moment);
        }
    }

    #[inline(always)]
    fn play_ghost(&mut self, index: usize, moment: &mut Moment) {
        let ghost = &self.ghosts[index];
        if ghost.actor.is_about_to_cross() {
            return self.move_ghost(index, moment);
        }
        let is_free = ghost.condition == Condition::Active && ghost.pen == PenStatus::Outside;
        if is_free || !self.escort(index, moment) {
            mind::decide(|| Sight::of_ghost(self, index), false, moment);
        }
    }

    #[inline]
    fn move_ghost(&mut self, index: usize, moment: &mut Moment) {
        let ghost = &mut self.ghosts[index];
        let to = self.board.next(ghost.actor.pos, ghost.actor.facing);
        ghost.actor.cross(to, moment.now);
        if ghost.condition == Condition::Returning {
            return;
        }
        if ghost.pen != PenStatus::Leaving {
            moment.emit(EventKind::Step, ghost.actor.id, to);
        }
        if !self.tiles[self.board.index(to)].is(Tile::PEN) {
            ghost.pen = PenStatus::Outside;
        } else if ghost.pen == PenStatus::Outside {
            ghost.pen = PenStatus::Waiting { since: moment.now };
        }
        if self.pacman.activity == Activity::Guarding
            && self.board.distance(to, self.pacman.pos) == 1
        {
            self.paralyse(index, moment);
        } else if to == self.pacman.pos {
            self.touch(moment);
        }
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
