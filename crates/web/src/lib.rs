//! Internal to Popwizz: the window in the browser. `crates/web/build` makes the static folder.
#![cfg(target_arch = "wasm32")]

mod clipboard;
mod host;
mod tap;

use std::cell::RefCell;
use std::rc::Rc;

use egui::{FontData, FontDefinitions, FontFamily, OutputCommand};
use popwizz_arcade::{Options, Purpose, load};
use popwizz_text::{Language, fault, notice, t};
use popwizz_window::{App, Locale};
use wasm_bindgen::prelude::*;

/// What outlasts a canvas.
#[derive(Clone)]
struct Page {
    app: Rc<RefCell<App>>,
    mailbox: host::Mailbox,
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.app.borrow_mut().hear_gamepads(ctx, input);
        tap::place_cursor(ctx, input);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let dropped = ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        for file in dropped.iter().filter_map(|file| file.web_file()) {
            self.mailbox.clone().open(Purpose::Any, file.clone());
        }
        self.app.borrow_mut().ui(ui);
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                clipboard::copy(text);
            }
        }
    }
}

/// The arcade of a page.
#[wasm_bindgen]
pub struct Arcade {
    page: Page,
    fonts: FontDefinitions,
    runner: eframe::WebRunner,
}

#[wasm_bindgen]
impl Arcade {
    /// In the language of that locale. Unless `is_fixed`, one that the player has chosen comes first.
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str, is_fixed: bool, text_font: Vec<u8>, code_font: Vec<u8>) -> Self {
        let locale = Locale { language: Language::from_locale(locale), is_fixed };
        let mailbox = host::Mailbox::default();
        let app =
            App::new(&Options::default(), locale, Box::new(host::Browser::new(mailbox.clone())));
        Self {
            page: Page { app: Rc::new(RefCell::new(app)), mailbox },
            fonts: fonts(text_font, code_font),
            runner: eframe::WebRunner::new(),
        }
    }

    /// Runs in that canvas, from where it was in the last one.
    pub async fn show(&self, canvas: web_sys::HtmlCanvasElement) -> Result<(), JsValue> {
        let (page, fonts) = (self.page.clone(), self.fonts.clone());
        let create = Box::new(move |context: &eframe::CreationContext| {
            let ctx = &context.egui_ctx;
            let last = page.mailbox.ctx.replace(ctx.clone());
            if last.cumulative_pass_nr() > 0 {
                // It has the theme, and each text's cursor and undoing.
                ctx.memory_mut(|memory| *memory = last.memory(Clone::clone));
            }
            ctx.set_fonts(fonts);
            Ok(Box::new(page) as Box<dyn eframe::App>)
        });
        self.runner.start(canvas, eframe::WebOptions::default(), create).await
    }

    /// Stops running in its canvas.
    pub fn hide(&self) {
        self.runner.destroy();
    }

    /// Pauses the game and keeps everything, at once: a page that is left may get no more frames.
    pub fn keep(&self) {
        self.with_app(App::close);
    }

    /// Another tab has changed what is stored.
    #[wasm_bindgen(js_name = fallBehind)]
    pub fn fall_behind(&self) {
        self.with_app(App::fall_behind);
        self.page.mailbox.wake();
    }

    /// Opens the link that an address holds, if it holds one.
    pub fn follow(&self, address: &str) {
        self.with_app(|app| app.follow(address));
        self.page.mailbox.wake();
    }

    /// Whether the screen has its own use for the function keys.
    #[wasm_bindgen(js_name = takesFunctionKeys)]
    pub fn takes_function_keys(&self) -> bool {
        self.with_app(|app| app.takes_function_keys())
    }

    /// The notices on screen, in English.
    pub fn notices(&self) -> Vec<String> {
        self.with_app(|app| {
            app.arcade().notices.iter().map(|it| notice(it, Language::English, false)).collect()
        })
    }

    /// Does nothing after a panic, which may have left the arcade half changed.
    fn with_app<T: Default>(&self, act: impl FnOnce(&mut App) -> T) -> T {
        self.page.app.try_borrow_mut().map(|mut app| act(&mut app)).unwrap_or_default()
    }
}

/// The families of egui's own fonts. The browser draws any character that both lack.
fn fonts(text: Vec<u8>, code: Vec<u8>) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, font) in [("text", text), ("code", code)] {
        fonts.font_data.insert(name.into(), FontData::from_owned(font).into());
    }
    fonts.families.insert(FontFamily::Proportional, vec!["text".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["code".into(), "text".into()]);
    fonts
}

/// As `popwizz replay --verify --json`: the game's report, or an error if it differs.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<String, JsError> {
    let (path, language) = ("replay", Language::English);
    let recording = load::replay(path, replay)
        .map_err(|error| JsError::new(&fault(&error, language, false)))?;
    match recording.verify() {
        (game, true) => Ok(serde_json::to_string(&game.report())?),
        (_, false) => Err(JsError::new(&t!(language, "replay-differs", path = path))),
    }
}
