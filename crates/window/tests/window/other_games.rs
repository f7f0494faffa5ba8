use egui::Key;
use popwizz_quest::{Context, Game, Unit};
use popwizz_window::{Options, Shelf};

use crate::rig::{Rig, Shared};

fn open(page: &str, host: &Shared) -> Rig {
    let mut rig = Rig::new(Options::default(), host);
    rig.click(page);
    rig
}

#[test]
fn the_quest_is_played_on_the_commands_save() {
    let host = Shared::default();
    host.put(Shelf::Quest, &Game::new(3).to_save());
    let saved = || Game::from_save(&host.shelf(Shelf::Quest)).unwrap().status();
    let mut rig = open("The quest", &host);
    rig.click("3. Hire 1 wizard");
    rig.press(&[Key::Num3, Key::Num3]);
    assert_eq!(saved().team.count(Unit::Wizard), 2);
    rig.expect("Loot: 10");
    for key in [Key::ArrowUp, Key::ArrowDown]
        .into_iter()
        .cycle()
        .take(100)
        .take_while(|_| saved().context == Context::Movement)
    {
        rig.press(&[key]);
    }
    assert!(rig.shows("Fight (F)") && !rig.shows("North"));
    rig.click("Flee (R)");
    assert_eq!(saved().context, Context::Movement);
    rig.click("New quest");
    assert_ne!(saved().moves_left, popwizz_quest::SCORED_MOVES, "it asks first");
    rig.click("Start again");
    assert_eq!(saved().team.size(), 0);
}

#[test]
fn a_quest_that_cannot_be_read_is_reported_and_put_aside_for_a_new_one() {
    let host = Shared::default();
    host.put(Shelf::Quest, "{\"version\": 1, \"na");
    let mut rig = open("The quest", &host);
    rig.expect("quest.json");
    rig.click("New quest");
    rig.expect("Loot: 40");
    assert_eq!(host.shelf(Shelf::UnreadableQuest), "{\"version\": 1, \"na");
}

#[test]
fn the_odds_follow_the_roster_and_the_fights_end_with_a_winner() {
    let host = Shared::default();
    let mut rig = open("The tournament", &host);
    rig.retype("Zoé 5 9 1\nMou 5 0 1\n");
    rig.expect("99.99");
    rig.click("Fight!");
    rig.wait_for("Zoé wins");
    rig.retype("Zoé 5 9 1\nMou 5 abc 1\n");
    rig.expect("personnages.txt, line 2");
    rig.drop_file("club.csv", "Nom;Vie;Force;Défense\nA;5;0;1\nB;5;0;1\n");
    rig.click("End this fight");
    rig.expect("A and B");
    assert!(open("The tournament", &host).text().starts_with("Nom;Vie"));
}
