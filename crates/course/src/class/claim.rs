//! Whether one of a student's files is meant for an exercise.

use super::archive::{Item, stem};
use super::names::folded;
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

    /// Whether a path ends with its name, whatever the case and the extension.
    pub fn by_name(self, path: &str) -> bool {
        let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
        let path = format!("/{folders}/{}", unnumbered(stem(file)));
        folded(&path).ends_with(&format!("/{}", folded(self.name)))
    }

    /// Whether a file that has neither its id nor its name may be an answer to it all the same. A
    /// tag says not, but for an id that an edit of the exercise could have changed. Saved work has
    /// every automaton of the student's, so there it must have the name that is asked.
    pub fn may_own(self, item: &Item, text: &str) -> bool {
        let has_the_name = |name: &str| !definitions(text, Some(name)).1.is_empty();
        match tagged_ids(text).last() {
            Some(id) => is_derived(id) && is_derived(self.exercise.id()),
            None if item.saved_in.is_some() => {
                self.exercise.name.as_deref().is_some_and(has_the_name)
            }
            None => !text.trim().is_empty(),
        }
    }
}
