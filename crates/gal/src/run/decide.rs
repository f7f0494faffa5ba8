//! The interpreter.
//!
//! A condition is evaluated once for all four values of `d`: its value is the set of headings
//! that make it true.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::chart::{Edge, Verdict};
use super::sieve::{Ask, UNLIMITED};
use super::tables::{NONE, Plain, Step, TermKind, Then};
use super::{Action, Automaton, Cursor, Decision, Observer, TransitionId, World};
use crate::direction::Aim;
use crate::meaning::{Deed, Test};
use crate::{Category, Direction, Heading, Headings, Verb};

/// The terms evaluated for one transition, and their values. Filled only for an observer.
type Trace = Vec<(u32, Headings)>;

impl Automaton {
    /// Takes one transition, or the next action of a running sequence, and moves the cursor.
    ///
    /// It allocates nothing, and its time is bounded by the automaton's size.
    ///
    /// # Panics
    /// It may, if the cursor comes from another automaton.
    #[inline(always)]
    pub fn decide(&self, cursor: &mut Cursor, world: &mut impl World) -> Decision {
        self.decide_then(*cursor, world, storing_in(cursor))
    }

    /// As [`decide`](Self::decide), but hands the decision and the new cursor to `carry_out`.
    ///
    /// It is for games that count nanoseconds: common actions have calls of their own, so an
    /// inlined `carry_out` has little left to test.
    #[inline(always)]
    pub fn decide_then<W: World, T>(
        &self,
        cursor: Cursor,
        world: &mut W,
        carry_out: impl FnOnce(Decision, Cursor, &mut W) -> T,
    ) -> T {
        let facing = world.facing();
        let next = if cursor.in_sequence() {
            Ok(cursor.next_step())
        } else {
            match self.follow_chart(cursor.state, facing, world).verdict() {
                Verdict::Move { quarters, state } => {
                    let decision = towards(Verb::Move, facing.turned(quarters));
                    return carry_out(decision, Cursor::at(state), world);
                }
                Verdict::Perform { d, step } => Ok((step, facing.turned(d))),
                Verdict::Stuck => Err(Decision::Stuck),
                Verdict::Uncharted => self.choose_unobserved(cursor.state, facing, world),
            }
        };
        match next {
            Ok((step, d)) => self.perform(step, (facing, d), cursor, world, carry_out),
            Err(decision) => carry_out(decision, cursor, world),
        }
    }

    #[inline(never)]
    fn choose_unobserved(
        &self,
        state: u32,
        facing: Heading,
        world: &mut impl World,
    ) -> Result<(u32, Heading), Decision> {
        let own = self.tables.own.get(state as usize).ok_or(Decision::End)?;
        self.first_true(own.clone(), facing, world, &mut ()).ok_or(Decision::Stuck)
    }

    /// Leads to the same answer as `first_true`.
    #[inline(always)]
    fn follow_chart(&self, state: u32, facing: Heading, world: &mut impl World) -> Edge {
        let charts = &self.tables.charts;
        let Some(opening) = charts.openings.get(state as usize) else { return Edge::UNCHARTED };
        let void =
            if charts.asks_void { world.cells_around(Category::Void, 1) } else { Headings::NONE };
        let mut edge = opening[usize::from(world.got_power())][seen_from(facing, void)];
        let limit = |within| select_unpredictable(within == UNLIMITED, None, Some(within));
        while let Some(fork) = charts.forks.get(edge.index()) {
            let answer = match fork.question.ask {
                Ask::Gate => world.cells_around(Category::Gate, 1),
                Ask::Pickable => world.cells_around(Category::Pickable, 1),
                Ask::Clue => world.cells_around(Category::Clue, 1),
                Ask::Around(category, range) => world.cells_around(category, range),
                Ask::ClosestAdversary(within) => world.closest(Category::Adversary, limit(within)),
                Ask::ClosestPickable(within) => world.closest(Category::Pickable, limit(within)),
                Ask::Closest(category, within) => world.closest(category, within),
                Ask::Here(category) => whatever_d(world.cell(Direction::Here, category, 1)),
                Ask::Power => whatever_d(world.got_power()),
                Ask::Stuff => whatever_d(world.got_stuff()),
                Ask::Terms(ref terms) => {
                    self.group::<()>(terms.clone(), Headings::ALL, facing, world, &mut Trace::new())
                }
            };
            let front = select_unpredictable(fork.question.is_absolute, Heading::North, facing);
            edge = fork.next[seen_from(front, answer)];
        }
        edge
    }

