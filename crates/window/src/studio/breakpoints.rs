//! Where the studio stops.

use popwizz_gal::{Automaton, StateId, TransitionId};
use popwizz_pacman::{ScriptId, Setup, Thought};

/// By name and by rank within the state, which outlast edits to the rest of the file.
#[derive(Clone, PartialEq, Eq)]
pub struct Breakpoint {
    script: ScriptId,
    /// `None` for the block `* (_)`.
    state: Option<String>,
    /// `None` for any decision in that state.
    rank: Option<usize>,
}

impl Breakpoint {
    pub fn on_state(script: ScriptId, automaton: &Automaton, state: StateId) -> Self {
        Self { script, state: Some(automaton.state_name(state).to_owned()), rank: None }
    }

    pub fn on_transition(
        script: ScriptId,
        automaton: &Automaton,
        transition: TransitionId,
    ) -> Self {
        let (earlier, rest) = automaton.transitions().split_at(transition.index());
        let source = rest[0].source;
        let rank = earlier.iter().filter(|other| other.source == source).count();
        Self {
            script,
            state: source.map(|state| automaton.state_name(state).to_owned()),
            rank: Some(rank),
        }
    }
}

#[derive(Default)]
pub struct Breakpoints(Vec<Breakpoint>);

impl Breakpoints {
    pub fn toggle(&mut self, breakpoint: Breakpoint) {
        match self.0.iter().position(|known| *known == breakpoint) {
            Some(index) => _ = self.0.remove(index),
            None => self.0.push(breakpoint),
        }
    }

    pub fn has(&self, breakpoint: impl FnOnce() -> Breakpoint) -> bool {
        !self.0.is_empty() && self.0.contains(&breakpoint())
    }

    pub fn stops(&self, thought: &Thought, setup: &Setup) -> bool {
        let (script, automaton) = (thought.script, setup.script(thought.script).automaton());
        // A reload that followed the decision may have left its state or transition behind.
        let state = thought.before.state().filter(|state| state.index() < automaton.states().len());
        let taken = thought.taken().filter(|taken| taken.index() < automaton.transitions().len());
        !thought.before.in_sequence()
            && (state
                .is_some_and(|state| self.has(|| Breakpoint::on_state(script, automaton, state)))
                || taken.is_some_and(|taken| {
                    self.has(|| Breakpoint::on_transition(script, automaton, taken))
                }))
    }
}
