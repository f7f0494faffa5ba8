//! `popwizz duel`: two teams against each other.

use std::io::{self, Write};
use std::ops::Range;
use std::path::PathBuf;

use popwizz_arcade::{Opening, Options};
use popwizz_league::{Entrant, Estimate, LeagueRole, Matchup};
use popwizz_pacman::{DUEL_TICKS, DuelReport, Game, Role, Setup, Team};
use popwizz_text::{Language, duel as words, m, t};

use super::headless::Headless;
use crate::destination::{Destination, Kind, Overwrite};
use crate::failure::{Failure, Outcome};
use crate::game_options::Reader;
use crate::screen::{self, Request, Shown};
use crate::value_parsers::seed_range;
use crate::{output, seed, threads};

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
    #[command(flatten)]
    overwrite: Overwrite,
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
        let mut warnings = Vec::new();
        // Each has its own reader, or `Knight` would name the user's edit of it.
        let mut read = |reference: &str| {
            let mut reader = Reader::new(language);
            let bot = reader.automaton(reference, Role::Team)?;
            warnings.extend(reader.print_notices());
            Outcome::Ok(Team::new(bot))
        };
        let teams = [read(&self.first)?, read(&self.second)?];
        let record = self.overwrite.claim_if(self.record.as_deref(), Kind::Replay)?;
        if self.show || self.terminal {
            return self.show(teams, warnings, record, language);
        }
        let [first, second] = teams.map(Entrant::Team);
        // A duel's place does not depend on its seed.
        let setup =
            Matchup::new(LeagueRole::Team, first, Setup::default()).against(second).setup(0);
        let Self { threads, events, json, .. } = *self;
        let games = Headless { setup, ticks: DUEL_TICKS, record, threads, events, json, language };
        let out = &mut games.output();
        match self.seeds.clone() {
            Some(seeds) => play_series(&games, seeds, out)?,
            None => {
                let session = games.play_one(self.seed.unwrap_or_else(seed::fresh), out)?;
                print_outcome(session.game(), json, out, language)?;
            }
        }
        Ok(out.flush()?)
    }

    fn show(
        &self,
        teams: [Team; 2],
        warnings: Vec<String>,
        record: Option<Destination>,
        language: Language,
    ) -> Outcome {
        let options = Options {
            opening: Opening::Duel(Box::new(teams)),
            seed: self.seed,
            warnings,
            ..Options::default()
        };
        let request = Request { options, in_terminal: self.terminal, record };
        let refusal = if self.terminal { m!("terminal-needed") } else { m!("duel-nowhere") };
        match screen::show(request, language)? {
            Shown::Nowhere => Err(Failure::Refused(t!(language, refusal))),
            Shown::Played => Ok(()),
        }
    }
}

fn play_series(games: &Headless, seeds: Range<u64>, out: &mut impl Write) -> Outcome {
    let Headless { json, language, .. } = *games;
    // The first team's wins, the second's, and the draws.
    let mut counts = [0; 3];
    games.play_many(seeds.clone(), out, Game::duel_report, |report, out| {
        let Some(report) = report else { return Ok(()) };
        counts[report.winner.unwrap_or(2)] += 1;
        print_report(&report, json, out, language)
    })?;
    if let (false, 2.., Some(teams)) = (json, seeds.end - seeds.start, games.setup.teams()) {
        let share = Estimate::of_counts([100, 0, 50].into_iter().zip(counts)).as_share(1);
        writeln!(out, "{}", words::series(&teams, counts, share, language))?;
    }
    Ok(())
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
