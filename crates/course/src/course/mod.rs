//! A course: one TOML file that lists lessons and exercises, with their weights.

mod read;

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use toml::Value;
use toml::de::DeTable;

use crate::drill::Drill;
use crate::exercise::{Exercise, Text, has_key};
use crate::lessons::Lesson;

/// The version of the format.
const VERSION: u32 = 1;

/// A course's file, with all its exercises.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Course {
    pub title: Text,
    pub out_of: f64,
    pub entries: Vec<Entry>,
    pub chapters: Vec<Chapter>,
}

/// One exercise of a course.
#[derive(Clone, Debug)]
pub struct Entry {
    /// A lesson's name, or a file's stem: with its folders, if another has that stem too.
    pub name: String,
    /// What it counts for, beside the others. It may be 0.
    pub weight: f64,
    /// What it asks.
    pub exercise: Arc<Exercise>,
    /// Whether it is a lesson or a drill, which every Popwizz has.
    pub is_built_in: bool,
}

/// Entries on one subject.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Chapter {
    pub title: Text,
    pub entries: Range<usize>,
}

impl Course {
    /// What commands call the built-in course.
    pub const BUILT_IN: &str = "lessons";

    /// The lessons.
    pub fn built_in() -> &'static Arc<Self> {
        static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
            let course = Course::read(include_str!("../../lessons.toml"), |_| None);
            Arc::new(course.expect("it names only lessons"))
        });
        &COURSE
    }

    /// The lesson or the drill of that name.
    pub fn built_in_exercise(name: &str) -> Option<Arc<Exercise>> {
        let lesson = Lesson::named(name).map(|lesson| Arc::clone(lesson.exercise()));
        lesson.or_else(|| Drill::named(name).map(Drill::exercise))
    }

    /// Whether a text is meant as a course, be it one with a mistake.
    pub fn could_be(text: &str) -> bool {
        has_key(text, &["exercises"])
            && DeTable::parse(text).map_or(true, |it| it.get_ref().contains_key("exercises"))
    }

    /// From 0 to 1, if the entry at each place earns that share of its own points.
    pub fn share(&self, share_of: impl Fn(usize) -> f64) -> f64 {
        let weights = self.entries.iter().map(|entry| entry.weight);
        let won = weights.clone().enumerate().map(|(place, weight)| weight * share_of(place));
        won.sum::<f64>() / weights.sum::<f64>()
    }

    /// The chapter of the entry at that place, if it is in one.
    pub fn chapter_of(&self, entry: usize) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.entries.contains(&entry))
    }

    /// Whether they are versions of one course: they have one title, and an exercise in common.
    pub fn is_a_version_of(&self, other: &Self) -> bool {
        let has = |id| other.entries.iter().any(|it| it.exercise.id() == id);
        self.title == other.title && self.entries.iter().any(|it| has(it.exercise.id()))
    }

    /// The one file that students get, which holds the handout of each of the teacher's exercises.
    pub fn handout(&self) -> String {
        let value = |text: &Text| Value::try_from(text).expect("plain data");
        let (title, out_of) = (value(&self.title), self.out_of);
        let mut text = format!("version = {VERSION}\ntitle = {title}\nout_of = {out_of}\n");
        for (place, entry) in self.entries.iter().enumerate() {
            if let Some(chapter) = self.chapter_of(place).filter(|it| it.entries.start == place) {
                text += &format!("\n[[exercises]]\nchapter = {}\n", value(&chapter.title));
            }
            let file = format!("{}{}", entry.name, if entry.is_built_in { "" } else { ".toml" });
            let (file, weight) = (Value::from(file), entry.weight);
            text += &format!("\n[[exercises]]\nfile = {file}\nweight = {weight}\n");
            if !entry.is_built_in {
                text += &format!("text = {}\n", Value::from(entry.exercise.handout()));
            }
        }
        text
    }
}

impl Lesson {
    /// Every lesson, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Course::built_in().entries.iter().filter_map(|entry| Self::named(&entry.name))
    }

    /// Its place in the course, from 1.
    pub fn number(self) -> usize {
        1 + Self::all().take_while(|&other| other != self).count()
    }
}
