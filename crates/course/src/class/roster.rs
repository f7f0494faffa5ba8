//! The names and numbers of one of Moodle's files, and what two such lists show of each other.
//!
//! A number holds only within its assignment: in another, it may be somebody else's.

use std::collections::BTreeMap;

use super::names::key;
use super::register::Work;
use super::worksheet::Worksheet;

/// Everybody's name under blind marking, as a [`key`].
const ANONYMOUS: &str = "participant";

/// Who is in a zip or in a worksheet.
#[derive(Default)]
pub(super) struct Roster {
    /// The ids of the people of each name, by its [`key`].
    ids: BTreeMap<String, Vec<Option<String>>>,
    /// The key of each id's name.
    names: BTreeMap<String, String>,
}

impl Roster {
    pub fn of_works(works: &[Work]) -> Self {
        Self::new(works.iter().map(|work| (work.name.clone(), work.id.clone())))
    }

    pub fn of_worksheet(worksheet: &Worksheet) -> Self {
        // A group's number in the zip is not a participant's, and the worksheet does not give it.
        let people = worksheet.people().filter(|it| it.id.is_none() == worksheet.has_groups());
        Self::new(people.map(|person| (person.name, person.id)))
    }

    fn new(people: impl Iterator<Item = (String, Option<String>)>) -> Self {
        let mut roster = Self::default();
        for (name, id) in people {
            roster.ids.entry(key(&name)).or_default().push(id.clone());
            roster.names.extend(id.map(|id| (id, key(&name))));
        }
        roster
    }

    /// One for each person of that name.
    pub fn ids(&self, name: &str) -> &[Option<String>] {
        self.ids.get(&key(name)).map_or(&[], Vec::as_slice)
    }

    /// Whether its names say nothing of who is who. Moodle 4.0 puts a group's name before them.
    pub fn is_anonymous(&self) -> bool {
        self.ids.keys().all(|name| name.ends_with(ANONYMOUS))
    }

    /// Whether both are shown to be of one assignment: somebody who has no namesake has the same
    /// number in both, and no name or number says otherwise.
    pub fn is_numbered_as(&self, other: &Self) -> bool {
        let in_both =
            || self.names.iter().filter_map(|(id, name)| Some((name, other.names.get(id)?)));
        let is_alone = |name: &String| self.ids[name].len() == 1 && other.ids[name].len() == 1;
        let keeps_a_number = |(name, ours): (&String, &Vec<_>)| {
            other.ids.get(name).is_none_or(|theirs| ours.iter().any(|id| theirs.contains(id)))
        };
        !(self.is_anonymous() || other.is_anonymous())
            && in_both().all(|(ours, theirs)| ours == theirs)
            && in_both().any(|(name, _)| is_alone(name))
            && self.ids.iter().all(keeps_a_number)
    }

    /// Whether a quarter of the shorter list's names are in the other. Two lab groups have few in
    /// common, and those are namesakes.
    pub fn is_the_class_of(&self, other: &Self) -> bool {
        let common = self.ids.keys().filter(|name| other.ids.contains_key(*name)).count();
        4 * common >= self.ids.len().min(other.ids.len())
    }
}
