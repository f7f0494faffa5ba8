//! What every command owes to users' files.

mod support;

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use support::Folder;

const BOT: &[u8] = b"Bot(Go){*(Go):Cell(d,V)?Move(d):(Go)}";
/// It would take days, so a refusal must come before it.
const LONG_LEAGUE: &str = "league Miner --seeds 0..1000000000";

#[test]
fn an_output_never_replaces_a_file_of_another_kind() {
    let files: [(&str, &[u8]); 4] =
        [("bot.gal", BOT), ("maze.txt", b"#P.#"), ("rules.toml", b"bot_step = 9"), ("bot", BOT)];
    let folder = Folder::with(&files);
    for (name, bytes) in files {
        for command in [
            "sim --record",
            "play --record",
            &format!("{LONG_LEAGUE} --out"),
            &format!("{LONG_LEAGUE} --report"),
            "league Miner --show 1 --record",
        ] {
            assert!(folder.run(&format!("{command} {name}"), 1).contains("choose another"));
            assert_eq!(folder.read(name), bytes);
        }
    }
}

#[test]
fn an_output_replaces_its_own_kind_unless_that_is_in_use() {
    let folder = Folder::with(&[("empty", b"")]);
    for _ in 0..2 {
        folder.run("league Miner --seeds 0..1 --out a --report b --show 0 --record c", 0);
    }
    fs::hard_link(folder.0.path().join("a"), folder.0.path().join("link")).unwrap();
    for line in [
        "league --merge a --out ./a",
        "league --merge a --out link",
        "league Miner --out new --report ./new",
        "sim --rules empty --record empty",
    ] {
        assert!(folder.run(line, 1).contains("already read or written"), "{line}");
    }
    assert!(folder.run("league Miner --out b --report a", 1).contains("add --force"));
    folder.run("sim --ticks 1 --record empty", 0);
    assert_eq!(folder.json("replay empty --json", 0)[0]["ticks"], 1);
}

#[test]
fn an_output_that_was_edited_is_replaced_only_by_force() {
    let exercise = b"title = 'T'\n[[test]]\nmax_states = 1";
    let sheet = b"Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ann,,20";
    let folder = Folder::with(&[("e.toml", exercise), ("ann.gal", BOT), ("w.csv", sheet)]);
    let grade = "grade e.toml ann.gal --worksheet w.csv --out marks";
    for (line, name) in [
        ("sim --ticks 1 --record game", "game"),
        ("duel Knight Guard --record duel", "duel"),
        ("league Miner --seeds 0..1 --out part", "part"),
        ("league Miner --seeds 0..1 --report page", "page"),
        ("breed --games 1000 --out bred.gal", "bred.gal"),
        ("manual man", "man/popwizz-gal-check.1"),
        (grade, "marks/report.html"),
        (grade, "marks/feedback.zip"),
        (grade, "marks/worksheet.csv"),
    ] {
        folder.run(line, 0);
        folder.run(line, 0);
        let mut edited = folder.read(name);
        edited.insert(edited.len() / 2, b' ');
        fs::write(folder.0.path().join(name), &edited).unwrap();
        assert!(folder.run(line, 1).contains("add --force"), "{name}");
        assert_eq!(folder.read(name), edited);
        folder.run(&format!("{line} --force"), 0);
        assert_ne!(folder.read(name), edited);
    }
}

