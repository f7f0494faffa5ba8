//! A class: from the folders and zips that a teacher gets to one answer for each student, and back
//! to Moodle.

mod archive;
mod choice;
mod marked;
mod moodle;
mod roll;
mod twins;
mod worksheet;

pub use archive::{Item, unpack};
pub use choice::{Decode, LIMITS, Limits, Submission};
pub use marked::{Marked, hundredths};
pub use moodle::{feedback_zip, is_moodles};
pub use roll::{Pile, Student, students};
pub use twins::Twins;
pub use worksheet::{Filled, Grade, Worksheet, WorksheetError};
