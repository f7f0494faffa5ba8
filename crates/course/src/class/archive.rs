//! Files that are read only if they are wanted, from a folder or from a zip in memory.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use popwizz_gal::canonical;
use zip::ZipArchive;

/// Gives a file's bytes, and stops soon after so many.
type Reader = Arc<dyn Fn(u64) -> io::Result<Vec<u8>> + Send + Sync>;

/// A file that was handed in.
#[derive(Clone)]
pub struct Item {
    /// Its folders, then its name.
    pub(super) path: Vec<String>,
    /// When it was changed, after the same for each archive round it. Only the order matters.
    pub(super) modified: Vec<u64>,
    pub(super) read: Reader,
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
        Self { path, modified: vec![modified], read: Arc::new(read) }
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

    /// In small letters, and empty if it has none.
    pub(super) fn extension(&self) -> String {
        self.name().rsplit_once('.').map(|it| it.1.trim().to_lowercase()).unwrap_or_default()
    }

    /// Whether a system or an editor left it there.
    pub(super) fn is_litter(&self) -> bool {
        let is_hidden = |part: &String| part.starts_with(['.', '~']) || part == "__MACOSX";
        self.path.iter().all(String::is_empty)
            || self.path.iter().any(is_hidden)
            || self.name().ends_with('~')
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
