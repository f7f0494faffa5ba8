//! One game of a test.

use std::sync::Arc;

use popwizz_gal::Heading;
use popwizz_league::{Contest, Entry, League};
use popwizz_pacman::{ActorId, Pos, Practice, Recording, TEAM_SIZE, builtin};

use super::LONGEST_GAME;
use super::games::cleared_on;
use crate::answer::Answer;
use crate::exercise::Test;

/// What tells a test's games apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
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

impl Scene {
    /// That of a test as it is drawn.
    pub fn first(test: &Test) -> Self {
        Self { seed: test.seeds.start, ..Self::default() }
    }

    /// The game that a league would play there.
    pub(super) fn entry(&self, test: &Test, role: Contest, answer: &Answer) -> Entry {
        let mut arena = test.arena.clone();
        arena.world = self.world.clone().or(arena.world);
        let league = League::new(role, arena, []);
        let entry = league.entry(answer.entrant.clone());
        if role != Contest::Team {
            // To say by how much pacgums come late, the game must go on.
            return entry
                .within(test.within.filter(|_| test.score.is_some()).unwrap_or(LONGEST_GAME));
        }
        let rival = test.beats.clone().or(builtin::teams().next()).expect("a team is built in");
        let rival = league.entry(role.entrant(rival));
        if self.is_second { rival.facing(&entry) } else { entry.facing(&rival) }
    }

    /// The game, to be watched. It ends with the last pacgum if the test does.
    pub fn record(&self, test: &Test, role: Contest, answer: &Answer) -> Recording {
        let entry = self.entry(test, role, answer);
        let end = cleared_on(&entry, self, test).unwrap_or(LONGEST_GAME);
        entry.within(end).record(self.seed)
    }

    /// The first actor that runs the answer.
    pub fn hero(&self, role: Contest) -> ActorId {
        match role {
            Contest::Player => ActorId::PACMAN,
            Contest::Ghosts => ActorId::ghost(1),
            Contest::Bot | Contest::Team => {
                ActorId::bot(1 + u32::from(self.is_second) * TEAM_SIZE as u32)
            }
        }
    }
}
