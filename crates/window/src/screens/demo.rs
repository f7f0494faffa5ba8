//! The autopilot's game, behind the home screen.

use std::sync::Arc;

use egui::{Rect, Ui};
use popwizz_arcade::{Beat, Play};
use popwizz_pacman::{Driver, Session, Setup};
use popwizz_text::Language;

use crate::draw::{Camera, Instant, Scene};

pub struct Demo {
    play: Play,
    scene: Scene,
}

impl Demo {
    pub fn new(seed: u64) -> Self {
        let mut setup = Setup::default();
        setup.set_driver(Driver::Autopilot);
        Self { play: Play::new(Session::new(Arc::new(setup), seed)), scene: Scene::default() }
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, seconds: f32, language: Language) {
        if self.play.beat() == Beat::Over {
            *self = Self::new(self.play.game().seed().wrapping_add(1));
        }
        let Self { play, scene } = self;
        play.hurry();
        if play.advance(seconds, |game, events| scene.witness(game, events)) {
            scene.clear();
        }
        scene.age(play.game(), seconds);
        let instant = Instant::of(play.game(), play.fraction());
        scene.draw(&ui.painter_at(rect), play.game(), instant, Camera::Controlled, language);
    }
}
