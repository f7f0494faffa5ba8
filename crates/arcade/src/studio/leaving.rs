//! Leaving the studio, with nothing lost and the game running the text that was shown.

use popwizz_pacman::{Driver, Role};

use super::{Studio, Trial};
use crate::arcade::Arcade;
use crate::documents::{Document, DocumentId};
use crate::play::Play;

/// What to do with the changes to a document that its file lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Write them to its file.
    Save,
    /// Leave them in its draft, which games run.
    Keep,
    /// Undo what was typed since the studio was opened, or since the file was last written.
    Discard,
}

/// A document as this visit found it.
#[derive(Debug)]
pub(super) struct Found {
    text: String,
    saved: String,
}

impl Found {
    pub fn of(document: &Document) -> Self {
        Self { text: document.text().to_owned(), saved: document.saved_text().to_owned() }
    }

    /// The text without this visit's typing. Once the file has been written, that is the file's.
    fn untyped<'a>(&'a self, document: &'a Document) -> &'a str {
        if document.saved_text() == self.saved { &self.text } else { document.saved_text() }
    }
}

impl Studio {
    /// A document to ask about before leaving: one changed here, whose file, or the built-in game,
    /// a user could wrongly take to be as it is shown.
    pub fn unsaved(&self, arcade: &Arcade) -> Option<DocumentId> {
        let matters = |(&id, found): (&DocumentId, &Found)| {
            let document = arcade.documents.get(id)?;
            let has_original = document.path().is_some() || document.is_builtin();
            (has_original && document.is_unsaved() && document.text() != found.untyped(document))
                .then_some(id)
        };
        self.found.iter().find_map(matters)
    }

    /// Carries out the answer about that document. False if the user has more to do here.
    pub fn answer(&mut self, id: DocumentId, answer: Answer, arcade: &mut Arcade) -> bool {
        let document = &mut arcade.documents[id];
        match answer {
            Answer::Save => return arcade.save(id),
            Answer::Keep => _ = self.found.insert(id, Found::of(document)),
            Answer::Discard if document.is_in_conflict() => arcade.resolve(id, true),
            Answer::Discard => {
                let text = self.found[&id].untyped(document).to_owned();
                document.replace(&text);
            }
        }
        true
    }

    /// Whether a paused game waits for the user to come back.
    pub fn has_paused_game(&self) -> bool {
        self.paused.is_some()
    }

    /// Makes that game the one to continue: the window is going.
    pub fn leave_paused_game(&mut self, arcade: &mut Arcade) {
        self.paused.iter_mut().for_each(|play| arcade.leave_game(play));
    }

    /// Leaves. Gives the game that was paused, if there is one, with the edits made here.
    pub fn leave(&mut self, arcade: &mut Arcade) -> Option<Play> {
        let mut paused = self.paused.take().map(|play| *play);
        paused.iter_mut().for_each(|play| arcade.catch_up(play));
        arcade.documents.give_back();
        arcade.keep_drafts();
        paused
    }

    /// Whether a person can take the keys: in the game on show, or in that of the trial.
    pub fn can_be_played(&self) -> bool {
        match self.trial() {
            Some(trial) => trial.role != Role::Player,
            None => {
                self.game().setup().driver() == Driver::Keyboard && self.game().outcome().is_none()
            }
        }
    }

    /// Leaves for that game: a trial's from its start, and any other from the playhead.
    pub fn play(&mut self, arcade: &mut Arcade) -> Play {
        let play = match self.take_trial(arcade) {
            Some(trial) => trial.play(arcade),
            None => {
                let mut play = Play::new(self.timeline.resume());
                play.pause();
                arcade.catch_up(&mut play);
                play
            }
        };
        self.paused = None;
        self.leave(arcade);
        play
    }

    /// Leaves for the ladder, with the automaton on trial.
    pub fn climb(&mut self, arcade: &mut Arcade) {
        self.take_trial(arcade).into_iter().for_each(|trial| arcade.ladder.enter(trial));
        self.paused = None;
        self.leave(arcade);
    }

    fn take_trial(&mut self, arcade: &mut Arcade) -> Option<Trial> {
        let trial = self.trial()?.clone();
        // A borrowed document must outlast the studio if it is to be played.
        let text = arcade.documents[trial.document].text().to_owned();
        arcade.documents[trial.document].replace(&text);
        self.leave_paused_game(arcade);
        Some(trial)
    }
}
