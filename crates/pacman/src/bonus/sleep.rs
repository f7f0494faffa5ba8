//! Ghosts run only while PacMan or a bot is near, so a tick's cost does not grow with the world.

use super::{Bonus, Fate, Ground, Roamer, districts_near};
use crate::{Pos, Rules, Setup, Tick};

/// How much further than the waking range to look, so as to skip that many looks.
const LOOK_AHEAD: u32 = 8;

impl Bonus {
    /// Whether PacMan or a bot is near the ghost.
    #[inline(always)]
    pub(super) fn has_company(&mut self, index: usize, rules: &Rules) -> bool {
        let (friends, ghost) = (&self.roamers[..self.friends], &self.roamers[index]);
        let is_near = |friend: &Roamer| {
            friend.actor.pos.distance(ghost.actor.pos) <= rules.wake_range && friend.exists()
        };
        if friends.get(ghost.company).is_some_and(is_near) {
            return true;
        }
        std::hint::cold_path();
        let Some(company) = friends.iter().position(is_near) else { return false };
        self.roamers[index].company = company;
        true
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
        districts_near(centre, (range + LOOK_AHEAD) as i32).for_each(|place| {
            let district = self.terrain.district(place);
            if !district.unborn.iter().any(|&cell| is_near(cell))
                && !district.sleepers.iter().any(|ghost| is_near(ghost.actor.pos))
            {
                return;
            }
            std::hint::cold_path();
            let due = district.unborn.extract_if(.., |cell| is_near(*cell));
            births.extend(due.filter(|&cell| !district.soil.has(cell, Ground::Obstacle)));
            for mut ghost in district.sleepers.extract_if(.., |ghost| is_near(ghost.actor.pos)) {
                ghost.fate = Fate::Stays;
                ghost.actor.wake = now;
                ghost.actor.achieve(now);
                let rank = self.roamers.partition_point(|other| other.actor.id < ghost.actor.id);
                self.roamers.insert(rank, ghost);
            }
        });
        self.roamers[friend].slack = (nearest_left - range) as i32;
        births.sort_by_key(|cell| (cell.y, cell.x));
        births.into_iter().for_each(|cell| self.add_ghost(cell, setup, now));
    }
}
