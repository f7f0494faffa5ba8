//! Drawing mazes and worlds, and making an exercise of them.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use popwizz_arcade::{MemoryHost, load};

use crate::rig::{Rig, browser};

fn editor(host: &MemoryHost) -> Rig {
    let mut rig = Rig::home(host);
    rig.visit("Editor");
    rig
}

fn row(rig: &Rig, y: usize) -> String {
    rig.window.state().arcade().editor.grid().text().lines().nth(y).unwrap().to_owned()
}

#[test]
fn a_world_is_drawn_by_keys_alone_tried_and_kept() {
    let mut rig = editor(&browser());
    let (right, down) = (Key::ArrowRight, Key::ArrowDown);
    rig.press(&[down, down, right, right, right, right, Key::Num2, Key::Space]);
    rig.press(&[right, Key::Num4, Key::Space]);
    assert_eq!(row(&rig, 2), "#B...u      #");
    rig.chord(Modifiers::COMMAND, Key::Z);
    rig.press(&[Key::F5]);
    assert_eq!(rig.studio().verdict(rig.window.state().arcade()).unwrap().0.score, 30);
    rig.press(&[Key::Escape]);
    rig.click("Redo");
    rig.press(&[Key::Escape]);
    rig.expect("COVID-19");
    rig.reload();
    assert_eq!(row(&rig, 2), "#B...u      #");
}

#[test]
fn a_maze_shows_its_fault_as_it_is_drawn_and_is_played_at_once() {
    let host = browser();
    let mut rig = editor(&host);
    rig.choose("New…", "A maze");
    let canvas = rig.place("The drawing");
    let cell = |x: f32, y: f32| canvas.lerp_inside([(x + 0.5) / 17.0, (y + 0.5) / 11.0]);
    rig.click_at(cell(8.0, 7.0));
    assert_eq!(row(&rig, 7), "#.......#.......#");
    assert!(!rig.shows("This maze is ready."));
    rig.press(&[Key::F5]);
    rig.click("PacMan");
    rig.click_at(cell(2.0, 9.0));
    rig.expect("This maze is ready.");
    rig.click("Try it");
    assert_eq!(rig.game().pacman().pos.y, 9);
    rig.press(&[Key::Escape]);
    rig.click("End the game");
    rig.click("Save as…");
    let saved = host.memory().exported.pop().unwrap();
    assert_eq!(load::maze(&saved.path, str::from_utf8(&saved.bytes).unwrap()).unwrap().width, 17);
    assert_eq!(rig.window.state().arcade().files_in_use(), (vec![], false));
}

#[test]
fn a_teacher_makes_an_exercise_with_no_toml() {
    let host = browser();
    let mut rig = editor(&host);
    rig.drop_file("answer.gal", "Answer(S){ * (S): Cell(d, P) ? Move(d) :(S) }");
    rig.click("Make an exercise");
    rig.window.get_by_label("Title").focus();
    rig.type_keys(" Week 1");
    rig.choose("Solution", "answer.gal");
    rig.wait_for("Tests that the solution passes: 1 of 1.");
    rig.choose("New…", "A copy of this one");
    rig.click("Hidden from students");
    rig.click("From every start");
    rig.wait_for("Tests that the solution passes: 1 of 2.");
    rig.expect("It started at");
    rig.expect("and one test, but not the solution or the hidden test.");
    rig.expect("Drawing 2");
    rig.click("Save the exercise…");
    let saved = host.memory().exported.pop().unwrap();
    let exercise = load::exercise(&saved.path, str::from_utf8(&saved.bytes).unwrap()).unwrap();
    assert!(
        saved.path == "week-1.toml" && exercise.solution.is_some() && exercise.tests[1].is_hidden
    );
    let mut student = Rig::home(&browser());
    student.paste(&rig.copy("Copy its link"));
    student.wait_for("2 pacgums of 2 are left.");
    assert!(!student.text().contains("Answer"));
    rig.wait(0.3);
    rig.click("See it as a student");
    rig.expect("Your teacher has 1 more test");
    rig.click("Back");
    rig.expect("Hidden from students");
}

#[test]
fn a_click_that_closes_a_menu_paints_nothing_and_pacmans_row_is_not_mirrored() {
    let mut rig = editor(&browser());
    let spot = rig.place("The drawing").lerp_inside([1.5 / 13.0, 3.5 / 9.0]);
    rig.click("Mirror…");
    rig.click_at(spot);
    assert_eq!(row(&rig, 3), "#           #");
    rig.click_at(spot);
    rig.choose("Mirror…", "Mirror the top half below");
    let rows = [6, 7, 8].map(|y| row(&rig, y));
    assert_eq!(rows, ["##          #", "# ..        #", "#############"]);
}

#[test]
fn an_expression_becomes_a_whole_exercise() {
    let host = browser();
    let mut rig = editor(&host);
    rig.click("Make an exercise");
    rig.choose("Your exercises", "Start one on a language…");
    rig.type_keys("a+");
    rig.press(&[Key::Enter]);
    rig.expect("Write a|b for the one");
    rig.click("A regular expression of a and b, such as (ab)*");
    rig.press(&[Key::End, Key::Backspace]);
    rig.type_keys("*b");
    rig.click("Make this exercise");
    rig.wait_for("Tests that the solution passes: 1 of 1.");
    rig.click("Save the exercise…");
    let saved = host.memory().exported.pop().unwrap();
    let exercise = load::exercise(&saved.path, str::from_utf8(&saved.bytes).unwrap()).unwrap();
    assert_eq!(exercise.file().tests[0].accepts.as_deref(), Some("a*b"));
    assert_eq!((exercise.tests.len(), exercise.solution.unwrap().size().0), (1, 3));
}
