//! Claims about a bot, under the built-in rules.
//!
//! Two separate means serve the claims about every world. `explore` reasons on all that the bot
//! could meet, and more: it can only say yes. `hunt` plays small worlds in the real engine: it can
//! only say no. What neither settles is unknown.

mod clears;
mod deeds;
mod explore;
mod hunt;
mod knowledge;
mod questions;
mod sketch;
mod starts;
mod watch;

use std::sync::Arc;

use clears::Tour;
use explore::{Exploration, Explored, Neighbours};
use hunt::Hunt;
use popwizz_gal::{Heading, Job, Span};
pub use starts::Starts;

use crate::bonus::Practice;
use crate::pos::Pos;
use crate::setup::script::Script;
use crate::time::Tick;

/// What may be claimed of a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// In every world, whatever the dice and the others do, it never falls in a hole.
    NeverFalls,
    /// Likewise, one of its conditions is true, unless obstacles and holes shut it in.
    NeverStuck,
    /// Alone in this world, it takes every pacgum in time, from every start and every facing.
    Clears(Arc<Practice>),
}

impl Claim {
    /// The claims that need no world.
    pub const GENERAL: [Self; 2] = [Self::NeverFalls, Self::NeverStuck];

    /// Its name on the command line.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NeverFalls => "never-falls",
            Self::NeverStuck => "never-stuck",
            Self::Clears(_) => "clears",
        }
    }
}

/// The answer to a claim.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Finding {
    Proved,
    Refuted(Refutation),
    Unknown(Doubt),
}

impl Finding {
    /// The transition or the state that it is about, in the bot's file.
    pub fn place(&self) -> Option<Span> {
        match *self {
            Self::Refuted(Refutation {
                breach: Breach { mishap: Mishap::Falls(place) | Mishap::Sticks(place), .. },
                ..
            })
            | Self::Unknown(Doubt::Pushers(place) | Doubt::NotShown(place)) => Some(place),
            _ => None,
        }
    }
}

/// Why a claim has no answer. A place is the transition that may fall, or the state that may stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It is past the budget.
    TooCostly,
    /// It holds as long as nobody else changes the ground, which no practice world could show.
    Pushers(Span),
    /// It may fail there, but no world that was tried shows it.
    NotShown(Span),
    /// Dice or ghosts take part, and the bot clears the world on each of so many seeds.
    Chance(u64),
    /// The world has no bot to start from.
    NoBot,
}

/// A game of [`Setup::practising`](crate::Setup::practising) in which a claim fails for `bot1`.
#[derive(Clone, Debug)]
pub struct Refutation {
    /// The bot.
    pub script: Script,
    /// Its world.
    pub world: Arc<Practice>,
    /// Its seed.
    pub seed: u64,
    /// What goes wrong.
    pub breach: Breach,
}

/// How a claim fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// The tick of the fatal decision or, if pacgums are left, of the last one taken.
    pub tick: Tick,
    /// The hole, the cell where it sticks, or the start.
    pub at: Pos,
    /// What happens.
    pub mishap: Mishap,
}

/// What a bot was claimed never to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// It falls, by this transition.
    Falls(Span),
    /// No condition of the state of this name is true.
    Sticks(Span),
    /// Having started that way, it leaves so many pacgums.
    Leaves(Heading, u32),
}

enum Means {
    Exploring(Exploration),
    /// With the doubt to give if nothing is found.
    Hunting(Box<Hunt>, Doubt),
    /// Only to explain that doubt.
    ExploringAlone(Exploration, Span),
    Touring(Box<Tour>),
    Over(Finding),
}

/// A claim being settled. Its work is counted, so the finding is the same on every machine.
pub struct Proof {
    script: Script,
    claim: Claim,
    means: Means,
}

impl Proof {
    /// It has done no work yet.
    pub fn new(script: Script, claim: Claim) -> Self {
        let means = match &claim {
            Claim::Clears(world) => Means::Touring(Box::new(Tour::new(&script, world))),
            _ => Means::Exploring(Exploration::new(&script, &claim, Neighbours::Any)),
        };
        Self { script, claim, means }
    }

    /// The bot.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// What is claimed of it.
    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    /// The answer, once there is one.
    pub fn finding(&self) -> Option<&Finding> {
        if let Means::Over(finding) = &self.means { Some(finding) } else { None }
    }

    /// Takes every step that is left, and gives the answer.
    pub fn settle(self) -> Finding {
        self.finished().finding().expect("only a finding ends it").clone()
    }
}

impl Job for Proof {
    /// A step is one state, or one game.
    fn advance(&mut self) -> bool {
        let Self { script, claim, means } = self;
        let hunt = |doubt| Means::Hunting(Box::new(Hunt::new(script, claim)), doubt);
        let unknown = |doubt| Means::Over(Finding::Unknown(doubt));
        *means = match means {
            Means::Exploring(exploration) => match exploration.advance() {
                Explored::GoesOn => return true,
                Explored::Safe => Means::Over(Finding::Proved),
                Explored::MayFail(place) => hunt(Doubt::NotShown(place)),
                Explored::TooCostly => hunt(Doubt::TooCostly),
            },
            Means::Hunting(hunt, doubt) => match (hunt.advance(), *doubt) {
                (true, _) => return true,
                _ if let Some(refutation) = hunt.refutation() => {
                    Means::Over(Finding::Refuted(refutation))
                }
                (_, Doubt::NotShown(place)) => Means::ExploringAlone(
                    Exploration::new(script, claim, Neighbours::NeverPush),
                    place,
                ),
                (_, doubt) => unknown(doubt),
            },
            Means::ExploringAlone(exploration, place) => match exploration.advance() {
                Explored::GoesOn => return true,
                Explored::Safe => unknown(Doubt::Pushers(*place)),
                _ => unknown(Doubt::NotShown(*place)),
            },
            Means::Touring(tour) => match tour.advance() {
                None => return true,
                Some(finding) => Means::Over(finding),
            },
            Means::Over(_) => return false,
        };
        self.finding().is_none()
    }
}
