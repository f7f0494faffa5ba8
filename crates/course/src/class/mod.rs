//! A class: from the folders and zips that a teacher gets to one mark for each student, and back
//! to Moodle. Where the rules do not settle whose a file is, or what it earns, there is no mark.
//!
//! | File | Its job |
//! |---|---|
//! | `archive` | Files that are read only if they are wanted |
//! | `pile`, `roll` | Which files go together |
//! | `student`, `register`, `names` | Whose they are, and which rows of the worksheet |
//! | `reading`, `submission` | The texts in them, and the answers in those |
//! | `marked`, `remark`, `twins` | The best answer's mark, and the answers that are equivalent |
//! | `entrants` | The answer that plays in a league or a cup |
//! | `moodle`, `worksheet` | Moodle's formats |

mod archive;
mod entrants;
mod marked;
mod moodle;
mod names;
mod pile;
mod reading;
mod register;
mod remark;
mod roll;
mod student;
mod submission;
mod twins;
mod worksheet;

pub use archive::{Item, is_litter, unpack};
pub use entrants::{Entrants, Pick};
pub use marked::{Marked, Withheld};
pub use moodle::{feedback_zip, is_moodles};
pub use pile::{Each, Pile};
pub use reading::{Decode, LIMITS, Limits};
pub use remark::Remark;
pub use roll::{ClassWarning, Roll, RollError};
pub use student::{Doubt, Student};
pub use submission::MOST_CANDIDATES;
pub use twins::twins;
pub use worksheet::{Fate, Filled, Grade, Line, Upload, Worksheet, WorksheetError};
