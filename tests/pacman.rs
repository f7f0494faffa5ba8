//! `popwizz sim`, `replay` and `init`, as a user runs them.

mod support;

use std::io::Read;
use std::process::Stdio;

use serde_json::json;
use support::Folder;

const EAST: &[u8] =
    b"First(Go){ * (Go): True ? Wait :(Go) } East(Go){ * (Go): True ? Move(E) :(Go) }";

#[test]
fn with_no_display_the_autopilot_plays_and_says_how_to_play() {
    let folder = Folder::with(&[]);
    let output = folder.run("--lang fr", 0);
    assert!(
        output.contains("Graine") && output.contains("autopilot") && output.contains("Pour jouer"),
        "{output}"
    );
    assert!(folder.run("play", 1).contains("no display"));
}

#[test]
fn json_has_the_events_then_the_report() {
    let folder = Folder::with(&[("maze.txt", b"#P.#"), ("p.gal", EAST)]);
    let lines = folder
        .json("sim --phase maze --maze maze.txt --player p.gal:East --seed 7 --events --json", 0);
    let event = |name| json!({"tick": 4, "event": name, "who": "pacman", "x": 2, "y": 0});
    let report = json!({
        "seed": 7, "outcome": "cleared", "ticks": 5, "steps": 1, "score": 10, "level": 1, "lives": 3,
        "pacgums_left": 0, "bots_earned": 0,
        "actors": [{"id": "pacman", "automaton": "East", "state": "Go", "x": 2, "y": 0, "pacgums": 1}],
    });
    assert_eq!(lines, [event("step"), event("pacgum"), event("cleared"), report]);
}

#[test]
fn sim_says_why_a_bot_is_idle() {
    let folder = Folder::with(&[("world.txt", b"B#P"), ("b.gal", EAST)]);
    let line = "sim --phase bonus --world world.txt --player idle --bots b.gal --bot East";
    assert!(folder.run(line, 0).contains("idle since 0:00: Move keeps failing"));
    let idle = &folder.json(&format!("{line} --json"), 0)[0]["actors"][1]["idle"];
    assert_eq!(*idle, json!({"reason": "action-fails", "action": "Move", "since": 0}));
}

#[test]
fn a_bot_that_nobody_will_drop_gets_a_notice() {
    let folder = Folder::with(&[("placed.txt", b"B.P"), ("bare.txt", b"..P")]);
    let warns = |more| {
        folder
            .run(&format!("sim --phase bonus --bot Miner --ticks 1 {more}"), 0)
            .contains("drops no bot")
    };
    let options = [
        "--player idle",
        "--player idle --world bare.txt",
        "--player idle --world placed.txt",
        "--seed 1",
    ];
    assert_eq!(options.map(warns), [true, true, false, false]);
}

#[test]
fn seeds_come_in_order_and_alike_on_any_number_of_threads() {
    let folder = Folder::with(&[]);
    let play =
        |more: &str| folder.json(&format!("sim --player Careful --phase maze --json {more}"), 0);
    let games = play("--seeds 3..9 --threads 3");
    assert_eq!(games, play("--seeds 3..9 --threads 1"));
    assert_eq!((games.len(), &games[2]), (6, &play("--seed 5")[0]));
    folder.run("sim --seeds 9..3", 2);
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let folder = Folder::with(&[
        ("bad.gal", b"A(S){\n* (S): True ? Move (S)\n}"),
        ("empty.gal", b"// nothing"),
        ("two.gal", EAST),
        ("bad.txt", b"####\n#P\t.#"),
        ("bad.toml", b"\nbot_stpe = 4"),
    ]);
    for (options, expected) in [
        ("--bot bad.gal", &["bad.gal:2:", "^", "`:`"][..]),
        ("--bot empty.gal", &["empty.gal holds no automaton"]),
        ("--bot two.gal:West", &["West", "First, East"]),
        ("--bot missing.gal", &["missing.gal", "no such file"]),
        ("--bot Nobody", &["Nobody", "Miner"]),
        ("--ghosts two.gal", &["holds no ghost", "First, East"]),
        ("--maze bad.txt", &["bad.txt:2:3", "tab"]),
        ("--rules bad.toml", &["bad.toml:2", "`bot_step`"]),
        ("--maze .", &["it is a folder"]),
    ] {
        let output = folder.run(&format!("sim {options}"), 1);
        assert!(expected.iter().all(|part| output.contains(part)), "{output}");
    }
}

#[test]
fn a_file_is_loaded_with_the_warnings_of_its_role() {
    let folder = Folder::with(&[("g.gal", b"RedGhot(S){ * (S): True ? Throw :(S) }")]);
    let output = folder.run("sim --ghosts g.gal --ticks 1", 0);
    assert!(output.contains("no-effect") && output.contains("lacks GreenGhost"), "{output}");
}

