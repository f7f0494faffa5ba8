//! What a file is, when nobody has said.

use popwizz_course::{Course, Exercise};
use popwizz_gal::{Class, highlight, outline};
use popwizz_pacman::{GHOST_NAMES, Genome, Role, WORLD_SIGNS};
use popwizz_tournament::Roster;

use super::LONGEST_ROSTER;
use crate::core::file::Purpose;
use crate::core::label::Label;

/// Pictures, archives and programs are full of control characters, which no editor types.
pub fn is_text(text: &str) -> bool {
    let start = || text.chars().take(4096);
    let controls = start().filter(|c| c.is_control() && !c.is_whitespace()).count();
    !text.contains('\0') && controls * 20 <= start().count()
}

/// By its name or by its first bytes.
pub fn is_replay(path: &str, bytes: &[u8]) -> bool {
    path.to_lowercase().ends_with(".replay") || bytes.starts_with(b"popwizz-replay")
}

/// What a dropped text is for, by its label, else by its name, else by its looks.
pub fn guess_purpose(path: &str, text: &str) -> Option<Purpose> {
    let plan = if text.contains(WORLD_SIGNS) { Purpose::World } else { Purpose::Maze };
    let signs = || text.chars().filter(|c| !c.is_whitespace());
    let is_drawn = signs().filter(|&c| "#%.o-PG".contains(c) || WORLD_SIGNS.contains(&c)).count()
        * 2
        > signs().count();
    Some(match path.rsplit('.').next().unwrap_or("").to_lowercase().as_str() {
        _ if Course::could_be(text) => Purpose::Course,
        _ if Exercise::could_be(text) => Purpose::Exercise,
        _ if Genome::could_be(text) => Purpose::Genes,
        _ if let Some(label) = Label::of(text) => {
            label.role().map_or(label.kind, |_| Purpose::Edit)
        }
        "gal" => Purpose::Edit,
        "toml" => Purpose::Rules,
        "csv" | "tsv" => Purpose::Roster,
        "lay" => plan,
        _ if outline(text).iter().any(|automaton| !automaton.blocks.is_empty()) => Purpose::Edit,
        _ if is_drawn => plan,
        _ if text.len() <= LONGEST_ROSTER && Roster::parse(text).is_ok() => Purpose::Roster,
        _ => return None,
    })
}

/// The role of a GAL text, even one with errors: its label's, else ghosts if it names one, a team if
/// it asks `GotStuff` and suits that role better, and otherwise bots.
pub fn guess_role(text: &str) -> Role {
    if let Some(role) = Label::of(text).and_then(Label::role) {
        return role;
    }
    let is_ghost = |name: &str| {
        let builtin = popwizz_pacman::builtin::find(name);
        builtin.is_some_and(|script| GHOST_NAMES.contains(&script.name()))
    };
    let has_ghost = outline(text).iter().any(|automaton| is_ghost(automaton.name.text(text)));
    if has_ghost {
        return Role::Ghost;
    }
    let carries = highlight(text).iter().any(|&(span, class)| {
        class != Class::Comment && span.text(text).to_lowercase().ends_with("stuff")
    });
    let fits_a_team = carries && Role::Team.check(text).len() < Role::Bot.check(text).len();
    if fits_a_team { Role::Team } else { Role::Bot }
}
