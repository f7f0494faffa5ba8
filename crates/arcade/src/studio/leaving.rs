//! Leaving the studio, with nothing lost and the game running the text that was shown.

use popwizz_pacman::{Driver, Role, Session};

use super::{Studio, Trial};
use crate::core::Core;
use crate::core::documents::{Document, DocumentId};

/// What to do with the changes to a document that its file lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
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
    pub fn unsaved(&self, core: &Core) -> Option<DocumentId> {
        let matters = |(&id, found): (&DocumentId, &Found)| {
            let document = core.documents.get(id)?;
            let has_original = document.path().is_some() || document.is_builtin();
            (has_original && document.is_unsaved() && document.text() != found.untyped(document))
                .then_some(id)
        };
        self.found.iter().find_map(matters)
    }

    /// Carries out the answer about that document. False if the user has more to do here.
    pub fn answer(&mut self, id: DocumentId, answer: Farewell, core: &mut Core) -> bool {
        let document = &mut core.documents[id];
        match answer {
            Farewell::Save => return core.save(id),
            Farewell::Keep => _ = self.found.insert(id, Found::of(document)),
            Farewell::Discard if document.is_in_conflict() => core.resolve(id, true),
            Farewell::Discard => {
                let text = self.found[&id].untyped(document).to_owned();
                document.replace(&text);
            }
        }
        true
    }

    /// Closes the files that it borrowed from a replay.
    pub fn close(&mut self, core: &mut Core) {
        if let Some(attempt) = &mut self.attempt {
            attempt.record_progress(core);
        }
        core.documents.give_back();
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

    /// The game on show, cut at the playhead.
    pub fn session(&self) -> Session {
        self.timeline().resume()
    }

    /// The trial, to be played or measured elsewhere. If its document was borrowed, it now stays.
    pub fn take_trial(&self, core: &mut Core) -> Option<Trial> {
        let trial = self.trial()?.clone();
        core.documents[trial.document].retain();
        Some(trial)
    }
}
