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
    /// The text that a message would quote, shortened if it is long: what is at fault or, for a
    /// syntax error, what was found instead.
    pub subject: String,
    /// Another place that explains it: the first use of a name, the transition that wins, or a dead
    /// one that leads to an unreachable state.
    pub earlier: Option<Span>,
    /// An edit that would most likely mend it.
    pub fix: Option<Fix>,
}

/// One replacement in a source. An [`Edit`](crate::edit::Edit) applies one or several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// What to replace.
    pub span: Span,
    /// What to put there.
    pub replacement: String,
}

impl Fix {
    /// A text in the place of a span.
    pub fn new(span: Span, replacement: impl Into<String>) -> Self {
        Self { span, replacement: replacement.into() }
    }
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
    /// A syntax error whose cause is known.
    Slip(Slip),
    /// A `/*` with no `*/`.
    UnclosedComment,
    /// A word that GAL lacks.
    UnknownWord(Place),
    /// A condition written in the place of an action, or the reverse.
    MisplacedWord(Place),
    /// The source is past a limit, and the rest of it was not read.
    Limit(Limit),
    /// A target or an initial state with no block.
    UndefinedState,
    /// A target that has no block, and is the name of an action.
    ActionAsState,
    /// A state to which no path leads, but through dead transitions.
    UnreachableState,
    /// A transition that is never taken.
    DeadTransition(Dead),
    /// A second automaton of one name.
    DuplicateAutomaton,
    /// A second block for one state.
    DuplicateBlock,
    /// Percentages whose total is over 100, under it with no action to take the rest, or exactly
    /// 100 with an action left out.
    Percentages {
        /// Their sum.
        total: u64,
    },
    /// The course's parser would let a `!` cover all that follows it.
    AmbiguousNot,
    /// The course's parser would read `a & b / c` as `a & (b / c)`.
    AmbiguousAnd,
    /// The course's parser would take every `;` and `/` between these actions for the last one.
    MixedOperators,
    /// A call lacks an argument.
    MissingArgument(Wanted),
    /// An argument that its call has no place left for.
    SurplusArgument,
    /// An argument of a kind that its call does not take.
    WrongArgument(Wanted),
    /// A range under 1.
    EmptyRange,
    /// An argument that looks like the one that was meant.
    Mixup(Mixup),
    /// An action has no direction, although its condition has found one in `d`.
    ForgottenDirection,
    /// An action uses a variable that its condition does not.
    UnboundVariable,
    /// A `$` that stands for no single direction or category.
    UnboundSelection,
    /// A form that the course's parser refuses.
    NotPortable(Looseness),
    /// Something that means nothing for the role being checked.
    NoEffect(Place),
    /// A state in a loop of transitions with no action, which can never be left.
    IdleLoop,
}

/// A beginner's syntax error. If a transition has several, the first is named and the fix mends all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// A comment that starts with `#`.
    HashComment,
    /// `l`, `I` or `1` for `|`.
    Bar,
    /// `if`, `then` or `else`, in English or in French.
    Keyword,
    /// `&&`, `and` or `et`.
    And,
    /// `||`, `or` or `ou`.
    Or,
    /// `->` or `=>`, for `?` or `:`.
    Arrow,
    /// Two actions with no sign between them.
    TwoActions,
    /// A transition that stops before its target.
    NoTarget,
    /// A target with no parentheses.
    BareTarget,
    /// An action after the `:`.
    ActionAsTarget,
    /// Transitions above the first block.
    AboveBlock,
    /// Transitions after the closing brace.
    AfterBrace,
    /// A closing brace after which the automaton goes on.
    EarlyBrace,
}

/// What was written for an argument. The fix mends the same slip in all the transition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mixup {
    /// `0` for `O`.
    Zero,
    /// `D` for `R`.
    Droite,
    /// `G` for `L`.
    Gauche,
    /// `D` for `d`.
    CapitalD,
}

/// Why a transition is never taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dead {
    /// Whenever its condition is true, so is an earlier one.
    Shadowed,
    /// It is shadowed, because a cell that is `P` is also `V` for the role being checked.
    PickableIsVoid,
    /// Its condition contradicts itself.
    NeverTrue,
    /// It is in a block `* ()`.
    AfterEnd,
    /// It is in a block `* (_)`, and every state always has a true condition of its own.
    NeverNeeded,
}

/// The arguments that a call takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// A category, and perhaps a direction and a range.
    Sight,
    /// A direction.
    Direction,
    /// A key.
    Key,
    /// `Power` or `Stuff`.
    Possession,
    /// Perhaps a direction and a category.
    Action,
}

/// A form that is read here but not by the course's parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Looseness {
    /// A zero-width or no-break space.
    Space,
    /// A name that is not a capital followed by plain letters, digits and `_`.
    Name,
    /// A word or a key in another letter case.
    Case,
    /// `--` or `/* */`.
    Comment,
    /// `not(…)`.
    NotCall,
    /// A transition with neither `?` nor action.
    NoQuestionMark,
    /// A word that the [`Dialect`](crate::Dialect) spells in another way.
    Word,
    /// `&` between actions.
    Ampersand,
    /// Actions in parentheses.
    Parentheses,
    /// A comment of any kind, in a dialect that has none.
    AnyComment,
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
    pub(crate) fn new(source: &str, span: Span, problem: Problem) -> Self {
        let quoted = if let Problem::Syntax { found, .. } = problem { found } else { span };
        Self { span, problem, subject: shorten(quoted.text(source)), earlier: None, fix: None }
    }

    pub(crate) fn after(self, earlier: Option<Span>) -> Self {
        Self { earlier, ..self }
    }

    /// The diagnostic, mended by replacing its own text.
    pub(crate) fn suggest(mut self, replacement: Option<impl Into<String>>) -> Self {
        self.fix = replacement.map(|text| Fix { span: self.span, replacement: text.into() });
        self
    }

    /// The stable name of its kind, such as `unknown-word`.
    pub fn code(&self) -> &'static str {
        match self.problem {
            Problem::Syntax { .. } | Problem::Slip(_) | Problem::UnclosedComment => "syntax",
            Problem::UnknownWord(_) | Problem::MisplacedWord(_) => "unknown-word",
            Problem::Limit(_) => "limit",
            Problem::UndefinedState | Problem::ActionAsState => "undefined-state",
            Problem::UnreachableState => "unreachable-state",
            Problem::IdleLoop => "idle-loop",
            Problem::DeadTransition(_) => "dead-transition",
            Problem::DuplicateAutomaton | Problem::DuplicateBlock => "duplicate-name",
            Problem::Percentages { .. } => "percentages",
            Problem::AmbiguousNot | Problem::AmbiguousAnd | Problem::MixedOperators => {
                "ambiguous-precedence"
            }
            Problem::MissingArgument(_)
            | Problem::SurplusArgument
            | Problem::WrongArgument(_)
            | Problem::EmptyRange
            | Problem::Mixup(_)
            | Problem::ForgottenDirection
            | Problem::UnboundVariable
            | Problem::UnboundSelection => "argument",
            Problem::NotPortable(_) => "not-portable",
            Problem::NoEffect(_) => "no-effect",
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

/// The start of the text's first line.
fn shorten(text: &str) -> String {
    let line = text[..text.floor_char_boundary(48)].split(['\n', '\r']).next().unwrap_or_default();
    if line.len() < text.len() { format!("{line}…") } else { line.to_owned() }
}
