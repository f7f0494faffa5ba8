//! Documents that come from files and go to them, and what else is given away.

use popwizz_pacman::{Recording, Role, Rules, builtin};

use super::Core;
use super::documents::DocumentId;
use super::fault::{Cause, Fault};
use super::file::{File, Purpose, file_name};
use super::lineup::Lineup;
use super::link::Link;
use super::load::{self, decode};
use super::notices::{Handed, Notice};

const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

impl Core {
    /// A file with errors is opened too, to be mended, and takes its part once it is.
    pub(crate) fn open_gal(
        &mut self,
        (path, text): (&str, &str),
        role: Option<Role>,
        is_for_games: bool,
    ) -> DocumentId {
        let (id, remark) = self.documents.open((path, text), role, &mut *self.host);
        let document = &self.documents[id];
        let (name, role) = (document.name().to_owned(), role.unwrap_or(document.role()));
        self.notices.withdraw(&name);
        let review = match (document.fault(), document.source()) {
            (None, Some(source)) => load::review(source, role),
            (fault, _) => Err(fault.cloned().unwrap_or(Cause::NoAutomaton.at(&name))),
        };
        let is_miscast =
            review.as_ref().is_err_and(|fault| matches!(*fault.cause, Cause::NoGhost(_)));
        if matches!(role, Role::Bot | Role::Spell) || is_for_games && !is_miscast {
            self.lineup.cast_document(role, id);
        }
        if is_for_games {
            self.notices.extend(match review {
                Ok(remarks) => [vec![Notice::Loaded(name, Purpose::Cast(role))], remarks].concat(),
                Err(fault) => vec![Notice::Failed(fault), Notice::ToMend(name)],
            });
        }
        self.notices.extend(remark);
        self.set_current_document(id);
        id
    }

    /// Gives the next runs the genes of a file, and of each later version of it.
    pub(crate) fn open_genes(&mut self, (path, text): (&str, &str)) -> Result<(), Fault> {
        self.notices.withdraw(path);
        let genome = load::genes(path, text)?;
        self.notices.extend(load::warnings(&genome.source, None, Role::Ghost));
        self.notices.add(Notice::Loaded(path.to_owned(), Purpose::Genes));
        self.lineup.genes = Some(genome);
        self.watch_genes();
        Ok(())
    }

    /// Gives the path under which the host reports changes to the genes in use.
    pub(super) fn watch_genes(&mut self) -> Option<String> {
        self.host.watch(&self.lineup.genes.as_ref()?.source.name)
    }

    /// A file has changed, which may be that of the genes. With an error, the last ones stay.
    pub(crate) fn hear_of_genes(&mut self, file: &File) {
        if self.watch_genes().is_some_and(|path| path == file.path)
            && let Some(genome) = self.lineup.genes.clone()
        {
            let opened = self.open_genes((&genome.source.name, &decode(&file.bytes).text));
            self.notices.unless_failed(opened);
        }
    }

    /// Another program has written a file. Gives its document, if that is news to it.
    pub(crate) fn hear_of_change(&mut self, file: &File) -> Option<DocumentId> {
        let id = self.documents.at_path(&file.path)?;
        self.documents[id].hear_of(&decode(&file.bytes).text).then_some(())?;
        self.notices.withdraw(self.documents[id].name());
        self.report_conflict(id);
        Some(id)
    }

    /// A file was written. If it is a document's, it is that one's from now on, and no other's.
    pub(crate) fn hear_of_export(&mut self, file: File, document: Option<DocumentId>) {
        if let Some(id) = document.filter(|&id| self.documents.get(id).is_some()) {
            self.documents.attach(id, self.host.watch(&file.path));
            self.documents[id].was_written(&decode(&file.bytes).text);
        }
        self.notices.add(Notice::Saved(file.path));
    }

