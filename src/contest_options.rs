//! The options that say which game a league or a search measures.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use popwizz_league::{Absent, Contest, Figure, League};
use popwizz_pacman::Venue;
use popwizz_text::{Language, league as words, t};

use crate::entries::{self, Roll};
use crate::failure::{Failure, Outcome};
use crate::game_options::{self, Arena, Reader};
use crate::{output, venues};

#[derive(clap::Args)]
pub struct ContestOptions {
    /// The part that the automata play
    #[arg(long, value_parser = one_of(&Contest::ALL, Contest::name), default_value = "bot")]
    role: Contest,
    /// The figure that tells which automaton is better (default: score)
    #[arg(long, value_name = "FIGURE", value_parser = one_of(&Figure::ALL, Figure::name))]
    pub rank_by: Option<Figure>,
    /// A maze, a folder of mazes, or generated; repeatable, and the seeds go round them
    #[arg(long, value_name = "FILE")]
    maze: Vec<PathBuf>,
    /// A practice world, or a folder of them; repeatable, and the seeds go round them
    #[arg(long, value_name = "FILE")]
    world: Vec<PathBuf>,
    /// The other side, in place of the built-in one: a folder, a file, FILE:Name or a built-in name; repeatable
    #[arg(long, value_name = "ENTRY", conflicts_with = "ghosts")]
    against: Vec<PathBuf>,
    #[command(flatten)]
    arena: Arena,
    /// Play every game to its end, however costly an entry is
    #[arg(long)]
    unbounded: bool,
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |given: String| all.iter().copied().find(|&value| name(value) == given);
    PossibleValuesParser::new(all.iter().copied().map(name))
        .map(move |given| named(given).expect("clap has found it"))
}

impl ContestOptions {
    /// Its files, but for GAL.
    pub fn inputs(&self, language: Language) -> Outcome<Vec<PathBuf>> {
        let rules = self.arena.inputs().chain(&self.against).cloned().collect();
        Ok([venues::expand(&self.maze, language)?, venues::expand(&self.world, language)?, rules]
            .concat())
    }

    /// That game, with no entry yet, and the rivals that could not be read.
    pub fn league(
        &self,
        reader: &mut Reader,
        language: Language,
    ) -> Outcome<(League, Vec<Absent>)> {
        let is_of_pacman =
            |flag: &&str| ["maze", "world", "land", "rules", "ghosts"].contains(flag);
        let misfit = match self.role {
            Contest::Team => self.flags().into_iter().map(|(flag, _)| flag).find(is_of_pacman),
            Contest::Bot => self.against.first().map(|_| "against"),
            Contest::Player | Contest::Ghosts => None,
        };
        if let Some(flag) = misfit {
            return Err(Failure::Refused(t!(
                language,
                "league-no-such-flag",
                role = self.role.name(),
                flag = flag
            )));
        }
        let measure = self.rank_by.unwrap_or_default();
        if !self.role.figures().contains(&measure) {
            return Err(Failure::Refused(words::no_such_figure(self.role, measure, language)));
        }
        let mut arena = self.arena.lineup(reader)?.setup();
        let read = |paths, venue: fn(&Path) -> _| -> Outcome<Vec<Venue>> {
            Ok(venues::expand(paths, language)?
                .iter()
                .map(|path| venue(path))
                .collect::<Result<_, _>>()?)
        };
        let (mazes, worlds) =
            (read(&self.maze, game_options::maze)?, read(&self.world, game_options::world)?);
        let mut rivals = Roll::default();
        if let Some(contest) = self.role.rival().filter(|_| !self.against.is_empty()) {
            rivals = entries::gather(&self.against, contest, None, false, language)?;
            // In one maze, two automata with no chance would only ever meet one game.
            arena.move_to(Venue::GeneratedMazes);
        }
        mazes.first().into_iter().chain(worlds.first()).for_each(|it| arena.move_to(it.clone()));
        let league = League::new(self.role, arena, [])
            .touring(&mazes)
            .touring(&worlds)
            .ranked_by(measure)
            .against(rivals.entrants);
        Ok((if self.unbounded { league.unbounded() } else { league }, rivals.absent))
    }

    /// The flags that were given, each with its value if it takes one.
    pub fn flags(&self) -> Vec<(&'static str, Option<String>)> {
        let mut flags = vec![("role", Some(self.role.name().to_owned()))];
        flags.extend(self.rank_by.map(|figure| ("rank-by", Some(figure.name().to_owned()))));
        flags.extend(self.maze.iter().map(|path| ("maze", Some(output::name(path)))));
        flags.extend(self.world.iter().map(|path| ("world", Some(output::name(path)))));
        flags.extend(self.against.iter().map(|path| ("against", Some(output::name(path)))));
        flags.extend(self.arena.flags().map(|(flag, value)| (flag, Some(value))));
        flags.extend(self.unbounded.then_some(("unbounded", None)));
        flags
    }
}
