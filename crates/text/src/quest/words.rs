//! The words that players type for units and directions. Both languages are always understood.

use popwizz_quest::{Direction, Unit};

use crate::{Language, Message, m, printable, t};

/// What to type for a unit.
pub fn unit_word(unit: Unit, language: Language) -> &'static str {
    match (language, unit) {
        (Language::French, Unit::Warrior) => "guerrier",
        (Language::French, Unit::Hunter) => "chasseur",
        (Language::French, Unit::Wizard) => "magicien",
        _ => unit.key(),
    }
}

/// What to type for a direction.
pub fn direction_word(direction: Direction, language: Language) -> &'static str {
    match language {
        Language::French => ["nord", "sud", "est", "ouest"][direction as usize],
        Language::English => direction.key(),
    }
}

/// The unit that `typed` names, or a message with a suggestion.
pub fn unit_named(typed: &str, language: Language) -> Result<Unit, String> {
    named(typed, Unit::ALL, unit_word, m!("quest-unknown-unit"), language)
}

/// The direction that `typed` names or is the initial of, or a message with a suggestion.
pub fn direction_named(typed: &str, language: Language) -> Result<Direction, String> {
    let has_initial = |&direction: &Direction| {
        Language::ALL
            .iter()
            .any(|&any| direction_word(direction, any)[..1].eq_ignore_ascii_case(typed))
    };
    match Direction::ALL.into_iter().find(has_initial) {
        Some(direction) => Ok(direction),
        None => {
            named(typed, &Direction::ALL, direction_word, m!("quest-unknown-direction"), language)
        }
    }
}

fn named<T: Copy>(
    typed: &str,
    all: &[T],
    word: fn(T, Language) -> &'static str,
    unknown: Message,
    language: Language,
) -> Result<T, String> {
    let words = |language| all.iter().map(move |&item| (item, word(item, language)));
    let mut known = words(language).chain(Language::ALL.into_iter().flat_map(words));
    let suggestion = closest(typed, known.clone().map(|(_, word)| word), language);
    let singular = typed.trim().strip_suffix(['s', 'S']).unwrap_or(typed.trim());
    known.find(|(_, word)| word.eq_ignore_ascii_case(singular)).map(|(item, _)| item).ok_or_else(
        || {
            let choices = words(language).map(|(_, word)| word).collect::<Vec<_>>().join(", ");
            let advice =
                suggestion.unwrap_or_else(|| t!(language, "quest-choose-from", choices = choices));
            t!(language, unknown, word = printable(typed), advice = advice)
        },
    )
}

/// "Did you mean…?", if one of `words` is near enough to `typed`.
pub fn closest<'a>(
    typed: &str,
    words: impl Iterator<Item = &'a str>,
    language: Language,
) -> Option<String> {
    let typed = printable(typed).to_lowercase();
    let slips = |word: &str| match typed.len() > 2 && word.starts_with(&typed) {
        true => 0,
        false => strsim::osa_distance(&typed, word),
    };
    let word =
        words.min_by_key(|word| slips(word)).filter(|word| slips(word) <= (word.len() + 1) / 3)?;
    Some(t!(language, "quest-did-you-mean", word = word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language::{English, French};

    #[test]
    fn words_are_taken_in_either_language_case_and_number() {
        for typed in ["wizard", "WIZARDS", "Magicien", "magiciens"] {
            assert_eq!(unit_named(typed, English), Ok(Unit::Wizard));
        }
        for typed in ["west", "W", "o", "Ouest"] {
            assert_eq!(direction_named(typed, French), Ok(Direction::West));
        }
        assert_eq!(direction_named("s", English), Ok(Direction::South));
    }

    #[test]
    fn a_slip_gets_a_suggestion_and_anything_else_the_choices() {
        assert_eq!(
            unit_named("Gerrier", English).unwrap_err(),
            "\"Gerrier\" is not a unit. Did you mean guerrier?"
        );
        assert!(direction_named("nroth", English).unwrap_err().ends_with("mean north?"));
        assert!(direction_named("haut", French).unwrap_err().contains("nord, sud, est, ouest"));
    }
}
