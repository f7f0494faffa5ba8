use popwizz_arcade::editor::{Grid, MapEditor, Project, Review};
use popwizz_arcade::{Arcade, MemoryHost, Purpose, Shelf, Studio, load};
use popwizz_course::{Effort, Exercise, ExerciseFile, Lesson};
use popwizz_gal::Job;
use popwizz_pacman::{MapFault, Pos, Role, builtin};

use crate::{BOT, browser, hear, open, run};

fn drawing(text: &str, is_world: bool) -> MapEditor {
    let mut editor = run(&MemoryHost::default()).editor;
    editor.add(None, Grid::new(text, is_world));
    editor
}

#[test]
fn a_mirrored_stroke_is_one_change_and_spares_pacman() {
    const MAZE: &str = "#######\n#....P#\n#.....#\n#######\n";
    let mut editor = drawing(MAZE, false);
    editor.mirrors = [true, false];
    editor.press(Pos::new(1, 2), '#');
    editor.drag(Pos::new(1, 2), Pos::new(1, 1), '#');
    let walled = "#######\n##...P#\n##...##\n#######\n";
    assert_eq!((&*editor.grid().text(), editor.fault()), (walled, None));
    editor.press(Pos::new(3, 1), '#');
    editor.drag(Pos::new(3, 1), Pos::new(3, 9), '#');
    assert_eq!(editor.fault(), Some((MapFault::UnreachablePacgum, Some(Pos::new(2, 1)))));
    (0..2).for_each(|_| editor.undo(false));
    assert_eq!((&*editor.grid().text(), editor.fault()), (MAZE, None));
    editor.undo(true);
    assert_eq!(editor.grid().text(), walled);
}

#[test]
fn pacman_moves_a_bot_turns_and_a_half_is_mirrored() {
    let mut editor = drawing("P#u..\n B...\n.....", true);
    [('P', 0, 2), ('B', 1, 1), ('B', 1, 1)]
        .into_iter()
        .for_each(|(brush, x, y)| editor.press(Pos::new(x, y), brush));
    editor.mirror(true);
    assert_eq!(editor.grid().text(), " #u# \n <.  \nP... \n");
}

#[test]
fn resizing_keeps_the_border_and_what_was_cut_on_the_way() {
    let mut editor = drawing("#####\n#P.o#\n#####", false);
    editor.resize((3, 3));
    assert_eq!(editor.fault(), Some((MapFault::NoPacgum, None)));
    editor.resize((6, 4));
    assert_eq!(editor.grid().text(), "######\n#P.o #\n# .  #\n######\n");
    editor.undo(false);
    assert_eq!(editor.grid().size(), (5, 3));
}

#[test]
fn a_file_opens_in_the_editor_and_is_saved_as_the_same_maze() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    for (_, text) in builtin::MAZES {
        host.give(Purpose::Draw, "mine.txt", text.replace('\n', "\r\n"));
        hear(&mut arcade);
        let saved = String::from_utf8(arcade.editor.file().file.bytes).unwrap();
        assert!(
            saved
                .lines()
                .take_while(|it| !it.starts_with("//"))
                .map(str::trim_end)
                .eq(text.lines().map(str::trim_end))
        );
        assert!(arcade.editor.fault().is_none() && !arcade.editor.is_cropped());
    }
    assert!(arcade.setup().is_ranked() && arcade.editor.drawings().len() == 4);
}

#[test]
fn the_form_makes_an_exercise_with_the_solutions_medals() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let id = open(
        &mut arcade,
        &host,
        Purpose::Edit,
        "s.gal",
        "S(A){ * (A): Cell(d, P) ? Move(d) :(A) }",
    );
    let editor = &mut arcade.editor;
    editor.add(None, MapEditor::blank(false));
    editor.add(Some("back \"'''"), Grid::new("P\n..B", true));
    (editor.drawing_mut().test.hidden, editor.drawing_mut().test.within) = (true, Some(99));
    let Project { file, solution, has_medals, .. } = editor.project_mut();
    (file.title, file.forbid) = ("Été\\".into(), vec!["Closest, ;".into()]);
    (file.hints, *solution, *has_medals) = (["a", "", "b"].map(Into::into).into(), Some(id), true);
    arcade.keep();

    let (mut later, mut review) = (run(&host), Review::default());
    review.follow(&mut later.editor, &later.core);
    assert!(!review.is_ready());
    while review.advance() {}
    let file = review.file(false, &later.editor).unwrap().file;
    let exercise = load::exercise(&file.path, str::from_utf8(&file.bytes).unwrap()).unwrap();
    assert_eq!(
        (&*file.path, exercise.title.get("en"), exercise.hints.len()),
        ("été.toml", "Été\\", 2)
    );
    assert_eq!(Vec::from_iter(exercise.tests.iter().map(|test| test.is_hidden)), [false, true]);
    assert_eq!(
        (exercise.par, exercise.forbid.len()),
        (Effort { transitions: Some(1), ticks: Some(28) }, 2)
    );
}

