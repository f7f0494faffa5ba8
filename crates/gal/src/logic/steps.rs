//! Reasoning inside a job, which pauses often. Pauses cost no budget, so they change no answer.

use super::{Formula, Logic, MOST_VARIABLES};
use crate::pause;

/// The work of one step. A conjunction that is taken up again first walks down its variables.
const STEP: usize = 4 * MOST_VARIABLES as usize;

impl Logic {
    /// Counts work that the budget does not pay for, and ends the step if it is full.
    pub async fn work(&mut self, amount: usize) {
        self.worked += amount;
        if self.worked >= STEP {
            self.worked = 0;
            pause().await;
        }
    }

    /// Pays for work that is done elsewhere. Here and below, `None` means that it is too costly.
    pub async fn spend(&mut self, amount: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(amount)?;
        self.work(amount).await;
        Some(())
    }

    /// [`and`](Self::and), on a step's budget at a time. Each try keeps the conjunctions that it
    /// completed, and pays only for those.
    pub async fn both(&mut self, a: Formula, b: Formula) -> Option<Formula> {
        loop {
            let (budget, size) = (self.budget, self.size());
            self.budget = budget.min(STEP);
            let result = self.and(a, b);
            let is_cut_short = result.is_none() && budget > STEP && self.size() < self.capacity;
            self.budget = budget - (self.size() - size);
            self.work(1 + self.size() - size).await;
            if !is_cut_short {
                return result;
            }
        }
    }

    pub async fn either(&mut self, a: Formula, b: Formula) -> Option<Formula> {
        Some(!self.both(!a, !b).await?)
    }
}
