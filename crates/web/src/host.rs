//! The window's host in a browser: local storage, a file picker, downloads and Web Audio.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use std::io::ErrorKind;

use js_sys::{Array, Uint8Array};
use popwizz_arcade::load::limit_for;
use popwizz_arcade::{
    Cause, DocumentId, Fault, File, Host, Lock, News, Purpose, SAMPLE_RATE, Shelf, Sound, Storage,
    SystemError, Tune,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioContext, AudioContextState, AudioScheduledSourceNode, Blob, HtmlAnchorElement,
    HtmlInputElement, MediaQueryList, Url,
};

use crate::clipboard;

/// Where the browser's callbacks leave their news.
#[derive(Clone, Default)]
pub struct Mailbox {
    news: Rc<RefCell<VecDeque<News>>>,
    /// The window to wake, which is a new one after WebGL has been lost.
    pub ctx: Rc<RefCell<egui::Context>>,
}

fn system_error(error: &JsValue) -> SystemError {
    let error = error.dyn_ref::<js_sys::Error>();
    let kind = match error.map(|error| String::from(error.name())).as_deref() {
        Some("QuotaExceededError") => ErrorKind::QuotaExceeded,
        Some("SecurityError" | "NotAllowedError") | None => ErrorKind::PermissionDenied,
        Some("NotFoundError") => ErrorKind::NotFound,
        Some(_) => ErrorKind::Other,
    };
    SystemError {
        kind,
        code: None,
        detail: error.map(|error| error.message().into()).unwrap_or_default(),
    }
}

fn unreadable(path: &str) -> impl Fn(JsValue) -> Fault {
    move |error| Cause::Unreadable(system_error(&error)).at(path)
}

fn unwritable(path: &str) -> impl Fn(JsValue) -> Fault {
    move |error| Cause::Unwritable(system_error(&error)).at(path)
}

impl Mailbox {
    fn post(&self, news: Result<News, Fault>) {
        self.news.borrow_mut().push_back(news.unwrap_or_else(News::Failed));
        self.wake();
    }

    pub fn wake(&self) {
        self.ctx.borrow().request_repaint();
    }

    pub fn open(self, purpose: Purpose, file: web_sys::File) {
        let read = async move {
            let path = file.name();
            if file.size() > (limit_for(&path) << 20) as f64 {
                return Err(Cause::TooLarge(limit_for(&path)).at(path));
            }
            let buffer = JsFuture::from(file.array_buffer()).await.map_err(unreadable(&path))?;
            Ok(News::Opened(purpose, File { path, bytes: Uint8Array::new(&buffer).to_vec() }))
        };
        spawn_local(async move { self.post(read.await) });
    }
}

pub struct Browser {
    mailbox: Mailbox,
    audio: Option<AudioContext>,
    music: Option<AudioScheduledSourceNode>,
    /// The browser keeps its answer up to date.
    reduced_motion: Option<MediaQueryList>,
}

/// Session storage is a tab's own, and has its own room.
fn storage_of(shelf: Shelf) -> Result<web_sys::Storage, JsValue> {
    let window = web_sys::window().ok_or(JsValue::NULL)?;
    let storage =
        if shelf == Shelf::Visit { window.session_storage() } else { window.local_storage() };
    storage?.ok_or(JsValue::NULL)
}

fn element<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
    Ok(document.create_element(tag)?.unchecked_into())
}

impl Browser {
    pub fn new(mailbox: Mailbox) -> Self {
        let reduced_motion = web_sys::window()
            .and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
        Self { mailbox, audio: None, music: None, reduced_motion }
    }

    fn show_picker(&self, purpose: Purpose) -> Result<(), JsValue> {
        let input: HtmlInputElement = element("input")?;
        input.set_type("file");
        input.set_multiple(purpose == Purpose::Teams);
        let (mailbox, picker) = (self.mailbox.clone(), input.clone());
        let picked = Closure::once_into_js(move || {
            for file in (0..).map_while(|index| picker.files()?.get(index)) {
                mailbox.clone().open(purpose, file);
            }
        });
        input.set_onchange(Some(picked.unchecked_ref()));
        input.click();
        Ok(())
    }

