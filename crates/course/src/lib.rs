//! Internal to Popwizz: exercises, their marking, and a class's submissions.
//!
//! Each folder or file uses only those above it.
//!
//! | Folder or file | Its job |
//! |---|---|
//! | `answer`, `words` | A student's automaton, and the words that it uses |
//! | `regular` | Regular languages, and the bots that read their words |
//! | `exercise` | The file: reading it, and writing it or its handout |
//! | `lessons` | The built-in exercises, which are such files |
//! | `drill` | Languages without end, each harder than the last |
//! | `course` | A file that lists exercises, with their weights |
//! | `marking` | Running the tests on an answer, and why each fails |
//! | `hints` | The fewest changes that make an answer pass |
//! | `audit` | Whether an exercise is sound |
//! | `search` | Whether few states are enough |
//! | `class` | Students' files as teachers get them, and Moodle's way back |

mod answer;
mod audit;
pub mod class;
mod course;
mod drill;
mod exercise;
mod hints;
mod lessons;
mod marking;
mod regular;
mod search;
mod words;

pub use answer::{Answer, Unusable};
pub use audit::{Audit, Defect};
pub use course::{Chapter, Course, Entry};
pub use drill::Drill;
pub use exercise::{
    Effort, Exercise, ExerciseError, ExerciseFile, Flaw, Shape, Test, TestFile, TestRules, Text,
    VERSION, answer_tag, slug, tagged_id,
};
pub use hints::{
    Advice, Hint, Hinting, LONGEST_HINTED, Scope, Slip, SlipKind, commonest_slips, gives_repairs,
};
pub use lessons::Lesson;
pub use marking::{
    Failure, Habit, Marking, Mischance, Moment, Reason, Score, Story, TestCase, Trace, Verdict,
    Void, hundredths,
};
pub use regular::{
    Corridor, ExpressionError, Foul, LONGEST_EXPRESSION, MOST_STATES, Misreading, Outcome, Regular,
};
pub use search::search;
