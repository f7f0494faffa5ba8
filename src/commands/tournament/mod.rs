//! `popwizz tournament`.

mod odds;
mod play;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use popwizz_arcade::decode;
use popwizz_text::tournament::{Narrator, remark, roster_error};
use popwizz_text::{Language, t};
use popwizz_tournament::Roster;

use crate::failure::{Failure, Outcome};
use crate::value_parsers::whole_in;
use crate::{files, output, seed};

const USUAL_FILE: &str = "personnages.txt";
/// Room for the most fighters, with long names, in UTF-16.
const MAX_MEBIBYTES: u64 = 256;

#[derive(clap::Args)]
pub struct Args {
    /// The roster, as text or CSV; "-" reads standard input (default: personnages.txt, or the
    /// built-in roster)
    file: Option<PathBuf>,

    /// The seed of the dice, to get a result again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Show every blow
    #[arg(long, conflicts_with = "runs")]
    blows: bool,

    /// Compute each fighter's exact chance of winning
    #[arg(long, conflicts_with_all = ["runs", "blows", "shuffle"])]
    odds: bool,

    /// Estimate the odds by playing N tournaments
    #[arg(long, value_name = "N", value_parser = whole_in(1..=1_u64 << 53))]
    runs: Option<u64>,

    /// Draw a new order for each run
    #[arg(long, requires = "runs", conflicts_with = "blows")]
    shuffle: bool,

    /// The number of threads (default: one for each core)
    #[arg(long, value_name = "N", requires = "runs", value_parser = crate::threads::count())]
    threads: Option<u16>,

    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// What every kind of report works from.
struct Report {
    roster: Roster,
    narrator: Narrator,
    language: Language,
    json: bool,
}

pub fn run(args: Args, language: Language) -> Outcome {
    let roster = load(args.file.as_deref(), language)?;
    let narrator = Narrator::new(&roster, language);
    let report = Report { roster, narrator, language, json: args.json };
    let seed = args.seed.unwrap_or_else(seed::fresh);
    let mut out = output::stream();
    let outcome = match args.runs {
        Some(runs) => odds::sampled(&mut out, &report, runs, seed, args.shuffle, args.threads),
        None if args.odds => odds::exact(&mut out, &report),
        None => play::play(&mut out, &report, seed, args.blows),
    };
    let flushed = out.flush();
    outcome.and(flushed.map_err(Failure::from))
}

fn load(file: Option<&Path>, language: Language) -> Outcome<Roster> {
    let path = file.unwrap_or(Path::new(USUAL_FILE));
    if file.is_none() && path.symlink_metadata().is_err() {
        output::notice(&t!(language, "tournament-built-in"));
        return Ok(Roster::built_in());
    }
    let bytes = if path == "-" {
        files::read_from(io::stdin(), path, MAX_MEBIBYTES)?
    } else {
        files::read(path, MAX_MEBIBYTES)?
    };
    let name = output::name(path);
    let (roster, remarks) = Roster::parse_with_remarks(&decode(&bytes).text)
        .map_err(|error| Failure::Refused(roster_error(&name, &error, language)))?;
    remarks.iter().for_each(|found| output::notice(&remark(&name, found, language)));
    Ok(roster)
}

impl Report {
    fn replay_line(&self, seed: u64) -> String {
        t!(self.language, "tournament-replay", seed = seed.to_string())
    }
}
