//! A look-ahead player for demos and balance tests. It stands outside the game: it reads the
//! state, and presses the keys that a person has. It can take over anywhere.

mod bonus;
mod laboratory;
mod maze;
mod person;
mod reach;
mod threats;

pub(crate) use laboratory::purchase;
use person::Person;
pub use person::Pilot;
use popwizz_gal::{Heading, Key};

use crate::actor::Actor;
use crate::actor::keys::Keys;
use crate::game::Stage;
use crate::setup::Setup;
use crate::time::Tick;

/// With nothing to do in the bonus world, it looks again only this often.
const IDLE_TICKS: Tick = 64;

#[derive(Debug, Default)]
pub(crate) struct Autopilot {
    /// The buffers that its searches reuse. No choice depends on them, so a copy starts with none.
    scratch: maze::Scratch,
    person: Option<Person>,
}

impl Clone for Autopilot {
    fn clone(&self) -> Self {
        Self { person: self.person.clone(), ..Self::default() }
    }
}

impl Autopilot {
    /// A life or a phase has ended.
    pub fn forget(&mut self) {
        self.person = None;
    }

    /// The keys to hold from now on. The stage is only searched: no game can tell.
    pub fn keys(&mut self, stage: &mut Stage, setup: &Setup, seed: u64, now: Tick) -> Keys {
        match stage {
            Stage::Maze(stage) if let Some(faults) = setup.pilot.faults() => {
                let person = self.person.get_or_insert_with(|| Person::new(seed, now));
                maze::fallible_keys(stage, &setup.rules, now, (person, faults), &mut self.scratch)
            }
            Stage::Maze(stage) => maze::keys(stage, &setup.rules, now, &mut self.scratch),
            Stage::Bonus(stage) => bonus::keys(stage, setup),
            Stage::Duel(_) => Keys::NONE,
        }
    }
}

/// The first tick, from `now` on, at which it chooses other keys than those `down`.
pub(crate) fn next_choice(stage: &Stage, pacman: &Actor, down: Keys, now: Tick) -> Tick {
    let decision = pacman.next_decision().max(now);
    let is_idle = matches!(stage, Stage::Bonus(_)) && down == space() && !pacman.in_hole;
    // An idle PacMan decides on every tick.
    if is_idle { decision.next_multiple_of(IDLE_TICKS) } else { decision }
}

fn arrow(heading: Heading) -> Keys {
    Keys::of(Key::Arrow(heading))
}

fn letter(letter: char) -> Keys {
    Keys::of(Key::Letter(letter))
}

fn space() -> Keys {
    Keys::of(Key::Space)
}

/// The headings from the best, when all else is equal.
fn preferred(ahead: Heading) -> [Heading; 4] {
    [ahead, ahead.left(), ahead.right(), ahead.opposite()]
}
