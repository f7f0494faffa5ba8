//! What an automaton sees in the bonus world.

use popwizz_gal::{Category, Headings};

use super::terrain::Terrain;
use super::{Bonus, Flight, Ground, Roamer};
use crate::mind::Senses;
use crate::pos::{Route, headings_where};
use crate::role::Feature;
use crate::{Actor, Pos, Rules, Side};

pub(super) struct Sight<'a> {
    terrain: &'a mut Terrain,
    me: &'a Roamer,
    friends: &'a [Roamer],
    ghosts: &'a [Roamer],
    flights: &'a [Flight],
    radius: i32,
    holds_bot: bool,
}

impl<'a> Sight<'a> {
    #[inline]
    pub fn of(bonus: &'a mut Bonus, index: usize, rules: &Rules) -> (&'a Actor, Self) {
        let me = &bonus.roamers[index];
        let (friends, ghosts) = bonus.roamers.split_at(bonus.friends);
        let radius =
            if me.actor.id.side == Side::Bot { rules.bot_sight } else { rules.sight } as i32;
        let holds_bot = index == 0 && !bonus.hand.is_empty();
        let (terrain, flights) = (&mut bonus.terrain, &bonus.flights);
        (&me.actor, Self { terrain, me, friends, ghosts, flights, radius, holds_bot })
    }

    /// The cells of the other actors that have this feature in the viewer's eyes.
    #[inline]
    fn actors(&self, feature: Feature) -> impl Iterator<Item = Pos> + use<'a> {
        let me = self.me.actor.id;
        let (team, others) = match me.side {
            Side::Ghost => (self.ghosts, self.friends),
            _ => (self.friends, self.ghosts),
        };
        let (first, second): (&[Roamer], &[Roamer]) = match feature {
            Feature::Teammate => (team, &[]),
            Feature::Adversary => (others, &[]),
            Feature::PacMan => (&self.friends[..1], &[]),
            _ => (team, others),
        };
        let seen =
            first.iter().chain(second).filter(move |other| other.exists() && other.actor.id != me);
        seen.map(|other| other.actor.pos)
    }

    #[inline]
    fn is_free(&mut self, cell: Pos) -> bool {
        let soil = self.terrain.soil(cell);
        let blocked_by_pacman = self.me.actor.id.side == Side::Ghost
            && cell == self.friends[0].actor.pos
            && cell != self.me.actor.pos;
        !(soil.has(cell, Ground::Obstacle) | soil.has(cell, Ground::Hole) | blocked_by_pacman)
    }

    #[inline]
    fn nearest_of(&self, cells: impl Iterator<Item = Pos>, radius: u32) -> Route {
        let from = self.me.actor.pos;
        cells
            .filter(|cell| (1..=radius).contains(&cell.distance(from)))
            .fold(Route::NONE, |best, cell| {
                best.or(Route::straight(cell.x - from.x, cell.y - from.y))
            })
    }
}

impl Senses for Sight<'_> {
    #[inline]
    fn feature(category: Category) -> Option<Feature> {
        Feature::in_bonus(category)
    }

    #[inline]
    fn shifted(&self, from: Pos, offset: (i32, i32)) -> Pos {
        from.shifted(offset)
    }

    #[inline]
    fn reach(&self) -> u32 {
        self.radius as u32
    }

    #[inline]
    fn has(&mut self, cell: Pos, feature: Feature) -> bool {
        match feature {
            Feature::Free => self.is_free(cell),
            Feature::Obstacle => self.terrain.has(cell, Ground::Obstacle),
            Feature::Pacgum => self.terrain.has(cell, Ground::Pacgum),
            Feature::Danger => self.terrain.has(cell, Ground::Hole),
            Feature::Trail => self.me.trail.contains(&cell),
            Feature::Spell => self.flights.iter().any(|flight| flight.pos == cell),
            Feature::Taken if !self.is_free(cell) => true,
            _ => self.actors(feature).any(|pos| pos == cell),
        }
    }

    #[inline]
    fn around(&mut self, feature: Feature) -> Headings {
        let pos = self.me.actor.pos;
        match feature {
            Feature::Free => headings_where(|heading| self.is_free(pos.next(heading))),
            Feature::Trail => self.nearest_of(self.me.trail.iter().copied(), 1).steps(),
            _ => headings_where(|heading| self.has(pos.next(heading), feature)),
        }
    }

    #[inline]
    fn nearest(&mut self, feature: Feature) -> Route {
        let (pos, radius) = (self.me.actor.pos, self.radius);
        match feature {
            Feature::Obstacle => self.terrain.nearest(pos, Ground::Obstacle, radius),
            Feature::Pacgum => self.terrain.nearest(pos, Ground::Pacgum, radius),
            Feature::Danger => self.terrain.nearest(pos, Ground::Hole, radius),
            Feature::Trail => self.nearest_of(self.me.trail.iter().copied(), radius as u32),
            Feature::PacMan => self.nearest_of(self.actors(feature), u32::MAX),
            Feature::Adversary | Feature::Teammate => {
                self.nearest_of(self.actors(feature), radius as u32)
            }
            _ => self.search(feature).0,
        }
    }

    fn search(&mut self, feature: Feature) -> (Route, Pos) {
        let from = self.me.actor.pos;
        if feature == Feature::PacMan {
            return (self.nearest(feature), self.friends[0].actor.pos);
        }
        let (mut best, mut found) = (Route::NONE, from);
        for distance in 1..=self.radius {
            for along in 0..distance {
                let across = distance - along;
                for (dx, dy) in
                    [(along, -across), (across, along), (-along, across), (-across, -along)]
                {
                    if self.has(from.shifted((dx, dy)), feature) {
                        (best, found) = (best.or(Route::straight(dx, dy)), from.shifted((dx, dy)));
                    }
                }
            }
            if best.exists() {
                break;
            }
        }
        (best, found)
    }

    #[inline]
    fn holds_bot(&self) -> bool {
        self.holds_bot
    }
}
