//! The game and its seven commands.

use std::collections::VecDeque;

use serde_json::{Map, Value};

use crate::dice::Dice;
use crate::{
    Action, Battle, Context, DeadEnd, Direction, Encounter, Enemy, Event, Loot, MAX_NAME,
    MAX_UNITS, MAX_VISITED, Position, Refusal, SCORED_MOVES, Status, Step, Team, Unit, odds, world,
};

const STARTING_HUNDREDTHS: u32 = 4000;

/// A whole game, dice included: two equal games answer the same commands alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) name: String,
    pub(crate) phase: Phase,
    pub(crate) loot: Loot,
    pub(crate) team: Team,
    pub(crate) position: Position,
    pub(crate) moves: u32,
    pub(crate) carried: Loot,
    pub(crate) score: Loot,
    pub(crate) best: Loot,
    pub(crate) seed: u64,
    pub(crate) dice: Dice,
    pub(crate) visited: VecDeque<Position>,
    /// Keys of the save that mean nothing here, kept so that they are written back.
    pub(crate) other_keys: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Movement,
    Combat(Enemy),
    GameOver,
}

impl Phase {
    pub fn context(self) -> Context {
        match self {
            Self::Movement => Context::Movement,
            Self::Combat(_) => Context::Combat,
            Self::GameOver => Context::GameOver,
        }
    }
}

impl Game {
    /// A first game: at the camp, with 40 loot, no unit and no name.
    pub fn new(seed: u64) -> Self {
        Self {
            name: String::new(),
            phase: Phase::Movement,
            loot: Loot::from_hundredths(STARTING_HUNDREDTHS),
            team: Team::default(),
            position: Position::CAMP,
            moves: 0,
            carried: Loot::ZERO,
            score: Loot::ZERO,
            best: Loot::ZERO,
            seed,
            dice: Dice { state: seed },
            visited: [Position::CAMP].into(),
            other_keys: Map::new(),
        }
    }

    /// Sets the player's name, without the spaces round it.
    pub fn config(&mut self, name: &str) -> Result<(), Refusal> {
        let name = name.trim();
        if !(1..=MAX_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(Refusal::BadName);
        }
        self.name = name.to_owned();
        Ok(())
    }

    /// Starts again, keeping the name and the best score.
    pub fn start(&mut self, seed: u64) {
        let Self { name, best, other_keys, .. } = std::mem::replace(self, Self::new(seed));
        (self.name, self.best, self.other_keys) = (name, best, other_keys);
    }

    /// All that the player may know. In combat this works out the odds.
    pub fn status(&self) -> Status {
        let encounter = self.enemy_for(Action::Fight).ok().map(|enemy| Encounter {
            enemy,
            win_chance: odds::win(&self.team, &enemy),
            flee_risk: odds::loss_in_flight(&self.team),
        });
        let can_hire = Unit::ALL.iter().any(|unit| unit.price() <= self.loot);
        let dead_end = (self.phase == Phase::Movement && self.team.size() == 0)
            .then_some(if can_hire { DeadEnd::NoTeam } else { DeadEnd::Stranded });
        Status {
            name: self.name.clone(),
            context: self.phase.context(),
            loot: self.loot,
            team: self.team,
            position: self.position,
            moves_left: SCORED_MOVES.saturating_sub(self.moves),
            carried: self.carried,
            score: self.score,
            best: self.best,
            seed: self.seed,
            encounter,
            dead_end,
        }
    }

    /// The last [`MAX_VISITED`] different cells where the team has been, the latest at the end.
    pub fn visited(&self) -> impl Iterator<Item = Position> {
        self.visited.iter().copied()
    }

