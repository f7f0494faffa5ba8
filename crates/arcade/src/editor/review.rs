//! The editor's exercise, checked as it changes.

use std::sync::Arc;

use popwizz_course::{Effort, Exercise, ExerciseError, ExerciseFile, Marking, slug};
use popwizz_gal::Job;

use super::MapEditor;
use crate::core::Core;
use crate::core::file::Purpose;
use crate::core::link::Link;

/// Whether the exercise is sound, and how its solution and its starter fare.
#[derive(Debug, Default)]
pub struct Review {
    text: String,
    /// There is none before the first [`follow`](Self::follow).
    pub exercise: Option<Result<Arc<Exercise>, ExerciseError>>,
    /// The test that makes the exercise unsound, if one does.
    pub test_at_fault: Option<usize>,
    /// The solution's tests.
    pub solution: Option<Marking>,
    /// The tests of each automaton in the starter.
    starters: Vec<Marking>,
}

/// The test that a line of a file's text is in.
fn test_at(line: usize, mut file: ExerciseFile) -> Option<usize> {
    let tests = std::mem::take(&mut file.tests);
    let head = file.to_toml().lines().count();
    let mut end = head;
    tests.into_iter().position(|test| {
        file.tests = vec![test];
        end += file.to_toml().lines().count() - head;
        (head + 1..=end).contains(&line)
    })
}

impl Job for Review {
    fn advance(&mut self) -> bool {
        self.solution.iter_mut().chain(&mut self.starters).any(Job::advance)
    }
}

impl Review {
    /// Starts again if anything has changed.
    pub fn follow(&mut self, editor: &mut MapEditor, core: &Core) {
        editor.follow(core);
        let file = editor.project().exercise(editor.role(), Effort::default());
        let text = file.to_toml();
        if text != self.text {
            let exercise = Exercise::read(&text).map(Arc::new);
            let sound = exercise.as_ref().ok();
            let marking = |answer| Some(Marking::new(Arc::clone(sound?), answer?));
            let solution = marking(sound.and_then(|it| it.solution.clone()));
            let readable = sound.into_iter().flat_map(|it| it.readable());
            let starters = readable.filter_map(|it| marking(Some(it))).collect();
            let test_at_fault = exercise.as_ref().err().and_then(|it| test_at(it.line, file));
            *self = Self { text, exercise: Some(exercise), test_at_fault, solution, starters };
        }
    }

    /// Whether it is sound, and the solution's medals are known.
    pub fn is_ready(&self) -> bool {
        matches!(self.exercise, Some(Ok(_))) && self.solution.as_ref().is_none_or(Marking::is_over)
    }

    /// Whether an automaton of the starter passes every test.
    pub fn is_given_away(&self) -> bool {
        self.starters.iter().any(|marking| marking.effort().is_some())
    }

    /// Whether it is ready, and students would find no solution in it.
    pub fn can_hand_out(&self) -> bool {
        self.is_ready() && self.starters.iter().all(Marking::is_over) && !self.is_given_away()
    }

    /// The whole file, or its handout.
    pub fn file(&self, is_handout: bool, editor: &MapEditor) -> Option<Link> {
        let par = self.solution.as_ref().and_then(Marking::effort).unwrap_or_default();
        let text = editor.project().exercise(editor.role(), par).to_toml();
        let exercise = Exercise::read(&text).ok()?;
        // A handout that was opened here must not take the name of the teacher's own copy.
        let is_partial = exercise.solution.is_none() && exercise.hidden_tests > 0;
        let suffix = if is_handout || is_partial { "-handout" } else { "" };
        let text = if is_handout { exercise.handout() } else { text };
        Some(Link::new(
            Purpose::Exercise,
            &format!("{}{suffix}.toml", slug(exercise.title.get(""))),
            text,
        ))
    }
}
