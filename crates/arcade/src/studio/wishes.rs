//! What a hand asks for, and the gestures that it comes to.

use popwizz_gal::edit::{Call, Diagram, Gesture, Phrase, Slot};
use popwizz_gal::tree::State;
use popwizz_gal::{Condition as Kind, canonical};

use super::{Builder, Change, Focus, Pick, Side, Studio};
use crate::core::Core;

/// Cards and transitions go by their numbers in the diagram.
#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    /// Opens a part, or closes what is open.
    Open(Option<Focus>),
    /// Closes what is open, and drops a name that was being typed.
    Cancel,
    /// Undoes a change, or else redoes one.
    Undo(bool),
    /// A new state, to be named.
    AddState,
    /// Gives the open state the name that was typed.
    Rename,
    /// Makes that card's state the first.
    StartIn(usize),
    /// Deletes it, with the transitions that lead to it.
    RemoveState(usize),
    /// A new transition in that card.
    AddTransition(usize),
    /// A new transition, for what the actor on show has around it.
    AddForHere,
    /// Moves a transition to a card, before the one that has that place in it.
    Move(usize, usize, usize),
    /// Deletes a transition.
    Remove(usize),
    /// Gives it a target.
    Lead(usize, State),
    /// Changes the open piece, or the row that it is in.
    Change(Change),
}

/// A place in a card, after the gesture that gives it a block if it has none.
fn slot(diagram: &Diagram, card: usize, place: usize) -> Option<(Vec<Gesture>, Slot)> {
    let card = diagram.cards.get(card)?;
    let first = match &card.state {
        State::Named(name) if !card.is_defined => vec![Gesture::AddState(name.clone())],
        _ => Vec::new(),
    };
    Some((
        first,
        card.arrows.get(place).map_or(Slot::Last(card.state.clone()), |&it| Slot::Before(it)),
    ))
}

impl Builder {
    /// Grants a wish. One that cannot be granted changes nothing.
    pub fn grant(&mut self, wish: Wish, studio: &mut Studio, core: &mut Core) {
        self.follow(studio, core);
        if let Wish::Undo(is_back) = wish {
            core.documents[studio.document()].undo(is_back);
            return self.catch_up(studio, core);
        }
        self.refusal = None;
        if wish == Wish::Cancel {
            return self.open(None);
        }
        // Whatever follows the typing of a name takes it. One that is refused stays, to be mended.
        let renamed = self.open_state().filter(|&old| ![old, ""].contains(&self.name.trim()));
        let renamed = renamed.map(|old| Gesture::RenameState(old.to_owned(), self.name.clone()));
        let cards = self.diagram().map(|it| it.cards.len());
        let is_named =
            renamed.is_none_or(|gesture| self.perform(&[gesture], studio, core).is_some());
        let has_numbers = cards == self.diagram().map(|it| it.cards.len());
        if self.is_editable && is_named && has_numbers {
            self.carry_out(wish, studio, core);
        }
    }

    fn carry_out(&mut self, wish: Wish, studio: &mut Studio, core: &mut Core) -> Option<()> {
        let diagram = self.diagram()?;
        match wish {
            Wish::Open(focus) => self.open(focus),
            Wish::Cancel | Wish::Undo(_) | Wish::Rename => {}
            Wish::AddState => {
                let names =
                    Vec::from_iter((0..diagram.cards.len()).filter_map(|it| self.name_of(it)));
                let mut fresh = (names.len() + 1..).map(|number| format!("S{number}"));
                let name = fresh.find(|new| names.iter().all(|old| canonical(old) != *new))?;
                self.perform(&[Gesture::AddState(name.clone())], studio, core)?;
                self.open(self.card_of(&State::Named(name)).map(Focus::State));
                self.name.clear();
            }
            Wish::StartIn(card) => {
                self.perform(&[Gesture::StartIn(self.name_of(card)?.into())], studio, core)?
            }
            Wish::RemoveState(card) => {
                self.perform(&[Gesture::RemoveState(self.name_of(card)?.into())], studio, core)?
            }
            Wish::AddTransition(card) => {
                let arrows = &diagram.cards.get(card)?.arrows;
                // After a `True`, it would never be tried.
                let is_always = |&it: &usize| diagram.arrows[it].condition.is_always();
                let place = arrows.iter().position(is_always).unwrap_or(arrows.len());
                let always =
                    self.palette.piece(Side::Condition, &Call::Other, &[Pick::Kind(Kind::True)])?;
                self.add((card, place), Phrase(vec![always]), Side::Condition, studio, core)?;
            }
            Wish::AddForHere => {
                let (state, condition) = self.situation(studio)?;
                self.add((state.index(), 0), condition, Side::Actions, studio, core)?;
            }
            Wish::Move(number, card, place) => {
                let (mut gestures, slot) = slot(diagram, card, place)?;
                let (state, arrows) =
                    (diagram.cards[card].state.clone(), &diagram.cards[card].arrows);
                let place = arrows.iter().take(place).filter(|&&it| it != number).count();
                gestures.push(Gesture::Move(number, slot));
                let focus = self.focus.filter(|it| it.arrow() == Some(number));
                self.perform(&gestures, studio, core)?;
                let number = self.arrow_at(&state, place)?;
                self.open(focus.map(|focus| match focus {
                    Focus::Piece(_, side, index) => Focus::Piece(number, side, index),
                    _ => Focus::Target(number),
                }));
            }
            Wish::Remove(number) => self.perform(&[Gesture::Remove(number)], studio, core)?,
            Wish::Lead(number, target) => {
                self.perform(&[Gesture::SetTarget(number, target)], studio, core)?
            }
            Wish::Change(change) => {
                let Focus::Piece(number, side, _) = self.focus? else { return None };
                let (phrase, index) = self.changed(change)?;
                let gesture = if side == Side::Condition {
                    Gesture::SetCondition
                } else {
                    Gesture::SetActions
                };
                if phrase != *side.of(&diagram.arrows[number]) {
                    self.perform(&[gesture(number, phrase)], studio, core)?;
                }
                self.open(Some(Focus::Piece(number, side, index)));
            }
        }
        Some(())
    }

    fn add(
        &mut self,
        (card, place): (usize, usize),
        condition: Phrase,
        opens: Side,
        studio: &mut Studio,
        core: &mut Core,
    ) -> Option<()> {
        let (mut gestures, slot) = slot(self.diagram()?, card, place)?;
        let state = self.diagram()?.cards[card].state.clone();
        // Every state's transition has no state of its own to stay in.
        let target = if state == State::Any {
            self.diagram()?.cards[0].state.clone()
        } else {
            state.clone()
        };
        gestures.push(Gesture::Add(slot, condition, self.palette.idling(), target));
        self.perform(&gestures, studio, core)?;
        self.open(Some(Focus::Piece(self.arrow_at(&state, place)?, opens, 0)));
        Some(())
    }

    fn card_of(&self, state: &State) -> Option<usize> {
        self.diagram()?.cards.iter().position(|card| card.state == *state)
    }

    fn arrow_at(&self, state: &State, place: usize) -> Option<usize> {
        self.diagram()?.cards[self.card_of(state)?].arrows.get(place).copied()
    }
}
