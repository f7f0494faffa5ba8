//! The automaton that a student's file gives.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use popwizz_gal::equiv::{Comparison, fingerprint};
use popwizz_gal::{Class, Diagnostic, Lines, Outline, Span, canonical, highlight, outline};
use popwizz_league::{Entrant, LeagueRole};
use popwizz_pacman::{Script, Source};

/// What plays: an automaton, a team with its spell, or a file of ghosts.
#[derive(Clone, Debug)]
pub struct Answer {
    /// As a league takes it.
    pub entrant: Entrant,
    pub(crate) scripts: Vec<Script>,
}

/// Why a student has no answer.
#[derive(Clone, Debug)]
pub enum Unusable {
    /// The errors of a file, with its name and its text.
    Gal(String, String, Vec<Diagnostic>),
    /// A file, the automaton that it lacks, and those that it has.
    NoSuchAutomaton(String, String, Vec<String>),
    /// None of these files holds an automaton.
    NoAutomaton(Vec<String>),
    /// Their files are for other exercises.
    Unanswered,
    /// A file that is damaged, locked, in a format that is not opened, or refused by the system.
    Unreadable(String),
    /// A file that takes the submission past a limit.
    PastLimits(String),
    /// Files of kinds that are not read.
    NotRead(Vec<String>),
    /// There are so many different answers, and their files' names do not say which counts.
    TooMany(usize),
}

fn is_same_name(first: &str, second: &str) -> bool {
    canonical(first).eq_ignore_ascii_case(&canonical(second))
}

/// A text's automata without the prose between them, and the places of those that have that name
/// or, with none, the first one's.
pub(crate) fn definitions(text: &str, name: Option<&str>) -> (Vec<Outline>, Vec<usize>) {
    let mut automata = outline(text);
    automata.retain(|it| {
        let has = |sign| it.span.text(text).contains(sign);
        // A slip in the heading of its only block leaves it with none.
        let has_transitions = !it.blocks.is_empty() || it.initial.is_some() && has('|') && has('?');
        has_transitions && (it.initial.is_some() || has('{'))
    });
    let name = name.or(automata.first().map(|first| first.name.text(text))).unwrap_or("");
    let places = (0..automata.len()).filter(|&it| is_same_name(automata[it].name.text(text), name));
    let places = places.collect();
    (automata, places)
}

/// The text with only the automata that could play, each on its own lines.
fn sound_part(text: &str, errors: &[Diagnostic], role: LeagueRole, name: Option<&str>) -> String {
    let (automata, mut places) = definitions(text, name);
    let starts = BTreeSet::from_iter(errors.iter().map(|error| error.span.start));
    let is_sound =
        |it: &Outline| it.whole && starts.range(it.span.start..it.span.end).next().is_none();
    let count = match role {
        LeagueRole::Team => 2,
        LeagueRole::Ghosts if name.is_none() => {
            places.truncate(1);
            automata.len()
        }
        _ => 1,
    };
    let players = places.into_iter().map(|first| first..automata.len().min(first + count));
    let players = players.filter(|places| automata[places.clone()].iter().all(is_sound));
    let (mut kept, mut end) = (String::new(), 0);
    for span in BTreeSet::from_iter(players.flatten()).into_iter().map(|it| automata[it].span) {
        kept.extend(text[end..span.start as usize].matches(['\n', '\r']));
        (kept, end) = (kept + span.text(text), span.end as usize);
    }
    kept
}

impl Answer {
    /// A mistake elsewhere in the file does not spoil it.
    pub fn read(
        path: &str,
        text: &str,
        role: LeagueRole,
        name: Option<&str>,
    ) -> Result<Self, Unusable> {
        Ok(Self::all(path, text, role, name)?.swap_remove(0))
    }

    /// The answer, and then every other sound automaton of its name.
    pub(crate) fn all(
        path: &str,
        text: &str,
        role: LeagueRole,
        name: Option<&str>,
    ) -> Result<Vec<Self>, Unusable> {
        let source = Source::compile(path, text).or_else(|errors| {
            let part = Source::compile(path, &sound_part(text, &errors, role, name)).ok();
            let part = part.filter(|source| source.script(0).is_some());
            part.ok_or_else(|| Unusable::Gal(path.to_owned(), text.to_owned(), errors))
        })?;
        let first = Self::of(&source, role, name)?;
        let is_again = |other: &Script| {
            other != first.script()
                && is_same_name(other.name(), first.script().name())
                && !first.is_a_ghost_file()
        };
        let others = Vec::from_iter(
            source.scripts().filter(is_again).map(|it| Self::playing(role.entrant(it))),
        );
        Ok([vec![first], others].concat())
    }

