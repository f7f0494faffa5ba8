//! What an exercise is known by, and the line that says so in an answer.

const LONGEST_ID: usize = 64;
const TAG: &str = "exercise:";

pub(super) fn is_sound_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.chars().count())
        && id.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign))
}

/// The id of an exercise that gives none. Stored answers go by it, so it can never change.
pub(super) fn derived_id(title: &str, starter: &str) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update([title, starter].concat().as_bytes());
    format!("{}-{:08x}", slug(title), checksum.sum())
}

/// Whether an id looks like one that changes with its exercise's title or starter.
pub(crate) fn is_derived(id: &str) -> bool {
    id.rsplit_once('-').is_some_and(|it| it.1.len() == 8 && u32::from_str_radix(it.1, 16).is_ok())
}

/// A title as the stem of a file's name.
pub fn slug(title: &str) -> String {
    let words = title.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = Vec::from_iter(words).join("-").to_lowercase().chars().take(24).collect();
    if slug.is_empty() { "exercise".to_owned() } else { slug }
}

/// The line, without its end, by which a saved answer names its exercise. A blank line after it
/// keeps it out of the comment that describes the automaton.
pub fn answer_tag(id: &str) -> String {
    format!("// {TAG} {id}")
}

/// The id in a text's first [tag](answer_tag).
pub fn tagged_id(text: &str) -> Option<&str> {
    tagged_ids(text).next()
}

pub(crate) fn tagged_ids(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter_map(|line| {
        let id = line.trim_start().strip_prefix("//")?.trim_start().strip_prefix(TAG)?.trim();
        (!id.is_empty() && !id.contains(char::is_whitespace)).then_some(id)
    })
}
