//! The figures of a run. Recordings store them under these names: add to them, and change none.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{Habit, Treatment};

/// How hard a run is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The next harder one, and after the hardest the easiest.
    #[must_use]
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// What a treatment costs and does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dosage {
    /// In doses, the first time.
    pub price: u8,
    /// The doses that the price gains each time that it is bought.
    pub rise: u8,
    /// How much it does, in the unit that its [`Treatment`] names.
    pub effect: u16,
    /// The times that it can be bought in a run.
    pub most: u8,
}

/// Every figure of a run that the [`Rules`](crate::Rules) do not have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Lives beyond the rules'.
    pub spare_lives: u8,
    /// The ghosts' speed in the first wave, in per cent of the rules'.
    pub speed: u8,
    /// The waves that it takes them to gain a level's speed, and to lose its vulnerability.
    pub waves_per_level: NonZeroU16,
    /// The points of a haul that make a dose.
    pub dose_points: NonZeroU16,
    /// The treatments on offer in a laboratory.
    pub offers: u8,
    /// The links of a chain that add one to its multiplier. A pacgum is one link.
    pub links_per_step: NonZeroU16,
    /// The highest multiplier.
    pub top_multiplier: u8,
    /// The links of a pacgum that is taken beside a ghost.
    pub daring_links: u8,
    /// The links of a ghost.
    pub ghost_links: u8,
    /// The times that patient zero must be eaten.
    pub bites: u8,
    /// The points for each of those, before the multiplier.
    pub bite_points: u16,
    /// Per cent of speed that ghosts gain with each.
    pub bite_speedup: u8,
    /// The points for each life that is left at the victory.
    pub life_points: u16,
    /// The treatments that can be offered.
    pub treatments: BTreeMap<Treatment, Dosage>,
    /// Each habit's usual count and its spread, in tenths. Its strength is its spreads above usual.
    pub habits: BTreeMap<Habit, [u16; 2]>,
}

fn positive(figure: u16) -> NonZeroU16 {
    NonZeroU16::new(figure).expect("built-in figures are positive")
}

impl Terms {
    /// The built-in figures.
    pub fn of(difficulty: Difficulty) -> Self {
        let (spare_lives, speed, dose_points) = match difficulty {
            Difficulty::Easy => (3, 76, 800),
            Difficulty::Normal => (0, 92, 1200),
            Difficulty::Hard => (0, 111, 1400),
        };
        let dosage = |(treatment, price, rise, effect, most)| {
            (treatment, Dosage { price, rise, effect, most })
        };
        Self {
            spare_lives,
            speed,
            waves_per_level: positive(4),
            dose_points: positive(dose_points),
            offers: 3,
            links_per_step: positive(90),
            top_multiplier: 9,
            daring_links: 3,
            ghost_links: 15,
            bites: 3,
            bite_points: 1000,
            bite_speedup: 2,
            life_points: 5000,
            treatments: BTreeMap::from(
                [
                    (Treatment::Mask, 3, 0, 1, 6),
                    (Treatment::Life, 6, 2, 1, 6),
                    (Treatment::Vaccine, 5, 1, 1, 6),
                    (Treatment::Booster, 2, 1, 90, 3),
                    (Treatment::Vitamins, 2, 1, 50, 2),
                    (Treatment::Sedative, 3, 1, 5, 3),
                    (Treatment::Soap, 3, 0, 100, 1),
                    (Treatment::Antiviral, 4, 0, 100, 1),
                    (Treatment::Quarantine, 2, 1, 480, 3),
                    (Treatment::Lockdown, 3, 1, 120, 3),
                    (Treatment::Bot, 2, 1, 1, 2),
                    (Treatment::Battery, 2, 1, 20, 2),
                ]
                .map(dosage),
            ),
            habits: BTreeMap::from([
                (Habit::Hiding, [3, 6]),
                (Habit::Freezing, [3, 6]),
                (Habit::Saving, [22, 12]),
                (Habit::Chasing, [30, 18]),
                (Habit::Tunnels, [30, 20]),
                (Habit::Straights, [620, 130]),
                (Habit::UTurns, [170, 60]),
                (Habit::Leftovers, [700, 750]),
                (Habit::Daring, [90, 70]),
                (Habit::Retracing, [440, 200]),
                (Habit::Waiting, [10, 30]),
                (Habit::Greed, [420, 120]),
            ]),
        }
    }
}
