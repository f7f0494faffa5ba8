//! Several of Moodle's downloads in one league or course: a student's later work replaces the earlier.

use std::collections::{BTreeMap, BTreeSet};

use super::moodle::is_moodles;
use super::names::key;
use super::pile::Pile;
use super::register::Work;
use super::remark::Remark;
use super::roster::Roster;
use super::student::{Doubt, Student};
use super::worksheet::Worksheet;

/// What Moodle has named in one zip or folder.
pub(super) struct Download {
    pub name: String,
    pub works: Vec<Work>,
}

impl Download {
    /// The piles of each download, with its name. Students' folders that are given one after the
    /// other, from one place, are one download.
    pub fn group(piles: Vec<Pile>) -> Vec<(String, Vec<Pile>)> {
        let is_a_students = |pile: &Pile| is_moodles(&pile.name);
        let go_together =
            |a: &Pile, b: &Pile| is_a_students(a) && is_a_students(b) && a.folder == b.folder;
        let name = |pile: &Pile| match is_a_students(pile) && !pile.folder.is_empty() {
            true => pile.folder.clone(),
            false => pile.path(),
        };
        piles.chunk_by(go_together).map(|piles| (name(&piles[0]), piles.to_vec())).collect()
    }
}

/// What a download does to an earlier one. Students go by their names on the roll.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlap {
    /// The earlier download's name.
    pub earlier: String,
    /// The later one's.
    pub later: String,
    /// Those whose later work takes the place of the earlier.
    pub replaced: Vec<String>,
    /// Those whose late work, given apart, takes the place of both.
    pub late: Vec<String>,
    /// The earlier works that stay, though the later download may have one of the same person's.
    pub unsure: Vec<String>,
}

/// What becomes of a work, given a later download.
#[derive(Clone, Copy, PartialEq)]
enum Sequel {
    Unsure,
    /// By the work at that place, or by a namesake's there.
    Replaced(usize),
}

/// A work's sequel, if it has one, with the download that it comes from.
type Fate = Option<(Sequel, usize)>;

fn is_replaced(fate: &Fate) -> bool {
    matches!(fate, Some((Sequel::Replaced(_), _)))
}

/// Everybody whom the downloads and the worksheet name.
struct Census {
    rosters: Vec<Roster>,
    worksheet: Roster,
    /// For each download, whether its numbers are the worksheet's.
    fits: Vec<bool>,
}

impl Census {
    fn new(downloads: &[Download], worksheet: Option<&Worksheet>) -> Self {
        let rosters = Vec::from_iter(downloads.iter().map(|it| Roster::of_works(&it.works)));
        let worksheet = worksheet.map(Roster::of_worksheet).unwrap_or_default();
        let fits = rosters.iter().map(|roster| roster.is_numbered_as(&worksheet)).collect();
        Self { rosters, worksheet, fits }
    }

    /// The most people of that name in any one list.
    fn namesakes(&self, name: &str) -> usize {
        self.rosters.iter().chain([&self.worksheet]).map(|it| it.ids(name).len()).fold(0, Ord::max)
    }

    /// What becomes of each work of a download, given all the later ones.
    fn fates(&self, downloads: &[Download], earlier: usize) -> Vec<Fate> {
        let mut fates = vec![None; downloads[earlier].works.len()];
        for later in earlier + 1..downloads.len() {
            for (fate, sequel) in fates.iter_mut().zip(self.sequels(downloads, earlier, later)) {
                match sequel {
                    Some(Sequel::Unsure) if is_replaced(fate) => {}
                    Some(sequel) => *fate = Some((sequel, later)),
                    None => {}
                }
            }
        }
        fates
    }

    /// Likewise, given one.
    fn sequels(&self, downloads: &[Download], earlier: usize, later: usize) -> Vec<Option<Sequel>> {
        let (old, new) = (&self.rosters[earlier], &self.rosters[later]);
        let by_number = self.fits[earlier] && self.fits[later] || old.is_numbered_as(new);
        let (is_blind, is_one_class) =
            (old.is_anonymous() || new.is_anonymous(), old.is_the_class_of(new));
        let (olds, news) = (&downloads[earlier].works, &downloads[later].works);
        let keys = Vec::from_iter(news.iter().map(|it| key(&it.name)));
        let sequel = |(place, work): (usize, &Work)| {
            if by_number {
                return news.iter().position(|it| it.id == work.id).map(Sequel::Replaced);
            }
            if is_blind {
                return Some(Sequel::Unsure);
            }
            let name = key(&work.name);
            let heirs = Vec::from_iter((0..news.len()).filter(|&it| keys[it] == name));
            // If everybody of that name has later work, it does not matter who is who.
            let are_all_there = heirs.len() == self.namesakes(&work.name)
                && (is_one_class || !self.worksheet.ids(&work.name).is_empty());
            let turn = || olds[..place].iter().filter(|it| key(&it.name) == name).count();
            match (heirs.is_empty(), are_all_there) {
                (true, _) => None,
                (_, true) => Some(Sequel::Replaced(heirs[turn()])),
                (_, false) => Some(Sequel::Unsure),
            }
        };
        olds.iter().enumerate().map(sequel).collect()
    }

