//! Climbing the ladder, with the studio's help.

use egui::{Event, Key, Modifiers};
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
    // Shift comes up first, and so the key that went down as `+` comes up as `=`.
    for (key, pressed) in [(Key::Plus, true), (Key::Equals, false)].repeat(2) {
        let (physical_key, modifiers) = (Some(Key::Equals), Modifiers::NONE);
        rig.send(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        rig.wait(0.1);
    }
    rig.expect("×8");
    rig.click("Edit mine");
    let before = rig.text();
    rig.click("Improve");
    rig.expect("The best so far, as the games are played");
    let tick = rig.game().now();
    rig.wait(1.0);
    assert!(rig.game().now() > tick);
    rig.finish("Cancel");
    rig.expect(" better than the original");
    assert_eq!(rig.text(), before);
    rig.click("Take it");
    assert!(rig.text().starts_with("// My bot.") && rig.text() != before);
    let after = rig.text();
    rig.edit();
    rig.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(rig.text(), before);
    rig.chord(Modifiers::COMMAND, Key::Y);
    assert_eq!(rig.text(), after);
    rig.click("Back");
    rig.click("1. Nibbler   ");
    rig.finish("Playing 500 games");
    rig.expect("MyBot wins, by ");
    rig.press(&[Key::Enter]);
    rig.finish("Playing 500 games");
    rig.expect("Hunter: ");
    rig.press(&[Key::Escape, Key::Enter]);
    rig.finish("Playing 500 games");
    rig.expect("Nomad: ");
    rig.reload();
    rig.visit("The ladder");
    rig.expect("beaten");
    assert!(!rig.shows("third bot"), "the cursor is past Nibbler");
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
    rig.press(&[Key::Enter, Key::Enter]);
    assert!(rig.studio().attempt().is_some() && !rig.shows("Improve"));
}
