//! The autopilot's game, behind the home screen.

use std::sync::Arc;

use egui::{Rect, Ui};
use popwizz_arcade::{Beat, LiveGame};
use popwizz_pacman::{Driver, Session, Setup};
use popwizz_text::Language;

use crate::draw::{Camera, GameView, Instant};
use crate::form;

pub struct Demo {
    play: LiveGame,
    view: GameView,
}

impl Demo {
    pub fn new(seed: u64) -> Self {
        let mut setup = Setup::default();
        setup.set_driver(Driver::Autopilot);
        Self { play: LiveGame::new(Session::new(Arc::new(setup), seed)), view: GameView::default() }
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, seconds: f32, language: Language) {
        if self.play.beat() == Beat::Over {
            *self = Self::new(self.play.game().seed().wrapping_add(1));
        }
        let Self { play, view } = self;
        let seconds = if form::is_calm(ui.ctx()) { 0.0 } else { seconds };
        play.hurry();
        if play.advance(seconds, |game, events| view.witness(game, events)) {
            view.clear();
        }
        view.age(play.game(), seconds);
        let instant = Instant::of(play.game(), play.fraction());
        view.draw(&ui.painter_at(rect), play.game(), instant, Camera::Controlled, language);
    }
}
