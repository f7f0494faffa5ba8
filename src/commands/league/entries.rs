//! From the folders, files and names on the command line to entrants.

use std::collections::{BTreeMap, HashMap};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use popwizz_arcade::{Fault, load};
use popwizz_league::{Absent, Contest, Entrant, MAX_ENTRIES};
use popwizz_pacman::Script;
use popwizz_text::{Language, printable, t};
use walkdir::{DirEntry, WalkDir};

use super::print;
use crate::failure::{Failure, Outcome};
use crate::game_options::{Reader, split_reference};
use crate::{files, output};

/// The lines of an error that are kept. `gal check` gives the rest.
const ERROR_LINES: usize = 12;
/// The skipped files that a notice names.
const LISTED: usize = 8;

/// Who plays, and who cannot.
#[derive(Default)]
pub struct Roll {
    pub entrants: BTreeMap<String, Entrant>,
    pub absent: Vec<Absent>,
}

type Loaded = Result<Vec<(String, Entrant)>, String>;

struct Registrar<'a> {
    contest: Contest,
    /// The value of `--name`.
    only: Option<&'a str>,
    language: Language,
    roll: Roll,
}

/// Loads every entry. It fails only if there are none, or too many.
pub fn gather(
    references: &[PathBuf],
    contest: Contest,
    only: Option<&str>,
    language: Language,
) -> Outcome<Roll> {
    let mut registrar = Registrar { contest, only, language, roll: Roll::default() };
    references.iter().try_for_each(|reference| registrar.enter(reference))?;
    if registrar.roll.entrants.is_empty() {
        print::warn_of(&registrar.roll.absent, language);
        return Err(Failure::Refused(t!(language, "league-nobody")));
    }
    Ok(registrar.roll)
}

pub fn is_gal(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gal"))
}

impl Registrar<'_> {
    fn enter(&mut self, reference: &Path) -> Outcome {
        if reference.is_dir() {
            return self.enter_folder(reference);
        }
        let text = reference.to_string_lossy();
        match split_reference(&text) {
            Some((path, Some(name))) => self.enter_file(path.as_ref(), Some(name), true),
            None if !reference.exists() => self.record(&text, |language| {
                let script = Reader::new(language).automaton(&text, popwizz_pacman::Role::Bot);
                let script = script.map_err(|failure| worded(failure, language))?;
                Ok(vec![(script.name().to_owned(), Entrant::Automaton(script))])
            }),
            _ => self.enter_file(reference, self.only, true),
        }
    }

    /// Folders within it count too, since course platforms give each student one.
    fn enter_folder(&mut self, folder: &Path) -> Outcome {
        let is_visible = |item: &DirEntry| {
            item.depth() == 0 || !item.file_name().as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
        let (mut found, mut skipped) = (false, Vec::new());
        for item in walk.into_iter().filter_entry(is_visible) {
            match item {
                Ok(item) if item.file_type().is_dir() => {}
                Ok(item) if item.file_type().is_file() && is_gal(item.path()) => {
                    found = true;
                    self.enter_file(item.path(), self.only, false)?;
                }
                Ok(item) => skipped.push(printable(&label(item.path()))),
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    // A link to a folder above leads to nothing new.
                    let Some(error) = error.into_io_error() else { continue };
                    self.record(&label(&path), |language| {
                        Err(worded(files::unreadable(&path, &error).into(), language))
                    })?;
                }
            }
        }
        if skipped.len() > LISTED {
            skipped.splice(LISTED.., ["…".to_owned()]);
        }
        if !skipped.is_empty() {
            output::notice(&t!(self.language, "league-skipped", names = skipped.join(", ")));
        }
        if found {
            return Ok(());
        }
        let path = label(folder);
        self.record(&path, |language| {
            let message = t!(language, "league-empty-folder", path = &path);
            Err(worded(Failure::Refused(message), language))
        })
    }

    /// A whole class's warnings would bury the table, so only a file given by name `warns`.
    fn enter_file(&mut self, path: &Path, name: Option<&str>, warns: bool) -> Outcome {
        let (contest, file) = (self.contest, label(path));
        self.record(&file, |language| {
            let failed = |fault: Fault| worded(fault.into(), language);
            let source =
                load::source(&file, &files::read_text(path).map_err(failed)?).map_err(failed)?;
            let chosen =
                name.map(|name| load::script(&source, Some(name))).transpose().map_err(failed)?;
            let is_ghost_file =
                contest == Contest::Ghosts && chosen.is_none() && source.holds_ghost();
            let notices = match warns {
                true if is_ghost_file => load::review(&source, contest.role()).map_err(failed)?,
                true => Vec::from_iter(load::warnings(&source, chosen.as_ref(), contest.role())),
                false => Vec::new(),
            };
            for notice in notices {
                output::notice(&popwizz_text::notice(&notice, language, false));
            }
            Ok(match chosen {
                _ if is_ghost_file => vec![(file.clone(), Entrant::GhostFile(source))],
                Some(script) => named(&file, [script].into_iter()),
                None => named(&file, source.scripts().take(MAX_ENTRIES + 1)),
            })
        })
    }

    /// Adds what `load` gives, or its error in every language. An entry given twice plays once.
    fn record(&mut self, name: &str, load: impl Fn(Language) -> Loaded) -> Outcome {
        match load(self.language) {
            Ok(entrants) => self.roll.entrants.extend(entrants),
            Err(error) => {
                let in_language = |language: Language| {
                    let other = (language != self.language).then(|| load(language).err()).flatten();
                    let lines = other.as_ref().unwrap_or(&error).trim_end().lines();
                    let lines: Vec<_> = lines.take(ERROR_LINES).collect();
                    (language.code().to_owned(), lines.join("\n"))
                };
                let error = Language::ALL.map(in_language).into();
                self.roll.absent.push(Absent { name: name.to_owned(), error });
            }
        }
        if self.roll.entrants.len() > MAX_ENTRIES {
            let message = t!(self.language, "league-too-many-entries", limit = MAX_ENTRIES);
            return Err(Failure::Refused(message));
        }
        Ok(())
    }
}

/// `FILE:Name` for each automaton, and `FILE:Name#2` for a second of the same name.
fn named(file: &str, scripts: impl Iterator<Item = Script>) -> Vec<(String, Entrant)> {
    let mut seen = HashMap::<String, u32>::new();
    let name = |script: Script| {
        let count = seen.entry(script.name().to_owned()).or_default();
        *count += 1;
        let suffix = if *count > 1 { format!("#{count}") } else { String::new() };
        (format!("{file}:{}{suffix}", script.name()), Entrant::Automaton(script))
    };
    scripts.map(name).collect()
}

/// A path as the table shows it: the same on every system, and with or without `./`.
fn label(path: &Path) -> String {
    let short = path.strip_prefix(".").ok().filter(|rest| !rest.as_os_str().is_empty());
    let short = short.unwrap_or(path);
    // Names that are not Unicode are escaped, so that two of them never become one.
    let text = short.to_str().map_or_else(|| format!("{short:?}"), str::to_owned);
    text.replace(MAIN_SEPARATOR, "/")
}

fn worded(failure: Failure, language: Language) -> String {
    let message = match failure {
        Failure::File(fault) if output::has_own_label(&fault) => {
            return popwizz_text::fault(&fault, language, false);
        }
        Failure::File(fault) => popwizz_text::fault(&fault, language, false),
        Failure::Refused(message) => message,
        Failure::Reported | Failure::Output(_) => return String::new(),
    };
    format!("{} {message}", t!(language, "error-label"))
}
