//! Transitions that are never taken.
//!
//! For each way that the actor may face, a condition becomes a formula over what the world may
//! answer. Only what holds in every game is assumed. When a formula is too costly, the earlier
//! transitions are forgotten: a report may be missed, but none is ever false.

use super::Checker;
use super::logic::{Formula, Logic};
use crate::direction::Aim;
use crate::meaning::{self, Test};
use crate::states::States;
use crate::syntax::{Definition, NodeId, Rule, Shape, StateKind, Tree};
use crate::{Category, Dead, Direction, Heading, Key, Problem, Span};

/// A way to face, or a value of `d`: the four headings, then the diagonal to the right of each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point(usize);

impl Point {
    fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    fn direction(self) -> Direction {
        let heading = Heading::ALL[self.0 % 4];
        match heading {
            _ if !self.is_diagonal() => Direction::Towards(heading),
            Heading::North | Heading::South => Direction::Diagonal(heading, heading.right()),
            Heading::East | Heading::West => Direction::Diagonal(heading.right(), heading),
        }
    }

    /// Where an aim points for an actor that faces this way.
    fn resolve(self, aim: Aim, d: Self) -> Direction {
        let turned = |from: Self, quarters| Self(from.0 & 4 | (from.0 + usize::from(quarters)) & 3);
        match aim {
            Aim::Fixed(direction) => direction,
            Aim::Relative(quarters) => turned(self, quarters).direction(),
            Aim::Variable(quarters) => turned(d, quarters).direction(),
        }
    }
}

/// The facing and the `d` of a case. In the first 16 both are headings. In the next 32 the actor
/// faces a diagonal, and `d` may be any of the eight.
fn case(index: usize) -> (Point, Point) {
    match index.checked_sub(16) {
        None => (Point(index / 4), Point(index % 4)),
        Some(index) => (Point(4 + index / 8), Point(index % 8)),
    }
}

const MOST_SAMPLES: usize = 8;
/// How far back to look for a single transition to blame.
const SUSPECTS: usize = 16;
/// The steps of reasoning allowed: a sum for the source, and more for each byte read.
const FIRST_BUDGET: usize = 1_000_000;
const BUDGET_PER_BYTE: usize = 2;
/// Formulas are kept from state to state, which often ask the same things, up to this size.
const KEPT: usize = 4096;

/// One thing that a world answers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Cell(Direction, Category, u32),
    Closest(Direction, Category, Option<u32>),
    Struck(Direction),
    Pushed(Direction),
    Other(Test),
    /// A call that some other game may give a meaning to.
    Opaque(NodeId, Point),
}

/// Most states have no dead transition, and a sample of worlds is enough to show it.
pub(super) struct Search {
    /// What can be taken with four headings can be with eight.
    sampled: Solver<4, 16>,
    exact: Exact,
}

enum Exact {
    FourHeadings(Solver<4, 16>),
    EightHeadings(Solver<8, 48>),
}

impl Exact {
    fn solve(
        &mut self,
        tree: &Tree,
        rules: &[&Rule],
        dead: impl FnMut(&Rule, Dead, Option<Span>),
    ) -> bool {
        match self {
            Self::FourHeadings(solver) => solver.solve(tree, rules, dead),
            Self::EightHeadings(solver) => solver.solve(tree, rules, dead),
        }
    }
}

impl Search {
    pub fn new(may_face_diagonals: bool) -> Self {
        let exact = match may_face_diagonals {
            true => Exact::EightHeadings(Solver::new(false)),
            false => Exact::FourHeadings(Solver::new(false)),
        };
        Self { sampled: Solver::new(true), exact }
    }

    pub fn automaton(&mut self, checker: &mut Checker, automaton: &Definition, states: &States) {
        let tree = checker.tree;
        let mut own = vec![Vec::new(); states.names.len()];
        let mut shared = Vec::new();
        for block in tree.blocks_of(automaton) {
            let Some(state) = block.state else { continue };
            let rules = tree.rules_of(block);
            match state.kind {
                StateKind::Named => own[states.number(state) as usize].extend(rules),
                StateKind::Any => shared.extend(rules),
                StateKind::End => {
                    rules.iter().for_each(|rule| report(checker, rule, Dead::AfterEnd, None));
                }
            }
        }
        own.iter().for_each(|rules| self.state(checker, rules));
        let complete = |rules: &Vec<&Rule>| self.exact.solve(tree, rules, |_, _, _| {});
        if !shared.is_empty() && automaton.whole && own.iter().all(complete) {
            shared.iter().for_each(|rule| report(checker, rule, Dead::NeverNeeded, None));
        } else {
            self.state(checker, &shared);
        }
    }

    fn state(&mut self, checker: &mut Checker, rules: &[&Rule]) {
        let (tree, rules) = (checker.tree, self.up_to_last_suspect(checker.tree, rules));
        self.exact.solve(tree, rules, |rule, why, earlier| report(checker, rule, why, earlier));
    }

    /// Leaves out the last transitions, as far as some sampled world takes each of them.
    fn up_to_last_suspect<'a>(&mut self, tree: &Tree, mut rules: &'a [&Rule]) -> &'a [&'a Rule] {
        let start = |rule: &Rule| rule.span.range().start;
        let mut suspects: Vec<_> = rules.iter().map(|rule| start(rule)).collect();
        // A late transition is taken in few worlds, and one sample often misses them all.
        for _ in 0..(rules.len() / 2).clamp(1, MOST_SAMPLES) {
            let mut untaken = Vec::new();
            self.sampled.solve(tree, rules, |rule, _, _| untaken.push(start(rule)));
            suspects.retain(|suspect| untaken.binary_search(suspect).is_ok());
            let Some(&last) = suspects.last() else { return &[] };
            rules = &rules[..rules.partition_point(|rule| start(rule) <= last)];
            // Each fact then takes new values.
            self.sampled.facts.clear();
        }
        rules
    }
}

