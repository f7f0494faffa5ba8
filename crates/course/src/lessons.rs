//! The exercises that come with the arcade.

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

macro_rules! lessons {
    ($($name:literal),*) => {
        [$(Lesson {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/", $name, ".toml")),
            read: { static READ: OnceLock<Arc<Exercise>> = OnceLock::new(); &READ },
        }),*]
    };
}

/// By name. Their order is that of the [built-in course](crate::Course::built_in).
static FILES: &[Lesson] = &include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Lesson {}

impl Lesson {
    /// The lesson of that name.
    pub fn named(name: &str) -> Option<Self> {
        FILES.iter().copied().find(|lesson| lesson.name == name)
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
        FILES.iter().copied().find(|lesson| lesson.poses(exercise))
    }

    pub(crate) fn poses(self, exercise: &Exercise) -> bool {
        let (own, other) = (self.exercise().file(), exercise.file());
        own.title == other.title && own.handout() == other.handout()
    }
}
