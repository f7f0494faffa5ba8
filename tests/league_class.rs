//! A class's league, from outside: its marks, later zips, and the finals of many teams.

#[cfg(target_os = "linux")]
#[path = "support/signals.rs"]
mod signals;
mod support;

use std::fs;
use std::io::{Cursor, Write};

use support::Folder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const BEST: &str = "Bot(Go){ * (Go): | Closest(P, d) & Cell(d, V) ? Move(d) :(Go) | True ? Move(F) / Move(L) :(Go) }";
const WORST: &str = "Bot(Go){ * (Go): True ? Wait :(Go) }";
const BROKEN: &str = "Bot(Go){ * (Go): True ? Muve :(Go) }";
const MARKS: &str = "--seeds 0..12 --worksheet grades.csv --marks marks.csv";

/// Each file goes by `Name_ID/file`, or by `Name_ID` for a `bot.gal`.
fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        let (student, file) = path.split_once('/').unwrap_or((path, "bot.gal"));
        let path = format!("{student}_assignsubmission_file/{file}");
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Participants are numbered from 1. A name may be followed by `,GRADE,COMMENT`.
fn sheet(people: &[&str]) -> Vec<u8> {
    let row = |(id, person): (usize, &&str)| {
        let mut cells = person.splitn(3, ',');
        let [name, grade, comment] = [(); 3].map(|()| cells.next().unwrap_or(""));
        format!("Participant {id},{name},{grade},20.00,\"{comment}\"\n")
    };
    let rows = String::from_iter((1..).zip(people).map(row));
    format!("Identifier,Full name,Grade,Maximum grade,Feedback comments\n{rows}").into_bytes()
}

fn class(zips: &[&[(&str, &str)]], people: &[&str]) -> Folder {
    let folder = Folder::with(&[("grades.csv", &sheet(people))]);
    for (week, files) in (1..).zip(zips) {
        fs::write(folder.0.path().join(format!("{week}.zip")), zip(files)).unwrap();
    }
    folder
}

fn uploaded(folder: &Folder) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(&*folder.read("marks.csv")).records().map(Result::unwrap).collect()
}

/// As `ID:MARK`.
fn marks(folder: &Folder) -> String {
    let mark = |row: &csv::StringRecord| format!("{}:{}", &row[0]["Participant ".len()..], &row[2]);
    Vec::from_iter(uploaded(folder).iter().map(mark)).join(" ")
}

/// Each entry, with `+` if it scores, `-` if it does not, and `!` if it cannot play.
fn entries(folder: &Folder, paths: &str) -> String {
    let rows = folder.json(&format!("league {paths} --seeds 0..4 --json"), 0);
    let entry = |row: &serde_json::Value| {
        let sign = row["mean"].as_f64().map_or("!", |mean| if mean > 100.0 { "+" } else { "-" });
        format!("{}{sign}", row["entry"].as_str().unwrap())
    };
    let mut entries = Vec::from_iter(rows.iter().map(entry));
    entries.sort();
    entries.join(" ")
}

#[test]
fn ranks_become_marks_whatever_the_order_and_the_guests() {
    let mut files = [
        ("Ann_1", BEST),
        ("Bob_2", WORST),
        ("Cy_3", WORST),
        ("=Di_4", BROKEN),
        ("Ed_5/a.pdf", "%PDF"),
    ];
    let people = ["Ann", "Bob", "Cy", "=Di", "Ed", "Away"];
    let folder = class(&[&files], &people);
    let told = folder.run(&format!("league 1.zip Miner {MARKS}"), 0);
    assert_eq!(marks(&folder), "1:20.00 2:12.50 3:12.50 4:0.00");
    for line in ["Ed: No mark.", "earns 0 (1):\n  =Di", "Away (6)", "in the marks (1):\n  Miner"] {
        assert!(told.contains(line), "{line}: {told}");
    }
    let rows = uploaded(&folder);
    assert!(
        rows[1][5]
            .starts_with("<p>Rank 2 of 3, shared with one other. <br>Mean: 0.0, over 12 games.")
    );
    assert!(!rows[1][5].contains("Cy") && rows[3][5].contains("bot.gal has 1 error"));
    assert_eq!(&rows[3][1], "'=Di");

    files.reverse();
    let backwards = class(&[&files], &people);
    backwards.run(&format!("league 1.zip {MARKS} --lang fr"), 0);
    assert_eq!(marks(&backwards), marks(&folder));
    assert!(uploaded(&backwards)[0][5].starts_with("<p>Rang 1 sur 3."));
}

