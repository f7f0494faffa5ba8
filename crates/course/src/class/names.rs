//! When two spellings are one name.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What Moodle leaves out of a name in its zip.
const DELETED: &str = "'`&<>\"|:\\/";

/// In small letters, with no accent.
pub fn folded(name: &str) -> String {
    name.to_lowercase().nfd().filter(|&sign| !is_combining_mark(sign)).collect()
}

/// What is the same in `Léa O'Roux` and `lea-oroux`. Other signs count, and so does a gap between
/// digits: `TP1-12` is not `TP11-2`.
pub fn key(name: &str) -> String {
    let name = folded(name);
    let is_gap =
        |sign: char| sign.is_whitespace() || "-_.,’".contains(sign) || DELETED.contains(sign);
    name.split(is_gap).fold(String::new(), |key, word| {
        let is_between_digits =
            key.ends_with(char::is_numeric) && word.starts_with(char::is_numeric);
        key + if is_between_digits { " " } else { "" } + word
    })
}

/// Its words, in small letters and with no accent.
pub fn words(name: &str) -> BTreeSet<String> {
    let name = folded(name).replace(|sign| DELETED.contains(sign), "");
    let words = name.split(|sign: char| !sign.is_alphanumeric()).filter(|it| !it.is_empty());
    words.map(str::to_owned).collect()
}

/// Whether they could be one person's. Sites reorder the words of a name, and add to them.
pub fn share_a_word(first: &str, second: &str) -> bool {
    key(first) == key(second) || !words(first).is_disjoint(&words(second))
}

/// What a group is called in Moodle's zip. Moodle 5 escapes the name first: `R&D` is `Ramp;D`.
pub fn cleaned(group: &str) -> [String; 2] {
    let escaped = group.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    [group, &escaped].map(|name| {
        let kept = name.replace(|sign: char| DELETED.contains(sign) || sign.is_control(), "");
        kept.replace('_', " ").replace(['*', '?'], "_")
    })
}
