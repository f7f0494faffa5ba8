//! Changes to a source that leave the rest of its bytes alone.
//!
//! An [`Editor`] gathers changes to one automaton, and gives them as an [`Edit`]. Each names a
//! [`Part`] as it stands before any of them. New lines take their neighbours' indentation and line
//! ends, no comment is lost unless that is asked for, and what would make an error is refused.
//!
//! ```
//! use popwizz_gal::edit::{Editor, Part};
//!
//! let source = "Bot(Go){\n* (Go):\n  | true?Move :(Go) // on\n}";
//! let mut editor = Editor::nth(source, 0)?;
//! editor.insert(Part::Transition(0, 0), "Cell(F, O) ? Turn(L) :(Go)")?;
//! editor.replace(Part::Actions(0, 0), "Jump")?;
//! assert_eq!(
//!     editor.finish()?.apply(source),
//!     "Bot(Go){\n* (Go):\n  | Cell(F, O) ? Turn(L) :(Go)\n  | true?Jump :(Go) // on\n}"
//! );
//! # Ok::<(), popwizz_gal::edit::EditError>(())
//! ```
//!
//! For an editor that draws, a [`Diagram`] has the states and transitions, and each [`Gesture`] on it
//! is such a change.

mod chances;
mod changes;
mod diagram;
mod gesture;
mod layout;
mod parts;
mod phrase;

use std::fmt;

pub use diagram::{Arrow, Card, Diagram};
pub use gesture::{Gesture, Slot};
pub use parts::Part;
pub use phrase::{Call, Phrase, Piece};

use crate::syntax::lexer::{Kind, Token, tokens};
use crate::syntax::{Definition, Tree, parse_unbound};
use crate::{Fix, Span};

/// Replacements in one source, in order. None overlaps another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit(Vec<Fix>);

impl Edit {
    /// Several replacements, in any order, as one edit.
    ///
    /// # Errors
    /// If two of them overlap.
    pub fn new(fixes: impl IntoIterator<Item = Fix>) -> Result<Self, EditError> {
        let mut fixes = Vec::from_iter(fixes);
        fixes.sort_by_key(|fix| fix.span);
        let are_apart = fixes.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start);
        are_apart.then_some(Self(fixes)).ok_or(EditError::Unsound)
    }

    /// Its replacements, with their places in the source.
    pub fn fixes(&self) -> &[Fix] {
        &self.0
    }

    /// The source, changed.
    ///
    /// # Panics
    /// It may, if the edit was made for another source.
    pub fn apply(&self, source: &str) -> String {
        let (mut text, mut end) = (String::new(), 0);
        for Fix { span, replacement } in &self.0 {
            text.extend([&source[end..span.start as usize], replacement]);
            end = span.end as usize;
        }
        text + &source[end..]
    }
}

impl From<Fix> for Edit {
    fn from(fix: Fix) -> Self {
        Self(vec![fix])
    }
}

/// Why a change is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditError {
    /// The source has no such automaton or part, or that change is not for that kind of part.
    Missing,
    /// The automaton has a syntax error, so its parts are not known.
    Broken,
    /// This text is not a name.
    Name(String),
    /// Another state has this name.
    Taken(String),
    /// The new text is not that kind of part, two changes overlap, or the result has a new error.
    Unsound,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("there is no such part"),
            Self::Broken => f.write_str("the automaton has a syntax error"),
            Self::Name(name) => write!(f, "{name:?} is not a name"),
            Self::Taken(name) => write!(f, "a state is already called {name:?}"),
            Self::Unsound => f.write_str("the change would make an error"),
        }
    }
}

impl std::error::Error for EditError {}

/// The source with other text, of one automaton or more, in the place of its automaton of that
/// number, counted from 0. The comment above it stays.
///
/// # Errors
/// If there is no such automaton, or if it or the new text has an error.
pub fn replace_automaton(source: &str, index: usize, text: &str) -> Result<String, EditError> {
    let mut editor = Editor::nth(source, index)?;
    editor.replace(Part::Automaton, text)?;
    Ok(editor.finish()?.apply(source))
}

/// One automaton of a source, and the changes asked of it so far.
pub struct Editor<'a> {
    tree: Tree<'a>,
    automaton: usize,
    /// The whole source's, comments included.
    tokens: Vec<Token>,
    /// Whether each token goes. What becomes of the white space depends on all of them.
    gone: Vec<bool>,
    fixes: Vec<Fix>,
    drops_comments: bool,
}

impl<'a> Editor<'a> {
    /// For the automaton of that number, counted from 0.
    ///
    /// # Errors
    /// If there is none, or it has a syntax error. Errors elsewhere do not matter.
    pub fn nth(source: &'a str, index: usize) -> Result<Self, EditError> {
        Self::new(parse_unbound(source), index)
    }

    /// For the automaton that holds the byte at an offset.
    ///
    /// # Errors
    /// As for [`nth`](Self::nth).
    pub fn at(source: &'a str, offset: u32) -> Result<Self, EditError> {
        let tree = parse_unbound(source);
        let index = tree.automata.iter().position(|it| it.span.range().contains(&(offset as _)));
        Self::new(tree, index.ok_or(EditError::Missing)?)
    }

    fn new(tree: Tree<'a>, automaton: usize) -> Result<Self, EditError> {
        if !tree.automata.get(automaton).ok_or(EditError::Missing)?.whole {
            return Err(EditError::Broken);
        }
        let tokens = Vec::from_iter(tokens(tree.source).filter(|it| it.kind != Kind::OddSpace));
        let gone = vec![false; tokens.len()];
        Ok(Self { tree, automaton, tokens, gone, fixes: Vec::new(), drops_comments: false })
    }

    /// Makes what is removed or replaced from now on take its comments with it.
    #[must_use]
    pub fn dropping_comments(self) -> Self {
        Self { drops_comments: true, ..self }
    }

    /// All the changes.
    ///
    /// # Errors
    /// If two of them overlap, or if they make an error, as removing the only block does.
    pub fn finish(self) -> Result<Edit, EditError> {
        let edit = Edit::new(self.cuts().into_iter().chain(self.fixes))?;
        let changed = edit.apply(self.tree.source);
        let after = parse_unbound(&changed);
        let is_whole = after.automata.get(self.automaton).is_some_and(|it| it.whole);
        let is_sound = is_whole && after.errors.len() <= self.tree.errors.len();
        is_sound.then_some(edit).ok_or(EditError::Unsound)
    }

    fn definition(&self) -> &Definition {
        &self.tree.automata[self.automaton]
    }

    fn put(&mut self, span: Span, replacement: impl Into<String>) {
        self.fixes.push(Fix::new(span, replacement));
    }
}
