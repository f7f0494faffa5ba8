//! The automaton that a student's file gives.

use std::sync::Arc;

use popwizz_gal::equiv::{Comparison, compare};
use popwizz_gal::{Diagnostic, Lines, Outline, Span, canonical, outline};
use popwizz_league::{Contest, Entrant};
use popwizz_pacman::{Script, Source};

/// What plays: an automaton, a team with its spell, or a file of ghosts.
#[derive(Clone, Debug)]
pub struct Answer {
    /// As a league takes it.
    pub entrant: Entrant,
    scripts: Vec<Script>,
}

/// Why a student has no answer.
#[derive(Clone, Debug)]
pub enum Unusable {
    /// The errors of a file, with its name and its text.
    Gal(String, String, Vec<Diagnostic>),
    /// That file lacks the automaton of that name, and has those.
    NoSuchAutomaton(String, String, Vec<String>),
    /// None of these files holds an automaton.
    NoAutomaton(Vec<String>),
    /// That file is a damaged or locked archive, or the system does not give it.
    Unreadable(String),
    /// That file takes the submission past a limit.
    PastLimits(String),
}

/// The automaton of that name, in any letter case, or else the first.
pub(crate) fn position(text: &str, automata: &[Outline], name: Option<&str>) -> Option<usize> {
    let Some(name) = name.map(canonical) else {
        return automata.iter().position(|automaton| !automaton.blocks.is_empty());
    };
    let names = || automata.iter().map(|automaton| canonical(automaton.name.text(text)));
    let exact = names().position(|other| other == name);
    exact.or_else(|| names().position(|other| other.eq_ignore_ascii_case(&name)))
}

/// The text with only the automata that would play, each on its own lines.
fn isolated(text: &str, role: Contest, name: Option<&str>) -> Option<String> {
    let automata = outline(text);
    let first = position(text, &automata, name)?;
    let count = match role {
        Contest::Team => 2,
        Contest::Ghosts if name.is_none() => usize::MAX,
        _ => 1,
    };
    let (mut kept, mut end) = (String::new(), 0);
    for automaton in automata[first..].iter().filter(|it| !it.blocks.is_empty()).take(count) {
        let span = automaton.span.range();
        kept.extend(text.get(end..span.start)?.matches(['\n', '\r']));
        (kept, end) = (kept + automaton.span.text(text), span.end);
    }
    Some(kept)
}

impl Answer {
    /// A mistake elsewhere in the file does not spoil it.
    pub fn read(
        path: &str,
        text: &str,
        role: Contest,
        name: Option<&str>,
    ) -> Result<Self, Unusable> {
        let source = Source::compile(path, text).or_else(|errors| {
            let alone = isolated(text, role, name).and_then(|it| Source::compile(path, &it).ok());
            alone.ok_or_else(|| Unusable::Gal(path.to_owned(), text.to_owned(), errors))
        });
        Self::of(&source?, role, name)
    }

    /// The same from a file that compiles.
    pub fn of(source: &Arc<Source>, role: Contest, name: Option<&str>) -> Result<Self, Unusable> {
        if role == Contest::Ghosts && name.is_none() && source.holds_ghost() {
            let scripts = source.scripts().collect();
            return Ok(Self { entrant: Entrant::GhostFile(Arc::clone(source)), scripts });
        }
        let path = source.name.clone();
        let first = source.script(0).ok_or(Unusable::NoAutomaton(vec![path.clone()]))?;
        let script = name.map_or(Ok(first), |name| {
            let names = || source.names().map(str::to_owned).collect();
            source.find(name).ok_or_else(|| Unusable::NoSuchAutomaton(path, name.into(), names()))
        })?;
        let spell = script.spell().filter(|_| role == Contest::Team);
        let scripts = [script.clone()].into_iter().chain(spell).collect();
        Ok(Self { entrant: role.entrant(script), scripts })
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

    /// Its states and its transitions, as `gal check` counts them.
    pub fn size(&self) -> (usize, usize) {
        let blocks = outline(self.text()).into_iter().flat_map(|automaton| automaton.blocks);
        blocks.fold((0, 0), |(states, rows), block| (states + 1, rows + block.transitions))
    }

    /// Whether each of its automata is equivalent to the other's, unless that cannot be told.
    pub(crate) fn is_same_as(&self, other: &Self) -> Option<bool> {
        if self.scripts.len() != other.scripts.len() {
            return Some(false);
        }
        let mut pairs = self.scripts.iter().zip(&other.scripts).map(|(a, b)| comparison(a, b));
        match pairs.find(|comparison| *comparison != Comparison::Equivalent) {
            Some(Comparison::Unknown(_)) => None,
            difference => Some(difference.is_none()),
        }
    }
}

pub(crate) fn comparison(first: &Script, second: &Script) -> Comparison {
    compare((first.automaton(), &first.source().text), (second.automaton(), &second.source().text))
}
