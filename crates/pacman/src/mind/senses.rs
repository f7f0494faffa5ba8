//! What a phase offers to a decision.

use popwizz_gal::tree::Aim;
use popwizz_gal::{Category, Direction, Heading, Headings, Verb};

use super::role::{Effect, Feature};
use crate::actor::Actor;
use crate::pos::{Pos, Route};
use crate::setup::rules::Rules;
use crate::time::Tick;
use crate::turn::context::Context;

/// One actor, and what it can perceive and do in a phase.
pub(crate) trait Senses {
    /// The effects that only this phase has.
    type Special: Copy;
    /// What a look along a line stops at.
    const OPAQUE: Feature = Feature::Obstacle;

    fn actor(&mut self) -> &mut Actor;
    /// By the compass that all its other answers use.
    #[inline(always)]
    fn facing(&mut self) -> Heading {
        self.actor().facing
    }
    #[inline(always)]
    fn has_power(&mut self, now: Tick) -> bool {
        self.actor().has_power(now)
    }
    fn struck(&self) -> Headings {
        Headings::NONE
    }
    /// What a category means here, from `role.rs`.
    fn feature(&self, category: Category) -> Option<Feature>;
    /// What a verb means here, from `role.rs`.
    fn effect(&self, verb: Verb) -> Effect<Self::Special>;
    /// The cell at an offset from another.
    fn shifted(&self, from: Pos, offset: (i32, i32)) -> Pos;
    /// How far a look along a line can go.
    fn reach(&self) -> u32;
    fn has(&mut self, cell: Pos, feature: Feature) -> bool;
    /// `has`, for the viewer's own cell.
    fn here(&mut self, feature: Feature) -> bool;
    /// The adjacent cells that have the feature.
    fn around(&mut self, feature: Feature) -> Headings;
    /// False only if no cell within `range` in the viewer's row or column has the feature.
    fn may_be_in_line(&self, feature: Feature, range: u32) -> bool;
    fn nearest(&mut self, feature: Feature) -> Route;
    /// `nearest`, if it is a look-up.
    fn nearest_at_once(&mut self, feature: Feature) -> Option<Route>;
    /// What `nearest` answers, by plain search, with one of the cells found.
    fn search(&mut self, feature: Feature) -> (Route, Pos);
    fn has_stuff(&self) -> bool;
    /// Whether a step can start.
    fn can_walk(&mut self, heading: Heading) -> bool;
    /// The actor, and the ticks of the step that it starts now.
    fn pace(&mut self, rules: &Rules) -> (&mut Actor, u32);
    /// Whether the actor is in a state to try that.
    fn is_able(&self, effect: Effect<Self::Special>) -> bool;
    /// An action is about to be tried, other than a plain step or wait.
    #[inline(always)]
    fn tries(&mut self, _: Verb) {}
    /// Starts the action. False if it fails.
    fn use_special(
        &mut self,
        special: Self::Special,
        direction: Direction,
        context: &mut Context,
    ) -> bool;
    /// The actor's automaton has reached `()`.
    fn end(&mut self, context: &mut Context);

    /// `Cell`, outside a decision.
    fn sees(&mut self, (aim, category): (Aim, Category)) -> bool {
        let (facing, from) = (self.facing(), self.actor().pos);
        let cell = self.shifted(from, aim.resolve(facing, facing).offset());
        self.feature(category).is_some_and(|feature| self.has(cell, feature))
    }
}
