//! The two languages.

/// A language that Popwizz speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `fr`
    French,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// The language for a locale such as `fr_CA.UTF-8` or `fr-FR`: English unless it is French.
    pub fn from_locale(locale: &str) -> Self {
        match locale.split(['_', '-', '.', '@']).next() {
            Some(code) if code.eq_ignore_ascii_case("fr") => Self::French,
            _ => Self::English,
        }
    }

    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    /// A number with a fixed count of decimals, and this language's decimal sign.
    pub fn decimal(self, value: f64, decimals: usize) -> String {
        let plain = format!("{value:.decimals$}");
        match self {
            Self::English => plain,
            Self::French => plain.replace('.', ","),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, English, French};

    #[test]
    fn only_french_locales_are_french() {
        let locales = ["fr", "fr_CA.UTF-8", "FR-be", "fry_NL", "en_US", "C", ""];
        let expected = [French, French, French, English, English, English, English];
        assert_eq!(locales.map(Language::from_locale), expected);
    }

    #[test]
    fn french_has_a_decimal_comma() {
        assert_eq!([English.decimal(2.5, 2), French.decimal(2.5, 2)], ["2.50", "2,50"]);
    }
}
