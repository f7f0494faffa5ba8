//! The screen in use, and the way from one to the next.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{CentralPanel, Frame, Ui, ViewportCommand};
use popwizz_arcade::Pace;
use popwizz_pacman::{Game, Lesson, Recording, Session, Setup};
use popwizz_text::{Language, decode, t};

use crate::arcade::Arcade;
use crate::import::{Imported, import};
use crate::notices::Notices;
use crate::play::Play;
use crate::quest::QuestScreen;
use crate::screens::{Lobby, Page};
use crate::stored::Settings;
use crate::studio::Studio;
use crate::tournament::TournamentScreen;
use crate::{Host, News, Purpose, theme};

/// What the window shows first.
#[derive(Clone, Debug, Default)]
pub enum Opening {
    /// The home screen.
    #[default]
    Home,
    /// A new game.
    Game,
    /// A recorded game, in the studio.
    Replay(Recording),
}

/// How the window starts.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What it shows first.
    pub opening: Opening,
    /// What games are made from.
    pub setup: Setup,
    /// The seed of every game, if one was given.
    pub seed: Option<u64>,
    /// Whether a game in play takes the changes made to its files.
    pub watch: bool,
    /// The system's language, which the player's setting overrides.
    pub language: Language,
    /// Whether the language was asked for by name, and so overrides the setting.
    pub language_is_fixed: bool,
    /// What there was to say about the files, to show at the start.
    pub warnings: Vec<String>,
}

enum Screen {
    Lobby,
    Play(Box<Play>),
    Studio(Box<Studio>),
    Quest(Box<QuestScreen>),
    Tournament(Box<TournamentScreen>),
}

/// Where a screen sends the player.
pub(crate) enum Go {
    Lobby(Page),
    NewGame,
    Play(Box<Play>),
    Studio(Box<Studio>),
    Lesson(Lesson),
    Quest,
    Tournament,
    Quit,
}

/// The whole window.
pub struct App {
    arcade: Arcade,
    lobby: Lobby,
    screen: Screen,
    last_frame: Option<f64>,
    is_closing: bool,
}

impl App {
    /// Reads what the host has kept, and shows the opening screen.
    pub fn new(options: Options, host: Box<dyn Host>) -> Self {
        let Options { opening, setup, seed, watch, language, language_is_fixed, warnings } =
            options;
        let mut arcade = Arcade {
            host,
            language,
            settings: Settings::default(),
            scores: Default::default(),
            notices: Notices::default(),
            setup: setup.clone(),
            seed,
            watches: watch,
            files: BTreeMap::new(),
            last_game: None,
            has_played: false,
        };
        arcade.set_language(language);
        arcade.settings = arcade.load();
        arcade.set_language(
            arcade.settings.language.filter(|_| !language_is_fixed).unwrap_or(language),
        );
        arcade.scores = arcade.load();
        arcade.load_last_game();
        setup.scripts().for_each(|(_, script)| arcade.follow(script.source()));
        warnings.into_iter().for_each(|warning| arcade.notices.warn(warning));
        let screen = match opening {
            Opening::Home => Screen::Lobby,
            Opening::Game => new_game(&mut arcade),
            Opening::Replay(recording) => Screen::Studio(Box::new(Studio::watching(recording))),
        };
        Self { lobby: Lobby::new(&mut arcade), arcade, screen, last_frame: None, is_closing: false }
    }

