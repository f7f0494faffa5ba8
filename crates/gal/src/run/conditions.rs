//! Conditions, evaluated as they are written.
//!
//! A condition is evaluated once for all four values of `d`: its value is the set of headings
//! that make it true.

use std::ops::Range;

use super::tables::TermKind;
use super::{Automaton, Observer, TransitionId, World};
use crate::direction::Aim;
use crate::meaning::Test;
use crate::{Direction, Heading, Headings};

/// The terms evaluated for one transition, and their values. Filled only for an observer.
pub(super) type Trace = Vec<(u32, Headings)>;

impl Automaton {
    /// The first step of the first transition whose condition holds, and the value of `d`.
    #[inline(always)]
    pub(super) fn first_true<O: Observer>(
        &self,
        own: Range<u32>,
        facing: Heading,
        world: &mut impl World,
        observer: &mut O,
    ) -> Option<(u32, Heading)> {
        let tables = &self.tables;
        let mut trace = Trace::new();
        let mut branches = own;
        loop {
            for branch in &tables.branches[branches.start as usize..branches.end as usize] {
                let terms = branch.terms.clone();
                let holds = self.all::<O>(terms, Headings::ALL, facing, world, &mut trace);
                if O::WANTS_TESTS {
                    self.report(&mut trace, holds, facing, observer);
                }
                observer.tried(TransitionId(branch.transition), !holds.is_empty());
                if !holds.is_empty() {
                    return Some((branch.step, preferred(holds, facing)));
                }
            }
            if branches == tables.shared {
                return None;
            }
            branches = tables.shared.clone();
        }
    }

    fn report(&self, trace: &mut Trace, holds: Headings, facing: Heading, to: &mut impl Observer) {
        let chosen = if holds.is_empty() { Headings::ALL } else { only(preferred(holds, facing)) };
        for (term, value) in trace.drain(..) {
            to.tested(self.tables.term_spans[term as usize], !(value & chosen).is_empty());
        }
    }

    /// The candidates for `d` that make all the terms true.
    #[inline(always)]
    fn all<O: Observer>(
        &self,
        terms: Range<u32>,
        mut candidates: Headings,
        facing: Heading,
        world: &mut impl World,
        trace: &mut Trace,
    ) -> Headings {
        let mut at = terms.start;
        while at < terms.end && !candidates.is_empty() {
            let term = &self.tables.terms[at as usize];
            at += 1;
            let value = match &term.kind {
                TermKind::Test(test) => {
                    let value = evaluate(test, facing, world);
                    if O::WANTS_TESTS {
                        trace.push((at - 1, value));
                    }
                    value
                }
                &TermKind::All { end } => {
                    let group = std::mem::replace(&mut at, end)..end;
                    self.group::<O>(group, candidates, facing, world, trace)
                }
            };
            candidates = candidates & if term.negated { !value } else { value };
        }
        candidates
    }

    /// The recursion is kept out of line, so that a plain conjunction makes no call.
    #[inline(never)]
    pub(super) fn group<O: Observer>(
        &self,
        terms: Range<u32>,
        candidates: Headings,
        facing: Heading,
        world: &mut impl World,
        trace: &mut Trace,
    ) -> Headings {
        self.all::<O>(terms, candidates, facing, world, trace)
    }
}

/// A set as an actor sees it: bit 0 is forward, then clockwise.
#[inline(always)]
pub(super) fn seen_from(facing: Heading, headings: Headings) -> usize {
    headings.bits_turned_back(facing as u8)
}

/// The first of forward, left, right and back that is in the set.
#[inline(always)]
fn preferred(headings: Headings, facing: Heading) -> Heading {
    const QUARTERS: [u8; 16] = [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 3, 0, 3, 0, 3, 0];
    facing.turned(QUARTERS[seen_from(facing, headings)])
}

#[inline(always)]
fn only(heading: Heading) -> Headings {
    Headings::NONE.with(heading)
}

#[inline(always)]
pub(super) fn whatever_d(holds: bool) -> Headings {
    if holds { Headings::ALL } else { Headings::NONE }
}

/// The values of `d` for which `aim` points into `headings`.
#[inline(always)]
pub(super) fn points_into(headings: Headings, aim: Option<Aim>, facing: Heading) -> Headings {
    whatever_d(match aim {
        Some(Aim::Variable(quarters)) => return headings.turned(quarters),
        Some(Aim::Relative(quarters)) => headings.contains(facing.turned(quarters)),
        Some(Aim::Fixed(Direction::Towards(heading))) => headings.contains(heading),
        Some(Aim::Fixed(Direction::Diagonal(a, b))) => headings.contains(a) && headings.contains(b),
        Some(Aim::Fixed(Direction::Here)) => false,
        None => !headings.is_empty(),
    })
}

#[inline(always)]
fn evaluate(test: &Test, facing: Heading, world: &mut impl World) -> Headings {
    match *test {
        Test::True => Headings::ALL,
        Test::Never => Headings::NONE,
        Test::Cell(aim @ (None | Some(Aim::Variable(_))), category, range) => {
            points_into(world.cells_around(category, range), aim, facing)
        }
        Test::Cell(Some(aim), category, range) => {
            whatever_d(world.cell(aim.resolve(facing, facing), category, range))
        }
        Test::Closest(aim, category, within) => {
            points_into(world.closest(category, within), aim, facing)
        }
        Test::Key(key) => whatever_d(world.key(key)),
        Test::MyDir(aim) => points_into(only(facing), Some(aim), facing),
        Test::GotPower => whatever_d(world.got_power()),
        Test::GotStuff => whatever_d(world.got_stuff()),
        Test::Struck(aim) => points_into(world.struck(), aim, facing),
        Test::Pushed(aim) => points_into(world.pushed(), aim, facing),
    }
}
