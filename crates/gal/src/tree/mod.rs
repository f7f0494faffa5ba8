//! An automaton as a value that a program can build, change and print.
//!
//! A [`Tree`] holds what an automaton means, not how it was typed: [`read`] drops spellings, spare
//! parentheses and arguments, and every comment but the one above the automaton. To run, check or
//! draw a tree, [`print`](Tree::print) it.
//!
//! ```
//! use popwizz_gal::tree::{Actions, Aim, Condition, State, Transition, read};
//! use popwizz_gal::{Category, Verb};
//!
//! let mut walker = read("Walker(Go){ * (Go): True ? Move :(Go) }").expect("no error").remove(0);
//! let blocked = Condition::Cell(Some(Aim::Forward), Category::Obstacle, 1);
//! let turn = Actions::Act(Verb::Turn, Aim::Left, None);
//! let bounce = Transition::new(blocked, Some(turn), State::named("Go"));
//! walker.blocks[0].transitions.insert(0, bounce);
//! walker.comment = "Turns at walls.".into();
//!
//! assert_eq!(walker.print()?, "\
//! // Turns at walls.
//! Walker(Go){
//! * (Go):
//! | Cell(F, O) ? Turn(L) :(Go)
//! | True       ? Move    :(Go)
//! }
//! ");
//! # Ok::<(), popwizz_gal::tree::PrintError>(())
//! ```

mod aim;
mod print;
mod read;

pub use aim::Aim;
pub use print::PrintError;
pub(crate) use print::{spell_actions, spell_condition, spell_deed, spell_test};
pub(crate) use read::call;
pub use read::read;

use crate::{Category, Key, Verb};

/// One automaton.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tree {
    /// Its name.
    pub name: String,
    /// The comment lines just above it, without their markers, joined by `\n`.
    pub comment: String,
    /// Where an actor starts.
    pub initial: State,
    /// Its blocks. Two for one state add up.
    pub blocks: Vec<Block>,
}

impl Tree {
    /// An automaton with no comment.
    pub fn new(name: impl Into<String>, initial: State, blocks: Vec<Block>) -> Self {
        Self { name: name.into(), comment: String::new(), initial, blocks }
    }
}

/// What stands in the parentheses of an initial state, a block or a target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// `(Name)`
    Named(String),
    /// `(_)`: every state for a block, and one at random for a target.
    Any,
    /// `()`
    End,
}

impl State {
    /// The state of that name.
    pub fn named(name: impl Into<String>) -> Self {
        Self::Named(name.into())
    }
}

/// `* (State):` and its transitions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Block {
    /// The state that they leave.
    pub state: State,
    /// In the order in which they are tried.
    pub transitions: Vec<Transition>,
}

impl Block {
    /// A block.
    pub fn new(state: State, transitions: Vec<Transition>) -> Self {
        Self { state, transitions }
    }
}

/// `| condition ? actions :(target)`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Transition {
    /// When it is taken.
    pub condition: Condition,
    /// What it does, unless it only changes state.
    pub actions: Option<Actions>,
    /// Where it leads.
    pub target: State,
}

impl Transition {
    /// A transition.
    pub fn new(condition: Condition, actions: Option<Actions>, target: State) -> Self {
        Self { condition, actions, target }
    }
}

/// What stands before the `?`. A direction of `None` is any of the four.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// `True`
    True,
    /// `Cell`, with its range: 1 for the next cell alone.
    Cell(Option<Aim>, Category, u32),
    /// `Closest`, with the greatest distance if there is one.
    Closest(Option<Aim>, Category, Option<u32>),
    /// `Key`
    Key(Key),
    /// `MyDir`
    MyDir(Aim),
    /// `GotPower`
    GotPower,
    /// `GotStuff`
    GotStuff,
    /// `Struck`
    Struck(Option<Aim>),
    /// `Pushed`
    Pushed(Option<Aim>),
    /// `!`. A call that is false in every game, such as `Cell($0)`, is read as `!True`.
    Not(Box<Self>),
    /// `&`. With no operand it is true.
    And(Vec<Self>),
    /// `/`. With no operand it is false.
    Or(Vec<Self>),
}

/// What stands after the `?`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Actions {
    /// One action, with what it is done to if that is said.
    Act(Verb, Aim, Option<Category>),
    /// An action that means nothing in any game, such as `Move($0)`: the actor passes.
    Pass,
    /// `;`
    Sequence(Vec<Self>),
    /// `/`, each option with its percentage if it has one. `50% Move` is a choice of one.
    Choice(Vec<(Option<u32>, Self)>),
}
