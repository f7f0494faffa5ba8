//! One open text: what is shown, what last made sense, and what is safely kept.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use popwizz_course::{answer_tag, tagged_id};
use popwizz_gal::edit;
use popwizz_pacman::{Role, Script, Setup, Source};

use super::history::History;
use crate::core::fault::{Cause, Fault};
use crate::core::file::{Purpose, ended_like, file_name, plain};
use crate::core::id::Id;
use crate::core::label::{Label, unlabelled, without_last_line};
use crate::core::load;
use crate::core::named::Named;

/// Typing is taken once it has stopped for this long.
const SETTLING_SECONDS: f32 = 0.5;

/// Where a document comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    /// The user opened or created it.
    Own,
    /// The command line named it, for this run.
    Argument,
    /// A replay holds it under this name. It is the user's from the first change.
    Replay(String),
    /// It is one of the game's files, which had this text.
    Builtin(&'static str),
    /// It is the answer to the lesson or the exercise of that id.
    Answer { exercise: String, starter: String },
    /// It is the tournament's roster, which starts as this text.
    Roster(String),
}

/// A GAL file, or the roster.
#[derive(Clone, Debug)]
pub struct Document {
    pub(super) id: Id,
    /// Its name in games and in lists, which no other document has.
    pub(super) name: String,
    pub(super) origin: Origin,
    /// Where the host can write it back.
    pub(super) path: Option<String>,
    pub(super) role: Role,
    /// With `\n` for line ends, as are the texts below.
    pub(super) text: String,
    /// What its file holds, or what it was first.
    pub(super) saved: String,
    pub(super) is_crlf: bool,
    /// What another program has written over `saved`, while the text here is unsaved.
    pub(super) outside: Option<String>,
    /// The last text with no error.
    pub(super) sound: Option<String>,
    source: Option<Arc<Source>>,
    /// Why the text is not sound.
    fault: Option<Fault>,
    /// Counts the sound texts.
    version: u32,
    /// A hash of each sound text that it has had, to know it in a recording.
    versions: HashSet<u64>,
    settles_in: Option<f32>,
    history: History,
}

fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    unlabelled(&plain(text)).hash(&mut hasher);
    hasher.finish()
}

impl Document {
    /// A document with no text yet.
    pub(super) fn blank(id: Id, name: String, origin: Origin, role: Role) -> Self {
        Self {
            id,
            name,
            origin,
            path: None,
            role,
            text: String::new(),
            saved: String::new(),
            is_crlf: false,
            outside: None,
            sound: None,
            source: None,
            fault: None,
            version: 0,
            versions: HashSet::new(),
            settles_in: None,
            history: History::default(),
        }
    }

    /// A document for a file that is compiled already.
    pub(super) fn compiled(id: Id, source: &Arc<Source>, origin: Origin, role: Role) -> Self {
        let mut document = Self::blank(id, source.name.clone(), origin, role);
        document.accept(source.text.clone(), Some(Arc::clone(source)));
        document.revert(&source.text);
        document.forget_history();
        document
    }

    /// What the user calls it.
    pub fn title(&self) -> &str {
        let name = file_name(self.path.as_ref().unwrap_or(&self.name));
        name.strip_prefix(popwizz_pacman::builtin::PREFIX).unwrap_or(name)
    }

