//! Looking messages up in the Fluent files.

use std::cmp::Ordering;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::Language;
use crate::printable::harmless_message;

macro_rules! topics {
    ($($topic:literal,)*) => {
        [$([
            include_str!(concat!("../locales/en/", $topic, ".ftl")),
            include_str!(concat!("../locales/fr/", $topic, ".ftl")),
        ],)*]
    };
}

/// For each topic, its source in each language.
const TOPICS: &[[&str; 2]] = &topics![
    "breed",
    "building",
    "common",
    "course",
    "duel",
    "epidemic",
    "feedback",
    "gal",
    "league",
    "pacman",
    "proofs",
    "quest",
    "term",
    "terminal",
    "tournament",
    "vpl",
    "window",
];

/// Every message with its arguments, sorted by name.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A message in `$language`, with its named arguments filled in. It is a [`Message`] or a name.
///
/// ```
/// use popwizz_text::{Language, t};
/// assert_eq!(t!(Language::French, "seed-notice", seed = "7"), "Graine : 7");
/// ```
///
/// A name that no message has does not compile, and nor does a missing argument:
///
/// ```compile_fail,E0080
/// popwizz_text::t!(popwizz_text::Language::French, "seed-notise", seed = "7");
/// ```
///
/// ```compile_fail,E0080
/// popwizz_text::t!(popwizz_text::Language::French, "seed-notice", sead = "7");
/// ```
#[macro_export]
macro_rules! t {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const MESSAGE: $crate::Message = $crate::m!($id).given(&[$(stringify!($name)),*]);
        $crate::t!($language, MESSAGE $(, $name = $value)*)
    }};
    ($language:expr, $message:expr $(,)?) => {
        $language.message($message, None)
    };
    ($language:expr, $message:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.message($message, Some(&arguments))
    }};
}

/// The [`Message`] of that name, for a table or a choice. A name that none has does not compile.
#[macro_export]
macro_rules! m {
    ($id:expr) => {{
        const NAMED: $crate::Message =
            $crate::Message::find($id).expect(concat!("no message is named ", $id));
        NAMED
    }};
}

/// A message that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(usize);

const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, left_rest @ ..], [b, right_rest @ ..]) if *a == *b => {
                (left, right) = (left_rest, right_rest);
            }
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}

impl Message {
    /// The message of that name, if there is one.
    pub const fn find(id: &str) -> Option<Self> {
        let (mut low, mut high) = (0, MESSAGES.len());
        while low < high {
            let middle = (low + high) / 2;
            match compare(id, MESSAGES[middle].0) {
                Ordering::Equal => return Some(Self(middle)),
                Ordering::Less => high = middle,
                Ordering::Greater => low = middle + 1,
            }
        }
        None
    }

    /// The message whose name is made from data, such as a chapter's or a flag's. Only a test can
    /// check it: a missing one fails there, and is an ellipsis for a player.
    pub fn composed(id: &str) -> Self {
        debug_assert!(Self::find(id).is_some(), "no message is named {id}");
        Self::find(id).unwrap_or(m!("message-missing"))
    }

    /// Itself, unless it has an argument that is not among these.
    #[doc(hidden)]
    pub const fn given(self, arguments: &[&str]) -> Self {
        let mut needed = MESSAGES[self.0].1;
        while let [name, rest @ ..] = needed {
            let mut place = 0;
            while place < arguments.len() && compare(name, arguments[place]).is_ne() {
                place += 1;
            }
            assert!(place < arguments.len(), "the message has an argument that is not given");
            needed = rest;
        }
        self
    }
}

impl Language {
    /// The function behind [`t!`]. No argument can bring an escape code into a message.
    pub fn message(self, message: Message, arguments: Option<&FluentArgs>) -> String {
        let (bundle, id, mut errors) = (self.bundle(), MESSAGES[message.0].0, Vec::new());
        // The command's help has no English messages.
        let Some(pattern) = bundle.get_message(id).and_then(|found| found.value()) else {
            return id.to_owned();
        };
        let text = bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        harmless_message(&text)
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
