//! What an actor has around it, asked from outside a decision.

use popwizz_gal::Category;
use popwizz_gal::tree::Aim;

use super::{Game, Stage};
use crate::actor::ActorId;

impl Game {
    /// Whether `Cell(aim, category)` would be true for an actor, were it to decide now.
    pub fn sees(&mut self, who: ActorId, aim: Aim, category: Category) -> bool {
        let question = (aim, category);
        let answer = match &mut self.stage {
            Stage::Maze(maze) => maze.sees(who, question),
            Stage::Bonus(bonus) => bonus.sees(who, question, &self.setup.rules),
            Stage::Duel(duel) => duel.sees(who, question),
        };
        answer == Some(true)
    }
}
