//! The options that say which game of PacMan is played, and the files behind them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};
use popwizz_arcade::{Fault, Lineup, Notice, load};
use popwizz_pacman::{
    ActorId, Difficulty, Driver, Game, Land, Lands, Phase, Pilot, Role, Script, Source, Venue,
    builtin,
};
use popwizz_text::{Language, t};

use crate::destination::{Destination, Kind, Overwrite};
use crate::failure::{Failure, Outcome};
use crate::{files, output};

#[derive(Clone, Copy, Default, ValueEnum)]
enum PhaseOption {
    #[default]
    Game,
    Maze,
    Bonus,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Mode {
    #[default]
    Classic,
    Epidemic,
}

#[derive(Clone, Copy, ValueEnum)]
enum DifficultyOption {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, ValueEnum)]
enum LandOption {
    Plains,
    Quarry,
    Marsh,
    Outbreak,
    Mixed,
}

/// The options of a game that a league takes as they are.
#[derive(Args, Default)]
pub struct Arena {
    /// The land of the bonus world (default: mixed in a whole game, else plains)
    #[arg(long, value_enum, conflicts_with = "world")]
    land: Option<LandOption>,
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
    /// The endless game, or a run of seven waves
    #[arg(long, value_enum, default_value_t)]
    mode: Mode,
    /// The difficulty of a run (default: normal)
    #[arg(long, value_enum)]
    difficulty: Option<DifficultyOption>,
    /// A file of genes, in place of those of the run
    #[arg(long, value_name = "FILE")]
    genes: Option<PathBuf>,
    /// The whole game, or one phase
    #[arg(long, value_enum, default_value_t)]
    phase: PhaseOption,
    /// A maze, played on every level, or generated for a new one each time
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
    /// A practice world in place of the endless bonus world
    #[arg(long, value_name = "FILE")]
    world: Option<PathBuf>,
    #[command(flatten)]
    arena: Arena,
    /// Who drives PacMan: an automaton, autopilot, regular, novice, idle or keyboard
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
    record: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Arena {
    /// The flags that were given, with their values.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let land = self.land.and_then(|land| Some(land.to_possible_value()?.get_name().to_owned()));
        let (rules, ghosts) =
            (self.rules.as_ref().map(output::name), self.ghosts.as_ref().map(output::name));
        [("land", land), ("rules", rules), ("ghosts", ghosts)]
            .into_iter()
            .filter_map(|(flag, value)| Some((flag, value?)))
    }

    /// The built-in game with these files in it.
    pub fn lineup(&self, reader: &mut Reader) -> Outcome<Lineup> {
        let mut lineup = Lineup::default();
        lineup.base.lands = self.land.map(|land| match land {
            LandOption::Plains => Lands::Only(Land::Plains),
            LandOption::Quarry => Lands::Only(Land::Quarry),
            LandOption::Marsh => Lands::Only(Land::Marsh),
            LandOption::Outbreak => Lands::Only(Land::Outbreak),
            LandOption::Mixed => Lands::Mixed,
        });
        if let Some(path) = &self.rules {
            lineup.base.rules = read(path, load::rules)?;
        }
        match self.ghosts.as_deref() {
            Some(file) if Path::new(file).exists() => {
                lineup.cast_file(Role::Ghost, &reader.file(file.as_ref(), Role::Ghost)?);
            }
            Some(name) => lineup.cast(Role::Ghost, &reader.automaton(name, Role::Ghost)?),
            None => {}
        }
        Ok(lineup)
    }
}

impl GameOptions {
    /// The difficulty, if the game is a run.
    pub fn run(&self, language: Language) -> Outcome<Option<Difficulty>> {
        let flags = [("difficulty", self.difficulty.is_some()), ("genes", self.genes.is_some())];
        let refusal = match (self.mode, self.phase, flags.into_iter().find(|flag| flag.1)) {
            (Mode::Classic, _, None) => return Ok(None),
            (Mode::Classic, _, Some((flag, _))) => t!(language, "load-needs-epidemic", flag = flag),
            (Mode::Epidemic, PhaseOption::Game, _) => {
                let chosen = self.difficulty.map(|it| Difficulty::ALL[it as usize]);
                return Ok(Some(chosen.unwrap_or_default()));
            }
            (Mode::Epidemic, ..) => t!(language, "load-epidemic-whole"),
        };
        Err(Failure::Refused(refusal))
    }

