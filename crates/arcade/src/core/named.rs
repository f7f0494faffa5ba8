//! Finding an automaton again after its file has been edited.

use std::sync::Arc;

use popwizz_gal::canonical;
use popwizz_pacman::{Script, Source};

/// Something in a list that an edit may reorder, or rename.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub name: String,
    pub index: usize,
}

impl Named {
    pub fn of(script: &Script) -> Self {
        Self { name: script.name().to_owned(), index: script.index() }
    }

    /// Its place among these names: where it was if it is still there, else by its name, and
    /// failing that where it was, renamed.
    pub fn place<'a>(&self, names: impl Iterator<Item = &'a str>) -> Option<usize> {
        let (names, name) = (names.map(canonical).collect::<Vec<_>>(), canonical(&self.name));
        let same_place = names.get(self.index).map(|_| self.index);
        let unmoved = same_place.filter(|&place| names[place] == name);
        unmoved.or(names.iter().position(|other| *other == name)).or(same_place)
    }

    pub fn script(&self, source: &Arc<Source>) -> Option<Script> {
        source.script(self.place(source.names())?)
    }
}
