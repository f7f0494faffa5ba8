//! Saves: old ones, edited ones, and those of every game that can be played.

use popwizz_quest::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("saves/version-1.json");

fn edited(pointer: &str, value: Value) -> Result<Game, SaveError> {
    let mut save: Value = serde_json::from_str(VERSION_1).unwrap();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    save.pointer_mut(parent).unwrap()[key] = value;
    Game::from_save(&save.to_string())
}

#[test]
fn version_1_opens_whole_and_plays_on() {
    let mut game = Game::from_save(VERSION_1).unwrap();
    assert_eq!(game.to_save(), VERSION_1.replace('\r', ""));
    let status = game.status();
    assert_eq!((status.loot.hundredths(), status.moves_left, status.seed), (1250, 163, u64::MAX));
    let battle = game.fight().unwrap();
    assert_eq!((battle.damage, battle.enemy_damage, battle.loot.hundredths()), (17, 17, 0));
}

#[test]
fn five_keys_are_enough() {
    let save = r#"{"version": 1, "name": "", "context": "movement", "loot": 40,
        "team": {"warrior": 0, "hunter": 0, "wizard": 0}}"#;
    assert_eq!(Game::from_save(save), Ok(Game::new(0)));
    assert_eq!(
        Game::from_save(&save.replace("movement", "combat")),
        Err(SaveError::Missing("enemy".into()))
    );
}

#[test]
fn impossible_values_are_refused_by_key() {
    for (pointer, values) in [
        ("/loot", json!([-1, "40", null, 1.005, 1e10])),
        ("/team/wizard", json!([-1, 1.5, "2", 1001, 4_294_967_297_u64, 1e300])),
        ("/team", json!([[], {"warrior": 500, "hunter": 500, "wizard": 1}])),
        ("/enemy/count", json!([0, 1001])),
        ("/enemy/kind", json!(["dragon"])),
        ("/context", json!(["asleep", 3])),
        ("/name", json!([7, "é".repeat(61)])),
        ("/version", json!([0, "1"])),
        ("/enemy", json!([["orc", 4], null])),
        ("/seed", json!([null, -1, "x"])),
        ("/position", json!([[1], [1, 2, 3], [0, 2_000_000], [-2_147_483_648_i64, 0]])),
        ("/visited", json!([[[0, "a"]], vec![[0, 0]; 1001]])),
        ("/moves", json!([-1])),
        ("/dice", json!([5, "xyz"])),
    ] {
        for value in values.as_array().unwrap() {
            let error = edited(pointer, value.clone()).unwrap_err();
            let key = pointer[1..].replace('/', ".");
            assert!(
                matches!(&error, SaveError::Invalid(named, _) if *named == key),
                "{value}: {error}"
            );
        }
    }
    assert_eq!(edited("/team/wizards", json!(5)), Err(SaveError::Unknown("team.wizards".into())));
    assert_eq!(Game::from_save(r#"{"version": 2}"#), Err(SaveError::Newer(2)));
    assert_eq!(
        Game::from_save("{\n\"loot\": 1,5}"),
        Err(SaveError::Syntax { line: 2, column: 11 })
    );
}

#[test]
fn edits_count_even_in_combat_and_other_keys_are_kept() {
    let stronger = edited("/team/warrior", json!(30.0)).unwrap();
    assert_eq!(stronger.status().encounter.unwrap().win_chance, 1.0);
    assert_eq!(edited("/loot", json!(0.1 + 0.2)).unwrap().status().loot.hundredths(), 30);
    let twice = VERSION_1.replace(r#""loot""#, r#""loot": 1, "loot""#);
    assert_eq!(Game::from_save(&twice), Game::from_save(VERSION_1));
    assert!(edited("/note", json!("mine")).unwrap().to_save().contains(r#""note": "mine""#));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_play_spoils_the_save_and_no_refusal_changes_it(
        seed: u64,
        name in ".{0,70}",
        commands in prop::collection::vec((0..20, 0..4usize), 300),
    ) {
        let mut game = Game::new(seed);
        for (command, choice) in commands {
            let before = game.clone();
            let refused = match command {
                0 => game.config(&name).is_err(),
                1..4 => game.buy(Unit::ALL[choice % 3], choice as u32).is_err(),
                4..6 => game.fight().is_err(),
                6..8 => game.flee().is_err(),
                8 if game.status().context == Context::GameOver => { game.start(seed / 2); false }
                _ => game.move_to(Direction::ALL[choice]).is_err(),
            };
            prop_assert!(!refused || game == before);
            prop_assert_eq!(Game::from_save(&game.to_save()), Ok(game.clone()));
        }
    }
}
