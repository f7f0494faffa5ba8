//! Keeping the game on show in step with the documents.

use std::sync::Arc;

use popwizz_pacman::{Command, Event, Game, ScriptId};

use super::focus::role_in;
use super::{Showing, Studio, TrialResult};
use crate::core::Core;
use crate::core::documents::{Document, DocumentId};
use crate::core::fault::{Cause, Fault};
use crate::core::load::guess_role;

impl Studio {
    /// Finds the document of each automaton, and how the game ends. The playhead is at the end.
    pub(super) fn take_stock(&mut self, core: &mut Core) {
        let setup = Arc::clone(self.game().setup());
        self.files.clear();
        for (id, script) in setup.scripts() {
            if script.source().is_withheld() || setup.stands_for_natives(id) {
                continue;
            }
            let is_sibling = |&(other, _): &(&ScriptId, _)| {
                Arc::ptr_eq(setup.script(*other).source(), script.source())
            };
            let known = self.files.iter().find(is_sibling).map(|(_, &document)| document);
            let role = || role_in(&setup, id).unwrap_or_else(|| guess_role(&script.source().text));
            let document = known
                .unwrap_or_else(|| core.documents.holding_or_borrowing(script.source(), role()));
            self.files.insert(id, document);
        }
        self.versions =
            core.documents.iter().map(|(id, document)| (id, document.version())).collect();
        self.verdicts = [Some(TrialResult::of(self.game())), self.verdicts[0]];
    }

    /// Why the game did not take the text on show, although it has no error.
    pub fn refusal(&self) -> Option<&Fault> {
        self.refusal.as_ref().filter(|(id, _)| *id == self.document).map(|(_, fault)| fault)
    }

    /// Whether the recording has, at this tick, another version than the document's last sound one.
    pub fn runs_other_version(&self, core: &Core) -> bool {
        let document = &core.documents[self.document];
        self.refusal().is_none()
            && self.insight().is_some_and(|insight| !document.is_run_by(insight.script.source()))
    }

    /// Lets time pass, and gives the game each text whose typing has stopped.
    pub fn advance(&mut self, seconds: f32, core: &mut Core, witness: impl FnMut(&Game, &[Event])) {
        self.follow_attempt(core);
        let is_new = |(id, document): &(DocumentId, &Document)| {
            self.versions.get(id).is_some_and(|&version| version != document.version())
        };
        let edited: Vec<_> = core.documents.iter().filter(is_new).map(|(id, _)| id).collect();
        edited.into_iter().for_each(|id| self.take_edit(id, core));
        self.run(seconds, witness);
        let stopped_in = self.stopped_in.take().and_then(|script| self.files.get(&script).copied());
        if let Some(document) = stopped_in.filter(|&document| document != self.document) {
            self.show(document, core);
        }
        self.follow_selection(core);
        if let Some(source) = self.insight().map(|insight| insight.script.source().clone()) {
            core.documents.follow_replay(self.document, &source);
            self.versions.insert(self.document, core.documents[self.document].version());
        }
    }

    /// Gives the game a document's last sound text.
    pub fn take_edit(&mut self, id: DocumentId, core: &mut Core) {
        let document = &core.documents[id];
        self.versions.insert(id, document.version());
        let Some(source) = document.source().cloned() else { return };
        self.breakpoints.carry_over(id, &source);
        self.playback.jumps += 1;
        if let Some(attempt) = &mut self.attempt {
            attempt.take_answer(core);
        }
        if self.showing != Showing::Recording {
            return self.play_afresh(core);
        }
        let in_game =
            self.game().setup().scripts().find(|(script, _)| self.files.get(script) == Some(&id));
        let Some((script, _)) = in_game else { return };
        let refusal =
            self.timeline_mut().apply(Command::Reload { script, text: source.text.clone() }).err();
        self.refusal =
            refusal.and_then(Cause::of_refusal).map(|cause| (id, cause.at(document.title())));
    }

    /// Plays a trial again up to the same tick, and a test or a game that had ended from its start.
    pub(super) fn play_afresh(&mut self, core: &mut Core) {
        let restarts = self.attempt.is_some() || self.game().outcome().is_some();
        let now = self.game().now();
        let recording = match (&self.showing, &self.attempt) {
            (Showing::Trial(trial), _) => trial.record(core),
            (_, Some(attempt)) => attempt.record(),
            _ => return,
        };
        self.playback.load([recording]);
        self.take_stock(core);
        self.timeline_mut().seek(if restarts { 0 } else { now });
        self.playback.is_playing |= restarts;
        (self.script, self.refusal) = (None, None);
    }
}
