//! How the engine's cost grows, each figure beside a baseline from the same run:
//! `cargo bench -p popwizz-pacman`. Times are the thread's CPU time.

use std::hint::black_box;
use std::sync::Arc;

use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;
use popwizz_pacman::{
    Board, Driver, Game, Keys, Log, MAX_CROWD, MAX_SIDE, Phase, Session, Setup, Stage,
    TICKS_PER_SECOND, Team, Tick, Timeline, builtin,
};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MINUTE: Tick = 60 * TICKS_PER_SECOND;

fn main() {
    long_bonus_phase();
    seeking();
    logging();
    largest_maze();
    autopilot();
    duel();
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

fn careful(phase: Phase) -> Setup {
    let mut setup = Setup::default();
    setup.phase = phase;
    setup.set_player(builtin::find("Careful").unwrap());
    setup
}

/// Nomads keep finding new land, which is the worst case for memory.
fn long_bonus_phase() {
    const GAMES: u64 = 200;
    let mut setup = careful(Phase::Bonus);
    let usual = setup.rules.bonus_time;
    setup.rules.bonus_time *= 10;
    (0..4).for_each(|_| setup.assign_bot(builtin::find("Nomad").unwrap()));
    let setup = Arc::new(setup);
    let mut tenths = [(0.0, 0, 0, 0); 10];
    for seed in 0..GAMES {
        let before = HEAP.current_usage();
        let mut game = Game::new(Arc::clone(&setup), seed);
        for (time, steps, districts, bytes) in &mut tenths {
            let earlier = game.steps();
            *time += seconds(|| game.run(game.now() + usual, &mut Log::default()));
            let Stage::Bonus(bonus) = game.stage() else { unreachable!() };
            *steps += game.steps() - earlier;
            *districts += bonus.explored().count();
            *bytes += HEAP.current_usage() - before;
        }
    }
    println!("A bonus phase ten times as long, mean of {GAMES} games");
    for tenth in [0, 1, 4, 9] {
        let (time, steps, districts, bytes) = tenths[tenth];
        println!(
            "  tenth {:2}: {:.0} ns a tick, {:.0} ns a step, {} districts, {} kB, {} bytes a district",
            tenth + 1,
            time * 1e9 / (GAMES as f64 * f64::from(usual)),
            time * 1e9 / steps as f64,
            districts / GAMES as usize,
            bytes / GAMES as usize / 1000,
            bytes / districts,
        );
    }
}

fn seeking() {
    const SEEKS: u32 = 2000;
    let mut setup = Setup::default();
    setup.set_driver(Driver::Autopilot);
    // Slow ghosts let the autopilot live for ten minutes.
    setup.rules.ghost_step += 2;
    let setup = Arc::new(setup);
    let ten_minutes = |seed| {
        let mut session = Session::new(Arc::clone(&setup), seed);
        (0..10 * MINUTE).for_each(|_| session.tick(Keys::NONE, &mut Log::default()));
        (session.game().now() == 10 * MINUTE).then(|| session.recording().clone())
    };
    let recording = (0..100).find_map(ten_minutes).expect("a game that lasts");
    let whole = seconds(|| Timeline::new(recording.clone()));
    let mut timeline = Timeline::new(recording);
    // A large prime stride lands everywhere, and always far from the last place.
    let seek = |turn| seconds(|| timeline.seek(turn * 15_013 % (10 * MINUTE)));
    let mut times: Vec<f64> = (1..=SEEKS).map(seek).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "Seeking in a ten-minute game, {SEEKS} times: median {:.2} ms, worst {:.2} ms; \
         going through it all takes {:.0} ms",
        times[times.len() / 2] * 1e3,
        times[times.len() - 1] * 1e3,
        whole * 1e3,
    );
}

fn logging() {
    println!("A game's cost with a log, against none");
    for phase in [Phase::Maze, Phase::Bonus] {
        let setup = Arc::new(careful(phase));
        let mut times = [0.0; 3];
        for batch in 0..6 {
            let logs = [Log::default, Log::of_events, Log::of_thoughts];
            for (time, log) in times.iter_mut().zip(logs) {
                // In batches, since a game played again at once finds the caches warm.
                let play = |seed| Game::new(Arc::clone(&setup), seed).run(10 * MINUTE, &mut log());
                *time += seconds(|| (50 * batch..50 * (batch + 1)).for_each(play));
            }
        }
        let [none, events, thoughts] = times;
        println!("  {phase:?}: events × {:.2}, thoughts × {:.1}", events / none, thoughts / none);
    }
}

