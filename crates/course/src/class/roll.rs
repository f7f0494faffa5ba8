//! Which of the files that a teacher gives go together.

use std::collections::{BTreeMap, BTreeSet};

use super::archive::{Item, Kind, stem, unpack};
use super::downloads::{Download, Overlap, keep_latest};
use super::moodle::Label;
use super::names::key;
use super::pile::{Company, Each, Pile};
use super::reading::{Decode, LIMITS};
use super::register::{Register, Work};
use super::student::Student;
use super::worksheet::Worksheet;
use crate::exercise::Exercise;

/// Why there is no roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RollError {
    /// A class's zip that cannot be opened.
    NotAZip(String),
    /// There is no submission, beside these exercises and worksheets.
    Nobody(Vec<String>),
    /// A folder or a zip that may be a student or a class, and the names in it.
    StudentOrClass(String, Vec<String>),
    /// A folder in a class that may be a lab group.
    StudentOrLabGroup(String),
    /// A folder or a zip named for one student, and another whose Moodle folder it holds.
    TwoOwners(String, String),
    /// An exercise or a worksheet that was named as a submission.
    TheTeachers(String),
}

/// Something that was passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassWarning {
    /// Exercises and worksheets that lay among the students' files.
    LeftOut(Vec<String>),
    /// A student has several answers, and the one that starts on this line of this file plays.
    #[allow(missing_docs)]
    Choice { student: String, count: usize, path: String, line: usize },
}

/// Everybody who has handed something in.
pub struct Roll {
    /// By name.
    pub students: Vec<Student>,
    /// Names the exercises and worksheets that lay among their files, if any did.
    pub warning: Option<ClassWarning>,
}

struct Sorter {
    decode: Decode,
    /// By Moodle's id and name, or else by name and folder.
    works: BTreeMap<(Option<String>, String, String), Work>,
    left_out: Vec<String>,
    /// The names of the folders and zips round Moodle's names, each with a student who is in it.
    wrapped: BTreeSet<(String, String)>,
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
    fn new(decode: Decode) -> Self {
        let (works, left_out, wrapped) = Default::default();
        Self { decode, works, left_out, wrapped }
    }

    fn add(&mut self, id: Option<&str>, name: &str, folder: Option<&str>) -> &mut Work {
        let (id, name) = (id.map(str::to_owned), name.to_owned());
        let key = (id.clone(), name.clone(), folder.unwrap_or("").to_owned());
        let work = Work { name, id, folder: folder.map(str::to_owned), ..Work::default() };
        self.works.entry(key).or_insert(work)
    }

