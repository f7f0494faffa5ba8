//! What passes between a game and the interpreter.

use crate::{Category, Direction, Heading, Headings, Key, Span, TransitionId, Verb};

/// A game, as one actor sees it.
///
/// Only [`draw`](Self::draw) may change what later calls answer: the interpreter chooses
/// which questions to ask, and in what order.
pub trait World {
    /// The way that the actor faces.
    fn facing(&self) -> Heading;

    /// `Cell`: whether one of the next `range` cells that way holds the category. The range is 1
    /// when it is not written, and never 0. It can be huge, so bound the search.
    fn cell(&mut self, direction: Direction, category: Category, range: u32) -> bool;

    /// The headings in which [`cell`](Self::cell) is true. Override it if that can be quicker.
    #[inline]
    fn cells_around(&mut self, category: Category, range: u32) -> Headings {
        let mut bits = 0;
        for heading in Heading::ALL {
            let seen = self.cell(Direction::Towards(heading), category, range);
            bits |= u8::from(seen) << heading as u8;
        }
        Headings::from_bits(bits)
    }

    /// `Closest`: the steps that shorten the distance to the nearest thing of the category, if it
    /// is no further than `within`.
    fn closest(&mut self, category: Category, within: Option<u32>) -> Headings;

    /// `Key`: whether the key is down.
    fn key(&mut self, _key: Key) -> bool {
        false
    }

    /// `GotPower`
    fn got_power(&mut self) -> bool {
        false
    }

    /// `GotStuff`
    fn got_stuff(&mut self) -> bool {
        false
    }

    /// `Struck`: the sides from which the actor has just been hit.
    fn struck(&mut self) -> Headings {
        Headings::NONE
    }

    /// `Pushed`: the sides from which the actor has just been pushed.
    fn pushed(&mut self) -> Headings {
        Headings::NONE
    }

    /// A number drawn uniformly in `0..below`: the only source of chance.
    ///
    /// It is called once for each choice that has two possible outcomes or more, with the odds in
    /// their lowest terms, and after that once for a target `(_)` with two states or more.
    fn draw(&mut self, below: u32) -> u32;
}

/// What an actor sets out to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Action {
    /// What it does.
    pub verb: Verb,
    /// Which way.
    pub direction: Direction,
    /// What it is done to, if that is written.
    pub category: Option<Category>,
}

impl Action {
    /// An action with no category.
    pub const fn new(verb: Verb, direction: Direction) -> Self {
        Self { verb, direction, category: None }
    }
}

/// The outcome of [`Automaton::decide`](crate::Automaton::decide).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    /// Do this.
    Act(Action),
    /// A transition was taken, with nothing to do: it has no action, the draw fell in the gap
    /// that its percentages leave, or the action has an argument with no meaning.
    Pass,
    /// No condition is true.
    Stuck,
    /// The actor has reached `()`. This comes after its last action, and ever after.
    End,
}

/// Watches an automaton think. Watching changes no decision and no draw.
pub trait Observer {
    /// Whether [`tested`](Self::tested) is wanted. Without it, watching allocates nothing.
    const WANTS_TESTS: bool = true;

    /// An atomic condition was evaluated. One that uses `d` holds if it does for the `d` that was
    /// chosen or, when none was, for any.
    fn tested(&mut self, _call: Span, _holds: bool) {}

    /// A transition's whole condition was evaluated; if it holds, the transition is taken.
    fn tried(&mut self, _transition: TransitionId, _holds: bool) {}
}

impl Observer for () {
    const WANTS_TESTS: bool = false;
}
