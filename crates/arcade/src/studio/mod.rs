//! The studio: a game to move through, the actor on show, and the document being edited.

mod attempt;
mod breakpoints;
mod claims;
mod edits;
mod focus;
mod improvement;
mod leaving;
mod library;
mod minimizing;
mod transport;
mod trial;
mod words;

use std::collections::BTreeMap;

pub use attempt::Attempt;
use breakpoints::Breakpoints;
pub use breakpoints::Spot;
pub use claims::Claims;
pub use focus::Insight;
pub use improvement::{Hindrance, Improvement};
pub use leaving::Answer;
pub use minimizing::Minimizing;
use popwizz_pacman::{ActorId, Game, Recording, Role, ScriptId, Timeline};
pub use transport::{Move, Transport};
pub use trial::{Place, Trial, Verdict};
pub use words::{complete, snippet, words};

use crate::arcade::Arcade;
use crate::documents::DocumentId;
use crate::fault::Fault;
use crate::play::{Play, weakest};

/// Where the game on show comes from.
#[derive(Clone, Debug, PartialEq)]
enum Showing {
    /// It was played: an edit is taken at the playhead.
    Recording,
    /// It is played afresh for each edit, so it never runs an earlier text.
    Trial(Trial),
    /// The same, for a game of an [`Attempt`].
    Test,
}

/// A game being studied.
#[derive(Debug)]
pub struct Studio {
    showing: Showing,
    attempt: Option<Attempt>,
    timeline: Timeline,
    transport: Transport,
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
    verdicts: [Option<Verdict>; 2],
    paused: Option<Box<Play>>,
}

impl Studio {
    fn new(showing: Showing, recording: Recording, arcade: &mut Arcade) -> Self {
        let mut studio = Self {
            showing,
            attempt: None,
            timeline: Timeline::new(recording),
            transport: Transport::default(),
            breakpoints: Breakpoints::default(),
            selected: ActorId::PACMAN,
            document: arcade.documents.roster(),
            script: None,
            stopped_in: None,
            files: BTreeMap::new(),
            versions: BTreeMap::new(),
            refusal: None,
            found: BTreeMap::new(),
            verdicts: [None; 2],
            paused: None,
        };
        studio.take_stock(arcade);
        studio
    }

    /// The automaton that the user last worked on or, with none, the built-in ghosts at work.
    pub fn open(arcade: &mut Arcade) -> Self {
        arcade.documents.settle();
        let trial = library::first_trial(arcade);
        let mut studio = Self::new(Showing::Trial(trial.clone()), trial.record(arcade), arcade);
        studio.begin(trial.document, arcade);
        studio
    }

    /// A trial, from its start.
    pub fn trying(trial: Trial, arcade: &mut Arcade) -> Self {
        let mut studio = Self::open(arcade);
        studio.try_out(trial, arcade);
        studio
    }

    /// A recording, playing from its start.
    pub fn watching(recording: Recording, arcade: &mut Arcade) -> Self {
        let mut studio = Self::new(Showing::Recording, recording, arcade);
        // A bot of the user's is worth waiting for, though it has yet to be dropped.
        studio.select_first(arcade);
        studio.timeline.seek(0);
        if arcade.documents[studio.document].is_builtin() {
            studio.select_first(arcade);
        }
        studio.transport.is_playing = true;
        studio
    }

    /// A paused game, at its last tick.
    pub fn interrupting(play: Play, arcade: &mut Arcade) -> Self {
        let mut studio = Self::new(Showing::Recording, play.session().recording().clone(), arcade);
        studio.paused = Some(Box::new(play));
        studio.select_first(arcade);
        studio
    }

    /// The weakest bot of a haul, tried on the land where it was dropped. The game waits.
    pub fn improving(mut play: Play, arcade: &mut Arcade) -> Self {
        let weakest = weakest(&play).map(|bot| (bot.script.clone(), bot.land));
        arcade.go_on(&mut play);
        arcade.pause(&mut play);
        let mut studio = Self::interrupting(play, arcade);
        if let Some((script, land)) = weakest {
            let document = arcade.documents.holding_or_borrowing(script.source(), Role::Bot);
            let usual = Trial::of(document, studio.game().seed(), arcade).with(Some(&script));
            let place = land.map_or(usual.place.clone(), Place::Endless);
            studio.try_out(Trial { role: Role::Bot, place, ..usual }, arcade);
        }
        studio
    }

    /// The game at the playhead.
    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    /// The whole game.
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// How time passes.
    pub fn transport(&self) -> &Transport {
        &self.transport
    }

    /// What is being tried, if the game is a trial.
    pub fn trial(&self) -> Option<&Trial> {
        if let Showing::Trial(trial) = &self.showing { Some(trial) } else { None }
    }

    /// How a trial ends with the text on show, and how it did before the last edit. There is none
    /// while that text has errors.
    pub fn verdict(&self, arcade: &Arcade) -> Option<(Verdict, Option<Verdict>)> {
        let document = self.trial()?.document;
        let verdict = self.verdicts[0].filter(|_| arcade.documents[document].is_sound())?;
        Some((verdict, self.verdicts[1]))
    }
}
