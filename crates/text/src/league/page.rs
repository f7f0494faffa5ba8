//! The report: one page, with no script and nothing to fetch.

use maud::html;
use popwizz_league::{LeagueRole, Results};

use super::cross::{cross_caption, cross_key, heat_map};
use super::plot::plot;
use super::{absence, field_caption, figures, finals, legend, ranking, summary};
use crate::html::{document, table};
use crate::{Language, Message, m, t};

/// The report, as HTML.
pub fn page(results: &Results, language: Language) -> String {
    let part = results.field();
    let (standings, role) = (results.standings(), part.contest().name());
    let title = t!(language, Message::composed(&format!("league-title-{role}")));
    let mut notes = legend(results, &standings, language);
    let how = if part.contest() == LeagueRole::Team {
        m!("league-how-to-show-duel")
    } else {
        m!("league-how-to-show")
    };
    notes.push(t!(language, how, role = role));
    let figures = figures(part, &standings, language);
    let body = html! {
        p { (summary(results, language).join(" ")) }
        @if let Some(caption) = field_caption(results, language) {
            h2 { (t!(language, "league-finals-heading")) }
            @for (caption, rows) in finals(results, language) { p { (caption) } (table(rows)) }
            h2 { (t!(language, "league-field-heading")) }
            p { (caption) }
        }
        h2 { (t!(language, "league-plot")) }
        (plot(&standings, language))
        h2 { (t!(language, "league-table")) }
        (table(ranking(part, &standings, language)))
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
