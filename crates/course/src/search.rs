//! Whether an exercise can be solved with few states, as far as a search can tell.

use std::rc::Rc;

use popwizz_breed::{Search, SearchOptions};
use popwizz_league::{League, LeagueRole};
use popwizz_pacman::Venue;

use crate::exercise::{Exercise, Test};
use crate::words::first_use;

/// The most starts of one test that the search plays.
const STARTS: usize = 24;

fn worlds(test: &Test) -> Vec<Venue> {
    let worlds: Vec<_> = match &test.starts {
        // The step is odd, so that it meets every facing.
        Some(starts) => {
            let some = (0..starts.count()).step_by((starts.count() / STARTS) | 1);
            some.filter_map(|index| starts.world(index)).collect()
        }
        None => test.world().into_iter().cloned().collect(),
    };
    // Each test weighs about as much.
    worlds.iter().cycle().take(STARTS.max(worlds.len())).cloned().map(Venue::World).collect()
}

/// A search for a bot of so many states, and of no forbidden word, that takes the most pacgums
/// in an exercise's worlds, under the first one's rules. There is none unless a test asks for every pacgum
/// of a world.
pub fn search(
    exercise: &Exercise,
    states: usize,
    games: u64,
    seed: u64,
    stride: usize,
) -> Option<Search> {
    let tests = exercise.tests.iter().filter(|test| test.all_pacgums && test.world().is_some());
    let mut base = tests.clone().next()?.base.clone();
    let time = tests.clone().map(|test| test.within.unwrap_or(base.rules.bonus_time)).max();
    base.rules.bonus_time = base.rules.bonus_time.min(time?);
    let mut venues: Vec<_> = tests.map(worlds).map(Vec::into_iter).collect();
    // A short race meets every test.
    let dealt =
        (0..2 * STARTS).flat_map(|_| Vec::from_iter(venues.iter_mut().flat_map(Iterator::next)));
    let league = League::new(LeagueRole::Bot, base, []).touring(&Vec::from_iter(dealt));
    let options = SearchOptions {
        from: None,
        is_in_place: false,
        games,
        seed,
        states: Some(states),
        transitions: None,
    };
    let taboos = exercise.taboos.clone();
    let allows = move |text: &str| first_use(&taboos, text).is_none();
    Search::among(league, options, stride, Rc::new(allows)).ok()
}
