//! Choosing what the studio works on: another document, a new one, or another trial.

use popwizz_pacman::{Role, builtin};

use super::{Place, Showing, Studio, Trial};
use crate::arcade::{Arcade, Arrival};
use crate::documents::DocumentId;
use crate::host::Purpose;
use crate::notices::Notice;

fn builtin_file(automaton: &str, arcade: &Arcade) -> DocumentId {
    let script = builtin::find(automaton).expect("it is built in");
    arcade.documents.named(&script.source().name).expect("it is always open")
}

impl Arcade {
    /// A maze, for a person to play; or a practice world, with that bot, the user's latest or a
    /// built-in one.
    pub(crate) fn try_place(&mut self, place: Place, bot: Option<DocumentId>) -> Arrival {
        let mut bots = bot.into_iter().chain(self.current_document());
        let document = match bots.find(|&id| self.documents[id].role() == Role::Bot) {
            _ if place.is_maze() => builtin_file("RedGhost", self),
            bot => bot.unwrap_or(builtin_file("Miner", self)),
        };
        let trial = Trial { place, ..Trial::of(document, self.next_seed(), self) };
        if trial.place.is_maze() {
            Arrival::Game(Box::new(trial.play(self)))
        } else {
            Arrival::Trial(trial)
        }
    }
}

/// The last trial if it is of the current document, and otherwise that document's usual one.
pub(super) fn first_trial(arcade: &mut Arcade) -> Trial {
    let Some(document) = arcade.current_document() else {
        let usual = Trial::of(builtin_file("RedGhost", arcade), arcade.next_seed(), arcade);
        return Trial { place: Place::Game, ..usual };
    };
    let role = arcade.documents[document].role();
    let last = arcade.trial.clone().filter(|last| {
        last.document == document
            && (last.role == role || arcade.documents[document].is_builtin())
            && Place::all(last.role, &arcade.lineup).contains(&last.place)
    });
    last.unwrap_or_else(|| Trial::of(document, arcade.next_seed(), arcade))
}

impl Studio {
    /// Tries an automaton. A place that does not suit its role gives way to one that does.
    pub fn try_out(&mut self, mut trial: Trial, arcade: &mut Arcade) {
        arcade.documents.settle();
        if !trial.place.suits(trial.role, &arcade.lineup) {
            trial.place = Place::all(trial.role, &arcade.lineup).swap_remove(0);
        }
        let id = trial.document;
        if arcade.documents[id].role() != trial.role && !arcade.documents[id].is_builtin() {
            arcade.set_in_use(id, false);
            arcade.documents.set_role(id, trial.role);
            arcade.set_in_use(id, matches!(trial.role, Role::Bot | Role::Spell));
        }
        arcade.set_current_document(id);
        arcade.trial = Some(trial.clone());
        (self.showing, self.attempt) = (Showing::Trial(trial), None);
        self.play_afresh(arcade);
        self.begin(id, arcade);
    }

    /// Tries the document on show, from a recording or from the trial of another.
    pub fn try_document(&mut self, arcade: &mut Arcade) {
        let script = self.insight().map(|insight| insight.script.clone());
        let mut trial = Trial::of(self.document, self.game().seed(), arcade);
        trial.role = self.role(arcade);
        let script = script.filter(|_| !trial.takes_whole_file(arcade) && trial.role != Role::Team);
        self.try_out(trial.with(script.as_ref()), arcade);
    }

    /// Shows a document: in the recording if that has it, and otherwise in a trial.
    pub fn open_document(&mut self, id: DocumentId, arcade: &mut Arcade) {
        let is_on_trial = self.trial().is_some_and(|trial| trial.document == id);
        let is_recorded =
            self.showing == Showing::Recording && self.files.values().any(|&file| file == id);
        if is_on_trial || is_recorded {
            return self.show(id, arcade);
        }
        let mut trial = Trial::of(id, self.game().seed(), arcade);
        // Two automata are best compared in the same place.
        if let Some(last) = self.trial().filter(|last| {
            last.role == trial.role && !matches!(last.place, Place::Game | Place::Counterexample(_))
        }) {
            trial.place = last.place.clone();
        }
        self.try_out(trial, arcade);
    }

    /// Starts a new file, with a small automaton for that role.
    pub fn create(&mut self, role: Role, arcade: &mut Arcade) {
        let (name, text) = match role {
            Role::Bot => ("my-bot.gal", include_str!("../../assets/bot.gal")),
            Role::Ghost => ("my-ghost.gal", include_str!("../../assets/ghost.gal")),
            Role::Player => ("my-player.gal", include_str!("../../assets/player.gal")),
            Role::Spell => ("my-spell.gal", include_str!("../../assets/spell.gal")),
            Role::Team => ("my-team.gal", include_str!("../../assets/team.gal")),
        };
        let id = arcade.documents.create(name, role, text);
        arcade.set_in_use(id, matches!(role, Role::Bot | Role::Spell));
        self.open_document(id, arcade);
    }

    /// Closes the document on show, if it is the user's, and tries another. Its draft is deleted.
    pub fn close_document(&mut self, arcade: &mut Arcade) {
        arcade.set_in_use(self.document, false);
        arcade.documents.close(self.document);
        let trial = first_trial(arcade);
        self.try_out(trial, arcade);
    }

    /// Takes what has arrived for the studio. Gives back what has no place here.
    pub fn receive(&mut self, arrival: Arrival, arcade: &mut Arcade) -> Option<Arrival> {
        match (arrival, self.trial().cloned()) {
            (Arrival::Opened(id), _) => {
                // The editor shows a file's errors and warnings itself.
                arcade.notices.withdraw(arcade.documents[id].name());
                self.paused.iter_mut().for_each(|play| arcade.bring(play, &Arrival::Opened(id)));
                self.open_document(id, arcade);
            }
            (Arrival::Changed(id), _) if id != self.document => {
                arcade.notices.extend(arcade.documents[id].fault().cloned().map(Notice::Failed));
            }
            (Arrival::Arena(purpose), Some(mut trial)) => {
                let is_new = |place: &Place| match purpose {
                    Purpose::Maze => matches!(place, Place::OwnMaze(_)),
                    _ => purpose == Purpose::World && matches!(place, Place::OwnWorld(_)),
                };
                let new = Place::all(trial.role, &arcade.lineup).into_iter().find(is_new);
                trial.place = new.unwrap_or(trial.place);
                self.try_out(trial, arcade);
            }
            (other, _) => return Some(other),
        }
        None
    }
}
