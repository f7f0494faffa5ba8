//! Games played with keys, and read off the screen.

use std::sync::Arc;

use popwizz_arcade::{Lineup, MemoryHost, Notice, Opening, Options, Scores, Shelf};
use popwizz_pacman::{
    Board, Driver, Phase, Pos, Practice, Recording, Role, Setup, Source, Team, builtin,
};
use popwizz_text::Language;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode::{self, Char, Down, Enter, Esc, Left, Right, Tab, Up};
use ratatui::crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;

use crate::app::App;

/// Plays a game of that lineup, and gives what it left on the disk.
fn check(lineup: impl Into<Lineup>, play: impl FnOnce(&mut App, &MemoryHost)) -> MemoryHost {
    let disk = MemoryHost::default();
    disk.memory().seed = 7;
    let options = Options {
        opening: Opening::Game,
        lineup: lineup.into(),
        watch: true,
        ..Options::default()
    };
    let mut app = App::new(&options, Box::new(disk.clone()), Language::English, true);
    play(&mut app, &disk);
    app.close();
    disk
}

fn last_game(disk: &MemoryHost) -> Recording {
    Recording::from_bytes(&disk.memory().shelves[&Shelf::LastGame]).unwrap()
}

fn scores(disk: &MemoryHost) -> Scores {
    popwizz_arcade::Arcade::new(&Options::default(), Box::new(disk.clone())).games.scores().clone()
}

impl App {
    fn send(&mut self, code: KeyCode, kind: KeyEventKind) {
        self.handle(&Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
    }

    fn tap(&mut self, codes: &[KeyCode]) -> &mut Self {
        codes.iter().for_each(|&code| self.send(code, KeyEventKind::Press));
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..(seconds * 20.0) as u32).for_each(|_| self.advance(0.05));
        self
    }

    fn buffer(&mut self, columns: u16, rows: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
        terminal.draw(|frame| self.draw(frame.buffer_mut())).unwrap();
        terminal.backend().buffer().clone()
    }

    fn text(&mut self) -> String {
        let signs: Vec<_> =
            self.buffer(80, 24).content.iter().map(|c| c.symbol().to_owned()).collect();
        signs.chunks(80).map(|row| row.concat() + "\n").collect()
    }

    #[track_caller]
    fn shows(&mut self, expected: &[&str]) -> &mut Self {
        let text = self.text();
        expected.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in\n{text}"));
        self
    }

    fn game(&self) -> &popwizz_pacman::Game {
        self.play.as_ref().unwrap().game()
    }
}

fn maze(text: &str) -> Setup {
    let mut setup = Setup::default();
    setup.set_maze(Board::read("maze", text).unwrap());
    setup
}

fn world(text: &str, bots: &[&str]) -> Setup {
    let mut setup = Setup::default();
    setup.phase = Phase::Bonus;
    setup.world = Some(Arc::new(Practice::read("world", text).unwrap()));
    bots.iter().for_each(|name| setup.assign_bot(builtin::find(name).unwrap()));
    setup
}

fn own_bot(text: &str) -> Lineup {
    let mut lineup = Lineup::from(world("P\n\n\n   B....", &[]));
    lineup.cast(Role::Bot, &Source::compile("mine.gal", text).unwrap().script(0).unwrap());
    lineup
}

const STUCK: &str = "Mine(A){ * (A): Cell(N, O) ? Move(N) :(A) }";

#[test]
fn thin_walls_are_lines_and_thick_ones_are_outlines() {
    let text =
        "#########\n#       #\n#       #\n# ###   #\n# ### # #\n# ###   #\n#P.o    #\n#########";
    check(maze(text), |app, _| {
        app.wait(1.7).shows(&[
            "│   ╭───╮       │",
            "│   │   │   □   │",
            "│▐<▌· ● ",
            "╰───────────────╯",
        ]);
    });
}

#[test]
fn every_built_in_maze_is_whole_at_80_by_24() {
    for board in Setup::default().mazes() {
        check(maze(&board.text), |app, _| {
            let text = app.text();
            assert_eq!(text.matches('●').count(), board.text.matches('o').count());
            assert!(!text.contains(['▲', '▼', '◄', '►']), "{text}");
        });
    }
}

#[test]
fn a_large_maze_scrolls_to_keep_pacman_in_sight() {
    let text = format!("{}#P{}#\n{0}", "#".repeat(100) + "\n", " ".repeat(97) + ".")
        + &"#\n".repeat(40).replace('#', &"#".repeat(101));
    check(maze(&text), |app, _| {
        assert!(!app.shows(&["▐<▌", "►", "▼"]).text().contains('◄'));
        app.tap(&[Right]).wait(8.0).shows(&["◄", "►", "▐"]);
    });
}

