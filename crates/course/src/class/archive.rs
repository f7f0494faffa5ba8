//! Files that are read only if they are wanted, from a folder or from a zip in memory.

use std::io::{self, Cursor, Read, Write};
use std::sync::Arc;

use popwizz_gal::canonical;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::moodle::is_moodles;
use super::work::Folder;

/// Gives a file's bytes, and stops soon after so many.
type Reader = Arc<dyn Fn(u64) -> io::Result<Vec<u8>> + Send + Sync>;

/// What systems and tools leave in a folder. Any other name may be a student's, or their work's.
const LITTER: [&str; 11] = [
    "__macosx",
    ".ds_store",
    "thumbs.db",
    "desktop.ini",
    ".directory",
    ".hg",
    ".svn",
    ".idea",
    ".vscode",
    ".history",
    ".ipynb_checkpoints",
];
const LITTER_PREFIXES: [&str; 6] = ["._", "~$", ".~lock.", ".git", ".trash", ".popwizz-"];
const TEXTS: [&str; 5] = ["gal", "txt", "md", "html", "htm"];
const OTHER_ARCHIVES: [&str; 8] = ["tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar"];
const DOCUMENTS: [&str; 10] =
    ["pdf", "doc", "docx", "odt", "rtf", "pages", "png", "jpg", "jpeg", "heic"];
const COPIES: [&str; 3] = ["bak", "old", "orig"];

/// What a file is, by its name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Text,
    Zip,
    /// It may hold GAL, and is not opened.
    OtherArchive,
    Other,
}

/// Whether a file or a folder of that name was left by a system or a tool. Only macOS adds to
/// the names that Moodle gives.
pub fn is_litter(name: &str) -> bool {
    if is_moodles(name) {
        return name.starts_with("._");
    }
    let name = name.to_lowercase();
    LITTER.contains(&&*name)
        || LITTER_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || name.starts_with('.') && name.ends_with(".swp")
}

/// Without the signs that editors put round the name of a copy.
fn plain(name: &str) -> &str {
    name.trim().trim_end_matches('~').trim_matches('#')
}

/// A file's name without the extensions that work is handed in with: `ann.lee` has none.
pub(super) fn stem(name: &str) -> &str {
    let known = [&TEXTS[..], &OTHER_ARCHIVES, &DOCUMENTS, &COPIES, &["zip"]].concat();
    let mut name = plain(name);
    while let Some((rest, last)) = name.rsplit_once('.')
        && !rest.is_empty()
        && known.contains(&&*last.to_lowercase())
    {
        name = plain(rest);
    }
    name
}

/// A file that was handed in.
#[derive(Clone)]
pub struct Item {
    /// Its folders, then its name.
    pub(super) path: Vec<String>,
    /// When it was changed, after the same for each archive round it. Only the order matters.
    pub(super) modified: Vec<u64>,
    pub(super) read: Reader,
    /// Its folder, if the window put it in with all the rest of a student's work.
    pub(super) saved_in: Option<Folder>,
}

impl Item {
    /// `read` may stop once it has more bytes than it is asked for.
    pub fn new(
        path: &str,
        modified: u64,
        read: impl Fn(u64) -> io::Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        let parts = path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        let path = parts.map(|part| canonical(part).into_owned()).collect();
        Self { path, modified: vec![modified], read: Arc::new(read), saved_in: None }
    }

    /// Stands for a folder, so that its student has a row even if it is empty.
    pub fn folder(path: &str) -> Self {
        let mut item = Self::new(path, 0, |_| Ok(Vec::new()));
        item.path.push(String::new());
        item
    }

    pub(super) fn is_folder(&self) -> bool {
        self.name().is_empty()
    }

    pub(super) fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// Its path, as messages give it.
    pub(super) fn label(&self) -> String {
        self.path.join("/")
    }

    /// Makes it a file of that zip.
    pub(super) fn within(mut self, zip: &Self) -> Self {
        self.path.splice(..0, zip.path.clone());
        self.modified.splice(..0, zip.modified.clone());
        self
    }

    /// In small letters, and empty if it has none.
    pub(super) fn extension(&self) -> String {
        plain(self.name()).rsplit_once('.').map(|it| it.1.to_lowercase()).unwrap_or_default()
    }

    /// As `bot.gal`, `bot.gal.txt`, `bot.gal~` and `bot.gal (2)` are.
    pub(super) fn is_named_gal(&self) -> bool {
        let name = self.name().to_lowercase();
        name.split(".gal").skip(1).any(|rest| !rest.starts_with(char::is_alphabetic))
    }

    pub(super) fn kind(&self) -> Kind {
        match &*self.extension() {
            "zip" => Kind::Zip,
            other if OTHER_ARCHIVES.contains(&other) => Kind::OtherArchive,
            other if DOCUMENTS.contains(&other) => Kind::Other,
            other if other.is_empty() || TEXTS.contains(&other) || self.is_named_gal() => {
                Kind::Text
            }
            _ => Kind::Other,
        }
    }

    /// Whether it is, or is in, [litter](is_litter).
    pub(super) fn is_litter(&self) -> bool {
        self.path.is_empty() || self.path.iter().any(|part| is_litter(part))
    }
}

/// The files of a zip, none of which is read yet. There are none if it is not a sound zip.
pub fn unpack(bytes: Vec<u8>) -> Option<Vec<Item>> {
    let archive = ZipArchive::new(Cursor::new(Arc::<[u8]>::from(bytes))).ok()?;
    let mut items = Vec::new();
    for index in 0..archive.len() {
        let (shared, entry) = (archive.clone(), archive.by_index_data(index).ok()?);
        // macOS writes UTF-8 without saying so.
        let path = str::from_utf8(entry.name_raw()).map(Into::into).or(entry.name()).ok()?;
        let time = entry.last_modified().unwrap_or_default();
        let read = move |most: u64| {
            let mut bytes = Vec::new();
            shared.clone().by_index(index)?.take(most + 1).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        let modified = u64::from(time.datepart()) << 16 | u64::from(time.timepart());
        items.push(if entry.is_dir() {
            Item::folder(&path)
        } else {
            Item::new(&path, modified, read)
        });
    }
    Some(items)
}

/// A zip of files whose paths differ, with that comment.
pub(super) fn pack(
    files: impl Iterator<Item = (String, impl AsRef<[u8]>)>,
    comment: &str,
) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default()).expect("no two have one path");
        zip.write_all(bytes.as_ref()).expect("it is written to memory");
    }
    zip.set_comment(comment).expect("it is short");
    zip.finish().expect("it is written to memory").into_inner()
}
