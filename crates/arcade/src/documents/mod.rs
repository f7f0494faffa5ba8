//! The one owner of the user's texts. Screens and games hold a document's id or its name.

mod document;
mod drafts;

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub use document::Document;
use document::Origin;
pub(crate) use document::plain;
use drafts::Draft;
use popwizz_course::Lesson;
use popwizz_pacman::{Role, Source, builtin};
use popwizz_tournament::{Fighter, Roster};

use crate::assignments::Assignment;
use crate::host::Host;
use crate::notices::Notice;

const ROSTER: &str = "popwizz:personnages.txt";
/// An automaton of each built-in file, and the role of that file.
const BUILTIN: [(&str, Role); 10] = [
    ("Miner", Role::Bot),
    ("Sapper", Role::Bot),
    ("RedGhost", Role::Ghost),
    ("Careful", Role::Player),
    ("Sleep", Role::Spell),
    ("Keyboard", Role::Player),
    ("Beginner", Role::Team),
    ("Gatherer", Role::Team),
    ("Guard", Role::Team),
    ("Knight", Role::Team),
];

/// Names a document for as long as it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DocumentId(u32);

/// The open documents: the user's files, the built-in ones, the lessons and the roster.
#[derive(Debug)]
pub struct Documents {
    open: BTreeMap<DocumentId, Document>,
    next_id: u32,
    /// The drafts as this run last read or wrote them, so that it writes only its own changes.
    kept: BTreeMap<String, Draft>,
}

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// `bot-2.gal` for `bot.gal`, or the first such name that is free.
fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let name = file_name(wanted).trim_start_matches(builtin::PREFIX);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "gal"));
    let numbered = (2..).map(|number| format!("{stem}-{number}.{extension}"));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| !is_taken(name))
        .expect("numbers go on")
}

fn answer_name(assignment: &Assignment) -> String {
    format!("{}{}.gal", builtin::PREFIX, assignment.name)
}

impl Default for Documents {
    fn default() -> Self {
        let mut documents = Self { open: BTreeMap::new(), next_id: 0, kept: BTreeMap::new() };
        for (automaton, role) in BUILTIN {
            let script = builtin::find(automaton).expect("it is built in");
            let is_its = |(name, _): &&(&str, &str)| script.source().name.ends_with(name);
            let (_, text) = builtin::AUTOMATA
                .iter()
                .chain(&builtin::TEAMS)
                .find(is_its)
                .expect("its file is built in");
            documents.add(Document::compiled(script.source(), Origin::Builtin(text), role));
        }
        Lesson::all().for_each(|lesson| documents.assign(&lesson.into()));
        let line = |fighter: &Fighter| {
            let (hp, force, defence) = (fighter.hp(), fighter.force(), fighter.defence());
            format!("{} {hp} {force} {defence}\n", fighter.name())
        };
        let roster: String = Roster::built_in().fighters().iter().map(line).collect();
        documents.add_text(ROSTER.to_owned(), Origin::Roster(roster.clone()), Role::Bot, &roster);
        documents
    }
}

impl Index<DocumentId> for Documents {
    type Output = Document;
    fn index(&self, id: DocumentId) -> &Document {
        &self.open[&id]
    }
}

impl IndexMut<DocumentId> for Documents {
    fn index_mut(&mut self, id: DocumentId) -> &mut Document {
        self.open.get_mut(&id).expect("a document that is open")
    }
}

impl Documents {
    fn add(&mut self, document: Document) -> DocumentId {
        self.next_id += 1;
        self.open.insert(DocumentId(self.next_id), document);
        DocumentId(self.next_id)
    }

    fn add_text(&mut self, name: String, origin: Origin, role: Role, text: &str) -> DocumentId {
        let id = self.add(Document::blank(name, origin, role));
        self[id].revert(text);
        id
    }

    /// Every document, in the order that they were opened.
    pub fn iter(&self) -> impl Iterator<Item = (DocumentId, &Document)> {
        self.open.iter().map(|(&id, document)| (id, document))
    }

