//! Internal to Popwizz: the window in the browser. `crates/web/build` makes the static folder.
#![cfg(target_arch = "wasm32")]

mod host;

use popwizz_arcade::{Options, Purpose, load};
use popwizz_text::{Language, fault, t};
use popwizz_window::{App, Locale};
use wasm_bindgen::prelude::*;

struct Page {
    app: App,
    mailbox: host::Mailbox,
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.app.hear_gamepads(ctx, input);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let dropped = ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        for file in dropped.iter().filter_map(|file| file.web_file()) {
            self.mailbox.clone().open(Purpose::Any, file.clone());
        }
        self.app.ui(ui);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

/// The arcade that runs in a page.
#[wasm_bindgen]
pub struct Running(eframe::WebRunner);

#[wasm_bindgen]
impl Running {
    /// Pauses the game and keeps everything, at once: a page that is left may get no more frames.
    pub fn keep(&self) {
        if let Some(mut page) = self.0.app_mut::<Page>() {
            page.app.close();
        }
    }

    /// Another tab has changed what is stored.
    #[wasm_bindgen(js_name = fallBehind)]
    pub fn fall_behind(&self) {
        if let Some(mut page) = self.0.app_mut::<Page>() {
            page.app.fall_behind();
            page.mailbox.wake();
        }
    }

    /// Opens the link that an address holds, if it holds one.
    pub fn follow(&self, address: &str) {
        if let Some(mut page) = self.0.app_mut::<Page>() {
            page.app.follow(address);
            page.mailbox.wake();
        }
    }

    /// Whether the screen has its own use for the function keys.
    #[wasm_bindgen(js_name = takesFunctionKeys)]
    pub fn takes_function_keys(&self) -> bool {
        self.0.app_mut::<Page>().is_some_and(|page| page.app.takes_function_keys())
    }
}

/// Runs the arcade in a canvas, in the language of that locale. Unless `is_fixed`, a language that
/// the player has chosen comes first.
#[wasm_bindgen]
pub async fn start(
    canvas: web_sys::HtmlCanvasElement,
    locale: &str,
    is_fixed: Option<bool>,
) -> Result<Running, JsValue> {
    let locale =
        Locale { language: Language::from_locale(locale), is_fixed: is_fixed == Some(true) };
    let create = Box::new(move |context: &eframe::CreationContext| {
        let mailbox = host::Mailbox::new(context.egui_ctx.clone());
        let app =
            App::new(&Options::default(), locale, Box::new(host::Browser::new(mailbox.clone())));
        Ok(Box::new(Page { app, mailbox }) as Box<dyn eframe::App>)
    });
    let runner = eframe::WebRunner::new();
    runner.start(canvas, eframe::WebOptions::default(), create).await?;
    Ok(Running(runner))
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
