//! What the studio looks at: an actor, a document, and an automaton in it.

use popwizz_gal::{StateId, TransitionId};
use popwizz_pacman::{
    Actor, ActorId, EventKind, Log, Role, Script, ScriptId, Setup, Side, Thought,
};

use super::leaving::Found;
use super::{Move, Spot, Studio};
use crate::core::Core;
use crate::core::documents::DocumentId;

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

pub(super) fn role_in(setup: &Setup, id: ScriptId) -> Option<Role> {
    match () {
        () if setup.is_of_a_team(id) => Some(Role::Team),
        () if setup.spells().contains(&id) => Some(Role::Spell),
        () if setup.drives_bots(id) => Some(Role::Player),
        () => setup.bots().contains(&id).then_some(Role::Bot),
    }
}

impl Studio {
    /// Runs the game from its start, on the actor that shows that document best.
    pub(super) fn begin(&mut self, document: DocumentId, core: &mut Core) {
        let role = self.trial().map_or(core.documents[document].role(), |trial| trial.role);
        self.selected = match role {
            Role::Bot | Role::Team => ActorId::bot(1),
            Role::Ghost | Role::Spell => ActorId::ghost(1),
            Role::Player => ActorId::PACMAN,
        };
        self.go(Move::To(0));
        self.show(document, core);
        if role == Role::Spell {
            self.selected = self.first_bewitched().unwrap_or(self.selected);
            self.go(Move::To(0));
        }
        (self.playback.is_playing, self.verdicts[1]) = (true, None);
    }

    fn first_bewitched(&mut self) -> Option<ActorId> {
        let mut log = Log::of_events();
        while self.game().now() < self.timeline().recording().ticks()
            && self.timeline_mut().step(&mut log)
        {
            if let Some(event) = log.events.iter().find(|event| event.kind == EventKind::Bewitched)
            {
                return Some(event.who);
            }
        }
        None
    }

    /// Selects the first actor that runs a file of the user's, or else the first ghost or bot.
    pub(super) fn select_first(&mut self, core: &mut Core) {
        let game = self.game();
        let is_builtin = |actor: &Actor| game.setup().script(actor.script).source().is_builtin();
        let first = game
            .actors()
            .into_iter()
            .min_by_key(|actor| (is_builtin(actor), actor.id.side == Side::PacMan));
        self.select(first.map_or(ActorId::PACMAN, |actor| actor.id), core);
    }

    /// The actor on show.
    pub fn selected(&self) -> ActorId {
        self.selected
    }

    /// Its latest decision.
    pub fn thought(&self) -> Option<&Thought> {
        self.timeline().thought(self.selected)
    }

    /// Shows an actor, and the file that it runs.
    pub fn select(&mut self, id: ActorId, core: &mut Core) {
        self.selected = id;
        if let Some(document) = self.document_run_by(id) {
            self.show(document, core);
        }
    }

    /// Shows the next actor, and after the last the first.
    pub fn select_next(&mut self, core: &mut Core) {
        let ids: Vec<_> = self.game().actors().into_iter().map(|actor| actor.id).collect();
        self.select(*ids.iter().find(|&&id| id > self.selected).unwrap_or(&ids[0]), core);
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
    pub(super) fn show(&mut self, id: DocumentId, core: &Core) {
        self.document = id;
        self.found.entry(id).or_insert_with(|| Found::of(&core.documents[id]));
        let runs_it = |actor: &ActorId| self.document_run_by(*actor) == Some(id);
        let actors = self.game().actors().into_iter().map(|actor| actor.id);
        self.selected =
            [self.selected].into_iter().chain(actors).find(runs_it).unwrap_or(self.selected);
        self.script = None;
        self.follow_selection(core);
    }

    pub(super) fn follow_selection(&mut self, core: &Core) {
        let setup = self.timeline().game().setup();
        let running = self.timeline().game().actor(self.selected).map(|actor| actor.script);
        let tried = self.trial().and_then(|trial| trial.script(core));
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
    pub fn role(&self, core: &Core) -> Role {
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
        tried.map(|trial| trial.role).or(in_game).unwrap_or(core.documents[self.document].role())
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
            counts: self.timeline().counts(id),
            breakpoints: self.breakpoints.spots(self.document, script),
        })
    }

    /// Sets or clears a breakpoint in that automaton.
    pub fn toggle_breakpoint(&mut self, spot: Spot) {
        if let Some(script) = self.insight().map(|insight| insight.script.clone()) {
            self.breakpoints.toggle(self.document, &script, spot);
        }
    }
}
