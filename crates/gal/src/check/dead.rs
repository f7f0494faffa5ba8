//! Transitions that are never taken.
//!
//! For each way that the actor may face, a condition becomes a formula over what the world may
//! answer. Only what holds in every game is assumed, or what a role vouches for.
//! When a formula is too costly, the earlier
//! transitions are forgotten: a report may be missed, but none is ever false.

use super::{Checker, Role};
use crate::logic::{Facts, Formula, Logic, Point};
use crate::meaning::{self, Test};
use crate::states::States;
use crate::syntax::{Definition, NodeId, Rule, Shape, StateKind, Tree};
use crate::words::Value;
use crate::{Category, Dead, Diagnostic, Problem};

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
/// This keeps one formula from using up the whole budget.
const MOST_STEPS: usize = 100_000;
/// Formulas are kept from state to state, which often ask the same things, up to this size.
const KEPT: usize = 4096;

/// The earlier transition that always fires first.
#[derive(Clone, Copy)]
struct Blame<'a> {
    rule: &'a Rule,
    /// Whether the dead one would be taken just above it, and no other would die of that.
    gives_way: bool,
}

pub(super) struct Finder {
    plain: Search,
    /// A second search, for a role whose `P` is always `V`.
    informed: Option<Search>,
}

/// Most states have no dead transition, and a sample of worlds is enough to show it.
struct Search {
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
        dead: impl FnMut(&Rule, Dead, Option<Blame>),
    ) -> bool {
        match self {
            Self::FourHeadings(solver) => solver.solve(tree, rules, dead),
            Self::EightHeadings(solver) => solver.solve(tree, rules, dead),
        }
    }
}

impl Finder {
    pub fn new(role: Option<&dyn Role>) -> Self {
        let search = |informed| Search::new(role.is_none_or(Role::acts_diagonally), informed);
        let informed = role.is_some_and(Role::pickable_is_void).then(|| search(true));
        Self { plain: search(false), informed }
    }

    /// Reports the dead transitions, and tells for each state whether `* (_)` may be tried in it.
    pub fn automaton(
        &mut self,
        checker: &mut Checker,
        automaton: &Definition,
        states: &States,
    ) -> Vec<bool> {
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
        let falls_through = |rules: &Vec<&Rule>| {
            !shared.is_empty() && !self.plain.exact.solve(tree, rules, |_, _, _| {})
        };
        let falls_through: Vec<_> = own.iter().map(falls_through).collect();
        if automaton.whole && !falls_through.contains(&true) {
            shared.iter().for_each(|rule| report(checker, rule, Dead::NeverNeeded, None));
        } else {
            self.state(checker, &shared);
        }
        falls_through
    }

    fn state(&mut self, checker: &mut Checker, rules: &[&Rule]) {
        let tree = checker.tree;
        self.plain.find(tree, rules, |rule, why, blame| report(checker, rule, why, blame));
        let asks = |category| rules.iter().any(|rule| names(tree, rule, category));
        if let Some(informed) = &mut self.informed
            && asks(Category::Pickable)
            && asks(Category::Void)
        {
            // These stay out of `checker.dead`: a state that only they reach is no second mistake.
            informed.find(tree, rules, |rule, why, blame| {
                if why == Dead::Shadowed && !checker.dead.contains(&rule.condition) {
                    warn(checker, rule, Dead::PickableIsVoid, blame);
                }
            });
        }
    }
}

fn names(tree: &Tree, rule: &Rule, category: Category) -> bool {
    let mut found = false;
    tree.walk(rule.condition, &mut |_, node| {
        if let Shape::Test(_, arguments) = node.shape {
            let mut arguments = tree.arguments_of(arguments).iter();
            found |= arguments.any(|it| it.value == Value::Category(category));
        }
    });
    found
}

impl Search {
    fn new(may_face_diagonals: bool, pickable_is_void: bool) -> Self {
        let exact = match may_face_diagonals {
            true => Exact::EightHeadings(Solver::new(false, pickable_is_void)),
            false => Exact::FourHeadings(Solver::new(false, pickable_is_void)),
        };
        Self { sampled: Solver::new(true, pickable_is_void), exact }
    }

    fn find(&mut self, tree: &Tree, rules: &[&Rule], dead: impl FnMut(&Rule, Dead, Option<Blame>)) {
        let rules = self.up_to_last_suspect(tree, rules);
        self.exact.solve(tree, rules, dead);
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
            self.sampled.facts.known.clear();
        }
        rules
    }
}

/// A transition that can be taken, and the cases that those above it leave.
struct Live<'a, const FACINGS: usize> {
    rule: &'a Rule,
    holds: [Formula; FACINGS],
    open: [Formula; FACINGS],
}

