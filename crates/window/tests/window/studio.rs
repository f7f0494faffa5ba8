use std::sync::Arc;

use egui::{Key, Modifiers};
use popwizz_arcade::{Lineup, MemoryHost};
use popwizz_pacman::{ActorId, Driver, Phase, Practice, Role, Setup, Source};

use crate::rig::{Rig, at_home, playing};

/// It turns left where it should turn right.
pub const BUGGY: &str = "Walker(Go){
* (Go):
| Cell(F, P) ? Move(F) :(Go)
| Cell(R, P) ? Move(L) :(Go)
| Cell(B, J) ? Wait :(Go)
}
";

pub fn fixed() -> String {
    BUGGY.replace("Move(L)", "Move(R)")
}

/// The studio, paused at the start of a game with the buggy bot.
pub fn studio(host: &MemoryHost) -> Rig {
    let mut setup = Setup::default();
    (setup.phase, setup.rules.bonus_time) = (Phase::Bonus, 600);
    setup.set_driver(Driver::Idle);
    setup.world = Some(Arc::new(Practice::read("bend", "P\nB..\n  .\n  .").unwrap()));
    host.create("walker.gal", BUGGY);
    let mut lineup = Lineup::from(setup);
    lineup.cast(Role::Bot, &Source::compile("walker.gal", BUGGY).unwrap().script(0).unwrap());
    let mut rig = Rig::new(at_home(lineup), host);
    rig.visit("Studio");
    rig.press(&[Key::Home]);
    rig
}

pub fn running(rig: &Rig) -> String {
    rig.game()
        .setup()
        .script(rig.game().actor(ActorId::bot(1)).unwrap().script)
        .source()
        .text
        .clone()
}

#[test]
fn it_opens_on_the_users_own_player() {
    let (mut rig, mut lineup) = (Rig::home(&MemoryHost::default()), Lineup::default());
    rig.visit("Studio");
    rig.expect("Stop at each decision in Hunt");
    lineup.cast_file(Role::Player, &Source::compile("walker.gal", BUGGY).unwrap());
    let mut rig = Rig::new(at_home(lineup), &MemoryHost::default());
    rig.visit("Studio");
    rig.expect("Stop at each decision in Go");
}

#[test]
fn a_planted_bug_is_found_with_a_breakpoint_and_fixed() {
    let mut rig = studio(&MemoryHost::default());
    rig.click("Run");
    rig.wait_for("Idle: no condition is true");
    rig.expect("Times fired: 1. Set a breakpoint on line 4");
    rig.expect("Times fired: 0. Set a breakpoint on line 5");
    rig.click("Times fired: 1. Set a breakpoint on line 4");
    rig.click("Start");
    rig.click("Run");
    rig.wait(2.0);
    let step = rig.game().setup().rules.bot_step;
    assert_eq!(rig.game().now(), 2 * step + 1);
    rig.expect(&format!("Tick {}: Move(N)", 2 * step));

    rig.click("‹ Tick");
    rig.edit_line(4);
    rig.press(&[Key::Backspace; 13]);
    rig.type_keys("Mvoe(R) :(Go)");
    rig.wait(1.0);
    rig.expect("Line 4:");
    assert_eq!(running(&rig), BUGGY);
    rig.click("Replace with `Move`");
    rig.wait(0.6);
    assert_eq!(rig.text(), fixed());
    rig.click("Decision ›");
    rig.expect(&format!("Tick {}: Move(S)", 2 * step));
    rig.press(&[Key::F5]);
    rig.wait(1.5);
    assert_eq!(rig.game().score(), 40);
    rig.expect("Times fired: 1. Clear the breakpoint on line 4");
    rig.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(rig.host.text("walker.gal"), fixed());
}

#[test]
fn time_goes_by_ticks_by_decisions_at_any_speed_and_along_the_timeline() {
    let mut rig = studio(&MemoryHost::default());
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
    rig.click("Timeline");
    assert_eq!(rig.game().now(), 300);
}

#[test]
fn unsaved_text_is_not_lost_without_a_question() {
    let mut rig = studio(&MemoryHost::default());
    rig.retype(&fixed());
    assert!(!rig.window.state_mut().may_close());
    rig.wait(0.3);
    rig.click("Stay");
    rig.click("Back");
    rig.expect("walker.gal has changes that are not saved.");
    rig.click("Save and leave");
    rig.visit("Studio");
    assert_eq!((running(&rig), rig.host.text("walker.gal")), (fixed(), fixed()));
    rig.retype(BUGGY);
    rig.click("Back");
    rig.click("Leave without saving");
    rig.expect("Play PacMan");
    assert_eq!(rig.host.text("walker.gal"), fixed());
}

