//! From the folders, files and names on the command line to entrants.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use popwizz_arcade::{Fault, load};
use popwizz_course::class::{Contender, Entrants, Pick, Roll, Worksheet};
use popwizz_league::{Absent, Entrant, LeagueRole, MAX_ENTRIES};
use popwizz_pacman::Script;
use popwizz_text::{Language, course, league as words, t};

use crate::destination::Kind;
use crate::failure::{Failure, Outcome};
use crate::gal_files::{self, label};
use crate::game_options::{Reader, split_reference};
use crate::submissions::{Context, Layout, Sifted};
use crate::{files, output};

/// The lines of an error that are kept. `gal check` gives the rest.
const ERROR_LINES: usize = 12;

/// Who plays, and who cannot.
#[derive(Default)]
pub struct EntryList {
    pub entrants: BTreeMap<String, Entrant>,
    pub absent: Vec<Absent>,
    /// The students among both, if there is a worksheet to fill.
    pub class: Vec<Contender>,
}

type Loaded = Result<Vec<(String, Entrant)>, String>;

/// How automata are taken from files.
#[derive(Clone, Copy, Default)]
pub struct Choice<'a> {
    pub pick: Pick<'a>,
    pub layout: Layout,
    /// The league's page, which may lie among the students' files.
    pub report: Option<&'a Path>,
    /// So may its marks.
    pub marks: Option<&'a Path>,
    /// And Moodle's worksheet, which was read from that path.
    pub worksheet: Option<(&'a Worksheet, &'a PathBuf)>,
}

struct Registrar<'a> {
    contest: LeagueRole,
    choice: Choice<'a>,
    language: Language,
    list: EntryList,
    /// The names of the entries that each file has brought.
    brought: BTreeMap<String, BTreeSet<String>>,
}

/// Loads every entry. It fails only if there are none, or too many, or if students cannot be told apart.
pub fn gather(
    references: &[PathBuf],
    contest: LeagueRole,
    choice: Choice,
    language: Language,
) -> Outcome<EntryList> {
    let mut registrar = Registrar {
        contest,
        choice,
        language,
        list: EntryList::default(),
        brought: BTreeMap::new(),
    };
    let outputs = [(choice.report, Kind::Page), (choice.marks, Kind::Worksheet)];
    let outputs = outputs.into_iter().filter_map(|(path, kind)| Some((path?.to_owned(), kind)));
    let (worksheet, own) = choice.worksheet.unzip();
    let (own, outputs) = (Vec::from_iter(own), outputs.collect());
    let context = Context { layout: choice.layout, worksheet, own, outputs };
    let Sifted { roll, overlaps, others } = context.sift(references, language)?;
    others.iter().for_each(|reference| registrar.enter(reference));
    if let Some(roll) = roll {
        registrar.enter_class(roll);
    }
    for overlap in &overlaps {
        let lines = words::overlap(overlap, &registrar.list.absent, language);
        lines.iter().for_each(|line| output::notice(line));
    }
    registrar.thin_out()?;
    if registrar.list.entrants.is_empty() {
        warn_of(&registrar.list.absent, language);
        return Err(Failure::Refused(t!(language, "league-nobody")));
    }
    Ok(registrar.list)
}

/// Tells of files that did not load, when no table does.
pub fn warn_of(absent: &[Absent], language: Language) {
    absent.iter().for_each(|absent| output::notice(&words::absence(absent, language).1.join("\n")));
}