#[test]
fn a_teachers_mark_is_kept_and_popwizzs_own_is_revised() {
    let files = [("Ann_1", BEST), ("Bob_2", WORST), ("Cy_3", WORST)];
    let folder = class(&[&files, &[("Bob_2", BEST)]], &["Ann", "Bob", "Cy,14.00"]);
    assert!(folder.run(&format!("league 1.zip {MARKS}"), 0).contains("has 14.00, would get 12.5"));
    let rows = uploaded(&folder);
    let [ann, bob] = [&rows[0], &rows[1]].map(|it| format!("{},{},{}", &it[1], &it[2], &it[5]));
    let edited = ann.replace("Rank", "Well done! Rank");
    fs::write(folder.0.path().join("grades.csv"), sheet(&[&edited, &bob, "Cy,14.00"])).unwrap();
    folder.run(&format!("league 1.zip 2.zip {MARKS}"), 0);
    assert_eq!(marks(&folder), "2:17.50");
}

#[test]
fn a_mark_that_other_work_could_raise_is_withheld() {
    let files = [
        ("Ann_1", BEST),
        ("Ann_1/more.7z", "?"),
        ("Bob_2/b.gal", BEST),
        ("Bob_2/a.gal", WORST),
        ("Cy_3", BROKEN),
        ("Cy_3/more.7z", "?"),
        ("Di_4", WORST),
        ("Di_4/report.pdf", "%PDF"),
        ("Stranger_5", WORST),
    ];
    let folder = class(&[&files], &["Ann", "Bob", "Cy", "Di", "Ed"]);
    let told = folder.run(&format!("league 1.zip {MARKS}"), 0);
    assert_eq!(marks(&folder), "1:20.00 4:13.33");
    for line in ["Bob: No mark. 2 different", "Cy: No mark. more.7z", "also that of Ed"] {
        assert!(told.contains(line), "{line}: {told}");
    }
}

#[test]
fn late_work_and_a_plain_folder_are_marked_by_name() {
    let folder = Folder::with(&[
        ("1.zip", &zip(&[("Ann_1", WORST)])),
        ("grades.csv", &sheet(&["Ann", "Bob", "Jo", "Jo"])),
        ("late/bob.gal", BEST.as_bytes()),
        ("plain/Ann.gal", BEST.as_bytes()),
        ("plain/Bob.gal", WORST.as_bytes()),
        ("plain/Jo.gal", WORST.as_bytes()),
    ]);
    folder.run(&format!("league 1.zip late {MARKS}"), 0);
    assert_eq!(marks(&folder), "1:10.00 2:20.00");
    assert!(
        folder.run(&format!("league plain {MARKS}"), 0).contains("several people of this name")
    );
    assert_eq!(marks(&folder), "1:20.00 2:12.50");
}

