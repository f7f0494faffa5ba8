//! Automata as one machine: in each state, the answers fall into disjoint branches.

use std::ops::Range;

use num_traits::CheckedMul;
use rustc_hash::FxBuildHasher;

use super::actions::{Act, Chance, Unfolding, summed};
use super::conditions::{Conditions, uses_d, values_of_d};
use crate::logic::{Formula, Logic, Point};
use crate::states::States;
use crate::syntax::{Rule, StateKind, StateRef, Tree, parse};
use crate::{Automaton, Names, Span};

/// Gives equal values the same number.
pub(super) type Interned<T> = indexmap::IndexSet<T, FxBuildHasher>;

/// The state of an actor that has ended.
pub(super) const ENDED: usize = 0;

/// One automaton's text and where it starts in its source, for a job to own.
pub(super) struct Excerpt {
    text: String,
    start: u32,
}

impl Excerpt {
    pub fn new(automaton: &Automaton, source: &str) -> Self {
        Self { text: automaton.span().text(source).to_owned(), start: automaton.span().start }
    }
}

/// One automaton's text, parsed.
pub(super) struct Written<'a> {
    pub tree: Tree<'a>,
    pub states: States<'a>,
    /// Where the text starts in its source.
    start: u32,
    /// For each state, its own transitions.
    own: Vec<Vec<usize>>,
    shared: Vec<usize>,
}

impl<'a> Written<'a> {
    pub fn new(Excerpt { text, start }: &'a Excerpt) -> Self {
        let tree = parse(text);
        let states = States::new(&tree, &tree.automata[0], Names::Canonical);
        let (mut own, mut shared) = (vec![Vec::new(); states.names.len()], Vec::new());
        for block in &tree.blocks {
            let rules = block.rules.start as usize..block.rules.end as usize;
            match block.state.map(|state| (state.kind, state)) {
                Some((StateKind::Named, state)) => own[states.number(state) as usize].extend(rules),
                Some((StateKind::Any, _)) => shared.extend(rules),
                _ => {}
            }
        }
        Self { tree, states, start: *start, own, shared }
    }

    /// The transitions that a state tries, in order.
    pub fn rules(&self, state: usize) -> impl Iterator<Item = usize> {
        self.own[state].iter().chain(&self.shared).copied()
    }

    pub fn name(&self, state: usize) -> String {
        self.tree.text(self.states.names[state]).to_owned()
    }

    pub fn initial(&self) -> Option<StateRef> {
        self.tree.automata[0].initial.filter(|state| state.kind != StateKind::End)
    }

    /// Where a transition is in the source.
    pub fn place(&self, rule: usize) -> Span {
        let Span { start, end } = self.tree.rules[rule].span;
        Span { start: self.start + start, end: self.start + end }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Next {
    State(usize),
    /// `(_)`, in the automaton of that number.
    Drawn(usize),
}

/// The chance of each sequence, by its number, and of what follows it.
pub(super) type Outcome<T = Next> = Vec<((usize, T), Chance)>;

#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub guard: Formula,
    pub outcome: usize,
    /// `None` if no condition is true.
    pub rule: Option<usize>,
}

/// Its states are [`ENDED`], then those of each automaton.
pub(super) struct Machine<'a> {
    pub written: &'a [Written<'a>],
    pub conditions: Conditions,
    /// By state, then by facing.
    pub branches: Vec<Vec<Vec<Branch>>>,
    pub sequences: Interned<Vec<Act>>,
    pub outcomes: Interned<Outcome>,
}

