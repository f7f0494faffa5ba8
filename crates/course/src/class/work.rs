//! The zip in which a student saves all their work: a summary, and folders of plain files.

use std::collections::BTreeSet;

use super::archive::{Item, pack, unpack};
use super::reading::LIMITS;

/// The file that says what the zip is.
const SUMMARY: &str = "popwizz.json";

/// A folder of the zip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    /// Answers to lessons and drills.
    Lessons,
    /// Handouts, and the answers to them.
    Exercises,
    /// Earlier answers that have earned the most.
    Best,
    /// Handouts.
    Courses,
    /// Every other text.
    Automata,
    /// Mazes and worlds.
    Drawings,
}

const FOLDERS: [(Folder, &str); 6] = [
    (Folder::Lessons, "lessons"),
    (Folder::Exercises, "exercises"),
    (Folder::Best, "best"),
    (Folder::Courses, "courses"),
    (Folder::Automata, "automata"),
    (Folder::Drawings, "drawings"),
];

/// What such a zip holds.
#[derive(Debug, Default)]
pub struct SavedWork {
    /// The progress, and what else no plain file says.
    pub summary: Vec<u8>,
    /// Each with its name, which may have any sign, and be another's too.
    pub files: Vec<(Folder, String, Vec<u8>)>,
}

/// What is wrong with a zip that is opened as saved work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkError {
    /// It has no summary, or several.
    NotOne,
    /// It, or a file in it, cannot be unpacked.
    Damaged,
    /// Its summary cannot be read, which spoils none of its files.
    BadSummary,
    /// It unpacks to more than a student may hand in.
    TooLarge,
}

impl Item {
    pub(super) fn is_a_summary(&self) -> bool {
        self.name().eq_ignore_ascii_case(SUMMARY) && !self.is_litter()
    }

    /// Its folder, if that is beside a summary in one of `roots`.
    fn folder_under(&self, roots: &BTreeSet<Vec<String>>) -> Option<Folder> {
        let [root @ .., folder, _] = &self.path[..] else { return None };
        Some(FOLDERS.iter().find(|it| it.1.eq_ignore_ascii_case(folder) && roots.contains(root))?.0)
    }
}

/// The folders that have a summary. A zip that was unpacked and packed again has one round it.
fn roots(items: &[Item]) -> BTreeSet<Vec<String>> {
    let summaries = items.iter().filter(|item| item.is_a_summary());
    summaries.map(|item| item.path[..item.path.len() - 1].to_vec()).collect()
}

/// Of saved work, only the automata are worth reading. They are told from files that were picked by hand.
pub(super) fn sift(items: &mut Vec<Item>) {
    let roots = roots(items);
    items.retain_mut(|item| {
        item.saved_in = item.folder_under(&roots);
        !item.is_a_summary() && (item.saved_in.is_none() || item.is_named_gal())
    });
}

/// A name that every system takes, and that none of `taken` is in any letter case.
fn free_path(folder: &str, name: &str, taken: &mut BTreeSet<String>) -> String {
    let is_safe = |sign: char| sign.is_alphanumeric() || "-_. ".contains(sign);
    let safe = name.replace(|sign| !is_safe(sign), "-");
    let (stem, extension) = safe.rsplit_once('.').unwrap_or((&safe, "gal"));
    let stem = String::from_iter(stem.trim_matches(['.', ' ']).chars().take(60));
    let stem = if stem.is_empty() { "file" } else { &stem };
    let endings = [String::new()].into_iter().chain((2..).map(|number: u32| format!("-{number}")));
    let mut paths = endings.map(|ending| format!("{folder}/{stem}{ending}.{extension}"));
    paths.find(|path| taken.insert(path.to_lowercase())).expect("numbers go on")
}

impl SavedWork {
    /// What its file is called, before the date.
    pub const NAME: &str = "popwizz-work";

    /// The zip.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut taken = BTreeSet::new();
        let files = self.files.iter().map(|(folder, name, bytes)| {
            (free_path(FOLDERS[*folder as usize].1, name, &mut taken), &bytes[..])
        });
        pack([(SUMMARY.to_owned(), &self.summary[..])].into_iter().chain(files), "")
    }

    /// Reads a zip. An automaton that was added to it by hand counts as one of its own.
    pub fn read(bytes: Vec<u8>) -> Result<Self, WorkError> {
        let mut items = unpack(bytes).ok_or(WorkError::Damaged)?;
        items.retain(|item| !item.is_litter() && !item.is_folder());
        let (roots, mut work, mut left) =
            (roots(&items), Self::default(), LIMITS.total_mebibytes << 20);
        if roots.len() != 1 {
            return Err(WorkError::NotOne);
        } else if items.len() > LIMITS.files {
            return Err(WorkError::TooLarge);
        }
        for item in items {
            let folder =
                item.folder_under(&roots).or(item.is_named_gal().then_some(Folder::Automata));
            if folder.is_none() && !item.is_a_summary() {
                continue;
            }
            let bytes = (item.read)(left).map_err(|_| WorkError::Damaged)?;
            left = left.checked_sub(bytes.len() as u64).ok_or(WorkError::TooLarge)?;
            match folder {
                Some(folder) => work.files.push((folder, item.name().to_owned(), bytes)),
                None => work.summary = bytes,
            }
        }
        Ok(work)
    }
}