#[test]
fn a_key_tapped_while_ready_steers_through_the_maze_to_the_briefing_and_the_next_level() {
    check(maze("#######\n#.o.P #\n#######"), |app, _| {
        app.shows(&["Ready!"]).tap(&[Char('Q')]).wait(2.5).shows(&["Maze cleared!", "earned: 1"]);
        app.wait(5.0).shows(&["The bonus world", "Bot 1", "1:00", "▒"]);
        app.tap(&[Enter]).wait(61.5).shows(&["Time’s up!"]).wait(2.0).shows(&["Ready!"]);
        assert_eq!(app.game().level(), 2);
    });
}

#[test]
fn a_pause_stops_time_and_so_do_losing_the_focus_and_a_small_screen() {
    let interruptions: [fn(&mut App); 4] = [
        |app| _ = app.tap(&[Esc]),
        |app| _ = app.tap(&[Char('p')]),
        |app| app.handle(&Event::FocusLost),
        |app| _ = app.buffer(40, 10),
    ];
    for interrupt in interruptions {
        check(Setup::default(), |app, _| {
            let before = app.wait(2.0).game().now();
            interrupt(app);
            assert_eq!(app.wait(2.0).shows(&["Paused", "seed 7"]).game().now(), before);
            assert!(app.tap(&[Esc]).shows(&["Ready!"]).wait(1.0).game().now() > before);
        });
    }
}

#[test]
fn each_game_is_kept_once_whether_it_is_lost_or_left() {
    let disk = check(Setup::default(), |app, disk| {
        app.tap(&[Left]).wait(200.0).shows(&["Game over", "A new best score!", "► Play again"]);
        let (replayed, is_as_recorded) = last_game(disk).verify();
        assert!(is_as_recorded && replayed.lives() == 0);
        app.tap(&[Down, Enter]).shows(&["SEED", "1."]).tap(&[Esc, Up, Enter]).shows(&["♥♥♥"]);
        app.tap(&[Left]).wait(3.0);
    });
    assert_eq!((last_game(&disk).seed(), scores(&disk).scores.len()), (8, 2));
}

#[test]
fn a_game_that_was_left_is_continued_from_the_home_screen() {
    let mut left = None;
    let disk =
        check(Setup::default(), |app, _| left = Some(app.tap(&[Left]).wait(3.0).game().report()));
    // `play` starts another game at once, and the way home from it is in the pause.
    let mut other = App::new(
        &Options { opening: Opening::Game, ..Options::default() },
        Box::new(disk.clone()),
        Language::English,
        true,
    );
    other.wait(2.0).tap(&[Esc, Up, Up, Enter]).shows(&["► Continue"]);
    other.close();
    let (left, mut app) = (
        left.unwrap(),
        App::new(&Options::default(), Box::new(disk.clone()), Language::English, true),
    );
    app.shows(&[&format!("► Continue ({} points)", left.score)])
        .tap(&[Enter])
        .wait(1.0)
        .shows(&["Paused"]);
    assert_eq!(app.game().report(), left);
    app.tap(&[Enter])
        .wait(200.0)
        .shows(&["A new best score!"])
        .tap(&[Esc])
        .shows(&["► Play PacMan"]);
    assert_eq!(scores(&disk).scores.len(), 1);
}

#[test]
fn a_walled_in_player_is_told_how_to_get_out() {
    check(world("Pu#.", &[]), |app, _| {
        app.tap(&[Enter])
            .wait(1.0)
            .tap(&[Right])
            .wait(1.0)
            .shows(&["Turn with an arrow, then press Space."]);
        assert!(!app.tap(&[Up]).wait(0.5).text().contains("in the way"));
    });
}

#[test]
fn a_changed_game_is_not_ranked() {
    let mut setup = maze("#####\n#P..#\n#####");
    setup.phase = Phase::Maze;
    let disk = check(setup, |app, _| {
        app.tap(&[Right]).wait(6.0).shows(&["20", "built-in game is ranked"]).tap(&[Char('q')]);
        assert!(app.has_quit);
    });
    assert_eq!((last_game(&disk).verify().0.score(), scores(&disk).best()), (20, 0));
}

#[test]
fn a_score_that_cannot_be_stored_is_said_and_still_stands() {
    check(Setup::default(), |app, disk| {
        disk.put(Shelf::Scores, "{");
        app.tap(&[Left])
            .wait(200.0)
            .shows(&["scores.json cannot be read"])
            .tap(&[Enter])
            .wait(200.0)
            .shows(&["A new best score!"]);
    });
}

