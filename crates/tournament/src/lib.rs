//! Popwizz's tournament: fighters meet in roster order, and the last one standing wins.
//!
//! Read a [`Roster`], then play a [`Tournament`], compute each fighter's [`exact_odds`], or
//! estimate them by [`Sampling`]. A fighter is identified by its index in the roster.
//!
//! ```
//! use popwizz_tournament::{Patience, Roster, Sampling, Tournament, exact_odds};
//!
//! let roster = Roster::parse("Ada 12 6 3\nBasile 9 7,5 4\n")?;
//! let winner = Tournament::new(&roster, 7).finish()?;
//! println!("{} wins", roster.fighters()[winner].name());
//!
//! let odds = exact_odds(&roster, Patience::Long)?;
//! let tally = Sampling::new(100_000, 7).run(&roster, |_| {})?;
//! assert!((tally.chance(0) - odds[0]).abs() < 0.01);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dice;
mod exact;
mod fighter;
mod play;
mod roster;
mod sampled;

pub use exact::{OddsError, Patience, exact_odds};
pub use fighter::{Field, Fighter};
pub use play::{Blow, EndlessFight, Fight, Tournament};
pub use roster::{Fault, Remark, Roster, RosterError};
pub use sampled::{Sampling, Tally};

/// The most fighters in a roster.
pub const MAX_FIGHTERS: usize = 1_000_000;

/// The most blows in one fight, those of both fighters together.
pub const MAX_BLOWS: u32 = 10_000_000;

/// A round is a blow from each fighter.
const MAX_ROUNDS: u32 = MAX_BLOWS / 2;
