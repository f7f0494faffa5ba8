//! What the commands answer.

use std::fmt;

use crate::{Direction, Enemy, Loot, MAX_NAME, Position, Team, Unit};

/// What kind of moment the game is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Context {
    /// Free to buy and to move.
    Movement,
    /// Facing an enemy.
    Combat,
    /// Defeated.
    GameOver,
}

impl Context {
    /// Its name in saves and JSON.
    pub fn key(self) -> &'static str {
        ["movement", "combat", "game-over"][self as usize]
    }

    /// The commands that it allows, beside `config`, `start` and `status`.
    pub fn actions(self) -> &'static [Action] {
        match self {
            Self::Movement => &[Action::Buy, Action::Move],
            Self::Combat => &[Action::Fight, Action::Flee],
            Self::GameOver => &[],
        }
    }
}

/// A command that is not always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// [`Game::buy`](crate::Game::buy)
    Buy,
    /// [`Game::move_to`](crate::Game::move_to)
    Move,
    /// [`Game::fight`](crate::Game::fight)
    Fight,
    /// [`Game::flee`](crate::Game::flee)
    Flee,
}

impl Action {
    /// The command's name.
    pub fn key(self) -> &'static str {
        ["buy", "move", "fight", "flee"][self as usize]
    }
}

/// All that the player may know.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// The player's name: empty until one is given.
    pub name: String,
    /// What kind of moment this is.
    pub context: Context,
    /// What there is to spend.
    pub loot: Loot,
    /// The player's units.
    pub team: Team,
    /// Where the team is.
    pub position: Position,
    /// The moves left in which to bring loot home.
    pub moves_left: u32,
    /// The loot won in fights and not yet brought home. Spending does not lower it.
    pub carried: Loot,
    /// The loot won in fights and brought home in time.
    pub score: Loot,
    /// The highest score of any game, this one included.
    pub best: Loot,
    /// The seed that this game started from.
    pub seed: u64,
    /// The enemy and the odds, in combat.
    pub encounter: Option<Encounter>,
    /// What keeps the game from going anywhere.
    pub dead_end: Option<DeadEnd>,
}

/// An enemy, and the odds of both ways out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Encounter {
    /// Who they are.
    pub enemy: Enemy,
    /// The exact chance of winning the fight: 0 or 1 only if no roll can change the outcome.
    pub win_chance: f64,
    /// The chance of losing at least one unit by fleeing.
    pub flee_risk: f64,
}

/// A state in which moving is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeadEnd {
    /// With no unit there is no luck, and nothing is met until one is bought.
    NoTeam,
    /// There is no unit and too little loot to buy one. Only a new start helps.
    Stranded,
}

/// What a move met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This much loot, to spend. It is not scored.
    Loot(Loot),
    /// Wandering soldiers, of whom this many joined: none if the team is full.
    Soldiers(Unit, u32),
    /// An enemy team.
    Enemy(Enemy),
    /// Nothing.
    Safe,
}

impl Event {
    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Loot(_) => "loot",
            Self::Soldiers(..) => "soldiers",
            Self::Enemy(_) => "enemy",
            Self::Safe => "safe",
        }
    }
}

/// The outcome of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where it went.
    pub direction: Direction,
    /// What it met.
    pub event: Event,
    /// What it added to the score, by reaching the camp.
    pub scored: Loot,
    /// Whether it was the last move that could score.
    pub time_up: bool,
}

/// The outcome of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Battle {
    /// The team's damage.
    pub damage: u32,
    /// The enemy's.
    pub enemy_damage: u32,
    /// Whether the team's was strictly greater.
    pub won: bool,
    /// The loot taken.
    pub loot: Loot,
    /// What it added to the score, by being won at the camp.
    pub scored: Loot,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The command is not allowed in this context.
    NotNow(Action, Context),
    /// The units cost more than there is.
    TooDear {
        /// What they cost.
        cost: Loot,
        /// What there is.
        loot: Loot,
    },
    /// The team would pass [`MAX_UNITS`](crate::MAX_UNITS).
    TeamFull {
        /// How many more units it can take.
        room: u32,
    },
    /// The count of units is 0.
    NothingToBuy,
    /// The name is blank, longer than [`MAX_NAME`], or holds a control character.
    BadName,
    /// The land ends there.
    EdgeOfTheWorld,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotNow(action, context) => {
                write!(f, "cannot {} in {}", action.key(), context.key())
            }
            Self::TooDear { cost, loot } => write!(f, "that costs {cost}, and there is {loot}"),
            Self::TeamFull { room } => write!(f, "the team has room for {room} more"),
            Self::NothingToBuy => write!(f, "the count is 0"),
            Self::BadName => write!(f, "a name has 1 to {MAX_NAME} printable characters"),
            Self::EdgeOfTheWorld => write!(f, "the land ends there"),
        }
    }
}

impl std::error::Error for Refusal {}
