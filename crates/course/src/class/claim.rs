//! Whether one of a student's files is meant for an exercise.

use std::collections::BTreeSet;

use popwizz_league::LeagueRole;

use super::archive::{Item, stem};
use super::names::key;
use super::work::Folder;
use crate::answer::definitions;
use crate::exercise::{Exercise, is_derived, tagged_ids};
use crate::lessons::Lesson;

/// An exercise, and what its file is called.
#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    pub exercise: &'a Exercise,
    pub name: &'a str,
}

/// Without the number that a browser adds to a second download.
fn unnumbered(stem: &str) -> &str {
    let numbered = stem.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    numbered.filter(|it| it.1.parse::<u32>().is_ok()).map_or(stem, |it| it.0.trim_end())
}

impl Claim<'_> {
    pub fn has_id(self, id: &str) -> bool {
        id == self.exercise.id() || Lesson::named(id).is_some_and(|it| it.poses(self.exercise))
    }

    /// Whether a text carries its id.
    pub fn by_tag(self, text: &str) -> bool {
        tagged_ids(text).any(|id| self.has_id(id))
    }

    /// Whether a path ends with its name, whatever the case, the spaces and the extension.
    pub fn by_name(self, path: &str) -> bool {
        let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
        let mut parts = [unnumbered(stem(file))].into_iter().chain(folders.rsplit('/'));
        self.name.rsplit('/').all(|own| parts.next().is_some_and(|part| key(part) == key(own)))
    }

    /// Whether a file that has neither its id nor its name may be an answer to it all the same. A
    /// tag says not, but for an id that an edit of the exercise could have changed. Saved work has
    /// every automaton of the student's, so there it must have the name that is asked.
    pub fn may_own(self, item: &Item, text: &str) -> bool {
        let has_the_name = |name: &str| !definitions(text, Some(name)).1.is_empty();
        let id_may_change = self.exercise.file().id.is_none() && is_derived(self.exercise.id());
        match tagged_ids(text).last() {
            Some(id) => is_derived(id) && id_may_change,
            None if item.saved_in == Some(Folder::Automata) => {
                self.exercise.name.as_deref().is_some_and(has_the_name)
            }
            None => !text.trim().is_empty(),
        }
    }

    /// Whether a file that it claims has other automata too, which may be other exercises' answers.
    pub fn leaves_some_of(self, item: &Item, text: &str) -> bool {
        let names = |text: &str| {
            let automata = definitions(text, None).0.into_iter();
            BTreeSet::from_iter(automata.map(|it| it.name.text(text).to_lowercase()))
        };
        let is_one = matches!(self.exercise.role, LeagueRole::Bot | LeagueRole::Player);
        if item.saved_in.is_some() || !is_one {
            return false;
        }
        let held = names(text);
        held.len() > 1 && !held.is_subset(&names(&self.exercise.starter))
    }
}
