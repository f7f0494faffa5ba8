//! The interpreter: choosing a transition, and taking it.

use std::hint::select_unpredictable;

use super::chart::{Edge, Leaf};
use super::conditions::{Trace, seen_from, whatever_d};
use super::sieve::{Ask, UNLIMITED};
use super::tables::{NONE, Plain, Step, Then};
use super::{Action, Automaton, Cursor, Decision, Observer, World};
use crate::meaning::Deed;
use crate::{Category, Direction, Heading, Headings, Verb};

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
                Leaf::Move { quarters, state } => {
                    let decision = towards(Verb::Move, facing.turned(quarters));
                    return carry_out(decision, Cursor::at(state), world);
                }
                Leaf::Perform { d, step } => Ok((step, facing.turned(d))),
                Leaf::Stuck => Err(Decision::Stuck),
                Leaf::Uncharted => self.choose(cursor.state, facing, world, &mut ()),
            }
        };
        match next {
            Ok((step, d)) => self.perform(step, (facing, d), cursor, world, carry_out),
            Err(decision) => carry_out(decision, cursor, world),
        }
    }

    /// The first step of the transition that is taken and its `d`, by the conditions as written.
    #[inline(never)]
    fn choose(
        &self,
        state: u32,
        facing: Heading,
        world: &mut impl World,
        observer: &mut impl Observer,
    ) -> Result<(u32, Heading), Decision> {
        let own = self.tables.own.get(state as usize).ok_or(Decision::End)?;
        self.first_true(own.clone(), facing, world, observer).ok_or(Decision::Stuck)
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
            match self.choose(cursor.state, facing, world, observer) {
                Ok(found) => found,
                Err(decision) => return decision,
            }
        };
        self.perform(step, (facing, d), *cursor, world, storing_in(cursor))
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
