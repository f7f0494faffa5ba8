//! A checksum inside a file, by which Popwizz knows its own unedited output.

use popwizz_league::checksum;

/// What a file holds where its checksum goes.
pub const BLANK: &str = "popwizz-checksum-0000000000000000";
const DIGITS: usize = 16;

/// The place of the last seal's digits, and what they should be for that kind of output.
fn reckon(bytes: &[u8], kind: u8) -> Option<(usize, String)> {
    let label = &BLANK.as_bytes()[..BLANK.len() - DIGITS];
    let start = bytes.windows(BLANK.len()).rposition(|it| it.starts_with(label))? + label.len();
    let rest = bytes[..start].iter().chain(&bytes[start + DIGITS..]);
    Some((start, checksum(rest.copied().chain([kind]))))
}

/// Puts the checksum in the place of [`BLANK`]'s zeros.
pub fn fill(mut bytes: Vec<u8>, kind: u8) -> Vec<u8> {
    if let Some((start, digits)) = reckon(&bytes, kind) {
        bytes[start..start + DIGITS].copy_from_slice(digits.as_bytes());
    }
    bytes
}

pub fn is_intact(bytes: &[u8], kind: u8) -> bool {
    reckon(bytes, kind).is_some_and(|(start, digits)| bytes[start..].starts_with(digits.as_bytes()))
}
