//! The editor's part of the work that goes to another computer.

use popwizz_course::ExerciseFile;

use super::{Grid, MapEditor, Project};
use crate::core::Core;
use crate::core::fault::Fault;
use crate::core::file::{File, Purpose};
use crate::core::load;

/// Whether it is as the editor starts one.
fn is_blank(project: &Project) -> bool {
    let Project { drawings, undrawn, file, solution, starter, .. } = project;
    let is_bare = ExerciseFile { id: None, ..file.clone() } == ExerciseFile::default();
    let is_undrawn = matches!(&drawings[..], [only] if only.grid == MapEditor::blank(true));
    is_bare && is_undrawn && undrawn.is_empty() && solution.or(*starter).is_none()
}

impl MapEditor {
    /// The exercises that have been worked on.
    pub(crate) fn worked_on(&self) -> impl Iterator<Item = &Project> {
        self.projects.iter().filter(|project| !is_blank(project))
    }

    /// Each of their drawings.
    pub(crate) fn files(&self) -> impl Iterator<Item = File> {
        let drawings = self.worked_on().flat_map(|project| project.drawings.iter().enumerate());
        drawings.map(|(place, drawing)| drawing.file(place).file)
    }

    /// Adds the exercises that it lacks, each beside its other version if it has one. Gives their number.
    pub(crate) fn merge(&mut self, projects: Vec<Project>, core: &Core) -> usize {
        self.follow(core);
        let mut added = 0;
        for mut project in projects {
            project.follow(&core.documents);
            if self.projects.iter().any(|own| Project { id: project.id, ..own.clone() } == project)
            {
                continue;
            }
            self.projects.retain(|own| !is_blank(own));
            if self.projects.iter().any(|own| own.id == project.id) {
                project.id = self.ids.fresh();
            }
            self.add_project(project);
            added += 1;
        }
        added
    }

    /// Adds a drawing, unless an exercise has it: its file was edited, or added, by hand.
    pub(crate) fn merge_drawing(&mut self, (path, text): (&str, &str)) -> Result<bool, Fault> {
        let is_world = load::guess_purpose(path, text) == Some(Purpose::World);
        let mut drawings = self.projects.iter().flat_map(|project| &project.drawings);
        let grid = Grid::new(text, is_world);
        match drawings.any(|drawing| Grid::new(&drawing.grid.text(), is_world) == grid) {
            true => Ok(false),
            false => self.open_drawing((path, text), is_world).map(|()| true),
        }
    }
}
