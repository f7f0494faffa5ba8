//! Playing a world from every start and every facing.

use super::starts::Starts;
use super::watch::{Games, bonus, bot};
use super::{Breach, Doubt, Finding, Mishap, Refutation};
use crate::actor::ActorId;
use crate::bonus::Practice;
use crate::setup::script::Script;
use crate::time::Tick;
use crate::turn::event::{EventKind, Log};

/// In ticks played and cells drawn.
const BUDGET: u64 = 30_000_000;
/// The seeds on which a start is played, if chance takes part.
const SEEDS: u64 = 20;
/// How often the pacgums are counted.
const STRIDE: Tick = 120;

pub(super) struct Tour {
    games: Games,
    starts: Starts,
    /// How many of them have been played.
    cleared: usize,
    seed: u64,
    has_ghosts: bool,
    /// What to answer if no game fails.
    doubt: Option<Doubt>,
    budget: u64,
}

impl Tour {
    pub fn new(script: &Script, world: &Practice) -> Self {
        let starts = Starts::new(world);
        Self {
            games: Games::new(script),
            cleared: 0,
            seed: 0,
            has_ghosts: world.has_ghosts(),
            doubt: (starts.count() == 0).then_some(Doubt::NoBot),
            budget: BUDGET,
            starts,
        }
    }

    /// Plays one game.
    pub fn advance(&mut self) -> Option<Finding> {
        if self.cleared == self.starts.count() {
            return Some(self.doubt.map_or(Finding::Proved, Finding::Unknown));
        }
        let (start, facing) = self.starts.get(self.cleared);
        let (Some(world), 1..) = (self.starts.world(self.cleared), self.budget) else {
            return Some(Finding::Unknown(Doubt::TooCostly));
        };
        let (mut game, mut log) = (self.games.start(&world, self.seed), Log::of_events());
        let (mut left, mut tick) = (world.pacgums(), 0);
        let unrolled = bot(&game).map(|bot| bot.dice.clone());
        while left > 0 && game.outcome().is_none() {
            game.run(game.now() + STRIDE, &mut log);
            for event in log.events.drain(..) {
                if (event.kind, event.who) == (EventKind::Pacgum, ActorId::bot(1)) {
                    (left, tick) = (left - 1, event.tick);
                }
            }
        }
        if left > 0 {
            let (script, breach) = (
                self.games.script.clone(),
                Breach { tick, at: start, mishap: Mishap::Leaves(facing, left) },
            );
            return Some(Finding::Refuted(Refutation { script, world, seed: self.seed, breach }));
        }
        self.budget =
            self.budget.saturating_sub(u64::from(game.now()) + 4 * world.map.marks.len() as u64);
        let dice = bot(&game).or(bonus(&game).retired.first()).map(|bot| bot.dice.clone());
        let is_by_chance = self.has_ghosts || dice != unrolled;
        self.doubt = self.doubt.or(is_by_chance.then_some(Doubt::Chance(SEEDS)));
        self.seed = if is_by_chance { (self.seed + 1) % SEEDS } else { 0 };
        self.cleared += usize::from(self.seed == 0);
        None
    }
}
