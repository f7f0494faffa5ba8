//! Where seeds come from, outside a game.

use std::time::{SystemTime, UNIX_EPOCH};

/// A seed for a run that was given none: short enough to type again, and exact in JSON.
pub fn fresh() -> u64 {
    fastrand::u64(..1_000_000_000)
}

/// The date at Greenwich, as 20270131.
pub fn today() -> u64 {
    let now = humantime::format_rfc3339(SystemTime::now().max(UNIX_EPOCH)).to_string();
    now[..10].replace('-', "").parse().expect("RFC 3339 starts with the date")
}
