//! Names, and the paths between states.

use std::collections::HashMap;

use super::Checker;
use crate::states::States;
use crate::syntax::{Definition, StateKind};
use crate::{Problem, Span, canonical, suggest};

impl Checker<'_> {
    pub(super) fn duplicate_automata(&mut self) {
        let names = self.tree.automata.iter().map(|automaton| automaton.name);
        self.duplicates(names, Problem::DuplicateAutomaton);
    }

    pub(super) fn duplicate_blocks(&mut self, automaton: &Definition) {
        let states = self.tree.blocks_of(automaton).iter().filter_map(|block| block.state);
        let names = states.filter(|state| state.kind != StateKind::End).map(|state| state.span);
        self.duplicates(names, Problem::DuplicateBlock);
    }

    fn duplicates(&mut self, names: impl Iterator<Item = Span>, problem: Problem) {
        let mut seen = HashMap::new();
        for name in names {
            let first = *seen.entry(canonical(self.tree.text(name))).or_insert(name);
            if first != name {
                self.found.push(self.diagnostic(name, problem).after(Some(first)));
            }
        }
    }

    pub(super) fn undefined_states(&mut self, automaton: &Definition, states: &States) {
        let tree = self.tree;
        let defined = &states.names[..states.with_block];
        let named = tree.mentions(automaton).filter(|state| state.kind == StateKind::Named);
        let any_initial = automaton.initial.filter(|state| state.kind == StateKind::Any);
        for state in named.chain(any_initial) {
            if states.number(state) as usize >= defined.len() {
                self.comparisons_left = self.comparisons_left.saturating_sub(defined.len());
                let candidates = defined.iter().take(self.comparisons_left);
                let nearest = suggest::nearest(
                    tree.text(state.span),
                    candidates.map(|&name| tree.text(name)),
                );
                self.found
                    .push(self.diagnostic(state.span, Problem::UndefinedState).suggest(nearest));
            }
        }
    }

    pub(super) fn unreachable_states(&mut self, automaton: &Definition, states: &States) {
        // Two more nodes stand for the block `* (_)` and for the target `(_)`.
        let (shared, random) = (states.names.len(), states.names.len() + 1);
        let mut successors = vec![Vec::new(); random];
        successors.push((0..states.random_pool()).collect());
        for block in self.tree.blocks_of(automaton) {
            let from = match block.state {
                Some(state) if state.kind == StateKind::Named => states.number(state) as usize,
                Some(state) if state.kind == StateKind::Any => shared,
                _ => continue,
            };
            for rule in self.tree.rules_of(block) {
                match rule.target.kind {
                    StateKind::Named => successors[from].push(states.number(rule.target) as usize),
                    StateKind::Any => successors[from].push(random),
                    StateKind::End => {}
                }
            }
        }
        let mut reached = vec![false; successors.len()];
        let mut pending = match automaton.initial.filter(|state| state.kind != StateKind::End) {
            Some(initial) => vec![states.number(initial) as usize, shared],
            None => Vec::new(),
        };
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut reached[node], true) {
                pending.extend(&successors[node]);
            }
        }
        for (&name, reached) in states.names[..states.with_block].iter().zip(reached) {
            if !reached {
                self.warn(name, Problem::UnreachableState);
            }
        }
    }
}
