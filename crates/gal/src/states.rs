//! The states of one automaton, numbered.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::syntax::{Definition, StateKind, StateRef, Tree};
use crate::{Names, Span};

/// States with a block come first, in the order of their blocks; then those that are only named.
pub(crate) struct States<'a> {
    source: &'a str,
    compared: Names,
    numbers: HashMap<Cow<'a, str>, u32>,
    /// Each state's name in its first block or, with no block, where it is first written.
    pub names: Vec<Span>,
    pub with_block: usize,
}

impl<'a> States<'a> {
    pub fn new(tree: &Tree<'a>, automaton: &Definition, compared: Names) -> Self {
        let blocks = tree.blocks_of(automaton);
        let numbers = HashMap::with_capacity(blocks.len());
        let mut states =
            Self { source: tree.source, compared, numbers, names: Vec::new(), with_block: 0 };
        let named = |state: &StateRef| state.kind == StateKind::Named;
        blocks.iter().filter_map(|block| block.state).filter(named).for_each(|s| states.add(s));
        states.with_block = states.names.len();
        // An actor that starts in `(_)` needs a state to be in, where only `* (_)` applies.
        let initial = automaton.initial.filter(|state| state.kind != StateKind::End);
        let targets = blocks.iter().flat_map(|block| tree.rules_of(block)).map(|rule| rule.target);
        initial.into_iter().chain(targets.filter(named)).for_each(|state| states.add(state));
        states
    }

    fn add(&mut self, state: StateRef) {
        self.numbers.entry(self.compared.key(state.span.text(self.source))).or_insert_with(|| {
            self.names.push(state.span);
            self.names.len() as u32 - 1
        });
    }

    /// The number of a named state, or of the initial one.
    pub fn number(&self, state: StateRef) -> u32 {
        self.numbers[&*self.compared.key(state.span.text(self.source))]
    }

    /// The target `(_)` is a state numbered below this.
    pub fn random_pool(&self) -> usize {
        if self.with_block > 0 { self.with_block } else { self.names.len() }
    }
}
