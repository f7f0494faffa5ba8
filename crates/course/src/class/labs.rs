//! The lab groups of a class, with those who have sent nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use csv::StringRecord;

use super::names::{folded, words};
use super::rows::under_headings;
use super::student::Student;

/// Everybody in a class, each with their lab group, which may be empty.
#[derive(Default)]
pub struct ClassList(Vec<(String, String)>);

/// The students of one lab group, or those of none.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Lab {
    /// It is empty for those of none.
    pub name: String,
    /// The places in the class of those who have sent something.
    pub students: Vec<usize>,
    /// The names of the others.
    pub absent: Vec<String>,
}

impl ClassList {
    /// Reads a table that has a column of groups, and one or two of names, in English or French.
    pub fn read(text: &str) -> Option<Self> {
        const NAMES: [&str; 10] = [
            "name",
            "full name",
            "first name",
            "last name",
            "surname",
            "student",
            "nom",
            "nom complet",
            "prenom",
            "nom de famille",
        ];
        let columns = |row: StringRecord| {
            let headings = Vec::from_iter(row.iter().map(|heading| folded(heading.trim())));
            let names = (0..headings.len()).filter(|&it| NAMES.contains(&&*headings[it]));
            let group = headings.iter().position(|heading| heading.contains("group"))?;
            Some((Vec::from_iter(names), group)).filter(|it| !it.0.is_empty())
        };
        let ((names, group), rows) = under_headings(text, columns)?;
        let person = |row: StringRecord| {
            let cell = |column: usize| row.get(column).unwrap_or("").trim();
            let name = Vec::from_iter(names.iter().map(|&it| cell(it))).join(" ");
            (name.trim().to_owned(), cell(group).to_owned())
        };
        Some(Self(rows.map(person).filter(|it| !it.0.is_empty()).collect()))
    }
}

/// A name's words in any order, without what tells namesakes apart.
fn key(name: &str) -> BTreeSet<String> {
    words(name.strip_suffix(')').and_then(|it| it.rsplit_once(" (")).map_or(name, |it| it.0))
}

impl Lab {
    /// By name, then those of none. A group comes from the list or, with none, from the folders or
    /// zips that the work came in, if there are several. `absent` are those whom a worksheet
    /// shows to have sent nothing. It knows better than the list, since work may have a group's name.
    pub fn all(class: &[&Student], absent: Option<&[&str]>, list: Option<&ClassList>) -> Vec<Self> {
        let mut listed = HashMap::<_, Vec<&(String, String)>>::new();
        for person in list.iter().flat_map(|list| &list.0) {
            listed.entry(key(&person.0)).or_default().push(person);
        }
        // Namesakes in different groups cannot be told apart.
        let group_of = |name: &str| {
            let people = listed.get(&key(name))?;
            Some(&*people[0].1).filter(|group| people.iter().all(|it| it.1 == *group))
        };
        let sources = BTreeSet::from_iter(class.iter().filter_map(|it| it.source.as_deref()));
        let (mut labs, mut seen) = (BTreeMap::<&str, Self>::new(), HashMap::<_, usize>::new());
        for (place, student) in class.iter().enumerate() {
            let source = student.source.as_deref().filter(|_| list.is_none() && sources.len() > 1);
            labs.entry(group_of(&student.name).or(source).unwrap_or(""))
                .or_default()
                .students
                .push(place);
            *seen.entry(key(&student.name)).or_default() += 1;
        }
        let is_missing = |name: &&str| match seen.get_mut(&key(name)) {
            Some(count @ 1..) => {
                *count -= 1;
                false
            }
            _ => true,
        };
        let unseen = list.iter().flat_map(|list| &list.0).map(|it| &*it.0).filter(is_missing);
        for name in absent.map_or_else(|| unseen.collect(), <[_]>::to_vec) {
            labs.entry(group_of(name).unwrap_or("")).or_default().absent.push(name.to_owned());
        }
        let mut labs = Vec::from_iter(
            labs.into_iter().map(|(name, lab)| Self { name: name.to_owned(), ..lab }),
        );
        // So that `TD2` comes before `TD10`.
        labs.sort_by_key(|lab| {
            let stem = folded(lab.name.trim_end_matches(|sign: char| sign.is_ascii_digit()));
            (lab.name.is_empty(), stem, lab.name.len())
        });
        labs
    }
}
