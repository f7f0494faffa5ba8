//! What is wrong with a file.

use std::io::ErrorKind;

use popwizz_arcade::load::LISTED;
use popwizz_arcade::{Cause, Fault, LINK_KIBIBYTES, LONGEST_LINK, SystemError};
use popwizz_course::class::{LIMITS, WorkError};
use popwizz_pacman::{
    GHOST_NAMES, GeneError, MAX_CROWD, MAX_REPLAY_MEBIBYTES, MAX_SIDE, MapError, MapFault,
    ReplayError, RulesError, RulesFault,
};

use crate::{Language, course, gal, harmless, quest, t, tournament};

/// The file, the line and the cause. With `colour`, it may hold a terminal's escape codes.
pub fn fault(fault: &Fault, language: Language, colour: bool) -> String {
    let path = &*harmless(&fault.path).collect::<String>();
    match &*fault.cause {
        Cause::Unreadable(error) => {
            t!(language, "file-unreadable", path = path, cause = system_error(error, language))
        }
        Cause::Unwritable(error) => {
            t!(language, "file-unwritable", path = path, cause = system_error(error, language))
        }
        Cause::NotAFile => {
            t!(language, "file-unwritable", path = path, cause = t!(language, "cause-not-a-file"))
        }
        Cause::TooLarge(limit) => t!(language, "file-too-large", path = path, mebibytes = *limit),
        Cause::NoHome => t!(language, "no-home-folder"),
        Cause::NoDialog => t!(language, "no-file-dialog"),
        Cause::UsedTwice => t!(language, "output-used-twice", path = path),
        Cause::NotOurs => t!(language, "output-not-ours", path = path),
        Cause::NamedAsGal => t!(language, "output-named-as-gal", path = path),
        Cause::NoGalFile => t!(language, "folder-no-gal", path = path),
        Cause::NotText => t!(language, "file-not-text", path = path),
        Cause::UnknownKind => t!(language, "file-unknown-kind", path = path),
        Cause::Damaged(line) => t!(language, "stored-damaged", path = path, line = *line),
        Cause::Newer | Cause::Replay(ReplayError::Newer) => {
            format!("{path}: {}", t!(language, "file-from-later-release"))
        }
        Cause::Quest(error, copy) => {
            let lines = [quest::save_error(path, error, language), t!(language, "quest-save-left")];
            let copy = copy.iter().map(|copy| t!(language, "quest-save-copy", file = copy));
            lines.into_iter().chain(copy).collect::<Vec<_>>().join("\n")
        }
        Cause::Gal(errors, text) => gal::render(errors, path, text, language, colour),
        Cause::NoAutomaton => t!(language, "load-no-automaton", path = path),
        Cause::NoSuchAutomaton(name, names) => {
            t!(language, "load-no-such-automaton", path = path, name = name, names = list(names))
        }
        Cause::NoGhost(names) => {
            t!(
                language,
                "load-no-ghost",
                path = path,
                wanted = list(&GHOST_NAMES),
                names = list(names)
            )
        }
        Cause::Lacks(name) => t!(language, "reload-lacks", path = path, name = name),
        Cause::Map(error, text) => plan_error(error, path, text, language),
        Cause::Rules(RulesError { line, cause }) => {
            format!("{path}:{line}: {}", rules_fault(cause, language))
        }
        Cause::Genes(GeneError { line, cause }) => {
            format!("{path}:{line}: {}", crate::pacman::epidemic::gene_fault(cause, language))
        }
        Cause::Exercise(error) => course::error(error, path, language, colour),
        Cause::Class(error) => crate::course::roll_error(error, language),
        Cause::Work(WorkError::NotOne) => t!(language, "work-not-one", path = path),
        Cause::Work(WorkError::BadSummary) => t!(language, "work-bad-summary", path = path),
        Cause::Work(WorkError::Damaged) => t!(language, "work-damaged", path = path),
        Cause::Work(WorkError::TooLarge) => {
            let (files, mebibytes) = (LIMITS.files, LIMITS.total_mebibytes);
            t!(language, "work-too-large", path = path, files = files, mebibytes = mebibytes)
        }
        Cause::BrokenLink => t!(language, "link-broken"),
        Cause::LongLink => {
            t!(language, "link-long", path = path, signs = LONGEST_LINK, size = LINK_KIBIBYTES)
        }
        Cause::NotForLinks => t!(language, "link-other-kind", path = path),
        Cause::Replay(ReplayError::NotAReplay) => t!(language, "replay-not-one", path = path),
        Cause::Replay(ReplayError::Damaged) => t!(language, "replay-damaged", path = path),
        Cause::Replay(ReplayError::TooLarge) => {
            t!(language, "file-too-large", path = path, mebibytes = MAX_REPLAY_MEBIBYTES)
        }
        Cause::Roster(error) => tournament::roster_error(path, error, language),
        Cause::LongRoster => t!(language, "ring-too-large", path = path),
    }
}

