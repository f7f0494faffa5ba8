//! One cell of a maze and what lies next to it, so that the commonest questions are one look-up.

use popwizz_gal::{Heading, Headings};

use super::{Tile, Walker, barred};
use crate::pos::{Pos, headings_where};

/// A cell of a maze. Squares are kept in reading order, and named by their index.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub tile: Tile,
    pub sides: Sides,
    next: [u16; 4],
    column: u8,
    row: u8,
}

impl Square {
    /// Its `sides` are empty until [`Sides::of`] gives them.
    pub fn new(tile: Tile, pos: Pos, next: [usize; 4]) -> Self {
        let next = next.map(|next| next as u16);
        Self { tile, sides: Sides(0), next, column: pos.x as u8, row: pos.y as u8 }
    }

    #[inline(always)]
    pub fn pos(&self) -> Pos {
        Pos::new(self.column.into(), self.row.into())
    }

    /// The next square, round the torus.
    #[inline(always)]
    pub fn next(&self, heading: Heading) -> usize {
        self.next[heading as usize].into()
    }

    /// The next square on each of those sides.
    #[inline(always)]
    pub fn towards(&self, sides: Headings) -> impl Iterator<Item = usize> {
        let mut bits = sides.bits();
        std::iter::from_fn(move || {
            let side = (bits != 0).then(|| bits.trailing_zeros() as usize % 4)?;
            bits &= bits - 1;
            Some(self.next[side].into())
        })
    }

    /// The next square for each heading.
    #[inline(always)]
    pub fn neighbours(&self) -> [usize; 4] {
        Heading::ALL.map(|heading| self.next(heading))
    }
}

/// The tiles next to one cell: five sets of headings, in one word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sides(u32);

/// Where each set is in the word. Those of the two walkers come first.
const PACGUMS: u32 = 2;
const PEN: u32 = 3;
const OPEN: u32 = 4;

impl Sides {
    pub fn of(squares: &[Square], cell: usize) -> Self {
        let next = squares[cell].neighbours().map(|next| squares[next].tile);
        let with = |kind| headings_where(|heading| next[heading as usize].is(kind));
        let free = |walker| !with(barred(walker, squares[cell].tile));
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
