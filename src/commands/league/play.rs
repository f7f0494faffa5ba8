//! Playing a league on several threads, until its end or Ctrl-C.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};
use popwizz_league::{League, Tally};
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::interrupt;

/// Seeds are handed out in order and each is finished, so those played are always the first ones,
/// by every entry. There is at least one.
pub fn play(league: &League, seeds: Range<u64>, pool: &ThreadPool) -> Tally {
    interrupt::listen();
    let count = seeds.end - seeds.start;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {eta}");
    let bar = ProgressBar::new(count * league.fixtures() as u64)
        .with_style(style.expect("the template is valid"));
    let taken = AtomicU64::new(0);
    let take =
        |taken| (taken < count && (taken == 0 || !interrupt::is_stopping())).then_some(taken + 1);
    let tallies = pool.broadcast(|_| {
        let mut tally = None;
        while let Ok(offset) = taken.fetch_update(Relaxed, Relaxed, take) {
            // A class's teams play few seeds, each of many games, which idle threads share.
            let (seed, games) =
                (seeds.start + offset, (0..league.fixtures()).into_par_iter().with_min_len(64));
            let fixtures: Vec<_> = games.map(|index| league.fixture(seed, index)).collect();
            league.add(seed, &fixtures, tally.get_or_insert_with(|| league.tally()));
            bar.inc(fixtures.len() as u64);
        }
        tally
    });
    interrupt::stop_listening();
    bar.finish_and_clear();
    let mut whole = league.tally();
    tallies.iter().flatten().for_each(|tally| whole.absorb(tally));
    whole
}