struct Solver<const FACINGS: usize, const CASES: usize> {
    facts: Facts,
    pickable_is_void: bool,
}

impl<const FACINGS: usize, const CASES: usize> Solver<FACINGS, CASES> {
    const ALWAYS: [Formula; FACINGS] = [Formula::TRUE; FACINGS];
    const NEVER: [Formula; FACINGS] = [Formula::FALSE; FACINGS];

    fn new(sampling: bool, pickable_is_void: bool) -> Self {
        Self { facts: Facts::new(Logic::new(sampling, FIRST_BUDGET, MOST_STEPS)), pickable_is_void }
    }

    fn forget(&mut self) {
        let Logic { sampling, budget, .. } = self.facts.logic;
        self.facts = Facts::new(Logic::new(sampling, budget, MOST_STEPS));
    }

    /// Finds the dead among one state's transitions, and tells whether one is always taken.
    fn solve(
        &mut self,
        tree: &Tree,
        rules: &[&Rule],
        mut dead: impl FnMut(&Rule, Dead, Option<Blame>),
    ) -> bool {
        if self.facts.logic.size() + 8 * self.facts.known.len() > KEPT {
            self.forget();
        }
        let mut open = Self::ALWAYS;
        let mut earlier = Vec::new();
        for rule in rules {
            self.facts.logic.budget += BUDGET_PER_BYTE * rule.span.range().len();
            let analysis = self.condition(tree, rule.condition);
            match analysis.and_then(|holds| Some((holds, self.without(open, holds)?))) {
                Some((holds, _)) if holds == Self::NEVER => dead(rule, Dead::NeverTrue, None),
                Some((holds, left)) if left == open => {
                    dead(rule, Dead::Shadowed, self.blame(holds, &earlier));
                }
                Some((holds, left)) => {
                    earlier.push(Live { rule, holds, open });
                    open = left;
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

    fn blame<'a>(
        &mut self,
        holds: [Formula; FACINGS],
        earlier: &[Live<'a, FACINGS>],
    ) -> Option<Blame<'a>> {
        let suspects = &earlier[earlier.len().saturating_sub(SUSPECTS)..];
        let index =
            suspects.iter().rposition(|it| self.without(holds, it.holds) == Some(Self::NEVER))?;
        let mut open = suspects[index].open;
        let mut reordered = [holds].into_iter().chain(suspects[index..].iter().map(|it| it.holds));
        let gives_way = reordered.all(|holds| {
            self.without(open, holds).is_some_and(|left| std::mem::replace(&mut open, left) != left)
        });
        Some(Blame { rule: suspects[index].rule, gives_way })
    }

    fn without(
        &mut self,
        mut cases: [Formula; FACINGS],
        removed: [Formula; FACINGS],
    ) -> Option<[Formula; FACINGS]> {
        for (case, removed) in cases.iter_mut().zip(removed) {
            *case = self.facts.logic.and(*case, !removed)?;
        }
        Some(cases)
    }

    /// When some value of `d` makes the condition true.
    fn condition(&mut self, tree: &Tree, id: NodeId) -> Option<[Formula; FACINGS]> {
        let by_d = self.node(tree, id)?;
        let mut holds = Self::NEVER;
        for (index, formula) in by_d.into_iter().enumerate() {
            let (Point(facing), _) = case(index);
            holds[facing] = self.facts.logic.or(holds[facing], formula)?;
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
                        *all = self.facts.logic.and(*all, flip(one))?;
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
            *formula = self.facts.test(test, id, Point(point))?;
            if let (true, Test::Cell(aim, Category::Void, _)) = (self.pickable_is_void, test) {
                let pickable = Test::Cell(aim, Category::Pickable, 1);
                let pickable = self.facts.test(pickable, id, Point(point))?;
                *formula = self.facts.logic.or(*formula, pickable)?;
            }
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
}

fn report(checker: &mut Checker, rule: &Rule, why: Dead, blame: Option<Blame>) {
    checker.dead.insert(rule.condition);
    warn(checker, rule, why, blame);
}

fn warn(checker: &mut Checker, rule: &Rule, why: Dead, blame: Option<Blame>) {
    let tree = checker.tree;
    let condition = |rule: &Rule| tree.node(rule.condition).span;
    let above = blame.filter(|it| it.gives_way).map(|it| it.rule.span.start);
    let fix = above.and_then(|above| checker.mover.before(tree.source, rule.span, above));
    let found = checker.diagnostic(condition(rule), Problem::DeadTransition(why));
    checker.found.push(Diagnostic { fix, ..found.after(blame.map(|it| condition(it.rule))) });
}