    pub(crate) fn find(&self, is_it: impl Fn(&Document) -> bool) -> Option<DocumentId> {
        self.iter().find(|(_, document)| is_it(document)).map(|(id, _)| id)
    }

    /// A document, unless it has been closed.
    pub fn get(&self, id: DocumentId) -> Option<&Document> {
        self.open.get(&id)
    }

    /// The document that has that name in games.
    pub fn named(&self, name: &str) -> Option<DocumentId> {
        self.find(|document| document.name == name)
    }

    /// The document that has that [key](Document::key).
    pub fn kept_under(&self, key: &str) -> Option<DocumentId> {
        self.find(|document| document.key() == key)
    }

    /// The tournament's roster.
    pub fn roster(&self) -> DocumentId {
        self.named(ROSTER).expect("the roster is always open")
    }

    /// The user's answer to a lesson or an exercise.
    pub fn answer(&self, assignment: &Assignment) -> DocumentId {
        self.named(&answer_name(assignment)).expect("each assignment has its document")
    }

    /// Opens that answer: the starter, or a draft that has outlasted its exercise.
    pub(crate) fn assign(&mut self, assignment: &Assignment) {
        let (name, exercise) = (answer_name(assignment), &assignment.exercise);
        let (origin, role) = (Origin::Lesson(plain(&exercise.starter)), exercise.role.role());
        match self.named(&name) {
            Some(id) => (self[id].origin, self[id].role) = (origin, role),
            None => _ = self.add_text(name, origin, role, &exercise.starter),
        }
    }

    /// The user's own files.
    pub fn own(&self) -> impl Iterator<Item = (DocumentId, &Document)> {
        self.iter().filter(|(_, document)| document.original().is_none())
    }

    /// The game's files.
    pub fn builtin(&self) -> impl Iterator<Item = (DocumentId, &Document)> {
        self.iter().filter(|(_, document)| document.is_builtin())
    }

    /// The game's files that games do not run as they came.
    pub(crate) fn edited_builtins(&self) -> impl Iterator<Item = (Role, &Arc<Source>)> {
        let edited = self.builtin().filter(|(_, file)| file.sound_text() != file.original());
        edited.filter_map(|(_, file)| Some((file.role, file.source()?)))
    }

    fn free_name(&self, wanted: &str) -> String {
        free_name(wanted, |name| {
            self.find(|other| other.name == name || other.title() == name).is_some()
        })
    }

    /// A file's own name, unless a document has it.
    fn unique_name(&self, name: &str) -> String {
        self.named(name).map_or(name.to_owned(), |_| self.free_name(name))
    }

    /// A new document of the user's, under a name like `wanted`.
    pub(crate) fn create(&mut self, wanted: &str, role: Role, text: &str) -> DocumentId {
        let id = self.add(Document::blank(self.free_name(wanted), Origin::Own, role));
        self[id].replace(text);
        id
    }

    /// Copies a document's text to a new one, before it is replaced.
    pub(crate) fn set_aside(&mut self, id: DocumentId) -> Notice {
        let Document { name, role, text, .. } = self[id].clone();
        let copy = self.create(&name, role, &text);
        Notice::SetAside(self[id].title().to_owned(), self[copy].title().to_owned())
    }

    /// Opens a file, or takes its new version. Text that was typed over the old one is set aside.
    pub(crate) fn open(
        &mut self,
        (name, text): (&str, &str),
        role: Option<Role>,
        host: &mut dyn Host,
    ) -> (DocumentId, Option<Notice>) {
        let path = host.watch(name);
        let known = self.find(|document| match &path {
            Some(_) => document.path == path,
            None => document.name == name && document.original().is_none(),
        });
        let id = known.unwrap_or_else(|| {
            let name = self.unique_name(name);
            self.add(Document::blank(name, Origin::Own, crate::load::guess_role(text)))
        });
        let (document, new) = (&self[id], plain(text));
        let is_news = known.is_none() || new != document.saved;
        let loses_text = is_news && document.is_unsaved() && new != document.text;
        let notice = loses_text.then(|| self.set_aside(id));
        if is_news {
            self[id].revert(text);
        }
        let document = &mut self[id];
        document.path = path;
        if document.original().is_none() {
            (document.origin, document.role) = (Origin::Own, role.unwrap_or(document.role));
        }
        (id, notice)
    }

