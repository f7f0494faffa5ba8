//! From the tree to the tables.

use super::chart::{self, Charts};
use super::tables::{Alternative, Branch, NONE, Plain, Step, Tables, Term, TermKind, Then};
use super::{Automaton, State, StateId, Target, Transition, TransitionId};
use crate::direction::Aim;
use crate::meaning::{self, Deed, Test};
use crate::states::States;
use crate::syntax::{Definition, NodeId, Shape, StateKind, Tree, parse, parse_unbound};
use crate::{Diagnostic, Names, Span};

/// Compiles every automaton of a source, in order, and draws their
/// [flowcharts](Automaton::charted) within one budget for the whole source.
///
/// # Errors
/// All the errors of the source. Warnings are not looked for.
pub fn compile(source: &str) -> Result<Vec<Automaton>, Vec<Diagnostic>> {
    let mut automata = compile_uncharted(source)?;
    let mut budget = chart::BUDGET;
    for Automaton { tables, .. } in &mut automata {
        tables.charts = Charts::new(tables, &mut budget);
    }
    Ok(automata)
}

/// As [`compile`], but draws no flowchart, which is most of the work for a small source.
///
/// The automata take the same decisions, more slowly. Call [`Automaton::charted`] on those that
/// will take thousands.
///
/// # Errors
/// The source's errors, as [`compile`] gives them.
pub fn compile_uncharted(source: &str) -> Result<Vec<Automaton>, Vec<Diagnostic>> {
    compile_with(source, Names::Canonical.into())
}

/// How a source is read. A game that keeps recordings needs the reading that each was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    names: Names,
    has_selections: bool,
}

impl From<Names> for Reading {
    fn from(names: Names) -> Self {
        Self { names, has_selections: true }
    }
}

impl Reading {
    /// This reading, except that a condition with a `$` is false, and such an action does nothing.
    #[must_use]
    pub fn without_selections(self) -> Self {
        Self { has_selections: false, ..self }
    }
}

/// As [`compile_uncharted`], with a choice of [`Reading`].
///
/// # Errors
/// The source's errors, as [`compile`] gives them.
pub fn compile_with(source: &str, reading: Reading) -> Result<Vec<Automaton>, Vec<Diagnostic>> {
    let Reading { names, has_selections } = reading;
    let tree = if has_selections { parse(source) } else { parse_unbound(source) };
    if !tree.errors.is_empty() {
        return Err(tree.errors);
    }
    Ok(tree.automata.iter().map(|definition| automaton(&tree, definition, names)).collect())
}

impl Automaton {
    /// The automaton, with a flowchart for each state: it then asks its world a question once,
    /// however many transitions use it. No decision or draw changes, and cursors stay valid.
    ///
    /// Each call has its own bounded budget, and states beyond it go without.
    #[must_use]
    pub fn charted(mut self) -> Self {
        let mut budget = chart::BUDGET;
        self.tables.charts = Charts::new(&self.tables, &mut budget);
        self
    }
}

fn automaton(tree: &Tree, definition: &Definition, names: Names) -> Automaton {
    let states = States::new(tree, definition, names);
    let mut compiler = Compiler { tree, tables: Tables::default() };
    let mut transitions = Vec::new();
    for block in tree.blocks_of(definition) {
        let Some(state) = block.state.filter(|state| state.kind != StateKind::End) else {
            continue;
        };
        let source = (state.kind == StateKind::Named).then(|| StateId(states.number(state)));
        for rule in tree.rules_of(block) {
            let target = match rule.target.kind {
                StateKind::Named => Target::State(StateId(states.number(rule.target))),
                StateKind::Any => Target::Random,
                StateKind::End => Target::End,
            };
            let id = TransitionId(transitions.len() as u32);
            let first_term = compiler.tables.terms.len();
            compiler.branch(id, rule.condition, rule.actions, target);
            let terms = compiler.tables.terms[first_term..].iter();
            let tests = terms.filter(|term| matches!(term.kind, TermKind::Test(_))).count() as u32;
            let condition = tree.node(rule.condition).span;
            let actions = rule.actions.map(|actions| tree.node(actions).span);
            transitions.push(Transition {
                id,
                span: rule.span,
                condition,
                tests,
                actions,
                source,
                target,
            });
        }
    }

    let mut tables = compiler.tables;
    let owner =
        |branch: &Branch| transitions[branch.transition as usize].source.map_or(NONE, |s| s.0);
    tables.branches.sort_by_key(owner);
    let first_of = |state| tables.branches.partition_point(|branch| owner(branch) < state) as u32;
    tables.own = (0..states.names.len() as u32).map(|n| first_of(n)..first_of(n + 1)).collect();
    tables.shared = first_of(NONE)..tables.branches.len() as u32;
    tables.random_pool = states.random_pool() as u32;

    let describe = |(number, &span): (usize, &Span)| State {
        id: StateId(number as u32),
        name: tree.text(span).to_owned(),
        span,
        defined: number < states.with_block,
    };
    let initial = definition.initial.filter(|state| state.kind != StateKind::End);
    Automaton {
        tables,
        names,
        name: tree.text(definition.name).to_owned(),
        comment: tree.comment_above(definition.span.start),
        span: definition.span,
        initial: initial.map_or(NONE, |state| states.number(state)),
        states: states.names.iter().enumerate().map(describe).collect(),
        transitions,
    }
}

