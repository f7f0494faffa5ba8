//! One game of a test.

use std::sync::Arc;

use popwizz_gal::Heading;
use popwizz_league::{LeagueRole, Matchup};
use popwizz_pacman::{Pos, Practice, Recording, TeamSide};

use super::games::cleared_on;
use crate::answer::Answer;
use crate::exercise::{LONGEST_GAME, Test};
use crate::regular::Corridor;

/// What tells a test's games apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TestCase {
    /// Its seed.
    pub seed: u64,
    /// Whether the test plays other seeds too.
    pub is_by_chance: bool,
    /// Where the bot starts, if the test tries every start.
    pub start: Option<(Pos, Heading)>,
    /// The word that is read, in a test of a language.
    pub corridor: Option<Corridor>,
    /// In the place of the test's own.
    pub(super) world: Option<Arc<Practice>>,
    /// Whether the answer is the second team of a duel.
    pub(super) is_second: bool,
}

impl TestCase {
    /// The first game of a test: in its world as it is drawn, or on a word of its language.
    pub fn first(test: &Test) -> Self {
        let Some(language) = &test.accepts else {
            return Self { seed: test.seeds.start, ..Self::default() };
        };
        let word = language.samples(true).find(|word| word.len() >= 4 && word.contains("ab"));
        let word = word.or_else(|| language.samples(true).last()).unwrap_or("abab".to_owned());
        Self::reading(Corridor::of(&word).expect("a sample is short"))
    }

    pub(super) fn reading(corridor: Corridor) -> Self {
        let world = Some(Arc::new(corridor.world()));
        Self { world, corridor: Some(corridor), ..Self::default() }
    }

    /// The game that a league would play there.
    pub fn matchup(&self, test: &Test, role: LeagueRole, answer: &Answer) -> Matchup {
        let mut base = test.base.clone();
        base.world = self.world.clone().or(base.world);
        let mut matchup = Matchup::new(role, answer.entrant.clone(), base);
        if let Some(opponent) = &test.against {
            matchup = matchup.against(opponent.clone());
        }
        // To say by how much pacgums come late, the game must go on.
        let cutoff = test.within.filter(|_| test.score.is_some());
        let cutoff = cutoff.or(self.corridor.as_ref().map(Corridor::ticks)).unwrap_or(LONGEST_GAME);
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
