//! The conditions of the automata being compared, as formulas over the same answers.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;

use super::BUDGET;
use super::machine::{Interned, Written};
use crate::direction::Aim;
use crate::format::one_line;
use crate::logic::{Fact, Facts, Formula, Logic, Point};
use crate::meaning::{self, Flaw, Test};
use crate::syntax::{Arguments, NodeId, Shape, Tree};
use crate::words::Value;
use crate::{Direction, Heading};

/// The most formulas that are held: about 150 MB.
const CAPACITY: usize = 1_750_000;

/// The facing and the value of `d`.
pub(super) type Stance = (Point, Point);

/// A call with no meaning here, such as `Cell(45°)`. Another game may give it one, so it is known
/// by its text, and by `d` if it uses it.
pub(super) type Opaque = (String, Option<Point>);

pub(super) fn opaque(tree: &Tree, call: NodeId, arguments: Arguments, d: Point) -> Opaque {
    (one_line(tree.text(tree.node(call).span)), names_d(tree, arguments).then_some(d))
}

fn names_d(tree: &Tree, arguments: Arguments) -> bool {
    let mut arguments = tree.arguments_of(arguments).iter();
    arguments
        .any(|argument| matches!(argument.value, Value::Aim(Aim::Variable(_)) | Value::TowardsD))
}

/// Whether a condition or some actions depend on `d`.
pub(super) fn uses_d(tree: &Tree, id: NodeId) -> bool {
    let mut found = false;
    tree.walk(id, &mut |_, node| {
        if let Shape::Test(_, arguments) | Shape::Act(_, arguments) = node.shape {
            found |= names_d(tree, arguments);
        }
    });
    found
}

/// What a call asks, or `None` if it is opaque or no call of a condition.
pub(super) fn test(tree: &Tree, shape: Shape) -> Option<Test> {
    let Shape::Test(word, arguments) = shape else { return None };
    let mut is_opaque = false;
    let flaw = |flaw: Flaw| is_opaque |= flaw.is_opaque();
    Some(meaning::test(word, tree.arguments_of(arguments), flaw)).filter(|_| !is_opaque)
}

/// The values of `d`, in the order in which they are tried.
pub(super) fn values_of_d(facing: Point) -> impl Iterator<Item = Point> {
    let turned = move |quarters| Point(facing.0 & 4 | (facing.0 + quarters) & 3);
    let straight = (0..4).map(Point).filter(move |_| facing.is_diagonal());
    [0, 3, 1, 2].map(turned).into_iter().chain(straight)
}

pub(super) struct Conditions {
    pub facts: Facts,
    /// The facings to try. One is enough if no word names a point of the compass, and there are
    /// eight only for automata that ask whether they face a diagonal.
    pub facings: Vec<Point>,
    opaque: Interned<Opaque>,
}

impl Conditions {
    pub fn new(written: &[Written]) -> Option<Self> {
        let (mut tests, mut uses_compass) = (Interned::default(), false);
        for Written { tree, .. } in written {
            for node in &tree.nodes {
                let aim = match node.shape {
                    Shape::Act(verb, arguments) => {
                        meaning::deed(verb, tree.arguments_of(arguments), |_| {}).map(|it| it.aim)
                    }
                    shape => {
                        test(tree, shape).inspect(|&it| _ = tests.insert(it)).and_then(Test::aim)
                    }
                };
                uses_compass |= matches!(aim, Some(Aim::Fixed(to)) if to != Direction::Here);
            }
        }
        let is_diagonal =
            |it: &Test| matches!(it, Test::MyDir(Aim::Fixed(Direction::Diagonal(..))));
        let count = if tests.iter().any(is_diagonal) {
            8
        } else if uses_compass {
            4
        } else {
            1
        };
        let facts = Facts::new(Logic::new(false, BUDGET, CAPACITY));
        let mut conditions =
            Self { facts, facings: (0..count).map(Point).collect(), opaque: Interned::default() };
        conditions.declare(&tests)?;
        Some(conditions)
    }

