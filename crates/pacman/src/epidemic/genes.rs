//! A genes file: automata of one state, each under a comment that says what it answers.

use std::collections::BTreeMap;
use std::sync::Arc;

use popwizz_gal::{Lines, Span, Target};

use super::Habit;
use crate::maze::Colour;
use crate::setup::builtin;
use crate::setup::script::{Script, Source};

const VERSION: u32 = 1;
/// The most genes in a file.
pub const MAX_GENES: usize = 64;
/// The most transitions in a gene.
pub const MAX_GENE_TRANSITIONS: usize = 12;
/// What a comment's line can start with, before a colon.
const KEYS: [&str; 7] = ["answers", "ghosts", "weakness", "weakness fr", "name", "name fr", "fr"];

/// A ghost automaton that can gain a gene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// The ghosts of that colour, while they are harmful.
    Ghost(Colour),
    /// Every ghost, while it is vulnerable.
    Panic,
}

impl Carrier {
    /// Each, by the name that a genes file gives it.
    pub const NAMED: [(&str, Self); 6] = [
        ("Red", Self::Ghost(Colour::Red)),
        ("Green", Self::Ghost(Colour::Green)),
        ("Pink", Self::Ghost(Colour::Pink)),
        ("Yellow", Self::Ghost(Colour::Yellow)),
        ("Blue", Self::Ghost(Colour::Blue)),
        ("Panic", Self::Panic),
    ];

    /// Its place among those.
    pub(super) fn place(self) -> usize {
        if let Self::Ghost(colour) = self { colour as usize } else { Colour::ALL.len() }
    }

    /// What a genes file calls it.
    pub fn name(self) -> &'static str {
        Self::NAMED[self.place()].0
    }
}

/// A few transitions that go ahead of a ghost's own.
#[derive(Clone, Debug)]
pub struct Gene {
    /// Its automaton, of one state.
    pub script: Script,
    /// What it answers.
    pub habit: Habit,
    /// Who gains it.
    pub carriers: Vec<Carrier>,
    /// Its comment's lines, by key. The lines with none are under the empty key.
    notes: BTreeMap<&'static str, String>,
}

/// The genes of a file.
#[derive(Debug)]
pub struct Genome {
    /// The file.
    pub source: Arc<Source>,
    /// Its genes, in order.
    pub genes: Vec<Gene>,
}

/// Why a genes file is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: GeneFault,
}

