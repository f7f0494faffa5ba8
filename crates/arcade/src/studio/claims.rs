//! The claims about the bot on trial, checked as its text changes.

use popwizz_gal::Job;
use popwizz_pacman::Role;
use popwizz_pacman::prove::{Claim, Proof, Refutation};

use super::{Move, Place, Studio, Trial};
use crate::core::Core;

/// The proofs of the last sound text, under way or over.
#[derive(Default)]
pub struct Claims(Vec<Proof>);

impl Claims {
    /// Starts again if the bot or its practice world has changed.
    pub fn follow(&mut self, studio: &Studio, core: &Core) {
        let trial = studio.trial().filter(|trial| trial.role == Role::Bot);
        let Some((trial, script)) = trial.and_then(|trial| Some((trial, trial.script(core)?)))
        else {
            return self.0.clear();
        };
        let clears = match trial.place {
            // It was reached from that world, which is still the one to clear.
            Place::Counterexample(_) => {
                let earlier = self.0.get(Claim::GENERAL.len()).map(|it| it.claim().clone());
                earlier.or(core.lineup().base.world.clone().map(Claim::Clears))
            }
            _ => studio.game().setup().world.clone().map(Claim::Clears),
        };
        let mut earlier = std::mem::take(&mut self.0).into_iter();
        self.0.extend(Claim::GENERAL.into_iter().chain(clears).map(|claim| {
            let same = earlier.next().filter(|it| (it.script(), it.claim()) == (&script, &claim));
            same.unwrap_or_else(|| Proof::new(script.clone(), claim))
        }));
    }

    /// There is none unless a bot is on trial.
    pub fn proofs(&self) -> &[Proof] {
        &self.0
    }
}

impl Job for Claims {
    fn advance(&mut self) -> bool {
        self.0.iter_mut().map(Proof::advance).filter(|&goes_on| goes_on).count() > 0
    }
}

impl Studio {
    /// A refutation, paused at its fatal decision.
    pub fn refuting(refutation: &Refutation, core: &mut Core) -> Self {
        let mut studio = Self::open(core);
        studio.show_refutation(refutation, core);
        studio
    }

    /// Shows a refutation in a studio that is open. It is a trial, so each edit is played in that world.
    pub fn show_refutation(
        &mut self,
        Refutation { script, world, seed, breach }: &Refutation,
        core: &mut Core,
    ) {
        let document = core.documents.holding_or_borrowing(script.source(), Role::Bot);
        // A draft may have taken the place of the text that was refuted.
        let document = match core.documents[document].is_run_by(script.source()) {
            true => document,
            false => core.documents.borrow(script.source(), Role::Bot),
        };
        let usual = Trial::of(document, *seed, core).with(Some(script));
        self.try_out(
            Trial { role: Role::Bot, place: Place::Counterexample(world.clone()), ..usual },
            core,
        );
        self.go(Move::To(breach.tick + 1));
    }
}
