//! The report: one page, with no script and nothing to fetch.

use popwizz_league::{Contest, Part};

use super::cross::{cross_caption, cross_key, heat_map};
use super::plot::plot;
use super::{absence, cells, figures, headings, legend, summary};
use crate::html::{document, element, table};
use crate::{Language, Message, m, t};

/// The report, as HTML.
pub fn page(part: &Part, language: Language) -> String {
    let (standings, role) = (part.standings(), part.contest().name());
    let title = t!(language, Message::composed(&format!("league-title-{role}")));
    let mut notes = legend(part, &standings, language);
    let how = if part.contest() == Contest::Team {
        m!("league-how-to-show-duel")
    } else {
        m!("league-how-to-show")
    };
    notes.push(t!(language, how, role = role));
    let mut body = vec![
        element("h1", &title),
        element("p", &summary(part, language).join(" ")),
        element("h2", &t!(language, "league-plot")),
        plot(&standings, language),
        element("h2", &t!(language, "league-table")),
        table(
            &headings(part, &standings, language),
            standings.iter().map(|line| cells(part, line, language)),
        ),
    ];
    body.extend(notes.iter().map(|note| element("p", note)));
    if let Some(cross) = part.cross(&standings) {
        body.extend([
            element("h2", &t!(language, "league-cross")),
            element("p", &cross_caption(part, language)),
            heat_map(part, &cross, &standings, language),
        ]);
        body.extend(
            cross_key(&cross, language)
                .split_first()
                .map(|(headings, lines)| table(headings, lines.iter())),
        );
    }
    if let Some((headings, lines)) = figures(part, &standings, language).split_first() {
        body.extend([
            element("h2", &t!(language, "league-figures")),
            table(headings, lines.iter()),
        ]);
    }
    if !part.absent().is_empty() {
        body.push(element("h2", &t!(language, "league-absent")));
    }
    for (name, error) in part.absent().iter().map(|absent| absence(absent, language)) {
        body.extend([element("h3", &name), element("pre", &error.join("\n"))]);
    }
    document(&title, &body, language)
}
