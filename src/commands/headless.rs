//! Games with no screen, as `sim` and `duel` play them.

use std::io::Write;
use std::ops::Range;
use std::sync::Arc;

use popwizz_pacman::{Event, Game, Keys, Log, Session, Setup, Tick};
use popwizz_text::{Language, pacman};
use rayon::prelude::*;

use crate::destination::Destination;
use crate::failure::Outcome;
use crate::{output, threads};

/// Games played between two writes, which bounds memory.
const BATCH: u64 = 512;

pub struct Headless {
    pub setup: Arc<Setup>,
    pub ticks: Tick,
    pub record: Option<Destination>,
    pub threads: Option<u16>,
    pub events: bool,
    pub json: bool,
    pub language: Language,
}

impl Headless {
    /// Standard output. A closed pipe ends the command, unless it has a game to record.
    pub fn output(&self) -> Box<dyn Write> {
        match self.record {
            Some(_) => Box::new(output::stdout()),
            None => Box::new(output::stream()),
        }
    }

    /// Plays a game, prints its events and records it, as asked.
    pub fn play_one(&self, seed: u64, out: &mut impl Write) -> Outcome<Session> {
        let mut session = Session::new(Arc::clone(&self.setup), seed);
        let mut log = if self.events { Log::of_events() } else { Log::default() };
        while session.game().now() < self.ticks && session.game().outcome().is_none() {
            session.tick(Keys::NONE, &mut log);
            for event in log.events.drain(..) {
                print_event(&event, self.json, out, self.language)?;
            }
        }
        if let Some(destination) = &self.record {
            destination.write(&output::replay(session.recording(), self.language))?;
        }
        Ok(session)
    }

    /// Plays a game for each seed, and prints their reports in that order.
    pub fn play_many<R: Send, W: Write>(
        &self,
        seeds: Range<u64>,
        out: &mut W,
        report: fn(&Game) -> R,
        mut print: impl FnMut(R, &mut W) -> std::io::Result<()>,
    ) -> Outcome {
        let pool = threads::pool(self.threads, self.language)?;
        let play = |seed| {
            let mut game = Game::new(Arc::clone(&self.setup), seed);
            game.run(self.ticks, &mut Log::default());
            report(&game)
        };
        // Events are printed as they come, so those games go one at a time.
        let size = if self.events { 1 } else { BATCH };
        for first in seeds.clone().step_by(size as usize) {
            let batch = first..seeds.end.min(first.saturating_add(size));
            let reports = match self.events {
                true => vec![report(self.play_one(first, out)?.game())],
                false => pool.install(|| batch.into_par_iter().map(play).collect()),
            };
            reports.into_iter().try_for_each(|report| print(report, out))?;
            out.flush()?;
        }
        Ok(())
    }
}

pub fn print_event(
    event: &Event,
    json: bool,
    out: &mut impl Write,
    language: Language,
) -> std::io::Result<()> {
    match json {
        true => output::json_line(out, event),
        false => writeln!(out, "{:>6}  {}", event.tick, pacman::event(event, language)),
    }
}
