//! The exercises and the courses that the user has opened, beside the built-in lessons and drills.

mod courses;
mod stored;

use std::sync::Arc;

pub use courses::Next;
use popwizz_course::{Course, Drill, Exercise, Lesson};
use stored::Change;

use crate::core::Core;
use crate::core::assignment::Assignment;

/// The exercises and the courses that the user has opened.
#[derive(Default)]
pub struct Exercises {
    /// The latest first.
    open: Vec<Assignment>,
    /// The latest first.
    courses: Vec<Arc<Course>>,
    /// The course from which the user last chose, unless it is the built-in one.
    pub followed: Option<Arc<Course>>,
    /// What is yet to be written, in order.
    unwritten: Vec<Change>,
    /// Those that this run has opened.
    drills: Vec<Assignment>,
}

impl Exercises {
    /// Opens the answer to each lesson.
    pub(crate) fn new(core: &mut Core) -> Self {
        Lesson::all().for_each(|lesson| Assignment::from(lesson).open_answer(core));
        Self::default()
    }

    fn solved_drills(core: &Core) -> impl Iterator<Item = Drill> {
        let solved = core.settings().progress.iter().filter(|it| it.1.passed > 0);
        solved.filter_map(|it| Drill::named(it.0))
    }

    /// The one after the hardest that the user has solved.
    pub fn next_drill(core: &Core) -> Drill {
        Self::solved_drills(core).max().map_or(Drill::FIRST, Drill::next)
    }

    /// A drill, with its answer open.
    pub fn drill(&mut self, drill: Drill, core: &mut Core) -> Assignment {
        let assignment = Assignment::from(drill);
        assignment.open_answer(core);
        self.drills.retain(|it| it.drill != Some(drill));
        self.drills.push(assignment.clone());
        assignment
    }

    /// The latest first.
    pub fn all(&self) -> &[Assignment] {
        &self.open
    }

    /// The opened exercise, or else the drill or the lesson, for which `is_it` holds.
    pub(crate) fn find(&self, is_it: impl Fn(&Assignment) -> bool) -> Option<Assignment> {
        self.open
            .iter()
            .chain(&self.drills)
            .cloned()
            .chain(Lesson::all().map(Assignment::from))
            .find(is_it)
    }

    /// What an exercise is here, if it is a lesson, a drill, or one that has been opened.
    pub(crate) fn known(&self, exercise: &Exercise) -> Option<Assignment> {
        let built_in = Lesson::of(exercise).map(Assignment::from);
        let opened = || self.open.iter().find(|it| it.exercise.id() == exercise.id()).cloned();
        built_in.or_else(|| Drill::of(exercise).map(Assignment::from)).or_else(opened)
    }

    /// Adds one, unless it is a lesson or a drill, or takes its new version. An answer that was begun stays,
    /// and so does its result if the tests are the same.
    pub fn take(&mut self, exercise: &Exercise, core: &mut Core) -> Assignment {
        let assignment = self.add(exercise, core);
        self.keep(core);
        assignment
    }

    /// As [`take`](Self::take), but it is not written yet.
    pub(crate) fn add(&mut self, exercise: &Exercise, core: &mut Core) -> Assignment {
        if let Some(lesson) = Lesson::of(exercise) {
            return lesson.into();
        }
        if let Some(drill) = Drill::of(exercise) {
            return self.drill(drill, core);
        }
        let new =
            Assignment::read(&exercise.handout()).expect("a part of a sound exercise is sound");
        let old = self.open.extract_if(.., |old| old.key == new.key).last();
        if let Some(old) = old.filter(|old| !old.asks_the_same_as(&new.exercise)) {
            let (key, answer) = (new.key.clone(), new.document());
            core.change_settings(move |settings| _ = settings.progress.remove(&key));
            // Next week's exercise may have been written over this week's, id and all.
            if old.exercise.title != new.exercise.title && core.documents[answer].is_altered() {
                core.notices.add(core.documents.set_aside(answer));
            }
        }
        new.open_answer(core);
        self.open.insert(0, new.clone());
        self.unwritten.push(Change::Exercise(new.clone()));
        new
    }
}
