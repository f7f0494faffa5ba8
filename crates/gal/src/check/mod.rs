//! The warnings. Each takes time in proportion to the source.

mod calls;
mod dead;
mod dialect;
mod flow;
mod names;
mod portability;
mod precedence;
mod slips;

use std::cell::LazyCell;

pub use dialect::Dialect;
use rustc_hash::FxHashSet;

use crate::states::States;
use crate::syntax::fixes::Mover;
use crate::syntax::{NodeId, Tree, parse};
use crate::{Category, Condition, Diagnostic, Key, Names, Problem, Span, Verb};

/// What means something for one kind of actor in a game. The rest is reported as `no-effect`.
pub trait Role {
    /// Whether the action can do anything.
    fn uses_verb(&self, verb: Verb) -> bool;

    /// Whether anything can belong to the category.
    fn sees(&self, category: Category) -> bool;

    /// Whether the condition can be true. `Got(Power)` and `Got(Stuff)` are asked as `GotPower`
    /// and `GotStuff`, and `True` is never asked.
    fn answers(&self, condition: Condition) -> bool;

    /// Whether the key can be down, for a role that answers `Key`.
    fn reads(&self, _key: Key) -> bool {
        true
    }

    /// Whether an action can succeed along a diagonal, so that an actor may face one.
    fn acts_diagonally(&self) -> bool {
        true
    }

    /// Whether `Cell(d, V)` is true whenever `Cell(d, P)` is.
    fn pickable_is_void(&self) -> bool {
        false
    }
}

/// Every error and warning of a source, in the order of the text.
///
/// ```
/// let found = popwizz_gal::check("Bot(Go){ * (Go): True ? Move :(Og) }", None);
/// assert_eq!(found[0].code(), "undefined-state");
/// assert_eq!(found[0].fix.as_ref().unwrap().replacement, "Go");
/// ```
pub fn check(source: &str, role: Option<&dyn Role>) -> Vec<Diagnostic> {
    check_for(source, role, None)
}

/// What [`check()`] reports, and all that one of the course's parsers refuses or reads otherwise.
pub fn check_for(
    source: &str,
    role: Option<&dyn Role>,
    dialect: Option<Dialect>,
) -> Vec<Diagnostic> {
    let mut tree = parse(source);
    let found = std::mem::take(&mut tree.errors);
    if let Some(refusal) = found.iter().find(|error| refuses_source(error)) {
        return vec![refusal.clone()];
    }
    let mut errors = Vec::from_iter(found.iter().map(|error| error.span.start));
    errors.sort_unstable();
    let mut checker = Checker {
        tree: &tree,
        role,
        found,
        errors,
        dead: FxHashSet::default(),
        comparisons_left: 200_000,
        mover: Mover::default(),
    };
    checker.portability(dialect);
    checker.duplicate_automata();
    let mut dead = dead::Finder::new(role);
    for automaton in &tree.automata {
        let states = States::new(&tree, automaton, Names::Canonical);
        checker.duplicate_blocks(automaton);
        let falls_through = dead.automaton(&mut checker, automaton, &states);
        // What the parser had to skip may hold the missing block, or the path to a state.
        if automaton.whole && !automaton.has_strays {
            checker.undefined_states(automaton, &states);
            checker.flow(automaton, &states, &falls_through);
        }
    }
    let mut calls = slips::Calls::default();
    for block in &tree.blocks {
        let looks_left = LazyCell::new(|| slips::looks_left(&tree, block));
        for rule in tree.rules_of(block) {
            checker.precedence(rule.condition);
            let first_report = checker.found.len();
            checker.calls(rule);
            calls.read(&tree, rule);
            checker.slips(&calls, first_report, || *looks_left);
        }
    }
    checker.found.sort_by_key(|diagnostic| diagnostic.span.start);
    checker.found
}

fn refuses_source(error: &Diagnostic) -> bool {
    matches!(error.problem, Problem::Limit(limit) if limit != crate::Limit::Errors)
}

struct Checker<'a> {
    tree: &'a Tree<'a>,
    role: Option<&'a dyn Role>,
    found: Vec<Diagnostic>,
    /// Where each error starts, in order.
    errors: Vec<u32>,
    /// The conditions of the transitions that are never taken.
    dead: FxHashSet<NodeId>,
    /// Comparing each undefined state with each defined one is quadratic, so it is rationed.
    comparisons_left: usize,
    mover: Mover,
}

impl Checker<'_> {
    fn diagnostic(&self, span: Span, problem: Problem) -> Diagnostic {
        Diagnostic::new(self.tree.source, span, problem)
    }

    fn warn(&mut self, span: Span, problem: Problem) {
        self.found.push(self.diagnostic(span, problem));
    }
}
