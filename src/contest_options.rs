//! The options that say which game a league or a search measures.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use popwizz_course::class::Pick;
use popwizz_league::{Absent, Figure, League, LeagueRole};
use popwizz_pacman::Venue;
use popwizz_text::{Language, league as words, t};

use crate::entries::{self, Choice, EntryList};
use crate::failure::{Failure, Outcome};
use crate::game_options::{self, Arena, Reader};
use crate::{output, venues};

#[derive(clap::Args)]
pub struct ContestOptions {
    /// The part that the automata play
    #[arg(long, value_parser = one_of(&LeagueRole::ALL, LeagueRole::name), default_value = "bot")]
    role: LeagueRole,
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
    /// The league, with no entry yet, and the rivals that could not be read. Of a rival's file that
    /// has an automaton called `name`, only that one plays.
    pub fn league(
        &self,
        reader: &mut Reader,
        name: Option<&str>,
        language: Language,
    ) -> Outcome<(League, Vec<Absent>)> {
        let unused = self.role.unused_options();
        if let Some((flag, _)) = self.flags().into_iter().find(|(flag, _)| unused.contains(flag)) {
            let role = self.role.name();
            return Err(Failure::Usage(t!(
                language,
                "league-no-such-flag",
                role = role,
                flag = flag
            )));
        }
        let measure = self.rank_by.unwrap_or_default();
        if !self.role.figures().contains(&measure) {
            return Err(Failure::Usage(words::no_such_figure(self.role, measure, language)));
        }
        let base = self.arena.lineup(reader)?.setup();
        let read = |paths, venue: fn(&Path) -> _| -> Outcome<Vec<Venue>> {
            Ok(venues::expand(paths, language)?
                .iter()
                .map(|path| venue(path))
                .collect::<Result<_, _>>()?)
        };
        let (mazes, worlds) =
            (read(&self.maze, game_options::maze)?, read(&self.world, game_options::world)?);
        let mut rivals = EntryList::default();
        if let Some(contest) = self.role.rival().filter(|_| !self.against.is_empty()) {
            let choice =
                Choice { pick: name.map_or(Pick::First, Pick::Preferably), ..Choice::default() };
            rivals = entries::gather(&self.against, contest, choice, language)?;
        }
        let entrants = Vec::from_iter(rivals.entrants);
        let league =
            League::hosted(self.role, base, [&mazes, &worlds], entrants).ranked_by(measure);
        Ok((league, rivals.absent))
    }

    /// The flags that were given, with their values.
    pub fn flags(&self) -> Vec<(&'static str, String)> {
        let mut flags = vec![("role", self.role.name().to_owned())];
        flags.extend(self.rank_by.map(|figure| ("rank-by", figure.name().to_owned())));
        for (flag, paths) in
            [("maze", &self.maze), ("world", &self.world), ("against", &self.against)]
        {
            flags.extend(paths.iter().map(|path| (flag, output::name(path))));
        }
        flags.extend(self.arena.flags());
        flags
    }
}
