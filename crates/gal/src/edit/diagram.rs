//! An automaton as an editor shows it. States keep the order of their blocks, so that nothing
//! changes place when a transition does.

use super::Phrase;
use crate::syntax::parse_unbound;
use crate::tree::State;
use crate::{Automaton, StateId, Target, TransitionId};

/// The states of an automaton, each with its transitions.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagram {
    /// The states that have a block, those that have none, then `* (_)` if it has transitions.
    pub cards: Vec<Card>,
    /// Every transition, in the order of the source, which is how a [`Gesture`](super::Gesture)
    /// numbers them.
    pub arrows: Vec<Arrow>,
    /// The card where actors start, unless they start at random or end at once.
    pub initial: Option<usize>,
}

/// A state.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Card {
    /// Its name, or [`State::Any`] for the transitions that every state has.
    pub state: State,
    /// The named state that it is.
    pub id: Option<StateId>,
    /// Whether it has a block.
    pub is_defined: bool,
    /// The numbers of its transitions, in the order in which they are tried.
    pub arrows: Vec<usize>,
}

/// A transition.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrow {
    /// Its identifier.
    pub id: TransitionId,
    /// The card that it leaves.
    pub from: usize,
    /// The card that it leads to, if that is a named state.
    pub to: Option<usize>,
    /// Where it leads.
    pub target: State,
    /// When it is taken.
    pub condition: Phrase,
    /// What it does, which may be nothing.
    pub actions: Phrase,
}

impl Diagram {
    /// # Panics
    /// It may, if `source` is not what the automaton was compiled from.
    pub fn new(automaton: &Automaton, source: &str) -> Self {
        let (tree, mut arrows) = (parse_unbound(source), Vec::new());
        let card = |state, id, is_defined| Card { state, id, is_defined, arrows: Vec::new() };
        let states = automaton.states().iter();
        let mut cards =
            Vec::from_iter(states.map(|it| card(State::named(&it.name), Some(it.id), it.defined)));
        for transition in automaton.transitions() {
            let from = transition.source.map_or(automaton.states().len(), StateId::index);
            if from == cards.len() {
                cards.push(card(State::Any, None, true));
            }
            cards[from].arrows.push(arrows.len());
            let (to, target) = match transition.target {
                Target::State(state) => (Some(state.index()), cards[state.index()].state.clone()),
                Target::Random => (None, State::Any),
                Target::End => (None, State::End),
            };
            let rule =
                &tree.rules[tree.rules.partition_point(|it| it.span.start < transition.span.start)];
            let condition = Phrase::read(&tree, rule.condition);
            let actions = rule.actions.map(|id| Phrase::read(&tree, id)).unwrap_or_default();
            arrows.push(Arrow { id: transition.id, from, to, target, condition, actions });
        }
        Self { cards, arrows, initial: automaton.start().state().map(StateId::index) }
    }
}
