//! Cells, and the way to the nearest of something.

use std::hint::select_unpredictable;

use popwizz_gal::{Heading, Headings};
use serde::Serialize;

/// A cell: `x` to the east, `y` to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The cell `(x, y)`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell at an offset, without wrapping.
    #[inline]
    pub fn shifted(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The next cell, without wrapping.
    #[inline]
    pub fn next(self, heading: Heading) -> Self {
        self.shifted(heading.offset())
    }

    /// The Manhattan distance, without wrapping.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// The headings for which `test` holds.
#[inline(always)]
pub(crate) fn headings_where(mut test: impl FnMut(Heading) -> bool) -> Headings {
    let mut bits = 0;
    for heading in Heading::ALL {
        bits |= u8::from(test(heading)) << heading as u8;
    }
    Headings::from_bits(bits)
}

/// A distance, and the first steps that shorten it. Packed, since routes fill large tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Route(u32);

impl Route {
    /// Longer than any walk, and safe to add to itself.
    const FAR: u32 = 1 << 20;
    pub const NONE: Self = Self(Self::FAR << 8);
    /// Stands for a route that has not been sought yet. No search gives it.
    pub const UNKNOWN: Self = Self(u32::MAX);

    #[inline]
    pub fn new(distance: u32, steps: Headings) -> Self {
        Self(distance << 8 | u32::from(steps.bits()))
    }

    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The steps are the low four bits, and the distance starts at bit 8.
    #[inline]
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// As the crow flies, on a plane.
    #[inline]
    pub fn straight(dx: i32, dy: i32) -> Self {
        let steps = u32::from(dy < 0)
            | u32::from(dx > 0) << 1
            | u32::from(dy > 0) << 2
            | u32::from(dx < 0) << 3;
        Self((dx.unsigned_abs() + dy.unsigned_abs()).min(Self::FAR - 1) << 8 | steps)
    }

    #[inline]
    pub fn distance(self) -> u32 {
        self.0 >> 8
    }

    #[inline]
    pub fn exists(self) -> bool {
        self.distance() < Self::FAR
    }

    #[inline]
    pub fn steps(self) -> Headings {
        Headings::from_bits(self.0 as u8 & 15)
    }

    /// The steps, if the route is no longer than `limit`.
    #[inline]
    pub fn steps_within(self, limit: Option<u32>) -> Headings {
        // A route that does not exist has no steps.
        let is_near = self.distance() <= limit.unwrap_or(u32::MAX);
        select_unpredictable(is_near, self.steps(), Headings::NONE)
    }

    pub fn first_step(self) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.steps().contains(heading))
    }

    /// The shorter of two routes; the steps of both if they are as long.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        let both = Self(self.0 | other.0);
        select_unpredictable(self.distance() == other.distance(), both, Self(self.0.min(other.0)))
    }
}
