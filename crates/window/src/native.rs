//! The window on a desktop.

use egui::{IconData, ViewportBuilder, ViewportCommand};
use popwizz_pacman::Recording;

use crate::{App, Host, Options};

struct Native<'a> {
    app: App,
    last_game: &'a mut Option<Recording>,
}

impl eframe::App for Native<'_> {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if ui.input(|input| input.viewport().close_requested()) && !self.app.may_close() {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
        }
        self.app.ui(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        *self.last_game = self.app.close();
    }
}

/// Opens the window and runs until it is closed. Gives the last game played in it.
/// `host` gets a function that wakes the window when it has news.
pub fn run(
    options: Options,
    host: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> Box<dyn Host>,
) -> Result<Option<Recording>, String> {
    let viewport = ViewportBuilder::default()
        .with_app_id("popwizz")
        .with_icon(icon())
        .with_inner_size([1100.0, 720.0])
        .with_min_inner_size([640.0, 480.0]);
    let mut last_game = None;
    let create = Box::new(|context: &eframe::CreationContext| {
        let ctx = context.egui_ctx.clone();
        let app = App::new(options, host(Box::new(move || ctx.request_repaint())));
        Ok(Box::new(Native { app, last_game: &mut last_game }) as Box<dyn eframe::App>)
    });
    eframe::run_native("Popwizz", eframe::NativeOptions { viewport, ..Default::default() }, create)
        .map_err(|error| error.to_string())?;
    Ok(last_game)
}

/// PacMan, on nothing.
fn icon() -> IconData {
    const SIDE: u32 = 64;
    let pixel = |index: u32| {
        let [x, y] = [index % SIDE, index / SIDE].map(|at| at as f32 - 31.5);
        let inside =
            (30.0 - x.hypot(y)).min((y.abs() - x * 0.7) * 0.8).min((x - 2.0).hypot(y + 16.0) - 4.0);
        [255, 218, 46, (inside.clamp(0.0, 1.0) * 255.0) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
