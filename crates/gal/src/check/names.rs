//! Names that are used twice, or lead nowhere.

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
        let initial = automaton.initial.filter(|state| state.kind != StateKind::End);
        let rules = tree.blocks_of(automaton).iter().flat_map(|block| {
            let named = tree.rules_of(block).iter().filter(|it| it.target.kind == StateKind::Named);
            named.map(move |rule| (rule.target, Some((block, rule))))
        });
        for (state, place) in initial.map(|state| (state, None)).into_iter().chain(rules) {
            if states.number(state) as usize >= defined.len() {
                self.comparisons_left = self.comparisons_left.saturating_sub(defined.len());
                let candidates = defined.iter().take(self.comparisons_left);
                let nearest = suggest::nearest(
                    tree.text(state.span),
                    candidates.map(|&name| tree.text(name)),
                );
                let action = place.filter(|_| nearest.is_none());
                let action = action.and_then(|(block, rule)| self.action_as_target(block, rule));
                self.found.push(action.unwrap_or_else(|| {
                    self.diagnostic(state.span, Problem::UndefinedState).suggest(nearest)
                }));
            }
        }
    }
}
