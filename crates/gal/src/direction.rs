//! Directions on a grid whose y grows to the south.

use std::ops::{BitAnd, BitOr, Not};

/// One of the four ways that an actor can face, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    /// `N`
    North,
    /// `E`
    East,
    /// `S`
    South,
    /// `W`
    West,
}

impl Heading {
    /// Every heading; `ALL[heading as usize]` is `heading`.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A quarter turn anticlockwise.
    #[inline]
    pub const fn left(self) -> Self {
        self.turned(3)
    }

    /// A quarter turn clockwise.
    #[inline]
    pub const fn right(self) -> Self {
        self.turned(1)
    }

    /// A half turn.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// One step, as `(x, y)`.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: &[(i32, i32); 4] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
        OFFSETS[self as usize]
    }

    #[inline]
    pub(crate) const fn turned(self, quarters: u8) -> Self {
        match (self as u8 + quarters) & 3 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }
}

/// A set of headings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Headings(u8);

impl Headings {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// All four.
    pub const ALL: Self = Self(15);

    /// The set in which bit `i` stands for `Heading::ALL[i]`. Higher bits are dropped.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    /// The reverse of [`from_bits`](Self::from_bits).
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether the heading is in the set.
    #[inline]
    pub const fn contains(self, heading: Heading) -> bool {
        self.0 >> heading as u8 & 1 != 0
    }

    /// The set, and that heading too.
    #[inline]
    #[must_use]
    pub const fn with(self, heading: Heading) -> Self {
        Self(self.0 | 1 << heading as u8)
    }

    /// Whether the set holds nothing.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each heading, turned clockwise by 0 to 4 quarters.
    #[inline]
    pub(crate) const fn turned(self, quarters: u8) -> Self {
        Self(self.bits_turned_back(4 - quarters) as u8)
    }

    /// The bits after 0 to 4 quarter turns anticlockwise. Computing an index at its full width
    /// saves instructions in each decision.
    #[inline(always)]
    pub(crate) const fn bits_turned_back(self, quarters: u8) -> usize {
        (self.0 as usize * 0x11) >> quarters & 15
    }
}

impl BitAnd for Headings {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Headings {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Headings {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 15)
    }
}

impl FromIterator<Heading> for Headings {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Heading>>(headings: I) -> Self {
        headings.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Where an actor looks or acts. It is always absolute: the interpreter has resolved `F`, `B`,
/// `L`, `R`, angles, `opposite(…)` and `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// The actor's own cell.
    Here,
    /// Straight along a heading.
    Towards(Heading),
    /// North or south, then east or west.
    Diagonal(Heading, Heading),
}

impl Direction {
    /// One step, as `(x, y)`.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Here => (0, 0),
            Self::Towards(heading) => heading.offset(),
            Self::Diagonal(vertical, horizontal) => (horizontal.offset().0, vertical.offset().1),
        }
    }
}

/// A direction as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Aim {
    Fixed(Direction),
    /// Quarter turns clockwise from where the actor faces.
    Relative(u8),
    /// Quarter turns clockwise from `d`: 0, or 2 for `opposite(d)`.
    Variable(u8),
}

impl Aim {
    pub const FORWARD: Self = Self::Relative(0);
    pub const RIGHT: Self = Self::Relative(1);

    pub const fn towards(heading: Heading) -> Self {
        Self::Fixed(Direction::Towards(heading))
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Fixed(Direction::Here) => self,
            Self::Fixed(Direction::Towards(heading)) => Self::towards(heading.opposite()),
            Self::Fixed(Direction::Diagonal(vertical, horizontal)) => {
                Self::Fixed(Direction::Diagonal(vertical.opposite(), horizontal.opposite()))
            }
            Self::Relative(quarters) => Self::Relative(quarters ^ 2),
            Self::Variable(quarters) => Self::Variable(quarters ^ 2),
        }
    }

    #[inline(always)]
    pub fn resolve(self, facing: Heading, d: Heading) -> Direction {
        match self {
            Self::Fixed(direction) => direction,
            Self::Relative(quarters) => Direction::Towards(facing.turned(quarters)),
            Self::Variable(quarters) => Direction::Towards(d.turned(quarters)),
        }
    }
}
