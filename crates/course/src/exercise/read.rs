//! Reading an exercise's file, and checking what it says.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use popwizz_league::{Entrant, LeagueRole};
use popwizz_pacman::prove::{Claim, Starts};
use popwizz_pacman::{Board, Lands, MapError, Practice, Rules, Setup, Venue, builtin};

use super::error::{ExerciseError, Flaw, Shape};
use super::file::{ExerciseFile, TestFile, Text, VERSION, keys};
use super::identity::{derived_id, is_sound_id};
use super::table::{Read, Table, deserialize};
use super::{Effort, Exercise, Test};
use crate::answer::Answer;
use crate::regular::{Corridor, Regular};
use crate::words::Term;

const MAX_TESTS: usize = 100;
/// In one test: its seeds times its starts.
const MAX_GAMES: u64 = 20_000;
const USUAL_SEEDS: u64 = 20;

/// The keys that only some roles have.
const ROLES: [(&str, &[LeagueRole]); 13] = {
    use LeagueRole::{Bot, Ghosts, Player, Team};
    [
        ("world", &[Bot]),
        ("land", &[Bot]),
        ("maze", &[Player, Ghosts]),
        ("rules", &[Bot, Player, Ghosts]),
        ("all_pacgums", &[Bot, Player]),
        ("every_start", &[Bot]),
        ("within", &[Bot, Player, Ghosts]),
        ("score", &[Bot, Player, Ghosts]),
        ("no_falls", &[Bot]),
        ("claim", &[Bot]),
        ("beats", &[Team]),
        ("against", &[Player, Ghosts, Team]),
        ("accepts", &[Bot]),
    ]
};
/// The keys that mean nothing without one of some others.
const NEEDS: [(&str, &[&str]); 4] = [
    ("against", &["all_pacgums", "score"]),
    ("within", &["all_pacgums", "score"]),
    ("every_start", &["world"]),
    ("every_start", &["all_pacgums", "score", "no_falls"]),
];
const CLASHES: [(&str, &[&str]); 4] = [
    ("against", &["beats"]),
    ("land", &["world"]),
    ("claim", &["rules"]),
    ("accepts", &["world", "land", "rules", "seeds", "all_pacgums", "score", "no_falls", "claim"]),
];
const GOALS: [&str; 10] = [
    "all_pacgums",
    "score",
    "no_falls",
    "max_states",
    "max_transitions",
    "claim",
    "equivalent_to",
    "beats",
    "accepts",
    "require",
];

fn range(text: &str) -> Option<Range<u64>> {
    let (first, end) = text.split_once("..")?;
    Some(first.trim().parse().ok()?..end.trim().parse().ok()?).filter(|it| it.start < it.end)
}

impl Exercise {
    /// Reads a file, up to its first mistake.
    pub fn read(text: &str) -> Result<Self, ExerciseError> {
        Table::with_top(text, |top| {
            let (file, tables) = top.file()?;
            top.exercise(file, &tables)
        })
    }
}

