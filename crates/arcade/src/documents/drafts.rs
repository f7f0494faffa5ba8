//! Keeping every document between runs, whether or not it is saved.

use std::collections::BTreeMap;

use popwizz_pacman::{Role, builtin};
use serde::{Deserialize, Serialize};

use super::{Document, DocumentId, Documents, Origin, ROSTER, free_name, plain};
use crate::fault::Fault;
use crate::host::Host;
use crate::lineup::Lineup;
use crate::load::{decode, guess_role};
use crate::notices::Notice;
use crate::storage::{self, Shelf, Storage, Stored};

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
    #[serde(with = "RoleCode")]
    role: Role,
    /// `None` if its file has it.
    text: Option<String>,
    /// What its file held, and the last text with no error, where they differ from `text`.
    saved: Option<String>,
    sound: Option<String>,
    /// Whether it is kept under the path of a file.
    on_disk: bool,
    crlf: bool,
    /// Whether games offer its bots or spells.
    offered: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Drafts {
    documents: BTreeMap<String, Draft>,
    /// All that version 1 had: a text for each name.
    #[serde(skip_serializing)]
    drafts: BTreeMap<String, String>,
}

impl Stored for Drafts {
    const SHELF: Shelf = Shelf::Drafts;
    const VERSION: u32 = 2;
}

impl Drafts {
    fn upgraded(&mut self) -> &mut BTreeMap<String, Draft> {
        for (name, text) in std::mem::take(&mut self.drafts) {
            let file = name.strip_prefix(builtin::PREFIX);
            let is_builtin = builtin::AUTOMATA.iter().any(|&(name, _)| Some(name) == file);
            let key = match name.as_str() {
                "personnages.txt" => ROSTER.to_owned(),
                // Games did not run such a draft, so it becomes a file of the user's.
                _ if is_builtin => name.replace(builtin::PREFIX, "my-"),
                _ => name,
            };
            let draft = Draft {
                role: guess_role(&text),
                crlf: text.contains("\r\n"),
                text: Some(plain(&text)),
                saved: Some(String::new()),
                sound: None,
                on_disk: false,
                offered: false,
            };
            self.insert_beside(&key, draft);
        }
        &mut self.documents
    }

    fn insert_beside(&mut self, key: &str, draft: Draft) {
        let is_taken = |key: &str| self.documents.contains_key(key);
        let key = if is_taken(key) { free_name(key, is_taken) } else { key.to_owned() };
        self.documents.insert(key, draft);
    }
}

impl Draft {
    /// What is worth keeping of a document.
    fn of(document: &Document, lineup: &Lineup) -> Option<Self> {
        let on_disk = document.original().is_none() && document.path.is_some();
        let is_worth = match document.origin {
            Origin::Own => on_disk || document.is_unsaved() || document.text.len() <= LONGEST_SPARE,
            Origin::Argument => document.is_unsaved(),
            Origin::Replay(_) => false,
            Origin::Builtin(_) | Origin::Lesson(_) | Origin::Roster(_) => document.is_altered(),
        };
        let has_text = !on_disk || document.is_unsaved();
        let if_other = |text: &String| (has_text && *text != document.text).then(|| text.clone());
        is_worth.then(|| Self {
            role: document.role,
            text: has_text.then(|| document.text.clone()),
            saved: if_other(&document.saved),
            sound: document.sound.as_ref().and_then(if_other),
            on_disk,
            crlf: document.is_crlf,
            offered: document.origin == Origin::Own
                && matches!(document.role, Role::Bot | Role::Spell)
                && lineup.uses(&document.name, Some(document.role)),
        })
    }

    fn apply(&self, text: &str, document: &mut Document) {
        self.sound.iter().for_each(|sound| document.replace(sound));
        document.replace(text);
        document.saved = self.saved.as_deref().unwrap_or(text).to_owned();
        document.is_crlf = self.crlf;
    }
}