#[test]
fn the_briefing_gives_each_bot_its_automaton_and_the_bar_follows_them() {
    let disk = check(world("P....", &["Miner", "Miner"]), |app, _| {
        app.tap(&[Right, Down, Char('r')]).shows(&["[1] Miner", "►[2] Nomad", "*  Flee"]);
        app.tap(&[Enter, Char('e')]).wait(4.0).shows(&["Pacgums: 4", "next to drop", "Spells: 3"]);
        app.tap(&[Char('f')]).wait(0.5).shows(&["Spells: 2"]);
    });
    assert!(last_game(&disk).verify().1);
}

#[test]
fn a_bot_is_taken_over_by_tab_by_its_digit_on_either_keyboard_or_by_a_click() {
    let kind = MouseEventKind::Down(MouseButton::Left);
    let click =
        Event::Mouse(MouseEvent { kind, column: 9, row: 20, modifiers: KeyModifiers::NONE });
    for event in
        [Tab, Char('1'), Char('&')].map(|code| Event::Key(code.into())).iter().chain([&click])
    {
        check(own_bot(STUCK), |app, _| {
            app.tap(&[Enter]).wait(6.0).shows(&["Idle: no condition is true"]).handle(event);
            app.tap(&[Right]).wait(2.0).shows(&["You are driving it", "Pacgums: 4"]).handle(event);
            assert!(!app.text().contains("driving"));
            assert_eq!(app.game().pacman().pos, Pos::new(0, 0));
        });
    }
}

#[test]
fn the_bar_scrolls_to_the_selected_bot() {
    check(world("P.", &["Miner"; 9]), |app, _| {
        app.shows(&["►[1]", "▼[5]"]).tap(&[Left]).shows(&["►[9]", "▲[5]"]);
    });
}

#[test]
fn a_press_is_a_tap_until_the_terminal_reports_releases() {
    let walker = Source::compile("w.gal", "W(A){ * (A): Key(d) ? Move(E) :(A) }").unwrap();
    let mut setup = maze("P                  .");
    setup.set_player(walker.script(0).unwrap());
    check(setup, |app, _| {
        let column = |app: &mut App| app.wait(0.7).game().pacman().pos.x;
        assert_eq!(column(app.wait(2.0).tap(&[Char('d')])), 1);
        app.send(Char('d'), KeyEventKind::Release);
        let held = column(app.tap(&[Char('d')]));
        app.send(Char('D'), KeyEventKind::Release);
        assert!(held > 4 && column(app) <= held + 1);
    });
}

#[test]
fn a_broken_edit_is_explained_and_a_sound_one_runs_now_and_in_the_next_game() {
    check(own_bot(STUCK), |app, disk| {
        let save = |text: &str| disk.edit("mine.gal", text);
        app.tap(&[Enter]).wait(1.0);
        save("Mine(A){ * (A): True ? Mvoe(E) :(A) }");
        app.wait(0.1).shows(&["mine.gal:1", "Mvoe"]);
        save("Mine(A){ * (A): True ? Move(E) :(A) }");
        app.wait(2.5).shows(&["Reloaded mine.gal", "Pacgums: 4"]);
        app.tap(&[Esc, Down, Down, Enter]).shows(&["Pacgums: 0"]);
        app.tap(&[Enter]).wait(3.0).shows(&["Pacgums: 4"]);
    });
}

#[test]
fn a_users_text_cannot_drive_the_terminal() {
    check(own_bot(&format!("// a\u{1b}[2Jb\n{STUCK}")), |app, _| {
        app.arcade.notices.add(Notice::Worded("c\u{9b}d".to_owned()));
        app.shows(&["c\u{fffd}d"]).tap(&[Enter]).shows(&["a\u{fffd}[2Jb"]);
    });
}

/// Stops on each screen in turn.
fn tour(language: Language, mut look: impl FnMut(&mut App)) {
    let mut watched = Setup::default();
    watched.set_driver(Driver::Autopilot);
    check(watched, |app, _| {
        app.language = language;
        look(app);
        look(app.wait(12.0));
    });
    check(world("P.#u G", &["Miner"; 4]), |app, _| {
        app.language = language;
        let steps: [(&[KeyCode], f32); 10] = [
            (&[], 0.0),
            (&[Enter, Char('e')], 2.0),
            (&[Esc], 0.0),
            (&[Down, Enter], 0.0),
            (&[Left], 0.0),
            (&[Esc, Esc], 60.5),
            (&[], 5.0),
            (&[Enter], 0.0),
            (&[Down, Enter], 0.0),
            (&[Esc, Esc], 0.0),
        ];
        for (keys, seconds) in steps {
            app.text();
            look(app.tap(keys).wait(seconds));
        }
        assert!(app.play.is_none());
        app.arcade.notices.add(Notice::Worded("word ".repeat(500)));
        look(app);
    });
}

