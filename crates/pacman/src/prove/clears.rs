//! Playing a world from every start and every facing.

use std::collections::BTreeSet;

use popwizz_gal::Heading;

use super::sketch::{Sketch, bot_sign};
use super::watch::{Games, bonus, bot};
use super::{Breach, Doubt, Finding, Mishap, Refutation};
use crate::actor::ActorId;
use crate::bonus::Practice;
use crate::pos::Pos;
use crate::setup::plan::Mark;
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
    /// The world, with no bot.
    sketch: Sketch,
    /// The games still to play, the next last.
    starts: Vec<(Pos, Heading)>,
    seed: u64,
    has_ghosts: bool,
    /// What to answer if no game fails.
    doubt: Option<Doubt>,
    budget: u64,
}

impl Tour {
    pub fn new(script: &Script, world: &Practice) -> Self {
        let plan = &world.plan;
        let signs = plan.cells().map(|(cell, mark)| {
            let sign = match mark {
                _ if cell == plan.pacman => 'P',
                Mark::Hole if plan.ghosts.contains(&cell) => 'U',
                _ if plan.ghosts.contains(&cell) => 'G',
                Mark::Wall => '#',
                Mark::Hole => 'u',
                Mark::Pacgum | Mark::BigPacgum => '.',
                Mark::Floor | Mark::Door => ' ',
            };
            (cell, sign)
        });
        let sketch = Sketch(signs.collect());
        let mut cells = Vec::from_iter(plan.bots.iter().map(|bot| bot.0));
        let (mut seen, mut at) = (BTreeSet::from_iter(cells.clone()), 0);
        while let Some(&from) = cells.get(at) {
            let is_floor =
                |cell: &Pos| sketch.0.get(cell).is_some_and(|sign| " .PG".contains(*sign));
            cells.extend(
                Heading::ALL
                    .map(|side| from.next(side))
                    .into_iter()
                    .filter(|it| is_floor(it) && seen.insert(*it)),
            );
            at += 1;
        }
        // A file cannot put two actors on one cell.
        cells.retain(|cell| " .".contains(sketch.0[cell]));
        let facings = [Heading::North, Heading::West, Heading::South, Heading::East];
        Self {
            games: Games::new(script),
            starts: cells
                .iter()
                .rev()
                .flat_map(|&cell| facings.map(|facing| (cell, facing)))
                .collect(),
            seed: 0,
            has_ghosts: !plan.ghosts.is_empty(),
            doubt: cells.is_empty().then_some(Doubt::NoBot),
            budget: BUDGET,
            sketch,
        }
    }

    /// Plays one game.
    pub fn advance(&mut self) -> Option<Finding> {
        let Some(&(start, facing)) = self.starts.last() else {
            return Some(self.doubt.map_or(Finding::Proved, Finding::Unknown));
        };
        let mut sketch = self.sketch.clone();
        sketch.0.insert(start, bot_sign(facing));
        let (Some(world), 1..) = (sketch.world(), self.budget) else {
            return Some(Finding::Unknown(Doubt::TooCostly));
        };
        let (mut game, mut log) = (self.games.start(&world, self.seed), Log::of_events());
        let (mut left, mut tick) = (world.text.matches('.').count() as u32, 0);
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
        self.budget = self.budget.saturating_sub(u64::from(game.now()) + 4 * sketch.0.len() as u64);
        let dice = bot(&game).or(bonus(&game).retired.first()).map(|bot| bot.dice.clone());
        let is_by_chance = self.has_ghosts || dice != unrolled;
        self.doubt = self.doubt.or(is_by_chance.then_some(Doubt::Chance(SEEDS)));
        self.seed = if is_by_chance { (self.seed + 1) % SEEDS } else { 0 };
        if self.seed == 0 {
            self.starts.pop();
        }
        None
    }
}
