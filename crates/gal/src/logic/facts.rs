//! What a world may answer, as formulas. Only what holds in every game is assumed.

use rustc_hash::FxHashMap;

use super::{Formula, Logic};
use crate::direction::Aim;
use crate::meaning::Test;
use crate::{Category, Direction, Heading, Key};

/// A way to face, or a value of `d`: the four headings, then the diagonal to the right of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Point(pub usize);

impl Point {
    pub fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    pub fn direction(self) -> Direction {
        let heading = Heading::ALL[self.0 % 4];
        match heading {
            _ if !self.is_diagonal() => Direction::Towards(heading),
            Heading::North | Heading::South => Direction::Diagonal(heading, heading.right()),
            Heading::East | Heading::West => Direction::Diagonal(heading.right(), heading),
        }
    }

    /// Where an aim points for an actor that faces this way.
    pub fn resolve(self, aim: Aim, d: Self) -> Direction {
        let turned = |from: Self, quarters| Self(from.0 & 4 | (from.0 + usize::from(quarters)) & 3);
        match aim {
            Aim::Fixed(direction) => direction,
            Aim::Relative(quarters) => turned(self, quarters).direction(),
            Aim::Variable(quarters) => turned(d, quarters).direction(),
        }
    }
}

/// One thing that a world answers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    Cell(Direction, Category, u32),
    Closest(Direction, Category, Option<u32>),
    Struck(Direction),
    Pushed(Direction),
    Other(Test),
    /// A call that some other game may give a meaning to, by a number that tells it apart.
    Opaque(u32, Point),
}

pub(crate) struct Facts {
    pub logic: Logic,
    pub known: FxHashMap<Fact, Formula>,
    /// Whether the sampled worlds are the same whatever is asked, and in whatever order.
    are_fixed: bool,
}

/// The fixed worlds have nothing further away than this.
const FURTHEST: u32 = 12;

/// A fact's own variable in the fixed worlds, where what is within a range is within a greater one.
fn in_fixed_worlds(fact: Fact) -> Formula {
    let within = |range: u32, at: &dyn Fn(u32) -> Fact| {
        let each = (1..=range.min(FURTHEST)).map(|distance| Formula::sampled(at(distance)));
        Formula(each.fold(0, |any, worlds| any | worlds.0))
    };
    match fact {
        Fact::Cell(direction, category, range) => {
            within(range, &|distance| Fact::Cell(direction, category, distance))
        }
        Fact::Closest(_, category, Some(range)) => {
            within(range, &|distance| Fact::Closest(Direction::Here, category, Some(distance)))
        }
        // Their numbers depend on the order in which they were met.
        Fact::Opaque(..) => Formula::sampled(()),
        _ => Formula::sampled(fact),
    }
}

impl Facts {
    pub fn new(logic: Logic) -> Self {
        Self { logic, known: FxHashMap::default(), are_fixed: false }
    }

    pub fn in_fixed_worlds(budget: usize) -> Self {
        Self { are_fixed: true, ..Self::new(Logic::new(true, budget, 0)) }
    }

    /// The test's formula when both the facing and `d` are `point`. `id` tells opaque calls apart.
    pub fn test(&mut self, test: Test, id: u32, point: Point) -> Option<Formula> {
        match test {
            Test::True | Test::MyDir(_) => Some(Formula::TRUE),
            Test::Never => self.fact(Fact::Opaque(id, point)),
            Test::Cell(aim, category, range) => {
                self.aimed(aim, point, &|direction| Fact::Cell(direction, category, range))
            }
            Test::Closest(aim, category, within) => {
                self.aimed(aim, point, &|direction| Fact::Closest(direction, category, within))
            }
            Test::Struck(aim) => self.aimed(aim, point, &Fact::Struck),
            Test::Pushed(aim) => self.aimed(aim, point, &Fact::Pushed),
            Test::Key(_) | Test::GotPower | Test::GotStuff => self.fact(Fact::Other(test)),
        }
    }

    fn aimed(
        &mut self,
        aim: Option<Aim>,
        point: Point,
        fact: &dyn Fn(Direction) -> Fact,
    ) -> Option<Formula> {
        match aim {
            Some(aim) => self.fact(fact(point.resolve(aim, point))),
            None => (0..if point.is_diagonal() { 8 } else { 4 }).try_fold(
                Formula::FALSE,
                |any, other| {
                    let one = self.fact(fact(Point(other).direction()))?;
                    self.logic.or(any, one)
                },
            ),
        }
    }

    /// A variable for the fact, tied to the facts that imply it or that it implies.
    pub fn fact(&mut self, fact: Fact) -> Option<Formula> {
        if let Some(&known) = self.known.get(&fact) {
            return Some(known);
        }
        let own = if self.are_fixed { in_fixed_worlds(fact) } else { self.logic.variable()? };
        let formula = match fact {
            Fact::Cell(direction, category, 2..) => {
                let adjacent = self.fact(Fact::Cell(direction, category, 1))?;
                self.logic.or(own, adjacent)?
            }
            Fact::Closest(Direction::Diagonal(a, b), category, within) => {
                let a = self.fact(Fact::Closest(Direction::Towards(a), category, within))?;
                let b = self.fact(Fact::Closest(Direction::Towards(b), category, within))?;
                self.logic.and(a, b)?
            }
            Fact::Closest(direction, category, Some(_)) => {
                let at_any_distance = self.fact(Fact::Closest(direction, category, None))?;
                self.logic.and(own, at_any_distance)?
            }
            Fact::Other(Test::Key(key)) if key != Key::Any && !matches!(key, Key::Mouse(_)) => {
                let any = self.fact(Fact::Other(Test::Key(Key::Any)))?;
                self.logic.and(own, any)?
            }
            _ => own,
        };
        self.known.insert(fact, formula);
        Some(formula)
    }
}