#[test]
fn a_change_from_another_editor_is_taken_or_asked_about_but_never_overwritten() {
    let host = MemoryHost::default();
    let mut rig = studio(&host);
    host.edit("walker.gal", &fixed());
    rig.wait(0.3);
    assert_eq!((running(&rig), rig.text()), (fixed(), fixed()));
    rig.retype(BUGGY);
    let theirs = format!("// theirs\n{BUGGY}");
    host.create("walker.gal", &theirs);
    rig.click("Save");
    rig.expect("Another program has changed walker.gal.");
    assert_eq!((rig.text().as_str(), host.text("walker.gal")), (BUGGY, theirs));
    rig.click("Close (Esc)");
    rig.click("Keep mine");
    rig.click("Save");
    assert_eq!(host.text("walker.gal"), BUGGY);
}

#[test]
fn a_paused_game_goes_to_the_studio_and_comes_back_where_it_was() {
    let mut rig = Rig::new(playing(Setup::default()), &MemoryHost::default());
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
fn the_editor_keeps_its_size_and_its_place_as_errors_come_and_go() {
    let mut rig = studio(&MemoryHost::default());
    let frame = |rig: &Rig| (rig.place("Format").top(), rig.place("Source").height().round());
    let before = frame(&rig);
    rig.edit_line(5);
    for character in "\n| Cell(L, P) ? Move(L) :(Go)\n| True ? Turn(R) :(Go)".chars() {
        rig.type_keys(&character.to_string());
        assert_eq!(frame(&rig), before, "at {character:?}");
    }
    rig.wait(1.0);
    assert_eq!(
        running(&rig),
        BUGGY.replace("\n}", "\n| Cell(L, P) ? Move(L) :(Go)\n| True ? Turn(R) :(Go)\n}")
    );
}

#[test]
fn a_breakpoint_stays_with_its_transition_when_a_line_is_put_above_it() {
    let mut rig = studio(&MemoryHost::default());
    rig.click("Times fired: 1. Set a breakpoint on line 4");
    rig.edit_line(2);
    rig.type_keys("\n| Cell(B, O) ? Wait :(Go)");
    rig.wait(1.0);
    rig.expect("Clear the breakpoint on line 5");
    assert!(!rig.shows("Clear the breakpoint on line 4"));
}

#[test]
fn escape_closes_an_open_list_and_not_the_studio() {
    let mut rig = studio(&MemoryHost::default());
    rig.click("The actor on show (F6 for the next)");
    rig.expect("PacMan · Idle");
    rig.press(&[Key::Escape]);
    assert!(!rig.shows("PacMan · Idle") && rig.shows("Timeline"));
    rig.press(&[Key::Escape]);
    rig.expect("Play PacMan");
}

#[test]
fn words_are_completed_explained_and_inserted_for_the_role() {
    let mut rig = studio(&MemoryHost::default());
    rig.edit_line(5);
    rig.type_keys("\n| clo");
    rig.expect("Complete with Closest");
    rig.press(&[Key::Tab]);
    rig.type_keys("(P, d) ? P");
    rig.press(&[Key::Escape]);
    assert!(!rig.shows("Complete with") && rig.shows("Timeline"));
    rig.type_keys("i");
    rig.click("Complete with Pick");
    rig.type_keys(";");
    rig.click("Words");
    assert!(rig.labels().contains(&"Wizz".to_owned()) && !rig.labels().contains(&"Egg".to_owned()));
    rig.click("Wait");
    rig.type_keys(" :(G");
    rig.press(&[Key::Tab]);
    assert!(rig.text().contains("| Closest(P, d) ? Pick;Wait :(Go\n}"), "{}", rig.text());

    rig.press(&[Key::F1]);
    let line = rig.place("Source").min + egui::vec2(84.0 + 28.0, 6.0 + 2.5 * 14.5);
    rig.send(egui::Event::PointerMoved(line));
    rig.wait(1.5);
    rig.expect("the next cell in direction d holds a c");
}
