//! Which file plays which part. A game is made from it afresh, so it has each file's latest text.

use std::sync::Arc;

use popwizz_gal::canonical;
use popwizz_pacman::{Role, Script, Setup, Source, builtin};

use crate::documents::Documents;

/// Something in a list that an edit may reorder, or rename.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Named {
    pub name: String,
    pub index: usize,
}

impl Named {
    pub fn of(script: &Script) -> Self {
        Self { name: script.name().to_owned(), index: script.index() }
    }

    /// Its place among these names: where it was if it is still there, else by its name, and
    /// failing that where it was, renamed.
    pub fn place<'a>(&self, names: impl Iterator<Item = &'a str>) -> Option<usize> {
        let (names, name) = (names.map(canonical).collect::<Vec<_>>(), canonical(&self.name));
        let same_place = names.get(self.index).map(|_| self.index);
        let unmoved = same_place.filter(|&place| names[place] == name);
        unmoved.or(names.iter().position(|other| *other == name)).or(same_place)
    }

    pub fn script(&self, source: &Arc<Source>) -> Option<Script> {
        source.script(self.place(source.names())?)
    }
}

#[derive(Clone, Debug)]
struct Casting {
    role: Role,
    file: String,
    /// The file as it was read, for when no document holds it.
    source: Option<Arc<Source>>,
    /// `None` for the whole file.
    automaton: Option<Named>,
}

/// What the next game is made from. The default is the built-in game, for a person.
#[derive(Clone, Debug, Default)]
pub struct Lineup {
    /// The game before any automaton of the user's: rules, mazes, world, phase and driver.
    pub arena: Setup,
    castings: Vec<Casting>,
}

impl From<Setup> for Lineup {
    fn from(arena: Setup) -> Self {
        Self { arena, castings: Vec::new() }
    }
}

impl Lineup {
    /// Takes a file's ghosts or its first player, or offers all its bots or spells.
    pub fn cast_file(&mut self, role: Role, source: &Arc<Source>) {
        let (file, source) = (source.name.clone(), Some(Arc::clone(source)));
        self.add(Casting { role, file, source, automaton: None });
    }

    /// Makes an automaton that of every ghost, of PacMan, of the next bot, or the first spell.
    pub fn cast(&mut self, role: Role, script: &Script) {
        let (file, source) = (script.source().name.clone(), Some(Arc::clone(script.source())));
        self.add(Casting { role, file, source, automaton: Some(Named::of(script)) });
    }

    /// As [`cast_file`](Self::cast_file), from whenever the document has a sound text.
    pub(crate) fn cast_document(&mut self, role: Role, name: &str) {
        self.add(Casting { role, file: name.to_owned(), source: None, automaton: None });
    }

    fn add(&mut self, new: Casting) {
        self.castings.retain(|old| match new.role {
            _ if old.role != new.role => true,
            Role::Ghost | Role::Player => false,
            _ => old.file != new.file || old.automaton.is_some() || new.automaton.is_some(),
        });
        // A team has no part in the usual game.
        self.castings.extend(Some(new).filter(|new| new.role != Role::Team));
    }

    /// Takes a file out of every part.
    pub(crate) fn dismiss(&mut self, file: &str) {
        self.castings.retain(|casting| casting.file != file);
    }

    /// Gives a role back to the built-in automata.
    pub(crate) fn vacate(&mut self, role: Role) {
        self.castings.retain(|casting| casting.role != role);
    }

    /// Whether a file has a part, in that role if one is given.
    pub fn uses(&self, file: &str, role: Option<Role>) -> bool {
        let fits = |casting: &Casting| role.is_none_or(|role| role == casting.role);
        self.castings.iter().any(|casting| casting.file == file && fits(casting))
    }

    /// The user's files as they were read, each with its role.
    pub(crate) fn sources(&self) -> impl Iterator<Item = (Role, &Arc<Source>)> {
        let sources =
            self.castings.iter().filter_map(|part| Some((part.role, part.source.as_ref()?)));
        sources.filter(|(_, source)| !source.is_builtin())
    }

    /// The game, from the files as they were read.
    pub fn setup(&self) -> Setup {
        self.fill(self.arena.clone(), |_| None)
    }

    /// The game, from the last sound text of each document.
    pub(crate) fn setup_from(&self, documents: &Documents) -> Setup {
        let mut setup = self.arena.clone();
        setup.offer_bots(builtin::find("Sapper").expect("it is built in").source());
        for (role, source) in documents.edited_builtins() {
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
        self.fill(setup, |file| documents[documents.named(file)?].source())
    }

    fn fill<'a>(
        &'a self,
        mut setup: Setup,
        latest: impl Fn(&str) -> Option<&'a Arc<Source>>,
    ) -> Setup {
        for Casting { role, file, source, automaton } in &self.castings {
            let Some(source) = latest(file).or(source.as_ref()) else { continue };
            let chosen = automaton.as_ref().and_then(|automaton| automaton.script(source));
            let Some(script) = chosen.or(source.script(0)) else { continue };
            match (role, automaton) {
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
