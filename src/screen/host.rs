//! The arcade's host on a desktop, for the window and the terminal: real files, dialogs and sound.

use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use popwizz_arcade::{DocumentId, Fault, File, Host, News, Purpose, Sound, Storage, Tune};

use super::dialogs;
use super::speaker::Speaker;
use super::watcher::{self, Watcher};
use crate::folder::Folder;
use crate::{files, seed};

/// Where other threads leave their news.
#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<News>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Mailbox {
    pub fn post(&self, news: Result<News, Fault>) {
        if self.sender.send(news.unwrap_or_else(News::Failed)).is_ok() {
            (self.wake)();
        }
    }
}

fn read(path: &Path) -> Result<File, Fault> {
    Ok(File { bytes: files::read(path, files::limit_for(path))?, path: path.display().to_string() })
}

pub struct Desktop {
    folder: Folder,
    mailbox: Mailbox,
    news: Receiver<News>,
    watcher: Arc<Mutex<Watcher>>,
    speaker: Option<Speaker>,
}

impl Desktop {
    /// `wake` is called, from any thread, when there is news. With no speaker it is silent.
    pub fn new(speaker: Option<Speaker>, wake: Box<dyn Fn() + Send + Sync>) -> Self {
        let (sender, news) = channel();
        let mailbox = Mailbox { sender, wake: wake.into() };
        let watcher = Arc::new(Mutex::new(Watcher::default()));
        let (postman, watched) = (mailbox.clone(), Arc::downgrade(&watcher));
        thread::spawn(move || {
            while let Some(watcher) = watched.upgrade() {
                let changed = watcher.lock().unwrap_or_else(PoisonError::into_inner).look();
                changed
                    .iter()
                    .for_each(|path| postman.post(read(path.as_ref()).map(News::Changed)));
                thread::sleep(watcher::INTERVAL);
            }
        });
        Self { folder: Folder::new(None), mailbox, news, watcher, speaker }
    }
}

impl Host for Desktop {
    fn storage(&self) -> &dyn Storage {
        &self.folder
    }

    fn fresh_seed(&mut self) -> u64 {
        seed::fresh()
    }

    fn today(&self) -> u64 {
        seed::today()
    }

    fn entropy(&mut self) -> u64 {
        fastrand::u64(..)
    }

    fn pick(&mut self, purpose: Purpose) {
        let then = move |path: &Path| Ok(News::Opened(purpose, read(path)?));
        dialogs::pick(purpose, self.mailbox.clone(), then);
    }

    fn open(&mut self, path: &Path) {
        let (mailbox, path) = (self.mailbox.clone(), path.to_owned());
        thread::spawn(move || {
            mailbox.post(read(&path).map(|file| News::Opened(Purpose::Any, file)))
        });
    }

    fn export(&mut self, File { path: name, bytes }: File, document: Option<DocumentId>) {
        dialogs::save(&name, self.mailbox.clone(), move |path| {
            files::replace(path, &bytes)?;
            Ok(News::Exported(
                File { path: path.display().to_string(), bytes: bytes.clone() },
                document,
            ))
        });
    }

    fn watch(&mut self, path: &str) -> Option<String> {
        // A pipe, such as `<(…)`, can be read only once.
        let path =
            std::path::absolute(path).ok().filter(|path| path.is_file() || !path.exists())?;
        let path = path.into_os_string().into_string().ok()?;
        self.watcher.lock().unwrap_or_else(PoisonError::into_inner).add(&path);
        Some(path)
    }

    fn read(&mut self, path: &str) -> Result<Option<Vec<u8>>, Fault> {
        files::read_if_there(path.as_ref(), files::limit_for(path.as_ref()))
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), Fault> {
        files::revise(path.as_ref(), bytes)
    }

    fn site(&self) -> String {
        super::site()
    }

    fn play(&mut self, sound: Sound) {
        if let Some(speaker) = &self.speaker {
            speaker.play(sound);
        }
    }

    fn loop_tune(&mut self, tune: Option<Tune>) {
        if let Some(speaker) = &self.speaker {
            speaker.loop_tune(tune);
        }
    }

    fn poll(&mut self) -> Option<News> {
        self.news.try_recv().ok()
    }
}
