//! What one year's parser refuses or reads otherwise, besides what they all do.

use super::Checker;
use crate::syntax::lexer::{Kind, tokens};
use crate::syntax::{NodeId, Shape};
use crate::words::Value;
use crate::{Condition, Key, Looseness, Mouse, Problem, Span, Verb};

/// One of the course's parsers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// The parser of 2024, which has no comments.
    Of2024,
    /// The parser of 2026.
    Of2026,
}

impl Checker<'_> {
    pub(super) fn dialect(&mut self) {
        let tree = self.tree;
        for node in &tree.nodes {
            let (word, portable) = match node.shape {
                Shape::Test(Condition::GotPower, _) => ("GotPower", "Got(Power)"),
                Shape::Test(Condition::GotStuff, _) => ("GotStuff", "Got(Stuff)"),
                Shape::Act(Verb::Explode, _) => ("Kamikaze", "Explode"),
                Shape::Act(Verb::Power, _) => ("Power", "Rest"),
                _ => continue,
            };
            let start = tree.text(node.span).get(..word.len());
            if start.is_some_and(|start| start.eq_ignore_ascii_case(word)) {
                let name = Span { end: node.span.start + word.len() as u32, ..node.span };
                let is_test = matches!(node.shape, Shape::Test(..));
                self.refused_word(if is_test { node.span } else { name }, portable);
            }
        }
        for argument in &tree.arguments {
            if argument.value == Value::Key(Key::Mouse(Mouse::RightReleased))
                && tree.text(argument.span).eq_ignore_ascii_case("RightButtonReleased")
            {
                self.refused_word(argument.span, "RBR");
            }
        }
        tree.rules.iter().filter_map(|rule| rule.actions).for_each(|it| self.operators(it));
    }

    fn refused_word(&mut self, span: Span, portable: &str) {
        self.loose(span, Looseness::Word, Some(portable.to_owned()));
    }

    fn operators(&mut self, actions: NodeId) {
        let (tree, whole) = (self.tree, self.tree.node(actions).span);
        let (mut groups, [mut has_choice, mut has_sequence, mut has_odds]) =
            (Vec::new(), [false; 3]);
        tree.walk(actions, &mut |id, node| match node.shape {
            Shape::Parentheses(inner) => groups.push((id, tree.node(inner))),
            Shape::Choice(_) => has_choice = true,
            Shape::Sequence(_) => has_sequence = true,
            Shape::Weighted(..) => has_odds = true,
            _ => {}
        });
        if has_choice && has_sequence {
            self.warn(whole, Problem::MixedOperators);
        }
        for (id, inner) in groups {
            let is_spare = match inner.shape {
                Shape::Act(..) | Shape::Parentheses(_) => true,
                Shape::Sequence(_) if !has_odds => true,
                _ => id == actions,
            };
            let span = tree.node(id).span;
            let inside = Span { start: span.start + 1, end: span.end - 1 };
            self.loose(span, Looseness::Parentheses, is_spare.then(|| tree.text(inside).into()));
        }
        for token in tokens(tree.text(whole)).filter(|token| token.kind == Kind::Ampersand) {
            let start = whole.start + token.span.start;
            self.loose(Span { start, end: start + 1 }, Looseness::Ampersand, Some(";".into()));
        }
    }
}
