//! What the districts of the endless world are made of.

use std::collections::BTreeSet;
use std::sync::Arc;

use popwizz_pacman::{Driver, EventKind, Game, Land, Lands, Log, Phase, Pos, Setup, Stage};

fn game(lands: Option<Lands>, seed: u64) -> Game {
    let mut setup = Setup::default();
    (setup.phase, setup.lands) = (Phase::Bonus, lands);
    setup.set_driver(Driver::Autopilot);
    Game::new(Arc::new(setup), seed)
}

/// The lands of the fields within that many cells of the start.
fn lands(game: &Game, range: u32) -> Vec<Land> {
    let Stage::Bonus(bonus) = game.stage() else { panic!("not in the bonus world") };
    BTreeSet::from_iter(bonus.fields(Pos::default(), range).iter().map(|field| field.land))
        .into_iter()
        .collect()
}

#[test]
fn a_mixed_world_offers_each_land_near_the_start_and_a_lone_phase_has_plains() {
    for seed in 0..50 {
        assert_eq!(lands(&game(Some(Lands::Mixed), seed), 56), Land::ALL);
        assert_eq!(lands(&game(None, seed), 200), [Land::Plains]);
        assert_eq!(lands(&game(Some(Lands::Only(Land::Marsh)), seed), 200), [Land::Marsh]);
    }
}

#[test]
fn a_rich_lands_pacgum_is_worth_more_and_more_up_to_level_4() {
    let points = |level| Land::Quarry.pacgum_points(level, &Default::default());
    assert_eq!([1, 2, 4, 9].map(points), [15, 20, 30, 30]);
    let (mut game, mut log) = (game(Some(Lands::Only(Land::Quarry)), 0), Log::of_events());
    game.run(1800, &mut log);
    let pacgums = log.events.iter().filter(|event| event.kind == EventKind::Pacgum).count();
    assert!(pacgums > 0 && game.score() == 15 * pacgums as u64);
}
