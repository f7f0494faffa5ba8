//! A state's transitions, tested all at once.
//!
//! Each bit of a word is a candidate: one transition, with one value of `d`. They are in order of
//! preference, so the lowest bit that no answer rules out is the decision. Each question is asked
//! once, however many transitions use it, and, unless it is one of the cheapest, only when
//! that bit depends on it.

use std::ops::Range;

use super::decide::points_into;
use super::tables::{Branch, Tables, TermKind};
use crate::direction::Aim;
use crate::meaning::Test;
use crate::{Category, Direction, Heading, Headings};

/// For each of a transition's four bits, `d` in quarter turns: forward, left, right, back.
pub(super) const PREFERENCE: [u8; 4] = [0, 3, 1, 2];
const MAX_TRANSITIONS: usize = u64::BITS as usize / PREFERENCE.len();
/// The terms of one source that may go into sieves, which take half a kilobyte for each.
pub(super) const BUDGET: usize = 16_384;
/// What a sieve takes before any term, in the same unit.
const SIEVE_COST: usize = 4;

/// For each way that the actor faces and each answer to a question, the candidates left.
pub(super) type Leaves = [[u64; 16]; 4];
const LEAVES_ALL: Leaves = [[u64::MAX; 16]; 4];

#[derive(Clone, Debug, Default)]
pub(super) struct Sieve {
    /// The candidates before any question.
    pub candidates: u64,
    /// The cheapest and commonest questions are asked first, without waiting to be needed.
    pub void: Option<Leaves>,
    pub gate: Option<Leaves>,
    pub power: Option<Leaves>,
    /// One for each transition, and a last one that is reached when no candidate is left.
    pub lanes: [Lane; MAX_TRANSITIONS + 1],
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lane {
    /// A bit for each question that its condition depends on.
    pub needs: u32,
    pub step: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Question {
    pub ask: Ask,
    pub leaves: Leaves,
}

/// Something whose answer is a set of headings.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum Ask {
    /// `Around` for common categories, so that a game's own test of them is compiled away.
    Pickable,
    Clue,
    Around(Category, u32),
    /// The same for `Closest`, at any distance.
    ClosestAdversary,
    ClosestPickable,
    Closest(Category, Option<u32>),
    Here(Category),
    /// The values of `d` that make these terms true: an "or", or a rare test.
    Terms(Range<u32>),
}

/// A sieve for each state that fits in one, while the budget lasts.
pub(super) fn sieves(tables: &Tables, budget: &mut usize) -> Vec<Option<Box<Sieve>>> {
    let branches = |range: &Range<u32>| &tables.branches[range.start as usize..range.end as usize];
    let sieve = |own| {
        let all = branches(own).iter().chain(branches(&tables.shared));
        if all.clone().nth(MAX_TRANSITIONS).is_some() {
            return None;
        }
        let terms: usize = all.clone().map(|branch| branch.terms.len()).sum();
        *budget = budget.checked_sub(SIEVE_COST + terms)?;
        let mut sieve = Sieve::default();
        all.enumerate().try_for_each(|(lane, branch)| sieve.add(lane, branch, tables))?;
        Some(Box::new(sieve))
    };
    tables.own.iter().map(sieve).collect()
}

impl Sieve {
    fn add(&mut self, lane: usize, branch: &Branch, tables: &Tables) -> Option<()> {
        let Range { start: mut at, end } = branch.terms;
        // A game may notice that it is asked about a key, so that must happen just as written.
        let terms = &tables.terms[at as usize..end as usize];
        if terms.iter().any(|term| matches!(term.kind, TermKind::Test(Test::Key(_)))) {
            return None;
        }
        let (shift, mut needs) = (PREFERENCE.len() * lane, 0);
        self.candidates |= 15 << shift;
        while at < end {
            let term = tables.terms[at as usize];
            let next = if let TermKind::All { end } = term.kind { end } else { at + 1 };
            let terms = std::mem::replace(&mut at, next)..next;
            let (leaves, aim, negated) = match term.kind {
                TermKind::Test(Test::True) if !term.negated => continue,
                TermKind::Test(Test::GotPower) => {
                    (self.power.get_or_insert(LEAVES_ALL), None, term.negated)
                }
                TermKind::Test(test)
                    if let Some((Ask::Around(Category::Void, 1), aim)) = common(test) =>
                {
                    (self.void.get_or_insert(LEAVES_ALL), aim, term.negated)
                }
                TermKind::Test(test)
                    if let Some((Ask::Around(Category::Gate, 1), aim)) = common(test) =>
                {
                    (self.gate.get_or_insert(LEAVES_ALL), aim, term.negated)
                }
                TermKind::Test(test) if let Some((ask, aim)) = common(test) => {
                    (self.question(ask, &mut needs)?, aim, term.negated)
                }
                _ => (self.question(Ask::Terms(terms), &mut needs)?, Some(Aim::Variable(0)), false),
            };
            for (facing, by_answer) in Heading::ALL.into_iter().zip(leaves) {
                for (answer, leaves) in (0..).zip(by_answer) {
                    let holds = points_into(Headings::from_bits(answer), aim, facing);
                    for (bit, quarters) in PREFERENCE.into_iter().enumerate() {
                        let fails = holds.contains(facing.turned(quarters)) == negated;
                        *leaves &= !(u64::from(fails) << (shift + bit));
                    }
                }
            }
        }
        self.lanes[lane] = Lane { needs, step: branch.step };
        Some(())
    }

    /// Adds a question to a transition's `needs`, if there is room for it.
    fn question(&mut self, ask: Ask, needs: &mut u32) -> Option<&mut Leaves> {
        let index = self.questions.iter().position(|known| known.ask == ask).unwrap_or_else(|| {
            self.questions.push(Question { ask, leaves: LEAVES_ALL });
            self.questions.len() - 1
        });
        *needs |= 1u32.checked_shl(index as u32)?;
        Some(&mut self.questions[index].leaves)
    }
}

/// A common test, as a question and the direction to read in its answer.
fn common(test: Test) -> Option<(Ask, Option<Aim>)> {
    Some(match test {
        Test::Cell(Some(Aim::Fixed(Direction::Here)), category, 1) => (Ask::Here(category), None),
        Test::Cell(Some(Aim::Fixed(Direction::Here | Direction::Diagonal(..))), ..) => return None,
        // One long look is cheaper than four.
        Test::Cell(Some(Aim::Fixed(_) | Aim::Relative(_)), _, 2..) => return None,
        Test::Cell(aim, Category::Pickable, 1) => (Ask::Pickable, aim),
        Test::Cell(aim, Category::Clue, 1) => (Ask::Clue, aim),
        Test::Cell(aim, category, range) => (Ask::Around(category, range), aim),
        Test::Closest(aim, Category::Adversary, None) => (Ask::ClosestAdversary, aim),
        Test::Closest(aim, Category::Pickable, None) => (Ask::ClosestPickable, aim),
        Test::Closest(aim, category, within) => (Ask::Closest(category, within), aim),
        _ => return None,
    })
}
