//! What can be asked of an editor. A change that is refused leaves it as it was.

use super::{EditError, Editor, Part};
use crate::syntax::lexer::{Kind, tokens};
use crate::syntax::{NO_NODE, Shape, StateKind, StateRef};
use crate::{Span, canonical};

type Done = Result<(), EditError>;

/// Whether a `/` stands outside all parentheses.
fn has_alternatives(text: &str) -> bool {
    let mut depth = 0;
    tokens(text).any(|token| {
        depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        depth == 0 && token.kind == Kind::Slash
    })
}

impl Editor<'_> {
    /// Puts new text in the place of a part. A call may become several, which get the parentheses
    /// that they need.
    pub fn replace(&mut self, part: Part, text: &str) -> Done {
        let (span, mut text) = (self.span(part)?, self.fragment(part, text)?);
        if has_alternatives(&text) && self.is_bound_tightly(part)? {
            text = format!("({text})");
        } else if matches!(part, Part::Actions(..)) && span.start == span.end {
            let has_mark = self.tree.text(self.code_before(span.start)) == "?";
            text.insert_str(0, if has_mark { " " } else { " ? " });
        }
        let keeps_comments = !self.drops_comments && part != Part::Automaton;
        self.overwrite(span, self.indented(&text, span.start), keeps_comments);
        Ok(())
    }

    /// Adds a block, a transition or an argument before the one of that number, or after the last.
    pub fn insert(&mut self, part: Part, text: &str) -> Done {
        let text = self.fragment(part, text)?;
        let Part::Argument(b, t, c, a) = part else {
            let (at, neighbours) = self.opening(part)?;
            // A block's later lines are transitions.
            let rule = self.blocks().iter().find_map(|it| self.tree.rules_of(it).last());
            let rule = rule.filter(|_| matches!(part, Part::Block(_))).map(|it| it.span);
            let like = rule.or(neighbours.first().copied()).map_or(at, |it| it.start);
            self.add_lines(at, &self.indented(&text, like), &neighbours);
            return Ok(());
        };
        let (arguments, call) = (self.arguments(b, t, c)?, self.span(Part::Call(b, t, c))?);
        let (at, text) = match (arguments.get(a), arguments.last()) {
            _ if a > arguments.len() => return Err(EditError::Missing),
            (Some(next), _) => (next.start, format!("{text}, ")),
            (_, Some(last)) => (last.end, format!(", {text}")),
            _ if self.tree.text(call).ends_with(')') => (call.end - 1, text),
            _ => (call.end, format!("({text})")),
        };
        self.put(Span::at(at), text);
        Ok(())
    }

    /// Adds a call after a call, a whole condition or all the actions: with `&` or `;`, or with `/`
    /// if it is an alternative.
    pub fn add_call(&mut self, after: Part, text: &str, is_alternative: bool) -> Done {
        if !matches!(after, Part::Call(..) | Part::Condition(..) | Part::Actions(..)) {
            return Err(EditError::Missing);
        }
        let (span, mut text) = (self.span(after)?, self.fragment(after, text)?);
        if span.start == span.end {
            return self.replace(after, &text);
        }
        let both = if self.is_an_action(after)? { ';' } else { '&' };
        if !is_alternative && has_alternatives(&text) {
            text = format!("({text})");
        }
        let (opens, tail) = match is_alternative {
            true if self.is_bound_tightly(after)? => (true, format!(" / {text})")),
            true => (false, format!(" / {text}")),
            false if has_alternatives(self.tree.text(span)) => (true, format!(") {both} {text}")),
            false => (false, format!(" {both} {text}")),
        };
        if opens {
            self.put(Span::at(span.start), "(");
        }
        self.put(Span::at(span.end), self.indented(&tail, span.end));
        Ok(())
    }

    /// Removes a block, a transition, its actions, a call or an argument. A condition that loses
    /// its only call becomes `True`.
    pub fn remove(&mut self, part: Part) -> Done {
        let span = self.span(part)?;
        let span = match part {
            Part::Block(_) | Part::Transition(..) if self.drops_comments => {
                self.span_with_comments(part)?
            }
            Part::Block(_) | Part::Transition(..) | Part::Actions(..) => span,
            Part::Call(b, t, c) => {
                let path = self.path(b, t, c)?;
                let listed = path.windows(2).find_map(|pair| match self.tree.node(pair[1]).shape {
                    Shape::Parentheses(_) | Shape::Not(_) | Shape::Weighted(..) => None,
                    _ => Some(*self.tree.node(pair[0])),
                });
                match listed {
                    Some(node) => self.with_sign(node.span, node.next == NO_NODE),
                    None if self.is_an_action(part)? => self.span(Part::Actions(b, t))?,
                    None => return self.replace(Part::Condition(b, t), "True"),
                }
            }
            Part::Argument(b, t, c, a) => match self.arguments(b, t, c)?.len() {
                1 => self.with_sign(self.with_sign(span, true), false),
                count => self.with_sign(span, a + 1 == count),
            },
            _ => return Err(EditError::Missing),
        };
        self.cut(span, self.drops_comments);
        Ok(())
    }

    /// Moves a block or a transition, with its comments, to where [`insert`](Self::insert) would
    /// put a new one. A transition may change block.
    pub fn move_to(&mut self, part: Part, to: Part) -> Done {
        if std::mem::discriminant(&part) != std::mem::discriminant(&to) {
            return Err(EditError::Missing);
        }
        let ((at, neighbours), span) = (self.opening(to)?, self.span_with_comments(part)?);
        if part != to && at != span.end {
            self.add_lines(at, self.tree.text(span), &neighbours);
            self.cut(span, true);
        }
        Ok(())
    }

    /// Exchanges two parts of one kind, which is how calls and arguments move.
    pub fn swap(&mut self, first: Part, second: Part) -> Done {
        if std::mem::discriminant(&first) != std::mem::discriminant(&second) {
            return Err(EditError::Missing);
        }
        let spans = [self.span(first)?, self.span(second)?];
        if first != second {
            self.put(spans[0], self.tree.text(spans[1]));
            self.put(spans[1], self.tree.text(spans[0]));
        }
        Ok(())
    }

    /// Renames a state wherever it is written. One with no block may take the name of one that has,
    /// which mends a misspelling.
    pub fn rename_state(&mut self, old: &str, new: &str) -> Done {
        let new = self.fragment(Part::Name, new)?;
        let has_block = |name| self.blocks().iter().any(|block| self.is(block.state, name));
        if canonical(old) != canonical(&new) && has_block(old) && has_block(&new) {
            return Err(EditError::Taken(new));
        }
        let mentions = self.tree.mentions(self.definition()).filter(|&it| self.is(Some(it), old));
        let mentions = Vec::from_iter(mentions);
        mentions.iter().for_each(|state| self.put(state.span, &new));
        if mentions.is_empty() { Err(EditError::Missing) } else { Ok(()) }
    }

    /// Removes a state's blocks, and the transitions that lead to it. If it is the first state,
    /// replace [`Part::Initial`] too.
    pub fn remove_state(&mut self, name: &str) -> Done {
        let mut parts = Vec::new();
        for (b, block) in self.blocks().iter().enumerate() {
            parts.extend(self.is(block.state, name).then_some(Part::Block(b)));
            let rules = self.tree.rules_of(block).iter().enumerate();
            let leading = rules.filter(|(_, rule)| self.is(Some(rule.target), name));
            parts.extend(leading.map(|(t, _)| Part::Transition(b, t)));
        }
        parts.first().ok_or(EditError::Missing)?;
        parts.into_iter().try_for_each(|part| self.remove(part))
    }

    pub(super) fn is(&self, state: Option<StateRef>, name: &str) -> bool {
        let named = state.filter(|it| it.kind == StateKind::Named);
        named.is_some_and(|it| canonical(self.tree.text(it.span)) == canonical(name))
    }

    /// Whether a `/` in the place of a part would take in more than that part.
    fn is_bound_tightly(&self, part: Part) -> Result<bool, EditError> {
        let Part::Call(b, t, c) = part else { return Ok(false) };
        let path = self.path(b, t, c)?;
        let around = path.get(self.factor(&path) + 1).map(|&id| self.tree.node(id).shape);
        Ok(matches!(around, Some(Shape::And(_) | Shape::Sequence(_) | Shape::Weighted(..))))
    }

    /// A member of a list with the sign that follows it or, for the last, with the one before.
    fn with_sign(&self, span: Span, is_last: bool) -> Span {
        match is_last {
            true => Span { start: self.code_before(span.start).start, ..span },
            false => Span { end: self.code_from(span.end).span.end, ..span },
        }
    }

    /// Where a new block or transition of that number goes, and those whose layout it may follow.
    fn opening(&self, part: Part) -> Result<(u32, Vec<Span>), EditError> {
        let (previous, near) = match part {
            Part::Block(0) => (None, vec![part]),
            Part::Block(b) => (Some(Part::Block(b - 1)), vec![part, Part::Block(b - 1)]),
            Part::Transition(b, 0) => {
                let others = (0..self.blocks().len()).map(|other| Part::Transition(other, 0));
                let others = others.chain([Part::Head(b)]).find(|&it| self.span(it).is_ok());
                (Some(Part::Head(b)), [part].into_iter().chain(others).collect())
            }
            Part::Transition(b, t) => {
                (Some(Part::Transition(b, t - 1)), vec![Part::Transition(b, t - 1), part])
            }
            _ => return Err(EditError::Missing),
        };
        let end = match previous {
            Some(previous) => self.span(previous)?.end,
            None => self.code_before(self.span(part)?.start).end,
        };
        Ok((self.past_comments(end), near.into_iter().flat_map(|it| self.span(it)).collect()))
    }
}
