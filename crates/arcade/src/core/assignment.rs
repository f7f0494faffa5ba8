//! A lesson or an exercise to work on: its answer, and how far the user has come.

use std::cell::LazyCell;
use std::sync::Arc;

use popwizz_course::{Drill, Exercise, ExerciseFile, Lesson, slug};
use popwizz_league::checksum;
use popwizz_pacman::builtin;

use super::Core;
use super::documents::DocumentId;
use super::id::Id;
use super::storage::{Best, Earner, Progress};

/// Settings may hold a best score for these lessons, which were then solved by that one.
const FORMER_TARGETS: [(&str, u64); 5] =
    [("1-line", 120), ("2-corners", 380), ("3-scatter", 100), ("4-holes", 220), ("5-fill", 190)];

/// An exercise to work on, with no solution and no hidden test to show.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// What its answer and its progress are kept under.
    pub(crate) key: String,
    /// What it asks.
    pub exercise: Arc<Exercise>,
    /// Its place in the course, if it has one.
    pub lesson: Option<Lesson>,
    /// Its place among the generated languages, if it is one.
    pub drill: Option<Drill>,
}

impl From<Drill> for Assignment {
    fn from(drill: Drill) -> Self {
        Self { key: drill.name(), exercise: drill.exercise(), lesson: None, drill: Some(drill) }
    }
}

impl From<Lesson> for Assignment {
    fn from(lesson: Lesson) -> Self {
        let (key, exercise) = (lesson.name.to_owned(), Arc::clone(lesson.exercise()));
        Self { key, exercise, lesson: Some(lesson), drill: None }
    }
}

/// The answer to the exercise that is kept under that key.
pub(crate) fn document(key: &str) -> DocumentId {
    Id::named(&format!("{}{key}.gal", builtin::PREFIX))
}

impl Assignment {
    /// A teacher's exercise. Its author may have given it the id of a lesson, a drill or a built-in file.
    pub(crate) fn read(handout: &str) -> Option<Self> {
        let exercise = Exercise::read(handout).ok()?;
        let (id, file) = (exercise.id(), format!("{}.gal", exercise.id()));
        let is_taken = Lesson::named(id).is_some()
            || Drill::named(id).is_some()
            || builtin::AUTOMATA.iter().any(|it| it.0 == file);
        let key = if is_taken { format!("own/{id}") } else { id.to_owned() };
        Some(Self { key, exercise: Arc::new(exercise), lesson: None, drill: None })
    }

    /// The user's answer.
    pub fn document(&self) -> DocumentId {
        document(&self.key)
    }

    /// Opens the answers to some drills. They have one starter, so none needs to be generated.
    pub(crate) fn open_drills(drills: impl Iterator<Item = Drill>, core: &mut Core) {
        let first = LazyCell::new(|| Drill::FIRST.exercise());
        for key in drills.map(Drill::name) {
            core.documents.assign(document(&key), &format!("{key}.gal"), &key, &first);
        }
    }

    /// Opens the answer: the starter, or a draft that has outlasted its exercise.
    pub(crate) fn open_answer(&self, core: &mut Core) {
        let title = slug(self.exercise.title.get(""));
        let stem = if self.lesson.is_some() || self.drill.is_some() { &self.key } else { &title };
        let (name, exercise) = (format!("{stem}.gal"), &self.exercise);
        core.documents.assign(self.document(), &name, exercise.id(), exercise);
    }

    /// The best that the user has done in it.
    pub fn progress(&self, core: &Core) -> Progress {
        let (key, settings) = (&self.key, core.settings());
        let progress = settings.progress.get(key).copied().unwrap_or_default();
        let former = FORMER_TARGETS.iter().find(|it| it.0 == key).zip(settings.lessons.get(key));
        let tests = self.exercise.tests.len() as u64;
        let passed = former.map_or(0, |(&(_, target), &score)| score.min(target) * tests / target);
        Progress { passed: progress.passed.max(passed as usize), ..progress }
    }

    /// Whether one text has passed every test.
    pub fn is_solved(&self, core: &Core) -> bool {
        self.progress(core).passed >= self.exercise.tests.len().max(1)
    }

    /// Whether another version of it asks for the same.
    pub(crate) fn asks_the_same_as(&self, other: &Exercise) -> bool {
        demands(&self.exercise) == demands(other)
    }

    pub(crate) fn record_progress(&self, new: Progress, core: &mut Core) {
        if self.progress(core).with(new) != self.progress(core) {
            let key = self.key.clone();
            core.change_settings(move |settings| {
                let kept = settings.progress.entry(key.clone()).or_default();
                *kept = kept.with(new);
            });
        }
    }

    /// Keeps a text that earns that share of the points, unless another has earned more.
    pub(crate) fn record_answer(&self, text: &str, share: f64, core: &mut Core) {
        let (tests, share) = (demands(&self.exercise), (share * 1000.0).ceil() as u32);
        let (key, new) = (self.key.clone(), Earner { tests, share, text: text.to_owned() });
        if core.settings().best.get(&key).unwrap_or(&Best::default()).admits(&new) {
            core.change_settings(move |it| it.best.entry(key.clone()).or_default().add(&new, true));
        }
    }

    /// The text that has last earned the most, unless the user has it in front of them.
    pub fn best_answer<'a>(&self, core: &'a Core) -> Option<&'a str> {
        let (best, now) =
            (core.settings().best.get(&self.key)?, core.documents[self.document()].text());
        best.iter().next_back().map(|it| it.text.as_str()).filter(|&text| text != now)
    }
}

/// A checksum of what an exercise asks.
fn demands(exercise: &Exercise) -> String {
    let (ExerciseFile { tests, role, .. }, forbid) =
        (exercise.file().clone(), exercise.forbid.clone());
    checksum(ExerciseFile { tests, role, forbid, ..Default::default() }.to_toml().bytes())
}