struct Solver<const FACINGS: usize, const CASES: usize> {
    logic: Logic,
    facts: rustc_hash::FxHashMap<Fact, Formula>,
}

impl<const FACINGS: usize, const CASES: usize> Solver<FACINGS, CASES> {
    const ALWAYS: [Formula; FACINGS] = [Formula::TRUE; FACINGS];
    const NEVER: [Formula; FACINGS] = [Formula::FALSE; FACINGS];

    fn new(sampling: bool) -> Self {
        Self { logic: Logic::new(sampling, FIRST_BUDGET), facts: Default::default() }
    }

    fn forget(&mut self) {
        self.logic = Logic::new(self.logic.sampling, self.logic.budget);
        self.facts.clear();
    }

    /// Finds the dead among one state's transitions, and tells whether one is always taken.
    fn solve(
        &mut self,
        tree: &Tree,
        rules: &[&Rule],
        mut dead: impl FnMut(&Rule, Dead, Option<Span>),
    ) -> bool {
        if self.logic.size() + 8 * self.facts.len() > KEPT {
            self.forget();
        }
        let mut open = Self::ALWAYS;
        let mut earlier: Vec<([Formula; FACINGS], Span)> = Vec::new();
        for rule in rules {
            self.logic.budget += BUDGET_PER_BYTE * rule.span.range().len();
            let analysis = self.condition(tree, rule.condition);
            match analysis.and_then(|holds| Some((holds, self.without(open, holds)?))) {
                Some((holds, _)) if holds == Self::NEVER => dead(rule, Dead::NeverTrue, None),
                Some((holds, left)) if left == open => {
                    let mut suspects = earlier.iter().rev().take(SUSPECTS);
                    let blamed =
                        suspects.find(|other| self.without(holds, other.0) == Some(Self::NEVER));
                    dead(rule, Dead::Shadowed, blamed.map(|other| other.1));
                }
                Some((holds, left)) => {
                    open = left;
                    earlier.push((holds, tree.node(rule.condition).span));
                }
                None => {
                    self.forget();
                    earlier.clear();
                    if open == Self::NEVER {
                        dead(rule, Dead::Shadowed, None);
                    } else {
                        open = Self::ALWAYS;
                    }
                }
            }
        }
        open == Self::NEVER
    }

    fn without(
        &mut self,
        mut cases: [Formula; FACINGS],
        removed: [Formula; FACINGS],
    ) -> Option<[Formula; FACINGS]> {
        for (case, removed) in cases.iter_mut().zip(removed) {
            *case = self.logic.and(*case, !removed)?;
        }
        Some(cases)
    }

    /// When some value of `d` makes the condition true.
    fn condition(&mut self, tree: &Tree, id: NodeId) -> Option<[Formula; FACINGS]> {
        let by_d = self.node(tree, id)?;
        let mut holds = Self::NEVER;
        for (index, formula) in by_d.into_iter().enumerate() {
            let (Point(facing), _) = case(index);
            holds[facing] = self.logic.or(holds[facing], formula)?;
        }
        Some(holds)
    }

    /// A formula for each facing and, within it, each value of `d`.
    fn node(&mut self, tree: &Tree, id: NodeId) -> Option<[Formula; CASES]> {
        let mut table = [Formula::TRUE; CASES];
        let test = match tree.node(id).shape {
            Shape::Parentheses(inner) => return self.node(tree, inner),
            Shape::Not(inner) => return Some(self.node(tree, inner)?.map(|formula| !formula)),
            shape @ (Shape::And(first) | Shape::Or(first)) => {
                let flip = |f: Formula| if matches!(shape, Shape::Or(_)) { !f } else { f };
                for operand in tree.operands(first) {
                    for (all, one) in table.iter_mut().zip(self.node(tree, operand)?) {
                        *all = self.logic.and(*all, flip(one))?;
                    }
                }
                return Some(table.map(flip));
            }
            Shape::Test(word, arguments) => {
                let mut sound = true;
                let test = meaning::test(word, tree.arguments_of(arguments), |_| sound = false);
                if sound { test } else { Test::Never }
            }
            _ => Test::Never,
        };
        // A test depends on `d` or on the facing, never on both, unless it compares them.
        let mut by_point = [Formula::TRUE; FACINGS];
        for (point, formula) in by_point.iter_mut().enumerate() {
            *formula = self.test(test, id, Point(point))?;
        }
        let follows_d = test.uses_d() || test == Test::Never;
        for (index, formula) in table.iter_mut().enumerate() {
            let (facing, d) = case(index);
            *formula = match test {
                Test::MyDir(aim) => Formula::constant(facing.resolve(aim, d) == facing.direction()),
                _ => by_point[if follows_d { d.0 } else { facing.0 }],
            };
        }
        Some(table)
    }

    /// The test's formula when both the facing and `d` are `point`.
    fn test(&mut self, test: Test, id: NodeId, point: Point) -> Option<Formula> {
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
    fn fact(&mut self, fact: Fact) -> Option<Formula> {
        if let Some(&known) = self.facts.get(&fact) {
            return Some(known);
        }
        let own = self.logic.variable()?;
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
        self.facts.insert(fact, formula);
        Some(formula)
    }
}

fn report(checker: &mut Checker, rule: &Rule, why: Dead, earlier: Option<Span>) {
    let span = checker.tree.node(rule.condition).span;
    checker.found.push(checker.diagnostic(span, Problem::DeadTransition(why)).after(earlier));
}
