//! Where a search's time and memory go, each figure beside a baseline from the same run:
//! `cargo bench -p popwizz-breed`.

use std::time::Instant;

use peak_alloc::PeakAlloc;
use popwizz_breed::{Search, SearchOptions};
use popwizz_gal::Job;
use popwizz_league::{League, LeagueRole};
use popwizz_pacman::Setup;
use rayon::ThreadPoolBuilder;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The seconds of the whole search and of its steps that played games, and its peak heap in MB.
fn search(contest: LeagueRole, games: u64, threads: usize) -> (f64, f64, f32) {
    let options = SearchOptions {
        from: None,
        is_in_place: false,
        games,
        seed: 1,
        states: None,
        transitions: None,
    };
    HEAP.reset_peak_usage();
    ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
        let (start, mut playing) = (Instant::now(), 0.0);
        let mut search =
            Search::new(League::new(contest, Setup::default(), []), options, 256 * threads)
                .unwrap();
        loop {
            let (step, before) = (Instant::now(), search.progress().games);
            if !search.advance() {
                return (start.elapsed().as_secs_f64(), playing, HEAP.peak_usage_as_mb());
            }
            // Such a step also sorts the last round's runners, so this errs on the high side.
            if search.progress().games > before {
                playing += step.elapsed().as_secs_f64();
            }
        }
    })
}

fn main() {
    for contest in LeagueRole::ALL {
        let ((one, playing, _), (two, ..)) =
            (search(contest, 30_000, 1), search(contest, 30_000, 2));
        let (name, share, ratio) = (contest.name(), 100.0 * playing / one, one / two);
        println!("{name}: {one:.1} s, {share:.0}% in games; two threads are {ratio:.2} times one");
    }
    for games in [30_000, 300_000] {
        println!("{games} games: {:.1} MB of heap at most", search(LeagueRole::Ghosts, games, 2).2);
    }
}
