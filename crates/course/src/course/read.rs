//! Reading a course's file.

use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::{Chapter, Course, Entry, VERSION};
use crate::exercise::{Exercise, ExerciseError, Flaw, Read, Table, Text, keys, number};

const MOST_ENTRIES: usize = 200;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Top {
    title: Text,
    #[serde(deserialize_with = "number")]
    out_of: Option<f64>,
}

/// An item of `exercises`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Item {
    file: Option<String>,
    #[serde(deserialize_with = "number")]
    weight: Option<f64>,
    /// In a handout, the file's own.
    text: Option<String>,
    chapter: Option<Text>,
}

/// A plain string stands for a table with that `file`.
fn as_table<'a>(item: &Spanned<DeValue<'a>>) -> DeTable<'a> {
    let file = || [(Spanned::new(item.span(), DeString::from("file")), item.clone())];
    item.get_ref().as_table().cloned().unwrap_or_else(|| file().into_iter().collect())
}

/// Without its extension, and without the folders that lead out of the course's.
fn bare(path: &str) -> String {
    let path = path.rsplit_once('.').filter(|it| !it.1.contains('/')).map_or(path, |it| it.0);
    let parts = path.split('/').map(str::trim);
    Vec::from_iter(parts.filter(|part| !["", ".", ".."].contains(part))).join("/")
}

fn stem(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

impl Course {
    /// Reads a file, up to its first mistake. `fetch` gives the exercise at a path, with `/`
    /// between its folders.
    pub fn read(
        text: &str,
        mut fetch: impl FnMut(&str) -> Option<Exercise>,
    ) -> Result<Self, ExerciseError> {
        Table::with_top(text, |top| {
            top.check_version(VERSION)?;
            let own = [&["version", "exercises"], keys::<Top>()].concat();
            top.admit(&own, (&[], Flaw::OutsideTests))?;
            let Top { title, out_of } = top.data()?;
            top.require("title", title.has_sound_codes())?;
            if title.get("").is_empty() {
                return Err(top.error("title", Flaw::Missing("title")));
            }
            let out_of = top.ranged("out_of", out_of)?.unwrap_or(20.0);
            let mut course = Self { title, out_of, entries: Vec::new(), chapters: Vec::new() };
            let items = top.entries.get("exercises").and_then(|it| it.get_ref().as_array());
            for item in items.ok_or(top.bad_value("exercises"))? {
                let table =
                    Table { entries: &as_table(item), start: Some(item.span().start), ..*top };
                course.add(&table, &mut fetch)?;
            }
            top.require("exercises", course.entries.iter().any(|it| it.weight > 0.0))?;
            course.chapters.retain(|chapter| !chapter.entries.is_empty());
            course.shorten_names();
            Ok(course)
        })
    }

    fn add(&mut self, table: &Table, fetch: impl FnOnce(&str) -> Option<Exercise>) -> Read<()> {
        table.admit(keys::<Item>(), (&[], Flaw::OutsideTests))?;
        let (Item { file, weight, text, chapter }, place) = (table.data()?, self.entries.len());
        if let Some(title) = chapter {
            table.require("chapter", title.has_sound_codes())?;
            self.chapters.push(Chapter { title, entries: place..place });
            if table.entries.len() == 1 {
                return Ok(());
            }
        }
        if place == MOST_ENTRIES {
            return Err(table.error("", Flaw::TooManyExercises(MOST_ENTRIES)));
        }
        let file = file.ok_or(table.error("", Flaw::Missing("file")))?.trim().replace('\\', "/");
        let weight = weight.unwrap_or(1.0);
        table.require("weight", (0.0..=1e6).contains(&weight))?;
        let built_in = Self::built_in_exercise(&file);
        let is_built_in = built_in.is_some() && text.is_none();
        let exercise =
            match (text, built_in) {
                // A mistake is found again with the lines that it has in this file.
                (Some(text), _) => Arc::new(Exercise::read(&text).or_else(|_| {
                    Exercise::read(&table.in_place("text").expect("it is a string"))
                })?),
                (None, Some(exercise)) => exercise,
                (None, None) => {
                    let missing = || table.error("file", Flaw::NoSuchExercise(file.clone()));
                    Arc::new(fetch(&file).ok_or_else(missing)?)
                }
            };
        let name = bare(&file);
        let is_it = |it: &&Entry| {
            it.exercise.id() == exercise.id() || it.name.to_lowercase() == name.to_lowercase()
        };
        if let Some(earlier) = self.entries.iter().find(is_it) {
            return Err(table.error("file", Flaw::SameExercise(file, earlier.name.clone())));
        }
        self.entries.push(Entry { name, weight, exercise, is_built_in });
        if let Some(chapter) = self.chapters.last_mut() {
            chapter.entries.end += 1;
        }
        Ok(())
    }

    fn shorten_names(&mut self) {
        let stems = Vec::from_iter(self.entries.iter().map(|it| stem(&it.name).to_lowercase()));
        for (entry, own) in self.entries.iter_mut().zip(&stems) {
            if stems.iter().filter(|&other| other == own).count() == 1 {
                entry.name = stem(&entry.name).to_owned();
            }
        }
    }
}
