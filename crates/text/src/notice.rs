//! What the arcade tells the user.

use popwizz_arcade::{Notice, Purpose, file_name};
use popwizz_course::class::Entrants;
use popwizz_pacman::{MAX_OFFERED, Role};

use crate::fault::{fault, list};
use crate::{Language, course, gal, m, t};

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
        Notice::Holds(_, automata) => t!(language, "replay-holds", names = automata.join(", ")),
        Notice::Namesake(path, name) => {
            t!(language, "draft-namesake", path = short(path), name = name)
        }
        Notice::UnknownExercise(path) => t!(language, "answer-unknown", name = short(path)),
        Notice::TeamKnown(name) => t!(language, "teams-known", name = name),
        Notice::TeamTwice(path, name) => {
            t!(language, "teams-twice", path = short(path), name = name)
        }
        Notice::TeamBroken(path, true) => t!(language, "teams-outdated", name = short(path)),
        Notice::TeamBroken(path, false) => t!(language, "teams-broken", name = short(path)),
        Notice::TeamsReplaced(_, students) => {
            t!(language, "teams-replaced", names = students.join(", "))
        }
        Notice::Class(path, class) => class_of_teams(short(path), class, language),
        Notice::RosterElsewhere(path) => t!(language, "roster-elsewhere", name = short(path)),
        Notice::Loaded(path, purpose) => {
            let message = match purpose {
                Purpose::Cast(Role::Bot) => m!("loaded-bots"),
                Purpose::Cast(Role::Spell) => m!("loaded-spells"),
                Purpose::Cast(Role::Ghost) => m!("loaded-ghosts"),
                Purpose::Cast(Role::Player) => m!("loaded-player"),
                Purpose::Cast(Role::Team) => m!("loaded-team"),
                Purpose::Maze => m!("loaded-maze"),
                Purpose::World => m!("loaded-world"),
                Purpose::Genes => m!("loaded-genes"),
                _ => m!("loaded-rules"),
            };
            t!(language, message, name = short(path))
        }
        Notice::ToMend(path) => t!(language, "loaded-to-mend", name = short(path)),
        Notice::Reloaded(path) => t!(language, "reloaded", name = short(path)),
        Notice::Saved(path) => t!(language, "saved-as", path = path),
        Notice::Link(link) => {
            let copied = match &link.name {
                _ if !link.is_copied => t!(language, "link-not-copied"),
                Some(name) => t!(language, "link-copied", name = name),
                None => t!(language, "run-challenge-copied"),
            };
            if link.has_site() { copied } else { copied + " " + &t!(language, "link-bare") }
        }
        Notice::ChangedOutside(path) => t!(language, "studio-changed-outside", name = short(path)),
        Notice::DraftRestored(name) => t!(language, "draft-restored", name = name),
        Notice::SetAside(name, copy) => t!(language, "draft-set-aside", name = name, copy = copy),
        Notice::WorkOpened(path, count, spares) => {
            let opened = t!(language, "work-opened", name = short(path), count = count);
            let spares =
                (!spares.is_empty()).then(|| t!(language, "work-spares", names = list(spares)));
            Vec::from_iter([opened].into_iter().chain(spares)).join(" ")
        }
        Notice::MuchToLose(count) => t!(language, "work-much-to-lose", count = count),
        Notice::QuestSetAside(path) => t!(language, "quest-save-set-aside", file = path),
        Notice::Worded(text) => text.clone(),
    };
    text.trim_end().to_owned()
}

fn class_of_teams(name: &str, class: &Entrants, language: Language) -> String {
    let mut lines = vec![t!(language, "teams-class", name = name, count = class.entered.len())];
    lines.extend(class.warnings.iter().map(|warning| course::class_warning(warning, language)));
    for (student, why) in &class.absent {
        let why = course::unusable(why, language);
        lines.push(t!(language, "teams-absent", student = student, why = why.trim_end()));
    }
    lines.join("\n")
}
