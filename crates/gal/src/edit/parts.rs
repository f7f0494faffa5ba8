//! Where each part of an automaton is, and whether a text can stand for one.

use super::{EditError, Editor};
use crate::syntax::lexer::Kind;
use crate::syntax::{Block, NodeId, Rule, Shape, StateKind, StateRef, parse_unbound};
use crate::{Span, is_name};

/// A part of an automaton. Its numbers count from 0, in the order in which things are written:
/// the block, the transition in that block, the call in that transition, the argument in that call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// All of it, from its name to its closing brace.
    Automaton,
    /// Its name.
    Name,
    /// What is between the parentheses of its first state: a name, `_` or nothing.
    Initial,
    /// `* (State):` and its transitions.
    Block(usize),
    /// `* (State):` alone.
    Head(usize),
    /// `| condition ? actions :(target)`. New text may leave the bar out.
    Transition(usize, usize),
    /// What stands before the `?`.
    Condition(usize, usize),
    /// What stands after the `?`, which may be nothing.
    Actions(usize, usize),
    /// What is between the parentheses of a target: a name, `_` or nothing.
    Target(usize, usize),
    /// A test with its `!`, or an action without its percentage. The tests come first.
    Call(usize, usize, usize),
    /// One argument.
    Argument(usize, usize, usize, usize),
}

fn inside(state: StateRef) -> Span {
    if state.kind == StateKind::End { Span::at(state.span.start + 1) } else { state.span }
}

impl<'a> Editor<'a> {
    /// Where a part is in the source.
    ///
    /// # Errors
    /// If there is no such part, which is how to count them.
    pub fn span(&self, part: Part) -> Result<Span, EditError> {
        Ok(match part {
            Part::Automaton => self.definition().span,
            Part::Name => self.definition().name,
            Part::Initial => inside(self.definition().initial.ok_or(EditError::Broken)?),
            Part::Block(b) => self.block(b)?.span,
            Part::Head(b) => {
                let block = self.block(b)?;
                let first = self.tree.rules_of(block).first();
                let end = first.map_or(block.span.end, |it| self.code_before(it.span.start).end);
                Span { end, ..block.span }
            }
            Part::Transition(b, t) => self.rule(b, t)?.span,
            Part::Condition(b, t) => self.tree.node(self.rule(b, t)?.condition).span,
            Part::Actions(b, t) => {
                let rule = self.rule(b, t)?;
                let end = self.tree.node(rule.condition).span.end;
                let mark = Some(self.code_from(end)).filter(|it| it.kind == Kind::Question);
                let none = Span::at(mark.map_or(end, |it| it.span.end));
                rule.actions.map_or(none, |id| self.tree.node(id).span)
            }
            Part::Target(b, t) => inside(self.rule(b, t)?.target),
            Part::Call(b, t, c) => {
                let path = self.path(b, t, c)?;
                self.tree.node(path[self.factor(&path)]).span
            }
            Part::Argument(b, t, c, a) => {
                *self.arguments(b, t, c)?.get(a).ok_or(EditError::Missing)?
            }
        })
    }

