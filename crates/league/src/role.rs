//! The parts that entries can play, and the game of each.

use popwizz_pacman::{
    DUEL_TICKS, Driver, MAX_TICKS, Phase, Role, Setup, Side, TICKS_PER_SECOND, TeamSide, Tick,
    builtin,
};
use serde::{Deserialize, Serialize};

/// The seconds that ghosts have to catch PacMan.
pub const GHOST_SECONDS: u32 = 180;
/// As in `sim`, so that both give a player the same score.
const PLAYER_SECONDS: u32 = 600;

/// The part that the entries of a league play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeagueRole {
    /// Four bots round an idle PacMan, for the bonus score.
    #[default]
    Bot,
    /// PacMan in the first maze, for the score.
    Player,
    /// The ghosts against `Careful`: for each life taken, the seconds left on the clock. Pacgums
    /// left uneaten would reward a ghost that sleeps in a corridor.
    Ghosts,
    /// A team in duels: 100 for a win, and 50 for a draw.
    Team,
}

impl LeagueRole {
    /// Every contest.
    pub const ALL: [Self; 4] = [Self::Bot, Self::Player, Self::Ghosts, Self::Team];

    /// The one that automata of that role play.
    pub fn of(role: Role) -> Option<Self> {
        Self::ALL.into_iter().find(|contest| contest.role() == role)
    }

    /// What `--role` calls it.
    pub fn name(self) -> &'static str {
        ["bot", "player", "ghosts", "team"][self as usize]
    }

    /// The role that its entries are checked for.
    pub fn role(self) -> Role {
        match self {
            Self::Bot => Role::Bot,
            Self::Player => Role::Player,
            Self::Ghosts => Role::Ghost,
            Self::Team => Role::Team,
        }
    }

    /// The part of those that its entries can be set against.
    pub fn rival(self) -> Option<Self> {
        match self {
            Self::Bot => None,
            Self::Player => Some(Self::Ghosts),
            Self::Ghosts => Some(Self::Player),
            Self::Team => Some(Self::Team),
        }
    }

    /// The options of a league that change nothing in this role's games, as flags spell them.
    pub fn unused_options(self) -> &'static [&'static str] {
        match self {
            Self::Bot => &["maze", "against"],
            Self::Player | Self::Ghosts => &["world", "land"],
            Self::Team => &["maze", "world", "land", "rules", "ghosts"],
        }
    }

    /// Sets the phase, and PacMan unless he is the entry.
    pub(crate) fn prepare(self, base: &mut Setup) {
        base.phase = if self == Self::Bot { Phase::Bonus } else { Phase::Maze };
        match self {
            Self::Ghosts => base.set_player(builtin::find("Careful").expect("it is built in")),
            _ => base.set_driver(Driver::Idle),
        }
    }

    pub(crate) fn team_side(self) -> TeamSide {
        if self == Self::Ghosts { TeamSide::Second } else { TeamSide::First }
    }

    pub(crate) fn side(self) -> Side {
        match self {
            Self::Bot | Self::Team => Side::Bot,
            Self::Player => Side::PacMan,
            Self::Ghosts => Side::Ghost,
        }
    }

    pub(crate) fn time_limit(self) -> Tick {
        match self {
            Self::Bot => MAX_TICKS,
            Self::Team => DUEL_TICKS,
            Self::Player => PLAYER_SECONDS * TICKS_PER_SECOND,
            Self::Ghosts => GHOST_SECONDS * TICKS_PER_SECOND,
        }
    }
}
