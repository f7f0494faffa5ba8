//! `exercise`, `grade`, `link`, and a league of students, from outside.

mod support;
#[path = "support/teachers.rs"]
mod teachers;

use std::io::{Cursor, Write};

use serde_json::json;
use support::Folder;
use teachers::blocks;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const GOOD: &str = "Sweeper(S){ * (S): Cell(d, V) ? Move(d) :(S) }";
const SHEET: &str = "\u{feff}Identifier,\"Full name\",Grade,\"Maximum grade\",\"Feedback comments\"
\"Participant 1\",\"Zoé\",,100.00,\n\"Participant 2\",\"=Eve\",,100.00,\n\"Participant 9\",\"Away\",7.00,100.00,Ill\n";

fn folder() -> Folder {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (student, file, text) in [
        ("Zoé_1", "bot.txt", GOOD),
        ("=Eve <script>_2", "bot.gal", "Sweeper(S){ * (S): True ? Move :(S) } // <script>"),
        ("Ann_3", "bot.gal", "sweeper(Go){\n* (Go):\n| Cell(d, Void) ? Move(d) :(Go)\n}"),
        ("Bob_4", "<script>.gal", "Sweeper(S){ * (S): True ? Mvoe :(S) }"),
        ("Cy_5", "bot.gal", "Sweeper(S){ * (S): Closest(P, d) ? Move(d) :(S) }"),
    ] {
        zip.start_file(
            format!("{student}_assignsubmission_file/{file}"),
            SimpleFileOptions::default(),
        )
        .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    Folder::with(&[
        ("week1.toml", blocks("toml")[0].as_bytes()),
        ("sweeper.gal", GOOD.as_bytes()),
        ("class.zip", &zip.finish().unwrap().into_inner()),
        ("grades.csv", SHEET.as_bytes()),
        ("late/Bob.gal", GOOD.as_bytes()),
    ])
}

fn text(folder: &Folder, name: &str) -> String {
    String::from_utf8(folder.read(name)).unwrap()
}

fn page(folder: &Folder, student: &str) -> String {
    let mut zip = ZipArchive::new(Cursor::new(folder.read("marks/feedback.zip"))).unwrap();
    let file = zip.by_name(&format!("{student}_assignsubmission_file_feedback.html"));
    std::io::read_to_string(file.unwrap()).unwrap()
}

#[test]
fn one_exercise_goes_to_moodles_files() {
    let folder = folder();
    // Grading again replaces its own files.
    for _ in 0..2 {
        folder.run("grade week1.toml class.zip late --worksheet grades.csv --out marks", 0);
        folder.run("league class.zip late --name Sweeper --seeds 0..20 --report league.html", 0);
    }
    let sheet = text(&folder, "marks/worksheet.csv");
    assert!(
        sheet.contains("Participant 1,Zoé,100.00,") && sheet.contains("Participant 2,'=Eve,0.00,")
    );
    assert_eq!(sheet.lines().count(), 3);
    let (eve, bob) = (page(&folder, "Eve  script_2"), page(&folder, "Bob_4"));
    assert!(eve.contains("2 pacgums of 4 are left.") && eve.contains("A hole at the end"));
    assert_eq!(eve.matches("<svg").count(), 2, "none is of the hidden test");
    assert!(bob.contains("Bob · 20/20"));
    let (report, league) = (text(&folder, "marks/report.html"), text(&folder, "league.html"));
    assert!(report.contains("3 students (the first has 20/20, transitions: 1): Ann, Bob, Zoé"));
    assert!(league.contains("Zoé") && league.contains(">Bob</td>") && !league.contains("<h3>"));
    folder.run("grade week1.toml class.zip --out marks", 0);
    let bob = page(&folder, "Bob_4");
    assert!(bob.contains("did you mean `Move`?"));
    [eve, bob, report, league].iter().for_each(|page| assert!(!page.contains("<script")));
}

#[test]
fn each_student_has_one_row_in_every_output() {
    let folder = folder();
    let rows = folder.json("grade week1.toml class.zip sweeper.gal --json", 0);
    let row = |row: &serde_json::Value| {
        json!([row["student"], row["id"], row["mark"], row["error"].is_string()])
    };
    assert_eq!(
        json!(Vec::from_iter(rows.iter().map(row))),
        json!([
            ["=Eve <script>", "2", 0.0, false],
            ["Ann", "3", 20.0, false],
            ["Bob", "4", 0.0, true],
            ["Cy", "5", 0.0, true],
            ["sweeper", null, 20.0, false],
            ["Zoé", "1", 20.0, false],
        ])
    );
    assert_eq!(rows[1]["same_as"], json!(["sweeper", "Zoé"]));
    assert!(
        folder
            .run("grade week1.toml class.zip --csv", 0)
            .contains("\n'=Eve <script>,2,0,20,,,0,0,0,,,,\n")
    );
    assert!(folder.run("grade week1.toml class.zip --lang fr", 0).contains("Moyenne\u{a0}: 8/20"));
    let league = folder.json("league class.zip --seeds 0..2 --json", 0);
    let mut names = Vec::from_iter(league.iter().map(|row| row["entry"].as_str().unwrap()));
    names.sort_unstable();
    assert_eq!(names, ["=Eve <script>", "Ann", "Bob", "Cy", "Zoé"]);
}

#[test]
fn a_league_reads_moodles_folders_as_students_and_late_work_as_theirs() {
    let files = [
        ("tp/Ann_3_assignsubmission_file/a.gal", "Sweeper(S){ * (S): ?"),
        ("tp/Bob_4_assignsubmission_file/b.txt", GOOD),
        ("tp/.gitane_7_assignsubmission_file/c.gal", GOOD),
        ("late/Ann.gal", GOOD),
        ("mine/best.gal", GOOD),
    ];
    let unpacked = Folder::with(&files.map(|(name, text)| (name, text.as_bytes())));
    let entries = |folder: &Folder, paths: &str| {
        let rows = folder.json(&format!("league {paths} --seeds 0..2 --json"), 0);
        let ranked = rows.iter().filter(|row| row["error"].is_null());
        let mut names = Vec::from_iter(ranked.map(|row| row["entry"].as_str().unwrap()));
        names.sort_unstable();
        (rows.len(), names.join(" "))
    };
    assert_eq!(entries(&unpacked, "tp"), (3, ".gitane Bob".into()));
    assert_eq!(
        entries(&unpacked, "tp late mine"),
        (4, ".gitane Ann Bob mine/best.gal:Sweeper".into())
    );
    assert_eq!(entries(&folder(), "class.zip late"), (5, "=Eve <script> Ann Bob Cy Zoé".into()));
}

#[test]
fn an_author_and_a_grader_are_told_of_their_mistakes() {
    let (folder, exercise) = (folder(), &blocks("toml")[0]);
    for (text, complaint) in [
        (exercise.replace("Turn(B)", "Wait"), "The solution does not pass every test."),
        (format!("starter = '{GOOD}'\n{exercise}"), "The starter passes every test already"),
        (format!("par_ticks = 9\n{exercise}"), "The solution does not reach `par_ticks`."),
        (exercise.replace("Turn(B)", "Trun(B)"), "--> e.toml:12:16"),
        (exercise.replace("u. B", "x. B"), "e.toml:33:1: "),
    ] {
        std::fs::write(folder.0.path().join("e.toml"), text).unwrap();
        let printed = folder.run("exercise check e.toml", 1);
        assert!(printed.contains(complaint), "{printed}");
    }
    std::fs::write(folder.0.path().join("e.toml"), folder.run("exercise handout week1.toml", 0))
        .unwrap();
    assert!(folder.run("grade e.toml class.zip", 1).contains("is a handout"));
    assert!(
        folder
            .run("grade week1.toml class.zip --worksheet e.toml --out o", 1)
            .contains("not Moodle")
    );
    std::fs::copy(folder.0.path().join("class.zip"), folder.0.path().join("feedback.zip")).unwrap();
    folder.run("grade week1.toml class.zip --out .", 1);
    assert_eq!(folder.read("feedback.zip"), folder.read("class.zip"));
    assert!(
        folder.run("exercise search 1-line --games 2000", 0).contains("The search has solved it.")
    );
    assert!(folder.run("open #pw1.a.eJw", 1).contains("This link is damaged."));
    assert!(folder.run("link grades.csv", 1).contains("no link can hold it"));
}

#[test]
fn a_student_with_no_window_is_told_what_the_studio_would_show() {
    let folder = Folder::with(&[
        ("typo.gal", b"Pupil(Go){ * (Go): True ? Move :(Goo) }"),
        ("blind.gal", b"Pupil(Go){ * (Go): True ? Move :(Go) }"),
    ]);
    assert!(folder.run("exercise check 1-line typo.gal", 1).contains("`Go`?"));
    assert!(folder.run("exercise check 1-line blind.gal", 0).contains("1 transition (medal won)"));
    let proof = folder.run("exercise check never-falls blind.gal", 1);
    assert!(proof.lines().any(|line| line.trim() == "PBu"), "{proof}");
    assert!(folder.run("exercise check blind.gal", 1).contains("is an automaton"));
    assert!(folder.run("exercise check line blind.gal", 1).contains("1-line, wall-ahead"));
}

#[test]
fn a_teachers_own_files_are_no_students_and_a_second_run_is_the_first() {
    let folder = folder();
    std::fs::remove_file(folder.0.path().join("sweeper.gal")).unwrap();
    let line = "grade week1.toml . --worksheet grades.csv --out marks --json";
    let first = folder.json(line, 0);
    assert_eq!((first.len(), &first), (5, &folder.json(line, 0)));
    assert_eq!(first, folder.json("grade week1.toml . --json", 0));
    assert!(folder.run("grade week1.toml . --out marks", 0).contains("from an earlier run"));
    folder.run("league Miner --seeds 0..1 --report marks/report.html", 1);
}

#[test]
fn a_class_with_no_mark_has_no_mean_and_a_handout_with_no_test_no_mark() {
    let hidden = b"title = 'T'\nhidden_tests = 1";
    let folder =
        Folder::with(&[("ann.pdf", b"%PDF"), ("e.toml", hidden), ("a.gal", GOOD.as_bytes())]);
    assert!(folder.run("grade 1-line ann.pdf --out marks", 0).contains("For you to mark: 1.\n"));
    assert!(folder.run("grade 1-line ann.pdf --csv", 0).contains("\nann,,,20,No mark."));
    assert!(!text(&folder, "marks/report.html").contains("NaN"));
    assert!(folder.run("exercise check e.toml a.gal", 0).contains("no mark to show"));
}

#[test]
fn a_league_names_the_answer_that_it_chose() {
    let other = GOOD.replace("Move(d)", "Jump(d)");
    let files = [
        ("c/ann/a.gal", GOOD),
        ("c/ann/notes.txt", &other),
        ("c/ann/z.gal", "Sweeper(S){ * (S): ?"),
        ("c/bob.gal", GOOD),
    ];
    let folder = Folder::with(&files.map(|(name, text)| (name, text.as_bytes())));
    let told = folder.run("league c --each class --seeds 0..1", 0);
    assert!(
        told.contains("ann: of 3 answers, that of a.gal:1 plays.") && !told.contains("bob:"),
        "{told}"
    );
}

#[test]
fn a_stuck_student_gets_a_story_the_written_hints_and_a_repair_step_by_step() {
    let wrong = "A(Go){\n* (Go):\n| Cell(F, V) ? Move :(Go)\n| Cell(F, O) ? Move :(Go)\n}";
    let folder = Folder::with(&[("a.gal", wrong.as_bytes())]);
    let told = folder.run("exercise check wall-ahead a.gal --hints 1", 1);
    assert!(
        told.contains("Line 4 keeps firing, but its `Move` fails, so it goes no further."),
        "{told}"
    );
    assert!(told.contains("Hint 1 of 3: At the wall") && !told.contains("Hint 2"));
    let steps = [1, 2, 3]
        .map(|step| folder.run(&format!("exercise hint wall-ahead a.gal --step {step}"), 0));
    let has = |text| steps.each_ref().map(|step| step.contains(text));
    assert_eq!(
        ["line 4", "on tick 144", "+ | Cell(F, O) ? Turn(R)"].map(has),
        [[true; 3], [false, true, true], [false, false, true]]
    );
    let own = folder.run("exercise handout wall-ahead", 0).replace("A wall ahead", "Week 2");
    let folder = Folder::with(&[("a.gal", wrong.as_bytes()), ("w.toml", own.as_bytes())]);
    assert_eq!(
        folder.json("exercise hint w.toml a.gal --json", 0),
        [json!({"line": 4, "repair": null, "passed": false})]
    );
    assert!(!folder.run("exercise hint w.toml a.gal --step 3", 0).contains("Move"));
}

#[test]
fn an_exercise_on_a_language_is_written_and_gives_the_shortest_wrong_word() {
    let exercise = Folder::with(&[]).run("exercise new --accepts (ab)*", 0);
    let reader = "A(S){ * (S): Cell(F, V) ? Move :(S) | True ? Move(L) :(S) }";
    let folder = Folder::with(&[("e.toml", exercise.as_bytes()), ("a.gal", reader.as_bytes())]);
    folder.run("exercise check e.toml", 0);
    let row = &folder.json("exercise check e.toml a.gal --json", 1)[0];
    assert_eq!((&row["mark"], &row["tests"][0]["word"]), (&json!(0.0), &json!("a")));
    assert!(
        folder.run("exercise check e.toml a.gal --lang fr", 1).contains("Il accepte le mot `a`")
    );
    let refusal = folder.pipe("exercise new --accepts a+b", b"", 1).stderr;
    assert!(String::from_utf8(refusal).unwrap().contains("Write a|b for the one"));
}

#[test]
fn grade_lists_the_commonest_slips_and_gives_pages_only_the_line() {
    let folder = folder();
    let table = folder.run("grade week1.toml class.zip --hints --out marks", 0);
    assert!(table.contains("`Mvoe` instead of `Move`"), "{table}");
    assert!(text(&folder, "marks/report.html").contains("The commonest slips"));
    let page = page(&folder, "Bob_4");
    assert!(page.contains("Look at line 1") && !page.contains("<details>"), "{page}");
    let rows = folder.json("grade week1.toml class.zip --json", 0);
    assert!(rows.iter().all(|row| row["hint"].is_null()));
}
