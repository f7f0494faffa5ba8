//! The cross table: as rows of text, and as a heat map.

use maud::{Markup, html};
use popwizz_league::{Cross, Part, Standing};

use crate::printable::harmless;
use crate::{Language, m, t};

fn name(name: &str) -> String {
    harmless(name).collect()
}

/// What its cells are.
pub fn cross_caption(part: &Part, language: Language) -> String {
    let is_share = part.measure().is_a_share_of_wins(part.contest());
    t!(language, if is_share { m!("league-cross-shares") } else { m!("league-cross-means") })
}

/// Its headings, then a row for each entry. Columns go by numbers or, if they are no entries, letters.
pub fn cross_rows(cross: &Cross, standings: &[Standing], language: Language) -> Vec<Vec<String>> {
    let is_small = cross.rows.iter().flatten().flatten().all(|&mean| mean < 10.0);
    let cell = |mean: &Option<f64>| {
        mean.map_or("·".to_owned(), |mean| language.decimal(mean, usize::from(is_small)))
    };
    let labels = (0..cross.columns.len()).map(|column| label(cross, column));
    let headings =
        [String::new(), t!(language, "league-entry")].into_iter().chain(labels).collect();
    let row = |(place, (line, means)): (usize, (&Standing, &Vec<_>))| {
        [place.to_string(), name(line.name)].into_iter().chain(means.iter().map(cell)).collect()
    };
    [headings].into_iter().chain((1..).zip(standings.iter().zip(&cross.rows)).map(row)).collect()
}

fn label(cross: &Cross, column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    match (cross.is_square, column / 26) {
        (true, _) => (column + 1).to_string(),
        (false, 0) => letter.to_string(),
        (false, round) => format!("{letter}{}", round + 1),
    }
}

/// Who each lettered column is, and the entries' mean against it. Headings come first.
pub fn cross_key(cross: &Cross, language: Language) -> Vec<Vec<String>> {
    let headings =
        vec![String::new(), t!(language, "league-rival"), t!(language, "league-conceded")];
    let rows = cross.columns.iter().enumerate();
    let rows = rows
        .map(|(index, it)| vec![label(cross, index), name(it.name), language.decimal(it.mean, 1)]);
    [headings].into_iter().chain(rows).filter(|_| !cross.is_square).collect()
}

/// Blue where the row does well and orange where it does badly, with the figure in each cell.
pub(super) fn heat_map(
    part: &Part,
    cross: &Cross,
    standings: &[Standing],
    language: Language,
) -> Markup {
    let means = || cross.rows.iter().flatten().flatten().copied();
    let (low, high) = match part.measure().is_a_share_of_wins(part.contest()) {
        true => (0.0, 100.0),
        false => (means().fold(f64::MAX, f64::min), means().fold(0.0, f64::max)),
    };
    let tint = |mean: f64| {
        let merit = (2.0 * mean - low - high) / (high - low).max(1e-9);
        let is_good = (merit > 0.0) != part.measure().is_a_cost(part.contest());
        format!(
            "background:rgb({} / {:.0}%)",
            if is_good { "60 130 240" } else { "240 130 40" },
            75.0 * merit.abs()
        )
    };
    let rows = cross_rows(cross, standings, language);
    html! {
        div.ranking { table.heat.dense[cross.columns.len() > 24] {
            tr {
                th {} th.name { (rows[0][1]) }
                @for (text, rival) in rows[0][2..].iter().zip(&cross.columns) {
                    th title=(name(rival.name)) { (text) }
                }
            }
            @for (row, means) in rows[1..].iter().zip(&cross.rows) {
                tr {
                    th { (row[0]) } th.name { (row[1]) }
                    @for (text, mean) in row[2..].iter().zip(means) {
                        td style=[mean.map(tint)] { (text) }
                    }
                }
            }
        } }
    }
}
