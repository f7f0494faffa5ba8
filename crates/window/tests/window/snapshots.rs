//! What each screen says, from top to bottom. `UPDATE_EXPECT=1` rewrites the files.

use egui::Key;
use expect_test::expect_file;

use crate::rig::{Rig, browser};

/// One line for each row of text.
fn check(name: &str, rig: &Rig) {
    let mut texts = rig.painted();
    texts.retain(|(text, _)| !text.trim().is_empty());
    texts.sort_by_key(|(_, place)| (place.top() as i32, place.left() as i32));
    let rows = texts.chunk_by_mut(|(_, a), (_, b)| b.top() - a.top() < 6.0).map(|row| {
        row.sort_by_key(|(_, place)| place.left() as i32);
        Vec::from_iter(row.iter().map(|(text, _)| text.trim())).join(" | ") + "\n"
    });
    expect_file![format!("snapshots/{name}.txt")].assert_eq(&String::from_iter(rows));
}

/// The screen that these entries lead to, the first being on the home screen.
fn reached(entries: &[&str]) -> Rig {
    let mut rig = Rig::home(&browser());
    rig.visit(entries[0]);
    entries[1..].iter().for_each(|entry| rig.click(entry));
    rig
}

#[test]
fn the_screens_that_wait_for_the_player() {
    check("home", &Rig::home(&browser()));
    for (name, entries) in [
        ("play", &["Play PacMan"][..]),
        ("how-to-play", &["How to play"]),
        ("course", &["Lessons"]),
        ("own-exercises", &["Lessons", "Your exercises"]),
        ("files", &["Your files"]),
        ("work", &["My work"]),
        ("ladder", &["The ladder"]),
        ("challengers", &["The ladder", "Yours: Miner…"]),
        ("teams", &["Duels and the cup"]),
        ("side", &["Duels and the cup", "East: Gatherer"]),
        ("two-players", &["Two players"]),
        ("scores", &["Best scores"]),
        ("briefing", &["The bonus world"]),
        ("editor", &["Editor", "Make an exercise"]),
        ("quest", &["The quest"]),
        ("tournament", &["The tournament"]),
    ] {
        check(name, &reached(entries));
    }
}

#[test]
fn a_game_and_the_studio() {
    let mut rig = reached(&["Play PacMan", "The endless game"]);
    check("game", &rig);
    rig.press(&[Key::Escape]);
    check("pause", &rig);
    let mut rig = reached(&["Studio", "Pause"]);
    rig.press(&[Key::Home]);
    check("studio", &rig);
    let mut rig = reached(&["Lessons"]);
    rig.press(&[Key::Enter]);
    check("chapter", &rig);
    rig.press(&[Key::Enter]);
    rig.until(
        "the tests",
        |rig| rig.studio().attempt().unwrap().verdict(2).is_some(),
        |rig| rig.window.step(),
    );
    rig.window.run_steps(2);
    check("lesson", &rig);
}

#[test]
fn a_laboratory() {
    let mut rig = Rig::new(crate::runs::short_waves(), &browser());
    rig.press(&[Key::Enter, Key::Enter]);
    rig.clear_a_wave();
    check("laboratory", &rig);
}

#[test]
fn a_match_and_a_cup() {
    let mut rig = reached(&["The ladder", "1. Nibbler   "]);
    rig.finish("Playing 500 games");
    rig.press(&[Key::Plus; 6]);
    rig.until("the games", |rig| !rig.shows("Pause"), |rig| rig.window.step());
    rig.wait(3.0);
    check("match", &rig);
    let mut rig = reached(&["Duels and the cup"]);
    for (name, team) in
        [("a", include_str!("../../../arcade/assets/team.gal")), ("b", crate::studio::BUGGY)]
    {
        rig.drop_file(&format!("{name}.gal"), team);
    }
    rig.wait(5.0);
    rig.click("Hold a cup of 2 teams");
    rig.finish("Playing the league");
    check("cup", &rig);
}
