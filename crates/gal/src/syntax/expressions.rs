//! The operators of conditions and of actions.

use super::lexer::Kind;
use super::parser::{Lost, Parsed, Parser};
use super::{Liberty, NO_NODE, Node, NodeId, Shape};
use crate::{Expected, Limit, MAX_NESTING, Problem};

impl Parser<'_> {
    /// Adds a node that ends with the last token read.
    #[inline]
    pub fn node(&mut self, start: u32, shape: Shape) -> NodeId {
        self.tree.nodes.push(Node { span: self.since(start), shape, next: NO_NODE });
        self.tree.nodes.len() as NodeId - 1
    }

    /// Skips the token that opens a level of nesting, and parses what is inside.
    pub fn nested<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            self.stop(self.token.span, Problem::Limit(Limit::Nesting));
            return Err(Lost);
        }
        self.advance();
        self.depth += 1;
        let parsed = inside(self)?;
        self.depth -= 1;
        Ok(parsed)
    }

    /// One operand, or several under one operator.
    #[inline(always)]
    fn joined(
        &mut self,
        is_operator: impl Fn(Kind) -> bool,
        shape: impl Fn(NodeId) -> Shape,
        operand: impl Fn(&mut Self) -> Parsed<NodeId>,
    ) -> Parsed<NodeId> {
        let start = self.token.span.start;
        let first = operand(self)?;
        let mut last = first;
        while is_operator(self.token.kind) {
            self.advance();
            let next = operand(self)?;
            self.tree.nodes[last as usize].next = next;
            last = next;
        }
        Ok(if last == first { first } else { self.node(start, shape(first)) })
    }

    fn parentheses(&mut self, inside: fn(&mut Self) -> Parsed<NodeId>) -> Parsed<NodeId> {
        let start = self.token.span.start;
        let inner = self.nested(inside)?;
        self.expect(Kind::Close, Expected::Sign(')'))?;
        Ok(self.node(start, Shape::Parentheses(inner)))
    }

    pub fn condition(&mut self) -> Parsed<NodeId> {
        self.joined(|kind| kind == Kind::Slash, Shape::Or, Self::conjunction)
    }

    fn conjunction(&mut self) -> Parsed<NodeId> {
        self.joined(|kind| kind == Kind::Ampersand, Shape::And, Self::factor)
    }

    fn factor(&mut self) -> Parsed<NodeId> {
        let span = self.token.span;
        match self.token.kind {
            Kind::Word if self.text().eq_ignore_ascii_case("not") => {
                if self.peek::<1>()[0].kind == Kind::Open {
                    self.tree.liberties.push((span, Liberty::NotCall));
                } else if self.text() != "not" {
                    self.tree.liberties.push((span, Liberty::Case("not")));
                }
            }
            Kind::Word if !matches!(self.text(), "#" | "@") => return self.test(),
            Kind::Bang => {}
            Kind::Open => return self.parentheses(Self::condition),
            _ => return Err(self.expected(Expected::Condition)),
        }
        let operand = self.nested(Self::factor)?;
        Ok(self.node(span.start, Shape::Not(operand)))
    }

    pub fn actions(&mut self) -> Parsed<NodeId> {
        self.joined(|kind| kind == Kind::Slash, Shape::Choice, |p| p.weighted(Self::sequence))
    }

    /// A percentage at the head of a sequence is for all of it; a later one is for one action.
    fn sequence(&mut self) -> Parsed<NodeId> {
        let is_operator = |kind| matches!(kind, Kind::Semicolon | Kind::Ampersand);
        self.joined(is_operator, Shape::Sequence, |parser| parser.weighted(Self::step))
    }

    #[inline(always)]
    fn weighted(&mut self, operand: impl Fn(&mut Self) -> Parsed<NodeId>) -> Parsed<NodeId> {
        if !self.at(Kind::Digits) {
            return operand(self);
        }
        let percent = self.text().parse().unwrap_or(u32::MAX);
        let start = self.advance().start;
        self.expect(Kind::Percent, Expected::Sign('%'))?;
        if self.at(Kind::Digits) {
            return Err(self.expected(Expected::Action));
        }
        let operand = operand(self)?;
        Ok(self.node(start, Shape::Weighted(percent, operand)))
    }

    fn step(&mut self) -> Parsed<NodeId> {
        match self.token.kind {
            Kind::Word => self.act(),
            Kind::Open => self.parentheses(Self::actions),
            _ => Err(self.expected(Expected::Action)),
        }
    }
}