#[test]
fn force_replaces_no_input() {
    let folder = Folder::with(&[("class/ann.gal", BOT), ("class/bob/page.html", BOT)]);
    for line in [
        "sim --bots class/ann.gal --record class/ann.gal",
        "sim --ghosts class/ann.gal:Bot --record class/ann.gal",
        "league class --out class/ann.gal",
        "league class --each class --report class/bob/page.html",
        "league Careful --role player --against class --report class/ann.gal",
    ] {
        assert!(folder.run(&format!("{line} --force"), 1).contains("already read"), "{line}");
    }
    for _ in 0..2 {
        let line = "league class --each class --seeds 0..1 --json --report class/league.html";
        assert_eq!(folder.json(line, 0).len(), 2);
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_work() {
    let folder = Folder::with(&[("file", b"")]);
    for path in [".", "file/part"] {
        assert!(folder.run(&format!("{LONG_LEAGUE} --out {path}"), 1).contains("cannot write"));
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_is_written_to() {
    let folder = Folder::with(&[]);
    let printed = folder.run("league Miner --seeds 0..1 --report /dev/fd/1 --out /dev/fd/1", 0);
    assert!(printed.starts_with("popwizz-league 3") && printed.contains("</html>"));
}

#[test]
fn fmt_keeps_hard_links() {
    let folder = Folder::with(&[("a.gal", &[BOT, &[b' '; 99]].concat())]);
    fs::hard_link(folder.0.path().join("a.gal"), folder.0.path().join("hard")).unwrap();
    folder.run("gal fmt a.gal", 0);
    folder.run("gal fmt --check hard", 0);
}

#[test]
fn a_file_is_replaced_while_somebody_reads_it() {
    let folder = Folder::with(&[]);
    folder.run("sim --ticks 1 --record game", 0);
    let _reader = File::open(folder.0.path().join("game")).unwrap();
    folder.run("sim --ticks 2 --record game", 0);
    assert_eq!(folder.json("replay game --json", 0)[0]["ticks"], 2);
}

#[test]
#[cfg(unix)]
fn fmt_keeps_symbolic_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("b.gal", BOT)]);
    let path = |name| folder.0.path().join(name);
    symlink("b.gal", path("soft")).unwrap();
    fs::set_permissions(path("b.gal"), fs::Permissions::from_mode(0o640)).unwrap();
    folder.run("gal fmt soft", 0);
    folder.run("gal fmt --check b.gal", 0);
    assert!(path("soft").is_symlink());
    assert_eq!(path("b.gal").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn only_our_own_stale_temporary_files_are_cleared() {
    let names = [".popwizz-old123.tmp", ".game.backup", ".popwizz-new123.tmp"];
    let folder = Folder::with(&names.map(|name| (name, &b""[..])));
    for name in &names[..2] {
        let file = File::options().write(true).open(folder.0.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
    }
    folder.run("sim --ticks 1 --record game", 0);
    assert_eq!(names.map(|name| folder.0.path().join(name).exists()), [false, true, true]);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 3);
}

#[test]
fn a_closed_pipe_changes_no_status_and_loses_no_file() {
    let warned = b"A(S){ * (S): True ? :(Nowhere) }";
    let folder = Folder::with(&[("warned.gal", warned), ("bad.gal", b"?")]);
    for (line, status) in [
        ("gal check warned.gal", 0),
        ("gal check warned.gal bad.gal", 1),
        ("gal check warned.gal bad.gal --json", 1),
        ("sim --seed 1 --ticks 3000 --events --record a", 0),
        ("league Miner Nomad --seeds 0..1 --show 0 --record b", 0),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let done = folder.command(line).stdout(closed).output().unwrap();
        assert_eq!(done.status.code(), Some(status), "{line}");
    }
    let ticks = |name| folder.json(&format!("replay {name} --json"), 0)[0]["ticks"].clone();
    assert_eq!([ticks("a"), ticks("b")], [3000, 3600]);
}

#[test]
#[cfg(unix)]
fn escape_codes_in_a_files_name_stay_text() {
    let (bad, good, missing) = ("\u{1b}]0;bad\u{7}.gal", "\u{1b}]0;good\u{7}.gal", "\u{1b}]0;x/y");
    let folder = Folder::with(&[(bad, b"?"), (good, BOT)]);
    let commands = "gal check,gal fmt --check,gal graph,sim --ticks 1 --bot,sim --maze,sim --rules,\
        sim --ghosts,replay,replay a,tournament,league --merge,league --seeds 0..1,quest status --save,init";
    for command in commands.split(',') {
        for name in [bad, good, missing] {
            let mut command = folder.command(&format!("{command} {name}"));
            let done = command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap();
            let said = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
            assert!(!said.contains("\u{1b}]") && !said.contains('\u{7}'), "{command:?}: {said:?}");
        }
    }
}

#[test]
fn a_binary_file_gets_one_line() {
    let folder = Folder::with(&[("work.zip", b"PK\x03\x04\x14\0\0\0(\x08\0?\n*\x01\x02")]);
    for command in [
        "gal check",
        "gal fmt",
        "gal graph",
        "sim --bot",
        "sim --maze",
        "sim --world",
        "sim --rules",
    ] {
        let said = folder.run(&format!("{command} work.zip"), 1);
        assert!(
            said.contains("work.zip is not a text file") && said.lines().count() == 1,
            "{said}"
        );
    }
}
