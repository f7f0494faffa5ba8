//! A transition's actions, as the sequences that they may come to and the chance of each.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul};

use super::conditions::{Opaque, Stance, opaque};
use crate::direction::Aim;
use crate::logic::Logic;
use crate::meaning::{self, Deed, Flaw};
use crate::syntax::{NodeId, Shape, Tree};

/// Exact, so one that overflows is too costly.
pub(super) type Chance = Ratio<u128>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Act {
    Pass,
    /// Its aim is a point of the compass, unless it follows a turn that the game has yet to make.
    Do(Deed),
    Opaque(Opaque),
    Ended,
}

/// One way for the dice to fall. With no act, they fell in a first choice's gap.
pub(super) type Draw = (Vec<Act>, Chance);

/// Sorts by key, and adds up the chances of each.
pub(super) fn summed<K: Ord + Copy>(mut chances: Vec<(K, Chance)>) -> Option<Vec<(K, Chance)>> {
    chances.sort_unstable_by_key(|&(key, _)| key);
    let total = |same: &[(K, Chance)]| {
        let sum = same[1..].iter().try_fold(same[0].1, |sum, (_, one)| sum.checked_add(one));
        Some((same[0].0, sum?))
    };
    chances.chunk_by(|a, b| a.0 == b.0).map(total).collect()
}

pub(super) struct Unfolding<'a> {
    pub tree: &'a Tree<'a>,
    pub stance: Stance,
    pub logic: &'a mut Logic,
}

impl Unfolding<'_> {
    pub async fn draws(&mut self, actions: Option<NodeId>) -> Option<Vec<Draw>> {
        match actions {
            Some(actions) => self.unfold(actions, true).await,
            None => Some(vec![(vec![Act::Pass], Chance::ONE)]),
        }
    }

    async fn unfold(&mut self, id: NodeId, is_first: bool) -> Option<Vec<Draw>> {
        let tree = self.tree;
        match tree.node(id).shape {
            Shape::Parentheses(inner) => Box::pin(self.unfold(inner, is_first)).await,
            Shape::Sequence(first) => {
                let mut draws = Box::pin(self.unfold(first, is_first)).await?;
                for next in tree.operands(first).skip(1) {
                    draws = self.then(draws, next).await?;
                }
                Some(draws)
            }
            Shape::Choice(first) => {
                self.choice(&Vec::from_iter(tree.operands(first)), is_first).await
            }
            Shape::Weighted(..) => self.choice(&[id], is_first).await,
            _ => Some(vec![(vec![self.act(id, is_first)], Chance::ONE)]),
        }
    }

    async fn then(&mut self, starts: Vec<Draw>, next: NodeId) -> Option<Vec<Draw>> {
        let (ends, mut draws) = (Box::pin(self.unfold(next, false)).await?, Vec::new());
        for (acts, chance) in starts {
            if acts.is_empty() {
                draws.push((acts, chance));
                continue;
            }
            self.logic.spend((ends.len() - 1) * (4 + acts.len())).await?;
            let copies = std::iter::repeat_n(acts, ends.len());
            for (mut acts, (end, end_chance)) in copies.zip(&ends) {
                self.logic.spend(end.len()).await?;
                acts.extend_from_slice(end);
                draws.push((acts, chance.checked_mul(end_chance)?));
            }
        }
        Some(draws)
    }

    async fn choice(&mut self, options: &[NodeId], is_first: bool) -> Option<Vec<Draw>> {
        let tree = self.tree;
        let odds = meaning::odds(options.iter().map(|&option| tree.weight(option).0));
        let (total, mut draws) = (odds.iter().sum::<u64>(), Vec::new());
        for (index, &odds) in odds.iter().enumerate().filter(|&(_, &odds)| odds > 0) {
            let inner = match options.get(index) {
                Some(&option) => Box::pin(self.unfold(tree.weight(option).1, is_first)).await?,
                None => vec![(Vec::from_iter((!is_first).then_some(Act::Pass)), Chance::ONE)],
            };
            let share = Chance::new(odds.into(), total.into());
            for (acts, chance) in inner {
                self.logic.spend(1).await?;
                draws.push((acts, chance.checked_mul(&share)?));
            }
        }
        Some(draws)
    }

    fn act(&self, id: NodeId, is_first: bool) -> Act {
        let Shape::Act(verb, arguments) = self.tree.node(id).shape else { return Act::Pass };
        let ((facing, d), mut is_opaque) = (self.stance, false);
        let flaw = |flaw: Flaw| is_opaque |= flaw.is_opaque();
        match meaning::deed(verb, self.tree.arguments_of(arguments), flaw) {
            Some(deed @ Deed { aim: Aim::Relative(_), .. }) if !is_opaque && !is_first => {
                Act::Do(deed)
            }
            Some(deed) if !is_opaque => {
                Act::Do(Deed { aim: Aim::Fixed(facing.resolve(deed.aim, d)), ..deed })
            }
            _ => Act::Opaque(opaque(self.tree, id, arguments, d)),
        }
    }
}
