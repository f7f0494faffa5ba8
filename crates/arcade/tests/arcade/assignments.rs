use popwizz_arcade::{Arcade, Arrival, Assignment, MemoryHost, Purpose, Shelf, Studio};
use popwizz_course::{Effort, Lesson};
use popwizz_gal::Job;
use popwizz_pacman::Pos;

use crate::{BOT, browser, exported, hear, own, run};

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

pub fn drop_exercise(arcade: &mut Arcade, host: &MemoryHost, text: &str) -> Assignment {
    host.give(Purpose::Any, "week 1.txt", text);
    let Some(Arrival::Exercise(assignment)) = hear(arcade).pop() else { panic!("{text}") };
    assignment
}

fn answer(studio: &mut Studio, transition: &str, arcade: &mut Arcade) {
    arcade.documents[studio.document()].replace(&format!("Mine(S){{ * (S): {transition} :(S) }}"));
    studio.advance(0.0, arcade, |_, _| {});
    while studio.tests().unwrap().advance() {}
    studio.advance(0.0, arcade, |_, _| {});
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
        (bot.pos, studio.game().now(), studio.playback().is_playing),
        (Pos::new(3, 1), 37, false)
    );
    answer(&mut studio, "Cell(F, V) ? Move", &mut arcade);
    answer(&mut studio, "False ? Move", &mut arcade);
    answer(&mut studio, "True ? Wait", &mut arcade);
    arcade.keep();

    let later = run(&host);
    let progress = later.exercises.all()[0].progress(&later);
    assert_eq!(
        (progress.passed, progress.effort),
        (2, Effort { transitions: Some(1), ticks: Some(28) })
    );
    assert!(later.documents[assignment.document()].text().contains("Wait :(S)"));
    assert_eq!(own(&later), []);
}

#[test]
fn an_answer_outlasts_a_mended_test_and_no_exercise_is_forgotten() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let first = drop_exercise(&mut arcade, &host, EXERCISE);
    answer(&mut Studio::teaching(first, &mut arcade), "True ? Move", &mut arcade);
    let mended = drop_exercise(&mut arcade, &host, &EXERCISE.replace("#B..#", "#B. #"));
    assert_eq!((arcade.exercises.all().len(), mended.progress(&arcade).passed), (1, 0));
    assert!(arcade.documents[mended.document()].text().contains("Move"));
    for week in 0..12 {
        drop_exercise(&mut arcade, &host, &EXERCISE.replace("Both ways", &format!("Week {week}")));
    }
    arcade.keep();
    let later = run(&host);
    let first = later.documents[later.exercises.all()[12].document()].text();
    assert_eq!((first, own(&later)), ("Mine(S){ * (S): True ? Move :(S) }", vec![]));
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
        assert!(
            !studio.tests().unwrap().advance() && studio.attempt().unwrap().failure().is_none()
        );
    }
}