    /// Reads the files, and prints and gives their warnings. With no `--player`, `driver` drives.
    pub fn lineup(&self, driver: Driver, language: Language) -> Outcome<(Lineup, Vec<String>)> {
        let mut reader = Reader::new(language);
        let mut lineup = self.arena.lineup(&mut reader)?;
        for venue in
            self.maze.as_deref().map(maze).into_iter().chain(self.world.as_deref().map(world))
        {
            lineup.base.move_to(venue?);
        }
        if let Some(path) = &self.genes {
            let genome = read(path, load::genes)?;
            reader.notices.extend(load::warnings(&genome.source, None, Role::Ghost));
            lineup.genes = Some(genome);
        }
        lineup.base.phase = match self.phase {
            PhaseOption::Game => Phase::Game,
            PhaseOption::Maze => Phase::Maze,
            PhaseOption::Bonus => Phase::Bonus,
        };
        match self.player.as_deref().map(|name| (name.to_lowercase(), name)) {
            None => lineup.base.set_driver(driver),
            Some((word, _)) if let Some(named) = Pilot::NAMED.iter().find(|it| it.0 == word) => {
                lineup.base.set_pilot(named.1)
            }
            Some((word, _)) if word == "idle" => lineup.base.set_driver(Driver::Idle),
            Some((word, _)) if word == "keyboard" => lineup.base.set_driver(Driver::Keyboard),
            Some((_, name)) => lineup.cast(Role::Player, &reader.automaton(name, Role::Player)?),
        }
        for (role, paths) in [(Role::Bot, &self.bots), (Role::Spell, &self.spells)] {
            for path in paths {
                lineup.cast_file(role, &reader.file(path, role)?);
            }
        }
        for (role, names) in [(Role::Bot, &self.bot[..]), (Role::Spell, self.spell.as_slice())] {
            for name in names {
                lineup.cast(role, &reader.automaton(name, role)?);
            }
        }
        if !self.bot.is_empty() && lineup.base.phase != Phase::Maze && leaves_bots_in_hand(&lineup)
        {
            reader.notices.push(Notice::Worded(t!(language, "load-bots-never-dropped")));
        }
        let unused = self
            .unused_flags()
            .map(|(phase, flag)| t!(language, "load-flag-unused", phase = phase, flag = flag));
        reader.notices.extend(unused.map(Notice::Worded));
        Ok((lineup, reader.print_notices()))
    }

    /// The flags that were given for the phase that is not played, each after the one that is.
    fn unused_flags(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let (phase, flags) = match self.phase {
            PhaseOption::Game => ("game", Vec::new()),
            PhaseOption::Bonus => ("bonus", vec![("maze", self.maze.is_some())]),
            PhaseOption::Maze => (
                "maze",
                vec![
                    ("land", self.arena.land.is_some()),
                    ("world", self.world.is_some()),
                    ("bots", !self.bots.is_empty()),
                    ("bot", !self.bot.is_empty()),
                    ("spells", !self.spells.is_empty()),
                    ("spell", self.spell.is_some()),
                ],
            ),
        };
        flags.into_iter().filter(|flag| flag.1).map(move |flag| (phase, flag.0))
    }

    /// Where the game is recorded. Call it after [`lineup`](Self::lineup).
    pub fn record(&self) -> Result<Option<Destination>, Fault> {
        self.overwrite.claim_if(self.record.as_deref(), Kind::Replay)
    }
}

/// An idle PacMan drops no bot, so only those that a practice world places ever play.
fn leaves_bots_in_hand(lineup: &Lineup) -> bool {
    let setup = lineup.setup();
    setup.driver() == Driver::Idle && Game::new(Arc::new(setup), 0).actor(ActorId::bot(1)).is_none()
}

/// The value of a `--maze`. A file named `generated` is that file.
pub fn maze(path: &Path) -> Result<Venue, Fault> {
    match path.as_os_str().eq_ignore_ascii_case("generated") && !path.is_file() {
        true => Ok(Venue::GeneratedMazes),
        false => read(path, load::maze).map(|board| Venue::Maze(Arc::new(board))),
    }
}

/// The value of a `--world`.
pub fn world(path: &Path) -> Result<Venue, Fault> {
    read(path, load::world).map(Venue::World)
}

/// A text file, as `parse` reads it.
pub fn read<T>(path: &Path, parse: fn(&str, &str) -> Result<T, Fault>) -> Result<T, Fault> {
    parse(&path.display().to_string(), &files::read_text(path)?)
}

/// Reads GAL files, so that one named twice is one file, and gathers their warnings.
pub struct Reader {
    language: Language,
    sources: Vec<Arc<Source>>,
    notices: Vec<Notice>,
}

impl Reader {
    pub fn new(language: Language) -> Self {
        Self { language, sources: Vec::new(), notices: Vec::new() }
    }

    /// Prints the warnings so far, each once, and gives them without their colours.
    pub fn print_notices(&mut self) -> Vec<String> {
        let mut plain = Vec::new();
        for notice in self.notices.drain(..) {
            let text = popwizz_text::notice(&notice, self.language, false);
            if !plain.contains(&text) {
                output::notice(&popwizz_text::notice(&notice, self.language, true));
                plain.push(text);
            }
        }
        plain
    }

    fn source(&mut self, path: &Path) -> Outcome<Arc<Source>> {
        if let Some(known) = self.sources.iter().find(|known| Path::new(&known.name) == path) {
            return Ok(Arc::clone(known));
        }
        let source = read(path, load::source)?;
        self.sources.push(Arc::clone(&source));
        Ok(source)
    }

    fn file(&mut self, path: &Path, role: Role) -> Outcome<Arc<Source>> {
        let source = self.source(path)?;
        self.notices.extend(load::review(&source, role)?);
        Ok(source)
    }

    /// `FILE`, `FILE:Name`, the name of an automaton in a file read earlier, or a built-in name.
    pub fn automaton(&mut self, reference: &str, role: Role) -> Outcome<Script> {
        let Some((path, name)) = split_reference(reference) else {
            return self.by_name(reference, role);
        };
        let source = self.source(path.as_ref())?;
        let script = load::script(&source, name)?;
        self.notices.extend(load::remarks(&script, role));
        Ok(script)
    }

    fn by_name(&self, name: &str, role: Role) -> Outcome<Script> {
        let own = self.sources.iter().rev().find_map(|source| source.find(name));
        own.or_else(|| builtin::find_or_rival(name)).ok_or_else(|| {
            let names = match role {
                Role::Team => builtin::TEAM_NAMES.join(", "),
                _ => Vec::from_iter(builtin::names()).join(", "),
            };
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
