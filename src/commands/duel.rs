//! `popwizz duel`: two teams against each other.

use std::io::{self, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use popwizz_arcade::{Opening, Options};
use popwizz_league::Estimate;
use popwizz_pacman::{DUEL_TICKS, DuelReport, Game, Keys, Log, Role, Session, Setup, Squad};
use popwizz_text::{Language, duel as words, m, t};
use rayon::prelude::*;

use super::sim::{BATCH, print_event};
use crate::destination::{self, Kind};
use crate::failure::{Failure, Outcome};
use crate::game_options::Reader;
use crate::screen::{self, Request, Shown};
use crate::value_parsers::seed_range;
use crate::{files, output, seed, threads};

#[derive(clap::Args)]
pub struct Duel {
    /// The team in the west: FILE, FILE:Name or a built-in name
    #[arg(value_name = "TEAM")]
    first: String,
    /// The team in the east
    #[arg(value_name = "TEAM")]
    second: String,
    /// The seed of all chance (default: a new one)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play one game for each seed from A up to, and leaving out, B
    #[arg(long, value_name = "A..B", value_parser = seed_range, conflicts_with_all = ["seed", "record"])]
    seeds: Option<Range<u64>>,
    /// Show the game, where Tab takes over a bot of the first team
    #[arg(long, conflicts_with_all = ["seeds", "events", "json"])]
    show: bool,
    /// Show it in the terminal rather than in a window
    #[arg(long, conflicts_with_all = ["seeds", "events", "json"])]
    terminal: bool,
    /// Record the game in this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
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

impl Duel {
    pub fn run(&self, language: Language) -> Outcome {
        let (mut inputs, mut warnings) = (Vec::new(), Vec::new());
        // Each has its own reader, or `Knight` would name the user's edit of it.
        let mut read = |reference: &str| {
            let mut reader = Reader::new(language);
            let bot = reader.automaton(reference, Role::Team)?;
            inputs.extend(reader.paths());
            warnings.extend(reader.print_notices());
            Outcome::Ok(Squad::new(bot))
        };
        let squads = [read(&self.first)?, read(&self.second)?];
        destination::check(&[(&self.record, Kind::Replay)], &inputs)?;
        if self.show || self.terminal {
            return self.show(squads, warnings, language);
        }
        let mut setup = Setup::default();
        setup.set_duel(squads);
        let out = &mut match self.record {
            Some(_) => Box::new(output::stdout()) as Box<dyn Write>,
            None => Box::new(output::stream()),
        };
        match self.seeds.clone() {
            Some(seeds) => self.play_many(&Arc::new(setup), seeds, out, language)?,
            None => {
                let game = self.play_one(
                    &Arc::new(setup),
                    self.seed.unwrap_or_else(seed::fresh),
                    out,
                    language,
                )?;
                print_outcome(&game, self.json, out, language)?;
            }
        }
        Ok(out.flush()?)
    }

    fn show(&self, squads: [Squad; 2], warnings: Vec<String>, language: Language) -> Outcome {
        let options = Options {
            opening: Opening::Duel(Box::new(squads)),
            seed: self.seed,
            warnings,
            ..Options::default()
        };
        let request = Request { options, in_terminal: self.terminal, record: self.record.clone() };
        let refusal = if self.terminal { m!("terminal-needed") } else { m!("duel-nowhere") };
        match screen::show(request, language)? {
            Shown::Nowhere => Err(Failure::Refused(t!(language, refusal))),
            Shown::Played => Ok(()),
        }
    }

    fn play_one(
        &self,
        setup: &Arc<Setup>,
        seed: u64,
        out: &mut impl Write,
        language: Language,
    ) -> Outcome<Game> {
        let mut session = Session::new(Arc::clone(setup), seed);
        let mut log = if self.events { Log::of_events() } else { Log::default() };
        while session.game().outcome().is_none() {
            session.tick(Keys::NONE, &mut log);
        }
        self.record
            .iter()
            .try_for_each(|path| files::replace(path, &session.recording().to_bytes()))?;
        log.events.iter().try_for_each(|event| print_event(event, self.json, out, language))?;
        Ok(session.game().clone())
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
            game.run(DUEL_TICKS, &mut Log::default());
            game.duel_report()
        };
        // The first team's wins, the second's, and the draws.
        let (mut counts, size) = ([0; 3], if self.events { 1 } else { BATCH });
        for first in seeds.clone().step_by(size as usize) {
            let batch = first..seeds.end.min(first.saturating_add(size));
            let reports: Vec<_> = match self.events {
                true => vec![self.play_one(setup, first, out, language)?.duel_report()],
                false => pool.install(|| batch.into_par_iter().map(play).collect()),
            };
            for report in reports.into_iter().flatten() {
                counts[report.winner.unwrap_or(2)] += 1;
                print_report(&report, self.json, out, language)?;
            }
            out.flush()?;
        }
        if let (false, 2.., Some(squads)) = (self.json, seeds.end - seeds.start, setup.squads()) {
            let share = Estimate::of_counts([100, 0, 50].into_iter().zip(counts));
            writeln!(out, "{}", words::series(&squads, counts, share, language))?;
        }
        Ok(())
    }
}

fn print_report(
    report: &DuelReport,
    json: bool,
    out: &mut impl Write,
    language: Language,
) -> io::Result<()> {
    match json {
        true => output::json_line(out, report),
        false => writeln!(out, "{}", words::report(report, language)),
    }
}

/// The last lines of one game, whether or not it is a duel.
pub fn print_outcome(
    game: &Game,
    json: bool,
    out: &mut impl Write,
    language: Language,
) -> io::Result<()> {
    let Some(report) = game.duel_report() else {
        return super::sim::print_report(&game.report(), json, true, out, language);
    };
    print_report(&report, json, out, language)?;
    words::idlers(game, language)
        .iter()
        .filter(|_| !json)
        .try_for_each(|line| writeln!(out, "  {line}"))
}
