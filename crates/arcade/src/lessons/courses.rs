//! The courses that the user follows.

use std::sync::Arc;

use popwizz_course::{Course, Drill, Entry, Lesson};

use super::{Change, Exercises};
use crate::core::Core;
use crate::core::assignment::Assignment;

impl Exercises {
    /// Those that were opened, the latest first.
    pub fn courses(&self) -> &[Arc<Course>] {
        &self.courses
    }

    /// Adds a course and its exercises, in the place of their earlier versions. A version that only
    /// lacks some exercises is taken for an earlier week's, and hides none.
    pub fn take_course(&mut self, course: &Course, core: &mut Core) -> Arc<Course> {
        course.entries.iter().rev().for_each(|entry| drop(self.add(&entry.exercise, core)));
        let has_more = |old: &&Arc<Course>| {
            let has =
                |new: &Entry| old.entries.iter().any(|it| it.exercise.id() == new.exercise.id());
            old.is_a_version_of(course)
                && old.entries.len() > course.entries.len()
                && course.entries.iter().all(has)
        };
        let longer = self.courses.iter().find(has_more).cloned();
        let course = longer.unwrap_or_else(|| self.add_course(course, core));
        self.keep(core);
        course
    }

    /// Lists a course. Of its exercises, it adds only those that are unknown.
    pub(crate) fn add_course(&mut self, course: &Course, core: &mut Core) -> Arc<Course> {
        let course = Course::read(&course.handout(), |_| None).expect("a handout holds all of it");
        let course = Arc::new(course);
        self.open_answers(&course, core);
        self.courses.retain(|old| !old.is_a_version_of(&course));
        self.courses.insert(0, Arc::clone(&course));
        self.unwritten.push(Change::Course(Arc::clone(&course), true));
        course
    }

    pub(super) fn open_answers(&mut self, course: &Course, core: &mut Core) {
        for entry in &course.entries {
            if self.known(&entry.exercise).is_none_or(|it| it.drill.is_some()) {
                self.add(&entry.exercise, core);
            }
        }
    }

    /// Takes a course off the list. Its exercises and their answers stay.
    pub fn forget(&mut self, course: &Arc<Course>, core: &mut Core) {
        self.courses.retain(|old| !old.is_a_version_of(course));
        self.followed = None;
        self.unwritten.push(Change::Course(Arc::clone(course), false));
        self.keep(core);
    }

    /// One for each of these entries, of a course that is built in or has been opened.
    pub fn of_entries(&self, entries: &[Entry]) -> Vec<Assignment> {
        entries.iter().filter_map(|entry| self.known(&entry.exercise)).collect()
    }

    /// The opened exercises that no course lists, the latest first.
    pub fn loose(&self) -> Vec<Assignment> {
        let entries = || self.courses.iter().flat_map(|course| &course.entries);
        let is_loose =
            |it: &&Assignment| entries().all(|entry| entry.exercise.id() != it.exercise.id());
        self.open.iter().filter(is_loose).cloned().collect()
    }

    /// What the visible tests that the user has passed are worth in a course, from 0 to 1. Each
    /// counts alike, since only their number is kept.
    pub fn share_done(course: &Course, assignments: &[Assignment], core: &Core) -> f64 {
        course.share(|place| {
            let (passed, all) =
                (assignments[place].progress(core).passed, assignments[place].exercise.tests.len());
            passed.min(all) as f64 / all.max(1) as f64
        })
    }

    /// What comes after an exercise: in the course that is followed, if that has it.
    pub fn after(&self, assignment: &Assignment) -> Option<Next> {
        let is_it = |entry: &Entry| entry.exercise.id() == assignment.exercise.id();
        match self.followed.as_ref().and_then(|it| Some((it, it.entries.iter().position(is_it)?))) {
            Some((course, place)) => {
                (place + 1 < course.entries.len()).then_some(Next::Entry(place + 1))
            }
            None => {
                let lesson = assignment.lesson.and_then(|it| Lesson::all().nth(it.number()));
                lesson.map(Next::Lesson).or(assignment.drill.map(|it| Next::Drill(it.next())))
            }
        }
    }

    /// That exercise, with its answer open.
    pub fn open_next(&mut self, next: Next, core: &mut Core) -> Option<Assignment> {
        match next {
            Next::Lesson(lesson) => Some(lesson.into()),
            Next::Drill(drill) => Some(self.drill(drill, core)),
            Next::Entry(place) => self.known(&self.followed.as_ref()?.entries.get(place)?.exercise),
        }
    }
}

/// What comes after an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Next {
    Lesson(Lesson),
    Drill(Drill),
    /// By its place in the course that is followed.
    Entry(usize),
}
