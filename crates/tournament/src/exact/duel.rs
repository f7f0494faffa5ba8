//! The odds of one fight.
//!
//! The blows that each fighter takes do not depend on those that it gives. So each side's chance
//! of standing after any number of blows is worked out alone, and the first to fall loses.

use super::binomial::{Binomial, blows_within};
use super::hit::Hit;
use super::wounds::{Endurance, Wounds};
use super::{Budget, NEGLIGIBLE, OddsError, TOLERANCE};
use crate::{Fighter, MAX_ROUNDS};

/// How a fight can end. Arrays have the fighter who strikes first at index 0.
pub struct Duel {
    /// Each fighter's wounds, jointly with the event that it wins.
    pub winners: [Wounds; 2],
    /// The error that each fighter's distribution brought.
    pub errors: [f64; 2],
    /// The chance that both still stand at the limit.
    pub unfinished: f64,
}

pub fn fight(
    [first, second]: [&Fighter; 2],
    wounds: [&Wounds; 2],
    budget: &mut Budget,
) -> Result<Duel, OddsError> {
    let mut sides = [
        Side::new(first, second, wounds[0], budget)?,
        Side::new(second, first, wounds[1], budget)?,
    ];
    if let Some(unfinished) = surely_endless(&mut sides, budget)? {
        return Ok(Duel { winners: wounds.map(Wounds::never), errors: [0.0; 2], unfinished });
    }
    let [first, second] = &mut sides;
    let mut round = first.safe_rounds().min(second.safe_rounds());
    first.skip_to(round, budget)?;
    second.skip_to(round, budget)?;
    while round < MAX_ROUNDS && first.standing * second.standing > NEGLIGIBLE / 10.0 {
        first.wins(second.take_blow(budget)?);
        second.wins(first.take_blow(budget)?);
        round += 1;
    }
    Ok(Duel {
        winners: [first.as_winner(budget)?, second.as_winner(budget)?],
        errors: [first.endurance.error, second.endurance.error * wounds[0].standing],
        unfinished: first.standing * second.standing,
    })
}

/// Looks at the last round straight away, where that is cheap, to refuse without playing the rest.
fn surely_endless(sides: &mut [Side; 2], budget: &mut Budget) -> Result<Option<f64>, OddsError> {
    let few_hits_matter = |side: &Side| {
        side.hit_chance * f64::from(MAX_ROUNDS) < side.endurance.harmless as f64 + 10_000.0
    };
    if !sides.iter().all(few_hits_matter) {
        return Ok(None);
    }
    for side in &mut *sides {
        side.skip_to(MAX_ROUNDS, budget)?;
    }
    let unfinished = sides[0].standing * sides[1].standing;
    let error = sides[0].endurance.error + sides[1].endurance.error;
    Ok((unfinished > TOLERANCE + 10.0 * error).then_some(unfinished))
}

/// One fighter, as if its opponent never fell.
struct Side<'a> {
    endurance: Endurance<'a>,
    hit_chance: f64,
    /// The hits taken so far.
    taken: Binomial,
    standing: f64,
    /// For each number of hits from `fewest`, the chance that the opponent falls when this
    /// fighter has taken that many.
    victories: Vec<f64>,
    fewest: usize,
}

impl<'a> Side<'a> {
    fn new(
        fighter: &Fighter,
        opponent: &Fighter,
        wounds: &'a Wounds,
        budget: &mut Budget,
    ) -> Result<Self, OddsError> {
        let hit_chance = opponent.hit_chance(fighter);
        Ok(Self {
            endurance: Endurance::new(wounds, Hit::new(opponent, fighter), budget)?,
            hit_chance,
            taken: Binomial::new(0, hit_chance),
            standing: wounds.standing,
            victories: Vec::new(),
            fewest: 0,
        })
    }

    fn safe_rounds(&self) -> u32 {
        (blows_within(self.endurance.harmless, self.hit_chance) as u32).min(MAX_ROUNDS)
    }

    fn skip_to(&mut self, round: u32, budget: &mut Budget) -> Result<(), OddsError> {
        self.taken = Binomial::new(round, self.hit_chance);
        self.fewest = self.taken.hits().start;
        self.update_standing(budget)
    }

    fn update_standing(&mut self, budget: &mut Budget) -> Result<(), OddsError> {
        let hits = self.taken.hits();
        budget.spend(2 * hits.len() + 20)?;
        self.endurance.prepare(hits.end - 1, budget)?;
        self.standing = self.endurance.standing(hits.start, &self.taken.chances);
        Ok(())
    }

    /// Gives the chance of falling to this very blow.
    fn take_blow(&mut self, budget: &mut Budget) -> Result<f64, OddsError> {
        let before = self.standing;
        self.taken.advance();
        self.update_standing(budget)?;
        Ok(before - self.standing)
    }

    /// Notes that the opponent falls now, with this chance.
    fn wins(&mut self, chance: f64) {
        let hits = self.taken.hits();
        self.victories.resize(self.victories.len().max(hits.end - self.fewest), 0.0);
        let victories = self.victories[hits.start - self.fewest..].iter_mut();
        victories.zip(&self.taken.chances).for_each(|(sum, taken)| *sum += chance * taken);
    }

    fn as_winner(&self, budget: &mut Budget) -> Result<Wounds, OddsError> {
        self.endurance.wounds_after(self.fewest, &self.victories, budget)
    }
}