impl<'a> Machine<'a> {
    /// `None`, here and below, if it is too costly.
    pub async fn new(written: &'a [Written<'a>]) -> Option<Self> {
        Self::with(written, Conditions::new(written)?).await
    }

    /// A machine with each guard as a set of sampled worlds.
    pub async fn sampled(written: &'a [Written<'a>]) -> Option<Self> {
        Self::with(written, Conditions::sampled()).await
    }

    async fn with(written: &'a [Written<'a>], conditions: Conditions) -> Option<Self> {
        let (branches, sequences, outcomes) = Default::default();
        let mut machine = Self { written, conditions, branches, sequences, outcomes };
        let facings = machine.conditions.facings.clone();
        let ended = machine.certain(Formula::TRUE, Act::Ended, ENDED);
        machine.branches.push(vec![vec![ended]; facings.len()]);
        for (automaton, one) in written.iter().enumerate() {
            for state in 0..one.own.len() {
                let mut by_facing = Vec::new();
                for &facing in &facings {
                    by_facing.push(machine.split(automaton, state, facing).await?);
                }
                machine.branches.push(by_facing);
            }
        }
        Some(machine)
    }

    pub fn logic(&mut self) -> &mut Logic {
        &mut self.conditions.facts.logic
    }

    /// The number of an automaton's first state.
    pub fn first(&self, automaton: usize) -> usize {
        1 + self.written[..automaton].iter().map(|one| one.own.len()).sum::<usize>()
    }

    pub fn initial(&self, automaton: usize) -> usize {
        let written = &self.written[automaton];
        written
            .initial()
            .map_or(ENDED, |it| self.first(automaton) + written.states.number(it) as usize)
    }

    /// The states that it may come to, each as likely as the others.
    pub fn states_of(&self, next: Next) -> Range<usize> {
        match next {
            Next::State(state) => state..state + 1,
            Next::Drawn(automaton) => {
                let first = self.first(automaton);
                first..first + self.written[automaton].states.random_pool()
            }
        }
    }

    /// An outcome with states for its draws, and each state as `rename` has it.
    pub async fn spread(
        &mut self,
        outcome: usize,
        rename: impl Fn(usize) -> usize,
    ) -> Option<Outcome<usize>> {
        let mut chances = Vec::new();
        for index in 0..self.outcomes[outcome].len() {
            let ((sequence, next), chance) = self.outcomes[outcome][index];
            let mut states = Vec::from_iter(self.states_of(next).map(&rename));
            states.sort_unstable();
            self.logic().spend(states.len() / 8).await?;
            for same in states.chunk_by(|a, b| a == b) {
                self.logic().spend(1).await?;
                let share = Chance::new(same.len() as u128, states.len() as u128);
                let chance = if states.len() == 1 { chance } else { chance.checked_mul(&share)? };
                chances.push(((sequence, same[0]), chance));
            }
        }
        summed(chances)
    }

    fn certain(&mut self, guard: Formula, act: Act, state: usize) -> Branch {
        let sequence = self.sequences.insert_full(vec![act]).0;
        let outcome = vec![((sequence, Next::State(state)), Chance::ONE)];
        Branch { guard, outcome: self.outcomes.insert_full(outcome).0, rule: None }
    }

    async fn split(
        &mut self,
        automaton: usize,
        state: usize,
        facing: Point,
    ) -> Option<Vec<Branch>> {
        let (written, own) = (&self.written[automaton], self.first(automaton) + state);
        let (tree, mut open, mut branches) = (&written.tree, Formula::TRUE, Vec::new());
        for index in written.rules(state) {
            let rule = &tree.rules[index];
            let values = if uses_d(tree, rule.condition) { usize::MAX } else { 1 };
            let follows_d = rule.actions.is_some_and(|actions| uses_d(tree, actions));
            let mut cases: Vec<(Point, Formula)> = Vec::new();
            for d in values_of_d(facing).take(values) {
                let holds = self.conditions.formula(tree, rule.condition, (facing, d)).await?;
                match cases.last_mut() {
                    Some((_, any)) if !follows_d => *any = self.logic().either(*any, holds).await?,
                    _ => cases.push((d, holds)),
                }
            }
            for (d, holds) in cases {
                let guard = self.logic().both(open, holds).await?;
                if guard != Formula::FALSE {
                    let outcome = self.outcome((automaton, own), rule, (facing, d)).await?;
                    branches.push(Branch { guard, outcome, rule: Some(index) });
                    open = self.logic().both(open, !holds).await?;
                }
            }
            if open == Formula::FALSE {
                return Some(branches);
            }
        }
        branches.push(self.certain(open, Act::Pass, own));
        Some(branches)
    }

    async fn outcome(
        &mut self,
        (automaton, own): (usize, usize),
        rule: &Rule,
        stance: (Point, Point),
    ) -> Option<usize> {
        let Written { tree, states, .. } = &self.written[automaton];
        let next = match rule.target.kind {
            StateKind::Named => {
                Next::State(self.first(automaton) + states.number(rule.target) as usize)
            }
            StateKind::Any => Next::Drawn(automaton),
            StateKind::End => Next::State(ENDED),
        };
        self.logic().spend(2).await?;
        let draws = Unfolding { tree, stance, logic: self.logic() }.draws(rule.actions).await?;
        let mut chances = Vec::new();
        for (acts, chance) in draws {
            self.logic().work(acts.len()).await;
            let (acts, next) =
                if acts.is_empty() { (vec![Act::Pass], Next::State(own)) } else { (acts, next) };
            chances.push(((self.sequences.insert_full(acts).0, next), chance));
        }
        let outcome = summed(chances)?;
        Some(self.outcomes.insert_full(outcome).0)
    }
}