#[test]
fn french_screens_are_whole_at_80_by_24() {
    let mut seen = String::new();
    tour(Language::French, |app| seen += &app.text());
    let ends = ["champ.", "pause, aide, quitter", "Sautez (C)", "d’autres fantômes."];
    for part in ["Prêt", "ÉNERGIE", "Temps écoulé", "Rejouer", "Comment jouer"].iter().chain(&ends)
    {
        assert!(seen.contains(part), "no {part:?} in\n{seen}");
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size_and_with_no_colour() {
    tour(Language::French, |app| {
        assert!(app.buffer(80, 24).content.iter().any(|cell| cell.fg != Color::Reset));
        app.colour = false;
        for (columns, rows) in [(56, 16), (57, 17), (56, 70), (200, 16), (240, 70)] {
            let cells = app.buffer(columns, rows).content;
            assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        }
        app.colour = true;
    });
    check(Setup::default(), |app, _| {
        assert!(app.buffer(0, 0).content.is_empty());
        assert_eq!(app.buffer(1, 1)[(0, 0)].symbol(), "T");
    });
}

#[test]
fn the_bonus_world_opens_from_home_teaches_the_drop_and_ends_on_a_haul() {
    let mut app =
        App::new(&Options::default(), Box::new(MemoryHost::default()), Language::English, true);
    app.tap(&[Down, Enter]).shows(&["≈ Marsh: rich", "# Quarry", "% Outbreak", "► Native"]);
    app.tap(&[Enter]).wait(17.0).shows(&["Press E"]).tap(&[Char('e')]).wait(50.0);
    app.shows(&["Your haul", " 0 PacMan", " 1 "]).tap(&[Char('q'), Enter]).shows(&["Play again"]);
}

#[test]
fn a_run_is_chosen_first_and_its_laboratory_is_whole_in_both_languages() {
    for (language, words) in [
        (Language::English, ["Wave 1 of 7", "Variant Alpha", "Tip: ", "On to wave 2", "Bought"]),
        (
            Language::French,
            ["Vague 1 sur 7", "Variant Alpha", "Astuce", "Vers la vague 2", "Acheté"],
        ),
    ] {
        let mut setup = maze("########\n#...P#G#\n########");
        (setup.rules.bonus_time, setup.rules.pacgum_points) = (40, 2000);
        setup.world = Some(Practice::read("row", "....P").unwrap().into());
        let options = Options { lineup: setup.into(), ..Options::default() };
        let mut app = App::new(&options, Box::new(MemoryHost::default()), language, true);
        app.tap(&[Enter, Enter]).shows(&words[..1]).tap(&[Left]).wait(5.0);
        app.tap(&[Enter, Left]).wait(4.0).shows(&["doses"]).tap(&[Enter]).wait(1.0);
        app.shows(&words[1..4]).shows(&[" ? "]).tap(&[Char('1')]).shows(&words[4..]);
    }
}

#[test]
fn two_players_swap_and_one_wins() {
    let lineup = maze("########\n#..P  G#\n########").into();
    let options = Options { lineup, ..Options::default() };
    let mut app = App::new(&options, Box::new(MemoryHost::default()), Language::English, true);
    app.tap(&[Down, Down, Enter])
        .shows(&["Player 2, choose"])
        .tap(&[Esc])
        .shows(&["► Play PacMan"]);
    app.tap(&[Down, Down, Enter, Enter]).shows(&["Player 1 is PacMan", "its power"]);
    app.tap(&[Left])
        .wait(5.0)
        .tap(&[Esc])
        .shows(&["Swap places!"])
        .tap(&[Down, Enter])
        .shows(&["20 to beat"]);
    while app.menu().is_none() {
        app.wait(0.2).tap(&[Char('a')]);
    }
    (0..10).for_each(|_| _ = app.tap(&[Enter]).wait(0.2));
    app.shows(&["Player 1 wins!", "20 – 0"]);
}

#[test]
fn a_duel_shows_both_teams_and_a_bot_can_be_taken_over() {
    let teams = ["Knight", "Beginner"].map(|name| Team::new(builtin::find(name).unwrap()));
    let options = Options { opening: Opening::Duel(Box::new(teams)), ..Options::default() };
    let mut app = App::new(&options, Box::new(MemoryHost::default()), Language::English, true);
    app.wait(2.0).shows(&["o Knight", "^ Beginner", "1:30", "@", "#", "needs 84 columns"]);
    app.tap(&[Tab]).wait(0.5).shows(&[">o", "shield"]);
    app.tap(&[Char('0')]).wait(95.0).shows(&["Knight wins!"]);
}
