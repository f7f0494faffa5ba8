//! Which document a file is. Its path or its label may say so, and its name never does.

use std::sync::Arc;

use popwizz_pacman::{Role, Source};

use super::{Document, DocumentId, Documents, Origin};
use crate::core::file::file_name;
use crate::core::host::Host;
use crate::core::id::Id;
use crate::core::label::Label;
use crate::core::load::guess_role;
use crate::core::notices::Notice;

impl Documents {
    /// The user's document that has this very text, and that role if the text has a label.
    fn twin(&self, text: &str, fits: impl Fn(&Document) -> bool) -> Option<DocumentId> {
        let role = Label::of(text).and_then(Label::role);
        let is_twin =
            |it: &Document| it.text == it.body(text) && role.is_none_or(|to| to == it.role);
        self.own().find(|(_, it)| fits(it) && is_twin(it)).map(|(id, _)| id)
    }

    /// A file on disk has the same id in every run. Its label's is not taken, since copies share it.
    fn id_for(&mut self, path: Option<&str>) -> DocumentId {
        let id = path.map(Id::named).filter(|&id| self.get(id).is_none());
        id.unwrap_or_else(|| self.ids.fresh())
    }

    /// Opens a file: as the document that it was saved from, or else as a new one.
    pub(crate) fn open(
        &mut self,
        (name, text): (&str, &str),
        role: Option<Role>,
        host: &mut dyn Host,
    ) -> (DocumentId, Option<Notice>) {
        let (path, label) = (host.watch(name), Label::of(text));
        let is_loose = |it: &Document| it.path.is_none() && it.original().is_none();
        let stem = file_name(name).trim_end_matches(".gal");
        let known = (path.as_ref().and_then(|path| self.at_path(path)))
            .or(self.find(|it| is_loose(it) && label.is_some_and(|label| label.id == it.id)))
            .or_else(|| self.twin(text, |it| is_loose(it) && it.title().starts_with(stem)));
        let (id, notice) = match known {
            Some(id) => (id, self.take_text(id, text)),
            None => {
                let (id, own_name) = (self.id_for(path.as_deref()), self.unique_name(name));
                let is_renamed = path.is_none() && own_name != name;
                let notice =
                    is_renamed.then(|| Notice::Namesake(name.to_owned(), own_name.clone()));
                self.add(Document::blank(id, own_name, Origin::Own, guess_role(text))).revert(text);
                (id, notice)
            }
        };
        let document = &mut self[id];
        document.path = path;
        if document.original().is_none() {
            (document.origin, document.role) = (Origin::Own, role.unwrap_or(document.role));
        }
        (id, notice)
    }

    /// A link's automata, as a new document unless the user has them already.
    pub(crate) fn receive(&mut self, name: &str, text: &str) -> DocumentId {
        let id = self.twin(text, |_| true).unwrap_or_else(|| {
            let id = self.create(name, guess_role(text), "");
            let body = self[id].body(text);
            self[id].replace(&body);
            id
        });
        self[id].retain();
        id
    }

    /// Gives a document a file's text. One that it had, and that no file on disk holds, is set aside.
    pub(crate) fn take_text(&mut self, id: DocumentId, file: &str) -> Option<Notice> {
        let document = &self[id];
        let is_safe = document.text == document.body(file)
            || document.original() == Some(&document.text)
            || document.path.is_some() && !document.is_unsaved();
        let notice = (!is_safe).then(|| self.set_aside(id));
        self[id].revert(file);
        notice
    }

    /// Opens a file that the command line named, which is compiled already.
    pub(crate) fn adopt(
        &mut self,
        source: &Arc<Source>,
        role: Role,
        host: &mut dyn Host,
    ) -> DocumentId {
        let path = host.watch(&source.name);
        let is_it = |it: &Document| it.origin == Origin::Argument && it.name == source.name;
        if let Some(id) = self.find(is_it) {
            return id;
        } else if let Some(id) = path.as_ref().and_then(|path| self.at_path(path)) {
            self.set_role(id, role);
            return id;
        }
        let id = self.id_for(path.as_deref());
        let mut document = Document::compiled(id, source, Origin::Argument, role);
        (document.name, document.path) = (self.unique_name(&source.name), path);
        self.add(document);
        id
    }

    /// Gives `owner` that file, or none. A document that had it keeps its text, and has no file.
    pub(crate) fn attach(&mut self, owner: DocumentId, path: Option<String>) {
        self[owner].path = None;
        let Some(path) = path else { return };
        if let Some(id) = self.at_path(&path) {
            if self[id].original().is_none() {
                self[id].name = self.free_name(&path);
            }
            (self[id].path, self[id].saved) = (None, String::new());
        }
        self[owner].path = Some(path);
    }
}
