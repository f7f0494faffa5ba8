//! A league's results on standard output: a table, JSON or CSV.

use std::collections::BTreeMap;
use std::io::{self, Write};

use popwizz_league::{Absent, Figure, Final, Results, Standing};
use popwizz_text::{Language, league as words, t};
use serde::Serialize;

use crate::entries::warn_of;
use crate::failure::Outcome;
use crate::output;
use crate::tables::{self, Format, for_excel, inert};

/// The columns of a [`Row`] in CSV.
const COLUMNS: &str =
    "rank entry games mean low high tied lead lead_margin best best_seed worst worst_seed error";

/// A wider cross table would wrap in any terminal.
const MOST_COLUMNS: usize = 20;

/// A line of JSON or CSV. A file that did not load has only `entry` and `error`.
#[derive(Default, Serialize)]
struct Row {
    rank: Option<usize>,
    entry: String,
    games: u64,
    mean: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    tied: bool,
    lead: Option<f64>,
    lead_margin: Option<f64>,
    best: Option<u32>,
    best_seed: Option<u64>,
    worst: Option<u32>,
    worst_seed: Option<u64>,
    error: Option<String>,
    /// In JSON alone, and only if there are some, so that the columns of CSV never change.
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_short: Option<u64>,
    /// In JSON alone, and only if it is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    same_game: Option<bool>,
}

/// An entry's figures in a final, in the units of its [`Row`].
#[derive(Serialize)]
struct FinalRow {
    round: usize,
    teams: usize,
    seeds: String,
    games: u64,
    rank: usize,
    mean: f64,
    low: Option<f64>,
    high: Option<f64>,
    lead: Option<f64>,
    lead_margin: Option<f64>,
}

/// The columns of an entry's last final, in the CSV of a league that has finals.
const FINAL_COLUMNS: [&str; 5] = ["final", "final_games", "final_mean", "final_low", "final_high"];

/// Numbers that only some leagues have, by name.
type Extras<'a> = Vec<(&'a str, Option<f64>)>;

/// A [`Row`], the means of the contest's figures, its rating, its finals, and its line of the cross table.
struct Line<'a> {
    row: Row,
    figures: Extras<'a>,
    rating: Extras<'a>,
    finals: Vec<FinalRow>,
    against: Extras<'a>,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(flatten)]
    row: Row,
    #[serde(flatten)]
    extras: BTreeMap<&'a str, Option<f64>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    finals: Vec<FinalRow>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    against: BTreeMap<&'a str, Option<f64>>,
}

fn lines(results: &Results) -> Vec<Line<'_>> {
    let (part, standings, finals) = (results.field(), results.standings(), results.finals());
    let (cross, is_alone) = (part.cross(&standings), !part.has_meetings());
    // People read a team's wins as a per cent, and programs as a share.
    let unit = |figure: Figure| {
        if figure.is_a_share_of_wins(part.contest()) { 100.0 } else { 1.0 }
    };
    let scaled = |value: f64| value / unit(part.measure());
    let in_final = |round: &Final, line: &Standing| FinalRow {
        round: round.number,
        teams: round.standings.len(),
        seeds: words::seeds(round.part.seeds()),
        games: round.part.games(),
        rank: line.rank,
        mean: scaled(line.measure.mean),
        low: line.measure.interval().map(|(low, _)| scaled(low)),
        high: line.measure.interval().map(|(_, high)| scaled(high)),
        lead: line.lead.map(|lead| scaled(lead.mean)),
        lead_margin: line.lead.and_then(|lead| lead.margin).map(scaled),
    };
    let line = |row, place: Option<usize>| {
        let line = place.map(|place| &standings[place]);
        let mean = |figure| Some(line?.figures?[figure] / unit(figure));
        let (rating, is_rated) = (line.and_then(|line| line.rating), standings[0].rating.is_some());
        let (low, high) = rating.and_then(|rating| rating.interval).unzip();
        let rating =
            [("rating", rating.map(|it| it.points)), ("rating_low", low), ("rating_high", high)];
        let cell = |column: usize| cross.as_ref()?.rows[place?][column].map(scaled);
        let rivals = cross.iter().flat_map(|cross| cross.columns.iter().enumerate());
        Line {
            row,
            figures: part
                .contest()
                .figures()
                .iter()
                .map(|&figure| (figure.name(), mean(figure)))
                .collect(),
            rating: rating.into_iter().filter(|_| is_rated).collect(),
            finals: finals
                .iter()
                .filter_map(|it| Some(in_final(it, it.line(line?.name)?)))
                .collect(),
            against: rivals.map(|(column, rival)| (rival.name, cell(column))).collect(),
        }
    };
    let ranked = |line: &Standing| Row {
        rank: Some(line.rank),
        entry: line.name.to_owned(),
        games: part.games(),
        mean: Some(scaled(line.measure.mean)),
        low: line.measure.interval().map(|(low, _)| scaled(low)),
        high: line.measure.interval().map(|(_, high)| scaled(high)),
        tied: line.tied,
        lead: line.lead.map(|lead| scaled(lead.mean)),
        lead_margin: line.lead.and_then(|lead| lead.margin).map(scaled),
        best: is_alone.then_some(line.best.measure),
        best_seed: is_alone.then_some(line.best.seed),
        worst: is_alone.then_some(line.worst.measure),
        worst_seed: is_alone.then_some(line.worst.seed),
        error: None,
        cut_short: Some(line.cut_short).filter(|&games| games > 0),
        same_game: line.is_always_same.then_some(true),
    };
    let absent = |absent: &Absent| Row {
        entry: absent.name.clone(),
        error: Some(words::absence(absent, Language::English).1.join("\n")),
        ..Row::default()
    };
    let ranked = standings.iter().enumerate().map(|(place, it)| line(ranked(it), Some(place)));
    ranked.chain(part.absent().iter().map(|file| line(absent(file), None))).collect()
}

