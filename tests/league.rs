//! `popwizz league`, from outside.

#[cfg(target_os = "linux")]
#[path = "support/signals.rs"]
mod signals;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const EATER: &str = "Bot(Go){ * (Go): | Closest(P, d) & Cell(d, V) ? Move(d) :(Go) | True ? Move(F) / Move(L) :(Go) }\n";
const SLEEPER: &str = "Lazy(Go){ * (Go): True ? Wait :(Go) }\n";

/// A folder in which `class` holds three students' files, one of them broken.
struct Room(TempDir);

impl Room {
    fn new() -> Self {
        let room = Self(tempfile::tempdir().unwrap());
        room.write("class/alice.gal", &[EATER, SLEEPER].concat());
        room.write("class/bob/Work.GAL", &SLEEPER.replace("Lazy", "Bot"));
        room.write("class/carol.gal", "Bot(Go){\n* (Go): True ? Muve :(Go) }");
        room.write("class/.hidden.gal", "not GAL");
        room
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).envs([("LANGUAGE", "en"), ("POPWIZZ_NO_WINDOW", "1")]);
        command.args(arguments.split_whitespace());
        command
    }

    fn run(&self, arguments: &str) -> Output {
        self.command(env!("CARGO_BIN_EXE_popwizz"), arguments).output().unwrap()
    }

    fn text(&self, arguments: &str) -> String {
        let done = self.run(arguments);
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        String::from_utf8(done.stdout).unwrap()
    }

    fn json(&self, arguments: &str) -> Vec<Value> {
        let text = self.text(&format!("{arguments} --json"));
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn refuses(&self, arguments: &str, cause: &str) {
        let done = self.run(arguments);
        let error = String::from_utf8(done.stderr).unwrap();
        assert!(done.status.code() == Some(1) && error.contains(cause), "{error}");
    }
}

fn entries(rows: &[Value]) -> Vec<&str> {
    rows.iter().map(|row| row["entry"].as_str().unwrap()).collect()
}

#[test]
fn a_folder_enters_every_automaton_once_and_lists_the_broken_file() {
    let rows = Room::new().json("league class ./class/alice.gal --seeds 0..20 --lang fr");
    let ranked = ["class/alice.gal:Bot", "class/alice.gal:Lazy", "class/bob/Work.GAL:Bot"];
    assert_eq!(entries(&rows), [&ranked[..], &["class/carol.gal"]].concat());
    let ranks: Vec<_> = rows.iter().map(|row| row["rank"].as_u64()).collect();
    assert_eq!(ranks, [Some(1), Some(2), Some(2), None]);
    let error = rows[3]["error"].as_str().unwrap();
    assert!(error.starts_with("error") && error.contains("class/carol.gal:2:"), "{error}");
}

#[test]
fn a_name_takes_one_automaton_from_each_file() {
    let rows = Room::new().json("league class --name lazy --seeds 0..2");
    assert_eq!(entries(&rows), ["class/alice.gal:Lazy", "class/bob/Work.GAL", "class/carol.gal"]);
    assert!(rows[1]["error"].as_str().unwrap().contains("no automaton named lazy"));
}

#[test]
fn a_ghost_file_is_one_entry_and_namesakes_are_two() {
    let room = Room::new();
    room.write("team.gal", &[&SLEEPER.replace("Lazy", "RedGhost"), EATER].concat());
    room.write("twice.gal", &SLEEPER.repeat(2));
    let rows = room.json("league team.gal twice.gal --role ghosts --seeds 0..10");
    assert_eq!(entries(&rows), ["team.gal", "twice.gal:Lazy", "twice.gal:Lazy#2"]);
}

#[test]
fn a_players_measure_is_its_score_in_sim() {
    let room = Room::new();
    let games = room.json("sim --phase maze --player Careful --seeds 5..25");
    let scores = || games.iter().map(|game| game["score"].as_u64().unwrap());
    let row = &room.json("league Careful --role player --seeds 5..25")[0];
    assert_eq!(row["mean"], scores().sum::<u64>() as f64 / 20.0);
    assert_eq!(row["worst"].as_u64(), scores().min());
    assert_eq!(games[row["best_seed"].as_u64().unwrap() as usize - 5]["score"], row["best"]);
}