struct Compiler<'a> {
    tree: &'a Tree<'a>,
    tables: Tables,
}

fn act(deed: Option<Deed>, then: Then) -> Step {
    if let Some(Deed { verb, aim, category: None }) = deed
        && let Aim::Relative(quarters) | Aim::Variable(quarters) = aim
        && let Then::State(next) | Then::Step(next) = then
    {
        let (from_d, goes_on) = (matches!(aim, Aim::Variable(_)), matches!(then, Then::Step(_)));
        return Step::Plain(Plain { verb, from_d, quarters, goes_on, next });
    }
    Step::Do(deed, then)
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Compiler<'_> {
    fn branch(&mut self, id: TransitionId, condition: NodeId, actions: Option<NodeId>, to: Target) {
        let first = self.tables.terms.len() as u32;
        self.conjuncts(condition, false);
        let then = match to {
            Target::State(state) => Then::State(state.0),
            Target::Random => Then::RandomState,
            Target::End => Then::State(NONE),
        };
        let step = match actions {
            Some(actions) => self.actions(actions, then, Then::Stay),
            None => self.step(Step::Do(None, then)),
        };
        let terms = first..self.tables.terms.len() as u32;
        self.tables.branches.push(Branch { terms, step, transition: id.0 });
    }

    /// Adds terms that all hold exactly when the node does or, if `negated`, when it does not.
    fn conjuncts(&mut self, id: NodeId, negated: bool) {
        let tree = self.tree;
        let node = tree.node(id);
        match (node.shape, negated) {
            (Shape::Parentheses(inner), _) => self.conjuncts(inner, negated),
            (Shape::Not(inner), _) => self.conjuncts(inner, !negated),
            (Shape::And(first), false) | (Shape::Or(first), true) => {
                tree.operands(first).for_each(|operand| self.conjuncts(operand, negated));
            }
            (Shape::And(_) | Shape::Or(_), _) => {
                let group = self.tables.terms.len();
                self.term(TermKind::All { end: 0 }, true, node.span);
                self.conjuncts(id, !negated);
                self.tables.terms[group].kind =
                    TermKind::All { end: self.tables.terms.len() as u32 };
            }
            (Shape::Test(word, arguments), _) => {
                let test = meaning::test(word, tree.arguments_of(arguments), |_| {});
                self.term(TermKind::Test(test), negated, node.span);
            }
            _ => self.term(TermKind::Test(Test::Never), negated, node.span),
        }
    }

    fn term(&mut self, kind: TermKind, negated: bool, span: Span) {
        self.tables.terms.push(Term { negated, kind });
        self.tables.term_spans.push(span);
    }

    fn step(&mut self, step: Step) -> u32 {
        self.tables.steps.push(step);
        self.tables.steps.len() as u32 - 1
    }

    /// The step that starts these actions. `gap` follows a first draw that picks none of them.
    fn actions(&mut self, id: NodeId, then: Then, gap: Then) -> u32 {
        let tree = self.tree;
        match tree.node(id).shape {
            Shape::Parentheses(inner) => self.actions(inner, then, gap),
            Shape::Sequence(first) => {
                let later: Vec<_> = tree.operands(first).skip(1).collect();
                let chain = |then, &action| Then::Step(self.actions(action, then, then));
                let then = later.iter().rev().fold(then, chain);
                self.actions(first, then, gap)
            }
            Shape::Choice(first) => {
                self.choice(&tree.operands(first).collect::<Vec<_>>(), then, gap)
            }
            Shape::Weighted(..) => self.choice(&[id], then, gap),
            Shape::Act(verb, arguments) => {
                self.step(act(meaning::deed(verb, tree.arguments_of(arguments), |_| {}), then))
            }
            _ => self.step(Step::Do(None, then)),
        }
    }

    fn choice(&mut self, options: &[NodeId], then: Then, gap: Then) -> u32 {
        let tree = self.tree;
        let mut odds = meaning::odds(options.iter().map(|&option| tree.weight(option).0));
        let divisor = odds.iter().copied().fold(0, gcd);
        // Only absurd percentages overflow a draw; they lose their lowest digits.
        let excess = (odds.iter().sum::<u64>() / divisor).div_ceil(u32::MAX.into());
        odds.iter_mut().for_each(|odds| *odds /= divisor * excess);

        let mut alternatives = Vec::new();
        let mut below = 0;
        for (index, &odds) in odds.iter().enumerate().filter(|&(_, &odds)| odds > 0) {
            let step = match options.get(index) {
                Some(&option) => self.actions(tree.weight(option).1, then, gap),
                None => self.step(Step::Do(None, gap)),
            };
            below += odds as u32;
            alternatives.push(Alternative { below, step });
        }
        if let [only] = alternatives[..] {
            return only.step;
        }
        let first = self.tables.options.len() as u32;
        self.tables.options.extend(alternatives);
        self.step(Step::Choose(first..self.tables.options.len() as u32, below))
    }
}
