//! The screen in use, and the way from one to the next.

use egui::{CentralPanel, Context, Frame, RawInput, Ui, Vec2, ViewportCommand, vec2};
use popwizz_arcade::{
    Arcade, Arrival, Host, Link, News, Opening, Options, Pace, Play, Show, Studio,
};
use popwizz_pacman::Game;
use popwizz_text::Language;

use crate::bout::BoutScreen;
use crate::cup::CupScreen;
use crate::editor::EditorScreen;
use crate::gamepad::{Gamepads, Layout, Pad};
use crate::play::PlayScreen;
use crate::quest::QuestScreen;
use crate::screens::{Lobby, Page};
use crate::studio::StudioScreen;
use crate::tournament::TournamentScreen;
use crate::{form, notices, theme, widgets};

/// The language to speak.
#[derive(Clone, Copy, Debug, Default)]
pub struct Locale {
    /// The system's, which the player's setting overrides.
    pub language: Language,
    /// Whether it was asked for by name, and so overrides the setting.
    pub is_fixed: bool,
}

enum Screen {
    Lobby,
    Play(Box<PlayScreen>),
    Studio(Box<StudioScreen>),
    Bout(Box<BoutScreen>),
    Cup(Box<CupScreen>),
    Editor(Box<EditorScreen>),
    Quest(Box<QuestScreen>),
    Tournament(Box<TournamentScreen>),
}

/// Where a screen sends the player.
pub(crate) enum Go {
    Lobby(Page),
    Play(Box<Play>),
    Studio(Box<Studio>),
    /// Against the rival on that rung of the ladder.
    Bout(usize),
    Cup(Box<Show>),
    Editor,
    Quest,
    Tournament,
    Language(Language),
    Quit,
}

impl Go {
    fn has_screen_for(arrival: &Arrival) -> bool {
        matches!(
            arrival,
            Arrival::Replay(..) | Arrival::Exercise(_) | Arrival::Trial(_) | Arrival::Game(_)
        )
    }

    /// To the screen that an arrival has for itself, if it has one.
    pub fn to(arrival: Arrival, arcade: &mut Arcade) -> Option<Self> {
        Some(match arrival {
            Arrival::Replay(_, recording) => Studio::watching(*recording, arcade).into(),
            Arrival::Exercise(assignment) => Studio::teaching(assignment, arcade).into(),
            Arrival::Trial(trial) => Studio::trying(trial, arcade).into(),
            Arrival::Game(play) => Self::Play(play),
            _ => return None,
        })
    }
}

impl From<Play> for Go {
    fn from(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

impl From<Studio> for Go {
    fn from(studio: Studio) -> Self {
        Self::Studio(Box::new(studio))
    }
}

/// The whole window.
pub struct App {
    arcade: Arcade,
    language: Language,
    lobby: Lobby,
    screen: Screen,
    /// The editor, while one of its drawings is being tried.
    editor: Option<Box<EditorScreen>>,
    gamepads: Gamepads,
    last_frame: Option<f64>,
    had_focus: bool,
    is_closing: bool,
}

impl App {
    /// Reads what the host has kept, and shows the opening screen.
    pub fn new(options: &Options, locale: Locale, host: Box<dyn Host>) -> Self {
        let mut arcade = Arcade::new(options, host).with_editor();
        let chosen = arcade.settings().language.as_deref().filter(|_| !locale.is_fixed);
        let language = chosen.map_or(locale.language, Language::from_locale);
        let go = match &options.opening {
            Opening::Home | Opening::News(_) => Go::Lobby(Page::Home),
            Opening::Exercise(exercise) => {
                Studio::teaching(arcade.take_exercise(exercise), &mut arcade).into()
            }
            Opening::Game => arcade.new_game().into(),
            Opening::Replay(recording) => Studio::watching(*recording.clone(), &mut arcade).into(),
            Opening::Refutation(refutation) => Studio::refuting(refutation, &mut arcade).into(),
            Opening::Duel(squads) => arcade.duel(*squads.clone(), false).into(),
            Opening::Cup(cup) => Go::Cup(Box::new(Show::of(*cup.clone()))),
        };
        let (lobby, screen) = (Lobby::new(&mut arcade), Screen::Lobby);
        let mut app = Self {
            arcade,
            language,
            lobby,
            screen,
            editor: None,
            gamepads: Gamepads::default(),
            last_frame: None,
            had_focus: false,
            is_closing: false,
        };
        app.go(go);
        if let Opening::News(news) = &options.opening {
            app.hear(news.clone());
        }
        app
    }

    /// Opens a link, unless the text is none.
    pub fn follow(&mut self, address: &str) {
        if Link::is_in(address) {
            self.hear(Link::read(address).map_or_else(News::Failed, News::Linked));
        }
    }

    fn hear(&mut self, news: News) {
        self.arcade.hear(news).into_iter().for_each(|arrival| self.receive(arrival));
    }

    /// What outlasts the screens.
    pub fn arcade(&self) -> &Arcade {
        &self.arcade
    }

    /// The game on screen, unless it is the home screen's.
    pub fn game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Lobby
            | Screen::Bout(_)
            | Screen::Cup(_)
            | Screen::Editor(_)
            | Screen::Quest(_)
            | Screen::Tournament(_) => None,
            Screen::Play(screen) => Some(screen.play.game()),
            Screen::Studio(screen) => Some(screen.studio.game()),
        }
    }

