//! Sorting answers by what they do, in the tests' games and in further ones.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use popwizz_league::{LeagueRole, Matchup};
use popwizz_pacman::{Event, EventKind, Lands, Setup, TICKS_PER_SECOND, Tick, Venue, builtin};

use crate::answer::Answer;
use crate::exercise::{Exercise, Test};
use crate::marking::{Games, Pace, TestCase};

const FURTHER_GAMES: u64 = 30;
/// An answer that has taken no step in so many of those, nor in a test, is taken never to.
const PATIENCE: u64 = 5;
/// Far from those of any test.
const FIRST_SEED: u64 = 7_000_000;
/// No game is followed for longer.
const LONGEST: Tick = 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Trial<'a> {
    /// A game that no test has, by its number: on each land, in a new maze, or against each team.
    Further(u64),
    /// A test's first game, or else its last.
    Of(&'a Test, bool),
}

impl Trial<'_> {
    /// With its seed. A test may have no game.
    fn matchup(self, answer: &Answer, role: LeagueRole) -> Option<(Matchup, u64)> {
        let number = match self {
            Self::Further(number) => number,
            Self::Of(test, is_first) => {
                let games = Games::new(test, answer, Pace::Thorough);
                let case = match games.count() {
                    0 => (is_first && test.is_of_a_language()).then(|| TestCase::first(test))?,
                    count => games.case(test, if is_first { 0 } else { count - 1 }),
                };
                return Some((case.matchup(test, role, answer), case.seed));
            }
        };
        let mut base = Setup::default();
        match role {
            LeagueRole::Bot => {
                base.lands = Some(Lands::NAMED[number as usize % Lands::NAMED.len()].1)
            }
            LeagueRole::Player | LeagueRole::Ghosts => base.move_to(Venue::GeneratedMazes),
            LeagueRole::Team => {}
        }
        let team = builtin::teams().nth(number as usize % builtin::TEAMS.len());
        let team = team.filter(|_| role == LeagueRole::Team).map(|team| role.entrant(team));
        let matchup = Matchup::new(role, answer.entrant.clone(), base);
        Some((team.into_iter().fold(matchup, Matchup::against), FIRST_SEED + number))
    }

    /// A hash of all that happens, and whether the answer takes any step.
    fn play(self, answer: &Answer, role: LeagueRole) -> (u64, bool) {
        let Some((matchup, seed)) = self.matchup(answer, role) else { return (0, false) };
        let (mut hasher, hero, mut moves) = (DefaultHasher::new(), matchup.hero(), false);
        matchup.within(LONGEST).watch(seed, false, |log| {
            for Event { tick, kind, who, at, .. } in log.events.drain(..) {
                (tick, kind as u8, who, at.x, at.y).hash(&mut hasher);
                moves |= (who.side, kind) == (hero.side, EventKind::Step)
                    && (role != LeagueRole::Team || who == hero);
            }
            true
        });
        (hasher.finish(), moves)
    }
}

/// Answers that have done the same so far, by their places.
struct Set {
    members: Vec<usize>,
    has_moved: bool,
}

/// The sets of answers that do the same in every game, by their places in order. Those that never
/// move are in none: they are all alike, which says nothing. Only the first `wanted` answers matter,
/// and one plays no more once it is alone, so most play a game or two.
pub(super) fn alike(answers: &[&Answer], wanted: usize, exercise: &Exercise) -> Vec<Vec<usize>> {
    let split = |sets: Vec<Set>, trial: Trial| {
        let mut next = Vec::new();
        for set in sets {
            if set.has_moved && set.members.len() == 1 {
                next.push(set);
                continue;
            }
            let mut parts = BTreeMap::<_, Vec<usize>>::new();
            for member in set.members {
                parts.entry(trial.play(answers[member], exercise.role)).or_default().push(member);
            }
            let parts = parts.into_iter().filter(|(_, members)| members[0] < wanted);
            next.extend(
                parts.map(|((_, moves), members)| Set {
                    members,
                    has_moved: set.has_moved || moves,
                }),
            );
        }
        next
    };
    let all = (wanted > 0).then(|| Set { members: (0..answers.len()).collect(), has_moved: false });
    let of_tests =
        exercise.tests.iter().flat_map(|test| [true, false].map(|it| Trial::Of(test, it)));
    let mut sets =
        (0..PATIENCE).map(Trial::Further).chain(of_tests).fold(Vec::from_iter(all), split);
    sets.retain(|set| set.has_moved);
    let sets = (PATIENCE..FURTHER_GAMES).map(Trial::Further).fold(sets, split);
    sets.into_iter().map(|set| set.members).collect()
}
