//! The menus, and the choice in one.

use popwizz_arcade::play::step;
use popwizz_arcade::{Beat, Leg, LiveGame};
use popwizz_pacman::Colour;
use popwizz_text::pacman::play::RIVALS;
use popwizz_text::{Message, m};
use ratatui::crossterm::event::KeyCode;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Continue,
    /// The ways to play.
    Play,
    Run,
    Difficulty,
    Daily,
    NewGame,
    Bonus,
    TwoPlayers,
    Rival(Colour),
    Resume,
    GoOn,
    HowTo,
    Scores,
    Home,
    Quit,
}

pub struct Menu {
    /// Each choice, with its message.
    pub entries: Vec<(Choice, Message)>,
    pub selected: usize,
    /// What Escape chooses.
    escape: Option<Choice>,
}

impl Menu {
    fn new(entries: &[(Choice, Message)], escape: Option<Choice>) -> Self {
        Self { entries: entries.to_vec(), selected: 0, escape }
    }

    pub fn home(can_continue: bool) -> Self {
        let entries = [
            (Choice::Continue, m!("menu-continue")),
            (Choice::Play, m!("menu-play")),
            (Choice::Bonus, m!("menu-bonus")),
            (Choice::TwoPlayers, m!("menu-two-players")),
            (Choice::HowTo, m!("menu-how-to")),
            (Choice::Scores, m!("menu-scores")),
            (Choice::Quit, m!("menu-quit")),
        ];
        Self::new(&entries[usize::from(!can_continue)..], None)
    }

    pub fn ways_to_play() -> Self {
        let entries = [
            (Choice::Run, m!("run-start")),
            (Choice::Difficulty, m!("run-difficulty")),
            (Choice::Daily, m!("run-daily")),
            (Choice::NewGame, m!("run-classic")),
            (Choice::Home, m!("menu-back")),
        ];
        Self::new(&entries, Some(Choice::Home))
    }

    pub fn rivals() -> Self {
        let ghosts = RIVALS.map(|(colour, label)| (Choice::Rival(colour), label));
        Self::new(&[&ghosts[..], &[(Choice::Home, m!("menu-home"))]].concat(), Some(Choice::Home))
    }

    /// The one that is over a game, if there is one.
    pub fn of(play: &LiveGame) -> Option<Self> {
        let leave = if play.can_be_continued() { m!("menu-later") } else { m!("menu-home") };
        let pause = [
            (Choice::Resume, m!("menu-resume")),
            (Choice::HowTo, m!("menu-how-to")),
            (Choice::NewGame, m!("menu-restart")),
            (Choice::Home, leave),
            (Choice::Quit, m!("menu-quit")),
        ];
        let over = [
            (Choice::NewGame, m!("menu-again")),
            (Choice::Scores, m!("menu-scores")),
            (Choice::Home, m!("menu-home")),
            (Choice::Quit, m!("menu-quit")),
        ];
        let is_duel = play.game().duel().is_some();
        let suits = |(choice, _): &(Choice, Message)| {
            !is_duel || !matches!(choice, Choice::HowTo | Choice::Scores)
        };
        let (pause, over): (Vec<_>, Vec<_>) =
            (pause.into_iter().filter(suits).collect(), over.into_iter().filter(suits).collect());
        Some(match play.beat() {
            _ if play.is_paused() => Self::new(&pause, Some(Choice::Resume)),
            Beat::Haul => Self::new(&[(Choice::GoOn, m!("menu-go-on"))], Some(Choice::GoOn)),
            Beat::Over if play.leg() == Some(Leg::First) => Self { escape: None, ..Self::rivals() },
            Beat::Over => Self::new(&over, Some(Choice::Home)),
            _ => return None,
        })
    }

    /// Whether Escape goes back from it.
    pub fn has_back(&self) -> bool {
        matches!(self.escape, Some(Choice::Home | Choice::Resume))
    }

    /// Q steers, so it only quits where no game could be lost by it.
    pub fn quits_on_q(&self) -> bool {
        self.entries.iter().any(|&(choice, _)| choice == Choice::Scores)
    }

    /// Moves the selection, or gives the choice that the key makes.
    pub fn press(&mut self, key: KeyCode) -> Option<Choice> {
        match key {
            KeyCode::Up => self.selected = step(self.selected, -1, self.entries.len()),
            KeyCode::Down | KeyCode::Tab => {
                self.selected = step(self.selected, 1, self.entries.len());
            }
            KeyCode::Enter => return Some(self.entries[self.selected].0),
            KeyCode::Esc => return self.escape,
            KeyCode::Char('q') if self.quits_on_q() => return Some(Choice::Quit),
            _ => {}
        }
        None
    }
}
