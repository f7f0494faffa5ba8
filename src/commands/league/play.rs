//! Playing a league on several threads, until its end or Ctrl-C.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};
use popwizz_league::{Absent, League, Results, Tally, USUAL_GAMES};
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::interrupt;

/// Where Ctrl-C has stopped a league.
pub enum Stop {
    /// These seeds are not played.
    Before(Range<u64>),
    /// That final is dropped: on fewer seeds it could undo what the last round had settled.
    InAFinal,
}

/// Plays the whole field on `seeds`, and then, `with_finals`, those that it needs.
pub fn league(
    league: &League,
    seeds: Range<u64>,
    absent: Vec<Absent>,
    with_finals: bool,
    pool: &ThreadPool,
) -> (Results, Option<Stop>) {
    interrupt::listen();
    let tally = round(league, seeds.clone(), pool);
    let reached = seeds.start + tally.games();
    let mut results = Results::new(league.part(seeds.start..reached, tally, absent));
    let mut stop = (reached < seeds.end).then_some(Stop::Before(reached..seeds.end));
    while with_finals
        && stop.is_none()
        && let Some((leaders, seeds)) = results.next_final(league, USUAL_GAMES)
    {
        let tally = round(&leaders, seeds.clone(), pool);
        match seeds.start + tally.games() == seeds.end {
            true => results.add_final(leaders.part(seeds, tally, Vec::new())),
            false => stop = Some(Stop::InAFinal),
        }
    }
    interrupt::stop_listening();
    (results, stop)
}

/// Seeds are handed out in order and each is finished, so those played are always the first ones,
/// by every entry. There is at least one.
fn round(league: &League, seeds: Range<u64>, pool: &ThreadPool) -> Tally {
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
    bar.finish_and_clear();
    let mut whole = league.tally();
    tallies.iter().flatten().for_each(|tally| whole.absorb(tally));
    whole
}
