//! Whose each file is.

use std::io::{Cursor, Write};
use std::sync::Arc;

use popwizz_course::class::{
    ClassWarning, Each, Entrants, Marked, Pile, Roll, RollError, Student, Withheld, Worksheet,
    feedback_zip, unpack,
};
use popwizz_course::{Exercise, Unusable};
use popwizz_league::LeagueRole;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

pub const RIGHT: &[u8] = b"Bot(S){ * (S): True ? Move :(S) }";
pub const WRONG: &[u8] = b"Bot(S){ * (S): True ? Turn :(S) }";
const EXERCISE: &str =
    "id = 'tp-1'\ntitle = 'T'\nname = 'Bot'\n[[test]]\nworld = 'PB..'\nall_pacgums = true";

/// Each file is a day newer than the one before.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (day, (name, bytes)) in (1..=28).cycle().zip(files) {
        let time = DateTime::from_date_and_time(2026, 1, day, 0, 0, 0).unwrap();
        zip.start_file(*name, SimpleFileOptions::default().last_modified_time(time)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn pile(name: &str, files: &[(&str, &[u8])]) -> Pile {
    let items = unpack(zipped(files)).unwrap();
    Pile { folder: String::new(), name: name.to_owned(), items, holds_files: true }
}

pub fn sound(name: &str, files: &[&str]) -> Pile {
    pile(name, &Vec::from_iter(files.iter().map(|&name| (name, RIGHT))))
}

/// Moodle's zip of those `Name_ID`.
pub fn moodle(students: &[&str]) -> Pile {
    let names =
        Vec::from_iter(students.iter().map(|it| format!("{it}_assignsubmission_file/a.gal")));
    sound("class.zip", &Vec::from_iter(names.iter().map(String::as_str)))
}

pub fn decode(bytes: &[u8]) -> Option<String> {
    String::from_utf8(bytes.into()).ok().filter(|text| !text.contains('\0'))
}

pub fn students(piles: Vec<Pile>, worksheet: Option<&Worksheet>) -> Vec<Student> {
    Roll::call(piles, None, worksheet, decode).unwrap().students
}

pub fn marked(student: Student) -> Marked {
    Marked::new(student, &Arc::new(Exercise::read(EXERCISE).unwrap()), "week1", decode)
}

/// Each student's name, and their doubt if there is one.
pub fn told(students: Vec<Student>) -> Vec<String> {
    let tell = |marked: Marked| match marked.share {
        Err(Withheld::Whose(doubt)) => format!("{}: {doubt:?}", marked.student.name),
        _ => marked.student.name,
    };
    students.into_iter().map(marked).map(tell).collect()
}

/// What is [`told`] of a roll, or the pile that is refused.
fn roll(piles: Vec<Pile>, each: Option<Each>) -> Vec<String> {
    match Roll::call(piles, each, None, decode) {
        Ok(roll) => told(roll.students),
        Err(
            RollError::StudentOrClass(path, _)
            | RollError::StudentOrLabGroup(path)
            | RollError::TwoOwners(path, _)
            | RollError::TheTeachers(path)
            | RollError::NotAZip(path),
        ) => vec![path + "?"],
        Err(RollError::Nobody(_)) => Vec::new(),
    }
}

#[test]
fn each_of_moodles_layouts_gives_one_student_for_each_id() {
    let class = sound(
        "class.zip",
        &[
            "Zoe\u{301} Un_11_assignsubmission_file_/sub/bot.gal",
            "Zoé Un_11_assignsubmission_onlinetext_/texteenligne.html",
            "wrap/Jean Martin_12_assignsubmission_file/bot.gal",
            "wrap/late.GAL.txt",
            "Jean Martin_13_assignsubmission_file_my_bot.gal",
            "Groupe par défaut_assignsubmission_file/bot.gal",
            ". Kumari_15_assignsubmission_file/bot.gal~",
            "__MACOSX/Ann_14_assignsubmission_file/._bot.gal",
        ],
    );
    let students = students(vec![class], None);
    let zip = feedback_zip(students.iter().map(|it| (it, String::new())), "");
    let zip = ZipArchive::new(Cursor::new(zip)).unwrap();
    for name in ["Zoé Un_11", "Kumari_15"] {
        assert!(
            zip.index_for_name(&format!("{name}_assignsubmission_file_feedback.html")).is_some()
        );
    }
    assert_eq!(
        told(students),
        [". Kumari", "Groupe par défaut", "Jean Martin (12)", "Jean Martin (13)", "late", "Zoé Un"]
    );
    let inner = zipped(&[("Ann_1_assignsubmission_file/a.gal", RIGHT)]);
    assert_eq!(roll(vec![pile("downloads", &[("tp.zip", &inner)])], None), ["Ann"]);
}

#[test]
fn a_lone_folder_is_a_class_whatever_its_students_are_called() {
    let files = [
        "tp/ann.lee/a.gal",
        "tp/ann.lee/b.gal",
        "tp/ann.kim/a.gal",
        "tp/j.doe.gal",
        "tp/j.doe.pdf",
        "tp/bob/",
        "tp/.Kumari/a.gal",
        "tp/cy.gal~",
        "tp/dee.tar.gz",
        "tp/.git/config",
        "tp/Thumbs.db",
    ];
    assert_eq!(
        roll(vec![sound("c", &files)], None),
        [".Kumari", "ann.kim", "ann.lee", "bob", "cy", "dee", "j.doe"]
    );
    assert_eq!(roll(vec![sound("c", &["tp/ann/bot.gal"])], None), ["ann"]);
}

#[test]
fn what_could_be_a_student_or_a_class_is_refused_until_the_teacher_says() {
    let labs = || vec![sound("td1", &["ann.gal", "bob.gal"]), sound("td2", &["ann.gal", "cy.pdf"])];
    assert_eq!(roll(labs(), None), ["td1?"]);
    assert_eq!(roll(labs(), Some(Each::Class)), ["ann (td1)", "ann (td2)", "bob", "cy"]);
    let all =
        || vec![sound("all", &["TP 1/ann.gal", "TP 1/bob.gal", "tpaul/a.gal", "tpaul/b.gal"])];
    assert_eq!(roll(all(), None), ["all/TP 1?"]);
    assert_eq!(roll(all(), Some(Each::Class)), ["TP 1", "tpaul"]);
    let project = || sound("ann.zip", &["tp/src/a.gal", "tp/doc/notes.md"]);
    assert_eq!(roll(vec![project()], None), ["ann.zip?"]);
    assert_eq!(roll(vec![project()], Some(Each::Student)), ["ann"]);
    let (ann, bob) = (sound("ann.lee", &["a.gal", "a.gal~"]), sound("bob.zip", &["tp/b.gal"]));
    assert_eq!(roll(vec![ann, bob], None), ["ann.lee", "bob"]);
    let late = |file| roll(vec![moodle(&["Ann Lee_1"]), sound("late", &[file])], None);
    assert_eq!(
        [late("Ann Lee.gal"), late("Ann Lee/a.gal"), late("Bob.gal")],
        [["Ann Lee"], ["Ann Lee"], ["late?"]]
    );
}

#[test]
fn an_exercise_is_never_a_student() {
    let text = format!("solution = '{}'\n{EXERCISE}", decode(RIGHT).unwrap());
    let files = [("ann.gal", RIGHT), ("week2.toml", text.as_bytes()), ("key.txt", text.as_bytes())];
    let roll = Roll::call(vec![pile("c", &files)], None, None, decode).unwrap();
    let left_out = ["c/key.txt", "c/week2.toml"].map(String::from).into();
    assert_eq!(roll.warning, Some(ClassWarning::LeftOut(left_out)));
    assert_eq!(told(roll.students), ["ann"]);
    let named = Pile { holds_files: false, ..pile("week2.toml", &files[1..2]) };
    assert_eq!(self::roll(vec![moodle(&["Ann_1"]), named], None), ["week2.toml?"]);
}

#[test]
fn late_work_replaces_that_of_the_one_student_whom_it_names() {
    let class = moodle(&["Léa Roux_1", "Bob_2", "Bob_3", "TP11-2_4", "Cy_5"]);
    let late = ["lea-roux.gal", "Bob.gal", "Bob_3.gal", "TP1-12.gal", "cy.gal", "CY.gal"];
    let late = pile("late", &late.map(|name| (name, WRONG)));
    let students = Roll::call(vec![class, late], Some(Each::Class), None, decode).unwrap().students;
    let shares = Vec::from_iter(students.iter().cloned().map(|it| marked(it).share.ok()));
    let (right, wrong) = (Some(1.0), Some(0.0));
    assert_eq!(
        Vec::from_iter(told(students).iter().map(String::as_str).zip(shares)),
        [
            ("Bob (2)", right),
            ("Bob (3)", wrong),
            (r#"Bob (late): Namesakes(["2", "3"])"#, None),
            ("Cy", right),
            ("CY: Twice", None),
            ("cy: Twice", None),
            ("Léa Roux", wrong),
            ("TP1-12", wrong),
            ("TP11-2", right),
        ]
    );
}

#[test]
fn one_id_under_two_names_is_nobodys() {
    assert_eq!(
        roll(vec![moodle(&["Ann_1", "Cy_2"]), moodle(&["Bob_1", "Cy_2"])], None),
        [r#"Ann: OtherName("Bob")"#, r#"Bob: OtherName("Ann")"#, "Cy"]
    );
}

#[test]
fn one_students_late_work_is_never_anothers() {
    let copied = zipped(&[("a.gal", WRONG), ("Al_1_assignsubmission_file/a.gal", RIGHT)]);
    let late = pile("late", &[("Bo.zip", &copied)]);
    assert_eq!(roll(vec![moodle(&["Al_1", "Bo_2"]), late], None), ["Bo.zip?"]);
}

#[test]
fn a_zip_enters_one_team_for_each_student_under_their_name() {
    let zip = zipped(&[
        ("Ann_1_assignsubmission_file/my-team.gal", RIGHT),
        ("Bob_2_assignsubmission_file/old.gal", WRONG),
        ("Bob_2_assignsubmission_file/my-team.gal", RIGHT),
        ("Cy_3_assignsubmission_file/my-team.gal", b"Bot(S){ * (S): ?"),
        ("week1.toml", EXERCISE.as_bytes()),
    ]);
    let read = |bytes| Entrants::from_zip("class.zip", bytes, LeagueRole::Team, decode);
    let Entrants { entered, absent, warnings } = read(zip).unwrap();
    assert!(entered.iter().map(|it| (&*it.0, it.1.name())).eq([("Ann", "Ann"), ("Bob", "Bob")]));
    assert!(matches!(&absent[..], [(name, Unusable::Gal(..))] if name == "Cy"));
    let (student, path) = ("Bob".into(), "my-team.gal".into());
    let choice = ClassWarning::Choice { student, count: 2, path, line: 1 };
    assert_eq!(warnings, [ClassWarning::LeftOut(vec!["class.zip/week1.toml".into()]), choice]);
    assert_eq!(read(b"PK".into()).unwrap_err(), RollError::NotAZip("class.zip".into()));
    assert_eq!(read(zipped(&[])).unwrap_err(), RollError::Nobody(Vec::new()));
}
