//! Screens stack: "Back" returns to where the player came from, as it was left.

use egui::Key;
use popwizz_arcade::studio::Place;
use popwizz_course::Lesson;

use crate::rig::{Rig, browser};

fn scoring_game(rig: &mut Rig, arrows: &[Key]) -> u64 {
    rig.play_endless();
    for &arrow in arrows {
        rig.press(&[arrow]);
        rig.wait(2.2);
    }
    rig.game().score()
}

#[test]
fn what_arrives_during_a_game_opens_over_it() {
    let mut rig = Rig::home(&browser());
    let (score, handout) = (
        scoring_game(&mut rig, &[Key::ArrowLeft]),
        Lesson::all().next().unwrap().exercise().handout(),
    );
    rig.drop_file("a.toml", &handout);
    let replay = rig.studio().timeline().recording().to_bytes();
    rig.drop_file("a.replay", replay);
    assert!(rig.studio().attempt().is_none());
    rig.click("Back to the game");
    rig.expect("Paused");
    assert_eq!(rig.game().score(), score);
}

#[test]
fn going_round_the_studio_and_the_ladder_piles_up_no_screens() {
    let mut rig = Rig::home(&browser());
    rig.visit("The ladder");
    for _ in 0..3 {
        rig.click("1. Nibbler   ");
        rig.click("Edit mine");
        assert!(matches!(rig.studio().trial().unwrap().place, Place::Ladder(_)));
        rig.click("The ladder");
    }
    rig.press(&[Key::Escape]);
    rig.expect("COVID-19");
}

#[test]
fn hiding_the_page_in_a_new_game_spares_the_one_left_for_later() {
    let mut rig = Rig::home(&browser());
    let first = scoring_game(&mut rig, &[Key::ArrowLeft, Key::ArrowUp]);
    rig.press(&[Key::Escape]);
    rig.click("Leave it for later");
    let second = scoring_game(&mut rig, &[Key::ArrowLeft]);
    assert!(0 < second && second < first, "{second} {first}");
    for score in [second, first] {
        rig.reload();
        rig.choose("Continue a game…", &format!("Continue ({score} points)"));
        assert_eq!(rig.game().score(), score);
    }
}
