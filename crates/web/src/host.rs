//! The window's host in a browser: local storage, a file picker, downloads and Web Audio.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use popwizz_text::{Language, t};
use popwizz_window::{Change, File, Host, News, Purpose, SAMPLE_RATE, Shelf, Sound, Unwritten};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioContext, AudioContextState, Blob, HtmlAnchorElement, HtmlInputElement, Storage, Url,
};

const MAX_MEBIBYTES: usize = popwizz_gal::MAX_SOURCE_BYTES >> 20;

/// Where the browser's callbacks leave their news.
#[derive(Clone)]
struct Mailbox {
    news: Rc<RefCell<VecDeque<News>>>,
    ctx: egui::Context,
    language: Language,
}

impl Mailbox {
    fn post(&self, news: News) {
        self.news.borrow_mut().push_back(news);
        self.ctx.request_repaint();
    }

    fn failure(&self, id: &str, path: &str, error: &JsValue) -> String {
        let message = error.dyn_ref::<js_sys::Error>().map(|error| String::from(error.message()));
        t!(self.language, id, path = path, cause = message.unwrap_or_else(|| format!("{error:?}")))
    }

    fn open(self, purpose: Purpose, file: web_sys::File) {
        spawn_local(async move {
            let path = file.name();
            if file.size() > (MAX_MEBIBYTES << 20) as f64 {
                return self.post(News::Failed(t!(
                    self.language,
                    "file-too-large",
                    path = path,
                    mebibytes = MAX_MEBIBYTES
                )));
            }
            self.post(match JsFuture::from(file.array_buffer()).await {
                Ok(buffer) => {
                    News::Opened(purpose, File { path, bytes: Uint8Array::new(&buffer).to_vec() })
                }
                Err(error) => News::Failed(self.failure("file-unreadable", &path, &error)),
            });
        });
    }
}

pub struct Browser {
    mailbox: Mailbox,
    audio: Option<AudioContext>,
}

fn storage() -> Result<Storage, JsValue> {
    web_sys::window().ok_or(JsValue::NULL)?.local_storage()?.ok_or(JsValue::NULL)
}

fn element<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
    Ok(document.create_element(tag)?.unchecked_into())
}

impl Browser {
    pub fn new(ctx: egui::Context) -> Self {
        Self {
            mailbox: Mailbox { news: Rc::default(), ctx, language: Language::default() },
            audio: None,
        }
    }

    fn show_picker(&self, purpose: Purpose) -> Result<(), JsValue> {
        let input: HtmlInputElement = element("input")?;
        input.set_type("file");
        let (mailbox, picker) = (self.mailbox.clone(), input.clone());
        let picked = Closure::once_into_js(move || {
            if let Some(file) = picker.files().and_then(|files| files.get(0)) {
                mailbox.open(purpose, file);
            }
        });
        input.set_onchange(Some(picked.unchecked_ref()));
        input.click();
        Ok(())
    }

    fn sound(&mut self, sound: Sound) -> Result<(), JsValue> {
        let audio = match &self.audio {
            Some(audio) => audio,
            None => self.audio.insert(AudioContext::new()?),
        };
        if audio.state() == AudioContextState::Suspended {
            // Browsers only let sound start once the user has pressed something.
            let _ = audio.resume()?;
        }
        let samples = sound.samples();
        let buffer = audio.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = audio.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&audio.destination())?;
        source.start()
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

impl Host for Browser {
    fn set_language(&mut self, language: Language) {
        self.mailbox.language = language;
    }

    fn fresh_seed(&mut self) -> u64 {
        (js_sys::Math::random() * 1e9) as u64
    }

    fn location(&self, shelf: Shelf) -> String {
        format!("popwizz/{}", shelf.file_name())
    }

    /// Local storage holds strings, so each byte is kept as the character of that number.
    fn load(&mut self, shelf: Shelf) -> Result<Option<Vec<u8>>, String> {
        let key = self.location(shelf);
        let text = storage().and_then(|storage| storage.get_item(&key));
        let text = text.map_err(|error| self.mailbox.failure("file-unreadable", &key, &error))?;
        Ok(text.map(|text| text.chars().map(|character| character as u8).collect()))
    }

    fn update(&mut self, shelf: Shelf, change: Change) -> Result<(), String> {
        let key = self.location(shelf);
        let text: String = change(self.load(shelf)?)?.into_iter().map(char::from).collect();
        let stored = storage().and_then(|storage| storage.set_item(&key, &text));
        stored.map_err(|error| self.mailbox.failure("file-unwritable", &key, &error))
    }

    fn pick(&mut self, purpose: Purpose) {
        if let Err(error) = self.show_picker(purpose) {
            self.mailbox.post(News::Failed(self.mailbox.failure("file-unreadable", "…", &error)));
        }
    }

    fn open_dropped(&mut self, file: egui::DroppedFileHandle) {
        if let Some(file) = file.web_file() {
            self.mailbox.clone().open(Purpose::Any, file.clone());
        }
    }

    fn export(&mut self, name: &str, bytes: Vec<u8>) {
        self.mailbox.post(match download(name, &bytes) {
            Ok(()) => News::Exported(File { path: name.to_owned(), bytes }),
            Err(error) => News::Failed(self.mailbox.failure("file-unwritable", name, &error)),
        });
    }

    fn watch(&mut self, _: &str) -> bool {
        false
    }

    fn overwrite(&mut self, path: &str, _: &str, text: &str) -> Result<(), Unwritten> {
        download(path, text.as_bytes()).map_err(|error| {
            Unwritten::Failed(self.mailbox.failure("file-unwritable", path, &error))
        })
    }

    fn play(&mut self, sound: Sound) {
        // A browser with no sound is no error.
        let _ = self.sound(sound);
    }

    fn poll(&mut self) -> Option<News> {
        self.mailbox.news.borrow_mut().pop_front()
    }
}
