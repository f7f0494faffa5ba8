//! `popwizz sim`: PacMan with no screen.

use std::io::Write;
use std::ops::Range;
use std::sync::Arc;

use clap::Args;
use popwizz_pacman::{Driver, Game, MAX_TICKS, Report, TICKS_PER_SECOND, Tick};
use popwizz_text::{Language, pacman, t};

use super::headless::Headless;
use crate::failure::Outcome;
use crate::game_options::GameOptions;
use crate::value_parsers::{seed_range, whole_in};
use crate::{output, seed, threads};

const TEN_MINUTES: Tick = 600 * TICKS_PER_SECOND;
const AN_HOUR: Tick = 6 * TEN_MINUTES;

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    game: GameOptions,
    /// Play one game for each seed from A up to, and leaving out, B
    #[arg(long, value_name = "A..B", value_parser = seed_range, conflicts_with_all = ["seed", "record"])]
    seeds: Option<Range<u64>>,
    /// Stop after this many ticks, at 60 a second (default: 36000, or 216000 for a run)
    #[arg(long, value_name = "N", value_parser = whole_in(0..=MAX_TICKS))]
    ticks: Option<Tick>,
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
        Self { game, seeds: None, ticks: None, threads: None, events: false, json: false }
    }

    pub fn run(&self, language: Language) -> Outcome {
        let run = self.game.run(language)?;
        let (lineup, _) = self.game.lineup(Driver::Autopilot, language)?;
        let mut setup = lineup.setup();
        if let Some(difficulty) = run {
            setup.set_epidemic(lineup.epidemic(difficulty));
        }
        let ticks = self.ticks.unwrap_or(if run.is_some() { AN_HOUR } else { TEN_MINUTES });
        let Self { threads, events, json, .. } = *self;
        let (setup, record) = (Arc::new(setup), self.game.record()?);
        let games = Headless { setup, ticks, record, threads, events, json, language };
        let out = &mut games.output();
        match self.seeds.clone() {
            Some(seeds) => {
                let (count, mut total) = (seeds.end - seeds.start, 0.0);
                games.play_many(seeds, out, Game::report, |report, out| {
                    total += report.score as f64;
                    print_report(&report, json, false, out, language)
                })?;
                if !json && count > 1 {
                    let mean = language.decimal(total / count as f64, 1);
                    writeln!(out, "{}", t!(language, "report-mean", games = count, mean = mean))?;
                }
            }
            None => {
                let session = games.play_one(self.game.seed.unwrap_or_else(seed::fresh), out)?;
                print_report(&session.game().report(), json, true, out, language)?;
            }
        }
        Ok(out.flush()?)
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
