//! The lessons and the exercises that the user has opened, and how far each has come.

use std::sync::Arc;

use popwizz_course::{Effort, Exercise, Lesson};
use serde::{Deserialize, Serialize};

use crate::arcade::Arcade;
use crate::storage::{self, Shelf, Stored};

/// The opened exercises that are listed. The answer to an older one becomes a file of the user's.
const MOST_KEPT: usize = 12;
/// Settings may hold a best score for these lessons, which were then solved by that one.
const FORMER_TARGETS: [(&str, u64); 5] =
    [("1-line", 120), ("2-corners", 380), ("3-scatter", 100), ("4-holes", 220), ("5-fill", 190)];

/// An exercise to work on, with no solution and no hidden test to show.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// What its answer and its progress are kept under.
    pub(crate) name: String,
    /// What it asks.
    pub exercise: Arc<Exercise>,
    /// Its place in the course, if it has one.
    pub lesson: Option<Lesson>,
}

/// The best that the user has done in an exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The most tests that one answer has passed.
    pub passed: usize,
    /// The least that any answer took that passed them all.
    #[serde(flatten)]
    pub effort: Effort,
}

/// Each opened exercise's handout, the latest first.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Handouts {
    exercises: Vec<String>,
}

impl Stored for Handouts {
    const SHELF: Shelf = Shelf::Exercises;
}

impl From<Lesson> for Assignment {
    fn from(lesson: Lesson) -> Self {
        Self {
            name: lesson.name.to_owned(),
            exercise: Arc::clone(lesson.exercise()),
            lesson: Some(lesson),
        }
    }
}

impl Assignment {
    /// It is known by its title and its starter, so an answer outlasts a teacher's mending of a test.
    fn read(handout: &str) -> Option<Self> {
        let exercise = Exercise::read(handout).ok()?;
        let (title, mut checksum) = (exercise.title.get(""), flate2::Crc::new());
        checksum.update([title, &exercise.starter].concat().as_bytes());
        let name = format!("{}-{:08x}", slug(title), checksum.sum());
        Some(Self { name, exercise: Arc::new(exercise), lesson: None })
    }
}

/// A title as the stem of a file's name.
pub(crate) fn slug(title: &str) -> String {
    let words = title.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = Vec::from_iter(words).join("-").to_lowercase().chars().take(24).collect();
    if slug.is_empty() { "exercise".to_owned() } else { slug }
}

impl Arcade {
    /// The exercises that the user has opened, the latest first.
    pub fn assignments(&self) -> &[Assignment] {
        &self.assignments
    }

    /// Adds one to them, unless it is a lesson. An answer that was begun stays.
    pub fn take_exercise(&mut self, exercise: &Exercise) -> Assignment {
        let handout = exercise.handout();
        let is_it = |it: &Arc<Exercise>| it.title == exercise.title && it.handout() == handout;
        if let Some(lesson) = Lesson::all().find(|lesson| is_it(lesson.exercise())) {
            return lesson.into();
        }
        let new = Assignment::read(&handout).expect("a part of a sound exercise is sound");
        let old = self.assignments.extract_if(.., |old| old.name == new.name).last();
        if old.is_some_and(|old| !is_it(&old.exercise)) {
            self.change_settings(|settings| _ = settings.progress.remove(&new.name));
        }
        self.documents.assign(&new);
        self.assignments.insert(0, new.clone());
        let kept = storage::update(self.host.storage(), |Handouts { exercises }| {
            exercises.retain(|text| Assignment::read(text).is_none_or(|old| old.name != new.name));
            exercises.insert(0, handout.clone());
            exercises.truncate(MOST_KEPT);
        });
        self.unless_failed(kept);
        new
    }

    /// Takes those of an earlier run or of another window.
    pub(crate) fn restore_assignments(&mut self) {
        let Handouts { exercises } = self.load();
        for assignment in exercises.iter().filter_map(|text| Assignment::read(text)) {
            if self.assignments.iter().all(|known| known.name != assignment.name) {
                self.documents.assign(&assignment);
                self.assignments.push(assignment);
            }
        }
    }

    /// The best that the user has done in one.
    pub fn progress(&self, Assignment { name, exercise, .. }: &Assignment) -> Progress {
        let progress = self.settings().progress.get(name).copied().unwrap_or_default();
        let former =
            FORMER_TARGETS.iter().find(|it| it.0 == name).zip(self.settings().lessons.get(name));
        let tests = exercise.tests.len() as u64;
        let passed = former.map_or(0, |(&(_, target), &score)| score.min(target) * tests / target);
        Progress { passed: progress.passed.max(passed as usize), ..progress }
    }

    pub(crate) fn record_progress(&mut self, assignment: &Assignment, new: Progress) {
        let with = |old: Progress| Progress {
            passed: old.passed.max(new.passed),
            effort: old.effort.best(new.effort),
        };
        if with(self.progress(assignment)) != self.progress(assignment) {
            self.change_settings(|settings| {
                let kept = settings.progress.entry(assignment.name.clone()).or_default();
                *kept = with(*kept);
            });
        }
    }
}
