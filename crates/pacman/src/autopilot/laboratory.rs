//! The autopilot in the laboratory.

use crate::epidemic::{LAST_WAVE, Run, Treatment};

/// The place of the offer to buy next before `wave`: the most useful one within reach.
pub(crate) fn purchase(run: &Run, wave: u32, lives: u32) -> Option<usize> {
    let waves_left = LAST_WAVE + 1 - wave;
    let worth = |treatment| match treatment {
        Treatment::Life => 12 - lives.min(6),
        Treatment::Mask => 10 - lives.min(6),
        Treatment::Vaccine | Treatment::Lockdown | Treatment::Antiviral | Treatment::Booster => {
            2 + waves_left
        }
        Treatment::Bot | Treatment::Battery => waves_left.saturating_sub(1),
        _ => waves_left,
    };
    let offers = 0..run.laboratory.as_ref()?.offers.len();
    let offers = offers.filter_map(|place| Some((worth(run.affordable(place)?.treatment), place)));
    offers.max().map(|(_, place)| place)
}
