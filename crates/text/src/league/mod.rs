//! A league's results, in words and as a page.

mod class;
mod cross;
mod finals;
mod page;
mod plot;

use std::ops::Range;

pub use class::{comment, marks, overlap};
pub use cross::{cross_caption, cross_key, cross_rows};
pub use finals::{field_caption, finals, finals_summary};
pub use page::page;
use popwizz_league::{
    Absent, Estimate, Extreme, Figure, Final, GHOST_SECONDS, LeagueRole, MAX_SEEDS, Mismatch, Part,
    PartError, Rating, Results, Standing,
};

use crate::printable::harmless;
use crate::tournament::{grouped, percent};
use crate::{Language, Message, m, t};

/// The column that holds names rather than numbers.
pub const NAME_COLUMN: usize = 1;

/// What is measured, in a sentence.
pub fn measure(
    contest: LeagueRole,
    figure: Figure,
    has_rivals: bool,
    language: Language,
) -> String {
    let measure = match contest {
        _ if figure != Figure::Score => Message::composed(&format!("league-by-{}", figure.name())),
        LeagueRole::Bot => m!("league-measure-bot"),
        LeagueRole::Player => m!("league-measure-player"),
        LeagueRole::Ghosts if has_rivals => m!("league-measure-against"),
        LeagueRole::Ghosts => m!("league-measure-ghosts"),
        LeagueRole::Team => m!("league-measure-team"),
    };
    t!(language, measure, seconds = GHOST_SECONDS)
}

fn games(part: &Part, language: Language) -> String {
    let (count, seeds) = (part.games(), seeds(part.seeds()));
    t!(language, "league-games", count = count, games = grouped(count, language), seeds = seeds)
}

/// What was played, and what was measured.
pub fn summary(results: &Results, language: Language) -> Vec<String> {
    let part = results.field();
    let order = part.measure().is_a_cost(part.contest()).then(|| t!(language, "league-less-wins"));
    [
        finals_summary(results, language).unwrap_or_else(|| games(part, language)),
        measure(part.contest(), part.measure(), part.has_meetings(), language),
    ]
    .into_iter()
    .chain(order)
    .collect()
}

/// Ranges of seeds, as `--seeds` takes them.
pub fn seeds(ranges: &[Range<u64>]) -> String {
    ranges.iter().map(|seeds| format!("{seeds:?}")).collect::<Vec<_>>().join(", ")
}

/// The table: its headings, then a line for each entry.
pub fn ranking(part: &Part, standings: &[Standing], language: Language) -> Vec<Vec<String>> {
    let lines = standings.iter().map(|line| cells(part, line, language));
    [headings(part, standings, language)].into_iter().chain(lines).collect()
}

fn headings(part: &Part, standings: &[Standing], language: Language) -> Vec<String> {
    let common = [
        m!("league-rank"),
        m!("league-entry"),
        m!("league-mean"),
        m!("league-interval"),
        m!("league-lead"),
    ];
    let last = match standings[0].rating {
        Some(_) => &[m!("league-rating"), m!("league-interval")][..],
        None if part.has_meetings() => &[],
        None => &[m!("league-best"), m!("league-worst")],
    };
    common.iter().chain(last).map(|&column| t!(language, column)).collect()
}

fn cells(part: &Part, standing: &Standing, language: Language) -> Vec<String> {
    let game = |game: Extreme| format!("{} ({})", game.measure, game.seed);
    let last = match standing.rating {
        Some(Rating { points, interval }) => {
            vec![
                points.to_string(),
                interval.map(|(low, high)| format!("{low} – {high}")).unwrap_or_default(),
            ]
        }
        None if part.has_meetings() => Vec::new(),
        None => vec![game(standing.best), game(standing.worst)],
    };
    common_cells(standing, language).into_iter().chain(last).collect()
}

fn common_cells(standing: &Standing, language: Language) -> [String; 5] {
    let number = |value| language.decimal(value, 1);
    let interval = |(low, high)| format!("{} – {}", number(low), number(high));
    let lead = standing.lead.map(|lead| {
        let mark = if lead.is_noise() { "≈ " } else { "" };
        format!("{mark}{}", estimate(lead, language))
    });
    [
        format!("{}{}", if standing.tied { "=" } else { "" }, standing.rank),
        harmless(standing.name).collect(),
        number(standing.measure.mean),
        standing.measure.interval().map(interval).unwrap_or_default(),
        lead.unwrap_or_default(),
    ]
}

pub(crate) fn figure_name(figure: Figure, language: Language) -> String {
    t!(language, Message::composed(&format!("league-figure-{}", figure.name())))
}

/// A mean, and its margin if it has one. A share has the ends of its interval instead.
pub fn estimate(estimate: Estimate, language: Language) -> String {
    if let Some((low, high)) = estimate.ends {
        let [mean, low, high] = [estimate.mean, low, high].map(|it| language.decimal(it, 1));
        return t!(language, "league-share", mean = mean, low = low, high = high);
    }
    let margin = estimate.margin.map(|margin| format!(" ± {}", language.decimal(margin, 1)));
    language.decimal(estimate.mean, 1) + &margin.unwrap_or_default()
}

