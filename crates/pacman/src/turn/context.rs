//! What a phase needs of the game around it while it runs.

use super::event::{Event, EventKind, Log};
use crate::actor::ActorId;
use crate::actor::keys::Keypad;
use crate::pos::Pos;
use crate::setup::Setup;
use crate::setup::rules::Rules;
use crate::time::Tick;

/// How a life or a phase ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// PacMan lost a life.
    Caught,
    /// The maze has no pacgum left.
    Cleared,
    /// The clock of a bonus phase or a duel ran out.
    TimeUp,
}

/// What adds up over a whole game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub score: u64,
    pub steps: u64,
    pub falls: u32,
}

/// The tick being played, and the parts of the game that a turn reads or adds to.
pub(crate) struct Context<'a> {
    pub now: Tick,
    pub setup: &'a Setup,
    pub rules: &'a Rules,
    pub keypad: &'a mut Keypad,
    pub tally: &'a mut Tally,
    pub log: &'a mut Log,
    pub ending: Option<Ending>,
    /// Whether a turn has made the maze's agenda wrong: it ended the round, set a timer, added a
    /// ghost, or changed when one wakes.
    pub agenda_is_stale: bool,
}

impl Context<'_> {
    #[inline]
    pub fn emit(&mut self, kind: EventKind, who: ActorId, at: Pos) {
        self.award(kind, who, at, 0);
    }

    #[inline]
    pub fn award(&mut self, kind: EventKind, who: ActorId, at: Pos, points: u32) {
        self.tally.score = self.tally.score.saturating_add(points.into());
        self.tell(kind, who, at, points);
    }

    /// An event whose points are not added to the score.
    #[inline]
    pub fn tell(&mut self, kind: EventKind, who: ActorId, at: Pos, points: u32) {
        self.tally.steps += u64::from(kind == EventKind::Step);
        if self.log.keeps_events {
            std::hint::cold_path();
            self.log.events.push(Event { tick: self.now, kind, who, at, points });
        }
    }

    pub fn end(&mut self, ending: Ending, at: Pos) {
        let kind = match ending {
            Ending::Caught => EventKind::Caught,
            Ending::Cleared => EventKind::Cleared,
            Ending::TimeUp => EventKind::TimeUp,
        };
        self.emit(kind, ActorId::PACMAN, at);
        (self.ending, self.agenda_is_stale) = (Some(ending), true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_stops_at_its_top_instead_of_wrapping() {
        let setup = Setup::default();
        let mut tally = Tally { score: u64::MAX - 5, ..Tally::default() };
        let mut context = Context {
            now: 0,
            setup: &setup,
            rules: &setup.rules,
            keypad: &mut Keypad::default(),
            tally: &mut tally,
            log: &mut Log::default(),
            ending: None,
            agenda_is_stale: false,
        };
        context.award(EventKind::Pacgum, ActorId::PACMAN, Pos::default(), 10);
        assert_eq!(tally.score, u64::MAX);
    }
}
