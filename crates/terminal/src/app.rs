//! Which screen is up, who gets each key, and what is kept of a game.

use std::sync::Arc;

use popwizz_arcade::Scores;
use popwizz_pacman::{ActorId, Command, Driver, Refusal, Session, Source};
use popwizz_text::{pacman, t};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::menu::{self, Choice, Menu};
use crate::play::{Beat, Play};
use crate::{Edit, Farewell, Host, Options, draw, keys};

const NEWS_SECONDS: f32 = 3.0;
/// Keys meant for a game that has just ended must not choose in its last menu.
const DEAF_SECONDS: f32 = 0.5;

/// What covers the whole screen until it is closed.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    MazeGuide,
    BonusGuide,
    Scores,
}

/// What became of a game's score.
#[derive(Clone, Copy)]
pub enum Rank {
    Place(usize),
    TooLow,
    Unranked,
}

/// A warning or an error, which stays until it is closed or its file is mended.
pub struct Alert {
    pub text: String,
    file: Option<String>,
}

impl From<String> for Alert {
    fn from(text: String) -> Self {
        Self { text, file: None }
    }
}

pub struct App<'a> {
    pub options: Options,
    pub scores: Scores,
    /// With no game, the home screen is up.
    pub play: Option<Play>,
    /// Set once the game is kept.
    pub rank: Option<Rank>,
    pub menu: Option<Menu>,
    pub page: Option<Page>,
    pub alerts: Vec<Alert>,
    /// Good news, and the seconds that it has left.
    pub news: Option<(String, f32)>,
    pub has_quit: bool,
    host: &'a mut dyn Host,
    farewell: Farewell,
    /// Whether the terminal has ever reported a release or a repeat. Until then, each press is a tap.
    has_releases: bool,
    deaf_for: f32,
    /// Where PacMan and the bots were last drawn, for clicks.
    targets: Vec<(Rect, ActorId)>,
    is_cramped: bool,
}

impl<'a> App<'a> {
    pub fn new(mut options: Options, host: &'a mut dyn Host) -> Self {
        let mut alerts = std::mem::take(&mut options.warnings);
        let scores = host.scores().map_err(|error| alerts.push(error)).unwrap_or_default();
        let mut app = Self {
            options,
            scores,
            play: None,
            rank: None,
            menu: Some(Menu::new(menu::HOME)),
            page: None,
            alerts: alerts.into_iter().map(Alert::from).collect(),
            news: None,
            has_quit: false,
            host,
            farewell: Farewell::default(),
            has_releases: false,
            deaf_for: 0.0,
            targets: Vec::new(),
            is_cramped: false,
        };
        if app.options.starts_game {
            app.choose(Choice::NewGame);
        }
        app
    }

    pub fn close(mut self) -> Farewell {
        self.keep_game();
        self.farewell
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.is_cramped = !draw::fits(buffer.area);
        if self.is_cramped {
            self.pause();
        }
        self.targets = draw::screen(self, buffer);
    }

    /// With `--watch` and nobody steering, the player is in an editor and the game should go on.
    fn runs_unattended(&self) -> bool {
        self.options.watch && self.options.setup.driver() != Driver::Keyboard
    }

    /// Whether the game's time passes.
    pub fn is_moving(&self) -> bool {
        self.menu.is_none() && (self.alerts.is_empty() || self.runs_unattended())
    }

    pub fn pause(&mut self) {
        if let (Some(play), None) = (&mut self.play, &self.menu) {
            play.interrupt();
            self.menu = Some(Menu::new(menu::PAUSE));
        }
    }

