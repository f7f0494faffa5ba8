//! The window on a desktop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, IconData, ViewportBuilder, ViewportCommand};
use popwizz_arcade::{Host, Options};
use popwizz_pacman::Recording;

use crate::{App, Locale};

struct Native<'a> {
    app: App,
    /// Whether the system has asked the program to end.
    must_end: Arc<AtomicBool>,
    last_game: &'a mut Option<Recording>,
}

impl eframe::App for Native<'_> {
    /// This is all that eframe calls while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if self.must_end.load(Ordering::Relaxed) {
            self.app.close();
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if ctx.input(|input| input.viewport().visible() == Some(false)) {
            self.app.keep();
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        self.app.hear_gamepads(ctx, input);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let is_asked = ui.input(|input| input.viewport().close_requested());
        if is_asked && !self.must_end.load(Ordering::Relaxed) && !self.app.may_close() {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
        }
        self.app.ui(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.close();
        *self.last_game = self.app.arcade().games.last_played().cloned();
    }
}

/// Turns the signals that would end the program into closing the window. A second one ends it.
fn catch_signals(ctx: Context) -> Arc<AtomicBool> {
    let must_end = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let flag = Arc::clone(&must_end);
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP]) {
            std::thread::spawn(move || {
                for signal in &mut signals {
                    // Closing a terminal sends SIGHUP twice.
                    if flag.swap(true, Ordering::Relaxed) && signal != SIGHUP {
                        let _ = signal_hook::low_level::emulate_default_handler(signal);
                    }
                    ctx.request_repaint();
                }
            });
        }
    }
    #[cfg(not(unix))]
    drop(ctx);
    must_end
}

/// Opens the window and runs until it is closed. Gives the last game played in it.
/// `host` gets a function that wakes the window when it has news.
pub fn run(
    options: &Options,
    locale: Locale,
    host: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> Box<dyn Host>,
) -> Result<Option<Recording>, String> {
    let viewport = ViewportBuilder::default()
        .with_app_id("popwizz")
        .with_icon(icon())
        .with_inner_size([1100.0, 720.0])
        .with_min_inner_size(crate::form::SMALLEST);
    let mut last_game = None;
    let create = Box::new(|context: &eframe::CreationContext| {
        let (ctx, must_end) = (context.egui_ctx.clone(), catch_signals(context.egui_ctx.clone()));
        let app = App::new(options, locale, host(Box::new(move || ctx.request_repaint())));
        Ok(Box::new(Native { app, must_end, last_game: &mut last_game }) as Box<dyn eframe::App>)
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
