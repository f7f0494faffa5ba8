//! Whose each file is.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

use super::archive::{Item, unpack};
use super::moodle::{Label, letters};

/// The largest zip that is looked into, within a class, for being Moodle's own.
const LARGEST_INNER_CLASS: u64 = 256 << 20;

/// A folder, a zip or a file that the teacher named.
pub struct Pile {
    /// Its own name.
    pub name: String,
    /// The files that it holds, or else itself.
    pub items: Vec<Item>,
    /// Whether it is a folder or a zip.
    pub holds_files: bool,
}

/// Somebody who has handed something in.
#[derive(Clone)]
pub struct Student {
    /// No other student has it: namesakes get their id after it.
    pub name: String,
    /// Moodle's.
    pub id: Option<String>,
    pub(super) plain_name: String,
    pub(super) items: Vec<Item>,
}

/// By Moodle's id, or else by name. Two piles may bring namesakes, so a pile's number is part of
/// the latter.
#[derive(Default)]
struct Roll(BTreeMap<(Option<String>, String, usize), Student>);

/// A name without the extensions that files are handed in with.
fn stem(name: &str) -> &str {
    let is_extension = |it: &str| it.len() <= 4 && it.bytes().all(|it| it.is_ascii_alphanumeric());
    match name.rsplit_once('.') {
        Some((rest, last)) if is_extension(last) => rest
            .rsplit_once('.')
            .filter(|it| it.1.eq_ignore_ascii_case("gal"))
            .map_or(rest, |it| it.0),
        _ => name,
    }
}

fn has_label(item: &Item) -> bool {
    item.path.iter().any(|part| Label::of(part).is_some())
}

/// Takes off the folders that hold everything, unless the last is a lone student's.
fn unwrap(items: &mut Vec<Item>) {
    loop {
        let names = |depth: usize| {
            BTreeSet::from_iter(
                items.iter().filter_map(|it| it.path.get(depth)).filter(|it| !it.is_empty()),
            )
        };
        let has_folder = items.iter().any(|item| item.path.len() > 2);
        if names(0).len() != 1 || names(1).len() < 2 && !has_folder {
            return;
        }
        items.iter_mut().for_each(|item| drop(item.path.remove(0)));
        items.retain(|item| !item.is_litter());
    }
}

impl Roll {
    fn student(&mut self, name: &str, id: Option<&str>, pile: usize) -> &mut Student {
        let (name, id) = (name.trim().to_owned(), id.map(str::to_owned));
        let key =
            if id.is_some() { (id.clone(), String::new(), 0) } else { (None, name.clone(), pile) };
        self.0.entry(key).or_insert(Student {
            plain_name: name.clone(),
            name,
            id,
            items: Vec::new(),
        })
    }

    /// Gives the file back unless Moodle has named it.
    fn add_labelled(&mut self, mut item: Item) -> Option<Item> {
        let path = item.path.clone();
        let labels = path.iter().enumerate();
        let Some((depth, label)) = labels.filter_map(|(at, it)| Some((at, Label::of(it)?))).next()
        else {
            return Some(item);
        };
        item.path.splice(..=depth, Some(label.rest.to_owned()).filter(|rest| !rest.is_empty()));
        self.student(label.name, label.id, 0).items.push(item);
        None
    }

    fn add_class(&mut self, items: Vec<Item>, pile: usize) {
        let opened = |item: Item| {
            let is_zip = item.extension() == "zip" && !has_label(&item);
            let inner = is_zip.then(|| unpack((item.read)(LARGEST_INNER_CLASS).ok()?)).flatten();
            inner.filter(|items| items.iter().any(has_label)).unwrap_or_else(|| vec![item])
        };
        let items = items.into_iter().flat_map(opened).filter(|item| !item.is_litter());
        let known = self.0.len();
        let mut others: Vec<_> = items.filter_map(|item| self.add_labelled(item)).collect();
        // Beside Moodle's names, a folder is only what wraps them.
        others.retain(|item| self.0.len() == known || !item.is_folder());
        unwrap(&mut others);
        for mut item in others {
            let is_file = item.path.len() == 1;
            let name = if is_file { stem(item.name()).to_owned() } else { item.path.remove(0) };
            self.student(&name, None, pile).items.push(item);
        }
    }

    /// Work that is given apart, under the name of one student of Moodle's, replaces theirs.
    fn take_late_work(&mut self) {
        let mut enrolled = BTreeMap::<String, Vec<_>>::new();
        for (key, student) in self.0.iter().filter(|it| it.1.id.is_some()) {
            enrolled.entry(letters(&student.name)).or_default().push(key.clone());
        }
        for late in Vec::from_iter(self.0.keys().filter(|key| key.0.is_none()).cloned()) {
            if let Some([key]) = enrolled.remove(&letters(&late.1)).as_deref()
                && let Some(Student { items, .. }) = self.0.remove(&late)
            {
                self.0.entry(key.clone()).and_modify(|student| student.items = items);
            }
        }
    }
}

/// Everybody, by name. A lone folder or zip is a class. Among several, one is a student unless it
/// has Moodle's names, or several folders.
pub fn students(piles: Vec<Pile>) -> Vec<Student> {
    let (mut roll, is_alone) = (Roll::default(), piles.len() == 1);
    for (number, Pile { name, mut items, holds_files }) in piles.into_iter().enumerate() {
        items.retain(|item| !holds_files || !item.is_litter());
        let folders = items.iter().filter(|item| item.path.len() > 1).map(|item| &item.path[0]);
        let is_class =
            is_alone || items.iter().any(has_label) || BTreeSet::from_iter(folders).len() > 1;
        match Label::of(&name) {
            Some(label) if holds_files => roll.student(label.name, label.id, 0).items.extend(items),
            _ if is_class => roll.add_class(items, number),
            _ => roll.student(stem(&name), None, number).items.extend(items),
        }
    }
    if !is_alone {
        roll.take_late_work();
    }
    let mut students = Vec::from_iter(roll.0.into_values());
    students.sort_by_cached_key(|student| {
        student.name.to_lowercase().nfd().filter(char::is_ascii).collect::<String>()
    });
    let mut counts = BTreeMap::<String, usize>::new();
    students.iter().for_each(|student| *counts.entry(student.name.clone()).or_default() += 1);
    for (number, student) in (1..).zip(&mut students).filter(|it| counts[&it.1.name] > 1) {
        student.name += &format!(" ({})", student.id.clone().unwrap_or(format!("#{number}")));
    }
    students
}
