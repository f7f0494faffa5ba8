//! Between two waves: the treatments on offer, and what each does.

use serde::{Deserialize, Serialize};

use super::{Dosage, LAST_WAVE, Run, Terms};
use crate::actor::dice::Dice;
use crate::setup::rules::Rules;

/// What doses buy. Each says the unit of its [`Dosage::effect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Treatment {
    /// Catches that cost nothing, in the next maze.
    Mask,
    /// Lives.
    Life,
    /// Cuts the latest gene out.
    Vaccine,
    /// Ticks more of vulnerability.
    Booster,
    /// Per cent less time to recharge.
    Vitamins,
    /// Per cent of the ghosts' speed.
    Sedative,
    /// Per cent of PacMan's trail in a maze.
    Soap,
    /// Per cent of the ghosts that may hatch.
    Antiviral,
    /// Ticks more before an eaten ghost revives.
    Quarantine,
    /// Ticks more between two ghosts that leave the pen.
    Lockdown,
    /// Bots in each bonus world.
    Bot,
    /// Per cent less time for a bot's step.
    Battery,
}

impl Treatment {
    /// Changes the figures that it acts on. The run keeps count of what the others do.
    pub(super) fn apply(self, effect: u32, rules: &mut Rules) {
        let less = |figure: &mut u32| *figure -= *figure * effect.min(100) / 100;
        match self {
            Self::Booster => rules.vulnerable_time += effect,
            Self::Vitamins => {
                less(&mut rules.hiding_recharge);
                less(&mut rules.paralysis_recharge);
            }
            Self::Antiviral => less(&mut rules.hatchlings),
            Self::Quarantine => rules.revival_time += effect,
            Self::Lockdown => rules.pen_gap += effect,
            Self::Battery => {
                less(&mut rules.bot_step);
                rules.bot_step = rules.bot_step.max(2);
            }
            Self::Mask | Self::Life | Self::Vaccine | Self::Sedative | Self::Soap | Self::Bot => {}
        }
    }
}

/// One treatment in a laboratory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Offer {
    pub treatment: Treatment,
    /// In doses.
    pub price: u32,
    pub is_bought: bool,
}

/// It is open from the end of a bonus world until the first tick of the next maze.
#[derive(Clone, Debug)]
pub struct Laboratory {
    /// The doses that the haul has just brought.
    pub earned: u32,
    /// The place among the run's mutations of the new one, unless no gene was left.
    pub mutation: Option<usize>,
    /// The gene that a vaccine cuts out: the latest that was still there.
    pub vaccine_for: Option<usize>,
    /// From the cheapest.
    pub offers: Vec<Offer>,
}

impl Run {
    /// How many times a treatment has been bought.
    pub fn taken(&self, treatment: Treatment) -> u32 {
        self.treatments.iter().filter(|&&it| it == treatment).count() as u32
    }

    /// What all of those add up to.
    pub(crate) fn effect(&self, treatment: Treatment, terms: &Terms) -> u32 {
        terms
            .treatments
            .get(&treatment)
            .map_or(0, |it| u32::from(it.effect) * self.taken(treatment))
    }

    /// The treatments on offer before `wave`. One at least is within reach, if any is.
    pub(super) fn draw_offers(&self, terms: &Terms, wave: u32, dice: &mut Dice) -> Vec<Offer> {
        let is_of_use = |treatment| match treatment {
            Treatment::Vaccine => self.mutations.iter().any(|it| !it.is_cut),
            Treatment::Bot | Treatment::Battery => wave < LAST_WAVE - 1,
            _ => true,
        };
        let offer = |(&treatment, &Dosage { price, rise, most, .. }): (_, &Dosage)| {
            let taken = self.taken(treatment);
            let price = u32::from(price) + u32::from(rise) * taken;
            let offer = Offer { treatment, price, is_bought: false };
            (taken < most.into() && is_of_use(treatment)).then_some(offer)
        };
        let mut offers = Vec::from_iter(terms.treatments.iter().filter_map(offer));
        dice.shuffle(&mut offers);
        if let Some(within_reach) = offers.iter().position(|it| it.price <= self.doses) {
            offers.swap(0, within_reach);
        }
        offers.truncate(terms.offers.into());
        offers.sort_by_key(|offer| (offer.price, offer.treatment));
        offers
    }

    /// The offer at that place, if it is still there and there are doses for it.
    pub fn affordable(&self, place: usize) -> Option<Offer> {
        let offer = self.laboratory.as_ref()?.offers.get(place).copied();
        offer.filter(|offer| !offer.is_bought && offer.price <= self.doses)
    }
}
