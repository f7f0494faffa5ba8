//! A condition, or a transition's actions, as a row of pieces to pick and join.

use std::fmt;

use crate::Verb;
use crate::format::one_line;
use crate::meaning::{self, Test};
use crate::syntax::{Argument, NodeId, Shape, Tree};
use crate::tree::{self, Actions, Aim, Condition};
use crate::words::Value;

/// What a [`Piece`] means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Call {
    /// One test, with no operator.
    Test(Condition),
    /// One action.
    Act(Verb, Aim),
    /// Anything else, such as a `$` or operators in parentheses: it is only text.
    Other,
}

impl Call {
    /// Its direction, if it has one and that is not any.
    pub fn aim(&self) -> Option<Aim> {
        use Condition::{Cell, Closest, MyDir, Pushed, Struck};
        match *self {
            Self::Test(Cell(aim, ..) | Closest(aim, ..) | Struck(aim) | Pushed(aim)) => aim,
            Self::Test(MyDir(aim)) | Self::Act(_, aim) => Some(aim),
            _ => None,
        }
    }
}

/// One call of a [`Phrase`]. It keeps its spelling until its call is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whether a `!` covers it. Only a condition may say so.
    pub is_negated: bool,
    /// Whether a `/` comes before it, rather than `&` or `;`.
    pub is_alternative: bool,
    /// The percentage of the actions from this one to the next `/`, if it is the first of them.
    pub percent: Option<u32>,
    call: Call,
    text: String,
}

impl Piece {
    /// A piece with the usual spelling of its call.
    ///
    /// # Errors
    /// If GAL cannot write that as one call.
    pub fn new(call: Call) -> Result<Self, super::EditError> {
        let text = match &call {
            Call::Test(Condition::Not(_) | Condition::And(_) | Condition::Or(_)) | Call::Other => {
                None
            }
            Call::Test(test) => tree::spell_condition(test).ok(),
            &Call::Act(verb, aim) => tree::spell_actions(&Actions::Act(verb, aim, None)).ok(),
        };
        Ok(Self::spelt(call, text.ok_or(super::EditError::Unsound)?))
    }

    fn spelt(call: Call, text: String) -> Self {
        Self { is_negated: false, is_alternative: false, percent: None, call, text }
    }

    /// What it means, without its `!`.
    pub fn call(&self) -> &Call {
        &self.call
    }

    /// Gives it another call, and leaves its signs.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn set(&mut self, call: Call) -> Result<(), super::EditError> {
        if call != self.call {
            Self { call: self.call, text: self.text, .. } = Self::new(call)?;
        }
        Ok(())
    }

    /// Its call as it is written, on one line.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn read(tree: &Tree, id: NodeId) -> Self {
        let (is_negated, id) = match tree.node(bare(tree, id)).shape {
            Shape::Not(operand) => (true, bare(tree, operand)),
            _ => (false, bare(tree, id)),
        };
        let text = one_line(tree.text(tree.node(id).span));
        let piece = match tree.node(id).shape {
            Shape::Test(word, arguments) => {
                let (arguments, mut is_sound) = (tree.arguments_of(arguments), true);
                let test = meaning::test(word, arguments, |_| is_sound = false);
                let has_variable = |it: &Argument| matches!(it.value, Value::CategoryVariable(_));
                let is_plain =
                    is_sound && test != Test::Never && !arguments.iter().any(has_variable);
                Self::spelt(if is_plain { Call::Test(tree::call(test)) } else { Call::Other }, text)
            }
            Shape::Act(verb, arguments) => {
                let (arguments, mut is_sound) = (tree.arguments_of(arguments), true);
                let deed = meaning::deed(verb, arguments, |_| is_sound = false);
                let is_number =
                    |it: &Argument| matches!(it.value, Value::Number(_) | Value::Percentage);
                let deed = deed.filter(|it| {
                    is_sound && it.category.is_none() && !arguments.iter().any(is_number)
                });
                Self::spelt(deed.map_or(Call::Other, |it| Call::Act(verb, Aim::of(it.aim))), text)
            }
            _ => Self::spelt(Call::Other, format!("({text})")),
        };
        Self { is_negated, ..piece }
    }
}

/// With its percentage and its `!`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(percent) = self.percent {
            write!(f, "{percent}% ")?;
        }
        write!(f, "{}{}", if self.is_negated { "!" } else { "" }, self.text)
    }
}

fn bare(tree: &Tree, mut id: NodeId) -> NodeId {
    while let Shape::Parentheses(inner) = tree.node(id).shape {
        id = inner;
    }
    id
}

/// Alternatives, each of which is tests that all hold, or actions that follow each other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(pub Vec<Piece>);

impl Phrase {
    pub(super) fn read(tree: &Tree, root: NodeId) -> Self {
        let members =
            |id, are_alternatives| match (tree.node(bare(tree, id)).shape, are_alternatives) {
                (Shape::Or(first) | Shape::Choice(first), true)
                | (Shape::And(first) | Shape::Sequence(first), false) => {
                    tree.operands(first).collect()
                }
                _ => vec![id],
            };
        let mut pieces = Vec::new();
        for (number, option) in members(root, true).into_iter().enumerate() {
            let ((percent, option), head) = (tree.weight(option), pieces.len());
            pieces.extend(members(option, false).into_iter().map(|id| Piece::read(tree, id)));
            (pieces[head].is_alternative, pieces[head].percent) = (number > 0, percent);
        }
        Self(pieces)
    }

    /// Its pieces, from one `/` to the next.
    pub fn alternatives(&self) -> impl Iterator<Item = &[Piece]> {
        self.0.chunk_by(|_, next| !next.is_alternative)
    }

    /// Whether it is `True` and no more.
    pub fn is_always(&self) -> bool {
        matches!(&self.0[..], [only] if !only.is_negated && only.call == Call::Test(Condition::True))
    }

    /// Takes a piece out, if there is one of that number. The rest of its alternative stays one.
    pub fn remove(&mut self, index: usize) {
        let Some(gone) = (index < self.0.len()).then(|| self.0.remove(index)) else { return };
        if let Some(next) = self.0.get_mut(index).filter(|next| !next.is_alternative) {
            (next.is_alternative, next.percent) = (gone.is_alternative, gone.percent);
        }
        if let Some(first) = self.0.first_mut() {
            first.is_alternative = false;
        }
    }

    /// As a condition, with the parentheses that make the course's parser read it alike.
    pub fn as_condition(&self) -> String {
        let (count, mut options) = (self.alternatives().count(), Vec::new());
        let enclosed = |text: String, is_needed| if is_needed { format!("({text})") } else { text };
        for tests in self.alternatives() {
            let is_followed = |index| {
                if tests.len() > 1 { index + 1 < tests.len() } else { options.len() + 1 < count }
            };
            let spelt = tests.iter().enumerate().map(|(index, test)| {
                enclosed(test.to_string(), test.is_negated && is_followed(index))
            });
            options.push(enclosed(Vec::from_iter(spelt).join(" & "), count > 1 && tests.len() > 1));
        }
        if options.is_empty() { "True".to_owned() } else { options.join(" / ") }
    }

    /// As actions.
    pub fn as_actions(&self) -> String {
        let sequence =
            |steps: &[Piece]| Vec::from_iter(steps.iter().map(Piece::to_string)).join(" ; ");
        Vec::from_iter(self.alternatives().map(sequence)).join(" / ")
    }

    /// A transition with this condition and those actions, short of its target.
    pub fn as_head(&self, actions: &Self) -> String {
        format!("{} ? {}", self.as_condition(), actions.as_actions())
    }
}
