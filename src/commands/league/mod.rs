//! `popwizz league`: ranks automata on the same seeds.

mod cup;
mod play;
mod print;

use std::ops::Range;
use std::path::{Path, PathBuf};

use popwizz_arcade::decode;
use popwizz_league::{Contest, Entry, League, MAX_SEEDS, Part, USUAL_GAMES};
use popwizz_text::{Language, league as words, printable, t};

use crate::contest_options::ContestOptions;
use crate::destination::{self, Kind};
use crate::failure::{Failure, Outcome};
use crate::game_options::Reader;
use crate::value_parsers::seed_range;
use crate::{entries, files, interrupt, output, threads};
use print::Format;

/// Well above the part of the largest league.
const MAX_PART_MEBIBYTES: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    /// A folder, a class's zip, a file, FILE:Name or a built-in name
    #[arg(value_name = "ENTRY", required_unless_present = "merge")]
    entries: Vec<PathBuf>,
    /// Enter only the automaton of this name from each file
    #[arg(long)]
    name: Option<String>,
    /// Read folders and files as grade does: one automaton for each student, by name
    #[arg(long)]
    students: bool,
    /// Play one game for each seed from A up to, and leaving out, B (default: 0..1000, or fewer if that makes over 32,000 meetings)
    #[arg(long, value_name = "A..B", value_parser = seed_range)]
    seeds: Option<Range<u64>>,
    /// The number of threads (default: one for each core)
    #[arg(long, value_name = "N", value_parser = threads::count())]
    threads: Option<u16>,
    #[command(flatten)]
    game: ContestOptions,
    /// Open that game in the window; with several entries, the winner's
    #[arg(long, value_name = "SEED")]
    show: Option<u64>,
    /// After a league of teams, hold a knockout cup, and show it in the window
    #[arg(long, conflicts_with_all = ["show", "against"])]
    cup: bool,
    /// Record the game of --show in this file instead of opening it
    #[arg(long, value_name = "FILE", requires = "show")]
    record: Option<PathBuf>,
    /// Print one JSON object for each entry
    #[arg(long)]
    json: bool,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print the table as the CSV that Excel opens, in the language of messages
    #[arg(long, conflicts_with = "json")]
    excel: bool,
    /// Also write an HTML page, with a plot
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Also write the results as a part, for --merge
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Rank from these parts, without playing
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all =
          ["entries", "role", "name", "students", "seeds", "maze", "world", "land", "rules", "ghosts", "show", "unbounded", "against", "cup"])]
    merge: Vec<PathBuf>,
}

pub fn run(args: &Args, language: Language) -> Outcome {
    let outputs =
        [(&args.out, Kind::Part), (&args.report, Kind::Page), (&args.record, Kind::Replay)];
    let places = args.game.inputs(language)?;
    destination::check(&outputs, [&args.merge, &args.entries, &places].into_iter().flatten())?;
    let Some((first, others)) = args.merge.split_first() else {
        return args.hold(language);
    };
    let whole = merge(first, others, language)?;
    if args.game.rank_by.is_some_and(|figure| figure != whole.measure()) {
        let (path, figure) = (output::name(first), whole.measure().name());
        return Err(Failure::Refused(t!(
            language,
            "league-other-measure",
            path = path,
            figure = figure
        )));
    }
    args.publish(&whole, language)
}

impl Args {
    fn hold(&self, language: Language) -> Outcome {
        if self.seeds.as_ref().is_some_and(|seeds| seeds.end - seeds.start > MAX_SEEDS) {
            return Err(Failure::Refused(words::too_many_seeds(language)));
        }
        let mut reader = Reader::new(language);
        let (league, absent_rivals) = self.game.league(&mut reader, language)?;
        reader.print_notices();
        let mut roll = entries::gather(
            &self.entries,
            league.contest(),
            self.name.as_deref(),
            self.students,
            language,
        )?;
        roll.absent.extend(absent_rivals);
        if self.cup && (league.contest() != Contest::Team || roll.entrants.len() < 2) {
            entries::warn_of(&roll.absent, language);
            return Err(Failure::Refused(t!(language, "cup-needs-teams")));
        }
        let league = league.entering(roll.entrants).with_someone_to_meet().counting_warnings();
        let seeds = self.seeds.clone().unwrap_or(league.usual_seeds(USUAL_GAMES));
        let wants_results =
            self.json || self.csv || self.excel || self.out.is_some() || self.report.is_some();
        if let (Some(seed), [only], false) = (self.show, league.entries(), wants_results) {
            entries::warn_of(&roll.absent, language);
            return self.show(&league, only, seed, language);
        }

        let pool = threads::pool(self.threads, language)?;
        let tally = play::play(&league, seeds.clone(), &pool);
        let reached = seeds.start + tally.games();
        let part = league.part(seeds.start..reached, tally, roll.absent);
        self.publish(&part, language)?;
        if reached < seeds.end {
            let left = format!("{reached}..{}", seeds.end);
            output::notice(&t!(language, "league-interrupted", seeds = left));
            interrupt::exit();
        }
        if self.cup {
            return cup::hold(&league, &part, self.json || self.csv || self.excel, language);
        }
        let Some(seed) = self.show else { return Ok(()) };
        let standings = part.standings();
        let placed = |place: usize| &league.entries()[standings[place].entry];
        if league.contest() == Contest::Team && league.rivals().is_empty() {
            return self.show(&league, &placed(0).facing(placed(1)), seed, language);
        }
        output::notice(&t!(language, "league-showing", entry = printable(&placed(0).name)));
        self.show(&league, placed(0), seed, language)
    }

    /// One output that fails does not cost the others.
    fn publish(&self, part: &Part, language: Language) -> Outcome {
        let write = |path: &Option<PathBuf>, text: &dyn Fn() -> String| {
            path.as_ref().map_or(Ok(()), |path| files::replace(path, text().as_bytes()))
        };
        let saved = write(&self.out, &|| part.to_text());
        let reported = write(&self.report, &|| words::page(part, language));
        let format = match (self.json, self.excel, self.csv) {
            (true, ..) => Format::Json,
            (_, true, _) => Format::Excel,
            (.., true) => Format::Csv,
            _ => Format::Table,
        };
        saved.and(reported).map_err(Failure::from).and(print::print(
            part,
            format,
            self.game.rank_by.is_some(),
            language,
        ))
    }

    fn show(&self, league: &League, entry: &Entry, seed: u64, language: Language) -> Outcome {
        let recording = league.record(entry, seed);
        match &self.record {
            Some(path) => Ok(files::replace(path, &recording.to_bytes())?),
            None => crate::screen::watch(recording, language),
        }
    }
}

fn merge(first: &Path, others: &[PathBuf], language: Language) -> Outcome<Part> {
    let read = |path: &Path| {
        let text = decode(&files::read(path, MAX_PART_MEBIBYTES)?).text;
        Part::from_text(&text).map_err(|error| {
            Failure::Refused(words::part_error(error, &output::name(path), language))
        })
    };
    let mut whole = read(first)?;
    for path in others {
        whole.merge(&read(path)?).map_err(|mismatch| {
            Failure::Refused(words::mismatch(&mismatch, &output::name(path), language))
        })?;
    }
    let gaps: Vec<_> = whole.seeds().windows(2).map(|pair| pair[0].end..pair[1].start).collect();
    if !gaps.is_empty() {
        output::notice(&t!(language, "league-gaps", seeds = words::seeds(&gaps)));
    }
    Ok(whole)
}
