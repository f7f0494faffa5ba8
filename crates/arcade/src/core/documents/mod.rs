//! The one owner of the user's texts. Screens and games hold a document's id.

mod document;
mod drafts;
mod history;
mod merging;
mod opening;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub use document::Document;
use document::Origin;
use drafts::Draft;
pub(crate) use merging::Merged;
use popwizz_course::Exercise;
use popwizz_pacman::{Role, Source, builtin};
use popwizz_tournament::{Fighter, Roster};

use super::file::{file_name, free_name, plain};
use super::id::{Id, Ids};
use super::notices::Notice;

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

/// What a document is known by, from one run to the next and in its saved file.
pub type DocumentId = Id;

/// The open documents: the user's files, the built-in ones, the answers and the roster.
#[derive(Debug)]
pub struct Documents {
    /// In the order that they were opened.
    open: Vec<Document>,
    pub(crate) ids: Ids,
    /// The drafts as this run last read or wrote them, so that it writes only its own changes.
    kept: BTreeMap<Id, Draft>,
    /// The drafts whose file could not be read, which is said once.
    unreadable: BTreeSet<Id>,
}

impl Index<DocumentId> for Documents {
    type Output = Document;
    fn index(&self, id: DocumentId) -> &Document {
        self.get(id).expect("a document that is open")
    }
}

impl IndexMut<DocumentId> for Documents {
    fn index_mut(&mut self, id: DocumentId) -> &mut Document {
        self.open.iter_mut().find(|it| it.id == id).expect("a document that is open")
    }
}

impl Documents {
    /// The built-in files and the roster.
    pub(crate) fn new(entropy: u64) -> Self {
        let (open, kept, unreadable) = Default::default();
        let mut documents = Self { open, ids: Ids::new(entropy), kept, unreadable };
        for (automaton, role) in BUILTIN {
            let script = builtin::find(automaton).expect("it is built in");
            let (source, mut files) =
                (script.source(), builtin::AUTOMATA.iter().chain(&builtin::TEAMS));
            let (_, text) = files.find(|it| source.name.ends_with(it.0)).expect("it is built in");
            let id = Id::named(&source.name);
            documents.add(Document::compiled(id, source, Origin::Builtin(text), role));
        }
        let line = |fighter: &Fighter| {
            let (hp, force, defence) = (fighter.hp(), fighter.force(), fighter.defence());
            format!("{} {hp} {force} {defence}\n", fighter.name())
        };
        let text: String = Roster::built_in().fighters().iter().map(line).collect();
        let (id, origin) = (documents.roster(), Origin::Roster(text.clone()));
        documents.add(Document::blank(id, ROSTER.to_owned(), origin, Role::Bot)).revert(&text);
        documents
    }

    fn add(&mut self, document: Document) -> &mut Document {
        self.open.push_mut(document)
    }

    /// Every document, in the order that they were opened.
    pub fn iter(&self) -> impl Iterator<Item = (DocumentId, &Document)> {
        self.open.iter().map(|document| (document.id, document))
    }

    fn find(&self, is_it: impl Fn(&Document) -> bool) -> Option<DocumentId> {
        self.open.iter().find(|document| is_it(document)).map(|document| document.id)
    }

    /// A document, unless it has been closed.
    pub fn get(&self, id: DocumentId) -> Option<&Document> {
        self.open.iter().find(|document| document.id == id)
    }

    /// The document that has that name in games.
    pub fn named(&self, name: &str) -> Option<DocumentId> {
        self.find(|document| document.name == name)
    }

    pub(crate) fn at_path(&self, path: &str) -> Option<DocumentId> {
        self.find(|document| document.path() == Some(path))
    }

    /// The tournament's roster.
    pub fn roster(&self) -> DocumentId {
        Id::named(ROSTER)
    }

    /// Makes a document the answer to the exercise whose id is `tag`. One that is new, or untouched, gets its starter.
    pub(crate) fn assign(&mut self, id: DocumentId, name: &str, tag: &str, exercise: &Exercise) {
        let (starter, role) = (plain(&exercise.starter), exercise.role.role());
        let is_untouched = self.get(id).is_none_or(|it| it.original() == Some(&it.text));
        let origin = Origin::Answer { exercise: tag.to_owned(), starter: starter.clone() };
        if self.get(id).is_none() {
            let is_taken = |name: &str| self.named(&format!("{}{name}", builtin::PREFIX)).is_some();
            let name = format!("{}{}", builtin::PREFIX, free_name(name, is_taken));
            self.add(Document::blank(id, name, origin.clone(), role));
        }
        (self[id].origin, self[id].role) = (origin, role);
        if is_untouched {
            self[id].revert(&starter);
        }
    }

    /// The user's own files.
    pub fn own(&self) -> impl Iterator<Item = (DocumentId, &Document)> {
        self.iter().filter(|(_, document)| document.original().is_none())
    }

    /// A document's title, after its folder if another has that title too.
    pub fn distinct_title(&self, id: DocumentId) -> &str {
        let title = self[id].title();
        let is_shared = self.iter().any(|(other, it)| other != id && it.title() == title);
        let Some(path) = self[id].path().filter(|_| is_shared) else { return title };
        path.rmatch_indices(['/', '\\']).nth(1).map_or(path, |(end, _)| &path[end + 1..])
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
        let id = self.ids.fresh();
        self.add(Document::blank(id, self.free_name(wanted), Origin::Own, role)).replace(text);
        id
    }

    /// Copies a document's text to a new one, before it is replaced.
    pub(crate) fn set_aside(&mut self, id: DocumentId) -> Notice {
        let (tag, Document { name, role, text, .. }) = (self[id].spare_tag(), self[id].clone());
        let copy = self.create(&name, role, &(text + &tag));
        Notice::SetAside(self[id].title().to_owned(), self[copy].title().to_owned())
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

    /// The document that [holds](Self::holding) a file, or else one that is open only while the replay is.
    pub(crate) fn holding_or_borrowing(&mut self, source: &Source, role: Role) -> DocumentId {
        self.holding(source).unwrap_or_else(|| self.borrow(source, role))
    }

    pub(crate) fn borrow(&mut self, source: &Source, role: Role) -> DocumentId {
        let (id, origin) = (self.ids.fresh(), Origin::Replay(source.name.clone()));
        self.add(Document::blank(id, self.free_name(&source.name), origin, role))
            .revert(&source.text);
        id
    }

    /// A borrowed document shows the text that the replay has at this tick.
    pub(crate) fn follow_replay(&mut self, id: DocumentId, source: &Source) {
        if self[id].is_borrowed() && !self[id].is_run_by(source) {
            self[id].revert(&source.text);
        }
    }

    /// Closes the documents that were borrowed from a replay, and not changed.
    pub(crate) fn give_back(&mut self) {
        self.open.retain(|document| !document.is_borrowed());
    }

    /// Closes one of the user's documents. Its draft goes with it.
    pub(crate) fn close(&mut self, id: DocumentId) {
        self.open.retain(|document| document.id != id || document.original().is_some());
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

    /// Gives one of the user's documents another role.
    pub(crate) fn set_role(&mut self, id: DocumentId, role: Role) {
        if self[id].original().is_none() {
            self[id].role = role;
        }
    }

    pub(crate) fn age(&mut self, seconds: f32) {
        self.open.iter_mut().for_each(|document| document.age(seconds));
    }

    /// Takes what has been typed, without waiting for more.
    pub(crate) fn settle(&mut self) {
        self.age(f32::INFINITY);
    }
}
