//! The record of a decision, for the studio.

use popwizz_gal::{Action, Cursor, Heading, Observer, Span, TransitionId};

use crate::actor::{ActorId, Idleness};
use crate::pos::Pos;
use crate::setup::script::ScriptId;
use crate::time::Tick;

/// How a decision was reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    /// When.
    pub tick: Tick,
    /// Who decided.
    pub who: ActorId,
    /// On which cell.
    pub at: Pos,
    /// The way that it faced.
    pub facing: Heading,
    /// With which automaton.
    pub script: ScriptId,
    /// Where it was in the automaton before.
    pub before: Cursor,
    /// Where it was afterwards.
    pub after: Cursor,
    /// The transitions tried, in order, and whether each held.
    pub tried: Vec<(TransitionId, bool)>,
    /// The conditions evaluated, and whether each held.
    pub tested: Vec<(Span, bool)>,
    /// The cells that `Cell` looked at, and whether each had what was sought.
    pub looked_at: Vec<(Pos, bool)>,
    /// What `Closest` found.
    pub targets: Vec<Pos>,
    /// The action chosen.
    pub action: Option<Action>,
    /// Why the tick was lost, if it was.
    pub trouble: Option<Idleness>,
}

impl Thought {
    /// The transition taken. There is none if no condition held, or in the middle of a sequence.
    pub fn taken(&self) -> Option<TransitionId> {
        self.tried.last().filter(|(_, held)| *held).map(|&(transition, _)| transition)
    }
}

/// What a decision tried.
#[derive(Default)]
pub(crate) struct Reasoning {
    pub tried: Vec<(TransitionId, bool)>,
    pub tested: Vec<(Span, bool)>,
}

impl Observer for Reasoning {
    fn tested(&mut self, call: Span, holds: bool) {
        self.tested.push((call, holds));
    }

    fn tried(&mut self, transition: TransitionId, holds: bool) {
        self.tried.push((transition, holds));
    }
}

/// Where a decision looked.
#[derive(Default)]
pub(crate) struct Glances {
    pub looked_at: Vec<(Pos, bool)>,
    pub targets: Vec<Pos>,
}
