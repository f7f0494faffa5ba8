//! `popwizz gal`, as a user runs it, and the examples of its manual.

mod support;

use popwizz_gal::{Place, vocabulary};
use serde_json::json;
use support::Folder;

const MANUAL: &str = include_str!("../docs/gal.md");
const UNTIDY: &str = "// déjà vu, à côté\r\nA(S){*(S):True?Turn(90°):(S)}";
const TIDY: &str = "// déjà vu, à côté\r\nA(S){\r\n* (S):\r\n  True ? Turn(90°) :(S)\r\n}\r\n";

#[test]
fn a_pacgums_cell_is_void_in_every_role_but_a_duels() {
    let source = "A(S){ * (S): Cell(F, V) ? Move :(S) | Cell(F, P) ? Turn :(S) }";
    let folder = Folder::with(&[("a.gal", source.as_bytes())]);
    for role in ["bot", "ghost", "player", "spell", "team"] {
        let said = folder.run(&format!("gal check a.gal --role {role}"), 0);
        assert_eq!(said.contains("also `V`"), role != "team", "{role}");
    }
}

#[test]
fn check_gives_every_file_a_line_of_json_in_english() {
    let source = "A(S){\n* (S): /* é */ True ? Protect :(S)\n* ()\n}";
    let huge = vec![b' '; (16 << 20) + 1];
    let folder = Folder::with(&[("a.gal", source.as_bytes()), ("huge.gal", &huge)]);
    let reports = folder.json("gal check no.gal huge.gal a.gal --role bot --json --lang fr", 1);
    let codes = reports.iter().map(|report| report["diagnostics"][0]["code"].as_str().unwrap());
    assert_eq!(codes.collect::<Vec<_>>(), ["unreadable", "limit", "not-portable"]);
    let summary = json!([{ "name": "A", "initial": "S", "states": 2, "transitions": 1 }]);
    assert_eq!(reports[2]["automata"], summary);
    let found = &reports[2]["diagnostics"][1];
    assert_eq!(
        json!([found["severity"], found["line"], found["column"]]),
        json!(["warning", 2, 23])
    );
    assert_eq!(found["message"], "`Protect` does nothing for this actor");
    assert!(folder.run("gal check a.gal --lang fr", 0).contains("aucune erreur, 1 avertissement"));
}

#[test]
fn fmt_keeps_the_encoding_and_the_line_ends() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.chars().map(|c| c as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let folder = Folder::with(&[("a.gal", &encode(UNTIDY))]);
        assert_eq!(folder.run("gal fmt --check a.gal", 1), "a.gal:2: not formatted\n");
        assert_eq!(folder.pipe("gal fmt -", &folder.read("a.gal"), 0).stdout, encode(TIDY));
        folder.run("gal fmt a.gal", 0);
        assert_eq!(folder.read("a.gal"), encode(TIDY));
        folder.run("gal fmt --check a.gal", 0);
    }
}

#[test]
fn fmt_leaves_alone_what_it_cannot_keep_whole_and_goes_on() {
    let files: [(&str, &[u8]); 3] = [
        ("broken.gal", b"A(S){*(S):True?Wiz:(S)}"),
        ("mixed.gal", b"\xef\xbb\xbfA(S){*(S)} // \xe9"),
        ("a.gal", UNTIDY.as_bytes()),
    ];
    let folder = Folder::with(&files);
    let said = folder.run("gal fmt broken.gal mixed.gal a.gal", 1);
    assert!(said.contains("broken.gal:1:16") && said.contains("not valid UTF-8"), "{said}");
    assert_eq!(files.map(|(name, _)| folder.read(name)), [files[0].1, files[1].1, TIDY.as_bytes()]);
}

