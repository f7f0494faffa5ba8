//! An exercise's file as plain data, which is what is read, edited, stored and written.

use std::collections::BTreeMap;

use popwizz_league::LeagueRole;
use serde::de::{DeserializeOwned, Error as _, Visitor, value};
use serde::{Deserialize, Deserializer, Serialize, forward_to_deserialize_any};
use toml::{Table, Value};

/// The version of the format.
pub const VERSION: u32 = 1;

/// The keys of a file, in the order in which they are written. `docs/exercises.md` says what each
/// means. It may be unsound: only [`Exercise::read`](crate::Exercise::read) checks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct ExerciseFile {
    pub id: Option<String>,
    pub title: Text,
    #[serde(skip_serializing_if = "Text::is_empty")]
    pub brief: Text,
    #[serde(deserialize_with = "list")]
    pub hints: Vec<Text>,
    pub repairs: bool,
    #[serde(deserialize_with = "role")]
    pub role: LeagueRole,
    pub name: Option<String>,
    #[serde(deserialize_with = "list")]
    pub forbid: Vec<String>,
    #[serde(deserialize_with = "number")]
    pub out_of: Option<f64>,
    #[serde(deserialize_with = "whole")]
    pub par_transitions: Option<u32>,
    #[serde(deserialize_with = "whole")]
    pub par_ticks: Option<u32>,
    #[serde(deserialize_with = "whole")]
    pub hidden_tests: Option<u32>,
    pub starter: Option<String>,
    pub solution: Option<String>,
    #[serde(rename = "test")]
    pub tests: Vec<TestFile>,
}

/// The keys under one `[[test]]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct TestFile {
    #[serde(skip_serializing_if = "Text::is_empty")]
    pub name: Text,
    #[serde(deserialize_with = "number")]
    pub points: Option<f64>,
    pub hidden: bool,
    pub world: Option<String>,
    pub maze: Option<String>,
    pub land: Option<String>,
    pub rules: Option<TestRules>,
    pub against: Option<String>,
    pub seeds: Option<String>,
    pub all_pacgums: bool,
    pub every_start: bool,
    #[serde(deserialize_with = "whole")]
    pub within: Option<u32>,
    #[serde(deserialize_with = "number")]
    pub score: Option<f64>,
    pub no_falls: bool,
    #[serde(deserialize_with = "whole")]
    pub max_states: Option<u32>,
    #[serde(deserialize_with = "whole")]
    pub max_transitions: Option<u32>,
    pub claim: Option<String>,
    pub equivalent_to: Option<String>,
    pub beats: Option<String>,
    pub accepts: Option<String>,
    #[serde(deserialize_with = "list")]
    pub require: Vec<String>,
}

/// The figures in which a test's rules are not the game's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum TestRules {
    /// The text of a rules file.
    File(String),
    /// By name.
    Figures(Table),
}

/// An author's words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Text {
    /// For every language.
    Plain(String),
    /// By two-letter language code.
    Translated(BTreeMap<String, String>),
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self::Plain(words.to_owned())
    }
}

/// The key to read: `code` if it is there, or else English, or else the first.
fn nearest<'a>(all: &'a BTreeMap<String, String>, code: &str) -> Option<&'a String> {
    let find = |code| all.keys().find(|it| it.eq_ignore_ascii_case(code));
    find(code).or(find("en")).or(all.keys().next())
}

impl Text {
    /// In the language of that code, or else in English, or else in the first that it has.
    pub fn get(&self, code: &str) -> &str {
        match self {
            Self::Plain(words) => words.trim(),
            Self::Translated(all) => nearest(all, code).map_or("", |code| all[code].trim()),
        }
    }

    /// The words that [`get`](Self::get) gives, to be changed. Other languages keep theirs.
    pub fn get_mut(&mut self, code: &str) -> &mut String {
        match self {
            Self::Plain(words) => words,
            Self::Translated(all) => {
                let code = nearest(all, code).map_or(code, String::as_str).to_owned();
                all.entry(code).or_default()
            }
        }
    }

    /// Whether it was written for that language.
    pub fn has(&self, code: &str) -> bool {
        matches!(self, Self::Translated(all) if all.keys().any(|it| it.eq_ignore_ascii_case(code)))
    }

    /// Whether it is as if its key were left out.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn has_sound_codes(&self) -> bool {
        !matches!(self, Self::Translated(all) if all.is_empty() || all.keys().any(|it| it.len() != 2))
    }
}

impl ExerciseFile {
    /// The file, with no comment. What is false or empty is left out.
    pub fn to_toml(&self) -> String {
        let mut table = Table::try_from(self).expect("plain data");
        let tests = table.remove("test");
        let tests = tests.iter().filter_map(Value::as_array).flatten().filter_map(Value::as_table);
        let tests = tests.map(|test| format!("\n[[test]]\n{}", lines(test, keys::<TestFile>())));
        let head = lines(&table, keys::<ExerciseFile>());
        format!("version = {VERSION}\n{head}{}", String::from_iter(tests))
    }

    /// What students get: no solution, and of the hidden tests only their number.
    #[must_use]
    pub fn handout(&self) -> Self {
        let (hidden, tests): (Vec<_>, _) = self.tests.iter().cloned().partition(|it| it.hidden);
        let count = self.hidden_tests.unwrap_or(0).saturating_add(hidden.len() as u32);
        Self { solution: None, hidden_tests: (count > 0).then_some(count), tests, ..self.clone() }
    }
}

fn lines(table: &Table, keys: &[&str]) -> String {
    let line = |key: &&str| match table.get(*key)? {
        Value::Boolean(false) => None,
        Value::Array(items) if items.is_empty() => None,
        Value::Float(number) if number.is_finite() => Some(format!("{key} = {number}\n")),
        value => Some(format!("{key} = {value}\n")),
    };
    keys.iter().filter_map(line).collect()
}

/// A struct's keys, in order, as it announces them to a deserializer.
pub(crate) fn keys<T: DeserializeOwned>() -> &'static [&'static str] {
    struct Listener<'a>(&'a mut &'static [&'static str]);
    impl<'de> Deserializer<'de> for Listener<'_> {
        type Error = value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(value::Error::custom("it has no data"))
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &str,
            keys: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = keys;
            self.deserialize_any(visitor)
        }

        forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }
    let mut keys = &[][..];
    let _ = T::deserialize(Listener(&mut keys));
    keys
}

/// A value, or the way in which authors also write it.
#[derive(Deserialize)]
#[serde(untagged)]
enum Or<T, U> {
    Usual(T),
    Other(U),
}

/// One item needs no brackets.
fn list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    Ok(match Or::deserialize(from)? {
        Or::Usual(items) => items,
        Or::Other(item) => vec![item],
    })
}

/// It may be between quotes.
pub(crate) fn number<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f64>, D::Error> {
    match Or::<_, String>::deserialize(from)? {
        Or::Usual(number) => Ok(number),
        Or::Other(quoted) => quoted.trim().parse().map(Some).map_err(D::Error::custom),
    }
}

fn whole<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    match number(from)? {
        Some(number) if f64::from(number as u32) != number => Err(D::Error::custom("not whole")),
        number => Ok(number.map(|number| number as u32)),
    }
}

/// In any letter case.
fn role<'de, D: Deserializer<'de>>(from: D) -> Result<LeagueRole, D::Error> {
    let name = String::deserialize(from)?;
    let role = LeagueRole::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
    role.ok_or_else(|| D::Error::custom("no such role"))
}