impl Registrar<'_> {
    fn enter(&mut self, reference: &Path) {
        if reference.is_dir() {
            return self.enter_folder(reference);
        }
        let (text, contest) = (reference.to_string_lossy(), self.contest);
        match split_reference(&text) {
            Some((path, Some(name))) => self.enter_file(path.as_ref(), Some(name), true),
            None if !reference.exists() => self.record(&text, |language| {
                let script = Reader::new(language).automaton(&text, contest.role());
                let script = script.map_err(|failure| worded(failure, language))?;
                Ok(vec![(script.name().to_owned(), contest.entrant(script))])
            }),
            _ => self.enter_file(reference, None, true),
        }
    }

    fn enter_class(&mut self, roll: Roll) {
        let (contest, Choice { pick, worksheet, .. }) = (self.contest, self.choice);
        for student in roll.students.iter().filter(|_| worksheet.is_some()) {
            let name = if let Pick::Named(name) = pick { Some(name) } else { None };
            let entry = self.free_name(&student.name);
            self.list.class.push(Contender::new(student.clone(), entry, contest, name, load::text));
        }
        let Entrants { entered, absent, warnings } = Entrants::of(roll, contest, pick, load::text);
        for warning in warnings {
            output::notice(&course::class_warning(&warning, self.language));
        }
        let entered = entered.into_iter().map(|(name, entrant)| (self.free_name(&name), entrant));
        for (name, entrant) in Vec::from_iter(entered) {
            self.record(&name, |_| Ok(vec![(name.clone(), entrant.clone())]));
        }
        for (name, why) in absent {
            self.record(&name, |language| Err(course::unusable(&why, language)));
        }
    }

    /// A student may be called like another entry.
    fn free_name(&self, name: &str) -> String {
        if self.list.entrants.contains_key(name) { format!("{name}#2") } else { name.to_owned() }
    }

    fn enter_folder(&mut self, folder: &Path) {
        for found in gal_files::within(folder, self.language) {
            match found {
                Ok(path) => self.enter_file(&path, None, false),
                Err(fault) => {
                    self.record(&fault.path, |language| {
                        Err(worded(fault.clone().into(), language))
                    });
                }
            }
        }
    }

    /// A whole class's warnings would bury the table, so only a file given by name `warns`.
    fn enter_file(&mut self, path: &Path, name: Option<&str>, warns: bool) {
        let (contest, file, choice) = (self.contest, label(path), self.choice);
        self.record(&file, |language| {
            let failed = |fault: Fault| worded(fault.into(), language);
            let source =
                load::source(&file, &files::read_text(path).map_err(failed)?).map_err(failed)?;
            let name = name.or(match choice.pick {
                Pick::First => None,
                Pick::Named(name) => Some(name),
                Pick::Preferably(name) => source.find(name).map(|_| name),
            });
            let chosen =
                name.map(|name| load::script(&source, Some(name))).transpose().map_err(failed)?;
            let entrant = Entrant::of(&source, contest, name).expect("it has been found");
            let notices = match warns {
                true if name.is_none() && !matches!(entrant, Entrant::Automaton(_)) => {
                    load::review(&source, contest.role()).map_err(failed)?
                }
                true => Vec::from_iter(load::warnings(&source, chosen.as_ref(), contest.role())),
                false => Vec::new(),
            };
            for notice in notices {
                output::notice(&popwizz_text::notice(&notice, language, false));
            }
            Ok(match (chosen, &entrant) {
                (Some(script), _) => named(&file, contest, [script].into_iter()),
                (None, Entrant::Automaton(_)) => {
                    named(&file, contest, source.scripts().take(MAX_ENTRIES + 1))
                }
                (None, _) => {
                    let signed = entrant.team().filter(|team| team.bot.author().is_some());
                    let author = signed.map(|team| format!(" ({})", team.name));
                    vec![(file.clone() + &author.unwrap_or_default(), entrant)]
                }
            })
        })
    }

    /// Adds what `load` gives, or its error in every language. An entry given twice plays once.
    fn record(&mut self, name: &str, load: impl Fn(Language) -> Loaded) {
        match load(self.language) {
            Ok(entrants) => {
                let names = entrants.iter().map(|(name, _)| name.clone());
                self.brought.entry(name.to_owned()).or_default().extend(names);
                self.list.entrants.extend(entrants);
            }
            Err(error) => {
                let in_language = |language: Language| {
                    let other = (language != self.language).then(|| load(language).err()).flatten();
                    let lines = other.as_ref().unwrap_or(&error).trim_end().lines();
                    let mark = lines.clone().nth(ERROR_LINES).map(|_| "…");
                    let lines: Vec<_> = lines.take(ERROR_LINES).chain(mark).collect();
                    (language.code().to_owned(), lines.join("\n"))
                };
                let error = Language::ALL.map(in_language).into();
                self.list.absent.push(Absent { name: name.to_owned(), error });
            }
        }
    }

    /// While there are too many entries, leaves out the file that brings the most.
    fn thin_out(&mut self) -> Outcome {
        let mut crowds = Vec::from_iter(std::mem::take(&mut self.brought));
        crowds.sort_by_key(|(_, names)| names.len());
        while self.list.entrants.len() > MAX_ENTRIES {
            let Some((file, names)) = crowds.pop().filter(|(_, names)| names.len() > 1) else {
                let message = t!(self.language, "league-too-many-entries", limit = MAX_ENTRIES);
                return Err(Failure::Refused(message));
            };
            self.list.entrants.retain(|name, _| !names.contains(name));
            self.record(&file, |language| {
                let message =
                    t!(language, "league-crowded-file", path = &file, limit = MAX_ENTRIES);
                Err(worded(Failure::Refused(message), language))
            });
        }
        Ok(())
    }
}

/// `FILE:Name` for each automaton, and `FILE:Name#2` for a second of the same name.
fn named(
    file: &str,
    contest: LeagueRole,
    scripts: impl Iterator<Item = Script>,
) -> Vec<(String, Entrant)> {
    let mut seen = HashMap::<String, u32>::new();
    let name = |script: Script| {
        let count = seen.entry(popwizz_gal::canonical(script.name()).into_owned()).or_default();
        *count += 1;
        let suffix = if *count > 1 { format!("#{count}") } else { String::new() };
        (format!("{file}:{}{suffix}", script.name()), contest.entrant(script))
    };
    scripts.map(name).collect()
}

fn worded(failure: Failure, language: Language) -> String {
    let message = match failure {
        Failure::File(fault) if output::has_own_label(&fault) => {
            return popwizz_text::fault(&fault, language, false);
        }
        Failure::File(fault) => popwizz_text::fault(&fault, language, false),
        Failure::Refused(message) | Failure::Usage(message) => message,
        Failure::Reported | Failure::Output(_) => return String::new(),
    };
    format!("{} {message}", t!(language, "error-label"))
}
