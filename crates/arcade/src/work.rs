//! All of the user's work in one zip: saving it, offering to, and merging one that is opened.

use std::collections::{BTreeMap, BTreeSet};

use popwizz_course::class::{Folder, SavedWork, WorkError};
use popwizz_course::{Drill, Lesson, answer_tag, slug, tagged_id};
use popwizz_league::checksum;
use serde::{Deserialize, Serialize};

use crate::arcade::Arcade;
use crate::core::assignment::{self, Assignment};
use crate::core::documents::{DocumentId, Merged};
use crate::core::fault::{Cause, Fault};
use crate::core::file::File;
use crate::core::id::Id;
use crate::core::label::Label;
use crate::core::load::{self, decode};
use crate::core::notices::Notice;
use crate::core::storage::{Best, Earner, Progress, Settings, from_json, to_json};
use crate::editor::Project;

const VERSION: u32 = 1;
/// There is much to lose from so many files, or so many bytes of GAL and drawings.
const MUCH: (usize, usize) = (5, 2000);

type Piece = (Folder, String, Vec<u8>);

/// What no plain file says. The keys are those of the settings.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Summary {
    progress: BTreeMap<String, Progress>,
    best: BTreeMap<String, Best>,
    lessons: BTreeMap<String, u64>,
    beaten: BTreeSet<String>,
    /// The editor's exercises.
    projects: Vec<Project>,
}

impl Summary {
    /// Whether a file of best answers is one of its own, rather than edited or added by hand.
    fn has_best(&self, file: &[u8]) -> bool {
        self.best.values().flat_map(Best::iter).any(|it| file.starts_with(it.text.as_bytes()))
    }

    /// Keeps the best of both.
    fn add_to(&self, settings: &mut Settings) {
        for (key, &theirs) in &self.progress {
            let own = settings.progress.entry(key.clone()).or_default();
            *own = own.with(theirs);
        }
        for (key, theirs) in &self.best {
            theirs
                .iter()
                .for_each(|it| settings.best.entry(key.clone()).or_default().add(it, false));
        }
        for (lesson, &theirs) in &self.lessons {
            let own = settings.lessons.entry(lesson.clone()).or_default();
            *own = theirs.max(*own);
        }
        settings.beaten.extend(self.beaten.iter().cloned());
    }
}

fn sum(piece: &Piece) -> String {
    checksum(piece.2.iter().copied())
}

impl Arcade {
    /// What the user has written and drawn.
    fn pieces(&self) -> Vec<Piece> {
        let is_opened = |id| self.exercises.all().iter().any(|it| it.document() == id);
        let documents = self.documents.iter().filter_map(|(id, document)| {
            let folder = match document.exercise() {
                None => Folder::Automata,
                Some(_) if is_opened(id) => Folder::Exercises,
                Some(_) => Folder::Lessons,
            };
            let is_theirs = document.original().is_none() && !document.is_borrowed();
            (is_theirs || document.is_altered())
                .then(|| (folder, document.title().to_owned(), document.to_bytes(None)))
        });
        documents
            .chain(self.editor.files().map(|it| (Folder::Drawings, it.path, it.bytes)))
            .collect()
    }

    /// The best answers that have been changed since, for a teacher's marks to count them.
    fn earlier_answers(&self) -> impl Iterator<Item = Piece> {
        let best = self
            .settings()
            .best
            .iter()
            .flat_map(|(key, best)| best.iter().map(move |it| (key, it)));
        best.filter_map(|(key, Earner { text, .. })| {
            let document =
                self.documents.get(assignment::document(key)).filter(|it| it.text() != text)?;
            let text = format!("{text}\n{}\n", answer_tag(document.exercise()?));
            Some((Folder::Best, document.title().to_owned(), text.into_bytes()))
        })
    }

