//! One student's row.

use std::sync::Arc;

use super::{Decode, Student, Submission};
use crate::exercise::Exercise;
use crate::marking::{Failure, Marking, Reason, Verdict};

/// A student, once every test has been run.
pub struct Marked {
    /// Who.
    pub student: Student,
    /// What was handed in.
    pub submission: Submission,
    /// One for each test, or none if there is no answer.
    pub verdicts: Vec<Verdict>,
    /// Of the points, from 0 to 1.
    pub share: f64,
    /// Out of the exercise's `out_of`.
    pub mark: f64,
}

/// A mark as it is given.
pub fn hundredths(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}

impl Marked {
    /// Reads a student's files, and runs the tests.
    pub fn new(student: Student, exercise: &Arc<Exercise>, decode: Decode) -> Self {
        let submission = student.submission(exercise.role, exercise.name.as_deref(), decode);
        let marking = |answer| Marking::new(Arc::clone(exercise), answer).settled();
        let verdicts = submission.answer.clone().map(|it| marking(it).verdicts().to_vec());
        let verdicts = verdicts.unwrap_or_default();
        let share = exercise.share(verdicts.iter().map(Result::is_ok));
        Self { student, submission, verdicts, share, mark: hundredths(share * exercise.out_of) }
    }

    /// Whether the test at that place is passed.
    pub fn passes(&self, test: usize) -> bool {
        self.verdicts.get(test).is_some_and(Result::is_ok)
    }

    /// The use of a forbidden word, which fails every test.
    pub fn refusal(&self) -> Option<&Failure> {
        let failure = self.verdicts.first()?.as_ref().err()?;
        matches!(failure.reason, Reason::Forbidden { .. }).then_some(failure)
    }
}
