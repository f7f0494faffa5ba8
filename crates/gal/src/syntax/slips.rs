//! Beginners' slips within a transition.
//!
//! A transition that has errors is read again, leniently, noting an edit for each slip. If the
//! edited text parses, its errors give way to one report, whose fix makes all the edits.

use super::StateRef;
use super::fixes::{merged, short_name, with_action};
use super::lexer::{Kind, Lexer, Token, tokens};
use super::parser::{Parser, errors_of};
use crate::words::Value;
use crate::{Diagnostic, Expected, Fix, Problem, Slip, Span, Verb};

/// The most bytes that are read again for one transition.
const LONGEST: usize = 1024;

const AND: &[&str] = &["&&", "and", "et"];
const OR: &[&str] = &["||", "or", "ou"];
const IF: &[&str] = &["if", "si"];
const THEN: &[&str] = &["then", "alors"];
const ELSE: &[&str] = &["else", "sinon"];
const ARROWS: &[&str] = &["->", "=>", "→"];

impl Parser<'_> {
    /// Replaces the errors from `first_error` on by their cause, if that is a slip in the
    /// transition at `start`, and then goes past it. `state` is that of its block.
    #[cold]
    pub fn explain(&mut self, start: u32, first_error: usize, state: Option<StateRef>) -> bool {
        let source = self.tree.source;
        let is_comment = |error: &Diagnostic| error.problem == Problem::Slip(Slip::HashComment);
        let first = self.tree.errors[first_error..].iter().find(|error| !is_comment(error));
        let is_clear = |it: &Diagnostic| it.code() == "syntax" && it.fix.is_some();
        if !self.explains || self.stopped || first.is_none_or(is_clear) {
            return false;
        }
        let verb_states = self.verb_states.get_or_insert_with(|| verb_states(source));
        let mut reader = Reader::new(source, start, state, verb_states);
        let read = reader.transitions().and_then(|()| merged(source, &reader.edits));
        let (Some(fix), Some((span, problem))) = (read, reader.cause) else { return false };
        let end = reader.previous_end;
        let before = Span { start, end: fix.span.start }.text(source);
        let after = Span { start: fix.span.end, end }.text(source);
        let mut left = errors_of(&format!("A(S){{*(S):{before}{}{after}}}", fix.replacement));
        left.retain(|error| !is_comment(error));
        if left.iter().any(|error| error.code() != "unknown-word") {
            return false;
        }
        let mut errors = self.tree.errors.split_off(first_error);
        errors.retain(|error| {
            let is_left = left.iter().any(|it| it.subject == error.subject);
            error.span.start < end && error.code() == "unknown-word" && is_left
        });
        self.tree.errors.extend(errors);
        self.report(Diagnostic { fix: Some(fix), ..Diagnostic::new(source, span, problem) });
        self.resume(start, end);
        true
    }
}

/// The actions after which a block is named.
fn verb_states(source: &str) -> Vec<Verb> {
    let (mut verbs, mut previous) = (Vec::new(), [Kind::End; 2]);
    for token in tokens(source).filter(|token| !token.kind.is_trivia()) {
        if previous == [Kind::Star, Kind::Open] {
            verbs.extend(Verb::spelt(token.span.text(source)).filter(|it| !verbs.contains(it)));
        }
        previous = [previous[1], token.kind];
    }
    verbs
}

