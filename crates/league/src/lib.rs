//! Internal to Popwizz: ranking automata over many games of PacMan.
//!
//! A [`Matchup`] is an [`Entrant`] in a game that lacks only its seed.
//! A [`League`] plays every entry on a seed, and a [`Tally`] adds the results up. The sums are
//! whole numbers, so threads and machines can split the seeds in any way and get the same
//! [`Standing`]s, in memory that does not grow with the games. [`Results`] add the finals of a
//! large field of teams.

mod cross;
mod cup;
mod entrant;
mod figure;
mod finals;
mod fixtures;
mod league;
mod matchup;
mod part;
mod role;
mod standings;
mod tally;

pub use cross::{Column, Cross, Rating};
pub use cup::{Cup, Placing, Round, TIE_GAMES, Tie};
pub use entrant::Entrant;
pub use figure::{Figure, Figures};
pub use finals::{Final, Results};
pub use fixtures::{Fixture, USUAL_GAMES};
pub use league::League;
pub use matchup::{Matchup, Watched};
pub use part::{Absent, Mismatch, Part, PartError, checksum};
pub use role::{GHOST_SECONDS, LeagueRole};
pub use standings::{Estimate, Standing};
pub use tally::{Extreme, Tally};

/// The most entries in a league, whose sums grow as their square.
pub const MAX_ENTRIES: usize = 1000;
/// The most seeds in a league, which keeps every sum within 128 bits.
pub const MAX_SEEDS: u64 = 1_000_000_000;
