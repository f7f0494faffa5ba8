//! What a bot senses and does in a duel, by its team's compass.

use popwizz_gal::{Category, Direction, Heading, Headings, Verb};

use super::arena::{SIGHT, STRIDE, holds, index};
use super::{BEAT, Duel};
use crate::actor::{Activity, Actor, Idleness, TeamSide};
use crate::mind::role::{DuelMove, Effect, Feature, duel_effect};
use crate::mind::senses::Senses;
use crate::pos::{Pos, Route};
use crate::setup::rules::Rules;
use crate::time::Tick;
use crate::turn::context::Context;

pub(super) struct Sight<'a> {
    duel: &'a mut Duel,
    bot: usize,
    team: TeamSide,
    pos: Pos,
    struck: Headings,
    has_spell: bool,
}

/// The south-east quarter of the offsets at each distance. Quarter turns give the rest.
const RINGS: [&[(i32, i32)]; SIGHT as usize] =
    [&[(1, 0)], &[(2, 0), (1, 1)], &[(3, 0), (2, 1), (1, 2)], &[(4, 0), (3, 1), (2, 2), (1, 3)]];
/// The offsets in line to the east. Quarter turns give the rest.
const LINES: &[(i32, i32)] = &[(1, 0), (2, 0), (3, 0), (4, 0)];

#[inline(always)]
fn quarter_turns((dx, dy): (i32, i32)) -> [(i32, i32); 4] {
    [(dx, dy), (-dy, dx), (-dx, -dy), (dy, -dx)]
}

impl<'a> Sight<'a> {
    #[inline]
    pub fn of(duel: &'a mut Duel, bot: usize, struck: Headings, has_spell: bool) -> Self {
        let Actor { team, pos, .. } = duel.bots[bot].actor;
        Self { duel, bot, team, pos, struck, has_spell }
    }

    /// The bits of a cell that show a feature or, for `Free`, whose absence does.
    #[inline(always)]
    fn bits(&self, feature: Feature) -> u8 {
        match feature {
            Feature::Free | Feature::Taken => holds::SOLID,
            Feature::Obstacle => holds::WALL,
            Feature::Pacgum => holds::PACGUM,
            Feature::Adversary => holds::bot(self.team.other()),
            Feature::LadenAdversary => holds::laden_bot(self.team.other()),
            Feature::Teammate => holds::bot(self.team),
            Feature::PacMan => holds::pacman(self.team),
            Feature::RivalPacMan => holds::pacman(self.team.other()),
            _ => 0,
        }
    }

    /// Which of the offsets lead to a cell with the feature, as the steps towards those.
    #[inline(always)]
    fn steps_to(&self, quarter: &[(i32, i32)], feature: Feature) -> Headings {
        const REACH: usize = (SIGHT * STRIDE) as usize;
        let (bits, middle) = (self.bits(feature), index(self.pos));
        let near: &[u8; 2 * REACH + 1] = self.duel.arena.cells[middle - REACH..=middle + REACH]
            .try_into()
            .expect("it is as long");
        let mut steps = 0;
        for &offset in quarter {
            for (dx, dy) in quarter_turns(offset) {
                let has = near[(REACH as i32 + dy * STRIDE + dx) as usize] & bits != 0;
                steps |= u8::from(has != (feature == Feature::Free))
                    * Route::straight(dx, dy).steps().bits();
            }
        }
        self.team.orient_all(Headings::from_bits(steps))
    }

    #[inline(always)]
    fn home(&self, feature: Feature) -> Option<(Route, Pos)> {
        let home = self.duel.arena.home(match feature {
            Feature::PacMan => self.team,
            Feature::RivalPacMan => self.team.other(),
            _ => return None,
        });
        let sign = self.team.sign();
        Some((Route::straight((home.x - self.pos.x) * sign, (home.y - self.pos.y) * sign), home))
    }
}

