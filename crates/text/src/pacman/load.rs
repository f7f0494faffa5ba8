//! Reading users' files into a game, with what to tell them about each.

use std::sync::Arc;

use popwizz_pacman::{
    Board, GHOST_NAMES, MAX_CROWD, MAX_OFFERED, MAX_REPLAY_MEBIBYTES, MAX_SIDE, PlanError,
    PlanFault, Practice, Refusal, ReplayError, Role, Rules, RulesFault, Script, Setup, Source,
};

use crate::{Language, gal, t};

/// The most names that a message lists.
const LISTED: usize = 12;

/// Reads files. Each error is a whole message, with its label, the file and the line.
#[derive(Debug)]
pub struct Loader {
    language: Language,
    colour: bool,
    /// Warnings and notices so far, for the front end to show.
    pub notices: Vec<String>,
}

impl Loader {
    /// With `colour`, messages hold a terminal's escape codes.
    pub fn new(language: Language, colour: bool) -> Self {
        Self { language, colour, notices: Vec::new() }
    }

    fn error(&self, message: &str) -> String {
        format!("{} {message}", t!(self.language, "error-label"))
    }

    /// A GAL file that holds at least one automaton.
    pub fn source(&self, path: &str, text: &str) -> Result<Arc<Source>, String> {
        let source = Source::compile(path, text)
            .map_err(|errors| gal::render(&errors, path, text, self.language, self.colour))?;
        if source.names().next().is_none() {
            return Err(self.error(&t!(self.language, "load-no-automaton", path = path)));
        }
        Ok(source)
    }

    /// The automaton of that name, or the first.
    pub fn script(&self, source: &Arc<Source>, name: Option<&str>) -> Result<Script, String> {
        name.map_or(source.script(0), |name| source.find(name)).ok_or_else(|| {
            let (path, name, names) = (&source.name, name.unwrap_or(""), list(source.names()));
            self.error(&t!(
                self.language,
                "load-no-such-automaton",
                path = path,
                name = name,
                names = names
            ))
        })
    }

    /// Notes the warnings of a file, or of one automaton of it, for the role that it is given.
    pub fn warn(&mut self, source: &Source, only: Option<&Script>, role: Role) {
        let mut warnings = role.check(&source.text);
        if let Some(span) = only.map(|script| script.automaton().span()) {
            warnings.retain(|warning| (span.start..span.end).contains(&warning.span.start));
        }
        let text = gal::render(&warnings, &source.name, &source.text, self.language, self.colour);
        if !warnings.is_empty() && !self.notices.contains(&text) {
            self.notices.push(text);
        }
    }

    /// Gives a game the ghosts of a file.
    pub fn ghosts(&mut self, setup: &mut Setup, source: &Arc<Source>) -> Result<(), String> {
        let (language, path) = (self.language, &source.name);
        let Some(missing) = setup.set_ghost_file(source) else {
            let (wanted, names) = (list(GHOST_NAMES), list(source.names()));
            return Err(self.error(&t!(
                language,
                "load-no-ghost",
                path = path,
                wanted = wanted,
                names = names
            )));
        };
        self.warn(source, None, Role::Ghost);
        if !missing.is_empty() {
            self.notices.push(t!(
                language,
                "load-ghosts-filled-in",
                path = path,
                names = list(missing)
            ));
        }
        Ok(())
    }

    /// Notes what there is to say of a file of bots or spells.
    pub fn offer(&mut self, source: &Source, role: Role) {
        self.warn(source, None, role);
        if source.names().nth(MAX_OFFERED).is_some() {
            let notice =
                t!(self.language, "load-too-many", path = &source.name, limit = MAX_OFFERED);
            self.notices.push(notice);
        }
    }

    /// A maze.
    pub fn maze(&self, path: &str, text: &str) -> Result<Board, String> {
        Board::read(path, text).map_err(|error| self.plan_error(&error, path, text))
    }

