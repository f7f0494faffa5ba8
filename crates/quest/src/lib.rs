//! Popwizz's quest: hire a team, wander from the camp, win loot in fights and bring it home.
//!
//! A [`Game`] has a method for each of the seven commands. It does no input or output, and a
//! command that it refuses changes nothing.
//!
//! ```
//! use popwizz_quest::{Direction, Event, Game, Unit};
//!
//! let mut game = Game::new(7);
//! game.config("Zoé")?;
//! game.buy(Unit::Wizard, 2)?;
//! game.buy(Unit::Warrior, 1)?;
//! while !matches!(game.move_to(Direction::North)?.event, Event::Enemy(_)) {}
//!
//! if game.status().encounter.is_some_and(|encounter| encounter.win_chance > 0.95) {
//!     game.fight()?;
//! } else {
//!     game.flee()?;
//! }
//! assert_eq!(Game::from_save(&game.to_save())?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dice;
mod game;
mod loot;
mod odds;
mod report;
mod save;
mod units;
mod world;

pub use game::Game;
pub use loot::Loot;
pub use report::{Action, Battle, Context, DeadEnd, Encounter, Event, Refusal, Status, Step};
pub use save::{Expected, SaveError};
pub use units::{Enemy, EnemyKind, Team, Unit};
pub use world::{Direction, Position};

/// The most units in a team, the player's or the enemy's.
pub const MAX_UNITS: u32 = 1000;

/// The number of moves within which loot brought to the camp is scored.
pub const SCORED_MOVES: u32 = 200;

/// The most characters in the player's name.
pub const MAX_NAME: usize = 60;

/// The most cells that [`Game::visited`] remembers.
pub const MAX_VISITED: usize = 1000;