    /// Opens a file that the command line named, which is compiled already.
    pub(crate) fn adopt(&mut self, source: &Arc<Source>, role: Role, host: &mut dyn Host) {
        if self.named(&source.name).is_none() {
            let id = self.add(Document::compiled(source, Origin::Argument, role));
            self[id].path = host.watch(&source.name);
        }
    }

    /// The document that a game's file is a version of. Replays keep no folders, so a name is not
    /// enough: another's `bots.gal` must not be taken for the user's.
    pub(crate) fn holding(&self, source: &Source) -> Option<DocumentId> {
        let closeness = |document: &Document| match &document.origin {
            _ if document.name == source.name => Some(0),
            _ if file_name(&document.name) == file_name(&source.name) => Some(1),
            Origin::Replay(name) if *name == source.name => Some(2),
            Origin::Own if document.path.is_none() => Some(3),
            _ => None,
        };
        let near = self.iter().filter_map(|(id, document)| Some((closeness(document)?, id)));
        near.filter(|&(_, id)| self[id].has_had(&source.text)).min().map(|(_, id)| id)
    }

    /// The same, or else a document that is open only while the replay is.
    pub(crate) fn holding_or_borrowing(&mut self, source: &Source, role: Role) -> DocumentId {
        self.holding(source).unwrap_or_else(|| self.borrow(source, role))
    }

    pub(crate) fn borrow(&mut self, source: &Source, role: Role) -> DocumentId {
        let origin = Origin::Replay(source.name.clone());
        self.add_text(self.free_name(&source.name), origin, role, &source.text)
    }

    /// A borrowed document shows the text that the replay has at this tick.
    pub(crate) fn follow_replay(&mut self, id: DocumentId, source: &Source) {
        if matches!(self[id].origin, Origin::Replay(_)) && !self[id].is_run_by(source) {
            self[id].revert(&source.text);
        }
    }

    /// Closes the documents that were borrowed from a replay, and not changed.
    pub(crate) fn give_back(&mut self) {
        self.open.retain(|_, document| !matches!(document.origin, Origin::Replay(_)));
    }

    /// Closes one of the user's documents. Its draft goes with it.
    pub(crate) fn close(&mut self, id: DocumentId) {
        self.open.retain(|&other, document| other != id || document.original().is_some());
    }

    /// Gives a document the text that it came with, or else that of its file.
    pub fn go_back(&mut self, id: DocumentId) {
        match self[id].original().map(str::to_owned) {
            Some(original) => {
                self[id].revert(&original);
                self[id].path = None;
            }
            None => {
                let saved = self[id].saved.clone();
                self[id].replace(&saved);
            }
        }
    }

    /// A file now belongs to `owner`: a document that had it keeps its text, and has no file.
    pub(crate) fn detach(&mut self, path: &str, owner: DocumentId) {
        let had_it = |document: &Document| document.path() == Some(path);
        for id in self
            .iter()
            .filter(|&(id, other)| id != owner && had_it(other))
            .map(|(id, _)| id)
            .collect::<Vec<_>>()
        {
            if self[id].original().is_none() {
                self[id].name = self.free_name(path);
            }
            (self[id].path, self[id].saved) = (None, String::new());
        }
    }

    /// Gives one of the user's documents another role.
    pub(crate) fn set_role(&mut self, id: DocumentId, role: Role) {
        if self[id].original().is_none() {
            self[id].role = role;
        }
    }

    pub(crate) fn age(&mut self, seconds: f32) {
        self.open.values_mut().for_each(|document| document.age(seconds));
    }

    /// Takes what has been typed, without waiting for more.
    pub(crate) fn settle(&mut self) {
        self.age(f32::INFINITY);
    }
}
