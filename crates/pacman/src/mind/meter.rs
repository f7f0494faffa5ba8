//! Counting the work of one side's decisions, for whoever must bound it. It changes no game.

use popwizz_gal::{Observer, Span};

use crate::actor::Side;

/// The tests that a decision makes before any counts as work.
pub const FREE_TESTS: u32 = 48;

/// The work of a side: over all its decisions, the tests beyond [`FREE_TESTS`].
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    pub side: Side,
    pub work: u64,
}

/// The tests of one decision.
pub(super) struct Tests(pub u32);

impl Observer for Tests {
    fn tested(&mut self, _: Span, _: bool) {
        self.0 += 1;
    }
}

impl Meter {
    pub(super) fn charge(&mut self, side: Side, Tests(tests): Tests) {
        if side == self.side {
            self.work += u64::from(tests.saturating_sub(FREE_TESTS));
        }
    }
}
