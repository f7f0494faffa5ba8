//! Pages with no script and nothing to fetch, in which every text is escaped.

use html_escape::encode_text as escape;

use crate::Language;

const STYLE: &str = include_str!("page.css");

pub fn document(title: &str, body: &[String], language: Language) -> String {
    let title = escape(title);
    format!(
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title} · Popwizz</title>
<style>
{STYLE}</style>
{body}
</html>
"#,
        code = language.code(),
        body = body.join("\n"),
    )
}

pub fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escape(text))
}

/// The second column holds names, which are set left.
pub fn table(headings: &[String], lines: impl Iterator<Item: AsRef<[String]>>) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cell = |(column, text): (usize, &String)| {
            let class = if column == crate::league::NAME_COLUMN { r#" class="name""# } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escape(text))
        };
        format!("<tr>{}</tr>\n", cells.iter().enumerate().map(cell).collect::<String>())
    };
    let head = row("th", headings);
    let lines: String = lines.map(|line| row("td", line.as_ref())).collect();
    format!("<div class=\"ranking\"><table>\n<thead>{head}</thead>\n{lines}</table></div>")
}
