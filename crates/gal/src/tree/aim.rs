//! The directions of a tree.

use crate::Heading::{East, North, South, West};
use crate::direction::Aim as Compiled;
use crate::{Direction, Heading};

/// A direction as it is written, before an actor's facing and `d` make it a [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// `F`
    Forward,
    /// `R`
    Right,
    /// `B`
    Back,
    /// `L`
    Left,
    /// `d`
    Variable,
    /// `opposite(d)`
    OppositeVariable,
    /// `H`
    Here,
    /// `N`
    North,
    /// `E`
    East,
    /// `S`
    South,
    /// `W`
    West,
    /// `NE`
    NorthEast,
    /// `SE`
    SouthEast,
    /// `SW`
    SouthWest,
    /// `NW`
    NorthWest,
}

impl Aim {
    /// Every one.
    pub const ALL: &[Self] = &[
        Self::Forward,
        Self::Right,
        Self::Back,
        Self::Left,
        Self::Variable,
        Self::OppositeVariable,
        Self::Here,
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::NorthEast,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
    ];

    /// Whether it lies between two sides, where actions fail.
    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::NorthEast | Self::NorthWest | Self::SouthEast | Self::SouthWest)
    }

    /// Whether it depends on `d`.
    pub fn is_variable(self) -> bool {
        matches!(self, Self::Variable | Self::OppositeVariable)
    }

    /// Where it points, for an actor that faces that way and with that value of `d`.
    pub fn resolve(self, facing: Heading, d: Heading) -> Direction {
        Direction::Towards(match self {
            Self::Forward => facing,
            Self::Right => facing.right(),
            Self::Back => facing.opposite(),
            Self::Left => facing.left(),
            Self::Variable => d,
            Self::OppositeVariable => d.opposite(),
            Self::North => North,
            Self::East => East,
            Self::South => South,
            Self::West => West,
            Self::Here => return Direction::Here,
            Self::NorthEast => return Direction::Diagonal(North, East),
            Self::SouthEast => return Direction::Diagonal(South, East),
            Self::SouthWest => return Direction::Diagonal(South, West),
            Self::NorthWest => return Direction::Diagonal(North, West),
        })
    }

    /// Its shortest spelling.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Forward => "F",
            Self::Right => "R",
            Self::Back => "B",
            Self::Left => "L",
            Self::Variable => "d",
            Self::OppositeVariable => "opposite(d)",
            Self::Here => "H",
            Self::North => "N",
            Self::East => "E",
            Self::South => "S",
            Self::West => "W",
            Self::NorthEast => "NE",
            Self::SouthEast => "SE",
            Self::SouthWest => "SW",
            Self::NorthWest => "NW",
        }
    }

    pub(crate) fn of(aim: Compiled) -> Self {
        match aim {
            Compiled::Relative(quarters) => {
                [Self::Forward, Self::Right, Self::Back, Self::Left][usize::from(quarters)]
            }
            Compiled::Variable(0) => Self::Variable,
            Compiled::Variable(_) => Self::OppositeVariable,
            Compiled::Fixed(direction) => match direction {
                Direction::Here => Self::Here,
                Direction::Towards(North) => Self::North,
                Direction::Towards(East) => Self::East,
                Direction::Towards(South) => Self::South,
                Direction::Towards(West) => Self::West,
                Direction::Diagonal(North, East) => Self::NorthEast,
                Direction::Diagonal(North, _) => Self::NorthWest,
                Direction::Diagonal(_, East) => Self::SouthEast,
                Direction::Diagonal(..) => Self::SouthWest,
            },
        }
    }
}
