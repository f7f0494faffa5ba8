//! Which rows a name and a number in Moodle's zip stand for.

use std::collections::BTreeSet;

use super::{FULL_NAME, GROUP, STATUS, Worksheet};
use crate::class::names::{cleaned, key, share_a_word};
use crate::class::remark::Remark;
use crate::class::student::{Doubt, Student};

/// Everybody's name under blind marking, in both languages.
const ANONYMOUS: &str = "Participant";

impl Worksheet {
    /// Gives its rows to a work of Moodle's zip, with what they say of it.
    pub(in crate::class) fn seat(&self, student: &mut Student) {
        let row = student.id.as_ref().and_then(|id| self.by_id.get(id)).copied();
        match (self.by_zip_name.get(&student.name).map(Vec::as_slice), row) {
            (Some([group]), _) => {
                student.rows.clone_from(&self.groups[group]);
                // Moodle 4.1 reads a group's number in the feedback zip as a participant's.
                student.is_reachable &= row.is_none_or(|row| student.rows.contains(&row));
                // Members share their group's status, so two statuses are two groups.
                let absent = student.rows.iter().filter(|&&row| self.is_absent(row)).count();
                if (1..student.rows.len()).contains(&absent) {
                    student.doubt = Some(Doubt::SeveralGroups);
                }
            }
            (Some(_), _) => student.doubt = Some(Doubt::SeveralGroups),
            (None, Some(row)) if self.is_named(row, &student.name) => student.rows = vec![row],
            (None, Some(_)) if self.has_groups() => student.is_reachable = false,
            (None, Some(row)) => student.doubt = Some(Doubt::OtherName(self.name(row).to_owned())),
            (None, None) => {}
        }
        let status = student.rows.first().and_then(|&row| self.cell(row, STATUS)).unwrap_or("");
        for phrase in status.split(" - ") {
            if phrase.starts_with("Draft") || phrase.starts_with("Brouillon") {
                student.remarks.push(Remark::Draft);
            } else if phrase.ends_with(" late") || phrase.starts_with("En retard") {
                student.remarks.push(Remark::Late);
            }
        }
    }

    /// Whether that name in the zip may be the row's. Where there are groups, a number may be one of
    /// theirs, so the name must show that it is a person's: Moodle 4.0 has `Group-Full name`.
    fn is_named(&self, row: usize, name: &str) -> bool {
        let own = self.name(row);
        if !self.has_groups() {
            return [name, own].contains(&ANONYMOUS) || share_a_word(name, own);
        }
        let groups = cleaned(self.cell(row, GROUP).unwrap_or(""));
        let mut members = groups.iter().filter_map(|it| name.strip_prefix(it)?.strip_prefix('-'));
        key(name) == key(own) || members.any(|it| it == ANONYMOUS || share_a_word(it, own))
    }

    /// Whether students hand their work in as groups.
    pub(in crate::class) fn has_groups(&self) -> bool {
        !self.groups.is_empty()
    }

    pub(super) fn name(&self, row: usize) -> &str {
        self.cell(row, FULL_NAME).unwrap_or(ANONYMOUS).trim()
    }

    fn is_absent(&self, row: usize) -> bool {
        let status = self.cell(row, STATUS).unwrap_or("");
        status.starts_with("No submission") || status.starts_with("Pas de travail")
    }

    /// The names of the participants whom none of the work is for.
    pub fn absent(&self, class: &[&Student]) -> Vec<&str> {
        let seated = BTreeSet::from_iter(class.iter().flat_map(|student| &student.rows));
        (0..self.rows.len()).filter(|row| !seated.contains(row)).map(|row| self.name(row)).collect()
    }

    /// Each participant and each group, with no work.
    pub(in crate::class) fn people(&self) -> impl Iterator<Item = Student> {
        let person = |name: &str, id: Option<&str>, rows| {
            let (name, id) = (name.to_owned(), id.map(str::to_owned));
            // Moodle 5 reads a participant's number in the feedback zip as a group's.
            Student { name, id, rows, is_reachable: !self.has_groups(), ..Student::default() }
        };
        let groups = self.groups.iter().map(move |(name, rows)| person(name, None, rows.clone()));
        groups.chain(
            (0..self.rows.len())
                .map(move |row| person(self.name(row), Some(self.id(row)), vec![row])),
        )
    }
}
