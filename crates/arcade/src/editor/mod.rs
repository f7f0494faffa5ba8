//! The editor: drawings of mazes and practice worlds, and the exercises that they make.

mod grid;
mod merging;
mod project;
mod review;
mod stored;

pub use grid::{Grid, MIN_SIDE};
use popwizz_course::{Effort, Exercise, ExerciseFile, ExpressionError, TestFile};
use popwizz_league::LeagueRole;
use popwizz_pacman::{MapError, MapFault, Pos};
pub use project::{Drawing, Project};
pub use review::Review;

use crate::core::Core;
use crate::core::fault::{Cause, Fault};
use crate::core::file::file_name;
use crate::core::id::Ids;
use crate::core::label::Label;
use crate::core::link::Link;
use crate::core::load;
use crate::core::trial::{Place, Trial};

const MOST_UNDONE: usize = 200;

/// The editor. It always has an exercise open, and a drawing of that on show.
#[derive(Debug)]
pub struct MapEditor {
    /// Whether strokes are repeated left to right, and top to bottom.
    pub mirrors: [bool; 2],
    projects: Vec<Project>,
    /// As this run last read or wrote them.
    kept: Vec<Project>,
    /// The place of the exercise that is open.
    open: usize,
    /// The place of its drawing on show.
    shown: usize,
    /// Its drawings and the one on show, before each change and before each undo.
    history: [Vec<(Vec<Drawing>, usize)>; 2],
    /// Whether the last change was a resizing, which the next one replaces.
    is_resizing: bool,
    checked: Result<(i32, i32), MapError>,
    ids: Ids,
}

impl MapEditor {
    pub(crate) fn new(entropy: u64) -> Self {
        let (mut ids, (mirrors, kept, history)) = (Ids::new(entropy), Default::default());
        let projects = vec![Project::new(ids.fresh())];
        let (open, shown, is_resizing, checked) = (0, 0, false, Ok((0, 0)));
        let mut editor =
            Self { mirrors, projects, kept, open, shown, history, is_resizing, checked, ids };
        editor.check();
        editor.kept.clone_from(&editor.projects);
        editor
    }

    /// What a new world, or a new maze, starts as.
    pub fn blank(is_world: bool) -> Grid {
        let texts = [
            include_str!("../../assets/blank-maze.txt"),
            include_str!("../../assets/blank-world.txt"),
        ];
        Grid::new(texts[usize::from(is_world)], is_world)
    }

    /// Follows each change, and sees to it that there is a drawing on show.
    fn check(&mut self) {
        if self.drawings().is_empty() {
            self.push(None, Self::blank(true));
            // It must add no test to an exercise that has its own.
            self.drawing_mut().test.all_pacgums =
                self.project().undrawn.is_empty() && !self.project().has_role;
        }
        self.shown = self.shown.min(self.drawings().len() - 1);
        self.checked = self.grid().check();
    }

    fn push(&mut self, name: Option<&str>, grid: Grid) {
        let is_free =
            |name: &String| (0..self.drawings().len()).all(|at| self.name(at, "") != *name);
        let numbered = (1..).map(|number: u32| number.to_string());
        let name = name.map(str::to_owned).into_iter().chain(numbered).find(is_free);
        let name = name.as_deref().unwrap_or("").into();
        let (id, test) =
            (self.ids.fresh(), TestFile { name, all_pacgums: true, ..Default::default() });
        self.shown = self.drawings().len();
        self.project_mut().drawings.push(Drawing { id, grid, test });
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let before = (self.drawings().to_vec(), self.shown);
        change(self);
        self.check();
        self.is_resizing = false;
        let [done, undone] = &mut self.history;
        done.drain(..done.len().saturating_sub(MOST_UNDONE));
        done.push(before);
        undone.clear();
    }

    fn grid_mut(&mut self) -> &mut Grid {
        &mut self.drawing_mut().grid
    }

    /// All the exercises, and the place of the one that is open.
    pub fn projects(&self) -> (&[Project], usize) {
        (&self.projects, self.open)
    }

    /// The exercise that is open.
    pub fn project(&self) -> &Project {
        &self.projects[self.open]
    }

    /// The exercise that is open, to change.
    pub fn project_mut(&mut self) -> &mut Project {
        &mut self.projects[self.open]
    }

