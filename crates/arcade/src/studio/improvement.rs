//! "Improve": a search from the automaton on trial, whose result the user may take.

use popwizz_breed::{Bred, MEASURING_SEEDS, Progress, Refusal, Search, SearchOptions, Stage};
use popwizz_gal::Job;
use popwizz_league::{League, LeagueRole};
use popwizz_pacman::{Role, Script};

use super::{Place, Studio, Trial};
use crate::core::Core;

/// Few enough to wait for, in a browser too.
const GAMES: u64 = 30_000;
/// The games of one step: a few milliseconds.
const STRIDE: usize = 8;

/// Why a search cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// The text has errors.
    Errors,
    /// All the ghosts of a file are on trial.
    WholeFile,
    /// Ghosts and players are measured in a maze.
    NotAMaze,
    /// With the automaton's name.
    Refused(Refusal, String),
}

/// A search from the user's automaton, and then its result.
pub struct Improvement {
    trial: Trial,
    original: Script,
    search: Search,
    curve: Vec<[f32; 2]>,
}

impl Job for Improvement {
    /// Plays a few games.
    fn advance(&mut self) -> bool {
        if self.result().is_none() {
            self.search.advance();
            let best = self.progress().best.map(|best| best as f32);
            let is_new = |best: &f32| self.curve.last().is_none_or(|last| last[1] != *best);
            self.curve.extend(best.filter(is_new).map(|best| [self.share(), best]));
        }
        self.result().is_none()
    }
}

impl Improvement {
    /// Whether there can be one. A lesson's world is the student's to solve, and a spell has no measure.
    pub fn is_offered(trial: &Trial) -> bool {
        LeagueRole::of(trial.role).is_some()
            && !matches!(trial.place, Place::Lesson(_) | Place::Counterexample(_))
    }

    /// One that [is offered](Self::is_offered), in the trial's place.
    pub fn start(trial: &Trial, core: &mut Core) -> Result<Self, Hindrance> {
        core.documents.settle();
        if !core.documents[trial.document].is_sound() {
            return Err(Hindrance::Errors);
        }
        let original = trial.script(core).ok_or(Hindrance::WholeFile)?;
        let is_measured = trial.place.is_maze() || matches!(trial.role, Role::Bot | Role::Team);
        let matchup = trial.matchup(core).filter(|_| is_measured);
        let league = League::like(&matchup.ok_or(Hindrance::NotAMaze)?);
        let (from, seed) = (Some(original.clone()), core.host.fresh_seed());
        let options = SearchOptions {
            from,
            is_in_place: true,
            games: GAMES,
            seed,
            states: None,
            transitions: None,
        };
        let search = Search::new(league, options, STRIDE)
            .map_err(|refusal| Hindrance::Refused(refusal, original.name().to_owned()))?;
        Ok(Self { trial: trial.clone(), original, search, curve: Vec::new() })
    }

    /// The name of the automaton.
    pub fn name(&self) -> &str {
        self.original.name()
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        self.search.progress()
    }

    /// How far it has come, from 0 to 1.
    pub fn share(&self) -> f32 {
        (self.progress().games as f32 / (GAMES + 2 * MEASURING_SEEDS.end) as f32).min(1.0)
    }

    /// The best so far, against that share.
    pub fn curve(&self) -> &[[f32; 2]] {
        &self.curve
    }

    /// Whether [`stop`](Self::stop) would shorten it much.
    pub fn is_searching(&self) -> bool {
        self.progress().stage == Stage::Searching
    }

    /// Has it settle for the best so far.
    pub fn stop(&self) {
        self.search.stop();
    }

    /// What it has found, once it is over.
    pub fn result(&self) -> Option<&Bred> {
        self.search.result()
    }

    /// Whether the user has changed or closed the automaton since the search began.
    pub fn is_outdated(&self, core: &Core) -> bool {
        let document = core.documents.get(self.trial.document);
        document.is_none_or(|document| document.place_of(&self.original).is_none())
    }

    /// Puts the result in the place of its original or, if that has changed, in a new file.
    pub fn accept(self, studio: &mut Studio, core: &mut Core) {
        let Some(bred) = self.search.result() else { return };
        core.documents.settle();
        if self.is_outdated(core) {
            let document = core.documents.create("improved.gal", self.trial.role, &bred.file(&[]));
            return studio.try_out(Trial { document, ..self.trial.with(None) }, core);
        }
        studio.open_document(self.trial.document, core);
        core.documents[self.trial.document].replace_automaton(&self.original, &bred.text);
    }
}
