//! Automata, blocks and transitions, and recovery from errors in them.

use std::collections::HashSet;

use super::fixes::Mover;
use super::lexer::{Kind, Lexer, Token};
use super::{Block, Definition, Liberty, Rule, StateKind, StateRef, Tree};
use crate::words::spellings;
use crate::{
    Condition, Diagnostic, Expected, Fix, Limit, MAX_ERRORS, MAX_SOURCE_BYTES, MAX_STATES, Problem,
    Slip, Span, Verb,
};

/// An error has been recorded, and the caller must find a place to go on from.
pub(super) struct Lost;
pub(super) type Parsed<T> = Result<T, Lost>;

pub(super) struct Parser<'a> {
    pub tree: Tree<'a>,
    pub lexer: Lexer<'a>,
    pub token: Token,
    /// Where the token before this one ended.
    pub previous_end: u32,
    pub depth: usize,
    syntax_errors: usize,
    /// Nothing more is read or reported.
    pub stopped: bool,
    /// Whether slips are looked for behind errors.
    pub explains: bool,
    /// The actions after which a block is named, once a slip has needed them.
    pub verb_states: Option<Vec<Verb>>,
    pub mover: Mover,
}

pub(crate) fn parse(source: &str) -> Tree<'_> {
    let mut tree = parse_unbound(source);
    if tree.has_selections {
        super::selections::bind(&mut tree);
    }
    tree
}

/// Parses a source in which `$` stands for nothing.
pub(crate) fn parse_unbound(source: &str) -> Tree<'_> {
    read(source, true)
}

/// The errors of a source, with no search for their cause.
pub(super) fn errors_of(source: &str) -> Vec<Diagnostic> {
    read(source, false).errors
}

fn read(source: &str, explains: bool) -> Tree<'_> {
    let mut parser = Parser {
        tree: Tree { source, ..Tree::default() },
        lexer: Lexer::new(source),
        token: Token { kind: Kind::End, span: Span::default() },
        previous_end: 0,
        depth: 0,
        syntax_errors: 0,
        stopped: false,
        explains,
        verb_states: None,
        mover: Mover::default(),
    };
    if source.len() > MAX_SOURCE_BYTES {
        parser.stop(Span::default(), Problem::Limit(Limit::Size));
    } else {
        // Typical densities, so that the lists seldom have to grow.
        parser.tree.nodes.reserve(source.len() / 8);
        parser.tree.arguments.reserve(source.len() / 8);
        parser.tree.rules.reserve(source.len() / 40);
    }
    parser.advance();
    while !parser.at(Kind::End) {
        parser.automaton();
    }
    parser.tree.errors.sort_by_key(|error| error.span.start);
    parser.tree
}

impl<'a> Parser<'a> {
    #[inline(always)]
    pub fn at(&self, kind: Kind) -> bool {
        self.token.kind == kind
    }