    /// Opens the exercise at that place.
    pub fn switch(&mut self, place: usize) {
        (self.open, self.history) = (place, Default::default());
        self.show(0);
    }

    fn add_project(&mut self, project: Project) {
        self.projects.push(project);
        self.switch(self.projects.len() - 1);
    }

    /// Starts another exercise: a blank one, or a copy of the one that is open.
    pub fn start_project(&mut self, is_copy: bool) {
        let id = self.ids.fresh();
        self.add_project(if is_copy { self.project().copy(id) } else { Project::new(id) });
    }

    /// Starts a whole exercise on the language of an expression.
    pub fn start_language(
        &mut self,
        expression: &str,
        core: &mut Core,
    ) -> Result<(), ExpressionError> {
        let id = Some(self.ids.fresh().to_string());
        let file = ExerciseFile { id, ..ExerciseFile::accepting(expression)? };
        let exercise = Exercise::read(&file.to_toml()).expect("it is sound");
        self.add_project(Project::of(&exercise, core));
        Ok(())
    }

    /// Removes the exercise that is open, with its drawings.
    pub fn remove_project(&mut self) {
        self.projects.remove(self.open);
        match self.projects.len() {
            0 => self.start_project(false),
            count => self.switch(self.open.min(count - 1)),
        }
    }

    /// Opens an exercise's file beside the others, unless one of them is that very file.
    pub(crate) fn open_exercise(&mut self, exercise: &Exercise, core: &mut Core) {
        self.follow(core);
        let file = ExerciseFile { id: Some(exercise.id().to_owned()), ..exercise.file().clone() };
        let is_it =
            |it: &Project| it.exercise(exercise.role, exercise.par).to_toml() == file.to_toml();
        match self.projects.iter().position(is_it) {
            Some(place) => self.switch(place),
            None => self.add_project(Project::of(exercise, core)),
        }
    }

    /// Takes the latest text of each solution and starter.
    fn follow(&mut self, core: &Core) {
        self.projects.iter_mut().for_each(|project| project.follow(&core.documents));
    }

    /// The exercise's role or, until it has one, the role that the drawing on show is for.
    pub fn role(&self) -> LeagueRole {
        let usual = if self.grid().is_world { LeagueRole::Bot } else { LeagueRole::Player };
        if self.project().has_role { self.project().file.role } else { usual }
    }

    /// Whether the drawing on show is one of the exercise's tests.
    pub fn is_a_test(&self) -> bool {
        self.drawings()[self.shown].test_for(self.role()).is_some()
    }

    /// The drawings of the exercise that is open.
    pub fn drawings(&self) -> &[Drawing] {
        &self.project().drawings
    }

    /// The place of the drawing of one of the exercise's tests, if it has one.
    pub fn drawing_of(&self, test: usize) -> Option<usize> {
        let file = self.project().exercise(self.role(), Effort::default());
        let test = file.tests.get(test)?;
        self.drawings().iter().position(|it| it.test_for(self.role()).as_ref() == Some(test))
    }

    /// What the drawing at that place is called, in the language of that code.
    pub fn name(&self, place: usize, code: &str) -> String {
        let name = self.drawings()[place].test.name.get(code);
        if name.is_empty() { (place + 1).to_string() } else { name.to_owned() }
    }

    /// The place of the drawing on show.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// The signs of the drawing on show.
    pub fn grid(&self) -> &Grid {
        &self.drawings()[self.shown].grid
    }

    /// The drawing on show, to change its name and its goals.
    pub fn drawing_mut(&mut self) -> &mut Drawing {
        &mut self.projects[self.open].drawings[self.shown]
    }

    /// Why the game would refuse it, with the cell at fault if it is one.
    pub fn fault(&self) -> Option<(MapFault, Option<Pos>)> {
        let MapError { line, column, cause } = self.checked.clone().err()?;
        Some((cause, cause.is_in_one_place().then(|| Pos::new(column as i32 - 1, line as i32 - 1))))
    }

    /// Whether it has blank rows or columns at its edge, which a maze's file cannot hold.
    pub fn is_cropped(&self) -> bool {
        self.checked
            .as_ref()
            .is_ok_and(|size| (size.0 as usize, size.1 as usize) != self.grid().size())
    }

    /// Shows another.
    pub fn show(&mut self, index: usize) {
        (self.shown, self.is_resizing) = (index, false);
        self.check();
    }