    fn start(&mut self, samples: &[f32], loops: bool) -> Result<AudioScheduledSourceNode, JsValue> {
        let audio = match &self.audio {
            Some(audio) => audio,
            None => self.audio.insert(AudioContext::new()?),
        };
        if audio.state() == AudioContextState::Suspended {
            // Browsers only let sound start once the user has pressed something.
            let _ = audio.resume()?;
        }
        let buffer = audio.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = audio.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.set_loop(loops);
        source.connect_with_audio_node(&audio.destination())?;
        source.start()?;
        Ok(source.into())
    }
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let link: HtmlAnchorElement = element("a")?;
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}

/// Local storage holds strings, so each byte is kept as the character of that number.
impl Storage for Browser {
    fn location(&self, shelf: Shelf) -> String {
        format!("popwizz/{}", shelf.file_name())
    }

    fn read(&self, shelf: Shelf) -> Result<Option<Vec<u8>>, Fault> {
        let key = self.location(shelf);
        let text = storage_of(shelf)
            .and_then(|storage| storage.get_item(&key))
            .map_err(unreadable(&key))?;
        Ok(text.map(|text| text.chars().map(|character| character as u8).collect()))
    }

    fn write(&self, shelf: Shelf, bytes: &[u8]) -> Result<(), Fault> {
        let (key, text) =
            (self.location(shelf), bytes.iter().copied().map(char::from).collect::<String>());
        storage_of(shelf)
            .and_then(|storage| storage.set_item(&key, &text))
            .map_err(unwritable(&key))
    }

    fn remove(&self, shelf: Shelf) {
        let _ = storage_of(shelf).and_then(|storage| storage.remove_item(&self.location(shelf)));
    }

    /// Local storage has none, but a person changes things in one tab at a time.
    fn lock(&self, _: Shelf) -> Result<Lock, Fault> {
        Ok(Box::new(()))
    }
}

/// Files come and go by name: a page has no paths to watch, read or write.
impl Host for Browser {
    fn storage(&self) -> &dyn Storage {
        self
    }

    fn fresh_seed(&mut self) -> u64 {
        (js_sys::Math::random() * 1e9) as u64
    }

    fn today(&self) -> u64 {
        let now = js_sys::Date::new_0();
        (now.get_utc_full_year() * 10_000 + (now.get_utc_month() + 1) * 100 + now.get_utc_date())
            .into()
    }

    fn entropy(&mut self) -> u64 {
        (js_sys::Math::random() * 2f64.powi(53)) as u64
    }

    fn pick(&mut self, purpose: Purpose) {
        if let Err(fault) = self.show_picker(purpose).map_err(unreadable("…")) {
            self.mailbox.post(Err(fault));
        }
    }

    fn export(&mut self, file: File, document: Option<DocumentId>) {
        let downloaded = download(&file.path, &file.bytes).map_err(unwritable(&file.path));
        self.mailbox.post(downloaded.map(|()| News::Exported(file, document)));
    }

    fn is_a_page(&self) -> bool {
        true
    }

    /// Over plain HTTP there is no such call, and a refusal is no error.
    fn ask_to_last(&mut self) {
        let manager = web_sys::window().map(|window| window.navigator().storage());
        if let Some(Ok(answer)) = manager.filter(|it| !it.is_undefined()).map(|it| it.persist()) {
            spawn_local(async { drop(JsFuture::from(answer).await) });
        }
    }

    fn copy(&mut self, text: &str) -> bool {
        clipboard::copy(text)
    }

    fn site(&self) -> String {
        let address = web_sys::window().and_then(|window| window.location().href().ok());
        address.and_then(|it| Some(it.split(['?', '#']).next()?.to_owned())).unwrap_or_default()
    }

    fn play(&mut self, sound: Sound) {
        // A browser with no sound is no error.
        let _ = self.start(&sound.samples(), false);
    }

    fn loop_tune(&mut self, tune: Option<Tune>) {
        if let Some(music) = self.music.take() {
            let _ = music.stop();
        }
        self.music = tune.and_then(|tune| self.start(&tune.samples(), true).ok());
    }

    fn prefers_calm(&self) -> bool {
        self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches)
    }

    fn poll(&mut self) -> Option<News> {
        self.mailbox.news.borrow_mut().pop_front()
    }
}
