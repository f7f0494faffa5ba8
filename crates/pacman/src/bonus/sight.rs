//! What an automaton sees in the bonus world.

use popwizz_gal::{Category, Direction, Heading, Headings, Verb};

use super::terrain::Surroundings;
use super::{Bonus, Ground, Roamer};
use crate::actor::{Actor, ActorId, Side};
use crate::mind::role::{BonusSkill, Effect, Feature, bonus_effect};
use crate::mind::senses::Senses;
use crate::pos::{Pos, Route, headings_where};
use crate::setup::rules::Rules;
use crate::turn::context::Context;

/// An actor's senses.
pub(super) struct Sight<'a> {
    bonus: &'a mut Bonus,
    index: usize,
    pos: Pos,
    /// The index of the district that it is in.
    district: usize,
    side: Side,
    radius: i32,
    surroundings: Option<Surroundings>,
}

impl<'a> Sight<'a> {
    #[inline(always)]
    pub fn of(bonus: &'a mut Bonus, index: usize, rules: &Rules) -> Self {
        let Actor { pos, id: ActorId { side, .. }, .. } = bonus.roamers[index].actor;
        let radius = if side == Side::Bot { rules.bot_sight } else { rules.sight } as i32;
        let district = bonus.roamers[index].actor.place();
        Self { bonus, index, pos, district, side, radius, surroundings: None }
    }

    #[inline(always)]
    fn me(&self) -> &Roamer {
        &self.bonus.roamers[self.index]
    }

    /// The adjacent cells that hold that.
    #[inline(always)]
    fn sides(&mut self, ground: Ground) -> Headings {
        // `get_or_insert_with` is not inlined here, which adds a tenth to a step's instructions.
        match &self.surroundings {
            Some(known) => known,
            None => self.surroundings.insert(self.bonus.terrain.around(self.district, self.pos)),
        }
        .with(ground)
    }

    /// The side on which PacMan bars the way.
    #[inline(always)]
    fn barred_side(&self) -> Headings {
        let pos = self.pos;
        if self.bonus.pacman().pos.distance(pos) != 1 {
            return Headings::NONE;
        }
        std::hint::cold_path();
        headings_where(|side| self.bonus.barred_by_pacman(self.index) == Some(pos.next(side)))
    }

    /// The cells of the other actors that have this feature in the viewer's eyes.
    #[inline]
    fn actors(&self, feature: Feature) -> impl Iterator<Item = Pos> {
        let me = self.me().actor.id;
        let (friends, ghosts) = self.bonus.roamers.split_at(self.bonus.friends);
        let (team, others) = match me.side {
            Side::Ghost => (ghosts, friends),
            _ => (friends, ghosts),
        };
        let (first, second): (&[Roamer], &[Roamer]) = match feature {
            Feature::Teammate => (team, &[]),
            Feature::Adversary => (others, &[]),
            Feature::PacMan => (&friends[..1], &[]),
            _ => (team, others),
        };
        let seen =
            first.iter().chain(second).filter(move |other| other.exists() && other.actor.id != me);
        seen.map(|other| other.actor.pos)
    }

    #[inline]
    fn is_free(&mut self, cell: Pos) -> bool {
        let is_barred = self.bonus.barred_by_pacman(self.index) == Some(cell);
        let soil = self.bonus.terrain.soil(cell);
        !(soil.has(cell, Ground::Obstacle) | soil.has(cell, Ground::Hole) | is_barred)
    }

    #[inline(never)]
    fn around_for_the_rest(&mut self, feature: Feature) -> Headings {
        headings_where(|heading| self.has(self.pos.next(heading), feature))
    }

    #[inline]
    fn nearest_of(&self, cells: impl Iterator<Item = Pos>, radius: u32) -> Route {
        let from = self.pos;
        cells
            .filter(|cell| (1..=radius).contains(&cell.distance(from)))
            .fold(Route::NONE, |best, cell| {
                best.or(Route::straight(cell.x - from.x, cell.y - from.y))
            })
    }
}