    /// The studio, if it is on screen.
    pub fn studio(&self) -> Option<&Studio> {
        if let Screen::Studio(screen) = &self.screen { Some(&screen.studio) } else { None }
    }

    /// Whether the screen has its own use for the function keys.
    pub fn takes_function_keys(&self) -> bool {
        matches!(self.screen, Screen::Studio(_) | Screen::Editor(_))
    }

    /// Whether the window can close with every file as it is shown. If not, it asks the user.
    pub fn may_close(&mut self) -> bool {
        match &mut self.screen {
            Screen::Studio(studio) if !self.is_closing => studio.may_quit(&self.arcade),
            _ => true,
        }
    }

    /// Keeps all that would be lost if the window went now, and pauses a game that needs a player.
    pub fn keep(&mut self) {
        if let Screen::Play(screen) = &mut self.screen {
            self.arcade.look_away(&mut screen.play);
        }
        self.arcade.keep_drafts();
    }

    /// The same, whoever plays: the window is going.
    pub fn close(&mut self) {
        if let Screen::Play(screen) = &mut self.screen {
            self.arcade.leave_game(&mut screen.play);
        }
        if let Screen::Studio(screen) = &mut self.screen {
            screen.studio.leave_paused_game(&mut self.arcade);
        }
        self.arcade.keep_drafts();
    }

    /// Adds to a frame's input the keys that the gamepads stand for.
    pub fn hear_gamepads(&mut self, ctx: &Context, input: &mut RawInput) {
        for (button, is_down) in self.gamepads.poll(ctx) {
            self.hear_button(button, is_down, input);
        }
    }

    /// The same for one button, which has gone down or come up.
    pub fn hear_button(&mut self, button: Pad, is_down: bool, input: &mut RawInput) {
        let layout = match &self.screen {
            Screen::Play(screen) if screen.is_running() => Layout::Game,
            Screen::Quest(quest) if !quest.is_over() => Layout::Quest,
            Screen::Studio(_) | Screen::Bout(_) | Screen::Cup(_) | Screen::Tournament(_) => {
                Layout::Show
            }
            _ => Layout::Menu,
        };
        input.events.extend(self.gamepads.key(button, is_down, layout));
    }