/// The system's error. It has only English for the rare ones, so French gives their number.
pub fn system_error(error: &SystemError, language: Language) -> String {
    match (error.kind, error.code) {
        (ErrorKind::NotFound, _) => t!(language, "cause-not-found"),
        (ErrorKind::PermissionDenied, _) => t!(language, "cause-denied"),
        (ErrorKind::IsADirectory, _) => t!(language, "cause-is-folder"),
        (ErrorKind::NotADirectory | ErrorKind::AlreadyExists, _) => {
            t!(language, "cause-not-a-folder")
        }
        (ErrorKind::StorageFull, _) => t!(language, "cause-disk-full"),
        (ErrorKind::QuotaExceeded, _) => t!(language, "cause-quota"),
        (ErrorKind::ReadOnlyFilesystem, _) => t!(language, "cause-read-only"),
        (ErrorKind::InvalidFilename, _) => t!(language, "cause-bad-name"),
        _ if language == Language::English => error.detail.clone(),
        (_, Some(code)) => t!(language, "cause-numbered", code = code),
        (_, None) => t!(language, "cause-unknown"),
    }
}

pub(crate) fn list(names: &[impl AsRef<str>]) -> String {
    let more = (names.len() > LISTED).then_some("…");
    names.iter().take(LISTED).map(AsRef::as_ref).chain(more).collect::<Vec<_>>().join(", ")
}

/// What is wrong with a maze or a practice world, without its place.
pub fn map_fault(cause: MapFault, language: Language) -> String {
    match cause {
        MapFault::UnknownCharacter('\t') => t!(language, "plan-tab"),
        MapFault::UnknownCharacter(found) => {
            t!(language, "plan-unknown-character", found = found.escape_debug().to_string())
        }
        MapFault::OnlyInWorlds(found) => {
            t!(language, "plan-only-in-worlds", found = found.to_string())
        }
        MapFault::NoPacMan => t!(language, "plan-no-pacman"),
        MapFault::CaptureLayout => t!(language, "plan-capture-layout"),
        MapFault::SecondPacMan => t!(language, "plan-second-pacman"),
        MapFault::NoPacgum => t!(language, "plan-no-pacgum"),
        MapFault::UnreachablePacgum => t!(language, "plan-unreachable-pacgum"),
        MapFault::TooLarge => t!(language, "plan-too-large", limit = MAX_SIDE),
        MapFault::TooManyGhosts => t!(language, "plan-too-many-ghosts", limit = MAX_CROWD),
        MapFault::TooManyBots => t!(language, "plan-too-many-bots", limit = MAX_CROWD),
    }
}

pub(crate) fn plan_error(error: &MapError, path: &str, text: &str, language: Language) -> String {
    let (MapError { line, column, .. }, cause) = (error.clone(), map_fault(error.cause, language));
    let mut message = format!("{path}:{line}:{column}: {cause}");
    if let Some(row) = text.lines().nth(line - 1).filter(|_| error.cause.is_in_one_place()) {
        let skipped = column.saturating_sub(60);
        let visible = |character: char| if character.is_control() { '\u{b7}' } else { character };
        let row: String = row.chars().skip(skipped).take(76).map(visible).collect();
        message += &format!("\n  {row}\n  {:>width$}", '^', width = column - skipped);
    }
    message
}

pub(crate) fn rules_fault(cause: &RulesFault, language: Language) -> String {
    match cause {
        // The TOML reader's own words are English.
        RulesFault::Syntax(detail) if language == Language::English => {
            format!("{} ({detail})", t!(language, "rules-syntax"))
        }
        RulesFault::Syntax(_) => t!(language, "rules-syntax"),
        RulesFault::UnknownFigure { name, nearest } => {
            t!(
                language,
                "rules-unknown",
                name = name.escape_debug().to_string(),
                nearest = *nearest
            )
        }
        &RulesFault::BadValue { name, min, max } => {
            t!(language, "rules-bad-value", name = name, min = min, max = max)
        }
        RulesFault::Newer => t!(language, "file-from-later-release"),
    }
}