    /// A practice world.
    pub fn world(&self, path: &str, text: &str) -> Result<Arc<Practice>, String> {
        Practice::read(path, text)
            .map(Arc::new)
            .map_err(|error| self.plan_error(&error, path, text))
    }

    fn plan_error(&self, error: &PlanError, path: &str, text: &str) -> String {
        let language = self.language;
        let cause = match error.cause {
            PlanFault::UnknownCharacter('\t') => t!(language, "plan-tab"),
            PlanFault::UnknownCharacter(found) => {
                t!(language, "plan-unknown-character", found = found.escape_debug().to_string())
            }
            PlanFault::OnlyInWorlds(found) => {
                t!(language, "plan-only-in-worlds", found = found.to_string())
            }
            PlanFault::NoPacMan => t!(language, "plan-no-pacman"),
            PlanFault::SecondPacMan => t!(language, "plan-second-pacman"),
            PlanFault::NoPacgum => t!(language, "plan-no-pacgum"),
            PlanFault::UnreachablePacgum => t!(language, "plan-unreachable-pacgum"),
            PlanFault::TooLarge => t!(language, "plan-too-large", limit = MAX_SIDE),
            PlanFault::TooManyGhosts => t!(language, "plan-too-many-ghosts", limit = MAX_CROWD),
            PlanFault::TooManyBots => t!(language, "plan-too-many-bots", limit = MAX_CROWD),
        };
        let PlanError { line, column, .. } = *error;
        let mut message = self.error(&format!("{path}:{line}:{column}: {cause}"));
        let is_in_one_place = !matches!(error.cause, PlanFault::NoPacMan | PlanFault::NoPacgum);
        if let Some(row) = text.lines().nth(line - 1).filter(|_| is_in_one_place) {
            let skipped = column.saturating_sub(60);
            let visible =
                |character: char| if character.is_control() { '\u{b7}' } else { character };
            let row: String = row.chars().skip(skipped).take(76).map(visible).collect();
            message += &format!("\n  {row}\n  {:>width$}", '^', width = column - skipped);
        }
        message
    }

    /// A rules file.
    pub fn rules(&self, path: &str, text: &str) -> Result<Rules, String> {
        let language = self.language;
        Rules::from_toml(text).map_err(|error| {
            let cause = match error.cause {
                RulesFault::Syntax(detail) => t!(language, "rules-syntax", detail = detail),
                RulesFault::UnknownFigure { name, nearest } => {
                    t!(
                        language,
                        "rules-unknown",
                        name = name.escape_debug().to_string(),
                        nearest = nearest
                    )
                }
                RulesFault::BadValue { name, min, max } => {
                    t!(language, "rules-bad-value", name = name, min = min, max = max)
                }
                RulesFault::Newer => t!(language, "file-from-later-release"),
            };
            self.error(&format!("{path}:{}: {cause}", error.line))
        })
    }
}

fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names: Vec<_> = names.into_iter().take(LISTED + 1).collect();
    if let Some(last) = names.get_mut(LISTED) {
        *last = "…";
    }
    names.join(", ")
}

/// Why a running game did not take a new version of a file.
pub fn refusal(refusal: &Refusal, path: &str, text: &str, language: Language) -> String {
    match refusal {
        Refusal::Broken(errors) => gal::render(errors, path, text, language, false),
        Refusal::Lacks(name) => t!(language, "reload-lacks", path = path, name = name),
        Refusal::NotNow => t!(language, "reload-not-now"),
    }
}

/// Why a replay cannot be read.
pub fn replay_error(error: ReplayError, path: &str, language: Language) -> String {
    match error {
        ReplayError::NotAReplay => t!(language, "replay-not-one", path = path),
        ReplayError::Newer => format!("{path}: {}", t!(language, "file-from-later-release")),
        ReplayError::Damaged => t!(language, "replay-damaged", path = path),
        ReplayError::TooLarge => {
            t!(language, "file-too-large", path = path, mebibytes = MAX_REPLAY_MEBIBYTES)
        }
    }
}
