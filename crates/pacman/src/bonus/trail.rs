//! The last cells that an actor of the bonus world has left.

use popwizz_gal::{Heading, Headings};

use crate::pos::{Pos, headings_where};

/// A ring of cells. All are close to the actor, so 16 bits of each coordinate tell them apart, and
/// one instruction compares several.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    cells: Vec<u32>,
    oldest: usize,
}

#[inline(always)]
fn pack(cell: Pos) -> u32 {
    u32::from(cell.x as u16) | u32::from(cell.y as u16) << 16
}

impl Trail {
    #[inline]
    pub fn extend(&mut self, cell: Pos, length: u32) {
        if self.cells.len() < length as usize {
            self.cells.reserve_exact(length as usize - self.cells.len());
            self.cells.push(pack(cell));
        } else if let Some(oldest) = self.cells.get_mut(self.oldest) {
            *oldest = pack(cell);
            self.oldest = if self.oldest + 1 == self.cells.len() { 0 } else { self.oldest + 1 };
        }
    }

    #[inline]
    pub fn covers(&self, cell: Pos) -> bool {
        self.cells.contains(&pack(cell))
    }

    #[inline]
    pub fn around(&self, pos: Pos) -> Headings {
        let next = Heading::ALL.map(|heading| pack(pos.next(heading)));
        let found = self.cells.iter().fold([0; 4], |found: [u32; 4], &cell| {
            std::array::from_fn(|side| found[side] | u32::from(cell == next[side]).wrapping_neg())
        });
        headings_where(|side| found[side as usize] != 0)
    }

    /// Its cells, given one that is near them.
    pub fn cells(&self, near: Pos) -> impl Iterator<Item = Pos> {
        let gap = |packed: u32, from: i32| i32::from((packed as i16).wrapping_sub(from as i16));
        self.cells
            .iter()
            .map(move |&cell| near.shifted((gap(cell, near.x), gap(cell >> 16, near.y))))
    }
}
