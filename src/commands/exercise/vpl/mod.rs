//! Moodle's VPL, which runs a grader at each submission.

mod evaluation;
mod kit;

pub use evaluation::evaluate;
pub use kit::Kit;