/// The file that "Save the exercise…" gives.
fn saved(arcade: &mut Arcade) -> Exercise {
    let mut review = Review::default();
    review.follow(&mut arcade.editor, &arcade.core);
    let file = review.file(false, &arcade.editor).unwrap().file;
    Exercise::read(str::from_utf8(&file.bytes).unwrap()).unwrap()
}

#[test]
fn drawings_of_version_1_keep_their_goals_their_starter_and_the_id_that_students_have() {
    let host = MemoryHost::default();
    let draft =
        r#"{"role": "bot", "text": "// s", "on_disk": false, "crlf": false, "offered": false}"#;
    host.put(Shelf::Drafts, &format!(r#"{{"version": 2, "documents": {{"s.gal": {draft}}}}}"#));
    host.put(
        Shelf::Drawings,
        r#"{"version": 1, "shown": 7,
            "form": {"title": "T", "hints": "a\nb", "forbid": "Pop, Wizz", "solution": null, "starter": "s.gal"},
            "drawings": [{"name": "a", "sheet": {"is_world": true, "rows": ["PB.", "", "u"]},
                "goals": {"points": 3, "all_pacgums": true, "within": null, "score": 10}}]}"#,
    );
    let handed_out = Exercise::read("title = 'T'\nstarter = '// s'\nhidden_tests = 1").unwrap();
    for title in ["T", "T, mended", "T, again"] {
        let mut arcade = run(&host);
        arcade.editor.project_mut().file.title = title.into();
        let starter = arcade.documents.named("s.gal").unwrap();
        arcade.documents[starter].edit(&format!("// {title}"));
        let exercise = saved(&mut arcade);
        assert_eq!((exercise.id(), &exercise.starter), (handed_out.id(), &format!("// {title}")));
        assert_eq!(
            (exercise.tests[0].points, exercise.hints.len(), exercise.forbid.len()),
            (3.0, 2, 2)
        );
        assert_eq!(
            (&*arcade.editor.grid().text(), arcade.editor.projects().0.len()),
            ("PB.\n   \nu  \n", 1)
        );
        arcade.keep();
    }
}

#[test]
fn drawings_of_version_2_and_those_of_two_windows() {
    let host = MemoryHost::default();
    host.put(
        Shelf::Drawings,
        r#"{"version": 2, "latest": "00000000000000aa", "projects": [{"id": "00000000000000aa",
            "drawings": [{"id": "00000000000000bb", "grid": {"is_world": true, "rows": ["PB."]}, "test": {"all_pacgums": true}}],
            "undrawn": [[0, {"max_states": 2}]], "file": {"id": "x", "title": {"en": "T", "fr": "F"}, "role": "bot"},
            "has_role": true, "solution": null, "starter": null, "has_medals": false}]}"#,
    );
    let [mut first, mut second] = [(); 2].map(|()| run(&host));
    let exercise = saved(&mut first);
    assert_eq!((exercise.id(), exercise.title.get("fr"), exercise.tests.len()), ("x", "F", 2));
    for (arcade, brush) in [(&mut first, '#'), (&mut second, '.')] {
        arcade.editor.press(Pos::new(1, 1), brush);
        arcade.keep();
    }
    let mut later = run(&host);
    let signs = [0, 1].map(|place| {
        later.editor.switch(place);
        later.editor.grid().text()
    });
    assert_eq!(signs, ["PB.\n . \n   \n", "PB.\n # \n   \n"]);
}

#[test]
fn every_lesson_opens_in_the_editor_once_and_is_saved_as_it_was() {
    let host = browser();
    let mut arcade = run(&host);
    for (count, lesson) in (2..).zip(Lesson::all()) {
        let file = ExerciseFile { id: Some("mine".into()), ..lesson.exercise().file().clone() };
        for _ in 0..2 {
            host.give(Purpose::Draw, "l.toml", file.to_toml());
            hear(&mut arcade);
        }
        arcade.keep();
        assert_eq!(arcade.editor.projects().0.len(), count, "{}", lesson.name);
        assert_eq!(saved(&mut run(&host)).file(), &file, "{}", lesson.name);
    }
}

