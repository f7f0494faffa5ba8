//! What the arcade tells the user.

use popwizz_arcade::{Notice, Purpose, file_name};
use popwizz_pacman::{MAX_OFFERED, Role};

use crate::fault::{fault, list};
use crate::{Language, gal, m, t};

/// A notice in words. With `colour`, it may hold a terminal's escape codes.
pub fn notice(notice: &Notice, language: Language, colour: bool) -> String {
    let short = |path| file_name(path).trim_start_matches(popwizz_pacman::builtin::PREFIX);
    let text = match notice {
        Notice::Failed(failure) => fault(failure, language, colour),
        Notice::Warnings(source, warnings) => {
            gal::render(warnings, &source.name, &source.text, language, colour)
        }
        Notice::GhostsFilledIn(path, names) => {
            t!(language, "load-ghosts-filled-in", path = path, names = list(names))
        }
        Notice::TooMany(path) => t!(language, "load-too-many", path = path, limit = MAX_OFFERED),
        Notice::NoSpell(path) => t!(language, "duel-no-spell", path = path),
        Notice::TeamRead(path, [team, spell]) => {
            t!(language, "duel-read-as", path = path, team = team, spell = spell)
        }
        Notice::ReplayDiffers(path) => t!(language, "replay-differs", path = path),
        Notice::NotHere(_, Purpose::Replay) => t!(language, "replay-from-home"),
        Notice::NotHere(path, _) => t!(language, "roster-elsewhere", name = short(path)),
        Notice::Loaded(path, purpose) => {
            let message = match purpose {
                Purpose::Cast(Role::Bot) => m!("loaded-bots"),
                Purpose::Cast(Role::Spell) => m!("loaded-spells"),
                Purpose::Cast(Role::Ghost) => m!("loaded-ghosts"),
                Purpose::Cast(Role::Player) => m!("loaded-player"),
                Purpose::Cast(Role::Team) => m!("loaded-team"),
                Purpose::Maze => m!("loaded-maze"),
                Purpose::World => m!("loaded-world"),
                _ => m!("loaded-rules"),
            };
            t!(language, message, name = short(path))
        }
        Notice::ToMend(path) => t!(language, "loaded-to-mend", name = short(path)),
        Notice::Reloaded(path) => t!(language, "reloaded", name = short(path)),
        Notice::Saved(path) => t!(language, "saved-as", path = path),
        Notice::LinkCopied(name, true) => t!(language, "link-copied", name = name),
        Notice::LinkCopied(name, false) => t!(language, "link-copied-bare", name = name),
        Notice::ChangedOutside(path) => t!(language, "studio-changed-outside", name = short(path)),
        Notice::DraftRestored(name) => t!(language, "draft-restored", name = name),
        Notice::SetAside(name, copy) => t!(language, "draft-set-aside", name = name, copy = copy),
        Notice::QuestSetAside(path) => t!(language, "quest-save-set-aside", file = path),
        Notice::Worded(text) => text.clone(),
    };
    text.trim_end().to_owned()
}
