use std::io::{Cursor, Write};

use popwizz_course::class::{Item, Pile, Student, Twins, feedback_zip, students, unpack};
use popwizz_course::{Answer, Unusable};
use popwizz_league::Contest;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

const MOVES: &[u8] = b"Bot(S){ * (S): True ? Move :(S) }";
const WAITS: &[u8] = b"Bot(S){ * (S): True ? Wait :(S) }";

/// Each file is a day newer than the one before.
fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (day, (name, bytes)) in (1..=28).cycle().zip(files) {
        let time = DateTime::from_date_and_time(2026, 1, day, 0, 0, 0).unwrap();
        zip.start_file(*name, SimpleFileOptions::default().last_modified_time(time)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn pile(name: &str, files: &[(&str, &[u8])]) -> Pile {
    Pile { name: name.to_owned(), items: unpack(zipped(files)).unwrap(), holds_files: true }
}

pub fn class(names: &[&str]) -> Vec<Student> {
    students(vec![pile("class.zip", &Vec::from_iter(names.iter().map(|&name| (name, MOVES))))])
}

fn roll(students: &[Student]) -> Vec<String> {
    students.iter().map(|it| format!("{}/{}", it.name, it.id.as_deref().unwrap_or(""))).collect()
}

/// The chosen file, or why there is no answer.
fn choice(files: &[(&str, &[u8])]) -> Result<String, Unusable> {
    let student = &students(vec![pile("Ann_1_assignsubmission_file", files)])[0];
    let submission =
        student.submission(Contest::Bot, Some("Bot"), |it| String::from_utf8(it.into()).ok());
    submission.answer.map(|_| submission.file.unwrap().0)
}

#[test]
fn each_of_moodles_layouts_gives_one_student_for_each_id() {
    let students = class(&[
        "Zoe\u{301} Un_11_assignsubmission_file_/sub/bot.gal",
        "Zoé Un_11_assignsubmission_onlinetext_/texteenligne.html",
        "wrap/Jean Martin_12_assignsubmission_file/bot.gal",
        "Jean Martin_13_assignsubmission_file_my_bot.gal",
        "Groupe par défaut_assignsubmission_file/bot.gal",
        "__MACOSX/Ann_14_assignsubmission_file/._bot.gal",
        "late.GAL.txt",
    ]);
    assert_eq!(
        roll(&students),
        ["Groupe par défaut/", "Jean Martin (12)/12", "Jean Martin (13)/13", "late/", "Zoé Un/11"]
    );
    let zip =
        ZipArchive::new(Cursor::new(feedback_zip(students.iter().map(|it| (it, String::new())))))
            .unwrap();
    assert!(
        zip.index_for_name("Zoé Un_11_assignsubmission_file_feedback.html").is_some()
            && zip.len() == 5
    );
}

#[test]
fn other_classes_have_a_folder_or_a_file_for_each_student() {
    assert_eq!(
        roll(&class(&["tp/1/ann/a.gal", "tp/1/ann/b.gal", "tp/1/j.doe.gal", "tp/1/bob/"])),
        ["ann/", "bob/", "j.doe/"]
    );
    assert_eq!(roll(&class(&["tp/ann/bot.gal"])), ["ann/"]);
    let [two, group] =
        [["a.gal", "old/a.gal"], ["ann/a.gal", "cy/a.gal"]].map(|it| it.map(|name| (name, MOVES)));
    assert_eq!(
        roll(&students(vec![pile("ann.zip", &two), pile("B", &group)])),
        ["ann (#1)/", "ann (#2)/", "cy/"]
    );
    let moodles = zipped(&[("Ann_1_assignsubmission_file/a.gal", MOVES)]);
    assert_eq!(roll(&students(vec![pile("downloads", &[("tp.zip", &moodles)])])), ["Ann/1"]);
}

#[test]
fn the_answer_is_the_file_that_holds_the_name_then_the_newest() {
    let other = b"Other(S){ * (S): True ? Wait :(S) }";
    let page = b"<!DOCTYPE html><html><head><title>x</title></head><body><p>// mine</p><p>Bot(S){<br>* (S): Key(a) &amp;&nbsp;True ? <b>Move</b> :(S) }</p></body></html>";
    let inner = zipped(&[("src/BOT.GAL", MOVES)]);
    for (files, chosen) in [
        (
            &[
                ("old.gal", WAITS),
                ("new.gal.txt", MOVES),
                ("other.gal", other),
                ("README.md", WAITS),
            ][..],
            "new.gal.txt",
        ),
        (&[("photo.png", &[0x89, 0][..]), ("work.zip", &inner)], "work.zip/src/BOT.GAL"),
        (&[("onlinetext.html", &page[..])], "onlinetext.html"),
        (&[("bot", MOVES), ("bot.gal~", WAITS), ("broken.zip", b"PK")], "bot"),
    ] {
        assert_eq!(choice(files).unwrap(), chosen);
    }
    assert!(matches!(
        choice(&[("old.gal", MOVES), ("new.gal", b"Bot(S){ * (S): ?")]),
        Err(Unusable::Gal(..))
    ));
    assert!(
        matches!(choice(&[("bot.pdf", MOVES), ("bot.gal", b"")]), Err(Unusable::NoAutomaton(names)) if names.len() == 2)
    );
    assert!(matches!(choice(&[("work.zip", b"PK")]), Err(Unusable::Unreadable(_))));
}

#[test]
fn a_student_past_a_limit_is_refused_and_nothing_more_is_read() {
    let deep = (0..4).fold(zipped(&[("bot.gal", MOVES)]), |zip, _| zipped(&[("a.zip", &zip)]));
    let names = Vec::from_iter((0..2001).map(|number| format!("{number}.png")));
    let many = zipped(&Vec::from_iter(names.iter().map(|name| (&**name, &[][..]))));
    for file in [("a.zip", &deep[..]), ("a.zip", &many), ("bot.gal", &vec![b' '; (1 << 20) + 1])] {
        assert!(matches!(choice(&[file]), Err(Unusable::PastLimits(_))), "{}", file.0);
    }
    let endless = Item::new("bot.gal", 0, |most| Ok(vec![b' '; most as usize + 1]));
    let student =
        &students(vec![Pile { name: "a".into(), items: vec![endless; 100], holds_files: true }])[0];
    assert!(matches!(
        student.submission(Contest::Bot, None, |_| None).answer,
        Err(Unusable::PastLimits(_))
    ));
}

#[test]
fn twins_are_equivalent_whatever_their_names_and_layout() {
    let tosses = format!("A(S){{ * (S): True ? {} :(S) }}", ["(Pop / Wizz)"; 40].join(" ; "));
    let answers = [
        "A(S){ * (S): Key(a) ? Move :(S) | True ? Wait :(S) }",
        &tosses,
        "A(S){ * (S): Key(b) ? Move :(S) | True ? Wait :(S) }",
        "Z(X){ * (X): !Key(a) ? Wait :(Y) | True ? Move :(Y) * (Y): True & Key(a) ? Move(F) :(X) | True ? Wait :(Y) }",
    ]
    .map(|text| Answer::read("", text, Contest::Bot, None).unwrap());
    let mut twins = Twins::default();
    answers.iter().enumerate().for_each(|(number, answer)| twins.add(number, answer));
    assert_eq!(twins.groups(), [[0, 3]]);
}

#[test]
fn late_work_under_a_students_name_replaces_theirs_unless_there_is_a_namesake() {
    let names = ["Léa Roux_1", "Bob_2", "Bob_3"].map(|it| format!("{it}_assignsubmission_file/a"));
    let moodle = pile("class.zip", &names.each_ref().map(|name| (&**name, WAITS)));
    let [lea, bob] = ["léa-roux.zip", "Bob.zip"].map(|name| pile(name, &[("late.gal", MOVES)]));
    let students = students(vec![moodle, lea, bob]);
    assert_eq!(roll(&students), ["Bob (#1)/", "Bob (2)/2", "Bob (3)/3", "Léa Roux/1"]);
    let late = students[3].submission(Contest::Bot, None, |it| String::from_utf8(it.into()).ok());
    assert_eq!((&*late.file.unwrap().0, late.others), ("late.gal", 0));
}
