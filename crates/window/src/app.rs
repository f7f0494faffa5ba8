//! The whole window: a stack of screens over one context.

use std::any::Any;

use egui::{CentralPanel, Frame, RawInput, Ui, Vec2, ViewportCommand};
use popwizz_arcade::cup::CupPlayback;
use popwizz_arcade::{Arcade, Arrival, Host, Link, LiveGame, News, Opening, Options, Pace, Studio};
use popwizz_pacman::Game;
use popwizz_text::{Language, m};

use crate::cup::CupScreen;
use crate::demo::Demo;
use crate::gamepad::{Gamepads, Layout, Pad};
use crate::lobby::{Home, TeamsPage};
use crate::screen::{Context, Go, Screens};
use crate::studio::StudioScreen;
use crate::{form, guard, lobby, notices, play, studio, theme, widgets};

/// How often a window that stands still is woken while it has something to write.
const KEEPING_SECONDS: f32 = Pace::LONGEST_FRAME;

/// The language to speak.
#[derive(Clone, Copy, Debug, Default)]
pub struct Locale {
    /// The system's, which the player's setting overrides.
    pub language: Language,
    /// Whether it was asked for by name, and so overrides the setting.
    pub is_fixed: bool,
}

/// The whole window.
pub struct App {
    context: Context,
    screens: Screens,
    gamepads: Gamepads,
    last_frame: Option<f64>,
    had_focus: bool,
    /// Whether another window has written since this one last read.
    is_behind: bool,
    is_closing: bool,
}

impl App {
    /// Reads what the host has kept, and shows the opening screen.
    pub fn new(options: &Options, locale: Locale, host: Box<dyn Host>) -> Self {
        let mut arcade = Arcade::with_drafts(options, host);
        let chosen = arcade.settings().language.as_deref().filter(|_| !locale.is_fixed);
        let language = chosen.map_or(locale.language, Language::from_locale);
        let demo = Demo::new(arcade.host.fresh_seed());
        let mut app = Self {
            context: Context { arcade, language, seconds: 0.0, back: m!("menu-back"), demo },
            screens: Screens::new(Home::default()),
            gamepads: Gamepads::default(),
            last_frame: None,
            had_focus: false,
            is_behind: false,
            is_closing: false,
        };
        app.context.arcade.offer_work();
        app.open(options.opening.clone());
        app
    }

    fn open(&mut self, opening: Opening) {
        if matches!(opening, Opening::Duel(_) | Opening::Cup(_)) {
            self.go(Go::to(|_| TeamsPage::default()));
        }
        let arcade = &mut self.context.arcade;
        let go = match opening {
            Opening::Home => return,
            Opening::News(news) => return self.hear(news),
            Opening::Exercise(exercise) => {
                let assignment = arcade.exercises.take(&exercise, &mut arcade.core);
                studio::open(|core| Studio::teaching(assignment, core))
            }
            Opening::Course(course) => {
                lobby::open_course(arcade.exercises.take_course(&course, &mut arcade.core))
            }
            Opening::Game => play::start(LiveGame::usual),
            Opening::Run(difficulty) => play::start(move |it| LiveGame::epidemic(difficulty, it)),
            Opening::Challenge(challenge) => play::take_up(challenge),
            Opening::Replay(recording) => studio::open(|core| Studio::watching(*recording, core)),
            Opening::Refutation(it) => studio::open(move |core| Studio::refuting(&it, core)),
            Opening::Duel(teams) => play::start(|core| LiveGame::duel(*teams, false, core)),
            Opening::Cup(cup) => Go::to(|_| CupScreen::new(CupPlayback::of(*cup))),
        };
        self.go(go);
    }

    /// Opens a link, unless the text is none.
    pub fn follow(&mut self, address: &str) {
        if Link::is_in(address) {
            self.hear(Link::read(address).map_or_else(News::Failed, News::Linked));
        }
    }

    fn hear(&mut self, news: News) {
        let arcade = &mut self.context.arcade;
        let go = match arcade.hear(news.dropped_for(self.screens.top().manner().drops)) {
            None => return,
            Some(Arrival::Replay(recording)) => studio::open(|it| Studio::watching(*recording, it)),
            Some(Arrival::Exercise(assignment)) => {
                studio::open(|it| Studio::teaching(assignment, it))
            }
            Some(Arrival::Course(course)) => lobby::open_course(course),
            Some(Arrival::Trial(trial)) => play::try_out(trial),
            Some(Arrival::Challenge(challenge)) => play::take_up(challenge),
            Some(Arrival::Genes(genome)) => play::start(|core| LiveGame::against(genome, core)),
            Some(arrival) => {
                let uses = self.screens.iter_mut().map(|screen| screen.receive(&arrival, arcade));
                if uses.filter(|&is_used| is_used).count() == 0 {
                    arcade.decline(arrival);
                }
                return;
            }
        };
        self.go(go);
    }

