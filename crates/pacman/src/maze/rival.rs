//! The ghost that a second player drives. It is the first, so that it leaves the pen first.

use popwizz_gal::Key;

use super::sight::Sight;
use super::{Colour, Ghost, Maze};
use crate::actor::keys::Keys;
use crate::mind;
use crate::setup::Setup;
use crate::setup::script::ScriptId;
use crate::time::Tick;
use crate::turn::context::Context;

impl Colour {
    /// The ghosts that a second player can drive: those that have a power.
    pub const RIVALS: [Self; 3] = [Self::Pink, Self::Yellow, Self::Blue];

    /// The key on which `KeyboardGhost` uses that ghost's power.
    fn power_key(self) -> Key {
        match self {
            Self::Yellow => Key::Letter('x'),
            Self::Blue => Key::Letter('e'),
            _ => Key::Space,
        }
    }
}

impl Maze {
    /// The ghost that a second player drives, if there is one.
    pub fn rival(&self) -> Option<&Ghost> {
        self.ghosts.first().filter(|_| self.rival_keypad.is_some())
    }

    /// Hands a second player's keys to their ghost, and gives back PacMan's.
    pub(crate) fn share_keys(&mut self, keys: Keys) -> Keys {
        let (Some(keypad), Some(ghost)) = (&mut self.rival_keypad, self.ghosts.first()) else {
            return keys;
        };
        let (own, trigger) = (keys & Keys::of_rival(), Keys::of(Key::Letter('e')));
        let power = own.intersects(trigger).then(|| Keys::of(ghost.colour.power_key()));
        keypad.update(own & !trigger | power.unwrap_or_default());
        keys & !own
    }

    #[cold]
    #[inline(never)]
    pub(super) fn decide_for_rival(&mut self, context: &mut Context) -> Tick {
        let pacmans =
            std::mem::replace(context.keypad, self.rival_keypad.take().unwrap_or_default());
        let wake = mind::decide(|| Sight::of_ghost(self, 0), true, context);
        self.rival_keypad = Some(std::mem::replace(context.keypad, pacmans));
        wake
    }
}

impl Setup {
    /// The colour of the ghost at that place in a maze. A rival changes places with Red.
    pub(super) fn ghost_colour(&self, index: usize) -> Colour {
        match self.rival() {
            Some(colour) if index == 0 => colour,
            Some(colour) if index == colour as usize => Colour::Red,
            _ => Colour::ALL[index % Colour::ALL.len()],
        }
    }
}

impl Ghost {
    /// The automaton that it should run now.
    pub(super) fn due_script(&self, setup: &Setup) -> ScriptId {
        match setup.cast.rival {
            Some(rival) if self.actor.id.number == 1 => rival.script,
            _ if self.vulnerable => setup.cast.panic_ghost,
            _ => setup.cast.ghosts[self.colour as usize],
        }
    }

    /// Starts that automaton. A rival's goes on, since it remembers the way asked for.
    pub(super) fn recast(&mut self, setup: &Setup) {
        let script = self.due_script(setup);
        if setup.cast.rival.is_none() || self.actor.script != script {
            self.actor.run(script, setup);
        }
    }
}
