//! An exercise: one TOML file.

mod error;
mod fields;
mod read;
mod write;

use std::ops::Range;
use std::sync::Arc;

pub use error::{ExerciseError, Flaw, Shape};
use popwizz_league::Contest;
use popwizz_pacman::prove::{Claim, Starts};
use popwizz_pacman::{Practice, Rules, Script, Setup, Tick};
pub use write::write;

use crate::answer::{Answer, Unusable};
use crate::marking::Effort;
use crate::words::Taboo;

/// The version of the format.
pub const VERSION: u32 = 1;

/// The keys of a file, and then those of a test, in the order in which they are written.
const KEYS: &[&str] = &[
    "version",
    "title",
    "brief",
    "hints",
    "role",
    "name",
    "forbid",
    "out_of",
    "par_transitions",
    "par_ticks",
    "hidden_tests",
    "starter",
    "solution",
    "test",
];
const TEST_KEYS: &[&str] = &[
    "name",
    "points",
    "hidden",
    "world",
    "maze",
    "land",
    "rules",
    "seeds",
    "all_pacgums",
    "every_start",
    "within",
    "score",
    "no_falls",
    "max_states",
    "max_transitions",
    "claim",
    "equivalent_to",
    "beats",
];

/// An author's words, in one language or in several.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Vec<(String, String)>);

impl Text {
    /// In the language of that code, or else in English, or else in the first that it has.
    pub fn get(&self, code: &str) -> &str {
        let find = |code| self.0.iter().find(|(language, _)| language == code);
        find(code).or(find("en")).or(self.0.first()).map_or("", |(_, text)| text)
    }

    /// Whether it was written for that language.
    pub fn has(&self, code: &str) -> bool {
        self.0.iter().any(|(language, _)| language == code)
    }
}

/// An exercise's file, checked.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Exercise {
    pub title: Text,
    pub brief: Text,
    pub hints: Vec<Text>,
    pub role: Contest,
    /// The automaton to take from a student's file, if not the first.
    pub name: Option<String>,
    /// What an answer may not use, as the author spelt it.
    pub forbid: Vec<String>,
    pub out_of: f64,
    /// What earns a medal.
    pub par: Effort,
    /// How many tests were left out, if it is a handout.
    pub hidden_tests: u32,
    pub starter: String,
    /// Its lines are those of the exercise's file.
    pub solution: Option<Answer>,
    pub tests: Vec<Test>,
    pub(crate) taboos: Vec<Taboo>,
    table: toml::Table,
}

/// Goals, which must all be reached, and where.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Test {
    pub name: Text,
    pub points: f64,
    pub is_hidden: bool,
    pub(crate) arena: Setup,
    pub(crate) seeds: Range<u64>,
    pub(crate) all_pacgums: bool,
    /// If it asks for every start.
    pub(crate) starts: Option<Arc<Starts>>,
    pub(crate) within: Option<Tick>,
    pub(crate) score: Option<f64>,
    pub(crate) no_falls: bool,
    pub(crate) max_states: Option<usize>,
    pub(crate) max_transitions: Option<usize>,
    pub(crate) claim: Option<Claim>,
    pub(crate) equivalent_to: Option<Script>,
    pub(crate) beats: Option<Script>,
}

impl Test {
    /// Its practice world, if it has one.
    pub fn world(&self) -> Option<&Arc<Practice>> {
        self.arena.world.as_ref()
    }

    /// The figures in which its rules are not the game's, each as a line of a rules file.
    pub fn own_rules(&self) -> Vec<String> {
        let [own, usual] = [&self.arena.rules, &Rules::default()].map(Rules::to_toml);
        own.lines()
            .zip(usual.lines())
            .filter(|(own, usual)| own != usual)
            .map(|it| it.0.into())
            .collect()
    }

    /// Whether it has a goal that only games can settle.
    pub(crate) fn plays(&self) -> bool {
        self.all_pacgums || self.score.is_some() || self.no_falls || self.beats.is_some()
    }
}

impl Exercise {
    /// The automaton that it asks for, from a student's file.
    pub fn answer(&self, path: &str, text: &str) -> Result<Answer, Unusable> {
        Answer::read(path, text, self.role, self.name.as_deref())
    }

    /// The share of the points that those tests are worth, from 0 to 1.
    pub fn share(&self, passed: impl IntoIterator<Item = bool>) -> f64 {
        let won = self.tests.iter().zip(passed).filter(|(_, passed)| *passed);
        let won = won.fold(0.0, |sum, (test, _)| sum + test.points);
        won / self.tests.iter().map(|test| test.points).sum::<f64>()
    }

    /// The file that students get: with no solution, no hidden test and no comment.
    pub fn handout(&self) -> String {
        let mut table = self.table.clone();
        table.remove("solution");
        let hidden = self.tests.iter().filter(|test| test.is_hidden).count();
        if let Some(toml::Value::Array(tests)) = table.get_mut("test") {
            let mut kept = self.tests.iter().map(|test| !test.is_hidden);
            tests.retain(|_| kept.next() == Some(true));
        }
        if hidden > 0 {
            table.insert("hidden_tests".into(), (self.hidden_tests + hidden as u32).into());
        }
        write(&table)
    }

    /// Whether a TOML text is meant as an exercise, rather than as rules.
    pub fn could_be(text: &str) -> bool {
        let key = |line: &str| line.split('=').next().unwrap_or("").trim().to_owned();
        text.lines().map(key).any(|key| ["[[test]]", "title", "brief", "starter"].contains(&&*key))
    }
}
