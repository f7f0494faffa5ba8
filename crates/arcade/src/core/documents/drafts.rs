//! Keeping every document between runs, whether or not it is saved.

use std::collections::BTreeMap;

use popwizz_pacman::{Role, builtin};
use serde::{Deserialize, Serialize};

use super::{Document, DocumentId, Documents, Origin, ROSTER};
use crate::core::fault::Fault;
use crate::core::file::{file_name, free_name, plain};
use crate::core::host::Host;
use crate::core::id::Id;
use crate::core::load::{decode, guess_role};
use crate::core::notices::Notice;
use crate::core::storage::{self, Shelf, Storage, Stored};

/// The longest text that is kept although it is saved: a browser's storage is small.
const LONGEST_SPARE: usize = 256 << 10;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Role", rename_all = "lowercase")]
enum RoleCode {
    Ghost,
    Player,
    Bot,
    Spell,
    Team,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Draft {
    /// Its document's name or, if it is on disk, its path. Before version 3, that was its key.
    #[serde(default)]
    name: String,
    #[serde(with = "RoleCode")]
    role: Role,
    /// `None` if its file has it.
    text: Option<String>,
    /// What its file held, and the last text with no error, where they differ from `text`.
    saved: Option<String>,
    sound: Option<String>,
    on_disk: bool,
    crlf: bool,
    /// Whether games offer its bots or spells.
    offered: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Drafts {
    by_id: BTreeMap<Id, Draft>,
    /// All that version 2 had: a draft for each name.
    #[serde(skip_serializing)]
    documents: BTreeMap<String, Draft>,
    /// All that version 1 had: a text for each name.
    #[serde(skip_serializing)]
    drafts: BTreeMap<String, String>,
}

impl Stored for Drafts {
    const SHELF: Shelf = Shelf::Drafts;
    const VERSION: u32 = 3;
}

impl Drafts {
    fn upgraded(&mut self) -> &mut BTreeMap<Id, Draft> {
        for (name, draft) in std::mem::take(&mut self.documents) {
            self.by_id.insert(Id::named(&name), Draft { name, ..draft });
        }
        for (name, text) in std::mem::take(&mut self.drafts) {
            let file = name.strip_prefix(builtin::PREFIX);
            let is_builtin = builtin::AUTOMATA.iter().any(|&(name, _)| Some(name) == file);
            let name = match name.as_str() {
                "personnages.txt" => ROSTER.to_owned(),
                // Games did not run such a draft, so it becomes a file of the user's.
                _ if is_builtin => name.replace(builtin::PREFIX, "my-"),
                _ => name,
            };
            let draft = Draft {
                name,
                role: guess_role(&text),
                crlf: text.contains("\r\n"),
                text: Some(plain(&text)),
                saved: Some(String::new()),
                sound: None,
                on_disk: false,
                offered: false,
            };
            self.insert_beside(Id::named(&draft.name), draft);
        }
        &mut self.by_id
    }

    /// Adds a draft under that id or, if it is taken, as another document.
    fn insert_beside(&mut self, mut id: Id, mut draft: Draft) {
        while self.by_id.contains_key(&id) {
            let is_taken = |name: &str| self.by_id.values().any(|it| file_name(&it.name) == name);
            draft.name = free_name(&draft.name, is_taken);
            id = Id::named(&format!("{id}{}", draft.name));
        }
        self.by_id.insert(id, draft);
    }
}

impl Draft {
    /// What is worth keeping of a document.
    fn of(document: &Document, is_offered: bool) -> Option<Self> {
        let on_disk = document.original().is_none() && document.path.is_some();
        let is_worth = match document.origin {
            Origin::Own => on_disk || document.is_unsaved() || document.text.len() <= LONGEST_SPARE,
            Origin::Argument => document.is_unsaved(),
            Origin::Replay(_) => false,
            Origin::Builtin(_) | Origin::Answer { .. } | Origin::Roster(_) => document.is_altered(),
        };
        let has_text = !on_disk || document.is_unsaved();
        let if_other = |text: &String| (has_text && *text != document.text).then(|| text.clone());
        is_worth.then(|| Self {
            name: document.path.as_ref().filter(|_| on_disk).unwrap_or(&document.name).clone(),
            role: document.role,
            text: has_text.then(|| document.text.clone()),
            saved: if_other(&document.saved),
            sound: document.sound.as_ref().and_then(if_other),
            on_disk,
            crlf: document.is_crlf,
            offered: document.origin == Origin::Own && is_offered,
        })
    }

    fn apply(&self, text: &str, document: &mut Document) {
        if let Some(sound) = &self.sound {
            document.replace(sound);
        }
        document.replace(text);
        // One undo too many must not take back all that earlier runs, or another tab, have written.
        document.forget_history();
        document.saved = self.saved.as_deref().unwrap_or(text).to_owned();
        document.is_crlf = self.crlf;
    }
}

/// Says whether games offer a document in that role.
pub(crate) trait Offers: Fn(DocumentId, Role) -> bool {}
impl<T: Fn(DocumentId, Role) -> bool> Offers for T {}

impl Documents {
    /// The user's documents that are too long for a draft, and are in no file that can be read again.
    pub(crate) fn undrafted(&self) -> impl Iterator<Item = (DocumentId, &Document)> {
        self.iter().filter(|(_, it)| it.origin == Origin::Own && Draft::of(it, false).is_none())
    }

    fn drafts(&self, offers: impl Offers) -> BTreeMap<Id, Draft> {
        let draft = |(id, it): (_, &Document)| Some((id, Draft::of(it, offers(id, it.role))?));
        self.iter().filter_map(draft).collect()
    }

    pub(crate) fn has_changes(&self, offers: impl Offers) -> bool {
        self.drafts(offers) != self.kept
    }

    /// Writes the drafts that this run has changed, and leaves those of other windows.
    pub(crate) fn keep(&mut self, offers: impl Offers, storage: &dyn Storage) -> Result<(), Fault> {
        let (new, old) = (self.drafts(offers), &self.kept);
        storage::update(storage, |stored: &mut Drafts| {
            stored
                .upgraded()
                .retain(|id, draft| new.contains_key(id) || old.get(id) != Some(draft));
            for (&id, draft) in new.iter().filter(|&(id, draft)| old.get(id) != Some(draft)) {
                let Some(theirs) = stored.by_id.insert(id, draft.clone()) else { continue };
                let is_unseen = old.get(&id).is_none_or(|seen| seen.text != theirs.text);
                let is_other = theirs.text.is_some() && theirs.text != draft.text;
                if is_unseen && is_other && id != self.roster() {
                    stored.insert_beside(id, Draft { on_disk: false, offered: false, ..theirs });
                }
            }
        })?;
        self.kept = new;
        Ok(())
    }

    /// Takes the drafts that an earlier run or another window has left, but none over a change that
    /// this run has yet to keep. Gives those that games offer, and what there is to tell.
    pub(crate) fn restore(
        &mut self,
        offers: impl Offers,
        host: &mut dyn Host,
    ) -> Result<(Vec<DocumentId>, Vec<Notice>), Fault> {
        let (mine, mut offered, mut notices) = (self.drafts(offers), Vec::new(), Vec::new());
        let stored = std::mem::take(storage::load::<Drafts>(host.storage())?.upgraded());
        let mut stored = Vec::from_iter(stored);
        stored.sort_by(|a, b| a.1.name.cmp(&b.1.name));
        for (id, draft) in stored {
            if self.kept.get(&id) == Some(&draft) || mine.get(&id) != self.kept.get(&id) {
                continue;
            }
            match self.take_draft(id, &draft, host, &mut notices) {
                Ok(()) => offered.extend(self.get(id).filter(|_| draft.offered).map(|_| id)),
                // The file may come back, with a network folder: its draft stays where it is.
                Err(fault) => {
                    notices.extend(self.unreadable.insert(id).then_some(Notice::Failed(fault)));
                    continue;
                }
            }
            self.kept.insert(id, draft);
        }
        Ok((offered, notices))
    }

    fn take_draft(
        &mut self,
        id: DocumentId,
        draft: &Draft,
        host: &mut dyn Host,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Fault> {
        // A file belongs to one document, and the first to have it keeps it.
        let has_file = draft.on_disk && self.at_path(&draft.name).is_none_or(|owner| owner == id);
        let file = if has_file { host.read(&draft.name)? } else { None };
        let file = file.map(|bytes| decode(&bytes).text);
        if draft.text.is_none() && file.is_none() {
            return Ok(());
        }
        if self.get(id).is_none() {
            self.add(Document::blank(id, self.unique_name(&draft.name), Origin::Own, draft.role));
        }
        if self[id].origin == Origin::Argument {
            self[id].origin = Origin::Own;
        }
        self.set_role(id, draft.role);
        match (&draft.text, &file) {
            (Some(text), _) => draft.apply(text, &mut self[id]),
            (None, file) => self[id].revert(file.as_deref().unwrap_or("")),
        }
        if has_file {
            self[id].path = host.watch(&draft.name);
        }
        match file.filter(|_| self[id].is_unsaved()) {
            Some(file) if self[id].body(&file) == self[id].saved => {
                notices.push(Notice::DraftRestored(self[id].title().to_owned()));
            }
            // The file was changed since, so it is the later word.
            Some(file) => notices.extend(self.take_text(id, &file)),
            None => {}
        }
        Ok(())
    }
}
