//! The rules, with every probability measured on seeded games.

use std::collections::BTreeMap;

use popwizz_quest::Direction::{East, North, South};
use popwizz_quest::*;
use serde_json::{Value, json};

const TRIALS: u64 = 10_000;

/// A game with this team of warriors, hunters and wizards, and these keys in its save.
fn game([warrior, hunter, wizard]: [u32; 3], keys: &Value) -> Game {
    let mut save = json!({"version": 1, "name": "Zoé", "context": "movement", "loot": 40,
        "team": {"warrior": warrior, "hunter": hunter, "wizard": wizard}});
    save.as_object_mut().unwrap().extend(keys.as_object().cloned().unwrap_or_default());
    Game::from_save(&save.to_string()).unwrap()
}

fn facing(kind: &str, count: u32) -> Value {
    json!({"context": "combat", "enemy": {"kind": kind, "count": count}})
}

/// One situation under many seeds.
fn trials(team: [u32; 3], keys: Value) -> impl Iterator<Item = Game> {
    let save = game(team, &keys).to_save();
    let (before, after) =
        save.split_once(&"0".repeat(16)).map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    (0..TRIALS).map(move |dice| Game::from_save(&format!("{before}{dice:x}{after}")).unwrap())
}

#[track_caller]
fn assert_rate(seen: usize, out_of: u64, chance: f64) {
    let (rate, deviation) =
        (seen as f64 / out_of as f64, (chance * (1.0 - chance) / out_of as f64).sqrt());
    assert!((rate - chance).abs() <= 4.0 * deviation, "{rate} instead of {chance}");
}

#[test]
fn events_follow_luck_up_to_their_caps() {
    for (team, [loot, soldiers, enemy]) in [
        ([0, 0, 0], [0.0, 0.0, 0.0]),
        ([1, 1, 1], [0.07, 0.035, 0.0875]),
        ([0, 0, 4], [0.16, 0.08, 0.2]),
        ([0, 10, 0], [0.2, 0.1, 0.2]),
        ([500, 0, 500], [0.2, 0.1, 0.2]),
    ] {
        let met: Vec<_> = trials(team, json!({}))
            .map(|mut game| game.move_to(North).unwrap().event.key())
            .collect();
        let safe = 1.0 - loot - soldiers - enemy;
        for (event, chance) in
            [("loot", loot), ("soldiers", soldiers), ("enemy", enemy), ("safe", safe)]
        {
            assert_rate(met.iter().filter(|&&met| met == event).count(), TRIALS, chance);
        }
    }
}

#[test]
fn damage_is_even_over_each_units_range() {
    for (team, kind, ours, theirs) in [
        ([1, 0, 0], "zombie", 3..=5, 1..=2),
        ([0, 1, 0], "goblin", 1..=2, 2..=3),
        ([0, 0, 1], "orc", 2..=4, 3..=5),
    ] {
        let battles: Vec<_> =
            trials(team, facing(kind, 1)).map(|mut game| game.fight().unwrap()).collect();
        for (side, range) in [ours, theirs].into_iter().enumerate() {
            let mut seen = BTreeMap::new();
            battles
                .iter()
                .for_each(|b| *seen.entry([b.damage, b.enemy_damage][side]).or_insert(0) += 1);
            assert!(seen.keys().copied().eq(range));
            seen.values().for_each(|&count| assert_rate(count, TRIALS, 1.0 / seen.len() as f64));
        }
    }
}

#[test]
fn a_win_costs_no_unit_and_takes_the_enemys_loot() {
    for (kind, least) in [("zombie", 50), ("goblin", 100), ("orc", 200)] {
        let taken = trials([2, 0, 0], facing(kind, 1)).take(2000).map(|mut game| {
            let (taken, after) = (game.fight().unwrap().loot.hundredths(), game.status());
            assert_eq!((after.loot.hundredths(), after.team.size()), (4000 + taken, 2));
            taken
        });
        assert!(
            taken.collect::<std::collections::BTreeSet<_>>().into_iter().eq(least..=least + 50)
        );
    }
}

#[test]
fn a_tie_is_a_defeat() {
    let mut ties = 0;
    for mut game in trials([1, 0, 0], facing("orc", 1)) {
        let battle = game.fight().unwrap();
        ties += usize::from(battle.damage == battle.enemy_damage);
        assert_eq!(
            game.status().context == Context::GameOver,
            battle.damage <= battle.enemy_damage
        );
    }
    assert_rate(ties, TRIALS, 1.0 / 3.0);
}

#[test]
fn the_odds_shown_are_those_of_the_fights_played() {
    for (team, kind, count) in [
        ([1, 0, 0], "orc", 1),
        ([1, 0, 2], "zombie", 6),
        ([3, 2, 1], "goblin", 8),
        ([40, 10, 10], "orc", 50),
        ([600, 200, 200], "orc", 830),
    ] {
        let shown = game(team, &facing(kind, count)).status().encounter.unwrap().win_chance;
        assert!((0.01..0.99).contains(&shown));
        let fights = trials(team, facing(kind, count)).map(|mut game| game.fight().unwrap());
        assert_rate(fights.filter(|battle| battle.won).count(), TRIALS, shown);
    }
}

#[test]
fn odds_are_exact_and_certain_only_when_no_roll_matters() {
    let shown =
        |team, kind, count| game(team, &facing(kind, count)).status().encounter.unwrap().win_chance;
    assert!((shown([0, 0, 1], "goblin", 1) - 0.5).abs() < 1e-15);
    assert!((shown([0, 0, 1], "orc", 1) - 1.0 / 9.0).abs() < 1e-15);
    assert_eq!(
        [shown([1, 0, 0], "zombie", 1), shown([0, 1, 0], "goblin", 1), shown([0; 3], "orc", 1)],
        [1.0, 0.0, 0.0]
    );
    assert!(shown([1000, 0, 0], "orc", 600) < 1.0 && shown([601, 0, 0], "orc", 1000) > 0.0);
}

