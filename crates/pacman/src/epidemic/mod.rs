//! The epidemic: a run of waves with an ending, against ghosts that mutate.

mod genes;
mod graft;
mod habits;
mod laboratory;
mod run;
mod terms;

use std::sync::Arc;

pub use genes::{Carrier, Gene, GeneError, GeneFault, Genome, MAX_GENE_TRANSITIONS, MAX_GENES};
pub use habits::Habit;
pub(crate) use habits::Habits;
pub use laboratory::{Laboratory, Offer, Treatment};
pub use run::{Mutation, Run};
pub use terms::{Difficulty, Dosage, Terms};

use crate::maze::Board;
use crate::setup::{Phase, Setup, builtin};

/// The wave of the source. Each one before it has a maze, a bonus world and a laboratory.
pub const LAST_WAVE: u32 = 7;

/// What makes a game a run.
#[derive(Clone, Debug)]
pub struct Epidemic {
    /// What its terms are called.
    pub difficulty: Difficulty,
    /// Its figures.
    pub terms: Terms,
    /// The genes that ghosts can gain.
    pub genome: Arc<Genome>,
    /// The maze of the last wave.
    pub(crate) source: Arc<Board>,
}

impl Epidemic {
    /// The built-in run.
    pub fn new(difficulty: Difficulty) -> Self {
        let (terms, genome, source) = (Terms::of(difficulty), builtin::genome(), builtin::source());
        Self { difficulty, terms, genome, source }
    }

    /// The same run with other genes.
    #[must_use]
    pub fn with_genome(self, genome: Arc<Genome>) -> Self {
        Self { genome, ..self }
    }

    pub(crate) fn is_builtin(&self) -> bool {
        self.terms == Terms::of(self.difficulty) && self.genome.is_builtin()
    }
}

impl Setup {
    /// Makes the game a run, whose bots suit their lands unless the player chooses others.
    pub fn set_epidemic(&mut self, epidemic: Epidemic) {
        (self.phase, self.epidemic) = (Phase::Game, Some(Arc::new(epidemic)));
        self.offer_native_bots();
    }

    /// What makes it a run, if it is one.
    pub fn epidemic(&self) -> Option<&Epidemic> {
        self.epidemic.as_deref()
    }
}
