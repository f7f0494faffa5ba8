//! A recording for somebody else, with none of the automata that did not play in it.
//!
//! Each of those gives way to a stand-in that waits. It keeps its place in its file, so that every
//! choice of a bot or a spell still means what it meant.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Recording;
use crate::epidemic::{Epidemic, Genome, Habit};
use crate::game::command::Command;
use crate::setup::Setup;
use crate::setup::builtin;
use crate::setup::script::{Script, Source};
use crate::turn::event::Log;

/// The name of a file of which nothing is left.
const WITHHELD_FILE: &str = "popwizz:withheld.gal";

/// A recording that can be given away.
#[derive(Clone, Debug)]
pub struct Shared {
    /// It plays as the original does.
    pub recording: Recording,
    /// The names of the user's automata that it holds.
    pub automata: Vec<String>,
}

impl Source {
    /// Whether it only stands in for a file that a shared recording leaves out.
    pub fn is_withheld(&self) -> bool {
        self.name == WITHHELD_FILE
    }
}

/// Names for stand-ins, less those that are kept.
fn free_names(kept: &BTreeSet<String>) -> impl Iterator<Item = String> {
    (1..).map(|number| format!("Withheld{number}")).filter(|it| !kept.contains(it))
}

fn stand_in(name: &str) -> String {
    format!("{name}(Idle){{ * (Idle): True ? Wait :(Idle) }}\n")
}

/// One version of a file of the user's.
struct Version {
    source: Arc<Source>,
    /// The places of its automata that played.
    played: BTreeSet<usize>,
}

/// The user's files in a recording, by their text.
#[derive(Default)]
struct Versions(BTreeMap<String, Version>);

impl Versions {
    fn add(&mut self, source: Arc<Source>) {
        let is_stock = |known: &Script| known.source().text == source.text;
        let first = source.names().next().and_then(builtin::find_or_rival);
        if !first.as_ref().is_some_and(is_stock) {
            self.0.insert(source.text.clone(), Version { source, played: BTreeSet::new() });
        }
    }

    fn have_all_played(&self) -> bool {
        self.0.values().all(|it| it.source.script(it.played.len()).is_none())
    }

    fn note(&mut self, script: &Script) {
        if let Some(version) = self.0.get_mut(&script.source().text) {
            version.played.insert(script.index());
        }
    }

    fn played_names(&self) -> BTreeSet<String> {
        let played = self.0.values().flat_map(|it| it.played.iter().map(|&at| (&it.source, at)));
        played.filter_map(|(source, at)| Some(source.script(at)?.name().to_owned())).collect()
    }

    /// What replaces each text that has something to hide, and whether anything of it is left.
    fn replacements(&self) -> BTreeMap<&str, (String, bool)> {
        // A reload finds an automaton by its name, so each name has one alias in every version.
        let (kept, mut aliases) = (self.played_names(), BTreeMap::new());
        let mut free = free_names(&kept);
        let mut replacements = BTreeMap::new();
        for (number, (text, Version { source, played })) in self.0.iter().enumerate() {
            let part = |script: Script| {
                let name = script.name().to_owned();
                let is_builtin = builtin::find_or_rival(&name).is_some();
                let alias: &String = match kept.contains(&name) || is_builtin {
                    _ if played.contains(&script.index()) => return format!("{}\n", script.text()),
                    true => &name,
                    false => aliases.entry(name).or_insert_with(|| free.next().unwrap_or_default()),
                };
                stand_in(alias)
            };
            if source.script(played.len()).is_some() {
                // A game takes two files of one text for one file, so each is numbered.
                let parts: String = source.scripts().map(part).collect();
                replacements.insert(&**text, (format!("{parts}// {number}\n"), !played.is_empty()));
            }
        }
        replacements
    }
}

impl Recording {
    /// This game with only the automata that played in it.
    pub fn shared(&self) -> Shared {
        let versions = self.versions();
        let replacements = versions.replacements();
        let replace = |name: &mut String, text: &mut String| {
            if let Some((replacement, is_left)) = replacements.get(&**text) {
                text.clone_from(replacement);
                *name = if *is_left { std::mem::take(name) } else { WITHHELD_FILE.to_owned() };
            }
        };
        let mut recording = self.clone();
        for (_, command) in &mut recording.commands {
            match command {
                Command::OfferBots { name, text } | Command::OfferSpells { name, text } => {
                    replace(name, text)
                }
                Command::Reload { text, .. } => replace(&mut String::new(), text),
                _ => {}
            }
        }
        replace_sources(Arc::make_mut(&mut recording.setup), replace);
        let genes = recording.withhold_genes().unwrap_or_default();
        Shared { recording, automata: versions.played_names().into_iter().chain(genes).collect() }
    }

