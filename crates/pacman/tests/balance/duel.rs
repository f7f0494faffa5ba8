//! The duel is fair, has no one best plan, rewards states, and cannot be broken.

use std::collections::HashSet;
use std::sync::Arc;

use popwizz_pacman::{
    DUEL_TICKS, EventKind, Game, Log, Script, Setup, Source, Team, TeamSide, builtin,
};

const BLOCKER: &str = "Blocker(Go){ * (Go):
| Closest(#, 1) ? Protect :(Go)
| Closest(#, d) & Cell(d, V) ? Move(d) :(Go)
| Closest(#, 3) ? Protect :(Go)
| Cell(d, V) ? Move(d) :(Go) }";
const CAMPER: &str = "Camper(Go){ * (Go):
| GotStuff & Closest(@, d) & Cell(d, V) ? Move(d) :(Go)
| Cell(d, K) ? Hit(d) :(Go)
| Closest(K, d) & Cell(d, V) ? Move(d) :(Go)
| Closest(#, 4) & !GotStuff ? Turn(L) :(Go)
| Closest(#, d) & Cell(d, V) ? Move(d) :(Go)
| Cell(d, V) ? Move(d) :(Go) }";
const LOCKER: &str = "Locker(Go){ * (Go):
| GotPower & Cell(d, A, 4) ? Throw(d) :(Go)
| GotStuff & Closest(@, d) & Cell(d, V) ? Move(d) :(Go)
| Closest(A, d) & Cell(d, V) ? Move(d) :(Go)
| Closest(#, d) & Cell(d, V) ? Move(d) :(Go)
| Cell(d, V) ? Move(d) :(Go) }
Away(Go){ * (Go): | Closest(@, d) & Cell(d, V) ? Move(d) :(Go) | Cell(d, V) ? Move(d) :(Go) }";

fn team(name_or_text: &str) -> Script {
    let written = || Source::compile("team.gal", name_or_text).unwrap().script(0).unwrap();
    builtin::find_or_rival(name_or_text).unwrap_or_else(written)
}

fn duels(first: &str, second: &str, seeds: u64) -> impl Iterator<Item = (Game, Log)> {
    let mut setup = Setup::default();
    setup.set_duel([first, second].map(|name| Team::new(team(name))));
    let setup = Arc::new(setup);
    (0..seeds).map(move |seed| {
        let (mut game, mut log) = (Game::new(Arc::clone(&setup), seed), Log::of_events());
        game.run(DUEL_TICKS, &mut log);
        (game, log)
    })
}

/// The per cent that the first team wins from the west.
fn from_the_west(first: &str, second: &str, seeds: u64) -> f64 {
    let worth = |(game, _): (Game, Log)| match game.duel().unwrap().leader() {
        Some(TeamSide::First) => 100.0,
        Some(TeamSide::Second) => 0.0,
        None => 50.0,
    };
    duels(first, second, seeds).map(worth).sum::<f64>() / seeds as f64
}

fn share(first: &str, second: &str) -> f64 {
    let share = (from_the_west(first, second, super::SEEDS) + 100.0
        - from_the_west(second, first, super::SEEDS))
        / 2.0;
    println!("{} against {}: {share:.1}%", team(first).name(), team(second).name());
    share
}

#[test]
fn neither_side_has_an_edge() {
    for name in ["Gatherer", "Knight", "Warlord"] {
        let share = from_the_west(name, name, 3000);
        println!("{name} against itself, from the west: {share:.1}%");
        assert!((47.0..=53.0).contains(&share), "{name}");
    }
}

#[test]
fn teams_with_no_chance_meet_a_new_game_on_each_seed() {
    let scores: HashSet<_> = duels(CAMPER, LOCKER, 50)
        .map(|(game, _)| (game.steps(), game.duel().unwrap().scores))
        .collect();
    assert_eq!(scores.len(), 50);
}

#[test]
fn three_teams_beat_each_other_in_a_circle() {
    for (winner, loser) in [("Gatherer", "Guard"), ("Guard", "Knight"), ("Knight", "Gatherer")] {
        assert!(share(winner, loser) >= 60.0, "{winner}");
    }
}

#[test]
fn the_champion_beats_the_best_team_of_one_state() {
    assert_eq!(team("Forager").automaton().states().len(), 1);
    assert!(share("Warlord", "Forager") >= 75.0);
}

#[test]
fn no_spoiler_beats_a_team_that_shields() {
    for spoiler in [BLOCKER, CAMPER, LOCKER] {
        assert!(share("Guard", spoiler) > 60.0);
    }
}

#[test]
fn the_top_teams_rob_shield_and_cast_and_score_to_the_end() {
    let events = duels("Warlord", "Forager", 50)
        .chain(duels("Warlord", "Knight", 50))
        .flat_map(|(_, log)| log.events);
    let events: Vec<_> = events.collect();
    for kind in [EventKind::Robbed, EventKind::Parried, EventKind::Bewitched] {
        assert!(events.iter().filter(|event| event.kind == kind).count() >= 100, "{kind:?}");
    }
    let scored = |from| {
        events
            .iter()
            .filter(|it| it.kind == EventKind::Scored && it.tick >= from)
            .map(|it| it.points)
            .sum::<u32>()
    };
    let late = 100 * scored(DUEL_TICKS * 5 / 6) / scored(0);
    println!("scored in the last sixth: {late}%");
    assert!(late >= 10);
}
