//! What can be wrong with an exercise's file, or a course's.

use std::ops::RangeInclusive;

use popwizz_league::LeagueRole;
use popwizz_pacman::{MapError, RulesFault};

use crate::answer::Unusable;
use crate::regular::ExpressionError;

/// The first mistake in an exercise's file.
#[derive(Clone, Debug)]
pub struct ExerciseError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub flaw: Box<Flaw>,
}

/// What is wrong with a line. Keys are spelt as in the file.
#[derive(Clone, Debug)]
pub enum Flaw {
    /// It is not TOML; the parser's own words.
    Syntax(String),
    /// A later release wrote the file.
    Newer,
    /// With the key that it is near.
    MisspeltKey(String, &'static str),
    /// With those that exist there, none of which it is near.
    UnknownKey(String, Vec<&'static str>),
    /// A key of the exercise, which TOML gives to the test above it.
    BelowATest(String),
    /// A key of a test, which is under no `[[test]]`.
    OutsideTests(String),
    /// The file needs that key.
    Missing(&'static str),
    /// The key takes something else.
    BadValue(&'static str, Shape),
    /// A forbidden or required word that GAL lacks.
    UnknownWord(String),
    /// A test requires a word that the exercise forbids.
    RequiredAndForbidden,
    /// The first key means nothing without one of the others.
    Needs(&'static str, &'static [&'static str]),
    /// They cannot go together.
    Clash(&'static str, &'static str),
    /// The key means nothing in the role.
    NotForRole(&'static str, LeagueRole),
    /// A test that any answer would pass.
    NoGoal,
    /// A world with none of that sign, which the key needs.
    WorldLacks(&'static str, char),
    /// More tests than that.
    TooManyTests(usize),
    /// A course of more exercises than that.
    TooManyExercises(usize),
    /// A course names this, which is neither a lesson nor a file that is at hand.
    NoSuchExercise(String),
    /// That file of a course has the id or the name of this earlier one.
    SameExercise(String, String),
    /// A test of more games than that.
    TooManyGames(u64),
    /// With the text, under as many line ends as put it on its own lines of the file.
    Map(MapError, String),
    /// In a test's `accepts`.
    Expression(ExpressionError),
    /// In a test's rules.
    Rules(RulesFault),
    /// In the automaton of that key, whose lines are the file's.
    Gal(&'static str, Unusable),
}

/// What a key takes.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Shape {
    String,
    /// Up to 64 letters, digits, `-` and `_`.
    Id,
    /// A string, or one for each language.
    Text,
    List,
    Boolean,
    Whole(RangeInclusive<u32>),
    /// A number above 0, and up to that one.
    Positive(u32),
    Seeds,
    OneOf(Vec<&'static str>),
    /// GAL, or one of these names.
    Opponent(Vec<String>),
    Rules,
    Tests,
    /// Those of a course, of which one at least counts.
    Exercises,
    Weight,
}
