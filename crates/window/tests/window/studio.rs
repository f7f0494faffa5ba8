use std::sync::Arc;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use popwizz_pacman::{ActorId, Driver, Phase, Practice, Setup, Source};
use popwizz_window::{Opening, Options, Shelf};

use crate::rig::{Rig, Shared};

/// It turns left where it should turn right.
const BUGGY: &str = "Walker(Go){
* (Go):
| Cell(F, P) ? Move(F) :(Go)
| Cell(R, P) ? Move(L) :(Go)
| Cell(B, J) ? Wait :(Go)
}
";

fn fixed() -> String {
    BUGGY.replace("Move(L)", "Move(R)")
}

/// The studio, paused at the start of a game with the buggy bot.
fn studio(host: &Shared) -> Rig {
    let mut setup = Setup::default();
    (setup.phase, setup.rules.bonus_time) = (Phase::Bonus, 600);
    setup.set_driver(Driver::Idle);
    setup.world = Some(Arc::new(Practice::read("bend", "P\nB..\n  .\n  .").unwrap()));
    host.write("walker.gal", BUGGY);
    setup.assign_bot(Source::compile("walker.gal", BUGGY).unwrap().script(0).unwrap());
    let mut rig = Rig::new(Options { setup, ..Options::default() }, host);
    rig.click("Studio");
    rig.press(&[Key::Home]);
    rig
}

fn running(rig: &Rig) -> String {
    rig.game()
        .setup()
        .script(rig.game().actor(ActorId::bot(1)).unwrap().script)
        .source()
        .text
        .clone()
}

#[test]
fn it_opens_on_the_users_own_player() {
    let mut setup = Setup::default();
    let mut rig =
        Rig::new(Options { setup: setup.clone(), ..Options::default() }, &Shared::default());
    rig.click("Studio");
    rig.expect("Stop at each decision in Hunt");
    setup.set_player(Source::compile("walker.gal", BUGGY).unwrap().script(0).unwrap());
    let mut rig = Rig::new(Options { setup, ..Options::default() }, &Shared::default());
    rig.click("Studio");
    rig.expect("Stop at each decision in Go");
}

#[test]
fn a_planted_bug_is_found_with_a_breakpoint_and_fixed() {
    let mut rig = studio(&Shared::default());
    rig.click("Run");
    rig.wait_for("Idle: no condition is true");
    rig.expect("Times fired: 1. Breakpoint on line 4");
    rig.expect("Times fired: 0. Breakpoint on line 5");
    rig.click("Times fired: 1. Breakpoint on line 4");
    rig.click("Start");
    rig.click("Run");
    rig.wait(2.0);
    let step = rig.game().setup().rules.bot_step;
    assert_eq!(rig.game().now(), 2 * step + 1);
    rig.expect(&format!("Tick {}: Move(N)", 2 * step));

    rig.click("‹ Tick");
    rig.retype(&BUGGY.replace("Move(L)", "Mvoe(R)"));
    rig.expect("Line 4:");
    assert_eq!(running(&rig), BUGGY);
    rig.retype(&fixed());
    rig.click("Decision ›");
    rig.expect(&format!("Tick {}: Move(S)", 2 * step));
    rig.press(&[Key::F5]);
    rig.wait(1.5);
    assert_eq!(rig.game().score(), 40);
    rig.expect("Times fired: 1. Breakpoint on line 4");
    rig.window.key_press_modifiers(Modifiers::COMMAND, Key::S);
    rig.wait(0.2);
    assert_eq!(rig.host.0.borrow().files["walker.gal"], fixed());
}

#[test]
fn time_goes_by_ticks_by_decisions_at_any_speed_and_along_the_timeline() {
    let mut rig = studio(&Shared::default());
    let step = rig.game().setup().rules.bot_step;
    for (key, tick) in [
        (Key::ArrowRight, 1),
        (Key::ArrowDown, step + 1),
        (Key::ArrowLeft, step),
        (Key::ArrowDown, step + 1),
        (Key::ArrowUp, 1),
    ] {
        rig.press(&[key]);
        assert_eq!(rig.game().now(), tick, "{key:?}");
    }
    rig.press(&[Key::Minus; 5]);
    rig.expect("×1/8");
    rig.press(&[Key::Plus; 12]);
    rig.expect("×64");
    rig.press(&[Key::Space]);
    assert_eq!(rig.game().now(), 600);
    rig.window.get_by_label("Timeline").click();
    rig.wait(0.2);
    assert_eq!(rig.game().now(), 300);
}

#[test]
fn unsaved_text_is_not_lost_without_a_question() {
    let mut rig = studio(&Shared::default());
    rig.retype(&fixed());
    assert!(!rig.window.state_mut().may_close());
    rig.wait(0.3);
    rig.click("Stay");
    rig.click("Back");
    rig.expect("walker.gal has changes that are not saved.");
    rig.click("Save and leave");
    rig.click("Studio");
    assert_eq!(
        (running(&rig), rig.host.0.borrow().files["walker.gal"].clone()),
        (fixed(), fixed())
    );
    rig.retype(BUGGY);
    rig.click("Back");
    rig.click("Leave without saving");
    rig.expect("Play PacMan");
    assert_eq!(rig.host.0.borrow().files["walker.gal"], fixed());
}

#[test]
fn a_change_from_another_editor_is_taken_or_asked_about_but_never_overwritten() {
    let host = Shared::default();
    let mut rig = studio(&host);
    host.edit("walker.gal", &fixed());
    rig.wait(0.3);
    assert_eq!((running(&rig), rig.text()), (fixed(), fixed()));
    rig.retype(BUGGY);
    let theirs = format!("// theirs\n{BUGGY}");
    host.write("walker.gal", &theirs);
    rig.click("Save");
    rig.expect("Another program has changed walker.gal.");
    assert_eq!((rig.text().as_str(), &host.0.borrow().files["walker.gal"]), (BUGGY, &theirs));
    rig.click("Close (Esc)");
    rig.click("Keep mine");
    rig.click("Save");
    assert_eq!(host.0.borrow().files["walker.gal"], BUGGY);
}

#[test]
fn a_paused_game_goes_to_the_studio_and_comes_back_where_it_was() {
    let mut rig =
        Rig::new(Options { opening: Opening::Game, ..Options::default() }, &Shared::default());
    rig.wait(3.0);
    rig.press(&[Key::Escape]);
    let tick = rig.game().now();
    rig.click("Open in the studio");
    assert!(rig.text().contains("RedGhost"));
    rig.press(&[Key::Home, Key::Escape]);
    assert_eq!((rig.shows("Paused"), rig.game().now()), (true, tick));
    rig.click("Open in the studio");
    rig.press(&[Key::ArrowLeft]);
    rig.click("Play from here");
    assert_eq!((rig.shows("Paused"), rig.game().now()), (true, tick - 1));
}

#[test]
fn a_lesson_is_solved_and_remembered() {
    let host = Shared::default();
    let mut rig = Rig::new(Options::default(), &host);
    rig.click("Lessons");
    rig.click("1. Walk a line");
    rig.expect("This automaton makes 0 points out of 120.");
    let answer = rig.text().replace("Wait", "Move");
    rig.retype(&answer);
    rig.expect("Solved");
    rig.click("Next lesson");
    rig.expect("2. Turn the corners");
    assert!(host.shelf(Shelf::Settings).contains("\"1-line\": 120"));
    let mut later = Rig::new(Options::default(), &host);
    later.click("Lessons");
    later.press(&[Key::Enter]);
    assert_eq!(later.text(), answer);
    later.expect("Solved");
}