    /// Takes what Moodle has named, and gives the rest.
    fn take_moodles(&mut self, mut pile: Pile) -> Vec<Pile> {
        if let Some(label) = Label::of(&pile.name).filter(|_| pile.holds_files) {
            self.add(label.id, label.name, None).items.extend(pile.items);
            return Vec::new();
        }
        let items = std::mem::take(&mut pile.items).into_iter().flat_map(opened);
        let mut wrappers = BTreeSet::new();
        for mut item in items.filter(|item| !item.is_litter()) {
            let path = item.path.clone();
            match path.iter().enumerate().find_map(|(depth, it)| Some((depth, Label::of(it)?))) {
                Some((depth, label)) => {
                    wrappers.extend((0..=depth).map(|length| path[..length].to_vec()));
                    let around = path[..depth].iter().chain(pile.holds_files.then_some(&pile.name));
                    self.wrapped.extend(around.map(|name| (name.clone(), label.name.to_owned())));
                    let own_name = Some(label.rest.to_owned()).filter(|rest| !rest.is_empty());
                    item.path.splice(..=depth, own_name);
                    let work = self.add(label.id, label.name, None);
                    work.source = Some(stem(path[..depth].last().unwrap_or(&pile.name)).to_owned());
                    work.items.push(item);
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
        let (own, others) = self.split_off_the_teachers(pile.parts());
        self.left_out.extend(own);
        others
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

    /// The paths of the exercises and worksheets, and the other parts.
    fn split_off_the_teachers(&self, parts: Vec<Pile>) -> (Vec<String>, Vec<Pile>) {
        let (own, others): (Vec<_>, _) = parts.into_iter().partition(|it| self.is_the_teachers(it));
        (own.iter().map(Pile::path).collect(), others)
    }

    fn add_student(&mut self, pile: Pile) {
        let name = pile.owner().to_owned();
        self.add(None, &name, Some(&pile.folder)).items.extend(pile.items);
    }

    /// It is a student, or a lab group of them.
    fn add_part_of_a_class(
        &mut self,
        part: Pile,
        each: Option<Each>,
        register: &Register,
    ) -> Result<(), RollError> {
        if part.is_a_lab_group(register) {
            part.parts().into_iter().for_each(|student| self.add_student(student));
        } else if each.is_none() && !register.knows(part.owner()) && part.may_be_a_lab_group() {
            return Err(RollError::StudentOrLabGroup(part.path()));
        } else {
            self.add_student(part);
        }
        Ok(())
    }

    /// `each` is what the teacher has said, if anything.
    fn add_pile(
        &mut self,
        pile: Pile,
        each: Option<Each>,
        company: Company,
        register: &Register,
    ) -> Result<(), RollError> {
        if !pile.holds_files || each == Some(Each::Student) || pile.is_saved_work() {
            self.add_student(pile);
            return Ok(());
        }
        let whole = pile.clone();
        let (own, parts) = self.split_off_the_teachers(pile.inner_parts(register));
        match each.or_else(|| company.reads(&whole, &parts, register)) {
            Some(Each::Student) => self.add_student(whole),
            Some(Each::Class) => {
                self.left_out.extend(own);
                for part in parts {
                    self.add_part_of_a_class(part, each, register)?;
                }
            }
            None => {
                let names = parts.into_iter().map(|part| part.name).collect();
                return Err(RollError::StudentOrClass(whole.path(), names));
            }
        }
        Ok(())
    }

    fn refuse_the_teachers(&self, piles: &[Pile]) -> Result<(), RollError> {
        let own = piles.iter().find(|pile| self.is_the_teachers(pile));
        own.map_or(Ok(()), |pile| Err(RollError::TheTeachers(pile.path())))
    }

    fn take_works(&mut self) -> Vec<Work> {
        std::mem::take(&mut self.works).into_values().collect()
    }

    /// The roll of the works that Moodle has named, and of the other piles.
    fn finish(
        mut self,
        moodles: Vec<Work>,
        others: Vec<Pile>,
        is_alone: bool,
        each: Option<Each>,
        worksheet: Option<&Worksheet>,
    ) -> Result<Roll, RollError> {
        let company = match (moodles.is_empty(), is_alone) {
            (false, _) => Company::Moodles,
            (_, true) => Company::Nothing,
            (_, false) => Company::Others,
        };
        let register = Register::new(moodles, worksheet);
        let is_anothers = |(around, name): &(String, String)| {
            register.knows(stem(around)) && key(stem(around)) != key(name)
        };
        if let Some((around, name)) =
            std::mem::take(&mut self.wrapped).into_iter().find(is_anothers)
        {
            return Err(RollError::TwoOwners(around, name));
        }
        for pile in others {
            self.add_pile(pile, each, company, &register)?;
        }
        let students = register.with(self.take_works());
        if students.is_empty() {
            return Err(RollError::Nobody(self.left_out));
        }
        let left_out = Some(self.left_out).filter(|names| !names.is_empty());
        Ok(Roll { students, warning: left_out.map(ClassWarning::LeftOut) })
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
        let mut sorter = Sorter::new(decode);
        sorter.refuse_the_teachers(&piles)?;
        let is_alone = piles.len() == 1;
        let others = Vec::from_iter(piles.into_iter().flat_map(|pile| sorter.take_moodles(pile)));
        let moodles = sorter.take_works();
        sorter.finish(moodles, others, is_alone, each, worksheet)
    }

    /// As [`call`](Self::call), but each of Moodle's downloads replaces a student's work in those
    /// before it, and they may be of different assignments.
    pub fn call_latest(
        piles: Vec<Pile>,
        each: Option<Each>,
        worksheet: Option<&Worksheet>,
        decode: Decode,
    ) -> Result<(Self, Vec<Overlap>), RollError> {
        let mut sorter = Sorter::new(decode);
        sorter.refuse_the_teachers(&piles)?;
        let (is_alone, mut downloads, mut others) = (piles.len() == 1, Vec::new(), Vec::new());
        for (name, piles) in Download::group(piles) {
            others.extend(piles.into_iter().flat_map(|pile| sorter.take_moodles(pile)));
            downloads.push(Download { name, works: sorter.take_works() });
        }
        let (moodles, meetings) = keep_latest(downloads, worksheet);
        let mut roll = sorter.finish(moodles, others, is_alone, each, worksheet)?;
        // Of two answers of one date the first plays, which must not be left to a zip's order.
        roll.students.iter_mut().for_each(|it| it.items.sort_by(|a, b| a.path.cmp(&b.path)));
        let overlaps = meetings.tell(&roll.students);
        // Downloads that have students in common are weeks, not lab groups.
        if overlaps.iter().any(|it| !it.replaced.is_empty()) {
            roll.students.iter_mut().for_each(|student| student.source = None);
        }
        Ok((roll, overlaps))
    }

    /// Tells whether a file's or a folder's name is that of a student whom Moodle names, in `piles`
    /// or in the worksheet.
    pub fn recogniser(
        piles: &[Pile],
        worksheet: Option<&Worksheet>,
        decode: Decode,
    ) -> impl Fn(&str) -> bool + use<> {
        let mut sorter = Sorter::new(decode);
        piles.iter().for_each(|pile| drop(sorter.take_moodles(pile.clone())));
        let register = Register::new(sorter.take_works(), worksheet);
        move |name| register.knows(stem(name))
    }
}
