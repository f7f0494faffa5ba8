//! Which screen is up, and who gets each key.

use popwizz_arcade::play::step;
use popwizz_arcade::{
    Arcade, Arrival, Beat, Challenge, Core, Games, Host, Intent, LiveGame, Notice, Opening,
    Options, Scores, Stroke,
};
use popwizz_pacman::{self as pacman, ActorId, EventKind};
use popwizz_text::Language;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::menu::{Choice, Menu};
use crate::{Farewell, draw, keys};

/// How long an event stays on screen.
pub const TRACE_SECONDS: f32 = 0.8;

/// The latest events worth showing, with their age in seconds.
pub type Traces = [(pacman::Event, f32)];

/// What covers the whole screen until it is closed.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    MazeGuide,
    BonusGuide,
    /// With its place among the tables.
    Scores(usize),
}

pub struct App {
    pub arcade: Arcade,
    pub language: Language,
    /// Whether to draw in colour. Shapes alone tell everything apart.
    pub colour: bool,
    /// With no game, the home screen is up.
    pub play: Option<LiveGame>,
    pub traces: Vec<(pacman::Event, f32)>,
    /// The selected entry of the menu, if one is up.
    selected: usize,
    pub page: Option<Page>,
    /// The entry of the home screen whose own menu is up.
    pub section: Option<Choice>,
    /// The last run that ended, for a friend to beat.
    dare: Option<Challenge>,
    pub has_quit: bool,
    /// Whether the terminal has ever reported a release or a repeat. Until then, each press is a tap.
    has_releases: bool,
    /// Where PacMan and the bots were last drawn, for clicks.
    targets: Vec<(Rect, ActorId)>,
    is_cramped: bool,
}

impl App {
    pub fn new(options: &Options, host: Box<dyn Host>, language: Language, colour: bool) -> Self {
        let mut arcade = Arcade::new(options, host);
        Self {
            play: match &options.opening {
                Opening::Game => Some(LiveGame::usual(&mut arcade)),
                &Opening::Run(difficulty) => Some(LiveGame::epidemic(difficulty, &mut arcade)),
                &Opening::Challenge(it) => Some(LiveGame::taking_up(it, &mut arcade)),
                Opening::Duel(teams) => Some(LiveGame::duel(*teams.clone(), false, &mut arcade)),
                _ => None,
            },
            arcade,
            language,
            colour,
            traces: Vec::new(),
            selected: 0,
            page: None,
            section: None,
            dare: None,
            has_quit: false,
            has_releases: false,
            targets: Vec::new(),
            is_cramped: false,
        }
    }

    /// Does something to the game, if there is one.
    fn with_game(&mut self, act: fn(&mut Games, &mut LiveGame, &mut Core)) {
        if let Some(play) = &mut self.play {
            act(&mut self.arcade.games, play, &mut self.arcade.core);
        }
    }

    pub fn close(mut self) -> Farewell {
        self.pause();
        self.arcade.keep();
        let fault = |notice: &Notice| match notice {
            Notice::Failed(fault) => Some(fault.clone()),
            _ => None,
        };
        let failures = self.arcade.notices.iter().filter_map(fault).collect();
        let last_game = self.arcade.games.last_played().cloned();
        Farewell { last_game, dare: self.dare, failures, signal: None }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        self.is_cramped = !draw::fits(buffer.area);
        if self.is_cramped {
            self.pause();
        }
        self.targets = draw::screen(self, buffer);
    }

    pub fn menu(&self) -> Option<Menu> {
        let mut menu = match &self.play {
            Some(play) => Menu::of(play)?,
            None if self.section == Some(Choice::TwoPlayers) => Menu::rivals(),
            None if self.section == Some(Choice::Play) => Menu::ways_to_play(),
            None => Menu::home(!self.arcade.games.to_continue().is_empty()),
        };
        menu.selected = self.selected.min(menu.entries.len() - 1);
        Some(menu)
    }

    /// Whether the game's time passes.
    pub fn is_moving(&self) -> bool {
        let is_alerted = self.arcade.notices.first_waiting().is_some();
        let goes_on = |play: &LiveGame| !is_alerted || play.runs_unattended(&self.arcade);
        self.menu().is_none() && self.play.as_ref().is_some_and(goes_on)
    }

    pub fn pause(&mut self) {
        self.with_game(Games::pause);
    }

    fn obey(&mut self, intent: Option<Intent>) {
        if let (true, Some(play), Some(intent)) = (self.is_moving(), &mut self.play, intent) {
            play.obey(intent);
        }
    }

