use std::sync::Arc;

use popwizz_arcade::{Arcade, Arrival, Exercises, Link, MemoryHost, News, Next, Purpose, Shelf};
use popwizz_course::Course;

use crate::assignments::{solve, with_id};
use crate::{browser, hear, run};

const COURSE: &str = "title = 'Term'\nexercises = ['1-line', { file = 'w/one.toml', weight = 3 }]";

/// From a folder that has its files.
pub fn drop_course(arcade: &mut Arcade, host: &MemoryHost, text: &str) -> Arc<Course> {
    host.create("term/w/one.toml", with_id("one"));
    host.create("term/two.toml", with_id("two"));
    host.give(Purpose::Any, "term/course.toml", text);
    let Some(Arrival::Course(course)) = hear(arcade).pop() else { panic!("{text}") };
    course
}

#[test]
fn a_course_is_listed_with_its_progress_and_none_of_its_secrets() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let course = drop_course(&mut arcade, &host, COURSE);
    let all = arcade.exercises.of_entries(&course.entries);
    solve(&all[1], "Cell(F, V) ? Move", &mut arcade);
    arcade.keep();
    assert!(!host.shelf(Shelf::Exercises).contains("Cell") && arcade.exercises.loose().is_empty());

    let mut later = run(&host);
    let course = Arc::clone(&later.exercises.courses()[0]);
    let all = later.exercises.of_entries(&course.entries);
    assert_eq!(Exercises::share_done(&course, &all, &later), 0.75);
    assert!(matches!(later.exercises.after(&all[0]), Some(Next::Lesson(_))));
    later.exercises.followed = Some(course);
    assert_eq!([0, 1].map(|it| later.exercises.after(&all[it])), [Some(Next::Entry(1)), None]);
}

#[test]
fn next_weeks_version_replaces_it_in_every_window_and_a_namesake_does_not() {
    let host = MemoryHost::default();
    let (mut arcade, mut other) = (run(&host), run(&host));
    let first = drop_course(&mut arcade, &host, COURSE);
    solve(&arcade.exercises.of_entries(&first.entries)[1], "Cell(F, V) ? Move", &mut arcade);
    arcade.keep();
    drop_course(&mut other, &host, &COURSE.replace("}]", "}, 'two.toml']"));
    let namesake = drop_course(&mut other, &host, "title = 'Term'\nexercises = ['drill-7']");
    arcade.restore();
    let sizes =
        |it: &Arcade| Vec::from_iter(it.exercises.courses().iter().map(|it| it.entries.len()));
    assert_eq!(sizes(&arcade), [1, 3]);
    let drill = &arcade.exercises.of_entries(&namesake.entries)[0];
    assert!(arcade.documents.get(drill.document()).is_some());
    let all = arcade.exercises.of_entries(&arcade.exercises.courses()[1].entries);
    assert_eq!(Vec::from_iter(all.iter().map(|it| it.is_solved(&arcade))), [false, true, false]);

    assert_eq!(drop_course(&mut arcade, &host, COURSE).entries.len(), 3);
    arcade.exercises.forget(&first, &mut arcade.core);
    let later = run(&host);
    assert_eq!((sizes(&later), later.exercises.loose().len()), (vec![1], 2));
}

#[test]
fn a_link_holds_the_handouts_and_reads_no_file() {
    let host = MemoryHost::default();
    let course = drop_course(&mut run(&host), &host, COURSE);
    let secret = format!("title = 'T'\n[[exercises]]\nfile = 'a'\ntext = '''{}'''", with_id("a"));
    for text in [course.handout(), secret] {
        let address = Link::new(Purpose::Edit, "course.gal", text).address("").unwrap();
        let link = Link::read(&address).unwrap();
        assert!(!String::from_utf8_lossy(&link.file.bytes).contains("Cell"));
        assert!(matches!(run(&browser()).hear(News::Linked(link)), Some(Arrival::Course(_))));
    }
    let naming_a_file = Link::new(Purpose::Course, "c.toml", COURSE.replace("w/", "term/w/"));
    assert!(naming_a_file.address("").is_err());
    assert!(run(&host).hear(News::Linked(naming_a_file)).is_none());
}

#[test]
fn exercises_of_version_2() {
    let host = MemoryHost::default();
    let course = r#"version = 1\ntitle = \"Été\"\nout_of = 20\n\n[[exercises]]\nfile = \"1-line\"\nweight = 2\n"#;
    host.put(
        Shelf::Exercises,
        &format!(r#"{{"version": 2, "exercises": [], "courses": ["{course}"]}}"#),
    );
    assert_eq!(run(&host).exercises.courses()[0].entries[0].weight, 2.0);
}