    /// The zip of all the user's answers, automata, drawings and progress.
    pub fn work(&self) -> File {
        let Settings { progress, best, lessons, beaten, .. } = self.settings().clone();
        let projects = self.editor.worked_on().cloned().collect();
        let summary = to_json(Summary { progress, best, lessons, beaten, projects }, VERSION);
        let handout =
            |folder, title: &str, text: String| (folder, slug(title) + ".toml", text.into());
        let mut files = self.pieces();
        files.extend(self.earlier_answers());
        for Assignment { exercise, .. } in self.exercises.all() {
            files.push(handout(Folder::Exercises, exercise.title.get(""), exercise.handout()));
        }
        for course in self.exercises.courses() {
            files.push(handout(Folder::Courses, course.title.get(""), course.handout()));
        }
        let path = format!("{}-{}.zip", SavedWork::NAME, self.host.today());
        File { path, bytes: SavedWork { summary, files }.to_bytes() }
    }

    /// Asks the user where to put that zip.
    pub fn save_work(&mut self) {
        self.restore();
        let file = self.work();
        self.host.export(file, None);
    }

    fn unsaved(&self, pieces: Vec<Piece>) -> Vec<Piece> {
        pieces.into_iter().filter(|it| !self.settings().saved.contains(&sum(it))).collect()
    }

    /// How many texts and drawings the user has, and how many of those are in no zip as they stand.
    pub fn work_count(&self) -> (usize, usize) {
        let pieces = self.pieces();
        (pieces.len(), self.unsaved(pieces).len())
    }

    /// In a browser, offers the zip if there is much to lose: once, until it has been saved.
    pub fn offer_work(&mut self) {
        if !self.host.is_a_page() || self.has_offered {
            return;
        }
        let unsaved = self.unsaved(self.pieces());
        let size = unsaved.iter().map(|piece| piece.2.len()).sum::<usize>();
        if unsaved.len() >= MUCH.0 || size >= MUCH.1 {
            self.has_offered = true;
            self.notices.add(Notice::MuchToLose(unsaved.len()));
        }
    }

    /// Asks a browser to keep its storage, as soon as that holds some work. Some ask the user.
    pub(crate) fn ask_to_last(&mut self) {
        if self.host.is_a_page() && !self.has_asked_to_last && !self.pieces().is_empty() {
            self.has_asked_to_last = true;
            self.host.ask_to_last();
        }
    }

    /// What a zip holds is safe now, if it is one of saved work.
    pub(crate) fn hear_of_saved_work(&mut self, bytes: &[u8]) {
        if let Ok(work) = SavedWork::read(bytes.to_vec()) {
            self.count_as_saved(&work);
        }
    }

    fn count_as_saved(&mut self, work: &SavedWork) {
        let in_zip = BTreeSet::from_iter(work.files.iter().map(sum));
        let is_saved = |sum: &String| in_zip.contains(sum) || self.settings().saved.contains(sum);
        let saved = BTreeSet::from_iter(self.pieces().iter().map(sum).filter(is_saved));
        self.change_settings(move |settings| settings.saved.clone_from(&saved));
        self.has_offered = false;
        self.notices.withdraw(SavedWork::NAME);
    }

