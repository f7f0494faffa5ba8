//! Mazes drawn from a seed.

use std::collections::BTreeSet;
use std::sync::Arc;

use popwizz_pacman::{Board, Driver, Game, Log, Outcome, Phase, Setup, Stage, Venue};

#[test]
fn they_differ_and_are_symmetric_with_tunnels_and_no_dead_end_or_open_square() {
    let texts: BTreeSet<_> = (0..200).map(|seed| Board::generated(seed, 1).text).collect();
    assert_eq!(texts.len(), 200);
    for text in &texts {
        let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
        let (width, height) = (rows[0].len(), rows.len());
        let is_open = |x: usize, y: usize| b" .oP".contains(&rows[y % height][x % width]);
        let is_pen = |x, y| y == height / 2 && (9..18).contains(&x);
        assert_eq!(
            ['o', 'P', '-', 'G'].map(|mark| text.matches(mark).count()),
            [4, 1, 1, 5],
            "{text}"
        );
        assert!((0..width).any(|x| is_open(x, 0)) && (0..height).any(|y| is_open(0, y)), "{text}");
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            assert_eq!(rows[y][x], rows[y][width - 1 - x], "{text}");
            if is_open(x, y) && !is_pen(x, y) {
                let around = [(x + 1, y), (x + width - 1, y), (x, y + 1), (x, y + height - 1)];
                assert!(around.iter().filter(|&&(x, y)| is_open(x, y)).count() > 1, "{text}");
                assert!(
                    !(is_open(x + 1, y) && is_open(x, y + 1) && is_open(x + 1, y + 1)),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn the_autopilot_clears_nine_in_ten() {
    let mut setup = Setup::default();
    setup.phase = Phase::Maze;
    setup.set_driver(Driver::Autopilot);
    setup.move_to(Venue::GeneratedMazes);
    let setup = Arc::new(setup);
    let clears = |&seed: &u64| {
        let mut game = Game::new(Arc::clone(&setup), seed);
        game.run(36_000, &mut Log::default());
        game.outcome() == Some(Outcome::Cleared)
    };
    assert!((0..100).filter(clears).count() >= 90);
}

#[test]
fn the_built_in_game_has_them_from_level_4() {
    let mut setup = Setup::default();
    setup.rules.bonus_time = 60;
    setup.set_driver(Driver::Autopilot);
    let (mut game, mut texts) = (Game::new(Arc::new(setup), 1), Vec::new());
    while texts.len() < 4 && game.outcome().is_none() {
        if let (Stage::Maze(maze), true) = (game.stage(), texts.len() < game.level() as usize) {
            texts.push(maze.board.text.clone());
        }
        game.run(game.now() + 30, &mut Log::default());
    }
    assert_eq!(texts[2], Setup::default().mazes()[2].text);
    assert_eq!(texts[3], Board::generated(1, 4).text);
}