    /// Writes a document to its file, or asks where to. False if it was not written, and will not be.
    pub fn save(&mut self, id: DocumentId) -> bool {
        let Some(path) = self.documents[id].path().map(str::to_owned) else {
            self.save_as(id);
            return true;
        };
        let Some(on_disk) = self.notices.unless_failed(self.host.read(&path)) else { return false };
        let mark = on_disk.as_deref().filter(|it| it.starts_with(UTF8_MARK)).map(|_| UTF8_MARK);
        let on_disk = on_disk.map(|bytes| decode(&bytes).text);
        if let Some(text) = &on_disk {
            self.documents[id].hear_of(text);
        }
        if self.report_conflict(id) {
            return false;
        }
        let bytes = self.documents[id].to_bytes(on_disk.as_deref());
        let file = File { path, bytes: [mark.unwrap_or_default(), &bytes].concat() };
        let written = self.host.write(&file.path, &file.bytes);
        let is_written = self.notices.unless_failed(written).is_some();
        if is_written {
            self.hear_of_export(file, Some(id));
        }
        is_written
    }

    /// Asks the user where to put a document.
    pub fn save_as(&mut self, id: DocumentId) {
        let document = &self.documents[id];
        let file = File { path: document.title().to_owned(), bytes: document.to_bytes(None) };
        self.host.export(file, Some(id));
    }

    fn report_conflict(&mut self, id: DocumentId) -> bool {
        let document = &self.documents[id];
        if document.is_in_conflict() {
            self.notices.add(Notice::ChangedOutside(document.name().to_owned()));
        }
        document.is_in_conflict()
    }

    /// Ends a conflict with another program, for its text or for the one typed here.
    pub fn resolve(&mut self, id: DocumentId, takes_theirs: bool) {
        self.notices.withdraw(self.documents[id].name());
        self.documents[id].resolve(takes_theirs);
    }

    /// Has the next games use a document in its role, or in none.
    pub fn set_in_use(&mut self, id: DocumentId, is_in_use: bool) {
        match is_in_use {
            true => self.lineup.cast_document(self.documents[id].role(), id),
            false => self.lineup.dismiss(id),
        }
    }

    /// Makes the next game the built-in one. What was typed in its files is set aside.
    pub fn reset_lineup(&mut self) {
        self.lineup = Lineup::default();
        let altered = self.documents.builtin().filter(|(_, document)| document.is_altered());
        for id in altered.map(|(id, _)| id).collect::<Vec<_>>() {
            self.notices.add(self.documents.set_aside(id));
            self.documents.go_back(id);
        }
    }

    /// The names of the files that change the next game, and whether its rules are the user's.
    pub fn files_in_use(&self) -> (Vec<&str>, bool) {
        let base = &self.lineup.base;
        let mazes = base.mazes().iter().map(|maze| &maze.name);
        let maps = mazes.chain(base.world.iter().map(|world| &world.name));
        let maps = maps.chain(self.lineup.genes.iter().map(|genome| &genome.source.name));
        let maps = maps.filter(|it| !it.starts_with(builtin::PREFIX)).map(|it| file_name(it));
        let documents =
            self.documents.iter().filter(|&(id, document)| match document.is_builtin() {
                true => document.is_altered(),
                false => self.lineup.uses(id, None),
            });
        let mut names: Vec<_> = maps.chain(documents.map(|(_, it)| it.title())).collect();
        names.sort_unstable();
        (names, base.rules != Rules::default())
    }

    /// A link's address, for the clipboard. If it cannot be made, the user is told why.
    pub fn share(&mut self, link: &Link) -> Option<String> {
        let address = self.notices.unless_failed(link.address(&self.host.site()))?;
        let name = (link.purpose != Purpose::Challenge).then(|| link.file.path.clone());
        let is_copied = self.host.copy(&address);
        self.notices.add(Notice::Link(Handed { name, address: address.clone(), is_copied }));
        Some(address)
    }

    /// A link to a document, which says its role.
    pub fn link_to(&self, id: DocumentId) -> Link {
        Link::new(Purpose::Edit, self.documents[id].title(), self.documents[id].to_bytes(None))
    }

    /// A game as a file to give away. The user is told which of their automata it holds.
    pub fn replay_file(&mut self, recording: &Recording) -> Link {
        let (name, shared) = (format!("popwizz-{}.replay", recording.seed()), recording.shared());
        let link = Link::new(Purpose::Replay, &name, shared.recording.to_bytes());
        self.notices.extend(Notice::of_shared(&name, shared));
        link
    }

    /// Asks the user where to put a replay.
    pub fn export_replay(&mut self, recording: &Recording) {
        let link = self.replay_file(recording);
        self.host.export(link.file, None);
    }
}