impl Table<'_> {
    /// The file's data, with the table of each of its tests.
    fn file(&self) -> Read<(ExerciseFile, Vec<Self>)> {
        self.check_version(VERSION)?;
        let own = [&["version"], keys::<ExerciseFile>()].concat();
        self.admit(&own, (keys::<TestFile>(), Flaw::OutsideTests))?;
        let tests = self.entries.get("test").and_then(|tests| tests.get_ref().as_array());
        let tables = Vec::from_iter(tests.into_iter().flatten().filter_map(|test| {
            let (entries, start) = (test.get_ref().as_table()?, Some(test.span().start));
            Some(Self { entries, start, ..*self })
        }));
        if let Some(extra) = tables.get(MAX_TESTS) {
            return Err(extra.error("", Flaw::TooManyTests(MAX_TESTS)));
        }
        for table in &tables {
            table.admit(keys::<TestFile>(), (&own, Flaw::BelowATest))?;
        }
        let Some(file) = deserialize::<ExerciseFile>(self.entries.clone()) else {
            let in_a_test =
                tables.iter().find_map(|it| Some(it.bad_value(it.misfit::<TestFile>()?)));
            let at_the_top = || self.bad_value(self.misfit::<ExerciseFile>().unwrap_or("test"));
            return Err(in_a_test.unwrap_or_else(at_the_top));
        };
        // Serde would take a list for a struct.
        self.require("test", file.tests.len() == tables.len()).map(|()| (file, tables))
    }

    fn exercise(&self, file: ExerciseFile, tables: &[Self]) -> Read<Exercise> {
        let (role, name) = (file.role, file.name.as_deref().map(str::trim));
        let hidden_tests = self.ranged("hidden_tests", file.hidden_tests)?.unwrap_or(0);
        let tests = tables.iter().zip(&file.tests).zip(1..);
        let tests = tests.map(|((table, test), number)| table.test(test, number, role));
        let tests = tests.collect::<Read<Vec<_>>>()?;
        if tests.is_empty() && hidden_tests == 0 {
            return Err(self.error("test", Flaw::Missing("[[test]]")));
        }
        self.require("id", file.id.as_deref().is_none_or(is_sound_id))?;
        self.require("title", file.title.has_sound_codes())?;
        self.require("brief", file.brief.has_sound_codes())?;
        self.require("hints", file.hints.iter().all(Text::has_sound_codes))?;
        if file.title.get("").is_empty() {
            return Err(self.error("title", Flaw::Missing("title")));
        }
        let (forbid, taboos): (_, Vec<_>) = self.terms("forbid", &file.forbid)?.into_iter().unzip();
        let mut required = tables.iter().zip(&tests);
        if let Some((table, _)) =
            required.find(|(_, test)| test.required.iter().any(|it| taboos.contains(&it.1)))
        {
            return Err(table.error("require", Flaw::RequiredAndForbidden));
        }
        let starter = file.starter.clone().unwrap_or_else(|| {
            format!("{}(Go){{\n* (Go):\n| True ? Wait :(Go)\n}}\n", name.unwrap_or("Pupil"))
        });
        Ok(Exercise {
            id: file.id.clone().unwrap_or_else(|| derived_id(file.title.get(""), &starter)),
            title: file.title.clone(),
            brief: file.brief.clone(),
            hints: file.hints.clone(),
            role,
            name: name.map(str::to_owned),
            taboos,
            forbid,
            out_of: self.ranged("out_of", file.out_of)?.unwrap_or(20.0),
            par: Effort {
                transitions: self.ranged("par_transitions", file.par_transitions)?,
                ticks: self.ranged("par_ticks", file.par_ticks)?,
            },
            hidden_tests,
            starter,
            solution: self.automaton("solution", role, name)?,
            tests,
            starter_passes: OnceLock::new(),
            starters: OnceLock::new(),
            file,
        })
    }

    fn test(&self, file: &TestFile, number: usize, role: LeagueRole) -> Read<Test> {
        self.check_pairings(role)?;
        let (mut base, within) = (self.base(file)?, self.ranged("within", file.within)?);
        // The time that a test allows is never cut short by the bonus world's clock.
        if role == LeagueRole::Bot {
            base.rules.bonus_time = base.rules.bonus_time.max(within.unwrap_or(0));
        }
        let world = |key| base.world.clone().ok_or(self.error(key, Flaw::Needs(key, &["world"])));
        let lacks = |key, sign| self.error(key, Flaw::WorldLacks(key, sign));
        let all_pacgums = file.all_pacgums;
        if all_pacgums && role == LeagueRole::Bot && world("all_pacgums")?.pacgums() == 0 {
            return Err(lacks("all_pacgums", '.'));
        }
        let starts = match file.every_start {
            true => Some(Arc::new(Starts::new(&*world("every_start")?))),
            false => None,
        };
        let seeds = file.seeds.as_deref().map(|seeds| range(seeds).ok_or(self.bad_value("seeds")));
        let places = starts.as_ref().map_or(1, |starts| starts.count() as u64);
        let seeds =
            seeds.transpose()?.unwrap_or(0..(MAX_GAMES / places.max(1)).clamp(1, USUAL_SEEDS));
        match places.saturating_mul(seeds.end - seeds.start) {
            0 => return Err(lacks("every_start", 'B')),
            1..=MAX_GAMES => {}
            _ => return Err(self.error("seeds", Flaw::TooManyGames(MAX_GAMES))),
        }
        let claim =
            match self.choice("claim", &file.claim)?.map(|it| Claim::GENERAL.get(it).cloned()) {
                Some(None) => Some(Claim::Clears(world("claim")?)),
                general => general.flatten(),
            };
        let size = |key, most| Ok(self.ranged(key, most)?.map(|most: u32| most as usize));
        // Of ghosts, it is one automaton, whatever its name.
        let compared = if role == LeagueRole::Ghosts { LeagueRole::Bot } else { role };
        self.require("name", file.name.has_sound_codes())?;
        let against = self.opponent(file, role)?;
        let accepts = file.accepts.as_deref().map(Regular::read).transpose();
        let accepts = accepts.map_err(|error| self.error("accepts", Flaw::Expression(error)))?;
        Ok(Test {
            accepts: accepts.map(Arc::new),
            name: if file.name.is_empty() {
                Text::Plain(number.to_string())
            } else {
                file.name.clone()
            },
            points: self.ranged("points", file.points)?.unwrap_or(1.0),
            is_hidden: file.hidden,
            seeds,
            all_pacgums,
            starts,
            within,
            score: self.ranged("score", file.score)?,
            no_falls: file.no_falls,
            max_states: size("max_states", file.max_states)?,
            max_transitions: size("max_transitions", file.max_transitions)?,
            claim,
            equivalent_to: self.automaton("equivalent_to", compared, None)?,
            is_a_duel: role == LeagueRole::Team && against.is_some(),
            against,
            required: self.terms("require", &file.require)?,
            base,
        })
    }

    /// Each word of a key's list, and what it means.
    fn terms(&self, key: &str, words: &[String]) -> Read<Vec<(String, Term)>> {
        let term = |word: &str| match Term::named(word) {
            Some(term) => Ok((word.to_owned(), term)),
            None => Err(self.error(key, Flaw::UnknownWord(word.to_owned()))),
        };
        words.iter().map(|word| term(word.trim())).collect()
    }

    /// A built-in automaton of the other role, or GAL.
    fn opponent(&self, file: &TestFile, role: LeagueRole) -> Read<Option<Entrant>> {
        let Some(other) = role.rival() else { return Ok(None) };
        if file.against.as_ref().is_some_and(|text| text.contains(['{', '*'])) {
            return Ok(self.automaton("against", other, None)?.map(|answer| answer.entrant));
        }
        let team = self.choice("beats", &file.beats)?.map(|team| builtin::TEAM_NAMES[team]);
        let Some(name) = team.or(file.against.as_deref().map(str::trim)) else { return Ok(None) };
        let known = || builtin::playing(other.role());
        let found = known().find(|script| script.name().eq_ignore_ascii_case(name));
        let names = || known().map(|script| script.name().to_owned()).collect();
        let unknown = || self.error("against", Flaw::BadValue("against", Shape::Opponent(names())));
        Ok(Some(other.entrant(found.ok_or_else(unknown)?)))
    }

    fn check_pairings(&self, role: LeagueRole) -> Read<()> {
        let misfit = ROLES.iter().find(|(key, roles)| self.has(key) && !roles.contains(&role));
        // A team that is given an opponent must beat it, and other roles need a goal to play for.
        let is_a_duel = role == LeagueRole::Team && self.has("against");
        let is_alone = |(key, others): &&(&str, &[&str])| {
            self.has(key) && !is_a_duel && !others.iter().any(|other| self.has(other))
        };
        let clash = CLASHES
            .iter()
            .filter(|it| self.has(it.0))
            .find_map(|&(key, others)| Some((key, *others.iter().find(|other| self.has(other))?)));
        Err(match (misfit, NEEDS.iter().find(is_alone), clash) {
            (Some(&(key, _)), ..) => self.error(key, Flaw::NotForRole(key, role)),
            (_, Some(&(key, others)), _) => self.error(key, Flaw::Needs(key, others)),
            (.., Some((key, other))) => self.error(key, Flaw::Clash(key, other)),
            _ if is_a_duel || GOALS.iter().any(|goal| self.has(goal)) => return Ok(()),
            _ => self.error("", Flaw::NoGoal),
        })
    }

    fn base(&self, file: &TestFile) -> Read<Setup> {
        let mut base = Setup::default();
        base.rules = if file.accepts.is_some() { Corridor::rules() } else { self.rules()? };
        base.lands = self.choice("land", &file.land)?.map(|land| Lands::NAMED[land].1);
        base.world = self.plan("world", &file.world, Practice::read)?.map(Arc::new);
        if file.maze.as_deref() == Some("generated") {
            base.move_to(Venue::GeneratedMazes);
        } else if let Some(maze) = self.plan("maze", &file.maze, Board::read)? {
            base.set_maze(maze);
        }
        Ok(base)
    }

    fn plan<T>(
        &self,
        key: &'static str,
        text: &Option<String>,
        read: fn(&str, &str) -> Result<T, MapError>,
    ) -> Read<Option<T>> {
        let Some((text, in_place)) = text.as_deref().zip(self.in_place(key)) else {
            return Ok(None);
        };
        read(key, text).map(Some).map_err(|mut error| {
            let last = self.line_of(self.entries[key].span().end);
            error.line += in_place.len() - text.len();
            ExerciseError { line: error.line.min(last), flaw: Box::new(Flaw::Map(error, in_place)) }
        })
    }

    /// They are a table, or the text of a rules file.
    fn rules(&self) -> Read<Rules> {
        let read = |text: &str, above: usize| {
            Rules::from_toml(text).map_err(|error| ExerciseError {
                line: above + error.line,
                flaw: Box::new(Flaw::Rules(error.cause)),
            })
        };
        if let Some(text) = self.in_place("rules") {
            return read(&text, 0);
        }
        let mut text = String::new();
        let figures = self.entries.get("rules").map(|rules| rules.get_ref().as_table());
        self.require("rules", figures.is_none_or(|it| it.is_some()))?;
        for (key, value) in figures.into_iter().flatten().flatten() {
            let line = format!("{} = {}\n", &self.source[key.span()], &self.source[value.span()]);
            read(&line, self.line_of(key.span().start) - 1)?;
            text += &line;
        }
        read(&text, 0)
    }

    fn automaton(
        &self,
        key: &'static str,
        role: LeagueRole,
        name: Option<&str>,
    ) -> Read<Option<Answer>> {
        let answer = self.in_place(key).map(|text| Answer::read(key, &text, role, name));
        answer.transpose().map_err(|unusable| self.error(key, Flaw::Gal(key, unusable)))
    }
}
