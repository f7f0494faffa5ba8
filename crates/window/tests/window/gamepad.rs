//! The three games, with nothing but a gamepad's buttons.

use popwizz_arcade::MemoryHost;
use popwizz_pacman::Activity;
use popwizz_window::Pad::{self, Down, East, Left, North, South, Start, West};

use crate::rig::Rig;

fn push(rig: &mut Rig, buttons: &[Pad]) {
    for (&button, is_down) in buttons.iter().flat_map(|button| [(button, true), (button, false)]) {
        let mut input = egui::RawInput::default();
        rig.window.state_mut().hear_button(button, is_down, &mut input);
        rig.window.input_mut().events.extend(input.events);
        rig.wait(0.2);
    }
}

#[test]
fn pacman_is_steered_and_paused() {
    let mut rig = Rig::home(&MemoryHost::default());
    push(&mut rig, &[South, South]);
    rig.wait(1.6);
    push(&mut rig, &[Left, West]);
    assert!(rig.game().score() > 0 && rig.game().pacman().activity == Activity::Hiding);
    push(&mut rig, &[Start]);
    rig.expect("Paused");
    push(&mut rig, &[East]);
    assert!(!rig.shows("Paused"));
}

#[test]
fn a_bot_is_dropped_a_warrior_hired_and_a_tournament_run() {
    let mut rig = Rig::home(&MemoryHost::default());
    push(&mut rig, &[Down, South, South]);
    rig.wait(0.8);
    push(&mut rig, &[North]);
    assert_eq!(rig.bonus().bots_dropped, 1);
    push(&mut rig, &[Start, Pad::Up, South, Down, Down, South, West]);
    rig.expect("Loot: 30");
    push(&mut rig, &[Start, Down, Down, South, Down, Down, Down, Down, South, South]);
    rig.expect("Pause");
}

#[test]
fn a_treatment_is_bought_and_the_laboratory_left() {
    let mut rig = Rig::new(crate::runs::short_waves(), &MemoryHost::default());
    push(&mut rig, &[South, South]);
    rig.clear_a_wave();
    push(&mut rig, &[South]);
    rig.until("the counter", |rig| rig.shows("Wave 2 of 7"), |rig| push(rig, &[Down, South]));
    assert!(rig.treatments() > 0);
}
