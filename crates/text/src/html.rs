//! Pages with no script and nothing to fetch. `maud` escapes every text in them.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Language;
use crate::league::NAME_COLUMN;

const STYLE: &str = include_str!("page.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub fn document(title: &str, body: Markup, language: Language) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content=(POLICY);
            title { (title) " · Popwizz" }
            style { (PreEscaped(STYLE)) }
            h1 { (title) }
            (body)
        }
    };
    page.into_string() + "\n"
}

/// A sentence, whose GAL is between backticks.
pub fn prose(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// The first row has the headings. The second column holds names, which are set left.
pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> Markup {
    let (mut rows, class) = (rows.into_iter(), |column| (column == NAME_COLUMN).then_some("name"));
    html! {
        @if let Some(headings) = rows.next() {
            div.ranking { table {
                thead { tr { @for (column, text) in (0..).zip(headings) {
                    th class=[class(column)] { (text) }
                } } }
                @for row in rows {
                    tr { @for (column, text) in (0..).zip(row) { td class=[class(column)] { (text) } } }
                }
            } }
        }
    }
}
