//! The kinds of game that a person can start.

use std::sync::Arc;

use popwizz_pacman::{Colour, Driver, Lands, Phase, Session, Setup};

use super::Arcade;
use crate::play::{Leg, Play, Rank};

impl Arcade {
    /// A new game.
    pub fn new_game(&mut self) -> Play {
        let setup = self.setup();
        let is_standard = self.is_standard(&setup);
        let mut play = Play::new(Session::new(Arc::new(setup), self.next_seed()));
        play.rank = if is_standard { Rank::TooLow } else { Rank::Unranked };
        play.takes_hints = is_standard;
        play
    }

    /// The bonus phase alone, on the lands of a whole game.
    pub fn bonus_game(&mut self) -> Play {
        let mut setup = self.setup();
        let is_standard = self.is_standard(&setup);
        (setup.phase, setup.lands) = (Phase::Bonus, setup.lands.or(Some(Lands::Mixed)));
        let mut play = Play::new(Session::new(Arc::new(setup), self.next_seed()));
        (play.takes_hints, play.is_bonus_alone) = (is_standard, true);
        play
    }

    /// A leg of a game for two, against a ghost of that colour: the second if it comes `after` a
    /// first, and otherwise the first.
    pub fn two_players(&mut self, ghost: Colour, after: Option<&Play>) -> Play {
        let first = after.filter(|play| play.leg() == Some(Leg::First)).map(Play::game);
        let (mut setup, seed) = match first {
            Some(first) => (Setup::clone(first.setup()), first.seed()),
            None => (self.setup(), self.next_seed()),
        };
        setup.phase = Phase::Maze;
        setup.set_driver(Driver::Keyboard);
        setup.set_rival(ghost);
        let mut play = Play::new(Session::new(Arc::new(setup), seed));
        play.to_beat = first.map(|first| first.score());
        play
    }

    /// Ends a game, and starts another of its kind.
    pub fn play_again(&mut self, play: &mut Play) -> Play {
        self.end_game(play);
        let trial = play.trial.take().filter(|trial| self.documents.get(trial.document).is_some());
        match (trial, play.game().setup().rival()) {
            (Some(trial), _) => trial.play(self),
            _ if let Some(squads) = play.game().setup().squads() => {
                self.duel(squads, play.driven_duellist().is_some())
            }
            (None, Some(ghost)) => self.two_players(ghost, None),
            (None, None) if play.is_bonus_alone => self.bonus_game(),
            (None, None) => self.new_game(),
        }
    }

    fn is_standard(&self, setup: &Setup) -> bool {
        // An automaton put in the keyboard's place could play for the person.
        let has_plain_keyboard = self.documents.edited_builtins().all(|(_, source)| {
            source.find("Keyboard").is_none() && source.find("KeyboardBonus").is_none()
        });
        setup.is_ranked() && has_plain_keyboard
    }
}
