//! What a failure says of its game.

use std::sync::Arc;

use popwizz_course::{Exercise, Habit, Lesson, Mischance, Story, Trace};
use popwizz_pacman::{ActorId, Pos};

use crate::mark;

fn exercise(head: &str, test: &str) -> Arc<Exercise> {
    Arc::new(Exercise::read(&format!("title = 'T'\n{head}\n[[test]]\n{test}")).unwrap())
}

/// Its first transition is on line 2.
fn told(exercise: &Arc<Exercise>, transitions: &[&str]) -> (Story, Trace) {
    let marking = mark(exercise, &format!("A(S){{ * (S):\n{} }}", transitions.join("\n")));
    let failure = marking.verdicts()[0].as_ref().unwrap_err();
    let trace = Trace::of(failure, &exercise.tests[0], exercise.role, marking.answer());
    (failure.story.clone().unwrap(), trace.unwrap())
}

#[test]
fn each_way_to_leave_pacgums_has_its_cell_its_tick_and_its_lines_however_short_the_clock() {
    let walk = "Cell(F, V) ? Move :(S)";
    for clock in [80, 3600] {
        let test = format!(
            "world = \"P\\n#####\\n#B. #.\\n#u###\"\nall_pacgums = true\nrules.bonus_time = {clock}"
        );
        let exercise = exercise("", &test);
        for (transitions, mischance, x, tick) in [
            (&[walk][..], Mischance::NoTrueCondition, 3, 36),
            (&["True ? Move :(S)"], Mischance::Fails("Move".into()), 3, 36),
            (
                &[walk, "True ? Turn(L) ; Turn(R) :(T) * (T): True ? Turn(B) ; Turn(B) :(S)"],
                Mischance::Stands(vec![3]),
                3,
                36,
            ),
            (&["True ? Wait :(S)"], Mischance::Stands(vec![2]), 1, 0),
            (&["True ? Move(R) :(S)"], Mischance::Falls(true), 1, 0),
            (&[walk, "True ? Wait :()"], Mischance::Ends, 3, 36),
            (&[walk, "True ? Explode :(S)"], Mischance::Explodes("Explode".into()), 3, 36),
            (&["True ? Wait ; Move(R) :(S)"], Mischance::Falls(true), 1, 0),
            (
                &["True ? Move :(T)", "* (T): True ? Move(B) :(T)"],
                Mischance::Circles(vec![3]),
                2,
                18,
            ),
        ] {
            let (story, trace) = told(&exercise, transitions);
            let (moment, found) = story.crux.unwrap();
            assert_eq!(
                (found, moment.at, moment.tick),
                (mischance, Pos::new(x, 2), tick),
                "{clock}"
            );
            assert_eq!((trace.mark, trace.paths[0][0]), (Some(moment.at), Pos::new(1, 2)));
        }
    }
}

#[test]
fn a_story_has_the_states_the_ground_the_pacgum_that_is_missed_and_the_lines_that_never_fire() {
    let world = exercise("", "world = \"P\\n B  .\\n  .\"\nall_pacgums = true");
    let lines = ["True ? Move :(T)", "Cell(R, P) ? Move(R) :(S)", "* (T): True ? Move :(T)"];
    let (story, trace) = told(&world, &lines);
    assert_eq!(story.states, [Some(("S".into(), None)), Some(("T".into(), Some(2)))]);
    let (missed, side) = story.missed.unwrap();
    assert_eq!(
        (missed.at, missed.line, missed.around, side),
        (Pos::new(2, 1), Some(4), [' ', ' ', '.', ' '], 2)
    );
    assert_eq!((story.crux.unwrap().1, story.unfired), (Mischance::Strays(vec![4]), vec![3]));
    assert_eq!(trace.pacmen, [Pos::new(0, 0)]);
    let (story, _) = told(&world, &["True ? Move :(T) * (T): True ? Move :(S)"]);
    assert_eq!((story.states.len(), &story.states[8]), (10, &None));
}

#[test]
fn a_low_score_says_where_the_time_went() {
    let habit = |head: &str, transitions: &[&str]| {
        let (story, _) =
            told(&exercise(head, "score = 100000\nseeds = '0..2'\nwithin = 900"), transitions);
        assert!(story.has_others && story.habits[0].1 > 50, "{story:?}");
        story.habits[0].0.clone()
    };
    assert_eq!(
        habit("", &["Key(a) ? Move :(S)", "True ? Rest :(S)"]),
        Habit::Acts(3, "Rest".into())
    );
    assert_eq!(habit("", &["True ? Pop :(S)"]), Habit::Fails(2, "Pop".into()));
    assert_eq!(habit("", &["True ? :(T)"]), Habit::NoTrueCondition("T".into()));
    assert_eq!(habit("role = 'ghosts'", &["True ? Wait :()"]), Habit::Ended(2));
    let marsh = exercise("", "land = 'marsh'\nscore = 100000\nseeds = '0..1'");
    assert_eq!(told(&marsh, &["True ? Move :(S)"]).0.habits[0].0, Habit::InHole(2));
}

#[test]
fn the_story_and_the_picture_follow_the_bot_that_falls() {
    let (story, trace) =
        told(&exercise("", "world = \"PB  #\\n B u\"\nno_falls = true"), &["True ? Move :(S)"]);
    assert_eq!((story.who, trace.mark), (ActorId::bot(2), Some(Pos::new(3, 1))));
    assert_eq!(trace.paths, [[1, 2, 3].map(|x| Pos::new(x, 1))]);
}

#[test]
fn every_starter_that_fails_a_game_is_told_why_with_a_path_that_has_no_gap() {
    for lesson in Lesson::all() {
        let exercise = lesson.exercise();
        let marking = mark(exercise, &exercise.starter);
        for (verdict, test) in marking.verdicts().iter().zip(&exercise.tests) {
            let Some(failure) = verdict.as_ref().err().filter(|it| it.game.is_some()) else {
                continue;
            };
            let trace = Trace::of(failure, test, exercise.role, marking.answer()).unwrap();
            let sides = [trace.rows[0].len(), trace.rows.len()].map(|side| side as u32 - 1);
            for step in trace.paths.iter().flat_map(|path| path.windows(2)) {
                let length = step[0].distance(step[1]);
                assert!(length <= 2 || sides.contains(&length), "{}: {step:?}", lesson.name);
            }
            assert!(trace.shows_start(), "{}", lesson.name);
            let is_told = |it: &Story| it.mark.is_some() || !it.habits.is_empty();
            assert!(
                failure.word().is_some() || is_told(failure.story.as_ref().unwrap()),
                "{failure:?}"
            );
        }
    }
}

#[test]
fn a_dead_end_is_traced_back_to_its_fork() {
    let exercise = Lesson::named("odd-or-even").unwrap().exercise();
    let (story, _) = told(exercise, &["Cell(F, V) ? Move :(S)", "True ? Move(L) :(S)"]);
    let (fork, side) = story.fork.unwrap();
    assert_eq!((fork.at, fork.line, side), (Pos::new(21, 8), Some(3), 1));
    let exercise = Lesson::named("there-and-back").unwrap().exercise();
    assert_eq!(told(exercise, &["Cell(F, V) ? Move :(S)"]).0.fork, None);
}

#[test]
fn only_a_bot_that_is_still_taking_pacgums_is_short_of_time() {
    let world = exercise("", "world = 'PB......'\nall_pacgums = true\nrules.bonus_time = 150");
    let (story, _) = told(&world, &["True ? Move ; Wait :(S)"]);
    assert_eq!((story.crux.unwrap().1, story.habits.len()), (Mischance::Slow, 1));
}
