use popwizz_arcade::{Arcade, Assignment, Cause, File, MemoryHost, News, Notice, Purpose, Shelf};
use popwizz_course::Lesson;
use popwizz_course::class::{Folder, SavedWork, WorkError};
use popwizz_pacman::{Pos, Role};

use crate::assignments::{drop_exercise, solve, with_id};
use crate::courses::drop_course;
use crate::{BOT, browser, hear, open, own, run};

const RIGHT: &str = "Cell(F, V) ? Move";

fn lesson(name: &str) -> Assignment {
    Lesson::named(name).unwrap().into()
}

fn text<'a>(assignment: &Assignment, arcade: &'a Arcade) -> &'a str {
    arcade.documents[assignment.document()].text()
}

/// Opens a zip, and gives how many files it has brought.
fn merge(zip: &File, arcade: &mut Arcade) -> usize {
    arcade.hear(News::Opened(Purpose::Any, zip.clone()));
    let last = arcade.notices.iter().next_back();
    let Some(&Notice::WorkOpened(_, count, _)) = last else { panic!("{last:?}") };
    count
}

fn files(zip: &File) -> Vec<(Folder, String)> {
    SavedWork::read(zip.bytes.clone()).unwrap().files.into_iter().map(|it| (it.0, it.1)).collect()
}

#[test]
fn everything_travels_and_a_second_opening_changes_nothing() {
    let host = MemoryHost::default();
    let mut home = run(&host);
    let course = drop_course(&mut home, &host, "title = 'T'\nexercises = ['1-line', 'two.toml']");
    let all = home.exercises.of_entries(&course.entries);
    all.iter().for_each(|it| solve(it, RIGHT, &mut home));
    open(
        &mut home,
        &host,
        Purpose::Cast(Role::Ghost),
        "a/bot.gal",
        &BOT.replace("Mine", "RedGhost"),
    );
    open(&mut home, &host, Purpose::Edit, "b/bot.gal", "Broken(");
    home.editor.press(Pos::new(2, 2), 'u');
    let (roster, builtin) = (home.documents.roster(), home.documents.builtin().next().unwrap().0);
    home.documents[roster].replace("Zoé 10 5 1\n");
    let edited = format!("// mine\n{}", home.documents[builtin].text());
    home.documents[builtin].replace(&edited);
    let zip = home.work();

    let elsewhere = browser();
    assert_eq!(merge(&zip, &mut run(&elsewhere)), 9);
    let mut school = run(&elsewhere);
    for assignment in &all {
        assert_eq!(text(assignment, &school), text(assignment, &home));
        assert_eq!(assignment.progress(&school), assignment.progress(&home));
    }
    let roles = |it: &Arcade| {
        let mut all =
            Vec::from_iter(it.documents.own().map(|it| (it.1.text().to_owned(), it.1.role())));
        all.sort_by(|a, b| a.0.cmp(&b.0));
        all
    };
    assert_eq!(roles(&school), roles(&home));
    assert_eq!(
        (school.documents[roster].text(), school.documents[builtin].text()),
        ("Zoé 10 5 1\n", &*edited)
    );
    assert_eq!(
        (school.editor.projects().0, school.exercises.courses().len()),
        (home.editor.projects().0, 1)
    );
    assert_eq!(school.work_count(), (7, 0));
    assert_eq!([merge(&zip, &mut school), merge(&school.work(), &mut home)], [0, 0]);
}

#[test]
fn of_two_answers_the_better_is_in_use_and_the_other_is_kept_with_its_tag() {
    let [mut home, mut school] = [(); 2].map(|()| run(&browser()));
    let line = lesson("1-line");
    solve(&line, "True ? Move", &mut home);
    solve(&line, "True ? Turn", &mut school);
    let (good, bad) = (text(&line, &home).to_owned(), text(&line, &school).to_owned());
    let [from_home, from_school] = [&home, &school].map(Arcade::work);
    for (zip, arcade) in [(&from_home, &mut school), (&from_school, &mut home)] {
        assert_eq!([merge(zip, arcade), merge(zip, arcade)], [1, 0]);
        assert_eq!((text(&line, arcade), line.is_solved(arcade)), (&*good, true));
        assert_eq!(own(arcade), [("1-line-2.gal", &*format!("{bad}\n// exercise: 1-line"))]);
    }
    assert_eq!(merge(&home.work(), &mut school), 0);
}

