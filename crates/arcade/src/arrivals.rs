//! Files and links that come in, and the feature that each goes to.

use std::sync::Arc;

use popwizz_course::{Course, Drill, tagged_id};
use popwizz_pacman::{Genome, Recording};

use crate::arcade::Arcade;
use crate::core::assignment::Assignment;
use crate::core::challenge::Challenge;
use crate::core::documents::DocumentId;
use crate::core::fault::{Cause, Fault};
use crate::core::file::{File, Purpose};
use crate::core::host::News;
use crate::core::label::{Label, without_last_line};
use crate::core::link::{self, Link};
use crate::core::load;
use crate::core::notices::Notice;
use crate::core::trial::{Place, Trial};

/// What has come from outside, and is left for a screen.
#[derive(Clone, Debug)]
pub enum Arrival {
    /// A GAL file was opened, with or without errors.
    Opened(DocumentId),
    /// Another program changed one.
    Changed(DocumentId),
    /// A replay.
    Replay(Box<Recording>),
    /// A roster's path and its text, which is sound.
    Roster(String, String),
    /// A maze, a world, rules or genes for the next games.
    Setting(Purpose),
    /// An exercise, or a saved answer to one.
    Exercise(Assignment),
    /// A course, which is now listed.
    Course(Arc<Course>),
    /// Saved work has been merged with what was here.
    Work,
    /// An exercise is now open in the editor.
    Project,
    /// A link's automaton, maze or practice world.
    Trial(Trial),
    /// A friend's run, to play.
    Challenge(Challenge),
    /// A link's genes, to play against.
    Genes(Arc<Genome>),
    /// A text of no known format, with its path. A screen that expects one may say more.
    Unknown(String, String),
}

type Opened = Result<Option<Arrival>, Fault>;

impl Arcade {
    /// Takes a piece of news. Gives what is left for a screen to take.
    pub fn hear(&mut self, news: News) -> Option<Arrival> {
        let opened = match news {
            News::Failed(fault) => Err(fault),
            News::Opened(purpose, file) => {
                self.notices.move_on_to(&file.path);
                self.open_file(purpose, file)
            }
            News::Linked(link) => {
                self.notices.move_on_to(link::PATH);
                self.follow(link)
            }
            News::Changed(file) => {
                let arrival = self.hear_of_change(&file).map(Arrival::Changed);
                self.hear_of_genes(&file);
                Ok(arrival)
            }
            News::Exported(file, document) => {
                self.hear_of_saved_work(&file.bytes);
                self.hear_of_export(file, document);
                Ok(None)
            }
        };
        self.keep_visit();
        self.notices.unless_failed(opened).flatten()
    }

    /// Tells the user of an arrival that no screen has a place for.
    pub fn decline(&mut self, arrival: Arrival) {
        self.notices.extend(match arrival {
            Arrival::Roster(path, _) => Some(Notice::RosterElsewhere(path)),
            Arrival::Unknown(path, _) => Some(Notice::Failed(Cause::UnknownKind.at(path))),
            _ => None,
        });
    }

    /// Unlike a file, a link is somebody else's: it replaces no document, and changes no later game.
    fn follow(&mut self, Link { purpose, file }: Link) -> Opened {
        let File { path, bytes } = &file;
        let text = || load::text(bytes).ok_or(Cause::NotText.at(path));
        let place = match purpose {
            Purpose::Edit => {
                let name = if path.is_empty() { "shared.gal" } else { path };
                let id = self.documents.receive(name, &text()?);
                return Ok(Some(Arrival::Trial(Trial::of(id, self.next_seed(), self))));
            }
            Purpose::Challenge => return Ok(Some(Arrival::Challenge(Challenge::read(bytes)?))),
            Purpose::Genes => return Ok(Some(Arrival::Genes(load::genes(path, &text()?)?))),
            Purpose::Course => return Ok(Some(self.open_course(&load::handout(path, &text()?)?))),
            Purpose::Maze => Place::DrawnMaze(load::maze(path, &text()?)?.text),
            Purpose::World => Place::DrawnWorld(load::world(path, &text()?)?),
            _ => return self.open_file(purpose, file),
        };
        Ok(Some(Arrival::Trial(Trial::of_place(place, None, self))))
    }

