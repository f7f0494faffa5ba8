//! Calls and their arguments: where words are looked up.

use super::lexer::Kind;
use super::parser::{Lost, Parsed, Parser};
use super::{Argument, Arguments, Liberty, NodeId, Shape};
use crate::direction::Aim;
use crate::words::{Selection, Value, argument_spellings, spellings};
use crate::{Condition, Diagnostic, Expected, Fix, Key, Place, Problem, Span, Verb, suggest};

fn in_any_case(text: &str, mut words: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    words.find(|word| word.eq_ignore_ascii_case(text))
}

fn selection(text: &str) -> Option<Selection> {
    let (digits, part) = text[1..].split_at(text.find('.').unwrap_or(text.len()) - 1);
    let is_sound = digits.bytes().all(|it| it.is_ascii_digit()) && matches!(part, "" | ".d" | ".c");
    // No call has the number 0.
    let call = (!digits.is_empty()).then(|| digits.parse().unwrap_or(0));
    is_sound.then_some(Selection { call, is_category: part == ".c", is_opposite: false })
}

impl Parser<'_> {
    pub fn at_verb(&self) -> bool {
        self.at(Kind::Word) && in_any_case(self.text(), spellings(Verb::SPELLINGS)).is_some()
    }

    pub fn test(&mut self) -> Parsed<NodeId> {
        let name = self.advance();
        let word = Condition::spelt(self.tree.text(name))
            .or_else(|| Condition::spelt(self.recase(name, spellings(Condition::SPELLINGS))?));
        if word.is_none() {
            self.unknown(name, Place::Condition);
        }
        let arguments = self.arguments(word == Some(Condition::Key))?;
        Ok(self.node(name.start, word.map_or(Shape::Unknown, |word| Shape::Test(word, arguments))))
    }

    pub fn act(&mut self) -> Parsed<NodeId> {
        let name = self.advance();
        let verb = Verb::spelt(self.tree.text(name))
            .or_else(|| Verb::spelt(self.recase(name, spellings(Verb::SPELLINGS))?));
        if verb.is_none() {
            self.unknown(name, Place::Action);
        }
        let arguments = self.arguments(false)?;
        Ok(self.node(name.start, verb.map_or(Shape::Unknown, |verb| Shape::Act(verb, arguments))))
    }

    /// Reports that no `:` follows the actions. In `Move (Go)`, the last argument was meant as
    /// the target, and is no error of its own.
    #[cold]
    pub fn no_target(&mut self) -> Lost {
        let last = self.tree.arguments.last().map(|argument| argument.span);
        let name = last.filter(|name| name.end + 1 == self.previous_end).unwrap_or_default();
        let before = self.tree.source[..name.start as usize].strip_suffix('(').unwrap_or_default();
        let unknown = |error: &mut Diagnostic| error.span == name;
        if before.is_empty()
            || !self.at_boundary()
            || self.tree.errors.pop_if(unknown).is_none() && !before.ends_with(' ')
        {
            return self.expected(Expected::Sign(':'));
        }
        let open = Span { start: name.start - 1, end: name.start };
        let problem = Problem::Syntax { expected: Expected::Sign(':'), found: open };
        let fix = Some(Fix { span: Span::at(open.start), replacement: ":".to_owned() });
        self.report(Diagnostic { fix, ..Diagnostic::new(self.tree.source, open, problem) });
        Lost
    }

    /// The proper spelling of a word that is written in another letter case.
    #[cold]
    fn recase(
        &mut self,
        span: Span,
        words: impl Iterator<Item = &'static str>,
    ) -> Option<&'static str> {
        let proper = in_any_case(self.tree.text(span), words)?;
        self.tree.liberties.push((span, Liberty::Case(proper)));
        Some(proper)
    }

    #[cold]
    fn unknown(&mut self, span: Span, place: Place) -> Value {
        let text = self.tree.text(span);
        let misplaced = match place {
            Place::Condition => Verb::spelt(text).is_some(),
            Place::Action => Condition::spelt(text).is_some(),
            Place::Argument | Place::Key => false,
        };
        self.report(if misplaced {
            Diagnostic::new(self.tree.source, span, Problem::MisplacedWord(place))
        } else {
            Diagnostic::new(self.tree.source, span, Problem::UnknownWord(place))
                .suggest(suggest::word(text, place))
        });
        Value::Unknown
    }

    fn arguments(&mut self, of_key: bool) -> Parsed<Arguments> {
        let start = self.tree.arguments.len() as u32;
        if self.eat(Kind::Open) && !self.eat(Kind::Close) {
            loop {
                let from = self.token.span.start;
                let value = self.value(of_key)?;
                self.tree.arguments.push(Argument { span: self.since(from), value });
                if !self.eat(Kind::Comma) {
                    break;
                }
            }
            self.expect(Kind::Close, Expected::CommaOrClose)?;
        }
        Ok(Arguments { start, end: self.tree.arguments.len() as u32 })
    }

    fn value(&mut self, of_key: bool) -> Parsed<Value> {
        match self.token.kind {
            Kind::Word if self.text().eq_ignore_ascii_case("opposite") => self.opposite(),
            Kind::Word => {
                let span = self.advance();
                let value = self.word(span, of_key);
                // `Opp(d)` is one mistake.
                if value == Value::Unknown && self.at(Kind::Open) {
                    self.operand()?;
                }
                Ok(value)
            }
            Kind::Digits | Kind::Plus | Kind::Minus => self.number(of_key),
            Kind::Selection => {
                self.tree.has_selections = true;
                let (selection, span) = (selection(self.text()), self.advance());
                Ok(selection.map_or_else(|| self.unknown(span, Place::Argument), Value::Selection))
            }
            _ => Err(self.expected(Expected::Argument)),
        }
    }

    fn word(&mut self, span: Span, of_key: bool) -> Value {
        let text = self.tree.text(span);
        if of_key
            && let &[letter] = text.as_bytes()
            && letter.is_ascii_alphabetic()
        {
            if letter.is_ascii_uppercase() {
                self.tree.liberties.push((span, Liberty::UpperCaseKey));
            }
            return Value::Key(Key::Letter(letter.to_ascii_lowercase().into()));
        }
        // Each letter is a direction or a category in upper case, so none is left unknown.
        Value::spelt(text)
            .or_else(|| Value::spelt(self.recase(span, argument_spellings())?))
            .unwrap_or_else(|| {
                self.unknown(span, if of_key { Place::Key } else { Place::Argument })
            })
    }

    fn opposite(&mut self) -> Parsed<Value> {
        if self.text() != "opposite" {
            self.tree.liberties.push((self.token.span, Liberty::Case("opposite")));
        }
        self.advance();
        if !self.at(Kind::Open) {
            return Err(self.expected(Expected::Sign('(')));
        }
        Ok(self.operand()?.opposite())
    }

    /// An argument in parentheses.
    fn operand(&mut self) -> Parsed<Value> {
        let value = self.nested(|parser| parser.value(false))?;
        self.expect(Kind::Close, Expected::Sign(')'))?;
        Ok(value)
    }

    fn number(&mut self, of_key: bool) -> Parsed<Value> {
        let negative = self.eat(Kind::Minus);
        let signed = negative || self.eat(Kind::Plus);
        let digits = self.token.span;
        self.expect(Kind::Digits, Expected::Number)?;
        let digits = self.tree.text(digits);
        Ok(if self.eat(Kind::Degree) {
            let degrees = digits.bytes().fold(0, |sum, d| (sum * 10 + u32::from(d - b'0')) % 360);
            let clockwise = if negative { (360 - degrees) % 360 } else { degrees };
            match clockwise % 90 {
                0 => Value::Aim(Aim::Relative((clockwise / 90) as u8)),
                _ => Value::Angle,
            }
        } else if self.eat(Kind::Percent) {
            Value::Percentage
        } else if of_key && !signed && digits.len() == 1 {
            Value::Key(Key::Digit(digits.as_bytes()[0] - b'0'))
        } else {
            let size = digits.parse().unwrap_or(i32::MAX);
            Value::Number(if negative { -size } else { size })
        })
    }
}
