//! `$` and `$n`: what a call of the condition found.
//!
//! Each is replaced by that call's direction or category, so nothing after the parser knows them.
//! A call that looks in any direction is made to look towards `d`. One that stands for no single
//! direction is left as it is, and means nothing.

use rustc_hash::FxHashMap;

use super::{Argument, Arguments, NodeId, Shape, Tree};
use crate::direction::Aim;
use crate::meaning::{self, Test};
use crate::words::{Selection, Value};
use crate::{Category, Span};

/// A call of the condition.
#[derive(Clone, Copy)]
struct Call {
    id: NodeId,
    /// Whether the condition cannot be true without it.
    is_needed: bool,
}

struct Binder<'t, 'a> {
    tree: &'t mut Tree<'a>,
    calls: Vec<Call>,
    /// The calls that a bare `$` is of: whichever is true has found something.
    finders: Vec<Call>,
    /// What has been worked out, by the call's number and by whether its category is wanted.
    found: FxHashMap<(Option<u16>, bool), Option<Value>>,
    /// Whether `d` has a meaning already, so that no other call can be given it.
    is_d_taken: bool,
}

pub(super) fn bind(tree: &mut Tree) {
    for index in 0..tree.rules.len() {
        let (condition, actions) = (tree.rules[index].condition, tree.rules[index].actions);
        let (mut places, mut calls) = (Vec::new(), Vec::new());
        for root in [condition].into_iter().chain(actions) {
            tree.walk(root, &mut |_, node| {
                if let Shape::Test(_, arguments) | Shape::Act(_, arguments) = node.shape {
                    places.extend(arguments.start as usize..arguments.end as usize);
                }
            });
        }
        list_calls(tree, condition, true, &mut calls);
        let is_d_taken = calls.iter().any(|call| test(tree, call.id).is_some_and(Test::uses_d));
        let finders = finders(tree, condition).into_iter().map(|id| Call { id, is_needed: true });
        let finders = finders.collect();
        let mut binder = Binder { tree, calls, finders, found: FxHashMap::default(), is_d_taken };
        places.into_iter().for_each(|place| binder.replace(place));
    }
}

fn list_calls(tree: &Tree, id: NodeId, is_needed: bool, calls: &mut Vec<Call>) {
    let (first, is_needed) = match tree.node(id).shape {
        Shape::Parentheses(first) | Shape::And(first) => (first, is_needed),
        Shape::Not(first) | Shape::Or(first) => (first, false),
        _ => return calls.push(Call { id, is_needed }),
    };
    tree.operands(first).for_each(|operand| list_calls(tree, operand, is_needed, calls));
}

/// Of `a & b`, the first that finds something. Of `a / b`, both, if both do.
fn finders(tree: &Tree, id: NodeId) -> Vec<NodeId> {
    let each = |first| tree.operands(first).map(|operand| finders(tree, operand));
    match tree.node(id).shape {
        Shape::Parentheses(first) | Shape::And(first) => {
            each(first).find(|calls| !calls.is_empty()).unwrap_or_default()
        }
        Shape::Or(first) => {
            let all = Vec::from_iter(each(first));
            if all.iter().any(Vec::is_empty) { Vec::new() } else { all.concat() }
        }
        _ => match test(tree, id) {
            Some(Test::Cell(..) | Test::Closest(..) | Test::Struck(_) | Test::Pushed(_)) => {
                vec![id]
            }
            _ => Vec::new(),
        },
    }
}

fn test(tree: &Tree, id: NodeId) -> Option<Test> {
    let Shape::Test(word, arguments) = tree.node(id).shape else { return None };
    Some(meaning::test(word, tree.arguments_of(arguments), |_| {}))
}

/// The value that all of them have.
fn common<T: PartialEq>(mut values: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = values.next()?;
    values.all(|other| other == first).then_some(first)?
}

impl Binder<'_, '_> {
    fn replace(&mut self, place: usize) {
        let Value::Selection(Selection { call, is_category, is_opposite }) =
            self.tree.arguments[place].value
        else {
            return;
        };
        let value = self.found.get(&(call, is_category)).copied().unwrap_or_else(|| {
            let calls = match call.map(|number| usize::from(number).checked_sub(1)) {
                None => self.finders.clone(),
                Some(index) => Vec::from_iter(index.and_then(|it| self.calls.get(it).copied())),
            };
            self.value(&calls, is_category)
        });
        self.found.insert((call, is_category), value);
        if let Some(value) = value {
            self.tree.arguments[place].value = if is_opposite { value.opposite() } else { value };
        }
    }

    fn value(&mut self, calls: &[Call], is_category: bool) -> Option<Value> {
        match is_category {
            true => self.category(calls).map(Value::Category),
            false => self.direction(calls).map(Value::Aim),
        }
    }

    fn category(&self, calls: &[Call]) -> Option<Category> {
        common(calls.iter().map(|call| match test(self.tree, call.id)? {
            Test::Cell(_, category, _) | Test::Closest(_, category, _) => Some(category),
            _ => None,
        }))
    }

    fn direction(&mut self, calls: &[Call]) -> Option<Aim> {
        let aim = common(calls.iter().map(|call| match test(self.tree, call.id)? {
            Test::Cell(aim, ..) | Test::Closest(aim, ..) => Some(aim),
            Test::Struck(aim) | Test::Pushed(aim) => Some(aim),
            Test::MyDir(aim) => Some(Some(aim)),
            _ => None,
        }))?;
        if aim.is_some() || self.is_d_taken || !calls.iter().all(|call| call.is_needed) {
            return aim;
        }
        self.is_d_taken = true;
        calls.iter().for_each(|call| self.give_d(call.id));
        Some(Aim::Variable(0))
    }

    fn give_d(&mut self, call: NodeId) {
        let Tree { nodes, arguments, .. } = &mut *self.tree;
        let node = &mut nodes[call as usize];
        let Shape::Test(_, own) = &mut node.shape else { return };
        let start = arguments.len() as u32;
        arguments.extend_from_within(own.start as usize..own.end as usize);
        arguments.push(Argument { span: Span::at(node.span.end), value: Value::TowardsD });
        *own = Arguments { start, end: arguments.len() as u32 };
    }
}
