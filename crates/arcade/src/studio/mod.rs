//! The studio: a game to move through, the actor on show, and the document being edited.

mod breakpoints;
mod builder;
mod claims;
mod coaching;
mod edits;
mod exercise;
mod focus;
mod improvement;
mod leaving;
mod library;
mod minimizing;
mod palette;
mod pieces;
mod situation;
mod tools;
mod transport;
mod wishes;
mod words;

use std::collections::BTreeMap;

use breakpoints::Breakpoints;
pub use breakpoints::Spot;
pub use builder::{Builder, Focus, Side};
pub use claims::Claims;
pub use coaching::Coaching;
pub use exercise::ExerciseSession;
pub use focus::Insight;
pub use improvement::{Hindrance, Improvement};
pub use leaving::Farewell;
pub use minimizing::Minimizing;
pub use palette::{Pick, is_aimed};
pub use pieces::Change;
use popwizz_pacman::{ActorId, Game, Recording, ScriptId, Tick, Timeline};
pub use tools::{Tool, Tools};
pub use transport::Move;
pub use wishes::Wish;
pub use words::{complete, snippet, words};

use crate::core::Core;
use crate::core::documents::DocumentId;
use crate::core::fault::Fault;
use crate::core::playback::Playback;
pub use crate::core::trial::{Place, Trial};

/// Where the game on show comes from.
#[derive(Clone, Debug, PartialEq)]
enum Showing {
    /// It was played: an edit is taken at the playhead.
    Recording,
    /// It is played afresh for each edit, so it never runs an earlier text.
    Trial(Trial),
    /// A game of an [`ExerciseSession`], which is played afresh too.
    Test,
}

/// How the game of a trial ends, or stands once it has been played far enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct TrialResult {
    pub score: u64,
    /// In a duel.
    pub rival_score: Option<u32>,
    pub lives: u32,
    pub ticks: Tick,
}

impl TrialResult {
    fn of(game: &Game) -> Self {
        let rival_score = game.duel().map(|duel| duel.scores[1]);
        Self { score: game.score(), rival_score, lives: game.lives(), ticks: game.now() }
    }
}

/// A game being studied.
#[derive(Debug)]
pub struct Studio {
    showing: Showing,
    attempt: Option<ExerciseSession>,
    /// It has one game.
    playback: Playback,
    breakpoints: Breakpoints,
    selected: ActorId,
    /// The document on show. Only the user, or a breakpoint, changes it.
    document: DocumentId,
    /// The automaton of that document that the selected actor last ran.
    script: Option<ScriptId>,
    /// The automaton that a breakpoint has just stopped in.
    stopped_in: Option<ScriptId>,
    /// The document of each of the game's automata.
    files: BTreeMap<ScriptId, DocumentId>,
    /// The version of each document that the game was last offered.
    versions: BTreeMap<DocumentId, u32>,
    /// Why the game did not take the last text of a document.
    refusal: Option<(DocumentId, Fault)>,
    /// Each document as it was when first shown.
    found: BTreeMap<DocumentId, leaving::Found>,
    /// How the game ends, and how it did before the last edit.
    verdicts: [Option<TrialResult>; 2],
    tools: Tools,
}

impl Studio {
    fn new(showing: Showing, recording: Recording, core: &mut Core) -> Self {
        let mut studio = Self {
            showing,
            attempt: None,
            playback: Playback::default(),
            breakpoints: Breakpoints::default(),
            selected: ActorId::PACMAN,
            document: core.documents.roster(),
            script: None,
            stopped_in: None,
            files: BTreeMap::new(),
            versions: BTreeMap::new(),
            refusal: None,
            found: BTreeMap::new(),
            verdicts: [None; 2],
            tools: Tools::ALL,
        };
        studio.playback.load([recording]);
        studio.take_stock(core);
        studio
    }

    /// The automaton that the user last worked on or, with none, the built-in ghosts at work.
    pub fn open(core: &mut Core) -> Self {
        core.documents.settle();
        let trial = library::first_trial(core);
        let mut studio = Self::new(Showing::Trial(trial.clone()), trial.record(core), core);
        studio.begin(trial.document, core);
        studio
    }

    /// A trial, from its start.
    pub fn trying(trial: Trial, core: &mut Core) -> Self {
        let trial = library::entered(trial, core);
        let mut studio = Self::new(Showing::Trial(trial.clone()), trial.record(core), core);
        studio.begin(trial.document, core);
        studio
    }

    /// A recording, playing from its start.
    pub fn watching(recording: Recording, core: &mut Core) -> Self {
        let mut studio = Self::new(Showing::Recording, recording, core);
        // A bot of the user's is worth waiting for, though it has yet to be dropped.
        studio.select_first(core);
        studio.timeline_mut().seek(0);
        if core.documents[studio.document].is_builtin() {
            studio.select_first(core);
        }
        studio.playback.is_playing = true;
        studio
    }

    /// A paused game, at its last tick.
    pub fn interrupting(recording: Recording, core: &mut Core) -> Self {
        let mut studio = Self::new(Showing::Recording, recording, core);
        studio.select_first(core);
        studio
    }

    /// The game at the playhead.
    pub fn game(&self) -> &Game {
        self.timeline().game()
    }

    /// The whole game.
    pub fn timeline(&self) -> &Timeline {
        &self.playback.timelines[0]
    }

    fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.playback.timelines[0]
    }

    /// How time passes.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// What is being tried, if the game is a trial.
    pub fn trial(&self) -> Option<&Trial> {
        if let Showing::Trial(trial) = &self.showing { Some(trial) } else { None }
    }

    /// How a trial ends with the text on show, and how it did before the last edit. There is none
    /// while that text has errors.
    pub fn verdict(&self, core: &Core) -> Option<(TrialResult, Option<TrialResult>)> {
        let document = self.trial()?.document;
        let verdict = self.verdicts[0].filter(|_| core.documents[document].is_sound())?;
        Some((verdict, self.verdicts[1]))
    }
}
