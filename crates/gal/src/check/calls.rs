//! The calls of one transition: arguments, percentages, and what a role gives no meaning to.

use super::Checker;
use crate::direction::Aim;
use crate::meaning::{self, Flaw, Test};
use crate::syntax::{Argument, NodeId, Rule, Shape};
use crate::words::Value;
use crate::{Category, Condition, Direction, Place, Problem, Span, Verb, Wanted, suggest};

/// The variable that an argument is, if it is one.
fn variable(value: Value) -> Option<char> {
    match value {
        Value::Aim(Aim::Variable(_)) | Value::TowardsD => Some('d'),
        Value::CategoryVariable(name) => Some(name),
        _ => None,
    }
}

impl Checker<'_> {
    pub(super) fn calls(&mut self, rule: &Rule) {
        let tree = self.tree;
        let mut bound = String::new();
        tree.walk(rule.condition, &mut |_, node| match node.shape {
            Shape::Test(word, arguments) => {
                let arguments = tree.arguments_of(arguments);
                for name in arguments.iter().filter_map(|argument| variable(argument.value)) {
                    if !bound.contains(name) {
                        bound.push(name);
                    }
                }
                self.test(node.span, word, arguments);
            }
            // A misspelt condition may well have bound any of them.
            Shape::Unknown => bound = "dec".to_owned(),
            _ => {}
        });
        let Some(actions) = rule.actions else { return };
        self.percentages(actions);
        tree.walk(actions, &mut |_, node| {
            let Shape::Act(verb, arguments) = node.shape else { return };
            let arguments = tree.arguments_of(arguments);
            self.deed(node.span, verb, arguments);
            for argument in arguments {
                if variable(argument.value).is_some_and(|name| !bound.contains(name)) {
                    self.warn(argument.span, Problem::UnboundVariable);
                }
            }
        });
    }

    fn test(&mut self, call: Span, word: Condition, arguments: &[Argument]) {
        let (wanted, place) = match word {
            Condition::Key => (Wanted::Key, Place::Key),
            Condition::Got => (Wanted::Possession, Place::Argument),
            Condition::Cell | Condition::Closest => (Wanted::Sight, Place::Argument),
            _ => (Wanted::Direction, Place::Argument),
        };
        let test = meaning::test(word, arguments, |flaw| self.flaw(flaw, call, wanted, place));
        let Some(role) = self.role else { return };
        let asked = match test {
            Test::True | Test::Never => return,
            Test::GotPower => Condition::GotPower,
            Test::GotStuff => Condition::GotStuff,
            _ => word,
        };
        let answered = role.answers(asked)
            && match test {
                Test::Key(key) => role.reads(key),
                _ => true,
            };
        match test {
            _ if !answered => self.warn(call, Problem::NoEffect(Place::Condition)),
            Test::Cell(_, category, _) | Test::Closest(_, category, _) => {
                self.category(category, call, arguments);
            }
            _ => {}
        }
    }

    fn deed(&mut self, call: Span, verb: Verb, arguments: &[Argument]) {
        let flaw = |flaw| self.flaw(flaw, call, Wanted::Action, Place::Argument);
        let (Some(deed), Some(role)) = (meaning::deed(verb, arguments, flaw), self.role) else {
            return;
        };
        let diagonal = matches!(deed.aim, Aim::Fixed(Direction::Diagonal(..)));
        if !role.uses_verb(verb) || diagonal && !role.acts_diagonally() {
            self.warn(call, Problem::NoEffect(Place::Action));
        } else if let Some(category) = deed.category {
            self.category(category, call, arguments);
        }
    }

    fn category(&mut self, category: Category, call: Span, arguments: &[Argument]) {
        if self.role.is_some_and(|role| !role.sees(category)) {
            let written = arguments.iter().find(|a| a.value == Value::Category(category));
            self.warn(written.map_or(call, |a| a.span), Problem::NoEffect(Place::Argument));
        }
    }

    fn flaw(&mut self, flaw: Flaw, call: Span, wanted: Wanted, place: Place) {
        match flaw {
            Flaw::Missing => self.warn(call, Problem::MissingArgument(wanted)),
            Flaw::Surplus(span) => self.warn(span, Problem::SurplusArgument),
            Flaw::Unbound(span) => self.warn(span, Problem::UnboundSelection),
            Flaw::EmptyRange(span) => self.warn(span, Problem::EmptyRange),
            Flaw::WrongKind(span) => {
                // `Key(Left)` means the arrow.
                let key = (place == Place::Key).then(|| suggest::word(self.tree.text(span), place));
                let found = self.diagnostic(span, Problem::WrongArgument(wanted));
                self.found.push(found.suggest(key.flatten()));
            }
            Flaw::Meaningless(span) if self.role.is_some() => {
                self.warn(span, Problem::NoEffect(Place::Argument));
            }
            Flaw::Meaningless(_) => {}
        }
    }

    fn percentages(&mut self, id: NodeId) {
        let tree = self.tree;
        let node = tree.node(id);
        let (first, count) = match node.shape {
            Shape::Choice(first) => (first, usize::MAX),
            Shape::Weighted(..) => (id, 1),
            Shape::Parentheses(first) | Shape::Sequence(first) => {
                return tree.operands(first).for_each(|operand| self.percentages(operand));
            }
            _ => return,
        };
        let (mut total, mut shared) = (0, false);
        for (percent, actions) in tree.operands(first).take(count).map(|option| tree.weight(option))
        {
            total += u64::from(percent.unwrap_or(0));
            shared |= percent.is_none();
            self.percentages(actions);
        }
        if if shared { total >= 100 } else { total != 100 } {
            self.warn(node.span, Problem::Percentages { total });
        }
    }
}
