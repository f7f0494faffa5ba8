//! A look-ahead player for demos and balance tests. It stands outside the game: it reads the
//! state, and presses the keys that a person has. It keeps no memory, so it can take over anywhere.

mod bonus;
mod maze;
mod reach;
mod threats;

use popwizz_gal::{Heading, Key};

use crate::actor::Actor;
use crate::actor::keys::Keys;
use crate::game::Stage;
use crate::setup::Setup;
use crate::time::Tick;

/// With nothing to do in the bonus world, it looks again only this often.
const IDLE_TICKS: Tick = 64;

/// The buffers that its searches reuse. No choice depends on them, so a copy starts with none.
#[derive(Debug, Default)]
pub(crate) struct Autopilot(maze::Scratch);

impl Clone for Autopilot {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Autopilot {
    /// The keys to hold from now on. The stage is only searched: no game can tell.
    pub fn keys(&mut self, stage: &mut Stage, setup: &Setup, now: Tick) -> Keys {
        match stage {
            Stage::Maze(stage) => maze::keys(stage, &setup.rules, now, &mut self.0),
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
