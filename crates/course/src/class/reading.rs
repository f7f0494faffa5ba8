//! The texts in a student's files, and what could not be read.

use super::archive::{Item, Kind, unpack};
use super::moodle::typed;
use super::work;
use crate::answer::Unusable;

/// What one student may hand in. Files that are not read weigh nothing.
#[allow(missing_docs)]
pub struct Limits {
    pub text_mebibytes: u64,
    /// Of all the texts.
    pub total_mebibytes: u64,
    /// Of all the zips, as they are packed.
    pub zips_mebibytes: u64,
    /// Texts and zips.
    pub files: usize,
    /// Zips within one another, under the class's.
    pub depth: usize,
}

/// The limits in force.
pub const LIMITS: Limits =
    Limits { text_mebibytes: 1, total_mebibytes: 64, zips_mebibytes: 512, files: 2000, depth: 3 };

/// The bytes that tell a text from a program or a picture.
const OPENING: u64 = 4096;

/// Gives a file's text, unless it is binary.
pub type Decode = fn(&[u8]) -> Option<String>;

pub(super) struct Reading {
    pub texts: Vec<(Item, String)>,
    /// The files of a kind that is not read, such as a PDF.
    pub unread: Vec<String>,
    /// The files that may hold GAL, and could not be read.
    pub obstacles: Vec<Unusable>,
    decode: Decode,
    files_left: usize,
    text_bytes_left: u64,
    zip_bytes_left: u64,
}

impl Reading {
    pub fn of(items: &[Item], decode: Decode) -> Self {
        let mut reading = Self {
            texts: Vec::new(),
            unread: Vec::new(),
            obstacles: Vec::new(),
            decode,
            files_left: LIMITS.files,
            text_bytes_left: LIMITS.total_mebibytes << 20,
            zip_bytes_left: LIMITS.zips_mebibytes << 20,
        };
        reading.visit_all(items.to_vec(), 0);
        reading
    }

    /// Only the texts that are wanted, and the unread files whose paths are.
    pub fn part(
        &self,
        is_wanted: impl Fn(usize) -> bool,
        is_unread_wanted: impl Fn(&str) -> bool,
    ) -> Self {
        let texts = self.texts.iter().enumerate().filter(|it| is_wanted(it.0));
        Self {
            texts: texts.map(|it| it.1.clone()).collect(),
            unread: self.unread.iter().filter(|path| is_unread_wanted(path)).cloned().collect(),
            obstacles: self.obstacles.clone(),
            ..*self
        }
    }

    fn visit_all(&mut self, mut items: Vec<Item>, depth: usize) {
        items.retain(|item| !item.is_litter() && !item.is_folder());
        work::sift(&mut items);
        // If a limit is reached, the likeliest have been read.
        items.sort_by_cached_key(|item| (!item.is_named_gal(), item.kind() != Kind::Zip));
        for item in items {
            let visited = match item.kind() {
                Kind::Text => self.read_text(&item),
                Kind::Zip => self.open(&item, depth),
                Kind::OtherArchive => Err(Unusable::Unreadable(item.label())),
                Kind::Other => {
                    self.unread.push(item.label());
                    Ok(())
                }
            };
            self.obstacles.extend(visited.err());
        }
    }

    fn read(&mut self, item: &Item, most: u64) -> Result<Vec<u8>, Unusable> {
        let past_limits = || Unusable::PastLimits(item.label());
        self.files_left = self.files_left.checked_sub(1).ok_or_else(past_limits)?;
        let bytes = (item.read)(most).map_err(|_| Unusable::Unreadable(item.label()))?;
        let left = if item.kind() == Kind::Zip {
            &mut self.zip_bytes_left
        } else {
            &mut self.text_bytes_left
        };
        *left = left.saturating_sub(bytes.len() as u64);
        (bytes.len() as u64 <= most).then_some(bytes).ok_or_else(past_limits)
    }

    fn open(&mut self, zip: &Item, depth: usize) -> Result<(), Unusable> {
        if depth == LIMITS.depth {
            return Err(Unusable::PastLimits(zip.label()));
        }
        let inner = unpack(self.read(zip, self.zip_bytes_left)?);
        let inner = inner.ok_or(Unusable::Unreadable(zip.label()))?;
        self.visit_all(inner.into_iter().map(|item| item.within(zip)).collect(), depth + 1);
        Ok(())
    }

    fn read_text(&mut self, item: &Item) -> Result<(), Unusable> {
        let unreadable = || Unusable::Unreadable(item.label());
        let opening = (item.read)(OPENING).map_err(|_| unreadable())?;
        // A word processor keeps its own format whatever the name.
        let is_a_document = opening.starts_with(br"{\rtf") || opening.starts_with(b"%PDF");
        if is_a_document || (self.decode)(&opening).is_none() {
            if item.is_named_gal() {
                return Err(unreadable());
            }
            self.unread.push(item.label());
            return Ok(());
        }
        let bytes = self.read(item, self.text_bytes_left.min(LIMITS.text_mebibytes << 20))?;
        let text = (self.decode)(&bytes).ok_or_else(unreadable)?;
        let text = if item.extension().starts_with("htm") { typed(&text) } else { text };
        self.texts.push((item.clone(), text));
        Ok(())
    }
}
