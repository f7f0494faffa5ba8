//! From the folders, files and names on the command line to entrants.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use popwizz_arcade::{Fault, load};
use popwizz_course::class::{Student, is_moodles};
use popwizz_course::{Answer, Unusable};
use popwizz_league::{Absent, Contest, Entrant, MAX_ENTRIES};
use popwizz_pacman::Script;
use popwizz_text::{Language, course, league as words, t};

use crate::destination::Kind;
use crate::failure::{Failure, Outcome};
use crate::gal_files::{self, label};
use crate::game_options::{Reader, split_reference};
use crate::submissions::{Context, Layout};
use crate::{files, output, submissions};

/// The lines of an error that are kept. `gal check` gives the rest.
const ERROR_LINES: usize = 12;

/// Who plays, and who cannot.
#[derive(Default)]
pub struct Roll {
    pub entrants: BTreeMap<String, Entrant>,
    pub absent: Vec<Absent>,
}

type Loaded = Result<Vec<(String, Entrant)>, String>;

/// How automata are taken from files.
#[derive(Clone, Copy, Default)]
pub struct Choice<'a> {
    /// The value of `--name`.
    pub name: Option<&'a str>,
    /// Whether a file that lacks it is absent, rather than entered as if there were no name.
    pub is_name_needed: bool,
    /// Whether any folder or file holds students, as a zip does.
    pub by_student: bool,
    pub layout: Layout,
    /// The league's page, which may lie among the students' files.
    pub report: Option<&'a Path>,
}

struct Registrar<'a> {
    contest: Contest,
    choice: Choice<'a>,
    language: Language,
    roll: Roll,
    /// The names of the entries that each file has brought.
    brought: BTreeMap<String, BTreeSet<String>>,
}

/// Loads every entry. It fails only if there are none, or too many, or if students cannot be told apart.
pub fn gather(
    references: &[PathBuf],
    contest: Contest,
    choice: Choice,
    language: Language,
) -> Outcome<Roll> {
    let mut registrar =
        Registrar { contest, choice, language, roll: Roll::default(), brought: BTreeMap::new() };
    let is_handed_in =
        |path: &&PathBuf| choice.by_student && path.exists() || submissions::is_zip(path);
    let (handed_in, others): (Vec<_>, Vec<_>) = references.iter().partition(is_handed_in);
    others.iter().for_each(|reference| registrar.enter(reference));
    if !handed_in.is_empty() {
        let outputs = Vec::from_iter(choice.report.map(|path| (path.to_owned(), Kind::Page)));
        let context = Context { layout: choice.layout, outputs, ..Context::default() };
        for student in submissions::gather(&handed_in, &context, language)? {
            registrar.enter_student(&student);
        }
    }
    registrar.thin_out()?;
    if registrar.roll.entrants.is_empty() {
        warn_of(&registrar.roll.absent, language);
        return Err(Failure::Refused(t!(language, "league-nobody")));
    }
    Ok(registrar.roll)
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

    /// There are no tests to choose by, so it is the first that can play.
    fn choose(&self, student: &Student, name: Option<&str>) -> Result<Answer, Unusable> {
        let submission = student.submission(self.contest, name, load::text);
        let candidates = submission.candidates()?;
        let chosen = candidates.iter().find(|it| it.answer.is_ok()).unwrap_or(&candidates[0]);
        if let (Ok(answer), count @ 2..) = (&chosen.answer, candidates.len()) {
            let (student, path) =
                (&student.name, format!("{}:{}", chosen.path, answer.first_line()));
            output::notice(&t!(
                self.language,
                "class-choice",
                student = student,
                count = count,
                path = path
            ));
        }
        chosen.answer.clone()
    }

    fn enter_student(&mut self, student: &Student) {
        let mut answer = self.choose(student, self.choice.name);
        if !self.choice.is_name_needed && matches!(answer, Err(Unusable::NoSuchAutomaton(..))) {
            answer = self.choose(student, None);
        }
        if let Ok(Answer { entrant: Entrant::Team(squad), .. }) = &mut answer {
            squad.name.clone_from(&student.name);
        }
        let is_taken = self.roll.entrants.contains_key(&student.name);
        let name = format!("{}{}", student.name, if is_taken { "#2" } else { "" });
        self.record(&name, |language| match &answer {
            Ok(answer) => Ok(vec![(name.clone(), answer.entrant.clone())]),
            Err(why) => Err(course::unusable(why, language)),
        });
    }

    fn enter_folder(&mut self, folder: &Path) {
        let files = gal_files::within(folder, self.language);
        if files.iter().flatten().any(|path| is_moodles(&path.to_string_lossy())) {
            output::notice(&t!(self.language, "class-hint"));
        }
        for found in files {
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
            let is_picked = |name: &&str| choice.is_name_needed || source.find(name).is_some();
            let name = name.or(choice.name.filter(is_picked));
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
                    let signed = entrant.squad().filter(|squad| squad.bot.author().is_some());
                    let author = signed.map(|squad| format!(" ({})", squad.name));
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
                self.roll.entrants.extend(entrants);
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
                self.roll.absent.push(Absent { name: name.to_owned(), error });
            }
        }
    }

    /// While there are too many entries, leaves out the file that brings the most.
    fn thin_out(&mut self) -> Outcome {
        let mut crowds = Vec::from_iter(std::mem::take(&mut self.brought));
        crowds.sort_by_key(|(_, names)| names.len());
        while self.roll.entrants.len() > MAX_ENTRIES {
            let Some((file, names)) = crowds.pop().filter(|(_, names)| names.len() > 1) else {
                let message = t!(self.language, "league-too-many-entries", limit = MAX_ENTRIES);
                return Err(Failure::Refused(message));
            };
            self.roll.entrants.retain(|name, _| !names.contains(name));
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
    contest: Contest,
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
