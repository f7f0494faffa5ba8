//! Where the studio stops. A breakpoint stays with its state or transition as the text changes.

use std::sync::Arc;

use popwizz_gal::{StateId, TransitionId};
use popwizz_pacman::{Script, Source};

use crate::core::documents::DocumentId;
use crate::core::named::Named;

/// A part of an automaton.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// Any decision in that state.
    State(StateId),
    /// A decision that takes that transition.
    Transition(TransitionId),
}

/// A spot in one version of an automaton.
#[derive(Clone, Debug)]
struct Breakpoint {
    document: DocumentId,
    script: Script,
    spot: Spot,
}

/// Each transition's state and its text without spaces, which laying it out does not change.
fn transitions(script: &Script) -> Vec<String> {
    let (automaton, text) = (script.automaton(), &script.source().text);
    let describe = |transition: &popwizz_gal::Transition| {
        let state = transition.source.map_or("_", |state| automaton.state_name(state));
        [state, " "].into_iter().chain(transition.span.text(text).split_whitespace()).collect()
    };
    automaton.transitions().iter().map(describe).collect()
}

fn states(script: &Script) -> Vec<String> {
    script.automaton().states().iter().map(|state| state.name.clone()).collect()
}

/// Where the item at `index` of the old list is in the new one.
fn follow(old: &[String], index: usize, new: &[String]) -> Option<usize> {
    let before = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let after = old[before..].iter().rev().zip(new[before..].iter().rev());
    let after = after.take_while(|(old, new)| old == new).count();
    let changed = before..new.len() - after;
    if index < before {
        Some(index)
    } else if index >= old.len() - after {
        Some(index + new.len() - old.len())
    } else {
        // It was moved, or else it is the most alike of those that were rewritten.
        let rewritten = changed.clone().filter(|&place| !old.contains(&new[place]));
        let moved = changed.clone().find(|&place| new[place] == old[index]);
        moved.or(rewritten.min_by_key(|place| strsim::levenshtein(&old[index], &new[*place])))
    }
}

impl Breakpoint {
    /// Its spot in another version of its automaton.
    fn spot_in(&self, new: &Script) -> Option<Spot> {
        let (old, automaton) = (&self.script, new.automaton());
        match self.spot {
            _ if old == new => Some(self.spot),
            Spot::State(state) => {
                let place = follow(&states(old), state.index(), &states(new))?;
                Some(Spot::State(automaton.states()[place].id))
            }
            Spot::Transition(transition) => {
                let place = follow(&transitions(old), transition.index(), &transitions(new))?;
                Some(Spot::Transition(automaton.transitions()[place].id))
            }
        }
    }

    fn moved_to(&self, source: &Arc<Source>) -> Option<Self> {
        let script = Named::of(&self.script).script(source)?;
        Some(Self { document: self.document, spot: self.spot_in(&script)?, script })
    }

    fn is_in(&self, document: DocumentId, script: &Script) -> bool {
        self.document == document
            && Named::of(&self.script).place(script.source().names()) == Some(script.index())
    }
}

#[derive(Debug, Default)]
pub(super) struct Breakpoints(Vec<Breakpoint>);

impl Breakpoints {
    /// The spots of a script that have one.
    pub fn spots(&self, document: DocumentId, script: &Script) -> Vec<Spot> {
        let here = self.0.iter().filter(|point| point.is_in(document, script));
        here.filter_map(|point| point.spot_in(script)).collect()
    }

    pub fn toggle(&mut self, document: DocumentId, script: &Script, spot: Spot) {
        let before = self.0.len();
        self.0
            .retain(|point| !point.is_in(document, script) || point.spot_in(script) != Some(spot));
        if self.0.len() == before {
            self.0.push(Breakpoint { document, script: script.clone(), spot });
        }
    }

    /// Moves those of a document to its new text. One whose transition was deleted goes too.
    pub fn carry_over(&mut self, document: DocumentId, source: &Arc<Source>) {
        let carried = self.0.drain(..).filter_map(|point| match point.document == document {
            true => point.moved_to(source),
            false => Some(point),
        });
        self.0 = carried.collect();
    }
}
