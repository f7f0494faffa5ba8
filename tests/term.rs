//! The page for teachers, followed with invented students whose zips the arcade writes.

mod support;
#[path = "support/teachers.rs"]
mod teachers;

use std::io::{Cursor, Write};

use popwizz_arcade::{
    Arcade, Arrival, Assignment, Link, MemoryHost, News, Options, Purpose, Studio,
};
use popwizz_course::Exercise;
use popwizz_gal::Job;
use serde_json::json;
use support::Folder;
use teachers::blocks;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const STUDENTS: usize = 90;
const WEIGHTS: [f64; 6] = [1.0, 1.0, 2.0, 1.0, 2.0, 3.0];
const HUNT: usize = 5;

fn name(student: usize) -> String {
    const FIRST: [&str; 10] =
        ["Zoé", "Léo", "Inès", "Omar", "Anne-Marie", "Văn", "Bea", "Paul", "Aïcha", "Tom"];
    const LAST: [&str; 9] =
        ["Roux", "Lefèvre", "Nguyễn", "Diallo", "Petit", "Morel", "Haddad", "Le Gall", "Costa"];
    format!("{} {}", FIRST[student % 10], LAST[student / 10])
}

fn is_absent(student: usize) -> bool {
    student % 30 == 29
}

/// The course's exercises, with their solutions.
fn exercises(folder: &Folder) -> Vec<Exercise> {
    let lesson = |name| Exercise::clone(popwizz_course::Lesson::named(name).unwrap().exercise());
    let file = |name| Exercise::read(&String::from_utf8(folder.read(name)).unwrap()).unwrap();
    let weeks = ["week1.toml", "week2.toml", "week3.toml"].map(file);
    let [one, two, three] = weeks;
    vec![lesson("1-line"), lesson("wall-ahead"), one, lesson("ends-in-a"), two, three]
}

/// A browser in which the student has followed the course's link.
fn computer(link: &str) -> (Arcade, MemoryHost, Vec<Assignment>) {
    let host = MemoryHost::default();
    host.memory().has_no_paths = true;
    let mut arcade = Arcade::with_drafts(&Options::default(), Box::new(host.clone()));
    let Some(Arrival::Course(course)) = arcade.hear(News::Linked(Link::read(link).unwrap())) else {
        panic!()
    };
    let all = arcade.exercises.of_entries(&course.entries);
    (arcade, host, all)
}

fn saved(arcade: &mut Arcade, host: &MemoryHost) -> popwizz_arcade::File {
    arcade.save_work();
    host.memory().exported.pop().unwrap()
}

/// A student's zip, and the share that each exercise deserves.
fn work(student: usize, link: &str, exercises: &[Exercise]) -> (Vec<u8>, [f64; 6]) {
    let (mut dice, mut shares) = (fastrand::Rng::with_seed(student as u64), [0.0; 6]);
    let (mut arcade, mut host, all) = computer(link);
    for (place, exercise) in exercises.iter().enumerate() {
        if place == 3 && student.is_multiple_of(4) {
            let zip = saved(&mut arcade, &host);
            (arcade, host, _) = computer(link);
            arcade.documents[all[0].document()].replace("Pupil(Go){ * (Go): True ? Turn :(Go) }");
            arcade.hear(News::Opened(Purpose::Any, zip));
        }
        let (id, right) = (all[place].document(), exercise.file().solution.clone().unwrap());
        let (text, share) = match dice.u8(..8) {
            0 => continue,
            1 => (right.replace('?', ""), 0.0),
            2 if place == HUNT => (right.replace("Pop(d)", "Move(d)"), 0.5),
            _ => (right, 1.0),
        };
        arcade.documents[id].replace(&text);
        shares[place] = share;
        if place == 1 && share == 1.0 && student.is_multiple_of(5) {
            let mut studio = Studio::teaching(all[place].clone(), &mut arcade);
            while studio.tests().unwrap().advance() {}
            studio.advance(0.0, &mut arcade, |_, _| {});
            arcade.documents.go_back(id);
        }
    }
    host.give(Purpose::Edit, "mine.gal", "Mine(Go){ * (Go): Closest(P, d) ? Move(d) :(Go) }");
    let news = Vec::from_iter(std::iter::from_fn(|| arcade.host.poll()));
    news.into_iter().for_each(|news| drop(arcade.hear(news)));
    (saved(&mut arcade, &host).bytes, shares)
}

fn mark(shares: [f64; 6]) -> f64 {
    2.0 * shares.iter().zip(WEIGHTS).map(|(share, weight)| share * weight).sum::<f64>()
}