#[test]
fn marks_destroy_no_file_and_need_a_league_that_can_rank() {
    let folder =
        class(&[&[("Ann_1", BEST), ("Bob_2", WORST)], &[("Ann_1", BEST)]], &["Ann", "Bob"]);
    let (league, before) = ("league 1.zip --worksheet grades.csv", folder.read("grades.csv"));
    folder.run(&format!("{league} --marks grades.csv --force"), 1);
    assert_eq!(folder.read("grades.csv"), before);
    folder.run(league, 2);
    folder.run(&format!("{league} --marks marks.csv --seeds 0..1"), 2);
    folder.run("league --merge a --worksheet grades.csv --marks marks.csv", 2);
    assert!(
        folder.run(&format!("league 2.zip Miner {MARKS}"), 1).contains("at least two students")
    );
    assert!(folder.run("league 1.zip --worksheet 2.zip --marks m", 1).contains("not Moodle’s"));
    fs::write(folder.0.path().join("marks.csv"), "mine").unwrap();
    assert!(folder.run(&format!("league 1.zip {MARKS}"), 1).contains("--force"));
    assert_eq!(folder.read("marks.csv"), b"mine");
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_league_writes_no_marks() {
    let folder = class(&[&[("Ann_1", BEST), ("Bob_2", WORST)]], &["Ann", "Bob"]);
    let line = format!("league 1.zip {}", MARKS.replace("0..12", "0..1000000000"));
    let done = signals::interrupt(folder.command(&line).spawn().unwrap());
    assert_eq!(done.status.code(), Some(130));
    assert!(String::from_utf8(done.stderr).unwrap().contains("No marks are written"));
    assert!(!folder.0.path().join("marks.csv").exists());
}

#[test]
fn a_later_zip_replaces_by_name_when_the_numbers_have_changed() {
    let first = [("Ann Roy_1", WORST), ("Bob Roy_2", BEST), ("Cy Roy_3", BEST)];
    let second = [("Ann Roy_3", BEST), ("Bob Roy_1", BROKEN), ("Di Roy_2", WORST)];
    let folder = class(&[&first, &second], &["Bob Roy", "Di Roy", "Ann Roy", "Cy Roy"]);
    assert_eq!(entries(&folder, "1.zip 2.zip"), "Ann Roy+ Bob Roy! Cy Roy+ Di Roy-");
    assert_eq!(entries(&folder, "2.zip 1.zip"), "Ann Roy- Bob Roy+ Cy Roy+ Di Roy-");
    let told = folder.run(&format!("league 1.zip 2.zip {MARKS}"), 0);
    assert!(told.contains("in 2.zip replaces that in 1.zip (2):\n  Ann Roy, Bob Roy\n"), "{told}");
    assert!(told.contains("is not put back (1):\n  Bob Roy\n"), "{told}");
    assert_eq!(marks(&folder), "1:0.00 2:10.00 3:17.50 4:17.50");
    fs::write(folder.0.path().join("grades.csv"), sheet(&["Ann Roy", "Bob Roy", "Cy Roy"]))
        .unwrap();
    folder.run(&format!("league 1.zip 2.zip {MARKS}"), 0);
    assert_eq!(marks(&folder), "1:17.50 2:0.00 3:17.50");
}

#[test]
fn the_last_of_three_zips_counts_and_late_work_goes_before_all() {
    let folder = class(
        &[
            &[("Ann_1", WORST), ("Bob_2", WORST)],
            &[("Ann_2", BROKEN)],
            &[("Ann_5", BEST), ("Bob_1", WORST)],
        ],
        &[],
    );
    fs::write(folder.0.path().join("Bob.gal"), BEST).unwrap();
    assert_eq!(entries(&folder, "1.zip 2.zip 3.zip"), "Ann+ Bob-");
    assert_eq!(entries(&folder, "1.zip Bob.gal 3.zip"), "Ann+ Bob+");
    let told = folder.run("league 1.zip Bob.gal 3.zip --seeds 0..1", 0);
    assert!(told.contains("late work replaces that in both 1.zip and 3.zip (1):\n  Bob"), "{told}");
}

#[test]
fn namesakes_are_replaced_only_where_that_is_sure() {
    let first = [("Ann_1", WORST), ("Jo_2", WORST), ("Jo_3", WORST)];
    let same_assignment = [("Ann_1", WORST), ("Jo_3", BEST)];
    let one_of_two = [("Ann_3", WORST), ("Jo_2", BEST)];
    let both = [("Ann_3", WORST), ("Jo_1", BEST), ("Jo_2", BEST)];
    let folder = class(&[&first, &same_assignment, &one_of_two, &both], &["Ann", "Jo", "Jo"]);
    assert_eq!(entries(&folder, "1.zip 2.zip"), "Ann- Jo (2)- Jo (3)+");
    assert_eq!(entries(&folder, "1.zip 3.zip"), "Ann- Jo (1.zip, 2)- Jo (1.zip, 3)- Jo (2)+");
    assert_eq!(entries(&folder, "1.zip 4.zip"), "Ann- Jo (1)+ Jo (2)+");
    let told = folder.run(&format!("league 1.zip 3.zip {MARKS}"), 0);
    assert!(told.contains("do not settle whether 3.zip has later work of theirs (2)"), "{told}");
    assert_eq!(marks(&folder), "1:13.33");
    folder.run(&format!("league 1.zip 4.zip {MARKS}"), 0);
    assert_eq!(marks(&folder), "1:10.00");
}

#[test]
fn the_worksheet_may_show_a_namesake_that_no_zip_does() {
    let weeks: [&[_]; 2] =
        [&[("Ann_7", WORST), ("Jo_8", WORST)], &[("Ann_1", WORST), ("Jo_2", BEST)]];
    let folder = class(&weeks, &["Ann", "Jo", "Jo"]);
    let told = folder.run(&format!("league 1.zip 2.zip {MARKS}"), 0);
    assert!(told.contains("later work of theirs (1):\n  Jo (1.zip, 8)"), "{told}");
    assert_eq!(marks(&folder), "1:12.50 2:20.00");
}

#[test]
fn two_lab_groups_keep_their_namesakes_and_blind_zips_replace_nobody() {
    let group = |names: [&'static str; 5]| names.map(|name| (name, WORST));
    let (first, second) =
        (group(["A_1", "B_2", "C_3", "D_4", "Jo_5"]), group(["E_6", "F_7", "G_8", "H_9", "Jo_10"]));
    let blind = [("Participant_1", WORST), ("Participant_2", BEST)];
    let people = ["A", "B", "C", "D", "Jo", "E", "F", "G", "H", "Jo"];
    let folder = class(&[&first, &second, &blind, &blind], &people);
    assert!(entries(&folder, "1.zip 2.zip").ends_with("Jo (1.zip, 5)- Jo (10)-"));
    assert!(!folder.run(&format!("league 1.zip 2.zip {MARKS}"), 0).contains("do not settle"));
    assert_eq!(uploaded(&folder).len(), 10);
    assert_eq!(entries(&folder, "3.zip 4.zip").matches("Participant").count(), 4);
}

#[test]
fn every_form_tells_a_final_from_the_whole_field() {
    let gatherer = include_str!("../crates/pacman/assets/teams/gatherer.gal");
    let labels = Vec::from_iter((1..=33).map(|id| format!("S{id}_{id}")));
    let team = |place| if place < 2 { gatherer } else { "Still(S){ * (S): True ? :() }" };
    let files = Vec::from_iter(labels.iter().enumerate().map(|(place, it)| (&**it, team(place))));
    let folder = class(&[&files], &["S1", "S2", "S3"]);
    let league = "league 1.zip --role team";
    let rows = folder.json(&format!("{league} --json --report page.html --threads 3"), 0);
    let last = &rows[1]["finals"][0];
    assert_eq!([&rows[1]["rank"], &rows[1]["games"], &last["games"]], [1, 1920, 2000]);
    assert!(last["seeds"] == "30..1030" && last["mean"] == 0.5 && rows[2]["finals"].is_null());
    let told = folder.run(&format!("{league} --worksheet grades.csv --marks marks.csv"), 0);
    for text in [told, String::from_utf8(folder.read("page.html")).unwrap()] {
        assert!(
            text.contains("Final 1, of 2 teams. 2,000 games each, on seeds 30..1030."),
            "{text}"
        );
        assert!(text.contains("The whole field. 1,920 games each, on seeds 0..30."), "{text}");
    }
    assert!(uploaded(&folder)[0][5].contains("a final of 2 teams, with a mean of 50.0"));
    let csv = folder.pipe(&format!("{league} --csv"), b"", 0).stdout;
    let lines = csv::ReaderBuilder::new().has_headers(false).from_reader(&*csv).into_records();
    let ends = lines.map(|line| Vec::from_iter(line.unwrap().iter().skip(50).take(3)).join(" "));
    let ends = Vec::from_iter(ends.take(4));
    assert_eq!(ends, ["final final_games final_mean", "1 2000 0.5", "1 2000 0.5", "  "]);
    for options in ["--seeds 0..2", "--out part"] {
        assert!(!folder.run(&format!("{league} {options}"), 0).contains("Final"));
    }
}
