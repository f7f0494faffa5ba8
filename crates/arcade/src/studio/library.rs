//! Choosing what the studio works on: another document, a new one, or another trial.

use popwizz_pacman::Role;

use super::{Place, Showing, Studio, Trial};
use crate::core::Core;
use crate::core::documents::DocumentId;
use crate::core::file::Purpose;
use crate::core::notices::Notice;
use crate::core::trial::builtin_file;

/// The last trial if it is of the current document, and otherwise that document's usual one.
pub(super) fn first_trial(core: &mut Core) -> Trial {
    let Some(document) = core.current_document() else {
        let usual = Trial::of(builtin_file("RedGhost"), core.next_seed(), core);
        return Trial { place: Place::Game, ..usual };
    };
    let role = core.documents[document].role();
    let last = core.last_trial.clone().filter(|last| {
        last.document == document
            && (last.role == role || core.documents[document].is_builtin())
            && Place::all(last.role, &core.lineup).contains(&last.place)
    });
    last.unwrap_or_else(|| Trial::of(document, core.next_seed(), core))
}

/// Makes a trial the current one, and its role that of its document. A place that does not suit
/// that role gives way to one that does.
pub(super) fn entered(mut trial: Trial, core: &mut Core) -> Trial {
    core.documents.settle();
    if !trial.place.suits(trial.role, &core.lineup) {
        trial.place = Place::all(trial.role, &core.lineup).swap_remove(0);
    }
    let id = trial.document;
    if core.documents[id].role() != trial.role && !core.documents[id].is_builtin() {
        core.set_in_use(id, false);
        core.documents.set_role(id, trial.role);
        core.set_in_use(id, matches!(trial.role, Role::Bot | Role::Spell));
    }
    core.set_current_document(id);
    core.last_trial.insert(trial).clone()
}

impl Studio {
    /// Tries an automaton.
    pub fn try_out(&mut self, trial: Trial, core: &mut Core) {
        let trial = entered(trial, core);
        let id = trial.document;
        (self.showing, self.attempt) = (Showing::Trial(trial), None);
        self.play_afresh(core);
        self.begin(id, core);
    }

    /// Tries the document on show, from a recording or from the trial of another.
    pub fn try_document(&mut self, core: &mut Core) {
        let script = self.insight().map(|insight| insight.script.clone());
        let mut trial = Trial::of(self.document, self.game().seed(), core);
        trial.role = self.role(core);
        let script = script.filter(|_| !trial.takes_whole_file(core) && trial.role != Role::Team);
        self.try_out(trial.with(script.as_ref()), core);
    }

    /// Shows a document: in the recording if that has it, and otherwise in a trial.
    pub fn open_document(&mut self, id: DocumentId, core: &mut Core) {
        let is_on_trial = self.trial().is_some_and(|trial| trial.document == id);
        let is_recorded =
            self.showing == Showing::Recording && self.files.values().any(|&file| file == id);
        if is_on_trial || is_recorded {
            return self.show(id, core);
        }
        let mut trial = Trial::of(id, self.game().seed(), core);
        // Two automata are best compared in the same place.
        if let Some(last) = self.trial().filter(|last| {
            last.role == trial.role && !matches!(last.place, Place::Game | Place::Counterexample(_))
        }) {
            trial.place = last.place.clone();
        }
        self.try_out(trial, core);
    }

    /// Starts a new file, with a small automaton for that role.
    pub fn create(&mut self, role: Role, core: &mut Core) {
        let (name, text) = match role {
            Role::Bot => ("my-bot.gal", include_str!("../../assets/bot.gal")),
            Role::Ghost => ("my-ghost.gal", include_str!("../../assets/ghost.gal")),
            Role::Player => ("my-player.gal", include_str!("../../assets/player.gal")),
            Role::Spell => ("my-spell.gal", include_str!("../../assets/spell.gal")),
            Role::Team => ("my-team.gal", include_str!("../../assets/team.gal")),
        };
        let id = core.documents.create(name, role, text);
        core.set_in_use(id, matches!(role, Role::Bot | Role::Spell));
        self.open_document(id, core);
    }

    /// Closes the document on show, if it is the user's, and tries another. Its draft is deleted.
    pub fn close_document(&mut self, core: &mut Core) {
        core.set_in_use(self.document, false);
        core.documents.close(self.document);
        let trial = first_trial(core);
        self.try_out(trial, core);
    }

    /// Shows a file that has just been opened. The editor shows its errors and warnings itself.
    pub fn show_opened(&mut self, id: DocumentId, core: &mut Core) {
        core.notices.withdraw(core.documents[id].name());
        self.open_document(id, core);
    }

    /// Tells of the errors that another program has written in a file that is not on show.
    pub fn hear_of_change(&self, id: DocumentId, core: &mut Core) {
        let fault = core.documents[id].fault().filter(|_| id != self.document);
        core.notices.extend(fault.cloned().map(Notice::Failed));
    }

    /// Plays the trial again with the maze, the world or the rules that have just been opened.
    pub fn take_setting(&mut self, purpose: Purpose, core: &mut Core) {
        let Some(mut trial) = self.trial().cloned() else { return };
        let is_new = |place: &Place| match purpose {
            Purpose::Maze => matches!(place, Place::OwnMaze(_)),
            _ => purpose == Purpose::World && matches!(place, Place::OwnWorld(_)),
        };
        let new = Place::all(trial.role, &core.lineup).into_iter().find(is_new);
        trial.place = new.unwrap_or(trial.place);
        self.try_out(trial, core);
    }
}
