//! "When it is here": a condition from what the actor on show has around it.

use popwizz_gal::edit::{Call, Phrase, Piece};
use popwizz_gal::tree::{Aim, Condition};
use popwizz_gal::{Category, StateId};

use super::{Builder, Move, Side, Studio, Tool};

/// Of what a cell holds, the first of these says most.
const TELLING: [Category; 5] = [
    Category::Adversary,
    Category::Pickable,
    Category::Jumpable,
    Category::Obstacle,
    Category::Void,
];

impl Studio {
    /// Pauses just before the actor's decision in the cell where it is seen.
    fn pause_at_decision(&mut self) -> Option<()> {
        let now = self.game().now();
        let has_just_begun =
            self.game().actor(self.selected)?.progress(now.saturating_sub(1), 0.0) < 0.5;
        if let Some(tick) = self.thought().map(|it| it.tick).filter(|_| has_just_begun) {
            self.go(Move::To(tick));
            return Some(());
        }
        // The steps of a sequence ask nothing.
        for _ in 0..64 {
            self.go(Move::Decision);
            if let Some(tick) = self.thought().map(|it| it.tick).filter(|&tick| tick >= now) {
                self.go(Move::To(tick));
                break;
            }
        }
        Some(())
    }
}

impl Builder {
    /// Its state, and what it sees in front, on each side, and under it if that is a hole.
    pub(super) fn situation(&self, studio: &mut Studio) -> Option<(StateId, Phrase)> {
        studio.pause_at_decision()?;
        let insight = studio.insight().filter(|it| self.draws(it.script))?;
        let (state, who, mut game) = (insight.state?, studio.selected, studio.game().clone());
        let mut seen = |aim, things: &[Category]| {
            let things = things.iter().filter(|&&thing| game.sees(who, aim, thing));
            let mut calls = things.map(|&thing| Call::Test(Condition::Cell(Some(aim), thing, 1)));
            Piece::new(calls.find(|call| self.palette.allows(Side::Condition, call))?).ok()
        };
        let mut pieces = Vec::from_iter(seen(Aim::Here, &[Category::Jumpable]));
        pieces.extend(
            [Aim::Forward, Aim::Left, Aim::Right].into_iter().filter_map(|aim| seen(aim, &TELLING)),
        );
        pieces.truncate(if self.tools().has(Tool::And) { usize::MAX } else { 1 });
        (!pieces.is_empty()).then_some((state, Phrase(pieces)))
    }
}