    /// Hires `count` units, all or none, and gives what they cost.
    pub fn buy(&mut self, unit: Unit, count: u32) -> Result<Loot, Refusal> {
        self.check_free_to(Action::Buy)?;
        let room = MAX_UNITS - self.team.size();
        if count == 0 {
            return Err(Refusal::NothingToBuy);
        } else if count > room {
            return Err(Refusal::TeamFull { room });
        }
        let cost = Loot::from_hundredths(unit.price().hundredths() * u64::from(count));
        self.loot = self.loot.minus(cost).ok_or(Refusal::TooDear { cost, loot: self.loot })?;
        self.team.0[unit as usize] += count;
        Ok(cost)
    }

    /// Goes one cell, and meets one event there.
    pub fn move_to(&mut self, direction: Direction) -> Result<Step, Refusal> {
        self.check_free_to(Action::Move)?;
        self.position = self.position.next(direction).ok_or(Refusal::EdgeOfTheWorld)?;
        self.moves = self.moves.saturating_add(1);
        self.note_visit();
        let scored = self.bring_home();
        let event = world::meet(&mut self.dice, &self.team, self.position);
        match event {
            Event::Loot(found) => self.loot = self.loot.plus(found),
            Event::Soldiers(unit, count) => self.team.0[unit as usize] += count,
            Event::Enemy(enemy) => self.phase = Phase::Combat(enemy),
            Event::Safe => {}
        }
        Ok(Step { direction, event, scored, time_up: self.moves == SCORED_MOVES })
    }

    /// Fights the enemy. Unless the team's damage is strictly greater, the game is over.
    pub fn fight(&mut self) -> Result<Battle, Refusal> {
        let enemy = self.enemy_for(Action::Fight)?;
        let roll = |&unit: &Unit| self.dice.total(self.team.count(unit), &unit.damage());
        let damage = Unit::ALL.iter().map(roll).sum();
        let enemy_damage = self.dice.total(enemy.count, &enemy.kind.damage());
        let won = damage > enemy_damage;
        let mut battle = Battle { damage, enemy_damage, won, loot: Loot::ZERO, scored: Loot::ZERO };
        if !won {
            (self.phase, self.carried) = (Phase::GameOver, Loot::ZERO);
            return Ok(battle);
        }
        battle.loot = Loot::from_hundredths(self.dice.total(enemy.count, &enemy.kind.loot()));
        self.phase = Phase::Movement;
        self.loot = self.loot.plus(battle.loot);
        self.carried = self.carried.plus(battle.loot);
        battle.scored = self.bring_home();
        Ok(battle)
    }

    /// Leaves the enemy, and gives the units that died on the way.
    pub fn flee(&mut self) -> Result<Team, Refusal> {
        self.enemy_for(Action::Flee)?;
        let flee_score = self.team.flee();
        let mut losses = Team::default();
        for (count, lost) in self.team.0.iter_mut().zip(&mut losses.0) {
            *lost = (0..*count).map(|_| u32::from(self.dice.roll(1..=flee_score) == 1)).sum();
            *count -= *lost;
        }
        self.phase = Phase::Movement;
        Ok(losses)
    }

    fn check_free_to(&self, action: Action) -> Result<(), Refusal> {
        match self.phase {
            Phase::Movement => Ok(()),
            phase => Err(Refusal::NotNow(action, phase.context())),
        }
    }

    fn enemy_for(&self, action: Action) -> Result<Enemy, Refusal> {
        match self.phase {
            Phase::Combat(enemy) => Ok(enemy),
            phase => Err(Refusal::NotNow(action, phase.context())),
        }
    }

    fn note_visit(&mut self) {
        self.visited.retain(|&cell| cell != self.position);
        if self.visited.len() == MAX_VISITED {
            self.visited.pop_front();
        }
        self.visited.push_back(self.position);
    }

    /// Scores what is carried, if the team is at the camp in time.
    fn bring_home(&mut self) -> Loot {
        if self.position != Position::CAMP || self.moves > SCORED_MOVES {
            return Loot::ZERO;
        }
        self.score = self.score.plus(self.carried);
        self.best = self.best.max(self.score);
        std::mem::take(&mut self.carried)
    }
}
