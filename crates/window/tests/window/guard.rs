//! A screen that comes by itself is not answered by a hand that was busy with the last.

use egui::Key;
use popwizz_arcade::{MemoryHost, Shelf};
use popwizz_quest::{Context, Game};

use crate::rig::{Rig, browser};

/// Taps on for a while after that text has come, and expects it to be there still.
#[track_caller]
fn hammer(rig: &mut Rig, text: &str, tap: impl Fn(&mut Rig)) {
    rig.is_hasty = true;
    rig.until(text, |rig| rig.shows(text), &tap);
    (0..10).for_each(|_| tap(rig));
    rig.expect(text);
    rig.is_hasty = false;
}

#[test]
fn taps_of_space_dismiss_neither_the_haul_nor_the_end_of_the_game() {
    let mut rig = Rig::new(crate::runs::short_waves(), &MemoryHost::default());
    rig.press(&[Key::Enter, Key::Enter, Key::ArrowLeft]);
    rig.until("the maze", |rig| rig.game().doses_hauled().is_some(), |rig| rig.wait(0.2));
    rig.press(&[Key::Enter]);
    hammer(&mut rig, "Your haul", |rig| rig.press(&[Key::Space]));
    rig.press(&[Key::Space]);
    assert!(!rig.shows("Your haul"));

    let mut rig = Rig::home(&MemoryHost::default());
    rig.play_endless();
    hammer(&mut rig, "Play again", |rig| rig.press(&[Key::Space]));
    rig.click("Play again");
    assert!(rig.game().ending().is_none());
}

#[test]
fn taps_of_enter_do_not_dismiss_a_duels_result() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.visit("Duels and the cup");
    rig.click("Drive a bot of the west");
    hammer(&mut rig, " wins!", |rig| rig.press(&[Key::Enter]));
}

#[test]
fn the_finger_that_was_walking_starts_no_fight() {
    let host = browser();
    host.put(Shelf::Quest, &Game::new(3).to_save());
    let mut rig = Rig::home(&host);
    rig.visit("The quest");
    rig.click("3. Hire 1 wizard");
    let north = rig.place(&rig.label_from("North")).center();
    hammer(&mut rig, "Fight (F)", |rig| rig.click_at(north));
    let status = || Game::from_save(&host.shelf(Shelf::Quest)).unwrap().status();
    let met = status();
    assert_ne!(met.context, Context::Movement);
    rig.click("Fight (F)");
    assert_ne!(status(), met);
}
