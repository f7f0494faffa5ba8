//! The built-in course.

use std::sync::{Arc, OnceLock};

use crate::exercise::Exercise;

/// An exercise that comes with the arcade.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The stem of its file, and its exercise's id.
    pub name: &'static str,
    text: &'static str,
    read: &'static OnceLock<Arc<Exercise>>,
}

/// Lessons on one subject.
#[derive(Clone, Copy, Debug)]
pub struct Chapter {
    /// What its title is looked up by.
    pub name: &'static str,
    /// The easiest first.
    pub lessons: &'static [Lesson],
}

macro_rules! chapters {
    ($($chapter:literal: $($name:literal)*,)*) => {
        [$(Chapter {
            name: $chapter,
            lessons: &[$(Lesson {
                name: $name,
                text: include_str!(concat!("../lessons/", $name, ".toml")),
                read: { static READ: OnceLock<Arc<Exercise>> = OnceLock::new(); &READ },
            }),*],
        }),*]
    };
}

/// The course, in order.
pub static CHAPTERS: &[Chapter] = &chapters![
    "sensing": "1-line" "wall-ahead" "2-corners",
    "order": "battlements" "one-for-four" "3-scatter" "detour",
    "memory": "stairs" "there-and-back" "signpost" "mower" "third-door" "odd-or-even" "spiral"
        "boulders" "follow-wall",
    "languages": "ends-in-a" "starts-with-b" "ab-again" "threes" "has-aab" "third-from-end",
    "chance": "coin-toss" "loaded-dice",
    "holes": "4-holes" "stepping-stones" "5-fill",
    "maze": "careful-pacman" "ghost-hunt",
    "proofs": "say-it-shorter" "twin-states" "never-falls",
    "team": "full-bags" "robbers",
];

impl Chapter {
    /// Whether the [drill](crate::Drill) follows its lessons.
    pub fn has_drill(&self) -> bool {
        self.name == "languages"
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Lesson {}

impl Lesson {
    /// Every lesson, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.lessons).copied()
    }

    /// The lesson of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.name == name)
    }

    /// Its place in the course, from 1.
    pub fn number(self) -> usize {
        1 + Self::all().take_while(|&other| other != self).count()
    }

    /// The place of its chapter, from 0.
    pub fn chapter(self) -> usize {
        CHAPTERS.iter().take_while(|chapter| !chapter.lessons.contains(&self)).count()
    }

    /// What it asks.
    pub fn exercise(self) -> &'static Arc<Exercise> {
        self.read.get_or_init(|| {
            let mut exercise = Exercise::read(self.text).expect("lessons are sound");
            exercise.id = self.name.to_owned();
            Arc::new(exercise)
        })
    }

    /// The lesson of which an exercise is the file or the handout. Those have no `id`, so that a
    /// teacher's changed copy is another exercise.
    pub fn of(exercise: &Exercise) -> Option<Self> {
        Self::all().find(|lesson| lesson.poses(exercise))
    }

    pub(crate) fn poses(self, exercise: &Exercise) -> bool {
        let (own, other) = (self.exercise().file(), exercise.file());
        own.title == other.title && own.handout() == other.handout()
    }
}