    pub fn handle(&mut self, event: &Event) {
        match event {
            _ if keys::is_control(event, 'c') => self.has_quit = true,
            Event::Key(key) => self.key(keys::plain(key), key.kind),
            Event::FocusLost if !self.runs_unattended() => self.pause(),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                let at = Position::new(mouse.column, mouse.row);
                let target = self.targets.iter().rfind(|(area, _)| area.contains(at));
                if let (true, Some(play), Some(&(_, id))) =
                    (self.is_moving(), &mut self.play, target)
                {
                    play.toggle_control(id);
                }
            }
            _ => {}
        }
    }

    fn key(&mut self, code: KeyCode, kind: KeyEventKind) {
        self.has_releases |= kind != KeyEventKind::Press;
        match (kind, self.is_moving(), &mut self.play) {
            (KeyEventKind::Press, ..) => self.press(code),
            (KeyEventKind::Release, _, Some(play)) => play.release(code),
            (KeyEventKind::Repeat, true, Some(play)) => play.repeat(code),
            _ => {}
        }
    }

    fn press(&mut self, code: KeyCode) {
        let closes = matches!(code, KeyCode::Esc | KeyCode::Enter | KeyCode::Char(' '));
        let pauses = code == KeyCode::Esc
            || code == KeyCode::Char('p') && self.play.as_ref().is_some_and(Play::has_shortcuts);
        match (&mut self.menu, &mut self.play) {
            _ if self.is_cramped || self.deaf_for > 0.0 => {}
            _ if !self.alerts.is_empty() => drop(closes.then(|| self.alerts.remove(0))),
            _ if self.page.is_some() => self.turn_page(code),
            (Some(menu), _) if pauses && menu.entries == menu::PAUSE => self.menu = None,
            (Some(_), Some(_)) if code == KeyCode::Esc => self.choose(Choice::Home),
            (Some(menu), _) => menu.press(code).into_iter().for_each(|choice| self.choose(choice)),
            (None, _) if pauses => self.pause(),
            (None, Some(play)) => play.press(code, !self.has_releases),
            (None, None) => {}
        }
    }

    fn turn_page(&mut self, code: KeyCode) {
        self.page = match (self.page, code) {
            (Some(Page::MazeGuide), KeyCode::Enter | KeyCode::Right) => Some(Page::BonusGuide),
            (Some(Page::BonusGuide), KeyCode::Left) => Some(Page::MazeGuide),
            (_, KeyCode::Esc | KeyCode::Enter | KeyCode::Char('q')) => None,
            (page, _) => page,
        };
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::NewGame => {
                self.keep_game();
                let seed = self.options.seed.unwrap_or_else(|| self.host.fresh_seed());
                let session = Session::new(Arc::new(self.options.setup.clone()), seed);
                (self.play, self.rank, self.menu) = (Some(Play::new(session)), None, None);
            }
            Choice::Resume => self.menu = None,
            Choice::HowTo => {
                let is_in_bonus = self.play.as_ref().and_then(Play::bonus).is_some();
                self.page = Some(if is_in_bonus { Page::BonusGuide } else { Page::MazeGuide });
            }
            Choice::Scores => self.page = Some(Page::Scores),
            Choice::Home => (self.play, self.menu) = (None, Some(Menu::new(menu::HOME))),
            Choice::Quit => self.has_quit = true,
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        for Edit { path, text } in self.host.edits() {
            self.alerts.retain(|alert| alert.file.as_ref() != Some(&path));
            if let Err(text) = text.and_then(|text| self.reload(&path, &text)) {
                self.alerts.insert(0, Alert { text, file: Some(path) });
            }
        }
        self.deaf_for -= seconds;
        self.news.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.news.take_if(|(_, left)| *left <= 0.0);
        match (self.is_moving(), &mut self.play) {
            (true, Some(play)) if play.beat == Beat::Over => {
                (self.menu, self.deaf_for) = (Some(Menu::new(menu::OVER)), DEAF_SECONDS);
                self.keep_game();
            }
            (true, Some(play)) => play.advance(seconds),
            (false, Some(play)) => play.interrupt(),
            (_, None) => {}
        }
    }

    /// Gives a file's new text to the game in play and to the next ones, or to neither.
    fn reload(&mut self, path: &str, text: &str) -> Result<(), String> {
        let language = self.options.language;
        let Some(script) = self.options.setup.script_in(path) else { return Ok(()) };
        let reload = Command::Reload { script, text: text.to_owned() };
        let refused = |refusal| pacman::refusal(&refusal, path, text, language);
        if let Some(play) = self.play.as_mut().filter(|play| play.game().outcome().is_none()) {
            play.session.apply(reload).map_err(refused)?;
        }
        Source::compile(path, text)
            .map_err(Refusal::Broken)
            .and_then(|source| self.options.setup.reload(script, &source).map_err(Refusal::Lacks))
            .map_err(refused)?;
        self.news = Some((t!(language, "reloaded", name = path), NEWS_SECONDS));
        Ok(())
    }

    /// Keeps the game as the last one, and enters its score, once.
    fn keep_game(&mut self) {
        let Some(play) = self.play.as_ref().filter(|play| play.game().now() > 0) else { return };
        if self.rank.is_some() {
            return;
        }
        let (game, recording) = (play.game(), play.session.recording());
        let mut failures = Vec::from_iter(self.host.keep(recording).err());
        self.rank = Some(Rank::Unranked);
        if game.setup().is_ranked() {
            // If the file cannot be read, the score still stands until the player leaves.
            let mut place = self.scores.enter(game);
            let entered = self.host.update_scores(&mut |stored| {
                place = stored.enter(game);
                self.scores = stored.clone();
            });
            failures.extend(entered.err());
            self.rank = Some(place.map_or(Rank::TooLow, Rank::Place));
        }
        self.alerts.extend(failures.iter().cloned().map(Alert::from));
        let last_game = Some((game.clone(), recording.clone()));
        self.farewell = Farewell { last_game, failures, signal: None };
    }
}