    /// The answer in a file that compiles.
    pub fn of(
        source: &Arc<Source>,
        role: LeagueRole,
        name: Option<&str>,
    ) -> Result<Self, Unusable> {
        Entrant::of(source, role, name).map(Self::playing).ok_or_else(|| {
            let (path, names) =
                (source.name.clone(), Vec::from_iter(source.names().map(Into::into)));
            match name.filter(|_| !names.is_empty()) {
                Some(name) => Unusable::NoSuchAutomaton(path, name.into(), names),
                None => Unusable::NoAutomaton(vec![path]),
            }
        })
    }

    pub(crate) fn playing(entrant: Entrant) -> Self {
        Self { scripts: entrant.scripts(), entrant }
    }

    fn is_a_ghost_file(&self) -> bool {
        matches!(self.entrant, Entrant::GhostFile(_))
    }

    /// Its first automaton.
    pub fn script(&self) -> &Script {
        &self.scripts[0]
    }

    /// Its own part of its file.
    pub fn text(&self) -> &str {
        let end = self.scripts[self.scripts.len() - 1].automaton().span().end;
        &self.script().source().text[self.script().automaton().span().start as usize..end as usize]
    }

    /// The line of the file on which a part of that text starts.
    pub(crate) fn line(&self, part: Span) -> usize {
        let script = self.script();
        Lines::new(&script.source().text).position(script.automaton().span().start + part.start).0
    }

    /// The line of the file on which it starts.
    pub fn first_line(&self) -> usize {
        self.line(Span::default())
    }

    /// Where its text is in the file that it was read from. What plays may have lost the prose and
    /// the broken automata around it, but keeps its lines.
    pub(crate) fn place_in(&self, file: &str) -> Option<Span> {
        let line = Lines::new(file).line(self.first_line())?.start;
        let start = line + file[line as usize..].find(self.text())? as u32;
        Some(Span { start, end: start + self.text().len() as u32 })
    }

    /// Its text on its own lines, without any other automaton of its name.
    pub(crate) fn alone(&self) -> String {
        "\n".repeat(self.first_line() - 1) + self.text()
    }

    /// Its text without its comments, its layout and its names, but for those that choose a ghost.
    pub(crate) fn wording(&self) -> String {
        let (text, mut states) = (self.text(), HashMap::new());
        let word = |(span, class): (Span, Class)| match (class, span.text(text)) {
            (Class::Comment, _) => None,
            (Class::Automaton, name) => {
                states.clear();
                self.is_a_ghost_file().then(|| name.to_owned())
            }
            (Class::State, name) if name != "_" => {
                let next = states.len();
                Some(states.entry(canonical(name)).or_insert(next).to_string())
            }
            (_, word) => Some(word.to_owned()),
        };
        Vec::from_iter(highlight(text).into_iter().filter_map(word)).join(" ")
    }

    /// Its states and its transitions, as `gal check` counts them.
    pub fn size(&self) -> (usize, usize) {
        let blocks = outline(self.text()).into_iter().flat_map(|automaton| automaton.blocks);
        blocks.fold((0, 0), |(states, rows), block| (states + 1, rows + block.transitions))
    }

    /// What it shares with every answer that [is the same](Self::is_same_as), unless it is too costly.
    pub(crate) fn fingerprint(&self) -> Option<Vec<u64>> {
        self.scripts.iter().map(|it| fingerprint(it.automaton(), &it.source().text)).collect()
    }

    /// Whether each of its automata is shown to be equivalent to the other's, in the same part.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| {
            Vec::from_iter(
                it.scripts.iter().map(|script| it.is_a_ghost_file().then(|| script.name())),
            )
        });
        let mut pairs = self.scripts.iter().zip(&other.scripts);
        own == others && pairs.all(|(own, other)| own.compare(other) == Comparison::Equivalent)
    }
}
