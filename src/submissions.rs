//! From the folders, zips and files on the command line to students.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use clap::ValueEnum;
use popwizz_arcade::load;
use popwizz_course::class::{
    Each, Item, Overlap, Pile, Roll, RollError, Worksheet, is_litter, is_moodles, unpack,
};
use popwizz_text::{Language, course};
use walkdir::{DirEntry, WalkDir};

use crate::destination::Kind;
use crate::failure::{Failure, Outcome};
use crate::{files, gal_files, output};

/// A class's zip is held in memory, packed.
const MAX_ZIP_MEBIBYTES: u64 = 2048;
/// What `grade` writes in its folder.
pub const RESULTS: [(&str, Kind); 3] = [
    ("report.html", Kind::Report),
    ("feedback.zip", Kind::Feedback),
    ("worksheet.csv", Kind::Worksheet),
];

#[derive(Clone, Copy, ValueEnum)]
enum EachOption {
    Student,
    Class,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Layout {
    /// What each folder or zip is, where Moodle's names do not say
    #[arg(long, value_enum, value_name = "KIND")]
    each: Option<EachOption>,
}

/// How the paths are read.
#[derive(Default)]
pub struct Context<'a> {
    pub layout: Layout,
    pub worksheet: Option<&'a Worksheet>,
    /// The teacher's own inputs, which may lie among the students' files.
    pub own: Vec<&'a PathBuf>,
    /// So may the outputs of an earlier run.
    pub outputs: Vec<(PathBuf, Kind)>,
}

/// A league's entries.
pub struct Sifted<'p> {
    pub roll: Option<Roll>,
    /// Whose work a later download has replaced.
    pub overlaps: Vec<Overlap>,
    /// Those that are no students.
    pub others: Vec<&'p PathBuf>,
}

fn refusal(error: &RollError, language: Language) -> Failure {
    Failure::Refused(course::roll_error(error, language))
}

fn is_zip(path: &Path) -> bool {
    path.is_file() && files::has_extension(path, "zip")
}

/// Whether a folder holds what `grade` writes, and nothing else.
fn holds_results(folder: &Path) -> bool {
    let is_a_result = |name: &str| {
        is_litter(name) || name.ends_with("feedback.html") || RESULTS.iter().any(|it| it.0 == name)
    };
    RESULTS[..2].iter().all(|(name, _)| folder.join(name).is_file())
        && folder.read_dir().is_ok_and(|items| {
            items.flatten().all(|it| is_a_result(&it.file_name().to_string_lossy()))
        })
}

pub fn item(path: PathBuf, name: &Path) -> Item {
    files::note_use(&path);
    let modified = path.metadata().and_then(|found| found.modified()).ok();
    let seconds = modified.and_then(|it| it.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    Item::new(&name.to_string_lossy(), seconds.as_secs(), move |most| {
        let mut bytes = Vec::new();
        File::open(&path)?.take(most + 1).read_to_end(&mut bytes).map(|_| bytes)
    })
}

fn walk(folder: &Path, is_theirs: impl Fn(&Path) -> bool) -> Vec<Item> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !is_litter(&name) && is_theirs(entry.path())
    };
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let found = entries.into_iter().filter_entry(is_wanted).filter_map(|entry| {
        let path = match entry {
            Ok(entry) if entry.file_type().is_file() => entry.into_path(),
            Ok(entry) if entry.depth() > 0 && entry.file_type().is_dir() => {
                return Some(Item::folder(
                    &entry.path().strip_prefix(folder).ok()?.to_string_lossy(),
                ));
            }
            Ok(_) => return None,
            Err(error) => error.io_error().and(error.path())?.to_owned(),
        };
        Some(item(path.clone(), path.strip_prefix(folder).ok()?))
    });
    found.collect()
}