#[test]
fn each_new_exercise_has_an_id_of_its_own_which_no_title_changes() {
    let mut arcade = run(&browser());
    let mut id_as = |title: &str, start: Option<bool>| {
        start.inspect(|&is_copy| arcade.editor.start_project(is_copy));
        arcade.editor.project_mut().file.title = title.into();
        saved(&mut arcade).id().to_owned()
    };
    let ids = [
        id_as("TP", None),
        id_as("TP1", None),
        id_as("TP1", Some(true)),
        id_as("TP1", Some(false)),
    ];
    assert!(ids[0] == ids[1] && ids[1] != ids[2] && ids[2] != ids[3] && ids[1] != ids[3]);
}

#[test]
fn the_solution_outlasts_save_as_and_a_closed_starter_is_not_taken_for_its_namesake() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    let mut studio = Studio::open(&mut arcade);
    let [solution, starter] = ["Solution", "Starter"].map(|name| {
        studio.create(Role::Bot, &mut arcade);
        arcade.documents[studio.document()].replace(&BOT.replace("Mine", name));
        studio.document()
    });
    let project = arcade.editor.project_mut();
    (project.file.title, project.solution, project.starter) =
        ("T".into(), Some(solution), Some(starter));
    arcade.save_as(solution);
    hear(&mut arcade);
    arcade.keep();
    studio.close_document(&mut arcade);
    studio.create(Role::Bot, &mut arcade);
    arcade.documents[studio.document()].replace(&BOT.replace("Mine", "Secret"));
    arcade.documents[solution].replace(&BOT.replace("Mine", "Better"));
    arcade.keep();
    let exercise = saved(&mut run(&host));
    assert!(exercise.starter.starts_with("Starter"));
    assert_eq!(exercise.solution.unwrap().script().name(), "Better");
}

#[test]
fn a_starter_whose_file_holds_a_solution_is_not_handed_out() {
    let (waits, solves) = ("W(A){ * (A): True ? Wait :(A) }", "S(A){ * (A): True ? Move(E) :(A) }");
    let both = format!("{waits}\n{solves}");
    for (starter, is_safe) in [(waits, true), (solves, false), (&both, false)] {
        let host = MemoryHost::default();
        let (mut arcade, mut review) = (run(&host), Review::default());
        let id = open(&mut arcade, &host, Purpose::Edit, "start.gal", starter);
        arcade.editor = drawing("P####\n#B..#", true);
        let project = arcade.editor.project_mut();
        (project.file.title, project.starter) = ("T".into(), Some(id));
        review.follow(&mut arcade.editor, &arcade.core);
        assert!(!review.can_hand_out());
        while review.advance() {}
        assert_eq!((review.is_ready(), review.can_hand_out()), (true, is_safe), "{starter}");
    }
}

#[test]
fn an_opened_handout_is_not_saved_under_the_name_of_the_teachers_copy() {
    let host = MemoryHost::default();
    let (mut arcade, mut review) = (run(&host), Review::default());
    let handout = "title = 'TP1'\nhidden_tests = 1\n[[test]]\nmax_states = 1\n";
    host.give(Purpose::Draw, "tp1-handout.toml", handout);
    hear(&mut arcade);
    review.follow(&mut arcade.editor, &arcade.core);
    assert_eq!(review.file(false, &arcade.editor).unwrap().file.path, "tp1-handout.toml");
}

#[test]
fn undoing_a_new_drawing_leaves_the_others_their_goals() {
    let mut editor = drawing("PB.", true);
    editor.add(None, MapEditor::blank(true));
    editor.show(0);
    editor.drawing_mut().test.max_states = Some(3);
    editor.undo(false);
    assert_eq!((editor.drawings().len(), editor.drawings()[0].test.max_states), (2, Some(3)));
}

#[test]
fn a_saved_world_with_no_hole_is_a_world_and_a_foreign_one_can_be_made_so() {
    let host = browser();
    let mut arcade = run(&host);
    host.give(Purpose::Draw, "w.txt", "#####\n#P..#\n#####");
    hear(&mut arcade);
    assert!(!arcade.editor.grid().is_world);
    arcade.editor.switch_kind();
    let saved = arcade.editor.file().file.bytes;
    host.give(Purpose::Draw, "renamed.txt", &saved);
    host.give(Purpose::Any, "renamed.txt", String::from_utf8(saved).unwrap().replace('\n', "\r\n"));
    hear(&mut arcade);
    assert_eq!((arcade.editor.drawings().len(), arcade.setup().world.unwrap().size()), (2, (5, 3)));
}
