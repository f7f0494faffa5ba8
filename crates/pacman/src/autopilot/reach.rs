//! The cells of the bonus world that PacMan can walk to in a few steps, as rows of bits.
//!
//! A search is bounded by its steps, and not by a frame round PacMan. So whatever he sets off for
//! is still within reach at his next step, and he never paces between two goals.

use std::borrow::Cow;

use popwizz_gal::Heading;

use crate::bonus::{Bonus, DISTRICT, Ground, Soil, district_of};
use crate::pos::Pos;

/// A row of cells, with PacMan's column in the `MIDDLE`.
type Row = u128;
const MIDDLE: i32 = Row::BITS as i32 / 2;
/// The most steps that a search can take.
pub(super) const MAX_STEPS: i32 = MIDDLE - 1;

pub(super) struct Reach<'a> {
    bonus: &'a Bonus,
    origin: Pos,
    limit: i32,
    steps: i32,
    /// The districts met so far.
    soils: Vec<(Pos, Cow<'a, Soil>)>,
    /// The open cells and the pacgums of each row within `limit`, once the search has come to it.
    rows: Vec<(Row, Row)>,
    /// For each number of steps `n` in turn, the `2n + 1` rows of the cells that it reaches.
    layers: Vec<Row>,
}

impl<'a> Reach<'a> {
    pub fn new(bonus: &'a Bonus, limit: i32) -> Self {
        let (origin, rows) = (bonus.pacman().pos, vec![(0, 0); 2 * limit as usize + 1]);
        let mut layers = Vec::with_capacity((limit as usize + 1).pow(2));
        layers.push(1 << MIDDLE);
        let mut reach = Self { bonus, origin, limit, steps: 0, soils: Vec::new(), rows, layers };
        reach.read_row(0);
        reach
    }

    /// The first step to the nearest pacgum.
    pub fn way_to_pacgum(&mut self) -> Option<Heading> {
        while self.spread() {
            let rows = &self.rows[(self.limit - self.steps) as usize..];
            let mut found = self
                .layer(self.steps)
                .iter()
                .zip(rows)
                .map(|(cells, row)| cells & row.1)
                .zip(-self.steps..);
            if let Some((cells, dy)) = found.find(|&(cells, _)| cells != 0) {
                return self.first_step(Pos::new(cells.trailing_zeros() as i32 - MIDDLE, dy));
            }
        }
        None
    }

    /// The first step to the cell within reach that is nearest to `target`, unless he is on it.
    pub fn way_towards(&mut self, target: Pos) -> Option<Heading> {
        while self.spread() {}
        let target = Pos::new(target.x - self.origin.x, target.y - self.origin.y);
        let column = (target.x + MIDDLE).clamp(0, Row::BITS as i32 - 1);
        let nearest_in_row = |(&cells, dy): (&Row, i32)| {
            let (east, west) = (cells >> column, cells << (Row::BITS as i32 - 1 - column));
            let east = (east != 0).then(|| column + east.trailing_zeros() as i32);
            let west = (west != 0).then(|| column - west.leading_zeros() as i32);
            west.into_iter().chain(east).map(move |x| Pos::new(x - MIDDLE, dy))
        };
        let cells = self.layer(self.steps).iter().zip(-self.steps..).flat_map(nearest_in_row);
        self.first_step(cells.min_by_key(|cell| cell.distance(target))?)
    }

    fn layer(&self, steps: i32) -> &[Row] {
        &self.layers[steps.pow(2) as usize..(steps + 1).pow(2) as usize]
    }

    /// Takes one more step. False if it is at its limit, or reaches nothing new.
    fn spread(&mut self) -> bool {
        if self.steps == self.limit {
            return false;
        }
        self.steps += 1;
        self.read_row(-self.steps);
        self.read_row(self.steps);
        let (steps, start) = (self.steps as usize, self.layers.len());
        self.layers.resize(start + 2 * steps + 1, 0);
        let (earlier, layer) = self.layers.split_at_mut(start);
        let mut before = earlier[(steps - 1).pow(2)..].iter();
        let (mut above, mut level, mut new): (Row, Row, Row) = (0, 0, 0);
        for (cells, (open, _)) in layer.iter_mut().zip(&self.rows[self.limit as usize - steps..]) {
            let below = before.next().copied().unwrap_or(0);
            *cells = level | (above | below | level << 1 | level >> 1) & open;
            new |= *cells ^ level;
            (above, level) = (level, below);
        }
        new != 0
    }

    fn read_row(&mut self, dy: i32) {
        // Only the cells within the limit, since a district further off may have to be generated.
        let (middle, half) = (self.origin.shifted((0, dy)), self.limit - dy.abs());
        let (west, east) =
            (district_of(middle.shifted((-half, 0))), district_of(middle.shifted((half, 0))));
        let (mut open, mut pacgums) = (0, 0);
        for x in west.x..east.x + 1 {
            let column = x * DISTRICT - middle.x + MIDDLE;
            let placed = |cells| {
                if column < 0 { Row::from(cells) >> -column } else { Row::from(cells) << column }
            };
            let soil = self.soil(Pos::new(x, west.y));
            let row = |ground| soil.row(middle.y, ground);
            open |= placed(!(row(Ground::Obstacle) | row(Ground::Hole)));
            pacgums |= placed(row(Ground::Pacgum));
        }
        self.rows[(self.limit + dy) as usize] = (open, pacgums);
    }

    fn soil(&mut self, place: Pos) -> &Soil {
        let index = self.soils.iter().position(|soil| soil.0 == place).unwrap_or_else(|| {
            self.soils.push((place, self.bonus.soil(place)));
            self.soils.len() - 1
        });
        &self.soils[index].1
    }

    /// Walks back to PacMan from a cell that has been reached, given as an offset from him.
    fn first_step(&self, mut cell: Pos) -> Option<Heading> {
        let reaches = |steps: i32, cell: Pos| {
            cell.distance(Pos::default()) <= steps as u32
                && self.layer(steps)[(steps + cell.y) as usize] >> (cell.x + MIDDLE) & 1 != 0
        };
        let mut first = None;
        for steps in (0..self.steps).rev() {
            if !reaches(steps, cell) {
                let back =
                    Heading::ALL.into_iter().find(|&back| reaches(steps, cell.next(back)))?;
                (cell, first) = (cell.next(back), Some(back.opposite()));
            }
        }
        first
    }
}
