use std::collections::BTreeSet;
use std::sync::Arc;

use popwizz_pacman::{
    ActorId, Board, DISTRICT, Driver, EventKind, Game, Ground, Log, Phase, Pos, Setup, Side, Stage,
    Tile, district_of, districts_near,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::harness::{automaton, compile};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2020),
        failure_persistence: None,
        ..Default::default()
    }
}

fn words(list: &'static str) -> impl Strategy<Value = &'static str> {
    select(list.split(' ').collect::<Vec<_>>())
}

pub fn any_automaton() -> impl Strategy<Value = String> {
    let direction = || words("N S E W F F B L R H d d d NE SW");
    let look = (
        words("Cell Closest !Cell !Closest"),
        direction(),
        words("V V _ O P A T @ D J G C M Q e"),
        words(") ) ,3) ,4000000000)"),
    );
    let condition = prop_oneof![
        4 => look.prop_map(|(call, direction, category, end)| format!("{call}({direction},{category}{end}")),
        1 => words("True True GotPower GotStuff Key(_) MyDir(N)").prop_map(str::to_owned),
    ];
    let verb = words(
        "Move Move Move Move Move Move Pop Pop Wizz Wizz Egg Jump Pick Hit Turn Wait Throw Get Power Store",
    );
    let action = (verb, direction(), words("/ / ;"))
        .prop_map(|(verb, direction, joint)| format!("{verb}({direction}){joint}"));
    let target = prop_oneof![60 => words("A B C _"), 1 => Just("")];
    let transition = (condition, prop::collection::vec(action, 0..4), target).prop_map(
        |(condition, actions, target)| {
            format!("| {condition} ? {} :({target})", actions.concat().trim_end_matches(['/', ';']))
        },
    );
    prop::collection::vec(prop::collection::vec(transition, 1..6), 3).prop_map(|states| {
        let [a, b, c] = [0, 1, 2].map(|state| states[state].concat());
        format!("Any(A){{ * (A): {a} * (B): {b} * (C): {c} * (_): True ? Move(F) / Move(L) / Move(R) :(_) }}")
    })
}

pub fn any_maze() -> impl Strategy<Value = Option<Board>> {
    let cells = prop::collection::vec(select("....    ###-oG".chars().collect::<Vec<_>>()), 1..90);
    (cells, 1..10usize).prop_map(|(mut cells, width)| {
        cells[0] = 'P';
        loop {
            let text: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
            match Board::read("any", &text.join("\n")) {
                Err(error) if (error.line, error.column) != (1, 1) => {
                    cells[(error.line - 1) * width + error.column - 1] = ' '
                }
                read => return read.ok(),
            }
        }
    })
}

pub fn any_setup() -> impl Strategy<Value = Setup> {
    ([any_automaton(), any_automaton(), any_automaton()], any_maze(), 0..6).prop_map(
        |([player, ghost, bot], board, kind)| {
            let mut setup = Setup::default();
            setup.phase = if kind % 2 == 0 { Phase::Game } else { Phase::Bonus };
            (setup.rules.bonus_time, setup.rules.obstacles, setup.rules.field_ghosts) =
                (900, 120, 6);
            match kind / 2 {
                0 => setup.set_driver(Driver::Autopilot),
                _ => setup.set_player(compile(&player)),
            }
            if let Some(board) = board.filter(|_| kind != 0) {
                setup.set_maze(board);
            }
            setup.set_every_ghost(compile(&ghost));
            (0..3).for_each(|_| setup.assign_bot(compile(&bot)));
            setup
        },
    )
}

/// No actor is in a wall, and the maze's pacgums are on its floor or in PacMan.
fn check_invariants(game: &Game) {
    match game.stage() {
        Stage::Maze(maze) => {
            assert!(game.actors().iter().all(|actor| !maze.tile(actor.pos).is(Tile::WALL)));
            assert!(!maze.tile(maze.pacman.pos).is(Tile::PEN));
            let left =
                maze.board.cells().filter(|&cell| maze.tile(cell).is(Tile::PACGUM)).count() as u32;
            let all = maze.board.text.matches(['.', 'o']).count() as u32;
            assert_eq!((maze.pacgums_left, maze.pacman.pacgums), (left, all - left));
        }
        Stage::Bonus(bonus) => {
            for actor in game.actors() {
                let soil = bonus.soil(district_of(actor.pos));
                assert!(!soil.has(actor.pos, Ground::Obstacle), "{}", actor.id);
                assert_eq!(soil.has(actor.pos, Ground::Hole), actor.in_hole, "{}", actor.id);
            }
        }
        Stage::Duel(duel) => {
            assert!(game.actors().iter().all(|actor| !duel.arena.is_wall(actor.pos)))
        }
    }
}

fn events(setup: &Setup, seed: u64, ticks: u32) -> Log {
    let mut log = Log::of_events();
    Game::new(Arc::new(setup.clone()), seed).run(ticks, &mut log);
    log
}

fn pacgums(game: &Game, place: Pos) -> u32 {
    let Stage::Bonus(bonus) = game.stage() else { panic!() };
    (0..DISTRICT).map(|y| bonus.soil(place).row(y, Ground::Pacgum).count_ones()).sum()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_automata_keep_the_invariants_and_the_score_is_the_sum_of_its_events(setup in any_setup(), seed: u64) {
        let (mut game, mut log) = (Game::new(Arc::new(setup), seed), Log::of_events());
        while game.now() < 1500 && game.outcome().is_none() {
            game.run(game.now() + 7, &mut log);
            check_invariants(&game);
        }
        prop_assert_eq!(game.score(), log.events.iter().map(|event| u64::from(event.points)).sum::<u64>());
        prop_assert_eq!(game.steps(), log.events.iter().filter(|event| event.kind == EventKind::Step).count() as u64);
    }

    #[test]
    fn no_chance_escapes_the_seed_and_watching_changes_nothing(setup in any_setup(), seed: u64) {
        let (mut game, mut log) = (Game::new(Arc::new(setup.clone()), seed), Log::of_thoughts());
        (1..=600).for_each(|tick| game.run(tick, &mut log));
        prop_assert_eq!(log.events, events(&setup, seed, 600).events);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn changing_one_automaton_changes_nobody_elses_dice(other in any_automaton(), seed: u64) {
        let walk = |second: &str| {
            let case = crate::harness::world(&format!("P/B{}B", " ".repeat(200)));
            let log = events(&case.bot("True ? Move(N) / Move(E) / Move(S) / Move(W)").bot(second).setup, seed, 900);
            log.events.into_iter().filter(|event| event.who == ActorId::bot(1)).collect::<Vec<_>>()
        };
        prop_assert_eq!(walk(&other), walk("Wait"));
    }

    #[test]
    fn the_world_is_the_same_in_any_order_of_visits(seed: u64) {
        let visited = |way: &str| {
            let mut setup = Setup::default();
            (setup.phase, setup.rules.field_ghosts) = (Phase::Bonus, 0);
            // The roads along the axes are clear, and the pacgums that he eats are on them alone.
            setup.set_player(automaton(&format!("True ? {}", way.chars().map(|way| format!("Move({way});").repeat(32)).collect::<String>() + "Wait")));
            let mut game = Game::new(Arc::new(setup), seed);
            game.run(1040, &mut Log::default());
            let Stage::Bonus(bonus) = game.stage() else { panic!() };
            districts_near(Pos::default(), 70).map(|place| bonus.soil(place).into_owned()).collect::<Vec<_>>()
        };
        prop_assert_eq!(visited("ESWN"), visited("SENW"));
    }

    #[test]
    fn bonus_pacgums_are_on_the_ground_or_eaten_and_ghosts_are_born_in_fields(seed: u64) {
        let mut setup = Setup::default();
        setup.phase = Phase::Bonus;
        setup.set_driver(Driver::Autopilot);
        setup.assign_bot(popwizz_pacman::builtin::find("Nomad").unwrap());
        let fresh = Game::new(Arc::new(setup), seed);
        let (mut game, mut log, mut born) = (fresh.clone(), Log::of_events(), BTreeSet::new());
        while game.now() < 1500 {
            game.run(game.now() + 1, &mut log);
            let Stage::Bonus(bonus) = game.stage() else { panic!() };
            for ghost in game.actors().into_iter().filter(|actor| actor.id.side == Side::Ghost) {
                if !born.insert(ghost.id) {
                    continue;
                }
                prop_assert_eq!(ghost.id.number as usize, born.len());
                prop_assert!(!bonus.fields(ghost.pos, 14).is_empty());
            }
        }
        let gone: u32 = districts_near(Pos::default(), 250).map(|place| pacgums(&fresh, place) - pacgums(&game, place)).sum();
        prop_assert_eq!(gone, game.actors().iter().map(|actor| actor.pacgums).sum::<u32>());
    }
}

#[test]
fn different_seeds_give_different_games() {
    let mut setup = Setup::default();
    setup.set_driver(Driver::Autopilot);
    assert_ne!(events(&setup, 1, 2000).events, events(&setup, 2, 2000).events);
}
