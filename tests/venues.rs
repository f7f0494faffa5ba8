//! Where games are played, from outside: lands, generated mazes, and leagues in several places.

mod support;

use serde_json::Value;
use support::Folder;

/// It runs east, which is all that `east.txt` asks.
const PLAYERS: &str = "Rote(A){ * (A): True ? Move(E) :(A) }
Seeker(A){ * (A): Closest(P, d) ? Move(d) :(A) | Cell(F, V) & !Cell(F, V) ? Move :(A) }";

fn class() -> Folder {
    Folder::with(&[
        ("players.gal", PLAYERS.as_bytes()),
        ("mazes/east.txt", b"#####\n#P..#\n#####"),
        ("mazes/west.txt", b"#####\n#..P#\n#####"),
    ])
}

fn figures(rows: &[Value], key: &str) -> Vec<f64> {
    rows.iter().map(|row| row[key].as_f64().unwrap()).collect()
}

#[test]
fn one_maze_can_be_learnt_by_heart_and_the_league_says_so() {
    let (class, league) = (class(), "league players.gal --role player --seeds 0..4");
    let alone = class.run(&format!("{league} --maze mazes/east.txt"), 0);
    assert!(alone.contains("Every seed gave the same game"), "{alone}");
    for mazes in ["--maze mazes", "--maze mazes/east.txt --maze mazes/west.txt"] {
        let rows = class.json(&format!("{league} {mazes} --rank-by cleared --json"), 0);
        assert_eq!(rows[0]["entry"], "players.gal:Seeker");
        assert_eq!(
            [figures(&rows, "mean"), figures(&rows, "score")],
            [[100.0, 50.0], [20.0, 10.0]]
        );
        assert!(figures(&rows, "warnings")[0] > 0.0 && figures(&rows, "idle")[1] > 0.0);
    }
}

#[test]
fn parts_keep_their_measure_and_their_places() {
    let (class, league) = (class(), "league players.gal --role player");
    let flags = "--maze mazes --maze generated --rank-by lives";
    class.run(&format!("{league} {flags} --seeds 0..2 --out a.part"), 0);
    class.run(&format!("{league} {flags} --seeds 2..6 --out b.part"), 0);
    let whole = class.json(&format!("{league} {flags} --seeds 0..6 --json"), 0);
    assert_eq!(class.json("league --merge a.part b.part --json", 0), whole);
    for other in ["--maze mazes --rank-by lives", "--maze mazes --maze generated"] {
        class.run(&format!("{league} {other} --seeds 6..7 --out c.part"), 0);
        assert!(class.run("league --merge a.part c.part", 1).contains("differ"));
    }
    assert!(class.run(&format!("{league} --rank-by falls"), 2).contains("score, cleared"));
}

#[test]
fn a_printed_maze_is_the_one_that_its_seed_plays() {
    let folder = class();
    let printed = Folder::with(&[("7.txt", &folder.pipe("maze --seed 7", b"", 0).stdout)]);
    let play = |maze| printed.json(&format!("sim --phase maze --seed 7 --json --maze {maze}"), 0);
    assert_eq!(play("7.txt"), play("generated"));
}

#[test]
fn a_replay_gives_the_events_of_its_game_on_its_land() {
    let (folder, sim) = (class(), "sim --phase bonus --seed 2 --ticks 900 --json --events");
    let played = folder.json(&format!("{sim} --land marsh --bot Wader --record a.replay"), 0);
    assert_eq!(folder.json("replay a.replay --events --json", 0), played);
    assert_ne!(folder.json(&format!("{sim} --bot Wader"), 0), played);
    assert!(folder.read("a.replay").starts_with(b"popwizz-replay 1"));
}

#[test]
fn each_land_has_its_own_winner_a_quarter_ahead_of_the_plains_one() {
    let folder = class();
    folder.run("init kit", 0);
    let winners =
        [("plains", "Nomad"), ("quarry", "Sapper"), ("marsh", "Wader"), ("outbreak", "Trapper")];
    for (land, winner) in winners {
        let line = format!("league kit/bots.gal --land {land} --seeds 0..100 --json");
        let rows = folder.json(&line, 0);
        let nomad = rows.iter().position(|row| row["entry"] == "kit/bots.gal:Nomad").unwrap();
        let means = figures(&rows, "mean");
        assert_eq!(rows[0]["entry"], format!("kit/bots.gal:{winner}"));
        assert!(land == "plains" || means[0] > 1.25 * means[nomad], "{land}: {means:?}");
    }
}
