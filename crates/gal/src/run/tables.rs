//! The flat tables that the interpreter runs.

use std::ops::Range;

use super::chart::Charts;
use crate::meaning::{Deed, Test};
use crate::{Span, Verb};

#[derive(Clone, Debug, Default)]
pub(super) struct Tables {
    /// For each state, its own part of `branches`.
    pub own: Vec<Range<u32>>,
    /// A quicker way to the same transitions.
    pub charts: Charts,
    /// The part of `branches` that comes from `* (_)`.
    pub shared: Range<u32>,
    pub branches: Vec<Branch>,
    pub terms: Vec<Term>,
    /// For each term, where it is written.
    pub term_spans: Vec<Span>,
    pub steps: Vec<Step>,
    pub options: Vec<Alternative>,
    /// The target `(_)` is a state numbered below this.
    pub random_pool: u32,
}

/// A transition. Its condition holds when all its terms do.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub terms: Range<u32>,
    pub step: u32,
    pub transition: u32,
}

/// With negation on any term, "all of" is the only operator needed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub negated: bool,
    pub kind: TermKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TermKind {
    Test(Test),
    /// All of the terms that follow, up to this index.
    All {
        end: u32,
    },
}

#[derive(Clone, Debug)]
#[repr(u8)]
pub(super) enum Step {
    Plain(Plain),
    Do(Option<Deed>, Then),
    /// One of these `options`, by a draw below the total.
    Choose(Range<u32>, u32),
}

/// The commonest `Do`: no category, some quarter turns from `d` or from the front, and no draw
/// for what follows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plain {
    pub verb: Verb,
    pub from_d: bool,
    pub quarters: u8,
    /// Whether `next` is a step of the same sequence, or else a state.
    pub goes_on: bool,
    pub next: u32,
}

/// What follows an action.
#[derive(Clone, Copy, Debug)]
pub(super) enum Then {
    Step(u32),
    State(u32),
    RandomState,
    Stay,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Alternative {
    /// It is taken by the draws below this that no earlier option takes.
    pub below: u32,
    pub step: u32,
}

/// The state number of an actor that has ended, and the step of one that is in no sequence.
pub(super) const NONE: u32 = u32::MAX;
