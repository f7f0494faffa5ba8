//! An exercise: one TOML file.

mod effort;
mod error;
mod file;
mod identity;
mod language;
mod read;
mod table;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use effort::Effort;
pub use error::{ExerciseError, Flaw, Shape};
pub use file::{ExerciseFile, TestFile, TestRules, Text, VERSION};
pub(crate) use file::{keys, number};
pub use identity::{answer_tag, slug, tagged_id};
pub(crate) use identity::{is_derived, tagged_ids};
use popwizz_gal::compile_uncharted;
use popwizz_league::{Entrant, LeagueRole};
use popwizz_pacman::prove::{Claim, Starts};
use popwizz_pacman::{Practice, Rules, Setup, TICKS_PER_SECOND, Tick};
pub(crate) use table::{Read, Table};

use crate::answer::{Answer, Unusable};
use crate::regular::Regular;
use crate::words::{Term, first_use, may_draw_chance};

/// No test's game goes on after this, whatever its rules.
pub(crate) const LONGEST_GAME: Tick = 600 * TICKS_PER_SECOND;

/// An exercise's file, checked.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Exercise {
    pub title: Text,
    pub brief: Text,
    pub hints: Vec<Text>,
    pub role: LeagueRole,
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
    pub(crate) taboos: Vec<Term>,
    /// The tests that each of its starters passes, once that has been asked.
    pub(crate) starter_passes: OnceLock<Vec<Vec<bool>>>,
    starters: OnceLock<Vec<Answer>>,
    pub(crate) id: String,
    file: ExerciseFile,
}

/// Goals, which must all be reached, and where.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Test {
    pub name: Text,
    pub points: f64,
    pub is_hidden: bool,
    pub(crate) base: Setup,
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
    pub(crate) equivalent_to: Option<Answer>,
    /// Who plays the other role, if not the league's usual one.
    pub(crate) against: Option<Entrant>,
    /// Whether that opponent is a team, which must lose most duels.
    pub(crate) is_a_duel: bool,
    /// What the answer must use, each with the author's spelling.
    pub(crate) required: Vec<(String, Term)>,
    pub(crate) accepts: Option<Arc<Regular>>,
}

impl Test {
    /// Its practice world, if it has one.
    pub fn world(&self) -> Option<&Arc<Practice>> {
        self.base.world.as_ref()
    }

    /// The figures in which its rules are not the game's, each as a line of a rules file.
    pub fn own_rules(&self) -> Vec<String> {
        let [own, usual] = [&self.base.rules, &Rules::default()].map(Rules::to_toml);
        own.lines()
            .zip(usual.lines())
            .filter(|(own, usual)| own != usual)
            .map(|it| it.0.into())
            .collect()
    }

    /// The words that it requires, as the author spelt them.
    pub fn required_words(&self) -> impl Iterator<Item = &str> {
        self.required.iter().map(|it| it.0.as_str())
    }

    /// Whether it asks for the words of a language.
    pub fn is_of_a_language(&self) -> bool {
        self.accepts.is_some()
    }

    /// Whether points count in it.
    pub fn asks_for_a_score(&self) -> bool {
        self.score.is_some()
    }

    /// Whether an answer's games may differ from one seed to the next.
    pub fn is_by_chance(&self, answer: &Answer) -> bool {
        self.accepts.is_none()
            && (self.world().is_none_or(|world| world.has_ghosts())
                || may_draw_chance(answer.text()))
    }

    /// Whether it asks for something to be done, rather than for something to be avoided.
    pub(crate) fn is_of_progress(&self) -> bool {
        self.all_pacgums
            || self.score.is_some()
            || self.is_a_duel
            || self.accepts.is_some()
            || self.equivalent_to.is_some()
            || matches!(self.claim, Some(Claim::Clears(_)))
    }

    /// Whether it has a goal that only games can settle.
    pub(crate) fn plays(&self) -> bool {
        self.all_pacgums || self.score.is_some() || self.no_falls || self.is_a_duel
    }
}

impl Exercise {
    /// What answers and results are kept under: its key `id`, or a lesson's name. With neither, it
    /// comes from the title and the starter, so that an answer outlasts the mending of a test.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// All that its file says.
    pub fn file(&self) -> &ExerciseFile {
        &self.file
    }

    /// The automaton that it asks for, from a student's file.
    pub fn answer(&self, path: &str, text: &str) -> Result<Answer, Unusable> {
        Answer::read(path, text, self.role, self.name.as_deref())
    }

    /// Whether a text uses something that it forbids.
    pub fn forbids(&self, text: &str) -> bool {
        first_use(&self.taboos, text).is_some()
    }

    /// Whether it forbids `;`.
    pub fn forbids_sequences(&self) -> bool {
        self.taboos.iter().any(|taboo| matches!(taboo, Term::Sequence))
    }

    /// The sound answers that its starter holds: one, unless it has errors or defines it twice.
    pub(crate) fn starters(&self) -> &[Answer] {
        let read = || Answer::all("starter", &self.starter, self.role, self.name.as_deref());
        self.starters.get_or_init(|| read().unwrap_or_default())
    }

    /// Each automaton that students can read in the starter, as an answer.
    pub fn readable(&self) -> Vec<Answer> {
        let Some(first) = self.starters().first() else { return Vec::new() };
        let others = first.script().source().scripts().filter(|it| it != first.script());
        let others = others.map(|it| Answer::playing(self.role.entrant(it)));
        [first.clone()].into_iter().chain(others).collect()
    }

    /// The file that students get: with no solution, no hidden test and no comment.
    pub fn handout(&self) -> String {
        self.file.handout().to_toml()
    }

    /// Whether a text is meant as an exercise, be it one with a mistake, rather than as rules or GAL.
    pub fn could_be(text: &str) -> bool {
        has_key(text, &["title", "brief", "starter", "solution", "test"])
    }
}

/// Whether a text that is not GAL has a line that starts as one of these keys would in TOML.
pub(crate) fn has_key(text: &str, keys: &[&str]) -> bool {
    let has_one = |line: &str| {
        let key = line.trim_start().trim_start_matches(['[', ' ', '"', '\'']);
        let rest = keys.iter().find_map(|own| key.strip_prefix(own));
        rest.is_some_and(|it| {
            it.trim_start_matches([' ', '\t', '"', '\'']).starts_with(['=', '.', ']'])
        })
    };
    text.split(['\n', '\r']).any(has_one) && compile_uncharted(text).is_err()
}
