//! Internal to Popwizz: the window in the browser. `crates/web/build` makes the static folder.
#![cfg(target_arch = "wasm32")]

mod host;

use popwizz_pacman::Recording;
use popwizz_text::{Language, pacman, t};
use popwizz_window::{App, Options};
use wasm_bindgen::prelude::*;

struct Page(App);

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.ui(ui);
    }
}

/// Runs the arcade in a canvas, in the language of that locale unless the player has chosen one.
#[wasm_bindgen]
pub async fn start(canvas: web_sys::HtmlCanvasElement, locale: &str) -> Result<(), JsValue> {
    let options = Options { language: Language::from_locale(locale), ..Options::default() };
    let create = Box::new(|context: &eframe::CreationContext| {
        let host = host::Browser::new(context.egui_ctx.clone());
        Ok(Box::new(Page(App::new(options, Box::new(host)))) as Box<dyn eframe::App>)
    });
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await
}

/// As `popwizz replay --verify --json`: the game's report, or an error if it differs.
#[wasm_bindgen]
pub fn verify(replay: &[u8]) -> Result<String, JsError> {
    let (path, language) = ("replay", Language::English);
    let recording = Recording::from_bytes(replay)
        .map_err(|error| JsError::new(&pacman::replay_error(error, path, language)))?;
    match recording.verify() {
        (game, true) => Ok(serde_json::to_string(&game.report())?),
        (_, false) => Err(JsError::new(&t!(language, "replay-differs", path = path))),
    }
}
