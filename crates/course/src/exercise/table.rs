//! A table of an exercise's or a course's file as it is written, which gives each mistake its line.

use popwizz_gal::Lines;
use popwizz_league::LeagueRole;
use popwizz_pacman::prove::Claim;
use popwizz_pacman::{Lands, builtin};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::LONGEST_GAME;
use super::error::{ExerciseError, Flaw, Shape};
use super::file::keys;

pub type Read<T> = Result<T, ExerciseError>;

const LARGE: u32 = 1_000_000;

/// The top of the file, one test, or one item of a course.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub source: &'a str,
    pub lines: &'a Lines<'a>,
    pub entries: &'a DeTable<'a>,
    /// Where it starts, unless it is the top.
    pub start: Option<usize>,
}

pub fn deserialize<T: DeserializeOwned>(entries: DeTable) -> Option<T> {
    T::deserialize(Deserializer::from(Spanned::new(0..0, entries))).ok()
}

/// The key that is a few slips from a name, or that holds it.
fn nearest(name: &str, known: &[&'static str]) -> Option<&'static str> {
    let name = name.to_lowercase();
    let slips = |key: &&str| strsim::osa_distance(key, &name);
    let is_near =
        |key: &&str| slips(key) <= key.len().div_ceil(4) || name.len() > 3 && key.contains(&name);
    known.iter().copied().filter(is_near).min_by_key(slips)
}

impl Table<'_> {
    /// Parses a file, and has `read` look at its top.
    pub fn with_top<T>(text: &str, read: impl FnOnce(&Table) -> Read<T>) -> Read<T> {
        let source = &text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = &Lines::new(source);
        let syntax = |error: toml::de::Error| ExerciseError {
            line: lines.position(error.span().map_or(0, |span| span.start as u32)).0,
            flaw: Box::new(Flaw::Syntax(error.message().to_owned())),
        };
        let entries = DeTable::parse(source).map_err(syntax)?;
        read(&Table { source, lines, entries: entries.get_ref(), start: None })
    }

    /// It goes first, since a later version explains any key that this release does not know.
    pub fn check_version(&self, latest: u32) -> Read<()> {
        let Some(value) = self.entries.get("version") else { return Ok(()) };
        match self.source[value.span()].trim_matches(['"', '\'', ' ']).parse::<f64>() {
            Ok(version) if version > latest.into() => Err(self.error("version", Flaw::Newer)),
            version => self.require("version", version.is_ok_and(|it| it >= 1.0)),
        }
    }

    /// Its values, unless one is not of the type that `T` gives it.
    pub fn data<T: DeserializeOwned>(&self) -> Read<T> {
        deserialize(self.entries.clone())
            .ok_or_else(|| self.bad_value(self.misfit::<T>().unwrap_or("")))
    }

    /// What a key takes here.
    fn shape(&self, key: &str) -> Shape {
        match key {
            "id" => Shape::Id,
            "title" | "brief" | "chapter" => Shape::Text,
            "name" if self.start.is_some() => Shape::Text,
            "hints" | "forbid" | "require" => Shape::List,
            "repairs" | "hidden" | "all_pacgums" | "every_start" | "no_falls" => Shape::Boolean,
            "version" | "par_ticks" => Shape::Whole(1..=u32::MAX),
            "par_transitions" | "max_states" | "max_transitions" => Shape::Whole(1..=LARGE),
            "hidden_tests" => Shape::Whole(0..=LARGE),
            "within" => Shape::Whole(1..=LONGEST_GAME),
            "out_of" | "points" => Shape::Positive(LARGE),
            "score" => Shape::Positive(u32::MAX),
            "role" => Shape::OneOf(LeagueRole::ALL.map(LeagueRole::name).into()),
            "land" => Shape::OneOf(Lands::NAMED.map(|it| it.0).into()),
            "claim" => {
                Shape::OneOf([&Claim::GENERAL.map(|it| it.code())[..], &["clears"]].concat())
            }
            "beats" => Shape::OneOf(builtin::TEAM_NAMES.into()),
            "seeds" => Shape::Seeds,
            "rules" => Shape::Rules,
            "test" => Shape::Tests,
            "exercises" => Shape::Exercises,
            "weight" => Shape::Weight,
            _ => Shape::String,
        }
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.lines.position(offset as u32).0
    }

    /// On the line of that key, or else where the table starts.
    pub fn error(&self, key: &str, flaw: Flaw) -> ExerciseError {
        let key = self.entries.get_key_value(key).map(|(key, _)| key.span().start);
        ExerciseError { line: self.line_of(key.or(self.start).unwrap_or(0)), flaw: Box::new(flaw) }
    }

    pub fn bad_value(&self, key: &'static str) -> ExerciseError {
        self.error(key, Flaw::BadValue(key, self.shape(key)))
    }

    pub fn require(&self, key: &'static str, is_sound: bool) -> Read<()> {
        if is_sound { Ok(()) } else { Err(self.bad_value(key)) }
    }

    /// Refuses the first key that is not known. `misplaced` is for those of the other kind of table.
    pub fn admit(
        &self,
        known: &[&'static str],
        (others, misplaced): (&[&str], fn(String) -> Flaw),
    ) -> Read<()> {
        let unknown = self.entries.keys().filter(|key| !known.contains(&&**key.get_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let name: String = key.get_ref().chars().take(60).collect();
        let flaw = match nearest(&name, known) {
            _ if others.contains(&&*name) => misplaced(name),
            Some(nearest) => Flaw::MisspeltKey(name, nearest),
            None => Flaw::UnknownKey(name, known.to_vec()),
        };
        Err(self.error(key.get_ref(), flaw))
    }

    /// The first key whose value is not of the type that `T` gives it.
    pub fn misfit<T: DeserializeOwned>(&self) -> Option<&'static str> {
        keys::<T>().iter().copied().find(|&key| {
            let alone = self.entries.get_key_value(key).map(|it| (it.0.clone(), it.1.clone()));
            deserialize::<T>(alone.into_iter().collect()).is_none()
        })
    }

    /// Whether the key is there, and is neither `false` nor an empty list.
    pub fn has(&self, key: &str) -> bool {
        self.entries.get(key).map(Spanned::get_ref).is_some_and(|value| {
            value.as_bool() != Some(false) && value.as_array().is_none_or(|it| !it.is_empty())
        })
    }

    /// A key's string, under as many line ends as put each of its lines on that of the file.
    pub fn in_place(&self, key: &str) -> Option<String> {
        let value = self.entries.get(key)?;
        let string = value.get_ref().as_str()?;
        let opening = self.source[value.span()].trim_start_matches(['"', '\'']);
        let above = self.line_of(value.span().start) - usize::from(!opening.starts_with('\n'));
        Some("\n".repeat(above) + string)
    }

    /// A key's number, if it is within the key's range.
    pub fn ranged<T: Copy + Into<f64>>(&self, key: &'static str, it: Option<T>) -> Read<Option<T>> {
        let fits = |number: f64| match self.shape(key) {
            Shape::Whole(range) => range.contains(&(number as u32)),
            Shape::Positive(most) => number > 0.0 && number <= most.into(),
            _ => false,
        };
        self.require(key, it.map(Into::into).is_none_or(fits)).map(|()| it)
    }

    /// The place of a key's value among its choices, in any letter case.
    pub fn choice(&self, key: &'static str, given: &Option<String>) -> Read<Option<usize>> {
        let (Some(given), Shape::OneOf(names)) = (given, self.shape(key)) else { return Ok(None) };
        let place = names.iter().position(|name| name.eq_ignore_ascii_case(given.trim()));
        self.require(key, place.is_some()).map(|()| place)
    }
}
