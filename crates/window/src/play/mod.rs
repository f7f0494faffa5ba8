//! A game being played.

mod bar;
mod briefing;
mod hud;
mod keys;
mod laboratory;
mod menus;
mod overlays;
mod touch;

use egui::{Key, Rect, Sense, Ui, Vec2, vec2};
use popwizz_arcade::play::tune;
use popwizz_arcade::studio::Trial;
use popwizz_arcade::{Arcade, Arrival, Beat, Challenge, Core, Intent, LiveGame, Studio};
use popwizz_pacman::{Game, Side, TeamSide};
use popwizz_text::{Language, m};

use crate::draw::{self, Camera, GameView, Instant};
use crate::gamepad::Layout;
use crate::screen::{Context, Go, Manner, Screen};
use crate::widgets::{Menu, pressed};
use crate::{form, studio};

pub(crate) struct PlayScreen {
    play: LiveGame,
    menu: Menu,
    /// Whether the game was paused, and its beat, when the menu was last shown.
    menu_of: (bool, Beat),
    view: GameView,
    fingers: touch::Fingers,
}

/// To the game that `make` gives.
pub fn start(make: impl FnOnce(&mut Core) -> LiveGame + 'static) -> Go {
    Go::to(|context| {
        let play = make(&mut context.arcade);
        PlayScreen {
            menu_of: (false, play.beat()),
            play,
            menu: Menu::default(),
            view: GameView::default(),
            fingers: touch::Fingers::default(),
        }
    })
}

/// To today's run, or to a friend's.
pub fn take_up(challenge: Challenge) -> Go {
    start(move |core| LiveGame::taking_up(challenge, core))
}

/// To a drawn maze, for the person to play, or to any other trial in the studio.
pub fn try_out(trial: Trial) -> Go {
    match trial.is_for_a_person() {
        true => start(|core| LiveGame::trying(trial, core)),
        false => studio::open(|core| Studio::trying(trial, core)),
    }
}

impl Screen for PlayScreen {
    fn manner(&self) -> Manner {
        let is_waiting = self.play.is_paused() || self.play.beat().waits();
        Manner {
            pad: if is_waiting { Layout::Menu } else { Layout::Game },
            least: Vec2::ZERO,
            can_enlarge: false,
            tune: tune(&self.play),
            back: m!("studio-back-to-game"),
            ..Manner::default()
        }
    }

    fn receive(&mut self, arrival: &Arrival, Arcade { games, core, .. }: &mut Arcade) -> bool {
        match *arrival {
            Arrival::Opened(id) => games.offer(&mut self.play, id, core),
            Arrival::Changed(id) => self.play.hear_of_change(id, core),
            _ => return false,
        }
        true
    }

    fn uncover(&mut self, arcade: &mut Arcade) {
        self.play.catch_up(arcade);
        self.menu = Menu::default();
    }

    fn follow_focus(&mut self, has_focus: bool, arcade: &mut Arcade) {
        if !has_focus {
            arcade.games.look_away(&mut self.play, &mut arcade.core);
        }
    }

    fn suspend(&mut self, arcade: &mut Arcade) {
        arcade.games.pause(&mut self.play, &mut arcade.core);
    }

    fn game(&self) -> Option<&Game> {
        Some(self.play.game())
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let &mut Context { ref mut arcade, language, seconds, .. } = context;
        self.listen(ui, arcade);
        if !self.play.is_paused() {
            let (play, view) = (&mut self.play, &mut self.view);
            if arcade
                .games
                .advance(play, seconds, &mut arcade.core, |game, events| view.witness(game, events))
                // The last screen keeps its confetti.
                && play.beat() != Beat::Over
            {
                view.clear();
            }
            view.age(play.game(), seconds);
            ui.ctx().request_repaint();
        }
        let screen = ui.max_rect();
        // A duel has its own scoreboard, so the strip is there only for the pause's button.
        let has_strip = self.play.game().duel().is_none() || form::has_buttons(ui);
        let (top, rest) =
            screen.split_top_bottom_at_y(screen.top() + hud::HEIGHT * f32::from(has_strip));
        let middle = self.controls(ui, rest, arcade, language);
        for intent in self.draw_stage(ui, middle, arcade, language) {
            self.play.obey(intent);
        }
        if hud::show(ui, top, &self.play, arcade.games.scores(), language) {
            self.suspend(arcade);
        }
        if !self.play.is_paused() {
            overlays::show(ui, middle, &self.play, language);
        }
        let situation = (self.play.is_paused(), self.play.beat());
        if std::mem::replace(&mut self.menu_of, situation) != situation {
            self.menu = Menu::default();
        }
        self.menus(ui, screen, arcade, language)
    }
}

impl PlayScreen {
    /// The keys to press, or the buttons. Gives the room that is left.
    fn controls(&mut self, ui: &Ui, room: Rect, arcade: &Arcade, language: Language) -> Rect {
        if !form::has_buttons(ui) {
            let (rest, hints) = room.split_top_bottom_at_y(room.bottom() - 34.0);
            keys::hints(ui, hints, &self.play, arcade, language);
            return rest;
        } else if let Beat::Briefing(_) | Beat::Laboratory(_) = self.play.beat() {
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
        if let Some(id) = ui.memory(|memory| memory.focused()) {
            ui.memory_mut(|memory| memory.surrender_focus(id));
        }
        let shortcut = |key| self.play.has_shortcuts() && pressed(ui, key);
        if shortcut(Key::M) {
            arcade.toggle_sound();
        }
        if self.play.beat() != Beat::Over && (pressed(ui, Key::Escape) || shortcut(Key::P)) {
            match self.play.is_paused() {
                true => self.play.resume(),
                false => self.suspend(arcade),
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
        if play.laboratory().is_some() {
            return Vec::from_iter(laboratory::show(ui, rect, play, language));
        }
        let instant = Instant::of(game, play.fraction());
        let Some(bonus) = play.bonus() else {
            let view =
                self.view.draw(&ui.painter_at(rect), game, instant, Camera::Controlled, language);
            // A swipe may start anywhere, so a finger only chooses the first bot.
            let chooses = game.duel().is_some()
                && (!form::has_buttons(ui) || play.driven_duellist().is_none());
            let point =
                draw::pressed_point(&ui.interact(rect, ui.scope_id().with("field"), Sense::CLICK))
                    .filter(|_| chooses);
            let is_own = |id| TeamSide::of_duellist(id) == TeamSide::First;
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
                self.view.draw(&ui.painter_at(field), game, instant, Camera::Controlled, language);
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
