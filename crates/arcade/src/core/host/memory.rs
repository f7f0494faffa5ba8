//! A host that lives in memory, for the tests of every front end.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::rc::Rc;

use super::{Host, News};
use crate::core::fault::{Cause, Fault};
use crate::core::file::{File, Purpose};
use crate::core::id::Id;
use crate::core::music::Tune;
use crate::core::sound::Sound;
use crate::core::storage::{Lock, Shelf, Storage};

#[derive(Default)]
pub struct Memory {
    pub shelves: BTreeMap<Shelf, Vec<u8>>,
    pub files: BTreeMap<String, Vec<u8>>,
    /// Whether files come and go by name alone, as in a browser.
    pub has_no_paths: bool,
    /// What the next dialog answers.
    pub picked: Option<String>,
    pub exported: Vec<File>,
    pub sounds: Vec<Sound>,
    /// Each change of the music.
    pub tunes: Vec<Option<Tune>>,
    pub prefers_calm: bool,
    /// The next seed, after which they count up.
    pub seed: u64,
    pub today: u64,
    /// Whether writing a shelf fails.
    pub is_full: bool,
    /// Whether nothing reaches the clipboard.
    pub cannot_copy: bool,
    /// How often lasting storage was asked for.
    pub asked_to_last: u32,
    runs: u64,
    news: VecDeque<News>,
}

/// A host for tests. Its clones share one disk, as two windows do.
#[derive(Clone, Default)]
pub struct MemoryHost(Rc<RefCell<Memory>>);

impl MemoryHost {
    /// All that it holds.
    pub fn memory(&self) -> RefMut<'_, Memory> {
        self.0.borrow_mut()
    }

    /// What a shelf holds, as text.
    pub fn shelf(&self, shelf: Shelf) -> String {
        let bytes = self.memory().shelves.get(&shelf).cloned().unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Fills a shelf.
    pub fn put(&self, shelf: Shelf, text: &str) {
        self.memory().shelves.insert(shelf, text.into());
    }

    /// A file's text.
    pub fn text(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.file(path).bytes).into_owned()
    }

    /// Writes a file, and tells nobody.
    pub fn create(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.memory().files.insert(path.to_owned(), bytes.as_ref().to_vec());
    }

    /// Changes a file, as another editor would.
    pub fn edit(&self, path: &str, text: &str) {
        self.create(path, text);
        self.post(News::Changed(self.file(path)));
    }

    /// Writes a file, and hands it over as a dialog or a drop does.
    pub fn give(&self, purpose: Purpose, path: &str, bytes: impl AsRef<[u8]>) {
        self.create(path, bytes);
        self.post(News::Opened(purpose, self.file(path)));
    }

    fn file(&self, path: &str) -> File {
        File { path: path.to_owned(), bytes: self.memory().files[path].clone() }
    }

    fn post(&self, news: News) {
        self.memory().news.push_back(news);
    }
}

impl Storage for MemoryHost {
    fn location(&self, shelf: Shelf) -> String {
        shelf.file_name()
    }

    fn read(&self, shelf: Shelf) -> Result<Option<Vec<u8>>, Fault> {
        Ok(self.memory().shelves.get(&shelf).cloned())
    }

    fn write(&self, shelf: Shelf, bytes: &[u8]) -> Result<(), Fault> {
        if self.memory().is_full {
            let full = std::io::Error::from(std::io::ErrorKind::StorageFull);
            return Err(Cause::Unwritable((&full).into()).at(shelf.file_name()));
        }
        self.memory().shelves.insert(shelf, bytes.to_vec());
        Ok(())
    }

    fn remove(&self, shelf: Shelf) {
        self.memory().shelves.remove(&shelf);
    }

    fn lock(&self, _: Shelf) -> Result<Lock, Fault> {
        Ok(Box::new(()))
    }
}

impl Host for MemoryHost {
    fn storage(&self) -> &dyn Storage {
        self
    }

    fn fresh_seed(&mut self) -> u64 {
        let mut memory = self.memory();
        memory.seed += 1;
        memory.seed - 1
    }

    fn today(&self) -> u64 {
        self.memory().today
    }

    fn entropy(&mut self) -> u64 {
        self.memory().runs += 1;
        self.memory().runs
    }

    fn is_a_page(&self) -> bool {
        self.memory().has_no_paths
    }

    fn ask_to_last(&mut self) {
        self.memory().asked_to_last += 1;
    }

    fn copy(&mut self, _text: &str) -> bool {
        !self.memory().cannot_copy
    }

    fn pick(&mut self, purpose: Purpose) {
        let picked = self.memory().picked.take();
        if let Some(path) = picked {
            self.post(News::Opened(purpose, self.file(&path)));
        }
    }

    fn open(&mut self, path: &Path) {
        self.post(News::Opened(Purpose::Any, self.file(&path.display().to_string())));
    }

    fn export(&mut self, file: File, document: Option<Id>) {
        self.create(&file.path, &file.bytes);
        self.memory().exported.push(file.clone());
        self.post(News::Exported(file, document));
    }

    fn watch(&mut self, path: &str) -> Option<String> {
        (!self.memory().has_no_paths).then(|| path.to_owned())
    }

    fn read(&mut self, path: &str) -> Result<Option<Vec<u8>>, Fault> {
        Ok(self.memory().files.get(path).cloned())
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), Fault> {
        self.create(path, bytes);
        Ok(())
    }

    fn play(&mut self, sound: Sound) {
        self.memory().sounds.push(sound);
    }

    fn loop_tune(&mut self, tune: Option<Tune>) {
        self.memory().tunes.push(tune);
    }

    fn prefers_calm(&self) -> bool {
        self.memory().prefers_calm
    }

    fn poll(&mut self) -> Option<News> {
        self.memory().news.pop_front()
    }
}
