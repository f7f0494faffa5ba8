//! GAL files, and the automata that actors take from them.

use std::sync::Arc;

use popwizz_gal::{Automaton, Diagnostic};
use serde::{Deserialize, Serialize};

use super::builtin;

/// Bytes of transitions that one decision may go through for free: over a thousand of them.
const FREE_THINKING: u32 = 64 << 10;

/// A GAL file that compiles.
#[derive(Debug)]
pub struct Source {
    /// The file's name or path.
    pub name: String,
    /// The file's text.
    pub text: String,
    automata: Vec<Arc<Automaton>>,
}

impl Source {
    /// Compiles a file.
    pub fn compile(name: &str, text: &str) -> Result<Arc<Self>, Vec<Diagnostic>> {
        let automata = popwizz_gal::compile(text)?.into_iter().map(Arc::new).collect();
        Ok(Arc::new(Self { name: name.to_owned(), text: text.to_owned(), automata }))
    }

    /// Whether it comes with the game, and not from a user.
    pub fn is_builtin(&self) -> bool {
        self.name.starts_with(builtin::PREFIX)
    }

    /// Its automata, in order.
    pub fn scripts(self: &Arc<Self>) -> impl Iterator<Item = Script> {
        (0..self.automata.len()).filter_map(|index| self.script(index))
    }

    /// Its automaton at that place.
    pub fn script(self: &Arc<Self>, index: usize) -> Option<Script> {
        let automaton = Arc::clone(self.automata.get(index)?);
        let thinking_ticks = heaviest_decision(&automaton) / FREE_THINKING;
        Some(Script { source: Arc::clone(self), index, automaton, thinking_ticks })
    }

    /// Its first automaton of that name or, failing that, of that name in another letter case.
    pub fn find(self: &Arc<Self>, name: &str) -> Option<Script> {
        let exact = self.names().position(|other| other == name);
        self.script(
            exact.or_else(|| self.names().position(|other| other.eq_ignore_ascii_case(name)))?,
        )
    }

    /// The names of its automata.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.automata.iter().map(|automaton| automaton.name())
    }
}

/// The most text that one decision can go through: a state's transitions, and those of `(_)`.
fn heaviest_decision(automaton: &Automaton) -> u32 {
    let (mut by_state, mut shared) = (vec![0; automaton.states().len()], 0);
    for transition in automaton.transitions() {
        let bytes = transition.source.map_or(&mut shared, |state| &mut by_state[state.index()]);
        *bytes += transition.condition.end - transition.condition.start;
    }
    shared + by_state.into_iter().max().unwrap_or(0)
}

/// An automaton, with the file that it comes from.
#[derive(Clone, Debug)]
pub struct Script {
    source: Arc<Source>,
    index: usize,
    automaton: Arc<Automaton>,
    thinking_ticks: u32,
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.automaton, &other.automaton)
    }
}

impl Script {
    /// The automaton.
    #[inline]
    pub fn automaton(&self) -> &Automaton {
        &self.automaton
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.automaton.name()
    }

    /// Its file.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// Its place in its file.
    pub fn index(&self) -> usize {
        self.index
    }

    /// What it does: the line of its comment that starts with that language's code and a colon,
    /// or else the first line.
    pub fn summary(&self, language_code: &str) -> &str {
        let mut lines = self.automaton.comment().lines().map(str::trim);
        let translated =
            lines.clone().find_map(|line| line.strip_prefix(language_code)?.strip_prefix(':'));
        translated.or_else(|| lines.find(|line| !line.is_empty())).unwrap_or("").trim()
    }

    /// Whether both are the same automaton of the same text, even if compiled apart.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        self == other || self.index == other.index && self.source.text == other.source.text
    }

    #[inline]
    pub(crate) fn thinking_ticks(&self) -> u32 {
        self.thinking_ticks
    }
}

/// Names a script within one [`Setup`](crate::setup::Setup).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct ScriptId(pub(crate) u32);
