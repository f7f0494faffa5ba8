//! The built-in automata and mazes.

use std::sync::{Arc, LazyLock};

use super::MISSPELT_RED;
use super::script::{Script, Source};
use crate::maze::Board;

macro_rules! assets {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/", $name)))),*]
    };
}

/// What the names of built-in files start with, so that none is taken for a user's file.
pub const PREFIX: &str = "popwizz:";

/// The built-in GAL files, by name. New automata go in new files: users' edits of a file must lack
/// none of its automata, and league parts are signed with the text of those in a default setup.
pub const AUTOMATA: [(&str, &str); 7] = assets![
    "ghosts.gal",
    "bots.gal",
    "spells.gal",
    "players.gal",
    "keyboard.gal",
    "specialists.gal",
    "rival.gal"
];

/// The files of the ladder's own rivals, which no game offers: they are there to be beaten.
const RIVALS: [(&str, &str); 3] =
    assets!["ladder/bots.gal", "ladder/players.gal", "ladder/ghosts.gal"];

/// The built-in mazes, in the order of the levels.
pub const MAZES: [(&str, &str); 3] =
    assets!["mazes/1-ward.txt", "mazes/2-laboratory.txt", "mazes/3-quarantine.txt"];

fn compile((name, text): (&str, &str)) -> Arc<Source> {
    Source::compile(&format!("{PREFIX}{name}"), text).expect("built-in automata compile")
}

static SOURCES: LazyLock<[Arc<Source>; 7]> = LazyLock::new(|| AUTOMATA.map(compile));
static RIVAL_SOURCES: LazyLock<[Arc<Source>; 3]> = LazyLock::new(|| RIVALS.map(compile));

static BOARDS: LazyLock<[Arc<Board>; 3]> = LazyLock::new(|| {
    MAZES.map(|(name, text)| {
        Arc::new(Board::read(&format!("{PREFIX}{name}"), text).expect("built-in mazes are sound"))
    })
});

/// The built-in automaton of that name, in any letter case.
pub fn find(name: &str) -> Option<Script> {
    let name = if name.eq_ignore_ascii_case(MISSPELT_RED) { "RedGhost" } else { name };
    SOURCES.iter().find_map(|source| source.find(name))
}

/// The same, or else the ladder's rival of that name.
pub fn find_or_rival(name: &str) -> Option<Script> {
    find(name).or_else(|| RIVAL_SOURCES.iter().find_map(|source| source.find(name)))
}

/// The names of the built-in automata.
pub fn names() -> impl Iterator<Item = &'static str> {
    SOURCES.iter().flat_map(|source| source.names())
}

pub(crate) fn script(name: &str) -> Script {
    find(name).expect("a built-in automaton")
}

pub(crate) fn mazes() -> Vec<Arc<Board>> {
    BOARDS.to_vec()
}
