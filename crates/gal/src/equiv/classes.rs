//! The states that no history tells apart, with chances that match state for state.
//!
//! All start in one class. A state is looked at again only when one that it leads to has changed
//! class, and the largest part of a class keeps its number, so few do.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::machine::{Interned, Machine, Next, Outcome};
use crate::logic::Formula;

/// For each facing and each outcome over classes, the answers that lead to it.
type Signature = Vec<((usize, usize), Formula)>;

struct Refinement<'m, 'a> {
    machine: &'m mut Machine<'a>,
    class_of: Vec<usize>,
    /// The states of each class, and the signature of those that are not due for a look.
    classes: Vec<(BTreeSet<usize>, usize)>,
    signatures: Interned<Signature>,
    lifted: Interned<Outcome<usize>>,
    /// The number in `lifted` of each outcome, while no state changes class.
    recent: FxHashMap<usize, usize>,
}

/// The class of each state.
pub(super) async fn classes(machine: &mut Machine<'_>) -> Option<Vec<usize>> {
    let (count, automata) = (machine.branches.len(), machine.written.len());
    let mut sources: BTreeMap<Next, BTreeSet<usize>> = BTreeMap::new();
    for (state, by_facing) in machine.branches.iter().enumerate() {
        for branch in by_facing.iter().flatten() {
            for &((_, next), _) in &machine.outcomes[branch.outcome] {
                sources.entry(next).or_default().insert(state);
            }
            machine.conditions.facts.logic.work(machine.outcomes[branch.outcome].len()).await;
        }
    }
    let pools = Vec::from_iter((0..automata).map(|it| machine.states_of(Next::Drawn(it))));
    let mut refinement = Refinement {
        machine,
        class_of: vec![0; count],
        classes: vec![((0..count).collect(), usize::MAX)],
        signatures: Interned::default(),
        lifted: Interned::default(),
        recent: FxHashMap::default(),
    };
    let mut due = Vec::from_iter(0..count);
    while !due.is_empty() {
        let moved = refinement.round(&due).await?;
        let draws = (0..automata).filter(|&it| moved.iter().any(|state| pools[it].contains(state)));
        let changed = moved.iter().map(|&state| Next::State(state)).chain(draws.map(Next::Drawn));
        due = changed.filter_map(|next| sources.get(&next)).flatten().copied().collect();
        due.sort_unstable();
        due.dedup();
    }
    Some(refinement.class_of)
}

impl Refinement<'_, '_> {
    /// Splits the classes of those states, and gives the states that have changed class.
    async fn round(&mut self, due: &[usize]) -> Option<Vec<usize>> {
        self.recent = FxHashMap::default();
        let mut looks = Vec::new();
        for &state in due {
            looks.push((self.class_of[state], self.signature(state).await?, state));
        }
        looks.retain(|&(class, signature, _)| signature != self.classes[class].1);
        looks.sort_unstable();
        let mut moved = Vec::new();
        for leavers in looks.chunk_by(|a, b| a.0 == b.0) {
            let class = leavers[0].0;
            for &(.., state) in leavers {
                self.classes[class].0.remove(&state);
                self.machine.logic().work(1).await;
            }
            for same in leavers.chunk_by(|a, b| a.1 == b.1) {
                let mut part = (BTreeSet::from_iter(same.iter().map(|it| it.2)), same[0].1);
                if part.0.len() > self.classes[class].0.len() {
                    std::mem::swap(&mut part, &mut self.classes[class]);
                }
                part.0.iter().for_each(|&state| self.class_of[state] = self.classes.len());
                moved.extend(&part.0);
                self.classes.extend((!part.0.is_empty()).then_some(part));
            }
        }
        Some(moved)
    }

    async fn signature(&mut self, state: usize) -> Option<usize> {
        let mut guards = Signature::new();
        for facing in 0..self.machine.branches[state].len() {
            for index in 0..self.machine.branches[state][facing].len() {
                let branch = self.machine.branches[state][facing][index];
                guards.push(((facing, self.lift(branch.outcome).await?), branch.guard));
            }
        }
        let logic = self.machine.logic();
        logic.spend(guards.len()).await?;
        guards.sort_by_key(|it| it.0);
        let mut joined = Signature::new();
        for same in guards.chunk_by(|a, b| a.0 == b.0) {
            let mut any = Formula::FALSE;
            for &(_, guard) in same {
                any = logic.either(any, guard).await?;
            }
            joined.push((same[0].0, any));
        }
        Some(self.signatures.insert_full(joined).0)
    }

    async fn lift(&mut self, outcome: usize) -> Option<usize> {
        if let Some(&known) = self.recent.get(&outcome) {
            return Some(known);
        }
        let over_classes = self.machine.spread(outcome, |state| self.class_of[state]).await?;
        let number = self.lifted.insert_full(over_classes).0;
        self.recent.insert(outcome, number);
        Some(number)
    }
}
