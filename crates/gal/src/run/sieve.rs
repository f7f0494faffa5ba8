//! A state's transitions, as what each answer to each question rules out.
//!
//! Each bit of a word is a candidate: one transition, with one value of `d`. They are in order of
//! preference, so the lowest bit that no answer rules out is the decision.

use std::ops::Range;

use super::conditions::points_into;
use super::tables::{Branch, Tables, TermKind};
use crate::direction::Aim;
use crate::meaning::Test;
use crate::{Category, Direction, Heading, Headings};

/// For each of a transition's four bits, `d` in quarter turns: forward, left, right, back.
const PREFERENCE: [u8; 4] = [0, 3, 1, 2];
pub(super) const MAX_TRANSITIONS: usize = u64::BITS as usize / PREFERENCE.len();

/// Something whose answer is a set of headings.
#[derive(Clone, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum Ask {
    /// `Around` for common categories, so that a game's own test of them is compiled away.
    Gate,
    Pickable,
    Clue,
    Around(Category, u32),
    /// `Closest` for common categories. `UNLIMITED` stands for no limit.
    ClosestAdversary(u32),
    ClosestPickable(u32),
    Closest(Category, Option<u32>),
    Here(Category),
    Power,
    Stuff,
    /// The values of `d` that make these terms true: an "or", or a rare test.
    Terms(Range<u32>),
}

pub(super) const UNLIMITED: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Question {
    pub ask: Ask,
    /// Whether the answer is read by the compass, and not from where the actor faces.
    pub is_absolute: bool,
}

/// The questions that every sieve has first, whether or not a transition needs them.
pub(super) const POWER: usize = 0;
pub(super) const VOID: usize = 1;

/// Sifts a state's candidates: each answer lets through those that it does not contradict.
/// It serves only while the state's flowchart is drawn.
pub(super) struct Sieve {
    /// Each with the candidates that each answer leaves.
    questions: Vec<(Question, [u64; 16])>,
    /// For each transition, a bit for each question that it depends on, and its first step.
    transitions: Vec<(u32, u32)>,
}

/// How far the questions have gone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Sifting {
    candidates: u64,
    unasked: u32,
}

/// What the best candidate calls for.
pub(super) enum Need {
    Question(usize),
    /// It has won. `d` is in quarter turns from the front.
    Step {
        step: u32,
        d: u8,
    },
    /// There is none.
    Nothing,
}