#[test]
fn each_unit_dies_in_flight_with_the_chance_from_before() {
    for (team, flee_score) in [([1, 0, 0], 3.0), ([2, 0, 0], 6.0), ([2, 1, 1], 36.0)] {
        let flights = trials(team, facing("orc", 9)).map(|mut game| {
            let (before, lost, after) = (game.status().team, game.flee().unwrap(), game.status());
            assert_eq!(
                (after.context, after.team.size()),
                (Context::Movement, before.size() - lost.size())
            );
            lost
        });
        let losses: Vec<_> = flights.collect();
        for (&unit, count) in Unit::ALL.iter().zip(team).filter(|&(_, count)| count > 0) {
            let dead = losses.iter().map(|lost| lost.count(unit) as usize).sum();
            assert_rate(dead, TRIALS * u64::from(count), 1.0 / flee_score);
        }
        let shown = game(team, &facing("orc", 9)).status().encounter.unwrap().flee_risk;
        assert_rate(losses.iter().filter(|lost| lost.size() > 0).count(), TRIALS, shown);
    }
    assert_eq!(game([0; 3], &facing("orc", 1)).flee(), Ok(Team::default()));
}

#[test]
fn enemies_and_finds_grow_with_distance_and_start_beatable() {
    let means = |y: i32| {
        let (mut found, mut damage, mut chances) = (Vec::new(), Vec::new(), Vec::new());
        for mut game in trials([1, 0, 2], json!({"position": [0, y]})).take(4000) {
            match game.move_to(North).unwrap().event {
                Event::Loot(loot) => found.push(loot.to_f64()),
                Event::Enemy(enemy) => damage.push(f64::from(*enemy.damage().end())),
                _ => {}
            }
            chances.extend(game.status().encounter.map(|encounter| encounter.win_chance));
        }
        [found, damage, chances].map(|values| values.iter().sum::<f64>() / values.len() as f64)
    };
    let (near, far) = (means(0), means(9));
    assert!(far[0] > 2.0 * near[0] && far[1] > 5.0 * near[1], "{near:?} {far:?}");
    assert!(near[2] > 0.75, "{near:?}");
}

#[test]
fn only_loot_won_and_brought_home_in_time_is_scored() {
    let score_after = |moves: u32, direction| {
        let mut game =
            game([0; 3], &json!({"position": [0, 1], "moves": moves, "carried": 7, "score": 3}));
        game.move_to(direction).unwrap();
        let score = game.status().score;
        game.start(1);
        assert_eq!((game.status().best, game.status().score), (score, Loot::ZERO));
        score.to_f64()
    };
    assert_eq!(
        [score_after(199, South), score_after(200, South), score_after(0, East)],
        [10.0, 3.0, 3.0]
    );

    let mut at_camp = game([9, 0, 0], &facing("orc", 1));
    assert_eq!(at_camp.fight().unwrap().loot, at_camp.status().score);
    let mut keys = facing("orc", 9);
    keys["carried"] = 7.into();
    let mut beaten = game([1, 0, 0], &keys);
    beaten.fight().unwrap();
    assert_eq!((beaten.status().carried, beaten.status().score), (Loot::ZERO, Loot::ZERO));
}

#[test]
fn dead_ends_are_named() {
    let dead_end = |team, loot: f64| game(team, &json!({"loot": loot})).status().dead_end;
    assert_eq!(dead_end([0; 3], 10.0), Some(DeadEnd::NoTeam));
    assert_eq!(dead_end([0; 3], 9.99), Some(DeadEnd::Stranded));
    assert_eq!(dead_end([1, 0, 0], 0.0), None);
}

#[test]
fn purchases_are_all_or_nothing() {
    let mut game = Game::new(1);
    assert!(matches!(game.buy(Unit::Hunter, 2), Err(Refusal::TooDear { .. })));
    assert_eq!(game.buy(Unit::Hunter, 0), Err(Refusal::NothingToBuy));
    assert_eq!(game.buy(Unit::Hunter, u32::MAX), Err(Refusal::TeamFull { room: 1000 }));
    assert_eq!(
        [Unit::Hunter, Unit::Wizard].map(|unit| game.buy(unit, 1).unwrap().to_f64()),
        [25.0, 15.0]
    );
    assert_eq!(game.status().loot, Loot::ZERO);
}

#[test]
fn numbers_stop_at_their_limits_under_a_script() {
    let keys = json!({"loot": 1e9, "carried": 1e9, "moves": u32::MAX - 1, "position": [-1_000_000, 997_000]});
    let mut game = game([999, 0, 0], &keys);
    for _ in 0..3000 {
        game.move_to(North).unwrap();
        if let Some(encounter) = game.status().encounter {
            assert_eq!(encounter.enemy.count, MAX_UNITS);
            let is_safe = encounter.win_chance > 0.999_999;
            assert!(if is_safe { game.fight().is_ok() } else { game.flee().is_ok() });
        }
    }
    assert_eq!(game.move_to(North), Err(Refusal::EdgeOfTheWorld));
    assert_eq!((game.status().loot, game.visited().count()), (Loot::MAX, MAX_VISITED));
    assert_eq!(game.visited().last(), Some(game.status().position));
    assert_eq!(Game::from_save(&game.to_save()), Ok(game));
}
