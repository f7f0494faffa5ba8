//! Keeping the opened exercises and courses between runs, and between windows.

use std::sync::Arc;

use popwizz_course::Course;
use serde::{Deserialize, Serialize};

use super::Exercises;
use crate::core::Core;
use crate::core::assignment::Assignment;
use crate::core::storage::{self, Shelf, Stored};

/// Each one's handout, the latest first.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Handouts {
    exercises: Vec<String>,
    /// Version 1 had none.
    courses: Vec<String>,
}

impl Stored for Handouts {
    const SHELF: Shelf = Shelf::Exercises;
    const VERSION: u32 = 2;
}

pub(super) enum Change {
    Exercise(Assignment),
    /// With whether it is opened, rather than forgotten.
    Course(Arc<Course>, bool),
}

fn read_course(handout: &str) -> Option<Course> {
    Course::read(handout, |_| None).ok()
}

impl Handouts {
    fn apply(&mut self, changes: &[Change]) {
        if changes.is_empty() {
            return;
        }
        let keyed = |text: String| (Assignment::read(&text).map(|it| it.key), text);
        let mut exercises = Vec::from_iter(self.exercises.drain(..).map(keyed));
        for change in changes {
            match change {
                Change::Exercise(new) => {
                    exercises.retain(|(key, _)| key.as_ref() != Some(&new.key));
                    exercises.insert(0, (Some(new.key.clone()), new.exercise.handout()));
                }
                Change::Course(course, is_opened) => {
                    let is_other = |old: Course| !old.is_a_version_of(course);
                    self.courses.retain(|text| read_course(text).is_none_or(is_other));
                    self.courses.splice(..0, is_opened.then(|| course.handout()));
                }
            }
        }
        self.exercises.extend(exercises.into_iter().map(|it| it.1));
    }
}

impl Exercises {
    pub(crate) fn has_changes(&self) -> bool {
        !self.unwritten.is_empty()
    }

    pub(crate) fn keep(&mut self, core: &mut Core) {
        if !self.has_changes() {
            return;
        }
        let apply = |stored: &mut Handouts| stored.apply(&self.unwritten);
        if core.written(Shelf::Exercises, storage::update(core.host.storage(), apply)).is_some() {
            self.unwritten.clear();
        }
    }

    /// Takes the exercises and the courses of an earlier run or of another window.
    pub(crate) fn restore(&mut self, core: &mut Core) {
        let drills = Vec::from_iter(Self::solved_drills(core).chain([Self::next_drill(core)]));
        Assignment::open_drills(drills.into_iter(), core);
        let mut stored: Handouts = core.load();
        stored.apply(&self.unwritten);
        let stored_ones = stored.exercises.iter().filter_map(|text| Assignment::read(text));
        let older = std::mem::replace(&mut self.open, stored_ones.collect());
        // Storage that has been cleared takes nothing from a window that is open.
        let lost = Vec::from_iter(
            older.into_iter().filter(|old| self.open.iter().all(|it| it.key != old.key)),
        );
        self.open.extend(lost);
        self.open.iter().for_each(|assignment| assignment.open_answer(core));
        self.courses =
            stored.courses.iter().filter_map(|it| read_course(it)).map(Arc::new).collect();
        self.courses.clone().iter().for_each(|course| self.open_answers(course, core));
    }
}