    /// Its name in games.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is on disk, if it is.
    pub fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }

    /// The part that its automata play.
    pub fn role(&self) -> Role {
        self.role
    }

    /// What the editor shows.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn saved_text(&self) -> &str {
        &self.saved
    }

    /// The last text with no error.
    pub fn sound_text(&self) -> Option<&str> {
        self.sound.as_deref()
    }

    /// The last text with no error, compiled.
    pub fn source(&self) -> Option<&Arc<Source>> {
        self.source.as_ref()
    }

    /// Why the text was not sound when the typing last stopped.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Changes with each new sound text.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Whether the text is the one that games run.
    pub fn is_sound(&self) -> bool {
        self.sound.as_ref() == Some(&self.text)
    }

    /// Whether the text is still being typed.
    pub fn is_settling(&self) -> bool {
        self.settles_in.is_some()
    }

    /// Whether the text is in no file.
    pub fn is_unsaved(&self) -> bool {
        self.text != self.saved
    }

    /// Whether another program has changed its file, while the text here is unsaved.
    pub fn is_in_conflict(&self) -> bool {
        self.outside.is_some()
    }

    /// The text that it comes with, if it comes with the arcade.
    pub fn original(&self) -> Option<&str> {
        match &self.origin {
            Origin::Builtin(text) => Some(text),
            Origin::Answer { starter: text, .. } | Origin::Roster(text) => Some(text),
            Origin::Own | Origin::Argument | Origin::Replay(_) => None,
        }
    }

    /// Whether it comes with the arcade, and has been changed.
    pub fn is_altered(&self) -> bool {
        self.original().is_some_and(|original| original != self.text)
    }

    /// Whether there is an earlier text to [go back](super::Documents::go_back) to.
    pub fn can_go_back(&self) -> bool {
        self.is_altered()
            || self.original().is_none() && self.is_unsaved() && !self.saved.is_empty()
    }

    /// The id of the exercise that it answers, if it is an answer.
    pub(crate) fn exercise(&self) -> Option<&str> {
        if let Origin::Answer { exercise, .. } = &self.origin { Some(exercise) } else { None }
    }

    /// What ends a spare copy of it. An answer's keeps its tag, so that it is marked too.
    pub(super) fn spare_tag(&self) -> String {
        self.exercise().map(|id| format!("\n{}", answer_tag(id))).unwrap_or_default()
    }

    /// Whether it is one of the game's own files.
    pub fn is_builtin(&self) -> bool {
        matches!(self.origin, Origin::Builtin(_))
    }

    /// Whether it is open only for as long as a replay is.
    pub(crate) fn is_borrowed(&self) -> bool {
        matches!(self.origin, Origin::Replay(_))
    }

    /// Makes it the user's, if it was only borrowed from a replay.
    pub(crate) fn retain(&mut self) {
        if self.is_borrowed() {
            self.origin = Origin::Own;
        }
    }

    /// Takes what has been typed. Games get it once the typing stops, and it is undone in one step.
    pub fn edit(&mut self, text: &str) {
        self.retain();
        match self.settles_in.replace(SETTLING_SECONDS) {
            Some(_) => self.text = plain(text),
            None => self.step_to(plain(text)),
        }
    }

    /// Takes a whole new text, which games get at once.
    pub fn replace(&mut self, text: &str) {
        self.retain();
        self.step_to(plain(text));
        self.settle();
    }

    fn step_to(&mut self, text: String) {
        let old = std::mem::replace(&mut self.text, text);
        let was_blank = old.is_empty() && self.version == 0;
        if old != self.text && !was_blank {
            self.history.leave(old);
        }
    }

    pub(super) fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Whether there is a change to undo, or else to redo.
    pub fn can_undo(&self, is_back: bool) -> bool {
        self.history.can_go(is_back)
    }

    /// Undoes a change, whether it was typed, drawn or made by another program; or else redoes one.
    pub fn undo(&mut self, is_back: bool) {
        if let Some(text) = self.history.go(is_back, &self.text) {
            self.retain();
            self.text = text;
            self.settle();
        }
    }

    /// Where an automaton of an earlier version is now, unless it has changed or the text has errors.
    pub(crate) fn place_of(&self, script: &Script) -> Option<usize> {
        let now = Named::of(script).script(self.source().filter(|_| self.is_sound())?)?;
        now.text().lines().eq(script.text().lines()).then(|| now.index())
    }

    /// Puts another text in the [place](Self::place_of) of an automaton.
    pub(crate) fn replace_automaton(&mut self, script: &Script, text: &str) {
        let edit = |place| edit::replace_automaton(&self.text, place, plain(text).trim_end()).ok();
        if let Some(edited) = self.place_of(script).and_then(edit) {
            self.replace(&edited);
        }
    }

    /// A file's text as the editor shows it: without the line that saving adds.
    pub(crate) fn body(&self, file: &str) -> String {
        let is_own_tag = |line: &str| match &self.origin {
            Origin::Answer { exercise, .. } => {
                line.starts_with("//") && tagged_id(line) == Some(exercise)
            }
            _ => false,
        };
        without_last_line(&unlabelled(&plain(file)), is_own_tag)
    }

    /// Takes the text of its file, as the saved one.
    pub(crate) fn revert(&mut self, file: &str) {
        (self.saved, self.outside) = (self.body(file), None);
        self.step_to(self.saved.clone());
        self.is_crlf = file.contains("\r\n");
        self.settle();
    }

    /// Ends a conflict: the other program's text, or else this one, which saving will write.
    pub fn resolve(&mut self, takes_theirs: bool) {
        match self.outside.take() {
            Some(theirs) if takes_theirs => self.revert(&theirs),
            Some(theirs) => self.saved = self.body(&theirs),
            None => {}
        }
    }

    /// Its file now holds this. False if that is nothing new.
    pub(crate) fn hear_of(&mut self, file: &str) -> bool {
        match self.body(file) {
            theirs if theirs == self.saved => return self.outside.take().is_some(),
            theirs if self.is_unsaved() && theirs != self.text => self.outside = Some(file.into()),
            _ => self.revert(file),
        }
        true
    }

    /// This text was written to a file.
    pub(crate) fn was_written(&mut self, file: &str) {
        (self.saved, self.outside) = (self.body(file), None);
    }

    /// Its file, with the line ends that it came with, and a last line that says what it is. A file
    /// that is written `over` a text with no label gets none, as long as its role can be guessed.
    pub(crate) fn to_bytes(&self, over: Option<&str>) -> Vec<u8> {
        let is_plain =
            |over| Label::of(over).is_none() && load::guess_role(&self.text) == self.role;
        let last_line = match &self.origin {
            Origin::Answer { exercise, .. } => Some(answer_tag(exercise)),
            Origin::Roster(_) => None,
            _ if over.is_some_and(is_plain) => None,
            _ => Some(Label { kind: Purpose::Cast(self.role), id: self.id }.line()),
        };
        let text =
            last_line.map_or(self.text.clone(), |it| format!("{}\n{}\n", self.text, it.trim_end()));
        ended_like(over.unwrap_or(if self.is_crlf { "\r\n" } else { "" }), &text).into_bytes()
    }

    pub(super) fn age(&mut self, seconds: f32) {
        self.settles_in = self.settles_in.map(|left| left - seconds);
        if self.settles_in.is_some_and(|left| left <= 0.0) {
            self.settle();
        }
    }

    /// Makes the text the sound one, if it is.
    pub(super) fn settle(&mut self) {
        (self.settles_in, self.fault) = (None, None);
        if !self.is_sound() {
            match self.read() {
                Ok(source) => self.accept(self.text.clone(), source),
                Err(fault) => self.fault = Some(fault),
            }
        }
    }

    fn read(&self) -> Result<Option<Arc<Source>>, Fault> {
        if let Origin::Roster(_) = self.origin {
            return load::roster(self.title(), &self.text).map(|_| None);
        }
        let source = load::source(&self.name, &self.text)?;
        if self.is_builtin() {
            // Every game falls back on the built-in automata, so none may go.
            let mut setup = Setup::default();
            let reloaded = setup.script_in(&self.name).map(|script| setup.reload(script, &source));
            reloaded.transpose().map_err(|name| Cause::Lacks(name).at(self.title()))?;
        }
        Ok(Some(source))
    }

    fn accept(&mut self, text: String, source: Option<Arc<Source>>) {
        self.recognise(&text);
        (self.sound, self.source, self.version) = (Some(text), source, self.version + 1);
    }

    /// Counts a text among those that it has had.
    pub(crate) fn recognise(&mut self, text: &str) {
        self.versions.insert(fingerprint(text));
    }

    pub(super) fn has_had(&self, text: &str) -> bool {
        self.versions.contains(&fingerprint(text))
    }

    /// Whether a game's file is the last sound text, whatever its line ends.
    pub fn is_run_by(&self, source: &Source) -> bool {
        self.sound
            .as_ref()
            .is_some_and(|sound| unlabelled(&source.text).lines().eq(unlabelled(sound).lines()))
    }
}