impl Documents {
    fn drafts(&self, lineup: &Lineup) -> BTreeMap<String, Draft> {
        let draft = |(_, document): (_, &Document)| {
            Some((document.key().to_owned(), Draft::of(document, lineup)?))
        };
        self.iter().filter_map(draft).collect()
    }

    pub(crate) fn has_changes(&self, lineup: &Lineup) -> bool {
        self.drafts(lineup) != self.kept
    }

    /// Writes the drafts that this run has changed, and leaves those of other windows.
    pub(crate) fn keep(&mut self, lineup: &Lineup, storage: &dyn Storage) -> Result<(), Fault> {
        let (new, old) = (self.drafts(lineup), &self.kept);
        if new == *old {
            return Ok(());
        }
        storage::update(storage, |stored: &mut Drafts| {
            stored
                .upgraded()
                .retain(|key, draft| new.contains_key(key) || old.get(key) != Some(draft));
            for (key, draft) in new.iter().filter(|&(key, draft)| old.get(key) != Some(draft)) {
                let Some(theirs) = stored.documents.insert(key.clone(), draft.clone()) else {
                    continue;
                };
                let is_unseen = old.get(key).is_none_or(|seen| seen.text != theirs.text);
                if is_unseen && theirs.text.is_some() && theirs.text != draft.text && key != ROSTER
                {
                    stored.insert_beside(key, Draft { on_disk: false, offered: false, ..theirs });
                }
            }
        })?;
        self.kept = new;
        Ok(())
    }

    /// Takes the drafts that an earlier run or another window has left, but none over a change
    /// that this run has yet to keep.
    pub(crate) fn restore(
        &mut self,
        lineup: &mut Lineup,
        host: &mut dyn Host,
    ) -> Result<Vec<Notice>, Fault> {
        let (mine, mut notices) = (self.drafts(lineup), Vec::new());
        let stored = std::mem::take(storage::load::<Drafts>(host.storage())?.upgraded());
        for (key, draft) in stored {
            if self.kept.get(&key) == Some(&draft) || mine.get(&key) != self.kept.get(&key) {
                continue;
            }
            match self.take_draft(&key, &draft, host, &mut notices) {
                Ok(Some(id)) if draft.offered => lineup.cast_document(draft.role, &self[id].name),
                Ok(_) => {}
                // The file may come back, with a network folder: its draft stays where it is.
                Err(fault) => {
                    notices.push(Notice::Failed(fault));
                    continue;
                }
            }
            self.kept.insert(key, draft);
        }
        Ok(notices)
    }

    fn take_draft(
        &mut self,
        key: &str,
        draft: &Draft,
        host: &mut dyn Host,
        notices: &mut Vec<Notice>,
    ) -> Result<Option<DocumentId>, Fault> {
        let file = if draft.on_disk { host.read(key)? } else { None };
        let file = file.map(|bytes| decode(&bytes).text);
        if draft.text.is_none() && file.is_none() {
            return Ok(None);
        }
        let id = self.kept_under(key).unwrap_or_else(|| {
            self.add(Document::blank(self.unique_name(key), Origin::Own, draft.role))
        });
        match self[id].origin {
            Origin::Argument => self[id].origin = Origin::Own,
            _ => self.set_role(id, draft.role),
        }
        match (&draft.text, &file) {
            (Some(text), _) => draft.apply(text, &mut self[id]),
            (None, file) => file.iter().for_each(|file| self[id].revert(file)),
        }
        if draft.on_disk {
            self[id].path = host.watch(key);
        }
        match file.filter(|_| self[id].is_unsaved()) {
            Some(file) if plain(&file) == self[id].saved => {
                notices.push(Notice::DraftRestored(self[id].title().to_owned()));
            }
            // The file was changed since, so it is the later word.
            Some(file) => {
                notices.extend((plain(&file) != self[id].text).then(|| self.set_aside(id)));
                self[id].revert(&file);
            }
            None => {}
        }
        Ok(Some(id))
    }
}