    fn go(&mut self, go: Go) {
        // On the way back, it interrupts nothing.
        if matches!(go, Go::Back) {
            self.context.arcade.offer_work();
        }
        self.is_closing |= !self.screens.go(go, &mut self.context);
    }

    /// What outlasts the screens.
    pub fn arcade(&self) -> &Arcade {
        &self.context.arcade
    }

    /// The game on screen, unless it is the home screen's.
    pub fn game(&self) -> Option<&Game> {
        self.screens.top().game()
    }

    /// The studio, if it is on screen.
    pub fn studio(&self) -> Option<&Studio> {
        (self.screens.top() as &dyn Any).downcast_ref().map(|it: &StudioScreen| &it.studio)
    }

    /// Whether the screen has its own use for the function keys.
    pub fn takes_function_keys(&self) -> bool {
        self.screens.top().manner().takes_function_keys
    }

    /// Whether the window can close with every file as it is shown. If not, it asks the user.
    pub fn may_close(&mut self) -> bool {
        self.is_closing || self.screens.top_mut().may_quit(&self.context.arcade)
    }

    /// Keeps all that would be lost if the window went now, and pauses a game that needs a player.
    pub fn keep(&mut self) {
        self.screens.top_mut().follow_focus(false, &mut self.context.arcade);
        self.context.arcade.hum(None);
        self.context.arcade.keep();
    }

    /// Keeps everything, and pauses a game whoever plays it: the window is going.
    pub fn close(&mut self) {
        self.screens.top_mut().suspend(&mut self.context.arcade);
        self.context.arcade.hum(None);
        self.context.arcade.keep();
    }

    /// Another tab has written. A hidden tab gets no frames, so it cannot tell by its focus.
    pub fn fall_behind(&mut self) {
        self.is_behind = true;
    }

    /// Adds to a frame's input the keys that the gamepads stand for.
    pub fn hear_gamepads(&mut self, ctx: &egui::Context, input: &mut RawInput) {
        for (button, is_down) in self.gamepads.poll(ctx) {
            self.hear_button(button, is_down, input);
        }
    }

    /// Adds the key of one button, which has gone down or come up.
    pub fn hear_button(&mut self, button: Pad, is_down: bool, input: &mut RawInput) {
        input.events.extend(self.gamepads.key(button, is_down, self.screens.top().manner().pad));
    }

    /// Plays and draws one frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        let (ctx, now) = (ui.ctx().clone(), ui.input(|input| input.time));
        form::fit(&ctx, self.screens.top().manner().can_enlarge, &mut self.context.arcade);
        let Some(before) = self.last_frame.replace(now) else {
            theme::install(&ctx);
            return ctx.request_repaint();
        };
        self.context.seconds = ((now - before) as f32).clamp(0.0, Pace::LONGEST_FRAME);
        self.listen(ui);
        let (context, manner) = (&mut self.context, self.screens.top().manner());
        let is_running = matches!(manner.pad, Layout::Game);
        notices::show(ui, &mut context.arcade, is_running, context.language);
        let least = if form::is_compact(ui) { Vec2::ZERO } else { manner.least };
        let show = |ui: &mut Ui| self.screens.top_mut().show(ui, context);
        let page = CentralPanel::no_frame().frame(Frame::new().fill(theme::NIGHT));
        if let Some(go) = page.show(ui, |ui| widgets::canvas(ui, least, show)).inner {
            self.go(go);
            ctx.request_repaint();
        }
        guard::stop_clicks(ui, self.context.arcade.guard);
        self.context.arcade.hum(self.screens.top().manner().tune.filter(|_| self.had_focus));
        if self.context.arcade.is_busy() {
            ctx.request_repaint();
        } else if self.context.arcade.has_changes() {
            ctx.request_repaint_after_secs(KEEPING_SECONDS);
        }
        if self.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Takes what has come from outside the screens: the focus, files, links and time.
    fn listen(&mut self, ui: &Ui) {
        widgets::release_keys(ui);
        guard::stop_keys(ui, &mut self.context.arcade.guard);
        let has_focus = ui.input(|input| input.focused);
        match (std::mem::replace(&mut self.had_focus, has_focus), has_focus) {
            (true, false) => self.keep(),
            // Another window, or the command, may have written meanwhile.
            (had_focus, true) if std::mem::take(&mut self.is_behind) || !had_focus => {
                self.context.arcade.restore();
                self.screens.top_mut().follow_focus(true, &mut self.context.arcade);
            }
            _ => {}
        }
        for file in ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            self.context.arcade.host.open(file.path());
        }
        if let Some(text) = widgets::pasted(ui, self.screens.top().manner().is_for_code) {
            self.follow(&text);
        }
        while let Some(news) = self.context.arcade.host.poll() {
            self.hear(news);
        }
        self.context.arcade.advance(self.context.seconds);
    }
}
