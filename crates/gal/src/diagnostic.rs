//! What is wrong with a source, as data. Wording is left to the caller.

use crate::Span;

/// One report on a source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The text at fault. It is empty where something is missing.
    pub span: Span,
    /// What is wrong with it.
    pub problem: Problem,
    /// An edit that would most likely mend it.
    pub fix: Option<Fix>,
}

/// An edit of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// What to replace.
    pub span: Span,
    /// What to put there.
    pub replacement: String,
}

/// Whether a report stops the source from loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// It does.
    Error,
    /// It does not.
    Warning,
}

/// What a [`Diagnostic`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// The syntax wants something else here.
    Syntax {
        /// What it wants.
        expected: Expected,
        /// What stands there instead; empty at the end of the source.
        found: Span,
    },
    /// A `/*` with no `*/`.
    UnclosedComment,
    /// A word that GAL lacks.
    UnknownWord(Place),
    /// A condition written in the place of an action, or the reverse.
    MisplacedWord(Place),
    /// The source is past a limit, and the rest of it was not read.
    Limit(Limit),
}

/// What the syntax wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// The name that starts an automaton.
    Automaton,
    /// A state in parentheses.
    State,
    /// A block, which starts with `*`.
    Block,
    /// A condition.
    Condition,
    /// An action.
    Action,
    /// An argument.
    Argument,
    /// The digits after a sign.
    Number,
    /// `,` or `)`.
    CommaOrClose,
    /// This sign.
    Sign(char),
}

/// Where a word stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Before the `?`.
    Condition,
    /// After the `?`.
    Action,
    /// Between a call's parentheses.
    Argument,
    /// Between the parentheses of `Key`.
    Key,
}

/// A limit on sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`MAX_SOURCE_BYTES`](crate::MAX_SOURCE_BYTES)
    Size,
    /// [`MAX_NESTING`](crate::MAX_NESTING)
    Nesting,
    /// [`MAX_STATES`](crate::MAX_STATES)
    States,
    /// [`MAX_ERRORS`](crate::MAX_ERRORS)
    Errors,
}

impl Diagnostic {
    pub(crate) fn new(span: Span, problem: Problem) -> Self {
        Self { span, problem, fix: None }
    }

    /// The same, mended by replacing its own text.
    pub(crate) fn suggest(mut self, replacement: Option<impl Into<String>>) -> Self {
        self.fix = replacement.map(|text| Fix { span: self.span, replacement: text.into() });
        self
    }

    /// The stable name of its kind, such as `unknown-word`.
    pub fn code(&self) -> &'static str {
        match self.problem {
            Problem::Syntax { .. } | Problem::UnclosedComment => "syntax",
            Problem::UnknownWord(_) | Problem::MisplacedWord(_) => "unknown-word",
            Problem::Limit(_) => "limit",
        }
    }

    /// Whether it stops the source from loading.
    pub fn severity(&self) -> Severity {
        match self.code() {
            "syntax" | "unknown-word" | "limit" => Severity::Error,
            _ => Severity::Warning,
        }
    }
}
