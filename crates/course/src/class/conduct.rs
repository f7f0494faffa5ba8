//! What an answer does in the tests' games and in further ones, as a value to compare.

use std::hash::{DefaultHasher, Hash, Hasher};

use popwizz_league::{LeagueRole, Matchup};
use popwizz_pacman::{Event, EventKind, Lands, Setup, TICKS_PER_SECOND, Tick, Venue, builtin};

use crate::answer::Answer;
use crate::exercise::Exercise;
use crate::marking::{Games, Pace, TestCase};

const GENERATED_MAZES: u64 = 4;
/// Far from those of any test.
const FIRST_SEED: u64 = 7_000_003;
/// No game is followed for longer.
const LONGEST: Tick = 60 * TICKS_PER_SECOND;

/// For each game, a hash of all that happens in it. It holds for one run of the program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Conduct(Vec<u64>);

/// Games that no test has, in places where answers that pass the same tests act differently.
fn further_games(answer: &Answer, role: LeagueRole) -> Vec<Matchup> {
    let matchup = |base| Matchup::new(role, answer.entrant.clone(), base);
    let on = |lands| {
        let mut base = Setup::default();
        base.lands = Some(lands);
        matchup(base)
    };
    let in_a_maze = |_| {
        let mut base = Setup::default();
        base.move_to(Venue::GeneratedMazes);
        matchup(base)
    };
    match role {
        LeagueRole::Bot => Lands::NAMED.map(|(_, lands)| on(lands)).into(),
        LeagueRole::Player | LeagueRole::Ghosts => (0..GENERATED_MAZES).map(in_a_maze).collect(),
        LeagueRole::Team => {
            let duel = |team| matchup(Setup::default()).against(role.entrant(team));
            builtin::teams().map(duel).collect()
        }
    }
}

/// Each game's hash, and whether the answer takes any step in it. Of a test, the first and the last
/// are played.
fn played<'a>(
    answer: &'a Answer,
    exercise: &'a Exercise,
) -> impl Iterator<Item = (u64, bool)> + 'a {
    let of_tests = exercise.tests.iter().flat_map(move |test| {
        let games = Games::new(test, answer, Pace::Thorough);
        let cases = match games.count() {
            0 => [test.is_of_a_language().then(|| TestCase::first(test)), None],
            count => [Some(games.case(test, 0)), Some(games.case(test, count - 1))],
        };
        cases
            .into_iter()
            .flatten()
            .map(move |case| (case.matchup(test, exercise.role, answer), case.seed))
    });
    further_games(answer, exercise.role).into_iter().zip(FIRST_SEED..).chain(of_tests).map(play)
}

fn play((matchup, seed): (Matchup, u64)) -> (u64, bool) {
    let (mut hasher, hero, mut moves) = (DefaultHasher::new(), matchup.hero(), false);
    matchup.within(LONGEST).watch(seed, false, |log| {
        for Event { tick, kind, who, at, .. } in log.events.drain(..) {
            (tick, kind as u8, who, at.x, at.y).hash(&mut hasher);
            moves |= who == hero && kind == EventKind::Step;
        }
        true
    });
    (hasher.finish(), moves)
}

impl Conduct {
    /// There is none for an answer that never moves: all those are alike, which says nothing.
    pub fn of(answer: &Answer, exercise: &Exercise) -> Option<Self> {
        let (hashes, moves): (Vec<_>, Vec<_>) = played(answer, exercise).unzip();
        moves.contains(&true).then_some(Self(hashes))
    }

    /// The hash of the first game, which rules out most answers.
    pub fn opening(&self) -> u64 {
        self.0[0]
    }

    /// As [`opening`](Self::opening), at the cost of that game alone.
    pub fn opening_of(answer: &Answer, exercise: &Exercise) -> u64 {
        played(answer, exercise).next().map_or(0, |it| it.0)
    }
}
