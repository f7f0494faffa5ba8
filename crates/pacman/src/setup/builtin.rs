//! The built-in automata and mazes.

use std::sync::{Arc, LazyLock};

use super::MISSPELT_RED;
use super::script::{Script, Source};
use crate::epidemic::Genome;
use crate::maze::Board;
use crate::mind::role::Role;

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

/// The built-in teams, one to a file.
pub const TEAMS: [(&str, &str); 4] =
    assets!["teams/beginner.gal", "teams/gatherer.gal", "teams/guard.gal", "teams/knight.gal"];

/// The files that no game offers: the ladder's own rivals, which are there to be beaten, a duel's keys, and
/// the stand-in for each land's own bot.
const UNLISTED: [(&str, &str); 7] = assets![
    "ladder/bots.gal",
    "ladder/players.gal",
    "ladder/ghosts.gal",
    "ladder/forager.gal",
    "ladder/warlord.gal",
    "duel-keyboard.gal",
    "native.gal"
];

/// The teams that can be met: those, and the ladder's own.
pub const TEAM_NAMES: [&str; 6] = ["Beginner", "Gatherer", "Guard", "Knight", "Forager", "Warlord"];

/// The built-in mazes, in the order of the levels.
pub const MAZES: [(&str, &str); 3] =
    assets!["mazes/1-ward.txt", "mazes/2-laboratory.txt", "mazes/3-quarantine.txt"];

/// The built-in genes.
pub const GENES: (&str, &str) = assets!["genes.gal"][0];
/// The last maze of a run.
const SOURCE: (&str, &str) = assets!["mazes/source.txt"][0];

fn compile((name, text): (&str, &str)) -> Arc<Source> {
    Source::compile(&format!("{PREFIX}{name}"), text).expect("built-in automata compile")
}

static SOURCES: LazyLock<[Arc<Source>; AUTOMATA.len()]> = LazyLock::new(|| AUTOMATA.map(compile));
static TEAM_SOURCES: LazyLock<[Arc<Source>; TEAMS.len()]> = LazyLock::new(|| TEAMS.map(compile));
static UNLISTED_SOURCES: LazyLock<[Arc<Source>; UNLISTED.len()]> =
    LazyLock::new(|| UNLISTED.map(compile));

fn board((name, text): (&str, &str)) -> Arc<Board> {
    Arc::new(Board::read(&format!("{PREFIX}{name}"), text).expect("built-in mazes are sound"))
}

static BOARDS: LazyLock<[Arc<Board>; 3]> = LazyLock::new(|| MAZES.map(board));
static SOURCE_BOARD: LazyLock<Arc<Board>> = LazyLock::new(|| board(SOURCE));
static GENOME: LazyLock<Arc<Genome>> =
    LazyLock::new(|| Arc::new(Genome::read(&compile(GENES)).expect("built-in genes are sound")));

/// The built-in genes.
pub fn genome() -> Arc<Genome> {
    Arc::clone(&GENOME)
}

pub(crate) fn source() -> Arc<Board> {
    Arc::clone(&SOURCE_BOARD)
}

/// The built-in automaton of that name, in any letter case.
pub fn find(name: &str) -> Option<Script> {
    let name = if name.eq_ignore_ascii_case(MISSPELT_RED) { "RedGhost" } else { name };
    let find = |source: &Arc<Source>| source.find(name);
    SOURCES.iter().find_map(find).or_else(|| TEAM_SOURCES.iter().find_map(find))
}

/// The built-in automaton of that name, or else the ladder's rival.
pub fn find_or_rival(name: &str) -> Option<Script> {
    find(name).or_else(|| UNLISTED_SOURCES.iter().find_map(|source| source.find(name)))
}

/// The names of the built-in automata.
pub fn names() -> impl Iterator<Item = &'static str> {
    let teams = TEAM_SOURCES.iter().flat_map(|source| source.names().take(1));
    SOURCES.iter().flat_map(|source| source.names()).chain(teams)
}

/// The built-in automata of a role, and the ladder's rivals. A team is its first automaton.
pub fn playing(role: Role) -> impl Iterator<Item = Script> {
    let files: &[&str] = match role {
        Role::Ghost => &["ghosts.gal", "ladder/ghosts.gal"],
        Role::Player => &["players.gal", "ladder/players.gal"],
        Role::Bot => &["bots.gal", "specialists.gal", "ladder/bots.gal"],
        Role::Spell => &["spells.gal"],
        Role::Team => &[],
    };
    let sources = SOURCES.iter().chain(&*UNLISTED_SOURCES);
    let sources = sources.filter(|source| files.contains(&&source.name[PREFIX.len()..]));
    let teams = TEAM_NAMES.into_iter().filter(move |_| role == Role::Team).map(script);
    sources.flat_map(|source| source.scripts()).chain(teams)
}

/// The built-in teams, the simplest first.
pub fn teams() -> impl Iterator<Item = Script> {
    TEAM_SOURCES.iter().filter_map(|source| source.script(0))
}

pub(crate) fn script(name: &str) -> Script {
    find_or_rival(name).expect("a built-in automaton")
}

pub(crate) fn mazes() -> Vec<Arc<Board>> {
    BOARDS.to_vec()
}