    /// Leaves out the user's genes that never came. Gives the names of the others.
    fn withhold_genes(&mut self) -> Option<Vec<String>> {
        let epidemic = self.setup.epidemic().filter(|it| !it.genome.is_builtin())?.clone();
        let (Genome { source, genes }, mut game) = (&*epidemic.genome, self.verify().0);
        game.proceed();
        let met = BTreeSet::from_iter(game.epidemic()?.mutations.iter().map(|it| it.gene));
        let names = Vec::from_iter(met.iter().map(|&it| genes[it].script.name().to_owned()));
        if met.len() < genes.len() {
            let kept = BTreeSet::from_iter(names.clone());
            let mut free = free_names(&kept);
            let mut text = String::new();
            for (place, gene) in genes.iter().enumerate() {
                if met.contains(&place) {
                    let comment = gene.script.automaton().comment().lines();
                    text.extend(comment.map(|line| format!("// {line}\n")));
                    text += &format!("{}\n", gene.script.text());
                } else {
                    // Its habit has a part in the choice of the genes that come.
                    let (habit, _) = Habit::NAMED.iter().find(|it| it.1 == gene.habit)?;
                    text += &format!("// answers: {habit}\n{}", stand_in(&free.next()?));
                }
            }
            let name = if met.is_empty() { WITHHELD_FILE } else { &source.name };
            let rest = Source::compile_for(self.setup.revision, name, &text).ok();
            let Some(genome) = rest.and_then(|rest| Genome::read(&rest).ok()).map(Arc::new) else {
                // A file at GAL's limits has no room for stand-ins.
                return Some(source.names().map(str::to_owned).collect());
            };
            Arc::make_mut(&mut self.setup).epidemic =
                Some(Arc::new(Epidemic { genome, ..epidemic }));
        }
        Some(names)
    }

    /// Plays until it is known which of the user's automata have a part in the game.
    fn versions(&self) -> Versions {
        let mut versions = Versions::default();
        self.setup.scripts.iter().for_each(|script| versions.add(Arc::clone(script.source())));
        for (_, command) in &self.commands {
            if let Command::Reload { text, .. }
            | Command::OfferBots { text, .. }
            | Command::OfferSpells { text, .. } = command
                && let Ok(source) = Source::compile_for(self.setup.revision, "", text)
            {
                versions.add(source);
            }
        }
        let (mut head, mut log) = (self.start(), Log::of_thoughts());
        let mut noted = BTreeSet::new();
        while self.goes_on(&head.game) && !versions.have_all_played() {
            head.game.proceed();
            let (setup, run) = (Arc::clone(head.game.setup()), head.game.epidemic().cloned());
            let cast = Vec::from_iter(head.game.actors().iter().map(|actor| actor.script));
            self.advance(&mut head, &mut log);
            let thinkers = log.thoughts.drain(..).map(|thought| thought.script);
            for id in cast.into_iter().chain(thinkers).filter(|&id| noted.insert(id)) {
                let wild = run.as_ref().map_or(id, |run| run.wild_type(id));
                versions.note(setup.script(id));
                versions.note(setup.script(wild));
            }
            if !Arc::ptr_eq(&setup, head.game.setup()) {
                noted.clear();
            }
        }
        versions
    }
}

fn replace_sources(setup: &mut Setup, replace: impl Fn(&mut String, &mut String)) {
    let mut new_sources = BTreeMap::new();
    for script in &mut setup.scripts {
        let old = Arc::clone(script.source());
        let (_, new) = new_sources.entry(Arc::as_ptr(&old)).or_insert_with(|| {
            let (mut name, mut text) = (old.name.clone(), old.text.clone());
            replace(&mut name, &mut text);
            let new = match text == old.text {
                true => Ok(Arc::clone(&old)),
                false => Source::compile_for(setup.revision, &name, &text),
            };
            (Arc::clone(&old), new.expect("whole automata of a sound file are sound"))
        });
        *script = new.script(script.index()).expect("each automaton keeps its place");
    }
}
