//! `gal equiv`, `gal minimize` and `prove`, from outside.

mod support;

use serde_json::json;
use support::Folder;

const MANUAL: &str = include_str!("../docs/proofs.md");

fn blocks(language: &str) -> Vec<String> {
    let (manual, fence) = (MANUAL.replace('\r', ""), format!("```{language}\n"));
    manual.split(&fence).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

fn folder() -> Folder {
    let bots = &blocks("gal")[0];
    let mended = bots.replace("& GotPower", "& GotPower & Cell(F, V, 2)");
    Folder::with(&[
        ("bots.gal", bots.as_bytes()),
        ("mended.gal", mended.as_bytes()),
        ("row.txt", b"#####\n#B..#\n#####\nP"),
    ])
}

#[test]
fn the_manuals_examples_are_what_the_commands_print() {
    let (folder, examples) = (folder(), blocks("console"));
    assert_eq!(examples.len(), 3);
    for (example, status) in examples.iter().zip([1, 0, 1]) {
        let (command, printed) =
            example.strip_prefix("$ popwizz ").unwrap().split_once('\n').unwrap();
        assert_eq!(folder.run(command, status), printed);
    }
    assert!(folder.run("prove mended.gal:Leaper --lang fr", 0).contains("ne tombe jamais"));
}

#[test]
fn a_story_has_an_item_for_each_decision() {
    let answer = &folder().json("gal equiv bots.gal bots.gal:Looper --json", 1)[0];
    assert_eq!(answer["story"].as_array().unwrap().len(), 2);
    let last = &answer["story"][1];
    assert_eq!(last["answers"], json!({ "Cell(F, V)": false }));
    assert_eq!(
        last["second"],
        json!({ "paths": [{ "state": "Back", "line": 16 }], "choices": [{ "actions": "Turn(L)", "chance": 1.0 }] })
    );
    assert_eq!(
        folder().json("gal equiv bots.gal mended.gal --json", 0)[0]["verdict"],
        "equivalent"
    );
}

#[test]
fn sim_shows_what_prove_refutes() {
    let folder = folder();
    let answer = folder.json("prove bots.gal:Leaper --claim never-falls --json", 1).remove(0);
    std::fs::write(folder.0.path().join("found.txt"), answer["world"].as_str().unwrap()).unwrap();
    let game =
        "sim --phase bonus --world found.txt --bot bots.gal:Leaper --player idle --events --json";
    let events = folder.json(&format!("{game} --seed {}", answer["seed"]), 0);
    assert!(events.iter().any(|line| line["event"] == "fell" && line["who"] == "bot1"));
    assert_eq!(folder.read("found.txt"), b"PBuu\n");
    folder.run("prove bots.gal:Leaper --claim clears --world row.txt", 0);
    let answer = &folder.json("prove bots.gal --claim clears --world row.txt --json", 1)[0];
    assert_eq!(answer["world"], "#####\n#v..#\n#####\nP\n");
}

#[test]
fn a_claim_and_its_world_go_together() {
    let folder = folder();
    assert!(folder.run("prove Miner --claim clears", 2).contains("--world"));
    assert!(
        folder.run("prove Miner --claim never-falls --world row.txt", 1).contains("--claim clears")
    );
    assert!(folder.run("prove Miner --show", 1).contains("no display"));
}
