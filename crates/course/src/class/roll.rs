//! Which of the files that a teacher gives go together.

use std::collections::{BTreeMap, BTreeSet};

use super::archive::{Item, Kind, stem, unpack};
use super::moodle::Label;
use super::student::{Register, Work};
use super::{Decode, LIMITS, Student, Worksheet};
use crate::Exercise;

/// The folders of one person's project, which a class would hardly have.
const PROJECT_FOLDERS: [&str; 10] =
    ["bin", "build", "doc", "docs", "lib", "old", "source", "src", "test", "tests"];

/// A folder, a zip or a file that the teacher named.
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

/// Why there is no roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RollError {
    /// That folder or zip may be a student or a class. It holds those names.
    StudentOrClass(String, Vec<String>),
    /// That file was named as a submission, and is an exercise or a worksheet.
    TheTeachers(String),
}

/// Everybody who has handed something in.
pub struct Roll {
    /// By name.
    pub students: Vec<Student>,
    /// The exercises and worksheets that lay among their files.
    pub left_out: Vec<String>,
}

struct Sorter {
    decode: Decode,
    /// By Moodle's id and name, or else by name and folder.
    works: BTreeMap<(Option<String>, String, String), Work>,
    left_out: Vec<String>,
}

impl Pile {
    fn path(&self) -> String {
        if self.folder.is_empty() {
            self.name.clone()
        } else {
            format!("{}/{}", self.folder, self.name)
        }
    }

    /// Whose it is, if it is one student's.
    fn owner(&self) -> &str {
        let is_zip = self.name.to_lowercase().ends_with(".zip");
        if self.holds_files && !is_zip { &self.name } else { stem(&self.name) }
    }

