//! Untidy classes, invented together with their true marks, go through `grade` and back to Moodle.

mod invent;
mod moodle;
#[path = "../support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::time::{Duration, UNIX_EPOCH};

use fastrand::Rng;
use invent::{EXERCISE, Work, people, zipped};
use moodle::Moodle;
use serde_json::Value;
use support::Folder;

const CLASSES: u64 = 24;

fn write(folder: &Folder, name: &str, bytes: &[u8]) {
    let path = folder.0.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// As a zip or as a folder. Gives its name.
fn hand_over(folder: &Folder, files: &[(String, Vec<u8>)], dice: &mut Rng) -> &'static str {
    if dice.bool() {
        write(folder, "class.zip", &zipped(files));
        return "class.zip";
    }
    files.iter().for_each(|(name, bytes)| write(folder, &format!("class/{name}"), bytes));
    "class"
}

fn download(folder: &Folder, moodle: &mut Moodle) {
    write(folder, "grades.csv", moodle.worksheet().as_bytes());
    let file = File::options().write(true).open(folder.0.path().join("grades.csv")).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(moodle.now)).unwrap();
}

/// Grades, and uploads. Gives the table, and how many rows were sent.
fn grade(folder: &Folder, paths: &str, moodle: &mut Moodle) -> (Vec<Value>, usize) {
    let line = format!("grade week1.toml {paths} --worksheet grades.csv --out marks --json");
    let rows = folder.json(&line, 0);
    (rows, moodle.upload(str::from_utf8(&folder.read("marks/worksheet.csv")).unwrap()))
}

fn sorted(marks: impl Iterator<Item = Option<f64>>) -> Vec<Option<u32>> {
    let mut marks = Vec::from_iter(marks.map(|mark| mark.map(|it| it as u32)));
    marks.sort_unstable();
    marks
}

#[test]
fn each_mark_in_moodle_is_right_or_is_the_teachers() {
    let mut met = [0; 4];
    for seed in 0..CLASSES {
        let (dice, folder) =
            (&mut Rng::with_seed(seed), Folder::with(&[("week1.toml", EXERCISE.as_bytes())]));
        let mut moodle = Moodle::invent(dice);
        let class = hand_over(&folder, &moodle.files(dice), dice);
        download(&folder, &mut moodle);
        let (rows, _) = grade(&folder, class, &mut moodle);
        let works = moodle.owners.iter().filter_map(|owner| owner.work.as_ref());
        assert_eq!(
            sorted(rows.iter().map(|it| it["mark"].as_f64())),
            sorted(works.map(|it| it.mark)),
            "{seed}"
        );
        assert!(rows.iter().all(|row| row["mark"].is_number() || row["error"].is_string()));
        moodle.check(seed);

        // The teacher marks before and after a new download, and work comes late.
        met[0] += moodle.mark_some_by_hand(dice);
        download(&folder, &mut moodle);
        met[1] += moodle.mark_some_by_hand(dice);
        let late = moodle.late_files(dice);
        late.iter().for_each(|(name, bytes)| write(&folder, &format!("late/{name}"), bytes));
        let paths = if late.is_empty() { class.to_owned() } else { format!("{class} late") };
        met[2] += grade(&folder, &paths, &mut moodle).1;
        met[3] += rows.iter().filter(|row| row["mark"].is_null()).count();
        moodle.check(seed);

        download(&folder, &mut moodle);
        assert_eq!(grade(&folder, &paths, &mut moodle).1, 0, "{seed}");
    }
    assert!(met.iter().all(|&count| count >= 10), "{met:?}");
}

#[test]
fn each_student_of_a_plain_class_has_one_row_and_the_true_mark() {
    for seed in 0..CLASSES {
        let (dice, folder) =
            (&mut Rng::with_seed(seed), Folder::with(&[("week1.toml", EXERCISE.as_bytes())]));
        let mut names = people(dice);
        names.sort_unstable();
        names.dedup();
        let (mut files, mut truth) = (vec![("week2.toml".to_owned(), EXERCISE.into())], Vec::new());
        for name in names {
            let Work { files: own, mark } = Work::invent(dice);
            match &own[..] {
                [(file, bytes)] if let Some((_, ending)) = file.split_once('.') => {
                    files.push((format!("{name}.{ending}"), bytes.clone()));
                }
                _ if dice.bool() => files.push((format!("{name}.zip"), zipped(&own))),
                _ => files.extend(own.into_iter().map(|it| (format!("{name}/{}", it.0), it.1))),
            }
            truth.push((name.to_owned(), mark));
        }
        let rows = folder
            .json(&format!("grade week1.toml {} --json", hand_over(&folder, &files, dice)), 0);
        let row = |row: &Value| (row["student"].as_str().unwrap().to_owned(), row["mark"].as_f64());
        let mut rows = Vec::from_iter(rows.iter().map(row));
        rows.sort_by(|a, b| a.0.cmp(&b.0));
        assert_eq!(rows, truth, "{seed}");
    }
}

#[test]
fn the_exercise_that_they_are_marked_on_is_sound() {
    let folder = Folder::with(&[("week1.toml", EXERCISE.as_bytes())]);
    assert!(folder.run("exercise check week1.toml", 0).contains("The starter: 0/20"));
}
