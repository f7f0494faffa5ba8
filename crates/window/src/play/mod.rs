//! A game being played.

mod bar;
mod briefing;
mod hud;
mod keys;
mod menus;
mod overlays;
mod touch;

use egui::{Key, Rect, Sense, Ui, vec2};
use popwizz_arcade::{Arcade, Beat, Intent, Play};
use popwizz_pacman::{Side, Team};
use popwizz_text::Language;

use crate::app::Go;
use crate::draw::{self, Camera, Instant, Scene};
use crate::form;
use crate::widgets::{Menu, pressed};

pub(crate) struct PlayScreen {
    pub play: Play,
    menu: Menu,
    /// Whether the game was paused, and its beat, when the menu was last shown.
    menu_of: (bool, Beat),
    /// The seconds since a game for two ended, or since Enter was last hammered after that.
    quiet_for: f32,
    scene: Scene,
    fingers: touch::Fingers,
}

impl PlayScreen {
    pub fn new(play: Play) -> Self {
        Self {
            menu_of: (false, play.beat()),
            play,
            menu: Menu::default(),
            quiet_for: 0.0,
            scene: Scene::default(),
            fingers: touch::Fingers::default(),
        }
    }

    /// Whether the game's clock runs, or is about to.
    pub fn is_running(&self) -> bool {
        !self.play.is_paused()
            && !matches!(self.play.beat(), Beat::Briefing(_) | Beat::Haul | Beat::Over)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        seconds: f32,
        arcade: &mut Arcade,
        language: Language,
    ) -> Option<Go> {
        self.listen(ui, arcade);
        if !self.play.is_paused() {
            let (play, scene) = (&mut self.play, &mut self.scene);
            if arcade.advance_game(play, seconds, |game, events| scene.witness(game, events)) {
                scene.clear();
            }
            scene.age(play.game(), seconds);
            ui.ctx().request_repaint();
        }
        let screen = ui.max_rect();
        // A duel has its own scoreboard, so the strip is there only for the pause's button.
        let has_strip = self.play.game().duel().is_none() || form::has_buttons(ui);
        let (top, rest) =
            screen.split_top_bottom_at_y(screen.top() + hud::HEIGHT * f32::from(has_strip));
        let middle = self.controls(ui, rest, arcade, language);
        self.draw_stage(ui, middle, arcade, language)
            .into_iter()
            .for_each(|intent| self.play.obey(intent));
        if hud::show(ui, top, &self.play, arcade.scores().best(), language) {
            arcade.pause(&mut self.play);
        }
        if !self.play.is_paused() {
            overlays::show(ui, middle, &self.play, language);
        }
        let situation = (self.play.is_paused(), self.play.beat());
        if std::mem::replace(&mut self.menu_of, situation) != situation {
            self.menu = Menu::default();
        }
        self.menus(ui, screen, seconds, arcade, language)
    }

    /// The keys to press, or the buttons. Gives the room that is left.
    fn controls(&mut self, ui: &Ui, room: Rect, arcade: &Arcade, language: Language) -> Rect {
        if !form::has_buttons(ui) {
            let (rest, hints) = room.split_top_bottom_at_y(room.bottom() - 34.0);
            keys::hints(ui, hints, &self.play, arcade, language);
            return rest;
        } else if let Beat::Briefing(_) = self.play.beat() {
            return room;
        }
        let (rest, buttons) = match room.height() > room.width() {
            true => room.split_top_bottom_at_y(room.bottom() - touch::DEPTH),
            false => room.split_left_right_at_x(room.right() - touch::DEPTH),
        };
        let intents = self.fingers.show(ui, buttons, &self.play, language);
        intents.into_iter().for_each(|intent| self.play.obey(intent));
        rest
    }

    fn listen(&mut self, ui: &Ui, arcade: &mut Arcade) {
        // Tab, the arrows and Space belong to the game, not to egui's focus.
        ui.memory_mut(|memory| {
            memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
        });
        let shortcut = |key| self.play.has_shortcuts() && pressed(ui, key);
        if shortcut(Key::M) {
            arcade.toggle_sound();
        }
        if self.play.beat() != Beat::Over && (pressed(ui, Key::Escape) || shortcut(Key::P)) {
            match self.play.is_paused() {
                true => self.play.resume(),
                false => arcade.pause(&mut self.play),
            }
        }
        keys::intents(ui).into_iter().for_each(|intent| self.play.obey(intent));
    }

    /// Draws the field and, in the bonus phase, what goes round it. Gives what was clicked.
    fn draw_stage(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        arcade: &mut Arcade,
        language: Language,
    ) -> Vec<Intent> {
        let (play, game) = (&self.play, self.play.game());
        let instant = Instant::of(game, play.fraction());
        let Some(bonus) = play.bonus() else {
            let view =
                self.scene.draw(&ui.painter_at(rect), game, instant, Camera::Controlled, language);
            // A swipe may start anywhere, so a finger only chooses the first bot.
            let chooses = game.duel().is_some()
                && (!form::has_buttons(ui) || play.driven_duellist().is_none());
            let point =
                draw::pressed_point(&ui.interact(rect, ui.scope_id().with("field"), Sense::CLICK))
                    .filter(|_| chooses);
            let is_own = |id| Team::of_duellist(id) == Team::First;
            return Vec::from_iter(
                point
                    .and_then(|point| draw::actor_at(game, instant, &view, point, is_own))
                    .map(Intent::Drive),
            );
        };
        let (field, bar) = rect.split_top_bottom_at_y(rect.bottom() - bar::height(ui));
        let in_field = if let Beat::Briefing(slot) = play.beat() {
            briefing::show(ui, field, play, (bonus, slot), arcade, language)
        } else {
            let view =
                self.scene.draw(&ui.painter_at(field), game, instant, Camera::Controlled, language);
            let in_view =
                draw::pressed_point(&ui.interact(field, ui.scope_id().with("field"), Sense::CLICK))
                    // A swipe may start anywhere.
                    .filter(|_| !form::has_buttons(ui))
                    .and_then(|point| {
                        draw::actor_at(game, instant, &view, point, |id| id.side != Side::Ghost)
                    });
            let side = if form::is_compact(ui) { 116.0 } else { 180.0 };
            let corner = field.right_top() + vec2(-side - 10.0, 10.0);
            let minimap = Rect::from_min_size(corner, vec2(side, side));
            in_view.or(draw::map::show(ui, minimap, game, bonus, 36.0, language)).map(Intent::Drive)
        };
        in_field.into_iter().chain(bar::show(ui, bar, play, bonus, language)).collect()
    }
}
