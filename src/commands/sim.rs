//! `popwizz sim`: PacMan with no screen.

use std::io::Write;
use std::ops::Range;
use std::sync::Arc;

use clap::Args;
use popwizz_pacman::{
    Driver, Event, Game, Keys, Log, MAX_TICKS, Report, Session, Setup, TICKS_PER_SECOND, Tick,
};
use popwizz_text::{Language, pacman, t};
use rayon::prelude::*;

use crate::failure::Outcome;
use crate::game_options::GameOptions;
use crate::value_parsers::{seed_range, whole_in};
use crate::{files, output, seed, threads};

const TEN_MINUTES: Tick = 600 * TICKS_PER_SECOND;
/// Games played between two writes, which bounds memory.
pub const BATCH: u64 = 512;

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    game: GameOptions,
    /// Play one game for each seed from A up to, and leaving out, B
    #[arg(long, value_name = "A..B", value_parser = seed_range, conflicts_with_all = ["seed", "record"])]
    seeds: Option<Range<u64>>,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = TEN_MINUTES, value_parser = whole_in(0..=MAX_TICKS))]
    ticks: Tick,
    /// The number of threads (default: one for each core)
    #[arg(long, value_name = "N", value_parser = threads::count())]
    threads: Option<u16>,
    /// Print each event
    #[arg(long)]
    events: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Sim {
    /// One game by the autopilot, as when there is nowhere to play.
    pub fn demonstration() -> Self {
        let game = GameOptions::default();
        Self { game, seeds: None, ticks: TEN_MINUTES, threads: None, events: false, json: false }
    }

    pub fn run(&self, language: Language) -> Outcome {
        let setup = Arc::new(self.game.lineup(Driver::Autopilot, language)?.0.setup());
        let out = &mut match self.game.record {
            Some(_) => Box::new(output::stdout()) as Box<dyn Write>,
            None => Box::new(output::stream()),
        };
        match self.seeds.clone() {
            Some(seeds) => self.play_many(&setup, seeds, out, language)?,
            None => {
                let report = self.play_one(
                    &setup,
                    self.game.seed.unwrap_or_else(seed::fresh),
                    out,
                    language,
                )?;
                print_report(&report, self.json, true, out, language)?;
            }
        }
        Ok(out.flush()?)
    }

    fn play_many(
        &self,
        setup: &Arc<Setup>,
        seeds: Range<u64>,
        out: &mut impl Write,
        language: Language,
    ) -> Outcome {
        let pool = threads::pool(self.threads, language)?;
        let play = |seed| {
            let mut game = Game::new(Arc::clone(setup), seed);
            game.run(self.ticks, &mut Log::default());
            game.report()
        };
        let (games, mut total) = (seeds.end - seeds.start, 0.0);
        // Events are printed as they come, so those games go one at a time.
        let size = if self.events { 1 } else { BATCH };
        for first in seeds.clone().step_by(size as usize) {
            let batch = first..seeds.end.min(first.saturating_add(size));
            let reports = match self.events {
                true => vec![self.play_one(setup, first, out, language)?],
                false => pool.install(|| batch.into_par_iter().map(play).collect()),
            };
            for report in reports {
                total += report.score as f64;
                print_report(&report, self.json, false, out, language)?;
            }
            out.flush()?;
        }
        if !self.json && games > 1 {
            let mean = language.decimal(total / games as f64, 1);
            writeln!(out, "{}", t!(language, "report-mean", games = games, mean = mean))?;
        }
        Ok(())
    }

    fn play_one(
        &self,
        setup: &Arc<Setup>,
        seed: u64,
        out: &mut impl Write,
        language: Language,
    ) -> Outcome<Report> {
        let mut session = Session::new(Arc::clone(setup), seed);
        let mut log = if self.events { Log::of_events() } else { Log::default() };
        while session.game().now() < self.ticks && session.game().outcome().is_none() {
            session.tick(Keys::NONE, &mut log);
            for event in log.events.drain(..) {
                print_event(&event, self.json, out, language)?;
            }
        }
        if let Some(path) = &self.game.record {
            files::replace(path, &session.recording().to_bytes())?;
        }
        Ok(session.game().report())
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

/// Prints a game's last line. In words, `actors` adds a line for each.
pub fn print_report(
    report: &Report,
    json: bool,
    actors: bool,
    out: &mut impl Write,
    language: Language,
) -> std::io::Result<()> {
    match json {
        true => output::json_line(out, report),
        false => writeln!(out, "{}", pacman::report(report, actors, language)),
    }
}