impl Senses for Sight<'_> {
    type Special = BonusSkill;

    #[inline(always)]
    fn actor(&mut self) -> &mut Actor {
        &mut self.bonus.roamers[self.index].actor
    }

    #[inline]
    fn feature(&self, category: Category) -> Option<Feature> {
        Feature::in_bonus(category)
    }

    #[inline(always)]
    fn effect(&self, verb: Verb) -> Effect<BonusSkill> {
        bonus_effect(self.side, verb)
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
            Feature::Obstacle => self.bonus.terrain.has(cell, Ground::Obstacle),
            Feature::Pacgum => self.bonus.terrain.has(cell, Ground::Pacgum),
            Feature::Danger => self.bonus.terrain.has(cell, Ground::Hole),
            Feature::Trail => self.me().trail.covers(cell),
            Feature::Spell => self.bonus.flights.iter().any(|flight| flight.pos == cell),
            Feature::Taken if !self.is_free(cell) => true,
            _ => self.actors(feature).any(|pos| pos == cell),
        }
    }

    #[inline(always)]
    fn here(&mut self, feature: Feature) -> bool {
        match feature {
            Feature::Danger => {
                self.bonus.terrain.districts[self.district].soil.has(self.pos, Ground::Hole)
            }
            _ => self.has(self.pos, feature),
        }
    }

    #[inline(always)]
    fn around(&mut self, feature: Feature) -> Headings {
        match feature {
            Feature::Free => {
                !(self.sides(Ground::Obstacle) | self.sides(Ground::Hole) | self.barred_side())
            }
            Feature::Obstacle => self.sides(Ground::Obstacle),
            Feature::Pacgum => self.sides(Ground::Pacgum),
            Feature::Danger => self.sides(Ground::Hole),
            Feature::Trail => self.me().trail.around(self.pos),
            _ => self.around_for_the_rest(feature),
        }
    }

    #[inline]
    fn may_be_in_line(&self, _: Feature, _: u32) -> bool {
        true
    }

    #[inline(always)]
    fn nearest_at_once(&mut self, feature: Feature) -> Option<Route> {
        let sides =
            if feature == Feature::Pacgum { self.sides(Ground::Pacgum) } else { Headings::NONE };
        (!sides.is_empty()).then(|| Route::new(1, sides))
    }

    #[inline(always)]
    fn nearest(&mut self, feature: Feature) -> Route {
        let (pos, radius) = (self.pos, self.radius);
        match feature {
            Feature::Obstacle => self.bonus.terrain.nearest(pos, Ground::Obstacle, radius),
            Feature::Pacgum => self.bonus.terrain.nearest(pos, Ground::Pacgum, radius),
            Feature::Danger => self.bonus.terrain.nearest(pos, Ground::Hole, radius),
            Feature::Trail => self.nearest_of(self.me().trail.cells(pos), radius as u32),
            Feature::PacMan => self.nearest_of(self.actors(feature), u32::MAX),
            Feature::Adversary | Feature::Teammate => {
                self.nearest_of(self.actors(feature), radius as u32)
            }
            _ => self.search(feature).0,
        }
    }

    fn search(&mut self, feature: Feature) -> (Route, Pos) {
        let from = self.pos;
        if feature == Feature::PacMan {
            return (self.nearest(feature), self.bonus.pacman().pos);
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
    fn has_stuff(&self) -> bool {
        self.index == 0 && !self.bonus.hand.is_empty()
    }

    #[inline(always)]
    fn can_walk(&mut self, heading: Heading) -> bool {
        let barred = self.sides(Ground::Obstacle) | self.barred_side();
        !barred.contains(heading) && !self.me().actor.in_hole
    }

    #[inline(always)]
    fn pace(&mut self, rules: &Rules) -> (&mut Actor, u32) {
        self.bonus.pace(self.index, rules)
    }

    fn is_able(&self, effect: Effect<BonusSkill>) -> bool {
        !self.me().actor.in_hole
            || matches!(effect, Effect::Turn | Effect::Wait | Effect::Special(BonusSkill::Climb))
    }

    fn use_special(
        &mut self,
        skill: BonusSkill,
        direction: Direction,
        context: &mut Context,
    ) -> bool {
        self.bonus.use_skill(self.index, skill, direction, context)
    }

    fn end(&mut self, context: &mut Context) {
        self.bonus.end(self.index, context);
    }
}

#[cfg(test)]
mod tests {
    use super::Sight;
    use crate::game::Stage;
    use crate::mind::twins::{at_many_moments, check, restless};
    use crate::setup::Phase;

    #[test]
    fn shortcuts_agree_with_plain_search() {
        for (bot_sight, sight) in [(4, 12), (15, 1)] {
            let mut setup = restless(Phase::Bonus);
            (setup.rules.bot_sight, setup.rules.sight) = (bot_sight, sight);
            let rules = setup.rules.clone();
            at_many_moments(setup, |stage| {
                let Stage::Bonus(bonus) = stage else { unreachable!() };
                (0..bonus.roamers.len()).for_each(|index| check(Sight::of(bonus, index, &rules)));
            });
        }
    }
}
