//! Cutting from an automaton, one at a time, each thing that does not pay its rent.

use std::slice::from_mut;

use popwizz_gal::tree::{Actions, Condition, State, Transition, Tree};

use crate::candidate::Candidate;
use crate::evaluator::Evaluator;
use crate::race::{FEW_GAMES, Runner};
use crate::shape::{Spot, conjunction, merge_states, not, spots, tests};

/// The games that a cut is judged on, when the search has been stopped.
const HASTY_TRIAL: usize = 64;
const TRIALS: (usize, usize) = (128, 2048);

enum Cut {
    /// A state, and the one that takes its place.
    State(State, State),
    /// A transition, and what is left of it.
    Transition(Spot, Option<Transition>),
}

/// It goes round the cuts until none is left to make, which takes about `budget` games.
pub async fn prune(champion: Candidate, budget: u64, evaluator: &mut Evaluator) -> Candidate {
    let (mut all, first) = (cuts(&champion.tree), evaluator.fresh_seeds());
    let length = (budget / (2 * all.len().max(1) as u64)).clamp(TRIALS.0 as u64, TRIALS.1 as u64);
    let (mut champion, mut next, mut in_vain) = (Runner::new(champion), 0, 0);
    while in_vain < all.len() {
        next %= all.len();
        let length = if evaluator.is_stopped() { HASTY_TRIAL } else { length as usize };
        let tree = all[next].applied_to(&champion.candidate.tree);
        match trial(tree, &mut champion, (first, length), evaluator).await {
            Some(simpler) => (all, champion, in_vain) = (cuts(&simpler.candidate.tree), simpler, 0),
            None => (next, in_vain) = (next + 1, in_vain + 1),
        }
    }
    champion.candidate
}

/// The simpler tree, if it does as well on `length` seeds from `first`.
async fn trial(
    tree: Tree,
    champion: &mut Runner,
    (first, length): (u64, usize),
    evaluator: &mut Evaluator,
) -> Option<Runner> {
    let (mut simpler, mut games) =
        (Runner::new(evaluator.prepare(vec![tree]).await.pop()?), FEW_GAMES);
    loop {
        evaluator.run(from_mut(champion), first, games).await;
        evaluator.run(from_mut(&mut simpler), first, games).await;
        let lead = simpler.lead_on(champion);
        if games == length || champion.lead_on(&simpler).is_over(2.0) {
            let does_as_well =
                if evaluator.is_chaotic() { lead.is_over(1.5) } else { lead.mean >= 0.0 };
            return (games == length && does_as_well).then_some(simpler);
        }
        games = length.min(2 * games);
    }
}

impl Cut {
    fn applied_to(&self, tree: &Tree) -> Tree {
        let mut tree = tree.clone();
        match self {
            Self::State(gone, heir) => merge_states(&mut tree, gone, heir),
            &Self::Transition((block, row), ref rest) => {
                tree.blocks[block].transitions.splice(row..=row, rest.clone());
            }
        }
        tree
    }
}

fn cuts(tree: &Tree) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for block in tree.blocks.iter().filter(|block| block.state != State::Any) {
        let is_heir = |other: &&State| {
            let leads_there = block.transitions.iter().any(|it| it.target == **other);
            leads_there && **other != block.state && **other != State::Any
        };
        let heirs = tree.blocks.iter().map(|other| &other.state).filter(is_heir);
        cuts.extend(heirs.map(|heir| Cut::State(block.state.clone(), heir.clone())));
    }
    cuts.extend(spots(tree).into_iter().map(|spot| Cut::Transition(spot, None)));
    for spot @ (block, row) in spots(tree) {
        let Transition { condition, actions, target, .. } = &tree.blocks[block].transitions[row];
        let conditions = shorter_lists(&tests(condition), simpler_tests).into_iter();
        let conditions = conditions.map(|tests| (conjunction(tests), actions.clone()));
        let acts = actions.iter().flat_map(simpler_actions).map(|it| (condition.clone(), Some(it)));
        let rests =
            conditions.chain(acts).map(|(test, act)| Transition::new(test, act, target.clone()));
        cuts.extend(rests.map(|rest| Cut::Transition(spot, Some(rest))));
    }
    cuts
}

/// The list without each item in turn, and with each simpler form of that item.
fn shorter_lists<T: Clone>(items: &[T], simpler: fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
    let with = |index: usize, new: Option<T>| {
        [&items[..index], new.as_slice(), &items[index + 1..]].concat()
    };
    let forms =
        |index: usize| [None].into_iter().chain(simpler(&items[index]).into_iter().map(Some));
    (0..items.len()).flat_map(|index| forms(index).map(move |new| with(index, new))).collect()
}

/// A group with an item left out or made simpler, in each way that leaves it one.
fn shorter_groups<T: Clone, G>(
    items: &[T],
    simpler: fn(&T) -> Vec<T>,
    group: fn(Vec<T>) -> G,
) -> Vec<G> {
    shorter_lists(items, simpler).into_iter().filter(|it| !it.is_empty()).map(group).collect()
}

fn simpler_tests(test: &Condition) -> Vec<Condition> {
    match test {
        Condition::Not(inner) => simpler_tests(inner).into_iter().map(not).collect(),
        Condition::And(all) => shorter_groups(all, simpler_tests, Condition::And),
        Condition::Or(all) => shorter_groups(all, simpler_tests, Condition::Or),
        &Condition::Cell(aim, category, 2..) => vec![Condition::Cell(aim, category, 1)],
        &Condition::Closest(aim, category, Some(_)) => {
            vec![Condition::Closest(aim, category, None)]
        }
        _ => Vec::new(),
    }
}

fn simpler_actions(actions: &Actions) -> Vec<Actions> {
    match actions {
        Actions::Sequence(steps) => shorter_groups(steps, simpler_actions, Actions::Sequence),
        Actions::Choice(options) => {
            let simpler = |(percent, option): &(Option<u32>, Actions)| {
                simpler_actions(option).into_iter().map(|it| (*percent, it)).collect()
            };
            shorter_groups(options, simpler, Actions::Choice)
        }
        _ => Vec::new(),
    }
}