    /// Adds one, and shows it.
    pub fn add(&mut self, name: Option<&str>, grid: Grid) {
        self.change(|it| it.push(name, grid));
    }

    /// Adds a file's drawing. One that the game refuses is opened to be mended, if it can be drawn.
    pub(crate) fn open_drawing(
        &mut self,
        (path, text): (&str, &str),
        is_world: bool,
    ) -> Result<(), Fault> {
        use MapFault::{NoPacMan, NoPacgum, UnreachablePacgum};
        let read = if is_world {
            load::world(path, text).map(drop)
        } else {
            load::maze(path, text).map(drop)
        };
        let is_drawable = |fault: &Fault| {
            matches!(
                *fault.cause,
                Cause::Map(MapError { cause: NoPacMan | NoPacgum | UnreachablePacgum, .. }, _)
            )
        };
        read.or_else(|fault| if is_drawable(&fault) { Ok(()) } else { Err(fault) })?;
        let (grid, id) = (Grid::new(text, is_world), Label::of(text).map(|label| label.id));
        match self.drawings().iter().position(|it| Some(it.id) == id && it.grid == grid) {
            Some(place) => self.show(place),
            None => self.add(file_name(path).split('.').next(), grid),
        }
        Ok(())
    }

    /// Removes the one on show.
    pub fn remove(&mut self) {
        self.change(|it| drop(it.projects[it.open].drawings.remove(it.shown)));
    }

    /// Makes a maze of a practice world, or the other way round.
    pub fn switch_kind(&mut self) {
        self.change(|it| it.grid_mut().is_world ^= true);
    }

    /// Starts a stroke, which one undo takes back.
    pub fn press(&mut self, cell: Pos, brush: char) {
        let (mut grid, mirrors) = (self.grid().clone(), self.mirrors);
        grid.paint(cell, brush, mirrors);
        self.change(|it| *it.grid_mut() = grid);
    }

    /// Goes on with it, along a straight line. Ghosts and bots are put down one at a time.
    pub fn drag(&mut self, from: Pos, to: Pos, brush: char) {
        if from == to || "GB".contains(brush) {
            return;
        }
        let (steps, mirrors) = ((to.x - from.x).abs().max((to.y - from.y).abs()), self.mirrors);
        let along = |from: i32, to: i32, step: i32| {
            from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32
        };
        for step in 1..=steps {
            self.grid_mut().paint(
                Pos::new(along(from.x, to.x, step), along(from.y, to.y, step)),
                brush,
                mirrors,
            );
        }
        self.check();
    }

    /// Copies its left half to the right, or else its top half down.
    pub fn mirror(&mut self, is_across: bool) {
        self.change(|it| it.grid_mut().mirror(is_across));
    }

    /// What is cut off comes back if it grows again at once.
    pub fn resize(&mut self, size: (usize, usize)) {
        if self.is_resizing {
            self.undo(false);
        }
        self.change(|it| it.grid_mut().resize(size));
        self.is_resizing = true;
    }

    /// Whether there is a change to take back or, if `is_redo`, to make again.
    pub fn can_undo(&self, is_redo: bool) -> bool {
        !self.history[usize::from(is_redo)].is_empty()
    }

    /// Takes a change back, or makes it again. Names and goals stay as they were last typed.
    pub fn undo(&mut self, is_redo: bool) {
        let Some((mut drawings, shown)) = self.history[usize::from(is_redo)].pop() else { return };
        for old in &mut drawings {
            if let Some(new) = self.drawings().iter().find(|new| new.id == old.id) {
                old.test.clone_from(&new.test);
            }
        }
        let now = std::mem::replace(&mut self.project_mut().drawings, drawings);
        self.history[usize::from(!is_redo)].push((now, self.shown));
        self.show(shown);
    }

    /// The drawing on show, as a file to save or to share.
    pub fn file(&self) -> Link {
        self.drawings()[self.shown].file(self.shown)
    }

    /// The drawing on show, to be tried: a world with the exercise's solution, if it has one. There
    /// is nothing while it has a fault.
    pub fn trial(&self, core: &mut Core) -> Option<Trial> {
        let place = match self.grid().is_world {
            true => Place::DrawnWorld(load::world("world", &self.grid().text()).ok()?),
            false => Place::DrawnMaze(load::maze("maze", &self.grid().text()).ok()?.text),
        };
        Some(Trial::of_place(place, self.project().solution, core))
    }
}