    /// The text of a part.
    ///
    /// # Errors
    /// If there is no such part.
    pub fn text(&self, part: Part) -> Result<&'a str, EditError> {
        Ok(self.tree.text(self.span(part)?))
    }

    pub(super) fn blocks(&self) -> &[Block] {
        self.tree.blocks_of(self.definition())
    }

    pub(super) fn block(&self, b: usize) -> Result<&Block, EditError> {
        self.blocks().get(b).ok_or(EditError::Missing)
    }

    pub(super) fn rule(&self, b: usize, t: usize) -> Result<&Rule, EditError> {
        self.tree.rules_of(self.block(b)?).get(t).ok_or(EditError::Missing)
    }

    /// The nodes from a call up to the whole condition, or to all the actions.
    pub(super) fn path(&self, b: usize, t: usize, c: usize) -> Result<Vec<NodeId>, EditError> {
        let (rule, mut nodes) = (self.rule(b, t)?, Vec::new());
        for root in [rule.condition].into_iter().chain(rule.actions) {
            self.tree.walk(root, &mut |id, node| nodes.push((id, *node)));
        }
        let is_call = |shape| matches!(shape, Shape::Test(..) | Shape::Act(..) | Shape::Unknown);
        let call = nodes.iter().filter(|it| is_call(it.1.shape)).nth(c);
        let start = call.ok_or(EditError::Missing)?.1.span.start as usize;
        let around = nodes.iter().rev().filter(|it| it.1.span.range().contains(&start));
        Ok(around.map(|it| it.0).collect())
    }

    /// The place in a path of the call with its negations.
    pub(super) fn factor(&self, path: &[NodeId]) -> usize {
        path[1..]
            .iter()
            .take_while(|&&id| matches!(self.tree.node(id).shape, Shape::Not(_)))
            .count()
    }

    pub(super) fn arguments(&self, b: usize, t: usize, c: usize) -> Result<Vec<Span>, EditError> {
        let (call, all) = (self.tree.node(self.path(b, t, c)?[0]).span, &self.tree.arguments);
        let later = all[all.partition_point(|it| it.span.start < call.start)..].iter();
        Ok(later.map(|it| it.span).take_while(|it| it.end <= call.end).collect())
    }

    pub(super) fn is_an_action(&self, part: Part) -> Result<bool, EditError> {
        Ok(match part {
            Part::Call(b, t, _) => self.span(part)?.start >= self.span(Part::Condition(b, t))?.end,
            _ => matches!(part, Part::Actions(..)),
        })
    }

    /// A text as it should be written in the place of a part, if it is one of that kind and no more.
    pub(super) fn fragment(&self, part: Part, text: &str) -> Result<String, EditError> {
        let text = text.trim();
        let (before, after, own) = match part {
            Part::Initial | Part::Target(..) if matches!(text, "" | "_") => return Ok(text.into()),
            Part::Name | Part::Initial | Part::Target(..) => {
                return is_name(text).then(|| text.into()).ok_or(EditError::Name(text.into()));
            }
            Part::Automaton => {
                let tree = parse_unbound(text);
                let is_sound = tree.errors.is_empty() && !tree.automata.is_empty();
                return is_sound.then(|| text.into()).ok_or(EditError::Unsound);
            }
            Part::Block(_) => ("A(A){", "\n}", Part::Block(0)),
            Part::Head(_) => ("A(A){", "\n}", Part::Head(0)),
            Part::Transition(..) => ("A(A){*(A):", "\n}", Part::Transition(0, 0)),
            Part::Argument(..) => ("A(A){*(A):|Key(", ")?:(A)}", Part::Argument(0, 0, 0, 0)),
            _ if self.is_an_action(part)? => ("A(A){*(A):|True?", ":(A)}", Part::Actions(0, 0)),
            _ => ("A(A){*(A):|", "?:(A)}", Part::Condition(0, 0)),
        };
        let source = [before, text, after].concat();
        let framed = Editor::nth(&source, 0).or(Err(EditError::Unsound))?;
        let span = framed.span(own).or(Err(EditError::Unsound))?;
        let room = Span::new(before.len(), before.len() + text.len());
        // Only what takes whole lines may have comments around it.
        let code = match own {
            Part::Block(_) | Part::Head(_) | Part::Transition(..) => Span {
                start: framed.code_from(room.start).span.start,
                end: framed.code_before(room.end).end,
            },
            _ => room,
        };
        if span != code || text.is_empty() {
            return Err(EditError::Unsound);
        }
        let (above, rest) = text.split_at((span.start - room.start) as usize);
        let lacks_bar = matches!(own, Part::Transition(..)) && !rest.starts_with('|');
        Ok([above, if lacks_bar { "| " } else { "" }, rest].concat())
    }
}
