//! What a phase offers to a decision.

use popwizz_gal::{Category, Direction, Heading, Headings, Verb};

use super::role::Feature;
use crate::actor::Actor;
use crate::pos::{Pos, Route};
use crate::setup::rules::Rules;
use crate::turn::context::Context;

/// One actor, and what it can perceive and do in a phase.
pub(crate) trait Senses {
    fn actor(&mut self) -> &mut Actor;
    fn feature(category: Category) -> Option<Feature>;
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
    /// The same answer as `nearest` by plain search, with one of the cells found.
    fn search(&mut self, feature: Feature) -> (Route, Pos);
    fn holds_bot(&self) -> bool;
    /// Whether a plain `Move` can start.
    fn can_walk(&mut self, heading: Heading) -> bool;
    /// The actor, and the ticks of the step that it starts now.
    fn pace(&mut self, rules: &Rules) -> (&mut Actor, u32);
    fn act(&mut self, verb: Verb, direction: Direction, context: &mut Context);
    /// The actor's automaton has reached `()`.
    fn end(&mut self, context: &mut Context);
}