#[test]
fn no_text_is_lost_in_any_order_of_edits_and_merges() {
    for seed in 0..8 {
        let (mut dice, hosts) =
            (fastrand::Rng::with_seed(seed), [browser(), MemoryHost::default()]);
        let mut arcades = hosts.each_ref().map(run);
        let mut zips = vec![arcades[0].work()];
        let texts =
            |it: &Arcade| Vec::from_iter(it.documents.iter().map(|it| it.1.text().to_owned()));
        for step in 0..25 {
            let side = dice.usize(..2);
            let (arcade, new) = (&mut arcades[side], format!("{BOT}// {seed} {step}."));
            let ids = arcade.documents.own().map(|it| it.0).chain([lesson("1-line").document()]);
            let id = dice.choice(Vec::from_iter(ids)).unwrap();
            match dice.u8(..5) {
                0 => {
                    _ = open(arcade, &hosts[side], Purpose::Edit, &format!("{step}/bot.gal"), &new)
                }
                1 | 2 => arcade.documents[id].replace(&new),
                3 => zips.push(arcade.work()),
                _ => {
                    let (before, zip) = (texts(arcade), dice.choice(&zips).unwrap());
                    merge(zip, arcade);
                    let mut alone = run(&browser());
                    merge(zip, &mut alone);
                    *arcade = run(&hosts[side]);
                    let after = texts(arcade);
                    for old in before.iter().chain(&texts(&alone)).filter(|it| it.starts_with(BOT))
                    {
                        assert!(after.iter().any(|it| it.starts_with(old)), "{seed} {step}: {old}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_solved_lesson_keeps_its_answer_in_the_zip_after_a_fresh_start() {
    let (mut arcade, line) = (run(&browser()), lesson("1-line"));
    solve(&line, "True ? Move", &mut arcade);
    assert_eq!(files(&arcade.work()), [(Folder::Lessons, "1-line.gal".into())]);
    let solved = text(&line, &arcade).to_owned();
    for later in [format!("{BOT}{solved}"), format!("{BOT}/* {solved} */")] {
        arcade.documents[line.document()].replace(&later);
        assert_eq!(files(&arcade.work())[1].0, Folder::Best);
    }
    arcade.documents.go_back(line.document());
    let mut elsewhere = run(&browser());
    merge(&arcade.work(), &mut elsewhere);
    let mut without_a_summary = SavedWork::read(arcade.work().bytes).unwrap();
    without_a_summary.summary.clear();
    let mut third = run(&browser());
    merge(&File { path: "w.zip".into(), bytes: without_a_summary.to_bytes() }, &mut third);
    assert!(own(&third)[0].1.starts_with(&solved) && own(&elsewhere).is_empty());
    let best = SavedWork::read(elsewhere.work().bytes).unwrap().files.remove(0);
    assert_eq!(
        (best.0, &*best.2),
        (Folder::Best, &b"Mine(S){ * (S): True ? Move :(S) }\n// exercise: 1-line\n"[..])
    );
}

#[test]
fn the_best_answer_goes_by_its_mark_and_outlasts_new_tests_and_a_merge() {
    // The starter passes the test of falls, which by itself earns nothing.
    let (first, host) = (with_id("one"), browser());
    let second = first.replace("#B..#", "#B.#");
    let (mut arcade, mut elsewhere) = (run(&host), run(&browser()));
    let exercise = drop_exercise(&mut arcade, &host, &first);
    for transition in ["True ? Wait", "True ? Move", "True ? Wait"] {
        solve(&exercise, transition, &mut arcade);
    }
    let zip = arcade.work();
    let exercise = drop_exercise(&mut arcade, &host, &second);
    solve(&exercise, "True ? Turn", &mut arcade);
    elsewhere.exercises.take(&exercise.exercise, &mut elsewhere.core);
    solve(&exercise, "True ? Turn", &mut elsewhere);
    merge(&zip, &mut elsewhere);
    for arcade in [&arcade, &elsewhere] {
        assert_eq!(exercise.best_answer(arcade), Some("Mine(S){ * (S): True ? Move :(S) }"));
        assert!(files(&arcade.work()).iter().any(|file| file.0 == Folder::Best));
    }
}

#[test]
fn the_zip_has_what_another_tab_has_done() {
    let (host, line) = (browser(), lesson("1-line"));
    let (mut first, mut second, mut elsewhere) = (run(&host), run(&host), run(&browser()));
    solve(&line, "True ? Move", &mut second);
    second.keep();
    first.save_work();
    merge(&host.memory().exported[0], &mut elsewhere);
    assert!(line.is_solved(&elsewhere) && text(&line, &elsewhere) == text(&line, &second));
}

#[test]
fn an_exercise_keeps_its_version_and_its_own_progress_and_is_not_the_lesson_of_its_id() {
    let [(mut home, at_home), (mut school, at_school)] =
        [browser(), browser()].map(|it| (run(&it), it));
    let old = drop_exercise(&mut home, &at_home, &with_id("1-line"));
    solve(&old, RIGHT, &mut home);
    solve(&lesson("1-line"), "True ? Move", &mut home);
    let new = drop_exercise(&mut school, &at_school, &with_id("1-line").replace("#B..#", "#.B.#"));
    merge(&home.work(), &mut school);
    assert_eq!(school.exercises.all()[0].exercise.file(), new.exercise.file());
    assert_eq!((new.progress(&school).passed, text(&new, &school)), (0, text(&old, &home)));
    assert!(text(&lesson("1-line"), &school).contains("True"));
}

#[test]
fn a_bad_zip_says_why_and_gives_the_files_that_it_can() {
    let mut home = run(&browser());
    solve(&lesson("1-line"), "True ? Move", &mut home);
    let (sound, host) = (home.work().bytes, browser());
    let with = |summary: &str| SavedWork {
        summary: summary.into(),
        ..SavedWork::read(sound.clone()).unwrap()
    };
    let mut arcade = run(&host);
    let mut cause = |bytes: &[u8]| {
        host.give(Purpose::Work, "work", bytes);
        assert!(hear(&mut arcade).is_empty() && arcade.work_count() == (0, 0));
        let Some(Notice::Failed(fault)) = arcade.notices.iter().next_back() else { panic!() };
        (*fault.cause).clone()
    };
    assert!(matches!(cause(&sound[..sound.len() / 2]), Cause::Work(WorkError::Damaged)));
    assert!(matches!(cause(&with("{\"version\": 2}").to_bytes()), Cause::Newer));
    let summary_lost = File { path: "work.zip".into(), bytes: with("{").to_bytes() };
    assert_eq!(merge(&summary_lost, &mut arcade), 1);
    assert!(
        arcade
            .notices
            .iter()
            .any(|it| matches!(it, Notice::Failed(fault) if fault.path == "work.zip"))
    );
}

#[test]
fn saved_work_of_version_1() {
    let mut arcade = run(&browser());
    let zip = File { path: "work.zip".into(), bytes: include_bytes!("../work-1.zip").into() };
    assert_eq!(merge(&zip, &mut arcade), 9);
    assert!(lesson("1-line").is_solved(&arcade) && arcade.exercises.all()[0].is_solved(&arcade));
    assert_eq!((own(&arcade).len(), arcade.exercises.courses().len()), (2, 1));
    assert!(arcade.editor.grid().text().contains('u'));
}

#[test]
fn a_browser_asks_for_lasting_storage_and_offers_the_zip_when_there_is_much_to_lose() {
    let is_offered = |arcade: &mut Arcade| {
        arcade.notices.clear();
        arcade.offer_work();
        arcade.notices.iter().any(|it| matches!(it, Notice::MuchToLose(5)))
    };
    for (host, is_a_page) in [(browser(), true), (MemoryHost::default(), false)] {
        let mut arcade = run(&host);
        arcade.keep();
        assert_eq!(host.memory().asked_to_last, 0);
        for lesson in Lesson::all().take(5) {
            assert!(!is_offered(&mut arcade));
            arcade.documents[Assignment::from(lesson).document()].replace(BOT);
            arcade.keep();
        }
        assert_eq!(host.memory().asked_to_last, u32::from(is_a_page));
        assert_eq!([(); 2].map(|()| is_offered(&mut arcade)), [is_a_page, false]);
        assert_eq!(is_offered(&mut run(&host)), is_a_page);
        arcade.save_work();
        hear(&mut arcade);
        assert!(!is_offered(&mut arcade) && !is_offered(&mut run(&host)));
    }
}

#[test]
fn a_reload_forgets_nothing_that_was_opened_and_a_new_visit_has_the_usual_game() {
    let (host, team) = (browser(), include_str!("../../assets/team.gal"));
    let mut arcade = run(&host);
    for (purpose, name, text) in [
        (Purpose::Maze, "maze.txt", "#####\n#P.G#\n#####"),
        (Purpose::World, "world.txt", "PB.u"),
        (Purpose::Rules, "rules.toml", "bonus_time = 77"),
        (Purpose::Genes, "genes.gal", popwizz_pacman::builtin::GENES.1),
        (Purpose::Cast(Role::Player), "player.gal", BOT),
        (Purpose::Cast(Role::Bot), "long.gal", &format!("{BOT}{}", "// long\n".repeat(40_000))),
        (Purpose::Teams, "ann.gal", team),
    ] {
        host.give(purpose, name, text);
    }
    hear(&mut arcade);
    arcade.keep();
    let later = run(&host);
    let in_use = vec!["genes.gal", "long.gal", "maze.txt", "player.gal", "world.txt"];
    assert_eq!((later.files_in_use(), later.lineup().base.rules.bonus_time), ((in_use, true), 77));
    let mut texts = [own(&later), own(&arcade)];
    texts.iter_mut().for_each(|it| it.sort_unstable());
    assert!(texts[0] == texts[1]);
    assert_eq!(later.teams.all(&later)[0].team.name, arcade.teams.all(&arcade)[0].team.name);
    host.memory().shelves.remove(&Shelf::Visit);
    assert_eq!(run(&host).files_in_use(), (vec![], false));
}
