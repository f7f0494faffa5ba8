//! A class: from the folders and zips that a teacher gets to one mark for each student, and back
//! to Moodle. Where the rules do not settle whose a file is, or what it earns, there is no mark.
//!
//! | File | Its job |
//! |---|---|
//! | `archive` | Files that are read only if they are wanted |
//! | `pile`, `roll` | Which files go together |
//! | `student`, `register`, `names` | Whose they are, and which rows of the worksheet |
//! | `reading`, `submission` | The texts in them, and the answers in those |
//! | `work` | The zip in which the window saves a student's work |
//! | `claim` | Which exercise a file is for |
//! | `marked`, `remark`, `transcript` | The best answer's mark, and a course's |
//! | `twins`, `conduct`, `likeness` | The answers that are equivalent, or play alike |
//! | `labs` | Lab groups, and who has sent nothing |
//! | `entrants` | The answer that plays in a league or a cup |
//! | `downloads`, `roster` | Whose work a later zip replaces, there and in a course |
//! | `placed` | The mark that a rank earns |
//! | `moodle`, `worksheet` | Moodle's formats |

mod archive;
mod claim;
mod conduct;
mod downloads;
mod entrants;
mod labs;
mod likeness;
mod marked;
mod moodle;
mod names;
mod pile;
mod placed;
mod reading;
mod register;
mod remark;
mod roll;
mod roster;
mod rows;
mod student;
mod submission;
mod transcript;
mod twins;
mod work;
mod worksheet;

pub use archive::{Item, is_litter, unpack};
pub use downloads::Overlap;
pub use entrants::{Entrants, Pick};
pub use labs::{ClassList, Lab};
pub use likeness::{Groups, Likeness};
pub use marked::{Marked, Withheld};
pub use moodle::{feedback_zip, is_moodles};
pub use pile::{Each, Pile};
pub use placed::{Contender, Place, Placed, Unmarked};
pub use reading::{Decode, LIMITS, Limits};
pub use remark::Remark;
pub use roll::{ClassWarning, Roll, RollError};
pub use student::{Doubt, Student};
pub use submission::MOST_CANDIDATES;
pub use transcript::Transcript;
pub use twins::twins;
pub use work::{Folder, SavedWork, WorkError};
pub use worksheet::{Fate, Filled, Grade, Line, Upload, Worksheet, WorksheetError};
