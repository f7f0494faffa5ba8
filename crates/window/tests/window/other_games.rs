use egui::{Key, Modifiers};
use popwizz_arcade::{MemoryHost, Shelf};
use popwizz_quest::{Context, Game, Unit};

use crate::rig::{Rig, browser};

fn open(page: &str, host: &MemoryHost) -> Rig {
    let mut rig = Rig::home(host);
    rig.visit(page);
    rig
}

#[test]
fn the_quest_is_played_on_the_commands_save() {
    let host = MemoryHost::default();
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
    let before = saved();
    rig.chord(Modifiers::COMMAND, Key::R);
    rig.chord(Modifiers::CTRL, Key::F);
    assert_eq!(saved(), before, "those are the browser's keys");
    rig.click("Flee (R)");
    assert_eq!(saved().context, Context::Movement);
    rig.click("New quest");
    assert_ne!(saved().moves_left, popwizz_quest::SCORED_MOVES, "it asks first");
    rig.click("Start again");
    assert_eq!(saved().team.size(), 0);
}

#[test]
fn a_quest_that_cannot_be_read_is_reported_and_put_aside_for_a_new_one() {
    let host = MemoryHost::default();
    host.put(Shelf::Quest, "{\"version\": 1, \"na");
    let mut rig = open("The quest", &host);
    rig.expect("quest.json");
    rig.click("New quest");
    rig.expect("Loot: 40");
    assert_eq!(host.shelf(Shelf::UnreadableQuest(1)), "{\"version\": 1, \"na");
}

#[test]
fn the_odds_follow_the_roster_and_the_fights_end_with_a_winner() {
    let host = MemoryHost::default();
    let mut rig = open("The tournament", &host);
    rig.retype("Zoé 5 9 1\nMou 5 0 1\n");
    rig.expect("99.99");
    rig.click("Fight!");
    rig.wait_for("Zoé wins");
    rig.retype("Zoé 5 9 1\nMou 5 abc 1\n");
    rig.expect("personnages.txt, line 2");
    rig.drop_file("club.csv", "Nom;Vie;Force;Défense\nA;5;0;1\nB;5;0;1\n");
    rig.click("Replace it");
    rig.click("End this fight");
    rig.expect("A and B");
    rig.wait(0.6);
    assert!(open("The tournament", &host).text().starts_with("Nom;Vie"));
}

#[test]
fn a_name_outlasts_a_click_on_hire() {
    let host = MemoryHost::default();
    let mut rig = open("The quest", &host);
    rig.click("Your name");
    rig.chord(Modifiers::COMMAND, Key::A);
    rig.type_keys("Zoé 1");
    rig.click("1. Hire 1 warrior");
    let saved = Game::from_save(&host.shelf(Shelf::Quest)).unwrap().status();
    assert_eq!((saved.name.as_str(), saved.team.size()), ("Zoé 1", 1));
}

#[test]
fn a_live_quest_with_no_unit_is_not_wiped_unasked_and_a_lost_one_offers_another() {
    let (host, mut game) = (MemoryHost::default(), Game::new(3));
    game.move_to(popwizz_quest::Direction::North).unwrap();
    host.put(Shelf::Quest, &game.to_save());
    let mut rig = open("The quest", &host);
    rig.click("New quest");
    rig.press(&[Key::Escape]);
    assert_eq!((host.shelf(Shelf::Quest), rig.shows("Loot: 40")), (game.to_save(), true));

    game.buy(Unit::Warrior, 1).unwrap();
    for _ in 0..1000 {
        let _ = game
            .move_to(popwizz_quest::Direction::North)
            .map(drop)
            .or_else(|_| game.fight().map(drop));
    }
    assert_eq!(game.status().context, Context::GameOver);
    host.put(Shelf::Quest, &game.to_save());
    open("The quest", &host).click("New quest (Enter)");
    assert_eq!(
        Game::from_save(&host.shelf(Shelf::Quest)).unwrap().status().context,
        Context::Movement
    );
}

#[test]
fn the_last_good_roster_outlasts_a_slip_and_mine_is_not_replaced_unasked() {
    let mut rig = open("The tournament", &browser());
    rig.retype("Mou 5 0 1\nZoé 5 9 1");
    assert!(rig.place("> 99.99%").top() < rig.place("< 0.01%").top(), "the favourite comes first");
    rig.type_keys("\nOops x");
    rig.click("Back");
    for _ in 0..2 {
        rig.visit("The tournament");
        assert!(rig.shows("line 3") && rig.shows("> 99.99%") && rig.text().ends_with("Oops x"));
        rig.click("Built-in roster");
        rig.press(&[Key::Enter]);
        assert!(rig.text().ends_with("Oops x"));
        rig.reload();
    }
    rig.visit("The tournament");
    rig.choose("Built-in roster", "Replace it");
    assert!(!rig.text().contains("Zoé") && !rig.shows("line 3"));
}

#[test]
fn an_untouched_second_tab_leaves_the_firsts_roster_and_then_shows_it() {
    let host = browser();
    let (mut first, mut second) = (open("The tournament", &host), open("The tournament", &host));
    second.set_focus(false);
    first.retype("A 5 9 1\nB 5 1 1");
    second.click("Back");
    second.window.state_mut().close();
    assert_eq!(open("The tournament", &host).text(), first.text());
    second.set_focus(true);
    second.visit("The tournament");
    assert_eq!(second.text(), first.text());
}

#[test]
fn odds_that_cost_too_much_are_sampled() {
    let mut rig = open("The tournament", &browser());
    let roster: String =
        (0..2500).map(|n| format!("F{n} {} {} 3\n", 40 + n % 7, 5 + n % 3)).collect();
    rig.drop_file("crowd.txt", roster);
    rig.wait(0.5);
    assert!(rig.shows("these are estimated") && rig.shows("≈") && !rig.shows("--runs"));
}

#[test]
fn the_rosters_lines_are_numbered() {
    let mut rig = open("The tournament", &browser());
    rig.retype("A 5 9 1\nB 5 1 1\nC 5 1 1");
    let in_margin = rig.painted().into_iter().filter(|(_, place)| place.right() < 60.0);
    let numbers: Vec<u32> = in_margin.filter_map(|(text, _)| text.parse().ok()).collect();
    assert_eq!(numbers, [1, 2, 3]);
}

#[test]
fn a_skipped_line_that_could_be_a_fighter_is_named() {
    let mut rig = open("The tournament", &browser());
    rig.retype("Ann 10\nB 5 1 1\nC 5 1 1");
    assert!(rig.labels().iter().any(|label| label.contains("line 1") && label.contains("Ann 10")));
}

#[test]
fn the_tournament_skips_to_its_winner() {
    let mut rig = open("The tournament", &MemoryHost::default());
    let crowd = String::from_iter((0..40).map(|number| format!("Mou{number} 50 0 1\n")));
    rig.drop_file(
        "club.txt",
        format!("{crowd}Zoé 5 9 1\n").replace(" 0 1", " 1 1").replace("5 9 1", "900 90 90"),
    );
    rig.click("Fight!");
    rig.click("Skip to the winner");
    rig.wait_for("Zoé wins the tournament");
}
