use std::sync::Arc;

use egui::Key;
use popwizz_arcade::{MemoryHost, Options, Shelf, Sound};
use popwizz_pacman::{ActorId, Board, Phase, Practice, Recording, Setup};
use popwizz_text::Language;
use popwizz_window::Locale;

use crate::rig::{Rig, at_home, playing};

/// A maze that one key clears, and whose ghost catches whoever stands still.
fn short_game() -> Setup {
    let mut setup = Setup::default();
    setup.set_maze(
        Board::read("short", "###############\n#.ooP        G#\n###############").unwrap(),
    );
    setup.rules.bonus_time = 300;
    setup
}

#[test]
fn from_the_home_screen_through_both_phases_to_game_over() {
    let mut rig = Rig::new(at_home(short_game()), &MemoryHost::default());
    rig.play_endless();
    rig.expect("Ready!");
    rig.press(&[Key::Q]);
    assert_eq!(rig.game().now(), 0, "no tick is played during Ready!");
    rig.wait_for("Maze cleared!");
    rig.expect("Bots earned: 2");
    rig.wait_for("The automaton of Bot 1");
    rig.press(&[Key::ArrowDown, Key::ArrowRight]);
    rig.click("Bulldozer");
    rig.expect("Pushes obstacles and leaps holes.");
    let clock = rig.game().now();
    rig.wait(2.0);
    assert_eq!(rig.game().now(), clock, "the clock waits for the player");
    rig.click("Start");
    rig.wait(1.0);
    rig.press(&[Key::E, Key::S, Key::E]);
    rig.wait(0.3);
    let names: Vec<_> =
        rig.game().report().actors.into_iter().skip(1).take(2).map(|bot| bot.automaton).collect();
    assert_eq!(names, ["Sapper", "Bulldozer"]);
    rig.wait_for("Time’s up!");
    rig.expect(&format!("Your haul: {} points", rig.game().score() - 110));
    rig.wait_for("Improve the weakest");
    rig.press(&[Key::Enter]);
    rig.expect("Ready!");
    assert_eq!(rig.game().level(), 2);
    rig.wait_for("Game over");
    rig.expect("Only the whole, built-in game is ranked");
    assert!(rig.host.memory().sounds.contains(&Sound::BigPacgum));

    rig.click("Save the replay…");
    let replay = rig.host.memory().exported[0].bytes.clone();
    let (game, is_as_recorded) = Recording::from_bytes(&replay).unwrap().verify();
    assert_eq!((game.report(), is_as_recorded), (rig.game().report(), true));
    rig.click("Home");
    Rig::home(&rig.host).visit("Watch the last game");
}

#[test]
fn a_standard_game_enters_the_scores_which_a_later_window_shows() {
    let host = MemoryHost::default();
    host.put(
        Shelf::Scores,
        r#"{"version": 1, "scores": [{"score": 9000, "level": 2, "seed": 77}]}"#,
    );
    let mut rig = Rig::with(playing(Setup::default()), Locale::default(), &host, 4.0);
    rig.press(&[Key::ArrowLeft]);
    rig.wait(32.0);
    rig.wait_for("Number 2 among your best scores");
    let mut later = Rig::home(&host);
    later.expect("Best score: 9000");
    later.visit("Best scores");
    later.expect(&rig.game().score().to_string());
    assert!(host.shelf(Shelf::Scores).contains("\"seed\": 5"));
}

#[test]
fn scores_that_cannot_be_read_are_reported_and_left_alone() {
    for (text, cause) in
        [("{\"version\": 1, \"sco", "cannot be read"), ("{\"version\": 9}", "later release")]
    {
        let host = MemoryHost::default();
        host.put(Shelf::Scores, text);
        let mut rig = Rig::new(playing(Setup::default()), &host);
        rig.expect(cause);
        rig.click("Close (Esc)");
        rig.press(&[Key::ArrowLeft]);
        rig.wait(3.0);
        rig.window.state_mut().close();
        assert!(
            rig.window.state().arcade().games.last_played().is_some() && rig.game().score() > 0
        );
        assert_eq!(host.shelf(Shelf::Scores), text);
    }
}

