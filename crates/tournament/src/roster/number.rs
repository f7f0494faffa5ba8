//! Numbers as French and English users write them.

/// The value of a field, if it is a number. A lone point or comma is the decimal sign.
pub fn parse(text: &str) -> Option<f64> {
    if let Ok(value) = text.parse() {
        return Some(value);
    }
    let text = text.replace('−', "-");
    let decimal_sign = text.rfind(['.', ',']).filter(|&at| text.find(&text[at..=at]) == Some(at));
    let (whole, fraction) = decimal_sign.map_or((&*text, ""), |at| (&text[..at], &text[at + 1..]));
    let whole = ungrouped(whole)?;
    match decimal_sign {
        Some(_) if fraction.is_empty() => None,
        Some(_) => format!("{whole}.{fraction}").parse().ok(),
        None => whole.parse().ok(),
    }
}

/// `whole` without its thousands separators, provided that they stand three digits apart.
fn ungrouped(whole: &str) -> Option<String> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, '.' | ',' | '\'' | '’');
    let Some(separator) = whole.chars().find(|&c| is_separator(c)) else {
        return Some(whole.to_owned());
    };
    let mut groups = whole.split(separator);
    let leading = groups.next()?.trim_start_matches(['-', '+']);
    (is_leading_group(leading) && groups.all(is_group)).then(|| whole.replace(separator, ""))
}

fn is_leading_group(text: &str) -> bool {
    (1..=3).contains(&text.len()) && !text.starts_with('0') && is_digits(text)
}

fn is_group(text: &str) -> bool {
    text.len() == 3 && is_digits(text)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// How a file uses one sign, the point or the comma.
pub struct SignUse<T> {
    sign: char,
    /// A number such as `2,5` shows that the sign marks decimals.
    marks_decimals: bool,
    /// A number such as `12` shows that the file does not pad every number to three decimals.
    sometimes_absent: bool,
    /// The first number such as `1,234`, which can be read in two ways.
    doubtful: Option<T>,
    /// The first such as `1,500`: few would write that for one and a half.
    round: Option<T>,
}

impl<T> SignUse<T> {
    pub fn new(sign: char) -> Self {
        Self { sign, marks_decimals: false, sometimes_absent: false, doubtful: None, round: None }
    }

    /// Takes note of a number, which `place` locates.
    pub fn see(&mut self, number: &str, place: impl Fn() -> T) {
        match number.rsplit_once(self.sign) {
            None => self.sometimes_absent = true,
            Some((before, after)) if is_leading_group(before) && is_group(after) => {
                self.doubtful.get_or_insert_with(&place);
                if after.ends_with("00") {
                    self.round.get_or_insert_with(&place);
                }
            }
            Some((before, after)) => {
                self.marks_decimals |= !before.contains(self.sign) && !after.contains(['.', ',']);
            }
        }
    }
}

/// The place of a number whose sign may well separate thousands, given the rest of the file.
///
/// `english` is for a file with commas between fields, which French spreadsheets do not write.
pub fn ambiguous<T>(point: SignUse<T>, comma: SignUse<T>, english: bool) -> Option<T> {
    match (point.marks_decimals, comma.marks_decimals) {
        (true, true) => None,
        (false, true) => point.doubtful,
        (true, false) => comma.doubtful,
        (false, false) if !comma.sometimes_absent => None,
        (false, false) if english || point.doubtful.is_some() => comma.doubtful,
        (false, false) => comma.round,
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn numbers_in_every_spelling() {
        for text in ["1234.5", "1234,5", "1 234,5", "1\u{202f}234,5", "1,234.5", "1.234,5"] {
            assert_eq!(parse(text), Some(1234.5), "{text}");
        }
        assert_eq!(["1,2345E+03", ",5", "−2"].map(parse), [1234.5, 0.5, -2.0].map(Some));
        assert_eq!(["1,234,567", "1 234 567"].map(parse), [Some(1_234_567.0); 2]);
    }

    #[test]
    fn near_misses_are_not_numbers() {
        for text in ["", ",", "10,", "1,2,3", "6 4", "1.2.3", "1,5.2", "12pv", "1 23,4", "é,5"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
