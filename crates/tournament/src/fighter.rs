//! One fighter.

use crate::Fault;

/// A name and three numbers, each finite and not negative.
#[derive(Clone, Debug, PartialEq)]
pub struct Fighter {
    name: String,
    pub(crate) hp: f64,
    pub(crate) force: f64,
    pub(crate) defence: f64,
}

/// A part of a fighter, and so a column of a roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// The name.
    Name,
    /// The hit points.
    Hp,
    /// The force.
    Force,
    /// The defence.
    Defence,
}

impl Field {
    /// In the order of a roster with no column names.
    pub(crate) const ALL: [Self; 4] = [Self::Name, Self::Hp, Self::Force, Self::Defence];
}

impl Fighter {
    /// A fighter, unless the name is blank or a number is negative, NaN or infinite.
    pub fn new(name: impl Into<String>, hp: f64, force: f64, defence: f64) -> Result<Self, Fault> {
        let name = name.into();
        if name.trim().is_empty() {
            return Err(Fault::Missing(Field::Name));
        }
        Ok(Self {
            name,
            hp: checked(Field::Hp, hp)?,
            force: checked(Field::Force, force)?,
            defence: checked(Field::Defence, defence)?,
        })
    }

    /// The name, as it was given. Others may share it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The hit points before any fight. The fighter is eliminated when they fall below zero.
    pub fn hp(&self) -> f64 {
        self.hp
    }

    /// The most that one of its blows can take.
    pub fn force(&self) -> f64 {
        self.force
    }

    /// The most that it can take off a blow.
    pub fn defence(&self) -> f64 {
        self.defence
    }

    /// The chance that a blow on `target` is not parried.
    pub(crate) fn hit_chance(&self, target: &Self) -> f64 {
        if self.force == 0.0 {
            0.0
        } else if target.defence <= self.force {
            1.0 - target.defence / self.force / 2.0
        } else {
            self.force / target.defence / 2.0
        }
    }

    /// The mean damage of a blow on `target`, parried ones included.
    pub(crate) fn mean_damage(&self, target: &Self) -> f64 {
        if self.force == 0.0 {
            return 0.0;
        }
        let ratio = target.defence / self.force;
        let share = if ratio <= 1.0 { 3.0 - ratio * (3.0 - ratio) } else { 1.0 / ratio };
        self.force * (share / 6.0)
    }
}

fn checked(field: Field, value: f64) -> Result<f64, Fault> {
    if !value.is_finite() {
        Err(Fault::NotFinite(field))
    } else if value < 0.0 {
        Err(Fault::Negative(field))
    } else {
        // The sampler reads the sign bit, so -0 must become 0.
        Ok(value.abs())
    }
}
