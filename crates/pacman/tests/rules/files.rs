use popwizz_pacman::{Board, MapFault, Practice, Role, Rules, RulesFault, Setup, Tile, builtin};

use crate::harness::{GHOST, compile, maze};

#[test]
fn a_bad_maze_is_refused_with_its_place() {
    let ghosts = format!("P.{}", "G".repeat(65));
    let (wide, tall) = (format!("P{}", ".".repeat(256)), format!("P{}", "\n.".repeat(256)));
    for (text, line, column, cause) in [
        ("#P.\n#é?", 2, 2, MapFault::UnknownCharacter('é')),
        ("P.u", 1, 3, MapFault::OnlyInWorlds('u')),
        ("P.\n P", 2, 2, MapFault::SecondPacMan),
        ("..", 1, 1, MapFault::NoPacMan),
        ("%1.2%\n%3.4%", 1, 1, MapFault::CaptureLayout),
        ("", 1, 1, MapFault::NoPacMan),
        ("P G", 1, 1, MapFault::NoPacgum),
        ("#####\n#P-.#\n#####", 2, 4, MapFault::UnreachablePacgum),
        (&ghosts, 1, 67, MapFault::TooManyGhosts),
        (&wide, 1, 257, MapFault::TooLarge),
        (&tall, 257, 1, MapFault::TooLarge),
    ] {
        let error = Board::read("maze", text).unwrap_err();
        assert_eq!((error.line, error.column, error.cause), (line, column, cause), "{text}");
    }
    assert_eq!(Practice::read("world", "P#.#\nuB").unwrap().size(), (4, 2));
}

#[test]
fn a_maze_reads_the_same_however_it_is_saved() {
    for text in [
        "%%%%\n%P.1\n%",
        "####  \n#P.G \t\n#      ",
        "\u{feff}####\r\n#P.G\r\n#\r\n\r\n  \r\n",
        "####\r#P.G\r#\u{a0}\r",
    ] {
        let mut case = maze("P.");
        case.setup.set_maze(Board::read("maze", text).unwrap());
        let played = case.play(0);
        let popwizz_pacman::Stage::Maze(stage) = played.game.stage() else { panic!() };
        let walls = stage.board.cells().filter(|&cell| stage.tile(cell).is(Tile::WALL)).count();
        assert_eq!(
            (stage.board.width, stage.board.height, walls, played.cell(GHOST)),
            (4, 3, 6, Some((3, 1)))
        );
    }
}

#[test]
fn every_built_in_maze_wraps_both_ways() {
    for (name, text) in builtin::MAZES {
        let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
        let (top, bottom) = (rows[0], rows[rows.len() - 1]);
        assert!(top.iter().zip(bottom).any(|ends| ends == (&b' ', &b' ')), "{name}");
        assert!(rows.iter().any(|row| row[0] == b' ' && row[row.len() - 1] == b' '), "{name}");
    }
}

#[test]
fn rules_survive_their_file_and_a_partial_one_keeps_the_rest() {
    assert_eq!(Rules::from_toml(&Rules::default().to_toml()), Ok(Rules::default()));
    let mut expected = Rules::default();
    expected.bonus_time = 36_000;
    assert_eq!(
        Rules::from_toml("version = 1\r\nbonus_time = 36_000 # ten minutes\r\n"),
        Ok(expected.clone())
    );
    assert_eq!(Rules::from_toml("bonus_time\u{a0}= \"36000\""), Ok(expected));
}

#[test]
fn bad_rules_are_refused_with_their_line() {
    let step = RulesFault::BadValue { name: "bot_step", min: 2, max: 600 };
    for (text, line, cause) in [
        (
            "\nbot_stpe = 3",
            2,
            RulesFault::UnknownFigure { name: "bot_stpe".into(), nearest: "bot_step" },
        ),
        ("bot_step = 0", 1, step.clone()),
        ("bot_step = -4", 1, step.clone()),
        ("bot_step = 2.5", 1, step.clone()),
        ("bot_step = 99999999999", 1, step),
        ("lasers = 1\nversion = 2", 2, RulesFault::Newer),
    ] {
        let error = Rules::from_toml(text).unwrap_err();
        assert_eq!((error.line, error.cause), (line, cause), "{text}");
    }
    assert_eq!(Rules::from_toml("sight = 3\nbot_step: 3").unwrap_err().line, 2);
}

#[test]
fn a_ghost_file_may_hold_only_some_ghosts() {
    let file = |name: &str| compile(&format!("{name}(S){{ * (S): True ? Wait :(S) }}"));
    let missing = Setup::default().set_ghost_file(file("RedGhot").source());
    assert_eq!(
        missing.unwrap(),
        ["GreenGhost", "PinkGhost", "YellowGhost", "BlueGhost", "PanicGhost"]
    );
    assert!(Setup::default().set_ghost_file(file("BonusGhost").source()).is_some());
    assert!(Setup::default().set_ghost_file(file("Casper").source()).is_none());
}

#[test]
fn built_in_automata_are_clean_in_their_role_and_say_what_they_do_in_both_languages() {
    let roles =
        [Role::Ghost, Role::Bot, Role::Spell, Role::Player, Role::Player, Role::Bot, Role::Player];
    for ((name, text), role) in builtin::AUTOMATA.into_iter().zip(roles) {
        assert_eq!(role.check(text), [], "{name}");
    }
    let setup = Setup::default();
    for script in setup.bots().iter().chain(setup.spells()).map(|&id| setup.script(id)) {
        assert!(
            !script.summary("en").is_empty() && script.summary("en") != script.summary("fr"),
            "{}",
            script.name()
        );
    }
}
