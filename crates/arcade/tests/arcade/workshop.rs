use popwizz_arcade::workshop::{Review, Sheet, Workshop};
use popwizz_arcade::{Arcade, MemoryHost, Purpose, Shelf, load};
use popwizz_course::Effort;
use popwizz_pacman::{PlanFault, Pos, builtin};

use crate::{open, run};

fn drawing(text: &str, is_world: bool) -> Workshop {
    let mut workshop = Workshop::default();
    workshop.add(None, Sheet::new(text, is_world));
    workshop
}

#[test]
fn a_mirrored_stroke_is_one_change_and_spares_pacman() {
    const MAZE: &str = "#######\n#....P#\n#.....#\n#######\n";
    let mut workshop = drawing(MAZE, false);
    workshop.mirrors = [true, false];
    workshop.press(Pos::new(1, 2), '#');
    workshop.drag(Pos::new(1, 2), Pos::new(1, 1), '#');
    let walled = "#######\n##...P#\n##...##\n#######\n";
    assert_eq!((&*workshop.sheet().text(), workshop.fault()), (walled, None));
    workshop.press(Pos::new(3, 1), '#');
    workshop.drag(Pos::new(3, 1), Pos::new(3, 9), '#');
    assert_eq!(workshop.fault(), Some((PlanFault::UnreachablePacgum, Some(Pos::new(2, 1)))));
    (0..2).for_each(|_| workshop.undo(false));
    assert_eq!((&*workshop.sheet().text(), workshop.fault()), (MAZE, None));
    workshop.undo(true);
    assert_eq!(workshop.sheet().text(), walled);
}

#[test]
fn pacman_moves_a_bot_turns_and_a_half_is_mirrored() {
    let mut workshop = drawing("P#u..\n B...\n.....", true);
    [('P', 0, 2), ('B', 1, 1), ('B', 1, 1)]
        .into_iter()
        .for_each(|(brush, x, y)| workshop.press(Pos::new(x, y), brush));
    workshop.mirror(true);
    assert_eq!(workshop.sheet().text(), " #u# \n <.  \nP... \n");
}

#[test]
fn resizing_keeps_the_border_and_what_was_cut_on_the_way() {
    let mut workshop = drawing("#####\n#P.o#\n#####", false);
    workshop.resize((3, 3));
    assert_eq!(workshop.fault(), Some((PlanFault::NoPacgum, None)));
    workshop.resize((6, 4));
    assert_eq!(workshop.sheet().text(), "######\n#P.o #\n# .  #\n######\n");
    workshop.undo(false);
    assert_eq!(workshop.sheet().size(), (5, 3));
}

#[test]
fn a_file_opens_in_the_editor_and_is_saved_as_the_same_maze() {
    let host = MemoryHost::default();
    let mut arcade = run(&host);
    arcade.workshop.is_on_show = true;
    for (_, text) in builtin::MAZES {
        host.give(Purpose::Any, "mine.txt", text.replace('\n', "\r\n"));
        arcade.advance(0.0);
        let saved = String::from_utf8(arcade.workshop.file().file.bytes).unwrap();
        assert!(saved.lines().map(str::trim_end).eq(text.lines().map(str::trim_end)));
        assert!(arcade.workshop.fault().is_none() && !arcade.workshop.is_cropped());
    }
    assert!(arcade.setup().is_ranked() && arcade.workshop.drawings().len() == 4);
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
    let Arcade { workshop, documents, .. } = &mut arcade;
    workshop.add(None, Workshop::blank(false));
    workshop.add(Some("back \"'''"), Sheet::new("P\n..B", true));
    (workshop.drawing_mut().goals.hidden, workshop.drawing_mut().goals.within) = (true, Some(99));
    let form = workshop.form_mut();
    (form.title, form.hints, form.forbid) = ("Été\\".into(), "a\n\nb".into(), "Closest, ;".into());
    (form.solution, form.has_medals) = (Some(documents[id].key().to_owned()), true);
    arcade.keep_drafts();

    let (later, mut review) = (run(&host), Review::default());
    review.follow(&later);
    assert!(!review.is_ready());
    while review.advance() {}
    let file = review.file(false, &later).unwrap().file;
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

#[test]
fn drawings_of_version_1_and_those_of_two_windows() {
    let host = MemoryHost::default();
    host.put(
        Shelf::Drawings,
        r#"{"version": 1, "shown": 7, "form": {"title": "T"}, "drawings": [
            {"name": "a", "sheet": {"is_world": true, "rows": ["PB.", "", "u"]}, "goals": {"points": 3}}]}"#,
    );
    let [mut first, mut second] = [(); 2].map(|()| run(&host));
    assert_eq!(
        (&*first.workshop.sheet().text(), first.workshop.drawings()[0].goals.points),
        ("PB.\n   \nu  \n", 3)
    );
    for (arcade, brush) in [(&mut first, '#'), (&mut second, '.')] {
        arcade.workshop.press(Pos::new(1, 1), brush);
        arcade.keep_drafts();
    }
    assert_eq!(run(&host).workshop.drawings().len(), 2);
}
