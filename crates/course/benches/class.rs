//! What marking a class costs, beside a baseline from the same run: `cargo bench -p popwizz-course`.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use fastrand::Rng;
use popwizz_course::class::{Item, Likeness, Marked, Pile, Roll, twins};
use popwizz_course::{Answer, Exercise, Lesson, Marking, Trace};
use popwizz_gal::Job;
use popwizz_league::{League, LeagueRole};
use popwizz_pacman::Setup;

const STUDENTS: usize = 400;

/// Six worlds, one of them from every start; twenty games of the endless world; and three proofs.
fn exercise() -> Exercise {
    let mut text = "title = 'Ten tests'\n".to_owned();
    for name in ["2-corners", "3-scatter", "4-holes", "5-fill", "spiral", "follow-wall"] {
        let world = &Lesson::named(name).unwrap().exercise().tests[0].world().unwrap().text;
        text += &format!("[[test]]\nworld = {world:?}\nall_pacgums = true\n");
    }
    text += "every_start = true\n[[test]]\nscore = 2000\n[[test]]\nclaim = 'never-falls'\n";
    text += "[[test]]\nclaim = 'never-stuck'\n[[test]]\nequivalent_to = 'A(S){ * (S): True ? Move :(S) }'";
    Exercise::read(&text).unwrap()
}

/// One to three states, each of three to six likely transitions. Few students have the same.
fn student(dice: &mut Rng) -> String {
    const LINES: [&str; 10] = [
        "Cell(d, P) ? Move(d)",
        "Closest(P, d) & Cell(d, V) ? Move(d)",
        "Cell(d, V) & !Cell(d, C) ? Move(d)",
        "Cell(F, V) ? Move",
        "Cell(R, V) ? Move(R)",
        "Cell(d, J) & GotPower ? Jump(d)",
        "Cell(F, O) ? Wizz ; Turn(L)",
        "Cell(H, J) ? Pop",
        "!Cell(F, V) ? Turn(L) / Turn(R)",
        "Closest(P, d) ? Move(d)",
    ];
    let (states, mut text) = (dice.usize(1..=3), "Bot(S0){\n".to_owned());
    for state in 0..states {
        text += &format!("* (S{state}):\n");
        for _ in 0..dice.usize(3..=6) {
            text +=
                &format!("| {} :(S{})\n", LINES[dice.usize(..LINES.len())], dice.usize(..states));
        }
    }
    text + "}"
}

/// As `grade` has them, in the same order.
fn handed_in(answers: &[Answer], exercise: &Arc<Exercise>) -> Vec<Marked> {
    let decode = |bytes: &[u8]| String::from_utf8(bytes.into()).ok();
    let pile = |(place, answer): (usize, &Answer)| {
        let (name, text) = (format!("{place:04}.gal"), answer.text().to_owned());
        let items = vec![Item::new(&name, 0, move |_| Ok(text.clone().into()))];
        Pile { folder: String::new(), name, items, holds_files: false }
    };
    let roll = Roll::call(answers.iter().enumerate().map(pile).collect(), None, None, decode);
    roll.unwrap().students.into_iter().map(|it| Marked::new(it, exercise, "", decode)).collect()
}

fn time<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64())
}

fn main() {
    let (exercise, mut dice) = (Arc::new(exercise()), Rng::with_seed(1));
    let answers =
        Vec::from_iter((0..STUDENTS).map(|_| exercise.answer("", &student(&mut dice)).unwrap()));
    let league = League::new(LeagueRole::Bot, Setup::default(), []);
    let (_, baseline) = time(|| {
        let entries = answers.iter().map(|answer| league.entry(answer.entrant.clone()));
        entries.map(|entry| (0..200).map(|seed| entry.play(seed)).sum::<u32>()).max()
    });
    println!("200 league games for each of {STUDENTS} students: {baseline:.1} s");
    let report = |job: &str, spent: f64| {
        println!("{job}: {spent:.2} s, {:.3} times as long", spent / baseline)
    };
    let (markings, spent) = time(|| {
        Vec::from_iter(
            answers.iter().map(|it| Marking::new(Arc::clone(&exercise), it.clone()).finished()),
        )
    });
    report("ten tests", spent);
    let pictures = |marking: &Marking| {
        let failures = marking.verdicts().iter().zip(&exercise.tests);
        failures
            .filter_map(|(it, test)| {
                Trace::of(it.as_ref().err()?, test, exercise.role, marking.answer())
            })
            .count()
    };
    let (count, spent) = time(|| markings.iter().map(pictures).sum::<usize>());
    report(&format!("{count} paths"), spent);
    let (groups, spent) = time(|| twins(answers.iter().enumerate()));
    report(&format!("{} groups of twins", groups.len()), spent);
    let class = handed_in(&answers, &exercise);
    let (likeness, spent) = time(|| Likeness::of(&Vec::from_iter(&class), &exercise));
    report(&format!("those, and {} groups that play alike", likeness.alike.all.len()), spent);
    let scores = |student: usize| {
        let entry = league.entry(answers[student].entrant.clone());
        Vec::from_iter((0..200).map(|seed| entry.play(seed)))
    };
    let is_split = |group: &&Vec<usize>| group.windows(2).any(|it| scores(it[0]) != scores(it[1]));
    println!(
        "Groups that 200 league games split: {}",
        likeness.alike.all.iter().filter(is_split).count()
    );
}
