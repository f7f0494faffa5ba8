//! Ghosts run only while PacMan or a bot is near, so a tick's cost does not grow with the world.

use super::{Bonus, Fate, Ground, districts_near};
use crate::{Pos, Rules, Setup, Tick};

/// How much further than the waking range to look, so as to skip that many looks.
const LOOK_AHEAD: u32 = 8;

impl Bonus {
    #[inline]
    pub(super) fn has_company(&self, pos: Pos, rules: &Rules) -> bool {
        // Who is near cannot be guessed, so asking them all is quicker than stopping at the first.
        self.roamers[..self.friends].iter().fold(false, |found, friend| {
            found | (friend.actor.pos.distance(pos) <= rules.wake_range) & friend.exists()
        })
    }

    /// Wakes the sleepers near PacMan or a bot, and gives birth to the ghosts not yet born there.
    pub(super) fn wake_ghosts(&mut self, friend: usize, setup: &Setup, now: Tick) {
        let (centre, range) = (self.roamers[friend].actor.pos, setup.rules.wake_range);
        let mut nearest_left = range + LOOK_AHEAD + 1;
        let mut is_near = |pos: Pos| {
            let distance = pos.distance(centre);
            if distance > range {
                nearest_left = nearest_left.min(distance);
            }
            distance <= range
        };
        let mut births = Vec::new();
        for place in districts_near(centre, (range + LOOK_AHEAD) as i32) {
            let district = self.terrain.district(place);
            if district.unborn.is_empty() && district.sleepers.is_empty() {
                continue;
            }
            let due = district.unborn.extract_if(.., |cell| is_near(*cell));
            births.extend(due.filter(|&cell| !district.soil.has(cell, Ground::Obstacle)));
            for mut ghost in district.sleepers.extract_if(.., |ghost| is_near(ghost.actor.pos)) {
                ghost.fate = Fate::Stays;
                ghost.actor.wake = now;
                ghost.actor.achieve(now);
                let rank = self.roamers.partition_point(|other| other.actor.id < ghost.actor.id);
                self.roamers.insert(rank, ghost);
            }
        }
        self.roamers[friend].slack = (nearest_left - range) as i32;
        births.sort_by_key(|cell| (cell.y, cell.x));
        births.into_iter().for_each(|cell| self.add_ghost(cell, setup, now));
    }
}
