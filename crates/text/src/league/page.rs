//! The report: one page, with no script and nothing to fetch.

use maud::html;
use popwizz_league::{LeagueRole, Part};

use super::cross::{cross_caption, cross_key, heat_map};
use super::plot::plot;
use super::{absence, cells, figures, headings, legend, summary};
use crate::html::{document, table};
use crate::{Language, Message, m, t};

/// The report, as HTML.
pub fn page(part: &Part, language: Language) -> String {
    let (standings, role) = (part.standings(), part.contest().name());
    let title = t!(language, Message::composed(&format!("league-title-{role}")));
    let mut notes = legend(part, &standings, language);
    let how = if part.contest() == LeagueRole::Team {
        m!("league-how-to-show-duel")
    } else {
        m!("league-how-to-show")
    };
    notes.push(t!(language, how, role = role));
    let lines = standings.iter().map(|line| cells(part, line, language));
    let figures = figures(part, &standings, language);
    let body = html! {
        p { (summary(part, language).join(" ")) }
        h2 { (t!(language, "league-plot")) }
        (plot(&standings, language))
        h2 { (t!(language, "league-table")) }
        (table([headings(part, &standings, language)].into_iter().chain(lines)))
        @for note in notes { p { (note) } }
        @if let Some(cross) = part.cross(&standings) {
            h2 { (t!(language, "league-cross")) }
            p { (cross_caption(part, language)) }
            (heat_map(part, &cross, &standings, language))
            (table(cross_key(&cross, language)))
        }
        @if !figures.is_empty() {
            h2 { (t!(language, "league-figures")) }
            (table(figures))
        }
        @if !part.absent().is_empty() { h2 { (t!(language, "league-absent")) } }
        @for (name, error) in part.absent().iter().map(|absent| absence(absent, language)) {
            h3 { (name) }
            pre { (error.join("\n")) }
        }
    };
    document(&title, body, language)
}
