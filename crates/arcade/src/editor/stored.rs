//! Keeping the editor's exercises between runs, and between windows.

use popwizz_course::{Exercise, ExerciseFile, TestFile};
use serde::{Deserialize, Serialize};

use super::{Drawing, Grid, MapEditor, Project};
use crate::core::Core;
use crate::core::id::Id;
use crate::core::storage::{self, Shelf, Stored};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Projects {
    projects: Vec<Project>,
    /// The one that was last changed.
    latest: Option<Id>,
    /// Version 1 had one exercise: these drawings, and this form.
    #[serde(skip_serializing)]
    drawings: Vec<FirstDrawing>,
    #[serde(skip_serializing)]
    form: FirstForm,
}

#[derive(Deserialize)]
struct FirstDrawing {
    name: String,
    sheet: Grid,
    #[serde(default)]
    goals: TestFile,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FirstForm {
    title: String,
    brief: String,
    hints: String,
    forbid: String,
    solution: Option<Id>,
    starter: Option<Id>,
    has_medals: bool,
}

impl Stored for Projects {
    const SHELF: Shelf = Shelf::Drawings;
    const VERSION: u32 = 2;
}

impl Projects {
    /// An exercise of version 1 may have been handed out, so it keeps the id that students have.
    fn upgrade(&mut self, core: &Core) {
        if self.drawings.is_empty() {
            return;
        }
        let FirstForm { title, brief, hints, forbid, solution, starter, has_medals } =
            std::mem::take(&mut self.form);
        let drawing = |(place, FirstDrawing { name, sheet, goals })| Drawing {
            id: Id::named(&format!("drawing {place}")),
            grid: sheet,
            test: TestFile { name: name.as_str().into(), ..goals },
        };
        let mut project = Project {
            drawings: self.drawings.drain(..).enumerate().map(drawing).collect(),
            solution,
            starter,
            has_medals,
            ..Project::new(Id::named(&core.host.storage().location(Shelf::Drawings)))
        };
        project.follow(&core.documents);
        let file = &mut project.file;
        (file.title, file.brief) = (title.as_str().into(), brief.as_str().into());
        (file.hints, file.forbid) = (hints.lines().map(Into::into).collect(), vec![forbid]);
        let (title, starter) = (file.title.clone(), file.starter.clone());
        let bare = ExerciseFile { title, starter, hidden_tests: Some(1), ..Default::default() };
        if let Ok(handed_out) = Exercise::read(&bare.to_toml()) {
            file.id = Some(handed_out.id().to_owned());
        }
        self.projects.push(project);
    }
}

impl MapEditor {
    pub(crate) fn has_changes(&self) -> bool {
        self.projects != self.kept
    }

    /// Writes the exercises that this run has changed. If another window has changed one too, its
    /// version stays beside it.
    pub(crate) fn keep(&mut self, core: &mut Core) {
        self.follow(core);
        if !self.has_changes() {
            return;
        }
        let written = storage::update(core.host.storage(), |stored: &mut Projects| {
            stored.upgrade(core);
            let is_open = |old: &Project| self.projects.iter().any(|it| it.id == old.id);
            stored.projects.retain(|old| is_open(old) || !self.kept.contains(old));
            for project in self.projects.iter().filter(|it| !self.kept.contains(it)) {
                let Some(old) = stored.projects.iter_mut().find(|old| old.id == project.id) else {
                    stored.projects.push(project.clone());
                    continue;
                };
                let mut theirs = std::mem::replace(old, project.clone());
                if theirs != *project && !self.kept.contains(&theirs) {
                    theirs.id = Id::named(&format!("{} {}", theirs.id, stored.projects.len()));
                    stored.projects.push(theirs);
                }
            }
            stored.latest = Some(self.project().id);
        });
        if core.written(Shelf::Drawings, written).is_some() {
            self.kept.clone_from(&self.projects);
        }
    }

    /// Takes the exercises of an earlier run or of another window.
    pub(crate) fn restore(&mut self, core: &mut Core) {
        let mut stored: Projects = core.load();
        let is_first_version = !stored.drawings.is_empty();
        stored.upgrade(core);
        if self.has_changes() || stored.projects.is_empty() || stored.projects == self.kept {
            return;
        }
        let place = |id| stored.projects.iter().position(|it| Some(it.id) == id);
        let same = place(Some(self.project().id));
        let (open, shown) = (same.or(place(stored.latest)).unwrap_or(0), self.shown);
        self.projects = stored.projects;
        self.switch(open);
        self.show(same.map_or(0, |_| shown));
        self.kept.clone_from(&self.projects);
        // Its id comes from its starter as that is now, so it is written before any edit.
        if is_first_version {
            self.kept.clear();
            self.keep(core);
        }
    }
}