struct Reader<'a> {
    source: &'a str,
    lexer: Lexer<'a>,
    token: Token,
    previous_end: u32,
    /// Where reading must give up.
    limit: usize,
    state: Option<&'a str>,
    verb_states: &'a [Verb],
    edits: Vec<Fix>,
    /// The first slip.
    cause: Option<(Span, Problem)>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a str, start: u32, state: Option<StateRef>, verb_states: &'a [Verb]) -> Self {
        let limit = source.floor_char_boundary(start as usize + LONGEST);
        let mut reader = Self {
            source,
            lexer: Lexer::within(&source[..limit], start),
            token: Token { kind: Kind::End, span: Span::at(start) },
            previous_end: start,
            limit,
            state: state.and_then(|state| short_name(source, state)),
            verb_states,
            edits: Vec::new(),
            cause: None,
        };
        reader.advance();
        reader
    }

    /// Signs of two characters are single tokens here.
    fn advance(&mut self) -> Span {
        let span = self.token.span;
        self.previous_end = span.end;
        self.token = self.lexer.significant();
        let rest = &self.source[self.token.span.start as usize..self.limit];
        if ["&&", "||", "->", "=>"].iter().any(|sign| rest.starts_with(sign)) {
            self.token.kind = Kind::Stray;
            self.token.span.end = self.lexer.token().span.end;
        } else if self.token.span.end as usize == self.limit && self.limit < self.source.len() {
            self.token.kind = Kind::Stray;
        }
        span
    }

    fn next(&self) -> Self {
        let mut next = Self { edits: Vec::new(), lexer: self.lexer.clone(), ..*self };
        next.advance();
        next
    }

    fn text(&self) -> &'a str {
        self.token.span.text(self.source)
    }

    fn at(&self, kind: Kind) -> bool {
        self.token.kind == kind
    }

    fn at_any(&self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.text()))
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.at(kind);
        if found {
            self.advance();
        }
        found
    }

    fn take(&mut self, kind: Kind) -> Option<Span> {
        self.at(kind).then(|| self.advance())
    }

    fn starts_line(&self) -> bool {
        let gap = Span { start: self.previous_end, end: self.token.span.start };
        gap.text(self.source).contains(['\n', '\r'])
    }

    /// At what cannot be part of the transition.
    fn at_end(&self) -> bool {
        matches!(self.token.kind, Kind::Bar | Kind::Star | Kind::CloseBrace | Kind::End)
            || self.at_any(ELSE)
            || self.starts_line() && self.at(Kind::Word) && !self.at_verb()
    }

    fn at_verb(&self) -> bool {
        Verb::spelt(self.text()).is_some()
    }

    fn at_bar_before_action(&self) -> bool {
        self.at(Kind::Bar) && !self.starts_line() && self.next().at_verb()
    }

    /// At `(State)`, with nothing after it.
    fn at_target(&self) -> bool {
        let close = self.next().next();
        self.at(Kind::Open) && close.at(Kind::Close) && close.next().at_end()
    }

    fn edit(&mut self, edit: Fix, span: Span, problem: Problem) {
        self.cause.get_or_insert((span, problem));
        self.edits.push(edit);
    }

    fn replace(&mut self, slip: Slip, text: &str) {
        let span = self.advance();
        self.edit(Fix::new(span, text), span, Problem::Slip(slip));
    }

    fn insert(&mut self, text: &str, problem: Problem) {
        let here = Span::at(self.previous_end);
        let is_unfinished = self.starts_line() || problem == Problem::Slip(Slip::NoTarget);
        self.edit(
            Fix::new(here, text),
            if is_unfinished { here } else { self.token.span },
            problem,
        );
    }

    fn missing(&mut self, sign: char, text: &str) {
        self.insert(
            text,
            Problem::Syntax { expected: Expected::Sign(sign), found: self.token.span },
        );
    }

    /// A transition and, if it is written with keywords, those that its `else` starts.
    fn transitions(&mut self) -> Option<()> {
        self.transition()?;
        while matches!(self.cause, Some((_, Problem::Slip(Slip::Keyword))))
            && (self.at_any(ELSE) || self.at(Kind::Bar) && self.next().at_any(ELSE))
        {
            self.transition()?;
        }
        (self.at_end() || self.starts_line() || self.at(Kind::Word)).then_some(())
    }

    fn transition(&mut self) -> Option<()> {
        let start = self.token.span.start;
        let mut has_bar = self.eat(Kind::Bar);
        if !has_bar && matches!(self.text(), "l" | "I" | "1") {
            self.replace(Slip::Bar, "|");
            has_bar = true;
        }
        let bar = if has_bar { "" } else { "| " };
        if self.at_any(ELSE) && !self.next().at_any(IF) {
            // Before `?`, it is only a word that GAL lacks.
            if self.next().at(Kind::Question) && self.cause.is_none() {
                return None;
            }
            self.replace(Slip::Keyword, &format!("{bar}True"));
        } else {
            self.keywords(bar);
            self.condition()?;
        }
        let condition = Span { start, end: self.previous_end };
        self.question_mark()?;
        let start = self.token.span.start;
        let has_actions = !self.at(Kind::Colon) && !self.at_any(ARROWS) && !self.at_target();
        if has_actions {
            self.actions()?;
        }
        self.target(condition, has_actions.then_some(Span { start, end: self.previous_end }))
    }

    /// Puts `bar` in the place of `if` or `else if`.
    fn keywords(&mut self, mut bar: &str) {
        while self.at_any(IF) || self.at_any(ELSE) {
            let word = self.advance();
            let blanks = self.source[word.end as usize..self.limit].bytes();
            let end = word.end + blanks.take_while(|&byte| byte == b' ').count() as u32;
            let edit = Fix::new(Span { end, ..word }, std::mem::take(&mut bar));
            self.edit(edit, word, Problem::Slip(Slip::Keyword));
        }
    }

    fn condition(&mut self) -> Option<()> {
        let mut depth = 0;
        loop {
            while self.at(Kind::Open) || self.at(Kind::Bang) || self.at_any(&["not"]) {
                depth += usize::from(self.at(Kind::Open));
                self.advance();
            }
            self.call()?;
            if !self.operator(&mut depth, "&") {
                return Some(());
            }
        }
    }

    fn actions(&mut self) -> Option<()> {
        let mut depth = 0;
        loop {
            while matches!(self.token.kind, Kind::Open | Kind::Digits | Kind::Percent) {
                depth += usize::from(self.at(Kind::Open));
                self.advance();
            }
            self.call()?;
            if self.operator(&mut depth, ";") {
                continue;
            } else if self.at_verb() {
                self.insert(" ;", Problem::Slip(Slip::TwoActions));
            } else if self.at(Kind::Digits) && self.next().at(Kind::Percent) {
                self.insert(" /", Problem::Slip(Slip::TwoActions));
            } else {
                return Some(());
            }
        }
    }

    /// What follows a call: parentheses that close, then an operator if there is one.
    fn operator(&mut self, depth: &mut usize, and: &str) -> bool {
        while *depth > 0 && self.eat(Kind::Close) {
            *depth -= 1;
        }
        if self.at_any(AND) {
            self.replace(Slip::And, and);
        } else if self.at_any(OR) || self.at_bar_before_action() {
            self.replace(Slip::Or, "/");
        } else if !(self.eat(Kind::Ampersand) || self.eat(Kind::Slash) || self.eat(Kind::Semicolon))
        {
            (0..std::mem::take(depth)).for_each(|_| self.missing(')', ")"));
            return false;
        }
        true
    }

    fn call(&mut self) -> Option<()> {
        self.take(Kind::Word)?;
        let is_state = self.at_target() && Value::spelt(self.next().text()).is_none();
        if is_state || !self.eat(Kind::Open) || self.eat(Kind::Close) {
            return Some(());
        }
        let mut depth = 1;
        loop {
            // `opposite`, however it is spelt.
            while self.at(Kind::Word)
                && Value::spelt(self.text()).is_none()
                && self.next().at(Kind::Open)
            {
                (_, _, depth) = (self.advance(), self.advance(), depth + 1);
            }
            self.argument()?;
            while depth > 0 && self.eat(Kind::Close) {
                depth -= 1;
            }
            if depth == 0 {
                return Some(());
            }
            let is_argument = Value::spelt(self.text()).is_some()
                || self.at(Kind::Digits)
                || self.at(Kind::Word) && !self.at_verb() && self.next().at(Kind::Close);
            if is_argument && !self.starts_line() {
                self.missing(',', ",");
            } else if !self.eat(Kind::Comma) {
                (0..depth).for_each(|_| self.missing(')', ")"));
                return Some(());
            }
        }
    }

    fn argument(&mut self) -> Option<()> {
        if !self.eat(Kind::Word) && !self.eat(Kind::Selection) {
            _ = self.eat(Kind::Minus) || self.eat(Kind::Plus);
            self.take(Kind::Digits)?;
            _ = self.eat(Kind::Degree) || self.eat(Kind::Percent);
        }
        Some(())
    }

    fn question_mark(&mut self) -> Option<()> {
        if self.at_any(ARROWS) {
            self.replace(Slip::Arrow, "?");
        } else if self.at_any(THEN) {
            self.replace(Slip::Keyword, "?");
        } else if self.at(Kind::Colon) && self.next().at_verb() && self.cause.is_some() {
            self.replace(Slip::Keyword, " ?");
        } else if self.at_verb() || self.at(Kind::Digits) {
            self.missing('?', " ?");
        } else if !self.at(Kind::Colon) {
            self.take(Kind::Question)?;
        }
        Some(())
    }

    fn target(&mut self, condition: Span, actions: Option<Span>) -> Option<()> {
        let colon = self.token.span;
        if self.at_any(ARROWS) {
            self.replace(Slip::Arrow, ":");
        } else if self.at_end() {
            if self.at_any(ELSE) {
                self.cause.get_or_insert((colon, Problem::Slip(Slip::Keyword)));
            }
            self.insert(&format!(" :({})", self.state?), Problem::Slip(Slip::NoTarget));
            return Some(());
        } else if !self.eat(Kind::Colon) {
            // With neither `:` nor parentheses, only the block's own name is surely a state.
            (self.at(Kind::Open) || Some(self.text()) == self.state).then_some(())?;
            let problem = Problem::Syntax { expected: Expected::Sign(':'), found: colon };
            self.edit(Fix::new(Span::at(colon.start), ":"), colon, problem);
        }
        if self.at_end() {
            self.insert(&format!("({})", self.state?), Problem::Slip(Slip::NoTarget));
            return Some(());
        }
        let is_open = self.eat(Kind::Open);
        if is_open && self.eat(Kind::Close) {
            return Some(());
        }
        let verb = Verb::spelt(self.text()).filter(|verb| !self.verb_states.contains(verb));
        if verb.is_some() && (!is_open || self.next().at(Kind::Open)) {
            self.action_as_target(condition, actions, is_open)?;
        } else {
            let name = self.take(Kind::Word).or_else(|| self.take(Kind::Digits))?;
            if !is_open {
                let closed = self.take(Kind::Close).unwrap_or(name);
                let edit = Fix::new(
                    Span { end: closed.end, ..name },
                    format!("({})", name.text(self.source)),
                );
                self.edit(edit, name, Problem::Slip(Slip::BareTarget));
                return self.at_end().then_some(());
            }
        }
        if is_open && !self.eat(Kind::Close) {
            self.at_end().then(|| self.missing(')', ")"))?;
        }
        Some(())
    }

    fn action_as_target(
        &mut self,
        condition: Span,
        actions: Option<Span>,
        is_open: bool,
    ) -> Option<()> {
        let (start, state) = (self.token.span.start, self.state?);
        self.call()?;
        let call = Span { start, end: self.previous_end };
        let acts = with_action(self.source, condition, actions, call.text(self.source))?;
        self.edit(acts, call, Problem::Slip(Slip::ActionAsTarget));
        self.edits.push(Fix::new(call, if is_open { state.into() } else { format!("({state})") }));
        (is_open || self.at_end()).then_some(())
    }
}