    /// Gives each work's files to the one that replaces it, if that is surely the same person's.
    fn bequeath(&self, downloads: &mut [Download], fates: &[Vec<Fate>]) {
        for (earlier, fates) in fates.iter().enumerate() {
            let (before, after) = downloads.split_at_mut(earlier + 1);
            for (work, fate) in before[earlier].works.iter().zip(fates) {
                let Some((sequel, later)) = *fate else { continue };
                let (heirs, name) = (&mut after[later - earlier - 1].works, key(&work.name));
                let is_blind =
                    self.rosters[earlier].is_anonymous() || self.rosters[later].is_anonymous();
                match sequel {
                    Sequel::Replaced(heir)
                        if heirs[heir].id == work.id || self.namesakes(&work.name) == 1 =>
                    {
                        heirs[heir].earlier.works.push(work.items.clone());
                    }
                    _ => {
                        let namesakes =
                            heirs.iter_mut().filter(|it| is_blind || key(&it.name) == name);
                        namesakes.for_each(|heir| heir.earlier.may_be_more = true);
                    }
                }
            }
        }
    }

    /// Gives a work of another assignment the worksheet's number for its name, or else none.
    fn renumber(&self, work: &mut Work, download: &str) {
        let is_known = self.fits.contains(&true) && self.namesakes(&work.name) == 1;
        match self.worksheet.ids(&work.name) {
            [id] if is_known => work.id.clone_from(id),
            _ => set_apart(work, download),
        }
    }
}

/// Its number then only tells it from its namesakes, and finds no row.
fn set_apart(work: &mut Work, download: &str) {
    let id = work.id.take().map(|id| format!(", {id}"));
    work.folder = Some(download.to_owned() + &id.unwrap_or_default());
}

/// A work's name, id and folder, by which its student is found on the roll.
type Tag = (String, Option<String>, Option<String>);

/// For each two downloads, the works that have replaced another, and those that are unsure.
#[derive(Default)]
pub(super) struct Meetings {
    names: Vec<String>,
    works: BTreeMap<(usize, usize), [BTreeSet<Tag>; 2]>,
}

/// The works that no later download replaces.
pub(super) fn keep_latest(
    mut downloads: Vec<Download>,
    worksheet: Option<&Worksheet>,
) -> (Vec<Work>, Meetings) {
    downloads.retain(|download| !download.works.is_empty());
    let (census, count) = (Census::new(&downloads, worksheet), downloads.len());
    let fates = Vec::from_iter((0..count).map(|earlier| census.fates(&downloads, earlier)));
    census.bequeath(&mut downloads, &fates);
    for (place, Download { name, works }) in downloads.iter_mut().enumerate() {
        // If no download is shown to be the worksheet's, the last is read as if it were alone.
        let is_the_worksheets =
            census.fits[place] || place + 1 == count && !census.fits.contains(&true);
        for (work, fate) in works.iter_mut().zip(&fates[place]) {
            let is_unsure = matches!(fate, Some((Sequel::Unsure, _)));
            work.doubt = is_unsure.then_some(Doubt::Twice);
            match (is_the_worksheets, is_unsure, worksheet) {
                (false, true, _) => set_apart(work, name),
                (false, false, Some(_)) => census.renumber(work, name),
                _ => {}
            }
        }
    }
    let meetings = Meetings::new(&downloads, &fates);
    let works = downloads.into_iter().flat_map(|it| it.works).zip(fates.into_iter().flatten());
    let kept = works.filter(|(_, fate)| !is_replaced(fate));
    (kept.map(|(work, _)| work).collect(), meetings)
}

impl Meetings {
    fn new(downloads: &[Download], fates: &[Vec<Fate>]) -> Self {
        let tag = |work: &Work| (work.name.trim().to_owned(), work.id.clone(), work.folder.clone());
        let names = downloads.iter().map(|it| it.name.clone()).collect();
        let mut meetings = Self { names, ..Self::default() };
        for (earlier, download) in downloads.iter().enumerate() {
            for (work, &fate) in download.works.iter().zip(&fates[earlier]) {
                let Some((sequel, later)) = fate else { continue };
                let [heirs, unsure] = meetings.works.entry((earlier, later)).or_default();
                match sequel {
                    Sequel::Replaced(heir) => heirs.insert(tag(&downloads[later].works[heir])),
                    Sequel::Unsure => unsure.insert(tag(work)),
                };
            }
        }
        meetings
    }

    /// With the names that the roll has given, which may have a mark after the work's.
    pub fn tell(&self, students: &[Student]) -> Vec<Overlap> {
        let owners = |tags: &BTreeSet<Tag>| {
            let owns = |student: &Student, (name, id, folder): &Tag| {
                let mark = student.name.strip_prefix(name);
                (&student.id, &student.folder) == (id, folder)
                    && mark.is_some_and(|it| it.is_empty() || it.starts_with(" ("))
            };
            Vec::from_iter(students.iter().filter(|it| tags.iter().any(|tag| owns(it, tag))))
        };
        let names = |list: Vec<&Student>| list.into_iter().map(|it| it.name.clone()).collect();
        let is_late = |it: &&Student| it.remarks.iter().any(|it| matches!(it, Remark::Replaces));
        let overlap = |(&(earlier, later), [heirs, unsure]): (&(usize, usize), &[_; 2])| {
            let (late, replaced) = owners(heirs).into_iter().partition(is_late);
            Overlap {
                earlier: self.names[earlier].clone(),
                later: self.names[later].clone(),
                replaced: names(replaced),
                late: names(late),
                unsure: names(owners(unsure)),
            }
        };
        self.works.iter().map(overlap).collect()
    }
}
