//! The syntax tree. Each kind of node lives in one list, so parsing seldom allocates.

use std::ops::Range;

use crate::words::Value;
use crate::{Condition, Diagnostic, Span, Verb};

#[derive(Debug, Default)]
pub(crate) struct Tree<'a> {
    pub source: &'a str,
    pub automata: Vec<Definition>,
    pub blocks: Vec<Block>,
    pub rules: Vec<Rule>,
    pub nodes: Vec<Node>,
    pub arguments: Vec<Argument>,
    pub comments: Vec<Span>,
    pub liberties: Vec<(Span, Liberty)>,
    pub errors: Vec<Diagnostic>,
    pub has_selections: bool,
}

/// An automaton as it is written.
#[derive(Debug)]
pub(crate) struct Definition {
    pub span: Span,
    pub name: Span,
    pub initial: Option<StateRef>,
    pub blocks: Range<u32>,
    /// No syntax error made the parser skip any of it.
    pub whole: bool,
    /// What follows its closing brace was meant as part of it.
    pub has_strays: bool,
}

#[derive(Debug)]
pub(crate) struct Block {
    pub span: Span,
    pub state: Option<StateRef>,
    pub rules: Range<u32>,
}

/// A transition as it is written.
#[derive(Debug)]
pub(crate) struct Rule {
    pub span: Span,
    pub condition: NodeId,
    pub actions: Option<NodeId>,
    pub target: StateRef,
}

/// `(Name)`, `(_)` or `()`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StateRef {
    /// For `()`, the parentheses themselves.
    pub span: Span,
    pub kind: StateKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StateKind {
    Named,
    Any,
    End,
}

pub(crate) type NodeId = u32;
pub(crate) const NO_NODE: NodeId = NodeId::MAX;

/// Part of a condition or of a transition's actions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub span: Span,
    pub shape: Shape,
    /// The next operand of the same operator, or `NO_NODE`.
    pub next: NodeId,
}

/// An operator holds its first operand.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    Test(Condition, Arguments),
    Act(Verb, Arguments),
    /// A call of a word that GAL lacks.
    Unknown,
    Parentheses(NodeId),
    Not(NodeId),
    And(NodeId),
    Or(NodeId),
    Sequence(NodeId),
    Choice(NodeId),
    Weighted(u32, NodeId),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Arguments {
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument {
    pub span: Span,
    pub value: Value,
}

/// Something that the parser let pass, and the course's would not.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Liberty {
    Space,
    Case(&'static str),
    UpperCaseKey,
    NotCall,
    NoQuestionMark,
}

fn slice<'a, T>(items: &'a [T], range: &Range<u32>) -> &'a [T] {
    &items[range.start as usize..range.end as usize]
}

impl<'a> Tree<'a> {
    pub fn text(&self, span: Span) -> &'a str {
        span.text(self.source)
    }

    pub fn blocks_of(&self, automaton: &Definition) -> &[Block] {
        slice(&self.blocks, &automaton.blocks)
    }

    pub fn rules_of(&self, block: &Block) -> &[Rule] {
        slice(&self.rules, &block.rules)
    }

    pub fn arguments_of(&self, arguments: Arguments) -> &[Argument] {
        slice(&self.arguments, &(arguments.start..arguments.end))
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn operands(&self, first: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        std::iter::successors(Some(first), |&id| Some(self.node(id).next).filter(|&n| n != NO_NODE))
    }

    /// Calls `visit` on a node and on everything under it, parents first.
    pub fn walk(&self, id: NodeId, visit: &mut impl FnMut(NodeId, &Node)) {
        let node = self.node(id);
        visit(id, node);
        match node.shape {
            Shape::Test(..) | Shape::Act(..) | Shape::Unknown => {}
            Shape::Parentheses(first)
            | Shape::Not(first)
            | Shape::Weighted(_, first)
            | Shape::And(first)
            | Shape::Or(first)
            | Shape::Sequence(first)
            | Shape::Choice(first) => self.operands(first).for_each(|id| self.walk(id, visit)),
        }
    }

    /// An option of a choice, as its percentage and its actions.
    pub fn weight(&self, option: NodeId) -> (Option<u32>, NodeId) {
        match self.node(option).shape {
            Shape::Weighted(percent, actions) => (Some(percent), actions),
            _ => (None, option),
        }
    }

    /// Every state written in an automaton, in order: initial state, blocks and targets.
    pub fn mentions(&self, automaton: &Definition) -> impl Iterator<Item = StateRef> {
        let blocks = self.blocks_of(automaton).iter().flat_map(|block| {
            block.state.into_iter().chain(self.rules_of(block).iter().map(|rule| rule.target))
        });
        automaton.initial.into_iter().chain(blocks)
    }

    /// The comments on the lines just above `offset`, without their markers.
    pub fn comment_above(&self, offset: u32) -> String {
        let before = &self.comments[..self.comments.partition_point(|span| span.end <= offset)];
        let mut lines = Vec::new();
        let mut below = offset as usize;
        for comment in before.iter().rev() {
            let gap = &self.source[comment.end as usize..below];
            let above = self.source[..comment.start as usize].trim_end_matches([' ', '\t']);
            let starts_line = matches!(above, "" | "\u{feff}") || above.ends_with(['\n', '\r']);
            if !starts_line || !gap.trim_start().is_empty() || line_ends(gap) > 1 {
                break;
            }
            lines.extend(comment_lines(self.text(*comment)).rev());
            below = comment.start as usize;
        }
        lines.reverse();
        lines.join("\n").trim_matches('\n').to_owned()
    }
}

/// How many lines end in `text`, with LF, CRLF or CR.
pub(crate) fn line_ends(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

pub(crate) fn comment_lines(comment: &str) -> impl DoubleEndedIterator<Item = &str> {
    let (body, marker) = match comment.strip_prefix("/*") {
        Some(body) => (body.strip_suffix("*/").unwrap_or(body), '*'),
        None => (comment, if comment.starts_with('-') { '-' } else { '/' }),
    };
    body.lines().map(move |line| line.trim().trim_start_matches(marker).trim_start())
}
