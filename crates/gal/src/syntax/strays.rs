//! Transitions that are outside every block.

use super::lexer::{Kind, Lexer};
use super::parser::Parser;
use crate::{Condition, Diagnostic, Expected, Fix, Problem, Slip, Span};

impl Parser<'_> {
    pub fn at_stray(&self) -> bool {
        match self.token.kind {
            Kind::Bar => matches!(self.peek::<1>()[0].kind, Kind::Word | Kind::Bang | Kind::Open),
            Kind::Word => Condition::spelt(self.text()).is_some() && !self.at_automaton(),
            _ => false,
        }
    }

    /// Reads the transitions that follow the closing `brace`, and tells whether the automaton
    /// goes on after them.
    #[cold]
    pub fn after_brace(&mut self, brace: Span) -> bool {
        let (source, start) = (self.tree.source, self.token.span.start);
        let state = self.tree.blocks.last().and_then(|block| block.state);
        let rules = self.tree.rules.len();
        while self.at_stray() {
            self.transition(state);
        }
        self.tree.rules.truncate(rules);
        let goes_on = self.at(Kind::Star) || self.at(Kind::CloseBrace);
        let strays = self.since(start);
        let (span, slip, fix) = match goes_on {
            true => (brace, Slip::EarlyBrace, Some(Fix::new(brace, ""))),
            false => (strays, Slip::AfterBrace, self.mover.before(source, strays, brace.start)),
        };
        self.report(Diagnostic { fix, ..Diagnostic::new(source, span, Problem::Slip(slip)) });
        goes_on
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
        let (Some(error), Some(state)) = (error, next.state) else { return };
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
