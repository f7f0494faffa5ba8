//! Counting the work of each team's decisions, for whoever must bound it. It changes no game.

use popwizz_gal::{Observer, Span};

use crate::actor::TeamSide;

/// The tests that a decision makes before any counts as work.
pub const FREE_TESTS: u32 = 48;

/// The work of each team: over all its decisions, the tests beyond [`FREE_TESTS`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Meter(pub [u64; 2]);

/// The tests of one decision.
pub(super) struct Tests(pub u32);

impl Observer for Tests {
    fn tested(&mut self, _: Span, _: bool) {
        self.0 += 1;
    }
}

impl Meter {
    pub(super) fn charge(&mut self, team: TeamSide, Tests(tests): Tests) {
        self.0[team as usize] += u64::from(tests.saturating_sub(FREE_TESTS));
    }
}
