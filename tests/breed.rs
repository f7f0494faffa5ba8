//! `popwizz breed`, from outside.

#[cfg(target_os = "linux")]
#[path = "support/signals.rs"]
mod signals;
mod support;

use support::Folder;

const BOT: &str = "// Mine.\nMine(Go){\n* (Go):\n| Cell(d, P) ? Move(d) :(Go)\n}\n";
const SHORT: &str = "breed --rules short.toml --games 2000";

fn folder() -> Folder {
    Folder::with(&[("l'un.gal", BOT.as_bytes()), ("short.toml", b"bonus_time = 300")])
}

fn printed(folder: &Folder, line: &str) -> String {
    String::from_utf8(folder.pipe(line, b"", 0).stdout).unwrap()
}

#[test]
fn the_comment_gives_a_league_s_measure_and_the_command_that_makes_the_file_again() {
    let folder = folder();
    let file = printed(
        &folder,
        &format!("{SHORT} --land quarry --from l'un.gal --threads 1 --lang fr --out a.gal"),
    );
    assert_eq!(folder.read("a.gal"), file.as_bytes());
    let command = file.lines().find_map(|line| line.strip_prefix("// popwizz ")).unwrap();
    let again = shlex::split(command).unwrap().join(" ");
    assert_eq!(printed(&folder, &format!("{again} --threads 3 --out a.gal")), file, "{command}");
    let row = &folder.json("league a.gal --rules short.toml --land quarry --json", 0)[0];
    assert!(
        file.contains(&format!("Score: {:.1} ± ", row["mean"].as_f64().unwrap())),
        "{row} {file}"
    );
    assert!(file.starts_with("// Mine.\n") && row["warnings"] == 0.0);
}

#[test]
fn a_change_is_shown_as_a_diff_with_its_gain_or_said_to_be_none() {
    let folder = Folder::with(&[("row.txt", b"#####\n#P..#\n#####")]);
    let line = "breed --role player --maze row.txt --games 1000 --seed 1 --from";
    let told = folder.run(&format!("{line} Idle"), 0);
    assert!(told.contains("\n+ | ") && told.contains("20.0 ± 0.0 better"), "{told}");
    assert!(told.contains("(--role player). The measure is"), "{told}");
    let told = folder.run(&format!("{line} Reckless"), 0);
    assert!(told.contains("No gain was found") && told.contains("learnt by heart"), "{told}");
}

#[test]
fn it_replaces_no_file_of_the_user_s_and_names_what_it_cannot_start_from() {
    let folder = folder();
    folder.run(&format!("{SHORT} --out a.gal"), 0);
    let bred = folder.read("a.gal");
    for (flags, cause) in [
        ("--out l'un.gal", "add --force"),
        ("--from a.gal:BredBot --out ./a.gal", "already"),
        ("--role player --against . --out a.gal --force", "already"),
        ("--role player --against a.gal:BredBot --out a.gal --force", "already"),
        ("--from Miner --max-states 1", "--max-states 2 and --max-transitions 9"),
        ("--from Nobody", "Nobody"),
    ] {
        let told = folder.run(&format!("{SHORT} {flags}"), 1);
        assert!(told.contains(cause), "{flags}: {told}");
    }
    assert_eq!((folder.read("l'un.gal"), folder.read("a.gal")), (BOT.into(), bred));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_gives_the_best_so_far() {
    let folder = folder();
    let endless = "breed --rules short.toml --games 1000000000 --from l'un.gal --out a.gal";
    let done = signals::interrupt(folder.command(endless).spawn().unwrap());
    assert_eq!((done.status.code(), &done.stdout), (Some(130), &folder.read("a.gal")));
    assert!(String::from_utf8(done.stdout).unwrap().contains("// Stopped after "));
    assert!(folder.json("league a.gal --seeds 0..9 --json", 0)[0]["mean"].as_f64() > Some(0.0));
}

#[test]
fn a_comments_escape_codes_are_never_printed() {
    let text = "// \u{1b}]0;a\u{7}\nA(S){\u{c}* (S): True ? Move :(S) // \u{1b}[2J\u{9b}\n}";
    let folder = Folder::with(&[("a.gal", text.as_bytes())]);
    for line in ["gal minimize a.gal", "gal minimize a.gal:A", "breed --games 1000 --from a.gal"] {
        let done = folder.pipe(line, b"", 0);
        let said = String::from_utf8([&done.stdout[..], &done.stderr].concat()).unwrap();
        assert!(said.contains("]0;a") && !said.contains(['\u{1b}', '\u{7}', '\u{9b}']), "{said:?}");
        folder.pipe("gal check -", &done.stdout, 0);
    }
}
