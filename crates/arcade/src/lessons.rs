//! The exercises that the user has opened, beside the built-in lessons and drills.

use popwizz_course::{Drill, Exercise, Lesson};
use serde::{Deserialize, Serialize};

use crate::core::Core;
use crate::core::assignment::Assignment;
use crate::core::storage::{self, Shelf, Stored};

/// The opened exercises that are listed. The answer to an older one becomes a file of the user's.
const MOST_KEPT: usize = 12;

/// Each opened exercise's handout, the latest first.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Handouts {
    exercises: Vec<String>,
}

impl Stored for Handouts {
    const SHELF: Shelf = Shelf::Exercises;
}

/// The exercises that the user has opened.
pub struct Exercises {
    /// The latest first.
    open: Vec<Assignment>,
    /// The exercises that are yet to be written, the latest last.
    unwritten: Vec<Assignment>,
    /// Those that this run has opened.
    drills: Vec<Assignment>,
}

impl Exercises {
    /// Opens the answer to each lesson.
    pub(crate) fn new(core: &mut Core) -> Self {
        Lesson::all().for_each(|lesson| Assignment::from(lesson).open_answer(core));
        Self { open: Vec::new(), unwritten: Vec::new(), drills: Vec::new() }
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

    /// Adds one, unless it is a lesson or a drill, or takes its new version. An answer that was begun stays,
    /// and so does its result if the tests are the same.
    pub fn take(&mut self, exercise: &Exercise, core: &mut Core) -> Assignment {
        if let Some(lesson) = Lesson::of(exercise) {
            return lesson.into();
        }
        if let Some(drill) = Drill::of(exercise) {
            return self.drill(drill, core);
        }
        let new =
            Assignment::read(&exercise.handout()).expect("a part of a sound exercise is sound");
        let old = self.open.extract_if(.., |old| old.key == new.key).last();
        let demands = |it: &Exercise| (it.file().tests.clone(), it.forbid.clone(), it.role);
        if let Some(old) = old.filter(|old| demands(&old.exercise) != demands(&new.exercise)) {
            let (key, answer) = (new.key.clone(), new.document());
            core.change_settings(move |settings| _ = settings.progress.remove(&key));
            // Next week's exercise may have been written over this week's, id and all.
            if old.exercise.title != new.exercise.title && core.documents[answer].is_altered() {
                core.notices.add(core.documents.set_aside(answer));
            }
        }
        new.open_answer(core);
        self.open.insert(0, new.clone());
        self.unwritten.push(new.clone());
        self.keep(core);
        new
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.unwritten.is_empty()
    }

    pub(crate) fn keep(&mut self, core: &mut Core) {
        if !self.has_changes() {
            return;
        }
        let written = storage::update(core.host.storage(), |Handouts { exercises }| {
            for new in &self.unwritten {
                exercises
                    .retain(|text| Assignment::read(text).is_none_or(|old| old.key != new.key));
                exercises.insert(0, new.exercise.handout());
            }
            exercises.truncate(MOST_KEPT);
        });
        if core.written(Shelf::Exercises, written).is_some() {
            self.unwritten.clear();
        }
    }

    /// Takes the exercises of an earlier run or of another window.
    pub(crate) fn restore(&mut self, core: &mut Core) {
        let drills = Vec::from_iter(Self::solved_drills(core).chain([Self::next_drill(core)]));
        Assignment::open_drills(drills.into_iter(), core);
        let Handouts { exercises } = core.load();
        for assignment in exercises.iter().filter_map(|text| Assignment::read(text)) {
            if self.open.iter().all(|known| known.key != assignment.key) {
                assignment.open_answer(core);
                self.open.push(assignment);
            }
        }
    }
}
