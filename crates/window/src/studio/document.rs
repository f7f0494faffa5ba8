//! One GAL file open in the studio.

use popwizz_gal::{Diagnostic, Severity};
use popwizz_pacman::{Role, ScriptId};

use crate::import::file_name;

/// Typing is taken once it has stopped for this long.
const SETTLING_SECONDS: f32 = 0.5;

pub struct Document {
    /// A script of the file.
    pub script: ScriptId,
    /// Its name in the game.
    pub name: String,
    /// Where it is on disk, if it is.
    pub path: Option<String>,
    /// What the editor shows.
    pub text: String,
    /// What is safely kept.
    pub saved: String,
    /// Whether the text is the user's. If not, it follows the game's through time.
    pub is_edited: bool,
    /// What another program has written over `saved`, while the text here is unsaved.
    pub outside_text: Option<String>,
    /// Why the game did not take the text, when it has no error of its own.
    pub refusal: Option<String>,
    /// Seconds until the text is given to the game.
    settles_in: Option<f32>,
    checked: Option<(String, Role, Vec<Diagnostic>)>,
}

impl Document {
    pub fn new(script: ScriptId, name: &str, text: &str, path: Option<String>) -> Self {
        Self {
            script,
            name: name.to_owned(),
            path,
            text: text.to_owned(),
            saved: text.to_owned(),
            is_edited: false,
            outside_text: None,
            refusal: None,
            settles_in: None,
            checked: None,
        }
    }

    pub fn title(&self) -> &str {
        file_name(self.path.as_ref().unwrap_or(&self.name))
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_edited && self.text != self.saved
    }

    pub fn typed(&mut self) {
        self.is_edited = true;
        self.settles_in = Some(SETTLING_SECONDS);
    }

    /// Takes a whole new text, which the game gets at once.
    pub fn replace(&mut self, text: String) {
        (self.text, self.is_edited, self.settles_in) = (text, true, Some(0.0));
    }

    /// Takes the text that is on disk.
    pub fn revert(&mut self, text: String) {
        (self.saved, self.outside_text) = (text.clone(), None);
        self.replace(text);
    }

    pub fn is_settling(&self) -> bool {
        self.settles_in.is_some()
    }

    /// Whether typing has just stopped.
    pub fn settles(&mut self, seconds: f32) -> bool {
        self.settles_in = self.settles_in.map(|left| left - seconds);
        self.settles_in.take_if(|left| *left <= 0.0).is_some()
    }

    /// The errors and warnings of the text as it is now.
    pub fn diagnostics(&mut self, role: Role) -> &[Diagnostic] {
        self.checked.take_if(|(text, checked_as, _)| *text != self.text || *checked_as != role);
        &self.checked.get_or_insert_with(|| (self.text.clone(), role, role.check(&self.text))).2
    }

    pub fn has_errors(&mut self, role: Role) -> bool {
        self.diagnostics(role).iter().any(|diagnostic| diagnostic.severity() == Severity::Error)
    }
}
