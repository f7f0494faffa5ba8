//! What a player means by a key or a click, whatever the front end.

use popwizz_gal::{Heading, Key};
use popwizz_pacman::{ActorId, Command, Driver, Keys, ScriptId, Side, TEAM_SIZE};

use super::{BREATH_SECONDS, Beat, HINT_SECONDS, Hint, LiveGame, Sound};

/// The built-in keyboard's keys that drop a bot, cast a spell and select the next. Each would act
/// again at every decision for as long as it is down.
const ONE_ACT: [Key; 3] = [Key::Letter('e'), Key::Letter('f'), Key::Letter('r')];

/// A hint takes this long to read, and until then only its own key ends it.
const READING_SECONDS: f32 = 1.5;
/// The Pop that a hint asks for stands guard until the ghost has had time to arrive.
const GUARD_TICKS: u32 = 30;

/// What happened to a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It went down.
    Press,
    /// It is still down, says the system.
    Repeat,
    /// It came up.
    Release,
    /// It went down, on a terminal that will not say when it comes up.
    Tap,
}

/// What a player asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Whatever that key means now.
    Key(Key, Stroke),
    /// Drive the next bot, and after the last PacMan. In the briefing, select the next.
    NextBot,
    /// Drive that bot. For PacMan, or the bot that has the keys, give them back to PacMan.
    Drive(ActorId),
    /// In the briefing, select the bot at that place in PacMan's hand.
    Select(usize),
    /// Give that bot an automaton.
    Assign(usize, ScriptId),
    /// Give that bot the automaton so many places further in the list.
    StepAutomaton(usize, isize),
    /// Select the spell so many places further.
    StepSpell(isize),
    /// In the laboratory, buy the offer at that place.
    Buy(usize),
    /// End the briefing, or leave the laboratory.
    Start,
}

/// The place `by` further in a list of `count`, round again at its ends.
pub fn step(place: usize, by: isize, count: usize) -> usize {
    (place as isize + by).rem_euclid(count.max(1) as isize) as usize
}

impl LiveGame {
    /// Does what the player asks, if it makes sense now.
    pub fn obey(&mut self, intent: Intent) {
        if self.is_paused || matches!(self.beat, Beat::Interlude(_) | Beat::Haul | Beat::Over) {
            return;
        }
        let slot = if let Beat::Briefing(slot) = self.beat { Some(slot) } else { None };
        match (intent, slot) {
            _ if self.laboratory().is_some() => self.shop(intent),
            (Intent::Key(key, stroke), Some(slot)) => self.brief(key, stroke, slot),
            (Intent::Key(key, stroke), None) => self.stroke(key, stroke),
            _ if self.game().duel().is_some() => self.change_duellist(intent),
            _ => self.command(intent, slot),
        }
    }

    fn change_duellist(&mut self, intent: Intent) {
        let driven = self.driven_duellist().map_or(0, |bot| bot.actor.id.number);
        match intent {
            Intent::NextBot if (driven as usize) < TEAM_SIZE => {
                self.order(Command::TakeOver(driven + 1))
            }
            Intent::Drive(id) if id.side == Side::Bot && id.number != driven => {
                self.order(Command::TakeOver(id.number))
            }
            Intent::NextBot | Intent::Drive(_) => self.order(Command::Release),
            _ => {}
        }
    }

    fn command(&mut self, intent: Intent, briefed: Option<usize>) {
        let (Some(bonus), setup) = (self.bonus(), self.game().setup()) else { return };
        let (driven, held) = (bonus.controlled().id, bonus.hand.len());
        match (intent, briefed) {
            (Intent::NextBot, Some(slot)) => self.obey(Intent::Select(step(slot, 1, held))),
            (Intent::NextBot, None) => {
                let mut ids = bonus.roamers().iter().map(|roamer| roamer.actor.id);
                let next = ids.find(|&id| id.side == Side::Bot && id > driven);
                self.obey(Intent::Drive(next.unwrap_or(ActorId::PACMAN)));
            }
            (Intent::Drive(id), None) if id.side == Side::Bot && id != driven => {
                self.order(Command::TakeOver(id.number));
            }
            (Intent::Drive(_), None) => self.order(Command::Release),
            (Intent::Select(slot), Some(_)) if slot < held => self.beat = Beat::Briefing(slot),
            (Intent::Assign(slot, script), _) => {
                self.order(Command::Assign { slot, script });
                self.obey(Intent::Select(slot));
            }
            (Intent::StepAutomaton(slot, by), _) if slot < held => {
                let bots = setup.bots();
                let place = bots.iter().position(|&id| id == bonus.hand[slot]).unwrap_or(0);
                self.obey(Intent::Assign(slot, bots[step(place, by, bots.len())]));
            }
            (Intent::StepSpell(by), _) => {
                self.order(Command::SelectSpell(step(bonus.spell, by, setup.spells().len())));
            }
            (Intent::Start, Some(_)) => {
                (self.beat, self.unheard) = (Beat::Ready(BREATH_SECONDS), Some(Sound::Ready));
            }
            _ => {}
        }
    }

    fn brief(&mut self, key: Key, stroke: Stroke, slot: usize) {
        let held = self.bonus().map_or(0, |bonus| bonus.hand.len());
        self.obey(match (key, stroke) {
            (_, Stroke::Release) => return,
            (Key::Arrow(Heading::West), _) => Intent::Select(step(slot, -1, held)),
            (Key::Arrow(Heading::East), _) => Intent::Select(step(slot, 1, held)),
            (Key::Arrow(Heading::North), _) => Intent::StepAutomaton(slot, -1),
            (Key::Arrow(Heading::South), _) => Intent::StepAutomaton(slot, 1),
            (_, Stroke::Repeat) => return,
            (Key::Letter('r'), _) => Intent::StepSpell(1),
            (Key::Enter, _) => Intent::Start,
            _ => return,
        });
    }

    fn stroke(&mut self, key: Key, stroke: Stroke) {
        if let (Beat::Hint(hint, left), Stroke::Press | Stroke::Tap) = (self.beat, stroke)
            && (key == hint.key() || left < HINT_SECONDS - READING_SECONDS)
        {
            self.beat = Beat::Running;
            if (hint, key) == (Hint::Pop, hint.key()) {
                self.keyboards[0].linger(key, GUARD_TICKS);
            }
        }
        let is_rivals = self.leg().is_some() && Keys::of(key).intersects(Keys::of_rival());
        let acts_once = self.game().setup().driver() == Driver::Keyboard
            && ONE_ACT.contains(&key)
            && !is_rivals;
        let keyboard = &mut self.keyboards[usize::from(is_rivals)];
        match stroke {
            Stroke::Release => keyboard.release(key),
            // A repeat is news only for a key that went down before the game was listening.
            Stroke::Repeat if acts_once || keyboard.holds(key) => {}
            Stroke::Press | Stroke::Repeat if !acts_once => keyboard.press(key),
            _ => keyboard.tap(key),
        }
        if let (Key::Digit(number), Stroke::Press | Stroke::Tap) = (key, stroke)
            && self.has_shortcuts()
        {
            let bot = if number == 0 { ActorId::PACMAN } else { ActorId::bot(number.into()) };
            self.obey(Intent::Drive(bot));
        }
    }
}
