//! `popwizz league`: ranks automata on the same seeds.

mod cup;
mod marks;
mod play;
mod print;

use std::ops::Range;
use std::path::{Path, PathBuf};

use popwizz_arcade::decode;
use popwizz_course::class::Pick;
use popwizz_league::{League, LeagueRole, MAX_SEEDS, Matchup, Part, Results, USUAL_GAMES};
use popwizz_text::{Language, league as words, printable, t};

use crate::contest_options::ContestOptions;
use crate::destination::{Destination, Kind, Overwrite};
use crate::entries::Choice;
use crate::failure::{Failure, Outcome};
use crate::game_options::Reader;
use crate::submissions::Layout;
use crate::tables::{Format, FormatFlags};
use crate::value_parsers::seed_range;
use crate::worksheet::Downloaded;
use crate::{entries, files, interrupt, output, threads};
use marks::Marks;
use play::Stop;

/// Well above the part of the largest league.
const MAX_PART_MEBIBYTES: u64 = 64;

#[derive(clap::Args)]
#[command(mut_arg("json", |arg| arg.help("Print one JSON object for each entry")))]
pub struct Args {
    /// A folder, a class's zip, a file, FILE:Name or a built-in name
    #[arg(value_name = "ENTRY", required_unless_present = "merge")]
    entries: Vec<PathBuf>,
    /// Enter only the automaton of this name from each file
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    layout: Layout,
    /// Play one game for each seed from A up to, and leaving out, B (default: 0..1000, or fewer if that makes over 32,000 meetings, then finals if there are over 32 teams)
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
    #[command(flatten)]
    format: FormatFlags,
    /// Also write an HTML page, with a plot
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Also write the results as a part, for --merge
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Moodle's grading worksheet, of which the rows to upload go in --marks
    #[arg(long, value_name = "FILE", requires = "marks")]
    worksheet: Option<PathBuf>,
    /// Write the worksheet to upload in this file, with a mark for each student's rank
    #[arg(long, value_name = "FILE", requires = "worksheet")]
    marks: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Rank from these parts, without playing
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all =
          ["entries", "role", "name", "each", "seeds", "maze", "world", "land", "rules", "ghosts", "show", "against", "cup",
           "worksheet", "marks"])]
    merge: Vec<PathBuf>,
}

pub fn run(args: &Args, language: Language) -> Outcome {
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
    args.publish(&Results::new(whole), &args.outputs()?, language)
}

struct Outputs {
    part: Option<Destination>,
    report: Option<Destination>,
    record: Option<Destination>,
}

impl Args {
    fn outputs(&self) -> Outcome<Outputs> {
        Ok(Outputs {
            part: self.overwrite.claim_if(self.out.as_deref(), Kind::Part)?,
            report: self.overwrite.claim_if(self.report.as_deref(), Kind::Page)?,
            record: self.overwrite.claim_if(self.record.as_deref(), Kind::Replay)?,
        })
    }

    fn hold(&self, language: Language) -> Outcome {
        if self.seeds.as_ref().is_some_and(|seeds| seeds.end - seeds.start > MAX_SEEDS) {
            return Err(Failure::Refused(words::too_many_seeds(language)));
        }
        if self.marks.is_some() && self.seeds.as_ref().is_some_and(|it| it.end - it.start < 2) {
            return Err(Failure::Usage(t!(language, "league-marks-one-seed")));
        }
        let mut reader = Reader::new(language);
        let name = self.name.as_deref();
        let (league, absent_rivals) = self.game.league(&mut reader, name, language)?;
        if self.cup && league.contest() != LeagueRole::Team {
            return Err(Failure::Usage(t!(language, "cup-needs-teams")));
        }
        reader.print_notices();
        let pick = name.map_or(Pick::First, Pick::Named);
        let downloaded =
            self.worksheet.as_deref().map(|it| Downloaded::read(it, language)).transpose()?;
        let choice = Choice {
            pick,
            layout: self.layout,
            report: self.report.as_deref(),
            marks: self.marks.as_deref(),
            worksheet: downloaded.as_ref().map(|it| &it.worksheet).zip(self.worksheet.as_ref()),
        };
        let mut roll = entries::gather(&self.entries, league.contest(), choice, language)?;
        let outputs = self.outputs()?;
        let marks = downloaded.zip(self.marks.as_deref()).map(|(downloaded, path)| {
            Marks::claim(downloaded, roll.class, path, self.overwrite, language)
        });
        let marks = marks.transpose().inspect_err(|_| entries::warn_of(&roll.absent, language))?;
        let show = |league: &League, entry: &Matchup, seed| match &outputs.record {
            Some(record) => {
                Ok(record.write(&output::replay(&league.record(entry, seed), language))?)
            }
            None => crate::screen::watch(league.record(entry, seed), language),
        };
        roll.absent.extend(absent_rivals);
        if self.cup && roll.entrants.len() < 2 {
            entries::warn_of(&roll.absent, language);
            return Err(Failure::Refused(t!(language, "cup-needs-teams")));
        }
        let league = league.entering(roll.entrants).with_someone_to_meet().counting_warnings();
        let seeds = self.seeds.clone().unwrap_or(league.usual_seeds(USUAL_GAMES));
        let wants_results =
            self.format.chosen() != Format::Table || self.out.is_some() || self.report.is_some();
        if let (Some(seed), [only], false) = (self.show, league.entries(), wants_results) {
            entries::warn_of(&roll.absent, language);
            return show(&league, only, seed);
        }

        let pool = threads::pool(self.threads, language)?;
        // A part holds one round, and merging must print what the run did.
        let with_finals = self.seeds.is_none() && self.out.is_none();
        let (results, stop) = play::league(&league, seeds, roll.absent, with_finals, &pool);
        let published = self.publish(&results, &outputs, language);
        if let Some(stop) = stop {
            published?;
            output::notice(&match stop {
                Stop::Before(left) => {
                    t!(language, "league-interrupted", seeds = words::seeds(&[left]))
                }
                Stop::InAFinal => t!(language, "league-final-interrupted"),
            });
            if let Some(marks) = marks {
                marks.give_up(language);
            }
            interrupt::exit();
        }
        marks.map_or(Ok(()), |marks| marks.write(&results, language)).and(published)?;
        if self.cup {
            return cup::hold(&league, &results, self.format.chosen() != Format::Table, language);
        }
        let Some(seed) = self.show else { return Ok(()) };
        let standings = results.standings();
        let placed = |place: usize| &league.entries()[standings[place].entry];
        if league.contest() == LeagueRole::Team && league.rivals().is_empty() {
            return show(&league, &placed(0).facing(placed(1)), seed);
        }
        output::notice(&t!(language, "league-showing", entry = printable(&placed(0).name)));
        show(&league, placed(0), seed)
    }

    /// One output that fails does not cost the others.
    fn publish(&self, results: &Results, outputs: &Outputs, language: Language) -> Outcome {
        let write = |file: &Option<Destination>, text: &dyn Fn() -> String| {
            file.as_ref().map_or(Ok(()), |file| file.write(text().as_bytes()))
        };
        let saved = write(&outputs.part, &|| results.field().to_text());
        let reported = write(&outputs.report, &|| words::page(results, language));
        saved.and(reported).map_err(Failure::from).and(print::print(
            results,
            self.format.chosen(),
            self.game.rank_by.is_some(),
            language,
        ))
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