    /// The game on screen, unless it is the home screen's.
    pub fn game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Lobby | Screen::Quest(_) | Screen::Tournament(_) => None,
            Screen::Play(play) => Some(play.game()),
            Screen::Studio(studio) => Some(studio.game()),
        }
    }

    /// Whether the window can close without losing text. If not, it asks the user.
    pub fn may_close(&mut self) -> bool {
        match &mut self.screen {
            Screen::Studio(studio) if !self.is_closing => studio.may_quit(),
            _ => true,
        }
    }

    /// Keeps the game in play, and gives the last one.
    pub fn close(&mut self) -> Option<Recording> {
        self.leave_screen();
        self.arcade.last_game.take().filter(|_| self.arcade.has_played)
    }

    fn leave_screen(&mut self) {
        match &mut self.screen {
            Screen::Lobby | Screen::Quest(_) => {}
            Screen::Tournament(tournament) => tournament.keep(&mut self.arcade),
            Screen::Play(play) => play.finish(&mut self.arcade),
            Screen::Studio(studio) => studio.finish(&mut self.arcade),
        }
    }

    /// Plays and draws one frame.
    pub fn ui(&mut self, ui: &mut Ui) {
        let (ctx, now) = (ui.ctx().clone(), ui.input(|input| input.time));
        let Some(before) = self.last_frame.replace(now) else {
            theme::install(&ctx);
            theme::fit(&ctx);
            return ctx.request_repaint();
        };
        let seconds = ((now - before) as f32).clamp(0.0, Pace::LONGEST_FRAME);
        theme::fit(&ctx);
        for file in ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files)) {
            self.arcade.host.open_dropped(file);
        }
        while let Some(news) = self.arcade.host.poll() {
            self.hear(news);
        }
        let arcade = &mut self.arcade;
        arcade.notices.show(&ctx, seconds, arcade.language);
        let show = |ui: &mut Ui| match &mut self.screen {
            Screen::Lobby => self.lobby.show(ui, seconds, arcade),
            Screen::Play(play) => play.show(ui, seconds, arcade),
            Screen::Studio(studio) => studio.show(ui, seconds, arcade),
            Screen::Quest(quest) => quest.show(ui, arcade),
            Screen::Tournament(tournament) => tournament.show(ui, seconds, arcade),
        };
        let Some(go) =
            CentralPanel::no_frame().frame(Frame::new().fill(theme::NIGHT)).show(ui, show).inner
        else {
            return;
        };
        // A paused game that goes to the studio, or comes back, is still being played.
        if !matches!(go, Go::Play(_) | Go::Studio(_)) {
            self.leave_screen();
        }
        self.screen = match go {
            Go::Lobby(page) => {
                self.lobby.open(page);
                Screen::Lobby
            }
            Go::NewGame => new_game(&mut self.arcade),
            Go::Play(play) => Screen::Play(play),
            Go::Studio(studio) => Screen::Studio(studio),
            Go::Lesson(lesson) => {
                Screen::Studio(Box::new(Studio::teaching(lesson, &mut self.arcade)))
            }
            Go::Quest => Screen::Quest(Box::new(QuestScreen::new(&mut self.arcade))),
            Go::Tournament => Screen::Tournament(Box::new(TournamentScreen::new(&mut self.arcade))),
            Go::Quit => {
                self.is_closing = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
                Screen::Lobby
            }
        };
        ctx.request_repaint();
    }

    fn hear(&mut self, news: News) {
        let arcade = &mut self.arcade;
        match (news, &mut self.screen) {
            (News::Failed(error), _) => arcade.notices.fail(error),
            (
                News::Opened(Purpose::Roster | Purpose::Any, file),
                Screen::Tournament(tournament),
            ) => {
                tournament.open(&file, arcade);
            }
            (News::Opened(Purpose::Roster, _), _) => {}
            (News::Opened(purpose, file), screen) => {
                let imported = import(arcade, purpose, &file);
                match (arcade.notices.unless_failed(imported), screen) {
                    (Some(Imported::Offer(command)), Screen::Play(play)) => {
                        play.offer_file(command)
                    }
                    (Some(Imported::Replay(recording)), screen @ Screen::Lobby) => {
                        *screen = Screen::Studio(Box::new(Studio::watching(recording)));
                    }
                    (Some(Imported::Replay(_)), _) => {
                        arcade.notices.warn(t!(arcade.language, "replay-from-home"))
                    }
                    _ => {}
                }
            }
            (News::Exported(file), screen) => {
                arcade.notices.tell(t!(arcade.language, "saved-as", path = &file.path));
                if let Screen::Studio(studio) = screen {
                    studio.exported(&file, arcade);
                }
            }
            (News::Changed(file), screen) => {
                let text = decode(&file.bytes).text;
                if arcade.files.get(&file.path) == Some(&text) {
                    return;
                }
                arcade.refresh(&file.path, &text);
                match screen {
                    Screen::Play(play) if arcade.watches => play.reload(&file.path, text, arcade),
                    Screen::Studio(studio) => studio.file_changed(&file.path, text),
                    _ => {}
                }
            }
        }
    }
}

fn new_game(arcade: &mut Arcade) -> Screen {
    let session = Session::new(Arc::new(arcade.setup.clone()), arcade.next_seed());
    Screen::Play(Box::new(Play::new(session)))
}
