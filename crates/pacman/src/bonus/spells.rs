//! Spells: a pacgum that wraps an automaton, thrown at a ghost.

use popwizz_gal::Heading;

use super::{Bonus, Ground};
use crate::actor::ActorId;
use crate::pos::Pos;
use crate::setup::script::ScriptId;
use crate::time::Tick;
use crate::turn::context::Context;
use crate::turn::event::EventKind;

/// A spell in flight.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// Its cell.
    pub pos: Pos,
    /// Where it goes.
    pub heading: Heading,
    /// When it reaches the next cell.
    pub moves_at: Tick,
    script: ScriptId,
    cells_left: u32,
}

impl Bonus {
    pub(super) fn cast(&mut self, heading: Heading, context: &mut Context) -> bool {
        if self.spells_left == 0 {
            return false;
        }
        self.spells_left -= 1;
        let pos = self.pacman().pos;
        self.flights.push(Flight {
            pos,
            heading,
            moves_at: context.now + context.rules.spell_step,
            script: context.setup.cast.spells[self.spell],
            cells_left: context.rules.spell_range,
        });
        context.emit(EventKind::Cast, ActorId::PACMAN, pos);
        true
    }

    pub(super) fn fly_spells(&mut self, context: &mut Context) {
        let mut flights = std::mem::take(&mut self.flights);
        flights.retain_mut(|flight| {
            if flight.moves_at > context.now {
                return true;
            }
            flight.pos = flight.pos.next(flight.heading);
            if flight.cells_left == 0 || self.terrain.has(flight.pos, Ground::Obstacle) {
                return false;
            }
            flight.cells_left -= 1;
            flight.moves_at += context.rules.spell_step;
            let victim = (self.friends..self.roamers.len()).find(|&index| {
                self.roamers[index].actor.pos == flight.pos && self.roamers[index].exists()
            });
            victim.inspect(|&index| self.bewitch(index, flight.script, context)).is_none()
        });
        self.flights = flights;
    }

    /// A ghost that steps into a spell is hit too, so none slips through head-on.
    pub(super) fn meet_spell(&mut self, ghost: usize, context: &mut Context) {
        let pos = self.roamers[ghost].actor.pos;
        if let Some(index) = self.flights.iter().position(|flight| flight.pos == pos) {
            let flight = self.flights.remove(index);
            self.bewitch(ghost, flight.script, context);
        }
    }

    fn bewitch(&mut self, index: usize, script: ScriptId, context: &mut Context) {
        let ghost = &mut self.roamers[index];
        ghost.bewitched = true;
        ghost.actor.run(script, context.setup);
        context.emit(EventKind::Bewitched, ghost.actor.id, ghost.actor.pos);
    }
}
