//! Game time.

/// A moment of game time, counted from the start of the game.
pub type Tick = u32;

/// Ticks in a second of game time.
pub const TICKS_PER_SECOND: u32 = 60;
/// The longest game, in ticks: over six months.
pub const MAX_TICKS: Tick = 1_000_000_000;
