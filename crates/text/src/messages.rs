//! Looking messages up in the Fluent files.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::Language;

macro_rules! topics {
    ($($topic:literal,)*) => {
        [$([
            include_str!(concat!("../locales/en/", $topic, ".ftl")),
            include_str!(concat!("../locales/fr/", $topic, ".ftl")),
        ],)*]
    };
}

/// For each topic, its source in each language.
const TOPICS: &[[&str; 2]] =
    &topics!["common", "gal", "league", "pacman", "quest", "terminal", "tournament", "window",];

/// The message `$id` in `$language`, with its named arguments filled in.
///
/// ```
/// use popwizz_text::{Language, t};
/// assert_eq!(t!(Language::French, "seed-notice", seed = "7"), "Graine : 7");
/// ```
#[macro_export]
macro_rules! t {
    ($language:expr, $id:expr $(,)?) => {
        $language.message($id, None)
    };
    ($language:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.message($id, Some(&arguments))
    }};
}

impl Language {
    /// The function behind [`t!`]. A missing message or argument fails tests, and shows its name
    /// to a player rather than ending the game.
    pub fn message(self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let message = self.try_message(id, arguments);
        debug_assert!(message.is_some(), "no message {id}");
        message.unwrap_or_else(|| id.to_owned())
    }

    /// The message, if this language has it.
    pub fn try_message(self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] =
            [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.code().parse().expect("language codes are valid");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Isolation marks show as boxes in terminals and in the window's font.
            bundle.set_use_isolating(false);
            for topic in TOPICS {
                let resource = FluentResource::try_new(topic[self as usize].to_owned());
                bundle
                    .add_resource(resource.expect("built-in messages parse"))
                    .expect("built-in messages have distinct names");
            }
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    use super::TOPICS;

    fn variables<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let inline = match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    variants.iter().for_each(|variant| variables(&variant.value, found));
                    selector
                }
            };
            if let InlineExpression::VariableReference { id } = inline {
                found.insert(id.name);
            }
        }
    }

    /// English help comes from the command's doc comments, so only French has `help-` messages.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let entries = fluent_syntax::parser::parse(source).expect("valid Fluent").body;
        let mut messages = BTreeMap::new();
        for entry in entries {
            if let Entry::Message(message) = entry
                && !message.id.name.starts_with("help-")
            {
                let found = messages.entry(message.id.name).or_default();
                variables(&message.value.expect("a value"), found);
            }
        }
        messages
    }

    #[test]
    fn english_and_french_have_the_same_messages_with_the_same_arguments() {
        for [english, french] in TOPICS {
            let (english, french) = (messages(english), messages(french));
            for id in english.keys().chain(french.keys()) {
                assert_eq!(english.get(id), french.get(id), "{id}");
            }
        }
    }
}
