//! A state's transitions, tested all at once.
//!
//! Each bit of a word is a candidate: one transition, with one value of `d`. They are in order of
//! preference, so the lowest bit that no answer rules out is the decision. Each question is asked
//! once, however many transitions use it, and, unless it is one of the cheapest, only when
//! that bit depends on it.

use std::ops::Range;

use super::decide::points_into;
use super::tables::{Branch, Plain, Step, Tables, TermKind};
use crate::direction::Aim;
use crate::meaning::Test;
use crate::{Category, Direction, Heading, Headings, Verb};

/// For each of a transition's four bits, `d` in quarter turns: forward, left, right, back.
const PREFERENCE: [u8; 4] = [0, 3, 1, 2];
const MAX_TRANSITIONS: usize = u64::BITS as usize / PREFERENCE.len();
/// The terms of one source that may go into sieves, which take half a kilobyte for each.
pub(super) const BUDGET: usize = 16_384;
/// What a sieve takes before any term, in the same unit.
const SIEVE_COST: usize = 6;
/// The categories that most automata look for next to them. They are asked about first, without
/// waiting to be needed.
pub(super) const GLANCES: [Category; 3] = [Category::Void, Category::Gate, Category::Pickable];

/// For each way that the actor faces and each answer to a question, the candidates left.
pub(super) type Leaves = [[u64; 16]; 4];
const LEAVES_ALL: Leaves = [[u64::MAX; 16]; 4];

#[derive(Clone, Debug)]
pub(super) struct Sieve {
    /// The candidates before any question, without power and with it.
    pub candidates: [u64; 2],
    /// For each of the `GLANCES`, whether a transition depends on it, and what it leaves.
    pub needs_glance: [bool; GLANCES.len()],
    pub glances: [Leaves; GLANCES.len()],
    /// One for each bit, and a last one that is reached when no candidate is left.
    pub lanes: [Lane; u64::BITS as usize + 1],
    pub questions: Vec<Question>,
}

/// One candidate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane {
    /// A bit for each question that its condition depends on.
    pub needs: u32,
    pub verdict: Verdict,
}

/// What a candidate does if it wins. Directions are quarter turns from where the actor faces.
#[derive(Clone, Copy, Debug)]
pub(super) enum Verdict {
    /// The commonest by far: a plain `Move` that leads to a state.
    Move {
        quarters: u8,
        state: u32,
    },
    Perform {
        d: u8,
        step: u32,
    },
    Stuck,
}

impl Verdict {
    fn new(step: u32, d: u8, tables: &Tables) -> Self {
        match tables.steps[step as usize] {
            Step::Plain(Plain { verb: Verb::Move, from_d, quarters, goes_on: false, next }) => {
                Self::Move { quarters: quarters + if from_d { d } else { 0 }, state: next }
            }
            _ => Self::Perform { d, step },
        }
    }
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
    /// `Around` for a common category, so that a game's own test of it is compiled away.
    Clue,
    Around(Category, u32),
    /// The same for `Closest`.
    ClosestAdversary(Within),
    ClosestPickable(Within),
    Closest(Category, Option<u32>),
    Stuff,
    Here(Category),
    /// The values of `d` that make these terms true: an "or", or a rare test.
    Terms(Range<u32>),
}

/// A limit on distance in one word, the greatest of which stands for none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Within(u32);

impl Within {
    fn new(limit: Option<u32>) -> Self {
        Self(limit.unwrap_or(u32::MAX))
    }

    #[inline(always)]
    pub fn limit(self) -> Option<u32> {
        (self.0 != u32::MAX).then_some(self.0)
    }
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
        let mut sieve = Sieve::EMPTY;
        all.enumerate().try_for_each(|(rank, branch)| sieve.add(rank, branch, tables))?;
        Some(Box::new(sieve))
    };
    tables.own.iter().map(sieve).collect()
}

impl Sieve {
    const EMPTY: Self = Self {
        candidates: [0; 2],
        needs_glance: [false; _],
        glances: [LEAVES_ALL; _],
        lanes: [Lane { needs: 0, verdict: Verdict::Stuck }; _],
        questions: Vec::new(),
    };

    fn add(&mut self, rank: usize, branch: &Branch, tables: &Tables) -> Option<()> {
        let Range { start: mut at, end } = branch.terms;
        // A game may notice that it is asked about a key, so that must happen just as written.
        let terms = &tables.terms[at as usize..end as usize];
        if terms.iter().any(|term| matches!(term.kind, TermKind::Test(Test::Key(_)))) {
            return None;
        }
        let (shift, mut needs) = (PREFERENCE.len() * rank, 0);
        self.candidates = self.candidates.map(|candidates| candidates | 15 << shift);
        while at < end {
            let term = tables.terms[at as usize];
            let next = if let TermKind::All { end } = term.kind { end } else { at + 1 };
            let terms = std::mem::replace(&mut at, next)..next;
            let (leaves, aim, negated) = match term.kind {
                TermKind::Test(Test::True) if !term.negated => continue,
                TermKind::Test(Test::GotPower) => {
                    self.candidates[usize::from(term.negated)] &= !(15 << shift);
                    continue;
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
        for (lane, d) in self.lanes[shift..].iter_mut().zip(PREFERENCE) {
            *lane = Lane { needs, verdict: Verdict::new(branch.step, d, tables) };
        }
        Some(())
    }

    /// Adds a question to a transition's `needs`, if there is room for it.
    fn question(&mut self, ask: Ask, needs: &mut u32) -> Option<&mut Leaves> {
        if let Some(glance) = GLANCES.iter().position(|&category| ask == Ask::Around(category, 1)) {
            self.needs_glance[glance] = true;
            return Some(&mut self.glances[glance]);
        }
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
        Test::Cell(aim, Category::Clue, 1) => (Ask::Clue, aim),
        Test::Cell(aim, category, range) => (Ask::Around(category, range), aim),
        Test::Closest(aim, Category::Adversary, within) => {
            (Ask::ClosestAdversary(Within::new(within)), aim)
        }
        Test::Closest(aim, Category::Pickable, within) => {
            (Ask::ClosestPickable(Within::new(within)), aim)
        }
        Test::Closest(aim, category, within) => (Ask::Closest(category, within), aim),
        Test::GotStuff => (Ask::Stuff, None),
        _ => return None,
    })
}
