//! A bout on the ladder: its verdict, over the two games side by side.

use std::cmp::Ordering;

use egui::{Button, Key, Panel, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use popwizz_arcade::ladder::{BOUT_GAMES, Bout};
use popwizz_arcade::{Arcade, Studio};
use popwizz_league::Contest;
use popwizz_text::{Language, breed, m, t};

use crate::app::Go;
use crate::draw::{Camera, Instant, Scene};
use crate::screens::Page;
use crate::widgets::{self, pressed};
use crate::{form, theme};

/// That of the two lines above a game.
const HEADING_HEIGHT: f32 = 42.0;

pub(crate) struct BoutScreen {
    bout: Bout,
    scenes: [Scene; 2],
    /// The jumps of the games that the scenes have been cleared for.
    jumps: u32,
}

impl BoutScreen {
    pub fn new(rung: usize, arcade: &mut Arcade) -> Self {
        Self { bout: Bout::new(rung, arcade), scenes: Default::default(), jumps: 0 }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        seconds: f32,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        let Self { bout, scenes, .. } = self;
        widgets::work(ui, seconds, || bout.measure(arcade));
        if std::mem::replace(&mut self.jumps, bout.transport.jumps) != bout.transport.jumps {
            scenes.iter_mut().for_each(Scene::clear);
        }
        bout.advance(seconds, |side, game, events| scenes[side].witness(game, events));
        ui.ctx().request_repaint();
        let frame = widgets::bar_frame();
        let top = Panel::top("bout-top").frame(frame).show(ui, |ui| {
            let go = ui.horizontal(|ui| self.ways_out(ui, arcade, language)).inner;
            self.verdict(ui, language);
            go
        });
        Panel::bottom("bout-transport").frame(frame).show(ui, |ui| {
            ui.add_enabled_ui(self.bout.decision().is_some(), |ui| {
                ui.horizontal_wrapped(|ui| self.transport(ui, language))
            })
        });
        let room = ui.available_rect_before_wrap();
        if let (Contest::Team, Some(decision)) = (self.bout.contest, self.bout.decision()) {
            let (game, transport, scene) =
                (decision.games()[0], &self.bout.transport, &mut self.scenes[0]);
            scene.age(game, transport.scale(seconds));
            scene.draw(
                &ui.painter_at(room),
                game,
                Instant::of(game, transport.fraction()),
                Camera::Controlled,
                language,
            );
            return top.inner;
        }
        let halves = match room.width() > room.height() {
            true => room.split_left_right_at_fraction(0.5),
            false => room.split_top_bottom_at_fraction(0.5),
        };
        for (side, half) in [halves.0, halves.1].into_iter().enumerate() {
            self.corner(ui, side, half.shrink(4.0), seconds, language);
        }
        top.inner
    }

    fn ways_out(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) -> Option<Go> {
        let mut go = None;
        if ui.button(t!(language, "menu-back")).clicked() | widgets::escapes(ui) {
            go = Some(Go::Lobby(Page::Ladder));
        }
        if ui.button(t!(language, "ladder-edit")).clicked() {
            go = Some(Studio::trying(self.bout.trial(), arcade).into());
        }
        if let Some(rung) = self.bout.next_rung() {
            let next = ui.add(Button::new(t!(language, "ladder-next-rival")).selected(true));
            if next.on_hover_text("Enter").clicked()
                || widgets::is_free(ui) && pressed(ui, Key::Enter)
            {
                go = Some(Go::Bout(rung));
            }
        }
        go
    }

    fn verdict(&self, ui: &mut Ui, language: Language) {
        let bout = &self.bout;
        let Some(decision) = bout.decision() else {
            ui.label(t!(language, "ladder-measuring", games = BOUT_GAMES));
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
            return widgets::gauge(ui.painter(), rect, bout.share(), theme::CYAN);
        };
        let colour = match decision.order() {
            Ordering::Greater => theme::GOOD,
            Ordering::Equal => theme::WARNING,
            Ordering::Less => theme::BAD,
        };
        let font = theme::text(if form::is_compact(ui) { 15.0 } else { 20.0 });
        ui.label(
            egui::RichText::new(breed::decision(bout, decision, language)).font(font).color(colour),
        );
        let remarks = [
            (bout.is_outdated, m!("ladder-old-text")),
            (bout.is_won() && !bout.is_own, m!("ladder-not-own")),
            (bout.is_won() && bout.is_own && bout.next_rung().is_none(), m!("ladder-top")),
        ];
        for (_, remark) in remarks.into_iter().filter(|(holds, _)| *holds) {
            ui.colored_label(theme::YELLOW, t!(language, remark));
        }
    }

    fn transport(&mut self, ui: &mut Ui, language: Language) {
        let (bout, is_free) = (&mut self.bout, widgets::is_free(ui));
        let asks = |ui: &mut Ui, label, keys: &[Key]| {
            widgets::keyed_button(ui, t!(language, label), keys, is_free)
        };
        let toggle =
            if bout.transport.is_playing { m!("transport-pause") } else { m!("transport-play") };
        if asks(ui, toggle, &[Key::Space]) {
            bout.toggle();
        }
        let slower = asks(ui, m!("transport-slower"), &[Key::Minus]);
        widgets::speed(ui, bout.transport.speed);
        let faster = asks(ui, m!("transport-faster"), &[Key::Plus, Key::Equals]);
        bout.transport.hasten(i32::from(faster) - i32::from(slower));
        if asks(ui, m!("ladder-another"), &[Key::N]) {
            bout.show_another();
        }
        if bout.contest == Contest::Bot && asks(ui, m!("ladder-next-bot"), &[Key::F6]) {
            bout.follow_next();
        }
        if let Some((seed, _)) = bout.shown() {
            ui.add(
                egui::Label::new(
                    egui::RichText::new(t!(language, "ladder-seed", seed = seed)).weak(),
                )
                .extend(),
            );
        }
    }

    /// One side's name, figures and game.
    fn corner(&mut self, ui: &Ui, side: usize, room: Rect, seconds: f32, language: Language) {
        let (bout, scene) = (&self.bout, &mut self.scenes[side]);
        let (Some(decision), Some((_, measures))) = (bout.decision(), bout.shown()) else { return };
        let (game, mean) = (decision.games()[side], language.decimal(decision.means[side], 1));
        let title = t!(language, "ladder-corner", name = bout.names()[side], mean = mean);
        let status =
            if bout.contest == Contest::Ghosts { m!("ladder-lives") } else { m!("ladder-score") };
        let (score, measure) = (game.score().to_string(), measures[side].to_string());
        let status = t!(language, status, score = score, lives = game.lives(), measure = measure);
        let colour = [theme::YELLOW, theme::MAGIC][side];
        widgets::excerpt(ui, room.min, &title, theme::text(16.0), colour, room.width(), 1);
        widgets::excerpt(
            ui,
            room.min + Vec2::Y * 20.0,
            &status,
            theme::text(14.0),
            theme::DIM,
            room.width(),
            1,
        );
        let field = room.with_min_y(room.top() + HEADING_HEIGHT);
        scene.age(game, bout.transport.scale(seconds));
        // A game that is over stands still while the other goes on.
        let is_behind = game.now() < decision.games()[1 - side].now();
        let instant = Instant::of(game, if is_behind { 0.0 } else { bout.transport.fraction() });
        scene.draw(
            &ui.painter_at(field),
            game,
            instant,
            Camera::Inspecting(bout.followed()),
            language,
        );
        ui.painter().rect_stroke(field, 4.0, Stroke::new(1.5, colour), StrokeKind::Inside);
    }
}
