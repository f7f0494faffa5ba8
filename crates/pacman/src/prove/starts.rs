//! Every place from which a bot could start in a practice world.

use std::collections::BTreeSet;
use std::sync::Arc;

use popwizz_gal::Heading;

use super::sketch::{Sketch, bot_sign};
use crate::bonus::Practice;
use crate::pos::Pos;
use crate::setup::map::Mark;

const FACINGS: [Heading; 4] = [Heading::East, Heading::South, Heading::West, Heading::North];

/// Each cell of the file to which a bot could walk, the nearest first, with each facing.
#[derive(Debug)]
pub struct Starts {
    /// The world, with no bot.
    sketch: Sketch,
    cells: Vec<Pos>,
}

impl Starts {
    /// There are none if the world has no bot.
    pub fn new(world: &Practice) -> Self {
        let map = &world.map;
        let signs = map.cells().map(|(cell, mark)| {
            let sign = match mark {
                _ if cell == map.pacman => 'P',
                Mark::Hole if map.ghosts.contains(&cell) => 'U',
                _ if map.ghosts.contains(&cell) => 'G',
                Mark::Wall => '#',
                Mark::Hole => 'u',
                Mark::Pacgum | Mark::BigPacgum => '.',
                Mark::Floor | Mark::Door => ' ',
            };
            (cell, sign)
        });
        let sketch = Sketch(signs.collect());
        let mut cells = Vec::from_iter(map.bots.iter().map(|bot| bot.0));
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
        Self { sketch, cells }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.cells.len() * FACINGS.len()
    }

    /// One of them.
    pub fn get(&self, index: usize) -> (Pos, Heading) {
        (self.cells[index / FACINGS.len()], FACINGS[index % FACINGS.len()])
    }

    /// The world with a lone bot there, which has no pacgum under it.
    pub fn world(&self, index: usize) -> Option<Arc<Practice>> {
        let ((start, facing), mut sketch) = (self.get(index), self.sketch.clone());
        sketch.0.insert(start, bot_sign(facing));
        sketch.world()
    }
}
