//! Which file plays which part. A game is made from it afresh, so it has each file's latest text.

use std::sync::Arc;

use popwizz_pacman::{Difficulty, Epidemic, Genome, Role, Script, Setup, Source, builtin};

use super::documents::{DocumentId, Documents};
use super::named::Named;

#[derive(Clone, Debug)]
struct Casting {
    role: Role,
    document: Option<DocumentId>,
    /// The file as it was read, for when no document holds it.
    source: Option<Arc<Source>>,
    /// `None` for the whole file.
    automaton: Option<Named>,
}

impl Casting {
    /// Its automaton, or else the first of its file, from the `latest` text of its document.
    fn script<'a>(
        &'a self,
        latest: impl Fn(DocumentId) -> Option<&'a Arc<Source>>,
    ) -> Option<Script> {
        let source = self.document.and_then(latest).or(self.source.as_ref())?;
        self.automaton.as_ref().and_then(|automaton| automaton.script(source)).or(source.script(0))
    }

    fn file(&self) -> Result<DocumentId, Option<&str>> {
        self.document.ok_or(self.source.as_ref().map(|source| &*source.name))
    }
}

/// What the next game is made from. The default is the built-in game, for a person.
#[derive(Clone, Debug, Default)]
pub struct Lineup {
    /// The game before any automaton of the user's: rules, mazes, world, phase and driver.
    pub base: Setup,
    /// The genes of the next run, unless they are the built-in ones.
    pub genes: Option<Arc<Genome>>,
    castings: Vec<Casting>,
}

impl From<Setup> for Lineup {
    fn from(base: Setup) -> Self {
        Self { base, ..Self::default() }
    }
}

impl Lineup {
    /// Takes a file's ghosts or its first player, or offers all its bots or spells.
    pub fn cast_file(&mut self, role: Role, source: &Arc<Source>) {
        self.add(Casting {
            role,
            document: None,
            source: Some(Arc::clone(source)),
            automaton: None,
        });
    }

    /// Makes an automaton that of every ghost, of PacMan, of the next bot, or the first spell.
    pub fn cast(&mut self, role: Role, script: &Script) {
        let source = Some(Arc::clone(script.source()));
        self.add(Casting { role, document: None, source, automaton: Some(Named::of(script)) });
    }

    /// As [`cast_file`](Self::cast_file), from whenever the document has a sound text.
    pub(crate) fn cast_document(&mut self, role: Role, id: DocumentId) {
        self.add(Casting { role, document: Some(id), source: None, automaton: None });
    }

    fn add(&mut self, new: Casting) {
        self.castings.retain(|old| match new.role {
            _ if old.role != new.role => true,
            Role::Ghost | Role::Player => false,
            _ => old.file() != new.file() || old.automaton.is_some() || new.automaton.is_some(),
        });
        // A team has no part in the usual game.
        self.castings.extend(Some(new).filter(|new| new.role != Role::Team));
    }

    /// Takes a file out of every part.
    pub(crate) fn dismiss(&mut self, id: DocumentId) {
        self.castings.retain(|casting| casting.document != Some(id));
    }

    /// Gives a role back to the built-in automata.
    pub(crate) fn vacate(&mut self, role: Role) {
        self.castings.retain(|casting| casting.role != role);
    }

    /// Whether a file has a part, in that role if one is given.
    pub fn uses(&self, id: DocumentId, role: Option<Role>) -> bool {
        let fits = |casting: &Casting| role.is_none_or(|role| role == casting.role);
        self.castings.iter().any(|casting| casting.document == Some(id) && fits(casting))
    }

    /// Gives each of the user's files that was read already to the document that `open` makes of it.
    pub(crate) fn bind(&mut self, mut open: impl FnMut(&Arc<Source>, Role) -> DocumentId) {
        for Casting { role, document, source, .. } in &mut self.castings {
            if let Some(source) = source.as_ref().filter(|source| !source.is_builtin()) {
                *document = Some(open(source, *role));
            }
        }
    }

    /// The user's automaton for PacMan, if there is one.
    pub(crate) fn player(&self, documents: &Documents) -> Option<Script> {
        let casting = self.castings.iter().find(|casting| casting.role == Role::Player)?;
        casting.script(|id| documents.get(id)?.source())
    }

    /// The game, from the files as they were read.
    pub fn setup(&self) -> Setup {
        self.fill(self.base.clone(), |_| None)
    }

    /// What makes the game a run.
    pub fn epidemic(&self, difficulty: Difficulty) -> Epidemic {
        Epidemic::new(difficulty).with_genome(self.genes.clone().unwrap_or_else(builtin::genome))
    }

    /// The game, from the last sound text of each document.
    pub(crate) fn setup_from(&self, documents: &Documents) -> Setup {
        self.setup_with(documents, |_| true)
    }

    /// The built-in game, with only what is fair play of the user's: bots and spells.
    pub(crate) fn fair_setup(&self, documents: &Documents) -> Setup {
        let is_fair = |role| matches!(role, Role::Bot | Role::Spell);
        let castings = self.castings.iter().filter(|it| is_fair(it.role)).cloned().collect();
        Self { castings, ..Self::default() }.setup_with(documents, is_fair)
    }

    /// `takes` says in which roles the built-in files have the user's edits.
    fn setup_with(&self, documents: &Documents, takes: impl Fn(Role) -> bool) -> Setup {
        let mut setup = self.base.clone();
        setup.offer_native_bots();
        for (role, source) in documents.edited_builtins().filter(|&(role, _)| takes(role)) {
            let Some(script) = setup.script_in(&source.name) else { continue };
            setup
                .reload(script, source)
                .expect("a built-in file is sound only if it lacks nothing");
            match role {
                Role::Bot => setup.offer_bots(source),
                Role::Spell => setup.offer_spells(source),
                Role::Ghost | Role::Player | Role::Team => {}
            }
        }
        self.fill(setup, |id| documents.get(id)?.source())
    }

    fn fill<'a>(
        &'a self,
        mut setup: Setup,
        latest: impl Fn(DocumentId) -> Option<&'a Arc<Source>>,
    ) -> Setup {
        for casting in &self.castings {
            let Some(script) = casting.script(&latest) else { continue };
            let source = script.source();
            match (casting.role, &casting.automaton) {
                (Role::Ghost, None) if source.holds_ghost() => drop(setup.set_ghost_file(source)),
                (Role::Ghost, _) => setup.set_every_ghost(script),
                (Role::Player, _) => setup.set_player(script),
                (Role::Bot, None) => setup.offer_bots(source),
                (Role::Bot, Some(_)) => setup.assign_bot(script),
                (Role::Spell, None) => setup.offer_spells(source),
                (Role::Spell, Some(_)) => setup.select_spell(script),
                (Role::Team, _) => {}
            }
        }
        setup
    }
}
