//! A whole game: lives, levels, and the passage from one phase to the next.

pub mod command;
mod epidemic;
pub mod report;
mod rounds;
mod sight;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::command::Command;
use crate::actor::keys::{Keypad, Keys};
use crate::actor::{Actor, ActorId, Side};
use crate::autopilot::{self, Autopilot};
use crate::bonus::Bonus;
use crate::duel::Duel;
use crate::epidemic::Run;
use crate::maze::Maze;
use crate::setup::script::ScriptId;
use crate::setup::{Driver, Phase, Setup};
use crate::time::{MAX_TICKS, Tick};
use crate::turn::context::{Context, Ending, Tally};
use crate::turn::event::{Event, EventKind, Log};

/// The phase under way, with all its state. The setup's [`Phase`] says which ones a game goes
/// through.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Stage {
    Maze(Box<Maze>),
    Bonus(Box<Bonus>),
    Duel(Box<Duel>),
}

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// The maze, played alone, is cleared.
    Cleared,
    /// The bonus phase played alone, or the duel, is over.
    TimeUp,
    /// The source of the epidemic is beaten.
    Won,
    /// No life is left.
    GameOver,
    /// It was not played to its end.
    Stopped,
}

/// A game: a value that its setup, its seed and its inputs fix entirely.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    pub(crate) stage: Stage,
    keypad: Keypad,
    autopilot: Autopilot,
    tally: Tally,
    run: Option<Box<Run>>,
    /// The player's choice for each bot, which later levels keep.
    choices: Vec<Option<ScriptId>>,
    /// The pacgums left and the bots earned in the latest maze, once it is left.
    last_maze: (u32, u32),
    seed: u64,
    now: Tick,
    level: u32,
    lives: u32,
    round_started: Tick,
    score_before_round: u64,
    ending: Option<Ending>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game at tick 0.
    pub fn new(setup: Arc<Setup>, seed: u64) -> Self {
        let run = setup.epidemic().map(|_| Box::new(Run::new(&setup)));
        let spare_lives = setup.epidemic().map_or(0, |epidemic| epidemic.terms.spare_lives);
        let stage = if setup.phase == Phase::Bonus {
            let held = setup.bots_without_maze();
            let bonus =
                Bonus::new(&setup, (seed, 1), 0, held, 0, |index| setup.assigned_bot(index));
            Stage::Bonus(Box::new(bonus))
        } else if setup.phase == Phase::Duel {
            Stage::Duel(Box::new(Duel::new(&setup, seed)))
        } else {
            rounds::maze(&setup, run.as_deref(), (seed, 1), 0)
        };
        Self {
            lives: setup.rules.lives + u32::from(spare_lives),
            setup,
            stage,
            keypad: Keypad::default(),
            autopilot: Autopilot::default(),
            tally: Tally::default(),
            run,
            choices: Vec::new(),
            last_maze: (0, 0),
            seed,
            now: 0,
            level: 1,
            round_started: 0,
            score_before_round: 0,
            ending: None,
            outcome: None,
        }
    }

    /// Plays one tick with these keys down.
    pub fn tick(&mut self, keys: Keys, log: &mut Log) {
        self.advance(keys, self.now + 1, log);
    }

    /// Plays with nobody at the keys, or with the autopilot, until that tick or the end.
    pub fn run(&mut self, until: Tick, log: &mut Log) {
        while self.now < until && self.outcome.is_none() {
            while let Some(purchase) = self.unattended_purchase() {
                self.apply(&purchase).expect("it is within reach");
            }
            if self.setup.driver == Driver::Autopilot {
                let keys = self.unattended_keys();
                self.tick(keys, log);
                let keys_change = self.autopilot_chooses().min(until);
                if self.ending.is_none() && self.now < keys_change {
                    self.advance(keys, keys_change, log);
                }
            } else {
                self.advance(Keys::NONE, until, log);
            }
        }
    }

    /// What to buy next in the laboratory, when no person is there to choose.
    pub(crate) fn unattended_purchase(&mut self) -> Option<Command> {
        self.run.as_ref().filter(|_| self.setup.driver != Driver::Keyboard)?;
        self.proceed();
        autopilot::purchase(self.run.as_ref()?, self.level, self.lives).map(Command::Buy)
    }

    /// The keys for the next tick when no person plays: the autopilot's, or none.
    pub fn unattended_keys(&mut self) -> Keys {
        self.proceed();
        if self.setup.driver != Driver::Autopilot || self.outcome.is_some() {
            return Keys::NONE;
        }
        if self.autopilot_chooses() > self.now {
            return self.keypad.down();
        }
        self.autopilot.keys(&mut self.stage, &self.setup, self.seed, self.now)
    }

    /// The keys that the autopilot would press for a person, if it would choose any at this tick.
    pub fn advice(&self) -> Option<Keys> {
        let is_due = self.pacman().next_decision() <= self.now && self.ending.is_none();
        let keys =
            || Autopilot::default().keys(&mut self.stage.clone(), &self.setup, self.seed, self.now);
        is_due.then(keys)
    }

    fn autopilot_chooses(&self) -> Tick {
        autopilot::next_choice(&self.stage, self.pacman(), self.keypad.down(), self.now)
    }

    fn advance(&mut self, keys: Keys, until: Tick, log: &mut Log) {
        self.proceed();
        if self.outcome.is_some() {
            return;
        }
        if let Some(run) = &mut self.run {
            run.laboratory = None;
        }
        self.keypad.update(match &mut self.stage {
            Stage::Maze(maze) => maze.share_keys(keys),
            Stage::Bonus(_) | Stage::Duel(_) => keys,
        });
        let mut context = Context {
            now: self.now,
            setup: &self.setup,
            rules: &self.setup.rules,
            keypad: &mut self.keypad,
            tally: &mut self.tally,
            log,
            ending: None,
            agenda_is_stale: false,
        };
        match &mut self.stage {
            Stage::Maze(maze) => maze.run(&mut context, until.min(MAX_TICKS)),
            Stage::Bonus(bonus) => bonus.run(&mut context, until.min(MAX_TICKS)),
            Stage::Duel(duel) => duel.run(&mut context, until),
        }
        (self.now, self.ending) = (context.now, context.ending);
        self.lives -= u32::from(self.ending == Some(Ending::Caught));
        self.outcome = match (self.ending, self.setup.phase) {
            _ if self.lives == 0 => Some(Outcome::GameOver),
            (Some(Ending::Cleared), _) if self.is_at_source() => Some(Outcome::Won),
            (Some(Ending::Cleared), Phase::Maze) => Some(Outcome::Cleared),
            (Some(Ending::TimeUp), Phase::Bonus | Phase::Duel) => Some(Outcome::TimeUp),
            _ => (self.now == MAX_TICKS).then_some(Outcome::Stopped),
        };
        let (kind, points) = match self.outcome {
            Some(Outcome::GameOver) => (EventKind::GameOver, 0),
            Some(Outcome::Won) => (EventKind::Won, self.victory_points()),
            _ => return,
        };
        self.tally.score += u64::from(points);
        if log.keeps_events {
            let (tick, who, at) = (self.now - 1, ActorId::PACMAN, self.pacman().pos);
            log.events.push(Event { tick, kind, who, at, points });
        }
    }

    /// What it is made from, with the automata as they are now.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The phase being played.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The duel being played, if the game is one.
    pub fn duel(&self) -> Option<&Duel> {
        if let Stage::Duel(duel) = &self.stage { Some(duel) } else { None }
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ticks played, which is also the number of the next one.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// The score: in a duel, the first team's.
    pub fn score(&self) -> u64 {
        self.tally.score
    }

    /// The points made in the current life or bonus phase.
    pub fn round_score(&self) -> u64 {
        self.tally.score - self.score_before_round
    }

    /// The `step` events so far.
    pub fn steps(&self) -> u64 {
        self.tally.steps
    }

    /// The times that PacMan or a bot has fallen in a hole.
    pub fn falls(&self) -> u32 {
        self.tally.falls
    }

    /// The level or the wave, from 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The lives left.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The bots earned in the latest maze.
    pub fn bots_earned(&self) -> u32 {
        match &self.stage {
            Stage::Maze(maze) => maze.bots_earned,
            Stage::Bonus(_) | Stage::Duel(_) => self.last_maze.1,
        }
    }

    /// What the last tick ended, until the game [proceeds](Self::proceed).
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the current life or phase has yet to play its first tick.
    pub fn is_at_round_start(&self) -> bool {
        self.now == self.round_started
    }

    /// PacMan.
    pub fn pacman(&self) -> &Actor {
        match &self.stage {
            Stage::Maze(maze) => &maze.pacman,
            Stage::Bonus(bonus) => bonus.pacman(),
            Stage::Duel(duel) => &duel.pacman,
        }
    }

    /// Every actor that exists: PacMan, the bots, then the ghosts, by number. A duel has only bots.
    pub fn actors(&self) -> Vec<&Actor> {
        let mut actors: Vec<&Actor> = match &self.stage {
            Stage::Maze(maze) => {
                maze.ghosts.iter().map(|ghost| &ghost.actor).chain([&maze.pacman]).collect()
            }
            Stage::Bonus(bonus) => {
                bonus.roamers().iter().chain(bonus.sleepers()).map(|roamer| &roamer.actor).collect()
            }
            Stage::Duel(duel) => duel.bots.iter().map(|bot| &bot.actor).collect(),
        };
        actors.sort_by_key(|actor| actor.id);
        actors
    }

    /// Whether an actor is left to an automaton, rather than to a person, the autopilot or nobody.
    pub fn is_programmed(&self, actor: &Actor) -> bool {
        match actor.id.side {
            Side::PacMan => self.setup.driver == Driver::Automaton,
            _ if self.setup.cast.rival.is_some_and(|rival| rival.script == actor.script) => false,
            _ => !self.setup.drives_bots(actor.script),
        }
    }

    /// One actor, if it exists.
    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        self.actors().into_iter().find(|actor| actor.id == id)
    }
}
