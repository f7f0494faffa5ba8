//! What lies next to each cell, kept up to date so that the commonest questions are one look-up.

use popwizz_gal::{Heading, Headings};

use super::{Board, Tile, Walker, barred};
use crate::pos::headings_where;

/// The tiles next to one cell: five sets of headings, in one word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sides(u32);

/// Where each set is in the word. Those of the two walkers come first.
const PACGUMS: u32 = 2;
const PEN: u32 = 3;
const OPEN: u32 = 4;

impl Sides {
    pub fn of(board: &Board, tiles: &[Tile], cell: usize) -> Self {
        let next = board.neighbours[cell].map(|next| tiles[usize::from(next)]);
        let with = |kind| headings_where(|heading| next[heading as usize].is(kind));
        let free = |walker| !with(barred(walker, tiles[cell]));
        let sets = [
            free(Walker::PacMan),
            free(Walker::Ghost),
            with(Tile::PACGUM),
            with(Tile::PEN),
            !with(Tile::WALL),
        ];
        Self(sets.iter().rev().fold(0, |word, set| word << 4 | u32::from(set.bits())))
    }

    #[inline(always)]
    fn set(self, place: u32) -> Headings {
        Headings::from_bits((self.0 >> (4 * place)) as u8)
    }

    /// Where the walker may step.
    #[inline(always)]
    pub fn free(self, walker: Walker) -> Headings {
        self.set(walker as u32)
    }

    #[inline(always)]
    pub fn pacgums(self) -> Headings {
        self.set(PACGUMS)
    }

    #[inline(always)]
    pub fn pen(self) -> Headings {
        self.set(PEN)
    }

    /// Where there is no wall.
    #[inline(always)]
    pub fn open(self) -> Headings {
        self.set(OPEN)
    }

    #[inline(always)]
    pub fn lose_pacgum(&mut self, side: Heading) {
        self.0 &= !(1 << (4 * PACGUMS + side as u32));
    }
}
