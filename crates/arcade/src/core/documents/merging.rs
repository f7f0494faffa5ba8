//! Taking a text from another computer, with nothing lost on either side.

use popwizz_pacman::Role;

use super::{Document, DocumentId, Documents, Origin};
use crate::core::file::plain;
use crate::core::label::unlabelled;

/// What has become of such a text.
pub(crate) enum Merged {
    /// It was here already.
    Known,
    /// It is a new document, or has replaced a text that came with the arcade.
    Taken,
    /// Both sides had one. This new document has the version that is not in use.
    Doubled(DocumentId),
}

impl Documents {
    /// Adds a document of the user's under the id that it has elsewhere.
    pub(crate) fn insert(&mut self, id: DocumentId, name: &str, role: Role, file: &str) {
        self.add(Document::blank(id, self.free_name(name), Origin::Own, role)).revert(file);
    }

    /// Takes a file as a version of the document `id`. If both have been worked on, the file's is
    /// used if it `is_better`, unless that would change a file on disk.
    pub(crate) fn merge(
        &mut self,
        id: DocumentId,
        (name, role, file): (&str, Role, &str),
        is_better: bool,
    ) -> Merged {
        let Some(own) = self.get(id) else {
            let text = unlabelled(&plain(file));
            if self.own().any(|(_, it)| it.text == text && it.title() == name) {
                return Merged::Known;
            }
            self.insert(id, name, role, file);
            return Merged::Taken;
        };
        let tag = own.spare_tag();
        let (theirs, ours, role) = (own.body(file), own.text.clone(), own.role);
        let is_spare = |text: &str| {
            self.own().any(|(other, it)| other != id && it.text.strip_suffix(&tag) == Some(text))
        };
        let is_untouched = own.original() == Some(&ours);
        if theirs == ours || !is_untouched && is_spare(&theirs) {
            return Merged::Known;
        }
        let (title, takes_theirs) = (own.title().to_owned(), is_better && own.path.is_none());
        let is_safe = is_untouched || takes_theirs && is_spare(&ours);
        if takes_theirs || is_untouched {
            self[id].replace(&theirs);
        }
        let spare = if takes_theirs { ours } else { theirs };
        if is_safe {
            Merged::Taken
        } else {
            Merged::Doubled(self.create(&title, role, &(spare + &tag)))
        }
    }
}