    /// As [`decide`](Self::decide), telling an observer what was tried.
    #[inline]
    pub fn decide_observed<O: Observer>(
        &self,
        cursor: &mut Cursor,
        world: &mut impl World,
        observer: &mut O,
    ) -> Decision {
        let facing = world.facing();
        let (step, d) = if cursor.in_sequence() {
            cursor.next_step()
        } else {
            let Some(own) = self.tables.own.get(cursor.state as usize) else {
                return Decision::End;
            };
            match self.first_true(own.clone(), facing, world, observer) {
                Some(found) => found,
                None => return Decision::Stuck,
            }
        };
        self.perform(step, (facing, d), *cursor, world, storing_in(cursor))
    }

    /// The first step of the first transition whose condition holds, and the value of `d`.
    #[inline(always)]
    fn first_true<O: Observer>(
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
    fn group<O: Observer>(
        &self,
        terms: Range<u32>,
        candidates: Headings,
        facing: Heading,
        world: &mut impl World,
        trace: &mut Trace,
    ) -> Headings {
        self.all::<O>(terms, candidates, facing, world, trace)
    }

    #[inline(always)]
    fn perform<W: World, T>(
        &self,
        mut step: u32,
        (facing, d): (Heading, Heading),
        cursor: Cursor,
        world: &mut W,
        carry_out: impl FnOnce(Decision, Cursor, &mut W) -> T,
    ) -> T {
        let tables = &self.tables;
        let (deed, then) = loop {
            match &tables.steps[step as usize] {
                &Step::Plain(Plain { verb, from_d, quarters, goes_on, next }) => {
                    let heading = select_unpredictable(from_d, d, facing).turned(quarters);
                    let next =
                        select_unpredictable(goes_on, cursor.before(next, d), Cursor::at(next));
                    return carry_out(towards(verb, heading), next, world);
                }
                Step::Do(deed, then) => break (deed, *then),
                Step::Choose(options, total) => {
                    let options = &tables.options[options.start as usize..options.end as usize];
                    let drawn = world.draw(*total);
                    step = options[options.partition_point(|option| option.below <= drawn)].step;
                }
            }
        };
        let next = match then {
            Then::State(state) => Cursor::at(state),
            Then::Step(step) => cursor.before(step, d),
            Then::Stay => Cursor::at(cursor.state),
            Then::RandomState => Cursor::at(match tables.random_pool {
                0 => NONE,
                1 => 0,
                pool => world.draw(pool),
            }),
        };
        let decision = deed.map_or(Decision::Pass, |Deed { verb, aim, category }| {
            Decision::Act(Action { verb, direction: aim.resolve(facing, d), category })
        });
        carry_out(decision, next, world)
    }
}

#[inline(always)]
fn storing_in<W>(cursor: &mut Cursor) -> impl FnOnce(Decision, Cursor, &mut W) -> Decision {
    |decision, next, _| {
        *cursor = next;
        decision
    }
}

#[inline(always)]
fn towards(verb: Verb, heading: Heading) -> Decision {
    Decision::Act(Action::new(verb, Direction::Towards(heading)))
}

/// A set as an actor sees it: bit 0 is forward, then clockwise.
#[inline(always)]
fn seen_from(facing: Heading, headings: Headings) -> usize {
    (usize::from(headings.bits()) * 0x11) >> facing as u8 & 15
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
fn whatever_d(holds: bool) -> Headings {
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
