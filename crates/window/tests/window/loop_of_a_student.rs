//! Load a file, see it run, mend it, play with the mend: across screens and reloads.

use egui::{Key, Modifiers};
use popwizz_arcade::{MemoryHost, Shelf};
use popwizz_pacman::{ActorId, Side, Stage};

use crate::rig::{Rig, browser};
use crate::studio::{BUGGY, fixed, running};

const RED: &str = "RedGhost(Mine){\n* (Mine):\n| True ? Wait :(Mine)\n}\n";

/// The text of that file in the game on screen.
fn in_game(rig: &Rig, file: &str) -> String {
    let setup = rig.game().setup();
    setup.script(setup.script_in(file).expect("the game has the file")).source().text.clone()
}

fn load(entry: &str, path: &str, text: &str, host: &MemoryHost) -> Rig {
    let mut rig = Rig::home(host);
    rig.visit("Your files");
    rig.offer(path, text);
    rig.click(entry);
    rig.press(&vec![Key::Escape; 1 + usize::from(rig.shows("Close (Esc)"))]);
    rig
}

fn mend(rig: &mut Rig) {
    rig.edit_line(4);
    rig.press(&[Key::ArrowLeft; 7]);
    rig.press(&[Key::Backspace]);
    rig.type_keys("R");
}

#[test]
fn my_bot_is_loaded_tried_mended_and_played_on_a_desktop_and_in_a_browser() {
    for (host, save) in [(MemoryHost::default(), "Save"), (browser(), "Save as…")] {
        let mut rig = load("Bots (.gal)…", "walker.gal", BUGGY, &host);
        rig.visit("Studio");
        assert_eq!((rig.text(), running(&rig)), (BUGGY.into(), BUGGY.into()));
        mend(&mut rig);
        rig.click(save);
        rig.click("Back");
        rig.play_endless();
        assert_eq!(in_game(&rig, "walker.gal"), fixed());
        assert!(host.text("walker.gal").starts_with(&fixed()));
        rig.reload();
        rig.visit("Studio");
        assert_eq!(running(&rig), fixed());
        rig.click("Play it yourself");
        assert_eq!(rig.game().setup().script(rig.bonus().hand[0]).source().text, fixed());
    }
}

#[test]
fn a_file_with_errors_opens_and_runs_once_it_is_mended() {
    let mut rig = Rig::home(&browser());
    rig.visit("Studio");
    rig.offer("walker.gal", BUGGY.trim_end_matches(['}', '\n']));
    rig.click("Open…");
    rig.expect("It runs as soon as it has no error.");
    rig.edit();
    rig.type_keys("\n}\n");
    rig.wait(1.0);
    assert_eq!(running(&rig), BUGGY);
}

#[test]
fn a_new_automaton_is_tried_in_each_role_in_the_place_and_on_the_seed_that_i_choose() {
    let mut rig = Rig::home(&browser());
    rig.visit("Studio");
    rig.choose("New…", "a bot");
    rig.choose("Where to try it", "lesson 1. Walk a line");
    rig.expect("120 points");
    rig.click("seed");
    rig.chord(Modifiers::COMMAND, Key::A);
    rig.type_keys("42");
    rig.wait(0.2);
    assert_eq!(rig.game().seed(), 42);
    let runs_it = |rig: &Rig, side| {
        let game = rig.game();
        game.actors().iter().any(|actor| {
            actor.id.side == side && game.setup().script(actor.script).name() == "MyBot"
        })
    };
    for (role, side, is_maze) in [
        ("a ghost", Side::Ghost, true),
        ("a player", Side::PacMan, true),
        ("a spell", Side::Ghost, false),
    ] {
        rig.choose("Its role", role);
        rig.wait(1.0);
        assert!(runs_it(&rig, side) && rig.game().seed() == 42, "{role}");
        assert_eq!(matches!(rig.game().stage(), Stage::Maze(_)), is_maze);
        assert_eq!(
            rig.game()
                .setup()
                .script(rig.game().actor(rig.studio().selected()).unwrap().script)
                .name(),
            "MyBot"
        );
    }
    rig.choose("Your files, and the built-in ones", "bots.gal");
    rig.choose("The automaton to try", "Nomad");
    assert_eq!(rig.game().report().actors[1].automaton, "Nomad");
}