/// What one path on the command line holds.
fn pile(
    path: &Path,
    each: Option<Each>,
    is_theirs: impl Fn(&Path) -> bool,
    language: Language,
) -> Outcome<Pile> {
    let found = path.metadata().map_err(|error| files::unreadable(path, &error))?;
    let resolved = files::resolved(path);
    let name = Path::new(path.file_name().or(resolved.file_name()).unwrap_or_default());
    let held = if is_zip(path) {
        let items = unpack(files::read(path, MAX_ZIP_MEBIBYTES)?);
        // If each is a student's, a damaged one spoils only that row.
        if items.is_none() && each != Some(Each::Student) {
            return Err(refusal(&RollError::NotAZip(output::name(path)), language));
        }
        items
    } else {
        found.is_dir().then(|| walk(path, is_theirs))
    };
    Ok(Pile {
        folder: path.parent().map(gal_files::label).filter(|it| it != ".").unwrap_or_default(),
        name: name.to_string_lossy().into_owned(),
        holds_files: held.is_some(),
        items: held.unwrap_or_else(|| vec![item(path.to_owned(), name)]),
    })
}

/// The names of a path and of what it holds, as deep as a lab group's late work lies.
fn names(path: &Path) -> impl Iterator<Item = String> {
    let found = WalkDir::new(path).follow_links(true).max_depth(3).into_iter().flatten();
    found.map(|entry| entry.file_name().to_string_lossy().into_owned())
}

impl Context<'_> {
    fn each(&self) -> Option<Each> {
        self.layout.each.map(|each| match each {
            EachOption::Student => Each::Student,
            EachOption::Class => Each::Class,
        })
    }

    fn piles(&self, paths: &[&PathBuf], language: Language) -> Outcome<Vec<Pile>> {
        let earlier =
            self.outputs.iter().filter(|(path, kind)| path.is_file() && kind.is_unedited(path));
        let ours = self.own.iter().copied().chain(earlier.map(|it| &it.0));
        let ours = Vec::from_iter(ours.map(|path| files::resolved(path)));
        let is_theirs =
            |path: &Path| !ours.contains(&files::resolved(path)) && !holds_results(path);
        let mut seen = BTreeSet::new();
        let paths =
            paths.iter().filter(|path| is_theirs(path) && seen.insert(files::resolved(path)));
        paths.map(|path| pile(path, self.each(), is_theirs, language)).collect()
    }

    /// Everybody who has handed something in.
    pub fn roll(&self, paths: &[PathBuf], language: Language) -> Outcome<Roll> {
        let piles = self.piles(&Vec::from_iter(paths), language)?;
        Roll::call(piles, self.each(), self.worksheet, load::text)
            .map_err(|error| refusal(&error, language))
    }

    /// Likewise, but the downloads may be of several weeks' assignments, the latest last.
    pub fn roll_of_a_term(&self, paths: &[PathBuf], language: Language) -> Outcome<Roll> {
        let piles = self.piles(&Vec::from_iter(paths), language)?;
        let roll = Roll::call_latest(piles, self.each(), self.worksheet, load::text);
        Ok(roll.map_err(|error| refusal(&error, language))?.0)
    }

    /// The students among a league's entries, and the other entries. Students are in zips, under
    /// Moodle's names, in late work that is named for one of those or for a row of the worksheet, and
    /// with `--each` in any path.
    pub fn sift<'p>(&self, paths: &'p [PathBuf], language: Language) -> Outcome<Sifted<'p>> {
        let (class, others): (Vec<_>, Vec<_>) = paths.iter().partition(|path| {
            self.each().is_some() && path.exists()
                || is_zip(path)
                || names(path).any(|name| is_moodles(&name))
        });
        if class.is_empty() && self.worksheet.is_none() {
            return Ok(Sifted { roll: None, overlaps: Vec::new(), others });
        }
        let mut piles = self.piles(&class, language)?;
        let is_a_students = Roll::recogniser(&piles, self.worksheet, load::text);
        let (late, others): (Vec<_>, _) =
            others.into_iter().partition(|path| names(path).any(|name| is_a_students(&name)));
        piles.extend(self.piles(&late, language)?);
        if class.is_empty() && late.is_empty() {
            return Ok(Sifted { roll: None, overlaps: Vec::new(), others });
        }
        let (roll, overlaps) = Roll::call_latest(piles, self.each(), self.worksheet, load::text)
            .map_err(|error| refusal(&error, language))?;
        Ok(Sifted { roll: Some(roll), overlaps, others })
    }
}