    #[inline(always)]
    pub fn text(&self) -> &'a str {
        self.tree.text(self.token.span)
    }

    /// From `start` to the end of the last token read.
    pub fn since(&self, start: u32) -> Span {
        Span { start, end: self.previous_end.max(start) }
    }

    /// Moves on, and gives the span of the token left behind.
    #[inline(always)]
    pub fn advance(&mut self) -> Span {
        let span = self.token.span;
        self.previous_end = span.end;
        self.token = self.lexer.token();
        if self.token.kind.is_trivia() {
            self.skip_trivia();
        }
        span
    }

    #[inline(never)]
    fn skip_trivia(&mut self) {
        loop {
            let span = self.token.span;
            match self.token.kind {
                Kind::Comment => self.tree.comments.push(span),
                Kind::OddSpace => self.tree.liberties.push((span, Liberty::Space)),
                Kind::HashComment => self.hash_comment(span),
                Kind::UnclosedComment => {
                    return self
                        .stop(Span { end: span.start + 2, ..span }, Problem::UnclosedComment);
                }
                _ => return,
            }
            self.token = self.lexer.token();
        }
    }

    #[cold]
    fn hash_comment(&mut self, comment: Span) {
        let hashes = self.tree.text(comment).bytes().take_while(|&byte| byte == b'#').count();
        let span = Span { end: comment.start + hashes as u32, ..comment };
        let error = Diagnostic::new(self.tree.source, span, Problem::Slip(Slip::HashComment));
        self.syntax_errors += 1;
        self.report(error.suggest(Some("//")));
    }

    /// Skips from the token at `start` to `end`, although it may have read past either.
    pub fn resume(&mut self, start: u32, end: u32) {
        let Tree { comments, liberties, .. } = &mut self.tree;
        comments.truncate(comments.partition_point(|comment| comment.start < start));
        while liberties.pop_if(|(span, _)| span.start >= start).is_some() {}
        self.syntax_errors += 1;
        self.depth = 0;
        if !self.stopped {
            self.lexer = Lexer::within(self.tree.source, start);
            self.token = self.lexer.token();
        }
        while !self.at(Kind::End) && self.token.span.start < end {
            self.advance();
        }
    }

    #[inline(always)]
    pub fn eat(&mut self, kind: Kind) -> bool {
        let found = self.at(kind);
        if found {
            self.advance();
        }
        found
    }

    #[inline(always)]
    pub fn expect(&mut self, kind: Kind, expected: Expected) -> Parsed<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.expected(expected)) }
    }

    pub fn report(&mut self, error: Diagnostic) {
        if self.tree.errors.len() >= MAX_ERRORS {
            self.stop(self.token.span, Problem::Limit(Limit::Errors));
        } else if !self.stopped {
            self.tree.errors.push(error);
        }
    }

    /// Reports a last error, and makes the source seem to end here.
    pub fn stop(&mut self, span: Span, problem: Problem) {
        if !std::mem::replace(&mut self.stopped, true) {
            self.tree.errors.push(Diagnostic::new(self.tree.source, span, problem));
        }
        self.syntax_errors += 1;
        self.lexer = Lexer::new("");
        self.token.kind = Kind::End;
    }

    #[cold]
    pub fn expected(&mut self, expected: Expected) -> Lost {
        self.syntax_error(expected, None);
        Lost
    }

    /// Reports a sign that was left out, when what follows shows that nothing else is wrong.
    #[cold]
    fn missing(&mut self, expected: Expected, at: u32, sign: &str) {
        self.syntax_error(expected, Some(Fix { span: Span::at(at), replacement: sign.to_owned() }));
    }

    fn syntax_error(&mut self, expected: Expected, fix: Option<Fix>) {
        self.syntax_errors += 1;
        let found = self.token.span;
        let already = |error: &Diagnostic| matches!(error.problem, Problem::Syntax { found: earlier, .. } if earlier == found);
        if self.stopped || self.tree.errors.last().is_some_and(already) {
            return;
        }
        // What is missing at the end of a line is shown there, not on the next line.
        let gap = self.tree.text(Span { start: self.previous_end, end: found.start });
        let opens = matches!(expected, Expected::Automaton | Expected::Block);
        let unfinished = self.at(Kind::End) || !opens && gap.contains(['\n', '\r']);
        let span = if unfinished { Span::at(self.previous_end) } else { found };
        let error = Diagnostic::new(self.tree.source, span, Problem::Syntax { expected, found });
        self.report(Diagnostic { fix, ..error });
    }

    /// The tokens after this one.
    pub fn peek<const N: usize>(&self) -> [Token; N] {
        let mut lexer = self.lexer.clone();
        std::array::from_fn(|_| lexer.significant())
    }

    fn at_name(&self) -> bool {
        matches!(self.token.kind, Kind::Word | Kind::Digits) && !matches!(self.text(), "@" | "#")
    }

    /// At `Name(State){`.
    pub fn at_automaton(&self) -> bool {
        use Kind::{Close, Digits, Open, OpenBrace, Word};
        self.at_name()
            && matches!(
                self.peek().map(|token| token.kind),
                [Open, Word | Digits, Close, OpenBrace] | [Open, Close, OpenBrace, _]
            )
    }

    /// At `(State):` or `(State) |`: a block that lacks its star.
    fn at_starless_block(&self) -> bool {
        use Kind::{Bar, Close, Colon, Digits, Open, Word};
        self.at(Open) && {
            let next = self.peek::<3>();
            let name = self.tree.text(next[0].span);
            matches!(next.map(|token| token.kind), [Word | Digits, Close, Colon | Bar])
                && !spellings(Condition::SPELLINGS).any(|word| word.eq_ignore_ascii_case(name))
        }
    }

    fn automaton(&mut self) {
        let errors_before = self.syntax_errors;
        let name = self.token.span;
        if !self.at_name() {
            self.expected(Expected::Automaton);
            return self.skip_to_automaton();
        }
        self.advance();
        let initial = self.state().ok();
        if initial.is_none() {
            while !matches!(self.token.kind, Kind::OpenBrace | Kind::Star | Kind::End) {
                if self.at_automaton() {
                    return;
                }
                self.advance();
            }
        }
        if !self.eat(Kind::OpenBrace) && initial.is_some() {
            if !self.at(Kind::Star) {
                self.expected(Expected::Sign('{'));
                return self.skip_to_automaton();
            }
            self.missing(Expected::Sign('{'), self.previous_end, "{");
        }
        let first = self.tree.blocks.len() as u32;
        let rules_before = self.tree.rules.len();
        let first_error = self.tree.errors.len();
        if self.at(Kind::CloseBrace) {
            self.expected(Expected::Block);
        }
        self.blocks(initial.is_some());
        let (brace, whole) = (self.token.span, self.syntax_errors == errors_before);
        let is_closed = self.eat(Kind::CloseBrace);
        let span = self.since(name.start);
        let has_strays = is_closed
            && self.tree.blocks.len() > first as usize
            && (self.at_stray() || self.at_block());
        if has_strays {
            self.after_brace(brace);
        }
        if !whole && let Some(initial) = initial {
            self.above_first_block(first as usize, initial.span, first_error);
        }
        let automaton = Definition {
            span,
            name,
            initial,
            blocks: first..self.tree.blocks.len() as u32,
            whole,
            has_strays,
        };
        if automaton.blocks.len() + self.tree.rules.len() - rules_before >= MAX_STATES {
            self.limit_states(&automaton);
        }
        self.tree.automata.push(automaton);
    }

    pub fn skip_to_automaton(&mut self) {
        while !self.at(Kind::End) && !self.at_automaton() {
            self.advance();
        }
    }

    fn limit_states(&mut self, automaton: &Definition) {
        let mut names = HashSet::new();
        let excess = self.tree.mentions(automaton).find(|state| {
            state.kind == StateKind::Named
                && names.insert(self.tree.text(state.span))
                && names.len() > MAX_STATES
        });
        if let Some(state) = excess {
            self.stop(state.span, Problem::Limit(Limit::States));
        }
    }

    /// The blocks, up to the closing brace.
    fn blocks(&mut self, header_is_sound: bool) {
        while !self.at(Kind::CloseBrace) {
            if self.at(Kind::End) || self.at_automaton() {
                if header_is_sound {
                    self.missing(Expected::Sign('}'), self.previous_end, " }");
                }
                return;
            }
            self.block();
        }
    }

    fn block(&mut self) {
        let start = self.token.span.start;
        let state = if self.eat(Kind::Star) {
            self.state().map_err(|Lost| self.skip_header()).ok()
        } else if self.at_starless_block() {
            self.missing(Expected::Block, start, "* ");
            self.state().ok()
        } else {
            self.expected(Expected::Block);
            None
        };
        self.eat(Kind::Colon);
        let first = self.tree.rules.len() as u32;
        loop {
            match self.token.kind {
                Kind::Bar => {}
                Kind::Star | Kind::CloseBrace | Kind::End => break,
                _ if self.at_automaton() || self.at_starless_block() => break,
                _ => {}
            }
            self.transition(state);
        }
        let rules = first..self.tree.rules.len() as u32;
        self.tree.blocks.push(Block { span: self.since(start), state, rules });
    }

    /// Reads or skips one transition of that state's block.
    #[inline]
    pub fn transition(&mut self, state: Option<StateRef>) {
        let (start, errors) = (self.token.span.start, self.tree.errors.len());
        let rule = self.rule();
        if self.tree.errors.len() > errors && self.explain(start, errors, state) {
            return;
        }
        match rule {
            Ok(rule) => self.tree.rules.push(rule),
            Err(Lost) => self.skip_rule(),
        }
    }

    pub fn at_boundary(&self) -> bool {
        matches!(self.token.kind, Kind::Bar | Kind::Star | Kind::CloseBrace | Kind::End)
    }

    fn skip_header(&mut self) {
        while !self.at_boundary() && !self.at(Kind::Colon) && !self.at_automaton() {
            self.advance();
        }
    }

    /// Skips to the next transition, block or automaton.
    fn skip_rule(&mut self) {
        use Kind::{Bar, Close, Colon, Digits, Open, Word};
        self.depth = 0;
        self.syntax_errors += 1;
        while !self.at_boundary() && !self.at_automaton() {
            let at_target = self.at(Colon)
                && matches!(self.peek().map(|token| token.kind), [Open, Word | Digits, Close]);
            self.advance();
            if at_target {
                let _ = self.state();
                break;
            }
        }
        // `a || b` is one mistake.
        while self.at(Bar) && self.peek::<1>()[0].kind == Bar {
            self.advance();
        }
    }

    fn rule(&mut self) -> Parsed<Rule> {
        let start = self.token.span.start;
        self.eat(Kind::Bar);
        let condition = self.condition()?;
        let mut actions = None;
        if self.eat(Kind::Question) {
            if !self.at(Kind::Colon) && !self.at_bare_target() {
                actions = Some(self.actions()?);
            }
        } else if self.at(Kind::Colon) && self.peek::<1>()[0].kind == Kind::Open {
            self.tree.liberties.push((self.token.span, Liberty::NoQuestionMark));
        } else if self.at_verb() {
            self.missing(Expected::Sign('?'), self.previous_end, " ?");
            actions = Some(self.actions()?);
        } else {
            return Err(self.expected(Expected::Sign('?')));
        }
        if !self.eat(Kind::Colon) {
            if !self.at(Kind::Open) {
                return Err(self.no_target());
            }
            self.missing(Expected::Sign(':'), self.token.span.start, ":");
        }
        let target = self.state()?;
        Ok(Rule { span: self.since(start), condition, actions, target })
    }

    /// At a `(State)` that ends a transition, although no `:` came before it.
    fn at_bare_target(&self) -> bool {
        use Kind::{Bar, Close, CloseBrace, End, Open, Star, Word};
        self.at(Open)
            && matches!(
                self.peek().map(|token| token.kind),
                [Word, Close, Bar | Star | CloseBrace | End]
            )
    }

    fn state(&mut self) -> Parsed<StateRef> {
        let start = self.token.span.start;
        self.expect(Kind::Open, Expected::State)?;
        if self.eat(Kind::Close) {
            return Ok(StateRef { span: self.since(start), kind: StateKind::End });
        }
        if !self.at_name() {
            return Err(self.expected(Expected::State));
        }
        let kind = if self.text() == "_" { StateKind::Any } else { StateKind::Named };
        let span = self.advance();
        self.expect(Kind::Close, Expected::Sign(')'))?;
        Ok(StateRef { span, kind })
    }
}
