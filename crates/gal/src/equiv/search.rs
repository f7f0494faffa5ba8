//! The shortest history that tells two automata apart.
//!
//! The search is breadth first, over pairs of beliefs. A pair is skipped if pairs met before
//! already join its two sides, as in Hopcroft and Karp's test: what tells it apart tells one of
//! those apart, and no later.

use num_traits::{CheckedDiv, CheckedMul};

use super::Doubt;
use super::actions::{Chance, summed};
use super::classes::classes;
use super::machine::{Branch, Interned, Machine, Outcome};
use crate::logic::{Formula, Point};

/// The states that an automaton may be in, given what it was seen to do, with their chances.
type Belief = Vec<(usize, Chance)>;

/// A set of answers, and the branch that each state takes on them.
type Region = (Formula, Vec<(usize, Branch)>);
/// The place of an earlier pair, and the step from it.
type Origin = (usize, Step);

/// One decision of both automata.
#[derive(Clone)]
pub(super) struct Step {
    pub facing: Point,
    pub answers: Formula,
    /// For each automaton, the states that it may be in, with the branch that each takes.
    pub branches: [Vec<(usize, Branch)>; 2],
    /// For each, the chance of each sequence.
    pub choices: [Vec<(usize, Chance)>; 2],
    pub taken: Option<usize>,
}

struct Pairs<'m, 'a> {
    machine: &'m mut Machine<'a>,
    class_of: Vec<usize>,
    /// Over classes.
    beliefs: Interned<Belief>,
    /// For each of them, another that it is joined to, or itself.
    links: Vec<usize>,
    /// Each pair to look at, with the pair and the step that led to it.
    pairs: Vec<([Belief; 2], Option<Origin>)>,
}

/// `None` if the machine's two automata are equivalent.
pub(super) async fn difference(machine: &mut Machine<'_>) -> Result<Option<Vec<Step>>, Doubt> {
    let class_of = classes(machine).await.ok_or(Doubt::TooCostly)?;
    let start = [0, 1].map(|automaton| vec![(machine.initial(automaton), Chance::ONE)]);
    let (beliefs, links, pairs) = Default::default();
    let mut search = Pairs { machine, class_of, beliefs, links, pairs };
    search.run(start).await.ok_or_else(|| {
        let is_blurred = search.beliefs.iter().any(|belief| belief.len() > 1);
        if is_blurred { Doubt::Chance } else { Doubt::TooCostly }
    })
}

impl Pairs<'_, '_> {
    async fn run(&mut self, start: [Belief; 2]) -> Option<Option<Vec<Step>>> {
        if self.join(&start)? {
            self.pairs.push((start, None));
        }
        let mut at = 0;
        while at < self.pairs.len() {
            if let Some(last) = self.look(at).await? {
                let before = |(pair, _): &&(usize, Step)| self.pairs[*pair].1.as_ref();
                let earlier = std::iter::successors(self.pairs[at].1.as_ref(), before);
                let mut steps =
                    Vec::from_iter([last].into_iter().chain(earlier.map(|it| it.1.clone())));
                steps.reverse();
                return Some(Some(steps));
            }
            at += 1;
        }
        Some(None)
    }

    /// Whether they were not joined yet.
    fn join(&mut self, pair: &[Belief; 2]) -> Option<bool> {
        let [first, second] = [self.root(&pair[0])?, self.root(&pair[1])?];
        self.links[first] = second;
        Some(first != second)
    }

    fn root(&mut self, belief: &Belief) -> Option<usize> {
        let over_classes = belief.iter().map(|&(state, chance)| (self.class_of[state], chance));
        let (mut at, is_new) = self.beliefs.insert_full(summed(over_classes.collect())?);
        self.links.extend(is_new.then_some(at));
        while self.links[at] != at {
            self.links[at] = self.links[self.links[at]];
            at = self.links[at];
        }
        Some(at)
    }

    /// Gives a step at which a pair parts, or else queues the pairs that follow it.
    async fn look(&mut self, at: usize) -> Option<Option<Step>> {
        let pair = self.pairs[at].0.clone();
        for facing in self.machine.conditions.facings.clone() {
            for (answers, taken) in self.regions(&pair, facing).await? {
                let (first, second) = taken.split_at(pair[0].len());
                let outcomes =
                    [self.mix(&pair[0], first).await?, self.mix(&pair[1], second).await?];
                let choices = |it: &Outcome<usize>| {
                    summed(it.iter().map(|&((acts, _), chance)| (acts, chance)).collect())
                };
                let choices = [choices(&outcomes[0])?, choices(&outcomes[1])?];
                let step = |taken| {
                    let branches = [first.to_vec(), second.to_vec()];
                    Step { facing, answers, branches, choices: choices.clone(), taken }
                };
                if choices[0] != choices[1] {
                    return Some(Some(step(None)));
                }
                let [first, second] =
                    outcomes.each_ref().map(|it| it.chunk_by(|a, b| a.0.0 == b.0.0));
                for ((first, second), (acts, total)) in first.zip(second).zip(&choices[0]) {
                    let given = |cases: &[((usize, usize), Chance)]| -> Option<Belief> {
                        cases
                            .iter()
                            .map(|&((_, state), it)| Some((state, it.checked_div(total)?)))
                            .collect()
                    };
                    let next = [given(first)?, given(second)?];
                    if self.join(&next)? {
                        self.machine
                            .logic()
                            .spend(16 + 4 * (taken.len() + choices[0].len()))
                            .await?;
                        self.pairs.push((next, Some((at, step(Some(*acts))))));
                    }
                }
            }
        }
        Some(None)
    }

    /// The sets of answers within which each state of the pair keeps to one branch.
    async fn regions(&mut self, pair: &[Belief; 2], facing: Point) -> Option<Vec<Region>> {
        let mut regions = vec![(Formula::TRUE, Vec::new())];
        for &(state, _) in pair.iter().flatten() {
            let branches = &self.machine.branches[state][facing.0];
            let logic = &mut self.machine.conditions.facts.logic;
            for (region, taken) in std::mem::take(&mut regions) {
                // Automata that are much alike have the same guards.
                let same = branches.iter().position(|branch| branch.guard == region);
                for &branch in same.map_or(&branches[..], |it| &branches[it..=it]) {
                    logic.spend(1).await?;
                    let both = logic.both(region, branch.guard).await?;
                    if both != Formula::FALSE {
                        logic.spend(taken.len() / 4).await?;
                        regions.push((both, [&taken[..], &[(state, branch)]].concat()));
                    }
                }
            }
        }
        Some(regions)
    }

    async fn mix(&mut self, belief: &Belief, taken: &[(usize, Branch)]) -> Option<Outcome<usize>> {
        let mut chances = Vec::new();
        for ((_, weight), (_, branch)) in belief.iter().zip(taken) {
            for (case, chance) in self.machine.spread(branch.outcome, |state| state).await? {
                self.machine.logic().spend(if belief.len() > 1 { 16 } else { 1 }).await?;
                chances.push((case, chance.checked_mul(weight)?));
            }
        }
        summed(chances)
    }
}