fn paused_in_the_studio(host: &MemoryHost) -> (Rig, u32) {
    let mut rig = load("Ghosts (.gal)…", "red.gal", RED, host);
    rig.play_endless();
    rig.wait(2.5);
    rig.press(&[Key::Escape]);
    let tick = rig.game().now();
    rig.click("Open in the studio");
    rig.press(&[Key::F5]);
    rig.wait(1.0);
    rig.edit();
    rig.type_keys("// mended");
    (rig, tick)
}

#[test]
fn a_paused_game_comes_back_with_the_mend_unless_it_is_thrown_away() {
    for (answer, text) in
        [("Keep as a draft", format!("{RED}// mended")), ("Leave without saving", RED.into())]
    {
        let (mut rig, tick) = paused_in_the_studio(&MemoryHost::default());
        rig.choose("Back to the game", answer);
        assert_eq!((in_game(&rig, "red.gal"), rig.game().now()), (text.clone(), tick), "{answer}");
        rig.click("New game");
        assert_eq!((in_game(&rig, "red.gal"), rig.host.text("red.gal")), (text, RED.into()));
    }
}

#[test]
fn a_reload_in_the_middle_of_a_mend_keeps_both_the_game_and_the_text() {
    let (mut rig, tick) = paused_in_the_studio(&browser());
    rig.reload();
    rig.click("Continue (0 points)");
    assert_eq!((in_game(&rig, "red.gal"), rig.game().now()), (format!("{RED}// mended"), tick));
}

#[test]
fn a_dropped_file_of_the_same_name_runs_and_mine_stays_as_it_was() {
    let mut rig = load("Bots (.gal)…", "walker.gal", BUGGY, &browser());
    rig.visit("Studio");
    rig.edit();
    rig.type_keys("// mine");
    rig.drop_file("walker.gal", fixed());
    assert_eq!((rig.text(), running(&rig)), (fixed(), fixed()));
    rig.expect("You have another walker.gal, so this one opens as walker-2.gal.");
    rig.click("Close (Esc)");
    rig.choose("Your files, and the built-in ones", "walker.gal *");
    assert_eq!(rig.text(), format!("{BUGGY}// mine"));
}

#[test]
fn a_big_pacgum_does_not_take_the_file_from_under_my_keys() {
    let mut rig = load("Ghosts (.gal)…", "red.gal", RED, &browser());
    rig.visit("Studio");
    rig.edit();
    rig.type_keys("// ");
    let panics = |rig: &Rig| {
        let red = rig.game().actor(ActorId::ghost(1)).unwrap();
        rig.game().setup().script(red.script).name() == "PanicGhost"
    };
    let mut typed = 0;
    while !panics(&rig) {
        rig.type_keys("a");
        typed += 1;
        assert!(typed < 600, "the autopilot eats a big pacgum");
    }
    rig.type_keys("bc");
    assert_eq!(rig.text(), format!("{RED}// {}bc", "a".repeat(typed)));
    rig.expect("Show ghosts.gal");
}

#[test]
fn every_kind_of_draft_outlasts_a_window_that_closes_in_mid_word_and_the_next_keys() {
    for (host, has_file) in [(browser(), false), (browser(), true), (MemoryHost::default(), true)] {
        let mut rig = if has_file {
            load("Bots (.gal)…", "walker.gal", BUGGY, &host)
        } else {
            Rig::home(&host)
        };
        rig.visit("Studio");
        rig.edit();
        rig.type_keys("// half a wo");
        let typed = rig.text();
        for _ in 0..2 {
            rig.reload();
            rig.visit("Studio");
            rig.edit();
            rig.type_keys(" ");
            rig.press(&[Key::Backspace]);
            assert_eq!(rig.text(), typed);
        }
        assert!(host.shelf(Shelf::Drafts).contains("half a wo"));
    }
}

#[test]
fn a_file_with_windows_line_ends_is_edited_and_saved_with_them() {
    let windows = |text: &str| text.replace('\n', "\r\n");
    let mut rig = load("Bots (.gal)…", "walker.gal", &windows(BUGGY), &MemoryHost::default());
    rig.visit("Studio");
    rig.edit_line(2);
    rig.type_keys(" // go");
    rig.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(rig.host.text("walker.gal"), windows(&BUGGY.replace("(Go):", "(Go): // go")));
}
