//! Five graded puzzles for one bot.

use std::sync::Arc;

use super::Setup;
use super::rules::PACGUM_POINTS;
use super::script::Script;
use crate::bonus::Practice;

/// A practice world, a bot that does not solve it yet, and a score to reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The stem of its files, and of its messages.
    pub name: &'static str,
    /// The practice world.
    pub world: &'static str,
    /// The automaton to start from.
    pub starter: &'static str,
}

macro_rules! lessons {
    ($($name:literal),*) => {
        [$(Lesson {
            name: $name,
            world: include_str!(concat!("../../assets/lessons/", $name, ".txt")),
            starter: include_str!(concat!("../../assets/lessons/", $name, ".gal")),
        }),*]
    };
}

impl Lesson {
    /// The lessons, easiest first.
    pub const ALL: [Self; 5] = lessons!["1-line", "2-corners", "3-scatter", "4-holes", "5-fill"];

    /// The score to reach: every pacgum.
    pub fn target(&self) -> u64 {
        self.world.matches('.').count() as u64 * u64::from(PACGUM_POINTS)
    }

    /// The game in which `bot` tries it.
    pub fn setup(&self, bot: Script) -> Setup {
        let world = Practice::read(self.name, self.world).expect("built-in worlds are sound");
        Setup::practising(Arc::new(world), bot)
    }
}