#[test]
fn exercises_and_progress_of_version_1() {
    let host = MemoryHost::default();
    host.put(Shelf::Exercises, r#"{"version": 1, "exercises": ["version = 1\ntitle = \"Été\"\n[[test]]\nmax_states = 1\n"]}"#);
    host.put(Shelf::Settings, r#"{"version": 1, "progress": {"été-e01ec114": {"passed": 1, "transitions": 3, "ticks": null}}}"#);
    let arcade = run(&host);
    assert_eq!(arcade.exercises.all()[0].progress(&arcade).effort.transitions, Some(3));
}

pub fn with_id(id: &str) -> String {
    format!("id = '{id}'\n{EXERCISE}")
}

pub fn solve(assignment: &Assignment, transition: &str, arcade: &mut Arcade) {
    answer(&mut Studio::teaching(assignment.clone(), arcade), transition, arcade);
}

#[test]
fn two_exercises_of_one_title_keep_their_own_answers_and_a_new_title_loses_nothing() {
    let host = browser();
    let mut arcade = run(&host);
    // The last two ids are those of a lesson and of a built-in file.
    let all =
        ["a", "b", "1-line", "bots"].map(|id| drop_exercise(&mut arcade, &host, &with_id(id)));
    solve(&all[0], "Cell(F, V) ? Move", &mut arcade);
    all[1..].iter().for_each(|it| solve(it, "False ? Move", &mut arcade));
    arcade.keep();
    let mut arcade = run(&host);
    let renamed = drop_exercise(&mut arcade, &host, &with_id("a").replace("ways", "ways!"));
    assert!(arcade.documents[renamed.document()].text().contains("Cell(F, V)"));
    assert_eq!([&renamed, &all[1]].map(|it| it.progress(&arcade).passed), [2, 1]);
    assert_eq!((arcade.exercises.all().len(), own(&arcade).len()), (4, 0));
    let lesson = Assignment::from(Lesson::named("1-line").unwrap());
    assert!(
        !arcade.documents[lesson.document()].is_altered() && arcade.files_in_use().0.is_empty()
    );
}

#[test]
fn another_exercise_under_an_old_id_leaves_a_copy_of_the_answer() {
    let host = browser();
    let mut arcade = run(&host);
    solve(&drop_exercise(&mut arcade, &host, &with_id("a")), "True ? Move", &mut arcade);
    drop_exercise(&mut arcade, &host, &with_id("a").replace("Both", "TP2").replace("..#", ". #"));
    assert_eq!(own(&arcade)[0].1, "Mine(S){ * (S): True ? Move :(S) }\n// exercise: a");
}

#[test]
fn an_answer_has_one_tag_wherever_it_is_opened_and_whatever_was_typed_under_that() {
    for (lesson, under) in [("1-line", "// Merci"), ("2-corners", "// Merci"), ("2-corners", "")] {
        let host = browser();
        let mut arcade = run(&host);
        let id = Assignment::from(Lesson::named(lesson).unwrap()).document();
        host.give(Purpose::Answer(id), "a.gal", format!("{BOT}\n// exercise: 1-line\n{under}"));
        hear(&mut arcade);
        arcade.save_as(id);
        let saved = exported(&host);
        let tags = Vec::from_iter(saved.lines().filter_map(popwizz_course::tagged_id));
        assert_eq!(tags, [lesson]);
        assert!(saved.contains(BOT) && saved.contains(under), "{saved}");
    }
}

#[test]
fn a_saved_answer_opens_back_into_its_lesson_on_another_computer_too() {
    for host in [MemoryHost::default(), browser()] {
        let (mut arcade, lesson) = (run(&host), Assignment::from(Lesson::named("1-line").unwrap()));
        let text = "// exercise: 3\nMine(S){ * (S): True ? Move :(S) }";
        arcade.documents[lesson.document()].replace(text);
        arcade.save_as(lesson.document());
        let saved = exported(&host);
        assert_eq!(saved, format!("{text}\n// exercise: 1-line\n"));

        let other = browser();
        let mut there = run(&other);
        there.documents[lesson.document()].replace("// begun here");
        let opened = drop_exercise(&mut there, &other, &saved.replace('\n', "\r\n"));
        assert_eq!(
            (opened.lesson, there.documents[opened.document()].text()),
            (lesson.lesson, text)
        );
        assert_eq!(own(&there)[0].1, "// begun here\n// exercise: 1-line");
    }
}

#[test]
fn any_file_can_be_opened_as_an_answer_and_is_not_then_written_over() {
    let host = MemoryHost::default();
    let (mut arcade, id) =
        (run(&host), Assignment::from(Lesson::named("1-line").unwrap()).document());
    arcade.save_as(id);
    hear(&mut arcade);
    host.give(Purpose::Answer(id), "mine.gal", crate::BOT);
    assert!(matches!(hear(&mut arcade)[..], [Arrival::Exercise(_)]));
    assert_eq!((arcade.documents[id].text(), arcade.documents[id].path()), (crate::BOT, None));
}
