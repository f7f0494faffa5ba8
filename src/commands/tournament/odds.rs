//! `--odds` and `--runs`.

use std::io::Write;

use popwizz_text::tournament::{chance, grouped, percent};
use popwizz_text::{Language, m, t};
use popwizz_tournament::{Patience, Sampling, Tally, exact_odds};
use serde::Serialize;

use super::{Report, table};
use crate::failure::{Failure, Outcome};
use crate::progress::QuietBar;
use crate::{output, threads};

/// As many decimals of a percentage as the exact odds promise.
const EXACT_DECIMALS: usize = 4;

#[derive(Serialize)]
struct OddsJson<'a> {
    odds: Vec<FighterJson<'a>>,
    #[serde(flatten)]
    sampling: Option<SamplingJson>,
}

#[derive(Serialize)]
struct SamplingJson {
    seed: u64,
    runs: u64,
    shuffle: bool,
}

#[derive(Serialize)]
struct FighterJson<'a> {
    name: &'a str,
    chance: f64,
    place: usize,
    #[serde(flatten)]
    sample: Option<SampleJson>,
}

#[derive(Serialize)]
struct SampleJson {
    wins: u64,
    low: f64,
    high: f64,
}

fn rows(
    report: &Report,
    odds: impl Fn(usize) -> (f64, Option<SampleJson>),
) -> Vec<FighterJson<'_>> {
    let fighters = report.roster.fighters().iter().enumerate();
    let rows = fighters.map(|(index, fighter)| {
        let (chance, sample) = odds(index);
        FighterJson { name: fighter.name(), chance, place: index + 1, sample }
    });
    rows.collect()
}

pub fn exact(out: &mut impl Write, report: &Report) -> Outcome {
    let language = report.language;
    let odds = exact_odds(&report.roster, Patience::Long)
        .map_err(|error| Failure::Refused(report.narrator.odds_error(&error)))?;
    if report.json {
        let odds = rows(report, |fighter| (odds[fighter], None));
        return Ok(output::json_line(out, &OddsJson { odds, sampling: None })?);
    }
    let cells = |fighter: usize| match odds.len() {
        1 => [percent(1.0, 0, language)],
        _ => [chance(odds[fighter], EXACT_DECIMALS, language)],
    };
    let headings = [t!(language, "tournament-heading-chance")];
    table::write(out, report, headings, cells, |fighter| Some(odds[fighter]))?;
    writeln!(out, "\n{}", t!(language, "tournament-exact"))?;
    point_out_late_places(out, report)
}

pub fn sampled(
    out: &mut impl Write,
    report: &Report,
    runs: u64,
    seed: u64,
    shuffle: bool,
    threads: Option<u16>,
) -> Outcome {
    let language = report.language;
    let tally = play(report, Sampling::new(runs, seed).shuffled(shuffle), runs, threads)?;
    if report.json {
        let odds = rows(report, |fighter| {
            let (low, high) = tally.interval(fighter);
            (tally.chance(fighter), Some(SampleJson { wins: tally.wins()[fighter], low, high }))
        });
        let sampling = Some(SamplingJson { seed, runs, shuffle });
        return Ok(output::json_line(out, &OddsJson { odds, sampling })?);
    }
    let headings = [
        m!("tournament-heading-wins"),
        m!("tournament-heading-chance"),
        m!("tournament-heading-interval"),
    ];
    let headings = headings.map(|name| t!(language, name));
    let cells = |fighter| sampled_cells(&tally, fighter, language);
    table::write(out, report, headings, cells, |fighter| Some(tally.chance(fighter)))?;
    let summary = if shuffle { m!("tournament-shuffled") } else { m!("tournament-sampled") };
    writeln!(out, "\n{}", t!(language, summary, runs = grouped(runs, language)))?;
    writeln!(out, "{}", report.replay_line(seed))?;
    if shuffle { Ok(()) } else { point_out_late_places(out, report) }
}

fn play(report: &Report, sampling: Sampling, runs: u64, threads: Option<u16>) -> Outcome<Tally> {
    let pool = threads::pool(threads, report.language)?;
    let progress = QuietBar::new(runs);
    let tally = pool.install(|| sampling.run(&report.roster, |played| progress.add(played)));
    tally.map_err(|fight| Failure::Refused(report.narrator.endless(&fight)))
}

fn sampled_cells(tally: &Tally, fighter: usize, language: Language) -> [String; 3] {
    let decimals = (tally.runs().ilog10() as usize).saturating_sub(2).clamp(1, 6);
    let scale = 10f64.powi(decimals as i32 + 2);
    // Rounded outwards, so that the interval shown holds the real one.
    let (low, high) = tally.interval(fighter);
    let [low, high] = [(low * scale).floor(), (high * scale).ceil()]
        .map(|end| percent(end / scale, decimals, language));
    let wins = tally.wins()[fighter];
    let estimate = match wins {
        0 => format!("< {high}"),
        _ if wins == tally.runs() => format!("> {low}"),
        _ => chance(tally.chance(fighter), decimals, language),
    };
    [grouped(wins, language), estimate, format!("{low} – {high}")]
}

fn point_out_late_places(out: &mut impl Write, report: &Report) -> Outcome {
    if report.roster.fighters().len() > 2 {
        writeln!(out, "{}", t!(report.language, "tournament-late-places"))?;
    }
    Ok(())
}