/// What is wrong with a line of a genes file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GeneFault {
    /// It comes from a later release.
    Newer,
    /// It has more than [`MAX_GENES`].
    TooMany,
    /// Two genes have this name.
    Namesake(String),
    /// The gene of this name does not say what it answers.
    NoHabit(String),
    /// This is no habit.
    UnknownHabit(String),
    /// This is no ghost.
    UnknownGhost(String),
    /// This word is most likely meant as that key.
    MisspeltKey(String, &'static str),
    /// A list of ghosts is not in a gene's comment.
    StrayGhosts,
    /// A gene has this key twice.
    KeyTwice(&'static str),
    /// A transition is in another state than the first, or leads to one.
    SecondState,
    /// The gene of this name has no transition, or more than [`MAX_GENE_TRANSITIONS`].
    Length(String),
}

/// The word before a line's colon, in lower case with plain spaces, and the rest. A list of ghosts
/// needs no colon to be one.
fn split(line: &str) -> Option<(String, &str)> {
    let is_list = |&(word, rest): &(&str, &str)| is_ghosts(word) && read_carriers(rest).is_ok();
    let list = || line.trim().split_once(char::is_whitespace).filter(is_list);
    let (key, value) = line.split_once([':', '=']).or_else(list)?;
    Some((Vec::from_iter(key.split_whitespace()).join(" ").to_lowercase(), value.trim()))
}

fn is_near(word: &str, key: &str) -> bool {
    key.len() > 4 && strsim::damerau_levenshtein(key, &short(word).to_lowercase()) <= 2
}

fn is_ghosts(word: &str) -> bool {
    is_near(word, "ghosts") || is_near(word, "fantômes")
}

fn comment_of(line: &str) -> Option<(String, &str)> {
    split(line.trim_start().strip_prefix("//")?)
}

fn named<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

fn short(word: &str) -> String {
    word.chars().take(60).collect()
}

impl Genome {
    /// Whether a text is meant as one.
    pub fn could_be(text: &str) -> bool {
        let mut comments = text.split(['\n', '\r']).filter_map(comment_of);
        let is_habit = |word: &str| Habit::NAMED.iter().any(|(habit, _)| is_near(word, habit));
        comments.any(|(key, habit)| key == "answers" && is_habit(habit))
    }

    /// Reads each automaton of a file as a gene.
    pub fn read(source: &Arc<Source>) -> Result<Self, GeneError> {
        let lines = Lines::new(&source.text);
        let rows = (1..).map_while(|line| Some((line, lines.line(line)?.text(&source.text))));
        let rows = Vec::from_iter(rows);
        for &(line, text) in &rows {
            let version = comment_of(text).filter(|it| it.0 == "version");
            if version.is_some_and(|it| it.1.parse().is_ok_and(|number: u32| number > VERSION)) {
                return Err(GeneError { line, cause: GeneFault::Newer });
            }
        }
        let mut genes: Vec<Gene> = Vec::new();
        for script in source.scripts() {
            let line = lines.position(script.automaton().span().start).0;
            let name = popwizz_gal::canonical(script.name());
            if genes.len() == MAX_GENES {
                return Err(GeneError { line, cause: GeneFault::TooMany });
            } else if genes.iter().any(|it| popwizz_gal::canonical(it.script.name()) == name) {
                return Err(GeneError { line, cause: GeneFault::Namesake(short(&name)) });
            }
            genes.push(Gene::read(script, line, &lines)?);
        }
        // Left unread, such a list would give its gene to all five.
        for comment in rows.split(|(_, text)| !text.trim_start().starts_with("//")) {
            let line_of = |key| {
                comment.iter().find(|(_, text)| comment_of(text).is_some_and(|it| it.0 == key))
            };
            if let (Some(&(line, _)), None) = (line_of("ghosts"), line_of("answers")) {
                return Err(GeneError { line, cause: GeneFault::StrayGhosts });
            }
        }
        Ok(Self { source: Arc::clone(source), genes })
    }

    /// Whether it is the one that comes with the game.
    pub fn is_builtin(&self) -> bool {
        self.source.text == builtin::GENES.1
    }
}

impl Gene {
    fn read(script: Script, line: usize, lines: &Lines) -> Result<Self, GeneError> {
        let (automaton, mut notes) = (script.automaton(), BTreeMap::new());
        let (mut habit, mut carriers) = (None, Colour::ALL.map(Carrier::Ghost).to_vec());
        let first_line = line.saturating_sub(automaton.comment().lines().count()).max(1);
        for (line, text) in (first_line..).zip(automaton.comment().lines()) {
            let fault = |cause| GeneError { line, cause };
            let (key, value) = keyed(text).map_err(fault)?;
            match key {
                "answers" => {
                    let unknown = || fault(GeneFault::UnknownHabit(short(value)));
                    habit = Some(named(&Habit::NAMED, value).ok_or_else(unknown)?);
                }
                "ghosts" => carriers = read_carriers(value).map_err(fault)?,
                _ => {}
            }
            match notes.get_mut(key) {
                None => _ = notes.insert(key, value.to_owned()),
                Some(prose) if key.is_empty() => *prose = format!("{prose} {value}"),
                Some(_) => return Err(fault(GeneFault::KeyTwice(key))),
            }
        }
        let (fault, name) = (|cause| GeneError { line, cause }, short(script.name()));
        let habit = habit.ok_or_else(|| fault(GeneFault::NoHabit(name.clone())))?;
        if !(1..=MAX_GENE_TRANSITIONS).contains(&automaton.transitions().len()) {
            return Err(fault(GeneFault::Length(name)));
        }
        let state = automaton.start().state();
        let stays = |source, target| source == state && Some(target) == state.map(Target::State);
        match automaton.transitions().iter().find(|it| !stays(it.source, it.target)) {
            Some(stray) => {
                let line = lines.position(stray.span.start).0;
                Err(GeneError { line, cause: GeneFault::SecondState })
            }
            None => Ok(Self { script, habit, carriers, notes }),
        }
    }

    fn note(&self, key: &str, language_code: &str) -> Option<&str> {
        let translated = self.notes.get(format!("{key} {language_code}").trim_start());
        translated.or_else(|| self.notes.get(key)).map(|note| note.trim())
    }

    /// What players call it.
    pub fn name(&self, language_code: &str) -> &str {
        self.note("name", language_code).filter(|it| !it.is_empty()).unwrap_or(self.script.name())
    }

    /// What its carriers do, or nothing.
    pub fn summary(&self, language_code: &str) -> &str {
        self.note("", language_code).unwrap_or("")
    }

    /// How to beat it, or nothing.
    pub fn weakness(&self, language_code: &str) -> &str {
        self.note("weakness", language_code).unwrap_or("")
    }

    /// Each transition without its target, since a ghost stays in the state that it is in.
    pub fn rules(&self) -> impl Iterator<Item = &str> {
        self.script.automaton().transitions().iter().map(|transition| {
            let end = transition.actions.unwrap_or(transition.condition).end;
            Span { end, ..transition.condition }.text(&self.script.source().text)
        })
    }
}

/// A comment line's key, which is empty for prose, and the rest.
fn keyed(line: &str) -> Result<(&'static str, &str), GeneFault> {
    let Some((word, value)) = split(line) else { return Ok(("", line)) };
    // Taken for prose, `ghost: Red` would give the gene to all five.
    let meant = || KEYS.into_iter().find(|key| is_near(&word, key));
    match KEYS.into_iter().find(|key| *key == word) {
        Some(key) => Ok((key, value)),
        None => meant()
            .or(is_ghosts(&word).then_some("ghosts"))
            .map_or(Ok(("", line)), |key| Err(GeneFault::MisspeltKey(short(&word), key))),
    }
}

fn read_carriers(list: &str) -> Result<Vec<Carrier>, GeneFault> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;.".contains(sign);
    let words = Vec::from_iter(list.split(is_gap).filter(|word| !word.is_empty()));
    let carrier = |word: &&str| {
        let colour = word.to_lowercase();
        named(&Carrier::NAMED, colour.trim_end_matches("ghost"))
            .ok_or_else(|| GeneFault::UnknownGhost(short(word)))
    };
    let listed: Vec<Carrier> = words.iter().map(carrier).collect::<Result<_, _>>()?;
    let all = Carrier::NAMED.into_iter().map(|(_, carrier)| carrier);
    let carriers = Vec::from_iter(all.filter(|carrier| listed.contains(carrier)));
    if carriers.is_empty() { Err(GeneFault::UnknownGhost(String::new())) } else { Ok(carriers) }
}
