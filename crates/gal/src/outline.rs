//! What a source holds, as it is written.

use crate::Span;
use crate::syntax::lexer::{Kind, Lexer};
use crate::syntax::{StateKind, parse};

/// One automaton of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outline {
    /// All of its text.
    pub span: Span,
    /// Its name.
    pub name: Span,
    /// The name of its initial state, unless that is `()` or cannot be read.
    pub initial: Option<Span>,
    /// Its blocks.
    pub blocks: Vec<BlockOutline>,
    /// Every name of a state in it, in order: the initial state, blocks and targets.
    pub mentions: Vec<Span>,
    /// Whether it has no syntax error, so that nothing is missing from these lists.
    pub whole: bool,
}

/// One block `* (State)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BlockOutline {
    /// All of its text.
    pub span: Span,
    /// The state's name, or `_`, or `()`.
    pub state: Span,
    /// How many transitions it has.
    pub transitions: usize,
}

/// The automata of a source, as far as they can be read: errors do not stop it.
pub fn outline(source: &str) -> Vec<Outline> {
    let tree = parse(source);
    let outlines = tree.automata.iter().map(|automaton| {
        let blocks = tree.blocks_of(automaton).iter().filter_map(|block| {
            let transitions = block.rules.len();
            Some(BlockOutline { span: block.span, state: block.state?.span, transitions })
        });
        let named = tree.mentions(automaton).filter(|state| state.kind == StateKind::Named);
        Outline {
            span: automaton.span,
            name: automaton.name,
            initial: automaton.initial.filter(|s| s.kind != StateKind::End).map(|s| s.span),
            blocks: blocks.collect(),
            mentions: named.map(|state| state.span).collect(),
            whole: automaton.whole,
        }
    });
    outlines.collect()
}

/// Whether the text can name a state or an automaton.
pub fn is_name(text: &str) -> bool {
    let token = Lexer::new(text).token();
    matches!(token.kind, Kind::Word | Kind::Digits)
        && token.span.range() == (0..text.len())
        && !matches!(text, "_" | "@" | "#")
}
