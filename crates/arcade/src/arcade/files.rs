//! Files that come in, and documents that go out.

use popwizz_pacman::{Recording, Role, Rules, builtin};

use super::Arcade;
use crate::assignments::Assignment;
use crate::documents::{DocumentId, file_name, plain};
use crate::fault::{Cause, Fault};
use crate::host::{File, News, Purpose};
use crate::lineup::Lineup;
use crate::load::{self, decode};
use crate::notices::Notice;
use crate::play::Play;
use crate::studio::Trial;

/// What has come from outside, and is left for the screen in use.
#[derive(Clone, Debug)]
pub enum Arrival {
    /// A GAL file was opened, with or without errors.
    Opened(DocumentId),
    /// Another program changed one.
    Changed(DocumentId),
    /// A replay, with its path.
    Replay(String, Box<Recording>),
    /// A roster's path and its text, which is sound.
    Roster(String, String),
    /// A maze, a world or rules for the next games.
    Arena(Purpose),
    /// A team for duels.
    Team,
    /// An exercise, to work on.
    Exercise(Assignment),
    /// A link's automaton or practice world, for the studio.
    Trial(Trial),
    /// A link's maze, to play.
    Game(Box<Play>),
    /// A text of no known format, with its path. A screen that expects one may say more.
    Unknown(String, String),
}

impl Arcade {
    /// Takes a piece of news. Gives what is left for the screen to take.
    pub fn hear(&mut self, news: News) -> Option<Arrival> {
        match news {
            News::Failed(fault) => self.notices.add(Notice::Failed(fault)),
            News::Opened(purpose, file) => {
                self.notices.move_on_to(&file.path);
                let arrival = self.open(purpose, file);
                return self.notices.unless_failed(arrival);
            }
            News::Linked(link) => {
                self.notices.move_on_to(crate::link::PATH);
                let arrival = self.follow(link);
                return self.notices.unless_failed(arrival);
            }
            News::Changed(file) => {
                let id = self.documents.find(|document| document.path() == Some(&file.path))?;
                self.documents[id].hear_of(&decode(&file.bytes).text).then_some(())?;
                self.notices.withdraw(self.documents[id].name());
                self.report_conflict(id);
                return Some(Arrival::Changed(id));
            }
            News::Exported(file, document) => {
                if let Some(id) = document.filter(|&id| self.documents.get(id).is_some()) {
                    self.attach(id, &file);
                }
                self.notices.add(Notice::Saved(file.path));
            }
        }
        None
    }

    /// Tells the user of an arrival that the screen in use has no place for.
    pub fn decline(&mut self, arrival: Arrival) {
        self.notices.extend(match arrival {
            Arrival::Replay(path, _) => Some(Notice::NotHere(path, Purpose::Replay)),
            Arrival::Roster(path, _) => Some(Notice::NotHere(path, Purpose::Roster)),
            Arrival::Unknown(path, _) => Some(Notice::Failed(Cause::UnknownKind.at(path))),
            _ => None,
        });
    }

    /// A bad maze, world, rules file, roster or replay changes nothing.
    pub(super) fn open(
        &mut self,
        purpose: Purpose,
        File { path, bytes }: File,
    ) -> Result<Arrival, Fault> {
        if purpose == Purpose::Replay || purpose == Purpose::Any && load::is_replay(&path, &bytes) {
            let recording = load::replay(&path, &bytes)?;
            if !recording.verify().1 {
                self.notices.add(Notice::ReplayDiffers(path.clone()));
            }
            return Ok(Arrival::Replay(path, Box::new(recording)));
        }
        let text = load::text(&bytes).ok_or(Cause::NotText.at(&path))?;
        let is_dropped = purpose == Purpose::Any;
        let purpose = if is_dropped { load::guess_purpose(&path, &text) } else { Some(purpose) };
        let arena = &mut self.lineup.arena;
        match purpose {
            Some(kind @ (Purpose::Maze | Purpose::World)) if self.workshop.is_on_show => {
                self.workshop.open(&path, &text, kind == Purpose::World)?;
                return Ok(Arrival::Arena(kind));
            }
            Some(Purpose::Exercise) => {
                return Ok(Arrival::Exercise(self.take_exercise(&load::exercise(&path, &text)?)));
            }
            Some(Purpose::Maze) => arena.set_maze(load::maze(&path, &text)?),
            Some(Purpose::World) => arena.world = Some(load::world(&path, &text)?),
            Some(Purpose::Rules) => arena.rules = load::rules(&path, &text)?,
            Some(Purpose::Roster) => {
                return load::roster(&path, &text).map(|_| Arrival::Roster(path, text));
            }
            Some(Purpose::Edit) if !self.teams.is_recruiting => {
                return Ok(self.open_gal(&path, &text, None, is_dropped));
            }
            Some(Purpose::Edit | Purpose::Teams) => {
                return self.teams.receive(&path, &text).map(|()| Arrival::Team);
            }
            Some(Purpose::Cast(role)) => return Ok(self.open_gal(&path, &text, Some(role), true)),
            Some(Purpose::Any | Purpose::Replay) | None => {
                return Ok(Arrival::Unknown(path, text));
            }
        }
        self.notices.extend(purpose.map(|purpose| Notice::Loaded(path, purpose)));
        Ok(Arrival::Arena(purpose.unwrap_or(Purpose::Any)))
    }

