//! The options that say which game of PacMan is played, and the files behind them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};
use popwizz_pacman::{Driver, Phase, Role, Script, Setup, Source, builtin};
use popwizz_text::pacman::Loader;
use popwizz_text::{Language, decode, t};

use crate::failure::{Failure, Outcome};
use crate::{files, output};

/// The limit on any of a game's text files, which is GAL's.
pub const MAX_MEBIBYTES: u64 = (popwizz_gal::MAX_SOURCE_BYTES >> 20) as u64;

#[derive(Clone, Copy, Default, ValueEnum)]
enum PhaseOption {
    #[default]
    Game,
    Maze,
    Bonus,
}

/// Where a game takes place, and against whom.
#[derive(Args, Default)]
pub struct Arena {
    /// A maze, played on every level
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
    /// A practice world in place of the endless bonus world
    #[arg(long, value_name = "FILE")]
    world: Option<PathBuf>,
    /// A TOML file that changes figures of the rules
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// A ghost file, or FILE:Name for one automaton that every ghost runs
    #[arg(long, value_name = "FILE")]
    ghosts: Option<String>,
}

#[derive(Args, Default)]
pub struct GameOptions {
    /// The seed of all chance (default: a new one)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The whole game, or one phase
    #[arg(long, value_enum, default_value_t)]
    phase: PhaseOption,
    #[command(flatten)]
    arena: Arena,
    /// Who drives PacMan: an automaton, autopilot, idle or keyboard
    #[arg(long, value_name = "AUTOMATON")]
    player: Option<String>,
    /// A file of more bots to choose from
    #[arg(long, value_name = "FILE")]
    bots: Vec<PathBuf>,
    /// A file of more spells to choose from
    #[arg(long, value_name = "FILE")]
    spells: Vec<PathBuf>,
    /// The next bot's automaton: FILE, FILE:Name or a built-in name; repeatable
    #[arg(long, value_name = "AUTOMATON")]
    bot: Vec<String>,
    /// The spell selected at the start
    #[arg(long, value_name = "AUTOMATON")]
    spell: Option<String>,
    /// Record the game in this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl Arena {
    /// The built-in game with these files in it.
    pub fn setup(&self, shelf: &mut Shelf) -> Outcome<Setup> {
        let mut setup = Setup::default();
        if let Some(path) = &self.maze {
            setup.set_maze(shelf.read(path, Loader::maze)?);
        }
        if let Some(path) = &self.world {
            setup.world = Some(shelf.read(path, Loader::world)?);
        }
        if let Some(path) = &self.rules {
            setup.rules = shelf.read(path, Loader::rules)?;
        }
        match self.ghosts.as_deref() {
            Some(file) if Path::new(file).exists() => {
                let source = shelf.source(file.as_ref())?;
                shelf.loader.ghosts(&mut setup, &source).map_err(report)?;
            }
            Some(automaton) => setup.set_every_ghost(shelf.automaton(automaton, Role::Ghost)?),
            None => {}
        }
        Ok(setup)
    }
}

impl GameOptions {
    /// Reads the files, and prints and gives their warnings. With no `--player`, `driver` drives.
    pub fn setup(&self, driver: Driver, language: Language) -> Outcome<(Setup, Vec<String>)> {
        let mut shelf = Shelf::new(language);
        let mut setup = self.arena.setup(&mut shelf)?;
        setup.phase = match self.phase {
            PhaseOption::Game => Phase::Game,
            PhaseOption::Maze => Phase::Maze,
            PhaseOption::Bonus => Phase::Bonus,
        };
        match self.player.as_deref() {
            None => setup.set_driver(driver),
            Some(name) if name.eq_ignore_ascii_case("autopilot") => {
                setup.set_driver(Driver::Autopilot)
            }
            Some(name) if name.eq_ignore_ascii_case("idle") => setup.set_driver(Driver::Idle),
            Some(name) if name.eq_ignore_ascii_case("keyboard") => {
                setup.set_driver(Driver::Keyboard)
            }
            Some(automaton) => setup.set_player(shelf.automaton(automaton, Role::Player)?),
        }
        for path in &self.bots {
            setup.offer_bots(&shelf.offer(path, Role::Bot)?);
        }
        for path in &self.spells {
            setup.offer_spells(&shelf.offer(path, Role::Spell)?);
        }
        for bot in &self.bot {
            setup.assign_bot(shelf.automaton(bot, Role::Bot)?);
        }
        if let Some(spell) = &self.spell {
            setup.select_spell(shelf.automaton(spell, Role::Spell)?);
        }
        Ok((setup, shelf.print_notices()))
    }
}

/// The GAL files read so far, so that one named twice is one file.
pub struct Shelf {
    language: Language,
    loader: Loader,
    sources: Vec<Arc<Source>>,
}

impl Shelf {
    pub fn new(language: Language) -> Self {
        Self { language, loader: Loader::new(language, true), sources: Vec::new() }
    }

    /// Prints the warnings so far, and gives them without their colours.
    pub fn print_notices(&mut self) -> Vec<String> {
        let notices =
            self.loader.notices.drain(..).inspect(|notice| output::notice(notice.trim_end()));
        notices.map(|notice| anstream::adapter::strip_str(&notice).to_string()).collect()
    }

    fn read<T>(
        &self,
        path: &Path,
        parse: fn(&Loader, &str, &str) -> Result<T, String>,
    ) -> Outcome<T> {
        let text = decode(&files::read(path, MAX_MEBIBYTES, self.language)?).text;
        parse(&self.loader, &path.display().to_string(), &text).map_err(report)
    }

    fn source(&mut self, path: &Path) -> Outcome<Arc<Source>> {
        if let Some(known) = self.sources.iter().find(|known| Path::new(&known.name) == path) {
            return Ok(Arc::clone(known));
        }
        let source = self.read(path, Loader::source)?;
        self.sources.push(Arc::clone(&source));
        Ok(source)
    }

    fn offer(&mut self, path: &Path, role: Role) -> Outcome<Arc<Source>> {
        self.source(path).inspect(|source| self.loader.offer(source, role))
    }

    /// `FILE`, `FILE:Name`, the name of an automaton in a file read earlier, or a built-in name.
    pub fn automaton(&mut self, reference: &str, role: Role) -> Outcome<Script> {
        let Some((path, name)) = split_reference(reference) else { return self.by_name(reference) };
        let source = self.source(path.as_ref())?;
        let script = self.loader.script(&source, name).map_err(report)?;
        self.loader.warn(&source, Some(&script), role);
        Ok(script)
    }

    fn by_name(&self, name: &str) -> Outcome<Script> {
        let own = self.sources.iter().rev().find_map(|source| source.find(name));
        own.or_else(|| builtin::find(name)).ok_or_else(|| {
            let names = builtin::names().collect::<Vec<_>>().join(", ");
            Failure::Refused(t!(
                self.language,
                "load-unknown-automaton",
                name = name,
                names = names
            ))
        })
    }
}

/// The file and the name in `FILE` or `FILE:Name`, or `None` for a name alone.
pub fn split_reference(reference: &str) -> Option<(&str, Option<&str>)> {
    match reference.rsplit_once(':') {
        _ if Path::new(reference).is_file() => Some((reference, None)),
        Some((path, name)) if !name.contains(['/', '\\']) => Some((path, Some(name))),
        _ => reference.contains(['.', '/', '\\']).then_some((reference, None)),
    }
}

/// Prints an error that has its own label.
fn report(error: String) -> Failure {
    output::notice(error.trim_end());
    Failure::Reported
}
