//! How many wrong answers get a repair, and how soon: `cargo bench -p popwizz-course --bench hints`.
//! A number after `--` is another seed, and `--list` shows the answers that get none.

mod slips;

use std::sync::Arc;
use std::time::Instant;

use fastrand::Rng;
use popwizz_course::{Exercise, Hinting, Lesson, Marking, Scope};
use popwizz_gal::Job;

/// For each lesson, and each number of slips.
const ANSWERS: usize = 12;
/// Model-written to look like beginners', by a model that had not seen the search.
const NEAR_MISSES: &str = include_str!("near-misses.txt");

fn passes(exercise: &Arc<Exercise>, text: &str) -> bool {
    let mark = |answer| Marking::new(Arc::clone(exercise), answer).finished();
    exercise.answer("", text).is_ok_and(|answer| mark(answer).effort().is_some())
}

/// A lesson's solution with so many slips, each of which fails by itself, and their kinds.
fn wrong_answer(lesson: Lesson, count: usize, dice: &mut Rng) -> (String, String) {
    let exercise = lesson.exercise();
    let solution = exercise.file().solution.as_deref().unwrap();
    loop {
        let draws =
            Vec::from_iter((0..count).map(|_| (dice.choice(slips::KINDS).unwrap(), dice.u64(..))));
        let make = |text: &str, &(kind, seed): &(&str, u64)| {
            slips::slip(text, kind, &mut Rng::with_seed(seed))
                .filter(|it| it != text && !passes(exercise, it))
        };
        let all = draws.iter().try_fold(solution.to_owned(), |text, draw| make(&text, draw));
        if let Some(text) = all.filter(|_| draws.iter().all(|it| make(solution, it).is_some())) {
            return (text, Vec::from_iter(draws.iter().map(|it| it.0)).join(", "));
        }
    }
}

fn measure(title: &str, answers: impl Iterator<Item = (Lesson, (String, String))>) {
    let (mut times, mut ratios) = (Vec::new(), Vec::new());
    let (mut longest_step, mut repaired, mut restored) = (0.0f64, 0, 0);
    for (lesson, (text, slips)) in answers {
        let (solution, start) =
            (lesson.exercise().file().solution.as_deref().unwrap(), Instant::now());
        assert!(passes(lesson.exercise(), solution));
        let baseline = start.elapsed().as_secs_f64();
        let mut hinting = Hinting::new(Arc::clone(lesson.exercise()), &text, Scope::Visible);
        let (start, mut is_going) = (Instant::now(), true);
        while is_going {
            let step = Instant::now();
            is_going = hinting.advance();
            longest_step = longest_step.max(step.elapsed().as_secs_f64());
        }
        times.push(start.elapsed().as_secs_f64());
        ratios.push(times[times.len() - 1] / baseline);
        match hinting.advice().unwrap().hint() {
            Some(hint) => {
                assert!(passes(lesson.exercise(), &hint.repair), "{}", hint.repair);
                repaired += 1;
                let bare =
                    |text: &str| String::from_iter(text.split_whitespace()).replace("(F)", "");
                restored += u32::from(bare(&hint.repair) == bare(solution));
            }
            None if std::env::args().any(|it| it == "--list") => {
                println!("=== {}: {slips} ({:.1} s)\n{text}", lesson.name, times[times.len() - 1]);
            }
            None => {}
        }
    }
    let (count, share) = (times.len(), 100.0 * f64::from(repaired) / times.len() as f64);
    let [times, ratios] = [times, ratios].map(|mut all: Vec<f64>| {
        all.sort_by(f64::total_cmp);
        [50, 90, 100].map(|it| all[(count - 1) * it / 100])
    });
    println!(
        "{title}: {repaired} of {count} repaired, {share:.1}%; {restored} to the solution's text"
    );
    println!(
        "  median, nine in ten and worst: {times:.3?} s, or {ratios:.0?} markings of the solution"
    );
    println!("  longest step: {:.0} ms", 1000.0 * longest_step);
}

fn main() {
    let dice = &mut Rng::with_seed(std::env::args().find_map(|it| it.parse().ok()).unwrap_or(1));
    for (count, title) in [(1, "One slip"), (2, "Two slips")] {
        let lessons = Lesson::all().flat_map(|lesson| [lesson; ANSWERS]);
        measure(title, lessons.map(|lesson| (lesson, wrong_answer(lesson, count, dice))));
    }
    let near_miss = |entry: &str| {
        let (heading, text) = entry.split_once('\n').unwrap();
        let (name, fix) = heading.split_once(": ").unwrap();
        (Lesson::named(name).unwrap(), (text.to_owned(), fix.to_owned()))
    };
    measure("Near misses", NEAR_MISSES.split("=== ").skip(1).map(near_miss));
}
