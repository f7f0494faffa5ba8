//! A hint from the user's own answer, given a step at a time.

use std::sync::Arc;

use popwizz_course::{Advice, Hint, Hinting, Scope, gives_repairs};
use popwizz_gal::Job;

use crate::core::assignment::Assignment;

/// The hint for one text.
#[derive(Debug)]
pub struct Coaching {
    text: String,
    hinting: Hinting,
    steps: usize,
    most_steps: usize,
}

impl Job for Coaching {
    fn advance(&mut self) -> bool {
        self.hinting.advance()
    }
}

impl Coaching {
    pub(super) fn new(assignment: &Assignment, text: &str) -> Self {
        let exercise = &assignment.exercise;
        Self {
            text: text.to_owned(),
            hinting: Hinting::new(Arc::clone(exercise), text, Scope::Visible),
            steps: 1,
            most_steps: if gives_repairs(exercise) { 3 } else { 1 },
        }
    }

    pub(super) fn is_about(&self, text: &str) -> bool {
        self.text == text
    }

    /// What was found, once the search is over.
    pub fn advice(&self) -> Option<&Advice> {
        self.hinting.advice()
    }

    /// How many steps have been asked for: the line, the part, and the change.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The hint, if the user has asked for that step of it.
    pub fn hint(&self, step: usize) -> Option<&Hint> {
        self.advice()?.hint().filter(|_| step <= self.steps)
    }

    /// The step that may be asked for, if there is one.
    pub fn next_step(&self) -> Option<usize> {
        self.hint(1).map(|_| self.steps + 1).filter(|&step| step <= self.most_steps)
    }

    pub(super) fn go_on(&mut self) {
        self.steps = self.next_step().unwrap_or(self.steps);
    }
}
