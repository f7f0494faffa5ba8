//! Ghosts run only while PacMan or a bot is near, so a tick's cost does not grow with the world.

use super::terrain::District;
use super::{Bonus, DISTRICT, Fate, Ground, Roamer, districts_near};
use crate::pos::Pos;
use crate::setup::Setup;
use crate::setup::rules::Rules;
use crate::time::Tick;

/// How much further than the waking range to look, so as to skip that many looks.
const LOOK_AHEAD: u32 = 8;

/// The last look for ghosts to wake round PacMan or a bot. The default one is out of date.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Watch {
    kept_at: Pos,
    /// How far from there a ghost could need waking.
    slack: u32,
}

impl Watch {
    #[inline(always)]
    pub fn is_due(self, pos: Pos) -> bool {
        pos.distance(self.kept_at) >= self.slack
    }
}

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
        let (mut nearest_left, mut births) = (range + LOOK_AHEAD + 1, Vec::new());
        for place in districts_near(centre, (range + LOOK_AHEAD) as i32) {
            if distance_to_district(centre, place) >= nearest_left {
                continue;
            }
            let district = self.terrain.district(place);
            let mut nearest = district.nearest_dormant(centre);
            if nearest <= range {
                std::hint::cold_path();
                let is_near = |pos: Pos| pos.distance(centre) <= range;
                let due = district.unborn.extract_if(.., |cell| is_near(*cell));
                births.extend(due.filter(|&cell| !district.soil.has(cell, Ground::Obstacle)));
                for ghost in district.sleepers.extract_if(.., |ghost| is_near(ghost.actor.pos)) {
                    rouse(ghost, &mut self.roamers, now);
                }
                nearest = district.nearest_dormant(centre);
            }
            nearest_left = nearest_left.min(nearest);
        }
        self.roamers[friend].watch = Watch { kept_at: centre, slack: nearest_left - range };
        births.sort_by_key(|cell| (cell.y, cell.x));
        births.into_iter().for_each(|cell| self.add_ghost(cell, setup, now));
    }
}

impl District {
    /// The distance to the nearest of its ghosts that are asleep or not yet born.
    #[inline(always)]
    fn nearest_dormant(&self, from: Pos) -> u32 {
        let cells =
            self.unborn.iter().copied().chain(self.sleepers.iter().map(|ghost| ghost.actor.pos));
        cells.fold(u32::MAX, |nearest, cell| nearest.min(cell.distance(from)))
    }
}

#[inline(always)]
fn distance_to_district(from: Pos, place: Pos) -> u32 {
    let gap = |from: i32, low: i32| (low - from).max(from - (low + DISTRICT - 1)).max(0) as u32;
    gap(from.x, place.x * DISTRICT) + gap(from.y, place.y * DISTRICT)
}

fn rouse(mut ghost: Roamer, roamers: &mut Vec<Roamer>, now: Tick) {
    ghost.fate = Fate::Stays;
    ghost.actor.wake = now;
    ghost.actor.achieve(now);
    roamers.insert(roamers.partition_point(|other| other.actor.id < ghost.actor.id), ghost);
}
