//! Refused commands and unreadable saves.

use popwizz_quest::{
    Context, Expected, Loot, MAX_NAME, MAX_UNITS, MAX_VISITED, Refusal, SaveError,
};

use super::loot;
use crate::{Language, printable, t};

/// Why a command changed nothing.
pub fn refusal(refusal: &Refusal, language: Language) -> String {
    match *refusal {
        Refusal::NotNow(_, Context::Combat) => t!(language, "quest-not-in-combat"),
        Refusal::NotNow(_, Context::GameOver) => t!(language, "quest-not-after-defeat"),
        Refusal::NotNow(..) => t!(language, "quest-no-enemy"),
        Refusal::TooDear { cost, loot: owned } => {
            t!(
                language,
                "quest-too-dear",
                cost = loot(cost, language),
                loot = loot(owned, language)
            )
        }
        Refusal::TeamFull { room } => {
            t!(language, "quest-team-full", limit = MAX_UNITS, room = room)
        }
        Refusal::NothingToBuy => t!(language, "quest-bad-count", count = "0"),
        Refusal::BadName => t!(language, "quest-bad-name", limit = MAX_NAME),
        Refusal::EdgeOfTheWorld => t!(language, "quest-edge"),
        other => other.to_string(),
    }
}

/// Why the save called `file` cannot be read.
pub fn save_error(file: &str, error: &SaveError, language: Language) -> String {
    let cause = match error {
        SaveError::Syntax { line, column } => {
            t!(language, "quest-save-syntax", line = line, column = column)
        }
        SaveError::Newer(version) => {
            t!(language, "quest-save-newer", version = version.to_string())
        }
        SaveError::Missing(key) => t!(language, "quest-save-missing", key = printable(key)),
        SaveError::Unknown(key) => t!(language, "quest-save-unknown", key = printable(key)),
        SaveError::Invalid(key, what) => {
            t!(
                language,
                "quest-save-invalid",
                key = printable(key),
                expected = expected(what, language)
            )
        }
        other => other.to_string(),
    };
    t!(language, "quest-save-unreadable", file = file, cause = cause)
}

fn expected(expected: &Expected, language: Language) -> String {
    match expected {
        Expected::Whole(least, most) => {
            t!(language, "quest-expected-whole", least = least.to_string(), most = most.to_string())
        }
        Expected::Amount => t!(language, "quest-expected-amount", most = Loot::MAX.to_string()),
        Expected::Name => t!(language, "quest-expected-name", limit = MAX_NAME),
        Expected::OneOf(choices) => {
            t!(language, "quest-expected-one-of", choices = choices.join(", "))
        }
        Expected::Object => t!(language, "quest-expected-object"),
        Expected::SmallerTeam => t!(language, "quest-expected-smaller-team", limit = MAX_UNITS),
        Expected::Cell => t!(language, "quest-expected-cell"),
        Expected::Cells => t!(language, "quest-expected-cells", limit = MAX_VISITED),
        Expected::Hexadecimal => t!(language, "quest-expected-hexadecimal"),
        other => format!("{other:?}"),
    }
}
