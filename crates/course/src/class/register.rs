//! Whose each work is, and which rows of the worksheet are theirs.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::archive::{Item, stem};
use super::names::{folded, key, share_a_word};
use super::remark::Remark;
use super::student::{Doubt, Earlier, Student};
use super::worksheet::Worksheet;

/// Files that go together.
#[derive(Default)]
pub(super) struct Work {
    pub name: String,
    pub id: Option<String>,
    /// Where it was found, unless Moodle has named it and its id holds.
    pub folder: Option<String>,
    pub items: Vec<Item>,
    pub doubt: Option<Doubt>,
    pub earlier: Earlier,
    /// The folder or the zip round it.
    pub source: Option<String>,
}

/// Everybody whom Moodle knows, by its zip or by its worksheet.
pub(super) struct Register {
    /// The people in the zip come first.
    people: Vec<Student>,
    in_zip: usize,
    by_name: HashMap<String, BTreeSet<usize>>,
    by_id: HashMap<String, Vec<usize>>,
}

/// For each key that several have, their places.
fn clashes<K: Ord>(keys: impl Iterator<Item = (K, usize)>) -> impl Iterator<Item = Vec<usize>> {
    let mut places = BTreeMap::<K, Vec<usize>>::new();
    keys.for_each(|(key, place)| places.entry(key).or_default().push(place));
    places.into_values().filter(|places| places.len() > 1)
}

