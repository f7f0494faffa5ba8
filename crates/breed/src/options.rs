//! What a search is asked for.

use popwizz_gal::tree::Tree;
use popwizz_pacman::Script;

use crate::shape::{size, transitions};

/// The most blocks, transitions, tests and actions in an automaton, all told. Pruning tries each.
pub const MAX_SIZE: usize = 1000;

/// What a search is asked for.
#[derive(Clone, Debug)]
pub struct SearchOptions {
    /// Where it starts, if not from nothing.
    pub from: Option<Script>,
    /// Whether the result takes the place of `from` in its file, and so needs the same name.
    pub is_in_place: bool,
    /// The games to play. Pruning takes about a tenth of them.
    pub games: u64,
    /// The seed of all its chance.
    pub seed: u64,
    /// The most states. `None` is [the usual](Limits::USUAL) or, if `from` has more, as many.
    pub states: Option<usize>,
    /// The most transitions. `None` is as for `states`.
    pub transitions: Option<usize>,
}

/// How large an automaton may grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Limits {
    pub states: usize,
    pub transitions: usize,
}

/// Why a search cannot start from an automaton.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is past [`MAX_SIZE`].
    TooLarge,
    /// It needs these limits, and the plan has lower ones.
    Needs(Limits),
}

impl Limits {
    /// What can still be read on one page.
    pub const USUAL: Self = Self { states: 8, transitions: 48 };

    fn of(tree: &Tree) -> Self {
        Self { states: tree.blocks.len(), transitions: transitions(tree).count() }
    }

    pub(crate) fn admit(self, tree: &Tree) -> bool {
        let needed = Self::of(tree);
        needed.states <= self.states
            && needed.transitions <= self.transitions
            && size(tree) <= MAX_SIZE
    }
}

impl SearchOptions {
    pub(crate) fn limits(&self, founder: &Tree) -> Result<Limits, Refusal> {
        let needed = Limits::of(founder);
        let limits = Limits {
            states: self.states.unwrap_or(needed.states.max(Limits::USUAL.states)),
            transitions: self
                .transitions
                .unwrap_or(needed.transitions.max(Limits::USUAL.transitions)),
        };
        limits.admit(founder).then_some(limits).ok_or(Refusal::Needs(needed))
    }
}