    /// Adds a zip's work to what is here. A file of it that cannot be read is named, and spoils no other.
    pub(crate) fn open_work(&mut self, File { path, bytes }: File) -> Result<(), Fault> {
        let work = SavedWork::read(bytes).map_err(|error| Cause::Work(error).at(&path))?;
        let mut summary = match from_json::<Summary>(&path, &work.summary, VERSION) {
            Err(fault) if matches!(*fault.cause, Cause::Newer) => return Err(fault),
            read => {
                let read = read.map_err(|_| Cause::Work(WorkError::BadSummary).at(&path));
                self.notices.unless_failed(read).unwrap_or_default()
            }
        };
        self.restore();
        let (mut count, mut spares) = (0, Vec::new());
        let is_a_handout = |piece: &&Piece| piece.1.to_lowercase().ends_with(".toml");
        let mut handouts = Vec::from_iter(work.files.iter().filter(is_a_handout).rev());
        // A course may hold an earlier version of an exercise than the one that was worked on.
        handouts.sort_by_key(|piece| piece.0 == Folder::Courses);
        for piece in handouts {
            let is_new = self.merge_handout(piece, &mut summary);
            count += usize::from(self.notices.unless_failed(is_new) == Some(true));
        }
        let is_a_text = |(folder, _, bytes): &&Piece| match folder {
            Folder::Best => !summary.has_best(bytes),
            other => *other != Folder::Drawings,
        };
        for piece in work.files.iter().filter(|it| !is_a_handout(it) && is_a_text(it)) {
            let merged = self.merge_text(piece, &summary);
            match self.notices.unless_failed(merged).unwrap_or(Merged::Known) {
                Merged::Known => continue,
                Merged::Taken => {}
                Merged::Doubled(spare) => spares.push(self.documents[spare].title().to_owned()),
            }
            count += 1;
        }
        count += self.editor.merge(std::mem::take(&mut summary.projects), &self.core);
        for (_, name, bytes) in work.files.iter().filter(|piece| piece.0 == Folder::Drawings) {
            let is_new = self.editor.merge_drawing((name, &decode(bytes).text));
            count += usize::from(self.notices.unless_failed(is_new) == Some(true));
        }
        let earlier = self.earlier_answers().count();
        self.change_settings(move |settings| summary.add_to(settings));
        count += self.earlier_answers().count().saturating_sub(earlier);
        self.count_as_saved(&work);
        self.keep();
        self.exercises.restore(&mut self.core);
        self.notices.add(Notice::WorkOpened(path, count, spares));
        Ok(())
    }

    /// Tells whether it is new. Of two versions of an exercise the one here stays, with its own
    /// progress. A course grows week by week, so the longer one stays.
    fn merge_handout(
        &mut self,
        (folder, name, bytes): &Piece,
        summary: &mut Summary,
    ) -> Result<bool, Fault> {
        let (Self { exercises, core, .. }, text) = (self, decode(bytes).text);
        if *folder == Folder::Courses {
            let course = load::handout(name, &text)?;
            let mut versions = exercises.courses().iter().filter(|it| it.is_a_version_of(&course));
            let is_new = versions.all(|own| own.entries.len() < course.entries.len());
            return Ok(is_new.then(|| exercises.add_course(&course, core)).is_some());
        }
        let exercise = load::exercise(name, &text)?;
        let Some(own) = exercises.known(&exercise) else {
            exercises.add(&exercise, core);
            return Ok(true);
        };
        if !own.asks_the_same_as(&exercise) {
            summary.progress.remove(&own.key);
        }
        Ok(false)
    }

    /// The lesson, drill or exercise that a text of that folder answers.
    fn answered(&mut self, folder: Folder, text: &str) -> Option<Assignment> {
        let tag = text.lines().rev().find_map(tagged_id)?;
        match folder {
            Folder::Exercises => self.exercises.find(|it| it.exercise.id() == tag),
            Folder::Lessons => Lesson::named(tag).map(Assignment::from).or_else(|| {
                Drill::named(tag).map(|drill| self.exercises.drill(drill, &mut self.core))
            }),
            _ => None,
        }
    }

    /// Of two answers, the one in use is from the side that has passed more tests, or else the zip's.
    fn merge_text(
        &mut self,
        (folder, name, bytes): &Piece,
        summary: &Summary,
    ) -> Result<Merged, Fault> {
        if bytes.len() as u64 > load::MAX_MEBIBYTES << 20 {
            return Err(Cause::TooLarge(load::MAX_MEBIBYTES).at(name));
        }
        let text = load::text(bytes).ok_or(Cause::NotText.at(name))?;
        let (answered, roster) = (self.answered(*folder, &text), self.documents.roster());
        let id: DocumentId = match (&answered, Label::of(&text)) {
            (Some(assignment), _) => assignment.document(),
            (None, Some(label)) => label.id,
            (None, None) if name == self.documents[roster].title() => roster,
            (None, None) => Id::named(&format!("{name} {text}")),
        };
        let is_better = answered.is_none_or(|it| {
            summary.progress.get(&it.key).map_or(0, |theirs| theirs.passed)
                >= it.progress(self).passed
        });
        Ok(self.documents.merge(id, (name, load::guess_role(&text), &text), is_better))
    }
}