impl Senses for Sight<'_> {
    type Special = DuelMove;
    const OPAQUE: Feature = Feature::Taken;

    #[inline(always)]
    fn actor(&mut self) -> &mut Actor {
        &mut self.duel.bots[self.bot].actor
    }

    #[inline(always)]
    fn facing(&mut self) -> Heading {
        self.team.orient(self.actor().facing)
    }

    #[inline(always)]
    fn has_power(&mut self, now: Tick) -> bool {
        let bot = &self.duel.bots[self.bot];
        self.has_spell && bot.bewitchment.is_none() && bot.actor.has_power(now)
    }

    fn struck(&self) -> Headings {
        self.team.orient_all(self.struck)
    }

    #[inline]
    fn feature(&self, category: Category) -> Option<Feature> {
        Feature::in_duel(category)
    }

    #[inline(always)]
    fn effect(&self, verb: Verb) -> Effect<DuelMove> {
        duel_effect(verb)
    }

    #[inline]
    fn shifted(&self, from: Pos, (dx, dy): (i32, i32)) -> Pos {
        from.shifted((dx * self.team.sign(), dy * self.team.sign()))
    }

    #[inline]
    fn reach(&self) -> u32 {
        SIGHT as u32
    }

    #[inline]
    fn has(&mut self, cell: Pos, feature: Feature) -> bool {
        let oneself = if cell == self.pos { holds::ANY_BOT } else { 0 };
        (self.duel.arena.cells[index(cell)] & !oneself & self.bits(feature) != 0)
            != (feature == Feature::Free)
    }

    #[inline]
    fn here(&mut self, feature: Feature) -> bool {
        self.has(self.pos, feature)
    }

    #[inline(always)]
    fn around(&mut self, feature: Feature) -> Headings {
        self.steps_to(RINGS[0], feature)
    }

    #[inline]
    fn may_be_in_line(&self, feature: Feature, _: u32) -> bool {
        !self.steps_to(LINES, feature).is_empty()
    }

    #[inline(always)]
    fn nearest(&mut self, feature: Feature) -> Route {
        if let Some((route, _)) = self.home(feature) {
            return route;
        }
        // Written out, each ring compiles to a few loads with no branch.
        let [one, two, three, four] = RINGS;
        let steps = [
            self.steps_to(one, feature),
            self.steps_to(two, feature),
            self.steps_to(three, feature),
            self.steps_to(four, feature),
        ];
        let rings = u32::from_le_bytes(steps.map(Headings::bits));
        let nearest = rings.trailing_zeros() / 8;
        steps.get(nearest as usize).map_or(Route::NONE, |&steps| Route::new(nearest + 1, steps))
    }

    #[inline(always)]
    fn nearest_at_once(&mut self, feature: Feature) -> Option<Route> {
        let is_common = matches!(feature, Feature::Pacgum | Feature::PacMan | Feature::RivalPacMan);
        is_common.then(|| self.nearest(feature))
    }

    fn search(&mut self, feature: Feature) -> (Route, Pos) {
        let mut found = self.home(feature).unwrap_or((Route::NONE, self.pos));
        for (dx, dy) in RINGS.into_iter().flatten().copied().flat_map(quarter_turns) {
            let (route, cell) = (Route::straight(dx, dy), self.shifted(self.pos, (dx, dy)));
            if route.distance() <= found.0.distance() && self.has(cell, feature) {
                found = (found.0.or(route), cell);
            }
        }
        found
    }

    #[inline]
    fn has_stuff(&self) -> bool {
        self.duel.bots[self.bot].load > 0
    }

    /// A duel's steps are [special](DuelMove::Step).
    fn can_walk(&mut self, _: Heading) -> bool {
        false
    }

    fn pace(&mut self, _: &Rules) -> (&mut Actor, u32) {
        (self.actor(), BEAT)
    }

    #[inline]
    fn is_able(&self, _: Effect<DuelMove>) -> bool {
        true
    }

    #[inline]
    fn tries(&mut self, verb: Verb) {
        self.duel.bots[self.bot].is_shielded &=
            matches!(verb, Verb::Move | Verb::Turn | Verb::Protect);
    }

    #[inline(always)]
    fn use_special(
        &mut self,
        special: DuelMove,
        direction: Direction,
        context: &mut Context,
    ) -> bool {
        let heading = match direction {
            Direction::Towards(heading) => self.team.orient(heading),
            _ if special == DuelMove::Shield => self.actor().facing,
            _ => return false,
        };
        match special {
            DuelMove::Step => self.duel.step(self.bot, heading, context),
            DuelMove::Turn => {
                self.actor().facing = heading;
                self.actor().stay(Activity::Standing, context.now, BEAT);
            }
            DuelMove::Rob => self.duel.hit(self.bot, heading, context),
            DuelMove::Shield => self.duel.raise_shield(self.bot, context),
            DuelMove::Cast => match context.setup.bench(self.team).spell {
                Some(spell) if self.has_power(context.now) => {
                    self.duel.cast(self.bot, heading, spell, context)
                }
                _ => return false,
            },
        }
        true
    }

    fn end(&mut self, context: &mut Context) {
        self.duel.end_spell(self.bot, context);
        self.actor().falter(Idleness::Waiting, context.now);
    }
}