    /// A bad maze, world, rules file, roster or replay changes nothing.
    fn open_file(&mut self, purpose: Purpose, file: File) -> Opened {
        let is_guessed = matches!(purpose, Purpose::Any | Purpose::Teams | Purpose::Draw);
        let is_zip = file.path.to_lowercase().ends_with(".zip");
        if purpose == Purpose::Teams && is_zip {
            return self.teams.receive_class(file, &mut self.core).map(|()| None);
        } else if purpose == Purpose::Work || is_zip {
            return self.open_work(file).map(|()| Some(Arrival::Work));
        }
        let File { path, bytes } = file;
        if purpose == Purpose::Replay || is_guessed && load::is_replay(&path, &bytes) {
            let recording = load::replay(&path, &bytes)?;
            self.notices.extend((!recording.verify().1).then_some(Notice::ReplayDiffers(path)));
            return Ok(Some(Arrival::Replay(Box::new(recording))));
        }
        let text = load::text(&bytes).ok_or(Cause::NotText.at(&path))?;
        let kind = if is_guessed { load::guess_purpose(&path, &text) } else { Some(purpose) };
        let (Self { core, editor, teams, .. }, file) = (&mut *self, (&*path, &*text));
        match (purpose, kind) {
            (Purpose::Teams, Some(Purpose::Edit) | None) => teams.receive(&path, &text, core)?,
            (Purpose::Draw, Some(Purpose::Maze)) => editor.open_drawing(file, false)?,
            (Purpose::Draw, Some(Purpose::World)) => editor.open_drawing(file, true)?,
            (Purpose::Draw, Some(Purpose::Exercise)) => {
                editor.open_exercise(&load::exercise(&path, &text)?, core);
                return Ok(Some(Arrival::Project));
            }
            (_, None) => return Ok(Some(Arrival::Unknown(path, text))),
            (_, Some(kind)) => return self.open_text(kind, file, is_guessed).map(Some),
        }
        Ok(None)
    }

    fn open_text(
        &mut self,
        kind: Purpose,
        file: (&str, &str),
        is_dropped: bool,
    ) -> Result<Arrival, Fault> {
        let ((path, text), base) = (file, &mut self.core.lineup.base);
        match kind {
            Purpose::Maze => base.set_maze(load::maze(path, text)?),
            Purpose::World => base.world = Some(load::world(path, text)?),
            Purpose::Rules => base.rules = load::rules(path, text)?,
            Purpose::Genes => return self.open_genes(file).map(|()| Arrival::Setting(kind)),
            Purpose::Roster => {
                return load::roster(path, text).map(|_| Arrival::Roster(path.into(), text.into()));
            }
            Purpose::Exercise | Purpose::Course if Course::could_be(text) => {
                let course = load::course(path, text, |file| self.core.host.read(file))?;
                return Ok(self.open_course(&course));
            }
            Purpose::Exercise | Purpose::Course => {
                let exercise = load::exercise(path, text)?;
                return Ok(Arrival::Exercise(self.exercises.take(&exercise, &mut self.core)));
            }
            Purpose::Cast(role) => {
                return Ok(Arrival::Opened(self.open_gal(file, Some(role), true)));
            }
            _ => return Ok(self.open_automata(kind, file, is_dropped)),
        }
        self.notices.add(Notice::Loaded(path.to_owned(), kind));
        Ok(Arrival::Setting(kind))
    }

    fn open_course(&mut self, course: &Course) -> Arrival {
        Arrival::Course(self.exercises.take_course(course, &mut self.core))
    }

    /// A saved answer goes back into its exercise, and so does any file that is opened as one.
    fn open_automata(
        &mut self,
        kind: Purpose,
        (path, text): (&str, &str),
        is_dropped: bool,
    ) -> Arrival {
        let tag = text.lines().rev().find_map(tagged_id).filter(|_| Label::of(text).is_none());
        if let Some(drill) = tag.and_then(Drill::named) {
            self.exercises.drill(drill, &mut self.core);
        }
        let tagged = self.exercises.find(|it| Some(it.exercise.id()) == tag);
        let chosen = self.exercises.find(|it| kind == Purpose::Answer(it.document()));
        let Some(assignment) = chosen.or(tagged) else {
            let id = self.open_gal((path, text), None, is_dropped);
            self.notices.extend(tag.map(|_| Notice::UnknownExercise(path.to_owned())));
            return Arrival::Opened(id);
        };
        let (id, core) = (assignment.document(), &mut self.core);
        let is_its = tag == Some(assignment.exercise.id());
        // With another exercise's tag too, it would be marked as the answer to both.
        let is_foreign = |line: &str| !is_its && tag.is_some() && tagged_id(line) == tag;
        core.notices.extend(core.documents.take_text(id, &without_last_line(text, is_foreign)));
        // Saving must not write this exercise's answer over a file that is something else.
        core.documents.attach(id, is_its.then(|| core.host.watch(path)).flatten());
        Arrival::Exercise(assignment)
    }
}
