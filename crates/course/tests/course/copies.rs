//! Answers that play alike.

use std::sync::Arc;

use popwizz_course::Lesson;
use popwizz_course::class::{Each, Likeness, Marked, Roll};
use popwizz_pacman::builtin;

use crate::class::{decode, pile};

fn likeness(lesson: &str, answers: &[&str]) -> Likeness {
    let exercise = Arc::clone(Lesson::named(lesson).unwrap().exercise());
    let piles =
        (0..).zip(answers).map(|(at, text)| pile(&format!("s{at}"), &[("a.gal", text.as_bytes())]));
    let roll = Roll::call(piles.collect(), Some(Each::Student), None, decode).unwrap();
    let mark = |student| Marked::new(student, &exercise, lesson, decode);
    Likeness::of(&Vec::from_iter(&Vec::from_iter(roll.students.into_iter().map(mark))), &exercise)
}

#[test]
fn a_line_that_never_fires_hides_no_copy_and_passing_the_same_tests_makes_none() {
    let found = likeness(
        "1-line",
        &[
            "A(S){ * (S): Cell(F, V) ? Move :(S) | True ? Turn(R) :(S) }",
            "B(T){ * (T): Cell(F, P) & Cell(F, O) ? Wait :(T) | Cell(F, V) ? Move :(T) | True ? Turn(R) :(T) }",
            "A(S){ * (S): Cell(F, V) ? Move :(S) | True ? Turn(L) :(S) }",
            "A(S){ * (S): True ? Wait :(S) }",
            "A(S){ * (S): True ? Turn :(S) }",
        ],
    );
    assert_eq!((found.alike.all, found.twins.all), (vec![vec![0, 1]], vec![]));
    assert_eq!(found.built_in, [const { None }; 5]);
}

#[test]
fn a_renamed_built_in_is_named_in_every_role() {
    for (lesson, name) in [
        ("3-scatter", "Miner"),
        ("careful-pacman", "Careful"),
        ("ghost-hunt", "Bloodhound"),
        ("robbers", "Knight"),
    ] {
        let script = builtin::find_or_rival(name).unwrap();
        let text = if lesson == "robbers" { script.team_text() } else { script.text() };
        let solution = Lesson::named(lesson).unwrap().exercise().file().solution.clone().unwrap();
        let found = likeness(lesson, &[&text.replace(name, "Pupil"), &solution]);
        assert_eq!(found.built_in, [Some(name.to_owned()), None], "{lesson}");
    }
}