impl Sieve {
    /// The sieve of at most `MAX_TRANSITIONS`, if they can have one.
    pub fn new<'a>(branches: impl Iterator<Item = &'a Branch>, tables: &Tables) -> Option<Self> {
        let mut sieve = Self { questions: Vec::new(), transitions: Vec::new() };
        for ask in [Ask::Power, Ask::Around(Category::Void, 1)] {
            sieve.index_of(Question { ask, is_absolute: false });
        }
        for branch in branches {
            sieve.add(branch, tables)?;
        }
        Some(sieve)
    }

    fn add(&mut self, branch: &Branch, tables: &Tables) -> Option<()> {
        let Range { start: mut at, end } = branch.terms;
        // A game may notice that it is asked about a key, so that must happen just as written.
        let terms = &tables.terms[at as usize..end as usize];
        if terms.iter().any(|term| matches!(term.kind, TermKind::Test(Test::Key(_)))) {
            return None;
        }
        let (shift, mut needs) = (PREFERENCE.len() * self.transitions.len(), 0);
        while at < end {
            let term = tables.terms[at as usize];
            let next = if let TermKind::All { end } = term.kind { end } else { at + 1 };
            let terms = std::mem::replace(&mut at, next)..next;
            let (ask, aim, negated) = match term.kind {
                TermKind::Test(Test::True) if !term.negated => continue,
                TermKind::Test(test) if let Some((ask, aim)) = common(test) => {
                    (ask, aim, term.negated)
                }
                _ => (Ask::Terms(terms), Some(Aim::Variable(0)), false),
            };
            let is_absolute = matches!(aim, Some(Aim::Fixed(_)));
            let index = self.index_of(Question { ask, is_absolute });
            needs |= 1u32.checked_shl(index as u32)?;
            // An answer is turned as if the actor faced north.
            for (answer, left) in (0..).zip(&mut self.questions[index].1) {
                let holds = points_into(Headings::from_bits(answer), aim, Heading::North);
                for (bit, quarters) in PREFERENCE.into_iter().enumerate() {
                    let fails = holds.contains(Heading::North.turned(quarters)) == negated;
                    *left &= !(u64::from(fails) << (shift + bit));
                }
            }
        }
        self.transitions.push((needs, branch.step));
        Some(())
    }

    fn index_of(&mut self, question: Question) -> usize {
        self.questions.iter().position(|known| known.0 == question).unwrap_or_else(|| {
            self.questions.push((question, [u64::MAX; _]));
            self.questions.len() - 1
        })
    }

    pub fn question(&self, index: usize) -> &Question {
        &self.questions[index].0
    }

    /// Whether a transition depends on the question.
    pub fn uses(&self, question: usize) -> bool {
        self.transitions.iter().any(|&(needs, _)| needs >> question & 1 != 0)
    }

    pub fn start(&self) -> Sifting {
        let bits = (PREFERENCE.len() * self.transitions.len()) as u32;
        Sifting { candidates: !u64::MAX.unbounded_shl(bits), unasked: u32::MAX }
    }

    /// It drops the candidates that can no longer win, so that like cases are equal.
    pub fn answer(&self, before: Sifting, question: usize, answer: usize) -> Sifting {
        let left = before.candidates & self.questions[question].1[answer];
        let unasked = before.unasked & !(1 << question);
        let mut after = Sifting { candidates: 0, unasked: 0 };
        for (rank, &(needs, _)) in self.transitions.iter().enumerate() {
            let bits = left & 15 << (PREFERENCE.len() * rank);
            if bits != 0 && needs & unasked == 0 {
                after.candidates |= 1 << bits.trailing_zeros();
                break;
            }
            after.candidates |= bits;
            after.unasked |= if bits == 0 { 0 } else { needs & unasked };
        }
        after
    }

    pub fn need(&self, Sifting { candidates, unasked }: Sifting) -> Need {
        let best = candidates.trailing_zeros() as usize;
        match self.transitions.get(best / PREFERENCE.len()) {
            None => Need::Nothing,
            Some(&(needs, step)) if needs & unasked == 0 => {
                Need::Step { step, d: PREFERENCE[best % PREFERENCE.len()] }
            }
            Some(&(needs, _)) => Need::Question((needs & unasked).trailing_zeros() as usize),
        }
    }
}

/// A common test, as a question and the direction to read in its answer.
fn common(test: Test) -> Option<(Ask, Option<Aim>)> {
    Some(match test {
        Test::Cell(Some(Aim::Fixed(Direction::Here)), category, 1) => (Ask::Here(category), None),
        Test::Cell(Some(Aim::Fixed(Direction::Here | Direction::Diagonal(..))), ..) => return None,
        // One long look is cheaper than four.
        Test::Cell(Some(Aim::Fixed(_) | Aim::Relative(_)), _, 2..) => return None,
        Test::Cell(aim, Category::Gate, 1) => (Ask::Gate, aim),
        Test::Cell(aim, Category::Pickable, 1) => (Ask::Pickable, aim),
        Test::Cell(aim, Category::Clue, 1) => (Ask::Clue, aim),
        Test::Cell(aim, category, range) => (Ask::Around(category, range), aim),
        Test::Closest(aim, Category::Adversary, within) => {
            (Ask::ClosestAdversary(within.unwrap_or(UNLIMITED)), aim)
        }
        Test::Closest(aim, Category::Pickable, within) => {
            (Ask::ClosestPickable(within.unwrap_or(UNLIMITED)), aim)
        }
        Test::Closest(aim, category, within) => (Ask::Closest(category, within), aim),
        Test::GotPower => (Ask::Power, None),
        Test::GotStuff => (Ask::Stuff, None),
        _ => return None,
    })
}
