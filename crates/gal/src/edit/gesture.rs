//! What a hand does to a [`Diagram`](super::Diagram), as changes to its source.

use super::{EditError, Editor, Part, Phrase};
use crate::syntax::StateKind;
use crate::tree::State;

/// Where a transition goes.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    /// Just before the transition of that number, in its state.
    Before(usize),
    /// After the last transition of a state that has a block.
    Last(State),
}

/// One change to an automaton. A number is a transition's, in the order of the source.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Gesture {
    /// Gives a state a block, with no transition, after the others.
    AddState(String),
    /// From a name to another.
    RenameState(String, String),
    /// Removes a state, and the transitions that lead to it. If it was the first, the next one is.
    RemoveState(String),
    /// Makes a state the first.
    StartIn(String),
    /// A new transition: its place, its condition, its actions and its target.
    Add(Slot, Phrase, Phrase, State),
    /// Moves a transition, with its comments.
    Move(usize, Slot),
    /// Removes a transition. Its comments stay.
    Remove(usize),
    /// Gives it another condition.
    SetCondition(usize, Phrase),
    /// Gives it other actions, or none.
    SetActions(usize, Phrase),
    /// Gives it another target.
    SetTarget(usize, State),
}

fn spelling(state: &State) -> &str {
    match state {
        State::Named(name) => name,
        State::Any => "_",
        State::End => "",
    }
}

impl Editor<'_> {
    /// Makes the changes that a gesture stands for. They touch no other line.
    ///
    /// # Errors
    /// If what it names is not there, or a name is none or is taken.
    pub fn perform(&mut self, gesture: &Gesture) -> Result<(), EditError> {
        match gesture {
            Gesture::AddState(name) => {
                let name = self.fragment(Part::Name, name)?;
                if self.blocks().iter().any(|block| self.is(block.state, &name)) {
                    return Err(EditError::Taken(name));
                }
                self.insert(Part::Block(self.blocks().len()), &format!("* ({name}):"))
            }
            Gesture::RenameState(old, new) => self.rename_state(old, new),
            Gesture::RemoveState(name) => {
                if self.is(self.definition().initial, name) {
                    let states = self.blocks().iter().filter_map(|block| block.state);
                    let mut others = states
                        .filter(|&it| it.kind == StateKind::Named && !self.is(Some(it), name));
                    let next = others.next().ok_or(EditError::Unsound)?;
                    self.replace(Part::Initial, self.tree.text(next.span))?;
                }
                self.remove_state(name)
            }
            Gesture::StartIn(name) => self.replace(Part::Initial, name),
            Gesture::Add(slot, condition, actions, target) => {
                let head = condition.as_head(actions);
                self.insert(
                    self.slot(slot)?,
                    &format!("{} :({})", head.trim_end(), spelling(target)),
                )
            }
            Gesture::Move(number, slot) => {
                self.move_to(self.part(*number, Part::Transition)?, self.slot(slot)?)
            }
            Gesture::Remove(number) => self.remove(self.part(*number, Part::Transition)?),
            Gesture::SetCondition(number, condition) => {
                self.replace(self.part(*number, Part::Condition)?, &condition.as_condition())
            }
            Gesture::SetActions(number, actions) => match self.part(*number, Part::Actions)? {
                part if actions.0.is_empty() => self.remove(part),
                part => self.replace(part, &actions.as_actions()),
            },
            Gesture::SetTarget(number, target) => {
                self.replace(self.part(*number, Part::Target)?, spelling(target))
            }
        }
    }

    /// Those of a block `* ()` are never taken, and have no number.
    fn part(&self, mut number: usize, part: fn(usize, usize) -> Part) -> Result<Part, EditError> {
        for (b, block) in self.blocks().iter().enumerate() {
            if block.state.is_some_and(|it| it.kind != StateKind::End) {
                match number.checked_sub(block.rules.len()) {
                    Some(left) => number = left,
                    None => return Ok(part(b, number)),
                }
            }
        }
        Err(EditError::Missing)
    }

    fn slot(&self, slot: &Slot) -> Result<Part, EditError> {
        let state = match slot {
            Slot::Before(number) => return self.part(*number, Part::Transition),
            Slot::Last(state) => state,
        };
        let last = self.blocks().iter().rposition(|block| match state {
            State::Named(name) => self.is(block.state, name),
            State::Any => block.state.is_some_and(|it| it.kind == StateKind::Any),
            State::End => false,
        });
        last.map(|b| Part::Transition(b, self.blocks()[b].rules.len())).ok_or(EditError::Missing)
    }
}