/// Blocks of wall between streets full of pacgums, with the ghosts spread over the crossings.
fn streets() -> String {
    let spacing = MAX_SIDE / MAX_CROWD.isqrt();
    let cell = |x: usize, y: usize| match (x, y) {
        (0, 0) => 'P',
        _ if x % spacing == spacing / 2 && y % spacing == spacing / 2 => 'G',
        _ if x.is_multiple_of(4) || y.is_multiple_of(4) => '.',
        _ => '#',
    };
    (0..MAX_SIDE).flat_map(|y| (0..MAX_SIDE).map(move |x| cell(x, y)).chain(['\n'])).collect()
}

fn largest_maze() {
    for (name, maze, games) in [("built-in", None, 500), ("256 × 256", Some(streets()), 5)] {
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        let mut setup = careful(Phase::Maze);
        maze.inspect(|text| setup.set_maze(Board::read(name, text).unwrap()));
        let (setup, mut steps, mut ticks) = (Arc::new(setup), 0, 0);
        let time = seconds(|| {
            for seed in 0..games {
                let mut game = Game::new(Arc::clone(&setup), seed);
                game.run(MINUTE, &mut Log::default());
                (steps, ticks) = (steps + game.steps(), ticks + game.now());
            }
        });
        println!(
            "The {name} maze: {:.0} ns a step, {:.2} µs a tick, {:.1} MB more heap at the peak",
            time * 1e9 / steps as f64,
            time * 1e6 / f64::from(ticks),
            (HEAP.peak_usage() - before) as f64 / 1e6,
        );
    }
}

/// The largest maze with no wall: a pacgum on every cell, and five ghosts.
fn open_ground() -> String {
    let cell = |x: usize, y: usize| match (x, y) {
        (0, 0) => 'P',
        (_, 20) if x % 50 == 10 => 'G',
        _ => '.',
    };
    (0..MAX_SIDE).flat_map(|y| (0..MAX_SIDE).map(move |x| cell(x, y)).chain(['\n'])).collect()
}

fn autopilot() {
    let (mut rough, mut long, mut open) =
        (careful(Phase::Bonus), careful(Phase::Bonus), careful(Phase::Maze));
    rough.rules.obstacles = 300;
    long.rules.bonus_time = 3_000_000;
    open.set_maze(Board::read("open", &open_ground()).unwrap());
    println!("The autopilot's step against Careful's, as the median of five rounds");
    for (name, setup, games, ticks) in [
        ("the whole game", careful(Phase::Game), 40, 10 * MINUTE),
        ("the maze", careful(Phase::Maze), 200, 10 * MINUTE),
        ("the bonus phase", careful(Phase::Bonus), 200, MINUTE),
        ("obstacles = 300", rough, 100, MINUTE),
        ("three million ticks of bonus phase", long, 1, 3_000_000),
        ("an open 256 × 256 maze", open, 1, MINUTE / 2),
    ] {
        let mut piloted = setup.clone();
        piloted.set_driver(Driver::Autopilot);
        let [piloted, careful] = step_costs([piloted, setup], games, ticks);
        println!("  {name}: {piloted:.0} ns against {careful:.0} ns, × {:.1}", piloted / careful);
    }
}

/// Each setup's nanoseconds a step, in the round of five whose ratio is the median.
fn step_costs(setups: [Setup; 2], games: u64, ticks: Tick) -> [f64; 2] {
    let step = |setup: &Arc<Setup>| {
        let mut steps = 0;
        let time = seconds(|| {
            for seed in 0..games {
                let mut game = Game::new(Arc::clone(setup), seed);
                game.run(ticks, &mut Log::default());
                steps += game.steps();
            }
        });
        time * 1e9 / steps as f64
    };
    let setups = setups.map(Arc::new);
    let mut rounds = [(); 5].map(|()| setups.each_ref().map(step));
    rounds.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    rounds[2]
}

fn duel() {
    let mut duel = Setup::default();
    duel.set_duel(["Knight", "Guard"].map(|name| Team::new(builtin::find(name).unwrap())));
    let [duel, maze] = step_costs([duel, careful(Phase::Maze)], 500, 10 * MINUTE);
    println!(
        "A step in a duel: {duel:.0} ns against {maze:.0} ns in the maze, × {:.1}",
        duel / maze
    );
}
