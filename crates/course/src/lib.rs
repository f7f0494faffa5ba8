//! Internal to Popwizz: exercises, their marking, and a class's submissions.
//!
//! | Folder or file | Its job |
//! |---|---|
//! | `exercise` | The file: reading it, and writing it or its handout |
//! | `lessons` | The built-in course, which is made of such files |
//! | `answer`, `words` | A student's automaton, and the words that it uses |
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
pub use exercise::{Exercise, ExerciseError, Flaw, Shape, Test, Text, VERSION, write};
pub use lessons::{CHAPTERS, Chapter, Lesson};
pub use marking::{Effort, Failure, Marking, Reason, Scene, Score, Trace, Verdict, Void};
