//! The autopilot's game, behind the home screen.

use std::sync::Arc;

use egui::{Rect, Ui};
use popwizz_arcade::Pace;
use popwizz_pacman::{Driver, Game, Log, Setup};
use popwizz_text::Language;

use crate::draw::{Camera, Instant, Scene};

const INTERLUDE_SECONDS: f32 = 1.8;

pub struct Demo {
    game: Game,
    scene: Scene,
    pace: Pace,
}

impl Demo {
    pub fn new(seed: u64) -> Self {
        let mut setup = Setup::default();
        setup.set_driver(Driver::Autopilot);
        Self {
            game: Game::new(Arc::new(setup), seed),
            scene: Scene::default(),
            pace: Pace::default(),
        }
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, seconds: f32, language: Language) {
        if self.scene.seconds_since_ending() > INTERLUDE_SECONDS {
            self.game.proceed();
            self.scene.clear();
            self.pace.reset();
            if self.game.outcome().is_some() {
                *self = Self::new(self.game.seed().wrapping_add(1));
            }
        }
        self.pace.add(seconds);
        while self.game.ending().is_none() && self.pace.take() {
            let mut log = Log::of_events();
            self.game.run(self.game.now() + 1, &mut log);
            self.scene.witness(&self.game, &log.events);
        }
        self.scene.age(&self.game, seconds);
        let instant = Instant::of(&self.game, self.pace.fraction());
        self.scene.draw(&ui.painter_at(rect), &self.game, instant, Camera::Controlled, language);
    }
}
