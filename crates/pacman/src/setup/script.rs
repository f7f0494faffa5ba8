//! GAL files, and the automata that actors take from them.

use std::sync::{Arc, OnceLock};

use popwizz_gal::equiv::{Comparison, compare};
use popwizz_gal::{Automaton, Diagnostic, Names, Transition, compile_with};

use super::builtin;
use super::revision::Revision;
use crate::mind::meter::FREE_TESTS;
use crate::mind::role::Role;

/// Bytes of transitions that one decision may go through for free: over a thousand of them.
const FREE_THINKING: u32 = 64 << 10;

/// A GAL file that compiles.
#[derive(Debug)]
pub struct Source {
    /// The file's name or path.
    pub name: String,
    /// The file's text.
    pub text: String,
    compared: Names,
    automata: Vec<Arc<Compiled>>,
    /// For each role, since checking a tangled file costs as much as many games.
    warnings: [OnceLock<Vec<Diagnostic>>; Role::ALL.len()],
}

#[derive(Debug)]
struct Compiled {
    plain: Automaton,
    /// With flowcharts, once an actor has run it. One that has to think never gets them.
    charted: OnceLock<Automaton>,
    thinking_ticks: u32,
}

impl Compiled {
    fn new(plain: Automaton) -> Arc<Self> {
        let thinking_ticks = heaviest_decision(&plain, |transition| {
            transition.condition.end - transition.condition.start
        }) / FREE_THINKING;
        Arc::new(Self { plain, charted: OnceLock::new(), thinking_ticks })
    }
}

impl Source {
    /// Compiles a file.
    pub fn compile(name: &str, text: &str) -> Result<Arc<Self>, Vec<Diagnostic>> {
        Self::compile_for(Revision::LATEST, name, text)
    }

    pub(crate) fn compile_for(
        revision: Revision,
        name: &str,
        text: &str,
    ) -> Result<Arc<Self>, Vec<Diagnostic>> {
        let compared = revision.names();
        let automata =
            compile_with(text, revision.reading())?.into_iter().map(Compiled::new).collect();
        Ok(Arc::new(Self {
            name: name.to_owned(),
            text: text.to_owned(),
            compared,
            automata,
            warnings: Default::default(),
        }))
    }

    /// What `gal check` finds in it, for a role.
    pub fn warnings(&self, role: Role) -> &[Diagnostic] {
        self.warnings[role as usize].get_or_init(|| role.check(&self.text))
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
        let compiled = Arc::clone(self.automata.get(index)?);
        Some(Script { source: Arc::clone(self), index, compiled })
    }

    /// Its first automaton of that name or, failing that, of that name in another letter case.
    pub fn find(self: &Arc<Self>, name: &str) -> Option<Script> {
        let name = self.compared.key(name);
        let others = || self.names().map(|other| self.compared.key(other));
        let exact = others().position(|other| other == name);
        self.script(exact.or_else(|| others().position(|other| other.eq_ignore_ascii_case(&name)))?)
    }

    /// The names of its automata.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.automata.iter().map(|compiled| compiled.plain.name())
    }
}

/// The most weight that one decision can go through: a state's transitions, and those of `(_)`.
fn heaviest_decision(automaton: &Automaton, weight: impl Fn(&Transition) -> u32) -> u32 {
    let (mut by_state, mut shared) = (vec![0; automaton.states().len()], 0);
    for transition in automaton.transitions() {
        let sum = transition.source.map_or(&mut shared, |state| &mut by_state[state.index()]);
        *sum += weight(transition);
    }
    shared + by_state.into_iter().max().unwrap_or(0)
}

/// An automaton, with the file that it comes from.
#[derive(Clone, Debug)]
pub struct Script {
    source: Arc<Source>,
    index: usize,
    compiled: Arc<Compiled>,
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.compiled, &other.compiled)
    }
}

impl Script {
    /// The automaton.
    #[inline]
    pub fn automaton(&self) -> &Automaton {
        &self.compiled.plain
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.automaton().name()
    }

    /// Its own part of its file.
    pub fn text(&self) -> &str {
        self.automaton().span().text(&self.source.text)
    }

    /// Its file.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// Its place in its file.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The other automaton of its file that plays with it: a team's spell, or a player's `NameBonus`.
    pub fn partner(&self, role: Role) -> Option<Self> {
        match role {
            Role::Team => self.spell(),
            Role::Player => self.source.find(&format!("{}Bonus", self.name())),
            _ => None,
        }
    }

    /// Whether it always does what the other does, and if not, the shortest story that shows it.
    pub fn compare(&self, other: &Self) -> Comparison {
        compare((self.automaton(), &self.source.text), (other.automaton(), &other.source.text))
    }

    /// What it does: the line of its comment that starts with that language's code and a colon,
    /// or else the first line.
    pub fn summary(&self, language_code: &str) -> &str {
        let mut lines = self.automaton().comment().lines().map(str::trim);
        let translated =
            lines.clone().find_map(|line| line.strip_prefix(language_code)?.strip_prefix(':'));
        translated.or_else(|| lines.find(|line| !line.is_empty())).unwrap_or("").trim()
    }

    /// Whether both are the same automaton of the same text, even if compiled apart.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        self == other || self.index == other.index && self.source.text == other.source.text
    }

    /// Whether one of its decisions could count as [work](crate::Log::work).
    pub fn is_heavy(&self) -> bool {
        heaviest_decision(self.automaton(), |transition| transition.tests) > FREE_TESTS
    }

    pub(crate) fn thinking_ticks(&self) -> u32 {
        self.compiled.thinking_ticks
    }

    /// The automaton with its flowcharts, if they are drawn. It then has no thinking ticks.
    #[inline(always)]
    pub(crate) fn charted(&self) -> Option<&Automaton> {
        self.compiled.charted.get()
    }

    /// The quickest form of the automaton. Drawing flowcharts costs more than compiling, so only
    /// those that are run pay for it.
    #[cold]
    pub fn chart(&self) -> &Automaton {
        let Compiled { plain, charted, thinking_ticks } = &*self.compiled;
        if *thinking_ticks > 0 { plain } else { charted.get_or_init(|| plain.clone().charted()) }
    }
}

/// Names a script within one [`Setup`](crate::setup::Setup).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ScriptId(pub(crate) u32);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::setup::Setup;
    use crate::turn::event::Log;

    #[test]
    fn only_automata_that_are_run_get_flowcharts() {
        let text = "Run(Go){ * (Go): True ? Move :(Go) } Spare(Go){ * (Go): True ? Wait :(Go) }";
        let source = Source::compile("two.gal", text).unwrap();
        let mut setup = Setup::default();
        setup.offer_bots(&source);
        setup.set_player(source.script(0).unwrap());
        Game::new(Arc::new(setup), 0).run(1, &mut Log::default());
        assert!(source.scripts().map(|script| script.charted().is_some()).eq([true, false]));
    }
}