/// CSV has the columns of the figures only `with_figures`.
pub fn print(results: &Results, format: Format, with_figures: bool, language: Language) -> Outcome {
    let out = &mut output::stdout();
    match format {
        Format::Table => table(results, out, language)?,
        Format::Json => lines(results).into_iter().try_for_each(
            |Line { row, figures, rating, finals, against }| {
                let (extras, against) =
                    (figures.into_iter().chain(rating).collect(), against.into_iter().collect());
                output::json_line(out, &JsonLine { row, extras, finals, against })
            },
        )?,
        Format::Csv => out.write_all(&csv(results, with_figures))?,
        Format::Excel => out.write_all(&for_excel(&csv(results, with_figures), language))?,
    }
    out.flush()?;
    if !matches!(format, Format::Table) {
        let remarks = words::remarks(results, &results.standings(), language);
        let finals = words::finals_summary(results, language);
        finals.iter().chain(&remarks).for_each(|line| output::notice(line));
        warn_of(results.field().absent(), language);
    }
    Ok(())
}

fn aligned(lines: impl IntoIterator<Item = Vec<String>>) -> String {
    tables::aligned(lines, &[words::NAME_COLUMN])
}

fn table(results: &Results, out: &mut impl Write, language: Language) -> io::Result<()> {
    let (part, standings) = (results.field(), results.standings());
    writeln!(out, "{}\n", words::summary(results, language).join("\n"))?;
    for (caption, rows) in words::finals(results, language) {
        writeln!(out, "{caption}\n{}\n", aligned(rows))?;
    }
    if let Some(caption) = words::field_caption(results, language) {
        writeln!(out, "{caption}")?;
    }
    writeln!(out, "{}", aligned(words::ranking(part, &standings, language)))?;
    if let Some(cross) = part.cross(&standings) {
        let grid = match cross.columns.len() > MOST_COLUMNS {
            true => t!(language, "league-cross-too-wide"),
            false => format!(
                "{}\n{}",
                words::cross_caption(part, language),
                aligned(words::cross_rows(&cross, &standings, language))
            ),
        };
        writeln!(out, "\n{grid}")?;
        if !cross.is_square {
            writeln!(out, "\n{}", aligned(words::cross_key(&cross, language)))?;
        }
    }
    let figures = words::figures(part, &standings, language);
    if !figures.is_empty() {
        writeln!(out, "\n{}", aligned(figures))?;
    }
    let legend = words::legend(results, &standings, language);
    if !legend.is_empty() {
        writeln!(out, "\n{}", legend.join("\n"))?;
    }
    if !part.absent().is_empty() {
        writeln!(out, "\n{}", t!(language, "league-absent"))?;
    }
    for (name, error) in part.absent().iter().map(|absent| words::absence(absent, language)) {
        writeln!(out, "\n{name}\n  {}", error.join("\n  "))?;
    }
    Ok(())
}

fn csv(results: &Results, with_figures: bool) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    let has_finals = !results.finals().is_empty();
    for (index, line) in lines(results).into_iter().enumerate() {
        let Line { row, figures, rating, finals, against } = line;
        let extras = figures.into_iter().filter(|_| with_figures).chain(rating).chain(against);
        let (mut names, means): (Vec<_>, Vec<_>) = extras.unzip();
        names.extend(FINAL_COLUMNS.into_iter().filter(|_| has_finals));
        let last_final = finals.last().map_or_else(Default::default, |it| {
            (Some(it.round), Some(it.games), Some(it.mean), it.low, it.high)
        });
        if index == 0 {
            writer
                .write_record(COLUMNS.split(' ').chain(names).map(inert))
                .expect("plain data is written to memory");
        }
        let row = Row {
            entry: inert(&row.entry),
            error: row.error.as_deref().map(inert),
            cut_short: None,
            same_game: None,
            ..row
        };
        writer
            .serialize((row, means, Vec::from_iter(has_finals.then_some(last_final))))
            .expect("plain data is written to memory");
    }
    writer.into_inner().expect("plain data is written to memory")
}
