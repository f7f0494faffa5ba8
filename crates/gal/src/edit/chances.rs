//! How likely each alternative of a transition's actions is, and how to change that.

use super::Phrase;

impl Phrase {
    /// What its percentages add up to.
    pub fn total(&self) -> u64 {
        self.0.iter().filter_map(|it| it.percent).map(u64::from).sum()
    }

    /// Each alternative's chance, in whole percents. Those with no percentage share what the
    /// others leave, and a total over 100 is scaled down.
    pub fn chances(&self) -> Vec<u32> {
        let (total, whole) = (self.total(), self.total().max(100));
        let sharing = self.alternatives().filter(|it| it[0].percent.is_none()).count() as u64;
        let chance = |percent: Option<u32>| match percent {
            Some(percent) => (u64::from(percent) * 100 + whole / 2) / whole,
            None => (whole - total) / sharing,
        };
        self.alternatives().map(|it| chance(it[0].percent) as u32).collect()
    }

    /// Gives the alternative of that number a chance, as near to `wanted` as leaves some to each.
    /// The other percentages give way if they must, and a total that left no gap still leaves none.
    pub fn load(&mut self, alternative: usize, wanted: u32) {
        let has_no_gap = self.total() >= 100;
        let heads = self.0.iter_mut().enumerate().filter(|it| it.0 == 0 || it.1.is_alternative);
        let mut others = Vec::from_iter(heads.map(|it| &mut it.1.percent));
        let count = others.len() as u32;
        if alternative >= others.len() || count > 100 {
            return;
        }
        let (own, wanted) = (others.remove(alternative), wanted.clamp(1, 101 - count));
        let mut given = Vec::from_iter(others.into_iter().flatten());
        let is_even = given.is_empty() && wanted == 100 / count;
        *own = (!is_even).then_some(wanted);

        let sharing = count - 1 - given.len() as u32;
        let mut room = u64::from(100 - wanted - sharing);
        let mut claimed: u64 = given.iter().map(|it| u64::from(**it)).sum();
        if claimed <= room && !(has_no_gap && sharing == 0) {
            return;
        }
        // Each takes its part of what is left, so that rounding loses nothing.
        for (waiting, percent) in given.iter_mut().enumerate().rev() {
            let claim = u64::from(**percent);
            let part = (room * claim + claimed / 2).checked_div(claimed).unwrap_or(room);
            let part = part.clamp(1, room - waiting as u64);
            (**percent, room, claimed) = (part as u32, room - part, claimed - claim);
        }
    }
}
