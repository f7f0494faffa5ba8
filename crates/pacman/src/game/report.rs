//! A game's summary, as `sim --json` prints it.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Game, Outcome, Stage};
use crate::actor::{Actor, ActorId, Idleness, Side};
use crate::epidemic::{Difficulty, Treatment};
use crate::maze::{Ghost, PenStatus};
use crate::pos::Pos;
use crate::setup::Driver;
use crate::time::Tick;

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs)]
pub struct Report {
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: Tick,
    pub steps: u64,
    pub score: u64,
    pub level: u32,
    pub lives: u32,
    pub pacgums_left: u32,
    pub bots_earned: u32,
    #[serde(flatten)]
    pub run: Option<RunReport>,
    pub actors: Vec<ActorReport>,
}

/// What the report of a run adds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs)]
pub struct RunReport {
    pub difficulty: Difficulty,
    pub maze_score: u64,
    /// Their automata's names, in the order in which they came.
    pub genes: Vec<String>,
    pub treatments: Vec<Treatment>,
    pub doses: u32,
}

/// Where a duel stands, as `duel --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs)]
pub struct DuelReport {
    pub seed: u64,
    pub teams: [String; 2],
    pub scores: [u32; 2],
    /// The index of the team that has won.
    pub winner: Option<usize>,
    /// The tick at which it was left, if it was not played to its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Tick>,
}

/// Where an actor stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[allow(missing_docs)]
pub struct ActorReport {
    pub id: ActorId,
    pub automaton: String,
    pub state: String,
    #[serde(flatten)]
    pub pos: Pos,
    pub pacgums: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idle: Option<Idle>,
}

/// Why an actor has long done nothing, and since which tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Idle {
    pub reason: Idleness,
    pub since: Tick,
}

impl Serialize for Idle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        let reason = match self.reason {
            Idleness::NoTrueCondition => "no-true-condition",
            Idleness::Failing(_) => "action-fails",
            Idleness::InHole => "in-hole",
            Idleness::Waiting => "waiting",
        };
        map.serialize_entry("reason", reason)?;
        if let Idleness::Failing(verb) = self.reason {
            map.serialize_entry("action", verb.name())?;
        }
        map.serialize_entry("since", &self.since)?;
        map.end()
    }
}

impl Game {
    /// Its summary: the same whether or not it has [proceeded](Self::proceed).
    pub fn report(&self) -> Report {
        if self.ending().is_some() && self.outcome().is_none() {
            let mut settled = self.clone();
            settled.proceed();
            return settled.report();
        }
        Report {
            seed: self.seed(),
            outcome: self.outcome().unwrap_or(Outcome::Stopped),
            ticks: self.now(),
            steps: self.steps(),
            score: self.score(),
            level: self.level(),
            lives: self.lives(),
            pacgums_left: match &self.stage {
                Stage::Maze(maze) => maze.pacgums_left,
                Stage::Bonus(_) | Stage::Duel(_) => self.last_maze.0,
            },
            bots_earned: self.bots_earned(),
            run: self.run_report(),
            actors: self.actors().into_iter().map(|actor| self.describe(actor)).collect(),
        }
    }

    fn run_report(&self) -> Option<RunReport> {
        let (run, epidemic) = (self.epidemic()?, self.setup.epidemic()?);
        let genes = run.mutations.iter().map(|it| epidemic.genome.genes[it.gene].script.name());
        Some(RunReport {
            difficulty: epidemic.difficulty,
            maze_score: self.maze_score()?,
            genes: genes.map(str::to_owned).collect(),
            treatments: run.treatments.clone(),
            doses: run.doses,
        })
    }

    /// Its summary, if it is a duel.
    pub fn duel_report(&self) -> Option<DuelReport> {
        let (duel, teams) = (self.duel()?, self.setup.teams()?.map(|team| team.name));
        let stopped = self.outcome().is_none().then_some(self.now());
        let winner = duel.leader().filter(|_| stopped.is_none()).map(|team| team as usize);
        Some(DuelReport { seed: self.seed(), teams, scores: duel.scores, winner, stopped })
    }

    /// Why an actor has long done nothing, if its automaton is to blame.
    pub fn idleness(&self, actor: &Actor) -> Option<Idle> {
        let (reason, since) = actor.idleness(self.now())?;
        let is_meant = reason == Idleness::Waiting && self.holds_back(actor);
        (self.is_programmed(actor) && !is_meant).then_some(Idle { reason, since })
    }

    /// Whether it is a ghost that the game governs: in the pen, in a panic, paralysed, eaten or bewitched.
    pub fn holds_back(&self, actor: &Actor) -> bool {
        let is_held = |ghost: &Ghost| ghost.pen != PenStatus::OUTSIDE || !ghost.is_harmful();
        match self.stage() {
            Stage::Maze(maze) => {
                maze.ghosts.iter().any(|it| it.actor.id == actor.id && is_held(it))
            }
            _ => actor.id.side == Side::Ghost && self.setup.spells().contains(&actor.script),
        }
    }

    fn describe(&self, actor: &Actor) -> ActorReport {
        let automaton = self.setup.script(actor.script).automaton();
        let state = actor.cursor.state().map_or("", |state| automaton.state_name(state));
        let driver =
            if actor.id.side == Side::PacMan { self.setup.driver } else { Driver::Automaton };
        let (automaton, state) = match driver {
            Driver::Autopilot => (self.setup.pilot.name(), ""),
            Driver::Idle => ("idle", ""),
            _ => (automaton.name(), state),
        };
        ActorReport {
            id: actor.id,
            automaton: automaton.to_owned(),
            state: state.to_owned(),
            pos: actor.pos,
            pacgums: actor.pacgums,
            idle: self.idleness(actor),
        }
    }
}