    /// Plays and draws one frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        let (ctx, now) = (ui.ctx().clone(), ui.input(|input| input.time));
        // A game always fits the window, and is never enlarged.
        form::fit(&ctx, !matches!(self.screen, Screen::Play(_)), &mut self.arcade);
        let Some(before) = self.last_frame.replace(now) else {
            theme::install(&ctx);
            return ctx.request_repaint();
        };
        let seconds = ((now - before) as f32).clamp(0.0, Pace::LONGEST_FRAME);
        widgets::release_keys(ui);
        self.follow_focus(ui.input(|input| input.focused));
        for file in ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            self.arcade.host.open(file.path());
        }
        self.arcade.teams.is_recruiting =
            matches!(self.screen, Screen::Lobby) && self.lobby.is_on_teams();
        self.arcade.workshop.is_on_show = matches!(self.screen, Screen::Editor(_));
        let is_coding = matches!(self.screen, Screen::Studio(_));
        widgets::pasted(ui, is_coding).into_iter().for_each(|text| self.follow(&text));
        self.arcade.advance(seconds).into_iter().for_each(|arrival| self.receive(arrival));
        let (arcade, language) = (&mut self.arcade, self.language);
        let is_running = matches!(&self.screen, Screen::Play(screen) if screen.is_running());
        notices::show(ui, &mut arcade.notices, is_running, language);
        let least = match self.screen {
            _ if form::is_compact(ui) => Vec2::ZERO,
            Screen::Lobby => vec2(1080.0, 690.0),
            Screen::Play(_) | Screen::Cup(_) => Vec2::ZERO,
            _ => vec2(900.0, 480.0),
        };
        let show = |ui: &mut Ui| match &mut self.screen {
            Screen::Lobby => self.lobby.show(ui, seconds, arcade, language),
            Screen::Play(play) => play.show(ui, seconds, arcade, language),
            Screen::Studio(studio) => studio.show(ui, seconds, arcade, language),
            Screen::Bout(bout) => bout.show(ui, seconds, arcade, language),
            Screen::Cup(cup) => cup.show(ui, seconds, arcade, language),
            Screen::Editor(editor) => editor.show(ui, seconds, arcade, language),
            Screen::Quest(quest) => quest.show(ui, arcade, language),
            Screen::Tournament(tournament) => tournament.show(ui, seconds, arcade, language),
        };
        let page = CentralPanel::no_frame().frame(Frame::new().fill(theme::NIGHT));
        let go = page.show(ui, |ui| widgets::canvas(ui, least, show)).inner;
        if go.is_some() || self.arcade.is_busy() {
            ctx.request_repaint();
        }
        go.into_iter().for_each(|go| self.go(go));
        if self.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn follow_focus(&mut self, has_focus: bool) {
        match (std::mem::replace(&mut self.had_focus, has_focus), has_focus) {
            (true, false) => self.keep(),
            // Another window, or the command, may have written meanwhile.
            (false, true) => {
                self.arcade.restore_drafts();
                if let Screen::Quest(quest) = &mut self.screen {
                    quest.reload(&mut self.arcade);
                }
            }
            _ => {}
        }
    }

    fn go(&mut self, go: Go) {
        let (arcade, language) = (&mut self.arcade, self.language);
        arcade.keep_drafts();
        let next = match go {
            Go::Lobby(Page::Home | Page::Chapter(_)) if let Some(editor) = self.editor.take() => {
                Screen::Editor(editor)
            }
            Go::Editor => Screen::Editor(Box::default()),
            Go::Lobby(page) => {
                self.editor = None;
                let resumes = matches!(self.screen, Screen::Studio(_)) && page == Page::Home;
                self.lobby
                    .open(if resumes { self.lobby.page_after_studio() } else { page }, arcade);
                Screen::Lobby
            }
            Go::Play(play) => {
                self.lobby.select_first();
                Screen::Play(Box::new(PlayScreen::new(*play)))
            }
            Go::Studio(studio) => {
                self.lobby.select_first();
                Screen::Studio(Box::new(StudioScreen::new(*studio)))
            }
            Go::Bout(rung) => {
                self.lobby.select_rival(rung);
                Screen::Bout(Box::new(BoutScreen::new(rung, arcade)))
            }
            Go::Cup(show) => Screen::Cup(Box::new(CupScreen::new(*show))),
            Go::Quest => Screen::Quest(Box::new(QuestScreen::new(arcade, language))),
            Go::Tournament => Screen::Tournament(Box::new(TournamentScreen::new(arcade, language))),
            Go::Language(language) => {
                self.language = language;
                return arcade
                    .change_settings(|settings| settings.language = Some(language.code().into()));
            }
            Go::Quit => return self.is_closing = true,
        };
        if let Screen::Editor(editor) = std::mem::replace(&mut self.screen, next) {
            self.editor = (!matches!(self.screen, Screen::Lobby)).then_some(editor);
        }
    }

    fn receive(&mut self, arrival: Arrival) {
        let is_free = matches!(self.screen, Screen::Lobby | Screen::Editor(_));
        if Go::has_screen_for(&arrival) && (is_free || !matches!(arrival, Arrival::Replay(..))) {
            self.close();
            return Go::to(arrival, &mut self.arcade).into_iter().for_each(|go| self.go(go));
        }
        let arcade = &mut self.arcade;
        let declined = match (arrival, &mut self.screen) {
            (arrival, Screen::Play(screen)) => {
                arcade.bring(&mut screen.play, &arrival);
                Some(arrival)
            }
            (arrival, Screen::Studio(screen)) => screen.studio.receive(arrival, arcade),
            (arrival, Screen::Tournament(tournament)) => tournament.receive(arrival, arcade),
            (arrival, _) => Some(arrival),
        };
        declined.into_iter().for_each(|arrival| arcade.decline(arrival));
    }
}
