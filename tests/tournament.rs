//! `popwizz tournament`, from outside.

use std::process::Command;

use serde_json::{Value, json};

const THREE: &str = "3\nLéa 12.5 6.25 3.5\nNoé 9 7 0\nEva 0.5 1 1\n";

struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// Runs in an empty folder, with `roster` as its personnages.txt.
fn run(roster: Option<&[u8]>, arguments: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    if let Some(roster) = roster {
        std::fs::write(folder.path().join("personnages.txt"), roster).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_popwizz"));
    command.current_dir(&folder).env("LANGUAGE", "en").env("CLICOLOR_FORCE", "1");
    let done = command.arg("tournament").args(arguments.split_whitespace()).output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: done.status.code().unwrap(), out, err }
}

fn text(roster: &str, arguments: &str) -> String {
    let ran = run(Some(roster.as_bytes()), arguments);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out
}

fn parsed(roster: &str, arguments: &str) -> Value {
    serde_json::from_str(&text(roster, &format!("{arguments} --json"))).unwrap()
}

#[test]
fn a_seed_tells_the_same_tournament_for_ever() {
    let expected = "\
#  Fighter  Hit points  Force  Defence
1  Léa            12.5   6.25      3.5
2  Noé               9      7        0
3  Eva             0.5      1        1

Fight 1: Léa beats Noé in 5 blows, with 5.06 hit points left.
Fight 2: Léa beats Eva in 1 blow, with 5.06 hit points left.

Léa wins the tournament.
Seed: 7 (--seed 7 gives the same again)
";
    assert_eq!(text(THREE, "--seed 7"), expected);
}

#[test]
fn a_fresh_seed_is_shown_and_replays() {
    let first = parsed(THREE, "--blows");
    assert_eq!(parsed(THREE, &format!("--blows --seed {}", first["seed"])), first);
    let fight = &first["fights"][0];
    assert_eq!(fight["blows"], fight["log"].as_array().unwrap().len());
}

#[test]
fn every_blow_is_told_in_french() {
    let told = text(THREE, "--seed 7 --blows --lang fr");
    let fights = parsed(THREE, "--seed 7")["fights"].clone();
    let blows = fights[0]["blows"].as_u64().unwrap() + fights[1]["blows"].as_u64().unwrap();
    assert_eq!(told.lines().filter(|line| line.starts_with("  ")).count() as u64, blows);
    assert!(told.contains("12,5") && told.contains("remporte le tournoi"), "{told}");
}

#[test]
fn with_no_file_the_built_in_roster_plays() {
    let ran = run(None, "");
    assert!(ran.err.contains("built-in") && ran.out.contains("wins the tournament"));
    assert_eq!(run(None, "absent.txt").status, 1);
}

#[test]
fn encodings_change_nothing() {
    let utf16: Vec<_> =
        format!("\u{feff}{THREE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<_> = THREE.chars().map(|c| c as u8).collect();
    for bytes in [utf16, windows] {
        assert_eq!(run(Some(&bytes), "--seed 7").out, text(THREE, "--seed 7"));
    }
}

#[test]
fn exact_odds_are_a_table_with_bars() {
    let expected = "\
#  Fighter    Chance
1  A        66.6667%  █████████████▍
2  B        33.3333%  ██████▋
";
    let table = text("A 0 4 4\nB 0 4 4", "--odds");
    assert!(table.starts_with(expected), "{table}");
    assert!(text(THREE, "--odds").contains("--shuffle"));
}

#[test]
fn a_fighter_with_no_win_keeps_a_chance() {
    let roster = "A 50 9 9\nB 0.1 1 0";
    assert!(text(roster, "--runs 100").contains("0   < 3.7%"));
    let loser = &parsed(roster, "--runs 100")["odds"][1];
    assert_eq!((&loser["wins"], &loser["low"]), (&json!(0), &json!(0.0)));
    assert!(loser["high"].as_f64().unwrap() > 0.03);
}

#[test]
fn a_seed_gives_the_same_counts_on_any_machine() {
    let wins = |arguments: &str| {
        let odds = parsed(THREE, &format!("--runs 30000 --seed 7 {arguments}"))["odds"].clone();
        [0, 1, 2].map(|fighter| odds[fighter]["wins"].as_u64().unwrap())
    };
    assert_eq!([wins("--threads 1"), wins("--threads 3")], [[28_720, 1235, 45]; 2]);
    assert_eq!(wins("--shuffle"), [27_803, 2169, 28]);
}

#[test]
fn namesakes_are_told_apart_and_names_stay_text() {
    let roster = "Léa\u{1b}[2J 0 0 0\nLéa\u{1b}[2J 1 1 1";
    let told = text(roster, "--blows");
    assert!(told.contains("Léa\u{fffd}[2J #2 wins") && !told.contains('\u{1b}'), "{told}");
    assert_eq!(parsed(roster, "")["winner_place"], 2);
}

#[test]
fn refusals_name_their_cause() {
    let crowd = "A 10 5 3\n".repeat(50_000);
    for (roster, arguments, expected) in [
        ("Léa 1 2 3\n\nNoé 1 x 3", "", "personnages.txt, line 3: the force field, \"x\", is not"),
        ("4\nLéa 1 2 3", "--lang fr", "ligne 1 : le nombre annoncé est 4, mais la liste compte 1 "),
        ("Léa 5 0 1\nNoé 5 0 1", "--json", "between Léa and Noé"),
        ("Léa 5 0 1\nNoé 5 0 1", "--odds", "between Léa and Noé"),
        ("Léa 5 0 1\nNoé 5 0 1", "--runs 1000000000", "between Léa and Noé"),
        (&crowd, "--odds", "--runs"),
    ] {
        let ran = run(Some(roster.as_bytes()), arguments);
        assert_eq!((ran.status, ran.out.as_str()), (1, ""));
        assert!(ran.err.contains(expected), "{}", ran.err);
    }
    for usage in ["--shuffle", "--odds --shuffle", "--odds --runs 5", "--runs 0"] {
        assert_eq!(run(None, usage).status, 2, "{usage}");
    }
}

#[test]
fn guesses_are_told_with_their_line() {
    let ran = run(Some(b"Ann;10\nnom;pv;vitesse;def\nBob;9;4;1\n"), "--odds");
    let told = ["\"Ann 10\" is skipped", "\"vitesse\" is read as force"];
    assert!(ran.status == 0 && told.iter().all(|guess| ran.err.contains(guess)), "{}", ran.err);
}