/// Writes Moodle's files and the list of the class. Gives the mark that each student deserves.
fn hand_in(folder: &Folder, link: &str) -> Vec<Option<f64>> {
    let (exercises, mut zip) = (exercises(folder), ZipWriter::new(Cursor::new(Vec::new())));
    let mut sheet = "Identifier,Full name,Grade,Maximum grade,Feedback comments\n".to_owned();
    let mut list = "Nom;Prénom;Groupe\r\n".to_owned();
    let marks = (0..STUDENTS).map(|student| {
        let name = name(student);
        let (first, last) = name.split_once(' ').unwrap();
        sheet += &format!("Participant {student},{name},,20.00,\n");
        list += &format!("{};{first};TD{}\r\n", last.to_uppercase(), 1 + student % 4);
        let (bytes, mut shares) = (!is_absent(student)).then(|| work(student, link, &exercises))?;
        let path = format!("{name}_{student}_assignsubmission_file/popwizz-work-20270104.zip");
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
        // Their late work answers the first week's exercise.
        shares[2] = if student == 7 { 1.0 } else { shares[2] };
        Some(mark(shares))
    });
    let marks = marks.collect();
    let write =
        |name: &str, bytes: &[u8]| std::fs::write(folder.0.path().join(name), bytes).unwrap();
    write("class.zip", &zip.finish().unwrap().into_inner());
    write("grades.csv", sheet.as_bytes());
    write("groups.csv", list.as_bytes());
    marks
}

#[test]
fn three_weeks_give_each_of_ninety_students_their_mark() {
    let files = blocks("toml");
    let sweeper = Exercise::read(&files[0]).unwrap().file().solution.clone().unwrap();
    let folder = Folder::with(&[
        ("week1.toml", files[0].as_bytes()),
        ("week3.toml", files[1].as_bytes()),
        ("course.toml", files[2].as_bytes()),
        ("week1.gal", sweeper.as_bytes()),
        (&format!("late/{}/week1.gal", name(7)), sweeper.as_bytes()),
    ]);
    let (commands, mut deserved) = (blocks("sh").concat().replace('"', ""), Vec::new());
    assert_eq!(commands.lines().count(), 10);
    for line in commands.lines() {
        let (command, file) = line.split_once(" > ").unwrap_or((line, "printed"));
        let printed = folder.pipe(command.strip_prefix("popwizz ").unwrap(), b"", 0).stdout;
        if command.starts_with("popwizz link") {
            deserved = hand_in(&folder, str::from_utf8(&printed).unwrap());
        }
        std::fs::write(folder.0.path().join(file), printed).unwrap();
    }
    let text = |name| String::from_utf8(folder.read(name)).unwrap();
    let (sheet, report) = (text("marks/worksheet.csv"), text("marks/report.html"));
    for (student, mark) in deserved.into_iter().enumerate() {
        let row = format!("\nParticipant {student},{},", name(student));
        let given =
            sheet.split_once(&row).map(|it| it.1.split(',').next().unwrap().parse().unwrap());
        assert_eq!(given, mark, "{row}");
    }
    assert!(
        report.contains("Sent nothing (2): Tom Nguyễn, Tom Costa")
            && report.contains("<h3>TD4</h3>")
    );
    assert!(
        !text("course-handout.toml").contains("Turn(B)")
            && !text("course-handout.toml").contains("A hole")
    );
    assert_eq!(ZipArchive::new(Cursor::new(folder.read("marks/feedback.zip"))).unwrap().len(), 87);
}

#[test]
fn a_course_says_what_it_cannot_be_used_for() {
    let one = "title = 'One'\n[[test]]\nmax_states = 1\n[[test]]\nhidden = true\nmax_states = 2";
    let folder = Folder::with(&[
        ("c/course.toml", b"title = 'C'\nexercises = ['1-line', 'one.toml']"),
        ("c/one.toml", one.as_bytes()),
        ("lost.toml", b"title = 'C'\nexercises = [\n'1-line',\n'one.toml']"),
        ("ann/1-line.gal", b"A(S){ * (S): True ? Move :(S) }"),
    ]);
    let handout = folder.run("exercise handout c/course.toml", 0);
    std::fs::write(folder.0.path().join("handout.toml"), handout).unwrap();
    for (line, said) in [
        ("grade handout.toml ann", "handout.toml (one) is a handout"),
        ("grade lost.toml ann", "lost.toml:4: `one.toml` is neither a lesson nor a file"),
        ("grade c/course.toml ann --groups lost.toml", "lost.toml is no list of the class"),
        ("exercise check c/course.toml", "c/course.toml (one) has no `solution`"),
        ("exercise hint c/course.toml ann/1-line.gal", "c/course.toml is a course"),
    ] {
        let printed = folder.run(line, 1);
        assert!(printed.contains(said), "{printed}");
    }
    let row = &folder.json("grade lessons ann --each student --json", 0)[0];
    let first = &row["exercises"][0];
    assert_eq!(
        json!([row["mark"], first["name"], first["mark"], first["transitions"]]),
        json!([0.59, "1-line", 20.0, 1])
    );
    let csv = folder.run("grade c/course.toml ann --each student --csv", 0);
    assert_eq!(
        csv,
        "student,id,mark,out_of,error,1-line,one,remarks,plays_like,group\nann,,10,20,,20,0,,,\n"
    );
}
