//! The units for hire, the enemies, and teams of either.

use std::ops::RangeInclusive;

use crate::Loot;

/// A kind of unit that the player can hire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// Hits hardest for its price.
    Warrior,
    /// Makes fleeing safe.
    Hunter,
    /// Makes things happen.
    Wizard,
}

impl Unit {
    /// Every kind, in the shop's order.
    pub const ALL: &[Self] = &[Self::Warrior, Self::Hunter, Self::Wizard];

    /// Its name in saves and JSON.
    pub fn key(self) -> &'static str {
        ["warrior", "hunter", "wizard"][self as usize]
    }

    /// The damage that it may roll in a fight.
    pub fn damage(self) -> RangeInclusive<u32> {
        [3..=5, 1..=2, 2..=4][self as usize].clone()
    }

    /// What it adds to the team's luck.
    pub fn luck(self) -> u32 {
        [5, 10, 20][self as usize]
    }

    /// What it adds to the team's flee score.
    pub fn flee(self) -> u32 {
        [3, 20, 10][self as usize]
    }

    /// What it costs.
    pub fn price(self) -> Loot {
        Loot::from_hundredths([1000u32, 2500, 1500][self as usize])
    }
}

/// A number of units of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Team(pub(crate) [u32; 3]);

impl Team {
    /// The number of units of one kind.
    pub fn count(&self, unit: Unit) -> u32 {
        self.0[unit as usize]
    }

    /// The number of units.
    pub fn size(&self) -> u32 {
        self.sum(|_| 1)
    }

    /// The least and the most damage that the team can roll.
    pub fn damage(&self) -> RangeInclusive<u32> {
        self.sum(|unit| *unit.damage().start())..=self.sum(|unit| *unit.damage().end())
    }

    /// The team's luck: the higher, the more happens on a move.
    pub fn luck(&self) -> u32 {
        self.sum(Unit::luck)
    }

    /// The team's flee score: in a flight, each unit dies with a chance of one in that.
    pub fn flee(&self) -> u32 {
        self.sum(Unit::flee)
    }

    fn sum(&self, each: impl Fn(Unit) -> u32) -> u32 {
        Unit::ALL.iter().map(|&unit| self.count(unit) * each(unit)).sum()
    }
}

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EnemyKind {
    /// The weakest.
    Zombie,
    /// In between.
    Goblin,
    /// The strongest, and the richest.
    Orc,
}

impl EnemyKind {
    pub(crate) const ALL: &[Self] = &[Self::Zombie, Self::Goblin, Self::Orc];

    /// Its name in saves and JSON.
    pub fn key(self) -> &'static str {
        ["zombie", "goblin", "orc"][self as usize]
    }

    /// The damage that one of them may roll in a fight.
    pub fn damage(self) -> RangeInclusive<u32> {
        [1..=2, 2..=3, 3..=5][self as usize].clone()
    }

    /// The loot that one of them carries, in hundredths.
    pub(crate) fn loot(self) -> RangeInclusive<u32> {
        [50..=100, 100..=150, 200..=250][self as usize].clone()
    }
}

/// An enemy team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enemy {
    /// What they all are.
    pub kind: EnemyKind,
    /// How many they are.
    pub count: u32,
}

impl Enemy {
    /// The least and the most damage that they can roll.
    pub fn damage(&self) -> RangeInclusive<u32> {
        let (least, most) = self.kind.damage().into_inner();
        least.saturating_mul(self.count)..=most.saturating_mul(self.count)
    }

    /// The least and the most loot that beating them brings.
    pub fn loot(&self) -> RangeInclusive<Loot> {
        let (least, most) = self.kind.loot().into_inner();
        let of_all = |each| Loot::from_hundredths(u64::from(each) * u64::from(self.count));
        of_all(least)..=of_all(most)
    }
}