/// The table of what explains the ranks, headings first. It is empty if that is not known.
pub fn figures(part: &Part, standings: &[Standing], language: Language) -> Vec<Vec<String>> {
    let shown = || part.contest().figures().iter().copied().filter(|&it| it != part.measure());
    let heading = |figure| figure_name(figure, language);
    let line = |standing: &Standing| {
        let means = standing.figures?;
        let mean = |figure| match figure {
            Figure::Cleared | Figure::Idle => percent(means[figure] / 100.0, 0, language),
            Figure::Warnings => language.decimal(means[figure], 0),
            _ => language.decimal(means[figure], 1),
        };
        Some(
            common_cells(standing, language).into_iter().take(2).chain(shown().map(mean)).collect(),
        )
    };
    let headings = headings(part, standings, language)
        .into_iter()
        .take(2)
        .chain(shown().map(heading))
        .collect();
    let lines = [Some(headings)].into_iter().chain(standings.iter().map(line));
    lines.collect::<Option<_>>().unwrap_or_default()
}

/// What the marks that are in the table mean, then the [`remarks`].
pub fn legend(results: &Results, standings: &[Standing], language: Language) -> Vec<String> {
    let finals = results.finals();
    let lines = || standings.iter().chain(finals.iter().flat_map(|it| &it.standings));
    let ties = lines().any(|line| line.tied).then_some(m!("league-ties"));
    let noise = lines().filter_map(|line| line.lead).any(|lead| lead.is_noise());
    let marks = ties.into_iter().chain(noise.then_some(m!("league-noise")));
    marks.map(|id| t!(language, id)).chain(remarks(results, standings, language)).collect()
}

/// Whose games were stopped for their cost, and whose were all the same.
pub fn remarks(results: &Results, standings: &[Standing], language: Language) -> Vec<String> {
    let mut remarks = remarks_of_round(results.field(), standings, language);
    for Final { number, part, standings } in results.finals() {
        let in_final = |remark| t!(language, "league-in-final", number = number, remark = remark);
        remarks.extend(remarks_of_round(part, &standings, language).into_iter().map(in_final));
    }
    remarks
}

fn remarks_of_round(part: &Part, standings: &[Standing], language: Language) -> Vec<String> {
    let same = standings.iter().filter(|line| line.is_always_same);
    let same: Vec<String> = same.map(|line| harmless(line.name).collect()).collect();
    let same = match same.len() {
        0 => None,
        count if count == standings.len() => Some(t!(language, "league-all-same")),
        _ => Some(t!(language, "league-same", entries = same.join(", "))),
    };
    let rivals = part.cross(standings).into_iter().flat_map(|cross| cross.columns);
    let costly = standings.iter().map(|line| (line.name, line.cut_short));
    let costly = costly.chain(rivals.map(|rival| (rival.name, rival.cut_short)));
    let cut = if part.contest() == LeagueRole::Team {
        m!("league-forfeits")
    } else {
        m!("league-cut-short")
    };
    let cuts = costly.filter(|&(_, count)| count > 0).map(move |(name, count)| {
        let entry: String = harmless(name).collect();
        t!(language, cut, entry = entry, count = count, tests = popwizz_pacman::FREE_TESTS)
    });
    cuts.chain(same).collect()
}

/// The name of a file that could not be entered, and the lines of its error.
pub fn absence(absent: &Absent, language: Language) -> (String, Vec<String>) {
    let error = absent.error.get(language.code()).map_or("", String::as_str);
    (harmless(&absent.name).collect(), error.lines().map(|line| harmless(line).collect()).collect())
}

/// Why a part's file cannot be read.
pub fn part_error(error: PartError, path: &str, language: Language) -> String {
    match error {
        PartError::NotAPart => t!(language, "league-not-a-part", path = path),
        PartError::Newer => format!("{path}: {}", t!(language, "file-from-later-release")),
        PartError::Damaged => t!(language, "league-part-damaged", path = path),
    }
}

/// The refusal of more than [`MAX_SEEDS`].
pub fn too_many_seeds(language: Language) -> String {
    t!(language, "league-too-many-seeds", limit = grouped(MAX_SEEDS, language))
}

/// The refusal of a figure that those games do not have.
pub fn no_such_figure(contest: LeagueRole, figure: Figure, language: Language) -> String {
    let figures: Vec<_> = contest.figures().iter().map(|figure| figure.name()).collect();
    let (role, figure) = (contest.name(), figure.name());
    t!(
        language,
        "league-no-such-figure",
        role = role,
        figure = figure,
        figures = figures.join(", ")
    )
}

/// Why a part cannot join the others.
pub fn mismatch(mismatch: &Mismatch, path: &str, language: Language) -> String {
    let about = |id, name| t!(language, id, entry = harmless(name).collect::<String>());
    let cause = match mismatch {
        Mismatch::Role => t!(language, "league-mismatch-role"),
        Mismatch::Measure => t!(language, "league-mismatch-measure"),
        Mismatch::Arena => t!(language, "league-mismatch-arena"),
        Mismatch::Rivals => t!(language, "league-mismatch-rivals"),
        Mismatch::Release => t!(language, "league-mismatch-release"),
        Mismatch::Entry(name) => about(m!("league-mismatch-entry"), name),
        Mismatch::Code(name) => about(m!("league-mismatch-code"), name),
        Mismatch::Overlap(seeds) => {
            t!(language, "league-mismatch-overlap", seeds = format!("{seeds:?}"))
        }
        Mismatch::TooManySeeds => too_many_seeds(language),
    };
    t!(language, "league-mismatch", path = path, cause = cause)
}