    /// In the fixed sample of worlds, and in four facings whatever the automaton.
    pub fn sampled() -> Self {
        let facings = (0..4).map(Point).collect();
        Self { facts: Facts::in_fixed_worlds(BUDGET), facings, opaque: Interned::default() }
    }

    /// Formulas stay small if the variables of one direction are neighbours. Knowing every range
    /// beforehand also ties each to the next: what is within two cells is within three.
    fn declare(&mut self, tests: &Interned<Test>) -> Option<()> {
        let (mut cells, mut nearest) = (BTreeSet::new(), BTreeSet::new());
        let mut looks_diagonally = self.facings.len() == 8;
        for &test in tests {
            looks_diagonally |= matches!(test.aim(), Some(Aim::Fixed(Direction::Diagonal(..))));
            match test {
                Test::Cell(_, category, range) => _ = cells.insert((category, range)),
                Test::Closest(_, category, within) => _ = nearest.insert((category, within)),
                _ => {}
            }
        }
        let Facts { logic, known, .. } = &mut self.facts;
        let mut nested = |last: &mut Option<_>, category| {
            let nearer =
                last.filter(|&(other, _)| other == category).map_or(Formula::FALSE, |it| it.1);
            let own = logic.variable()?;
            Some(last.insert((category, logic.or(own, nearer)?)).1)
        };
        for point in (0..if looks_diagonally { 8 } else { 4 }).map(Point) {
            let (direction, mut last) = (point.direction(), None);
            for &(category, range) in &cells {
                known.insert(Fact::Cell(direction, category, range), nested(&mut last, category)?);
            }
            for &(category, _) in nearest.iter().filter(|_| !point.is_diagonal()) {
                if let Entry::Vacant(place) = known.entry(Fact::Closest(direction, category, None))
                {
                    place.insert(nested(&mut None, category)?);
                }
            }
        }
        let mut last = None;
        let limited = nearest.iter().filter_map(|&(category, within)| Some((category, within?)));
        let near = limited
            .map(|(category, within)| Some((category, within, nested(&mut last, category)?)));
        for (category, within, is_near) in near.collect::<Option<Vec<_>>>()? {
            for direction in Heading::ALL.map(Direction::Towards) {
                let formula =
                    logic.and(is_near, known[&Fact::Closest(direction, category, None)])?;
                known.insert(Fact::Closest(direction, category, Some(within)), formula);
            }
        }
        Some(())
    }

    pub async fn formula(
        &mut self,
        tree: &Tree<'_>,
        id: NodeId,
        stance: Stance,
    ) -> Option<Formula> {
        self.facts.logic.work(1).await;
        match tree.node(id).shape {
            Shape::Parentheses(inner) => Box::pin(self.formula(tree, inner, stance)).await,
            Shape::Not(inner) => Some(!Box::pin(self.formula(tree, inner, stance)).await?),
            shape @ (Shape::And(first) | Shape::Or(first)) => {
                let flip = |it: Formula| if matches!(shape, Shape::Or(_)) { !it } else { it };
                let mut all = Formula::TRUE;
                for operand in tree.operands(first) {
                    let one = Box::pin(self.formula(tree, operand, stance)).await?;
                    all = self.facts.logic.both(all, flip(one)).await?;
                }
                Some(flip(all))
            }
            shape @ Shape::Test(_, arguments) => match test(tree, shape) {
                Some(test) => self.answer(test, stance).await,
                None => {
                    let number = self.opaque.insert_full(opaque(tree, id, arguments, stance.1)).0;
                    self.facts.fact(Fact::Opaque(number as u32, stance.0))
                }
            },
            _ => Some(Formula::FALSE),
        }
    }

    pub async fn answer(&mut self, test: Test, (facing, d): Stance) -> Option<Formula> {
        self.facts.logic.spend(1).await?;
        match test {
            Test::Never => Some(Formula::FALSE),
            Test::MyDir(aim) => {
                Some(Formula::constant(facing.resolve(aim, d) == facing.direction()))
            }
            _ => self.facts.test(test, 0, if test.uses_d() { d } else { facing }),
        }
    }
}