    /// The folders and files at its top.
    fn parts(self) -> Vec<Self> {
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

    /// The same, past the folders that wrap everything. One that wraps a lone file is a student's.
    fn inner_parts(self, register: &Register) -> Vec<Self> {
        let mut parts = self.parts();
        while let [only] = &parts[..]
            && only.holds_files
            && !register.knows(only.owner())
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

fn has_label(item: &Item) -> bool {
    item.path.iter().any(|part| Label::of(part).is_some())
}

/// Its files if it is Moodle's zip, or else itself.
fn opened(item: Item) -> Vec<Item> {
    let is_zip = item.kind() == Kind::Zip && !has_label(&item);
    let inner = is_zip.then(|| unpack((item.read)(LIMITS.zips_mebibytes << 20).ok()?)).flatten();
    match inner.filter(|items| items.iter().any(has_label)) {
        Some(items) => items.into_iter().map(|inner| inner.within(&item)).collect(),
        None => vec![item],
    }
}

impl Sorter {
    fn add(&mut self, id: Option<&str>, name: &str, folder: Option<&str>) -> &mut Vec<Item> {
        let (id, name) = (id.map(str::to_owned), name.to_owned());
        let key = (id.clone(), name.clone(), folder.unwrap_or("").to_owned());
        let work = Work { name, id, folder: folder.map(str::to_owned), items: Vec::new() };
        &mut self.works.entry(key).or_insert(work).items
    }

    /// Takes what Moodle has named, and gives the rest.
    fn take_moodles(&mut self, mut pile: Pile) -> Vec<Pile> {
        if let Some(label) = Label::of(&pile.name).filter(|_| pile.holds_files) {
            self.add(label.id, label.name, None).extend(pile.items);
            return Vec::new();
        }
        let items = std::mem::take(&mut pile.items).into_iter().flat_map(opened);
        let mut wrappers = BTreeSet::new();
        for mut item in items.filter(|item| !item.is_litter()) {
            let path = item.path.clone();
            match path.iter().enumerate().find_map(|(depth, it)| Some((depth, Label::of(it)?))) {
                Some((depth, label)) => {
                    wrappers.extend((0..=depth).map(|length| path[..length].to_vec()));
                    let own_name = Some(label.rest.to_owned()).filter(|rest| !rest.is_empty());
                    item.path.splice(..=depth, own_name);
                    self.add(label.id, label.name, None).push(item);
                }
                None => pile.items.push(item),
            }
        }
        if wrappers.is_empty() {
            return vec![pile];
        }
        // What lies beside Moodle's names is read as if it had been named apart.
        for item in &mut pile.items {
            let depth = (1..item.path.len()).take_while(|&it| wrappers.contains(&item.path[..it]));
            item.path.drain(..depth.count());
        }
        self.without_the_teachers(pile.parts())
    }

    fn is_the_teachers(&self, pile: &Pile) -> bool {
        let ([item], false) = (&pile.items[..], pile.holds_files) else { return false };
        let extension = item.extension();
        let may_be = ["toml", "csv"].contains(&&*extension) || item.kind() == Kind::Text;
        let bytes = may_be.then(|| (item.read)(LIMITS.text_mebibytes << 20).ok()).flatten();
        bytes.and_then(|bytes| (self.decode)(&bytes)).is_some_and(|text| match &*extension {
            "csv" => Worksheet::could_be(&text),
            "toml" => Exercise::could_be(&text),
            _ => Exercise::could_be(&text) && Exercise::read(&text).is_ok(),
        })
    }

    fn without_the_teachers(&mut self, parts: Vec<Pile>) -> Vec<Pile> {
        let (own, others): (Vec<_>, _) = parts.into_iter().partition(|it| self.is_the_teachers(it));
        self.left_out.extend(own.iter().map(Pile::path));
        others
    }

    fn add_student(&mut self, pile: Pile) {
        let name = pile.owner().to_owned();
        self.add(None, &name, Some(&pile.folder)).extend(pile.items);
    }

    /// `each` is what the teacher has said, if anything.
    fn add_pile(
        &mut self,
        pile: Pile,
        each: Option<Each>,
        company: Company,
        register: &Register,
    ) -> Result<(), RollError> {
        if !pile.holds_files || each == Some(Each::Student) {
            self.add_student(pile);
            return Ok(());
        }
        let whole = Pile {
            folder: pile.folder.clone(),
            name: pile.name.clone(),
            items: pile.items.clone(),
            ..pile
        };
        let parts = self.without_the_teachers(pile.inner_parts(register));
        match each.or_else(|| company.reads(&whole, &parts, register)) {
            Some(Each::Student) => self.add_student(whole),
            Some(Each::Class) => parts.into_iter().for_each(|part| self.add_student(part)),
            None => {
                let names = parts.into_iter().map(|part| part.name).collect();
                return Err(RollError::StudentOrClass(whole.path(), names));
            }
        }
        Ok(())
    }
}

/// What else was given beside a folder or a zip.
#[derive(Clone, Copy, PartialEq)]
enum Company {
    Nothing,
    Others,
    Moodles,
}

impl Company {
    /// What a pile with those parts is, if only one reading fits.
    fn reads(self, pile: &Pile, parts: &[Pile], register: &Register) -> Option<Each> {
        let names = BTreeSet::from_iter(parts.iter().map(Pile::owner));
        let known = names.iter().filter(|name| register.knows(name)).count();
        let is_of_a_project =
            |part: &Pile| part.holds_files && PROJECT_FOLDERS.contains(&&*part.name.to_lowercase());
        match (register.knows(pile.owner()), self) {
            (true, _) => {
                let is_own =
                    |name: &&str| super::names::key(name) == super::names::key(pile.owner());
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

impl Roll {
    /// Moodle's names say whose a file is, and so does a lone file's own. Any other folder or zip is
    /// a student or a class, as `each` says or else as its names show.
    pub fn call(
        piles: Vec<Pile>,
        each: Option<Each>,
        worksheet: Option<&Worksheet>,
        decode: Decode,
    ) -> Result<Self, RollError> {
        let mut sorter = Sorter { decode, works: BTreeMap::new(), left_out: Vec::new() };
        if let Some(pile) = piles.iter().find(|pile| sorter.is_the_teachers(pile)) {
            return Err(RollError::TheTeachers(pile.path()));
        }
        let is_alone = piles.len() == 1;
        let others = Vec::from_iter(piles.into_iter().flat_map(|pile| sorter.take_moodles(pile)));
        let company = match (sorter.works.is_empty(), is_alone) {
            (false, _) => Company::Moodles,
            (_, true) => Company::Nothing,
            (_, false) => Company::Others,
        };
        let register = Register::new(std::mem::take(&mut sorter.works).into_values(), worksheet);
        for pile in others {
            sorter.add_pile(pile, each, company, &register)?;
        }
        let students = register.with(sorter.works.into_values().collect());
        Ok(Self { students, left_out: sorter.left_out })
    }
}
