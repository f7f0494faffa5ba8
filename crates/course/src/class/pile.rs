//! A folder, a zip or a file that the teacher gives, and whether it is a student or a class.

use std::collections::{BTreeMap, BTreeSet};

use super::archive::{Item, stem, unpack};
use super::names::key;
use super::register::Register;
use super::work::SavedWork;

/// The folders of one person's project, which a class would hardly have.
const PROJECT_FOLDERS: [&str; 10] =
    ["bin", "build", "doc", "docs", "lib", "old", "source", "src", "test", "tests"];

/// What lab groups are called, before their number.
const LAB_FOLDERS: [&str; 5] = ["group", "groupe", "lab", "td", "tp"];

/// A folder, a zip or a file that the teacher named.
#[derive(Clone)]
pub struct Pile {
    /// The folder that it is in, which tells namesakes apart.
    pub folder: String,
    /// Its own name.
    pub name: String,
    /// The files that it holds, or else itself.
    pub items: Vec<Item>,
    /// Whether it is a folder or a zip.
    pub holds_files: bool,
}

/// What the teacher says of the folders and zips that Moodle has not named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Each {
    /// Each is one student's.
    Student,
    /// Each holds a folder or a file for each of its students.
    Class,
}

impl Pile {
    /// A zip of that name, unless it is not a sound one.
    pub fn zip(name: &str, bytes: Vec<u8>) -> Option<Self> {
        let (folder, name) = (String::new(), name.to_owned());
        Some(Self { folder, name, items: unpack(bytes)?, holds_files: true })
    }

    pub(super) fn path(&self) -> String {
        if self.folder.is_empty() {
            self.name.clone()
        } else {
            format!("{}/{}", self.folder, self.name)
        }
    }

    /// Whose it is, if it is one student's.
    pub(super) fn owner(&self) -> &str {
        let is_zip = self.name.to_lowercase().ends_with(".zip");
        if self.holds_files && !is_zip { &self.name } else { stem(&self.name) }
    }

    /// Whether it is the zip that the window saves, be it unpacked, or packed again round its folder.
    pub(super) fn is_saved_work(&self) -> bool {
        let Some(summary) = self.items.iter().find(|item| item.is_a_summary()) else {
            return false;
        };
        let root = &summary.path[..summary.path.len() - 1];
        let is_its = |item: &Item| item.is_litter() || item.path.starts_with(root);
        root.is_empty() || root[0].starts_with(SavedWork::NAME) && self.items.iter().all(is_its)
    }

    /// Whether it is named for nobody in Moodle, and holds a folder or a file that is.
    pub(super) fn is_a_lab_group(&self, register: &Register) -> bool {
        let is_known = |item: &Item| register.knows(stem(&item.path[0]));
        self.holds_files && !register.knows(self.owner()) && self.items.iter().any(is_known)
    }

    /// Whether it is called as one, such as `td2`, and holds several names.
    pub(super) fn may_be_a_lab_group(&self) -> bool {
        let name = key(self.owner());
        let is_numbered = |word: &&str| {
            name.strip_prefix(word)
                .is_some_and(|it| it.starts_with(char::is_numeric) || it.len() == 1)
        };
        let names = self.items.iter().map(|item| stem(&item.path[0])).filter(|it| !it.is_empty());
        LAB_FOLDERS.iter().any(is_numbered)
            && !self.is_saved_work()
            && BTreeSet::from_iter(names).len() > 1
    }

    /// The folders and files at its top.
    pub(super) fn parts(self) -> Vec<Self> {
        let (folder, mut parts) = (self.path(), BTreeMap::<_, Vec<Item>>::new());
        for mut item in self.items.into_iter().filter(|item| item.path != [""]) {
            let holds_files = item.path.len() > 1;
            let name = if holds_files { item.path.remove(0) } else { item.name().to_owned() };
            parts.entry((name, holds_files)).or_default().push(item);
        }
        let pile = |((name, holds_files), items)| Self {
            folder: folder.clone(),
            name,
            items,
            holds_files,
        };
        parts.into_iter().map(pile).collect()
    }

    /// Its parts, past the folders that wrap everything. One that wraps a lone file is a student's.
    pub(super) fn inner_parts(self, register: &Register) -> Vec<Self> {
        let mut parts = self.parts();
        while let [only] = &parts[..]
            && only.holds_files
            && !register.knows(only.owner())
            && !only.is_saved_work()
        {
            let mut files = only.items.iter().filter(|item| item.path != [""]);
            let is_a_wrapper =
                |item: &Item| item.path.len() > 1 || register.knows(stem(item.name()));
            let names = BTreeSet::from_iter(files.clone().map(|item| stem(item.name())));
            if names.len() < 2 && !files.any(is_a_wrapper) {
                break;
            }
            parts = parts.remove(0).parts();
        }
        parts
    }
}

/// What else was given beside a folder or a zip.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Company {
    Nothing,
    Others,
    Moodles,
}

impl Company {
    /// What a pile with those parts is, if only one reading fits.
    pub fn reads(self, pile: &Pile, parts: &[Pile], register: &Register) -> Option<Each> {
        let names = BTreeSet::from_iter(parts.iter().map(Pile::owner));
        let known = names.iter().filter(|name| register.knows(name)).count();
        let is_of_a_project =
            |part: &Pile| part.holds_files && PROJECT_FOLDERS.contains(&&*part.name.to_lowercase());
        match (register.knows(pile.owner()), self) {
            (true, _) => {
                let is_own = |name: &&str| key(name) == key(pile.owner());
                names
                    .iter()
                    .all(|name| is_own(name) || !register.knows(name))
                    .then_some(Each::Student)
            }
            _ if known > 0 && known == names.len() => Some(Each::Class),
            (_, Self::Nothing) => (!parts.iter().any(is_of_a_project)).then_some(Each::Class),
            (_, Self::Others) => (names.len() < 2).then_some(Each::Student),
            (_, Self::Moodles) => names.is_empty().then_some(Each::Class),
        }
    }
}
