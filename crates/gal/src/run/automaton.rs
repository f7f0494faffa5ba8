//! A compiled automaton, and an actor's place in it.

use super::tables::{NONE, Tables};
use crate::{Heading, Names, Span};

/// A compiled automaton. Any number of actors can share it, each with its own [`Cursor`].
#[derive(Clone, Debug)]
pub struct Automaton {
    pub(super) tables: Tables,
    pub(super) names: Names,
    pub(super) name: String,
    pub(super) comment: String,
    pub(super) span: Span,
    pub(super) initial: u32,
    pub(super) states: Vec<State>,
    pub(super) transitions: Vec<Transition>,
}

/// Names a state of one automaton.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StateId(pub(crate) u32);

/// Names a transition of one automaton.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TransitionId(pub(crate) u32);

impl StateId {
    /// Its place in [`Automaton::states`].
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl TransitionId {
    /// Its place in [`Automaton::transitions`].
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A named state.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct State {
    /// Its identifier.
    pub id: StateId,
    /// Its name.
    pub name: String,
    /// Its name in its first block or, with no block, where it is first written.
    pub span: Span,
    /// Whether it has a block.
    pub defined: bool,
}

/// A transition. Those of a block `* ()` can never be taken, and are left out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Transition {
    /// Its identifier.
    pub id: TransitionId,
    /// All of its text.
    pub span: Span,
    /// Its condition.
    pub condition: Span,
    /// How many calls its condition holds.
    pub tests: u32,
    /// Its actions, if it has any.
    pub actions: Option<Span>,
    /// The state that it leaves; `None` in a block `* (_)`.
    pub source: Option<StateId>,
    /// Where it leads.
    pub target: Target,
}

/// Where a transition leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// `(Name)`
    State(StateId),
    /// `(_)`
    Random,
    /// `()`
    End,
}

/// An actor's state, and its place in a running sequence. It belongs to the automaton that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cursor {
    pub(super) state: u32,
    /// The next step of the running sequence, above two bits for what `d` stands for in it.
    sequence: u32,
}

impl Cursor {
    #[inline]
    pub(super) fn at(state: u32) -> Self {
        Self { state, sequence: NONE }
    }

    #[inline]
    pub(super) fn before(self, step: u32, d: Heading) -> Self {
        Self { sequence: step << 2 | d as u32, ..self }
    }

    /// The next step of the running sequence, and its `d`.
    #[inline]
    pub(super) fn next_step(self) -> (u32, Heading) {
        (self.sequence >> 2, Heading::North.turned(self.sequence as u8 & 3))
    }

    /// The state, until the actor has ended. A sequence leaves its state with its last action.
    #[inline]
    pub fn state(&self) -> Option<StateId> {
        (self.state != NONE).then_some(StateId(self.state))
    }

    /// Whether the next decision goes on with a sequence rather than testing conditions.
    #[inline]
    pub fn in_sequence(&self) -> bool {
        self.sequence != NONE
    }
}

impl Automaton {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The comment lines just above it, without their markers, joined by `\n`.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Its text, from its name to its closing brace.
    pub fn span(&self) -> Span {
        self.span
    }

    /// A cursor in the initial state.
    #[inline]
    pub fn start(&self) -> Cursor {
        Cursor::at(self.initial)
    }

    /// A cursor in the state of that name.
    pub fn cursor_at(&self, state_name: &str) -> Option<Cursor> {
        let key = self.names.key(state_name);
        let state = self.states.iter().find(|state| self.names.key(&state.name) == key)?;
        Some(Cursor::at(state.id.0))
    }

    /// The name of one of its states.
    pub fn state_name(&self, state: StateId) -> &str {
        &self.states[state.index()].name
    }

    /// Its states: first those with a block, in the order of their blocks.
    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// Its transitions, in the order of the source.
    pub fn transitions(&self) -> &[Transition] {
        &self.transitions
    }
}
