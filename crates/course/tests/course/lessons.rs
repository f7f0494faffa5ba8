use popwizz_course::{Audit, Course, Lesson, Reason};
use popwizz_gal::Job;
use popwizz_pacman::Role;

use crate::mark;

/// The games of each search. `docs/exercises.md` gives the result of longer ones.
const GAMES: u64 = 20_000;

#[test]
fn each_lesson_is_solved_within_its_pars_by_its_solution_and_not_by_its_starter() {
    assert!(Lesson::all().count() >= 24);
    for lesson in Lesson::all() {
        let (name, exercise) = (lesson.name, lesson.exercise());
        let solution = exercise.solution.clone().expect(name);
        let role: Role = exercise.role.role();
        assert_eq!(
            [solution.text(), &exercise.starter].map(|it| role.check(it)),
            [[], []],
            "{name}"
        );
        let Audit { solution: marking, starter, defects, .. } = Audit::of(exercise).unwrap();
        assert_eq!(defects, [], "{name}");
        let shares = [&marking, &starter.unwrap()].map(|it| it.score().share);
        assert_eq!(shares, [1.0, 0.0], "{name}");
        let effort = marking.effort().unwrap_or_else(|| panic!("{name}: {marking:?}"));
        assert_eq!(effort.medals(exercise.par), [Some(true), effort.ticks.map(|_| true)], "{name}");
    }
}

#[test]
fn each_lesson_is_in_both_languages_with_hints_and_several_tests() {
    for lesson in Lesson::all() {
        let exercise = lesson.exercise();
        let names = exercise.tests.iter().map(|test| &test.name);
        for text in
            [&exercise.title, &exercise.brief].into_iter().chain(&exercise.hints).chain(names)
        {
            assert!(text.has("en") && text.has("fr"), "{}: {text:?}", lesson.name);
        }
        assert!(exercise.hints.len() >= 2 && exercise.tests.len() >= 2, "{}", lesson.name);
        assert!(exercise.tests.iter().all(|test| !test.is_hidden), "{}", lesson.name);
    }
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons")).unwrap();
    assert_eq!(files.count(), Lesson::all().count());
}

/// Whether the best bot of one state that a search finds leaves pacgums in some test.
fn defeats_one_state(lesson: Lesson) -> bool {
    let search = popwizz_course::search(lesson.exercise(), 1, GAMES, 0, 512).expect(lesson.name);
    let marking = mark(lesson.exercise(), &search.finished().result().unwrap().text);
    let mut failures = marking.verdicts().iter().filter_map(|verdict| verdict.as_ref().err());
    failures.any(|failure| matches!(failure.reason, Reason::Left { .. } | Reason::Late { .. }))
}

#[test]
fn a_search_held_to_one_state_solves_early_lessons_but_none_on_memory() {
    for name in ["1-line", "2-corners", "3-scatter"] {
        assert!(!defeats_one_state(Lesson::named(name).unwrap()), "{name}");
    }
    let Course { chapters, entries, .. } = &**Course::built_in();
    let memory = chapters.iter().find(|it| it.title.get("en") == "States as memory").unwrap();
    let memory = entries[memory.entries.clone()].iter().map(|it| Lesson::named(&it.name).unwrap());
    assert!(memory.len() >= 8);
    memory.for_each(|lesson| assert!(defeats_one_state(lesson), "{}", lesson.name));
}

#[test]
fn an_answer_that_dodges_the_idea_of_a_lesson_fails() {
    let run = "Move ; ".repeat(18);
    for (name, transitions) in [
        ("mower", format!("True ? {run} Move(R) ; Move(R) ; {run} Move(L) ; Move(L) :(S)")),
        (
            "signpost",
            format!(
                "Cell(L, V) ? {run} Move(L) :(S) | Cell(R, V) ? {run} Move(R) :(S) | True ? Move :(S)"
            ),
        ),
        (
            "loaded-dice",
            "Closest(P, d) & Cell(d, V) ? Move(d) :(S) | Cell(d, V) ? Move(d) :(S)".into(),
        ),
    ] {
        let exercise = Lesson::named(name).unwrap().exercise();
        let marking = mark(exercise, &format!("A(S){{ * (S): {transitions} }}"));
        assert_eq!(marking.effort(), None, "{name}");
    }
}
