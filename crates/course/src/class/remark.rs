//! What is said beside a mark.

use crate::answer::Unusable;
use crate::marking::Void;

/// Something that a mark does not say.
#[derive(Clone, Debug)]
pub enum Remark {
    /// Moodle has it as a draft.
    Draft,
    /// Moodle had it after the due date.
    Late,
    /// It was given apart from Moodle's zip, which has nothing of theirs.
    GivenApart,
    /// It was given apart, and takes the place of what Moodle's zip has.
    Replaces,
    /// Of so many different answers, the best is in that file, from that line.
    Best(usize, String, Option<usize>),
    /// Of so many different answers, only those named for the exercise were marked.
    Shortlisted(usize),
    /// Files that hold GAL, but no automaton of the exercise's name.
    Misnamed(Vec<String>),
    /// Files that are named for the exercise, and were not marked since another carries its id.
    Untagged(Vec<String>),
    /// Why tests that are passed earn nothing.
    Void(Void),
    /// Files of kinds that are not read.
    Unread(Vec<String>),
    /// A file that could not be read.
    Obstacle(Unusable),
    /// What was read earns that share, which is withheld.
    WouldEarn(f64),
}
