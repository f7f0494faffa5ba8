//! The editor: drawings of mazes and practice worlds, and the exercise that they make.

mod form;
mod review;
mod sheet;

pub use form::{Form, Goals};
use popwizz_pacman::{PlanError, PlanFault, Pos};
pub use review::Review;
use serde::{Deserialize, Serialize};
pub use sheet::{MIN_SIDE, Sheet};

use crate::arcade::{Arcade, Arrival};
use crate::assignments::slug;
use crate::documents::{file_name, plain};
use crate::fault::{Cause, Fault};
use crate::host::Purpose;
use crate::link::Link;
use crate::load;
use crate::storage::{self, Shelf, Storage, Stored};
use crate::studio::Place;

const MOST_UNDONE: usize = 200;

/// One drawing, and what it asks as a test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Drawing {
    /// That of its test, and of its file.
    pub name: String,
    sheet: Sheet,
    #[serde(default)]
    pub goals: Goals,
}

/// All that is kept of the editor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Project {
    drawings: Vec<Drawing>,
    /// The place of the one on show.
    shown: usize,
    form: Form,
}

impl Stored for Project {
    const SHELF: Shelf = Shelf::Drawings;
}

/// The editor.
#[derive(Debug)]
pub struct Workshop {
    /// Whether it is on screen, and so takes the mazes and the worlds that are opened.
    pub is_on_show: bool,
    /// Whether strokes are repeated left to right, and top to bottom.
    pub mirrors: [bool; 2],
    project: Project,
    /// As this run last read or wrote it.
    kept: Project,
    /// The drawings and the one on show, before each change and before each undo.
    history: [Vec<(Vec<Drawing>, usize)>; 2],
    /// Whether the last change was a resizing, which the next one replaces.
    is_resizing: bool,
    checked: Result<(i32, i32), PlanError>,
}

impl Default for Workshop {
    fn default() -> Self {
        let mut workshop = Self {
            is_on_show: false,
            mirrors: [false; 2],
            project: Project::default(),
            kept: Project::default(),
            history: Default::default(),
            is_resizing: false,
            checked: Ok((0, 0)),
        };
        workshop.check();
        workshop.kept = workshop.project.clone();
        workshop
    }
}

impl Workshop {
    /// What a new world, or a new maze, starts as.
    pub fn blank(is_world: bool) -> Sheet {
        let texts = [
            include_str!("../../assets/blank-maze.txt"),
            include_str!("../../assets/blank-world.txt"),
        ];
        Sheet::new(texts[usize::from(is_world)], is_world)
    }

    /// Follows each change, and sees to it that there is a drawing on show.
    fn check(&mut self) {
        if self.project.drawings.is_empty() {
            self.push(None, Self::blank(true));
        }
        self.project.shown = self.project.shown.min(self.project.drawings.len() - 1);
        self.checked = self.sheet().check();
    }

    fn push(&mut self, name: Option<&str>, sheet: Sheet) {
        let is_free = |name: &String| self.drawings().iter().all(|other| other.name != *name);
        let numbered = (1..).map(|number: u32| number.to_string());
        let name = name.map(str::to_owned).into_iter().chain(numbered).find(is_free);
        self.project.shown = self.project.drawings.len();
        self.project.drawings.push(Drawing {
            name: name.expect("numbers go on"),
            sheet,
            goals: Goals::default(),
        });
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        let before = (self.project.drawings.clone(), self.project.shown);
        change(self);
        self.check();
        self.is_resizing = false;
        let [done, undone] = &mut self.history;
        done.drain(..done.len().saturating_sub(MOST_UNDONE));
        done.push(before);
        undone.clear();
    }

    fn sheet_mut(&mut self) -> &mut Sheet {
        &mut self.drawing_mut().sheet
    }

    /// All the drawings.
    pub fn drawings(&self) -> &[Drawing] {
        &self.project.drawings
    }

    /// The place of the one on show.
    pub fn shown(&self) -> usize {
        self.project.shown
    }

    /// Its signs.
    pub fn sheet(&self) -> &Sheet {
        &self.drawings()[self.shown()].sheet
    }

    /// Its name and its goals, to change.
    pub fn drawing_mut(&mut self) -> &mut Drawing {
        &mut self.project.drawings[self.project.shown]
    }

    /// The rest of the exercise, to change.
    pub fn form_mut(&mut self) -> &mut Form {
        &mut self.project.form
    }

    /// Why the game would refuse it, with the cell at fault if it is one.
    pub fn fault(&self) -> Option<(PlanFault, Option<Pos>)> {
        let PlanError { line, column, cause } = self.checked.clone().err()?;
        Some((cause, cause.is_in_one_place().then(|| Pos::new(column as i32 - 1, line as i32 - 1))))
    }

    /// Whether it has blank rows or columns at its edge, which a maze's file cannot hold.
    pub fn is_cropped(&self) -> bool {
        self.checked
            .as_ref()
            .is_ok_and(|size| (size.0 as usize, size.1 as usize) != self.sheet().size())
    }

    /// Shows another.
    pub fn show(&mut self, index: usize) {
        (self.project.shown, self.is_resizing) = (index, false);
        self.check();
    }

