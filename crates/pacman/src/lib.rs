//! Internal to Popwizz: the rules of PacMan against COVID-19.
//!
//! A [`Setup`] and a seed make a [`Game`], a value that [`Game::tick`] changes and that touches no
//! file, clock or screen. Every actor runs a GAL automaton.
//!
//! | Folder | Its job |
//! |---|---|
//! | `setup` | What a game is made from: the revision, the figures, the files, who runs what |
//! | `actor` | What PacMan, ghosts and bots have in common |
//! | `mind` | What GAL's words mean, and one decision |
//! | `turn` | Who is due, and what a turn reports |
//! | `maze`, `bonus` | The two phases |
//! | `duel` | Two teams against each other |
//! | `epidemic` | A run: its genes, its laboratory and its figures |
//! | `game` | Lives, levels and commands |
//! | `replay` | Recording games, and playing them again |
//! | `prove` | What a bot does in every world |
//! | `autopilot` | A player that presses a person's keys |

mod actor;
mod autopilot;
mod bonus;
mod duel;
mod epidemic;
mod game;
mod maze;
mod mind;
mod pos;
pub mod prove;
mod replay;
mod setup;
mod time;
mod turn;

pub use actor::keys::Keys;
pub use actor::{Activity, Actor, ActorId, Idleness, Side, TeamSide};
pub use autopilot::Pilot;
pub use bonus::{
    Bonus, DISTRICT, Field, Flight, Ground, Land, Lands, Practice, Roamer, Soil, district_of,
    districts_near,
};
pub use duel::{ARENA, Arena, Bewitchment, CENTRE, DUEL_TICKS, Duel, Duellist, TEAM_SIZE};
pub use epidemic::{
    Carrier, Difficulty, Dosage, Epidemic, Gene, GeneError, GeneFault, Genome, Habit, LAST_WAVE,
    Laboratory, MAX_GENE_TRANSITIONS, MAX_GENES, Mutation, Offer, Run, Terms, Treatment,
};
pub use game::command::{Command, Refusal};
pub use game::report::{ActorReport, DuelReport, Idle, Report, RunReport};
pub use game::{Game, Outcome, Stage};
pub use maze::{Board, Colour, Condition, Ghost, Maze, Tile, Wave};
pub use mind::meter::FREE_TESTS;
pub use mind::role::Role;
pub use mind::thought::Thought;
pub use pos::Pos;
pub use replay::{MAX_REPLAY_MEBIBYTES, Recording, ReplayError, Session, Shared, Timeline};
pub use setup::map::{MAX_CROWD, MAX_SIDE, MapError, MapFault, WORLD_SIGNS};
pub use setup::revision::Revision;
pub use setup::rules::{PACGUM_POINTS, Rules, RulesError, RulesFault};
pub use setup::script::{Script, ScriptId, Source};
pub use setup::team::Team;
pub use setup::venue::Venue;
pub use setup::{Driver, GHOST_NAMES, MAX_OFFERED, Phase, Setup, builtin};
pub use time::{MAX_TICKS, TICKS_PER_SECOND, Tick};
pub use turn::context::Ending;
pub use turn::event::{Event, EventKind, Log};