impl Register {
    pub fn new(works: Vec<Work>, worksheet: Option<&Worksheet>) -> Self {
        let person = |Work { name, id, folder, items, doubt, earlier, source }| {
            let is_reachable = id.is_some();
            let mut student = Student {
                is_reachable,
                name,
                id,
                folder,
                items,
                doubt,
                earlier,
                source,
                ..Student::default()
            };
            if let Some(worksheet) = worksheet {
                worksheet.seat(&mut student);
            }
            student
        };
        let mut people = Vec::from_iter(works.into_iter().map(person));
        let ids = people.iter().zip(0..).filter_map(|(it, place)| Some((it.id.clone()?, place)));
        for same in Vec::from_iter(clashes(ids)) {
            for (&place, &other) in same.iter().zip(same.iter().cycle().skip(1)) {
                people[place].doubt = Some(Doubt::OtherName(people[other].name.clone()));
            }
        }
        if worksheet.is_some_and(Worksheet::has_groups) {
            doubt_cut_names(&mut people);
        }
        let in_zip = people.len();
        let mut names = Vec::from_iter(people.iter().map(|it| key(&it.name)).zip(0..));
        if let Some(worksheet) = worksheet {
            let seated = people.iter().zip(0..).map(|(it, place)| (it.rows.clone(), place));
            let seated = BTreeMap::from_iter(seated);
            for person in worksheet.people() {
                let is_in_zip = seated.get(&person.rows).copied();
                names.push((key(&person.name), is_in_zip.unwrap_or(people.len())));
                people.extend(is_in_zip.is_none().then_some(person));
            }
        }
        let (mut by_name, mut by_id) =
            (HashMap::<_, BTreeSet<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (name, place) in names.into_iter().filter(|(name, _)| !name.is_empty()) {
            by_name.entry(name).or_default().insert(place);
        }
        for (id, place) in people.iter().zip(0..).filter_map(|(it, at)| Some((it.id.clone()?, at)))
        {
            by_id.entry(id).or_default().push(place);
        }
        Self { people, in_zip, by_name, by_id }
    }

    /// The people whom a file's name may stand for. It may end with `_` and an id.
    fn named(&self, name: &str) -> Vec<usize> {
        let numbered = name.rsplit_once('_').and_then(|(name, id)| {
            let places = self.by_id.get(id)?.iter().copied();
            Some(Vec::from_iter(places.filter(|&it| share_a_word(name, &self.people[it].name))))
        });
        let plain = self.by_name.get(&key(name)).map(|places| places.iter().copied().collect());
        plain.or(numbered).unwrap_or_default()
    }

    pub fn knows(&self, name: &str) -> bool {
        !self.named(name).is_empty()
    }

    /// The students, by name. A work that is given apart, for one of them, replaces what Moodle has.
    pub fn with(mut self, works: Vec<Work>) -> Vec<Student> {
        let owners = Vec::from_iter(works.iter().map(|work| self.named(&work.name)));
        let sole = owners.iter().zip(0..).filter(|it| it.0.len() == 1).map(|(it, at)| (it[0], at));
        let twice = BTreeSet::from_iter(clashes(sole).flatten());
        let mut others = Vec::new();
        for (place, (Work { name, folder, items, .. }, owners)) in
            works.into_iter().zip(owners).enumerate()
        {
            // Beside Moodle's zip, a folder holds late work rather than a lab group.
            let source = folder.as_deref().filter(|it| self.in_zip == 0 && !it.is_empty());
            let source = source.and_then(|it| it.rsplit('/').next()).map(|it| stem(it).to_owned());
            let mut student = Student { name, folder, items, source, ..Student::default() };
            let late = (self.in_zip > 0).then_some(Remark::GivenApart);
            student.doubt = match owners[..] {
                [] => None,
                [_] if twice.contains(&place) => Some(Doubt::Twice),
                [owner] if owner < self.in_zip => {
                    let person = &mut self.people[owner];
                    person.earlier.works.push(std::mem::replace(&mut person.items, student.items));
                    person.remarks = vec![Remark::Replaces];
                    continue;
                }
                [owner] => {
                    let Student { name, id, is_reachable, rows, .. } = self.people[owner].clone();
                    student = Student { name, id, is_reachable, rows, ..student };
                    None
                }
                _ => {
                    let ids = owners.iter().filter_map(|&it| self.people[it].id.clone());
                    Some(Doubt::Namesakes(ids.collect()))
                }
            };
            student.remarks.extend(late);
            others.push(student);
        }
        self.people.truncate(self.in_zip);
        self.people.extend(others);
        doubt_shared_rows(&mut self.people);
        tell_apart(&mut self.people);
        self.people
    }
}

/// The worksheet cuts a group's name at a `<`. So a group that has no row may be hiding among the
/// rows of one whose name starts its own.
fn doubt_cut_names(groups: &mut [Student]) {
    let strangers = groups.iter().filter(|it| !it.has_a_row()).map(|it| &it.name);
    let starts =
        strangers.flat_map(|name| name.char_indices().take(255).map(|it| name[..it.0].to_owned()));
    let starts = BTreeSet::from_iter(starts);
    for group in groups.iter_mut().filter(|it| it.has_a_row() && starts.contains(&it.name)) {
        group.doubt = Some(Doubt::SeveralGroups);
    }
}

/// A row has one owner. What Moodle has named goes before what was given apart.
fn doubt_shared_rows(students: &mut [Student]) {
    let rows =
        students.iter().zip(0..).flat_map(|(it, at)| it.rows.iter().map(move |&row| (row, at)));
    for rivals in Vec::from_iter(clashes(rows)) {
        let moodles = rivals.iter().filter(|&&it| students[it].folder.is_none()).count();
        for rival in rivals {
            let student = &mut students[rival];
            match student.folder {
                Some(_) => _ = student.doubt.get_or_insert(Doubt::Twice),
                None if moodles > 1 => _ = student.doubt.get_or_insert(Doubt::SeveralGroups),
                None => {}
            }
        }
    }
}

fn tell_apart(students: &mut [Student]) {
    students.iter_mut().for_each(|student| student.name = student.name.trim().to_owned());
    students.sort_by_cached_key(|student| folded(&student.name));
    let own_mark = |it: &Student| it.id.clone().or(it.folder.clone().filter(|it| !it.is_empty()));
    for is_last_resort in [false, true] {
        let names = students.iter().map(|student| student.name.clone()).zip(0..);
        for place in Vec::from_iter(clashes(names).flatten()) {
            let mark = if is_last_resort {
                Some(format!("#{}", place + 1))
            } else {
                own_mark(&students[place])
            };
            students[place].name.extend(mark.map(|mark| format!(" ({mark})")));
        }
    }
}