#[test]
fn the_game_shown_is_the_game_measured() {
    let room = Room::new();
    let best = &room.json("league Miner --seeds 0..20")[0];
    let seed = &best["best_seed"];
    room.text(&format!("league Wanderer Miner --seeds 0..5 --show {seed} --record game"));
    assert_eq!(room.json("replay game --verify")[0]["score"], best["best"]);
}

#[test]
fn merged_parts_give_the_table_of_one_run_in_every_form() {
    let room = Room::new();
    room.text("league class Miner --seeds 0..7 --out a --threads 1");
    room.text("league Miner class --seeds 7..8 --out b --lang fr");
    room.text("league class Miner --seeds 8..30 --out c --threads 3");
    for form in ["--json", "--csv", "--lang en", "--lang fr"] {
        let whole = room.text(&format!("league class Miner --seeds 0..30 {form} --report 1.html"));
        assert_eq!(room.text(&format!("league --merge c a b {form} --report 2.html")), whole);
        assert_eq!(room.read("1.html"), room.read("2.html"));
    }
    let notice = String::from_utf8(room.run("league --merge a c").stderr).unwrap();
    assert_eq!(notice, "No part has played seeds 7..8.\n");
}

#[test]
#[ignore = "needs GNU parallel"]
fn gnu_parallel_splits_a_league_as_the_manual_says() {
    let room = Room::new();
    let job = "league class Miner --seeds {}..$(({}+10)) --out parts/{}.part";
    let mut parallel = room.command("parallel", "");
    parallel.arg(format!("'{}' {job}", env!("CARGO_BIN_EXE_popwizz")));
    assert!(parallel.args([":::", "0", "10", "20"]).output().unwrap().status.success());
    let merged = room.text("league --merge parts/0.part parts/10.part parts/20.part");
    assert_eq!(merged, room.text("league class Miner --seeds 0..30"));
}

#[test]
fn parts_that_overlap_or_differ_are_refused() {
    let room = Room::new();
    room.write("rules.toml", "bot_step = 10");
    room.text("league class --seeds 0..4 --out a");
    for (options, cause) in [
        ("--seeds 3..6", "seeds 3..4 would count twice"),
        ("--seeds 4..6 --role player", "--role differs"),
        ("--seeds 4..6 --rules rules.toml", "its rules"),
        ("--seeds 4..6 --ghosts RedGhost", "its rules"),
        ("--seeds 4..6 Miner", "Miner is not in both"),
    ] {
        room.text(&format!("league class {options} --out b"));
        room.refuses("league --merge a b", cause);
    }
    room.write("class/bob/Work.GAL", EATER);
    room.text("league class --seeds 4..6 --out b");
    room.refuses("league --merge a b", "class/bob/Work.GAL:Bot is not the same");
    room.refuses("league --merge a rules.toml", "rules.toml is not a part");
}

#[test]
#[cfg(unix)]
fn names_stay_text() {
    let room = Room::new();
    room.write("=<img src=x>&\u{1b}.gal", SLEEPER);
    room.write("@<script>.gal", "<script>");
    let csv = room.text("league . --seeds 0..2 --csv --report page.html");
    assert!(
        csv.contains(",'=<img src=x>& .gal:Lazy,") && csv.contains(",'@<script>.gal,"),
        "{csv}"
    );
    let page = room.read("page.html");
    assert!(page.contains("=&lt;img src=x&gt;&amp;") && page.contains("@&lt;script&gt;.gal"));
    assert!(!page.contains("<img") && !page.contains("<script"));
    assert!(!room.text("league . --seeds 0..2").contains('\u{1b}'));
}

#[test]
fn parts_merge_whatever_the_line_ends_of_their_files() {
    let room = Room::new();
    for (seed, end) in ["\n", "\r\n", "\r"].into_iter().enumerate() {
        room.write("maze.txt", &"#####\n#P.G#\n#####\n".replace('\n', end));
        room.write("g.gal", &"RedGhost(S){\n* (S)\n}\n".replace('\n', end));
        let seeds = format!("{seed}..{}", seed + 1);
        room.text(&format!(
            "league g.gal --role player --maze maze.txt --ghosts g.gal --seeds {seeds} --out {seed}"
        ));
    }
    assert_eq!(room.json("league --merge 1 2 0")[0]["games"], 3);
}

