//! Reading users' files, with what there is to tell them about each.

mod decode;
mod kind;

use std::path::Path;
use std::sync::Arc;

pub use decode::{Decoded, decode};
pub use kind::is_text;
pub(crate) use kind::{guess_purpose, guess_role, is_replay};
use popwizz_course::{Course, Exercise};
use popwizz_pacman::{
    Board, Genome, MAX_OFFERED, Practice, Recording, Role, Rules, Script, Setup, Source,
};
use popwizz_tournament::Roster;

use crate::core::fault::{Cause, Fault};
use crate::core::notices::Notice;

/// The limit on any of a game's text files, which is GAL's.
pub const MAX_MEBIBYTES: u64 = (popwizz_gal::MAX_SOURCE_BYTES >> 20) as u64;
/// The limit on a class's zip that is given to the window, which holds it in memory.
const MAX_ZIP_MEBIBYTES: u64 = 256;
/// The longest roster that is edited, in bytes: a few thousand fighters.
pub const LONGEST_ROSTER: usize = 64 << 10;
/// The most names that a fault lists; one more tells that the list goes on.
pub const LISTED: usize = 12;

/// The most mebibytes that are read of a file of that name.
pub fn limit_for(path: &str) -> u64 {
    match path.rsplit('.').next().unwrap_or("").to_lowercase().as_str() {
        "replay" => popwizz_pacman::MAX_REPLAY_MEBIBYTES,
        "zip" => MAX_ZIP_MEBIBYTES,
        _ => MAX_MEBIBYTES,
    }
}

/// The fault of a text that is refused for `cause`, which means nothing if it is a binary file.
fn refusal(path: &str, text: &str, cause: Cause) -> Fault {
    if is_text(text) { cause } else { Cause::NotText }.at(path)
}

/// A GAL file that holds at least one automaton.
pub fn source(path: &str, text: &str) -> Result<Arc<Source>, Fault> {
    let source = Source::compile(path, text)
        .map_err(|errors| refusal(path, text, Cause::Gal(errors, text.to_owned())))?;
    source.script(0).map(|_| source).ok_or_else(|| Cause::NoAutomaton.at(path))
}

/// The automaton of that name, or the first.
pub fn script(source: &Arc<Source>, name: Option<&str>) -> Result<Script, Fault> {
    name.map_or(source.script(0), |name| source.find(name)).ok_or_else(|| {
        Cause::NoSuchAutomaton(name.unwrap_or("").to_owned(), names(source)).at(&source.name)
    })
}

fn names(source: &Source) -> Vec<String> {
    source.names().take(LISTED + 1).map(str::to_owned).collect()
}

/// The warnings of a file, or of one automaton of it, for the role that it is given.
pub fn warnings(source: &Arc<Source>, only: Option<&Script>, role: Role) -> Option<Notice> {
    let mut warnings = source.warnings(role).to_vec();
    if let Some(script) = only {
        let text = if role == Role::Team { script.team_text() } else { script.text() };
        let start = script.automaton().span().start;
        warnings.retain(|warning| (start..start + text.len() as u32).contains(&warning.span.start));
    }
    (!warnings.is_empty()).then(|| Notice::Warnings(Arc::clone(source), warnings))
}

/// One automaton's warnings, and what is amiss with its spell if it is a team.
pub fn remarks(script: &Script, role: Role) -> Vec<Notice> {
    let misfit = (role == Role::Team).then(|| misfit(script)).flatten();
    warnings(script.source(), Some(script), role).into_iter().chain(misfit).collect()
}

/// A team's file is read by position, so a spell that is missing, or put first, or an old version
/// left in it, would otherwise go unnoticed.
pub fn misfit(team: &Script) -> Option<Notice> {
    let (path, spell) = (team.source().name.clone(), team.spell());
    let has_more = team.source().names().nth(2).is_some() && team.index() == 0;
    match spell.map(|spell| [team.name(), spell.name()].map(str::to_owned)) {
        None => team.casts().then_some(Notice::NoSpell(path)),
        Some(names) => (has_more || !team.casts()).then_some(Notice::TeamRead(path, names)),
    }
}

/// What there is to say of a whole file that is given a role, unless it cannot play it.
pub fn review(source: &Arc<Source>, role: Role) -> Result<Vec<Notice>, Fault> {
    let path = source.name.clone();
    let remark = match role {
        Role::Ghost => {
            let missing = Setup::default().set_ghost_file(source);
            let missing = missing.ok_or_else(|| Cause::NoGhost(names(source)).at(&path))?;
            (!missing.is_empty()).then_some(Notice::GhostsFilledIn(path, missing))
        }
        Role::Player => None,
        Role::Team => return Ok(remarks(&script(source, None)?, role)),
        Role::Bot | Role::Spell => source.names().nth(MAX_OFFERED).map(|_| Notice::TooMany(path)),
    };
    Ok(warnings(source, None, role).into_iter().chain(remark).collect())
}

/// A maze.
pub fn maze(path: &str, text: &str) -> Result<Board, Fault> {
    Board::read(path, text).map_err(|error| refusal(path, text, Cause::Map(error, text.to_owned())))
}

/// A practice world.
pub fn world(path: &str, text: &str) -> Result<Arc<Practice>, Fault> {
    let world = Practice::read(path, text);
    world.map(Arc::new).map_err(|error| refusal(path, text, Cause::Map(error, text.to_owned())))
}

/// A rules file.
pub fn rules(path: &str, text: &str) -> Result<Rules, Fault> {
    Rules::from_toml(text).map_err(|error| refusal(path, text, Cause::Rules(error)))
}

/// A file of genes.
pub fn genes(path: &str, text: &str) -> Result<Arc<Genome>, Fault> {
    Genome::read(&source(path, text)?).map(Arc::new).map_err(|error| Cause::Genes(error).at(path))
}

/// An exercise.
pub fn exercise(path: &str, text: &str) -> Result<Exercise, Fault> {
    Exercise::read(text).map_err(|error| refusal(path, text, Cause::Exercise(error)))
}

/// A course. `read` gives the content of a file that it names, unless there is none.
pub fn course(
    path: &str,
    text: &str,
    mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>, Fault>,
) -> Result<Course, Fault> {
    let (folder, mut fault) = (Path::new(path).parent().unwrap_or(Path::new("")), None);
    let course = Course::read(text, |file| {
        let path = &folder.join(file).to_string_lossy().into_owned();
        let found = read(path).transpose()?.and_then(|bytes| exercise(path, &decode(&bytes).text));
        found.map_err(|its| fault = Some(its)).ok()
    });
    course.map_err(|error| fault.unwrap_or_else(|| refusal(path, text, Cause::Exercise(error))))
}

/// A course's handout, which needs no other file.
pub(crate) fn handout(path: &str, text: &str) -> Result<Course, Fault> {
    course(path, text, |_| Ok(None))
}

/// A file's text, unless it is binary.
pub fn text(bytes: &[u8]) -> Option<String> {
    Some(decode(bytes).text).filter(|text| is_text(text))
}

/// A replay.
pub fn replay(path: &str, bytes: &[u8]) -> Result<Recording, Fault> {
    Recording::from_bytes(bytes).map_err(|error| Cause::Replay(error).at(path))
}

/// A roster that is short enough to edit.
pub fn roster(path: &str, text: &str) -> Result<Roster, Fault> {
    if text.len() > LONGEST_ROSTER {
        return Err(Cause::LongRoster.at(path));
    }
    Roster::parse(text).map_err(|error| Cause::Roster(error).at(path))
}
