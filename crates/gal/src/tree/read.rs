//! From a source to trees. Calls are read by `meaning`, as the compiler reads them.

use super::{Actions, Aim, Block, Condition, State, Transition, Tree};
use crate::Diagnostic;
use crate::meaning::{self, Test};
use crate::syntax::{self, Definition, NodeId, Shape, StateKind, StateRef, parse};

/// Every automaton of a source, in order.
///
/// # Errors
/// The source's errors, as [`compile`](crate::compile) gives them.
pub fn read(source: &str) -> Result<Vec<Tree>, Vec<Diagnostic>> {
    let syntax = parse(source);
    if !syntax.errors.is_empty() {
        return Err(syntax.errors);
    }
    Ok(syntax.automata.iter().map(|definition| tree(&syntax, definition)).collect())
}

fn tree(syntax: &syntax::Tree, definition: &Definition) -> Tree {
    let state = |state: Option<StateRef>| match state {
        Some(StateRef { kind: StateKind::Named, span }) => State::named(syntax.text(span)),
        Some(StateRef { kind: StateKind::Any, .. }) => State::Any,
        _ => State::End,
    };
    let blocks = syntax.blocks_of(definition).iter().map(|block| {
        let transitions = syntax.rules_of(block).iter().map(|rule| Transition {
            condition: condition(syntax, rule.condition),
            actions: rule.actions.map(|id| actions(syntax, id)),
            target: state(Some(rule.target)),
        });
        Block { state: state(block.state), transitions: transitions.collect() }
    });
    Tree {
        name: syntax.text(definition.name).to_owned(),
        comment: syntax.comment_above(definition.span.start),
        initial: state(definition.initial),
        blocks: blocks.collect(),
    }
}

fn condition(syntax: &syntax::Tree, id: NodeId) -> Condition {
    let operands = |first| syntax.operands(first).map(|id| condition(syntax, id)).collect();
    let test = match syntax.node(id).shape {
        Shape::Parentheses(inner) => return condition(syntax, inner),
        Shape::Not(inner) => return Condition::Not(condition(syntax, inner).into()),
        Shape::And(first) => return Condition::And(operands(first)),
        Shape::Or(first) => return Condition::Or(operands(first)),
        Shape::Test(word, arguments) => meaning::test(word, syntax.arguments_of(arguments), |_| {}),
        _ => Test::Never,
    };
    call(test)
}

pub(crate) fn call(test: Test) -> Condition {
    match test {
        Test::True => Condition::True,
        Test::Never => Condition::Not(Condition::True.into()),
        Test::Cell(aim, category, range) => Condition::Cell(aim.map(Aim::of), category, range),
        Test::Closest(aim, category, within) => {
            Condition::Closest(aim.map(Aim::of), category, within)
        }
        Test::Key(key) => Condition::Key(key),
        Test::MyDir(aim) => Condition::MyDir(Aim::of(aim)),
        Test::GotPower => Condition::GotPower,
        Test::GotStuff => Condition::GotStuff,
        Test::Struck(aim) => Condition::Struck(aim.map(Aim::of)),
        Test::Pushed(aim) => Condition::Pushed(aim.map(Aim::of)),
    }
}

fn actions(syntax: &syntax::Tree, id: NodeId) -> Actions {
    let option = |id| {
        let (percent, inner) = syntax.weight(id);
        (percent, actions(syntax, inner))
    };
    match syntax.node(id).shape {
        Shape::Parentheses(inner) => actions(syntax, inner),
        Shape::Sequence(first) => {
            Actions::Sequence(syntax.operands(first).map(|id| actions(syntax, id)).collect())
        }
        Shape::Choice(first) => Actions::Choice(syntax.operands(first).map(option).collect()),
        Shape::Weighted(..) => Actions::Choice(vec![option(id)]),
        Shape::Act(verb, arguments) => meaning::deed(verb, syntax.arguments_of(arguments), |_| {})
            .map_or(Actions::Pass, |deed| Actions::Act(verb, Aim::of(deed.aim), deed.category)),
        _ => Actions::Pass,
    }
}
