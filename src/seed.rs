//! The one source of chance outside a game.

/// A seed for a run that was given none: short enough to type again, and exact in JSON.
pub fn fresh() -> u64 {
    fastrand::u64(..1_000_000_000)
}
