//! The kinds of land, and how the rich ones are laid out. Recordings depend on every cell.

use super::generator::Field;
use super::terrain::{Ground, Soil};
use crate::actor::dice::{Dice, LevelSeed, Stream};
use crate::pos::Pos;
use crate::setup::rules::Rules;

/// The level from which lands change no more.
const TOP_LEVEL: u32 = 4;

/// What a district is like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Land {
    /// Open ground, often with a field.
    #[default]
    Plains,
    /// Chambers of pacgums, behind walls to push through.
    Quarry,
    /// Islets of pacgums, among holes to leap or fill.
    Marsh,
    /// A field full of ghosts and of blocks to crush them with, within a moat.
    Outbreak,
}

/// The lands that a world is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lands {
    /// All of them, with one of each round PacMan's start.
    Mixed,
    /// One land everywhere.
    Only(Land),
}

impl Lands {
    /// Each choice, by the name that users give it.
    pub const NAMED: [(&str, Self); 5] = [
        ("plains", Self::Only(Land::Plains)),
        ("quarry", Self::Only(Land::Quarry)),
        ("marsh", Self::Only(Land::Marsh)),
        ("outbreak", Self::Only(Land::Outbreak)),
        ("mixed", Self::Mixed),
    ];

    /// The land of a district, and whether it is sure to have a field.
    pub(super) fn at(self, place: Pos, seed: LevelSeed, level: u32) -> (Land, bool) {
        let touches_start = [place.x, place.y].iter().all(|at| (-1..=0).contains(at));
        let land = match self {
            Self::Only(land) => land,
            Self::Mixed if touches_start => {
                let mut lands = Land::ALL;
                seed.dice(Stream::Land(Pos::default())).shuffle(&mut lands);
                return (lands[(-2 * place.y - place.x) as usize], true);
            }
            Self::Mixed => {
                let mut dice = seed.dice(Stream::Land(place));
                let is_plains = dice.below(100) < 55 - 10 * rise(level);
                Land::ALL[if is_plains { 0 } else { 1 + dice.below(3) as usize }]
            }
        };
        (land, land != Land::Plains)
    }
}

/// The levels gained since the first, as far as they count.
fn rise(level: u32) -> u32 {
    level.min(TOP_LEVEL) - 1
}

impl Land {
    /// Every land.
    pub const ALL: [Self; 4] = [Self::Plains, Self::Quarry, Self::Marsh, Self::Outbreak];

    /// The points for one of its pacgums.
    pub fn pacgum_points(self, level: u32, rules: &Rules) -> u32 {
        match self {
            Self::Plains => rules.pacgum_points,
            _ => rules.rich_pacgum_points + rules.rich_pacgum_rise * rise(level),
        }
    }

    /// The radius of its field, unless the rules choose it.
    pub(super) fn radius(self) -> Option<i32> {
        match self {
            Self::Plains => None,
            Self::Quarry | Self::Marsh => Some(12),
            Self::Outbreak => Some(10),
        }
    }
}

/// Lays a rich land's field over the soil. Gives the cells where its ghosts are born.
pub(super) fn lay_out(field: Field, level: u32, soil: &mut Soil, dice: &mut Dice) -> Vec<Pos> {
    let Field { centre, radius, land } = field;
    let shift = (dice.between(0, 14), dice.between(0, 14));
    // Each row of a quarry's chambers is offset, like a course of bricks.
    let courses = [(); 10].map(|()| dice.between(0, 4));
    let (rubble, mut open) = (2 * rise(level), Vec::new());
    let span = -radius..=radius;
    for offset in span.clone().flat_map(|dy| span.clone().map(move |dx| (dx, dy))) {
        let cell = centre.shifted(offset);
        if !field.covers(cell, 0) {
            continue;
        }
        let (x, y, roll) = ((cell.x & 31) + shift.0, (cell.y & 31) + shift.1, dice.below(100));
        let ground = match land {
            Land::Quarry if y % 5 == 0 || (x + courses[y as usize / 5]) % 5 == 0 => {
                Ground::Obstacle
            }
            Land::Quarry if roll < rubble => Ground::Obstacle,
            Land::Marsh if x % 3 == 0 || y % 3 == 0 => Ground::Hole,
            Land::Marsh if roll < 4 + rubble => Ground::Obstacle,
            Land::Outbreak if !field.covers(cell, -1) => Ground::Hole,
            Land::Outbreak if (x + 2 * y) % 5 == 0 => Ground::Obstacle,
            Land::Outbreak if roll < rubble => Ground::Hole,
            _ => Ground::Pacgum,
        };
        soil.set(cell, Some(ground));
        open.extend((ground == Ground::Pacgum).then_some(cell));
    }
    dice.shuffle(&mut open);
    open.truncate(if land == Land::Outbreak { 16 + 2 * rise(level) as usize } else { 0 });
    open
}
