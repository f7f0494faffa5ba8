//! The end of Popwizz's comments, by which it knows a row that nobody has touched since.
//!
//! A download strips tags from a comment, decodes some entities and changes its spaces. So the
//! marker is plain text, a comment has no sign that needs an entity, and spaces do not count.

use popwizz_league::checksum;

use crate::class::moodle::typed;

/// The signs that HTML or Moodle's CSV reader would take for their own, and what stands for each.
const LOOKALIKES: [(char, char); 6] =
    [('<', '‹'), ('>', '›'), ('&', '＆'), ('"', '”'), ('\'', '’'), ('\\', '/')];

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

/// It has the participant's number, so a comment that a teacher copies to another row is theirs.
fn marker(id: &str, mark: f64, comment: &str) -> String {
    let sum = checksum(format!("{id} {mark:.2} {}", squeezed(comment)).bytes());
    format!("[Popwizz {mark:.2} {}]", &sum[8..])
}

/// The cell for a plain comment. It starts with a tag, so that nothing takes it for a formula.
pub fn signed(id: &str, mark: f64, lines: impl Iterator<Item = String>) -> String {
    let plain = |sign: char| match LOOKALIKES.iter().find(|it| it.0 == sign) {
        Some(&(_, lookalike)) => lookalike,
        // Some of Moodle's databases cannot hold it.
        None if sign.len_utf8() > 3 => '?',
        None => sign,
    };
    let mut lines = Vec::from_iter(lines.map(|line| String::from_iter(line.chars().map(plain))));
    lines.push(marker(id, mark, &lines.concat()));
    format!("<p>{}</p>", lines.join(" <br>"))
}

/// What a cell says, with or without its tags.
pub fn said(cell: &str) -> String {
    squeezed(&typed(cell))
}

/// Whether Popwizz wrote that very comment, with that mark, on that participant's row.
pub fn vouches(cell: &str, id: &str, mark: f64) -> bool {
    let said = said(cell);
    let comment = said.rfind("[Popwizz").map(|start| said.split_at(start));
    comment.is_some_and(|(comment, end)| end == squeezed(&marker(id, mark, comment)))
}
