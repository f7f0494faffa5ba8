//! The editor's exercise, checked as it changes.

use std::sync::Arc;

use popwizz_course::{Effort, Exercise, ExerciseError, Marking};

use crate::arcade::Arcade;
use crate::assignments::slug;
use crate::host::Purpose;
use crate::link::Link;

/// Whether the exercise is sound, and how its solution and its starter fare.
#[derive(Debug, Default)]
pub struct Review {
    text: String,
    /// There is none before the first [`follow`](Self::follow).
    pub exercise: Option<Result<Arc<Exercise>, ExerciseError>>,
    /// The solution's tests.
    pub solution: Option<Marking>,
    /// The starter's.
    pub starter: Option<Marking>,
}

impl Review {
    /// Starts again if anything has changed.
    pub fn follow(&mut self, arcade: &Arcade) {
        let text = arcade.workshop.exercise(&arcade.documents, Effort::default());
        if text != self.text {
            let exercise = Exercise::read(&text).map(Arc::new);
            let sound = exercise.as_ref().ok();
            let marking = |answer| Some(Marking::new(Arc::clone(sound?), answer?));
            let solution = marking(sound.and_then(|it| it.solution.clone()));
            let starter = marking(sound.and_then(|it| it.answer("starter", &it.starter).ok()));
            *self = Self { text, exercise: Some(exercise), solution, starter };
        }
    }

    /// Works for a moment. False once there is nothing left to do.
    pub fn advance(&mut self) -> bool {
        self.solution.iter_mut().chain(&mut self.starter).any(Marking::advance)
    }

    /// Whether it is sound, and the solution's medals are known.
    pub fn is_ready(&self) -> bool {
        matches!(self.exercise, Some(Ok(_))) && self.solution.as_ref().is_none_or(Marking::is_over)
    }

    /// The whole file, or its handout.
    pub fn file(&self, is_handout: bool, arcade: &Arcade) -> Option<Link> {
        let solution = self.solution.as_ref().filter(|_| arcade.workshop.project.form.has_medals);
        let par = solution.and_then(Marking::effort).unwrap_or_default();
        let text = arcade.workshop.exercise(&arcade.documents, par);
        let exercise = Exercise::read(&text).ok()?;
        let (suffix, text) = if is_handout { ("-handout", exercise.handout()) } else { ("", text) };
        Some(Link::new(
            Purpose::Exercise,
            &format!("{}{suffix}.toml", slug(exercise.title.get(""))),
            text,
        ))
    }
}
