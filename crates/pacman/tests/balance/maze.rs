use std::collections::{BTreeMap, BTreeSet};

use popwizz_gal::Heading;
use popwizz_pacman::{
    Activity, ActorId, Colour, Driver, EventKind, Log, Maze, Outcome, Phase, Pos, Setup, Stage,
    Tile, builtin,
};

use crate::{TEN_MINUTES, games, mean};

fn level_one(player: &str) -> Setup {
    let mut setup = Setup::default();
    setup.phase = Phase::Maze;
    match player {
        "autopilot" => setup.set_driver(Driver::Autopilot),
        name => setup.set_player(builtin::find(name).unwrap()),
    }
    setup
}

/// The share of games cleared, and the lives lost in a game.
fn results(player: &str) -> (f64, f64) {
    let play = |mut game: popwizz_pacman::Game| {
        game.run(TEN_MINUTES, &mut Log::default());
        game.report()
    };
    let reports: Vec<_> = games(level_one(player)).map(play).collect();
    let cleared = mean(reports.iter().map(|report| f64::from(report.outcome == Outcome::Cleared)));
    let lost = mean(reports.iter().map(|report| f64::from(3 - report.lives)));
    let seconds = mean(reports.iter().map(|report| f64::from(report.ticks) / 60.0));
    println!("{player}: clears {:.1}%, loses {lost:.2} lives, in {seconds:.0} s", cleared * 100.0);
    (cleared, lost)
}

#[test]
fn the_autopilot_nearly_always_clears() {
    assert!(results("autopilot").0 >= 0.95);
}

#[test]
fn a_careful_player_of_six_transitions_mostly_clears_but_pays_for_it() {
    assert!(builtin::find("Careful").unwrap().automaton().transitions().len() <= 6);
    let (cleared, lost) = results("Careful");
    assert!(cleared >= 0.5 && lost >= 1.0);
}

#[test]
fn a_player_who_ignores_ghosts_mostly_loses() {
    assert!(results("Reckless").0 < 1.0 / 3.0);
}

#[test]
fn an_idle_pacman_has_five_seconds_and_always_loses() {
    let first_deaths = games(level_one("Idle")).map(|mut game| {
        let mut log = Log::of_events();
        game.run(TEN_MINUTES, &mut log);
        assert_eq!(game.outcome(), Some(Outcome::GameOver));
        log.events.iter().find(|event| event.kind == EventKind::Caught).unwrap().tick
    });
    let earliest = first_deaths.min().unwrap();
    println!("Idle: first life lost after {:.1} s at the earliest", f64::from(earliest) / 60.0);
    assert!(earliest >= 300);
}

/// What the first ghost of one colour did, over all games.
#[derive(Default)]
struct Habits {
    cells: BTreeSet<Pos>,
    free_ticks: u32,
    ticks_near_pacman: u32,
    was_at: Option<(Pos, bool)>,
    forks_on_trail: u32,
    forks_followed: u32,
    ticks_standing: u32,
    ticks_dashing: u32,
    walls_broken: u32,
    eggs: u32,
}

impl Habits {
    fn watch(&mut self, maze: &Maze, colour: Colour) {
        let ghost = &maze.ghosts[colour as usize];
        let pos = ghost.actor.pos;
        if ghost.is_harmful() && !maze.tile(pos).is(Tile::PEN) {
            self.cells.insert(pos);
            self.free_ticks += 1;
            let is_open = |&way: &Heading| !maze.tile(maze.board.next(pos, way)).is(Tile::WALL);
            let is_fork = Heading::ALL.into_iter().filter(is_open).count() >= 3;
            self.ticks_near_pacman += u32::from(pos.distance(maze.pacman.pos) <= 6);
            if self
                .was_at
                .replace((pos, is_fork && maze.is_on_trail(pos)))
                .is_some_and(|(was, on_trail)| on_trail && was != pos)
            {
                self.forks_on_trail += 1;
                self.forks_followed += u32::from(maze.is_on_trail(pos));
            }
            self.ticks_standing += u32::from(ghost.actor.activity == Activity::Standing);
            self.ticks_dashing += u32::from(ghost.actor.activity == Activity::Dashing);
        }
    }

    fn tracking(&self) -> f64 {
        f64::from(self.forks_followed) / f64::from(self.forks_on_trail)
    }

    fn share(&self, ticks: u32) -> f64 {
        f64::from(ticks) / f64::from(self.free_ticks)
    }
}

#[test]
fn each_ghost_roams_and_shows_its_own_trait() {
    let mut habits: [Habits; 5] = Default::default();
    let mut hatched = BTreeMap::new();
    for mut game in games(level_one("Careful")) {
        while game.outcome().is_none() {
            let mut log = Log::of_events();
            game.run(game.now() + 1, &mut log);
            let Stage::Maze(maze) = game.stage() else { unreachable!() };
            Colour::ALL.into_iter().for_each(|colour| habits[colour as usize].watch(maze, colour));
            hatched.extend(maze.ghosts.iter().map(|ghost| (ghost.actor.id, ghost.colour as usize)));
            for event in log.events.iter().filter(|event| event.who != ActorId::PACMAN) {
                let habits = &mut habits[hatched[&event.who]];
                habits.walls_broken += u32::from(event.kind == EventKind::WallBroken);
                habits.eggs += u32::from(event.kind == EventKind::Hatched);
            }
        }
    }
    let rows = builtin::MAZES[0].1.lines().zip(0..);
    let open = rows.flat_map(|(row, y)| {
        row.chars().zip(0..).filter(|&(cell, _)| cell != '#').map(move |(_, x)| Pos::new(x, y))
    });
    let corridors: BTreeSet<_> = open.collect();
    for (colour, ghost) in Colour::ALL.iter().zip(&habits) {
        let roamed = ghost.cells.intersection(&corridors).count();
        println!(
            "{colour:?}: roams {}%, near {:.2}, follows the trail at forks {:.2}, standing {:.2}, dashing {:.3}, {} walls, {} eggs",
            100 * roamed / corridors.len(),
            ghost.share(ghost.ticks_near_pacman),
            ghost.tracking(),
            ghost.share(ghost.ticks_standing),
            ghost.share(ghost.ticks_dashing),
            ghost.walls_broken,
            ghost.eggs,
        );
        assert!(3 * roamed >= corridors.len());
    }
    let leader = |measure: &dyn Fn(&Habits) -> f64| {
        let best =
            (0..5).max_by(|&a, &b| measure(&habits[a]).total_cmp(&measure(&habits[b]))).unwrap();
        (measure(&habits[best]) > 0.0).then_some(Colour::ALL[best])
    };
    assert_eq!(leader(&|ghost| ghost.share(ghost.ticks_near_pacman)), Some(Colour::Red));
    assert_eq!(leader(&Habits::tracking), Some(Colour::Green));
    assert_eq!(leader(&|ghost| ghost.share(ghost.ticks_standing)), Some(Colour::Pink));
    assert_eq!(leader(&|ghost| ghost.ticks_dashing.into()), Some(Colour::Pink));
    assert_eq!(leader(&|ghost| ghost.walls_broken.into()), Some(Colour::Yellow));
    assert_eq!(leader(&|ghost| ghost.eggs.into()), Some(Colour::Blue));
}