    /// Adds one, and shows it.
    pub fn add(&mut self, name: Option<&str>, sheet: Sheet) {
        self.change(|it| it.push(name, sheet));
    }

    /// The same from a file. One that the game refuses is opened to be mended, if it can be drawn.
    pub(crate) fn open(&mut self, path: &str, text: &str, is_world: bool) -> Result<(), Fault> {
        use PlanFault::{NoPacMan, NoPacgum, UnreachablePacgum};
        let read = if is_world {
            load::world(path, text).map(drop)
        } else {
            load::maze(path, text).map(drop)
        };
        let is_drawable = |fault: &Fault| {
            matches!(
                *fault.cause,
                Cause::Plan(PlanError { cause: NoPacMan | NoPacgum | UnreachablePacgum, .. }, _)
            )
        };
        read.or_else(|fault| if is_drawable(&fault) { Ok(()) } else { Err(fault) })?;
        self.add(file_name(path).split('.').next(), Sheet::new(&plain(text), is_world));
        Ok(())
    }

    /// Removes the one on show.
    pub fn remove(&mut self) {
        self.change(|it| drop(it.project.drawings.remove(it.project.shown)));
    }

    /// Starts a stroke, which one undo takes back.
    pub fn press(&mut self, cell: Pos, brush: char) {
        let (mut sheet, mirrors) = (self.sheet().clone(), self.mirrors);
        sheet.paint(cell, brush, mirrors);
        self.change(|it| *it.sheet_mut() = sheet);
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
            self.sheet_mut().paint(
                Pos::new(along(from.x, to.x, step), along(from.y, to.y, step)),
                brush,
                mirrors,
            );
        }
        self.check();
    }

    /// Copies its left half to the right, or else its top half down.
    pub fn mirror(&mut self, is_across: bool) {
        self.change(|it| it.sheet_mut().mirror(is_across));
    }

    /// What is cut off comes back if it grows again at once.
    pub fn resize(&mut self, size: (usize, usize)) {
        if self.is_resizing {
            self.undo(false);
        }
        self.change(|it| it.sheet_mut().resize(size));
        self.is_resizing = true;
    }

    /// Whether there is a change to take back or, if `is_redo`, to make again.
    pub fn can_undo(&self, is_redo: bool) -> bool {
        !self.history[usize::from(is_redo)].is_empty()
    }

    /// Does that. Names and goals stay as they were last typed.
    pub fn undo(&mut self, is_redo: bool) {
        let Some((mut drawings, shown)) = self.history[usize::from(is_redo)].pop() else { return };
        if drawings.len() == self.drawings().len() {
            for (old, new) in drawings.iter_mut().zip(self.drawings()) {
                (old.name, old.goals) = (new.name.clone(), new.goals.clone());
            }
        }
        let now = std::mem::replace(&mut self.project.drawings, drawings);
        self.history[usize::from(!is_redo)].push((now, self.project.shown));
        self.show(shown);
    }

    /// The drawing on show, as a file to save or to share.
    pub fn file(&self) -> Link {
        let (purpose, kind) =
            if self.sheet().is_world { (Purpose::World, "world") } else { (Purpose::Maze, "maze") };
        let name = slug(&self.drawings()[self.shown()].name);
        let name = if name.parse::<u32>().is_ok() { format!("{kind}-{name}") } else { name };
        Link::new(purpose, &format!("{name}.txt"), self.sheet().text())
    }

    pub(crate) fn has_changes(&self) -> bool {
        self.project != self.kept
    }

    /// What another window has drawn meanwhile is kept beside it.
    pub(crate) fn keep(&mut self, storage: &dyn Storage) -> Result<(), Fault> {
        if self.has_changes() {
            let seen = std::mem::replace(&mut self.kept, self.project.clone());
            storage::update(storage, |stored: &mut Project| {
                let is_news =
                    |it: &Drawing| !seen.drawings.contains(it) && !self.kept.drawings.contains(it);
                self.project.drawings.extend(stored.drawings.drain(..).filter(is_news));
                self.kept = self.project.clone();
                *stored = self.project.clone();
            })?;
        }
        Ok(())
    }

    pub(crate) fn restore(&mut self, stored: Project) {
        if !self.has_changes() && !stored.drawings.is_empty() && stored != self.kept {
            (self.project, self.history) = (stored, Default::default());
            self.show(self.shown());
            self.kept = self.project.clone();
        }
    }
}

impl Arcade {
    /// The drawing on show, in play: a maze for a person, and a world for the exercise's solution or
    /// the user's latest bot. There is nothing while it has a fault.
    pub fn try_drawing(&mut self) -> Option<Arrival> {
        let (sheet, form) = (self.workshop.sheet(), &self.workshop.project.form);
        let place = match sheet.is_world {
            true => Place::DrawnWorld(load::world("world", &sheet.text()).ok()?),
            false => Place::DrawnMaze(load::maze("maze", &sheet.text()).ok()?.text),
        };
        let bot = form.solution.as_ref().and_then(|key| self.documents.kept_under(key));
        Some(self.try_place(place, bot))
    }
}
