//! Climbing the ladder, with the studio's help.

use egui::Key;
use popwizz_arcade::MemoryHost;
use popwizz_pacman::Setup;

use crate::rig::{Rig, at_home};

#[test]
fn a_student_loses_improves_wins_and_finds_the_win_again() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.visit("The ladder");
    rig.press(&[Key::ArrowUp, Key::Enter]);
    rig.click("Write a new one");
    rig.click("The ladder");
    rig.expect("Yours: MyBot");
    rig.click("1. Nibbler   ");
    rig.finish("Playing 500 games");
    rig.expect("Nibbler wins, by ");
    rig.press(&[Key::Enter, Key::Plus, Key::N, Key::Space]);
    rig.expect("Run");
    rig.click("Edit mine");
    let before = rig.text();
    rig.click("Improve");
    rig.expect("The best so far, as the games are played");
    let tick = rig.game().now();
    rig.wait(1.0);
    assert!(rig.game().now() > tick);
    rig.finish("Cancel");
    rig.expect("It gains ");
    assert_eq!(rig.text(), before);
    rig.click("Take it");
    assert!(rig.text().starts_with("// My bot.") && rig.text() != before);
    rig.click("The ladder");
    rig.click("1. Nibbler   ");
    rig.finish("Playing 500 games");
    rig.expect("MyBot wins, by ");
    rig.press(&[Key::Enter]);
    rig.finish("Playing 500 games");
    rig.expect("Hunter: ");
    rig.reload();
    rig.visit("The ladder");
    rig.expect("beaten");
}

#[test]
fn an_improvement_can_be_cancelled_or_refused_and_a_lesson_has_none() {
    let mut setup = Setup::default();
    setup.rules.bonus_time = 300;
    let mut rig = Rig::new(at_home(setup), &MemoryHost::default());
    rig.visit("Studio");
    rig.click("Improve");
    rig.expect("First choose one automaton");
    rig.choose("New…", "a bot");
    let before = rig.text();
    ["Improve", "Cancel", "Improve"].into_iter().for_each(|button| rig.click(button));
    rig.finish("Cancel");
    rig.click("Keep mine");
    assert!(rig.text() == before && rig.shows("Improve"));
    rig.click("Back");
    rig.visit("Lessons");
    rig.press(&[Key::Enter]);
    assert!(rig.studio().lesson().is_some() && !rig.shows("Improve"));
}
