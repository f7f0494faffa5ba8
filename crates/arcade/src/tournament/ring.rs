//! A tournament's fights, at the pace at which they are watched.

use popwizz_gal::Job;
use popwizz_tournament::{Blow, EndlessFight, Fight, Roster, Tournament};

use crate::core::Core;
use crate::core::sound::Sound;

const BLOWS_PER_SECOND: f32 = 2.5;
/// A fight goes twice as fast after this many blows, and so on, so that none drags.
const BLOWS_TO_DOUBLE: f32 = 10.0;
/// Between two fights, in blows.
const REST: f32 = 1.3 * BLOWS_PER_SECOND;

/// What there is to tell of a fight: its end, or that it would have none.
pub type Told = Result<Fight, EndlessFight>;

/// A tournament on show.
#[allow(missing_docs)]
pub struct Ring {
    pub roster: Roster,
    pub seed: u64,
    pub is_running: bool,
    /// The two fighters on show and their hit points. They stay a moment after their fight.
    pub pair: Option<[(usize, f64); 2]>,
    pub last_blow: Option<Blow>,
    pub story: Vec<Told>,
    tournament: Tournament,
    blows: u32,
    /// In blows; negative during the rest between two fights.
    due: f32,
    /// Whether it goes to its end unwatched.
    is_hurried: bool,
}

impl Job for Ring {
    /// Plays one of the fights that are skipped.
    fn advance(&mut self) -> bool {
        self.is_hurried &= !self.is_over();
        if self.is_hurried {
            self.skip();
        }
        self.is_hurried
    }
}

impl Ring {
    /// Before the first blow.
    pub fn new(roster: Roster, seed: u64) -> Self {
        let tournament = Tournament::new(&roster, seed);
        let (pair, story) = (tournament.ring(), Vec::new());
        let (is_running, last_blow) = (false, None);
        Self {
            roster,
            seed,
            is_running,
            pair,
            last_blow,
            story,
            tournament,
            blows: 0,
            due: 0.0,
            is_hurried: false,
        }
    }

    /// Whether no blow is left to play.
    pub fn is_over(&self) -> bool {
        self.story.last().is_some_and(Result::is_err) || self.tournament.winner().is_some()
    }

    /// The winner, once the last blow has been seen.
    pub fn winner(&self) -> Option<usize> {
        self.tournament.winner().filter(|_| !self.is_running)
    }

    /// How far the last blow has come, from 0 to 1.
    pub fn swing(&self) -> f32 {
        if self.due < 0.0 { self.due + REST } else { self.due }.min(1.0)
    }

    /// Plays one blow. False once it has ended its fight, or there is none to play.
    fn strike(&mut self) -> bool {
        self.pair = self.tournament.ring();
        self.last_blow = self.tournament.next_blow().unwrap_or_else(|endless| {
            self.story.push(Err(endless));
            None
        });
        let Some(blow) = self.last_blow else { return false };
        for (_, hp) in self.pair.iter_mut().flatten().filter(|it| it.0 == blow.target) {
            *hp = blow.target_hp;
        }
        self.blows += 1;
        if let Some(fight) = blow.ends {
            self.story.push(Ok(fight));
            (self.blows, self.due) = (0, -REST);
        }
        blow.ends.is_none()
    }

    /// Plays the rest of this fight at once.
    pub fn skip(&mut self) {
        while self.strike() {}
    }

    /// Makes a [`Job`] of all the fights that are left.
    pub fn skip_to_winner(&mut self) {
        (self.is_hurried, self.is_running) = (true, false);
    }

    /// Lets time pass, if it is running.
    pub fn watch(&mut self, seconds: f32, core: &mut Core) {
        if !self.is_running {
            return;
        }
        self.due += seconds * BLOWS_PER_SECOND * (1.0 + self.blows as f32 / BLOWS_TO_DOUBLE);
        while self.due >= 1.0 && !self.is_over() {
            self.due -= 1.0;
            if !self.strike() {
                core.sound(if self.is_over() { Sound::Fanfare } else { Sound::Crash });
            }
        }
        self.is_running = !self.is_over() || self.due < 0.0;
    }
}
