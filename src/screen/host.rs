//! The window's host on a desktop: real files, the system's dialogs, and sound.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use popwizz_quest::Game as Quest;
use popwizz_text::{Language, decode, t};
use popwizz_window::{Change, File, Host, News, Purpose, Shelf, Sound, Unwritten};
use rfd::{AsyncFileDialog, FileHandle};

use super::shelves;
use super::speaker::Speaker;
use super::watcher::{self, Watcher};
use crate::failure::{Failure, Outcome};
use crate::quest_save::QuestSave;
use crate::{files, seed};

/// Nobody cancels a dialog this fast: the system has none to show.
const INSTANT_REFUSAL: Duration = Duration::from_millis(300);

/// Where other threads leave their news.
#[derive(Clone)]
struct Mailbox {
    sender: Sender<News>,
    wake: Arc<dyn Fn() + Send + Sync>,
    language: Language,
}

impl Mailbox {
    fn post(&self, news: Outcome<News>) {
        let news = news.unwrap_or_else(|failure| News::Failed(failure.into_message(self.language)));
        if self.sender.send(news).is_ok() {
            (self.wake)();
        }
    }

    fn read(&self, path: &Path) -> Outcome<File> {
        let bytes = shelves::read_file(path, self.language)?;
        Ok(File { path: path.display().to_string(), bytes })
    }

    /// Waits for a dialog on another thread, and posts what `then` makes of the path.
    fn after(
        &self,
        dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
        then: impl FnOnce(&Self, &Path) -> Outcome<News> + Send + 'static,
    ) {
        let (mailbox, opened) = (self.clone(), Instant::now());
        thread::spawn(move || match pollster::block_on(dialog) {
            Some(file) => mailbox.post(then(&mailbox, file.path())),
            None if opened.elapsed() < INSTANT_REFUSAL => {
                mailbox.post(Err(Failure::Refused(t!(mailbox.language, "no-file-dialog"))));
            }
            None => {}
        });
    }
}

pub struct Desktop {
    mailbox: Mailbox,
    news: Receiver<News>,
    watcher: Arc<Mutex<Watcher>>,
    speaker: Speaker,
}

impl Desktop {
    pub fn new(language: Language, wake: Box<dyn Fn() + Send + Sync>) -> Self {
        let (sender, news) = channel();
        let mailbox = Mailbox { sender, wake: wake.into(), language };
        let watcher = Arc::new(Mutex::new(Watcher::default()));
        let (postman, watched) = (mailbox.clone(), Arc::downgrade(&watcher));
        thread::spawn(move || {
            while let Some(watcher) = watched.upgrade() {
                let changed = watcher.lock().unwrap_or_else(PoisonError::into_inner).look();
                changed
                    .iter()
                    .for_each(|path| postman.post(postman.read(path.as_ref()).map(News::Changed)));
                thread::sleep(watcher::INTERVAL);
            }
        });
        Self { mailbox, news, watcher, speaker: Speaker::new() }
    }

    fn worded<T>(&self, outcome: Outcome<T>) -> Result<T, String> {
        outcome.map_err(|failure| failure.into_message(self.mailbox.language))
    }
}

impl Host for Desktop {
    fn set_language(&mut self, language: Language) {
        self.mailbox.language = language;
    }

    fn fresh_seed(&mut self) -> u64 {
        seed::fresh()
    }

    fn location(&self, shelf: Shelf) -> String {
        shelves::location(shelf.file_name(), self.mailbox.language)
    }

    fn load(&mut self, shelf: Shelf) -> Result<Option<Vec<u8>>, String> {
        self.worded(shelves::read(shelf.file_name(), self.mailbox.language))
    }

    fn update(&mut self, shelf: Shelf, change: Change) -> Result<(), String> {
        self.worded(shelves::update(shelf.file_name(), change, self.mailbox.language))
    }

    fn quest(
        &mut self,
        command: &mut dyn FnMut(&mut Quest),
        language: Language,
    ) -> Result<Quest, String> {
        self.worded(QuestSave::at(None, language).and_then(|save| save.update(command)))
            .map(|(game, ())| game)
    }

    fn start_quest(&mut self, language: Language) -> Result<(Quest, Option<String>), String> {
        let started = QuestSave::at(None, language).and_then(|save| save.start(seed::fresh()));
        self.worded(started)
            .map(|(game, aside)| (game, aside.map(|path| path.display().to_string())))
    }

    fn pick(&mut self, purpose: Purpose) {
        let extensions = purpose.extensions();
        let dialog = AsyncFileDialog::new()
            .add_filter(extensions.join(", "), extensions)
            .add_filter("*", &["*"]);
        self.mailbox.after(dialog.pick_file(), move |mailbox, path| {
            Ok(News::Opened(purpose, mailbox.read(path)?))
        });
    }

    fn open_dropped(&mut self, file: egui::DroppedFileHandle) {
        let mailbox = self.mailbox.clone();
        thread::spawn(move || {
            mailbox.post(mailbox.read(file.path()).map(|file| News::Opened(Purpose::Any, file)))
        });
    }

    fn export(&mut self, name: &str, bytes: Vec<u8>) {
        self.mailbox.after(
            AsyncFileDialog::new().set_file_name(name).save_file(),
            |mailbox, path| {
                files::replace(path, &bytes, mailbox.language)?;
                Ok(News::Exported(File { path: path.display().to_string(), bytes }))
            },
        );
    }

    fn watch(&mut self, path: &str) -> bool {
        self.watcher.lock().unwrap_or_else(PoisonError::into_inner).add(path);
        true
    }

    fn overwrite(&mut self, path: &str, expected: &str, text: &str) -> Result<(), Unwritten> {
        let path = Path::new(path);
        if fs::exists(path).unwrap_or(true) {
            let current =
                decode(&self.worded(self.mailbox.read(path)).map_err(Unwritten::Failed)?.bytes)
                    .text;
            if current != expected && current != text {
                return Err(Unwritten::Changed(current));
            }
        }
        self.worded(files::replace(path, text.as_bytes(), self.mailbox.language))
            .map_err(Unwritten::Failed)
    }

    fn play(&mut self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn poll(&mut self) -> Option<News> {
        self.news.try_recv().ok()
    }
}
