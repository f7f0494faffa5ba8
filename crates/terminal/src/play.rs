//! A game being played: its rhythm from "Ready!" to "Game over", and its keys.

use popwizz_arcade::{Keyboard, Pace};
use popwizz_gal::Key;
use popwizz_pacman::{
    ActorId, Bonus, Command, Driver, Ending, Event, EventKind, Game, Log, Session, Side, Stage,
};
use ratatui::crossterm::event::KeyCode;

use crate::{keys, menu};

const READY_SECONDS: f32 = 1.6;
/// After a pause, or the briefing, the player only needs a moment to find the keys.
const BREATH_SECONDS: f32 = 0.7;
/// How long an event stays on screen.
pub const TRACE_SECONDS: f32 = 0.8;

/// What the screen is doing. The game only ticks while it is `Running`.
#[derive(Clone, Copy, PartialEq)]
pub enum Beat {
    /// With the selected bot of PacMan's hand.
    Briefing(usize),
    /// With the seconds left.
    Ready(f32),
    Running,
    /// With the seconds left.
    Interlude(f32),
    Over,
}

pub struct Play {
    pub session: Session,
    pub beat: Beat,
    /// The latest events worth showing, with their age in seconds.
    pub traces: Vec<(Event, f32)>,
    keyboard: Keyboard,
    pace: Pace,
}

impl Play {
    pub fn new(session: Session) -> Self {
        let mut play = Self {
            session,
            beat: Beat::Running,
            traces: Vec::new(),
            keyboard: Keyboard::default(),
            pace: Pace::default(),
        };
        play.open_round();
        play
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn bonus(&self) -> Option<&Bonus> {
        match self.game().stage() {
            Stage::Bonus(bonus) => Some(bonus),
            Stage::Maze(_) => None,
        }
    }

    /// Another automaton may give any letter or digit a meaning of its own.
    pub fn has_shortcuts(&self) -> bool {
        self.game().setup().driver() != Driver::Automaton
    }

    /// Lets go of the keys, and leaves a moment to find them again.
    pub fn interrupt(&mut self) {
        self.keyboard = Keyboard::default();
        if self.beat == Beat::Running {
            self.beat = Beat::Ready(BREATH_SECONDS);
        }
    }

    /// A key goes down. If no release is to come, it is a tap.
    pub fn press(&mut self, code: KeyCode, is_tap: bool) {
        match self.beat {
            Beat::Briefing(slot) => self.brief(code, slot),
            Beat::Ready(_) | Beat::Running => {
                let key = keys::for_automata(code);
                key.into_iter().for_each(|key| self.keyboard.press(key));
                if is_tap {
                    self.release(code);
                }
                match (code, key) {
                    (KeyCode::Tab, _) => self.drive_next_bot(),
                    (_, Some(Key::Digit(number))) if self.has_shortcuts() => {
                        self.toggle_control(ActorId::bot(number.into()));
                    }
                    _ => {}
                }
            }
            Beat::Interlude(_) | Beat::Over => {}
        }
    }

    /// A repeat is news only for a key that went down before the game was listening.
    pub fn repeat(&mut self, code: KeyCode) {
        match (self.beat, keys::for_automata(code)) {
            (Beat::Briefing(slot), Some(Key::Arrow(_))) => self.brief(code, slot),
            (Beat::Ready(_) | Beat::Running, Some(key)) if !self.keyboard.holds(key) => {
                self.keyboard.press(key);
            }
            _ => {}
        }
    }

    pub fn release(&mut self, code: KeyCode) {
        keys::for_automata(code).into_iter().for_each(|key| self.keyboard.release(key));
    }

    /// Takes a bot over. Number 0, or the bot that has the keys, gives them back to PacMan.
    pub fn toggle_control(&mut self, bot: ActorId) {
        if let (Beat::Ready(_) | Beat::Running, Some(bonus)) = (self.beat, self.bonus()) {
            let lets_go = bot.number == 0 || bonus.controlled().id == bot;
            self.offer(if lets_go { Command::Release } else { Command::TakeOver(bot.number) });
        }
    }

    fn drive_next_bot(&mut self) {
        let Some(bonus) = self.bonus() else { return };
        let mut ids = bonus.roamers().iter().map(|roamer| roamer.actor.id);
        let next = ids.find(|&id| id.side == Side::Bot && id > bonus.controlled().id);
        self.toggle_control(next.unwrap_or(ActorId::PACMAN));
    }

    /// A command that comes too late, such as for a bot that has just ended, does nothing.
    fn offer(&mut self, command: Command) {
        let _ = self.session.apply(command);
    }

    fn brief(&mut self, code: KeyCode, slot: usize) {
        let (Some(bonus), setup) = (self.bonus(), self.game().setup()) else { return };
        let by = if matches!(code, KeyCode::Left | KeyCode::Up) { -1 } else { 1 };
        match code {
            KeyCode::Enter => self.beat = Beat::Ready(BREATH_SECONDS),
            KeyCode::Char('r') => {
                self.offer(Command::SelectSpell(menu::step(bonus.spell, 1, setup.spells().len())));
            }
            _ if bonus.hand.is_empty() => {}
            KeyCode::Left | KeyCode::Right | KeyCode::Tab => {
                self.beat = Beat::Briefing(menu::step(slot, by, bonus.hand.len()));
            }
            KeyCode::Up | KeyCode::Down => {
                let bots = setup.bots();
                let place = bots.iter().position(|&id| id == bonus.hand[slot]).unwrap_or(0);
                let script = bots[menu::step(place, by, bots.len())];
                self.offer(Command::Assign { slot, script });
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.traces.retain_mut(|(_, age)| {
            *age += seconds;
            *age < TRACE_SECONDS
        });
        match &mut self.beat {
            Beat::Ready(left) | Beat::Interlude(left) if *left > seconds => *left -= seconds,
            Beat::Ready(_) => self.beat = Beat::Running,
            Beat::Interlude(_) => self.open_round(),
            Beat::Running => self.run(seconds),
            Beat::Briefing(_) | Beat::Over => {}
        }
    }

    fn open_round(&mut self) {
        self.session.proceed();
        self.traces.clear();
        self.pace.reset();
        self.keyboard = Keyboard::default();
        let game = self.session.game();
        self.beat = match game.stage() {
            _ if game.outcome().is_some() => Beat::Over,
            Stage::Bonus(_) if game.setup().driver() == Driver::Keyboard => Beat::Briefing(0),
            _ => Beat::Ready(READY_SECONDS),
        };
    }

    fn run(&mut self, seconds: f32) {
        let mut log = Log::of_events();
        let goes_on = |game: &Game| game.ending().is_none() && game.outcome().is_none();
        self.pace.add(seconds);
        while goes_on(self.game()) && self.pace.take() {
            self.session.tick(self.keyboard.next_tick(), &mut log);
        }
        log.events.retain(|event| !matches!(event.kind, EventKind::Step | EventKind::Pacgum));
        self.traces.extend(log.events.into_iter().map(|event| (event, 0.0)));
        if !goes_on(self.game()) {
            let is_time_up = self.game().ending() == Some(Ending::TimeUp);
            self.beat = Beat::Interlude(if is_time_up { 3.0 } else { 1.9 });
        }
    }
}
