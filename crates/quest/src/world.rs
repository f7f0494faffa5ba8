//! The land round the camp, and what is met there.

use crate::dice::Dice;
use crate::{Enemy, EnemyKind, Event, Loot, MAX_UNITS, Team, Unit};

/// Where a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards greater `y`.
    North,
    /// Towards smaller `y`.
    South,
    /// Towards greater `x`.
    East,
    /// Towards smaller `x`.
    West,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        ["north", "south", "east", "west"][self as usize]
    }
}

/// A cell of the land.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Moves east of the camp.
    pub x: i32,
    /// Moves north of the camp.
    pub y: i32,
}

impl Position {
    /// Where a game starts, and where loot is scored.
    pub const CAMP: Self = Self { x: 0, y: 0 };

    /// How far the land goes in each direction.
    pub(crate) const EDGE: i32 = 1_000_000;

    /// The number of moves to the camp.
    pub fn distance(self) -> u32 {
        self.x.unsigned_abs().saturating_add(self.y.unsigned_abs())
    }

    /// The directions that lead to the camp, each with its number of moves.
    pub fn way_home(self) -> impl Iterator<Item = (Direction, u32)> {
        let vertical = if self.y > 0 { Direction::South } else { Direction::North };
        let horizontal = if self.x > 0 { Direction::West } else { Direction::East };
        let legs = [(vertical, self.y.unsigned_abs()), (horizontal, self.x.unsigned_abs())];
        legs.into_iter().filter(|&(_, moves)| moves > 0)
    }

    /// The damage of a usual enemy team here.
    pub fn danger(self) -> u32 {
        // By then, every enemy team is as large as a team can be.
        let distance = self.distance().min(200);
        5 + distance + distance * distance / 2
    }

    pub(crate) fn next(self, direction: Direction) -> Option<Self> {
        let (east, north) = [(0, 1), (0, -1), (1, 0), (-1, 0)][direction as usize];
        let next = Self { x: self.x + east, y: self.y + north };
        (next.x.abs().max(next.y.abs()) <= Self::EDGE).then_some(next)
    }
}

/// What `team` meets on arriving at `position`.
pub fn meet(dice: &mut Dice, team: &Team, position: Position) -> Event {
    // In two-thousandths, every chance is a whole number.
    let luck = team.luck();
    let loot = (4 * luck).min(400);
    let soldiers = loot + (2 * luck).min(200);
    let enemy = soldiers + (5 * luck).min(400);
    match dice.roll(0..=1999) {
        roll if roll < loot => Event::Loot(found_loot(dice, position)),
        roll if roll < soldiers => {
            let (unit, band) = (dice.pick(Unit::ALL), dice.roll(1..=2));
            Event::Soldiers(unit, band.min(MAX_UNITS - team.size()))
        }
        roll if roll < enemy => Event::Enemy(enemy_team(dice, position)),
        _ => Event::Safe,
    }
}

fn found_loot(dice: &mut Dice, position: Position) -> Loot {
    Loot::from_hundredths(dice.roll(50..=150) * (5 + position.distance()))
}

/// Teams vary widely, so that no distance is both safe and rich, and the odds are worth reading.
fn enemy_team(dice: &mut Dice, position: Position) -> Enemy {
    let kind = dice.pick(EnemyKind::ALL);
    let is_war_party = dice.roll(1..=8) == 1;
    let percent = dice.roll(if is_war_party { 150..=300 } else { 50..=150 });
    let twice_the_mean = kind.damage().start() + kind.damage().end();
    let count = (position.danger() * percent + 25 * twice_the_mean) / (50 * twice_the_mean);
    Enemy { kind, count: count.clamp(1, MAX_UNITS) }
}
