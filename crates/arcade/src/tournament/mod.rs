//! The tournament: its roster, its odds, and its fights as they are watched.

mod odds;
mod ring;

pub use odds::Odds;
pub use ring::{Ring, Told};

use crate::core::Core;

/// Takes a roster's text, or the built-in one, in the place of the one on show.
pub fn replace_roster(text: Option<&str>, core: &mut Core) {
    let id = core.documents.roster();
    core.documents.go_back(id);
    if let Some(text) = text {
        core.documents[id].revert(text);
    }
}
