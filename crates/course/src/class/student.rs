//! A person or a group, and what they have handed in.

use super::archive::Item;
use super::remark::Remark;

/// Why it is not known whose a work is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Moodle has several people of its name, with those ids.
    Namesakes(Vec<String>),
    /// Its id goes by that other name too.
    OtherName(String),
    /// Several groups go by its name.
    SeveralGroups,
    /// Another work is for the same person.
    Twice,
    /// An earlier download has a work that may be theirs, or a namesake's.
    Elsewhere,
}

/// What a student had handed in before. In a course, its answers count if they earn more.
#[derive(Clone, Default)]
pub(super) struct Earlier {
    /// The files of each work, the oldest first.
    pub works: Vec<Vec<Item>>,
    /// Whether another work may be theirs too.
    pub may_be_more: bool,
}

/// A person or a group that has handed something in.
#[derive(Clone, Default)]
pub struct Student {
    /// No other student has it: namesakes get their id or their folder after it.
    pub name: String,
    /// Moodle's.
    pub id: Option<String>,
    /// Whether a page with that id in Moodle's zip can reach nobody else.
    pub is_reachable: bool,
    pub(super) doubt: Option<Doubt>,
    /// What there is to say of when it was handed in.
    pub remarks: Vec<Remark>,
    /// Their places in the worksheet.
    pub(super) rows: Vec<usize>,
    pub(super) items: Vec<Item>,
    pub(super) earlier: Earlier,
    /// The folder or the zip that their work came in, which may be a lab group's.
    pub(super) source: Option<String>,
    /// Where their work was found, unless Moodle has named it.
    pub(super) folder: Option<String>,
}

impl Student {
    /// Whether the worksheet has a row for them.
    pub fn has_a_row(&self) -> bool {
        !self.rows.is_empty()
    }
}
