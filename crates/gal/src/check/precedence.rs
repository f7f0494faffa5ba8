//! Conditions that the course's parser reads in another way.
//!
//! That parser has no precedence: an operator takes all that follows it, up to the closing
//! parenthesis. So the readings differ where a `!` or an `&` group is not the last thing there.

use super::Checker;
use crate::edit::Edit;
use crate::syntax::{NO_NODE, NodeId, Shape, Tree};
use crate::{Fix, Problem, Span};

/// Collects what needs parentheses under `id`. `followed` tells whether an operator comes next.
fn ambiguous(tree: &Tree, id: NodeId, followed: bool, found: &mut Vec<(Span, Problem)>) {
    let node = tree.node(id);
    match node.shape {
        Shape::Parentheses(inner) => ambiguous(tree, inner, false, found),
        Shape::Not(operand) => {
            if let Shape::Not(twice) = tree.node(operand).shape {
                return ambiguous(tree, twice, followed, found);
            }
            if followed {
                found.push((node.span, Problem::AmbiguousNot));
            }
            ambiguous(tree, operand, false, found);
        }
        Shape::And(first) | Shape::Or(first) => {
            if followed {
                found.push((node.span, Problem::AmbiguousAnd));
            }
            for operand in tree.operands(first) {
                ambiguous(tree, operand, tree.node(operand).next != NO_NODE, found);
            }
        }
        _ => {}
    }
}

impl Checker<'_> {
    pub(super) fn precedence(&mut self, condition: NodeId) {
        let mut found = Vec::new();
        ambiguous(self.tree, condition, false, &mut found);
        let Some(&(_, problem)) = found.first() else { return };

        let whole = self.tree.node(condition).span;
        let signs = found.iter().flat_map(|(span, _)| [(span.start, "("), (span.end, ")")]);
        let signs = signs.map(|(at, sign)| Fix::new(Span::at(at - whole.start), sign));
        let mended = Edit::new(signs).ok().map(|edit| edit.apply(self.tree.text(whole)));
        self.found.push(self.diagnostic(whole, problem).suggest(mended));
    }
}
