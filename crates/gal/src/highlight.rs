//! Colouring a source, even a half-written one.

use crate::direction::Aim;
use crate::syntax::lexer::{Kind, Token, tokens};
use crate::words::{Value, argument_spellings};
use crate::{MAX_SOURCE_BYTES, Span};

/// What a piece of source is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    /// A comment, with its markers.
    Comment,
    /// The name of an automaton.
    Automaton,
    /// The name of a state, or its `_`.
    State,
    /// A word in the place of a condition.
    Condition,
    /// A word in the place of an action.
    Action,
    /// A direction, or `opposite`.
    Direction,
    /// A category.
    Category,
    /// Whatever is given to `Key`.
    Key,
    /// `d`, `e`, `c`, or one that starts with `$`.
    Variable,
    /// Digits, with their sign and their unit.
    Number,
    /// `&`, `/`, `!`, `not` or `;`.
    Operator,
    /// Any other sign.
    Punctuation,
    /// An argument or a character that GAL lacks.
    Unknown,
}

/// The class of every token, in order. What lies between them is white space.
///
/// ```
/// use popwizz_gal::{Class, highlight};
/// let source = "Move(A){ * (A): Cell(F, A) ? Move :(A) }";
/// let states = highlight(source).into_iter().filter(|&(_, class)| class == Class::State);
/// assert_eq!(states.count(), 3);
/// ```
pub fn highlight(source: &str) -> Vec<(Span, Class)> {
    let source = &source[..source.floor_char_boundary(MAX_SOURCE_BYTES)];
    let mut context = Context { next_word: Class::Automaton, ..Context::INSIDE };
    let visible = tokens(source).filter(|token| token.kind != Kind::OddSpace);
    visible.map(|token| (token.span, context.classify(token, source))).collect()
}

/// Where the tokens so far have led.
struct Context {
    /// The class of a word that is no argument.
    next_word: Class,
    /// Whether the last token was a word that arguments may follow, and if so whether it was `Key`.
    callee: Option<bool>,
    /// How deep in a call's parentheses, and whether it is `Key`.
    call: (usize, bool),
    /// A condition has started, so the next `:` leads to a target and does not end a heading.
    in_transition: bool,
}

impl Context {
    const INSIDE: Self =
        Self { next_word: Class::Condition, callee: None, call: (0, false), in_transition: false };
    const BEFORE_STATE: Self = Self { next_word: Class::State, ..Self::INSIDE };

    fn classify(&mut self, token: Token, source: &str) -> Class {
        if token.kind.is_trivia() {
            return Class::Comment;
        }
        let text = token.span.text(source);
        let callee = self.callee.take();
        let naming = matches!(self.next_word, Class::Automaton | Class::State);
        match token.kind {
            Kind::Word | Kind::Digits if naming => {
                return std::mem::replace(&mut self.next_word, Class::State);
            }
            Kind::Word | Kind::Digits if self.call.0 > 0 && self.call.1 => return Class::Key,
            Kind::Word if self.call.0 > 0 => return argument(text),
            Kind::Word if text.eq_ignore_ascii_case("not") => return Class::Operator,
            Kind::Word => {
                self.callee = Some(text.eq_ignore_ascii_case("key"));
                self.in_transition = true;
                return self.next_word;
            }
            Kind::Selection => return Class::Variable,
            Kind::Digits | Kind::Percent | Kind::Degree | Kind::Plus | Kind::Minus => {
                return Class::Number;
            }
            Kind::Ampersand | Kind::Slash | Kind::Bang | Kind::Semicolon => return Class::Operator,
            Kind::Stray => return Class::Unknown,
            Kind::Open if self.call.0 > 0 => self.call.0 += 1,
            Kind::Open => self.call = callee.map_or((0, false), |is_key| (1, is_key)),
            Kind::Close if self.next_word == Class::State => *self = Self::INSIDE,
            Kind::Close => self.call.0 = self.call.0.saturating_sub(1),
            Kind::Colon if self.in_transition => *self = Self::BEFORE_STATE,
            Kind::Star => *self = Self::BEFORE_STATE,
            Kind::OpenBrace | Kind::Bar | Kind::Colon => *self = Self::INSIDE,
            Kind::CloseBrace => *self = Self { next_word: Class::Automaton, ..Self::INSIDE },
            Kind::Question => {
                *self = Self { next_word: Class::Action, in_transition: true, ..Self::INSIDE };
            }
            _ => {}
        }
        Class::Punctuation
    }
}

fn argument(text: &str) -> Class {
    let recased = || argument_spellings().find(|word| word.eq_ignore_ascii_case(text));
    match Value::spelt(text).or_else(|| Value::spelt(recased()?)) {
        Some(Value::Aim(Aim::Variable(_)) | Value::CategoryVariable(_)) => Class::Variable,
        Some(Value::Aim(_) | Value::EastOrEnemy) => Class::Direction,
        Some(Value::Key(_)) => Class::Key,
        Some(_) => Class::Category,
        None if text.eq_ignore_ascii_case("opposite") => Class::Direction,
        None => Class::Unknown,
    }
}
