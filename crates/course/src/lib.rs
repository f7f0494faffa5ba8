//! Internal to Popwizz: exercises, their marking, and a class's submissions.
//!
//! Each folder or file uses only those above it.
//!
//! | Folder or file | Its job |
//! |---|---|
//! | `answer`, `words` | A student's automaton, and the words that it uses |
//! | `exercise` | The file: reading it, and writing it or its handout |
//! | `lessons` | The built-in course, which is made of such files |
//! | `marking` | Running the tests on an answer, and why each fails |
//! | `audit` | Whether an exercise is sound |
//! | `search` | Whether few states are enough |
//! | `class` | Students' files as teachers get them, and Moodle's way back |

mod answer;
mod audit;
pub mod class;
mod exercise;
mod lessons;
mod marking;
mod search;
mod words;

pub use answer::{Answer, Unusable};
pub use audit::{Audit, Defect};
pub use exercise::{
    Effort, Exercise, ExerciseError, ExerciseFile, Flaw, Shape, Test, TestFile, TestRules, Text,
    VERSION, answer_tag, slug, tagged_id,
};
pub use lessons::{CHAPTERS, Chapter, Lesson};
pub use marking::{Failure, Marking, Reason, Score, TestCase, Trace, Verdict, Void, hundredths};
pub use search::search;
