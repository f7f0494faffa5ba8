//! Transitions that are outside every block.

use super::lexer::{Kind, Lexer, Token};
use super::parser::Parser;
use crate::{Condition, Diagnostic, Expected, Fix, Problem, Slip, Span};

impl Parser<'_> {
    pub fn at_stray(&self) -> bool {
        let is_a_test = |token: Token| Condition::spelt(self.tree.text(token.span)).is_some();
        match self.peek() {
            [next] if self.at(Kind::Bar) => {
                is_a_test(next) || matches!(next.kind, Kind::Bang | Kind::Open)
            }
            _ => is_a_test(self.token) && !self.at_automaton(),
        }
    }

    /// At `* (State):`, and not at an item of a list in prose.
    pub fn at_block(&self) -> bool {
        use Kind::{Bar, Close, Colon, Open, Word};
        self.at(Kind::Star)
            && matches!(self.peek().map(|it| it.kind), [Open, Word, Close, Colon | Bar])
    }

    /// Reads the transitions that follow the closing `brace`. They are no part of the automaton, which
    /// stays as sound as it is.
    #[cold]
    pub fn after_brace(&mut self, brace: Span) {
        let (source, start) = (self.tree.source, self.token.span.start);
        let state = self.tree.blocks.last().and_then(|block| block.state);
        let rules = self.tree.rules.len();
        while self.at_stray() {
            self.transition(state);
        }
        self.tree.rules.truncate(rules);
        let goes_on = self.at(Kind::Star) || self.at(Kind::CloseBrace);
        let strays = if self.previous_end > start { self.since(start) } else { self.token.span };
        let (slip, fix) = match goes_on {
            true => (Slip::EarlyBrace, Some(Fix::new(brace, ""))),
            false => (Slip::AfterBrace, self.mover.before(source, strays, brace.start)),
        };
        self.report(Diagnostic { fix, ..Diagnostic::new(source, strays, Problem::Slip(slip)) });
        if goes_on {
            self.skip_to_automaton();
        }
    }

    /// Explains the error at the block `first`, which has no heading, if its transitions belong in
    /// the next. They do not if the initial state has no block: then the heading was forgotten.
    #[cold]
    pub fn above_first_block(&mut self, first: usize, initial: Span, first_error: usize) {
        let (source, blocks) = (self.tree.source, &self.tree.blocks[first..]);
        let [strays, next, ..] = blocks else { return };
        let mut states = blocks.iter().filter_map(|block| block.state);
        let has_initial = states.any(|state| state.span.text(source) == initial.text(source));
        let error = self.tree.errors[first_error..].iter_mut().find(|error| {
            matches!(error.problem, Problem::Syntax { expected: Expected::Block, .. })
        });
        let (Some(error), None, Some(state)) = (error, strays.state, next.state) else { return };
        if !has_initial || strays.rules.is_empty() || error.span.start != strays.span.start {
            return;
        }
        let mut lexer = Lexer::within(source, state.span.end);
        let mut token = lexer.significant();
        while matches!(token.kind, Kind::Close | Kind::Colon) {
            token = lexer.significant();
        }
        let fix = self.mover.before(source, strays.span, token.span.start);
        let problem = Problem::Slip(Slip::AboveBlock);
        *error = Diagnostic { fix, ..Diagnostic::new(source, strays.span, problem) };
    }
}
