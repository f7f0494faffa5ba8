//! The studio: a game to move through, the actor on show, and the document being edited.

mod breakpoints;
mod leaving;
mod library;
mod transport;
mod trial;
mod words;

use std::collections::BTreeMap;

use breakpoints::Breakpoints;
pub use breakpoints::Spot;
pub use leaving::Answer;
use popwizz_gal::{StateId, TransitionId};
use popwizz_pacman::{
    Actor, ActorId, Command, Event, EventKind, Game, Lesson, Log, Recording, Role, Script,
    ScriptId, Setup, Side, Thought, Timeline,
};
pub use transport::{Move, Transport};
pub use trial::{Place, Trial, Verdict};
pub use words::{complete, snippet, words};

use crate::arcade::Arcade;
use crate::documents::DocumentId;
use crate::fault::{Cause, Fault};
use crate::play::Play;

/// Where the game on show comes from.
#[derive(Clone, Debug, PartialEq)]
enum Showing {
    /// It was played: an edit is taken at the playhead.
    Recording,
    /// It is played afresh for each edit, so it never runs an earlier text.
    Trial(Trial),
    /// The same, for a lesson's puzzle.
    Lesson(Lesson),
}

/// A game being studied.
#[derive(Debug)]
pub struct Studio {
    showing: Showing,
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
    /// The text of each document when it was first shown.
    texts_before: BTreeMap<DocumentId, String>,
    /// How the game ends, and how it did before the last edit.
    verdicts: [Option<Verdict>; 2],
    paused: Option<Box<Play>>,
}

/// What is known of the automaton on show.
pub struct Insight<'a> {
    /// The automaton, as the game runs it at this tick.
    pub script: &'a Script,
    /// The selected actor's state, if it runs this automaton.
    pub state: Option<StateId>,
    /// Its last decision with it.
    pub thought: Option<&'a Thought>,
    /// How often each transition fires in the whole recording.
    counts: Option<&'a [u32]>,
    /// Where the studio stops.
    pub breakpoints: Vec<Spot>,
}

impl Insight<'_> {
    /// Whether a transition held in that decision, if it was tried.
    pub fn held(&self, transition: TransitionId) -> Option<bool> {
        self.thought?.tried.iter().find(|(tried, _)| *tried == transition).map(|&(_, held)| held)
    }

    /// How often a transition fires.
    pub fn count(&self, transition: TransitionId) -> u32 {
        self.counts.map_or(0, |counts| counts[transition.index()])
    }
}

fn role_in(setup: &Setup, id: ScriptId) -> Option<Role> {
    match () {
        () if setup.spells().contains(&id) => Some(Role::Spell),
        () if setup.drives_bots(id) => Some(Role::Player),
        () => setup.bots().contains(&id).then_some(Role::Bot),
    }
}