#[test]
fn escape_and_losing_the_focus_pause_the_game() {
    let mut rig = Rig::new(playing(Setup::default()), &MemoryHost::default());
    rig.set_focus(true);
    rig.wait(2.0);
    rig.press(&[Key::Escape]);
    let paused_at = rig.game().now();
    rig.wait(1.0);
    assert_eq!((rig.shows("Paused"), rig.game().now()), (true, paused_at));
    rig.press(&[Key::Enter]);
    rig.wait(1.5);
    assert!(!rig.shows("Paused") && rig.game().now() > paused_at);
    rig.set_focus(false);
    rig.expect("Paused");
}

#[test]
fn the_game_goes_as_fast_at_any_frame_rate() {
    let ticks_in_two_seconds = [5.0, 50.0].map(|rate| {
        let mut rig =
            Rig::with(playing(Setup::default()), Locale::default(), &MemoryHost::default(), rate);
        rig.wait(2.0);
        let before = rig.game().now();
        rig.wait(2.0);
        rig.game().now() - before
    });
    assert!(
        ticks_in_two_seconds.iter().all(|ticks| (119..=121).contains(ticks)),
        "{ticks_in_two_seconds:?}"
    );
}

#[test]
fn a_spell_is_chosen_and_cast_and_a_distant_bot_is_driven_from_the_minimap() {
    let mut setup = Setup::default();
    setup.phase = Phase::Bonus;
    let gap = " ".repeat(60);
    let world = format!("     #\nP    G#\n     #{gap}#\n     {gap}#B#\n      {gap}#");
    setup.world = Some(Arc::new(Practice::read("far", &world).unwrap()));
    setup.set_every_ghost(popwizz_pacman::builtin::find("Sleep").unwrap());
    setup.assign_bot(popwizz_pacman::builtin::find("Escort").unwrap());
    let mut rig = Rig::new(playing(setup), &MemoryHost::default());
    rig.press(&[Key::Enter]);
    rig.wait(1.0);
    rig.click("Next automaton for the spell");
    rig.press(&[Key::F]);
    rig.wait(0.5);
    rig.expect("Spells left: 2");
    assert_eq!(rig.game().report().actors[2].automaton, "Flee");
    rig.wait_for("Idle: no condition is true");

    rig.click("Bot 1 on the map");
    assert_eq!(rig.bonus().controlled().id, ActorId::bot(1));
    rig.press(&[Key::X]);
    rig.wait(0.4);
    rig.press(&[Key::ArrowRight]);
    rig.wait(1.0);
    assert_eq!((rig.bonus().controlled().pos.x, rig.game().pacman().pos.x), (67, 0));
    rig.click("Bot 1");
    assert_eq!(rig.game().report().actors[1].automaton, "Escort");
    rig.press(&[Key::Tab]);
    assert_eq!(rig.bonus().controlled().id, ActorId::bot(1));
}

#[test]
fn the_language_and_the_mute_key_are_remembered() {
    let host = MemoryHost::default();
    let mut rig = Rig::home(&host);
    rig.visit("Français");
    rig.press(&[Key::M]);
    let mut later = Rig::home(&host);
    later.click("Plus…");
    later.expect("Son : coupé");
    later.visit("Jouer à PacMan");
    later.click("L’épidémie");
    later.expect("Prêt !");
    assert_eq!(host.memory().sounds, []);
    Rig::with(Options::default(), Locale { is_fixed: true, ..Locale::default() }, &host, 10.0)
        .visit("Sound: off");
}

/// A missing message, argument or glyph panics in tests.
#[test]
fn every_page_opens_by_keyboard_in_both_languages_and_at_any_size() {
    for (language, size) in
        [(Language::English, [3840.0, 2160.0]), (Language::French, [800.0, 600.0])]
    {
        // The rows to go down in the home screen, and then in its section.
        let pages: [&[usize]; 9] =
            [&[0], &[2], &[3, 0], &[3, 1], &[3, 2], &[3, 3], &[4, 0], &[4, 1], &[4, 2]];
        for rows in pages {
            let locale = Locale { language, is_fixed: false };
            let mut rig = Rig::with(Options::default(), locale, &MemoryHost::default(), 10.0);
            rig.window.set_size(size.into());
            for &down in rows {
                rig.press(&[vec![Key::ArrowDown; down], vec![Key::Enter]].concat());
            }
            assert!(!rig.shows("COVID-19"), "{rows:?}");
            rig.press(&[Key::Escape]);
            rig.expect("COVID-19");
        }
    }
}

