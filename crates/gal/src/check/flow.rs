//! The paths between states: those that none reaches, and loops that never act.

use super::Checker;
use crate::states::States;
use crate::syntax::{Definition, StateKind};
use crate::{Problem, Span};

/// The states, then a node each for the block `* (_)` and for the target `(_)`. Its edges are the
/// transitions that are not dead.
struct Graph {
    successors: Vec<Vec<usize>>,
    /// Whether a transition that leaves the node has an action, or ends the actor.
    acts: Vec<bool>,
    /// The source, the target and the condition of each dead transition.
    dead_edges: Vec<(usize, usize, Span)>,
}

/// Marks the nodes that `edges` lead to from `from`, and `from` too.
fn flood(edges: &[Vec<usize>], from: impl IntoIterator<Item = usize>, marks: &mut [bool]) {
    let mut pending = Vec::from_iter(from);
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut marks[node], true) {
            pending.extend(&edges[node]);
        }
    }
}

impl Checker<'_> {
    /// `falls_through` tells in which states `* (_)` may be tried.
    pub(super) fn flow(&mut self, automaton: &Definition, states: &States, falls_through: &[bool]) {
        let graph = self.graph(automaton, states, falls_through);
        let mut reached = vec![false; graph.successors.len()];
        let initial = automaton.initial.filter(|state| state.kind != StateKind::End);
        flood(&graph.successors, initial.map(|state| states.number(state) as usize), &mut reached);

        let mut culprits = vec![None; reached.len()];
        for &(from, to, condition) in graph.dead_edges.iter().rev() {
            if reached[from] || from == states.names.len() {
                culprits[to] = Some(condition);
            }
        }
        for state in (0..states.with_block).filter(|&state| !reached[state]) {
            let found = self.diagnostic(states.names[state], Problem::UnreachableState);
            self.found.push(found.after(culprits[state]));
        }
        // A slip may have hidden an action.
        let error = self.errors.partition_point(|&start| start < automaton.span.start);
        if self.errors.get(error).is_some_and(|&start| start < automaton.span.end) {
            return;
        }
        for state in graph.idle_loops((0..states.names.len()).filter(|&state| reached[state])) {
            self.warn(states.names[state], Problem::IdleLoop);
        }
    }

    fn graph(&self, automaton: &Definition, states: &States, falls_through: &[bool]) -> Graph {
        let (shared, random) = (states.names.len(), states.names.len() + 1);
        let own = falls_through.iter().map(|&falls| Vec::from_iter(falls.then_some(shared)));
        let successors = own.chain([Vec::new(), (0..states.random_pool()).collect()]).collect();
        let mut graph = Graph { successors, acts: vec![false; random + 1], dead_edges: Vec::new() };
        for block in self.tree.blocks_of(automaton) {
            let from = match block.state {
                Some(state) if state.kind == StateKind::Named => states.number(state) as usize,
                Some(state) if state.kind == StateKind::Any => shared,
                _ => continue,
            };
            for rule in self.tree.rules_of(block) {
                let to = match rule.target.kind {
                    StateKind::Named => Some(states.number(rule.target) as usize),
                    StateKind::Any => Some(random),
                    StateKind::End => None,
                };
                if self.dead.contains(&rule.condition) {
                    let condition = self.tree.node(rule.condition).span;
                    graph.dead_edges.extend(to.map(|to| (from, to, condition)));
                } else {
                    graph.successors[from].extend(to);
                    graph.acts[from] |= rule.actions.is_some() || to.is_none();
                }
            }
        }
        graph
    }
}

impl Graph {
    /// Among those states, one for each loop that never acts and that nothing leaves.
    fn idle_loops(&self, states: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut predecessors = vec![Vec::new(); self.successors.len()];
        for (from, successors) in self.successors.iter().enumerate() {
            successors.iter().for_each(|&to| predecessors[to].push(from));
        }
        let is_way_out = |&node: &usize| self.acts[node] || self.successors[node].is_empty();
        let mut leads_out = vec![false; self.acts.len()];
        flood(&predecessors, (0..self.acts.len()).filter(is_way_out), &mut leads_out);
        // The last state to start a flood backwards leads only to states that lead back to it. So
        // a second round, in reverse, starts once in each closed loop.
        let starts = |candidates: &mut dyn Iterator<Item = usize>| {
            let (mut marks, mut starts) = (leads_out.clone(), Vec::new());
            for state in candidates {
                if !marks[state] {
                    starts.push(state);
                    flood(&predecessors, [state], &mut marks);
                }
            }
            starts
        };
        starts(&mut starts(&mut { states }).into_iter().rev())
    }
}