impl Studio {
    fn new(showing: Showing, recording: Recording, arcade: &mut Arcade) -> Self {
        let mut studio = Self {
            showing,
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
            texts_before: BTreeMap::new(),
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

    /// A lesson, with the text that the pupil last left.
    pub fn teaching(lesson: Lesson, arcade: &mut Arcade) -> Self {
        arcade.documents.settle();
        let mut studio = Self::new(Showing::Lesson(lesson), lesson_game(lesson, arcade), arcade);
        let document = arcade.documents.lesson(lesson);
        studio.begin(document, arcade);
        studio.transport.is_playing = arcade.documents[document].is_altered();
        studio
    }

    /// A recording, playing from its start.
    pub fn watching(recording: Recording, arcade: &mut Arcade) -> Self {
        let mut studio = Self::new(Showing::Recording, recording, arcade);
        studio.timeline.seek(0);
        studio.select_first(arcade);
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

    /// Finds the document of each automaton, and how the game ends. The playhead is at the end.
    fn take_stock(&mut self, arcade: &mut Arcade) {
        let setup = self.timeline.game().setup();
        self.files.clear();
        for (id, script) in setup.scripts() {
            let is_sibling = |&(other, _): &(&ScriptId, _)| {
                std::sync::Arc::ptr_eq(setup.script(*other).source(), script.source())
            };
            let known = self.files.iter().find(is_sibling).map(|(_, &document)| document);
            let role = || {
                role_in(setup, id).unwrap_or_else(|| crate::load::guess_role(&script.source().text))
            };
            let document = known
                .unwrap_or_else(|| arcade.documents.holding_or_borrowing(script.source(), role()));
            self.files.insert(id, document);
        }
        self.versions =
            arcade.documents.iter().map(|(id, document)| (id, document.version())).collect();
        self.verdicts = [Some(Verdict::of(self.game())), self.verdicts[0]];
        if let Showing::Lesson(lesson) = self.showing {
            let score = self.game().score();
            if score > arcade.settings().lessons.get(lesson.name).copied().unwrap_or(0) {
                arcade.change_settings(|settings| {
                    _ = settings.lessons.insert(lesson.name.into(), score)
                });
            }
        }
    }

    /// Runs the game from its start, on the actor that shows that document best.
    fn begin(&mut self, document: DocumentId, arcade: &mut Arcade) {
        let role = self.trial().map_or(Role::Bot, |trial| trial.role);
        self.selected = match role {
            Role::Bot => ActorId::bot(1),
            Role::Ghost | Role::Spell => ActorId::ghost(1),
            Role::Player => ActorId::PACMAN,
        };
        self.go(Move::To(0));
        self.show(document, arcade);
        if role == Role::Spell {
            self.selected = self.first_bewitched().unwrap_or(self.selected);
            self.go(Move::To(0));
        }
        (self.transport.is_playing, self.verdicts[1]) = (true, None);
    }

    fn first_bewitched(&mut self) -> Option<ActorId> {
        let mut log = Log::of_events();
        while self.game().now() < self.timeline.recording().ticks() && self.timeline.step(&mut log)
        {
            if let Some(event) = log.events.iter().find(|event| event.kind == EventKind::Bewitched)
            {
                return Some(event.who);
            }
        }
        None
    }

    /// Selects the first actor that runs a file of the user's, or else the first ghost or bot.
    fn select_first(&mut self, arcade: &mut Arcade) {
        let game = self.game();
        let is_builtin = |actor: &Actor| game.setup().script(actor.script).source().is_builtin();
        let first = game
            .actors()
            .into_iter()
            .min_by_key(|actor| (is_builtin(actor), actor.id.side == Side::PacMan));
        self.select(first.map_or(ActorId::PACMAN, |actor| actor.id), arcade);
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

    /// The lesson, if the game is one.
    pub fn lesson(&self) -> Option<Lesson> {
        if let Showing::Lesson(lesson) = self.showing { Some(lesson) } else { None }
    }

    /// How a trial or a lesson ends with the text on show, and how it did before the last edit.
    /// There is none while that text has errors.
    pub fn verdict(&self, arcade: &Arcade) -> Option<(Verdict, Option<Verdict>)> {
        let document = match &self.showing {
            Showing::Recording => return None,
            Showing::Trial(trial) => trial.document,
            Showing::Lesson(lesson) => arcade.documents.lesson(*lesson),
        };
        let verdict = self.verdicts[0].filter(|_| arcade.documents[document].is_sound())?;
        Some((verdict, self.verdicts[1]))
    }

    /// The actor on show.
    pub fn selected(&self) -> ActorId {
        self.selected
    }

    /// Its latest decision.
    pub fn thought(&self) -> Option<&Thought> {
        self.timeline.thought(self.selected)
    }

    /// Shows an actor, and the file that it runs.
    pub fn select(&mut self, id: ActorId, arcade: &mut Arcade) {
        self.selected = id;
        if let Some(document) = self.document_run_by(id) {
            self.show(document, arcade);
        }
    }

    /// Shows the next actor, and after the last PacMan.
    pub fn select_next(&mut self, arcade: &mut Arcade) {
        let next =
            self.game().actors().into_iter().map(|actor| actor.id).find(|&id| id > self.selected);
        self.select(next.unwrap_or(ActorId::PACMAN), arcade);
    }

    /// The file that an actor runs now.
    pub fn document_run_by(&self, id: ActorId) -> Option<DocumentId> {
        self.files.get(&self.game().actor(id)?.script).copied()
    }

    /// The document on show.
    pub fn document(&self) -> DocumentId {
        self.document
    }

    /// Shows a document, with an actor that runs it if the selected one does not.
    fn show(&mut self, id: DocumentId, arcade: &Arcade) {
        self.document = id;
        self.texts_before.entry(id).or_insert_with(|| arcade.documents[id].text().to_owned());
        let runs_it = |actor: &ActorId| self.document_run_by(*actor) == Some(id);
        let actors = self.game().actors().into_iter().map(|actor| actor.id);
        self.selected =
            [self.selected].into_iter().chain(actors).find(runs_it).unwrap_or(self.selected);
        self.script = None;
        self.follow_selection(arcade);
    }

    fn follow_selection(&mut self, arcade: &Arcade) {
        let setup = self.timeline.game().setup();
        let running = self.timeline.game().actor(self.selected).map(|actor| actor.script);
        let tried = self.trial().and_then(|trial| trial.script(arcade));
        let tried =
            setup.scripts().find(|(_, script)| Some(*script) == tried.as_ref()).map(|(id, _)| id);
        let is_here = |id: &ScriptId| {
            self.files.get(id) == Some(&self.document)
                && setup.scripts().any(|(known, _)| known == *id)
        };
        let others = self.files.keys().copied();
        self.script =
            [running, self.script, tried].into_iter().flatten().chain(others).find(is_here);
    }

    /// The role that the document on show is checked for.
    pub fn role(&self, arcade: &Arcade) -> Role {
        let tried = self.trial().filter(|trial| trial.document == self.document);
        let side =
            self.game().actor(self.selected).filter(|actor| Some(actor.script) == self.script);
        let in_game =
            self.script.and_then(|id| role_in(self.game().setup(), id)).or(side.map(|actor| {
                match actor.id.side {
                    Side::PacMan => Role::Player,
                    Side::Bot => Role::Bot,
                    Side::Ghost => Role::Ghost,
                }
            }));
        tried.map(|trial| trial.role).or(in_game).unwrap_or(arcade.documents[self.document].role())
    }

    /// The automaton on show, unless the game runs none from this document.
    pub fn insight(&self) -> Option<Insight<'_>> {
        let (id, game) = (self.script?, self.game());
        let script = game.setup().scripts().find(|&(known, _)| known == id)?.1;
        let actor = game.actor(self.selected).filter(|actor| actor.script == id);
        Some(Insight {
            script,
            state: actor.and_then(|actor| actor.cursor.state()),
            thought: self.thought().filter(|thought| thought.script == id),
            counts: self.timeline.counts(id),
            breakpoints: self.breakpoints.spots(self.document, script),
        })
    }

    /// Sets or clears a breakpoint in that automaton.
    pub fn toggle_breakpoint(&mut self, spot: Spot) {
        if let Some(script) = self.insight().map(|insight| insight.script.clone()) {
            self.breakpoints.toggle(self.document, &script, spot);
        }
    }

    /// Why the game did not take the text on show, although it has no error.
    pub fn refusal(&self) -> Option<&Fault> {
        self.refusal.as_ref().filter(|(id, _)| *id == self.document).map(|(_, fault)| fault)
    }

    /// Whether the recording has, at this tick, another version than the document's last sound one.
    pub fn runs_other_version(&self, arcade: &Arcade) -> bool {
        let document = &arcade.documents[self.document];
        self.refusal().is_none()
            && self.insight().is_some_and(|insight| !document.is_run_by(insight.script.source()))
    }

    /// Lets time pass, and gives the game each text whose typing has stopped.
    pub fn advance(
        &mut self,
        seconds: f32,
        arcade: &mut Arcade,
        witness: impl FnMut(&Game, &[Event]),
    ) {
        let is_new = |(id, document): &(DocumentId, &crate::Document)| {
            self.versions.get(id).is_some_and(|&version| version != document.version())
        };
        let edited: Vec<_> = arcade.documents.iter().filter(is_new).map(|(id, _)| id).collect();
        edited.into_iter().for_each(|id| self.take_edit(id, arcade));
        self.run(seconds, witness);
        let stopped_in = self.stopped_in.take().and_then(|script| self.files.get(&script).copied());
        if let Some(document) = stopped_in.filter(|&document| document != self.document) {
            self.show(document, arcade);
        }
        self.follow_selection(arcade);
        if let Some(source) = self.insight().map(|insight| insight.script.source().clone()) {
            arcade.documents.follow_replay(self.document, &source);
            self.versions.insert(self.document, arcade.documents[self.document].version());
        }
    }

    /// Gives the game a document's last sound text.
    pub fn take_edit(&mut self, id: DocumentId, arcade: &mut Arcade) {
        let document = &arcade.documents[id];
        self.versions.insert(id, document.version());
        let Some(source) = document.source().cloned() else { return };
        self.breakpoints.carry_over(id, &source);
        self.transport.jumps += 1;
        if self.showing != Showing::Recording {
            return self.play_afresh(arcade);
        }
        let in_game =
            self.game().setup().scripts().find(|(script, _)| self.files.get(script) == Some(&id));
        let Some((script, _)) = in_game else { return };
        let refusal =
            self.timeline.apply(Command::Reload { script, text: source.text.clone() }).err();
        self.refusal =
            refusal.and_then(Cause::of_refusal).map(|cause| (id, cause.at(document.title())));
    }

    /// Plays a trial again up to the same tick, and a lesson or a game that had ended from its start.
    fn play_afresh(&mut self, arcade: &mut Arcade) {
        let restarts = self.lesson().is_some() || self.game().outcome().is_some();
        let now = self.game().now();
        self.timeline = Timeline::new(match &self.showing {
            Showing::Trial(trial) => trial.record(arcade),
            &Showing::Lesson(lesson) => lesson_game(lesson, arcade),
            Showing::Recording => return,
        });
        self.take_stock(arcade);
        self.timeline.seek(if restarts { 0 } else { now });
        self.transport.is_playing |= restarts;
        (self.script, self.refusal) = (None, None);
    }
}

fn lesson_game(lesson: Lesson, arcade: &Arcade) -> Recording {
    let source = arcade.documents[arcade.documents.lesson(lesson)].source();
    let bot =
        source.and_then(|source| source.script(0)).expect("a lesson starts from a sound text");
    trial::play_ahead(lesson.setup(bot), 0)
}