#[test]
fn settings_and_drafts_of_version_1_open_whole() {
    let host = MemoryHost::default();
    host.put(
        Shelf::Settings,
        r#"{"version": 1, "language": "fr", "muted": true, "lessons": {"2-corners": 380}}"#,
    );
    host.put(Shelf::Drafts, r#"{"version": 1, "drafts": {"popwizz:1-line.gal": "// Zoé"}}"#);
    let mut rig = Rig::home(&host);
    assert!(rig.window.state().arcade().settings().muted);
    rig.visit("Leçons");
    rig.press(&[Key::Enter]);
    rig.expect("3/3");
    rig.press(&[Key::Enter]);
    assert_eq!(rig.text(), "// Zoé");
}

#[test]
fn a_reload_keeps_the_game_and_its_score_and_continue_finds_it_paused_where_it_was() {
    let mut rig = Rig::home(&MemoryHost::default());
    assert!(!rig.shows("Continue"));
    rig.play_endless();
    rig.press(&[Key::ArrowLeft]);
    rig.wait(2.5);
    let left = rig.game().report();
    rig.reload();
    rig.expect(&format!("Best score: {}", left.score));
    assert!(rig.window.state().arcade().games.last_game().is_some());
    rig.click(&format!("Continue ({} points)", left.score));
    rig.wait(1.0);
    assert_eq!((rig.shows("Paused"), rig.game().report()), (true, left));
    rig.click("End the game");
    assert!(!rig.shows("Continue") && rig.window.state().arcade().games.scores().scores.len() == 1);
}

#[test]
fn best_does_not_rise_in_a_game_that_is_not_ranked() {
    let mut rig = Rig::new(playing(short_game()), &MemoryHost::default());
    rig.press(&[Key::ArrowLeft]);
    rig.wait_for("Maze cleared!");
    assert_eq!(rig.labels().iter().filter(|label| *label == "110").count(), 1);
    rig.expect("UNRANKED");
}

#[test]
fn every_bot_has_a_card_on_show_or_is_counted_on_the_card_that_turns_the_page() {
    for (bots, on_first_page) in [(8, 8), (14, 9)] {
        let mut setup = Setup::default();
        (setup.phase, setup.rules.free_bots) = (Phase::Bonus, bots);
        let mut rig = Rig::new(playing(setup), &MemoryHost::default());
        let spell = rig.place("Previous automaton for the spell");
        assert!(
            (1..=on_first_page).all(|bot| rig.place(&format!("Bot {bot}")).right() < spell.left())
        );
        if bots > on_first_page {
            rig.click("5 more ›");
            rig.click("Bot 14");
            rig.expect("The automaton of Bot 14");
        }
    }
}

#[test]
fn zoom_enlarges_the_screens_and_is_remembered() {
    let mut rig = Rig::home(&MemoryHost::default());
    rig.chord(egui::Modifiers::COMMAND, Key::Plus);
    rig.reload();
    assert!((rig.window.ctx.zoom_factor() - 1.1).abs() < 0.01);
    rig.chord(egui::Modifiers::COMMAND, Key::Num0);
    assert_eq!(rig.window.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_long_name_shows_its_start_within_its_card() {
    let mut setup = Setup::default();
    setup.phase = Phase::Bonus;
    let bot = "TheVeryLongNameThatAPupilGaveToABot(S){ * (S): True ? Wait :(S) }";
    setup.assign_bot(popwizz_pacman::Source::compile("long.gal", bot).unwrap().script(0).unwrap());
    let rig = Rig::new(playing(setup), &MemoryHost::default());
    let is_on_card = |(text, place): &(String, egui::Rect)| {
        text.starts_with("TheVery")
            && text.ends_with('…')
            && rig.place("Bot 1").contains_rect(*place)
    };
    assert!(rig.painted().iter().any(is_on_card), "{:?}", rig.painted());
}
