//! Duels and the cup.

use egui::Key;
use popwizz_arcade::MemoryHost;
use popwizz_pacman::{ActorId, Duel};

use crate::rig::Rig;

const TEAM: &str = include_str!("../../../arcade/assets/team.gal");

fn duel(rig: &Rig) -> &Duel {
    rig.game().duel().expect("a duel on screen")
}

#[test]
fn a_person_picks_two_teams_drives_a_bot_and_studies_the_game() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.visit("Duels and the cup");
    rig.choose("East: Gatherer", "Beginner");
    rig.click("Drive a bot of the west");
    rig.wait(2.0);
    let start = duel(&rig).bots[0].actor.pos;
    rig.press(&[Key::ArrowUp, Key::X]);
    rig.wait(1.0);
    assert!(duel(&rig).bots[0].actor.pos.y < start.y && duel(&rig).bots[0].is_shielded);
    rig.press(&[Key::Tab, Key::Num9, Key::Escape, Key::Escape]);
    assert_eq!(duel(&rig).controlled().unwrap().actor.id, ActorId::bot(2));
    rig.press(&[Key::Num0]);
    assert!(duel(&rig).controlled().is_none());
    rig.wait(95.0);
    rig.expect("Knight wins!");
    let scores = duel(&rig).scores;
    rig.press(&[Key::ArrowDown, Key::Enter]);
    let (again, is_as_recorded) = rig.studio().timeline().recording().verify();
    assert!(is_as_recorded && again.duel().unwrap().scores == scores);
    rig.press(&[Key::F6; 13]);
    assert_eq!(rig.studio().selected(), ActorId::bot(2));
    rig.click("Back to the game");
    rig.click("Back");
    rig.expect("East: Beginner");
}

#[test]
fn a_new_team_is_tried_edited_and_taken_up_the_ladder() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.visit("Duels and the cup");
    rig.click("Write a team");
    rig.expect("Lost, ");
    rig.retype(
        include_str!("../../../pacman/assets/teams/knight.gal").replace("Knight", "Mine").as_str(),
    );
    rig.expect("Won, ");
    rig.click("The ladder");
    rig.click("2. Gatherer  ");
    rig.finish("Playing 500 games");
    rig.expect("Mine wins. Yours takes 9");
    rig.reload();
    rig.visit("Duels and the cup");
    rig.expect("West: my-team");
}

#[test]
fn dropped_files_make_a_cup_that_a_stray_key_does_not_end_and_leave_no_draft() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.visit("Duels and the cup");
    for name in ["ann", "bob", "cat", "ann"] {
        rig.drop_file(&format!("/class/{name}/team.gal"), TEAM);
    }
    rig.drop_file("/class/dan.gal", "Oops{");
    rig.expect("dan.gal");
    rig.press(&[Key::Escape]);
    assert_eq!(rig.window.state().arcade().documents.own().count(), 0);
    rig.click("Hold a cup of 3 teams");
    rig.finish("Playing the league");
    rig.expect("The league");
    rig.press(&[Key::Enter]);
    rig.expect("Semi-final");
    rig.wait(8.0);
    rig.expect("200 games decide this tie");
    rig.press(&[Key::Escape, Key::Enter, Key::Space, Key::Plus]);
    rig.wait(100.0);
    assert!(!rig.shows(" wins!"));
    rig.press(&[Key::Space]);
    rig.wait(25.0);
    rig.wait_for(" wins!");
    rig.press(&[Key::Enter, Key::Backspace]);
    rig.expect("Semi-final");
    rig.press(&[Key::Enter; 6]);
    rig.expect(" wins the cup!");
    rig.press(&[Key::Escape]);
    rig.click("Leave");
    rig.choose("Remove a team…", "bob");
    rig.click("Back");
    rig.expect("Hold a cup of 2 teams");
    rig.choose("Remove a team…", "All the added teams");
    rig.expect("Hold a cup of 6 teams");
}

#[test]
fn a_cup_of_twenty_shows_its_whole_table() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.visit("Duels and the cup");
    let names = Vec::from_iter((0..20).map(|number| format!("pupil{number:02}")));
    for name in &names {
        rig.drop_file(&format!("/class/{name}/team.gal"), TEAM);
    }
    rig.click("Hold a cup of 20 teams");
    rig.finish("Playing the league");
    rig.expect("The league");
    let mut seen = String::new();
    while rig.shows("The share of its duels") {
        seen.extend(rig.painted().into_iter().map(|it| it.0));
        rig.wait(1.0);
    }
    assert!(names.iter().all(|name| seen.contains(&format!(" 1 {name}"))), "{seen}");
}