    /// A file with errors is opened too, to be mended, and takes its part once it is.
    fn open_gal(
        &mut self,
        path: &str,
        text: &str,
        role: Option<Role>,
        is_for_games: bool,
    ) -> Arrival {
        let (id, set_aside) = self.documents.open((path, text), role, &mut *self.host);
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
            self.lineup.cast_document(role, &name);
        }
        if is_for_games {
            self.notices.extend(match review {
                Ok(remarks) => [vec![Notice::Loaded(name, Purpose::Cast(role))], remarks].concat(),
                Err(fault) => vec![Notice::Failed(fault), Notice::ToMend(name)],
            });
        }
        self.notices.extend(set_aside);
        self.set_current_document(id);
        Arrival::Opened(id)
    }

    /// Writes a document to its file, or asks where to. False if it was not written, and will not be.
    pub fn save(&mut self, id: DocumentId) -> bool {
        let Some(path) = self.documents[id].path().map(str::to_owned) else {
            self.save_as(id);
            return true;
        };
        let Some(on_disk) = self.notices.unless_failed(self.host.read(&path)) else { return false };
        if let Some(text) = on_disk.map(|bytes| decode(&bytes).text) {
            self.documents[id].hear_of(&text);
        }
        if self.report_conflict(id) {
            return false;
        }
        let file = File { path, bytes: self.documents[id].to_bytes() };
        let written = self.host.write(&file.path, &file.bytes);
        let is_written = self.notices.unless_failed(written).is_some();
        if is_written {
            self.hear(News::Exported(file, Some(id)));
        }
        is_written
    }

    /// Asks the user where to put a document.
    pub fn save_as(&mut self, id: DocumentId) {
        let document = &self.documents[id];
        let file = File { path: document.title().to_owned(), bytes: document.to_bytes() };
        self.host.export(file, Some(id));
    }

    /// A document was written to a file, which is its own from now on, and no other document's.
    fn attach(&mut self, id: DocumentId, file: &File) {
        let (text, was_current) = (decode(&file.bytes).text, self.current_document() == Some(id));
        let path = self.host.watch(&file.path);
        if let Some(path) = &path {
            self.documents.detach(path, id);
        }
        self.documents[id].was_written(&plain(&text), path);
        if was_current {
            self.set_current_document(id);
        }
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

    /// Takes a roster's text, or the built-in one, in the place of the one on show.
    pub fn replace_roster(&mut self, text: Option<&str>) {
        let id = self.documents.roster();
        self.documents.go_back(id);
        text.into_iter().for_each(|text| self.documents[id].revert(text));
    }

    /// Has the next games use a document in its role, or in none.
    pub fn set_in_use(&mut self, id: DocumentId, is_in_use: bool) {
        let document = &self.documents[id];
        match is_in_use {
            true => self.lineup.cast_document(document.role(), document.name()),
            false => self.lineup.dismiss(document.name()),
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
        let arena = &self.lineup.arena;
        let plans = arena
            .mazes()
            .iter()
            .map(|maze| &maze.name)
            .chain(arena.world.iter().map(|world| &world.name));
        let plans =
            plans.filter(|name| !name.starts_with(builtin::PREFIX)).map(|name| file_name(name));
        let documents = self.documents.iter().map(|(_, document)| document).filter(|document| {
            match document.is_builtin() {
                true => document.is_altered(),
                false => self.lineup.uses(document.name(), None),
            }
        });
        let mut names: Vec<_> = plans.chain(documents.map(|document| document.title())).collect();
        names.sort_unstable();
        (names, arena.rules != Rules::default())
    }
}