#[test]
fn check_and_fmt_take_folders() {
    let folder = Folder::with(&[("a.gal", TIDY.as_bytes()), ("notes.txt", b"?"), (".b.gal", b"?")]);
    for name in ["bob", "empty"] {
        std::fs::create_dir(folder.0.path().join(name)).unwrap();
    }
    std::fs::write(folder.0.path().join("bob/B.GAL"), UNTIDY).unwrap();
    assert_eq!(folder.json("gal check . --json", 0).len(), 2);
    assert!(folder.run("gal fmt .", 0).contains("notes.txt"));
    assert_eq!(folder.read("bob/B.GAL"), TIDY.as_bytes());
    assert!(folder.run("gal check empty", 1).contains("empty holds no .gal file"));
}

#[test]
fn graph_draws_a_named_or_a_built_in_automaton() {
    let folder = Folder::with(&[("a.gal", b"A(S){*(S)} B(Other){*(Other)}")]);
    assert!(folder.run("gal graph a.gal:B", 0).contains("<b>Other</b>"));
    assert!(folder.run("gal graph RedGhost --format svg", 0).contains("<title>RedGhost</title>"));
    assert!(folder.run("gal graph a.gal --format mermaid", 0).starts_with("flowchart"));
    folder.run("gal graph a.gal:C", 1);
}

/// The manual's blocks of code in one language.
fn blocks(language: &str) -> Vec<String> {
    let manual = MANUAL.replace('\r', "");
    let fenced = manual.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.into()))
        .collect()
}

#[test]
fn the_tutorials_bots_are_clean_and_each_beats_the_last() {
    let mut last = 0.0;
    let bots = blocks("gal");
    assert!(bots.len() >= 4);
    for bot in bots {
        let folder = Folder::with(&[("bot.gal", bot.as_bytes())]);
        assert_eq!(
            folder.json("gal check bot.gal --role bot --json", 0)[0]["diagnostics"],
            json!([])
        );
        folder.run("gal fmt --check bot.gal", 0);
        let mean =
            folder.json("league bot.gal --seeds 0..100 --json", 0)[0]["mean"].as_f64().unwrap();
        assert!(mean > last, "{bot} scores {mean}, after {last}");
        last = mean;
    }
}

#[test]
fn the_manuals_report_is_what_check_prints() {
    let [source, report] = &blocks("text")[..2] else { unreachable!() };
    let folder = Folder::with(&[("bot.gal", source.as_bytes())]);
    assert_eq!(&folder.run("gal check bot.gal", 1), report);
}

#[test]
fn the_manual_has_every_word_and_the_editors_set_up() {
    let quoted: Vec<_> = MANUAL.split(['`', '(', ' ']).collect();
    for place in [Place::Condition, Place::Action, Place::Argument, Place::Key] {
        for (spelling, _) in vocabulary(place) {
            assert!(quoted.contains(&spelling), "{spelling}");
        }
    }
    let grammar = include_str!("../editors/vscode/gal.tmLanguage.json");
    let coloured: Vec<_> = grammar.split([':', '|', ')']).collect();
    let mut calls = vocabulary(Place::Condition).into_iter().chain(vocabulary(Place::Action));
    assert!(calls.all(|(spelling, _)| coloured.contains(&spelling)));
    assert_eq!(blocks("lua"), [include_str!("../editors/neovim/gal.lua").replace('\r', "")]);
    assert_eq!(blocks("toml"), [include_str!("../editors/helix/languages.toml").replace('\r', "")]);
}

#[test]
fn a_dialect_adds_its_reports_with_what_to_write() {
    let folder =
        Folder::with(&[("a.gal", b"// Mine\nA(S){ * (S): GotPower ? Move ; Turn / Pop :(S) }")]);
    let hints = |flag| {
        let report = folder.json(&format!("gal check a.gal --json{flag}"), 0).remove(0);
        Vec::from_iter(
            report["diagnostics"].as_array().unwrap().iter().map(|it| it["hint"].to_string()),
        )
    };
    assert_eq!(["", " --dialect 2026", " --dialect 2024"].map(|flag| hints(flag).len()), [0, 2, 3]);
    assert_eq!(hints(" --dialect 2026")[0], "\"write `Got(Power)`\"");
}
