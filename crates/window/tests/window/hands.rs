//! Keys and clicks that last as long as people's do, on their keyboards.

use std::sync::Arc;

use egui::{Event, Key, Modifiers};
use popwizz_arcade::{Lineup, MemoryHost};
use popwizz_pacman::{ActorId, Board, Phase, Practice, Role, Setup, Source, builtin};
use popwizz_window::Locale;

use crate::rig::{Rig, playing, stroke};

fn in_world(world: &str, bots: usize, frames_per_second: f32) -> Rig {
    let mut setup = Setup::default();
    setup.phase = Phase::Bonus;
    setup.world = Some(Arc::new(Practice::read("world", world).unwrap()));
    (0..bots).for_each(|_| setup.assign_bot(builtin::find("Nomad").unwrap()));
    let mut rig =
        Rig::with(playing(setup), Locale::default(), &MemoryHost::default(), frames_per_second);
    rig.press(&[Key::Enter]);
    rig.wait(0.8);
    rig
}

#[test]
fn one_press_is_one_act_however_long_it_lasts() {
    let mut rig = in_world("P", 4, 10.0);
    for key in [Key::E, Key::F, Key::R] {
        // A key that is held for long repeats.
        for _ in 0..8 {
            rig.send(stroke(key, true, Modifiers::NONE));
            rig.wait(0.2);
        }
        rig.send(stroke(key, false, Modifiers::NONE));
        rig.wait(0.5);
    }
    assert_eq!((rig.bonus().bots_dropped, rig.bonus().spells_left, rig.bonus().spell), (1, 2, 1));
}

#[test]
fn every_click_on_a_moving_bot_in_the_minimap_lands() {
    let mut rig = in_world(&format!("P\nB{}", ".".repeat(200)), 1, 20.0);
    for _ in 0..6 {
        rig.wait(0.4);
        rig.click("Bot 1 on the map");
        assert_eq!(rig.bonus().controlled().id, ActorId::bot(1));
        rig.press(&[Key::Num0]);
        assert_eq!(rig.bonus().controlled().id, ActorId::PACMAN);
    }
}

#[test]
fn a_player_in_a_hole_who_faces_an_obstacle_is_told_to_turn() {
    let mut rig = in_world("Pu#.", 0, 10.0);
    rig.press(&[Key::ArrowRight]);
    rig.wait(0.5);
    rig.press(&[Key::Space]);
    rig.expect("Turn with an arrow, then press Space.");
    rig.press(&[Key::ArrowUp, Key::Space]);
    rig.wait(2.0);
    assert!(!rig.game().pacman().in_hole && !rig.shows("Turn with an arrow"));
}

#[test]
fn the_top_row_of_a_french_keyboard_gives_digits_with_or_without_shift() {
    let mut lineup = Lineup::default();
    lineup.base.set_maze(Board::read("row", &format!("P{}.", " ".repeat(40))).unwrap());
    let player = "P(A){ * (A): Key(4) / Key(6) ? Move(E) :(A) }";
    lineup.cast_file(Role::Player, &Source::compile("digits.gal", player).unwrap());
    let mut rig = Rig::new(playing(lineup), &MemoryHost::default());
    rig.wait(2.0);
    for (place, down, up) in
        [(Key::Num4, Key::Quote, Key::Quote), (Key::Num6, Key::Num6, Key::Minus)]
    {
        let mut columns = vec![rig.game().pacman().pos.x];
        for (key, pressed) in [(down, true), (up, false), (up, false)] {
            let (physical_key, modifiers) = (Some(place), Modifiers::NONE);
            rig.send(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
            rig.wait(0.4);
            columns.push(rig.game().pacman().pos.x);
        }
        assert!(columns[1] > columns[0] && columns[3] == columns[2], "{place:?}: {columns:?}");
    }
}
