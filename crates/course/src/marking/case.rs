//! One game of a test.

use std::sync::Arc;

use popwizz_gal::Heading;
use popwizz_league::{LeagueRole, Matchup};
use popwizz_pacman::{Pos, Practice, Recording, TeamSide};

use super::games::cleared_on;
use crate::answer::Answer;
use crate::exercise::{LONGEST_GAME, Test};

/// What tells a test's games apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TestCase {
    /// Its seed.
    pub seed: u64,
    /// Whether the test plays other seeds too.
    pub is_by_chance: bool,
    /// Where the bot starts, if the test tries every start.
    pub start: Option<(Pos, Heading)>,
    /// In the place of the test's own.
    pub(super) world: Option<Arc<Practice>>,
    /// Whether the answer is the second team of a duel.
    pub(super) is_second: bool,
}

impl TestCase {
    /// The first game of a test, in its world as it is drawn.
    pub fn first(test: &Test) -> Self {
        Self { seed: test.seeds.start, ..Self::default() }
    }

    /// The game that a league would play there.
    pub fn matchup(&self, test: &Test, role: LeagueRole, answer: &Answer) -> Matchup {
        let mut base = test.base.clone();
        base.world = self.world.clone().or(base.world);
        let mut matchup = Matchup::new(role, answer.entrant.clone(), base);
        if let Some(rival) = &test.beats {
            matchup = matchup.against(role.entrant(rival.clone()));
        }
        // To say by how much pacgums come late, the game must go on.
        let cutoff = test.within.filter(|_| test.score.is_some()).unwrap_or(LONGEST_GAME);
        let side = if self.is_second { TeamSide::Second } else { TeamSide::First };
        matchup.on_side(side).lasting(test.within.unwrap_or(0)).within(cutoff)
    }

    /// The game, to be watched. It ends with the last pacgum if the test does.
    pub fn record(&self, test: &Test, role: LeagueRole, answer: &Answer) -> Recording {
        let matchup = self.matchup(test, role, answer);
        let end = cleared_on(&matchup, self, test).unwrap_or(LONGEST_GAME);
        matchup.within(end).record(self.seed)
    }
}
