//! One exercise in the making: its drawings, and the rest of its file.

use popwizz_course::{Effort, Exercise, ExerciseFile, Lesson, TestFile, slug};
use popwizz_league::LeagueRole;
use serde::{Deserialize, Serialize};

use super::Grid;
use crate::core::Core;
use crate::core::documents::{DocumentId, Documents};
use crate::core::file::{Purpose, plain};
use crate::core::id::Id;
use crate::core::label::Label;
use crate::core::link::Link;

/// One drawing, and what it asks. One that asks nothing is no test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub(super) id: Id,
    pub(super) grid: Grid,
    /// Its name and its goals. One from a file has its maze or world as that spelt it.
    pub test: TestFile,
}

/// An exercise, as it is edited and stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Project {
    pub(super) id: Id,
    pub(super) drawings: Vec<Drawing>,
    /// The tests that have no drawing, each with its place among all.
    pub(super) undrawn: Vec<(usize, TestFile)>,
    /// All but the tests. It has the last text of the solution and of the starter, which outlasts
    /// their documents.
    pub file: ExerciseFile,
    /// Whether `file` says the role, rather than the drawing on show.
    pub(super) has_role: bool,
    /// The document of the solution.
    pub solution: Option<DocumentId>,
    /// The document of the starter. With none, students start from an automaton that waits.
    pub starter: Option<DocumentId>,
    /// Whether what the solution takes earns medals.
    pub has_medals: bool,
}

impl Drawing {
    /// Its file. With no name, it is called for its `place`.
    pub(super) fn file(&self, place: usize) -> Link {
        let (purpose, kind) =
            if self.grid.is_world { (Purpose::World, "world") } else { (Purpose::Maze, "maze") };
        let name = match self.test.name.get("") {
            "" => format!("{kind}-{}", place + 1),
            name if slug(name).parse::<u32>().is_ok() => format!("{kind}-{}", slug(name)),
            name => slug(name),
        };
        let label = Label { kind: purpose, id: self.id };
        Link::new(
            purpose,
            &format!("{name}.txt"),
            format!("{}{}\n", self.grid.text(), label.line()),
        )
    }

    /// Its test, with the goals that mean something in that role; unless there is none, or it is
    /// not for that role.
    pub(super) fn test_for(&self, role: LeagueRole) -> Option<TestFile> {
        let (is_bot, is_world, mut test) =
            (role == LeagueRole::Bot, self.grid.is_world, self.test.clone());
        test.all_pacgums &= role != LeagueRole::Ghosts;
        test.no_falls &= is_bot;
        let can_be_late = test.all_pacgums || test.score.is_some();
        test.every_start &= is_bot && (can_be_late || test.no_falls);
        test.within = test.within.filter(|_| can_be_late);
        let spelt = test.world.take().or(test.maze.take());
        let spelt = spelt.filter(|text| Grid::new(text, is_world) == self.grid);
        *if is_world { &mut test.world } else { &mut test.maze } = spelt.or(Some(self.grid.text()));
        let has_size = test.max_states.or(test.max_transitions).is_some();
        let has_proof = test.claim.is_some() || test.equivalent_to.is_some();
        let has_goal =
            can_be_late || test.no_falls || has_size || has_proof || !test.require.is_empty();
        (has_goal && is_world == is_bot && role != LeagueRole::Team).then_some(test)
    }
}

impl Project {
    /// A new exercise, with no drawing yet.
    pub(super) fn new(id: Id) -> Self {
        Self::default().copy(id)
    }

    /// Another exercise like it, whose answers students keep apart.
    pub(super) fn copy(&self, id: Id) -> Self {
        Self {
            id,
            file: ExerciseFile { id: Some(id.to_string()), ..self.file.clone() },
            ..self.clone()
        }
    }

    /// An exercise's file. Its solution and its starter become documents of the studio. It
    /// keeps the id that students know it by, and a lesson becomes an exercise of its own.
    pub(super) fn of(exercise: &Exercise, core: &mut Core) -> Self {
        let (id, is_lesson) = (core.fresh_id(), Lesson::of(exercise).is_some());
        let known_as = if is_lesson { id.to_string() } else { exercise.id().to_owned() };
        let file = ExerciseFile { id: Some(known_as), ..exercise.file().clone() };
        let mut project = Self { id, file, has_role: true, ..Self::default() };
        for (place, test) in std::mem::take(&mut project.file.tests).into_iter().enumerate() {
            match test.world.as_ref().or(test.maze.as_ref()) {
                Some(text) => {
                    let grid = Grid::new(text, test.world.is_some());
                    project.drawings.push(Drawing { id: core.fresh_id(), grid, test });
                }
                None => project.undrawn.push((place, test)),
            }
        }
        let mut open = |text: &Option<String>, part| {
            let name = format!("{}-{part}.gal", slug(exercise.title.get("")));
            Some(core.documents.create(&name, exercise.role.role(), &plain(text.as_ref()?)))
        };
        project.solution = open(&project.file.solution, "solution");
        project.starter = open(&project.file.starter, "starter");
        project
    }

    /// How many of its tests have no drawing.
    pub fn undrawn_tests(&self) -> usize {
        self.undrawn.len()
    }

    /// Takes the latest text of the solution and of the starter, and the solution's role.
    pub(super) fn follow(&mut self, documents: &Documents) {
        let (solution, starter) = [self.solution, self.starter].map(|id| documents.get(id?)).into();
        for (text, document) in
            [(&mut self.file.solution, solution), (&mut self.file.starter, starter)]
        {
            if let Some(document) = document.filter(|it| text.as_deref() != Some(it.text())) {
                *text = Some(document.text().to_owned());
            }
        }
        if let Some(role) = solution.and_then(|solution| LeagueRole::of(solution.role())) {
            (self.file.role, self.has_role) = (role, true);
        }
    }

    /// Forgets the solution, and so the role that it gave to an exercise of drawings alone.
    pub fn drop_solution(&mut self) {
        (self.solution, self.file.solution) = (None, None);
        self.has_role &= !self.undrawn.is_empty();
    }

    /// The whole file, for that role. With medals, they are for doing as well as `par`.
    pub(super) fn exercise(&self, role: LeagueRole, par: Effort) -> ExerciseFile {
        let mut file = ExerciseFile { role, ..self.file.clone() };
        file.tests = self.drawings.iter().filter_map(|drawing| drawing.test_for(role)).collect();
        for (place, test) in &self.undrawn {
            file.tests.insert(file.tests.len().min(*place), test.clone());
        }
        file.hints.retain(|hint| !hint.get("").is_empty());
        let words = self.file.forbid.iter().flat_map(|words| words.split([' ', ',']));
        file.forbid = words.filter(|word| !word.is_empty()).map(str::to_owned).collect();
        if self.has_medals {
            (file.par_transitions, file.par_ticks) = (par.transitions, par.ticks);
        }
        file
    }
}
