use popwizz_arcade::{Arcade, Arrival, Assignment, MemoryHost, Purpose, Shelf, Studio};
use popwizz_course::{Effort, Lesson};
use popwizz_pacman::Pos;

use crate::{own, run};

pub const EXERCISE: &str = r#######"title = "Both ways"
name = "Mine"
solution = "Mine(S){ * (S): Cell(d, V) ? Move(d) :(S) }"
[[test]]
world = "#####\n#B..#\n#####\nP"
all_pacgums = true
[[test]]
world = "#####\n#B..u\n#####\nP"
no_falls = true
[[test]]
hidden = true
max_states = 1
"#######;

fn drop_exercise(arcade: &mut Arcade, host: &MemoryHost, text: &str) -> Assignment {
    host.give(Purpose::Any, "week 1.txt", text);
    let Some(Arrival::Exercise(assignment)) = arcade.advance(0.0).pop() else { panic!("{text}") };
    assignment
}

fn answer(studio: &mut Studio, transition: &str, arcade: &mut Arcade) {
    arcade.documents[studio.document()].replace(&format!("Mine(S){{ * (S): {transition} :(S) }}"));
    studio.advance(0.0, arcade, |_, _| {});
    while studio.mark(arcade) {}
}

#[test]
fn a_failure_opens_at_its_moment_and_the_best_is_kept() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let assignment = drop_exercise(&mut arcade, &host, EXERCISE);
    assert!(
        assignment.exercise.solution.is_none() && !host.shelf(Shelf::Exercises).contains("Cell")
    );
    let mut studio = Studio::teaching(assignment.clone(), &mut arcade);
    answer(&mut studio, "True ? Move", &mut arcade);
    assert_eq!(studio.attempt().unwrap().failure().unwrap().0, 1);
    studio.show_test(1, &mut arcade);
    let bot = studio.game().actor(studio.selected()).unwrap();
    assert_eq!(
        (bot.pos, studio.game().now(), studio.transport().is_playing),
        (Pos::new(3, 1), 37, false)
    );
    answer(&mut studio, "Cell(F, V) ? Move", &mut arcade);
    answer(&mut studio, "False ? Move", &mut arcade);
    answer(&mut studio, "True ? Wait", &mut arcade);
    arcade.keep_drafts();

    let later = run(&host);
    let progress = later.progress(&later.assignments()[0]);
    assert_eq!(
        (progress.passed, progress.effort),
        (2, Effort { transitions: Some(1), ticks: Some(28) })
    );
    assert!(later.documents[later.documents.answer(&assignment)].text().contains("Wait :(S)"));
    assert_eq!(own(&later), []);
}

#[test]
fn an_answer_outlasts_a_mended_test_and_then_its_exercise() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let first = drop_exercise(&mut arcade, &host, EXERCISE);
    answer(&mut Studio::teaching(first, &mut arcade), "True ? Move", &mut arcade);
    let mended = drop_exercise(&mut arcade, &host, &EXERCISE.replace("#B..#", "#B. #"));
    assert_eq!((arcade.assignments().len(), arcade.progress(&mended).passed), (1, 0));
    assert!(arcade.documents[arcade.documents.answer(&mended)].text().contains("Move"));
    for week in 0..12 {
        drop_exercise(&mut arcade, &host, &EXERCISE.replace("Both ways", &format!("Week {week}")));
    }
    arcade.keep_drafts();
    let later = run(&host);
    assert_eq!(
        (later.assignments().len(), own(&later)[0].1),
        (12, "Mine(S){ * (S): True ? Move :(S) }")
    );
}

#[test]
fn a_lessons_handout_is_that_lesson_and_a_starter_may_have_errors() {
    let host = MemoryHost::default();
    let (mut arcade, lesson) = (run(&host), Lesson::named("4-holes").unwrap());
    assert_eq!(
        drop_exercise(&mut arcade, &host, &lesson.exercise().handout()).lesson,
        Some(lesson)
    );
    for text in
        [format!("starter = 'Mine(S){{'\n{EXERCISE}"), "title = 'Secret'\nhidden_tests = 2".into()]
    {
        let mut studio = Studio::teaching(drop_exercise(&mut arcade, &host, &text), &mut arcade);
        assert!(!studio.mark(&mut arcade) && studio.attempt().unwrap().failure().is_none());
    }
}

#[test]
fn exercises_and_progress_of_version_1() {
    let host = MemoryHost::default();
    host.put(Shelf::Exercises, r#"{"version": 1, "exercises": ["version = 1\ntitle = \"Été\"\n[[test]]\nmax_states = 1\n"]}"#);
    host.put(Shelf::Settings, r#"{"version": 1, "progress": {"été-e01ec114": {"passed": 1, "transitions": 3, "ticks": null}}}"#);
    let arcade = run(&host);
    assert_eq!(arcade.progress(&arcade.assignments()[0]).effort.transitions, Some(3));
}
