//! Real time to ticks, so that a game's speed does not depend on the frame rate.

use popwizz_pacman::TICKS_PER_SECOND;

/// The time that has passed and is not yet played, in ticks.
#[derive(Clone, Debug, Default)]
pub struct Pace(f32);

impl Pace {
    /// A frame longer than this many seconds is a stall, after which a game must not race.
    pub const LONGEST_FRAME: f32 = 0.25;

    /// Counts time that has passed.
    pub fn add(&mut self, seconds: f32) {
        self.0 += seconds * TICKS_PER_SECOND as f32;
    }

    /// Whether a tick is due. If so it counts as played.
    pub fn take(&mut self) -> bool {
        let is_due = self.0 >= 1.0;
        self.0 -= f32::from(is_due);
        is_due
    }

    /// Forgets the ticks that are due.
    pub fn reset(&mut self) {
        self.0 = 0.0;
    }

    /// How far it is to the next tick, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.0.min(1.0)
    }
}