#[test]
fn excel_gets_the_separators_of_its_language() {
    let room = Room::new();
    room.write("zoé;1.5.gal", EATER);
    let line = "league zoé;1.5.gal --seeds 0..3";
    let mean = room.json(line)[0]["mean"].to_string();
    let french = room.text(&format!("{line} --excel --lang fr"));
    let row = format!("\r\n1;\"zoé;1.5.gal:Bot\";3;{};", mean.replace('.', ","));
    assert!(french.starts_with("\u{feff}rank;entry;") && french.contains(&row), "{french}");
    let plain = room.text(&format!("{line} --csv")).replace('\n', "\r\n");
    assert_eq!(room.text(&format!("{line} --excel")), format!("\u{feff}{plain}"));
}

#[test]
fn a_crowded_file_is_left_out_and_the_class_plays() {
    let room = Room::new();
    room.write("class/dan.gal", &SLEEPER.repeat(999));
    let rows = room.json("league class --name Bot class/dan.gal:Lazy --seeds 0..1");
    assert!(entries(&rows).contains(&"class/dan.gal:Lazy"));
    let rows = room.json("league class --seeds 0..1");
    assert_eq!(entries(&rows)[3..], ["class/carol.gal", "class/dan.gal"]);
    assert!(rows[4]["error"].as_str().unwrap().contains("so many automata"));
}

#[test]
fn an_entry_that_is_cut_short_is_named_in_every_form() {
    let room = Room::new();
    room.write(
        "slow.gal",
        &format!("Slow(S){{ * (S): {} ? :(S) }}", ["Cell(F, Q)"; 500].join("/")),
    );
    let line = "league slow.gal Miner --seeds 0..2";
    let named = "slow.gal:Slow costs too much: 2 of its games";
    assert!(room.text(&format!("{line} --report page.html")).contains(named));
    assert!(room.read("page.html").contains(named));
    assert!(String::from_utf8(room.run(&format!("{line} --csv")).stderr).unwrap().contains(named));
    let cuts: Vec<_> = room.json(line).iter().map(|row| row["cut_short"].as_u64()).collect();
    assert_eq!(cuts, [None, Some(2)]);
}

#[test]
fn parts_of_different_releases_open_but_do_not_merge() {
    let room = Room::new();
    room.write(
        "slow.gal",
        &format!("Slow(S){{ * (S): {} ? :(S) }}", ["Cell(F, Q)"; 500].join("/")),
    );
    room.write("old.part", include_str!("../crates/league/tests/unbounded.part"));
    room.text("league slow.gal --seeds 2..3 --out a.part");
    room.text("league slow.gal --seeds 3..4 --out b.part");
    for parts in ["old.part", "a.part b.part"] {
        assert_eq!(room.json(&format!("league --merge {parts}"))[0]["games"], 2);
    }
    room.refuses("league --merge a.part old.part", "another release of Popwizz wrote it");
}

#[test]
fn hopeless_leagues_are_refused_at_once() {
    let room = Room::new();
    room.write("crowd.gal", &SLEEPER.repeat(1001));
    room.refuses("league crowd.gal", "too many entries");
    room.refuses("league Miner --seeds 0..1000000001", "too many seeds");
    room.refuses("league class/carol.gal Nobody", "no entry could be loaded");
    room.refuses("league --report class/alice.gal Miner", "name of a GAL file");
    assert!(room.read("class/alice.gal").starts_with(EATER));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_prints_and_saves_the_seeds_played() {
    let room = Room::new();
    let endless = "league Miner Nomad --seeds 0..1000000000 --threads 2 --json --out part";
    let mut command = room.command(env!("CARGO_BIN_EXE_popwizz"), endless);
    let done = signals::interrupt(command.stdout(std::process::Stdio::piped()).spawn().unwrap());
    assert_eq!(done.status.code(), Some(130));
    let games = &room.json("league --merge part")[0]["games"];
    let same = room.text(&format!("league Miner Nomad --seeds 0..{games} --json"));
    assert_eq!(String::from_utf8(done.stdout).unwrap(), same);
}