    pub fn handle(&mut self, event: &Event) {
        match event {
            _ if keys::is_control(event, 'c') => self.has_quit = true,
            Event::Key(key) => {
                let code = keys::plain(key);
                self.has_releases |= key.kind != KeyEventKind::Press;
                match key.kind {
                    KeyEventKind::Press => self.press(code),
                    KeyEventKind::Repeat => self.obey(keys::intent(code, Stroke::Repeat)),
                    KeyEventKind::Release => self.obey(keys::intent(code, Stroke::Release)),
                }
            }
            Event::FocusLost => self.with_game(Games::look_away),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                let at = Position::new(mouse.column, mouse.row);
                let target = self.targets.iter().rfind(|(area, _)| area.contains(at));
                self.obey(target.map(|&(_, id)| Intent::Drive(id)));
            }
            _ => {}
        }
    }

    fn press(&mut self, code: KeyCode) {
        let closes = matches!(code, KeyCode::Esc | KeyCode::Enter | KeyCode::Char(' '));
        let pauses = code == KeyCode::Esc
            || code == KeyCode::Char('p')
                && self.play.as_ref().is_some_and(LiveGame::has_shortcuts);
        match self.menu() {
            _ if self.is_cramped => {}
            _ if code != KeyCode::Esc && self.arcade.guard.stops(closes) => {}
            _ if self.arcade.notices.first_waiting().is_some() => {
                closes.then(|| self.arcade.notices.close_first());
            }
            _ if self.page.is_some() => self.turn_page(code),
            Some(_) if pauses && self.play.as_ref().is_some_and(LiveGame::is_paused) => {
                self.choose(Choice::Resume)
            }
            Some(mut menu) => {
                let choice = menu.press(code);
                self.selected = menu.selected;
                if let Some(choice) = choice {
                    self.choose(choice);
                }
            }
            None if pauses => self.pause(),
            None => {
                self.obey(keys::intent(
                    code,
                    if self.has_releases { Stroke::Press } else { Stroke::Tap },
                ));
            }
        }
    }

    fn turn_page(&mut self, code: KeyCode) {
        self.page = match (self.page, code) {
            (Some(Page::MazeGuide), KeyCode::Enter | KeyCode::Right) => Some(Page::BonusGuide),
            (Some(Page::BonusGuide), KeyCode::Left) => Some(Page::MazeGuide),
            (Some(Page::Scores(table)), KeyCode::Left | KeyCode::Right) => {
                let by = if code == KeyCode::Left { -1 } else { 1 };
                Some(Page::Scores(step(table, by, Scores::TABLES.len())))
            }
            (_, KeyCode::Esc | KeyCode::Enter | KeyCode::Char('q')) => None,
            (page, _) => page,
        };
    }

    fn choose(&mut self, choice: Choice) {
        match (choice, &mut self.play) {
            (Choice::HowTo, play) => {
                let is_in_bonus = play.as_ref().and_then(LiveGame::bonus).is_some();
                return self.page =
                    Some(if is_in_bonus { Page::BonusGuide } else { Page::MazeGuide });
            }
            (Choice::Scores, _) => {
                return self.page = Some(Page::Scores(self.arcade.games.latest_table()));
            }
            (Choice::Continue, _) => self.play = self.arcade.games.resume(0, &mut self.arcade.core),
            (Choice::NewGame, Some(play)) => {
                self.arcade.games.give_up(play, &mut self.arcade.core);
                *play = play.again(&mut self.arcade);
            }
            (Choice::NewGame, None) => self.play = Some(LiveGame::usual(&mut self.arcade)),
            (Choice::Bonus, _) => self.play = Some(LiveGame::bonus_alone(&mut self.arcade)),
            (Choice::Play | Choice::TwoPlayers, _) => {}
            (Choice::Run, _) => {
                let difficulty = self.arcade.settings().difficulty;
                self.play = Some(LiveGame::epidemic(difficulty, &mut self.arcade));
            }
            (Choice::Difficulty, _) => {
                let next = self.arcade.settings().difficulty.next();
                return self.arcade.change_settings(move |settings| settings.difficulty = next);
            }
            (Choice::Daily, _) => {
                let daily = Challenge::daily(self.arcade.host.today());
                self.play = Some(LiveGame::taking_up(daily, &mut self.arcade));
            }
            (Choice::Rival(ghost), play) => {
                *play = Some(LiveGame::for_two(ghost, play.as_ref(), &mut self.arcade))
            }
            (Choice::GoOn, _) => self.with_game(Games::go_on),
            (Choice::Resume, _) => self.with_game(|_, play, _| play.resume()),
            (Choice::Home, _) => {
                self.with_game(Games::leave);
                self.play = None;
            }
            (Choice::Quit, _) => self.has_quit = true,
        }
        let is_section = matches!(choice, Choice::Play | Choice::TwoPlayers);
        (self.selected, self.section) = (0, is_section.then_some(choice));
        self.traces.clear();
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        while let Some(news) = self.arcade.host.poll() {
            if let (Some(Arrival::Changed(id)), Some(play)) =
                (self.arcade.hear(news), &mut self.play)
            {
                play.hear_of_change(id, &mut self.arcade);
            }
        }
        self.arcade.advance(seconds);
        let is_moving = self.is_moving();
        let Some(play) = &mut self.play else { return };
        if !is_moving {
            return play.interrupt();
        }
        self.traces.retain_mut(|(_, age)| {
            *age += seconds;
            *age < TRACE_SECONDS
        });
        let is_worth =
            |event: &&pacman::Event| !matches!(event.kind, EventKind::Step | EventKind::Pacgum);
        let has_opened =
            self.arcade.games.advance(play, seconds, &mut self.arcade.core, |_, events| {
                self.traces.extend(events.iter().filter(is_worth).map(|&event| (event, 0.0)));
            });
        if has_opened && play.beat() == Beat::Over {
            self.dare = play.dare().or(self.dare);
        }
    }
}
