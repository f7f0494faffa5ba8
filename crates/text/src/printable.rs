//! Users' text, made safe to show.

/// The most characters of a name or a quoted value that are shown.
const LONGEST: usize = 60;

/// `text` cut to a readable length, without the characters that would drive a terminal or reorder
/// the rest of the line.
pub fn printable(text: &str) -> String {
    let mut characters = harmless(text);
    let mut shown: String = characters.by_ref().take(LONGEST).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}

/// A user's text on one line, with no control character, at its full length.
pub fn harmless(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if is_unsafe(c) { '\u{fffd}' } else { c })
}

/// A whole message with no control character, which keeps its lines and tabs.
pub(crate) fn harmless_message(text: &str) -> String {
    text.replace(|c| is_unsafe(c) && !matches!(c, '\n' | '\t'), "\u{fffd}")
}

/// Sound GAL with no control character, which stays sound and means the same: only comments and spaces change.
pub fn harmless_source(text: &str) -> String {
    let is_odd_space = |c: char| is_unsafe(c) && c.is_whitespace() && !"\n\r\t".contains(c);
    harmless_message(&text.replace("\r\n", "\n").replace('\r', "\n").replace(is_odd_space, " "))
}

fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn controls_are_replaced_and_long_text_is_cut() {
        assert_eq!(
            printable("Zoé\u{1b}[2J\n\u{9b}\u{202e}"),
            "Zoé\u{fffd}[2J\u{fffd}\u{fffd}\u{fffd}"
        );
        assert_eq!(printable(&"é".repeat(61)), "é".repeat(60) + "…");
    }
}
