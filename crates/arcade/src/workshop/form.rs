//! What a teacher fills in, and the exercise's file that it makes.

use popwizz_course::Effort;
use popwizz_league::Contest;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Drawing, Workshop};
use crate::documents::{Document, Documents};

/// What an exercise has besides its tests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct Form {
    pub title: String,
    pub brief: String,
    /// One on each line.
    pub hints: String,
    /// Words, with spaces or commas between them.
    pub forbid: String,
    /// The [key](Document::key) of a document of the studio.
    pub solution: Option<String>,
    /// The same. With none, students start from an automaton that waits.
    pub starter: Option<String>,
    /// Whether what the solution takes earns medals.
    pub has_medals: bool,
}

/// What a drawing asks, by the keys of an exercise's file. One that asks nothing is no test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[allow(missing_docs)]
pub struct Goals {
    pub points: u32,
    pub hidden: bool,
    pub all_pacgums: bool,
    pub every_start: bool,
    pub no_falls: bool,
    pub within: Option<u32>,
    pub score: Option<u32>,
    pub max_states: Option<u32>,
    pub max_transitions: Option<u32>,
}

impl Default for Goals {
    fn default() -> Self {
        Self {
            points: 1,
            hidden: false,
            all_pacgums: true,
            every_start: false,
            no_falls: false,
            within: None,
            score: None,
            max_states: None,
            max_transitions: None,
        }
    }
}

/// TOML has no null.
fn without_nulls(mut table: Value) -> Value {
    table.as_object_mut().into_iter().for_each(|table| table.retain(|_, value| !value.is_null()));
    table
}

impl Drawing {
    /// The goals that mean something in that role, unless there is none or it is not for that role.
    fn goals_for(&self, role: Contest) -> Option<Goals> {
        let (is_bot, mut goals) = (role == Contest::Bot, self.goals.clone());
        goals.all_pacgums &= role != Contest::Ghosts;
        goals.no_falls &= is_bot;
        let can_be_late = goals.all_pacgums || goals.score.is_some();
        goals.every_start &= is_bot && (can_be_late || goals.no_falls);
        goals.within = goals.within.filter(|_| can_be_late);
        let has_size = goals.max_states.or(goals.max_transitions).is_some();
        (self.sheet.is_world == is_bot && (can_be_late || goals.no_falls || has_size))
            .then_some(goals)
    }
}

impl Workshop {
    fn document<'a>(key: &Option<String>, documents: &'a Documents) -> Option<&'a Document> {
        Some(&documents[documents.kept_under(key.as_ref()?)?])
    }

    /// That of the solution or, with none, the one that the drawing on show is for.
    pub fn role(&self, documents: &Documents) -> Contest {
        let solution = Self::document(&self.project.form.solution, documents);
        let usual = if self.sheet().is_world { Contest::Bot } else { Contest::Player };
        solution.and_then(|solution| Contest::of(solution.role())).unwrap_or(usual)
    }

    /// The places of the drawings that are tests.
    pub fn tests(&self, role: Contest) -> impl Iterator<Item = usize> {
        (0..self.drawings().len())
            .filter(move |&index| self.drawings()[index].goals_for(role).is_some())
    }

    /// The exercise's file.
    pub(super) fn exercise(&self, documents: &Documents, par: Effort) -> String {
        let (form, role) = (&self.project.form, self.role(documents));
        let test = |drawing: &Drawing| {
            let mut test = json!(drawing.goals_for(role)?);
            test["name"] = drawing.name.trim().into();
            test[if drawing.sheet.is_world { "world" } else { "maze" }] =
                drawing.sheet.text().into();
            Some(without_nulls(test))
        };
        let text = |key| Self::document(key, documents).map(Document::text);
        let filled = |text: &&str| !text.is_empty();
        popwizz_course::write(&without_nulls(json!({
            "title": form.title.trim(),
            "brief": form.brief.trim(),
            "hints": Vec::from_iter(form.hints.lines().map(str::trim).filter(filled)),
            "role": role.name(),
            "forbid": Vec::from_iter(form.forbid.split([' ', ',']).filter(filled)),
            "par_transitions": par.transitions,
            "par_ticks": par.ticks,
            "starter": text(&form.starter),
            "solution": text(&form.solution),
            "test": Vec::from_iter(self.drawings().iter().filter_map(test)),
        })))
    }
}