#[test]
fn the_kit_is_the_built_in_game_and_is_never_overwritten() {
    let folder = Folder::with(&[("bots.gal", EAST)]);
    assert!(folder.run("init .", 0).contains("bots.gal is already there"));
    assert_eq!(folder.read("bots.gal"), EAST);
    let play =
        |files: &str| folder.json(&format!("sim --seed 1 --phase maze --json --player{files}"), 0);
    assert_eq!(
        play(" Careful"),
        play(" players.gal --ghosts ghosts.gal --maze mazes/1-ward.txt --rules rules.toml")
    );
    folder.run(
        "gal fmt --check ghosts.gal keyboard.gal spells.gal players.gal lessons/5-fill.gal",
        0,
    );
    let lesson = String::from_utf8(folder.read("lessons/2-corners.gal")).unwrap();
    let command = lesson.lines().find_map(|line| line.strip_prefix("// popwizz ")).unwrap();
    let told = folder.run(&command.replace("2-corners", "lessons/2-corners"), 1);
    assert!(told.starts_with("lessons/2-corners.gal: 0/20"), "{told}");
}

#[test]
fn a_replay_ends_as_its_game_did() {
    let folder = Folder::with(&[("other.replay", b"popwizz-replay 9\n")]);
    let played = folder.json("sim --seed 3 --ticks 9000 --record game.replay --json", 0);
    assert_eq!(folder.json("replay game.replay --verify --json", 0), played);
    assert!(folder.run("replay other.replay", 1).contains("later release"));
}

#[test]
fn a_replay_and_its_link_give_away_only_the_automata_that_played_and_say_so() {
    let folder = Folder::with(&[("world.txt", b"B..P"), ("b.gal", EAST)]);
    let sim = "sim --phase bonus --world world.txt --player idle --bots b.gal --bot East";
    for line in [&format!("{sim} --record game.replay"), "link game.replay"] {
        assert!(folder.run(line, 0).contains("that played, and no other: East."), "{line}");
    }
    let mut text = Vec::new();
    let file = folder.read("game.replay");
    let packed = file.splitn(2, |byte| *byte == b'\n').nth(1).unwrap();
    flate2::read::GzDecoder::new(packed).read_to_end(&mut text).unwrap();
    let text = String::from_utf8_lossy(&text);
    assert!(text.contains("East(Go)") && !text.contains("First"), "{text}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::with(&[]);
    let mut child =
        folder.command("sim --events --seeds 0..1000000").stdin(Stdio::null()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_manuals_maze_and_rules_load() {
    let manual = include_str!("../docs/commands.md");
    let block =
        |start: &str| manual.split_once(start).unwrap().1.split_once("```").unwrap().0.to_owned();
    let (maze, rules) = (block("which lack `P`.\n\n```\n"), block("```toml\n"));
    let folder = Folder::with(&[("maze.txt", maze.as_bytes()), ("rules.toml", rules.as_bytes())]);
    assert_eq!(
        folder.json("sim --maze maze.txt --rules rules.toml --ticks 0 --json", 0)[0]["pacgums_left"],
        12
    );
}

#[test]
fn an_option_that_the_phase_does_not_use_is_named() {
    let folder = Folder::with(&[]);
    for (line, unused) in [
        ("--phase maze --land marsh --bot Miner", 2),
        ("--phase bonus --maze generated --land marsh", 1),
        ("--maze generated --land marsh", 0),
    ] {
        let told = folder.run(&format!("sim --ticks 1 {line}"), 0);
        assert_eq!(told.matches("does not use --").count(), unused, "{told}");
    }
}

#[test]
fn a_run_takes_the_genes_that_init_gives_or_ones_own_and_replays() {
    let own = b"// answers: greed\r\nMine(A){ * (A): Cell(F, A) ? Pop :(A) }\r\n";
    let folder = Folder::with(&[("own.gal", own)]);
    folder.run("init kit", 0);
    let line =
        "sim --mode epidemic --player Regular --difficulty easy --seed 1 --ticks 9000 --json";
    let run = folder.json(&format!("{line} --record r.replay"), 0);
    assert_eq!(run, folder.json(&format!("{line} --genes kit/genes.gal"), 0));
    assert_eq!(run, folder.json("replay r.replay --verify --json", 0));
    assert!(run[0]["maze_score"].as_u64() < run[0]["score"].as_u64() && run[0]["level"] == 2);
    assert_eq!(folder.json(&format!("{line} --genes own.gal"), 0)[0]["genes"], json!(["Mine"]));
}

#[test]
fn options_that_a_run_cannot_have_and_faulty_genes_are_refused() {
    let genes = b"// answers: straight\nMine(A){ * (A): True ? Pop :(A) }";
    let folder = Folder::with(&[("bots.gal", EAST), ("genes.gal", genes)]);
    for (line, cause) in [
        ("gal check genes.gal", "genes.gal:1: `straight` is no habit"),
        ("sim --difficulty easy", "--difficulty needs --mode epidemic"),
        ("sim --mode epidemic --phase maze", "takes no --phase"),
        (
            "sim --mode epidemic --genes bots.gal",
            "bots.gal:1: `First` does not say what it answers",
        ),
    ] {
        assert!(folder.run(line, 1).contains(cause), "{line}");
    }
    folder.run("play --daily --seed 1", 2);
}

#[test]
fn the_manuals_gene_is_one() {
    let manual = include_str!("../docs/epidemic.md").replace("\r\n", "\n");
    let gene = manual.split("```gal\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let folder = Folder::with(&[("genes.gal", gene.as_bytes())]);
    let output = folder.run("sim --mode epidemic --genes genes.gal --seed 1 --ticks 9000", 0);
    assert!(output.contains("Genes: Shadow.") && !output.contains("warning"), "{output}");
}
