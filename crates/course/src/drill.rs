//! Languages without end, each at least as hard as the last.

use std::sync::Arc;

use crate::exercise::{Exercise, ExerciseFile};
use crate::regular::Regular;

const PREFIX: &str = "drill-";
/// An id that comes from a title ends in eight digits, so no drill's name may.
const LAST: u32 = 9_999_999;
/// So many languages in a row need the same number of states.
const STRETCH: u32 = 3;
/// Past that, an automaton is only longer to type.
const MOST_STATES: usize = 12;
/// The plainest of so many expressions is kept.
const CANDIDATES: usize = 12;

/// A generated language. Answers are kept under its name, so each level must always be the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Drill(u32);

/// A generator of our own, since a crate's may change from one version to the next.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % count
    }

    fn word(&mut self, shortest: usize, longest: usize) -> String {
        let length = shortest + self.below(longest + 1 - shortest);
        (0..length).map(|_| ['a', 'b'][self.below(2)]).collect()
    }

    fn factor(&mut self) -> String {
        let [one, other] = [(); 2].map(|()| self.word(1, 3));
        match self.below(9) {
            0 | 1 => format!("{}*", self.word(1, 1)),
            2 => "(a|b)*".to_owned(),
            3 => ["(a|b)", "a?", "b?"][self.below(3)].to_owned(),
            4 => format!("({})*", self.word(2, 3)),
            5 if one < other => format!("({one}|{other})"),
            6 if one < other => format!("({one}|{other})*"),
            _ => self.word(1, 2),
        }
    }

    /// An expression of an endless language that needs so many states.
    fn expression(&mut self, states: usize) -> (String, Regular) {
        loop {
            let text = String::from_iter((0..=self.below(2 + states / 2)).map(|_| self.factor()));
            let language = Regular::read(&text).ok().filter(|it| it.state_count() == states);
            if let Some(language) = language.filter(|_| text.contains('*')) {
                return (text, language);
            }
        }
    }
}

impl Drill {
    /// The easiest.
    pub const FIRST: Self = Self(1);

    /// The one of that [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        let drill = Self(name.strip_prefix(PREFIX)?.parse().ok()?);
        ((1..=LAST).contains(&drill.0) && drill.name() == name).then_some(drill)
    }

    /// Such as `drill-7`, which is its exercise's id.
    pub fn name(self) -> String {
        format!("{PREFIX}{}", self.0)
    }

    /// From 1.
    pub fn level(self) -> u32 {
        self.0
    }

    /// The one after it.
    #[must_use]
    pub fn next(self) -> Self {
        Self(LAST.min(self.0 + 1))
    }

    fn expression(self) -> String {
        let stretch = (self.0 - 1) / STRETCH;
        let (mut dice, mut met) = (Dice(stretch.into()), Vec::new());
        let states = MOST_STATES.min(2 + stretch as usize);
        loop {
            let draws = std::iter::repeat_with(|| dice.expression(states));
            let fresh = draws.filter(|it| !met.contains(&it.1)).take(CANDIDATES);
            let (text, language) = fresh.min_by_key(|it| it.0.len()).expect("there are some");
            if met.len() as u32 == (self.0 - 1) % STRETCH {
                return text;
            }
            met.push(language);
        }
    }

    /// What it asks. Its medal is for no more transitions than its smallest automaton has.
    pub fn exercise(self) -> Arc<Exercise> {
        let mut file = ExerciseFile::accepting(&self.expression()).expect("it has been read");
        let transitions = file.solution.as_ref().map(|it| it.matches('|').count() as u32);
        (file.id, file.repairs, file.par_transitions) = (Some(self.name()), true, transitions);
        Arc::new(Exercise::read(&file.to_toml()).expect("it is sound"))
    }

    /// The drill of which an exercise is the file or the handout.
    pub fn of(exercise: &Exercise) -> Option<Self> {
        Self::named(exercise.id()).filter(|it| it.exercise().handout() == exercise.handout())
    }
}
